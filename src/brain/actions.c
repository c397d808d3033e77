/* The ready-made actions. Each keeps 4 bytes at most, and stops its driver when it exits. */
#include "base/trig.h"
#include "brain/tick.h"
#include "geometry/flight.h"

/* Seconds. An order may cost the driver a search, so none is repeated every turn. */
#define YM_CHASE_PAUSE 0.25
#define YM_FLEE_PAUSE 0.5
#define YM_PATROL_PAUSE 0.5
#define YM_RETURN_PAUSE 2.0
#define YM_LOOK_ROUND_SECONDS 2.0

typedef struct ym_errand_memory {
    uint32_t ordered : 1; /* it has given an order */
    uint32_t wanders : 1; /* its driver has agreed to */
    /* What is left of its pause before another order, in seconds, or of its look round, in turns.
     */
    uint32_t left : 30;
} ym_errand_memory;

/* `left` counts in parts of this size, and so holds up to 4. */
#define YM_ERRAND_PART (1.0 / (1 << 28))

/* An agent has one of these, whichever of its leaves flees. */
typedef struct ym_flight_memory {
    uint32_t choice : 5; /* the way that it took */
    uint32_t spent : 27; /* a bit for each way that led nowhere */
} ym_flight_memory;

static void set_errand_left(ym_errand_memory *memory, double left) {
    memory->left = (uint32_t)(ym_clamp(left, 0, 3) / YM_ERRAND_PART) & ((1U << 30) - 1);
}

/* Takes that much off what is left, and tells whether that was the last. */
static bool errand_runs_out(const yomp_turn *turn, double amount) {
    ym_errand_memory *memory = (ym_errand_memory *)turn->memory;
    set_errand_left(memory, memory->left * YM_ERRAND_PART - amount);
    return memory->left == 0;
}

static void order_driver_to(const yomp_turn *turn, yomp_vec2 to, double pause) {
    ym_errand_memory *memory = (ym_errand_memory *)turn->memory;
    const yomp_driver *driver = &turn->arena->def.driver;
    bool goes = driver->go && turn->body &&
                ym_arena_accept(turn->arena, driver->go(driver->context, turn->body, to), "go");
    ym_tick_of(turn)->actor->mind->progress = goes ? YOMP_PROGRESS_UNDER_WAY : YOMP_PROGRESS_NO_WAY;
    memory->ordered = true;
    set_errand_left(memory, pause);
}

static void hurry_driver_to(const yomp_turn *turn, yomp_vec2 to, double pause) {
    const yomp_driver *driver = &turn->arena->def.driver;
    order_driver_to(turn, to, pause);
    if (driver->hurry && turn->body)
        ym_arena_accept(turn->arena, driver->hurry(driver->context, turn->body, to), "hurry");
}

static yomp_status stop_driver_at_exit(const yomp_turn *turn, yomp_verdict reason) {
    (void)reason;
    const yomp_driver *driver = &turn->arena->def.driver;
    if (((ym_errand_memory *)turn->memory)->ordered && driver->stop && turn->body)
        ym_arena_accept(turn->arena, driver->stop(driver->context, turn->body), "stop");
    return YOMP_OK;
}

static bool errand_pause_is_over(const yomp_turn *turn) {
    return errand_runs_out(turn, turn->dt);
}

static bool agent_covers(const yomp_turn *turn, yomp_vec2 point) {
    const ym_tick *tick = ym_tick_of(turn);
    return ym_actor_gap(turn->arena, tick->actor, ym_add(point, tick->traits->offset),
                        ym_vec(0, 0)) <= 0;
}

/* Orders it there unless it has been, and tells how that is going. */
static yomp_progress travel_to(const yomp_turn *turn, yomp_vec2 to, double pause) {
    if (!((ym_errand_memory *)turn->memory)->ordered) order_driver_to(turn, to, pause);
    if (!turn->arena->def.driver.locate && agent_covers(turn, to)) return YOMP_PROGRESS_THERE;
    return ym_tick_of(turn)->actor->mind->progress;
}

static yomp_status leaf_go_to(const yomp_turn *turn, yomp_verdict *verdict) {
    yomp_vec2 to = ym_vec(turn->arguments[0], turn->arguments[1]);
    YM_TRY(ym_check_point(to, "", NULL));
    yomp_progress progress = travel_to(turn, to, 0);
    if (progress == YOMP_PROGRESS_UNDER_WAY) *verdict = YOMP_VERDICT_RUNNING;
    if (progress == YOMP_PROGRESS_NO_WAY) *verdict = YOMP_VERDICT_FAILURE;
    return YOMP_OK;
}

static yomp_status leaf_idle(const yomp_turn *turn, yomp_verdict *verdict) {
    ym_arena_actor *actor = ym_tick_of(turn)->actor;
    const ym_mind *mind = actor->mind;
    bool ordered = ((ym_errand_memory *)turn->memory)->ordered;
    *verdict = YOMP_VERDICT_RUNNING;
    if (ym_tick_of(turn)->traits->patrol_count > 0) return YOMP_OK;
    yomp_progress progress = !ordered && agent_covers(turn, mind->post)
                                 ? YOMP_PROGRESS_THERE
                                 : travel_to(turn, mind->post, YM_RETURN_PAUSE);
    if (progress == YOMP_PROGRESS_THERE && !mind->sees)
        ym_actor_face(actor, ym_vec(mind->post_facing[0], mind->post_facing[1]));
    if (progress == YOMP_PROGRESS_NO_WAY && errand_pause_is_over(turn))
        order_driver_to(turn, mind->post, YM_RETURN_PAUSE);
    return YOMP_OK;
}

static yomp_status leaf_wander(const yomp_turn *turn, yomp_verdict *verdict) {
    ym_errand_memory *memory = (ym_errand_memory *)turn->memory;
    const yomp_driver *driver = &turn->arena->def.driver;
    if (!memory->ordered && driver->wander && turn->body) {
        bool wanders = false;
        ym_arena_accept(turn->arena, driver->wander(driver->context, turn->body, &wanders),
                        "wander");
        memory->ordered = memory->wanders = wanders;
    }
    *verdict = YOMP_VERDICT_RUNNING;
    return memory->wanders ? YOMP_OK : leaf_idle(turn, verdict);
}

static yomp_vec2 patrol_waypoint(const yomp_actor_def *traits, uint32_t waypoint) {
    uint32_t count = traits->patrol_count;
    return traits->patrol[waypoint < count ? waypoint : 2 * count - 2 - waypoint];
}

/* A waypoint that cannot be reached is left out. */
static yomp_status leaf_patrol(const yomp_turn *turn, yomp_verdict *verdict) {
    const yomp_actor_def *traits = ym_tick_of(turn)->traits;
    ym_mind *mind = ym_tick_of(turn)->actor->mind;
    uint32_t count = traits->patrol_count;
    if (count == 0) return leaf_wander(turn, verdict);
    *verdict = YOMP_VERDICT_RUNNING;
    bool may_skip = errand_pause_is_over(turn);
    yomp_progress progress =
        travel_to(turn, patrol_waypoint(traits, mind->waypoint), YM_PATROL_PAUSE);
    if (progress == YOMP_PROGRESS_NO_WAY ? may_skip
                                         : progress == YOMP_PROGRESS_THERE && count > 1) {
        mind->waypoint = (mind->waypoint + 1) % ym_patrol_round(traits);
        order_driver_to(turn, patrol_waypoint(traits, mind->waypoint), YM_PATROL_PAUSE);
    }
    return YOMP_OK;
}

static yomp_status leaf_chase(const yomp_turn *turn, yomp_verdict *verdict) {
    ym_mind *mind = ym_tick_of(turn)->actor->mind;
    if (mind->in_range) return YOMP_OK;
    *verdict = mind->remembers ? YOMP_VERDICT_RUNNING : YOMP_VERDICT_FAILURE;
    bool has_cause = mind->has_news || !((ym_errand_memory *)turn->memory)->ordered ||
                     mind->progress != YOMP_PROGRESS_UNDER_WAY;
    if (errand_pause_is_over(turn) && mind->remembers && has_cause) {
        mind->has_news = false;
        hurry_driver_to(turn, mind->last_known, YM_CHASE_PAUSE);
    }
    return YOMP_OK;
}

/* The cooldown is the agent's, so stepping out of range and back does not shorten it. */
static yomp_status leaf_attack(const yomp_turn *turn, yomp_verdict *verdict) {
    const ym_tick *tick = ym_tick_of(turn);
    ym_mind *mind = tick->actor->mind;
    *verdict = mind->in_range ? YOMP_VERDICT_RUNNING : YOMP_VERDICT_FAILURE;
    if (!mind->in_range || !ym_clock_has_run(turn->arena, mind->attacks_at)) return YOMP_OK;
    yomp_blow blow;
    memset(&blow, 0, sizeof blow);
    blow.attacker = turn->agent;
    blow.only = mind->target;
    blow.radius = tick->traits->range * (1 + tick->traits->margin);
    blow.damage = tick->traits->damage;
    if (!YM_PUSH(&turn->arena->memory, turn->arena->blows, blow)) return YOMP_OK;
    mind->attacks_at = ym_clock_in(turn->arena, tick->traits->cooldown);
    ym_arena_announce(turn->arena, YOMP_ARENA_ATTACKED, turn->agent, mind->target, &blow);
    return YOMP_OK;
}

/* Goes to the last known position, turns once round there, and gives up. */
static yomp_status leaf_search(const yomp_turn *turn, yomp_verdict *verdict) {
    ym_errand_memory *memory = (ym_errand_memory *)turn->memory;
    ym_arena_actor *actor = ym_tick_of(turn)->actor;
    ym_mind *mind = actor->mind;
    if (mind->sees) return YOMP_OK;
    *verdict = mind->remembers ? YOMP_VERDICT_RUNNING : YOMP_VERDICT_FAILURE;
    if (!mind->remembers) return YOMP_OK;
    if (mind->has_news) memory->ordered = false;
    mind->has_news = false;
    if (travel_to(turn, mind->last_known, 1) == YOMP_PROGRESS_UNDER_WAY) return YOMP_OK;

    double seconds = turn->argument_count > 0 ? turn->arguments[0] : YM_LOOK_ROUND_SECONDS;
    if (seconds > 0 && !errand_runs_out(turn, turn->dt / seconds)) {
        ym_actor_face(actor, ym_turn_by(ym_actor_facing(actor), ym_cos_sin(turn->dt / seconds)));
    } else {
        ym_mind_forget(mind);
        *verdict = YOMP_VERDICT_FAILURE;
    }
    return YOMP_OK;
}

static bool is_in_plain_view(void *context, yomp_vec2 from, yomp_vec2 to) {
    const ym_tick *tick = (const ym_tick *)context;
    yomp_vec2 eye = tick->traits->offset;
    return ym_arena_is_clear(tick->turn.arena, ym_add(from, eye), ym_add(to, eye));
}

static void flee_to_refuge(const yomp_turn *turn, double distance) {
    const yomp_driver *driver = &turn->arena->def.driver;
    const ym_arena_actor *actor = ym_tick_of(turn)->actor;
    yomp_vec2 to = actor->position;
    yomp_status status =
        driver->refuge(driver->context, turn->body, actor->mind->last_known, distance, &to);
    if (status == YOMP_OK) status = ym_check_point(to, "", NULL);
    if (ym_arena_accept(turn->arena, status, "refuge")) hurry_driver_to(turn, to, YM_FLEE_PAUSE);
}

/* It runs while it sees the threat, and then stays where its last flight ends. */
static yomp_status leaf_flee(const yomp_turn *turn, yomp_verdict *verdict) {
    ym_errand_memory *memory = (ym_errand_memory *)turn->memory;
    ym_tick *tick = ym_tick_of(turn);
    ym_mind *mind = tick->actor->mind;
    if (!mind->remembers) return YOMP_OK;
    *verdict = YOMP_VERDICT_RUNNING;
    bool is_stuck = memory->ordered && mind->progress == YOMP_PROGRESS_NO_WAY;
    bool has_cause = !memory->ordered || mind->sees || mind->has_news || is_stuck;
    if (!errand_pause_is_over(turn) || !has_cause) return YOMP_OK;
    double length = ym_max(tick->traits->sight, 4 * tick->traits->range);
    mind->has_news = false;
    if (turn->arena->def.driver.refuge && turn->body) {
        flee_to_refuge(turn, 2 * length);
        return YOMP_OK;
    }

    /* An order that is over within the pause got it nowhere. */
    bool led_nowhere = memory->ordered && mind->progress != YOMP_PROGRESS_UNDER_WAY;
    ym_flight_memory *last = (ym_flight_memory *)ym_tick_cell(tick, tick->traits->brain->flight);
    uint32_t spent = memory->ordered ? last->spent : 0;
    if (led_nowhere) spent |= 1U << last->choice;
    ym_flight flight = ym_flight_from(tick->actor->position, mind->last_known,
                                      ym_actor_facing(tick->actor), length);
    uint32_t way = ym_choose_flight(&flight, spent, is_in_plain_view, tick);
    if (way == YM_NO_FLIGHT) way = spent = 0;
    last->spent = spent & ((1U << YM_FLIGHT_WAYS) - 1);
    last->choice = way & 31;
    hurry_driver_to(turn, ym_flight_end(&flight, way), YM_FLEE_PAUSE);
    return YOMP_OK;
}

#define YM_READY_ERRAND(name, least, most, flees) \
    { \
        {#name, leaf_##name, NULL, stop_driver_at_exit, NULL, sizeof(ym_errand_memory), least, \
         most,  false,       0}, \
            0, flees \
    }

const ym_ready_leaf *ym_ready_actions(void) {
    static const ym_ready_leaf leaves[] = {
        YM_READY_ERRAND(idle, 0, 0, false),
        YM_READY_ERRAND(wander, 0, 0, false),
        YM_READY_ERRAND(patrol, 0, 0, false),
        YM_READY_ERRAND(chase, 0, 0, false),
        YM_READY_ERRAND(search, 0, 1, false),
        YM_READY_ERRAND(flee, 0, 0, true),
        YM_READY_ERRAND(go_to, 2, 2, false),
        {{"attack", leaf_attack, NULL, NULL, NULL, 0, 0, 0, false, 0}, 0, false},
        {{NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, 0}, 0, false}};
    return leaves;
}
