/* Who goes where: the spawns, goals and figures that the command line adds to a level. */
#include "level.h"
#include "message.h"

#include <math.h>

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
