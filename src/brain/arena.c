/* The arena as an object, and its actors' comings and goings. */
#include "base/abi.h"
#include "brain/tick.h"

void yomp_arena_def_init(yomp_arena_def *def, size_t struct_size, double scale) {
    yomp_arena_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.interval = 1;
    defaults.budget = YOMP_UNLIMITED;
    defaults.far_slowdown = 8;
    defaults.far_distance = 20 * scale;
    defaults.cell_size = 4 * scale;
    defaults.deal_damage = true;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_arena_create(const yomp_arena_def *def, yomp_arena **arena, yomp_error *error) {
    YM_REQUIRE(arena);
    *arena = NULL;
    yomp_arena_def ours = yomp_default_arena_def(1);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_arena_def", error));
    YM_TRY(ym_check_positive(ours.interval, "interval", error));
    YM_TRY(ym_check_positive(ours.far_slowdown, "far_slowdown", error));
    YM_TRY(ym_check_positive(ours.far_distance, "far_distance", error));
    YM_TRY(ym_check_positive(ours.cell_size, "cell_size", error));

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_arena *made = (yomp_arena *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->def = ours;
    made->free_wound = YM_NONE;
    made->index.is_lean = true;
    *arena = made;
    return YOMP_OK;
}

static void vacate_actor_slot(yomp_arena *arena, ym_memory *memory, ym_arena_actor *actor) {
    if (actor->mind)
        ym_free(memory, actor->mind, ym_mind_size(ym_role_of(arena, actor)->def.brain));
    ym_role_drop(arena, memory, actor->role);
    ym_actor_clear(actor);
}

void ym_arena_release_state(yomp_arena *arena, ym_memory *memory) {
    for (uint32_t i = 0; i < arena->actors.count; i++) {
        ym_arena_actor *actor = &arena->actors.items[i];
        if (actor->role != YM_NONE) vacate_actor_slot(arena, memory, actor);
    }
    YM_RELEASE(memory, arena->ids.slots);
    YM_RELEASE(memory, arena->actors);
    YM_RELEASE(memory, arena->roles);
    YM_RELEASE(memory, arena->group_boards);
    YM_RELEASE(memory, arena->focus);
    YM_RELEASE(memory, arena->blows);
    YM_RELEASE(memory, arena->wounds);
    YM_RELEASE(memory, arena->events);
}

void yomp_arena_destroy(yomp_arena *arena) {
    if (!arena || arena->is_busy) return;
    memset(&arena->def.driver, 0, sizeof arena->def.driver);
    ym_arena_open(arena, NULL);
    for (uint32_t i = 0; i < arena->actors.count; i++) {
        if (arena->actors.items[i].mind) ym_agent_halt(arena, &arena->actors.items[i]);
    }
    ym_memory *memory = &arena->memory;
    ym_arena_release_state(arena, memory);
    ym_point_index_release(&arena->index, memory);
    YM_RELEASE(memory, arena->trace);
    ym_free(memory, arena, sizeof *arena);
}

yomp_status ym_arena_find(const yomp_arena *arena, yomp_id id, ym_arena_actor **actor,
                          yomp_error *error) {
    YM_REQUIRE(arena);
    *actor = ym_actor_named(arena, id);
    if (*actor) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STALE_ID, "pass an id that yomp_arena_add_actor() gave",
                   "the arena has no actor %llu", (unsigned long long)id);
}

yomp_status ym_arena_find_agent(const yomp_arena *arena, yomp_id id, ym_arena_actor **actor,
                                yomp_error *error) {
    YM_TRY(ym_arena_find(arena, id, actor, error));
    if ((*actor)->mind) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass an actor that was added with a brain",
                   "actor %llu has no brain", (unsigned long long)id);
}

yomp_status ym_arena_check_at_rest(const yomp_arena *arena, yomp_error *error) {
    YM_REQUIRE(arena);
    if (!arena->is_busy) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STATE, "note the wish, and make the call after the step",
                   "a callback of the arena's cannot make this call");
}

void ym_arena_open(yomp_arena *arena, yomp_error *error) {
    arena->is_busy = true;
    arena->error = error;
    arena->status = YOMP_OK;
    arena->memory.refused = false;
}

yomp_status ym_arena_close(yomp_arena *arena) {
    if (ym_was_refused(&arena->memory) && arena->status == YOMP_OK)
        arena->status = YM_OUT_OF_MEMORY(arena->error);
    arena->is_busy = arena->index_will_do = false;
    arena->error = NULL;
    return arena->status;
}

bool ym_arena_accept(yomp_arena *arena, yomp_status status, const char *callback) {
    if (status == YOMP_ERROR_MEMORY) {
        arena->memory.refused = true;
    } else if (status != YOMP_OK && arena->status == YOMP_OK) {
        arena->status = YM_FAIL(arena->error, YOMP_ERROR_CALLBACK,
                                "give finite positions, and remove an actor before its body",
                                "the callback `%s` failed: %s", callback, yomp_status_name(status));
    }
    return status == YOMP_OK;
}

void ym_arena_announce(yomp_arena *arena, yomp_arena_event_kind kind, yomp_id actor, yomp_id other,
                       const yomp_blow *blow) {
    yomp_arena_event event = {kind, blow ? blow->weapon : 0, actor, other, blow ? blow->damage : 0};
    YM_APPEND(&arena->memory, arena->events, event);
}

static void begin_mind(const yomp_arena *arena, const ym_arena_actor *actor,
                       const yomp_brain *brain) {
    ym_mind *mind = actor->mind;
    mind->post = actor->position;
    if (ym_role_of(arena, actor)->def.patrol_count == 0) {
        mind->post_facing[0] = (int16_t)(actor->facing[0] * INT16_MAX);
        mind->post_facing[1] = (int16_t)(actor->facing[1] * INT16_MAX);
    }
    mind->last_turn = arena->time;
    for (uint32_t i = 0; i < brain->own_variable_count; i++) {
        ym_mind_board(mind)[i] = brain->variables.items[i].initial;
    }
}

/* By a sixteenth, as spare room counts towards what each agent takes. */
static bool widen_actor_slots(yomp_arena *arena, uint32_t slots) {
    if (slots <= arena->actors.capacity) return true;
    ym_arena_actors wider = {NULL, arena->actors.count, 0};
    if (!YM_RESERVE(&arena->memory, wider, (size_t)slots + slots / 16)) return false;
    if (wider.items && arena->actors.items)
        memcpy(wider.items, arena->actors.items, wider.count * sizeof *wider.items);
    YM_RELEASE(&arena->memory, arena->actors);
    arena->actors = wider;
    return true;
}

static bool make_room_for_actor(yomp_arena *arena, const yomp_brain *brain) {
    ym_memory *memory = &arena->memory;
    uint32_t slots = arena->actors.count + (arena->ids.first_free == 0);
    size_t shared = brain ? brain->variables.count - brain->own_variable_count : 0;
    return widen_actor_slots(arena, slots) &&
           ym_point_index_reserve(&arena->index, memory, slots) &&
           YM_RESERVE(memory, arena->group_boards, arena->group_boards.count + shared);
}

yomp_status yomp_arena_add_actor(yomp_arena *arena, const yomp_actor_def *def, yomp_id *actor,
                                 yomp_error *error) {
    YM_TRY(ym_arena_check_at_rest(arena, error));
    yomp_actor_def ours = yomp_default_actor_def(1);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_actor_def", error));
    YM_TRY(ym_role_check(&ours, error));
    if (!make_room_for_actor(arena, ours.brain)) return YM_OUT_OF_MEMORY(error);

    ym_arena_actor made = {ours.position, {1, 0}, ours.health, 0,           ours.body,
                           ours.user,     NULL,   YM_NONE,     arena->steps};
    ym_actor_face(&made, ours.facing);
    made.role = ym_role_take(arena, &ours);
    if (made.role == YM_NONE) return YM_OUT_OF_MEMORY(error);
    if (ours.brain) made.mind = (ym_mind *)ym_allocate(&arena->memory, ym_mind_size(ours.brain));
    uint32_t slot = ours.brain && !made.mind ? YM_NONE : ym_ids_take(&arena->ids, &arena->memory);
    if (slot == YM_NONE) {
        vacate_actor_slot(arena, &arena->memory, &made);
        return YM_OUT_OF_MEMORY(error);
    }
    if (ours.brain) begin_mind(arena, &made, ours.brain);
    arena->actors.count = arena->ids.slots.count;
    arena->actors.items[slot] = made;
    arena->ids.slots.items[slot].value = YM_NONE;
    arena->index_is_stale = true;
    double reach = ours.radius + ym_max(fabs(ours.offset.x) + ours.size.x / 2,
                                        fabs(ours.offset.y) + ours.size.y / 2);
    arena->greatest_reach = ym_max(arena->greatest_reach, reach);
    if (actor) *actor = ym_ids_name(&arena->ids, slot);
    return YOMP_OK;
}

yomp_status yomp_arena_remove_actor(yomp_arena *arena, yomp_id actor, yomp_error *error) {
    ym_arena_actor *found = NULL;
    YM_TRY(ym_arena_check_at_rest(arena, error));
    YM_TRY(ym_arena_find(arena, actor, &found, error));
    ym_arena_open(arena, error);
    if (found->mind) ym_agent_halt(arena, found);
    if (arena->traced == actor) arena->traced = arena->trace.count = 0;
    ym_wounds_drop(arena, found);
    vacate_actor_slot(arena, &arena->memory, found);
    arena->index_is_stale = true;
    ym_ids_free(&arena->ids, ym_ids_find(&arena->ids, actor));
    return ym_arena_close(arena);
}

yomp_status yomp_arena_halt(yomp_arena *arena, yomp_id agent, yomp_error *error) {
    ym_arena_actor *found = NULL;
    YM_TRY(ym_arena_check_at_rest(arena, error));
    YM_TRY(ym_arena_find_agent(arena, agent, &found, error));
    ym_arena_open(arena, error);
    ym_agent_halt(arena, found);
    return ym_arena_close(arena);
}

yomp_status yomp_arena_place(yomp_arena *arena, yomp_id actor, yomp_vec2 position, yomp_vec2 facing,
                             yomp_error *error) {
    ym_arena_actor *found = NULL;
    YM_TRY(ym_arena_find(arena, actor, &found, error));
    YM_TRY(ym_check_point(position, "position", error));
    YM_TRY(ym_check_point(facing, "facing", error));
    found->position = position;
    ym_actor_face(found, facing);
    arena->index_is_stale = true;
    return YOMP_OK;
}

yomp_status yomp_arena_set_health(yomp_arena *arena, yomp_id actor, double health,
                                  yomp_error *error) {
    ym_arena_actor *found = NULL;
    YM_TRY(ym_arena_find(arena, actor, &found, error));
    YM_TRY(ym_check_not_negative(health, "health", error));
    found->health = health;
    return YOMP_OK;
}

yomp_status yomp_arena_protect(yomp_arena *arena, yomp_id actor, double seconds,
                               yomp_error *error) {
    ym_arena_actor *found = NULL;
    YM_TRY(ym_arena_find(arena, actor, &found, error));
    YM_TRY(ym_check_not_negative(seconds, "seconds", error));
    found->vulnerable_at = arena->time + seconds;
    return YOMP_OK;
}
