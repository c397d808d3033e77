/* Whose turn it is. */
#include "brain/yard.h"

enum { AGENTS = 120 };
static yomp_id agents[AGENTS];

static yomp_status keep_time(const yomp_turn *turn, yomp_verdict *verdict) {
    *verdict = YOMP_VERDICT_RUNNING;
    turn->board[0]++;
    turn->board[1] += turn->dt;
    turn->board[2] = fmax(turn->board[2], turn->dt);
    CHECK_NEAR(turn->board[1], arena_info().time, 1e-9);
    return YOMP_OK;
}

/* In a row, one apart. A turn costs 2. */
static void add_timekeepers(const yomp_arena_def *def) {
    open_yard(def);
    yomp_leaf leaf = {"keep_time", .tick = keep_time};
    yomp_brain_def brain = yomp_default_brain_def("var turns\nvar sum\nvar longest\nkeep_time");
    brain.leaves = &leaf;
    brain.leaf_count = 1;
    yomp_actor_def actor = yomp_default_actor_def(1);
    actor.brain = keep_brain(&brain);
    for (uint32_t i = 0; i < AGENTS; i++) {
        actor.position = V(i, 0);
        agents[i] = add_actor(&actor);
    }
}

TEST(every_nth_step_is_spread_evenly) {
    yomp_arena_def def = yomp_default_arena_def(1);
    def.interval = 4;
    add_timekeepers(&def);
    for (int i = 0; i < 40; i++) {
        step(1);
        CHECK_EQUAL(arena_info().turns, AGENTS / 4.0);
    }
    for (uint32_t i = 0; i < AGENTS; i++) {
        CHECK(read_variable(agents[i], "turns") == 10 && read_variable(agents[i], "longest") == 4);
    }
}

TEST(far_agents_think_less_often) {
    yomp_arena_def def = yomp_default_arena_def(1);
    def.far_distance = 10;
    def.far_slowdown = 4;
    add_timekeepers(&def);
    const yomp_vec2 players[] = {{0, 0}, {119, 0}};
    OK(yomp_arena_set_focus(arena, players, 2, &error));
    for (int i = 0; i < 120; i++) {
        step(1);
    }
    const uint32_t turns[][2] = {{9, 120}, {10, 60}, {25, 40}, {35, 30}, {60, 30}, {115, 120}};
    for (uint32_t i = 0; i < COUNT(turns); i++) {
        CHECK_EQUAL(read_variable(agents[turns[i][0]], "turns"), turns[i][1]);
    }
}

TEST(under_any_budget_no_agent_is_starved) {
    FOR_EACH_SEED(seed, 40) {
        yomp_arena_def def = yomp_default_arena_def(1);
        def.budget = seed == 1 ? 0 : 2 * (1 + random_below(40));
        def.interval = 1 + random_below(3);
        add_timekeepers(&def);
        double turns_a_step = fmax(def.budget / 2.0, 1);
        double longest = ceil(AGENTS / turns_a_step) + def.interval * def.far_slowdown;
        for (int i = 0; i < 3 * longest; i++) {
            yomp_vec2 player = V(random_between(-50, 170), 0);
            OK(yomp_arena_set_focus(arena, &player, seed % 2, &error));
            step(1);
            CHECK_AT_MOST(arena_info().work, 2 * turns_a_step);
        }
        for (uint32_t i = 0; i < AGENTS; i++) {
            CHECK_AT_MOST(read_variable(agents[i], "longest"), longest);
            CHECK_AT_LEAST(read_variable(agents[i], "sum"), 2 * longest);
        }
    }
}
