/* A helm as an object, and its list of steered units. */
#include "crowd/helm.h"

#include "base/abi.h"
#include "crowd/crowd.h"

#include <string.h>

yomp_status yomp_helm_create(yomp_crowd *crowd, yomp_helm **helm, yomp_error *error) {
    YM_REQUIRE(helm);
    *helm = NULL;
    YM_REQUIRE(crowd);
    ym_memory memory = ym_memory_make(&crowd->memory.allocator);
    yomp_helm *made = (yomp_helm *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->crowd = crowd;
    made->world = crowd->world;
    *helm = made;
    return YOMP_OK;
}

void yomp_helm_destroy(yomp_helm *helm) {
    if (!helm) return;
    for (uint32_t i = 0; i < helm->units.count; i++)
        YM_RELEASE(&helm->memory, helm->units.items[i].points);
    YM_RELEASE(&helm->memory, helm->units);
    YM_RELEASE(&helm->memory, helm->near);
    ym_free(&helm->memory, helm, sizeof *helm);
}

void yomp_steering_init(yomp_steering *steering, size_t struct_size, const yomp_helm *helm,
                        yomp_steering_kind kind) {
    yomp_steering defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.kind = kind;
    defaults.distance = (kind == YOMP_STEER_FLEE ? 8 : 2) * (helm ? helm->world->def.scale : 1);
    defaults.foresight = 2;
    defaults.facing = ym_vec(1, 0);
    defaults.turning = 120;
    defaults.haste = 1.5;
    ym_give_defaults(steering, struct_size, &defaults, sizeof defaults);
}

static yomp_status read_helm_unit(const yomp_helm *helm, yomp_id unit, yomp_unit_info *info,
                                  yomp_error *error) {
    YM_REQUIRE(helm);
    info->struct_size = sizeof *info;
    return yomp_crowd_get_unit(helm->crowd, unit, info, error);
}

static yomp_status check_steering(const yomp_helm *helm, yomp_id unit,
                                  const yomp_steering *steering, yomp_error *error) {
    if (steering->kind < YOMP_STEER_NONE || steering->kind > YOMP_STEER_FORMATION) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use a YOMP_STEER_ kind",
                       "the steering's kind is %ld", (long)steering->kind);
    }
    if (steering->unit == unit) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "name another unit, or a point",
                       "a unit cannot be its own target");
    }
    yomp_unit_info target;
    if (steering->unit) YM_TRY(read_helm_unit(helm, steering->unit, &target, error));
    if (steering->kind == YOMP_STEER_FORMATION && !steering->unit) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set `unit`", "a formation needs a leader");
    }
    YM_TRY(ym_check_point(steering->point, "point", error));
    YM_TRY(ym_check_point(steering->velocity, "velocity", error));
    YM_TRY(ym_check_point(steering->offset, "offset", error));
    YM_TRY(ym_check_point(steering->facing, "facing", error));
    YM_TRY(ym_check_not_negative(steering->distance, "distance", error));
    YM_TRY(ym_check_not_negative(steering->foresight, "foresight", error));
    YM_TRY(ym_check_not_negative(steering->turning, "turning", error));
    YM_TRY(ym_check_positive(steering->haste, "haste", error));
    if (steering->kind != YOMP_STEER_PATROL) return YOMP_OK;
    YM_TRY(ym_check_positive(steering->point_count, "point_count", error));
    YM_REQUIRE(steering->points);
    for (uint32_t i = 0; i < steering->point_count; i++)
        YM_TRY(ym_check_point(steering->points[i], "a point of the patrol", error));
    return YOMP_OK;
}

/* Where a unit is in the list, or would go. */
static uint32_t rank_at_helm(const yomp_helm *helm, yomp_id unit) {
    uint32_t first = 0;
    for (uint32_t left = helm->units.count; left > 0;) {
        bool is_later = helm->units.items[first + left / 2].unit < unit;
        if (is_later) first += left / 2 + 1;
        left = is_later ? (left - 1) / 2 : left / 2;
    }
    return first;
}

static ym_steered *find_steered(const yomp_helm *helm, yomp_id unit) {
    uint32_t rank = rank_at_helm(helm, unit);
    bool is_there = rank < helm->units.count && helm->units.items[rank].unit == unit;
    return is_there ? &helm->units.items[rank] : NULL;
}

/* NULL without memory. A new one is not steered yet. */
static ym_steered *take_to_helm(yomp_helm *helm, yomp_id unit, uint32_t point_count) {
    ym_steered *steered = find_steered(helm, unit);
    if (steered) return YM_RESERVE(&helm->memory, steered->points, point_count) ? steered : NULL;
    ym_points points = {NULL, 0, 0};
    if (!YM_RESERVE(&helm->memory, helm->units, (size_t)helm->units.count + 1) ||
        !YM_RESERVE(&helm->memory, points, point_count))
        return NULL;
    uint32_t rank = rank_at_helm(helm, unit);
    steered = helm->units.items + rank;
    memmove(steered + 1, steered, (helm->units.count++ - rank) * sizeof *steered);
    memset(steered, 0, sizeof *steered);
    steered->unit = unit;
    steered->points = points;
    return steered;
}

/* Whether the new steering only moves the old one's target or changes its figures. */
static bool continues_steering(const ym_steered *steered, const yomp_steering *steering) {
    const yomp_steering *old = &steered->steering;
    bool same = old->kind == steering->kind && old->unit == steering->unit &&
                ym_same(old->offset, steering->offset) && old->loops == steering->loops &&
                old->point_count == steering->point_count;
    for (uint32_t i = 0; same && i < steering->point_count; i++)
        same = ym_same(steered->points.items[i], steering->points[i]);
    return same;
}

static yomp_status stop_steered(yomp_helm *helm, const ym_steered *steered, yomp_error *error) {
    yomp_steering_kind kind = steered->steering.kind;
    YM_TRY(yomp_crowd_halt(helm->crowd, steered->unit, error));
    if (kind != YOMP_STEER_ARRIVE && kind != YOMP_STEER_FORMATION) return YOMP_OK;
    return yomp_crowd_set_speed(helm->crowd, steered->unit, steered->speed, error);
}

static yomp_status end_steering(yomp_helm *helm, ym_steered *steered, yomp_error *error) {
    if (steered->steering.kind == YOMP_STEER_NONE) return YOMP_OK;
    if (!steered->is_orphaned) YM_TRY(stop_steered(helm, steered, error));
    ym_formation_leave(helm, steered);
    steered->steering.kind = YOMP_STEER_NONE;
    return YOMP_OK;
}

yomp_status yomp_helm_steer(yomp_helm *helm, yomp_id unit, const yomp_steering *steering,
                            yomp_error *error) {
    yomp_unit_info info;
    YM_TRY(read_helm_unit(helm, unit, &info, error));
    YM_REQUIRE(steering);
    yomp_steering ours = yomp_default_steering(helm, steering->kind);
    YM_TRY(ym_read_def(&ours, sizeof ours, steering, "yomp_steering", error));
    YM_TRY(check_steering(helm, unit, &ours, error));
    if (ours.kind != YOMP_STEER_PATROL) ours.point_count = 0;
    ym_steered *steered = take_to_helm(helm, unit, ours.point_count);
    if (!steered) return YM_OUT_OF_MEMORY(error);

    bool continues = continues_steering(steered, &ours);
    if (!continues) YM_TRY(end_steering(helm, steered, error));
    for (uint32_t i = 0; i < ours.point_count; i++)
        steered->points.items[i] = ours.points[i];
    steered->points.count = ours.point_count;
    ours.points = NULL;
    steered->steering = ours;
    if (continues) return YOMP_OK;

    YM_TRY(read_helm_unit(helm, unit, &info, error));
    memset(&steered->state, 0, sizeof steered->state);
    steered->state.aim = info.position;
    steered->speed = info.speed;
    steered->has_order = steered->is_orphaned = false;
    steered->pause = 0;
    steered->leg = 0;
    if (ours.kind == YOMP_STEER_FORMATION) ym_formation_join(helm, steered);
    return YOMP_OK;
}

yomp_status yomp_helm_separate(yomp_helm *helm, yomp_id unit, double radius, double strength,
                               yomp_error *error) {
    yomp_unit_info info;
    YM_TRY(read_helm_unit(helm, unit, &info, error));
    YM_TRY(ym_check_not_negative(radius, "radius", error));
    YM_TRY(ym_check_not_negative(strength, "strength", error));
    ym_steered *steered = take_to_helm(helm, unit, 0);
    if (!steered) return YM_OUT_OF_MEMORY(error);
    steered->spread = radius;
    steered->spread_strength = strength;
    return YOMP_OK;
}

static void drop_unsteered(yomp_helm *helm) {
    yomp_unit_info info;
    for (uint32_t i = 0; i < helm->units.count; i++) {
        ym_steered *steered = &helm->units.items[i];
        if (read_helm_unit(helm, steered->unit, &info, NULL) == YOMP_OK) continue;
        ym_formation_leave(helm, steered);
        steered->steering.kind = YOMP_STEER_NONE;
        steered->spread = 0;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < helm->units.count; i++) {
        ym_steered *steered = &helm->units.items[i];
        if (steered->steering.kind == YOMP_STEER_NONE && steered->spread == 0)
            YM_RELEASE(&helm->memory, steered->points);
        else if (kept++ != i)
            helm->units.items[kept - 1] = *steered;
    }
    helm->units.count = kept;
}

static yomp_status step_steered(yomp_helm *helm, ym_steered *steered, double dt,
                                yomp_error *error) {
    ym_helm_turn turn;
    memset(&turn, 0, sizeof turn);
    turn.helm = helm;
    turn.steered = steered;
    turn.dt = dt;
    turn.error = error;
    turn.target.position = steered->steering.point;
    turn.target.velocity = steered->steering.velocity;
    YM_TRY(read_helm_unit(helm, steered->unit, &turn.unit, error));
    yomp_id target = steered->steering.unit;
    if (!target || read_helm_unit(helm, target, &turn.target, NULL) == YOMP_OK) {
        steered->pause = ym_max(steered->pause - dt, 0);
        return ym_helm_drive(&turn);
    }
    if (steered->is_orphaned) return YOMP_OK;
    YM_TRY(stop_steered(helm, steered, error));
    steered->state.there = false;
    steered->state.no_way = steered->is_orphaned = true;
    return YOMP_OK;
}

yomp_status yomp_helm_step(yomp_helm *helm, double dt, yomp_error *error) {
    YM_REQUIRE(helm);
    YM_TRY(ym_check_not_negative(dt, "dt", error));
    drop_unsteered(helm);
    YM_TRY(ym_helm_keep_apart(helm, dt, error));
    for (uint32_t i = 0; i < helm->units.count; i++) {
        ym_steered *steered = &helm->units.items[i];
        if (steered->steering.kind != YOMP_STEER_NONE)
            YM_TRY(step_steered(helm, steered, dt, error));
    }
    return YOMP_OK;
}

yomp_status yomp_helm_get_unit(const yomp_helm *helm, yomp_id unit, yomp_steering_info *info,
                               yomp_error *error) {
    yomp_unit_info member;
    YM_TRY(read_helm_unit(helm, unit, &member, error));
    const ym_steered *steered = find_steered(helm, unit);
    yomp_steering_info ours;
    memset(&ours, 0, sizeof ours);
    ours.aim = member.position;
    if (steered && steered->steering.kind != YOMP_STEER_NONE) {
        ours = steered->state;
        ours.kind = steered->steering.kind;
    }
    return ym_write_output(info, &ours, sizeof ours, "yomp_steering_info", error);
}
