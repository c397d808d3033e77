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

bool changes_spawns(const options *given) {
    return !isnan(given->count) || !isnan(given->radius) || !isnan(given->speed) ||
           !isnan(given->dps);
}

static bool check_on_map(const char *flag, yomp_vec2 point, yomp_scene_info map) {
    yomp_vec2 low = map.origin;
    yomp_vec2 high = {low.x + map.size.x, low.y + map.size.y};
    if (point.x < low.x || point.y < low.y || point.x > high.x || point.y > high.y) {
        return complain("%s %g,%g is off the map, which runs from %g,%g to %g,%g in pixels", flag,
                        point.x, point.y, low.x, low.y, high.x, high.y);
    }
    return true;
}

bool check_endpoints(const options *given, const yomp_scene *scene) {
    return check_on_map("--from", given->from, level_info(scene)) &&
           check_on_map("--to", given->to, level_info(scene));
}

static bool add_stand_in(const options *given, yomp_scene *scene, yomp_class kind) {
    yomp_item_def item = yomp_default_item_def(scene, kind);
    item.name = kind == YOMP_CLASS_SPAWN ? "from" : "to";
    item.center = kind == YOMP_CLASS_SPAWN ? given->from : given->to;
    yomp_error error = YOMP_INIT(yomp_error);
    return succeeded(yomp_scene_add_item(scene, &item, &error), &error, given->level);
}

static bool ensure_spawn(const options *given, yomp_scene *scene) {
    bool stands_in = !isnan(given->from.x);
    if (has_class(scene, YOMP_CLASS_SPAWN)) {
        if (stands_in) warn("--from is ignored, as the level has a spawn");
        return true;
    }
    if (stands_in) return add_stand_in(given, scene, YOMP_CLASS_SPAWN);
    return complain("%s: the level has no spawn; pass --from X,Y%s, or mark one in the map",
                    given->level, level_info(scene).baked ? "" : " or --spawn PICK");
}

static bool outfit_spawns(const options *given, yomp_scene *scene) {
    bool stands_in = !isnan(given->to.x);
    bool needed = false;
    double units = 0;
    yomp_error error = YOMP_INIT(yomp_error);
    for (uint32_t i = 0; i < level_info(scene).item_count; i++) {
        yomp_item_def spawn = level_item(scene, i);
        if (spawn.kind != YOMP_CLASS_SPAWN) continue;
        yomp_path_def trip = YOMP_INIT(yomp_path_def);
        if (!spawn.brain[0] && yomp_scene_get_trip(scene, i, &trip, &error) != YOMP_OK) {
            if (!stands_in)
                return complain("%s: %s; %s, or pass --to X,Y", given->level, error.cause,
                                error.remedy);
            spawn.target = "to";
            needed = true;
        }
        spawn.count = (uint32_t)given_or(given->count, spawn.count);
        spawn.radius = given_or(given->radius, spawn.radius);
        spawn.speed = given_or(given->speed, spawn.speed);
        spawn.dps = given_or(given->dps, spawn.dps);
        units += spawn.count;
        if (!succeeded(yomp_scene_change_item(scene, i, &spawn, &error), &error, NULL))
            return false;
    }
    if (units > level_def(given).max_items)
        return complain("--count makes %.0f units; lower it, or raise --max-items", units);
    if (stands_in && !needed) warn("--to is ignored, as every spawn has a goal");
    return !needed || add_stand_in(given, scene, YOMP_CLASS_GOAL);
}

/* In side view, a spawn with no goal of its own is a helper. */
static bool ensure_goal(const options *given, yomp_scene *scene) {
    if (changes_spawns(given))
        warn("--count, --radius, --speed and --dps are ignored in side view; use --profile");
    bool stands_in = !isnan(given->to.x);
    bool needed = false;
    for (uint32_t i = 0; i < level_info(scene).item_count; i++) {
        yomp_item_def item = level_item(scene, i);
        needed = needed || (item.kind == YOMP_CLASS_SPAWN && !item.brain[0]);
        if (item.kind != YOMP_CLASS_GOAL) continue;
        if (stands_in) warn("--to is ignored, as the level has a goal");
        return true;
    }
    if (!needed) return true;
    if (stands_in) return add_stand_in(given, scene, YOMP_CLASS_GOAL);
    return complain("%s: the level has no goal; pass --to X,Y%s, or mark one in the map",
                    given->level, level_info(scene).baked ? "" : " or --goal PICK");
}

bool complete_level(const options *given, yomp_scene *scene) {
    bool side = level_info(scene).view == YOMP_VIEW_SIDE;
    return check_endpoints(given, scene) && ensure_spawn(given, scene) &&
           (side ? ensure_goal : outfit_spawns)(given, scene);
}

yomp_run *start_run(const options *given, yomp_scene *scene) {
    if (!complete_level(given, scene)) return NULL;
    yomp_run_def def = yomp_default_run_def();
    def.seconds = given_or(given->seconds, def.seconds);
    def.parallel_for = given->parallel_for;
    yomp_error error = YOMP_INIT(yomp_error);
    yomp_run *run = NULL;
    return succeeded(yomp_run_create(scene, &def, &run, &error), &error, given->level) ? run : NULL;
}
