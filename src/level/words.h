/* The words in a name, however its author joined and spelt them. */
#ifndef YL_WORDS_H
#define YL_WORDS_H

#include <stdbool.h>

/* "isOneWay_Tiles2" is "^ one way $": in lower case and the singular, without digits or the words
 * that say nothing, and with marks for the start and the end. */
typedef struct yl_words {
    char text[96];
} yl_words;

yl_words yl_split_words(const char *name);

/* Whether it holds any of the patterns, which have `|` between them, as in " wall |^ floor $". */
bool yl_says(const yl_words *words, const char *patterns);

#endif
