/* Each kind of mechanism that asks something of a team, in a small level of its own. */
#include "house.h"

enum { FLOOR = 288 };

/* A corridor with a door at 480, a goal past it, and characters before it. */
static house *corridor(uint32_t count) {
    house *h = new_house(1024, FLOOR + TILE, false);
    put(h, goal_at(h, 900, FLOOR));
    for (uint32_t i = 0; i < count; i++)
        add_character(h, 24 + 16 * i, FLOOR);
    return h;
}

static yomp_id add_gate(house *h, double linger, bool needs_all) {
    yomp_piece_def def = door_in_wall(h, "gate", 480, 0, FLOOR);
    def.linger = linger;
    def.needs_all = needs_all;
    return put(h, def);
}

static yomp_id plate_for(house *h, const char *name, double left, yomp_id target) {
    yomp_id plate = put(h, plate_at(h, name, left, FLOOR));
    wire(h, plate, target);
    return plate;
}

static void check_won_as_planned(house *h, const char *words, double seconds) {
    if (!h->team) open_house(h);
    yomp_team_info info = plan(h);
    REQUIRE(plan_says(h, words), "no \"%s\" in the plan. %s", words, info.reason);
    check_wins(h, seconds);
    free_house(h);
}

static void check_unwinnable(house *h, const char *words) {
    open_house(h);
    yomp_team_info info = plan(h);
    CHECK_EQUAL(info.state, YOMP_TEAM_UNWINNABLE);
    REQUIRE(strstr(info.reason, words), "%s", info.reason);
    free_house(h);
}

/* From leaving the plate to touching the door is 264, or 1.1 s at full speed. */
TEST(a_timed_door_is_judged_by_the_real_time_to_it) {
    house *h = corridor(1);
    plate_for(h, "clock", 160, add_gate(h, 1.25, false));
    check_won_as_planned(h, "ash presses plate clock and then", 6);
    h = corridor(1);
    plate_for(h, "clock", 160, add_gate(h, 1.05, false));
    check_unwinnable(h, "within its 1.05 s");
}

TEST(two_press_at_once_and_both_rush) {
    house *h = corridor(2);
    yomp_id gate = add_gate(h, 1.5, true);
    plate_for(h, "left", 160, gate);
    plate_for(h, "right", 300, gate);
    check_won_as_planned(h, "presses plate left", 6);
}

TEST(one_runs_in_for_a_switch_and_out_again_in_time) {
    house *h = new_house(1024, FLOOR + TILE, false);
    yomp_piece_def goal = goal_at(h, 40, FLOOR);
    goal.latch = true;
    plate_for(h, "switch", 560, put(h, goal));
    plate_for(h, "clock", 380, add_gate(h, 2, false));
    add_character(h, 200, FLOOR);
    check_won_as_planned(h, "presses plate clock and then presses plate switch", 8);
}

TEST(a_timed_goal_is_run_for) {
    house *h = new_house(1024, FLOOR + TILE, false);
    yomp_piece_def goal = goal_at(h, 600, FLOOR);
    goal.linger = 1.5;
    plate_for(h, "clock", 300, put(h, goal));
    add_character(h, 40, FLOOR);
    add_character(h, 80, FLOOR);
    check_won_as_planned(h, "presses plate clock and then enters exit", 6);
}

TEST(a_plate_for_one_character_decides_the_roles) {
    house *h = corridor(2);
    yomp_id gate = add_gate(h, 0, false);
    yomp_piece_def own = plate_at(h, "near", 200, FLOOR);
    own.owner = 1;
    wire(h, put(h, own), gate);
    plate_for(h, "far", 640, gate);
    check_won_as_planned(h, "fern holds plate near while ash passes gate", 8);
}

TEST(the_smaller_body_takes_the_crawlway) {
    house *h = corridor(2);
    put(h, box(h, YOMP_PIECE_SOLID, "", 480, 0, TILE, FLOOR - 96));
    yomp_id gate = put(h, box(h, YOMP_PIECE_DOOR, "gate", 480, FLOOR - 96, TILE, 72));
    plate_for(h, "far", 640, gate);
    h->bodies[1].size.y = 20;
    check_won_as_planned(h, "fern holds plate far while ash passes gate", 8);
}

TEST(a_switch_in_the_air_is_jumped_for_with_y_up) {
    house *h = new_house(1024, FLOOR + TILE, true);
    yomp_piece_def bell = box(h, YOMP_PIECE_PLATE, "bell", 200, 120, TILE, TILE);
    bell.latch = true;
    wire(h, put(h, bell), add_gate(h, 0, false));
    put(h, goal_at(h, 900, FLOOR));
    add_character(h, 40, FLOOR);
    check_won_as_planned(h, "presses plate bell", 8);
}

/* A low tunnel whose floor crumbles into a pit, and beside it a gate that opens from beyond. */
static house *bridge_house(bool has_gate) {
    house *h = new_house(1024, FLOOR + 3 * TILE, false);
    put(h, box(h, YOMP_PIECE_SOLID, "", 0, FLOOR, 400, 2 * TILE));
    put(h, box(h, YOMP_PIECE_SOLID, "", 560, FLOOR, 464, 2 * TILE));
    put(h, box(h, YOMP_PIECE_LAVA, "", 400, FLOOR + TILE, 160, TILE));
    yomp_piece_def bridge = box(h, YOMP_PIECE_CRUMBLING, "bridge", 400, FLOOR, 160, 8);
    bridge.delay = 1;
    put(h, bridge);
    put(h, box(h, YOMP_PIECE_SOLID, "", 360, FLOOR - 96, 240, 52));
    yomp_id gate = put(h, box(h, YOMP_PIECE_DOOR, "gate", 464, 0, TILE, FLOOR - 96));
    if (has_gate) plate_for(h, "far", 760, gate);
    put(h, goal_at(h, 900, FLOOR));
    add_character(h, 40, FLOOR);
    add_character(h, 80, FLOOR);
    return h;
}

TEST(a_bridge_that_crumbles_carries_one) {
    check_won_as_planned(bridge_house(true), "holds plate far while", 12);
    check_unwinnable(bridge_house(false), "at best");
}

TEST(a_latch_that_would_take_the_lift_away_waits_for_its_rider) {
    house *h = new_house(640, 640, false);
    yomp_piece_def lift = box(h, YOMP_PIECE_MOVER, "lift", 400, 592, 96, 8);
    lift.travel = V(0, -432);
    lift.speed = 200;
    yomp_piece_def lever = plate_at(h, "lever", 200, 608);
    lever.latch = true;
    wire(h, put(h, lever), put(h, lift));
    put(h, box(h, YOMP_PIECE_SOLID, "", 496, 160, 144, TILE));
    yomp_piece_def goals[] = {goal_at(h, 580, 160), goal_at(h, 40, 608)};
    for (uint32_t i = 0; i < 2; i++) {
        goals[i].owner = i;
        put(h, goals[i]);
        add_character(h, 40 + 100 * i, 608);
    }
    check_won_as_planned(h, "fern presses plate lever", 12);
}

TEST(it_names_the_plate_that_nobody_can_reach) {
    house *h = corridor(2);
    plate_for(h, "far", 640, add_gate(h, 0, false));
    check_unwinnable(
        h, "ash is stopped by door gate, since nobody who could press it can reach plate far");
}

/* Mechanisms 1, 2 and 3 are the gate and two plates. The first shuts it, unless the second is down.
 */
static yomp_status shut_by_plate(void *context, bool *active, uint32_t count) {
    (void)context;
    active[1] = count > 3 && (!active[2] || active[3]);
    return YOMP_OK;
}

TEST(one_gets_off_a_plate_that_shuts_a_door_by_the_games_rule) {
    house *h = corridor(2);
    yomp_id gate = add_gate(h, 0, false);
    put(h, plate_at(h, "trap", 16, FLOOR));
    put(h, plate_at(h, "spare", 760, FLOOR));
    h->def.wiring = shut_by_plate;
    open_house(h);
    plan(h);
    CHECK(plan_says(h, "gets off plate trap"));
    while (!is_won(h)) {
        CHECK_AT_MOST(h->frame, 600);
        yomp_mechanism shown = {.progress = observe(h).mechanisms[2].progress < 1 && h->frame > 0};
        OK(yomp_stage_set_mechanism(h->stage, yomp_course_mechanism_of(h->course, gate), &shown,
                                    &error));
        play_frame(h);
    }
    free_house(h);
}

TEST(a_door_that_the_game_leaves_open_is_believed) {
    house *h = corridor(2);
    yomp_id gate = add_gate(h, 0, false);
    open_house(h);
    play_for(h, 1);
    CHECK_EQUAL(team_info(h).state, YOMP_TEAM_UNWINNABLE);
    yomp_mechanism open = {.progress = 1};
    OK(yomp_stage_set_mechanism(h->stage, yomp_course_mechanism_of(h->course, gate), &open,
                                &error));
    check_wins(h, 6);
    free_house(h);
}

TEST(it_plans_again_after_a_push_and_after_an_edit) {
    house *h = corridor(2);
    yomp_id gate = add_gate(h, 0, false);
    plate_for(h, "near", 200, gate);
    yomp_id far = plate_for(h, "far", 640, gate);
    open_house(h);
    while (progress_of(h, far) < 1)
        play_frame(h);
    for (uint32_t i = 0; i < 2; i++)
        OK(yomp_stage_teleport(h->stage, i, V(40, FLOOR), &error));
    play_for(h, 0.5);
    CHECK_EQUAL(team_info(h).searches, 2);
    OK(yomp_course_remove_piece(h->course, far, &error));
    play_for(h, 0.2);
    CHECK_EQUAL(team_info(h).state, YOMP_TEAM_UNWINNABLE);
    plate_for(h, "new", 700, gate);
    OK(yomp_atlas_update(h->atlases[0], &error));
    check_wins(h, 8);
    free_house(h);
}
