/* Reading numbers and comparing names, the same way in every locale. */
#ifndef YL_TEXT_H
#define YL_TEXT_H

#include <stdbool.h>
#include <stddef.h>

static inline bool yl_is_space(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

static inline bool yl_is_digit(char c) {
    return c >= '0' && c <= '9';
}

const char *yl_skip_spaces(const char *text);

/* Reads a finite decimal number, and gives what follows it, or NULL if there is none. */
const char *yl_scan_number(const char *text, double *number);

/* The same, for a text that holds nothing else but spaces. */
bool yl_parse_number(const char *text, double *number);

/* Reads true, false, yes, no, 1 or 0, in any letter case. */
bool yl_parse_flag(const char *text, bool *flag);

/* These three ignore the case of ASCII letters. */
bool yl_same_word(const char *a, const char *b);
bool yl_matches_glob(const char *glob, const char *text); /* `*` is any run, and `?` any letter */
bool yl_one_slip_apart(const char *a, const char *b); /* a letter added, lost, wrong or swapped */

#endif
