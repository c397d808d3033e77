/* The level that a command works on. */
#ifndef LEVEL_H
#define LEVEL_H

#include "options.h"

#include <yomp/run.h>

/* How the command line asks for files to be read. */
yomp_level_def level_def(const options *given);

/* Prints its warnings, or complains and gives NULL. */
yomp_scene *load_level(const options *given);

yomp_scene_info level_info(const yomp_scene *scene);

/* `number` must be below the level's item_count. */
yomp_item_def level_item(const yomp_scene *scene, uint32_t number);

yomp_body_def level_body(const yomp_scene *scene);

/* The number of the level's first item of a class, or its item_count. */
uint32_t first_of_class(const yomp_scene *scene, yomp_class kind);
bool has_class(const yomp_scene *scene, yomp_class kind);

const char *view_name(yomp_view view);

/* `value`, or `fallback` if it was not given. */
double given_or(double value, double fallback);

/* The rest is in level_cast.c. */

/* Whether --count, --radius, --speed or --dps is given. */
bool changes_spawns(const options *given);

/* Whether --from and --to, where given, are on the map. */
bool check_endpoints(const options *given, const yomp_scene *scene);

/* Adds the spawn and goal that --from and --to stand in for, and gives every spawn the figures from
 * the command line. Complains on failure. */
bool complete_level(const options *given, yomp_scene *scene);

/* Completes the level, and sets it up to be played. Complains and gives NULL on failure. */
yomp_run *start_run(const options *given, yomp_scene *scene);

#endif
