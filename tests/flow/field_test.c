/* Where a field leads. */
#include "support/drill.h"
#include "support/random_world.h"

static void check_as_cheap_as_a_star(sandbox *s, const yomp_field *field, yomp_vec2 from) {
    route best = find(s, from, s->body.to), line = follow(s, field, from);
    if (line.info.outcome == YOMP_PATH_FOUND && best.info.outcome != YOMP_PATH_FOUND) {
        /* Between 2 and 2.05 radii, either planner may pass a gap that the other does not. */
        double radius = s->body.radius;
        s->body.radius *= 2 / 2.05;
        best = find(s, from, s->body.to);
        s->body.radius = radius;
    }
    CHECK_EQUAL(line.info.outcome, best.info.outcome);
    if (best.info.outcome != YOMP_PATH_FOUND || best.info.shallow) return;
    CHECK(!line.info.shallow);
    REQUIRE(line.info.cost <= 1.05 * best.info.cost + 2 * world_info(s).field_spacing,
            "the field's line costs %g, and A*'s path %g", line.info.cost, best.info.cost);
}

TEST(on_open_ground_it_points_at_the_goal_and_knows_the_distance) {
    sandbox *s = open_sandbox(40, 40);
    const yomp_vec2 goal = {17.3, 22.9};
    yomp_field *field = build_field(s, goal);
    for (int i = 0; i < 500; i++) {
        yomp_vec2 point = random_free_point(s);
        yomp_field_sample sample = sample_field(field, point);
        double away = distance(point, goal);
        CHECK(sample.reachable && sample.current);
        CHECK_NEAR(sample.cost, away, 0.05 * away + 1);
        CHECK_NEAR(distance(V(0, 0), sample.direction), 1, 1e-5);
        double toward =
            sample.direction.x * (goal.x - point.x) + sample.direction.y * (goal.y - point.y);
        if (away > 1) CHECK_AT_LEAST(toward / away, 0.9);
    }
    CHECK_EQUAL(distance(V(0, 0), sample_field(field, goal).direction), 0);
    yomp_field_destroy(field);
    close_sandbox(s);
}

/* Steers a point by the samples alone, as a game would. Returns the length walked. */
static double steer_to_goal(sandbox *s, const yomp_field *field, yomp_vec2 at) {
    s->body.from = at;
    for (int steps = 0; steps < 4000; steps++) {
        if (distance(at, s->body.to) < 0.1) return steps * 0.05;
        yomp_field_sample sample = sample_field(field, at);
        REQUIRE(sample.reachable && fabs(distance(V(0, 0), sample.direction) - 1) < 1e-5,
                "no direction at %.10g,%.10g", at.x, at.y);
        at = V(at.x + 0.05 * sample.direction.x, at.y + 0.05 * sample.direction.y);
        REQUIRE(clearance_at(s, at) > s->body.radius / 2, "led into a wall at %g,%g", at.x, at.y);
    }
    FAIL("still at %g,%g", at.x, at.y);
}

TEST(directions_do_not_cancel_on_a_ridge) {
    sandbox *s = open_sandbox(20, 20);
    add_solid(s, 9, 6, 11, 14);
    yomp_field *field = build_field(s, V(17, 10));
    for (int i = 0; i < 28; i++) {
        yomp_vec2 from = {1.5 + 0.25 * i, 10};
        double best = find(s, from, s->body.to).info.cost;
        CHECK_AT_MOST(steer_to_goal(s, field, from), 1.05 * best + 1);
    }
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(steering_by_samples_reaches_the_goal_and_meets_no_wall) {
    FOR_EACH_SEED(seed, 40) {
        sandbox *s = random_world(WITH_ROCKS | WITH_TILES, YOMP_PRICING_DEPTH);
        s->body.radius = 0.3;
        yomp_field *field = build_field(s, random_free_point(s));
        for (int i = 0; i < 5; i++) {
            yomp_vec2 from = random_free_point(s);
            route best = find(s, from, s->body.to);
            if (best.info.outcome == YOMP_PATH_FOUND)
                CHECK_AT_MOST(steer_to_goal(s, field, from), 1.05 * best.info.cost + 1);
            else
                CHECK(!sample_field(field, from).reachable);
        }
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

TEST(nothing_leaks_through_a_wall_thinner_than_the_spacing) {
    for (int i = 0; i < 2; i++) {
        sandbox *s = open_sandbox(20, 10);
        s->body.radius = i ? 0.05 : 0;
        yomp_vec2 sliver[] = {{9, -1}, {9.01, -1}, {12.01, 11}, {12, 11}};
        add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, sliver, 4, 0));
        yomp_field *field = build_field(s, V(18, 5));
        for (int step = 1; step < 100; step++) {
            double y = 0.1 * step, wall = 9 + (y + 1) / 4;
            CHECK(!sample_field(field, V(wall - 0.07, y)).reachable);
            CHECK(sample_field(field, V(wall + 0.08, y)).reachable);
        }
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

TEST(a_passage_too_narrow_for_the_samples_is_still_taken) {
    for (int i = 0; i < 10; i++) {
        sandbox *s = open_sandbox(30, 30);
        double y = 5 + 0.05 * i, gap = 2.06 * s->body.radius;
        add_solid(s, 10, 0, 15 + gap, y);
        add_solid(s, 10, y + gap, 15, 27);
        add_solid(s, 15 + gap, 0, 20, 9);
        add_solid(s, 15, 9 + gap, 20, 27);
        yomp_field *field = build_field(s, V(25, 6));
        CHECK_AT_MOST(sample_field(field, V(5, 6)).cost, 30);
        check_as_cheap_as_a_star(s, field, V(5, 6));
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

TEST(it_breaks_or_goes_round_as_a_star_does) {
    for (int hp = 10; hp < 300; hp += 20) {
        sandbox *s = open_sandbox(20, 20);
        add_breakable(s, 9.8, 0, 10.1 + hp % 3 * 0.4, 14, hp);
        yomp_field *field = build_field(s, V(16, 3));
        for (int y = 1; y < 14; y += 3)
            check_as_cheap_as_a_star(s, field, V(4, y));
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

TEST(a_field_to_an_area_leads_to_its_near_side) {
    sandbox *s = open_sandbox(30, 20);
    s->body.to_size = V(4, 16);
    yomp_field *field = build_field(s, V(24, 10));
    CHECK_BETWEEN(follow(s, field, V(2, 4)).info.cost, 20 - 1e-6, 21);
    yomp_field_sample inside = sample_field(field, V(23, 16));
    CHECK(inside.reachable && inside.cost == 0 && distance(V(0, 0), inside.direction) == 0);
    yomp_field_destroy(field);
    close_sandbox(s);
}

static void check_random_world(unsigned contents, yomp_pricing pricing, uint32_t seed) {
    (void)use_seed(seed, seed);
    sandbox *s = random_world(contents, pricing);
    if (seed % 7 == 0) s->body.dps = 0;
    if (seed % 5 == 0) s->body.to_size = V(2, 3);
    yomp_field *field = build_field(s, random_free_point(s));
    for (int i = 0; i < 6; i++) {
        check_as_cheap_as_a_star(s, field, random_free_point(s));
        if (i != 2) continue;
        random_edit(s, contents);
        OK(yomp_field_refresh(field, &error));
    }
    yomp_field_destroy(field);
    close_sandbox(s);
}

static void check_random_worlds(unsigned contents, yomp_pricing pricing) {
    FOR_EACH_SEED(seed, 30)
    check_random_world(contents, pricing, seed);
}

TEST(within_5_percent_among_solids) {
    check_random_worlds(WITH_ROCKS | WITH_TILES, YOMP_PRICING_DEPTH);
}

TEST(within_5_percent_among_breakables) {
    check_random_worlds(WITH_TILES | WITH_CRATES | WITH_BRICKS, YOMP_PRICING_DEPTH);
}

TEST(within_5_percent_on_terrain) {
    check_random_worlds(WITH_ROCKS | WITH_GROUND, YOMP_PRICING_DEPTH);
}

TEST(within_5_percent_among_everything) {
    check_random_worlds(WITH_EVERYTHING, YOMP_PRICING_DEPTH);
}

TEST(within_5_percent_under_time_pricing) {
    check_random_worlds(WITH_EVERYTHING, YOMP_PRICING_TIME);
}

TEST(it_breaches_at_a_slant_where_a_star_does) {
    static const uint32_t bare[] = {274, 282, 299, 496, 640, 1307, 1382, 1504};
    static const uint32_t mixed[] = {132, 181, 443, 454, 503, 535, 593, 1178};
    for (uint32_t i = 0; i < COUNT(bare); i++)
        check_random_world(WITH_TILES | WITH_CRATES | WITH_BRICKS, YOMP_PRICING_DEPTH, bare[i]);
    for (uint32_t i = 0; i < COUNT(mixed); i++)
        check_random_world(WITH_EVERYTHING, YOMP_PRICING_DEPTH, mixed[i]);
}

TEST(it_passes_a_corner_that_leaves_just_room) {
    check_random_world(WITH_ROCKS | WITH_GROUND, YOMP_PRICING_DEPTH, 1486);
}

TEST(it_enters_an_area_by_a_corner_in_mud) {
    check_random_world(WITH_EVERYTHING, YOMP_PRICING_DEPTH, 2180);
}

/* No two gates cut the corner of the weak crate, so the field's own way goes round the pillar. */
TEST(a_unit_with_room_takes_the_breach_that_the_line_shows) {
    sandbox *s = open_sandbox(20, 14);
    add_solid(s, 16, 5, 18, 6);
    add_breakable(s, 16.58, 3.05, 17, 8.97, 50);
    yomp_id crate = add_breakable(s, 17.35, 0.4, 19.2, 4.41, 25);
    const yomp_vec2 from = {18.75, 8.39}, to = {16.71, 2.36};
    s->body.radius = 0.45;
    route line = find_by_field(s, from, to);
    CHECK(breaches(&line, crate));

    yomp_crowd_def def = yomp_default_crowd_def();
    def.field_group = 1;
    drill *d = open_drill_with(s, def);
    d->def.radius = 0.45;
    recruit *unit = add_unit(d, from);
    send_unit(d, unit, to);
    step_until_all_arrive(d, 20);
    CHECK_AT_LEAST(d->events[YOMP_CROWD_FIELD_REBUILT], 1);
    CHECK_EQUAL(live_hp(s, crate), 0);
    CHECK_AT_MOST(unit->walked, 1.1 * line.info.length);
    close_drill(d);
}

TEST(a_goal_amid_a_wall_is_met_on_the_near_side_by_both_planners) {
    sandbox *s = open_sandbox(21, 30);
    add_solid(s, 10, 0, 11, 28);
    for (int side = 0; side < 2; side++) {
        yomp_vec2 from = V(side ? 19.5 : 1.5, 1.5);
        CHECK_AT_MOST(find(s, from, V(10.5, 1.5)).info.cost, 8.3);
        CHECK_AT_MOST(find_by_field(s, from, V(10.5, 1.5)).info.cost, 8.3 * 1.05 + 1);
    }
    close_sandbox(s);
}

TEST(beside_a_ridge_in_deep_mud_it_takes_the_cheaper_side) {
    sandbox *s = open_sandbox(20, 14);
    add_terrain(s, 9, 4, 18, 6, 6);
    yomp_field *field = build_field(s, V(12.3, 6.5));
    for (int i = 0; i < 400; i++)
        check_as_cheap_as_a_star(s, field, random_point(V(9, 4), V(13, 6)));
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(from_mud_beside_an_area_it_goes_straight_in) {
    sandbox *s = open_sandbox(20, 14);
    add_terrain(s, 5, 3, 13, 11, 6);
    s->body.to_size = V(2, 3);
    yomp_field *field = build_field(s, V(8.34, 7.02));
    for (int i = 0; i < 100; i++)
        check_as_cheap_as_a_star(s, field, random_point(V(7.34, 5.4), V(9.34, 5.5)));
    yomp_field_destroy(field);
    close_sandbox(s);
}

/* find() checks that each path is legal. */
TEST(refining_does_not_slide_a_breach_onto_a_seam) {
    sandbox *s = open_sandbox(20, 14);
    for (int y = 0; y < 14; y++) {
        add_breakable(s, 7, y, 8, y + 1, y == 11 ? 50 : 10);
        add_breakable(s, 8, y, 9, y + 1, y == 12 ? 50 : 10);
    }
    s->body.radius = 0.7;
    CHECK_AT_MOST(find(s, V(5.850763609, 11.5202821), V(10.94631048, 11.84182751)).info.cost, 7.3);
    close_sandbox(s);
}

TEST(a_line_does_not_end_in_a_wall_that_the_area_overlaps) {
    sandbox *s = open_sandbox(20, 14);
    for (int y = 0; y < 14; y++)
        add_breakable(s, 3, y, 4, y + 1, 2);
    s->body.radius = 0;
    s->body.to_size = V(2, 3);
    yomp_field *field = build_field(s, V(2.44, 0.5));
    for (int i = 0; i < 50; i++)
        check_as_cheap_as_a_star(s, field, random_point(V(4.5, 2), V(9, 8)));
    yomp_field_destroy(field);
    close_sandbox(s);
}
