/* The rules that give the things on a map their classes, and which of them wins. */
#ifndef YL_RULES_H
#define YL_RULES_H

#include "selector.h"
#include "tree.h"

/* What a rule can make of a thing, besides a YOMP_CLASS_ and YOMP_LEVEL_IGNORE: a point that a
 * mover's track ends at, which is no part of the scene. */
enum { YL_WAYPOINT = -2 };

#define YL_BIT(kind) (UINT32_C(1) << (kind))
#define YL_OF(name) YL_BIT(YOMP_CLASS_##name)
#define YL_DRIVEN (YL_OF(DOOR) | YL_OF(MOVER) | YL_OF(GOAL)) /* by plates */

/* Which tiles of a layer make one piece. */
typedef enum yl_grouping {
    YL_USUAL_GROUPING, /* that of the class */
    YL_TILES,
    YL_ROWS,
    YL_COLUMNS,
    YL_BLOCKS, /* few large rectangles */
    YL_PATCHES /* the box around tiles that touch along their sides */
} yl_grouping;

/* Where a rule comes from. */
typedef enum yl_origin {
    YL_DETECTED,
    YL_OUR_CLASS,
    YL_FOR_GAME, /* a profile's, for levels that may have no such thing */
    YL_FOR_LEVEL
} yl_origin;

typedef struct yl_clue yl_clue;

typedef struct yl_rule {
    yomp_class kind;
    yl_origin origin;
    yl_selector selector;
    const yl_clue *clue; /* in place of the selector, if it is detected */
    bool matched;

    /* The rest is a profile's. */
    yl_tags given; /* a name and properties, which override the thing's own */
    double scale;  /* of the lengths in those: the game's units to a map pixel */
    const yl_element *body;
    yl_grouping grouping;
    yl_points shape;    /* shares of a piece's box: two corners, or a polygon */
    yomp_vec2 at_least; /* in cells; a smaller piece is left out */
    yl_selector opens_nearest, opens_all, ends;
    const char *for_in_turn; /* a list of spawns */
} yl_rule;

typedef struct yl_rules {
    yl_reader *reader;
    const yl_map *map;
    yomp_view view;
    YL_LIST(yl_rule) stated; /* our classes, a profile's rules, then the caller's */
    YL_LIST(yl_rule) detected;
} yl_rules;

bool yl_class_fits_view(yomp_class kind, yomp_view view);

/* A class's name, or "ignore". */
const char *yl_kind_name(yomp_class kind);

bool yl_add_our_classes(yl_rules *rules);
bool yl_add_callers_rules(yl_rules *rules);

/* Fails if the rule's class is not of the level's view. */
bool yl_add_rule(yl_rules *rules, const yl_rule *rule);

typedef struct yl_verdict {
    yl_rule *rule; /* NULL if none matches */
    yl_rank rank;
} yl_verdict;

/* The nearest mark wins, and on a tie, the later rule. One that ignores cancels all before it. */
yl_verdict yl_judge(yl_rules *rules, yl_thing thing);

#endif
