/* What a game, or a team planner, can ask of a pilot. */
#include "arena.h"

static const char *const gate[] = {"            #       ",
                                   "            #       ",
                                   "            #       ",
                                   "            D       ",
                                   " @   P      D     G ",
                                   "####################",
                                   NULL};

static uint32_t door_open(const arena *a) {
    return yomp_condition(yomp_course_mechanism_of(a->course, a->door), true);
}

static void latch_door(arena *a) {
    yomp_mechanism state = {.latched = true};
    OK(yomp_stage_set_mechanism(a->stage, door_open(a) / 2, &state, &error));
}

TEST(on_a_plate_it_lets_go_and_corrects_from_one_side) {
    for (int dragged = 0; dragged <= 1; dragged++) {
        arena *a = draw_arena(gate);
        a->body.braking = dragged ? 0 : a->body.braking;
        a->body.drag = dragged ? 10 : 0;
        start_arena(a);
        send_to_piece(a, a->plate);
        check_clean_arrival(a, 2);
        for (int frame = 0; frame < 120; frame++) {
            play_frame(a);
            CHECK_EQUAL(a->keys, 0);
            CHECK_EQUAL(observe_arena(a).mechanisms[door_open(a) / 2].progress, 1);
        }
        CHECK_EQUAL(a->turns, 0);
        OK(yomp_stage_teleport(a->stage, 0, V(6.5 * TILE, 5 * TILE), &error));
        for (int frame = 0; frame < 120; frame++) {
            play_frame(a);
            CHECK(a->keys == 0 || a->keys == YOMP_KEY_LEFT);
        }
        CHECK_EQUAL(a->info.state, YOMP_PILOT_ARRIVED);
        close_arena(a);
    }
}

TEST(it_plans_again_when_a_door_opens) {
    arena *a = open_arena(gate);
    play_for(a, 0.1);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_NO_ROUTE);
    latch_door(a);
    play_for(a, 2.0 / 60);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_MOVING);
    check_clean_arrival(a, 3);
    close_arena(a);
}

TEST(it_waits_at_a_door_that_it_supposes_will_open) {
    arena *a = draw_arena(gate);
    a->door_def.open_speed = 20;
    start_arena(a);
    uint32_t supposed = door_open(a);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    errand.piece = a->goal;
    errand.supposed = &supposed;
    errand.supposed_count = 1;
    errand.forbidden_pieces = &a->plate;
    errand.forbidden_piece_count = 1;
    for (int frame = 0; frame < 600; frame++) {
        OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
        play_frame(a);
        CHECK_EQUAL(observe_arena(a).mechanisms[supposed / 2].progress, 0);
    }
    CHECK_EQUAL(a->info.state, YOMP_PILOT_WAITING);
    CHECK(a->info.waits_for == a->door);
    CHECK_EQUAL(a->info.searches, 1);
    CHECK_BETWEEN(a->motion.position.x, 10 * TILE, 12 * TILE - 12);
    latch_door(a);
    check_clean_arrival(a, 4);
    close_arena(a);
}

TEST(it_walks_out_of_a_door_that_has_shut_on_it) {
    arena *a = open_arena(gate);
    OK(yomp_stage_teleport(a->stage, 0, feet_at(a, 12, 4), &error));
    check_clean_arrival(a, 2);
    close_arena(a);
}

TEST(it_waits_with_every_key_up_beside_a_plate_and_a_door) {
    for (int column = 9; column <= 11; column++) {
        arena *a = draw_arena(gate);
        a->body.braking = 0;
        a->body.drag = 10;
        a->body.size.x = 50;
        build_arena(a);
        add_piece(a, tiles_at(a, YOMP_PIECE_PLATE, column, 4, 0.5, 1));
        start_arena(a);
        uint32_t supposed = door_open(a);
        yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
        errand.piece = a->goal;
        errand.supposed = &supposed;
        errand.supposed_count = 1;
        OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
        play_for(a, 3);
        for (int frame = 0; frame < 60; frame++) {
            play_frame(a);
            CHECK(a->keys == 0 && a->info.state == YOMP_PILOT_WAITING);
        }
        CHECK_EQUAL(a->turns, 0);
        close_arena(a);
    }
}

TEST(it_keeps_off_a_forbidden_edge) {
    arena *a = open_arena(
        ROWS("       ", "       ", " G     ", "-----H ", "     H ", " @   H ", "#######"));
    uint32_t jumps[64];
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    errand.piece = a->goal;
    errand.forbidden_edges = jumps;
    for (uint32_t i = 0; i < info_of(a).edge_count && i < COUNT(jumps); i++) {
        if (edge_of(a, i).kind == YOMP_EDGE_JUMP) jumps[errand.forbidden_edge_count++] = i;
    }
    OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
    check_clean_arrival(a, 5);
    CHECK(!(a->kinds_taken & 1U << YOMP_EDGE_JUMP));
    close_arena(a);
}

TEST(it_boards_a_lift_and_waits_for_it_to_be_sent) {
    arena *a = draw_arena(ROWS("          ", "          ", "        G ", "       ###", "          ",
                               "          ", "          ", "          ", "          ", "          ",
                               "P @       ", "##########"));
    a->body.air_jumps = 0;
    build_arena(a);
    yomp_piece_def def = tiles_at(a, YOMP_PIECE_MOVER, 5, 10, 2, 0.5);
    def.travel = V(0, -7 * TILE);
    yomp_id lift = add_piece(a, def);
    OK(yomp_course_wire(a->course, a->plate, lift, true, &error));
    start_arena(a);
    uint32_t sent = yomp_condition(yomp_course_mechanism_of(a->course, lift), true);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    errand.piece = a->goal;
    errand.supposed = &sent;
    errand.supposed_count = 1;
    OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
    play_for(a, 5);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_WAITING);
    CHECK(a->info.waits_for == lift && a->motion.floor == sent / 2 + 1);
    yomp_mechanism powered = {.latched = true};
    OK(yomp_stage_set_mechanism(a->stage, sent / 2, &powered, &error));
    check_clean_arrival(a, 6);
    close_arena(a);
}

static const char *const yard[] = {"                    ",
                                   "                    ",
                                   "                    ",
                                   "                    ",
                                   "             ----   ",
                                   "                    ",
                                   "       ---          ",
                                   "                    ",
                                   " @                  ",
                                   "####################",
                                   NULL};

TEST(it_chases_a_character_that_moves) {
    arena *a = open_arena(yard);
    yomp_character_def quarry = yomp_default_character_def(18 * TILE, 9 * TILE);
    OK(yomp_stage_add_character(a->stage, &quarry, NULL, &error));
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_CHASE);
    errand.character = 1;
    OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
    const yomp_vec2 hideouts[] = {feet_at(a, 15, 3), feet_at(a, 2, 8), feet_at(a, 8, 5)};
    for (uint32_t i = 0; i < COUNT(hideouts); i++) {
        play_for(a, 0.4);
        OK(yomp_stage_teleport(a->stage, 1, hideouts[i], &error));
        play_frame(a);
        check_clean_arrival(a, 5);
        CHECK_NEAR(a->motion.position.x, hideouts[i].x, 12);
        CHECK_NEAR(a->motion.position.y, hideouts[i].y, 0);
    }
    close_arena(a);
}

TEST(a_point_that_slides_along_its_floor_needs_no_new_search) {
    arena *a = open_arena(yard);
    for (int frame = 0; frame < 240; frame++) {
        send_to_point(a, V(13.2 * TILE + frame * 0.4, 4 * TILE));
        play_frame(a);
    }
    CHECK_NEAR(a->motion.position.x, 13.2 * TILE + 96, 13);
    CHECK_EQUAL(a->info.searches, 1);
    close_arena(a);
}

TEST(told_to_wait_in_the_air_it_lands_first) {
    arena *a =
        open_arena(ROWS("              ", "              ", "              ", "              ",
                        "              ", "              ", " @          G ", "#####    #####"));
    play_until_airborne(a, 2);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_WAIT);
    OK(yomp_crew_send(a->crew, a->pilot, &errand, &error));
    play_for(a, 3);
    CHECK(a->deaths == 0 && !a->won);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_IDLE);
    CHECK_EQUAL(a->motion.velocity.x, 0);
    close_arena(a);
}

TEST(an_idle_pilot_gets_off_what_crumbles) {
    arena *a = open_arena(ROWS("         ", "         ", "         ", "    @    ", "###~~~###"));
    play_for(a, 3);
    CHECK_EQUAL(a->deaths, 0);
    CHECK_EQUAL(a->info.state, YOMP_PILOT_IDLE);
    close_arena(a);
}

/* This game reads no key: it sets the velocity that the intent gives, and moves by it. */
TEST(intent_steers_a_character_that_moves_by_velocity) {
    arena *a =
        open_arena(ROWS("              ", "              ", "              ", "              ",
                        "              ", "              ", " @          G ", "#####    #####"));
    yomp_character hero = {.motion = a->motion};
    yomp_observation seen = {sizeof seen, 0, 1, 0, &hero, NULL};
    yomp_motion *motion = &hero.motion;
    int jumps = 0;
    for (int frame = 0; frame < 150; frame++) {
        yomp_intent intent = YOMP_INIT(yomp_intent);
        OK(yomp_crew_step(a->crew, &seen, &a->keys, &error));
        OK(yomp_crew_get_intent(a->crew, a->pilot, &intent, &error));
        if (intent.jump_speed > 0) {
            jumps++;
            CHECK_EQUAL(intent.kind, YOMP_EDGE_JUMP);
            CHECK_EQUAL(intent.jump_speed, 720);
            CHECK_NEAR(intent.take_off.x, motion->position.x, 4);
            CHECK_AT_LEAST(intent.landing.x, 9 * TILE - 12);
            motion->velocity.y = -intent.jump_speed;
        }
        motion->velocity.x = intent.velocity.x;
        motion->velocity.y += 30;
        motion->position.x += motion->velocity.x / 60;
        motion->position.y += motion->velocity.y / 60;
        bool is_over_ground = fabs(motion->position.x - 7 * TILE) > 2 * TILE - 12;
        bool stands = is_over_ground && fabs(motion->position.y - 7 * TILE - 8) <= 8;
        motion->footing = stands ? YOMP_FOOTING_GROUND : YOMP_FOOTING_AIR;
        if (stands)
            *motion = (yomp_motion){{motion->position.x, 7 * TILE},
                                    {motion->velocity.x, 0},
                                    YOMP_FOOTING_GROUND,
                                    0,
                                    0,
                                    0};
    }
    CHECK_EQUAL(jumps, 1);
    CHECK_NEAR(motion->position.x, 12.5 * TILE, 28);
    CHECK_EQUAL(motion->position.y, 7 * TILE);
    close_arena(a);
}
