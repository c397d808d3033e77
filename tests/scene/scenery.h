/* Short ways to build a scene by hand. Boxes are given by two opposite corners. */
#ifndef SCENERY_H
#define SCENERY_H

#include "support/testing.h"

/* With tiles of 1. */
yomp_scene *open_scene(double width, double height);

yomp_item_def box_item(const yomp_scene *scene, yomp_class kind, const char *name, yomp_vec2 low,
                       yomp_vec2 high);

/* Each gives the item's number. */
uint32_t put_item(yomp_scene *scene, yomp_item_def item);
uint32_t put_box(yomp_scene *scene, yomp_class kind, const char *name, yomp_vec2 low,
                 yomp_vec2 high);
uint32_t put_spawn(yomp_scene *scene, uint32_t count, yomp_vec2 low, yomp_vec2 high);

uint32_t item_count(const yomp_scene *scene);
double area_of(const yomp_scene *scene, yomp_class kind);

#endif
