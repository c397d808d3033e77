/* Checking what a planner is asked. */
#include "base/abi.h"
#include "base/error.h"
#include "world/path.h"

#include <string.h>

void yomp_path_def_init(yomp_path_def *def, size_t struct_size, const yomp_world *world) {
    double scale = world ? world->def.scale : 1;
    yomp_path_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.radius = YM_DEFAULT_RADIUS * scale;
    defaults.speed = YM_DEFAULT_SPEED * scale;
    defaults.dps = YM_DEFAULT_DPS;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status ym_read_goal(const yomp_world *world, yomp_vec2 center, yomp_vec2 size, ym_box *goal,
                         yomp_error *error) {
    YM_TRY(ym_check_place(world, center, "the goal (to)", error));
    YM_TRY(ym_check_extent(world, size.x, "the goal's width (to_size.x)", error));
    YM_TRY(ym_check_extent(world, size.y, "the goal's height (to_size.y)", error));
    *goal = ym_box_centered(center, size);
    return YOMP_OK;
}

yomp_status ym_read_request(const yomp_world *world, const yomp_path_def *def, ym_request *request,
                            yomp_error *error) {
    yomp_path_def ours = yomp_default_path_def(world);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_path_def", error));
    YM_TRY(ym_check_place(world, ours.from, "the start (from)", error));
    YM_TRY(ym_read_goal(world, ours.to, ours.to_size, &request->to, error));
    YM_TRY(ym_check_extent(world, ours.radius, "radius", error));
    YM_TRY(ym_check_not_negative(ours.speed, "speed", error));
    YM_TRY(ym_check_not_negative(ours.dps, "dps", error));
    request->mover = ym_mover_of(world, ours.radius, ours.speed, ours.dps);
    request->from = ours.from;
    request->partial = ours.partial;
    return YOMP_OK;
}

yomp_status ym_check_line(const yomp_world *world, const yomp_vec2 *points, uint32_t count,
                          yomp_error *error) {
    if (count == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give at least one point",
                       "the line has no points: count is 0");
    }
    YM_REQUIRE(points);
    for (uint32_t i = 0; i < count; i++) {
        YM_TRY(ym_check_place(world, points[i], "a point of the line", error));
    }
    return YOMP_OK;
}
