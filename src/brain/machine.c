/* State machines. The current state is the child that is marked as running. */
#include "brain/tick.h"

/* A goto's clock is when it will have held long enough, or infinite while it does not. */
static void reset_goto_clocks(const ym_tick *tick, uint32_t parent) {
    const ym_brain_node *nodes = tick->nodes;
    for (uint32_t child = parent + 1; child < nodes[parent].end; child = nodes[child].end) {
        if (nodes[child].kind == YM_BRAIN_GOTO && nodes[child].argument_count > 0)
            *ym_tick_clock(tick, &nodes[child]) = INFINITY;
    }
}

static void begin_machine_state(ym_tick *tick, uint32_t state) {
    const ym_brain_node *node = &tick->nodes[state];
    ym_set_mark(tick->marks, state, true);
    reset_goto_clocks(tick, state);
    if (node->argument_count > 0) *ym_tick_clock(tick, node) = ym_tick_deadline(tick, node);
}

static bool goto_is_due(ym_tick *tick, uint32_t index) {
    const ym_brain_node *node = &tick->nodes[index];
    bool holds = true;
    for (uint32_t guard = index + 1; guard < node->end && holds; guard = tick->nodes[guard].end) {
        holds = ym_tick_node(tick, guard) == YOMP_VERDICT_SUCCESS;
    }
    if (node->argument_count > 0) {
        ym_clock *due = ym_tick_clock(tick, node);
        *due = holds ? (ym_clock)ym_min(*due, ym_tick_deadline(tick, node)) : INFINITY;
        holds = ym_tick_clock_has_run(tick, node);
    }
    ym_tick_trace(tick, index, holds ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE);
    return holds;
}

static uint32_t first_due_goto_of_state(ym_tick *tick, uint32_t state) {
    const ym_brain_node *nodes = tick->nodes;
    bool must_stay = nodes[state].argument_count > 0 && !ym_tick_clock_has_run(tick, &nodes[state]);
    if (must_stay) return YM_NONE;
    for (uint32_t child = nodes[state + 1].end; child < nodes[state].end;
         child = nodes[child].end) {
        if (goto_is_due(tick, child)) return child;
    }
    return YM_NONE;
}

/* The machine's gotos and the state's own, in the order that they are written. */
static uint32_t first_due_goto(ym_tick *tick, uint32_t machine, uint32_t state) {
    const ym_brain_node *nodes = tick->nodes;
    for (uint32_t child = machine + 1; child < nodes[machine].end; child = nodes[child].end) {
        uint32_t own = child == state ? first_due_goto_of_state(tick, state) : YM_NONE;
        if (own != YM_NONE) return own;
        bool applies = nodes[child].kind == YM_BRAIN_GOTO && nodes[child].target != state;
        if (applies && goto_is_due(tick, child)) return child;
    }
    return YM_NONE;
}

yomp_verdict ym_tick_machine(ym_tick *tick, uint32_t index, bool is_fresh) {
    uint32_t state = is_fresh ? tick->nodes[index].target : ym_tick_running_child(tick, index);
    if (is_fresh) {
        reset_goto_clocks(tick, index);
        begin_machine_state(tick, state);
    }
    tick->outcome = ym_tick_node(tick, state + 1);
    uint32_t taken = first_due_goto(tick, index, state);
    if (taken == YM_NONE) {
        ym_tick_trace(tick, state, YOMP_VERDICT_RUNNING);
        return YOMP_VERDICT_RUNNING;
    }
    ym_tick_stop(tick, state, YOMP_VERDICT_PREEMPTED);
    reset_goto_clocks(tick, index);
    begin_machine_state(tick, tick->nodes[taken].target);
    return YOMP_VERDICT_RUNNING;
}
