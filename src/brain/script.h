/* A brain's lines as they were written, in text or in code, before their words are looked up. */
#ifndef YM_BRAIN_SCRIPT_H
#define YM_BRAIN_SCRIPT_H

#include "base/error.h"
#include "base/memory.h"

#include <string.h>
#include <yomp/brain.h>

/* Padded with zeros. */
typedef struct ym_word {
    char text[YOMP_BRAIN_LONGEST_NAME + 1];
} ym_word;

/* False, leaving it empty, unless the bytes are a name: a letter or _, then those, digits or dots.
 */
bool ym_word_read(ym_word *word, const char *bytes, size_t length);

static inline bool ym_word_is(const ym_word *word, const char *text) {
    return strcmp(word->text, text) == 0;
}

static inline bool ym_word_is_shared(const ym_word *word) {
    return strncmp(word->text, "group.", 6) == 0;
}

typedef struct ym_script_argument {
    ym_word name; /* empty for a number */
    double number;
} ym_script_argument;

typedef struct ym_script_line {
    uint32_t number, depth;
    uint32_t end; /* the first line after its descendants */
    uint32_t argument_count;
    ym_word word;
    ym_script_argument arguments[YOMP_BRAIN_MOST_ARGUMENTS];
    bool is_expanding, was_expanded; /* of a `tree`, while the brain is built */
} ym_script_line;

typedef YM_ARRAY(ym_script_line) ym_script;

/* Gives at least one line. The caller releases `script`, even after a failure. */
yomp_status ym_script_read(ym_script *script, ym_memory *memory, const yomp_brain_def *def,
                           yomp_error *error);

/* For a function whose error is named `error`. The cause takes at least one value. */
#define YM_BAD_LINE(line, remedy, cause, ...) \
    YM_FAIL(error, YOMP_ERROR_FORMAT, remedy, "line %lu: " cause, (unsigned long)(line), \
            __VA_ARGS__)

#endif
