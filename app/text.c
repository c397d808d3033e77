#include "text.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define REPLACEMENT "\xEF\xBF\xBD"

typedef struct letter {
    const char *bytes;
    int length;
    uint32_t code;
} letter;

/* Moves `text` past the letter. */
static letter next_letter(const char **text) {
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    const letter invalid = {REPLACEMENT, 3, 0xFFFD};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    letter next = {(const char *)bytes, 1, bytes[0]};
    if (next.code < 0x80) return next;
    if (next.code < 0xC0 || next.code > 0xF4) return invalid;

    next.length = next.code < 0xE0 ? 2 : next.code < 0xF0 ? 3 : 4;
    next.code &= 0x7FU >> next.length;
    for (int i = 1; i < next.length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return invalid;
        next.code = next.code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = next.code >= 0xD800 && next.code <= 0xDFFF;
    if (next.code < least_code[next.length] || next.code > 0x10FFFF || surrogate) return invalid;
    *text += next.length - 1;
    return next;
}

static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

static void put_letter(FILE *file, letter next) {
    fwrite(next.bytes, 1, (size_t)next.length, file);
}

void put_plain(FILE *file, const char *text) {
    while (*text) {
        letter next = next_letter(&text);
        if (is_control(next.code)) {
            fprintf(file, "\\x%02x", (unsigned)next.code);
        } else {
            put_letter(file, next);
        }
    }
}

void put_json_string(FILE *file, const char *text) {
    fputc('"', file);
    while (*text) {
        letter next = next_letter(&text);
        if (next.code == '"' || next.code == '\\') fputc('\\', file);
        if (is_control(next.code)) {
            fprintf(file, "\\u%04x", (unsigned)next.code);
        } else {
            put_letter(file, next);
        }
    }
    fputc('"', file);
}

void put_json_number(FILE *file, double number) {
    char text[32] = "null";
    for (int digits = 15; digits <= 17 && isfinite(number); digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    fputs(text, file);
}

void put_xml_text(FILE *file, const char *text) {
    while (*text) {
        letter next = next_letter(&text);
        if (is_control(next.code) || next.code == 0xFFFE || next.code == 0xFFFF) {
            fputs(REPLACEMENT, file);
        } else if (next.code == '<' || next.code == '>' || next.code == '&' || next.code == '"') {
            fprintf(file, "&#%u;", (unsigned)next.code);
        } else {
            put_letter(file, next);
        }
    }
}
