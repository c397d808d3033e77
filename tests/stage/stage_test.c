/* Each kind of piece, played on a stage. */
#include "body/rig.h"
#include "support/ledger.h"

typedef struct game {
    yomp_course *course;
    yomp_stage *stage;
    uint32_t events[7]; /* how many of each kind so far */
} game;

static game start(void) {
    game made = {.course = floored_course()};
    OK(yomp_stage_create(made.course, &made.stage, &error));
    return made;
}

static void finish(game *play) {
    yomp_stage_destroy(play->stage);
    yomp_course_destroy(play->course);
}

static void enter(game *play, double x, double y) {
    yomp_character_def def = yomp_default_character_def(x, y);
    OK(yomp_stage_add_character(play->stage, &def, NULL, &error));
}

static yomp_observation observe(const game *play) {
    yomp_observation seen = YOMP_INIT(yomp_observation);
    OK(yomp_stage_observe(play->stage, &seen, &error));
    return seen;
}

static yomp_stage_info info_of(const game *play) {
    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    OK(yomp_stage_get_info(play->stage, &info, &error));
    return info;
}

/* The first character holds the keys, and it gives where that one ends up. */
static yomp_vec2 press(game *play, yomp_keys keys, int frames) {
    for (int i = 0; i < frames; i++) {
        CHECK(yomp_stage_step(play->stage, &keys, 1, NULL) == YOMP_OK);
        yomp_stage_event events[16];
        for (uint32_t k = yomp_stage_events(play->stage, events, 16, sizeof *events); k-- > 0;)
            play->events[events[k].kind]++;
    }
    return observe(play).characters[0].motion.position;
}

static void move(game *play, uint32_t character, double x) {
    OK(yomp_stage_teleport(play->stage, character, V(x, FLOOR), &error));
}

static double progress(const game *play, yomp_id piece) {
    return observe(play).mechanisms[yomp_course_mechanism_of(play->course, piece)].progress;
}

static yomp_piece_def plate_at(double x) {
    return box_of(YOMP_PIECE_PLATE, x - 16, FLOOR - 8, x + 16, FLOOR);
}

static yomp_piece_def gate(void) {
    return box_of(YOMP_PIECE_DOOR, 600, FLOOR - 120, 632, FLOOR);
}

static yomp_id wire(game *play, yomp_piece_def plate, yomp_id target) {
    OK(yomp_course_wire(play->course, put(play->course, plate), target, true, &error));
    return target;
}

TEST(a_crumbling_piece_goes_after_its_delay_and_may_come_back) {
    game play = start();
    yomp_piece_def def = box_of(YOMP_PIECE_CRUMBLING, 468, 700, 500, 732);
    def.respawn = 2;
    yomp_id left = put(play.course, def);
    yomp_id right = put(play.course, box_of(YOMP_PIECE_CRUMBLING, 500, 700, 532, 732));
    yomp_id spared = put(play.course, box_of(YOMP_PIECE_CRUMBLING, 512, 700, 544, 732));
    enter(&play, 500, 700);
    CHECK_EQUAL(press(&play, 0, 30).y, 700);
    CHECK(press(&play, 0, 1).y > 700 && play.events[YOMP_STAGE_CRUMBLED] == 2);
    press(&play, 0, 119);
    CHECK_EQUAL(progress(&play, left), 1);
    press(&play, 0, 1);
    CHECK(progress(&play, left) == 0 && progress(&play, right) == 1);
    CHECK_EQUAL(progress(&play, spared), 0);
    finish(&play);
}

TEST(lava_kills_after_its_grace_and_the_dead_come_back_at_the_checkpoint) {
    game play = start();
    yomp_piece_def lava = box_of(YOMP_PIECE_LAVA, 900, FLOOR - 8, 1100, FLOOR);
    lava.grace = 2;
    put(play.course, lava);
    put(play.course, box_of(YOMP_PIECE_CHECKPOINT, 200, FLOOR - 64, 232, FLOOR));
    enter(&play, 100, FLOOR);
    yomp_body_def body = yomp_default_body_def(32);
    body.immune = YOMP_HARM_LAVA;
    yomp_character_def ash = yomp_default_character_def(1000, FLOOR);
    ash.body = &body;
    OK(yomp_stage_add_character(play.stage, &ash, NULL, &error));

    press(&play, R, 60);
    move(&play, 0, 1000);
    press(&play, 0, 118);
    CHECK_EQUAL(info_of(&play).deaths, 0);
    press(&play, 0, 1);
    CHECK(observe(&play).characters[0].presence == YOMP_CHARACTER_DEAD);
    CHECK_EQUAL(press(&play, 0, 300).x, 216);
    CHECK(info_of(&play).deaths == 1 && play.events[YOMP_STAGE_CAME_BACK] == 1);
    CHECK_EQUAL(play.events[YOMP_STAGE_CHECKPOINT], 1);

    put(play.course, box_of(YOMP_PIECE_HAZARD, 990, FLOOR - 8, 1010, FLOOR));
    press(&play, 0, 1);
    CHECK(observe(&play).characters[1].presence == YOMP_CHARACTER_DEAD);
    finish(&play);
}

TEST(falling_out_kills_but_the_sides_and_top_are_walls) {
    game play = {.course = bare_course()};
    OK(yomp_stage_create(play.course, &play.stage, &error));
    put(play.course, box_of(YOMP_PIECE_SOLID, 1900, 100, 2000, 132));
    enter(&play, 1950, 100);
    CHECK_EQUAL(press(&play, R | J, 6).y, 40);
    CHECK_EQUAL(press(&play, R, 60).x, 1988);
    press(&play, L, 30);
    CHECK(press(&play, 0, 120).x == 1950 && info_of(&play).deaths == 1);
    finish(&play);
}

TEST(a_door_is_open_while_its_plate_is_held_and_lets_the_caught_walk_out) {
    game play = start();
    yomp_id door = wire(&play, plate_at(100), put(play.course, gate()));
    enter(&play, 500, FLOOR);
    enter(&play, 300, FLOOR);
    CHECK_EQUAL(press(&play, R, 60).x, 588);
    move(&play, 1, 100);
    CHECK(press(&play, R, 8).x > 600);
    move(&play, 1, 300);
    press(&play, 0, 10);
    CHECK_EQUAL(progress(&play, door), 0);
    move(&play, 1, 570);
    const yomp_keys both[] = {0, R};
    for (int i = 0; i < 30; i++)
        OK(yomp_stage_step(play.stage, both, 2, &error));
    CHECK_EQUAL(observe(&play).characters[1].motion.position.x, 588);
    CHECK(press(&play, R, 30).x > 700);
    CHECK_EQUAL(press(&play, L, 60).x, 644);
    CHECK(play.events[YOMP_STAGE_PRESSED] == 1 && play.events[YOMP_STAGE_RELEASED] == 1);
    finish(&play);
}

TEST(a_door_may_need_each_character_on_its_own_plate_and_then_latch) {
    game play = start();
    yomp_piece_def def = gate();
    def.needs_all = def.latch = true;
    yomp_id door = put(play.course, def);
    for (uint32_t i = 0; i < 2; i++) {
        yomp_piece_def plate = plate_at(100 + 100 * i);
        plate.owner = i;
        wire(&play, plate, door);
        enter(&play, 200 - 100 * i, FLOOR);
    }
    const double places[][3] = {{200, 100, 0}, {100, 100, 0}, {100, 200, 1}, {400, 400, 1}};
    for (uint32_t i = 0; i < COUNT(places); i++) {
        move(&play, 0, places[i][0]);
        move(&play, 1, places[i][1]);
        press(&play, 0, 5);
        CHECK_EQUAL(progress(&play, door), places[i][2]);
    }
    finish(&play);
}

TEST(a_slow_door_parts_from_its_middle_and_lingers) {
    game play = start();
    yomp_piece_def def = gate();
    def.open_speed = 120;
    def.close_speed = 200;
    def.linger = 1;
    yomp_id door = wire(&play, plate_at(100), put(play.course, def));
    enter(&play, 100, FLOOR);
    press(&play, 0, 1 + 15);
    yomp_bounds halves[2];
    CHECK_EQUAL(yomp_course_mechanism_bounds(play.course, 0, observe(&play).mechanisms, halves, 2,
                                             sizeof *halves),
                2);
    CHECK_NEAR(halves[0].max.y, FLOOR - 90, 1e-9);
    CHECK_NEAR(halves[1].min.y, FLOOR - 30, 1e-9);
    move(&play, 0, 588);
    CHECK_EQUAL(press(&play, R, 14).x, 588);
    CHECK(press(&play, R, 1).x > 588 && progress(&play, door) == 1);
    press(&play, R, 1 + 60 - 15);
    CHECK_EQUAL(progress(&play, door), 1);
    press(&play, 0, 17);
    CHECK_BETWEEN(progress(&play, door), 0.05, 0.06);
    press(&play, 0, 1);
    CHECK_EQUAL(progress(&play, door), 0);
    finish(&play);
}

TEST(a_mover_keeps_its_rider_whichever_way_it_goes) {
    FOR_EACH_SEED(seed, 30) {
        game play = start();
        yomp_piece_def def = box_of(YOMP_PIECE_MOVER, 450, 400, 550, 416);
        def.travel = random_point(V(-300, -300), V(300, 300));
        def.speed = random_between(30, 1500);
        def.wait = seed % 2 ? 0.3 : 0;
        yomp_id mover = put(play.course, def);
        enter(&play, 500, 400);
        for (int frame = 0; frame < 600; frame++) {
            yomp_vec2 at = press(&play, 0, 1);
            CHECK_NEAR(at.x, 500 + def.travel.x * progress(&play, mover), 1e-6);
            CHECK_NEAR(at.y, 400 + def.travel.y * progress(&play, mover), 1e-6);
            CHECK(observe(&play).characters[0].motion.footing == YOMP_FOOTING_GROUND);
        }
        finish(&play);
    }
}

TEST(a_lift_follows_its_plate_and_pushes_nobody_into_a_ceiling) {
    game play = start();
    yomp_piece_def def = box_of(YOMP_PIECE_MOVER, 450, FLOOR, 550, FLOOR + 16);
    def.travel = V(0, -400);
    def.speed = 120;
    def.wait = 5;
    yomp_id lift = wire(&play, plate_at(100), put(play.course, def));
    put(play.course, box_of(YOMP_PIECE_SOLID, 400, 500, 600, 532));
    enter(&play, 500, FLOOR);
    enter(&play, 100, FLOOR);
    CHECK_NEAR(press(&play, 0, 1 + 60).y, FLOOR - 120, 1e-6);
    for (int frame = 0; frame < 200; frame++)
        CHECK_AT_LEAST(press(&play, 0, 1).y, 572);
    CHECK(progress(&play, lift) == 1 && press(&play, 0, 1).y == FLOOR);
    move(&play, 1, 300);
    press(&play, 0, 1 + 100);
    CHECK_NEAR(progress(&play, lift), 0.5, 1e-9);
    finish(&play);
}

static yomp_piece_def goal_at(double x, uint32_t owner) {
    yomp_piece_def goal = box_of(YOMP_PIECE_GOAL, x - 32, FLOOR - 300, x + 32, FLOOR);
    goal.owner = owner;
    return goal;
}

TEST(the_level_is_won_when_all_stand_in_their_own_goals_at_once) {
    game play = start();
    for (uint32_t i = 0; i < 2; i++) {
        put(play.course, goal_at(100 + 200 * i, i));
        enter(&play, 300 - 200 * i, FLOOR);
    }
    press(&play, 0, 5);
    move(&play, 0, 100);
    press(&play, 0, 5);
    press(&play, J, 1);
    move(&play, 1, 300);
    press(&play, 0, 40);
    CHECK(!info_of(&play).won);
    press(&play, 0, 10);
    CHECK(info_of(&play).won);
    finish(&play);
}

TEST(a_portal_opens_by_its_plate_and_takes_each_who_comes_within_reach) {
    game play = start();
    yomp_piece_def portal = box_of(YOMP_PIECE_GOAL, 496, 696, 504, 704);
    portal.touch = true;
    portal.reach = 30;
    yomp_piece_def plate = plate_at(100);
    plate.latch = true;
    wire(&play, plate, put(play.course, portal));
    enter(&play, 529, FLOOR);
    enter(&play, 300, FLOOR);
    press(&play, J, 60);
    CHECK(observe(&play).characters[0].presence == YOMP_CHARACTER_PRESENT);
    move(&play, 1, 100);
    press(&play, 0, 2);
    CHECK_BETWEEN(press(&play, J, 60).y, 740, 750);
    CHECK(observe(&play).characters[0].presence == YOMP_CHARACTER_GONE && !info_of(&play).won);
    OK(yomp_stage_teleport(play.stage, 1, V(480, 720), &error));
    press(&play, 0, 1);
    CHECK(info_of(&play).won && play.events[YOMP_STAGE_ARRIVED] == 2);
    finish(&play);
}

TEST(one_character_is_enough_for_a_goal_that_says_so) {
    game play = start();
    yomp_piece_def goal = goal_at(100, YOMP_ANYONE);
    goal.wins_alone = true;
    put(play.course, goal);
    enter(&play, 900, FLOOR);
    enter(&play, 100, FLOOR);
    press(&play, 0, 1);
    CHECK(info_of(&play).won);
    finish(&play);
}

TEST(a_new_mechanism_does_not_inherit_an_old_ones_state) {
    game play = start();
    yomp_id old = put(play.course, gate());
    enter(&play, 500, FLOOR);
    yomp_mechanism open = {.progress = 1};
    OK(yomp_stage_set_mechanism(play.stage, 0, &open, &error));
    CHECK(press(&play, R, 60).x > 700);
    OK(yomp_course_remove_piece(play.course, old, &error));
    put(play.course, gate());
    CHECK_EQUAL(press(&play, L, 60).x, 644);
    finish(&play);
}

TEST(the_games_own_acts_are_checked_and_count_as_hits) {
    game play = start();
    yomp_character_def def = yomp_default_character_def(100, FLOOR + 1);
    def.name = "fern";
    REFUSED(YOMP_ERROR_ARGUMENT, "\"fern\"",
            yomp_stage_add_character(play.stage, &def, NULL, &error));
    def.position = V(5, FLOOR);
    REFUSED(YOMP_ERROR_ARGUMENT, "sticks out",
            yomp_stage_add_character(play.stage, &def, NULL, &error));
    enter(&play, 100, FLOOR);
    yomp_body_def slow = yomp_default_body_def(32);
    slow.step = 1.0 / 30;
    def.body = &slow;
    REFUSED(YOMP_ERROR_ARGUMENT, "step", yomp_stage_add_character(play.stage, &def, NULL, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "inside", yomp_stage_teleport(play.stage, 0, V(99, 820), &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "no character", yomp_stage_push(play.stage, 1, V(0, 0), &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "velocity", yomp_stage_push(play.stage, 0, V(NAN, 0), &error));

    OK(yomp_stage_push(play.stage, 0, V(400, -300), &error));
    yomp_vec2 at = press(&play, 0, 5);
    CHECK(at.x > 120 && at.y < FLOOR - 15);
    OK(yomp_stage_send_to_checkpoint(play.stage, 0, &error));
    CHECK(press(&play, 0, 1).x == 100 && observe(&play).characters[0].hits == 2);
    OK(yomp_stage_remove_character(play.stage, 0, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "left", yomp_stage_push(play.stage, 0, V(0, 0), &error));
    finish(&play);
}

TEST(each_allocation_may_fail_and_a_warm_step_makes_none) {
    ledger accounts = {0};
    yomp_course_def def = yomp_default_course_def(2000, 1000, 32);
    def.allocator = ledger_allocator(&accounts);
    game play = {0};
    OK(yomp_course_create(&def, &play.course, &error));
    put(play.course, box_of(YOMP_PIECE_SOLID, 0, FLOOR, 900, FLOOR + 32));
    wire(&play, plate_at(200), put(play.course, gate()));
    size_t bytes = accounts.bytes;
    yomp_character_def one = yomp_default_character_def(100, FLOOR);
    for (uint64_t turn = 1; turn < 40; turn++) {
        accounts.refuse_from = accounts.requests + turn;
        accounts.refuse_once = true;
        while (yomp_stage_create(play.course, &play.stage, NULL) != YOMP_OK)
            CHECK_EQUAL(accounts.bytes, bytes);
        while (observe(&play).character_count < 9) {
            yomp_status status = yomp_stage_add_character(play.stage, &one, NULL, NULL);
            CHECK(status == YOMP_OK || status == YOMP_ERROR_MEMORY);
        }
        accounts.refuse_from = 0;
        press(&play, R, 1);
        uint64_t requests = accounts.requests;
        press(&play, R, 200);
        CHECK_EQUAL(accounts.requests, requests);
        const yomp_character *first = observe(&play).characters;
        CHECK_EQUAL(((const yomp_body_state *)first->state)->motion.position.x, 588);
        yomp_stage_destroy(play.stage);
    }
    yomp_course_destroy(play.course);
    CHECK_EQUAL(accounts.bytes, 0);
}

TEST(with_y_up_a_lift_a_checkpoint_and_a_crumbling_piece_work_alike) {
    yomp_course_def def = yomp_default_course_def(2000, 1000, 32);
    def.y_up = true;
    game play = {0};
    OK(yomp_course_create(&def, &play.course, &error));
    OK(yomp_stage_create(play.course, &play.stage, &error));
    yomp_piece_def lift = box_of(YOMP_PIECE_MOVER, 50, 84, 150, 100);
    lift.travel = V(0, 300);
    lift.speed = 300;
    lift.wait = 1;
    put(play.course, lift);
    put(play.course, box_of(YOMP_PIECE_CRUMBLING, 150, 368, 250, 400));
    put(play.course, box_of(YOMP_PIECE_CHECKPOINT, 180, 400, 220, 464));
    enter(&play, 100, 100);
    CHECK_NEAR(press(&play, 0, 120).y, 400, 1e-9);
    press(&play, R, 25);
    while (info_of(&play).deaths == 0)
        CHECK_AT_MOST(press(&play, 0, 1).y, 400);
    yomp_vec2 back = press(&play, 0, 1);
    CHECK(back.x == 200 && back.y == 400 && play.events[YOMP_STAGE_CRUMBLED] == 1);
    finish(&play);
}

static yomp_status add_area(void *context, const yomp_vec2 *points, uint32_t count,
                            yomp_color color) {
    (void)color;
    *(double *)context += (points[2].x - points[0].x) * (points[2].y - points[0].y);
    return count == 4 ? YOMP_OK : YOMP_ERROR_ARGUMENT;
}

TEST(the_drawing_shows_characters_and_doors_as_they_are) {
    game play = start();
    put(play.course, gate());
    enter(&play, 100, FLOOR);
    yomp_mechanism ajar = {.progress = 0.25};
    OK(yomp_stage_set_mechanism(play.stage, 0, &ajar, &error));
    double area = 0;
    yomp_draw draw = {.struct_size = sizeof draw, .context = &area, .polygon = add_area};
    yomp_observation seen = observe(&play);
    OK(yomp_course_draw(play.course, &seen, &draw, &error));
    CHECK_EQUAL(area, 2000 * 1000 + 2000 * 32 + 32 * 90 + 24 * 40);
    const yomp_vec2 ramp[] = {{0, 300}, {300, 0}, {300, 300}};
    put_outline(play.course, YOMP_PIECE_SOLID, ramp, 3, false);
    REFUSED(YOMP_ERROR_CALLBACK, "callback", yomp_course_draw(play.course, NULL, &draw, &error));
    finish(&play);
}
