/* Turning the game's own line into a route. It may touch corners exactly, where a unit could not
 * stand, so it is first moved a skin's width off them. */
#include "crowd/crowd.h"

#include <string.h>

/* In skins. */
#define LOOSENESS 20

static void loosen_bends(const yomp_world *world, double clearance, ym_points *line) {
    for (uint32_t i = 1; i + 1 < line->count; i++) {
        yomp_vec2 *at = &line->items[i];
        if (ym_is_free(world, *at, clearance, YM_OBSTACLES)) continue;
        yomp_vec2 outwards = ym_add(ym_unit(ym_sub(at[0], at[-1])), ym_unit(ym_sub(at[0], at[1])));
        yomp_vec2 loose = ym_advance(*at, ym_unit(outwards), LOOSENESS * world->skin);
        if (ym_is_free(world, loose, clearance, YM_OBSTACLES)) *at = loose;
    }
}

/* A free point just off the first corner that a leg touches on its way, or did before its ends
 * were loosened. */
static bool find_way_past_corner(const yomp_world *world, const ym_capsule *leg, yomp_vec2 *past) {
    double aside = LOOSENESS * world->skin;
    double reach = 2 * aside;
    double first = leg->length - 2 * aside;
    bool found = false;
    ym_side_walk walk = ym_sides_along(world, leg->from, leg->to, reach, YM_OBSTACLES);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        yomp_vec2 corner = ym_capsule_local(leg, side->a);
        if (fabs(corner.y) >= reach || corner.x < 2 * aside || corner.x >= first) continue;
        /* Away from the side; or if the leg runs along it, outwards. */
        yomp_vec2 along = ym_sub(ym_capsule_local(leg, side->b), corner);
        double lean = fabs(along.y) > reach ? along.y : along.x;
        yomp_vec2 loose = ym_advance(side->a, ym_left(leg->along), lean > 0 ? -aside : aside);
        if (!ym_is_free(world, loose, leg->radius, YM_OBSTACLES)) continue;
        *past = loose;
        first = corner.x;
        found = true;
    }
    return found;
}

/* Only a point needs this: a disc slides round a corner that it grazes. */
static void loosen_legs(const yomp_world *world, ym_memory *memory, ym_points *line) {
    for (uint32_t i = 1; i < line->count; i++) {
        ym_capsule leg = ym_capsule_of(line->items[i - 1], line->items[i], ym_clearance(world, 0));
        yomp_vec2 past = leg.to;
        if (!find_way_past_corner(world, &leg, &past) || !YM_PUSH(memory, *line, past)) continue;
        memmove(line->items + i + 1, line->items + i, (line->count - 1 - i) * sizeof past);
        line->items[i] = past;
    }
}

bool ym_load_given_line(yomp_crowd *crowd, ym_unit_data *unit, yomp_id attacked) {
    const yomp_world *world = crowd->world;
    yomp_path *line = &crowd->scratch;
    ym_tracer *tracer = &crowd->planner.tracer;
    ym_mover mover = ym_unit_mover(crowd, unit);
    if (crowd->memory.refused) return false;
    line->radius = 0;
    if (!unit->flying) {
        loosen_bends(world, ym_clearance(world, unit->radius), &line->points);
        if (unit->radius == 0) loosen_legs(world, &crowd->memory, &line->points);
        ym_path_tally_exact(line, world, tracer, mover);
        if (line->info.blocked) return false;
        uint32_t slot = mover.armed ? ym_ids_find(&world->ids, attacked) : YM_NONE;
        if (slot != YM_NONE) ym_path_list_target(line, world, &crowd->memory, mover, slot);
    }
    return ym_route_load(&unit->route, world, tracer, line, 0);
}
