/* Each setting of the built-in body, against sums done by hand. */
#include "body/rig.h"

/* How high a script of (keys, steps) pairs takes it from the floor. */
static double rise(const yomp_body_def *def, const int *script, uint32_t count) {
    yomp_course *course = floored_course();
    rig test = rig_at(course, def, 500, FLOOR);
    for (uint32_t i = 0; i < count; i += 2)
        hold(&test, (yomp_keys)script[i], script[i + 1]);
    double height = FLOOR - test.highest;
    dismantle(&test, course);
    return height;
}
#define RISE(def, ...) rise(def, (const int[]){__VA_ARGS__}, COUNT(((const int[]){__VA_ARGS__})))

TEST(one_jump_rises_144_and_two_288) {
    CHECK_NEAR(RISE(NULL, J, 1, 0, 60), 144, 1e-9);
    CHECK_NEAR(RISE(NULL, J, 1, 0, 23, J, 1, 0, 60), 288, 1e-9);
    CHECK_NEAR(RISE(NULL, J, 1, 0, 23, J, 1, 0, 23, J, 1, 0, 60), 288, 1e-9);
}

TEST(the_air_jump_needs_a_new_press_inside_the_window) {
    CHECK_NEAR(RISE(NULL, J, 200), 144, 1e-9);
    CHECK_NEAR(RISE(NULL, J, 1, 0, 18, J, 40), 144, 1e-9); /* at 150 */
    CHECK_NEAR(RISE(NULL, J, 1, 0, 19, J, 40), 284, 1e-9); /* at 120 */
    CHECK_NEAR(RISE(NULL, J, 1, 0, 28, J, 15), 144, 1e-9); /* at 150, falling */
}

TEST(a_held_jump_with_speed_first_rises_138_and_two_276) {
    yomp_body_def def = yomp_default_body_def(32);
    def.integration = YOMP_INTEGRATE_SPEED_FIRST;
    def.jump_while_held = true;
    CHECK_NEAR(RISE(&def, J, 1, 0, 60), 138, 1e-9);
    CHECK_NEAR(RISE(&def, J, 1, 0, 23, J, 1, 0, 60), 276, 1e-9);
    CHECK_NEAR(RISE(&def, J, 60), 135 + 138, 1e-9);
}

TEST(letting_go_cuts_a_jump_and_holding_sustains_it) {
    yomp_body_def def = yomp_default_body_def(32);
    def.jump_cut = 360;
    CHECK_NEAR(RISE(&def, J, 1, 0, 60), 11.75 + 36, 1e-9);
    CHECK_NEAR(RISE(&def, J, 60), 144, 1e-9);
    def.jump_cut = 0;
    def.jump_sustain = 0.1;
    CHECK_NEAR(RISE(&def, J, 60), 72 + 144, 1e-9);
    CHECK_NEAR(RISE(&def, J, 2, 0, 60), 24 + 144, 1e-9);
}

TEST(it_speeds_up_and_brakes_at_its_figures) {
    yomp_course *course = floored_course();
    rig test = rig_at(course, NULL, 500, FLOOR);
    CHECK_NEAR(hold(&test, R, 1).velocity.x, 40, 1e-9);
    CHECK_NEAR(hold(&test, R, 20).velocity.x, 240, 0);
    CHECK_NEAR(hold(&test, L | R, 2).velocity.x, 160, 1e-9);
    CHECK_NEAR(hold(&test, J, 1).velocity.x, 120, 1e-9);
    CHECK_NEAR(hold(&test, L, 3).velocity.x, 40, 1e-9);
    CHECK_EQUAL(hold(&test, 0, 2).velocity.x, 0);
    CHECK_EQUAL(hold(&test, L, 400).position.x, 12);
    CHECK(test.state.flags & YOMP_BODY_HIT_WALL);
    dismantle(&test, course);
}

TEST(drag_settles_the_speed_and_brings_it_to_rest) {
    yomp_body_def def = yomp_default_body_def(32);
    def.acceleration = 2200;
    def.braking = 0;
    def.drag = 10;
    def.run_speed = 600;
    yomp_course *course = floored_course();
    rig test = rig_at(course, &def, 500, FLOOR);
    CHECK_NEAR(hold(&test, R, 120).velocity.x, 2200.0 / 12, 1e-6);
    CHECK_EQUAL(hold(&test, 0, 60).velocity.x, 0);
    dismantle(&test, course);
}

TEST(falling_has_its_own_gravity_and_limit) {
    yomp_body_def def = yomp_default_body_def(32);
    def.fall_gravity = 2;
    def.fast_fall = 6000;
    yomp_course *course = bare_course();
    rig test = rig_at(course, &def, 500, 100);
    CHECK_NEAR(hold(&test, 0, 2).velocity.y, 120, 1e-9);
    CHECK_NEAR(hold(&test, D, 1).velocity.y, 280, 1e-9);
    CHECK_EQUAL(hold(&test, 0, 20).velocity.y, 900);
    CHECK(!(test.state.flags & YOMP_BODY_DEAD));
    CHECK_BETWEEN(hold(&test, 0, 200).position.y, 1040, 1055);
    CHECK(test.state.flags & YOMP_BODY_DEAD);
    dismantle(&test, course);
}

static bool jumps_after_a_ledge(const yomp_body_def *def, int steps_in_the_air) {
    yomp_course *course = floored_course();
    put(course, box_of(YOMP_PIECE_SOLID, 0, 400, 100, 432));
    rig test = rig_at(course, def, 50, 400);
    while (hold(&test, R, 1).footing == YOMP_FOOTING_GROUND) {
    }
    hold(&test, R, steps_in_the_air - 1);
    bool jumped = hold(&test, J, 1).velocity.y < 0;
    dismantle(&test, course);
    return jumped;
}

TEST(a_ledge_gives_no_jump_but_by_coyote_time_or_a_setting) {
    yomp_body_def def = yomp_default_body_def(32);
    CHECK(!jumps_after_a_ledge(&def, 1));
    def.coyote_time = 0.1;
    CHECK(jumps_after_a_ledge(&def, 6) && !jumps_after_a_ledge(&def, 7));
    def.coyote_time = 0;
    def.air_jump_after_fall = true;
    CHECK(jumps_after_a_ledge(&def, 4) && !jumps_after_a_ledge(&def, 5));
}

TEST(the_probes_find_a_floor_that_the_feet_are_not_on) {
    yomp_body_def def = yomp_default_body_def(32);
    def.ground_probe = 4;
    def.overlap_probe = 20;
    yomp_course *course = bare_course();
    put(course, box_of(YOMP_PIECE_ONEWAY, 0, 400, 100, 432));
    const double heights[] = {395, 397, 419, 421};
    for (uint32_t i = 0; i < COUNT(heights); i++) {
        rig test = rig_at(course, &def, 50, heights[i]);
        CHECK_EQUAL(hold(&test, J, 1).velocity.y < 0, i == 1 || i == 2);
        yomp_body_destroy(test.body);
    }
    yomp_course_destroy(course);
}

TEST(a_ladder_is_climbed_hung_from_stood_on_and_descended) {
    yomp_course *course = floored_course();
    put(course, box_of(YOMP_PIECE_LADDER, 480, 600, 512, FLOOR));
    rig test = rig_at(course, NULL, 500, FLOOR);
    CHECK_NEAR(hold(&test, J, 30).position.y, FLOOR - 60, 1e-9);
    CHECK_EQUAL(hold(&test, 0, 30).footing, YOMP_FOOTING_LADDER);
    CHECK_NEAR(test.state.motion.position.y, FLOOR - 60, 1e-9);
    CHECK_EQUAL(hold(&test, J, 100).footing, YOMP_FOOTING_GROUND);
    CHECK_EQUAL(test.highest, 600);
    CHECK_EQUAL(hold(&test, D, 30).velocity.y, 120);
    CHECK_EQUAL(hold(&test, D, 100).position.y, FLOOR);
    yomp_body_destroy(test.body);

    yomp_body_def def = yomp_default_body_def(32);
    def.ladder_slip = 0.5;
    test = rig_at(course, &def, 500, FLOOR);
    hold(&test, J, 10);
    CHECK_EQUAL(hold(&test, 0, 2).velocity.y, -30);
    yomp_body_destroy(test.body);

    test = rig_at(course, NULL, 514, FLOOR); /* its side is in the ladder, but not its middle */
    CHECK_EQUAL(hold(&test, J, 1).velocity.y, -690);
    dismantle(&test, course);
}

TEST(water_slows_and_gives_one_weak_jump_unless_it_is_for_swimming) {
    yomp_course *course = floored_course();
    yomp_piece_def water = box_of(YOMP_PIECE_WATER, 0, 300, 2000, FLOOR);
    yomp_id pool = put(course, water);
    rig test = rig_at(course, NULL, 500, FLOOR);
    CHECK_NEAR(hold(&test, R, 30).velocity.x, 144, 1e-9);
    CHECK_EQUAL(hold(&test, J, 1).footing, YOMP_FOOTING_WATER);
    hold(&test, 0, 15);
    hold(&test, J, 60);
    CHECK_NEAR(FLOOR - test.highest, 0.49 * 144, 0.1);

    water.swim = true;
    OK(yomp_course_change_piece(course, pool, &water, &error));
    for (int stroke = 0; stroke < 5; stroke++) {
        hold(&test, 0, 5);
        CHECK_NEAR(hold(&test, J, 1).velocity.y, -474, 1e-9);
    }
    dismantle(&test, course);
}

TEST(a_body_tells_its_figures_whether_given_or_default) {
    yomp_course *course = bare_course();
    yomp_body_def given = yomp_default_body_def(32), read = YOMP_INIT(yomp_body_def);
    given.run_speed = 100;
    for (int is_given = 0; is_given < 2; is_given++) {
        yomp_body *body;
        OK(yomp_body_create(course, is_given ? &given : NULL, &body, &error));
        OK(yomp_body_get_def(body, &read, &error));
        CHECK_EQUAL(read.run_speed, is_given ? 100 : 240);
        CHECK_EQUAL(read.jump_speed, 720);
        yomp_body_destroy(body);
    }
    yomp_course_destroy(course);
}

TEST(impossible_figures_are_refused_by_name) {
    yomp_course *course = bare_course();
    yomp_body *body = NULL;
#define REFUSE_FIGURE(field, value, word) \
    do { \
        yomp_body_def def = yomp_default_body_def(32); \
        def.field = value; \
        REFUSED(YOMP_ERROR_ARGUMENT, word, yomp_body_create(course, &def, &body, &error)); \
    } while (0)
    REFUSE_FIGURE(gravity, 0, "gravity");
    REFUSE_FIGURE(size.y, -1, "size.y");
    REFUSE_FIGURE(size.x, 1e-6, "too small");
    REFUSE_FIGURE(jump_speed, NAN, "jump_speed");
    REFUSE_FIGURE(run_speed, INFINITY, "run_speed");
    REFUSE_FIGURE(step, 16, "step");
    REFUSE_FIGURE(drag, 60, "drag");
    REFUSE_FIGURE(braking, 0, "never stop");
    REFUSE_FIGURE(ladder_slip, 1, "ladder_slip");
    REFUSE_FIGURE(coyote_time, 1e6, "coyote_time");
    REFUSE_FIGURE(integration, 7, "integration");
    CHECK(!body);

    rig test = rig_at(course, NULL, 50, 50);
    test.state.motion.velocity.x = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "velocity",
            yomp_body_step(test.body, &test.state, 0, NULL, 0, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "mechanisms",
            yomp_body_step(test.body, &test.state, 0, NULL, 1, &error));
    dismantle(&test, course);
}

TEST(the_physics_interface_steps_the_same_body) {
    yomp_course *course = floored_course();
    rig test = rig_at(course, NULL, 500, FLOOR);
    yomp_physics physics = YOMP_INIT(yomp_physics);
    OK(yomp_body_get_physics(test.body, &physics, &error));
    yomp_body_state twin;
    yomp_motion seen = test.state.motion;
    CHECK(physics.place(physics.context, &twin, &seen, NULL, 0) == YOMP_OK);
    CHECK(physics.step(physics.context, &twin, R | J, NULL, 0) == YOMP_OK);
    CHECK(physics.read(physics.context, &twin, &seen) == YOMP_OK);
    CHECK_EQUAL(seen.position.y, hold(&test, R | J, 1).position.y);

    yomp_motion drifted = {.position = {600, 700}, .velocity = {0, -60}};
    CHECK(physics.correct(physics.context, &twin, &drifted, NULL, 0) == YOMP_OK);
    CHECK(twin.motion.position.x == 600 && twin.motion.air_jumps == 1 && twin.motion.keys & J);

    yomp_body_def def = yomp_default_body_def(32);
    def.gravity++;
    rig heavier = rig_at(course, &def, 500, FLOOR);
    uint64_t identity = physics.identity;
    OK(yomp_body_get_physics(heavier.body, &physics, &error));
    CHECK(physics.identity != identity);
    yomp_body_destroy(heavier.body);
    dismantle(&test, course);
}
