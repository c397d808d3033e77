/* A helm's steering and formations, on a real crowd, and the leaves for them. */
#include "brain/yard.h"
#include "support/ledger.h"

#include <yomp/harness.h>

#define RADIUS 0.3
#define SPEED 3.0

static yomp_world *world;
static yomp_crowd *crowd;
static yomp_helm *helm;
static ledger accounts;

__attribute__((destructor)) static void clear_sea(void) {
    close_yard();
    yomp_helm_destroy(helm);
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
}

/* Only the helm, the world and their caches draw on the ledger. */
static void open_sea(void) {
    clear_sea();
    CHECK_EQUAL(accounts.bytes, 0);
    accounts = (ledger){0};
    yomp_world_def def = yomp_default_world_def(60, 40);
    def.allocator = ledger_allocator(&accounts);
    OK(yomp_world_create(&def, &world, &error));
    OK(yomp_crowd_create(world, NULL, &crowd, &error));
    OK(yomp_helm_create(crowd, &helm, &error));
}

static void add_wall(yomp_vec2 low, yomp_vec2 high) {
    yomp_shape_def wall = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    wall.center = V((low.x + high.x) / 2, (low.y + high.y) / 2);
    wall.size = V(high.x - low.x, high.y - low.y);
    OK(yomp_world_add_shape(world, &wall, NULL, &error));
}

static yomp_id add_unit(yomp_vec2 position) {
    yomp_unit_def def = yomp_default_unit_def(world);
    def.position = position;
    yomp_id unit = 0;
    OK(yomp_crowd_add_unit(crowd, &def, &unit, &error));
    return unit;
}

static yomp_unit_info info_of(yomp_id unit) {
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    OK(yomp_crowd_get_unit(crowd, unit, &info, &error));
    return info;
}

static yomp_steering_info state_of(yomp_id unit) {
    yomp_steering_info state = YOMP_INIT(yomp_steering_info);
    OK(yomp_helm_get_unit(helm, unit, &state, &error));
    return state;
}

static double distance_to(yomp_id unit, yomp_vec2 point) {
    yomp_vec2 at = info_of(unit).position;
    return hypot(at.x - point.x, at.y - point.y);
}

static double speed_of(yomp_id unit) {
    return hypot(info_of(unit).velocity.x, info_of(unit).velocity.y);
}

static void steer(yomp_id unit, yomp_steering_kind kind, yomp_id target, yomp_vec2 point) {
    yomp_steering steering = yomp_default_steering(helm, kind);
    steering.unit = target;
    steering.point = steering.offset = point;
    OK(yomp_helm_steer(helm, unit, &steering, &error));
}

static void play_frame(void) {
    if (arena) step(FRAME);
    OK(yomp_helm_step(helm, FRAME, &error));
    OK(yomp_crowd_step(crowd, FRAME, &error));
}

static void play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++)
        play_frame();
}

static double seconds_until_there(yomp_id unit) {
    int frames = 0;
    do {
        REQUIRE(++frames < 60 * 60, "it never got there");
        play_frame();
    } while (!state_of(unit).there);
    return frames / 60.0;
}

TEST(seeking_goes_round_a_wall_at_full_speed) {
    open_sea();
    add_wall(V(10, 0), V(11, 14));
    yomp_id unit = add_unit(V(5, 10));
    steer(unit, YOMP_STEER_SEEK, 0, V(16, 10));
    CHECK_BETWEEN(seconds_until_there(unit), (2 * hypot(5, 4) + 1) / SPEED - 0.1, 5.4);
    CHECK_AT_MOST(distance_to(unit, V(16, 10)), RADIUS);
}

TEST(arriving_slows_with_nearness_and_then_gives_the_speed_back) {
    open_sea();
    yomp_id unit = add_unit(V(5, 10));
    steer(unit, YOMP_STEER_ARRIVE, 0, V(15, 10));
    for (int frame = 0; !state_of(unit).there; frame++) {
        CHECK_AT_MOST(frame, 600);
        double left = distance_to(unit, V(15, 10));
        play_frame();
        if (frame > 30 && left > 0.5) CHECK_NEAR(speed_of(unit), SPEED * fmin(left / 2, 1), 0.25);
    }
    CHECK_AT_MOST(distance_to(unit, V(15, 10)), RADIUS);
    steer(unit, YOMP_STEER_NONE, 0, V(0, 0));
    CHECK_EQUAL(info_of(unit).speed, SPEED);
}

static double seconds_to_catch(yomp_steering_kind kind) {
    open_sea();
    yomp_id quarry = add_unit(V(10, 10));
    yomp_id hunter = add_unit(V(22, 22));
    OK(yomp_crowd_set_speed(crowd, quarry, 2.5, &error));
    OK(yomp_crowd_send(crowd, quarry, V(59, 10), &error));
    yomp_steering steering = yomp_default_steering(helm, kind);
    steering.unit = quarry;
    steering.foresight = 10;
    OK(yomp_helm_steer(helm, hunter, &steering, &error));
    return seconds_until_there(hunter);
}

TEST(pursuit_cuts_a_target_off_where_seeking_trails_it) {
    /* The root of |(12 - 2.5 t, 12)| = 3 t. */
    double soonest = (-60 + sqrt(3600 + 4 * 2.75 * 288)) / (2 * 2.75);
    CHECK_NEAR(seconds_to_catch(YOMP_STEER_PURSUE), soonest, 0.3);
    CHECK_AT_LEAST(seconds_to_catch(YOMP_STEER_SEEK), soonest + 1);
}

TEST(fleeing_keeps_its_distance_and_passes_a_dead_end_by) {
    open_sea();
    add_wall(V(22, 18), V(29, 19));
    add_wall(V(22, 21), V(29, 22));
    add_wall(V(28.6, 18), V(29, 22));
    yomp_id threat = add_unit(V(17, 20));
    yomp_id unit = add_unit(V(20, 20));
    steer(unit, YOMP_STEER_FLEE, threat, V(0, 0));
    seconds_until_there(unit);
    CHECK_AT_LEAST(fabs(info_of(unit).position.y - 20), 2);
    OK(yomp_crowd_set_speed(crowd, threat, 1, &error));
    steer(threat, YOMP_STEER_SEEK, unit, V(0, 0));
    for (int frame = 0; frame < 600; frame++) {
        play_frame();
        CHECK_BETWEEN(distance_to(unit, info_of(threat).position), 7.5, 9);
    }
}

static void check_patrol(bool loops, const char *expected) {
    open_sea();
    const yomp_vec2 points[] = {{5, 5}, {10, 5}, {10, 10}};
    yomp_id unit = add_unit(V(4, 5));
    yomp_steering steering = yomp_default_steering(helm, YOMP_STEER_PATROL);
    steering.points = points;
    steering.point_count = COUNT(points);
    steering.loops = loops;
    char visits[8] = "";
    for (size_t count = 0, frame = 0; count < strlen(expected); frame++) {
        CHECK_AT_MOST(frame, 1200);
        OK(yomp_helm_steer(helm, unit, &steering, &error));
        play_frame();
        for (uint32_t i = 0; i < COUNT(points); i++) {
            if (distance_to(unit, points[i]) < 0.4 && (count == 0 || visits[count - 1] != "012"[i]))
                visits[count++] = "012"[i];
        }
    }
    CHECK_TEXT(visits, expected);
}

TEST(a_patrol_loops_or_goes_back_and_forth_however_often_it_is_ordered) {
    check_patrol(true, "012012");
    check_patrol(false, "012101");
}

static double first_nudge(double apart) {
    open_sea();
    yomp_id unit = add_unit(V(20, 20));
    add_unit(V(20 - apart, 20));
    OK(yomp_helm_separate(helm, unit, 3, 1, &error));
    OK(yomp_helm_step(helm, FRAME, &error));
    return (info_of(unit).position.x - 20) / FRAME;
}

TEST(separation_grows_with_nearness) {
    CHECK_NEAR(first_nudge(1), SPEED * 2 / 3, 1e-6);
    CHECK_NEAR(first_nudge(2), SPEED / 3, 1e-6);
    CHECK_EQUAL(first_nudge(3.1), 0);
}

TEST(separated_units_spread_out_as_they_walk_and_stay_out_of_walls) {
    open_sea();
    add_wall(V(0, 21), V(60, 22));
    yomp_id units[3];
    for (uint32_t i = 0; i < COUNT(units); i++) {
        units[i] = add_unit(V(5, 20.6 - 0.7 * i));
        OK(yomp_helm_separate(helm, units[i], 2.5, 2, &error));
        steer(units[i], YOMP_STEER_SEEK, 0, V(55, 20.6 - 0.7 * i));
    }
    for (int frame = 0; frame < 300; frame++) {
        play_frame();
        CHECK_AT_MOST(info_of(units[0]).position.y, 21 - RADIUS + 1e-6);
    }
    for (uint32_t i = 0; i < COUNT(units); i++) {
        CHECK_AT_LEAST(info_of(units[i]).position.x, 15);
        CHECK_AT_LEAST(distance_to(units[i], info_of(units[(i + 1) % 3]).position), 1.8);
    }
}

static const yomp_vec2 wedge[] = {{-1.5, 1.5}, {-1.5, -1.5}, {-3, 3}, {-3, -3}, {-3, 0}, {0, 2.5}};
static yomp_id leader, followers[COUNT(wedge)];

static void form_wedge(yomp_vec2 at) {
    leader = add_unit(at);
    for (uint32_t i = 0; i < COUNT(wedge); i++) {
        followers[i] = add_unit(V(at.x + wedge[i].x, at.y + wedge[i].y));
        steer(followers[i], YOMP_STEER_FORMATION, leader, wedge[i]);
    }
}

/* How far the worst follower is from its place, with the leader facing that way. */
static double disorder(yomp_vec2 ahead) {
    yomp_vec2 at = info_of(leader).position;
    double worst = 0;
    for (uint32_t i = 0; i < COUNT(wedge); i++) {
        yomp_vec2 place = V(at.x + wedge[i].x * ahead.x - wedge[i].y * ahead.y,
                            at.y + wedge[i].x * ahead.y + wedge[i].y * ahead.x);
        worst = fmax(worst, distance_to(followers[i], place));
    }
    return worst;
}

TEST(a_formation_holds_its_offsets_turns_with_its_leader_and_rests) {
    open_sea();
    form_wedge(V(10, 8));
    OK(yomp_crowd_send(crowd, leader, V(30, 8), &error));
    play(2);
    for (int frame = 0; frame < 180; frame++) {
        play_frame();
        CHECK_AT_MOST(disorder(V(1, 0)), RADIUS);
    }
    play(3);
    OK(yomp_crowd_send(crowd, leader, V(info_of(leader).position.x, 34), &error));
    play(6);
    CHECK_AT_MOST(disorder(V(0, 1)), RADIUS);
    play(6);
    CHECK_AT_MOST(disorder(V(0, 1)), RADIUS);
    for (uint32_t i = 0; i < COUNT(wedge); i++)
        CHECK(state_of(followers[i]).there && speed_of(followers[i]) < 0.01);
}

TEST(a_formation_closes_up_in_a_doorway_and_forms_again) {
    FOR_EACH_SEED(seed, 20) {
        open_sea();
        double width = random_between(0.8, 2.5);
        double depth = random_between(0.3, 5);
        add_wall(V(25, 0), V(25 + depth, 20 - width / 2));
        add_wall(V(25, 20 + width / 2), V(25 + depth, 40));
        form_wedge(V(10, random_between(10, 30)));
        OK(yomp_crowd_send(crowd, leader, V(55, 20), &error));
        double tightest = 0;
        for (int frame = 0; info_of(leader).position.x < 53; frame++) {
            CHECK_AT_MOST(frame, 25 * 60);
            play_frame();
            tightest = fmax(tightest, state_of(followers[2]).squeeze);
            for (uint32_t i = 0; i < COUNT(wedge); i++)
                CHECK_AT_MOST(distance_to(followers[i], info_of(leader).position), 10);
        }
        CHECK_AT_LEAST(tightest, 0.5);
        CHECK_AT_MOST(disorder(V(1, 0)), 2 * RADIUS);
    }
}

TEST(removed_units_are_dropped_and_their_followers_halt) {
    open_sea();
    form_wedge(V(10, 10));
    OK(yomp_crowd_send(crowd, leader, V(50, 10), &error));
    play(1);
    OK(yomp_crowd_remove_unit(crowd, followers[0], &error));
    play(1);
    OK(yomp_crowd_remove_unit(crowd, leader, &error));
    play(1);
    CHECK(state_of(followers[1]).no_way && info_of(followers[1]).state == YOMP_UNIT_IDLE);
    CHECK_EQUAL(info_of(followers[1]).speed, SPEED);
    yomp_steering steering = yomp_default_steering(helm, YOMP_STEER_SEEK);
    REFUSED(YOMP_ERROR_STALE_ID, "unit", yomp_helm_steer(helm, leader, &steering, &error));
    steering.unit = leader;
    REFUSED(YOMP_ERROR_STALE_ID, "unit", yomp_helm_steer(helm, followers[1], &steering, &error));
}

TEST(bad_steering_is_refused_and_changes_nothing) {
    open_sea();
    yomp_id unit = add_unit(V(5, 5));
    steer(unit, YOMP_STEER_SEEK, 0, V(9, 5));
    yomp_steering bad = yomp_default_steering(helm, 9);
    REFUSED(YOMP_ERROR_ARGUMENT, "kind", yomp_helm_steer(helm, unit, &bad, &error));
    bad.kind = YOMP_STEER_FORMATION;
    REFUSED(YOMP_ERROR_ARGUMENT, "leader", yomp_helm_steer(helm, unit, &bad, &error));
    bad.kind = YOMP_STEER_PATROL;
    REFUSED(YOMP_ERROR_ARGUMENT, "point_count", yomp_helm_steer(helm, unit, &bad, &error));
    bad.point.x = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "point", yomp_helm_steer(helm, unit, &bad, &error));
    bad.unit = unit;
    REFUSED(YOMP_ERROR_ARGUMENT, "own target", yomp_helm_steer(helm, unit, &bad, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "radius", yomp_helm_separate(helm, unit, -1, 1, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "dt", yomp_helm_step(helm, NAN, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "helm", yomp_helm_step(NULL, 1, &error));
    seconds_until_there(unit);
    CHECK_AT_MOST(distance_to(unit, V(9, 5)), RADIUS);
}

static void retry(yomp_status (*call)(void)) {
    yomp_status status = call();
    CHECK(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && call() == YOMP_OK));
}

static yomp_status order_patrol(void) {
    const yomp_vec2 points[] = {{10, 10}, {50, 10}};
    yomp_steering steering = yomp_default_steering(helm, YOMP_STEER_PATROL);
    steering.points = points;
    steering.point_count = COUNT(points);
    return yomp_helm_steer(helm, leader, &steering, NULL);
}

static yomp_status order_separation(void) {
    return yomp_helm_separate(helm, leader, 4, 0.1, NULL);
}

static yomp_status step_helm(void) {
    return yomp_helm_step(helm, FRAME, NULL);
}

TEST(each_allocation_can_fail_and_a_warm_step_makes_none) {
    for (uint64_t refused = 1;; refused++) {
        open_sea();
        form_wedge(V(10, 10));
        uint64_t first = accounts.requests;
        accounts.refuse_from = first + refused;
        accounts.refuse_once = true;
        retry(order_patrol);
        retry(order_separation);
        retry(step_helm);
        bool was_refused = accounts.requests >= accounts.refuse_from;
        accounts.refuse_from = 0;
        play(2);
        CHECK_AT_LEAST(info_of(leader).position.x, 14);
        uint64_t warm = accounts.requests;
        play(1);
        CHECK_EQUAL(accounts.requests, warm);
        if (!was_refused) break;
    }
}

static yomp_id add_steering_agent(const char *text, yomp_vec2 position) {
    if (!arena) {
        yomp_arena_def def = yomp_default_arena_def(1);
        OK(yomp_harness_top_down(&def, crowd, world, &error));
        open_yard(&def);
    }
    yomp_leaf leaves[6];
    yomp_brain_def brain = yomp_default_brain_def(text);
    brain.leaves = leaves;
    brain.leaf_count = yomp_harness_steering_leaves(helm, leaves, COUNT(leaves), sizeof *leaves);
    CHECK_EQUAL(brain.leaf_count, COUNT(leaves));
    yomp_actor_def def = yomp_default_actor_def(1);
    def.brain = keep_brain(&brain);
    def.position = position;
    def.body = add_unit(position);
    def.cone = 360;
    return add_actor(&def);
}

TEST(leaves_lead_a_formation_and_let_go_of_the_unit_when_they_exit) {
    open_sea();
    yomp_id captain =
        add_steering_agent("sequence\n seek 20 10\n arrive 20 20\n wait 99", V(10, 10));
    yomp_id mate = add_steering_agent("var captain\nfollow -2 0 captain", V(5, 12));
    write_variable(mate, "captain", (double)captain);
    play(12);
    CHECK_AT_MOST(distance_to(actor_info(captain).body, V(20, 20)), RADIUS);
    CHECK_AT_MOST(distance_to(actor_info(mate).body, V(20, 18)), 2 * RADIUS);
    CHECK(state_of(actor_info(captain).body).kind == YOMP_STEER_NONE);
    OK(yomp_arena_halt(arena, mate, &error));
    CHECK_EQUAL(info_of(actor_info(mate).body).speed, SPEED);
}

TEST(leaves_pursue_and_keep_away_from_a_target_that_is_no_unit) {
    open_sea();
    yomp_id hunter = add_steering_agent("sequence\n separate 1\n pursue\n attack", V(16, 15));
    yomp_id coward = add_steering_agent("keep_away 6", V(12, 8));
    yomp_id player = add_player(V(10, 10));
    for (int frame = 0; actor_info(player).health == 100; frame++) {
        CHECK_AT_MOST(frame, 150);
        put(player, V(10 + 2 * frame * FRAME, 10));
        play_frame();
    }
    CHECK_TEXT(actor_info(hunter).state, "attack");
    play(2);
    CHECK_BETWEEN(distance_to(actor_info(coward).body, actor_info(player).position), 6, 6.5);
}
