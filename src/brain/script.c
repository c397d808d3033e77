#include "brain/script.h"

#include <math.h>

static bool is_script_digit(char c) {
    return c >= '0' && c <= '9';
}

bool ym_word_read(ym_word *word, const char *bytes, size_t length) {
    memset(word, 0, sizeof *word);
    if (length == 0 || length > YOMP_BRAIN_LONGEST_NAME) return false;
    for (size_t i = 0; i < length; i++) {
        char c = bytes[i];
        bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
        if (!is_letter && (i == 0 || !(is_script_digit(c) || c == '.'))) return false;
    }
    memcpy(word->text, bytes, length);
    return true;
}

/* Not strtod, which follows the locale. With 15 digits, the one division rounds correctly. */
static bool read_script_number(double *number, const char *bytes, size_t length) {
    double digits = 0;
    double divisor = 1;
    uint32_t count = 0;
    bool past_point = false;
    for (size_t i = bytes[0] == '-'; i < length; i++) {
        if (bytes[i] == '.' && !past_point) {
            past_point = true;
            continue;
        }
        if (!is_script_digit(bytes[i]) || ++count > 15) return false;
        digits = digits * 10 + (bytes[i] - '0');
        if (past_point) divisor *= 10;
    }
    *number = (bytes[0] == '-' ? -digits : digits) / divisor;
    return count > 0;
}

static yomp_status read_script_name(ym_word *word, const char *bytes, size_t length, uint32_t line,
                                    yomp_error *error) {
    if (ym_word_read(word, bytes, length)) return YOMP_OK;
    return YM_BAD_LINE(line,
                       "write a name of up to 31 letters, digits, dots and _, or as an argument a "
                       "plain decimal number of up to 15 digits",
                       "cannot read \"%.*s\"", (int)(length < 60 ? length : 60), bytes);
}

static yomp_status refuse_script_arguments(const ym_script_line *line, yomp_error *error) {
    return YM_BAD_LINE(line->number, "pass further values in variables",
                       "`%s` has more than %d arguments", line->word.text,
                       YOMP_BRAIN_MOST_ARGUMENTS);
}

static yomp_status add_script_line(ym_script *script, ym_memory *memory, const ym_script_line *line,
                                   yomp_error *error) {
    if (line->depth > (script->count > 0 ? script->items[script->count - 1].depth + 1 : 0)) {
        return YM_BAD_LINE(line->number, "start at depth 0, and put a child one below its parent",
                           "bad indentation: `%s` has no parent", line->word.text);
    }
    if (line->depth > YOMP_BRAIN_MOST_DEPTH) {
        return YM_BAD_LINE(line->number, "flatten the tree", "nesting is deeper than %d",
                           YOMP_BRAIN_MOST_DEPTH);
    }
    if (script->count == YOMP_BRAIN_MOST_NODES) {
        return YM_BAD_LINE(line->number, "split the brain", "there are more than %d nodes",
                           YOMP_BRAIN_MOST_NODES);
    }
    return YM_PUSH(memory, *script, *line) ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

/* The indentation of each line that is still open, from the top. */
typedef struct ym_script_margins {
    size_t widths[YOMP_BRAIN_MOST_DEPTH + 2];
    uint32_t depth;
    char blank; /* space or tab, whichever came first */
} ym_script_margins;

static yomp_status read_script_depth(ym_script_margins *margins, const char *text, size_t width,
                                     ym_script_line *line, yomp_error *error) {
    for (size_t i = 0; i < width; i++) {
        if (!margins->blank) margins->blank = text[i];
        if (text[i] == margins->blank) continue;
        return YM_BAD_LINE(line->number, "indent with spaces or with tabs",
                           "bad indentation: `%s` mixes spaces and tabs", line->word.text);
    }
    if (width > margins->widths[margins->depth]) margins->widths[++margins->depth] = width;
    while (width < margins->widths[margins->depth]) {
        margins->depth--;
    }
    line->depth = margins->depth;
    if (width == margins->widths[margins->depth]) return YOMP_OK;
    return YM_BAD_LINE(line->number, "indent it as far as its siblings",
                       "bad indentation: `%s` lines up with nothing above it", line->word.text);
}

/* `text` starts at a word, and the line's words stop at `end`. */
static yomp_status read_script_words(const char *text, const char *end, ym_script_line *line,
                                     yomp_error *error) {
    for (bool is_first = true; text < end; is_first = false) {
        size_t length = strcspn(text, " \t\r\n#");
        if (is_first) {
            YM_TRY(read_script_name(&line->word, text, length, line->number, error));
        } else {
            if (line->argument_count == YOMP_BRAIN_MOST_ARGUMENTS)
                return refuse_script_arguments(line, error);
            ym_script_argument *argument = &line->arguments[line->argument_count++];
            if (!read_script_number(&argument->number, text, length))
                YM_TRY(read_script_name(&argument->name, text, length, line->number, error));
        }
        text += length + strspn(text + length, " \t");
    }
    return YOMP_OK;
}

static yomp_status read_script_text(ym_script *script, ym_memory *memory, const char *text,
                                    yomp_error *error) {
    ym_script_margins margins;
    memset(&margins, 0, sizeof margins);
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3;
    for (uint32_t number = 1; *text; number++) {
        size_t width = strspn(text, " \t");
        size_t length = strcspn(text, "\r\n#");
        if (length > width) {
            ym_script_line line;
            memset(&line, 0, sizeof line);
            line.number = number;
            YM_TRY(read_script_words(text + width, text + length, &line, error));
            YM_TRY(read_script_depth(&margins, text, width, &line, error));
            YM_TRY(add_script_line(script, memory, &line, error));
        }
        text += strcspn(text, "\r\n");
        text += text[0] == '\r';
        text += text[0] == '\n';
    }
    return YOMP_OK;
}

static yomp_status copy_script_line(const yomp_brain_line *given, ym_script_line *line,
                                    yomp_error *error) {
    const char *word = given->word ? given->word : "";
    YM_TRY(read_script_name(&line->word, word, strlen(word), line->number, error));
    if (given->argument_count > YOMP_BRAIN_MOST_ARGUMENTS)
        return refuse_script_arguments(line, error);
    line->depth = given->depth;
    line->argument_count = given->argument_count;
    for (uint32_t i = 0; i < given->argument_count; i++) {
        const char *name = given->arguments[i].name;
        if (name) {
            YM_TRY(read_script_name(&line->arguments[i].name, name, strlen(name), line->number,
                                    error));
            continue;
        }
        line->arguments[i].number = given->arguments[i].number;
        if (ym_check_number(given->arguments[i].number, "", NULL) == YOMP_OK) continue;
        return YM_BAD_LINE(line->number, "pass a finite number of at most 1e30",
                           "an argument of `%s` is %g", word, given->arguments[i].number);
    }
    return YOMP_OK;
}

static yomp_status read_script_array(ym_script *script, ym_memory *memory,
                                     const yomp_brain_def *def, yomp_error *error) {
    for (uint32_t i = 0; i < def->line_count; i++) {
        yomp_brain_line given;
        memcpy(&given, (const char *)def->lines + i * def->line_stride, sizeof given);
        ym_script_line line;
        memset(&line, 0, sizeof line);
        line.number = i + 1;
        YM_TRY(copy_script_line(&given, &line, error));
        YM_TRY(add_script_line(script, memory, &line, error));
    }
    return YOMP_OK;
}

yomp_status ym_script_read(ym_script *script, ym_memory *memory, const yomp_brain_def *def,
                           yomp_error *error) {
    YM_TRY(def->text ? read_script_text(script, memory, def->text, error)
                     : read_script_array(script, memory, def, error));
    if (script->count == 0) return YM_BAD_LINE(1, "write at least one node", "%s", "it is empty");
    for (uint32_t i = script->count; i-- > 0;) {
        uint32_t end = i + 1;
        while (end < script->count && script->items[end].depth > script->items[i].depth) {
            end = script->items[end].end;
        }
        script->items[i].end = end;
    }
    return YOMP_OK;
}
