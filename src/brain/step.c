/* A step of the arena: where everyone is, whose turn it is, and then the blows. */
#include "base/bits.h"
#include "brain/tick.h"

yomp_status yomp_arena_set_focus(yomp_arena *arena, const yomp_vec2 *points, uint32_t count,
                                 yomp_error *error) {
    YM_REQUIRE(arena);
    if (count > 0) YM_REQUIRE(points);
    for (uint32_t i = 0; i < count; i++) {
        YM_TRY(ym_check_point(points[i], "a point of the focus", error));
    }
    if (!YM_RESIZE(&arena->memory, arena->focus, count)) return YM_OUT_OF_MEMORY(error);
    if (count > 0) memcpy(arena->focus.items, points, count * sizeof *points);
    return YOMP_OK;
}

static yomp_status check_whereabouts(const yomp_whereabouts *report) {
    YM_TRY(ym_check_point(report->position, "", NULL));
    YM_TRY(ym_check_point(report->facing, "", NULL));
    bool is_known =
        report->progress >= YOMP_PROGRESS_UNDER_WAY && report->progress <= YOMP_PROGRESS_NO_WAY;
    return is_known ? YOMP_OK : YOMP_ERROR_ARGUMENT;
}

/* Just after an order, a driver may still speak of the one before, so then only positions count. */
static void locate_actors(yomp_arena *arena, bool positions_only) {
    const yomp_driver *driver = &arena->def.driver;
    if (!driver->locate) return;
    for (uint32_t slot = 0; slot < arena->actors.count; slot++) {
        ym_arena_actor *actor = &arena->actors.items[slot];
        if (actor->role == YM_NONE || !actor->body || actor->health == 0) continue;
        ym_mind *mind = actor->mind;
        yomp_whereabouts report = {
            sizeof report, mind ? mind->progress : 0, actor->position, {0, 0}, false, {0}};
        yomp_status status = driver->locate(driver->context, actor->body, &report);
        if (status == YOMP_OK) status = check_whereabouts(&report);
        if (!ym_arena_accept(arena, status, "locate")) continue;
        if (!ym_same(actor->position, report.position)) arena->index_is_stale = true;
        actor->position = report.position;
        if (report.invulnerable)
            actor->vulnerable_at = ym_max(actor->vulnerable_at, arena->time + 2 * YM_ARENA_INSTANT);
        if (positions_only) continue;
        ym_actor_face(actor, report.facing);
        if (mind) mind->progress = (uint8_t)report.progress;
    }
}

static uint64_t steps_between_turns(const yomp_arena *arena, const ym_arena_actor *actor) {
    if (arena->focus.count == 0) return arena->def.interval;
    double nearest = INFINITY;
    for (uint32_t i = 0; i < arena->focus.count; i++) {
        nearest = ym_min(nearest, ym_distance_squared(actor->position, arena->focus.items[i]));
    }
    double slowdown = ym_min(1 + sqrt(nearest) / arena->def.far_distance, arena->def.far_slowdown);
    return (uint64_t)slowdown * arena->def.interval;
}

/* Its slot spreads agents over the steps. A turn that the budget put off is still owed. */
static bool turn_is_due(const yomp_arena *arena, const ym_arena_actor *actor, uint32_t slot) {
    uint64_t period = steps_between_turns(arena, actor);
    if (period == 1) return true;
    uint32_t waited = arena->steps - actor->last_step;
    return waited > ((uint64_t)arena->steps + slot) % period;
}

static void take_agent_turn(yomp_arena *arena, ym_arena_actor *actor) {
    const yomp_actor_def *def = &ym_role_of(arena, actor)->def;
    ym_mind *mind = actor->mind;
    mind->hurt = actor->health < def->flee_below * (mind->hurt ? 1 + def->margin : 1);
    if (def->sight > 0 || mind->remembers) ym_look_for_target(arena, actor, def);
    ym_agent_think(arena, actor);
    mind->last_turn = arena->time;
    actor->last_step = arena->steps;
    arena->turns++;
    arena->work++;
}

/* The dead stop at once, outside the budget. They are owed no time if they are brought back. */
static void rest_dead_agent(yomp_arena *arena, ym_arena_actor *actor) {
    ym_agent_halt(arena, actor);
    ym_mind_forget(actor->mind);
    actor->mind->last_turn = arena->time;
}

static void prefetch_mind(ym_mind *mind) {
    ym_prefetch(mind);
    if (mind) ym_prefetch(ym_mind_cells(mind));
}

/* One round at most. The next starts with the first agent that the budget left out. */
static void give_agents_turns(yomp_arena *arena) {
    uint32_t count = arena->actors.count;
    uint64_t budget = arena->def.budget == YOMP_UNLIMITED ? UINT64_MAX : arena->def.budget;
    bool is_spent = false;
    for (uint32_t i = 0, first = arena->next_slot; i < count; i++) {
        uint32_t slot = first + i < count ? first + i : first + i - count;
        ym_arena_actor *actor = &arena->actors.items[slot];
        if (!actor->mind) continue;
        if (slot + 8 < count) prefetch_mind(actor[8].mind);
        if (actor->health == 0) {
            rest_dead_agent(arena, actor);
        } else if (!is_spent && turn_is_due(arena, actor, slot)) {
            is_spent = arena->work >= budget && arena->turns > 0;
            if (is_spent) {
                arena->next_slot = slot;
            } else {
                take_agent_turn(arena, actor);
            }
        }
    }
}

static void set_clock_back(ym_clock *clock, double seconds) {
    *clock = (ym_clock)ym_max(*clock - seconds, 0);
}

/* Taking whole epochs off a clock rounds nothing, unless it has years to run. */
static void move_epoch_on(yomp_arena *arena) {
    double passed = ym_epoch_at(arena->time) - arena->epoch;
    if (passed == 0) return;
    arena->epoch = ym_epoch_at(arena->time);
    for (uint32_t slot = 0; slot < arena->actors.count; slot++) {
        const ym_arena_actor *actor = &arena->actors.items[slot];
        if (!actor->mind) continue;
        const yomp_brain *brain = ym_role_of(arena, actor)->def.brain;
        set_clock_back(&actor->mind->forgets_at, passed);
        set_clock_back(&actor->mind->attacks_at, passed);
        for (uint32_t cell = brain->first_clock; cell < brain->first_count; cell++) {
            set_clock_back(ym_mind_clock(actor->mind, cell), passed);
        }
    }
}

yomp_status yomp_arena_step(yomp_arena *arena, double dt, yomp_error *error) {
    YM_TRY(ym_arena_check_at_rest(arena, error));
    YM_TRY(ym_check_not_negative(dt, "dt", error));
    ym_arena_open(arena, error);
    arena->time += dt;
    move_epoch_on(arena);
    arena->steps++;
    arena->work = arena->turns = arena->events.count = 0;
    locate_actors(arena, false);
    give_agents_turns(arena);
    if (arena->blows.count > 0) {
        /* A leaf may have moved a body through the driver's own calls. */
        if (arena->turns > 0) locate_actors(arena, true);
        arena->index_will_do = false;
        ym_blows_land(arena);
    }
    return ym_arena_close(arena);
}
