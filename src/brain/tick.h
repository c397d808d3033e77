/* One agent's turn: the walk down its brain. */
#ifndef YM_BRAIN_TICK_H
#define YM_BRAIN_TICK_H

#include "base/random.h"
#include "brain/arena.h"

/* A nest's running step, which must stop before any action of an earlier step enters. */
typedef struct ym_rival {
    uint32_t node;
    const struct ym_rival *outer;
} ym_rival;

typedef struct ym_tick {
    yomp_turn turn; /* first, so that a ready-made leaf can get from it to the rest */
    ym_arena_actor *actor;
    const yomp_actor_def *traits;
    const ym_brain_node *nodes;
    const ym_brain_node *leaf; /* that is being called */
    uint32_t *marks;
    const ym_rival *rivals;
    yomp_verdict outcome; /* of the state whose gotos are being tried */
    bool is_traced;
    uint32_t work;
    uint32_t draws; /* of random numbers, in this turn */
    double arguments[YOMP_BRAIN_MOST_ARGUMENTS];
} ym_tick;

static inline ym_tick *ym_tick_of(const yomp_turn *turn) {
    return (ym_tick *)turn;
}

/* These two are for an agent, between ym_arena_open() and ym_arena_close(). */
void ym_agent_think(yomp_arena *arena, ym_arena_actor *actor);
void ym_agent_halt(yomp_arena *arena, ym_arena_actor *actor);

yomp_verdict ym_tick_node(ym_tick *tick, uint32_t index);
yomp_verdict ym_tick_machine(ym_tick *tick, uint32_t index, bool is_fresh);

/* Stops a node and its descendants, if it is running. */
void ym_tick_stop(ym_tick *tick, uint32_t index, yomp_verdict reason);
void ym_tick_trace(ym_tick *tick, uint32_t index, yomp_verdict verdict);

/* The child that is running, or YM_NONE. */
static inline uint32_t ym_tick_running_child(const ym_tick *tick, uint32_t index) {
    const ym_brain_node *nodes = tick->nodes;
    for (uint32_t child = index + 1; child < nodes[index].end; child = nodes[child].end) {
        if (ym_is_marked(tick->marks, child)) return child;
    }
    return YM_NONE;
}

static inline uint32_t *ym_tick_cell(const ym_tick *tick, uint32_t cell) {
    return (uint32_t *)(void *)tick->turn.board + cell;
}

static inline ym_clock *ym_tick_clock(const ym_tick *tick, const ym_brain_node *node) {
    return ym_mind_clock(tick->actor->mind, node->cell);
}

double ym_tick_argument(const ym_tick *tick, const ym_brain_node *node, uint32_t argument);

/* For a node whose argument is a time. */
static inline ym_clock ym_tick_deadline(const ym_tick *tick, const ym_brain_node *node) {
    return ym_clock_in(tick->turn.arena, ym_tick_argument(tick, node, 0));
}

static inline bool ym_tick_clock_has_run(const ym_tick *tick, const ym_brain_node *node) {
    return ym_clock_has_run(tick->turn.arena, *ym_tick_clock(tick, node));
}

/* From 0 up to 1. It depends only on the seed, the agent, the step and the draws before it. */
double ym_tick_draw(ym_tick *tick);

#endif
