/* The things on a map, and the selectors that pick them, such as "layer:Ground and prop:solid". */
#ifndef YL_SELECTOR_H
#define YL_SELECTOR_H

#include "map.h"

/* A thing, with what it inherits from. From the first to the last, the nearer has the say. */
typedef struct yl_thing {
    const yl_object *collider; /* any of these three may be NULL */
    const yl_object *object;
    const yl_stamp *stamp;
    const yl_layer *layer;
} yl_thing;

/* How far from a thing a mark is. A layer's groups come after it, one by one. */
typedef int yl_rank;
enum { YL_ON_COLLIDER, YL_ON_OBJECT, YL_ON_TILE, YL_ON_LAYER, YL_FAR = 1 << 29, YL_NOWHERE };

/* One of the places where a thing's marks may be. Start with `rest` alone. */
typedef struct yl_lineage {
    yl_thing rest;
    const yl_tags *tags;
    const yl_layer *layer; /* if `tags` are a layer's or a group's */
    yl_rank rank;
} yl_lineage;

/* Moves to the next, from the nearest. */
bool yl_next_ancestor(yl_lineage *walk);

/* The nearest property with that key, or NULL. */
const yl_property *yl_inherited_property(yl_thing thing, const char *key);

typedef enum yl_aspect {
    YL_BY_LAYER,
    YL_BY_CLASS,
    YL_BY_NAME,
    YL_BY_PROPERTY,
    YL_BY_TILE,
    YL_BY_ID
} yl_aspect;

typedef struct yl_condition {
    yl_aspect aspect;
    bool negated;
    const char *word;   /* a glob, or a property's key */
    const char *value;  /* that the property must have; NULL for any but false and 0 */
    double first, last; /* of the ids */
} yl_condition;

typedef struct yl_selector {
    const char *text; /* as it was given; NULL for no selector */
    YL_LIST(yl_condition) conditions;
    const yl_layer *only_layer; /* in place of conditions: the objects of this layer */
} yl_selector;

/* `place` is for the error, which without a file is the caller's and not a file's. */
bool yl_parse_selector(yl_reader *reader, const char *text, yl_place place, yl_selector *selector);

/* If all of its conditions hold, the rank of the nearest mark that they saw. Else YL_NOWHERE. */
yl_rank yl_select(const yl_selector *selector, yl_thing thing);

#endif
