/* An arena in a snapshot. Its draft is another arena, which calls nothing. */
#include "brain/arena.h"
#include "brain/snapshot.h"

static void walk_kept_brain(ym_stream *stream, void *object, void *state) {
    (void)state;
    ym_stream_match(stream, ((const yomp_brain *)object)->digest, "brain");
}

const ym_kept_type ym_kept_brain = {YM_KEPT_BRAIN,   "brain",          1,
                                    walk_kept_brain, ym_keep_as_it_is, ym_keep_as_it_is};

yomp_status yomp_history_add_brain(yomp_history *history, const yomp_brain *brain,
                                   yomp_error *error) {
    return ym_history_add(history, &ym_kept_brain, (void *)brain, error);
}

static void walk_arena_amount(ym_stream *stream, double *amount) {
    ym_stream_number(stream, amount);
    ym_stream_check(stream, *amount >= 0, "amount");
}

static void walk_role_figures(ym_stream *stream, yomp_actor_def *def) {
    ym_stream_u32(stream, &def->faction);
    ym_stream_u32(stream, &def->hunts);
    ym_stream_u32(stream, &def->group);
    ym_stream_vec2(stream, &def->offset);
    ym_stream_vec2(stream, &def->size);
    double *figures[] = {&def->radius, &def->sight,    &def->cone,       &def->memory, &def->range,
                         &def->damage, &def->cooldown, &def->flee_below, &def->margin};
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        ym_stream_number(stream, figures[i]);
    }
    ym_stream_bool(stream, &def->patrol_loops);
}

/* A role that is read has one user too many until its actors are counted. */
static void walk_arena_role(ym_stream *stream, ym_arena_role *role) {
    bool is_used = role->users > 0;
    ym_stream_bool(stream, &is_used);
    if (!is_used) return;
    yomp_actor_def def = role->def;
    bool has_brain = def.brain != NULL;
    ym_stream_bool(stream, &has_brain);
    if (has_brain)
        def.brain = (const yomp_brain *)ym_stream_choose(stream, YM_KEPT_BRAIN, def.brain, "brain");
    walk_role_figures(stream, &def);
    ym_points patrol = {(yomp_vec2 *)def.patrol, def.patrol_count, 0};
    ym_stream_points(stream, &patrol);
    if (!stream->is_reading) return;
    def.patrol = patrol.items;
    def.patrol_count = patrol.count;
    if (ym_stream_check(stream, ym_role_check(&def, NULL) == YOMP_OK, "actor"))
        ym_stream_allocated(stream, ym_role_fill(role, stream->memory, &def));
    YM_RELEASE(stream->memory, patrol);
}

static void walk_mind_flags(ym_stream *stream, ym_mind *mind) {
    uint8_t flags = (uint8_t)(mind->hurt | mind->sees << 1 | mind->remembers << 2 |
                              mind->in_range << 3 | mind->has_news << 4);
    ym_stream_u8(stream, &flags);
    ym_stream_u8(stream, &mind->progress);
    if (!stream->is_reading) return;
    ym_stream_check(stream, flags < 32 && mind->progress <= YOMP_PROGRESS_NO_WAY, "agent");
    mind->hurt = flags & 1;
    mind->sees = flags >> 1 & 1;
    mind->remembers = flags >> 2 & 1;
    mind->in_range = flags >> 3 & 1;
    mind->has_news = flags >> 4 & 1;
}

/* A tick copes with any value in a cell, as leaves may write them, but not with any marks. */
static void walk_mind(ym_stream *stream, ym_mind *mind, const yomp_actor_def *def) {
    ym_stream_vec2(stream, &mind->post);
    ym_stream_vec2(stream, &mind->last_known);
    ym_stream_u64(stream, &mind->target);
    walk_arena_amount(stream, &mind->last_turn);
    ym_stream_float(stream, &mind->forgets_at);
    ym_stream_float(stream, &mind->attacks_at);
    if (def->patrol_count > 0) {
        ym_stream_index(stream, &mind->waypoint, ym_patrol_round(def));
    } else {
        ym_stream_values(stream, mind->post_facing, 2, sizeof *mind->post_facing);
    }
    walk_mind_flags(stream, mind);
    const yomp_brain *brain = def->brain;
    uint32_t *cells = ym_mind_cells(mind);
    uint32_t board_cells = 2 * brain->own_variable_count;
    ym_stream_values(stream, cells, brain->own_variable_count, sizeof(double));
    ym_stream_values(stream, cells + board_cells, brain->cell_count - board_cells, sizeof *cells);
    if (ym_stream_has_read(stream))
        ym_stream_check(stream, ym_marks_are_sound(brain, cells + brain->first_mark), "agent");
}

static void walk_wound(ym_stream *stream, ym_wound *wound) {
    ym_stream_u64(stream, &wound->attacker);
    ym_stream_cost(stream, &wound->heals_at);
    ym_stream_u32(stream, &wound->weapon);
}

/* Only each list's order counts, so a reader packs them afresh. */
static void walk_wounds(ym_stream *stream, yomp_arena *arena, uint32_t *first) {
    uint32_t count = 0;
    if (stream->is_reading) *first = YM_NONE;
    for (uint32_t at = *first; at != YM_NONE; at = arena->wounds.items[at].next) {
        count++;
    }
    ym_stream_count(stream, &count, 20);
    if (count > 0 && stream->is_reading) {
        uint32_t start = arena->wounds.count;
        if (!ym_stream_allocated(stream,
                                 YM_RESIZE(stream->memory, arena->wounds, (size_t)start + count)))
            return;
        *first = start;
        for (uint32_t i = 0; i < count; i++) {
            arena->wounds.items[start + i].next = i + 1 < count ? start + i + 1 : YM_NONE;
        }
    }
    for (uint32_t at = *first; at != YM_NONE; at = arena->wounds.items[at].next) {
        walk_wound(stream, &arena->wounds.items[at]);
    }
}

static void walk_arena_actor(ym_stream *stream, yomp_arena *arena, uint32_t slot) {
    ym_arena_actor *actor = &arena->actors.items[slot];
    uint32_t number = actor->role;
    ym_stream_index(stream, &number, arena->roles.count);
    if (!ym_stream_ok(stream) ||
        !ym_stream_check(stream, arena->roles.items[number].users > 0, "actor"))
        return;
    ym_arena_role *role = &arena->roles.items[number];
    if (stream->is_reading) {
        actor->role = number;
        role->users++;
        if (role->def.brain) {
            actor->mind = (ym_mind *)ym_allocate(stream->memory, ym_mind_size(role->def.brain));
            if (!ym_stream_allocated(stream, actor->mind != NULL)) return;
        }
    }
    ym_stream_vec2(stream, &actor->position);
    for (int axis = 0; axis < 2; axis++) {
        ym_stream_float(stream, &actor->facing[axis]);
        ym_stream_check(stream, fabsf(actor->facing[axis]) < 2, "facing");
    }
    walk_arena_amount(stream, &actor->health);
    ym_stream_cost(stream, &actor->vulnerable_at);
    ym_stream_u64(stream, &actor->body);
    ym_stream_u64(stream, &actor->user);
    ym_stream_u32(stream, &actor->last_step);
    walk_wounds(stream, arena, &arena->ids.slots.items[slot].value);
    if (!actor->mind) return;
    walk_mind(stream, actor->mind, &role->def);
    ym_stream_check(stream, actor->mind->last_turn <= arena->time, "agent");
}

static void walk_arena_actors(ym_stream *stream, yomp_arena *arena) {
    YM_STREAM_ARRAY(stream, arena->roles, 1);
    for (uint32_t i = 0; i < arena->roles.count; i++) {
        walk_arena_role(stream, &arena->roles.items[i]);
    }
    ym_stream_ids(stream, &arena->ids);
    uint32_t slots = arena->ids.slots.count;
    if (ym_stream_has_read(stream) &&
        ym_stream_allocated(stream, YM_RESIZE(stream->memory, arena->actors, slots))) {
        for (uint32_t slot = 0; slot < slots; slot++) {
            ym_actor_clear(&arena->actors.items[slot]);
        }
    }
    for (uint32_t slot = 0; slot < arena->actors.count; slot++) {
        if (arena->ids.slots.items[slot].generation % 2 == 1) walk_arena_actor(stream, arena, slot);
    }
    for (uint32_t i = 0; stream->is_reading && i < arena->roles.count; i++) {
        if (arena->roles.items[i].users > 0) ym_role_drop(arena, stream->memory, i);
    }
    ym_stream_index(stream, &arena->next_slot, slots > 0 ? slots : 1);
}

static void walk_group_boards(ym_stream *stream, yomp_arena *arena) {
    YM_STREAM_ARRAY(stream, arena->group_boards, 16);
    for (uint32_t i = 0; i < arena->group_boards.count; i++) {
        ym_group_entry *entry = &arena->group_boards.items[i];
        ym_stream_u32(stream, &entry->group);
        ym_stream_text(stream, entry->name.text, sizeof entry->name.text);
        ym_stream_number(stream, &entry->value);
        bool is_in_order = i == 0 || ym_group_order(entry - 1, entry->group, &entry->name) < 0;
        ym_stream_check(stream, is_in_order && entry->value != 0, "blackboard");
    }
}

static void walk_blows_and_events(ym_stream *stream, yomp_arena *arena) {
    YM_STREAM_ARRAY(stream, arena->blows, 76);
    for (uint32_t i = 0; i < arena->blows.count; i++) {
        yomp_blow *blow = &arena->blows.items[i];
        ym_stream_u32(stream, &blow->weapon);
        ym_stream_u64(stream, &blow->attacker);
        ym_stream_u64(stream, &blow->only);
        ym_stream_vec2(stream, &blow->center);
        double *amounts[] = {&blow->size.x, &blow->size.y, &blow->radius, &blow->damage,
                             &blow->interval};
        for (size_t j = 0; j < sizeof amounts / sizeof *amounts; j++) {
            walk_arena_amount(stream, amounts[j]);
        }
    }
    YM_STREAM_ARRAY(stream, arena->events, 32);
    for (uint32_t i = 0; i < arena->events.count; i++) {
        yomp_arena_event *event = &arena->events.items[i];
        ym_stream_choice(stream, &event->kind, YOMP_ARENA_KILLED + 1);
        ym_stream_u32(stream, &event->weapon);
        ym_stream_u64(stream, &event->actor);
        ym_stream_u64(stream, &event->other);
        walk_arena_amount(stream, &event->damage);
    }
}

static void match_arena_def(ym_stream *stream, const yomp_arena_def *def) {
    ym_stream_tunable(stream, def->interval, "arena interval");
    ym_stream_tunable(stream, def->budget, "arena budget");
    ym_stream_tunable(stream, def->far_slowdown, "far_slowdown");
    ym_stream_tunable(stream, def->far_distance, "far_distance");
    ym_stream_tunable(stream, def->cell_size, "arena cell_size");
    ym_stream_match(stream, def->seed, "arena seed");
    ym_stream_match(stream, def->deal_damage, "deal_damage");
}

/* So that a warm arena's steps allocate nothing after a restore either. */
static bool keep_arena_warm(yomp_arena *live, yomp_arena *draft) {
    ym_memory *memory = &live->memory;
    return ym_point_index_reserve(&live->index, memory, draft->actors.count) &&
           YM_RESERVE(memory, draft->group_boards, live->group_boards.capacity) &&
           YM_RESERVE(memory, draft->blows, live->blows.capacity) &&
           YM_RESERVE(memory, draft->wounds, live->wounds.capacity) &&
           YM_RESERVE(memory, draft->events, live->events.capacity);
}

static void walk_arena(ym_stream *stream, void *object, void *state) {
    yomp_arena *live = (yomp_arena *)object;
    yomp_arena *arena = (yomp_arena *)state;
    stream->memory = &live->memory;
    ym_stream_stop(stream, ym_arena_check_at_rest(live, stream->error));
    match_arena_def(stream, &live->def);
    walk_arena_amount(stream, &arena->time);
    ym_stream_u32(stream, &arena->steps);
    ym_stream_u32(stream, &arena->turns);
    ym_stream_u64(stream, &arena->work);
    ym_stream_cost(stream, &arena->greatest_reach);
    ym_stream_check(stream, arena->greatest_reach >= 0 && arena->greatest_reach < 1e31, "reach");
    ym_stream_points(stream, &arena->focus);
    walk_arena_actors(stream, arena);
    walk_group_boards(stream, arena);
    walk_blows_and_events(stream, arena);
    if (ym_stream_has_read(stream)) ym_stream_allocated(stream, keep_arena_warm(live, arena));
}

/* The trace is the debugger's, so the same agent stays traced. */
static void commit_arena(void *object, void *state) {
    yomp_arena *live = (yomp_arena *)object;
    yomp_arena *draft = (yomp_arena *)state;
    yomp_arena was = *live;
    *live = *draft;
    *draft = was;
    live->memory = was.memory;
    live->def = was.def;
    live->epoch = ym_epoch_at(live->time);
    live->index = was.index;
    live->index_is_stale = true;
    live->free_wound = YM_NONE;
    live->traced = was.traced;
    live->trace = was.trace;
    live->trace.count = 0;
}

static void discard_arena_draft(void *object, void *state) {
    ym_arena_release_state((yomp_arena *)state, &((yomp_arena *)object)->memory);
}

const ym_kept_type ym_kept_arena = {YM_KEPT_ARENA, "arena",      sizeof(yomp_arena),
                                    walk_arena,    commit_arena, discard_arena_draft};

yomp_status yomp_history_add_arena(yomp_history *history, yomp_arena *arena, yomp_error *error) {
    return ym_history_add(history, &ym_kept_arena, arena, error);
}
