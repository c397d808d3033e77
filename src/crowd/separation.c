/* Units that keep their distance. A shove would stop a unit walking, so each is nudged instead. */
#include "crowd/helm.h"

#include "base/trig.h"

static yomp_status list_units_round(yomp_helm *helm, yomp_vec2 center, double radius,
                                    yomp_error *error) {
    for (;;) {
        uint32_t count = 0;
        YM_TRY(yomp_crowd_units_near(helm->crowd, center, radius, helm->near.items,
                                     helm->near.capacity, sizeof(yomp_id), &count, error));
        bool fits = count <= helm->near.capacity;
        if (!YM_RESIZE(&helm->memory, helm->near, count)) return YM_OUT_OF_MEMORY(error);
        if (fits) return YOMP_OK;
    }
}

/* Two on one spot part along a line that depends only on who they are. */
static yomp_vec2 way_apart(const yomp_unit_info *unit, const yomp_unit_info *other) {
    if (!ym_same(unit->position, other->position))
        return ym_unit(ym_sub(unit->position, other->position));
    yomp_vec2 line = ym_cos_sin((double)((unit->unit ^ other->unit) % 61) / 61);
    return ym_scale(line, unit->unit < other->unit ? 1 : -1);
}

static yomp_status find_nudge(ym_helm_turn *turn) {
    yomp_helm *helm = turn->helm;
    ym_steered *steered = turn->steered;
    yomp_vec2 at = turn->unit.position;
    YM_TRY(list_units_round(helm, at, steered->spread, turn->error));
    yomp_vec2 sum = {0, 0};
    for (uint32_t i = 0; i < helm->near.count; i++) {
        yomp_unit_info other;
        other.struct_size = sizeof other;
        YM_TRY(yomp_crowd_get_unit(helm->crowd, helm->near.items[i], &other, turn->error));
        if (other.unit == steered->unit ||
            !ym_is_clear(helm->world, at, other.position, helm->world->hair, YM_OBSTACLES))
            continue;
        double nearness = 1 - ym_distance(at, other.position) / steered->spread;
        sum = ym_advance(sum, way_apart(&turn->unit, &other), nearness * steered->spread_strength);
    }
    double speed = steered->steering.kind == YOMP_STEER_NONE ? turn->unit.speed : steered->speed;
    yomp_vec2 nudge = ym_limit(ym_scale(ym_limit(sum, 1), speed * turn->dt), steered->spread / 4);

    /* What a wall stops may still slide along it. */
    const yomp_vec2 tries[] = {nudge, {nudge.x, 0}, {0, nudge.y}};
    double clearance = ym_clearance(helm->world, turn->unit.radius);
    for (uint32_t i = 0; i < 3 && ym_same(steered->nudge, ym_vec(0, 0)); i++) {
        yomp_vec2 to = ym_add(at, tries[i]);
        if (ym_helm_sees_way(turn, at, to) && ym_is_free(helm->world, to, clearance, YM_OBSTACLES))
            steered->nudge = tries[i];
    }
    return YOMP_OK;
}

/* All nudges are found before any is made, so that the order of the units decides nothing. */
yomp_status ym_helm_keep_apart(yomp_helm *helm, double dt, yomp_error *error) {
    ym_helm_turn turn;
    turn.helm = helm;
    turn.dt = dt;
    turn.error = error;
    turn.unit.struct_size = sizeof turn.unit;
    for (uint32_t i = 0; i < helm->units.count; i++) {
        turn.steered = &helm->units.items[i];
        turn.steered->nudge = ym_vec(0, 0);
        if (turn.steered->spread == 0) continue;
        YM_TRY(yomp_crowd_get_unit(helm->crowd, turn.steered->unit, &turn.unit, error));
        YM_TRY(find_nudge(&turn));
    }
    for (uint32_t i = 0; i < helm->units.count; i++) {
        const ym_steered *steered = &helm->units.items[i];
        if (ym_length(steered->nudge) <= helm->world->hair) continue;
        YM_TRY(yomp_crowd_get_unit(helm->crowd, steered->unit, &turn.unit, error));
        YM_TRY(yomp_crowd_place(helm->crowd, steered->unit,
                                ym_add(turn.unit.position, steered->nudge), error));
    }
    return YOMP_OK;
}
