/* Whether a shape that is not yet in the world would seal a goal off. */
#include "base/error.h"
#include "geometry/polygon.h"
#include "visibility/query.h"
#include "world/free_space.h"
#include "world/shapes.h"

static yomp_vec2 nearest_on_side(const ym_shape *shape, uint32_t side, yomp_vec2 point) {
    return ym_segment_nearest(shape->points[side],
                              shape->points[ym_next_corner(side, shape->point_count)], point);
}

static bool covers(const ym_shape *shape, yomp_vec2 point, double clearance) {
    for (uint32_t i = 0; i < shape->point_count; i++) {
        if (ym_distance(point, nearest_on_side(shape, i, point)) < clearance) return true;
    }
    return ym_shape_contains(shape, point);
}

/* Moves a start out from under the shape, as a unit there would be. */
static bool step_aside(const yomp_world *world, const ym_shape *shape, double radius,
                       yomp_vec2 *start) {
    double clearance = ym_clearance(world, radius);
    if (!covers(shape, *start, clearance)) return true;
    yomp_vec2 from = *start;
    double least = INFINITY;
    for (uint32_t i = 0; i < shape->point_count; i++) {
        yomp_vec2 along =
            ym_unit(ym_sub(shape->points[ym_next_corner(i, shape->point_count)], shape->points[i]));
        yomp_vec2 out = ym_advance(nearest_on_side(shape, i, from), ym_right(along),
                                   ym_standoff(world, radius));
        if (ym_distance(from, out) >= least || covers(shape, out, clearance)) continue;
        if (!ym_is_free(world, out, clearance, YM_OBSTACLES)) continue;
        least = ym_distance(from, out);
        *start = out;
    }
    return least < INFINITY;
}

/* Whether a way at least `gap` wide leads to an anchor of the goal. `shape` may be NULL. */
static bool has_way(ym_planner *planner, ym_mover mover, yomp_vec2 start, double gap,
                    const ym_shape *shape) {
    const yomp_world *world = planner->world;
    ym_seal *seal = &planner->seal;
    ym_seal_forget_rings(seal);
    for (uint32_t i = 0; i < planner->goal.anchors.count; i++) {
        yomp_vec2 anchor = planner->goal.anchors.items[i];
        if (shape && covers(shape, anchor, ym_clearance(world, mover.radius))) continue;
        if (ym_seal_known_apart(seal, start, anchor)) continue;
        ym_seal_begin(seal, world, start, anchor, gap, ym_walls_of(mover));
        /* A new gap that the planner might not take counts as closed. */
        if (shape &&
            ym_seal_suppose(seal, shape, ym_open_gap(world, mover.radius)) == YM_SEAL_CLOSED)
            continue;
        if (ym_seal_finish(seal) == YM_SEAL_OPEN) return true;
    }
    return false;
}

/* The shape may cover an area's anchors, or cut it in parts. Each part then touches the shape. */
static void anchor_beside_shape(ym_planner *planner, const ym_shape *shape, double radius) {
    const yomp_world *world = planner->world;
    ym_goal *goal = &planner->goal;
    double spacing = ym_max(radius, world->def.scale / 4);
    for (uint32_t i = 0; i < shape->point_count && ym_is_area(goal->area); i++) {
        ym_capsule side = ym_capsule_of(shape->points[i],
                                        shape->points[ym_next_corner(i, shape->point_count)], 0);
        side.from = ym_advance(side.from, ym_right(side.along), ym_standoff(world, radius));
        ym_span part = ym_clip_axis(&side, goal->area);
        if (part.begin > part.end) continue;
        uint32_t count = 1 + (uint32_t)ym_min((part.end - part.begin) / spacing, 1000);
        for (uint32_t k = 0; k < count; k++) {
            yomp_vec2 at = ym_advance(side.from, side.along,
                                      part.begin + (part.end - part.begin) * (k + 0.5) / count);
            if (!ym_is_free(world, at, ym_clearance(world, radius), YM_OBSTACLES)) continue;
            YM_APPEND(planner->memory, goal->anchors, at);
        }
    }
}

static bool shape_seals(ym_planner *planner, const ym_request *request, const ym_shape *shape) {
    const yomp_world *world = planner->world;
    ym_mover mover = request->mover;
    yomp_vec2 start;
    if (!(shape->acts_as & ym_walls_of(mover))) return false;
    if (!ym_nearest_free(world, request->from, mover.radius, ym_box_center(request->to), &start))
        return false;
    ym_goal_set_near(&planner->goal, world, &planner->tracer, request->to, mover.radius, start);
    /* A gap that the planner might not take is counted on only if the way needs one already. */
    double gap = ym_open_gap(world, mover.radius);
    if (!has_way(planner, mover, start, gap, NULL)) {
        gap = ym_closed_gap(world, mover.radius);
        if (!has_way(planner, mover, start, gap, NULL)) return false;
    }
    anchor_beside_shape(planner, shape, mover.radius);
    return !step_aside(world, shape, mover.radius, &start) ||
           !has_way(planner, mover, start, gap, shape);
}

yomp_status yomp_query_would_seal(yomp_query *query, const yomp_path_def *def,
                                  const yomp_shape_def *shape, bool *seals, yomp_error *error) {
    YM_REQUIRE(query);
    YM_REQUIRE(seals);
    ym_request request;
    ym_shape made;
    YM_TRY(ym_read_request(query->world, def, &request, error));
    yomp_status status = ym_shape_make(query->world, &query->memory, shape, &made, error);
    (void)ym_was_refused(&query->memory);
    YM_TRY(status);
    (void)ym_query_take_path(query, YOMP_PATH_UNREACHABLE);
    bool answer = shape_seals(&query->planner, &request, &made);
    ym_shape_free(&query->memory, &made);
    if (ym_was_refused(&query->memory)) return YM_OUT_OF_MEMORY(error);
    *seals = answer;
    return YOMP_OK;
}
