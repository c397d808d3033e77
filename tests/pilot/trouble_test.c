/* Drift, hits, failures and dead ends. */
#include "arena.h"

static const char *const ditch[] = {"              ",
                                    "              ",
                                    "              ",
                                    "              ",
                                    "              ",
                                    "              ",
                                    "              ",
                                    " @          G ",
                                    "#####    #####",
                                    "              ",
                                    NULL};

static void play_until_death(arena *a) {
    for (uint32_t deaths = a->deaths, end = a->frame + 600; a->deaths == deaths;) {
        CHECK(a->frame < end);
        play_frame(a);
    }
    play_for(a, 2.0 / 60);
}

static arena *open_one_way_over(void) {
    arena *a = draw_arena(ditch);
    build_arena(a);
    yomp_id goal = a->goal;
    OK(yomp_course_remove_piece(a->course, goal, &error));
    a->goal = add_piece(a, tiles_at(a, YOMP_PIECE_GOAL, 8, 7, 6, 1));
    start_arena(a);
    return a;
}

TEST(an_edge_that_keeps_failing_is_blocked) {
    arena *a = open_one_way_over();
    a->jammed = YOMP_KEY_JUMP;
    for (int failures = 1; failures <= 3; failures++) {
        CHECK_EQUAL(a->events[YOMP_CREW_BLOCKED], 0);
        while (a->events[YOMP_CREW_FAILED] < failures) {
            CHECK(a->frame < 1200);
            play_frame(a);
        }
    }
    CHECK_EQUAL(a->events[YOMP_CREW_BLOCKED], 1);
    CHECK_EQUAL(a->info.blocked_edges, 1);
    a->jammed = 0;
    play_for(a, 4);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_NO_ROUTE);
    OK(yomp_crew_clear_blocks(a->crew, a->pilot, &error));
    play_until(a, YOMP_PILOT_ARRIVED, 4);
    close_arena(a);
}

TEST(a_block_clears_when_the_terrain_there_changes) {
    arena *a = open_one_way_over();
    a->jammed = YOMP_KEY_JUMP;
    play_until(a, YOMP_PILOT_NO_ROUTE, 20);
    a->jammed = 0;
    add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 0, 0, 1, 1));
    OK(yomp_atlas_update(a->atlas, &error));
    play_for(a, 1);
    CHECK_EQUAL(a->info.blocked_edges, 1);
    add_piece(a, tiles_at(a, YOMP_PIECE_ONEWAY, 7, 6, 0.25, 0.25));
    OK(yomp_atlas_update(a->atlas, &error));
    play_frame(a);
    CHECK_EQUAL(a->info.blocked_edges, 0);
    play_until(a, YOMP_PILOT_ARRIVED, 4);
    close_arena(a);
}

TEST(a_failure_after_a_hit_does_not_count) {
    arena *a = open_one_way_over();
    for (int hit = 0; hit < 5; hit++) {
        while (a->motion.position.x < 6 * TILE) {
            CHECK(a->frame < 3000);
            play_frame(a);
        }
        OK(yomp_stage_push(a->stage, 0, V(-200, 2500), &error));
        play_until_death(a);
    }
    CHECK_EQUAL(a->events[YOMP_CREW_FAILED], 0);
    play_until(a, YOMP_PILOT_ARRIVED, 4);
    close_arena(a);
}

TEST(a_hit_can_be_reported_by_a_call) {
    arena *a = open_one_way_over();
    a->jammed = YOMP_KEY_JUMP;
    while (a->deaths < 4) {
        CHECK(a->frame < 3000);
        OK(yomp_crew_report_hit(a->crew, a->pilot, &error));
        play_frame(a);
    }
    CHECK_EQUAL(a->info.blocked_edges, 0);
    close_arena(a);
}

TEST(a_recent_failure_hands_the_route_to_another_search) {
    /* The ladder is cheaper than the jump, which has fewer edges. */
    arena *a =
        draw_arena(ROWS("      ", "      ", " G    ", "---H  ", "   H  ", "  @H  ", "######"));
    a->atlas_def.surcharges[YOMP_EDGE_JUMP] = 5000;
    start_arena(a);
    play_frame(a);
    CHECK_EQUAL(a->info.method, YOMP_SEARCH_ASTAR);
    uint32_t first = a->info.edge;
    OK(yomp_stage_teleport(a->stage, 0, a->start, &error));
    yomp_observation seen = observe_arena(a);
    yomp_character dead = seen.characters[0];
    dead.presence = YOMP_CHARACTER_DEAD;
    dead.hits = 0;
    seen.characters = &dead;
    OK(yomp_crew_step(a->crew, &seen, &a->keys, &error));
    play_frame(a);
    CHECK(a->info.method == YOMP_SEARCH_BFS || a->info.method == YOMP_SEARCH_DFS);
    CHECK(a->info.edge != first);
    play_until(a, YOMP_PILOT_ARRIVED, 5);
    close_arena(a);
}

TEST(it_asks_for_the_checkpoint_after_the_sixth_empty_search) {
    arena *a = open_arena(ROWS("     #     ", "     #     ", " @   #   G ", "###########"));
    while (a->info.searches < 6) {
        CHECK(a->frame < 200);
        CHECK_EQUAL(a->events[YOMP_CREW_CHECKPOINT], 0);
        play_frame(a);
        CHECK_EQUAL(a->info.empty_searches, a->info.searches);
    }
    CHECK_EQUAL(a->events[YOMP_CREW_CHECKPOINT], 1);
    play_for(a, 0.5);
    CHECK_EQUAL(a->events[YOMP_CREW_CHECKPOINT], 1);
    close_arena(a);
}

TEST(it_plans_again_after_a_second_and_a_half_without_progress) {
    arena *a = open_arena(ROWS("                              ", "                              ",
                               " @                          G ", "##############################"));
    a->jammed = YOMP_KEY_RIGHT;
    play_for(a, 1.45);
    CHECK_EQUAL(a->info.searches, 1);
    play_for(a, 0.1);
    CHECK_EQUAL(a->info.searches, 2);
    close_arena(a);
}

TEST(it_hops_over_a_block_that_the_atlas_lacks) {
    arena *a = open_arena(ROWS("                              ", "                              ",
                               "                              ", "                              ",
                               " @                          G ", "##############################"));
    add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 6, 4, 1, 1));
    check_clean_arrival(a, 5);
    close_arena(a);
}

TEST(a_body_that_never_moves_is_noticed_near_a_jump_too) {
    arena *a = open_one_way_over();
    a->jammed = ~0U;
    play_for(a, 1.6);
    CHECK_AT_LEAST(a->info.searches, 2);
    play_until(a, YOMP_PILOT_NO_ROUTE, 6);
    close_arena(a);
}

TEST(it_corrects_in_flight_after_a_gust) {
    arena *a = open_one_way_over();
    play_until_airborne(a, 2);
    play_for(a, 0.1);
    OK(yomp_stage_push(a->stage, 0, V(-600, 0), &error));
    check_clean_arrival(a, 3);
    CHECK_AT_LEAST(a->info.corrections, 1);
    close_arena(a);
}

TEST(it_saves_itself_when_dropped_over_a_pit) {
    arena *a = open_one_way_over();
    OK(yomp_stage_teleport(a->stage, 0, V(6.2 * TILE, 3 * TILE), &error));
    check_clean_arrival(a, 4);
    close_arena(a);
}

static const char *const high_step[] = {"                ", "                ",
                                        "                ", "                ",
                                        "             G  ", "           #####",
                                        "           #####", "           #####",
                                        "           #####", "           #####",
                                        "           #####", " @         #####",
                                        "######     #####", NULL};

TEST(it_learns_figures_that_are_five_percent_off) {
    for (uint32_t signs = 0; signs < 8; signs++) {
        arena *a = draw_arena(high_step);
        a->real_body = a->body;
        a->real_body.gravity *= signs & 1 ? 1.05 : 0.95;
        a->real_body.jump_speed *= signs & 2 ? 1.05 : 0.95;
        a->real_body.run_speed *= signs & 4 ? 1.05 : 0.95;
        a->hides_state = true;
        start_arena(a);
        check_clean_arrival(a, 5);
        CHECK_NEAR(a->info.gravity, a->real_body.gravity, 1);
        CHECK_NEAR(a->info.jump_speed, a->real_body.jump_speed, 2);
        CHECK_NEAR(a->info.run_speed, a->real_body.run_speed, 1);
        close_arena(a);
    }
}

TEST(the_second_jump_follows_the_real_speed_and_not_the_frame) {
    arena *a = draw_arena(high_step);
    a->real_body = a->body;
    a->real_body.gravity *= 0.75;
    a->crew_def.learns = false;
    a->hides_state = true;
    start_arena(a);
    int presses = 0;
    while (!a->won) {
        CHECK(a->frame < 400);
        yomp_motion before = a->motion;
        play_frame(a);
        if (!(a->keys & YOMP_KEY_JUMP) || before.footing != YOMP_FOOTING_AIR) continue;
        CHECK_AT_MOST(fabs(before.velocity.y), 144);
        presses++;
    }
    CHECK_EQUAL(presses, 1);
    CHECK_EQUAL(a->info.gravity, 1800);
    close_arena(a);
}

TEST(an_edit_in_mid_flight_is_survived) {
    arena *a = open_one_way_over();
    play_until_airborne(a, 2);
    add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 0, 2, 2, 1));
    OK(yomp_atlas_update(a->atlas, &error));
    CHECK_EQUAL(yomp_crew_route(a->crew, a->pilot, NULL, 0, 0), 0);
    check_clean_arrival(a, 3);
    close_arena(a);
}

TEST(a_small_budget_delays_pilots_and_starves_none) {
    arena *a = draw_arena(ditch);
    a->crew_def.budget = 20;
    start_arena(a);
    yomp_id others[3];
    for (uint32_t i = 0; i < COUNT(others); i++) {
        yomp_character_def character = yomp_default_character_def(a->start.x + 8 * i, a->start.y);
        yomp_pilot_def pilot = yomp_default_pilot_def(i + 1);
        yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
        errand.piece = a->goal;
        OK(yomp_stage_add_character(a->stage, &character, NULL, &error));
        OK(yomp_crew_add_pilot(a->crew, &pilot, &others[i], &error));
        OK(yomp_crew_send(a->crew, others[i], &errand, &error));
    }
    play_frame(a);
    yomp_pilot_info last = YOMP_INIT(yomp_pilot_info);
    OK(yomp_crew_get_pilot(a->crew, others[2], &last, &error));
    CHECK_EQUAL(last.state, YOMP_PILOT_THINKING);
    play_for(a, 3);
    CHECK(a->won && a->deaths == 0);
    close_arena(a);
}

/* A ferry over a pit, with walls and hazards in its rider's way. */
static arena *open_obstructed_ferry(void) {
    const char *sky = "                                  ";
    arena *a = draw_arena(ROWS(sky, sky, sky, sky, sky, sky, sky, sky,
                               " @                              G ",
                               "####                          ####", sky));
    a->body.air_jumps = random_below(2);
    build_arena(a);
    double from = 4 + random_below(4);
    double width = 1 + random_below(3);
    double to = 30 - width - random_below(5);
    yomp_piece_def ferry = tiles_at(a, YOMP_PIECE_MOVER, from, 9, width, 0.5);
    ferry.travel = V((to - from) * TILE, -(double)random_below(3) * TILE);
    ferry.speed = 60 + random_below(200);
    ferry.wait = random_below(2);
    add_piece(a, ferry);
    for (uint32_t left = 1 + random_below(2); left > 0; left--) {
        double height = 1 + random_below(6);
        double thickness = 1 + random_below(2);
        double top = 8.9 - height - random_below(2);
        double column = 5 + random_below(24);
        yomp_piece_kind kind = random_below(2) ? YOMP_PIECE_HAZARD : YOMP_PIECE_SOLID;
        add_piece(a, tiles_at(a, kind, column, top, thickness, height));
    }
    a->atlas_def.immunities = a->atlas_def.steps_per_node = 0;
    a->atlas_def.steps = 100000;
    start_arena(a);
    return a;
}

static void check_ferry_comes_to_an_end(void) {
    arena *a = open_obstructed_ferry();
    for (uint32_t routeless = 0; !a->won && routeless < 100;) {
        REQUIRE(a->frame < 60 * 400, "it is still going round");
        play_frame(a);
        routeless += a->info.state == YOMP_PILOT_NO_ROUTE;
    }
    close_arena(a);
}

TEST(a_rider_gets_across_or_gives_up_but_never_goes_round_for_ever) {
    /* These board and jump back, or hop over something in every round and never get off. */
    static const uint32_t hard[] = {11, 50, 53, 60, 122, 351, 394};
    for (uint32_t i = 0; i < COUNT(hard); i++) {
        use_seed(hard[i], hard[i]);
        check_ferry_comes_to_an_end();
    }
    FOR_EACH_SEED(seed, 5) {
        check_ferry_comes_to_an_end();
    }
}
