/* Who goes first, and what a unit does when it gets nowhere.
 *
 * Ranks are one order over all units, so no ring of them can each wait for the next. One that is
 * held up insists: whoever it presses borrows its rank, and can press those behind in turn. So a
 * queue backs out of a passage. If even that moves nothing, the blocker has nowhere to go. It is
 * then favoured above all, and the unit backs out itself. */
#include "crowd/crowd.h"
#include "world/reasons.h"

/* Ranks. Favoured units lie between the last two, the latest first. Of the rest, the nearer to its
 * goal goes first. */
enum { SPEEDLESS_RANK = -3, SHOVED_RANK, ATTACKING_RANK, FAVOURED_RANK = 1, COMMON_RANK = 512 };
#define WAITING_RANK 1e30

/* All in seconds. Held up for the first, a unit insists for the second. */
#define INSISTING_AFTER 0.3
#define INSISTENCE 1.5F
/* Held up for this long by those who should give way, it tries something else. */
#define BLOCKED_AFTER 1.5
/* A favour lasts this long after the last who opposes it, and at most for the second. */
#define FAVOUR 1.0F
#define LONGEST_FAVOUR 45
/* Without progress for this long, and with nobody about, it plans again. */
#define REPLANNING_AFTER 4
/* How much longer a unit's patience lasts while it waits for its turn. */
#define QUEUEING_PATIENCE 6

float ym_rank(const yomp_crowd *crowd, const ym_unit_data *unit) {
    if (unit->speed == 0) return SPEEDLESS_RANK;
    if (ym_is_shoved(unit)) return SHOVED_RANK;
    if (unit->state == YOMP_UNIT_ATTACKING) return ATTACKING_RANK;
    /* One that still waits for its path has no business pushing anyone. */
    bool is_waiting = unit->wanted.x == 0 && unit->wanted.y == 0;
    double rank = unit->favour_left > 0     ? FAVOURED_RANK + 10.0 * unit->favoured_for
                  : !ym_is_travelling(unit) ? INFINITY
                  : is_waiting
                      ? WAITING_RANK
                      : ym_min(COMMON_RANK + unit->remaining * crowd->per_tile, WAITING_RANK);
    return (float)ym_min(rank, unit->borrowed_rank);
}

/* A little worse than the lender's, even after that has taken a stride back. */
static float rank_to_borrow(const ym_throng *throng, const ym_pairs *pairs) {
    float least = INFINITY;
    for (uint32_t i = 0; i < pairs->count; i++) {
        float rank = throng->bodies[pairs->unit[i]].rank;
        if (pairs->traits[i] & YM_LENDS_RANK && rank < least) least = rank;
    }
    return least * 1.000001F + throng->least_heeding + 10 / throng->half_rate;
}

void ym_note_precedence(const yomp_crowd *crowd, ym_unit_data *unit, const ym_pairs *pairs) {
    float dt = (float)crowd->dt;
    unit->borrowed_rank =
        pairs->all_traits & YM_LENDS_RANK ? rank_to_borrow(&crowd->throng, pairs) : INFINITY;
    if (unit->insisting > 0) unit->insisting -= dt;
    if (unit->favour_left <= 0) return;
    bool is_needed = unit->errand || pairs->all_traits & YM_OPPOSES;
    unit->favoured_for += dt;
    unit->favour_left = is_needed ? FAVOUR : unit->favour_left - dt;
    if (unit->favoured_for > LONGEST_FAVOUR) unit->favour_left = 0;
}

/* Of those who touch it, the one most squarely in a direction, or YM_NONE. */
static uint32_t find_toward(const ym_pairs *pairs, yomp_vec2 direction, double touching) {
    uint32_t blocker = YM_NONE;
    double most = 0;
    for (uint32_t i = 0; i < pairs->count; i++) {
        double closing = ym_dot(direction, ym_vec(pairs->toward_x[i], pairs->toward_y[i]));
        if (pairs->gap[i] >= touching || closing <= most) continue;
        most = closing;
        blocker = pairs->unit[i];
    }
    return blocker;
}

/* A wall may turn its urge against one who is not in the way that it wants. */
static uint32_t find_blocker(const yomp_crowd *crowd, const ym_unit_data *unit,
                             const ym_pairs *pairs) {
    double touching = unit->radius * crowd->per_tile / 4;
    uint32_t blocker = find_toward(pairs, unit->wanted, touching);
    if (blocker != YM_NONE || !unit->hugs_wall) return blocker;
    return find_toward(pairs, ym_vec(unit->urge[0], unit->urge[1]), touching);
}

/* It goes by speed as well as by progress, since a chaser's progress starts anew at each plan. */
static uint32_t watch_blockers(const yomp_crowd *crowd, ym_unit_data *unit, const ym_pairs *pairs) {
    float dt = (float)crowd->dt;
    bool is_slow = ym_dot(unit->velocity, unit->wanted) < 0.15 * ym_dot(unit->wanted, unit->wanted);
    bool is_held_up = unit->crowded && (is_slow || unit->stalled > BLOCKED_AFTER);
    if (!is_held_up || pairs->all_traits & YM_HAS_TURN) {
        unit->blocked = unit->blocked > dt ? unit->blocked - dt : 0;
        return 0;
    }
    unit->blocked += dt;
    if (unit->blocked > INSISTING_AFTER) unit->insisting = INSISTENCE;
    if (unit->blocked < BLOCKED_AFTER) return 0;
    unit->blocker = find_blocker(crowd, unit, pairs);
    return unit->blocker == YM_NONE ? 0 : YM_NEEDS_WAY;
}

/* Among others, a new plan would be the same one. */
static void watch_plan(const yomp_crowd *crowd, ym_unit_data *unit) {
    unit->was_jostled |= unit->crowded;
    unit->stalled += (float)crowd->dt;
    if (unit->stalled < REPLANNING_AFTER) return;
    bool keeps_plan = unit->was_jostled || unit->external;
    unit->stalled = 0;
    unit->best_remaining = (float)unit->remaining;
    unit->was_jostled = false;
    if (keeps_plan) return;
    if (unit->guide == YM_FIELD) ym_leave_field(unit);
    unit->wants_plan = true;
}

uint32_t ym_watch_progress(const yomp_crowd *crowd, ym_unit_data *unit, const ym_pairs *pairs) {
    bool is_excused =
        unit->state == YOMP_UNIT_ATTACKING || unit->speed == 0 || unit->guide == YM_UNGUIDED;
    bool waits_turn = pairs->all_traits & YM_HAS_TURN;
    double progress = ym_min(unit->radius / 2 + crowd->world->def.scale / 100, unit->speed / 4);
    /* Ground that it gives up to others is progress when it is won back, but no record. */
    if (is_excused || unit->remaining < unit->best_remaining - progress) {
        unit->best_remaining = (float)unit->remaining;
        unit->stalled = 0;
        unit->was_jostled = false;
    } else {
        if (waits_turn || unit->errand)
            unit->best_remaining = (float)ym_max(unit->best_remaining, unit->remaining);
        watch_plan(crowd, unit);
    }
    if (is_excused || unit->remaining < unit->record - progress) {
        unit->record = (float)unit->remaining;
        unit->fruitless = 0;
        unit->announced_stuck = false;
    } else {
        bool is_getting_on = waits_turn || unit->stalled < INSISTING_AFTER;
        unit->fruitless += (float)(is_getting_on ? crowd->dt / QUEUEING_PATIENCE : crowd->dt);
    }
    if (is_excused) return 0;
    bool is_stuck = unit->fruitless > crowd->def.patience && !unit->announced_stuck;
    return watch_blockers(crowd, unit, pairs) | (is_stuck ? YM_IS_STUCK : 0);
}

void ym_clear_way(yomp_crowd *crowd, ym_unit_data *unit) {
    ym_unit_data *blocker = &crowd->units.items[unit->blocker];
    bool is_fixed = crowd->throng.bodies[unit->blocker].flags & YM_IS_FIXED;
    bool rests = !ym_is_travelling(blocker) && !blocker->errand;
    if (is_fixed || rests) {
        /* It keeps asking until the search has its turn. */
        if (crowd->steps < crowd->next_errand_step) return;
        unit->blocked = 0;
        if (is_fixed) (void)ym_send_round(crowd, unit);
        if (is_fixed || !ym_send_aside(crowd, blocker, unit)) return;
    }
    unit->blocked = unit->favour_left = 0;
    blocker->blocked = blocker->favoured_for = 0;
    blocker->favour_left = FAVOUR;
}

void ym_report_stuck(yomp_crowd *crowd, ym_unit_data *unit) {
    unit->announced_stuck = true;
    ym_announce(crowd, YOMP_CROWD_STUCK, unit, YM_NONE)->reason =
        ym_reason_text(unit->crowded || unit->was_jostled ? YM_STUCK_AMONG_UNITS : YM_STUCK_ALONE);
}
