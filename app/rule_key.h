/* The picture of `yomp info`: the level, with a tag on the largest thing that each rule picked. */
#ifndef RULE_KEY_H
#define RULE_KEY_H

#include "inventory.h"
#include "options.h"

/* Complains on failure. */
bool draw_rules(const inventory *stock, const yomp_scene *scene, const options *given);

#endif
