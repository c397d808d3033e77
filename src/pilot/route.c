/* Searching the graph for a pilot. */
#include "pilot/crew.h"
#include "pilot/propose.h"

#include <string.h>

/* The most searches for a route whose waits for movers are as they were guessed. */
enum { YM_TIMING_ROUNDS = 6 };

static void append_all(yomp_crew *crew, ym_indices *to, const ym_indices *from) {
    for (uint32_t i = 0; i < from->count; i++)
        YM_APPEND(&crew->memory, *to, from->items[i]);
}

static yomp_graph_search_def describe_search(yomp_crew *crew, const ym_pilot *pilot) {
    const ym_indices *asked = &crew->sheet->asked;
    crew->holding.count = crew->blocked.count = crew->recent.count = 0;
    for (uint32_t i = 0; i < asked->count; i++) {
        if (ym_condition_holds(crew->rig.course, asked->items[i], pilot->immune,
                               ym_rig_world(&crew->rig))) {
            YM_APPEND(&crew->memory, crew->holding, asked->items[i]);
        }
    }
    append_all(crew, &crew->holding, &pilot->errand.supposed);
    append_all(crew, &crew->blocked, &pilot->errand.barred);
    append_all(crew, &crew->blocked, &crew->refuted);
    for (uint32_t i = 0; i < pilot->marks.count; i++) {
        const ym_failure *mark = &pilot->marks.items[i];
        if (ym_mark_blocks(crew, mark)) {
            YM_APPEND(&crew->memory, crew->blocked, mark->link);
        } else if (ym_mark_is_recent(crew, mark)) {
            YM_APPEND(&crew->memory, crew->recent, mark->link);
        }
    }
    crew->surcharges.count = 0;
    for (uint32_t i = 0; i < crew->waits.count; i++)
        YM_APPEND(&crew->memory, crew->surcharges, crew->waits.items[i]);
    for (uint32_t i = 0; pilot->surcharged == crew->sheet->edition && i < pilot->surcharges.count;
         i++)
        YM_APPEND(&crew->memory, crew->surcharges, pilot->surcharges.items[i]);

    yomp_graph_search_def def = yomp_default_graph_search_def();
    def.method = YOMP_SEARCH_HYBRID;
    def.skip_losers = true;

    def.goals = pilot->errand.goals.items;
    def.goal_count = pilot->errand.goals.count;
    def.holding = crew->holding.items;
    def.holding_count = crew->holding.count;
    def.blocked = crew->blocked.items;
    def.blocked_count = crew->blocked.count;
    def.recent = crew->recent.items;
    def.recent_count = crew->recent.count;
    def.surcharges = crew->surcharges.items;
    def.surcharge_count = crew->surcharges.count;
    return def;
}

/* Leaves the route in `near`. */
static yomp_graph_route_info search_once(yomp_crew *crew, const ym_pilot *pilot, uint32_t from) {
    yomp_graph_search_def def = describe_search(crew, pilot);
    def.from = from;
    const yomp_graph_route *route = NULL;
    yomp_graph_route_info info;
    memset(&info, 0, sizeof info);
    info.struct_size = sizeof info;
    if (yomp_graph_query_find(crew->query, crew->sheet->graph, &def, &route, NULL) != YOMP_OK) {
        crew->memory.refused = true;
        return info;
    }
    yomp_graph_route_get_info(route, &info, NULL);
    crew->search_work += info.work;
    info.found = info.found && YM_RESIZE(&crew->memory, crew->near, info.edge_count);
    if (info.found)
        yomp_graph_route_edges(route, crew->near.items, info.edge_count, sizeof(uint32_t));
    return info;
}

/* A wait depends on when the body gets there, so each route found corrects the guesses for the next
 * search, and the best of them is kept. */
static void search_graph(yomp_crew *crew, ym_pilot *pilot, uint32_t from) {
    ym_drop_route(pilot);
    if (pilot->errand.goals.count == 0) return;
    ym_guess_waits(crew, pilot);
    double least = INFINITY;
    for (uint32_t round = 0; round < YM_TIMING_ROUNDS; round++) {
        yomp_graph_route_info info = search_once(crew, pilot, from);
        if (round == 0) pilot->method = info.method;
        if (!info.found) return;
        double rise = crew->waits.count > 0 ? ym_correct_waits(crew, pilot, &crew->near) : 0;
        if (info.cost + rise < least) {
            if (!YM_RESERVE(&crew->memory, pilot->route, info.edge_count)) return;
            least = info.cost + rise;
            pilot->route.count = 0;
            append_all(crew, &pilot->route, &crew->near);
            pilot->method = info.method;
            pilot->end = info.goal;
        }
        if (rise <= 0.02 * info.cost) return;
    }
}

static bool works_from_rest(yomp_crew *crew, const ym_side_link *link, const ym_plan *plan) {
    ym_rig *rig = &crew->rig;
    ym_rig_mark mark = ym_rig_note(rig);
    ym_suppose_link(rig, crew->sheet, link);
    ym_rig_stand(rig, &crew->dummies[0], plan->start);
    ym_side_leg leg = ym_leg_of(plan, ym_crew_place(crew, link->edge.from),
                                ym_crew_place(crew, link->edge.to), crew->sheet->strokes.items);
    leg.phase = YM_RUNNING_UP;
    ym_outcome outcome = ym_try_leg(rig, &crew->sheet->land, leg, &crew->dummies[0], NULL);
    ym_rig_rewind(rig, mark);
    return outcome.verdict == YM_LANDED;
}

static bool is_clear_now(yomp_crew *crew, const ym_side_link *link) {
    const ym_place *from = ym_crew_place(crew, link->edge.from);
    const ym_place *to = ym_crew_place(crew, link->edge.to);
    if (link->edge.kind == YOMP_EDGE_RIDE || from->form == YM_IN_PASSING) return true;
    if (ym_link_is_stroll(link)) {
        ym_plan whole = link->plan;
        if (from->restful) whole.start = from->middle;
        return works_from_rest(crew, link, &whole);
    }
    if (works_from_rest(crew, link, &link->plan)) return true;
    ym_propose(crew->rig.traits, from, to, false, &crew->memory, &crew->plans);
    for (uint32_t i = 0; i < crew->plans.count; i++) {
        if (works_from_rest(crew, link, &crew->plans.items[i])) return true;
    }
    return false;
}

/* On dynamic terrain: false, with the culprits noted, if the live shapes are in the route's way. */
static bool prove_route(yomp_crew *crew, const ym_pilot *pilot) {
    uint32_t known = crew->refuted.count;
    crew->rig.forbidden_count = 0;
    crew->rig.immune = UINT32_MAX;
    for (uint32_t i = 0; i < pilot->route.count; i++) {
        if (is_clear_now(crew, ym_route_link(crew, pilot, i))) continue;
        YM_APPEND(&crew->memory, crew->refuted, pilot->route.items[i]);
    }
    ym_fit_rig(crew, pilot);
    return crew->refuted.count == known;
}

void ym_note_empty_search(yomp_crew *crew, ym_pilot *pilot) {
    pilot->next_search = crew->frame + ym_crew_frames(crew, crew->def.retry_seconds);
    if (pilot->errand.kind == YOMP_ERRAND_WAIT) return;
    if (++pilot->empty_searches % crew->def.empty_searches == 0) {
        ym_crew_emit(crew, pilot, YOMP_CREW_CHECKPOINT, YM_NONE);
    }
}

bool ym_find_route(yomp_crew *crew, ym_pilot *pilot, uint32_t from) {
    bool is_dynamic = crew->atlas->def.terrain == YOMP_TERRAIN_DYNAMIC;
    for (search_graph(crew, pilot, from); is_dynamic && !prove_route(crew, pilot);) {
        ym_drop_route(pilot);
        if (!ym_crew_has_budget(crew) || ym_rig_is_broken(&crew->rig)) return false;
        search_graph(crew, pilot, from);
    }
    pilot->searches++;
    pilot->stale = false;
    if (pilot->end != YM_NONE) {
        pilot->empty_searches = 0;
        return true;
    }
    /* A game's own physics may have shapes that move without the course knowing. */
    if (!crew->rig.body) crew->refuted.count = 0;
    ym_note_empty_search(crew, pilot);
    return true;
}
