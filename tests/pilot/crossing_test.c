/* Getting there, over each kind of ground. */
#include "arena.h"

static void check_crossing(const char *const *rows, double seconds, yomp_edge_kind kind) {
    arena *a = open_arena(rows);
    check_clean_arrival(a, seconds);
    CHECK(a->won);
    CHECK(a->kinds_taken & 1U << kind);
    close_arena(a);
}

TEST(it_walks_over_slopes_without_jumping) {
    arena *a = open_arena(ROWS("                ", "                ", "      /##\\      ",
                               "     /####\\     ", " @  /######\\  G ", "################"));
    check_clean_arrival(a, 2.5);
    CHECK_EQUAL(a->kinds_taken, 1U << YOMP_EDGE_WALK);
    close_arena(a);
}

TEST(it_drops_through_a_oneway) {
    check_crossing(
        ROWS("       ", "       ", " @     ", "####--#", "       ", " G     ", "#######"), 3,
        YOMP_EDGE_DROP);
}

TEST(it_climbs_a_ladder_and_steps_off_halfway) {
    check_crossing(ROWS("#H#####", "#H#####", "#H    #", "#H  G #", "#H#####", "#H#####", "#H#####",
                        "#H#####", "#H#####", "#H#####", "#H#####", "#H#####", "#H#####", "#H#####",
                        "#H#####", "#H#####", "#H#####", "#H    #", "#H  @ #", "#######"),
                   7, YOMP_EDGE_STAIRS);
}

TEST(it_climbs_down_a_ladder) {
    check_crossing(ROWS("       ", "       ", "    @  ", "#H#####", "#H#####", "#H#####", "#H    #",
                        "#H  G #", "#######"),
                   5, YOMP_EDGE_STAIRS);
}

TEST(it_turns_back_in_the_air) {
    check_crossing(ROWS("            ", "            ", "     G      ", "    ####    ",
                        "     ##     ", "            ", "            ", "     @      ",
                        "     ##     "),
                   3, YOMP_EDGE_JUMP);
}

TEST(it_swims_up_a_winding_shaft) {
    arena *a = draw_arena(ROWS("          ", "          ", "      G   ", "#ww#######", "#ww#######",
                               "#wwwwwww##", "#wwwwwww##", "######ww##", "######ww##", "#wwwwwww##",
                               "#w@wwwww##", "##########"));
    a->water.swim = true;
    a->body.water_gravity = 0.3;
    build_arena(a);
    add_piece(a, tiles_at(a, YOMP_PIECE_WATER, 2, 10, 1, 1));
    start_arena(a);
    check_clean_arrival(a, 15);
    close_arena(a);
}

TEST(it_wades_through_lava_only_within_the_grace) {
    const char *const *rows =
        ROWS("################", "    LLLLLLL     ", " @  LLLLLLL   G ", "################");
    for (int enough = 0; enough <= 1; enough++) {
        arena *a = draw_arena(rows);
        a->lava.grace = enough ? 1.5 : 0.8;
        start_arena(a);
        play_for(a, 4);
        CHECK_EQUAL(a->won, enough);
        CHECK_EQUAL(a->deaths, 0);
        close_arena(a);
    }
}

TEST(it_does_not_stop_on_what_crumbles) {
    arena *a = draw_arena(
        ROWS("                                      ", "                                      ",
             "                                      ", "                                      ",
             "                                      ", " @                                  G ",
             "###    ~    ~~~    ~    ~     ~    ###"));
    a->body.air_jumps = 0;
    a->crumbling.delay = 0.2;
    start_arena(a);
    check_clean_arrival(a, 7);
    close_arena(a);
}

TEST(it_steps_off_where_crumbling_pieces_have_gone) {
    arena *a = open_arena(ROWS("######", "    ##", " @  ##", "##~~##", "      ", "      ", "      ",
                               "    G ", "######"));
    yomp_mechanism gone = {.progress = 1};
    yomp_id tiles[2];
    yomp_course_pieces(a->course, NULL, 1U << YOMP_PIECE_CRUMBLING, tiles, 2, sizeof *tiles);
    for (int i = 0; i < 2; i++)
        OK(yomp_stage_set_mechanism(a->stage, yomp_course_mechanism_of(a->course, tiles[i]), &gone,
                                    &error));
    check_clean_arrival(a, 3);
    close_arena(a);
}

static arena *open_ferry(const char *floor, double wait, yomp_id *ferry) {
    static const char *rows[] = {"                                        ",
                                 "                                        ",
                                 "                                        ",
                                 " @                                    G ",
                                 NULL,
                                 NULL};
    rows[4] = floor;
    arena *a = draw_arena(rows);
    a->body.air_jumps = 0;
    build_arena(a);
    yomp_piece_def def = tiles_at(a, YOMP_PIECE_MOVER, 33, 4, 2, 0.5);
    def.travel = V(-20 * TILE, 0);
    def.speed = 128;
    def.wait = wait;
    *ferry = add_piece(a, def);
    start_arena(a);
    return a;
}

TEST(it_waits_for_a_mover_that_never_pauses) {
    yomp_id ferry = 0;
    arena *a = open_ferry("###########                          ###", 0, &ferry);
    play_until(a, YOMP_PILOT_WAITING, 3);
    CHECK(a->info.waits_for == ferry);
    while (a->motion.floor == 0 && a->frame < 720) {
        CHECK_EQUAL(a->info.searches, 1);
        play_frame(a);
    }
    check_clean_arrival(a, 12);
    CHECK(a->kinds_taken & 1U << YOMP_EDGE_RIDE);
    close_arena(a);
}

TEST(a_rider_hops_over_what_is_in_its_way) {
    for (int solid = 0; solid <= 1; solid++) {
        arena *a =
            draw_arena(ROWS("                               ", "                               ",
                            "                               ", "                               ",
                            "                               ", "                               ",
                            " @                           G ", "###                         ###"));
        a->body.air_jumps = 0;
        build_arena(a);
        yomp_piece_def ferry = tiles_at(a, YOMP_PIECE_MOVER, 3, 7, 3, 0.5);
        ferry.travel = V(22 * TILE, 0);
        ferry.speed = 100;
        ferry.wait = 1;
        add_piece(a, ferry);
        add_piece(a, tiles_at(a, solid ? YOMP_PIECE_SOLID : YOMP_PIECE_LAVA, 15, 6, 1, 1));
        start_arena(a);
        play_until(a, YOMP_PILOT_ARRIVED, 30);
        CHECK_EQUAL(a->deaths, 0);
        close_arena(a);
    }
}

TEST(it_times_a_mover_from_before_what_crumbles) {
    yomp_id ferry = 0;
    arena *a = open_ferry("####    ~                            ###", 0.5, &ferry);
    check_clean_arrival(a, 16);
    close_arena(a);
}

TEST(the_live_wait_decides_between_two_movers) {
    for (int late = 0; late <= 1; late++) {
        arena *a = draw_arena(ROWS("              ", "              ", "      G       ",
                                   "   ########   ", "              ", "              ",
                                   "              ", "              ", "              ",
                                   "              ", "      @       ", "##############"));
        a->body.air_jumps = 0;
        build_arena(a);
        yomp_id lifts[2];
        for (int i = 0; i < 2; i++) {
            yomp_piece_def def = tiles_at(a, YOMP_PIECE_MOVER, 11 * i + 0.5, 10.5, 2, 0.5);
            def.travel = V(0, -7.5 * TILE);
            def.wait = 3;
            lifts[i] = add_piece(a, def);
        }
        start_arena(a);
        yomp_mechanism away = {.progress = 0.9, .before = 0.9, .heading = 1};
        uint32_t missed = yomp_course_mechanism_of(a->course, lifts[late]);
        OK(yomp_stage_set_mechanism(a->stage, missed, &away, &error));
        check_clean_arrival(a, 8);
        close_arena(a);
    }
}

TEST(it_touches_a_goal_in_the_air) {
    arena *a = draw_arena(ROWS("          ", "      G   ", "          ", "          ", "          ",
                               "          ", "          ", " @        ", "####      "));
    a->goal_def.touch = true;
    start_arena(a);
    check_clean_arrival(a, 3);
    CHECK(a->won);
    close_arena(a);
}

TEST(it_pulls_up_onto_a_oneway_that_it_only_overlaps) {
    arena *a = draw_arena(ROWS("     ", "     ", "     ", "     ", " G   ", "---  ", "     ",
                               "     ", "     ", " @   ", "#####"));
    a->body.air_jumps = 0;
    a->body.overlap_probe = 40;
    a->body.jump_while_held = true;
    start_arena(a);
    check_clean_arrival(a, 3);
    close_arena(a);
}

/* However wide the gap, the graph and the body agree: it lands, or there is no edge. */
TEST(the_widest_gap_with_a_short_run_up_and_a_one_tile_landing) {
    int crossed = 0;
    for (int gap = 344; gap <= 380; gap += 2) {
        arena *a =
            draw_arena(ROWS("                    ", "                    ", "                    ",
                            "                    ", "                    ", "                    ",
                            "                    ", "                    ", "                    ",
                            "                    ", "                    ", "@                   ",
                            "#                   "));
        build_arena(a);
        add_piece(a, tiles_at(a, YOMP_PIECE_SOLID, 1 + gap / 32.0, 12, 1, 1));
        a->goal = add_piece(a, tiles_at(a, YOMP_PIECE_GOAL, 1 + gap / 32.0, 11, 1, 1));
        start_arena(a);
        bool has_edge = has_route(a, node_at(a, 0, 11), node_at(a, 1 + gap / 32.0, 11), 0);
        play_for(a, 4);
        REQUIRE(a->won == has_edge && a->deaths == 0, "gap %d", gap);
        crossed = a->won ? gap : crossed;
        close_arena(a);
    }
    /* Two jumps last 86 frames at most, of 4 pixels each, and the body is 24 wide. */
    CHECK_BETWEEN(crossed, 364, 368);
}

TEST(it_has_not_arrived_until_it_stands) {
    arena *a = open_arena(ROWS("            ", "            ", "            ", "            ",
                               "            ", " @       G  ", "####     ###"));
    for (int frame = 0; a->info.state != YOMP_PILOT_ARRIVED; frame++) {
        CHECK(frame < 180);
        yomp_footing footing = a->motion.footing;
        play_frame(a);
        CHECK(a->info.state != YOMP_PILOT_ARRIVED || footing == YOMP_FOOTING_GROUND);
    }
    play_for(a, 1);
    CHECK_EQUAL(a->motion.footing, YOMP_FOOTING_GROUND);
    CHECK_EQUAL(a->events[YOMP_CREW_ARRIVED], 1);
    close_arena(a);
}

static const char *const stones[] = {"                               ",
                                     "                               ",
                                     "                               ",
                                     "                               ",
                                     "                               ",
                                     "                               ",
                                     " @                           G ",
                                     "####   ###   ###   ###   ######",
                                     NULL};

TEST(it_keeps_its_speed_through_a_chain_of_jumps) {
    arena *a = draw_arena(stones);
    a->body.air_jumps = 0;
    start_arena(a);
    play_for(a, 0.2);
    while (a->motion.position.x < 26 * TILE) {
        CHECK_AT_LEAST(a->motion.velocity.x, 200);
        play_frame(a);
    }
    close_arena(a);
}

TEST(it_backs_up_for_a_run) {
    arena *a = draw_arena(ROWS("                  ", "                  ", "                  ",
                               "                  ", "                  ", "                  ",
                               "         @       G", "##########     ###"));
    a->body.air_jumps = 0;
    a->body.acceleration = a->body.air_acceleration = 120;
    start_arena(a);
    double least = a->start.x;
    while (!a->won && a->frame < 900) {
        play_frame(a);
        least = fmin(least, a->motion.position.x);
    }
    CHECK(a->won && a->deaths == 0);
    CHECK_AT_MOST(least, a->start.x - 2 * TILE);
    CHECK_EQUAL(a->info.searches, 1);
    close_arena(a);
}

TEST(metres_with_y_up_take_the_same_keys_as_pixels) {
    arena *pixels = open_arena(stones);
    arena *metres = draw_arena_at(stones, 0.5, true);
    start_arena(metres);
    while (!pixels->won) {
        CHECK(pixels->frame < 600);
        play_frame(pixels);
        play_frame(metres);
        CHECK_EQUAL(metres->keys, pixels->keys);
    }
    CHECK(metres->won);
    close_arena(pixels);
    close_arena(metres);
}

TEST(odd_bodies_cross_too) {
    for (int oddity = 0; oddity < 6; oddity++) {
        arena *a = draw_arena(stones);
        if (oddity == 0) a->body.air_acceleration = a->body.air_braking = 0;
        if (oddity == 1) a->body.step = 1.0 / 240;
        if (oddity == 2) a->body.step = 1.0 / 20;
        if (oddity == 3)
            a->body.acceleration = a->body.braking = a->body.air_acceleration =
                a->body.air_braking = 1e6;
        if (oddity == 4) a->body.braking = 60;
        if (oddity == 5) a->body.jump_sustain = 0.2, a->body.jump_speed = 300;
        start_arena(a);
        check_clean_arrival(a, oddity == 1 ? 32 : 8);
        close_arena(a);
    }
}

static void draw_random_rows(char text[14][29], const char *rows[15]) {
    for (int row = 0; row < 14; row++) {
        memset(text[row], row == 13 ? '#' : ' ', 28);
        text[row][28] = 0;
        rows[row] = text[row];
    }
    rows[14] = NULL;
    for (int i = 0; i < 14; i++) {
        char mark = "####--H/\\wL"[random_below(11)];
        uint32_t column = 3 + random_below(21);
        uint32_t row = 3 + random_below(10);
        for (uint32_t k = 0, length = 1 + random_below(4); k < length; k++) {
            bool upright = mark == 'H' || i % 5 == 0;
            text[upright && k < row ? row - k : row][upright ? column : column + k] = mark;
        }
    }
    text[12][1] = '@';
}

static void vary_body(yomp_body_def *body) {
    body->size = V(random_between(14, 40), random_between(24, 60));
    body->run_speed = random_between(160, 340);
    body->acceleration = random_between(600, 3000);
    body->braking = random_below(4) ? random_between(600, 3000) : 150;
    body->air_acceleration = random_between(500, 2000);
    body->air_braking = random_below(3) ? body->air_acceleration : 0;
    body->air_jumps = random_below(3);
    body->jump_cut = random_below(3) ? 0 : 250;
    body->coyote_time = random_below(3) ? 0 : 0.1;
    body->fall_gravity = random_below(3) ? 1 : 1.6;
    body->jump_while_held = random_below(4) == 0;
    body->integration = (yomp_integration)random_below(2);
}

/* Whatever the graph promises, the pilot does, for any body. */
TEST(every_route_on_a_random_level_can_be_taken) {
    FOR_EACH_SEED(seed, 12) {
        char text[14][29];
        const char *rows[15];
        draw_random_rows(text, rows);
        arena *a = draw_arena(rows);
        vary_body(&a->body);
        a->atlas_def.steps = 200000;
        a->atlas_def.immunities = 0;
        start_arena(a);
        uint32_t here = node_at(a, 1, 12);
        for (int trip = 0; trip < 10; trip++) {
            yomp_errand errand = yomp_default_errand(YOMP_ERRAND_NODE);
            errand.node = random_below(info_of(a).node_count);
            if (!has_route(a, here, errand.node, 0)) continue;
            OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
            play_until(a, YOMP_PILOT_ARRIVED, 40);
            CHECK_EQUAL(a->deaths, 0);
            here = errand.node;
        }
        close_arena(a);
    }
}
