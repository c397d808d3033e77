/* The path manager: a field for each flock that is large enough, and A* for everyone else. */
#include "crowd/crowd.h"
#include "world/caches.h"

/* A unit that has waited this many steps for a field searches for itself meanwhile. Its target may
 * be moving faster than fields can be built. */
enum { LONGEST_WAIT = 20, WORK_A_SEARCH = 100, SHARPENING_PERIOD = 4 };

/* Field samples that cost about as much as a tile of A*'s way. */
enum { SAMPLES_A_TILE = 50 };

static bool is_flock(const ym_group *group) {
    return !ym_same_mover(group->mover, YM_ANY_MOVER);
}

static bool any_field_needs_work(const yomp_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->groups.items.count; i++) {
        const ym_group *group = &crowd->groups.items.items[i];
        if (group->field ? !ym_field_is_current(group->field)
                         : group->members >= crowd->def.field_group && is_flock(group))
            return true;
    }
    return false;
}

static void count_travellers(yomp_crowd *crowd) {
    ym_group *groups = crowd->groups.items.items;
    for (uint32_t i = 0; i < crowd->groups.items.count; i++) {
        if (is_flock(&groups[i])) groups[i].distance_left = 0;
    }
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        const ym_unit_data *unit = &crowd->units.items[i];
        if (unit->flock == YM_NONE || !(ym_is_travelling(unit) || unit->wants_plan)) continue;
        groups[unit->flock].distance_left +=
            1 + (float)ym_min(unit->remaining * crowd->per_tile, 1e9);
    }
}

/* Chasers near their quarry soon aim anew, and their searches are short. */
static bool deserves_field(const yomp_crowd *crowd, const ym_group *flock) {
    if (flock->members < crowd->def.field_group) return false;
    if (!flock->is_fleeting) return true;
    ym_cells grid = ym_lattice_grid(crowd->world);
    return (double)flock->distance_left * SAMPLES_A_TILE > ym_cells_count(&grid);
}

static void tend_field(yomp_crowd *crowd, ym_group *flock, uint64_t *budget) {
    if (!flock->field) {
        if (!deserves_field(crowd, flock)) return;
        /* With no room for another field, the flock uses A*. */
        yomp_status status =
            ym_field_hold(crowd->world, flock->mover, flock->target, &flock->field, NULL);
        crowd->memory.refused |= status == YOMP_ERROR_MEMORY;
        if (status != YOMP_OK) return;
        crowd->has_requests = true;
    }
    if (!ym_room_for_events(crowd, 1)) return;
    uint64_t builds = flock->field->builds;
    crowd->memory.refused |= !ym_field_update(flock->field, budget);
    if (flock->field->builds == builds) return;
    crowd->has_requests = true;
    ym_announce(crowd, YOMP_CROWD_FIELD_REBUILT, NULL, YM_NONE)->position =
        ym_box_center(flock->target);
}

static void tend_fields(yomp_crowd *crowd) {
    uint32_t count = crowd->groups.items.count;
    uint64_t *budget = &crowd->field_work_left;
    uint32_t first = crowd->next_flock;
    if (!any_field_needs_work(crowd)) return;
    count_travellers(crowd);
    for (uint32_t turn = 0; turn < count && !crowd->memory.refused; turn++) {
        uint32_t index = (first + turn) % count;
        ym_group *flock = &crowd->groups.items.items[index];
        if (!is_flock(flock) || flock->distance_left == 0) continue;
        bool had_budget = *budget > 0;
        tend_field(crowd, flock, budget);
        /* A build keeps the turn until it is done. */
        if (had_budget && flock->field && !crowd->memory.refused)
            crowd->next_flock = index + !flock->field->is_building;
    }
}

static void start_following(yomp_crowd *crowd, ym_unit_data *unit, ym_guide guide,
                            const yomp_path_info *info) {
    bool attacks_on = unit->state == YOMP_UNIT_ATTACKING;
    if (unit->is_outdated) ym_forget_progress(unit); /* its cost so far was a guess */
    ym_set_off(crowd, unit);
    if (attacks_on) unit->state = YOMP_UNIT_ATTACKING;
    unit->guide = (uint8_t)guide;
    unit->outcome = (uint8_t)info->outcome;
    unit->goal_moved = info->goal_moved;
    unit->announced_failure = unit->has_sharpened = unit->keeps_lead = false;
    unit->must_review = true;
    unit->waited = 0;
    yomp_crowd_event *event = ym_announce(crowd, YOMP_CROWD_PATH_READY, unit, YM_NONE);
    event->outcome = info->outcome;
    event->reason = info->reason;
}

static void fail_to_plan(yomp_crowd *crowd, ym_unit_data *unit, const yomp_path_info *info) {
    ym_set_off(crowd, unit);
    ym_route_clear(&unit->route);
    unit->state = YOMP_UNIT_IDLE;
    ym_forget_progress(unit);
    unit->guide = YM_UNGUIDED;
    unit->outcome = YOMP_PATH_UNREACHABLE;
    unit->errand = 0;
    unit->favour_left = 0;
    unit->attacked = 0;
    if (unit->announced_failure) return;
    unit->announced_failure = true;
    yomp_crowd_event *event = ym_announce(crowd, YOMP_CROWD_FAILED, unit, YM_NONE);
    event->outcome = info->outcome;
    event->reason = info->reason;
}

/* Gives a unit the answer to `target`, which may no longer be its own. */
static void deliver(yomp_crowd *crowd, ym_unit_data *unit, const yomp_path *path, ym_box target) {
    bool is_outdated = !ym_same_box(target, ym_unit_aim(crowd, unit));
    if (!ym_room_for_events(crowd, 1)) return;
    if (path->info.outcome != YOMP_PATH_UNREACHABLE) {
        if (!ym_route_load(&unit->route, crowd->world, &crowd->planner.tracer, path, 0)) return;
        unit->strayed = !ym_same(path->points.items[0], unit->position);
        start_following(crowd, unit, YM_OWN_PATH, &path->info);
    } else if (!is_outdated) {
        fail_to_plan(crowd, unit, &path->info);
    }
    unit->wants_plan = unit->is_outdated = is_outdated;
}

static void fly_straight(yomp_crowd *crowd, ym_unit_data *unit) {
    ym_box target = ym_unit_target(crowd, unit);
    ym_path_reset(&crowd->scratch, YOMP_PATH_FOUND, "");
    ym_extend_line(&crowd->scratch.points, &crowd->memory, unit->position);
    ym_extend_line(&crowd->scratch.points, &crowd->memory,
                   ym_box_nearest(crowd->world->bounds, ym_box_nearest(target, unit->position)));
    deliver(crowd, unit, &crowd->scratch, target);
}

static void offer_field(yomp_crowd *crowd, ym_unit_data *unit) {
    const yomp_field *field = ym_unit_field(crowd, unit);
    if (!field) return;
    if (unit->builds != (uint32_t)field->builds) {
        unit->builds = (uint32_t)field->builds;
        unit->off_field = unit->has_sharpened = unit->keeps_lead = false;
        unit->must_review = true;
        /* Its way may have grown longer. One that is held up keeps its record, to be reported. */
        if (unit->stalled < 1 && unit->blocked == 0) ym_forget_progress(unit);
    }
    if (unit->off_field ||
        (!unit->wants_plan && (unit->guide != YM_OWN_PATH || !ym_is_travelling(unit))))
        return;
    double cost = 0;
    yomp_vec2 footing = ym_unit_footing(crowd, unit);
    unit->off_field =
        ym_field_entry(field, footing, &cost) == YM_NONE || !ym_field_ends_right(field, footing);
    if (unit->off_field || !ym_room_for_events(crowd, 1)) return;
    if (crowd->searcher == ym_unit_id(crowd, unit)) ym_end_search(crowd);
    ym_path_reset(&crowd->scratch, YOMP_PATH_FOUND, "");
    ym_route_clear(&unit->route);
    start_following(crowd, unit, YM_FIELD, &crowd->scratch.info);
    unit->wants_plan = unit->is_outdated = false;
}

static bool needs_search(const yomp_crowd *crowd, const ym_unit_data *unit) {
    if (!unit->wants_plan || unit->flying) return false;
    bool has_field = unit->flock != YM_NONE && crowd->groups.items.items[unit->flock].field;
    return !has_field || unit->off_field || unit->waited >= LONGEST_WAIT;
}

void ym_end_search(yomp_crowd *crowd) {
    if (crowd->graph) ym_cache_let_go(&crowd->graph->cache);
    crowd->graph = NULL;
    crowd->searcher = 0;
}

static bool hold_graph(yomp_crowd *crowd, ym_mover mover) {
    crowd->graph = ym_share_graph(crowd->world, mover);
    crowd->memory.refused |= !crowd->graph;
    if (crowd->graph) ym_cache_hold(&crowd->graph->cache);
    return crowd->graph != NULL;
}

static void begin_search(yomp_crowd *crowd, const ym_unit_data *unit) {
    ym_request request = {ym_unit_mover(crowd, unit), unit->position, ym_unit_aim(crowd, unit),
                          unit->partial};
    ym_end_search(crowd);
    if (!hold_graph(crowd, request.mover)) return;
    crowd->searcher = ym_unit_id(crowd, unit);
    crowd->search_outline = crowd->world->outline_version;
    ym_planner_begin(&crowd->planner, &request);
}

/* Gives the search under way what is left of the budget, and takes what it spends. */
static void go_on_searching(yomp_crowd *crowd, uint64_t *budget) {
    ym_planner *planner = &crowd->planner;
    ym_unit_data *unit = NULL;
    if (ym_find_unit(crowd, crowd->searcher, &unit, NULL) != YOMP_OK) return;
    /* Each fresh start doubles its budget, so that a stream of edits cannot starve it. */
    if (crowd->search_outline != crowd->world->outline_version) {
        if (crowd->search_restarts < YM_MOST_RESTARTS) crowd->search_restarts++;
        begin_search(crowd, unit);
        if (!crowd->graph) return;
    }
    if (!crowd->graph && !hold_graph(crowd, planner->request.mover)) return; /* it was restored */
    uint64_t before = ym_planner_work(planner);
    ym_read_and_fill_graph(&planner->search.reader, &crowd->graph->roadmap,
                           ym_caches_bytes(crowd->world, false));
    ym_planner_run(planner, *budget << crowd->search_restarts);
    ym_report_upkeep(&crowd->graph->cache, &crowd->graph->roadmap);
    uint64_t spent = ym_planner_work(planner) - before + WORK_A_SEARCH;
    bool is_done = planner->stage == YM_PLAN_DONE;
    if (is_done && !crowd->memory.refused)
        deliver(crowd, unit, &planner->path, planner->request.to);
    if (!crowd->memory.refused) *budget -= spent < *budget ? spent : *budget;
    if (!is_done && !crowd->memory.refused) return;
    ym_end_search(crowd);
    crowd->search_restarts = 0;
}

static void run_searches(yomp_crowd *crowd) {
    uint64_t *budget = &crowd->search_work_left;
    if (crowd->searcher && *budget > 0) go_on_searching(crowd, budget);
    for (uint32_t turn = 0; turn < crowd->units.count; turn++) {
        if (*budget == 0 || crowd->memory.refused) return;
        if (crowd->next_searcher >= crowd->units.count) crowd->next_searcher = 0;
        const ym_unit_data *unit = &crowd->units.items[crowd->next_searcher];
        if (needs_search(crowd, unit)) begin_search(crowd, unit);
        if (crowd->searcher) go_on_searching(crowd, budget);
        if (!crowd->memory.refused) crowd->next_searcher++;
    }
}

static bool would_sharpen(const yomp_crowd *crowd, const ym_unit_data *unit) {
    return unit->guide == YM_FIELD && unit->state == YOMP_UNIT_MOVING && !unit->has_sharpened &&
           !unit->crowded && !unit->wants_plan && ym_unit_field(crowd, unit);
}

/* In a throng nobody keeps to a fine line, so spare work goes only to a unit with room. */
static void sharpen_a_lead(yomp_crowd *crowd) {
    if (crowd->searcher || crowd->search_work_left == 0 || crowd->steps % SHARPENING_PERIOD != 0 ||
        crowd->world->live_count[YOMP_SHAPE_BREAKABLE] == 0)
        return;
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        ym_unit_data *unit = &crowd->units.items[i];
        if (!would_sharpen(crowd, unit)) continue;
        ym_planner *planner = &crowd->planner;
        const yomp_field *field = ym_unit_field(crowd, unit);
        bool may_sharpen = ym_field_may_sharpen(field);
        crowd->memory.refused |= may_sharpen && !ym_lattice_catch_up(field->lattice);
        if (crowd->memory.refused) return;
        unit->keeps_lead =
            may_sharpen &&
            ym_field_sharpen(field, &field->lattice->roadmap, planner,
                             ym_unit_footing(crowd, unit)) &&
            ym_route_load(&unit->route, crowd->world, &planner->tracer, &planner->path, 0);
        unit->has_sharpened = !crowd->memory.refused;
        if (!crowd->memory.refused) crowd->search_work_left = 0;
        return;
    }
}

static void catch_up_chasers(yomp_crowd *crowd) {
    for (uint32_t i = 0; i < crowd->units.count; i++) {
        ym_unit_data *unit = &crowd->units.items[i];
        if (unit->drift == 0 || !ym_lags(crowd, unit)) continue;
        if (!ym_groups_reserve(&crowd->groups, &crowd->memory)) return;
        ym_catch_up(crowd, unit);
    }
}

/* True if any unit needs a search. */
static bool serve_requests(yomp_crowd *crowd) {
    bool any_search = false;
    for (uint32_t i = 0; i < crowd->units.count && !crowd->memory.refused; i++) {
        ym_unit_data *unit = &crowd->units.items[i];
        offer_field(crowd, unit);
        if (!unit->wants_plan) continue;
        if (unit->flying) fly_straight(crowd, unit);
        if (unit->waited < LONGEST_WAIT) unit->waited++;
        any_search |= needs_search(crowd, unit);
    }
    return any_search;
}

void ym_manage_paths(yomp_crowd *crowd) {
    if (crowd->has_requests) catch_up_chasers(crowd);
    tend_fields(crowd);
    bool any_search = crowd->has_requests && serve_requests(crowd);
    if ((any_search || crowd->searcher) && !crowd->memory.refused) run_searches(crowd);
    if (!crowd->memory.refused) sharpen_a_lead(crowd);
    /* Those who still wait ask again as they move. */
    if (!crowd->memory.refused) crowd->has_requests = false;
}
