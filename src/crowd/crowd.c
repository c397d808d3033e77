/* Making a crowd, and adding, changing and removing its units. */
#include "crowd/crowd.h"

#include "base/abi.h"
#include "base/error.h"
#include "world/free_space.h"

#include <string.h>

/* In tiles. */
#define DEFAULT_RANGE 1.5
/* Ample for a lead. */
enum { SCRATCH_ROOM = 64 };

void yomp_crowd_def_init(yomp_crowd_def *def, size_t struct_size) {
    yomp_crowd_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.field_group = 5;
    defaults.search_budget = 100000;
    defaults.field_budget = 60000;
    defaults.deal_damage = true;
    defaults.patience = 10;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

void yomp_unit_def_init(yomp_unit_def *def, size_t struct_size, const yomp_world *world) {
    yomp_path_def body = yomp_default_path_def(world);
    yomp_unit_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.radius = body.radius;
    defaults.speed = body.speed;
    defaults.dps = body.dps;
    defaults.range = DEFAULT_RANGE * (world ? world->def.scale : 1);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_crowd_create(yomp_world *world, const yomp_crowd_def *def, yomp_crowd **crowd,
                              yomp_error *error) {
    YM_REQUIRE(crowd);
    *crowd = NULL;
    YM_REQUIRE(world);
    yomp_crowd_def ours = yomp_default_crowd_def();
    if (def) YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_crowd_def", error));
    YM_TRY(ym_check_positive(ours.field_group, "field_group", error));
    YM_TRY(ym_check_positive(ours.search_budget, "search_budget", error));
    YM_TRY(ym_check_positive(ours.field_budget, "field_budget", error));
    YM_TRY(ym_check_positive(ours.patience, "patience", error));
    ym_pair_finder *find_pairs = ym_pair_finder_for(ours.vectors);
    if (!find_pairs) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT,
                       "use YOMP_VECTORS_BEST, or ask yomp_has_vectors()",
                       "vectors is %ld, which this build or processor lacks", (long)ours.vectors);
    }

    ym_memory memory =
        ym_memory_make(ours.allocator.resize ? &ours.allocator : &world->memory.allocator);
    yomp_crowd *made = (yomp_crowd *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->world = world;
    made->def = ours;
    made->find_pairs = find_pairs;
    made->per_tile = 1 / world->def.scale;
    made->chased = YM_NONE;
    made->ids.family = YM_UNIT_IDS;
    made->field_work_left = ours.field_budget;
    made->search_work_left = ours.search_budget;
    made->edits_seen = world->edit_count;
    ym_planner_open(&made->planner, world, &made->memory);
    world->owners++;
    world->dependents++;
    *crowd = made;
    return YOMP_OK;
}

void ym_units_truncate(ym_unit_list *units, ym_memory *memory, uint32_t count) {
    while (units->count > count)
        ym_route_release(&units->items[--units->count].route, memory);
}

void yomp_crowd_destroy(yomp_crowd *crowd) {
    if (!crowd) return;
    ym_memory *memory = &crowd->memory;
    yomp_world *world = crowd->world;
    ym_end_search(crowd);
    ym_units_truncate(&crowd->units, memory, 0);
    ym_units_truncate(&crowd->spare_units, memory, 0);
    ym_groups_release(&crowd->groups, memory);
    ym_planner_close(&crowd->planner);
    ym_path_release(&crowd->scratch, memory);
    ym_throng_release(crowd);
    YM_RELEASE(memory, crowd->ids.slots);
    YM_RELEASE(memory, crowd->units);
    YM_RELEASE(memory, crowd->spare_units);
    YM_RELEASE(memory, crowd->events);
    YM_RELEASE(memory, crowd->errands);
    if (crowd->scout) ym_free(memory, crowd->scout, sizeof *crowd->scout);
    ym_free(memory, crowd, sizeof *crowd);
    world->dependents--;
    ym_world_release(world);
}

yomp_status ym_find_unit(const yomp_crowd *crowd, yomp_id id, ym_unit_data **unit,
                         yomp_error *error) {
    YM_REQUIRE(crowd);
    uint32_t slot = ym_ids_find(&crowd->ids, id);
    if (slot == YM_NONE) {
        return YM_FAIL(error, YOMP_ERROR_STALE_ID, "use the id of a unit that is in this crowd",
                       "unit id %llu is stale: it was removed, or never added",
                       (unsigned long long)id);
    }
    *unit = &crowd->units.items[crowd->ids.slots.items[slot].value];
    return YOMP_OK;
}

yomp_vec2 ym_unit_footing(const yomp_crowd *crowd, const ym_unit_data *unit) {
    yomp_vec2 footing = unit->position;
    if (unit->external && !unit->flying)
        (void)ym_nearest_free(crowd->world, footing, unit->radius, footing, &footing);
    return footing;
}

bool ym_unit_make_fit(const yomp_crowd *crowd, ym_unit_data *unit) {
    const yomp_world *world = crowd->world;
    yomp_vec2 was = unit->position;
    unit->room = 0;
    unit->may_carry_on = false;
    if (unit->external) return false;
    if (unit->flying) {
        unit->position = ym_box_nearest(world->bounds, was);
    } else {
        (void)ym_nearest_free(world, was, unit->radius, ym_sub(was, unit->wanted), &unit->position);
    }
    return ym_really_moved(world, was, unit->position);
}

static yomp_status check_unit_def(const yomp_world *world, const yomp_unit_def *def,
                                  yomp_error *error) {
    YM_TRY(ym_check_place(world, def->position, "position", error));
    YM_TRY(ym_check_extent(world, def->radius, "radius", error));
    YM_TRY(ym_check_extent(world, def->speed, "speed", error));
    YM_TRY(ym_check_extent(world, def->range, "range", error));
    YM_TRY(ym_check_not_negative(def->dps, "dps", error));
    yomp_vec2 nearest;
    if (def->flying || ym_nearest_free(world, def->position, def->radius, def->position, &nearest))
        return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "make the unit smaller, or clear some room",
                   "a unit of radius %g fits nowhere in the world", def->radius);
}

static uint32_t errands_for(uint32_t units) {
    return YM_FEWEST_ERRANDS + units / YM_UNITS_AN_ERRAND;
}

bool ym_crowd_reserve_scratch(yomp_crowd *crowd, uint32_t count) {
    ym_memory *memory = &crowd->memory;
    ym_tracer *tracer = &crowd->planner.tracer;
    if (!crowd->scout) crowd->scout = (ym_detour_scout *)ym_allocate(memory, sizeof *crowd->scout);
    return crowd->scout && YM_RESERVE(memory, crowd->scratch.points, SCRATCH_ROOM) &&
           YM_RESERVE(memory, crowd->scratch.breaches, SCRATCH_ROOM) &&
           YM_RESERVE(memory, tracer->contacts, SCRATCH_ROOM) &&
           YM_RESERVE(memory, tracer->cuts, SCRATCH_ROOM) &&
           YM_RESERVE(memory, crowd->events, (size_t)count + SCRATCH_ROOM) &&
           ym_throng_reserve(crowd, count);
}

static bool reserve_for_units(yomp_crowd *crowd, uint32_t count) {
    return ym_crowd_reserve_scratch(crowd, count) &&
           YM_RESERVE(&crowd->memory, crowd->units, count) &&
           YM_RESERVE(&crowd->memory, crowd->errands, errands_for(count));
}

yomp_status yomp_crowd_add_unit(yomp_crowd *crowd, const yomp_unit_def *def, yomp_id *unit,
                                yomp_error *error) {
    YM_REQUIRE(crowd);
    yomp_unit_def ours = yomp_default_unit_def(crowd->world);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_unit_def", error));
    YM_TRY(check_unit_def(crowd->world, &ours, error));

    ym_unit_data made;
    memset(&made, 0, sizeof made);
    bool has_room = reserve_for_units(crowd, crowd->units.count + 1) &&
                    ym_route_reserve(&made.route, &crowd->memory);
    made.slot = has_room ? ym_ids_take(&crowd->ids, &crowd->memory) : YM_NONE;
    if (made.slot == YM_NONE) {
        ym_route_release(&made.route, &crowd->memory);
        (void)ym_was_refused(&crowd->memory);
        return YM_OUT_OF_MEMORY(error);
    }
    made.position = ours.position;
    made.radius = ours.radius;
    made.speed = ours.speed;
    made.range = ours.range;
    made.dps = ours.dps;
    made.user = ours.user;
    made.flying = made.route.is_airborne = ours.flying;
    made.partial = ours.partial;
    made.external = ours.external;
    made.borrowed_rank = INFINITY;
    made.gathering = made.flock = YM_NONE;
    (void)ym_unit_make_fit(crowd, &made);
    crowd->ids.slots.items[made.slot].value = crowd->units.count;
    crowd->units.items[crowd->units.count++] = made;
    while (crowd->errands.count < errands_for(crowd->units.count))
        crowd->errands.items[crowd->errands.count++].owner = 0;
    crowd->index_is_current = false;
    if (unit) *unit = ym_unit_id(crowd, &made);
    return YOMP_OK;
}

yomp_status yomp_crowd_remove_unit(yomp_crowd *crowd, yomp_id unit, yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    uint32_t slot = found->slot;
    ym_drop_order(crowd, found);
    ym_route_release(&found->route, &crowd->memory);
    *found = crowd->units.items[--crowd->units.count];
    crowd->ids.slots.items[found->slot].value = (uint32_t)(found - crowd->units.items);
    ym_ids_free(&crowd->ids, slot);
    crowd->index_is_current = false;
    return YOMP_OK;
}

yomp_status yomp_crowd_push(yomp_crowd *crowd, yomp_id unit, yomp_vec2 offset, yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    YM_TRY(ym_check_place(crowd->world, offset, "offset", error));
    found->shove = ym_add(found->shove, offset);
    return YOMP_OK;
}

yomp_status yomp_crowd_place(yomp_crowd *crowd, yomp_id unit, yomp_vec2 position,
                             yomp_error *error) {
    ym_unit_data *found = NULL;
    YM_TRY(ym_find_unit(crowd, unit, &found, error));
    YM_TRY(ym_check_place(crowd->world, position, "position", error));
    double moved = ym_distance(found->position, position);
    if (moved == 0) return YOMP_OK;
    found->position = position;
    found->strayed = found->evicted = true;
    if (!ym_is_travelling(found) && !found->external) found->stalled = 0;
    (void)ym_unit_make_fit(crowd, found);
    crowd->index_is_current = false;
    if (moved > crowd->world->def.scale + 2 * found->speed * crowd->dt &&
        found->gathering != YM_NONE) { /* a teleport */
        found->must_review = true;
        found->errand = 0;
        ym_forget_progress(found);
        if (found->state != YOMP_UNIT_ARRIVED && found->guide != YM_GIVEN_LINE) {
            ym_route_clear(&found->route);
            found->wants_plan = crowd->has_requests = true;
        }
    }
    return YOMP_OK;
}
