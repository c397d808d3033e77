#include "level.h"

#include "message.h"
#include "tiled_project.h"

#include <math.h>
#include <stdlib.h>

#define LARGEST_BYTE_LIMIT 1e18

double given_or(double value, double fallback) {
    return isnan(value) ? fallback : value;
}

yomp_level_def level_def(const options *given) {
    yomp_level_def def = yomp_default_level_def();
    def.view = given->view;
    def.level = given->level_name;
    def.profile = given->profile;
    def.project = given->project;
    /* A point that was asked for beats a guess. */
    if (!isnan(given->from.x)) def.undetected |= 1U << YOMP_CLASS_SPAWN;
    if (!isnan(given->to.x)) def.undetected |= 1U << YOMP_CLASS_GOAL;
    def.files = given->files;
    def.rules = given->rules;
    def.rule_count = given->rule_count;
    def.max_depth = (uint32_t)given_or(given->max_depth, def.max_depth);
    def.max_items = (uint32_t)given_or(given->max_items, def.max_items);
    def.max_bytes =
        (uint64_t)fmin(given_or(given->max_bytes, (double)def.max_bytes), LARGEST_BYTE_LIMIT);
    return def;
}

yomp_scene *load_level(const options *given) {
    yomp_level_def def = level_def(given);
    yomp_error error = YOMP_INIT(yomp_error);
    yomp_scene *scene = NULL;
    if (!succeeded(yomp_level_load(given->level, &def, &scene, &error), &error, NULL)) return NULL;
    if (!given->project && !level_info(scene).baked) mention_tiled_project(given->level, scene);

    uint32_t count = yomp_scene_warnings(scene, NULL, 0, 0);
    const char **warnings = calloc((size_t)count + 1, sizeof *warnings);
    if (!warnings) {
        complain("out of memory");
        yomp_scene_destroy(scene);
        return NULL;
    }
    yomp_scene_warnings(scene, warnings, count, sizeof *warnings);
    for (uint32_t i = 0; i < count; i++)
        warn("%s", warnings[i]);
    free(warnings);
    return scene;
}

yomp_scene_info level_info(const yomp_scene *scene) {
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    yomp_scene_get_info(scene, &info, NULL);
    return info;
}

yomp_item_def level_item(const yomp_scene *scene, uint32_t number) {
    yomp_item_def item = YOMP_INIT(yomp_item_def);
    yomp_scene_get_item(scene, number, &item, NULL);
    return item;
}

yomp_body_def level_body(const yomp_scene *scene) {
    yomp_body_def body = YOMP_INIT(yomp_body_def);
    yomp_scene_get_body(scene, &body, NULL);
    return body;
}

uint32_t first_of_class(const yomp_scene *scene, yomp_class kind) {
    uint32_t count = level_info(scene).item_count;
    uint32_t number = 0;
    while (number < count && level_item(scene, number).kind != kind)
        number++;
    return number;
}

bool has_class(const yomp_scene *scene, yomp_class kind) {
    return first_of_class(scene, kind) < level_info(scene).item_count;
}

const char *view_name(yomp_view view) {
    return view == YOMP_VIEW_TOP ? "top" : "side";
}
