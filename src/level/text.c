#include "text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 40, LARGEST_EXPONENT = 100000 };

const char *yl_skip_spaces(const char *text) {
    while (yl_is_space(*text))
        text++;
    return text;
}

static const char *scan_exponent(const char *text, long *exponent) {
    if (*text != 'e' && *text != 'E') return text;
    text++;
    long sign = *text == '-' ? -1 : 1;
    if (*text == '-' || *text == '+') text++;
    if (!yl_is_digit(*text)) return NULL;
    long value = 0;
    for (; yl_is_digit(*text); text++) {
        if (value < LARGEST_EXPONENT) value = value * 10 + (*text - '0');
    }
    *exponent += sign * value;
    return text;
}

/* strtod() rounds correctly but obeys the locale's decimal mark, so it is given "125e-2" for
 * "1.25". */
const char *yl_scan_number(const char *text, double *number) {
    bool negative = *text == '-';
    if (*text == '-' || *text == '+') text++;

    char plain[MOST_DIGITS + 32] = "0";
    size_t length = 1;
    long exponent = 0;
    bool any_digit = false;
    for (bool fraction = false; yl_is_digit(*text) || (*text == '.' && !fraction); text++) {
        if (*text == '.') {
            fraction = true;
            continue;
        }
        any_digit = true;
        exponent -= fraction;
        if (length > MOST_DIGITS) {
            exponent++;
        } else if (length > 1 || *text != '0') {
            plain[length++] = *text;
        }
    }
    text = any_digit ? scan_exponent(text, &exponent) : NULL;
    if (!text) return NULL;

    snprintf(plain + length, sizeof plain - length, "e%ld", exponent);
    double value = strtod(plain, NULL);
    if (!isfinite(value)) return NULL;
    *number = negative ? -value : value;
    return text;
}

bool yl_parse_number(const char *text, double *number) {
    const char *rest = yl_scan_number(yl_skip_spaces(text), number);
    return rest && *yl_skip_spaces(rest) == '\0';
}

static bool same_letter(char a, char b) {
    int lower = a | ('a' - 'A');
    return a == b || (lower >= 'a' && lower <= 'z' && lower == (b | ('a' - 'A')));
}

bool yl_same_word(const char *a, const char *b) {
    for (; same_letter(*a, *b); a++, b++) {
        if (*a == '\0') return true;
    }
    return false;
}

bool yl_parse_flag(const char *text, bool *flag) {
    static const char *const words[] = {"false", "true", "no", "yes", "0", "1"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (!yl_same_word(text, words[i])) continue;
        *flag = i % 2 == 1;
        return true;
    }
    return false;
}

static const char *after_letter(const char *text) {
    text++;
    while ((*text & 0xC0) == 0x80)
        text++; /* the rest of a UTF-8 sequence */
    return text;
}

/* Only the latest star is ever tried again, which bounds the time. */
bool yl_matches_glob(const char *glob, const char *text) {
    const char *after_star = NULL;
    const char *retry = NULL;
    while (*text) {
        if (*glob == '*') {
            after_star = ++glob;
            retry = text;
        } else if (*glob == '?') {
            glob++;
            text = after_letter(text);
        } else if (same_letter(*glob, *text)) {
            glob++;
            text++;
        } else if (after_star) {
            glob = after_star;
            text = retry = after_letter(retry);
        } else {
            return false;
        }
    }
    return glob[strspn(glob, "*")] == '\0';
}

bool yl_one_slip_apart(const char *a, const char *b) {
    for (; same_letter(*a, *b); a++, b++) {
        if (*a == '\0') return false;
    }
    if ((*a && yl_same_word(a + 1, b)) || (*b && yl_same_word(a, b + 1))) return true;
    if (!*a || !*b) return false;
    if (yl_same_word(a + 1, b + 1)) return true;
    return same_letter(a[0], b[1]) && same_letter(a[1], b[0]) && yl_same_word(a + 2, b + 2);
}
