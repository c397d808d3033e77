#include "words.h"

#include <string.h>

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

/* Bytes past ASCII are taken for small letters. */
static bool is_small(char c) {
    return (c >= 'a' && c <= 'z') || (unsigned char)c >= 0x80;
}

/* A capital starts a word after a small letter, or before one, as in "NPCSpawn". */
static size_t word_length(const char *word) {
    size_t length = 1;
    while (
        is_small(word[length]) || word[length] == '\'' ||
        (is_capital(word[length]) && is_capital(word[length - 1]) && !is_small(word[length + 1])))
        length++;
    return length;
}

yl_words yl_split_words(const char *name) {
    static const char idle[] = " is main point layer position zone area object tile ";
    yl_words words = {"^ "};
    size_t used = 2;
    while (*name) {
        if (!is_capital(*name) && !is_small(*name)) {
            name++;
            continue;
        }
        size_t length = word_length(name);
        if (used + length + sizeof " $" > sizeof words.text) break;
        size_t start = used;
        for (; length > 0; length--, name++) {
            if (*name != '\'')
                words.text[used++] = (char)(is_capital(*name) ? *name - 'A' + 'a' : *name);
        }
        if (used - start > 3 && words.text[used - 1] == 's') used--;
        memcpy(words.text + used++, " ", 2);
        if (strstr(idle, words.text + start - 1)) used = start;
    }
    memcpy(words.text + used, "$", 2);
    return words;
}

bool yl_says(const yl_words *words, const char *patterns) {
    while (*patterns) {
        size_t length = strcspn(patterns, "|");
        for (const char *at = words->text; *at; at++) {
            if (at[0] == patterns[0] && at[1] == patterns[1] && strncmp(at, patterns, length) == 0)
                return true;
        }
        patterns += length + (patterns[length] == '|');
    }
    return false;
}
