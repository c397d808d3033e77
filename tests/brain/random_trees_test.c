/* Random trees, halted at random ticks, against a plain recursive interpreter. */
#include "brain/yard.h"

#include <stdarg.h>
#include <stdio.h>

typedef enum kind {
    ACT,
    ASK,
    WAIT,
    SEQUENCE,
    SELECTOR,
    REACTIVE_SEQUENCE,
    REACTIVE_SELECTOR,
    PARALLEL,
    RANDOM,
    MACHINE,
    INVERT,
    REPEAT,
    RETRY,
    TIMEOUT,
    COOLDOWN,
    KINDS
} kind;

enum { MOST_CHILDREN = 4, MOST_NODES = 400, VARIABLES = 8, TICKS = 60 };

typedef struct node {
    kind kind;
    int id, variable, first, second; /* the last two are its arguments */
    int count;
    struct node *children[MOST_CHILDREN];
    bool running;
    int current, done, results[MOST_CHILDREN];
    double started, cool_at;
} node;

static node nodes[MOST_NODES];
static int node_count, variables[VARIABLES];
static double now;
static char text[1 << 16], wanted[1 << 14];

__attribute__((format(printf, 2, 3))) static void append(char *to, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(to + strlen(to), 100, format, values);
    va_end(values);
}

static int pick(int limit) {
    return (int)random_below((uint32_t)limit);
}

/* Variables 0 to 3 hold any verdict, and 4 to 7 only those of conditions. */
static node *grow(int depth, int room) {
    static const char *const words[KINDS] = {"act",
                                             "ask",
                                             "wait",
                                             "sequence",
                                             "selector",
                                             "reactive_sequence",
                                             "reactive_selector",
                                             "parallel",
                                             "random",
                                             "machine",
                                             "invert",
                                             "repeat",
                                             "retry",
                                             "timeout",
                                             "cooldown"};
    node *n = &nodes[node_count];
    *n = (node){.id = node_count++, .first = 1 + pick(3)};
    n->kind =
        room == 0 || pick(5) == 0 ? (kind)(pick(5) % 3 * pick(2)) : (kind)(3 + pick(KINDS - 3));
    n->variable = pick(4) + (n->kind == ACT ? 0 : 4);
    n->count = n->kind <= WAIT ? 0 : n->kind >= INVERT ? 1 : 1 + pick(MOST_CHILDREN);
    if (n->kind == PARALLEL || n->kind == RANDOM) n->first = 1 + pick(n->count);
    if (n->kind == PARALLEL) n->second = 1 + pick(n->count);

    append(text, "%*s%s", depth, "", words[n->kind]);
    if (n->kind <= ASK) append(text, " %d v%d", n->id, n->variable);
    if (n->kind == PARALLEL) append(text, " %d %d", n->first, n->second);
    if (n->kind == WAIT || n->kind >= REPEAT) append(text, " %d", n->first);
    append(text, "\n");
    for (int i = 0; i < n->count; i++) {
        if (n->kind == RANDOM) append(text, "%*s weight %d\n", depth, "", i + 1 == n->first);
        if (n->kind == MACHINE) append(text, "%*s state s%d\n", depth, "", i);
        n->children[i] = grow(depth + 2, room - 1);
        if (n->kind != MACHINE) continue;
        append(text, "%*s  goto s%d %d\n", depth, "", (i + 1) % n->count, n->first - 1);
        append(text, "%*s   ask %d v%d\n", depth, "", n->id, n->variable);
    }
    return n;
}

static void halt(node *n, const char *reason) {
    if (!n->running) return;
    n->running = false;
    for (int i = 0; i < n->count; i++) {
        halt(n->children[i], reason);
    }
    if (n->kind == ACT) append(wanted, " -%d:%s", n->id, reason);
    if (n->kind == COOLDOWN) n->cool_at = now + n->first;
}

/* The nodes from the root to the one being run, each with the child that it is running. */
static struct {
    node *n;
    int child;
} path[16];

static int run(node *n, int depth);

static int run_child(node *n, int child, int depth) {
    path[depth].n = n;
    path[depth].child = child;
    return run(n->children[child], depth + 1);
}

static void preempt_after(node *n, int child) {
    if (n->kind != REACTIVE_SEQUENCE && n->kind != REACTIVE_SELECTOR) return;
    for (int i = child + 1; i < n->count; i++) {
        halt(n->children[i], "preempted");
    }
}

static int run_action(const node *n, int depth) {
    for (int above = depth - 1; above >= 0 && !n->running; above--) {
        preempt_after(path[above].n, path[above].child);
    }
    if (!n->running) append(wanted, " +%d", n->id);
    append(wanted, " %d", n->id);
    int verdict = variables[n->variable];
    if (verdict != YOMP_VERDICT_RUNNING)
        append(wanted, " -%d:%s", n->id, verdict ? "failure" : "success");
    return verdict;
}

static int run_in_order(node *n, int depth) {
    int go_on = n->kind == SEQUENCE || n->kind == REACTIVE_SEQUENCE ? YOMP_VERDICT_SUCCESS
                                                                    : YOMP_VERDICT_FAILURE;
    if (n->kind >= REACTIVE_SEQUENCE) n->current = 0;
    for (; n->current < n->count; n->current++) {
        int verdict = run_child(n, n->current, depth);
        if (verdict == go_on) continue;
        preempt_after(n, n->current);
        return verdict;
    }
    return go_on;
}

static int run_parallel(node *n, int depth) {
    for (int i = 0; i < n->count; i++) {
        if (n->results[i] == YOMP_VERDICT_RUNNING) n->results[i] = run_child(n, i, depth);
        int tally[3] = {0};
        for (int j = 0; j < n->count; j++) {
            tally[n->results[j]]++;
        }
        bool won = tally[YOMP_VERDICT_SUCCESS] >= n->first;
        bool may_win = tally[YOMP_VERDICT_SUCCESS] + tally[YOMP_VERDICT_RUNNING] >= n->first;
        if (!won && may_win && tally[YOMP_VERDICT_FAILURE] < n->second) continue;
        for (int j = 0; j < n->count; j++) {
            halt(n->children[j], "preempted");
        }
        return won ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE;
    }
    return YOMP_VERDICT_RUNNING;
}

/* `done` counts the ticks, of a second each, for which the guard has held. */
static int run_machine(node *n, int depth) {
    run_child(n, n->current, depth);
    append(wanted, " ?%d", n->id);
    n->done = variables[n->variable] == YOMP_VERDICT_SUCCESS ? n->done + 1 : 0;
    if (n->done == n->first) {
        halt(n->children[n->current], "preempted");
        n->current = (n->current + 1) % n->count;
        n->done = 0;
    }
    return YOMP_VERDICT_RUNNING;
}

static int run_decorator(node *n, int depth) {
    if (n->kind == COOLDOWN && now < n->cool_at) return YOMP_VERDICT_FAILURE;
    if (n->kind == TIMEOUT && now - n->started >= n->first) {
        halt(n->children[0], "timed out");
        return YOMP_VERDICT_FAILURE;
    }
    int verdict = run_child(n, 0, depth);
    if (verdict == YOMP_VERDICT_RUNNING) return verdict;
    if (n->kind == COOLDOWN && verdict == YOMP_VERDICT_SUCCESS) n->cool_at = now + n->first;
    bool again =
        n->kind == (verdict == YOMP_VERDICT_SUCCESS ? REPEAT : RETRY) && ++n->done < n->first;
    return again ? YOMP_VERDICT_RUNNING : n->kind == INVERT ? !verdict : verdict;
}

static int run(node *n, int depth) {
    if (!n->running) {
        n->current = n->done = 0;
        n->started = now;
        for (int i = 0; i < MOST_CHILDREN; i++) {
            n->results[i] = YOMP_VERDICT_RUNNING;
        }
    }
    if (n->kind == ASK) append(wanted, " ?%d", n->id);
    int verdict = n->kind == ACT   ? run_action(n, depth)
                  : n->kind == ASK ? variables[n->variable]
                  : n->kind == WAIT
                      ? (now - n->started < n->first ? YOMP_VERDICT_RUNNING : YOMP_VERDICT_SUCCESS)
                  : n->kind < PARALLEL  ? run_in_order(n, depth)
                  : n->kind == PARALLEL ? run_parallel(n, depth)
                  : n->kind == RANDOM   ? run_child(n, n->first - 1, depth)
                  : n->kind == MACHINE  ? run_machine(n, depth)
                                        : run_decorator(n, depth);
    n->running = verdict == YOMP_VERDICT_RUNNING;
    return verdict;
}

static bool is_open[MOST_NODES];

/* Pairs enters with exits in the library's own log, whatever the interpreter says. */
static void compare_logs(void) {
    const char *log = take_log();
    for (const char *at = log; (at = strpbrk(at, "+-")); at++) {
        long id = strtol(at + 1, NULL, 10);
        CHECK(is_open[id] == (*at == '-'));
        is_open[id] = *at == '+';
    }
    CHECK_TEXT(log, wanted[0] ? wanted + 1 : "");
    wanted[0] = '\0';
}

static void print_tree(void) {
    fprintf(stderr, "at tick %g of\n%s", now, text);
}

static void run_random_tick(yomp_id agent, node *root) {
    for (int i = 0; i < VARIABLES; i++) {
        if (pick(3) == 0)
            variables[i] = i < 4 ? (pick(2) ? YOMP_VERDICT_RUNNING : pick(2)) : pick(2);
        char name[] = {'v', (char)('0' + i), '\0'};
        write_variable(agent, name, variables[i]);
    }
    now++;
    step(1);
    run(root, 0);
    if (pick(12) == 0) {
        OK(yomp_arena_halt(arena, agent, &error));
        halt(root, "halted");
    }
    compare_logs();
}

TEST(random_trees_agree_with_the_interpreter_and_exit_once_for_each_enter) {
    explain_failure_with(print_tree);
    FOR_EACH_SEED(seed, 1500) {
        open_yard(NULL);
        now = node_count = 0;
        text[0] = wanted[0] = '\0';
        for (int i = 0; i < VARIABLES; i++) {
            append(text, "var v%d\n", i);
        }
        memset(variables, 0, sizeof variables);
        node *root = grow(0, 4);
        yomp_id agent = add_agent(text);
        OK(yomp_arena_set_traced(arena, seed % 2 ? agent : 0, &error));
        for (int tick = 0; tick < TICKS; tick++) {
            run_random_tick(agent, root);
        }
        if (seed % 3 == 0) OK(yomp_arena_remove_actor(arena, agent, &error));
        if (seed % 3 == 1) close_yard();
        if (seed % 3 == 2) {
            OK(yomp_arena_set_health(arena, agent, 0, &error));
            step(1);
        }
        halt(root, "halted");
        compare_logs();
        CHECK(!memchr(is_open, true, sizeof is_open));
    }
}
