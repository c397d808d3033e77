/* What a thing on a map means: its class and its figures. */
#ifndef YL_CLASSIFY_H
#define YL_CLASSIFY_H

#include "figures.h"

typedef struct yl_meaning {
    const yl_rule *rule;
    yl_rank rank;      /* of the deciding mark */
    yl_thing thing;    /* the first that had this meaning */
    const char *label; /* a word for it, should it have no name */
    yl_grouping grouping;
    yl_links links;
    yomp_item_def item; /* all but its name, its links and its outline */
} yl_meaning;

typedef struct yl_classifier {
    yl_rules rules;
    const yomp_scene *sample; /* an empty scene at the map's scale, for the defaults */
    yomp_body_def body;       /* of the level's characters */
    bool wins_alone;          /* any goal does */
} yl_classifier;

/* `*meaning` is NULL for a thing that has none. */
bool yl_classify(yl_classifier *classifier, yl_thing thing, const yl_meaning **meaning);

/* Whether two tiles of one layer may become one piece. */
bool yl_same_meaning(const yl_meaning *a, const yl_meaning *b);

#endif
