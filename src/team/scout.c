/* A sortie is Dijkstra's search, with several traces to a node where crumbling or timers differ. */
#include "team/scout.h"

#include <string.h>

enum {
    SORTIE_MOST_TRACES = 48,  /* at one node */
    SORTIE_CRUMBLE_COST = 90, /* frames that it is worth going round to spare a fragile piece */
    SORTIE_SPARE_FRAMES = 3   /* left on a timer, since a pilot is not exact */
};

typedef struct ym_foray {
    ym_ranger *scout;
    ym_works *works;
    ym_memory *memory;
    const ym_sketch *sketch;
    ym_sortie sortie;
    uint32_t number, zoning;
    uint32_t timer_count;
    ym_findings findings;
    bool seeks_posts, found_goal;
    uint32_t shut_goals;
} ym_foray;

static float *timers_of(const ym_foray *foray, uint32_t trace) {
    return foray->scout->timers.items + (size_t)trace * foray->timer_count;
}

/* Those of the trace that is about to be added. */
static float *draft_timers(const ym_foray *foray) {
    return timers_of(foray, foray->scout->traces.count);
}

static bool make_room_for_trace(const ym_foray *foray) {
    ym_ranger *scout = foray->scout;
    size_t count = (size_t)scout->traces.count + 1;
    return YM_RESERVE(foray->memory, scout->traces, count) &&
           YM_RESIZE(foray->memory, scout->timers, count * foray->timer_count + 1);
}

/* Each miss after the first shows that the atlas's times are too hopeful here. */
static float frames_of_linger(const ym_foray *foray, const ym_gear *gear) {
    double trust = gear->misses > 1 ? ym_max(0, 1 - 0.15 * (gear->misses - 1)) : 1;
    return (float)ym_min(trust * gear->linger / foray->sketch->step - SORTIE_SPARE_FRAMES, 1e9);
}

static void light_timers(const ym_foray *foray, uint32_t active, uint32_t anyway) {
    const ym_works *works = foray->works;
    for (uint32_t i = 0; i < foray->timer_count; i++) {
        uint32_t mechanism = works->timed.items[i];
        if (ym_set_has(works, active, mechanism) && !ym_set_has(works, anyway, mechanism))
            draft_timers(foray)[i] = frames_of_linger(foray, ym_gear_of(works, mechanism));
    }
}

/* With the others on their plates, and this member on none. */
static uint32_t held_set(const ym_foray *foray, uint32_t lasting) {
    return ym_set_union(foray->works, lasting, foray->sortie.held);
}

static ym_effect effect_at(const ym_foray *foray, uint32_t held, uint32_t node) {
    return ym_works_effect(foray->works, ym_set_with_post(foray->works, held, foray->sketch, node));
}

/* What the plates at its node do to a new trace. */
static void press_post(const ym_foray *foray, ym_trace *trace) {
    uint32_t held = held_set(foray, trace->lasting);
    ym_effect effect = effect_at(foray, held, trace->node);
    trace->lasting = effect.lasting;
    light_timers(foray, effect.active, ym_works_effect(foray->works, held).active);
}

static bool is_as_good(const ym_foray *foray, const ym_trace *one, const ym_trace *other) {
    const ym_works *works = foray->works;
    const ym_trace *traces = foray->scout->traces.items;
    if (one->cost > other->cost ||
        ym_set_exceeds(works, one->lasting, other->lasting, works->hurts) ||
        ym_set_exceeds(works, other->lasting, one->lasting, works->helps))
        return false;
    const float *ours = timers_of(foray, (uint32_t)(one - traces));
    const float *theirs = timers_of(foray, (uint32_t)(other - traces));
    for (uint32_t i = 0; i < foray->timer_count; i++) {
        if (ours[i] < theirs[i]) return false;
    }
    return true;
}

static void add_trace(const ym_foray *foray, ym_trace trace) {
    ym_ranger *scout = foray->scout;
    ym_trace *fresh = &scout->traces.items[scout->traces.count];
    *fresh = trace;
    uint32_t kept = 0;
    for (uint32_t *link = &scout->heads.items[trace.node]; *link != YM_NONE;) {
        ym_trace *other = &scout->traces.items[*link];
        if (is_as_good(foray, other, fresh)) return;
        if (is_as_good(foray, fresh, other)) {
            other->outdone = true;
            *link = other->next;
        } else {
            kept++;
            link = &other->next;
        }
    }
    scout->work += kept;
    if (kept >= SORTIE_MOST_TRACES) {
        scout->cut_short = true;
        return;
    }
    fresh->next = scout->heads.items[trace.node];
    scout->heads.items[trace.node] = scout->traces.count;
    ym_heap_push(&scout->heap, foray->memory, trace.cost, 0, scout->traces.count++);
}

static ym_trace trace_along(const ym_trace *from, uint32_t index, const ym_sketch *sketch,
                            uint32_t number) {
    const ym_way *way = &sketch->ways.items[number];
    ym_trace trace = *from;
    trace.node = way->to;
    trace.parent = index;
    trace.way = number;
    trace.frames += way->frames;
    trace.cost += way->frames;
    if (trace.gated > 0 || way->need_count > 0) trace.gated += way->frames;
    return trace;
}

/* Frames that a way takes off a timer. One that is full has not started until the plate is left. */
static float frames_spent(const ym_foray *foray, const ym_way *way, uint32_t timer, float left) {
    const ym_gear *gear = ym_gear_of(foray->works, foray->works->timed.items[timer]);
    return left == frames_of_linger(foray, gear) ? way->frames - way->head : way->frames;
}

static bool meets_need(const ym_foray *foray, ym_trace *trace, uint32_t held, uint32_t condition) {
    ym_works *works = foray->works;
    const ym_way *way = &foray->sketch->ways.items[trace->way];
    const ym_gear *gear = ym_gear_of(works, condition / 2);
    if (gear->fragile) {
        if (ym_set_meets(works, trace->rested, condition)) return true;
        if (condition % 2 == 0 || !ym_can_crumble_from(foray->sketch, way->from, condition / 2))
            return false;
        trace->lasting = ym_set_with(works, trace->lasting, condition / 2);
        trace->cost += 2 * SORTIE_CRUMBLE_COST;
        return true;
    }
    if (ym_set_meets(works, ym_works_effect(works, held).active, condition)) return true;
    if (way->head > 0 && ym_set_meets(works, effect_at(foray, held, way->from).active, condition) &&
        ym_set_meets(works, effect_at(foray, held, way->to).active, condition))
        return true;
    if (gear->timer == YM_NONE || condition % 2 == 0) return false;
    float left = timers_of(foray, trace->parent)[gear->timer];
    trace->hurried = true;
    return left > 0 && left >= frames_spent(foray, way, gear->timer, left) - way->tail;
}

/* False if a goal would take it out of play on the way. A plate that is only brushed is not
 * counted on, but is feared. */
static bool suffer_touches(const ym_foray *foray, ym_trace *trace, uint32_t held) {
    ym_works *works = foray->works;
    const ym_way *way = &foray->sketch->ways.items[trace->way];
    for (uint32_t i = 0; i < way->touch_count; i++) {
        uint32_t mechanism = ym_way_touch(foray->sketch, way, i);
        const ym_gear *gear = ym_gear_of(works, mechanism);
        if (gear->touch) {
            if (ym_post_goal(foray->sketch, way->to) != mechanism &&
                ym_set_has(works, ym_works_effect(works, held).active, mechanism))
                return false;
        } else if (gear->spoils && !ym_set_has(works, trace->lasting, mechanism)) {
            uint32_t touched = ym_set_with(works, held_set(foray, trace->lasting), mechanism);
            trace->lasting = ym_works_effect(works, touched).lasting;
            if (gear->fragile) trace->cost += SORTIE_CRUMBLE_COST;
        }
    }
    return true;
}

static void try_way(const ym_foray *foray, uint32_t index, uint32_t held, uint32_t number) {
    ym_ranger *scout = foray->scout;
    const ym_sketch *sketch = foray->sketch;
    const ym_way *way = &sketch->ways.items[number];
    ym_trace trace = trace_along(&scout->traces.items[index], index, sketch, number);
    bool is_open = !way->blocked && !way->futile;
    for (uint32_t i = 0; i < way->need_count; i++) {
        if (meets_need(foray, &trace, held, ym_way_need(sketch, way, i))) continue;
        is_open = false;
        if (!YM_RESERVE(foray->memory, scout->stopped, scout->stopped.count + (size_t)2)) return;
        scout->stopped.items[scout->stopped.count++] = number;
        scout->stopped.items[scout->stopped.count++] = ym_way_need(sketch, way, i);
    }
    if (!is_open || !suffer_touches(foray, &trace, held)) return;
    for (uint32_t i = 0; i < foray->timer_count; i++) {
        float left = timers_of(foray, index)[i];
        if (left > 0) left -= frames_spent(foray, way, i, left);
        bool is_in_time = left > sketch->to_timed.items[(size_t)i * sketch->berth_count + way->to];
        draft_timers(foray)[i] = is_in_time ? left : 0;
    }
    if (ym_berth_of(sketch, way->to)->post) press_post(foray, &trace);
    if (ym_berth_of(sketch, way->to)->stays) trace.rested = trace.lasting;
    add_trace(foray, trace);
}

static bool is_in_a_hurry(const ym_foray *foray, uint32_t index) {
    for (uint32_t i = 0; i < foray->timer_count; i++) {
        if (timers_of(foray, index)[i] > 0) return true;
    }
    return false;
}

static uint32_t lingering_goals(const ym_foray *foray, uint32_t index) {
    uint32_t set = 0;
    for (uint32_t i = 0; i < foray->timer_count; i++) {
        uint32_t mechanism = foray->works->timed.items[i];
        if (timers_of(foray, index)[i] > 0 &&
            ym_gear_of(foray->works, mechanism)->kind == YOMP_PIECE_GOAL)
            set = ym_set_with(foray->works, set, mechanism);
    }
    return set;
}

static uint32_t kind_of_find(const ym_foray *foray, uint32_t node, bool at_goal) {
    if (foray->seeks_posts || at_goal) return ym_berth_of(foray->sketch, node)->post;
    return ym_scout_zone(foray->scout, foray->zoning, node);
}

/* Only the first of its kind, which is the cheapest. */
static void note_find(ym_foray *foray, uint32_t index, bool at_goal) {
    ym_ranger *scout = foray->scout;
    const ym_trace *trace = &scout->traces.items[index];
    uint32_t kind = kind_of_find(foray, trace->node, at_goal);
    uint32_t lit = at_goal ? lingering_goals(foray, index) : 0;
    for (uint32_t i = foray->findings.first; i < scout->finds.count; i++) {
        const ym_find *other = &scout->finds.items[i];
        if (other->lasting == trace->lasting && other->at_goal == at_goal && other->lit == lit &&
            kind_of_find(foray, other->node, at_goal) == kind)
            return;
    }
    uint32_t plates = ym_set_with_post(foray->works, 0, foray->sketch, trace->node);
    ym_find find = {foray->number,
                    index,
                    trace->node,
                    trace->lasting,
                    plates,
                    lit,
                    trace->frames,
                    trace->cost,
                    trace->gated,
                    at_goal,
                    trace->hurried || lit != 0};
    YM_APPEND(foray->memory, scout->finds, find);
}

/* A latch that needs this plate and others. */
static void want_latches(ym_foray *foray, const ym_trace *trace) {
    ym_works *works = foray->works;
    if (ym_post_first_plate(foray->sketch, trace->node) == YM_NONE) return;
    for (uint32_t i = 0; i < works->gears.count; i++) {
        const ym_gear *gear = ym_gear_of(works, i);
        if (!gear->latch || !gear->governed || ym_set_has(works, trace->lasting, i)) continue;
        bool is_fed = works->wiring != NULL;
        for (uint32_t k = 0; k < gear->wire_count; k++) {
            is_fed |= ym_row_has(ym_post_plates(foray->sketch, trace->node),
                                 ym_gear_wire(works, gear, k));
        }
        if (is_fed) foray->findings.wanted = ym_set_with(works, foray->findings.wanted, i);
    }
}

/* Notes what a trace has found, and gives whether the move may go on from there. */
static bool look_about(ym_foray *foray, uint32_t index) {
    ym_works *works = foray->works;
    const ym_trace *trace = &foray->scout->traces.items[index];
    const ym_berth *berth = ym_berth_of(foray->sketch, trace->node);
    uint32_t goal = ym_post_goal(foray->sketch, trace->node);
    if (goal != YM_NONE) {
        uint32_t active = effect_at(foray, held_set(foray, trace->lasting), trace->node).active;
        uint32_t timer = ym_gear_of(works, goal)->timer;
        if (ym_set_has(works, active, goal) ||
            (timer != YM_NONE && timers_of(foray, index)[timer] > 0)) {
            note_find(foray, index, true);
            foray->found_goal = true;
            if (ym_gear_of(works, goal)->touch) return false;
        } else {
            foray->shut_goals = ym_set_with(works, foray->shut_goals, goal);
        }
    }
    if (berth->post) want_latches(foray, trace);
    if (!berth->stays) return true;

    bool has_gained = ym_set_exceeds(works, trace->lasting, foray->sortie.lasting, works->helps);
    bool is_aboard = berth->lift != YM_NONE;
    bool has_left = is_aboard ? berth->lift != ym_berth_of(foray->sketch, foray->sortie.from)->lift
                              : kind_of_find(foray, trace->node, false) !=
                                    kind_of_find(foray, foray->sortie.from, false);
    if (!has_gained && !has_left) return true;
    note_find(foray, index, false);
    return (is_aboard && !has_gained) || is_in_a_hurry(foray, index);
}

static void spread_trace(ym_foray *foray, uint32_t index) {
    ym_ranger *scout = foray->scout;
    const ym_sketch *sketch = foray->sketch;
    ym_works *works = foray->works;
    ym_trace trace = scout->traces.items[index];
    const ym_berth *berth = ym_berth_of(sketch, trace.node);
    uint32_t held = foray->seeks_posts ? trace.lasting : held_set(foray, trace.lasting);
    uint32_t active = ym_works_effect(works, held).active;
    scout->work += berth[1].first_way - berth->first_way + 1;
    for (uint32_t i = berth->first_way; i < berth[1].first_way && make_room_for_trace(foray); i++) {
        const ym_way *way = &sketch->ways.items[i];
        if (!foray->seeks_posts) {
            try_way(foray, index, held, i);
        } else if (ym_scout_zone(scout, foray->zoning, way->to) ==
                       ym_scout_zone(scout, foray->zoning, trace.node) &&
                   ym_way_is_free(sketch, works, way, ym_set_row(works, held),
                                  ym_set_row(works, active))) {
            add_trace(foray, trace_along(&trace, index, sketch, i));
        }
    }
}

/* What stood between it and the nodes that it never reached, and which plates could change that. */
static void sum_up_wants(ym_foray *foray) {
    const ym_ranger *scout = foray->scout;
    ym_works *works = foray->works;
    ym_findings *findings = &foray->findings;
    float nearest = INFINITY;
    for (uint32_t i = 0; i < scout->stopped.count; i += 2) {
        uint32_t to = foray->sketch->ways.items[scout->stopped.items[i]].to;
        uint32_t condition = scout->stopped.items[i + 1];
        if (scout->heads.items[to] != YM_NONE) continue;
        if (ym_gear_of(works, condition / 2)->governed && (condition % 2 || works->wiring))
            findings->wanted = ym_set_with(works, findings->wanted, condition / 2);
        if (ym_berth_of(foray->sketch, to)->to_goal >= nearest) continue;
        nearest = ym_berth_of(foray->sketch, to)->to_goal;
        findings->obstacle = condition;
    }
    if (!foray->found_goal)
        findings->wanted = ym_set_union(works, findings->wanted, foray->shut_goals);
    for (uint32_t i = 0; foray->shut_goals && !foray->found_goal && i < works->gears.count; i++) {
        if (ym_set_has(works, foray->shut_goals, i)) findings->obstacle = yomp_condition(i, true);
    }
    /* What it can hurry through, another may as well hold open. */
    uint32_t targets = findings->wanted;
    for (uint32_t i = findings->first; i < scout->finds.count; i++) {
        for (uint32_t k = 0; scout->finds.items[i].hurried && k < works->timed.count; k++)
            targets = ym_set_with(works, targets, works->timed.items[k]);
    }
    findings->useful = ym_set_of_plates(works, targets);
}

static ym_findings run_sortie(ym_ranger *scout, uint32_t number) {
    ym_foray foray;
    memset(&foray, 0, sizeof foray);
    memcpy(&foray.sortie, ym_row_table_row(&scout->sorties, number), sizeof foray.sortie);
    foray.scout = scout;
    foray.works = scout->works;
    foray.memory = scout->works->memory;
    foray.sketch = scout->sketches[foray.sortie.member];
    foray.number = number;
    foray.zoning = ym_scout_zoning(scout, foray.sortie.member, foray.sortie.lasting);
    foray.seeks_posts = foray.sortie.held == YM_NONE;
    foray.timer_count = foray.seeks_posts ? 0 : scout->works->timed.count;
    foray.findings.first = scout->finds.count;
    foray.findings.obstacle = YM_NONE;
    scout->traces.count = scout->stopped.count = scout->heap.count = 0;
    scout->work += foray.sketch->berth_count / 16;
    if (!ym_indices_fill(&scout->heads, foray.memory, foray.sketch->berth_count, YM_NONE) ||
        !make_room_for_trace(&foray))
        return foray.findings;

    uint32_t lasting = foray.sortie.lasting;
    ym_trace start = {
        foray.sortie.from, YM_NONE, YM_NONE, YM_NONE, lasting, lasting, 0, 0, 0, false, false};
    if (!foray.seeks_posts) {
        memset(draft_timers(&foray), 0, foray.timer_count * sizeof(float));
        press_post(&foray, &start);
        light_timers(&foray, foray.sortie.lit, 0);
    }
    add_trace(&foray, start);
    while (scout->heap.count > 0 && !ym_works_are_broken(foray.works)) {
        uint32_t index = ym_heap_pop(&scout->heap).item;
        const ym_trace *trace = &scout->traces.items[index];
        if (trace->outdone) continue;
        if (foray.seeks_posts && ym_berth_of(foray.sketch, trace->node)->stays)
            note_find(&foray, index, false);
        if (foray.seeks_posts || look_about(&foray, index)) spread_trace(&foray, index);
    }
    sum_up_wants(&foray);
    foray.findings.count = scout->finds.count - foray.findings.first;
    return foray.findings;
}

ym_findings ym_scout_ask(ym_ranger *scout, ym_sortie sortie) {
    const ym_findings nothing = {0, 0, 0, 0, YM_NONE};
    const uint32_t key[] = {sortie.member, sortie.from, sortie.lasting, sortie.held, sortie.lit};
    uint32_t number = ym_row_table_number(&scout->sorties, scout->works->memory, key);
    if (ym_works_are_broken(scout->works)) return nothing;
    if (number < scout->findings.count) return scout->findings.items[number];
    ym_findings findings = run_sortie(scout, number);
    YM_APPEND(scout->works->memory, scout->findings, findings);
    return findings;
}

ym_sortie ym_scout_retrace(ym_ranger *scout, const ym_find *find) {
    ym_sortie sortie;
    memcpy(&sortie, ym_row_table_row(&scout->sorties, find->sortie), sizeof sortie);
    scout->finds.count = run_sortie(scout, find->sortie).first;
    scout->order.count = 0;
    if (ym_works_are_broken(scout->works)) return sortie;
    size_t count = 0;
    for (uint32_t i = find->trace; i != YM_NONE; i = scout->traces.items[i].parent)
        count++;
    if (!YM_RESIZE(scout->works->memory, scout->order, count)) return sortie;
    for (uint32_t i = find->trace; i != YM_NONE; i = scout->traces.items[i].parent)
        scout->order.items[--count] = i;
    return sortie;
}

void ym_scout_begin(ym_ranger *scout) {
    ym_row_table_reset(&scout->sorties, sizeof(ym_sortie) / sizeof(uint32_t));
    ym_row_table_reset(&scout->zonings, 2);
    scout->findings.count = scout->finds.count = scout->zone_starts.count = scout->zones.count = 0;
    scout->cut_short = false;
}

size_t ym_scout_bytes(const ym_ranger *scout) {
    return ym_row_table_bytes(&scout->sorties) + ym_row_table_bytes(&scout->zonings) +
           ym_row_table_bytes(&scout->works->sets) +
           scout->works->effects.count * sizeof(ym_effect) +
           scout->findings.count * sizeof(ym_findings) + scout->finds.count * sizeof(ym_find) +
           scout->zones.count * sizeof(uint32_t);
}

void ym_scout_release(ym_ranger *scout) {
    ym_memory *memory = scout->works->memory;
    ym_row_table_release(&scout->sorties, memory);
    ym_row_table_release(&scout->zonings, memory);
    YM_RELEASE(memory, scout->findings);
    YM_RELEASE(memory, scout->finds);
    YM_RELEASE(memory, scout->zone_starts);
    YM_RELEASE(memory, scout->zones);
    YM_RELEASE(memory, scout->traces);
    YM_RELEASE(memory, scout->timers);
    YM_RELEASE(memory, scout->heads);
    YM_RELEASE(memory, scout->stopped);
    YM_RELEASE(memory, scout->order);
    YM_RELEASE(memory, scout->stack);
    YM_RELEASE(memory, scout->heap);
}
