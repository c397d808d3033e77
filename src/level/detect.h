/* Finds each class on a map that does not mark it, from what such things are usually called. */
#ifndef YL_DETECT_H
#define YL_DETECT_H

#include "rules.h"

/* For each class that has no mark on the map, no stated rule and no bit in `skipped`, adds a rule
 * for the first clue that picks something. */
bool yl_detect(yl_rules *rules, uint32_t skipped);

typedef struct yl_finding {
    yl_rank rank;       /* YL_NOWHERE if the thing does not show the clue */
    const char *prefix; /* with the word, the selector that would pick the same */
    const char *word;
} yl_finding;

yl_finding yl_find_clue(const yl_clue *clue, yl_thing thing);

/* Whether a clue found at `rank` takes the thing from the rule that has it so far. */
bool yl_clue_wins(const yl_clue *clue, yl_rank rank, yl_verdict holder);

/* As in "layer:Floor (a usual layer name)". */
const char *yl_explain_clue(yl_reader *reader, const yl_clue *clue, yl_thing thing);

#endif
