/* A crowd in a snapshot. Whatever can be worked out from its units is not stored. */
#include "crowd/stored.h"
#include "flow/stored.h"
#include "visibility/stored.h"
#include "world/reasons.h"

typedef struct crowd_draft {
    yomp_crowd crowd; /* its units are the live one's spare ones */
    ym_stored_search search;
    YM_ARRAY(bool) has_ready_field; /* by group */
} crowd_draft;

enum { SPARE_GROUP, GATHERING_GROUP, FLOCK_GROUP, GROUP_KINDS };
enum { STORED_EVENT_BYTES = 60 };

static void match_crowd_def(ym_stream *stream, const yomp_crowd_def *def) {
    ym_stream_tunable(stream, def->field_group, "field_group");
    ym_stream_tunable(stream, def->search_budget, "search_budget");
    ym_stream_tunable(stream, def->field_budget, "field_budget");
    ym_stream_match(stream, def->deal_damage, "deal_damage");
    ym_stream_tunable(stream, def->patience, "patience for its crowd");
}

/* True if it has a field that is ready. */
static bool walk_flock(ym_stream *stream, yomp_world *world, ym_group *flock) {
    bool has_field = flock->field != NULL;
    ym_stream_mover(stream, &flock->mover, ym_world_reach(world));
    ym_stream_bool(stream, &flock->is_fleeting);
    ym_stream_bool(stream, &has_field);
    if (!has_field || !ym_stream_ok(stream)) return false;
    if (stream->is_reading) {
        flock->field = ym_field_hold_regardless(world, flock->mover, flock->target);
        if (!ym_stream_allocated(stream, flock->field != NULL)) return false;
    }
    return ym_stream_field(stream, flock->field);
}

/* A reader leaves `members` at 1 for a group in use, until the units have been counted. */
static bool walk_group(ym_stream *stream, yomp_world *world, ym_group *group, uint32_t count) {
    uint32_t kind = group->members == 0                         ? SPARE_GROUP
                    : ym_same_mover(group->mover, YM_ANY_MOVER) ? GATHERING_GROUP
                                                                : FLOCK_GROUP;
    kind = ym_stream_enum(stream, kind, GROUP_KINDS);
    if (stream->is_reading) {
        group->members = kind != SPARE_GROUP;
        group->mover = YM_ANY_MOVER;
    }
    if (kind == SPARE_GROUP) {
        ym_stream_index(stream, &group->next, count + 1);
        return false;
    }
    ym_stream_area(stream, &group->target, ym_world_reach(world));
    if (kind == FLOCK_GROUP) return walk_flock(stream, world, group);
    ym_stream_float(stream, &group->settled_area);
    return false;
}

static bool spare_groups_are_listed(const ym_groups *groups) {
    uint32_t unlisted = 0;
    for (uint32_t i = 0; i < groups->items.count; i++)
        unlisted += groups->items.items[i].members == 0;
    for (uint32_t link = groups->first_spare; link != 0;
         link = groups->items.items[link - 1].next) {
        if (unlisted-- == 0 || groups->items.items[link - 1].members > 0) return false;
    }
    return unlisted == 0;
}

static void walk_groups(ym_stream *stream, yomp_world *world, ym_groups *groups,
                        crowd_draft *draft) {
    YM_STREAM_ARRAY(stream, groups->items, 8);
    uint32_t count = groups->items.count;
    if (draft &&
        !ym_stream_allocated(stream, YM_RESIZE(stream->memory, draft->has_ready_field, count)))
        return;
    for (uint32_t i = 0; i < count && ym_stream_ok(stream); i++) {
        bool is_ready = walk_group(stream, world, &groups->items.items[i], count);
        if (draft) draft->has_ready_field.items[i] = is_ready;
    }
    ym_stream_index(stream, &groups->first_spare, count + 1);
    if (ym_stream_has_read(stream) &&
        ym_stream_check(stream, spare_groups_are_listed(groups), "group"))
        (void)ym_stream_allocated(stream, ym_groups_reserve(groups, stream->memory));
}

static bool joins_group(ym_groups *groups, uint32_t index, bool as_flock) {
    if (index >= groups->items.count) return false;
    ym_group *group = &groups->items.items[index];
    return group->members++ > 0 && (group->mover.radius >= 0) == as_flock;
}

/* Enters a unit that was read in its slot and its groups. */
static bool enlists(crowd_draft *draft, const ym_unit_data *unit, uint32_t index) {
    yomp_crowd *crowd = &draft->crowd;
    if (unit->slot >= crowd->ids.slots.count) return false;
    ym_id_slot *slot = &crowd->ids.slots.items[unit->slot];
    if (slot->generation % 2 == 0 || slot->value != YM_NONE) return false;
    slot->value = index;
    if (unit->gathering == YM_NONE) {
        return unit->flock == YM_NONE && unit->state == YOMP_UNIT_IDLE &&
               unit->guide == YM_UNGUIDED && !unit->wants_plan && unit->drift == 0;
    }
    if (!joins_group(&crowd->groups, unit->gathering, false)) return false;
    if (unit->flock == YM_NONE) return unit->guide != YM_FIELD && unit->drift == 0;
    return joins_group(&crowd->groups, unit->flock, true) &&
           (unit->guide != YM_FIELD || !ym_is_travelling(unit) ||
            draft->has_ready_field.items[unit->flock]);
}

static bool enlists_all(crowd_draft *draft, const ym_unit_list *units) {
    yomp_crowd *crowd = &draft->crowd;
    uint32_t in_use = 0;
    for (uint32_t i = 0; i < crowd->ids.slots.count; i++) {
        if (crowd->ids.slots.items[i].generation % 2 == 0) continue;
        crowd->ids.slots.items[i].value = YM_NONE;
        in_use++;
    }
    for (uint32_t i = 0; i < units->count; i++) {
        if (!enlists(draft, &units->items[i], i)) return false;
    }
    for (uint32_t i = 0; i < crowd->groups.items.count; i++) {
        ym_group *group = &crowd->groups.items.items[i];
        if (group->members > 0 && --group->members == 0) return false;
    }
    return in_use == units->count;
}

static void walk_unit_errand(ym_stream *stream, ym_unit_errand *errand, double reach) {
    ym_stream_index(stream, &errand->count, YM_ERRAND_POINTS + 1);
    ym_stream_index(stream, &errand->next, errand->count + 1);
    ym_stream_u32(stream, &errand->rejoins);
    ym_stream_float(stream, &errand->time_left);
    for (uint32_t i = 0; i < errand->count; i++)
        ym_stream_spot(stream, &errand->points[i], reach);
}

/* Only those that a unit is on. */
static void walk_unit_errands(ym_stream *stream, yomp_crowd *crowd, const ym_unit_list *units,
                              double reach) {
    uint32_t count = crowd->errands.count;
    ym_stream_index(stream, &count, crowd->ids.slots.count + YM_FEWEST_ERRANDS + 1);
    if (ym_stream_has_read(stream) && count > 0) {
        if (!ym_stream_allocated(stream, YM_RESIZE(stream->memory, crowd->errands, count))) return;
        memset(crowd->errands.items, 0, count * sizeof *crowd->errands.items);
    }
    for (uint32_t i = 0; i < units->count && ym_stream_ok(stream); i++) {
        const ym_unit_data *unit = &units->items[i];
        if (unit->errand == 0 || !ym_stream_check(stream, unit->errand <= count, "errand"))
            continue;
        ym_unit_errand *errand = &crowd->errands.items[unit->errand - 1];
        if (stream->is_reading && ym_stream_check(stream, errand->owner == 0, "errand"))
            errand->owner = ym_unit_id(crowd, unit);
        walk_unit_errand(stream, errand, reach);
    }
}

static void walk_crowd_events(ym_stream *stream, yomp_crowd *crowd) {
    ym_stream_bool(stream, &crowd->events_are_out);
    YM_STREAM_ARRAY(stream, crowd->events, STORED_EVENT_BYTES);
    for (uint32_t i = 0; i < crowd->events.count; i++) {
        yomp_crowd_event *event = &crowd->events.items[i];
        ym_stream_choice(stream, &event->kind, YOMP_CROWD_STUCK + 1);
        ym_stream_choice(stream, &event->outcome, YOMP_PATH_SEARCHING);
        ym_stream_u64(stream, &event->unit);
        ym_stream_u64(stream, &event->shape);
        ym_stream_u64(stream, &event->unit_user);
        ym_stream_u64(stream, &event->shape_user);
        ym_stream_vec2(stream, &event->position);
        ym_stream_reason(stream, &event->reason);
    }
}

static void walk_crowd_turns(ym_stream *stream, yomp_crowd *crowd, const yomp_crowd_def *def) {
    ym_stream_u64(stream, &crowd->edits_seen);
    ym_stream_u64(stream, &crowd->steps);
    ym_stream_length(stream, &crowd->dt, YM_LONGEST_STEP);
    ym_stream_bool(stream, &crowd->has_requests);
    ym_stream_bool(stream, &crowd->has_planned);
    ym_stream_index_or_none(stream, &crowd->chased, crowd->groups.items.count);
    ym_stream_u64(stream, &crowd->next_errand_step);
    ym_stream_u64(stream, &crowd->field_work_left);
    ym_stream_u64(stream, &crowd->search_work_left);
    ym_stream_u32(stream, &crowd->next_searcher);
    ym_stream_u32(stream, &crowd->next_flock);
    ym_stream_index(stream, &crowd->search_restarts, YM_MOST_RESTARTS + 1);
    if (!stream->is_reading) return;
    if (crowd->field_work_left > def->field_budget) crowd->field_work_left = def->field_budget;
    if (crowd->search_work_left > def->search_budget) crowd->search_work_left = def->search_budget;
}

static void walk_crowd_search(ym_stream *stream, yomp_crowd *live, crowd_draft *draft) {
    yomp_crowd *crowd = draft ? &draft->crowd : live;
    ym_stream_u64(stream, &crowd->searcher);
    if (!crowd->searcher) return;
    ym_stream_u64(stream, &crowd->search_outline);
    ym_stream_search(stream, &live->planner, live->search_outline != live->world->outline_version,
                     draft ? &draft->search : NULL);
    if (!ym_stream_has_read(stream)) return;
    uint32_t slot = ym_ids_find(&crowd->ids, crowd->searcher);
    bool has_order =
        slot != YM_NONE &&
        live->spare_units.items[crowd->ids.slots.items[slot].value].gathering != YM_NONE;
    (void)ym_stream_check(stream, has_order, "search");
}

YM_NO_NULLS static void walk_crowd(ym_stream *stream, void *object, void *state) {
    yomp_crowd *live = (yomp_crowd *)object;
    yomp_crowd *crowd = (yomp_crowd *)state;
    crowd_draft *draft = stream->is_reading ? (crowd_draft *)state : NULL;
    ym_unit_list *units = draft ? &live->spare_units : &live->units;
    double reach = ym_world_reach(live->world);
    stream->memory = &live->memory;
    if (!ym_stream_needs(stream, live->world, "world")) return;
    ym_stream_expect(stream, -1);
    match_crowd_def(stream, &live->def);
    if (draft) crowd->ids.family = YM_UNIT_IDS;

    ym_stream_ids(stream, &crowd->ids);
    walk_groups(stream, live->world, &crowd->groups, draft);
    ym_stream_units(stream, units, reach);
    if (ym_stream_has_read(stream))
        (void)ym_stream_check(stream, enlists_all(draft, units), "unit");
    if (!ym_stream_ok(stream)) return;
    walk_unit_errands(stream, crowd, units, reach);
    walk_crowd_events(stream, crowd);
    walk_crowd_turns(stream, crowd, &live->def);
    walk_crowd_search(stream, live, draft);
    if (!ym_stream_has_read(stream)) return;
    bool has_room = (units->count == 0 || ym_crowd_reserve_scratch(live, units->count)) &&
                    YM_RESERVE(&live->memory, live->events, crowd->events.count);
    (void)ym_stream_allocated(stream, has_room);
}

static void commit_crowd(void *object, void *state) {
    yomp_crowd *live = (yomp_crowd *)object;
    crowd_draft *draft = (crowd_draft *)state;
    yomp_crowd *read = &draft->crowd;
    ym_end_search(live);
    YM_SWAP(live->units, live->spare_units);
    YM_SWAP(live->ids, read->ids);
    YM_SWAP(live->groups, read->groups);
    YM_SWAP(live->errands, read->errands);
    for (live->events.count = 0; live->events.count < read->events.count; live->events.count++)
        live->events.items[live->events.count] = read->events.items[live->events.count];
    live->events_are_out = read->events_are_out;
    live->edits_seen = read->edits_seen;
    live->steps = read->steps;
    live->dt = read->dt;
    live->has_requests = read->has_requests;
    live->has_planned = read->has_planned;
    live->chased = read->chased;
    live->next_errand_step = read->next_errand_step;
    live->field_work_left = read->field_work_left;
    live->search_work_left = read->search_work_left;
    live->next_searcher = read->next_searcher;
    live->next_flock = read->next_flock;
    live->search_restarts = read->search_restarts;
    live->searcher = read->searcher;
    live->search_outline = read->search_outline;
    if (live->searcher) ym_planner_take_up(&live->planner, &draft->search);
    live->index_is_current = live->units.count > 0;
    live->index_slack = 0;
    if (!live->index_is_current) return;
    ym_point_index_build(&live->index, live->world->bounds, 2 * live->world->def.scale,
                         &live->units.items->position, live->units.count, sizeof(ym_unit_data));
}

static void discard_crowd_draft(void *object, void *state) {
    ym_memory *memory = &((yomp_crowd *)object)->memory;
    crowd_draft *draft = (crowd_draft *)state;
    ym_groups_release(&draft->crowd.groups, memory);
    YM_RELEASE(memory, draft->crowd.ids.slots);
    YM_RELEASE(memory, draft->crowd.errands);
    YM_RELEASE(memory, draft->crowd.events);
    YM_RELEASE(memory, draft->search.hp);
    YM_RELEASE(memory, draft->has_ready_field);
}

const ym_kept_type ym_kept_crowd = {YM_KEPT_CROWD, "crowd",      sizeof(crowd_draft),
                                    walk_crowd,    commit_crowd, discard_crowd_draft};

yomp_status yomp_history_add_crowd(yomp_history *history, yomp_crowd *crowd, yomp_error *error) {
    return ym_history_add(history, &ym_kept_crowd, crowd, error);
}
