/* What a thing on a map means: its class, by our own marks or by the caller's rules. */
#ifndef YL_CLASSIFY_H
#define YL_CLASSIFY_H

#include "map.h"

typedef enum yl_selector { YL_BY_LAYER, YL_BY_CLASS, YL_BY_NAME, YL_BY_PROPERTY } yl_selector;

typedef struct yl_rule {
    yomp_class kind;
    const char *text; /* as it was given */
    yl_selector selector;
    const char *word;  /* the glob, class, name or key */
    const char *value; /* that the property must have; NULL for any but false and 0 */
    bool matched;
} yl_rule;

typedef struct yl_classifier {
    yl_reader *reader;
    const yl_map *map;
    YL_LIST(yl_rule) rules; /* one for each of our classes, then the caller's */
    size_t own_rule_count;
    yomp_item_def defaults;
} yl_classifier;

/* A thing, with what it inherits from. From the first to the last, the nearer has the say. */
typedef struct yl_thing {
    const yl_object *collider; /* any of these three may be NULL */
    const yl_object *object;
    const yl_tile *tile;
    const yl_layer *layer;
} yl_thing;

typedef struct yl_meaning {
    bool picked;
    bool by_collider, by_layer; /* where the deciding mark was, if on either */
    const char *label;          /* a word for it, should it have no name */
    yomp_item_def item;         /* all but its name and its outline */
} yl_meaning;

/* Parses the rules of the reader's def. */
bool yl_classifier_open(yl_reader *reader, yl_classifier *classifier);

bool yl_classify(yl_classifier *classifier, yl_thing thing, yl_meaning *meaning);

/* Warns of properties whose keys nearly match one of `keys`, which ends with NULL. */
bool yl_check_keys(yl_reader *reader, const yl_tags *tags, const char *const *keys);

#endif
