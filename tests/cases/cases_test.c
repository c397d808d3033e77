/* The defining cases of the top-down world, which docs/testing.md lists. */
#include "support/drill.h"
#include "support/random_world.h"
#include "support/reference.h"
#include "support/rules.h"

typedef route planner(sandbox *, yomp_vec2, yomp_vec2);
static planner *const planners[] = {find, find_by_field};

static double surcharge_through(double depth, double height, double hp, yomp_vec2 from,
                                yomp_vec2 to) {
    sandbox *s = open_sandbox(10, 10);
    add_breakable(s, 4, 4, 4 + depth, 4 + height, hp);
    route way = price_segment(s, from, to);
    close_sandbox(s);
    return way.info.cost - distance(from, to);
}

TEST(price_of_100_hp_square_on_is_10) {
    CHECK_NEAR(surcharge_through(1, 1, 100, V(1, 4.5), V(9, 4.5)), 10, 1e-9);
}

TEST(price_of_100_hp_corner_to_corner_is_14_14) {
    CHECK_NEAR(surcharge_through(1, 1, 100, V(1, 1), V(9, 9)), 10 * sqrt(2), 1e-9);
}

TEST(price_of_50_hp_2_deep_is_10) {
    CHECK_NEAR(surcharge_through(2, 1, 50, V(1, 4.5), V(9, 4.5)), 10, 1e-9);
}

static const yomp_vec2 before_door = {5.5, 2.5}, behind_door = {15.5, 2.5};

/* A wall with a 100 hp block for a door. For a point, the way round it is `extra` longer than the
 * 10 through it. */
static sandbox *wall_with_door(double extra, yomp_id *door) {
    sandbox *s = open_sandbox(21, 25);
    double slope = (10 + extra - 1) / 2;
    add_solid(s, 10, 0, 11, 2);
    *door = add_breakable(s, 10, 2, 11, 3, 100);
    add_solid(s, 10, 3, 11, 2.5 + sqrt(slope * slope - 4.5 * 4.5));
    return s;
}

TEST(case_a_breaches_when_the_detour_is_25_longer) {
    for (int i = 0; i < 4; i++) {
        yomp_id door;
        sandbox *s = wall_with_door(25, &door);
        s->body.radius = i % 2 ? 0.3 : 0;
        route way = planners[i / 2](s, before_door, behind_door);
        CHECK(way.info.outcome == YOMP_PATH_FOUND && breaches(&way, door));
        CHECK_BETWEEN(way.info.cost, 20 - 1e-6, i < 2 ? 20 + 1e-6 : 22);
        close_sandbox(s);
    }
}

TEST(case_b_goes_round_when_the_detour_is_8_longer) {
    for (int i = 0; i < 4; i++) {
        yomp_id door;
        sandbox *s = wall_with_door(8, &door);
        s->body.radius = i % 2 ? 0.3 : 0;
        route way = planners[i / 2](s, before_door, behind_door);
        CHECK(way.info.outcome == YOMP_PATH_FOUND && !breaches(&way, door));
        CHECK_BETWEEN(way.info.cost, 18 - 1e-6, i == 0 ? 18 + 1e-4 : 20);
        close_sandbox(s);
    }
}

/* `along` the diagonal through (20, 20), and `across` it. */
static yomp_vec2 diagonal(double along, double across) {
    return V(20 + (along - across) * sqrt(0.5), 20 + (along + across) * sqrt(0.5));
}

/* A wall whose only slit leads a point over a block's diagonal. */
static route cross_on_the_diagonal(double extra) {
    sandbox *s = open_sandbox(40, 40);
    s->body.radius = 0;
    double slope = (10 + extra - 2) / 2,
           sides[2][2] = {{0.01, sqrt(slope * slope - 16)}, {-0.01, -40}};
    for (int i = 0; i < 2; i++) {
        yomp_vec2 corners[] = {diagonal(-1, sides[i][0]), diagonal(1, sides[i][0]),
                               diagonal(1, sides[i][1]), diagonal(-1, sides[i][1])};
        add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, corners, 4, 0));
    }
    add_breakable(s, 19.5, 19.5, 20.5, 20.5, 100);
    route way = find(s, diagonal(-5, 0), diagonal(5, 0));
    close_sandbox(s);
    return way;
}

TEST(case_c_goes_round_a_diagonal_crossing_when_the_detour_is_12_longer) {
    route way = cross_on_the_diagonal(12);
    CHECK_EQUAL(way.info.breach_count, 0);
    CHECK_NEAR(way.info.cost, 22, 1e-4);

    way = cross_on_the_diagonal(16);
    CHECK_EQUAL(way.info.breach_count, 1);
    CHECK_BETWEEN(way.info.cost, 23.9, 24.15);
}

TEST(case_d_equal_costs_take_fewer_rectangles) {
    /* Two doors that mirror each other, but that one is in halves. */
    for (int i = 0; i < 4; i++) {
        sandbox *s = open_sandbox(22, 12);
        double whole_y = i % 2 ? 2 : 9, halves_y = 11 - whole_y;
        add_solid(s, 10, 0, 12, 2);
        add_solid(s, 10, 3, 12, 9);
        add_solid(s, 10, 10, 12, 12);
        if (i < 2) add_breakable(s, 10, whole_y, 12, whole_y + 1, 50);
        add_breakable(s, 10, halves_y, 11, halves_y + 1, 50);
        add_breakable(s, 11, halves_y, 12, halves_y + 1, 50);
        if (i >= 2) add_breakable(s, 10, whole_y, 12, whole_y + 1, 50);
        route way = find(s, V(2, 6), V(20, 6));
        CHECK_EQUAL(way.info.breach_count, 1);
        close_sandbox(s);
    }

    yomp_id door;
    sandbox *s = wall_with_door(10, &door);
    s->body.radius = 0;
    route way = find(s, before_door, behind_door);
    CHECK_NEAR(way.info.cost, 20, 1e-6);
    CHECK_EQUAL(way.info.breach_count, 0);
    close_sandbox(s);
}

TEST(case_e_fifty_units_share_a_field_and_decide_as_a_star_would) {
    sandbox *s = open_sandbox(30, 40);
    add_solid(s, 14, 0, 15, 4);
    yomp_id gate = add_breakable(s, 14, 4, 15, 7, 100);
    add_solid(s, 14, 7, 15, 33);
    drill *d = open_drill(s);
    const yomp_vec2 goal = {25, 20};
    add_squad(d, V(6, 3), 5, 5, goal);
    add_squad(d, V(6, 32), 5, 5, goal);

    bool should_breach[50], took_gate[50] = {false};
    yomp_field *field = build_field(s, goal);
    for (int i = 0; i < 50; i++) {
        route alone = find(s, d->units[i].info.position, goal);
        route line = follow(s, field, d->units[i].info.position);
        should_breach[i] = breaches(&alone, gate);
        CHECK_EQUAL(should_breach[i], i < 25);
        CHECK_EQUAL(breaches(&line, gate), should_breach[i]);
    }
    yomp_field_destroy(field);

    step_for(d, 0.25);
    for (int i = 0; i < 50; i++)
        CHECK(d->units[i].info.on_field);
    while (d->events[YOMP_CROWD_ARRIVED] < 50) {
        CHECK_AT_MOST(d->frame * DT, 40);
        step(d);
        for (int i = 0; i < 50; i++)
            if (piece_contains(piece_of(s, gate), d->units[i].info.position)) took_gate[i] = true;
    }
    for (int i = 0; i < 50; i++)
        CHECK_EQUAL(took_gate[i], should_breach[i]);
    close_drill(d);
}

TEST(case_f_a_fallen_rectangle_needs_no_new_path_but_refreshes_the_field) {
    yomp_id door;
    drill *d = open_drill(wall_with_door(25, &door));
    recruit *loner = add_unit(d, V(7, 2.5));
    send_unit(d, loner, V(19, 2.5));
    add_squad(d, V(1, 1.5), 2, 3, V(15, 6));
    step_for(d, 0.25);
    CHECK(!loner->info.on_field && d->units[1].info.on_field);
    CHECK_EQUAL(d->events[YOMP_CROWD_FIELD_REBUILT], 1);

    set_hp(d->s, door, 0);
    step_for(d, 0.25);
    CHECK_EQUAL(d->events[YOMP_CROWD_FIELD_REBUILT], 2);
    step_until_all_arrive(d, 12);
    CHECK_EQUAL(loner->events[YOMP_CROWD_PATH_READY], 1);
    CHECK_AT_MOST(loner->walked, 12.5);
    close_drill(d);
}

TEST(case_g_a_sealed_goal_gives_an_attack_or_a_reason) {
    for (uint32_t i = 0; i < COUNT(planners); i++) {
        sandbox *s = open_sandbox(30, 20);
        add_enclosure(s, 22, 8, 26, 12);
        route way = planners[i](s, V(2, 10), V(24, 10));
        CHECK_EQUAL(way.info.outcome, YOMP_PATH_UNREACHABLE);
        CHECK(strlen(way.info.reason) > 10);

        add_breakable(s, 4, 12, 5, 13, 100);
        yomp_id nearest = add_breakable(s, 17, 5, 18, 6, 100);
        add_breakable(s, 22, 8, 23, 9, 100); /* nearer still, but shut in */
        way = planners[i](s, V(2, 10), V(24, 10));
        CHECK_EQUAL(way.info.outcome, YOMP_PATH_ATTACK);
        CHECK(way.info.breach_count == 1 && breaches(&way, nearest));
        CHECK_AT_MOST(piece_distance(piece_of(s, nearest), route_end(&way), route_end(&way)), 1.5);
        close_sandbox(s);
    }
}

/* H is not public. So this checks that its formula is below every true cost, and that the search
 * which it guides misses no cheaper path where roads would mislead a careless one. */
TEST(case_h_the_heuristic_never_exceeds_the_true_cost) {
    FOR_EACH_SEED(seed, 20) {
        sandbox *s = random_world(WITH_ROCKS | WITH_CRATES | WITH_GROUND, (yomp_pricing)(seed % 2));
        add_terrain(s, 1, 6, 19, 7, 0.25);
        prepare(s);
        for (int samples = 0, tries = 0; samples < 50; tries++) {
            CHECK_AT_MOST(tries, 1000);
            yomp_vec2 from = random_free_point(s), to = random_free_point(s);
            route way = find(s, from, to);
            if (way.info.outcome != YOMP_PATH_FOUND) continue;
            CHECK_AT_MOST(least_multiplier(s) * distance(from, to), way.info.cost + 1e-9);
            if (samples++ == 0) CHECK(isinf(reference_cost(s, 1, way.info.cost / 1.02)));
        }
        close_sandbox(s);
    }
}

TEST(case_i_grazing_a_side_or_corner_costs_nothing) {
    sandbox *s = open_sandbox(10, 10);
    s->body.radius = 0;
    add_breakable(s, 4, 4, 6, 6, 100);
    const yomp_vec2 grazes[][2] = {
        {{1, 4}, {9, 4}}, {{9, 6}, {1, 6}}, {{4, 1}, {4, 9}},
        {{6, 9}, {6, 1}}, {{1, 7}, {7, 1}}, {{1, 7 + 5e-7}, {7 + 5e-7, 1}},
    };
    for (uint32_t i = 0; i < COUNT(grazes); i++) {
        double length = distance(grazes[i][0], grazes[i][1]);
        route line = price_line(s, grazes[i], 2), way = find(s, grazes[i][0], grazes[i][1]);
        CHECK(!line.info.blocked && line.info.breach_count == 0 && way.info.breach_count == 0);
        CHECK_NEAR(line.info.cost, length, 1e-9);
        CHECK_NEAR(way.info.cost, length, 1e-5);
    }
    close_sandbox(s);
}

TEST(case_j_a_gap_under_2r_is_impassable_and_changes_no_price) {
    sandbox *s = open_sandbox(20, 10);
    add_solid(s, 6, 0, 7, 4.6);
    add_solid(s, 6, 5.4, 7, 10);
    add_breakable(s, 12, 0, 13, 10, 100);
    const double radii[] = {0, 0.2, 0.39, 0.4001, 0.7};
    for (uint32_t i = 0; i < COUNT(radii); i++) {
        s->body.radius = radii[i];
        for (uint32_t p = 0; p < COUNT(planners); p++)
            CHECK_EQUAL(planners[p](s, V(2, 5), V(18, 5)).info.outcome == YOMP_PATH_FOUND,
                        radii[i] < 0.4);
        CHECK_NEAR(find(s, V(9, 5), V(18, 5)).info.cost, 9 + 10, 1e-6);
    }
    close_sandbox(s);
}
