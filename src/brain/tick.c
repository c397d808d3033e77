#include "brain/tick.h"

#include "base/bits.h"

/* With a copy at each place, the processor predicts the calls to leaves far better. */
#ifdef __GNUC__
#define YM_TICK_INLINE inline __attribute__((always_inline))
#else
#define YM_TICK_INLINE inline
#endif

double ym_tick_argument(const ym_tick *tick, const ym_brain_node *node, uint32_t argument) {
    const yomp_brain *brain = tick->traits->brain;
    uint32_t variable = node->variables[argument];
    if (variable == YM_NONE) return node->numbers[argument];
    if (variable < brain->own_variable_count) return tick->turn.board[variable];
    return ym_group_read(tick->turn.arena, tick->traits->group,
                         &brain->variables.items[variable].name);
}

double ym_tick_draw(ym_tick *tick) {
    const yomp_arena *arena = tick->turn.arena;
    ym_random random = ym_random_make(arena->def.seed, tick->turn.agent);
    random = ym_random_make(random.state, (uint64_t)arena->steps << 32 | tick->draws++);
    return ym_random_unit(&random);
}

void ym_tick_trace(ym_tick *tick, uint32_t index, yomp_verdict verdict) {
    if (!tick->is_traced) return;
    yomp_arena *arena = tick->turn.arena;
    const ym_brain_node *node = &tick->nodes[index];
    yomp_traced_node traced = {node->name.text, node->line, node->depth, verdict, 0};
    YM_APPEND(&arena->memory, arena->trace, traced);
}

/* Gives the verdict that a leaf has after such a fault. */
static yomp_verdict blame_leaf(ym_tick *tick, const char *part, yomp_status status,
                               yomp_verdict verdict) {
    yomp_arena *arena = tick->turn.arena;
    const ym_brain_node *node = tick->leaf;
    if (status == YOMP_ERROR_MEMORY) arena->memory.refused = true;
    if (arena->status != YOMP_OK || status == YOMP_ERROR_MEMORY) return YOMP_VERDICT_FAILURE;
    arena->status =
        YM_FAIL(arena->error, YOMP_ERROR_CALLBACK,
                "return YOMP_OK, and answer success, failure, or from an action also running",
                "line %lu: the %s of the %s `%s` %s \"%s\"", (unsigned long)node->line, part,
                node->leaf.is_condition ? "condition" : "action", node->name.text,
                status != YOMP_OK ? "returned" : "answered",
                status != YOMP_OK ? yomp_status_name(status) : yomp_verdict_name(verdict));
    return YOMP_VERDICT_FAILURE;
}

static void look_up_leaf_arguments(ym_tick *tick, const ym_brain_node *node) {
    for (uint32_t i = 0; i < node->argument_count; i++) {
        tick->arguments[i] = ym_tick_argument(tick, node, i);
    }
    tick->turn.arguments = tick->arguments;
}

static inline void turn_to_leaf(ym_tick *tick, const ym_brain_node *node) {
    tick->leaf = node;
    tick->turn.context = node->leaf.context;
    tick->turn.memory = ym_tick_cell(tick, node->cell);
    tick->turn.argument_count = node->argument_count;
    tick->turn.arguments = node->numbers;
    if (node->has_variables) look_up_leaf_arguments(tick, node);
}

/* `last` is the last verdict that the leaf may give. */
static inline yomp_verdict ask_leaf(ym_tick *tick, const ym_brain_node *node, yomp_verdict last) {
    yomp_verdict verdict = YOMP_VERDICT_SUCCESS;
    yomp_status status = node->leaf.tick(&tick->turn, &verdict);
    if (status == YOMP_OK && (uint32_t)verdict <= (uint32_t)last) return verdict;
    return blame_leaf(tick, "tick", status, verdict);
}

static void exit_action(ym_tick *tick, const ym_brain_node *node, yomp_verdict reason) {
    if (!node->leaf.exit) return;
    turn_to_leaf(tick, node);
    yomp_status status = node->leaf.exit(&tick->turn, reason);
    if (status != YOMP_OK) blame_leaf(tick, "exit", status, reason);
}

static void start_node_clock(const ym_tick *tick, const ym_brain_node *node) {
    *ym_tick_clock(tick, node) = ym_tick_deadline(tick, node);
}

static void stop_node_children(ym_tick *tick, uint32_t index, yomp_verdict reason) {
    for (uint32_t below = index + 1; below < tick->nodes[index].end; below++) {
        if (ym_is_marked(tick->marks, below)) ym_tick_stop(tick, below, reason);
    }
}

void ym_tick_stop(ym_tick *tick, uint32_t index, yomp_verdict reason) {
    if (!ym_is_marked(tick->marks, index)) return;
    ym_set_mark(tick->marks, index, false);
    const ym_brain_node *node = &tick->nodes[index];
    stop_node_children(tick, index, reason);
    if (node->kind == YM_BRAIN_ACTION) exit_action(tick, node, reason);
    if (node->kind == YM_BRAIN_COOLDOWN) start_node_clock(tick, node);
    ym_tick_trace(tick, index, reason);
}

static bool enter_action(ym_tick *tick, const ym_brain_node *node) {
    for (const ym_rival *rival = tick->rivals; rival; rival = rival->outer) {
        ym_tick_stop(tick, rival->node, YOMP_VERDICT_PREEMPTED);
    }
    if (node->leaf.memory_size > 0)
        memset(ym_tick_cell(tick, node->cell), 0, node->leaf.memory_size);
    if (!node->leaf.enter) return true;
    turn_to_leaf(tick, node);
    yomp_status status = node->leaf.enter(&tick->turn);
    if (status != YOMP_OK) blame_leaf(tick, "enter", status, YOMP_VERDICT_FAILURE);
    return status == YOMP_OK;
}

static YM_TICK_INLINE yomp_verdict tick_action(ym_tick *tick, const ym_brain_node *node,
                                               bool is_fresh) {
    yomp_verdict verdict = YOMP_VERDICT_FAILURE;
    if (!is_fresh || enter_action(tick, node)) {
        turn_to_leaf(tick, node);
        verdict = ask_leaf(tick, node, YOMP_VERDICT_RUNNING);
    }
    if (verdict != YOMP_VERDICT_RUNNING) exit_action(tick, node, verdict);
    return verdict;
}

static inline yomp_verdict tick_condition(ym_tick *tick, const ym_brain_node *node) {
    turn_to_leaf(tick, node);
    return ask_leaf(tick, node, YOMP_VERDICT_FAILURE);
}

/* A step's verdict is also that of each sequence or selector that the jump to `next` leaves. */
static void trace_nest_step(ym_tick *tick, uint32_t top, uint32_t step, uint32_t next,
                            yomp_verdict verdict) {
    for (uint32_t at = step; at != top && tick->nodes[at].end <= next;
         at = tick->nodes[at].parent) {
        if (at != step || tick->nodes[at].kind <= YM_BRAIN_ACTION) ym_tick_trace(tick, at, verdict);
    }
}

static inline void note_running(ym_tick *tick, uint32_t index, bool was_idle,
                                yomp_verdict verdict) {
    if (was_idle == (verdict == YOMP_VERDICT_RUNNING)) ym_set_mark(tick->marks, index, was_idle);
}

static YM_TICK_INLINE yomp_verdict tick_nest_step(ym_tick *tick, uint32_t step, bool is_fresh) {
    const ym_brain_node *node = &tick->nodes[step];
    if (node->kind > YM_BRAIN_ACTION) return ym_tick_node(tick, step);
    tick->work++;
    if (node->kind == YM_BRAIN_CONDITION) return tick_condition(tick, node);
    yomp_verdict verdict = tick_action(tick, node, is_fresh);
    note_running(tick, step, is_fresh, verdict);
    return verdict;
}

/* Runs a step, and gives the node to go on with. */
static YM_TICK_INLINE uint32_t take_nest_step(ym_tick *tick, uint32_t top, uint32_t step,
                                              bool is_fresh, yomp_verdict *verdict) {
    const ym_brain_node *nodes = tick->nodes;
    *verdict = tick_nest_step(tick, step, is_fresh);
    uint32_t next = *verdict == YOMP_VERDICT_RUNNING ? nodes[top].end : nodes[step].after[*verdict];
    if (tick->is_traced) trace_nest_step(tick, top, step, next, *verdict);
    return next;
}

/* There must be one. */
static inline uint32_t first_mark_after(const uint32_t *marks, uint32_t index) {
    uint32_t word = index / 32;
    uint32_t bits = marks[word] & ~1U << index % 32;
    while (bits == 0) {
        bits = marks[++word];
    }
    return 32 * word + ym_lowest_bit(bits);
}

/* Takes the steps that reactive nodes put before the running one, and then that one. Jumps only go
 * forwards, and one that passes it pre-empts it. */
static inline uint32_t resume_nest(ym_tick *tick, uint32_t top, yomp_verdict *verdict) {
    const ym_brain_node *nodes = tick->nodes;
    uint32_t running = first_mark_after(tick->marks, top);
    const uint32_t *resumptions =
        tick->traits->brain->resumptions.items + nodes[running].first_resumption;
    ym_rival rival = {running, tick->rivals};
    tick->rivals = &rival;
    for (uint32_t step = resumptions[nodes[top].depth]; step != running;) {
        uint32_t next = take_nest_step(tick, top, step, true, verdict);
        if (next > running || !ym_is_marked(tick->marks, running)) {
            tick->rivals = rival.outer;
            ym_tick_stop(tick, running, YOMP_VERDICT_PREEMPTED);
            return next;
        }
        step = running < nodes[next].end ? resumptions[nodes[next].depth] : nodes[next].first_step;
    }
    tick->rivals = rival.outer;
    return take_nest_step(tick, top, running, false, verdict);
}

static inline yomp_verdict tick_nest(ym_tick *tick, uint32_t top, bool is_fresh) {
    yomp_verdict verdict = YOMP_VERDICT_FAILURE;
    uint32_t next = is_fresh ? top : resume_nest(tick, top, &verdict);
    while (next < tick->nodes[top].end) {
        next = take_nest_step(tick, top, tick->nodes[next].first_step, true, &verdict);
    }
    return verdict;
}

static uint32_t mark_of_ending(const ym_tick *tick, uint32_t child, yomp_verdict verdict) {
    uint32_t row = verdict == YOMP_VERDICT_SUCCESS ? YM_MARK_SUCCEEDED : YM_MARK_FAILED;
    return row * tick->nodes[0].end + child;
}

static bool child_ended_in(const ym_tick *tick, uint32_t child, yomp_verdict verdict) {
    return ym_is_marked(tick->marks, mark_of_ending(tick, child, verdict));
}

static yomp_verdict tick_parallel(ym_tick *tick, uint32_t index, bool is_fresh) {
    const ym_brain_node *nodes = tick->nodes;
    const ym_brain_node *node = &nodes[index];
    uint32_t tally[YOMP_VERDICT_RUNNING] = {0, 0};
    uint32_t count = 0;
    for (uint32_t child = index + 1; child < node->end; child = nodes[child].end) {
        for (yomp_verdict ending = 0; ending < YOMP_VERDICT_RUNNING; ending++) {
            if (is_fresh) ym_set_mark(tick->marks, mark_of_ending(tick, child, ending), false);
            tally[ending] += child_ended_in(tick, child, ending);
        }
        count++;
    }
    double successes = node->argument_count > 0 ? ym_tick_argument(tick, node, 0) : count;
    double failures = node->argument_count > 1 ? ym_tick_argument(tick, node, 1) : count;
    yomp_verdict verdict = YOMP_VERDICT_RUNNING;
    for (uint32_t child = index + 1; child < node->end; child = nodes[child].end) {
        if (child_ended_in(tick, child, YOMP_VERDICT_SUCCESS) ||
            child_ended_in(tick, child, YOMP_VERDICT_FAILURE))
            continue;
        yomp_verdict answer = ym_tick_node(tick, child);
        if (answer == YOMP_VERDICT_RUNNING) continue;
        ym_set_mark(tick->marks, mark_of_ending(tick, child, answer), true);
        tally[answer]++;
        bool can_succeed = count - tally[YOMP_VERDICT_FAILURE] >= successes;
        if (tally[YOMP_VERDICT_FAILURE] >= failures || !can_succeed) verdict = YOMP_VERDICT_FAILURE;
        if (tally[YOMP_VERDICT_SUCCESS] >= successes) verdict = YOMP_VERDICT_SUCCESS;
        if (verdict == YOMP_VERDICT_RUNNING) continue;
        stop_node_children(tick, index, YOMP_VERDICT_PREEMPTED);
        break;
    }
    return verdict;
}

static double weight_of_child(const ym_tick *tick, const ym_brain_node *child) {
    return child->kind == YM_BRAIN_WEIGHT ? ym_max(ym_tick_argument(tick, child, 0), 0) : 1;
}

static uint32_t draw_random_child(ym_tick *tick, uint32_t index) {
    const ym_brain_node *nodes = tick->nodes;
    double left = 0;
    for (uint32_t child = index + 1; child < nodes[index].end; child = nodes[child].end) {
        left += weight_of_child(tick, &nodes[child]);
    }
    left *= ym_tick_draw(tick);
    uint32_t drawn = YM_NONE;
    for (uint32_t child = index + 1; child < nodes[index].end && left >= 0;
         child = nodes[child].end) {
        double weight = weight_of_child(tick, &nodes[child]);
        if (weight > 0) drawn = child;
        left -= weight;
    }
    return drawn;
}

static yomp_verdict tick_random(ym_tick *tick, uint32_t index, bool is_fresh) {
    uint32_t child = is_fresh ? draw_random_child(tick, index) : ym_tick_running_child(tick, index);
    return child == YM_NONE ? YOMP_VERDICT_FAILURE : ym_tick_node(tick, child);
}

/* Repeat and retry. A turn runs the child once at most, so no tree can hang. */
static yomp_verdict tick_again(ym_tick *tick, uint32_t index, bool is_fresh, yomp_verdict go_on) {
    const ym_brain_node *node = &tick->nodes[index];
    bool counts = node->argument_count > 0;
    if (is_fresh && counts) *ym_tick_cell(tick, node->cell) = 0;
    yomp_verdict verdict = ym_tick_node(tick, index + 1);
    if (verdict != go_on) return verdict;
    bool is_done = counts && ++*ym_tick_cell(tick, node->cell) >= ym_tick_argument(tick, node, 0);
    return is_done ? go_on : YOMP_VERDICT_RUNNING;
}

static yomp_verdict tick_timeout(ym_tick *tick, uint32_t index, bool is_fresh) {
    if (is_fresh) start_node_clock(tick, &tick->nodes[index]);
    if (is_fresh || !ym_tick_clock_has_run(tick, &tick->nodes[index]))
        return ym_tick_node(tick, index + 1);
    ym_tick_stop(tick, index + 1, YOMP_VERDICT_TIMED_OUT);
    return YOMP_VERDICT_FAILURE;
}

static yomp_verdict tick_cooldown(ym_tick *tick, uint32_t index) {
    if (!ym_tick_clock_has_run(tick, &tick->nodes[index])) return YOMP_VERDICT_FAILURE;
    yomp_verdict verdict = ym_tick_node(tick, index + 1);
    if (verdict == YOMP_VERDICT_SUCCESS) start_node_clock(tick, &tick->nodes[index]);
    return verdict;
}

static yomp_verdict tick_wait(const ym_tick *tick, const ym_brain_node *node, bool is_fresh) {
    if (is_fresh) start_node_clock(tick, node);
    return ym_tick_clock_has_run(tick, node) ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_RUNNING;
}

static yomp_verdict tick_invert(ym_tick *tick, uint32_t index) {
    yomp_verdict verdict = ym_tick_node(tick, index + 1);
    if (verdict == YOMP_VERDICT_RUNNING) return verdict;
    return verdict == YOMP_VERDICT_SUCCESS ? YOMP_VERDICT_FAILURE : YOMP_VERDICT_SUCCESS;
}

static yomp_verdict tick_other_kind(ym_tick *tick, uint32_t index, bool is_fresh) {
    const ym_brain_node *node = &tick->nodes[index];
    switch (node->kind) {
    case YM_BRAIN_CONDITION:
        return tick_condition(tick, node);
    case YM_BRAIN_PARALLEL:
        return tick_parallel(tick, index, is_fresh);
    case YM_BRAIN_RANDOM:
        return tick_random(tick, index, is_fresh);
    case YM_BRAIN_INVERT:
        return tick_invert(tick, index);
    case YM_BRAIN_REPEAT:
        return tick_again(tick, index, is_fresh, YOMP_VERDICT_SUCCESS);
    case YM_BRAIN_RETRY:
        return tick_again(tick, index, is_fresh, YOMP_VERDICT_FAILURE);
    case YM_BRAIN_TIMEOUT:
        return tick_timeout(tick, index, is_fresh);
    case YM_BRAIN_COOLDOWN:
        return tick_cooldown(tick, index);
    case YM_BRAIN_WAIT:
        return tick_wait(tick, node, is_fresh);
    case YM_BRAIN_MACHINE:
        return ym_tick_machine(tick, index, is_fresh);
    case YM_BRAIN_SUCCEEDED:
        return tick->outcome == YOMP_VERDICT_SUCCESS ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE;
    case YM_BRAIN_FAILED:
        return tick->outcome == YOMP_VERDICT_FAILURE ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE;
    default:
        return ym_tick_node(tick, index + 1); /* a weight */
    }
}

yomp_verdict ym_tick_node(ym_tick *tick, uint32_t index) {
    const ym_brain_node *node = &tick->nodes[index];
    bool is_fresh = !ym_is_marked(tick->marks, index);
    yomp_verdict verdict;
    tick->work++;
    if (ym_brain_is_nesting(node->kind)) {
        verdict = tick_nest(tick, index, is_fresh);
    } else if (node->kind == YM_BRAIN_ACTION) {
        verdict = tick_action(tick, node, is_fresh);
    } else {
        verdict = tick_other_kind(tick, index, is_fresh);
    }
    note_running(tick, index, is_fresh, verdict);
    if (tick->is_traced) ym_tick_trace(tick, index, verdict);
    return verdict;
}

static inline void begin_agent_tick(ym_tick *tick, yomp_arena *arena, ym_arena_actor *actor) {
    tick->actor = actor;
    tick->traits = &ym_role_of(arena, actor)->def;
    tick->nodes = tick->traits->brain->nodes.items;
    tick->marks = ym_mind_cells(actor->mind) + tick->traits->brain->first_mark;
    tick->rivals = NULL;
    tick->outcome = YOMP_VERDICT_RUNNING;
    tick->work = tick->draws = 0;
    tick->turn.struct_size = sizeof tick->turn;
    tick->turn.arena = arena;
    tick->turn.agent = ym_actor_id(arena, actor);
    tick->turn.body = actor->body;
    tick->turn.user = actor->user;
    tick->turn.board = ym_mind_board(actor->mind);
    tick->turn.dt = arena->time - actor->mind->last_turn;
    tick->is_traced = tick->turn.agent == arena->traced;
}

void ym_agent_think(yomp_arena *arena, ym_arena_actor *actor) {
    ym_tick tick;
    begin_agent_tick(&tick, arena, actor);
    if (tick.is_traced) arena->trace.count = 0;
    ym_tick_node(&tick, 0);
    arena->work += tick.work;
}

void ym_agent_halt(yomp_arena *arena, ym_arena_actor *actor) {
    ym_tick tick;
    begin_agent_tick(&tick, arena, actor);
    ym_tick_stop(&tick, 0, YOMP_VERDICT_HALTED);
}
