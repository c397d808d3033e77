/* Drawing side-view levels in tiles, from the current seed, and saving them. */
#ifndef DRAFTING_H
#define DRAFTING_H

#include "support/testing.h"

#include <yomp/scene.h>

enum { TILE = 32 };

/* A whole number; both ends count. */
double between(int least, int most);

yomp_scene *blank_level(int columns, int rows);
yomp_item_def block(const yomp_scene *scene, yomp_class kind, double left, double top, double width,
                    double height);
void add_block(yomp_scene *scene, yomp_class kind, double left, double top, double width,
               double height);

/* The spawn and the goal, each by the middle of its foot. */
void add_ends(yomp_scene *scene, yomp_vec2 start, yomp_vec2 end);
yomp_vec2 spawn_of(const yomp_scene *scene);

/* With YOMP_TRIAL_DIR set, as the Tiled map PREFIX + SEED + .tmx there, for the command to show. */
void save_level(const yomp_scene *scene, const char *prefix, uint32_t seed);

#endif
