/* From properties to the figures of an item, and from a profile's "body" to those of a body. */
#ifndef YL_FIGURES_H
#define YL_FIGURES_H

#include "rules.h"

/* What a thing's properties say that is not yet a name. */
typedef struct yl_links {
    const yl_property *target, *opens, *owner, *brain, *quarry, *patrol;
} yl_links;

/* Lays the thing's properties, then the rule's, over `item`, whose kind is set. */
bool yl_read_figures(const yl_rules *rules, const yl_rule *rule, yl_thing thing,
                     yomp_item_def *item, yl_links *links);

/* Whether two items of one class have the same numbers and flags. */
bool yl_same_figures(const yomp_item_def *a, const yomp_item_def *b);

/* Fails if a rule gives a property that its class does not have. */
bool yl_check_given(yl_reader *reader, const yl_rule *rule, yomp_view view);

/* Lays a profile's figures over `body`. Its lengths are `scale` to a map pixel. */
bool yl_read_body(yl_reader *reader, const yl_element *figures, double scale, yomp_body_def *body);

/* Warns of a property whose key nearly matches this one. */
bool yl_check_key(yl_reader *reader, const yl_tags *tags, const char *key);

/* Fails, saying that `owner` has no such key. `likely` is the one that was meant, or NULL. */
bool yl_refuse_key(yl_reader *reader, yl_place place, const char *owner, const char *key,
                   const char *likely);

#endif
