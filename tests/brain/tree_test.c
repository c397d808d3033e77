/* Trees, machines and blackboards, by example. */
#include "brain/yard.h"

#include <stdio.h>

#define CHECK_TURN(dt, wanted) \
    do { \
        step(dt); \
        const char *logged = take_log(); \
        CHECK_TEXT(logged, wanted); \
    } while (0)

TEST(a_resuming_sequence_does_not_ask_again_and_a_reactive_one_does) {
    open_yard(NULL);
    add_agent("sequence\n ask 1 0\n act 2 2");
    CHECK_TURN(1, "?1 +2 2");
    CHECK_TURN(1, "2");

    open_yard(NULL);
    yomp_id agent = add_agent("var no\nreactive_sequence\n ask 1 no\n act 2 2");
    CHECK_TURN(1, "?1 +2 2");
    CHECK_TURN(1, "?1 2");
    write_variable(agent, "no", 1);
    CHECK_TURN(1, "?1 -2:preempted");
}

TEST(a_preempted_action_exits_before_its_successor_enters) {
    open_yard(NULL);
    yomp_id agent = add_agent("var calm 1\n"
                              "reactive_selector\n"
                              "  sequence\n"
                              "    ask 1 calm\n"
                              "    act 2 2\n"
                              "  act 3 2\n");
    CHECK_TURN(1, "?1 +3 3");
    write_variable(agent, "calm", 0);
    CHECK_TURN(1, "?1 -3:preempted +2 2");
}

TEST(a_tree_built_in_code_runs_as_its_text_does) {
    const yomp_brain_line lines[] = {
        {0, 2, "var", {{.name = "pause"}, {.number = 2}}},
        {0, .word = "sequence"},
        {1, 1, "wait", {{.name = "pause"}}},
        {1, 1, "subtree", {{.name = "work"}}},
        {0, 1, "tree", {{.name = "work"}}},
        {1, 2, "act", {{.number = 7}, {.number = YOMP_VERDICT_SUCCESS}}},
    };
    for (int in_code = 0; in_code < 2; in_code++) {
        open_yard(NULL);
        yomp_brain_def def = logging_brain_def(
            in_code ? NULL
                    : "var pause 2\nsequence\n wait pause\n subtree work\ntree work\n act 7 0");
        def.lines = in_code ? lines : NULL;
        def.line_count = COUNT(lines);
        yomp_actor_def actor = yomp_default_actor_def(1);
        actor.brain = keep_brain(&def);
        add_actor(&actor);
        CHECK_TURN(1, "");
        CHECK_TURN(1, "");
        CHECK_TURN(1, "+7 7 -7:success");
    }
}

TEST(each_use_of_a_subtree_has_its_own_state) {
    open_yard(NULL);
    add_agent("tree main\n selector\n  subtree rare\n  subtree rare\n"
              "tree rare\n cooldown 10\n  ask 1 0\n");
    CHECK_TURN(1, "?1");
    CHECK_TURN(1, "?1");
    CHECK_TURN(1, "");
}

TEST(a_wait_takes_its_frames_exactly) {
    open_yard(NULL);
    yomp_id agent = add_agent("var n\nsequence\n wait 0.5\n add n 1");
    for (int frame = 0; frame < 31 * 100; frame++) {
        step(FRAME);
    }
    CHECK_EQUAL(read_variable(agent, "n"), 100);
}

TEST(endless_repeats_and_a_plain_parallel) {
    open_yard(NULL);
    add_agent("parallel\n repeat\n  ask 1 0\n retry\n  ask 2 1\n ask 3 0");
    CHECK_TURN(1, "?1 ?2 ?3");
    CHECK_TURN(1, "?1 ?2");
}

static double count_draws(uint64_t seed, const char *name) {
    yomp_arena_def def = yomp_default_arena_def(1);
    def.seed = seed;
    open_yard(&def);
    yomp_id agent = add_agent("var a\nvar b\nvar never\nvar lucky\n"
                              "sequence\n"
                              "  random\n"
                              "    weight 3\n"
                              "      add a 1\n"
                              "    weight 0\n"
                              "      add never 1\n"
                              "    add b 1\n"
                              "  chance 0.1\n"
                              "  add lucky 1\n");
    for (int i = 0; i < 4000; i++) {
        step(1);
    }
    return read_variable(agent, name);
}

TEST(random_choices_follow_their_weights_and_their_seed) {
    double first = count_draws(1, "a");
    CHECK_NEAR(first, 3000, 110);
    CHECK_EQUAL(count_draws(1, "b"), 4000 - first);
    CHECK_NEAR(count_draws(1, "lucky"), 400, 80);
    CHECK(count_draws(2, "a") != first);
}

TEST(a_transition_comes_after_the_update_and_the_first_written_wins) {
    open_yard(NULL);
    yomp_id agent = add_agent("var calm 1\n"
                              "machine\n"
                              "  goto c\n"
                              "    ask 9 calm\n"
                              "  state a\n"
                              "    act 1 2\n"
                              "    goto b\n"
                              "    goto c\n"
                              "  state b\n"
                              "    act 2 2\n"
                              "    goto a\n"
                              "  state c\n"
                              "    act 3 2\n");
    CHECK_TURN(1, "+1 1 ?9 -1:preempted");
    CHECK_TEXT(actor_info(agent).state, "b");
    write_variable(agent, "calm", 0);
    CHECK_TURN(1, "+2 2 ?9 -2:preempted");
    CHECK_TURN(1, "+3 3");
    CHECK_TURN(1, "3");
}

TEST(a_state_stays_its_least_time_and_can_leave_by_its_outcome) {
    open_yard(NULL);
    yomp_id agent = add_agent("machine\n"
                              "  state a 2\n"
                              "    fail\n"
                              "    goto c\n"
                              "      succeeded\n"
                              "    goto b\n"
                              "      failed\n"
                              "  state b\n"
                              "    wait 1\n"
                              "    goto c\n"
                              "      succeeded\n"
                              "  state c\n"
                              "    succeed\n");
    for (const char *letter = "aabbcc"; *letter; letter++) {
        step(1);
        CHECK_EQUAL(actor_info(agent).state[0], *letter);
    }
}

TEST(agents_have_their_own_boards_and_share_their_groups) {
    open_yard(NULL);
    yomp_actor_def def = yomp_default_actor_def(1);
    def.brain = brain_of("var own 10\nsequence\n add own 1\n add group.calls 1\n set group.a own");
    yomp_id first = add_actor(&def);
    yomp_id second = add_actor(&def);
    def.group = 7;
    yomp_id outsider = add_actor(&def);
    yomp_id other_brain = add_agent("var heard\nset heard group.calls");
    write_variable(second, "own", 50);
    step(1);
    CHECK(read_variable(first, "own") == 11 && read_variable(second, "own") == 51);
    CHECK(read_variable(first, "group.calls") == 2 && read_variable(outsider, "group.calls") == 1);
    CHECK_EQUAL(read_variable(other_brain, "heard"), 2);
    write_variable(first, "group.a", 0);
    CHECK(read_variable(second, "group.a") == 0 && read_variable(outsider, "group.a") == 11);
    CHECK(read_variable(second, "group.calls") == 2 && read_variable(first, "group.new") == 0);
    REFUSED(YOMP_ERROR_ARGUMENT, "`heard`", yomp_arena_write(arena, first, "heard", 1, &error));
}

TEST(variables_can_be_compared) {
    open_yard(NULL);
    add_agent("var n -1.5\nsequence\n below n -1\n above n -2\n equal n -1.50\n"
              " invert\n  above n n\n ask 1 0");
    CHECK_TURN(1, "?1");
}

TEST(a_turn_can_be_traced) {
    open_yard(NULL);
    yomp_id agent = add_agent("var no 1\nreactive_selector\n ask 1 no\n act 2 2");
    add_agent("succeed");
    OK(yomp_arena_set_traced(arena, agent, &error));
    step(1);
    write_variable(agent, "no", 0);
    step(1);
    yomp_traced_node nodes[8];
    char text[200] = "";
    for (uint32_t i = 0; i < yomp_arena_trace(arena, nodes, 8, sizeof *nodes); i++) {
        snprintf(text + strlen(text), 50, "%u/%u %s %s; ", nodes[i].line, nodes[i].depth,
                 nodes[i].name, yomp_verdict_name(nodes[i].verdict));
    }
    CHECK_TEXT(text, "3/1 ask success; 4/1 act preempted; 2/0 reactive_selector success; ");
}

TEST(a_condition_cannot_run) {
    open_yard(NULL);
    add_agent("selector\n ask 1 2\n act 2 9\n act 3 2");
    REFUSED(YOMP_ERROR_CALLBACK, "line 2: the tick of the condition `ask` answered \"running\"",
            yomp_arena_step(arena, 1, &error));
    const char *logged = take_log();
    CHECK_TEXT(logged, "?1 +2 2 -2:failure +3 3");
}

static yomp_status enter_and_meddle(const yomp_turn *turn) {
    yomp_actor_def def = yomp_default_actor_def(1);
    REFUSED(YOMP_ERROR_STATE, "callback", yomp_arena_add_actor(turn->arena, &def, NULL, &error));
    REFUSED(YOMP_ERROR_STATE, "callback", yomp_arena_halt(turn->arena, turn->agent, &error));
    REFUSED(YOMP_ERROR_STATE, "callback", yomp_arena_step(turn->arena, 1, &error));
    return yomp_arena_remove_actor(turn->arena, turn->agent, NULL);
}

static yomp_status count_call(const yomp_turn *turn, yomp_verdict *verdict) {
    *verdict = YOMP_VERDICT_RUNNING;
    turn->board[0]++;
    return YOMP_OK;
}

static yomp_status count_exit(const yomp_turn *turn, yomp_verdict reason) {
    turn->board[1] += reason == YOMP_VERDICT_FAILURE;
    return YOMP_OK;
}

TEST(a_failed_enter_still_gets_its_exit_and_a_leaf_may_replace_a_ready_made_one) {
    open_yard(NULL);
    yomp_leaf leaf = {"attack", count_call, enter_and_meddle, .exit = count_exit};
    yomp_brain_def def = yomp_default_brain_def("var ticks\nvar exits\nattack");
    def.leaves = &leaf;
    def.leaf_count = 1;
    yomp_actor_def actor = yomp_default_actor_def(1);
    actor.brain = keep_brain(&def);
    yomp_id agent = add_actor(&actor);
    REFUSED(YOMP_ERROR_CALLBACK, "enter of the action `attack`", yomp_arena_step(arena, 1, &error));
    CHECK(read_variable(agent, "ticks") == 0 && read_variable(agent, "exits") == 1);
}
