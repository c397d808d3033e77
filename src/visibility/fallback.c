/* What to aim for when the goal is sealed off: a breakable to attack, or else the nearest point. */
#include "visibility/planner.h"
#include "world/free_space.h"
#include "world/reasons.h"

enum { WORK_A_SUBSTITUTE = 40 };

static double distance_between(ym_box a, ym_box b) {
    return ym_box_distance(a, ym_box_nearest(b, ym_box_center(a)));
}

static void list_substitute(ym_planner *planner, ym_box place, ym_substitute substitute) {
    /* The small terms break ties: nearer to the start, then by place. */
    yomp_vec2 center = ym_box_center(place);
    double key = distance_between(planner->request.to, place) +
                 1e-7 * ym_distance(center, planner->start) + 1e-10 * (center.x + 0.37 * center.y);
    if (!YM_PUSH(planner->memory, planner->substitutes, substitute)) return;
    ym_heap_push(&planner->nearest_substitutes, planner->memory, key, 0,
                 planner->substitutes.count - 1);
}

static void list_breakables(ym_planner *planner) {
    const yomp_world *world = planner->world;
    double touching = ym_standoff(world, planner->request.mover.radius) + world->skin;
    if (!ym_has_gates(planner->search.reader.roadmap)) return;
    for (uint32_t slot = 0; slot < world->shapes.count; slot++) {
        const ym_shape *shape = &world->shapes.items[slot];
        ym_substitute substitute = {ym_box_grow(shape->box, touching), slot};
        if (shape->acts_as == YM_BREAKABLES) list_substitute(planner, shape->box, substitute);
    }
}

static void list_outline_point(void *context, yomp_vec2 point) {
    ym_planner *planner = (ym_planner *)context;
    ym_substitute substitute = {ym_box_around(point, 0), YM_NONE};
    double clearance = ym_clearance(planner->world, planner->request.mover.radius);
    if (ym_distance(point, ym_box_center(planner->request.to)) <= planner->reach)
        return; /* tried */
    if (!ym_is_free(planner->world, point, clearance, YM_OBSTACLES)) return;
    list_substitute(planner, substitute.area, substitute);
}

/* Lists the points in the next wider ring about the goal. False once that has covered the world. */
static bool list_farther_points(ym_planner *planner) {
    const yomp_world *world = planner->world;
    yomp_vec2 goal = ym_box_center(planner->request.to);
    double radius = planner->request.mover.radius;
    if (planner->reach >= ym_farthest_reach(world, goal)) return false;
    double wider = ym_max(2 * planner->reach, 2 * radius + world->def.scale * 1.01);
    ym_visit_outline(world, goal, wider, radius, list_outline_point, planner);
    planner->reach = wider;
    return true;
}

static bool start_moved(const ym_planner *planner) {
    return ym_really_moved(planner->world, planner->request.from, planner->start);
}

static ym_reason reason_for_failure(const ym_planner *planner) {
    if (start_moved(planner)) return YM_SEALED_FROM_MOVED_START;
    if (planner->request.mover.armed) return YM_SEALED_WITH_NOTHING_TO_BREAK;
    if (planner->world->live_count[YOMP_SHAPE_BREAKABLE] == 0) return YM_SEALED_BY_SOLIDS;
    return YM_SEALED_WITH_NO_DPS;
}

static void keep_anchors_that_can_strike(ym_planner *planner, ym_box box) {
    ym_points *anchors = &planner->goal.anchors;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < anchors->count; i++) {
        if (ym_can_strike(planner->world, anchors->items[i], box))
            anchors->items[kept++] = anchors->items[i];
    }
    anchors->count = kept;
}

void ym_planner_fall_back(ym_planner *planner) {
    if (planner->outcome == YOMP_PATH_FOUND) {
        planner->outcome = YOMP_PATH_ATTACK;
        planner->substitutes.count = planner->nearest_substitutes.count = 0;
        planner->reach = -1;
        list_breakables(planner);
    }
    if (planner->nearest_substitutes.count == 0) {
        planner->outcome = YOMP_PATH_PARTIAL;
        if (!planner->request.partial || !list_farther_points(planner)) {
            ym_planner_give_up(planner, ym_reason_text(reason_for_failure(planner)));
            planner->path.info.start_moved = start_moved(planner);
            planner->path.info.goal_moved = planner->goal_moved;
        }
        return;
    }
    ym_substitute next =
        planner->substitutes.items[ym_heap_pop(&planner->nearest_substitutes).item];
    planner->search.work += WORK_A_SUBSTITUTE;
    planner->attacked = next.breakable;
    ym_goal_set(&planner->goal, planner->world, &planner->tracer, next.area,
                planner->request.mover.radius);
    if (next.breakable != YM_NONE)
        keep_anchors_that_can_strike(planner, planner->world->shapes.items[next.breakable].box);
    ym_planner_aim(planner);
}
