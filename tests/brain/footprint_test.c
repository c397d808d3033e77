/* Whatever its 20 nodes, an agent takes at most 256 bytes, and its small clocks keep good time. */
#include "brain/yard.h"
#include "support/ledger.h"

#include <stdio.h>
#include <yomp/harness.h>

enum { NODES = 20, MOST_BYTES = 256, FEWEST_AGENTS = 1000 };

static char text[4096];
static int node_count;

static void add_line(int depth, const char *line) {
    snprintf(text + strlen(text), 100, "%*s%s\n", depth, "", line);
    node_count++;
}

static void print_tree(void) {
    fputs(text, stderr);
}

/* All of the arena counts, with its spare room, at every size. */
static void weigh_agents(uint32_t most) {
    CHECK_EQUAL(node_count, NODES);
    ledger accounts = {0};
    yomp_arena_def def = yomp_default_arena_def(1);
    def.allocator = ledger_allocator(&accounts);
    open_yard(&def);
    yomp_leaf leaves[8];
    yomp_brain_def brain = yomp_default_brain_def(text);
    brain.leaves = leaves;
    brain.leaf_count = yomp_harness_steering_leaves(NULL, leaves, COUNT(leaves), sizeof *leaves);
    yomp_actor_def actor = yomp_default_actor_def(1);
    actor.brain = keep_brain(&brain);
    for (uint32_t count = 1; count <= most; count++) {
        actor.position.x = 10.0 * count;
        add_actor(&actor);
        if (count >= FEWEST_AGENTS) CHECK_AT_MOST((double)accounts.bytes / count, MOST_BYTES);
    }
    CHECK_EQUAL(arena_info().bytes, accounts.bytes);
    uint64_t requests = accounts.requests;
    for (int i = 0; i < 3; i++) {
        step(9);
    }
    CHECK_EQUAL(accounts.requests, requests);
    close_yard();
    text[node_count = 0] = '\0';
}

static const char *const decorators[] = {"cooldown 2", "timeout 3", "repeat 4", "retry 5"};
static const char *const leaves[] = {"wait 1", "flee",   "pursue", "patrol",    "idle",
                                     "chase",  "search", "wander", "go_to 1 2", "attack"};

TEST(the_heaviest_trees_take_256_bytes) {
    explain_failure_with(print_tree);
    for (uint32_t i = 0; i < COUNT(decorators); i++) {
        for (int depth = 0; depth < NODES; depth++) {
            add_line(depth, depth < NODES - 1 ? decorators[i] : "flee");
        }
        weigh_agents(5000);
    }
    for (uint32_t i = 0; i < COUNT(leaves); i++) {
        for (int node = 0; node < NODES; node++) {
            add_line(node > 0, node > 0 ? leaves[i] : "parallel");
        }
        weigh_agents(i == 1 ? 20000 : 1100);
    }
    add_line(0, "machine");
    add_line(1, "state only 1");
    add_line(2, "flee");
    while (node_count < NODES) {
        add_line(1, "goto only 1");
    }
    weigh_agents(5000);
}

static int pick(int limit) {
    return (int)random_below((uint32_t)limit);
}

static void grow(int depth, int nodes);

static void grow_machine(int depth, int nodes) {
    add_line(depth, "machine");
    nodes--;
    for (int state = 0; nodes > 0;) {
        int share = nodes > 1 && (state == 0 || pick(2)) ? 2 + pick(nodes - 1) : 1;
        char line[32] = "goto s0 1";
        if (share > 1) snprintf(line, sizeof line, "state s%d 1", state++);
        add_line(depth + 1, line);
        if (share > 1) grow(depth + 2, share - 1);
        nodes -= share;
    }
}

static void grow(int depth, int nodes) {
    static const char *const groups[] = {"parallel", "reactive_selector", "reactive_sequence",
                                         "sequence", "parallel",          "random"};
    if (nodes == 1) {
        add_line(depth, leaves[pick(COUNT(leaves))]);
    } else if (pick(2)) {
        add_line(depth, decorators[pick(COUNT(decorators))]);
        grow(depth + 1, nodes - 1);
    } else if (nodes > 2 && pick(4) == 0) {
        grow_machine(depth, nodes);
    } else {
        add_line(depth, groups[pick(COUNT(groups))]);
        for (int left = nodes - 1, share = 0; left > 0; left -= share) {
            share = 1 + pick(left);
            grow(depth + 1, share);
        }
    }
}

TEST(random_trees_take_256_bytes) {
    explain_failure_with(print_tree);
    FOR_EACH_SEED(seed, 100) {
        grow(0, NODES);
        weigh_agents(1030);
    }
}

/* Each count is of frames, and the clocks cross several epochs. */
TEST(clocks_keep_to_the_frame_at_any_age) {
    static const double ages[] = {0, 1000.3, 86400, 1e6};
    for (uint32_t i = 0; i < COUNT(ages); i++) {
        open_yard(NULL);
        step(ages[i]);
        yomp_id brief = add_agent("var n\nsequence\n wait 0.1\n add n 1");
        yomp_id patient = add_agent("var n\nsequence\n wait 40.05\n add n 1");
        yomp_id cool = add_agent("var n\ncooldown 17\n add n 1");
        yomp_id never = add_agent("var n\ncooldown 999999999999999\n add n 1");
        for (uint32_t frame = 1; frame <= 5000; frame++) {
            step(1.0 / 60);
            CHECK_EQUAL(read_variable(brief, "n"), floor(frame / 7.0));
            CHECK_EQUAL(read_variable(patient, "n"), floor(frame / 2404.0));
            CHECK_EQUAL(read_variable(cool, "n"), ceil(frame / 1020.0));
        }
        step(1e9);
        CHECK_EQUAL(read_variable(cool, "n"), 6);
        CHECK_EQUAL(read_variable(never, "n"), 1);
    }
}
