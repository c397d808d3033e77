/* Paths among breakables and terrain. find() checks each one's legality and price. */
#include "support/sandbox.h"

TEST(a_long_wall_is_crossed_nearly_square_on) {
    sandbox *s = open_sandbox(20, 60);
    add_breakable(s, 9, 0, 11, 60, 200);
    route way = find(s, V(4, 10), V(16, 40));
    CHECK_AT_MOST(way.breaches[0].depth, 2.02);
    CHECK_AT_MOST(way.info.cost, 1.02 * (2 + 40 + distance(V(0, 0), V(10, 30))));
    close_sandbox(s);
}

TEST(a_body_does_not_slip_through_the_seam_of_two_bricks) {
    for (int i = 0; i < 2; i++) {
        sandbox *s = open_sandbox(12, 6);
        s->body.radius = i ? 0.3 : 0;
        for (int y = 0; y < 6; y++)
            add_breakable(s, 5, y, 6, y + 1, 100);
        route way = find(s, V(1, 3), V(11, 3));
        CHECK(way.info.outcome == YOMP_PATH_FOUND && !way.info.shallow);
        CHECK_BETWEEN(way.info.cost, 20 - 1e-6, 20 * 1.02);
        close_sandbox(s);
    }
}

TEST(a_body_wider_than_a_brick_lists_those_that_it_brushes) {
    sandbox *s = open_sandbox(12, 7);
    s->body.radius = 1.2;
    for (int y = 0; y < 7; y++)
        add_breakable(s, 5, y, 6, y + 1, 100);
    route way = find(s, V(2, 3.5), V(10, 3.5));
    CHECK_NEAR(way.info.cost, 18, 1e-6);
    CHECK_EQUAL(way.info.breach_count, 3);
    for (int i = 0; i < 3; i++)
        CHECK_NEAR(way.breaches[i].depth, way.breaches[i].user == 3, 1e-9);
    close_sandbox(s);
}

TEST(a_wall_is_not_razed_for_the_price_of_a_nick) {
    sandbox *s = open_sandbox(20, 20);
    add_breakable(s, 9, 0, 11, 10, 100);
    route way = find(s, V(2, 9), V(18, 10.5));
    CHECK_EQUAL(way.info.breach_count, 0);

    /* The slit beside the wall is too narrow, and squeezing by would bill nothing. */
    add_solid(s, 9, 10.4, 11, 17);
    way = find(s, V(2, 10.2), V(18, 10.2));
    CHECK(way.info.breach_count == 0 && !way.info.shallow);
    close_sandbox(s);
}

TEST(a_nick_is_taken_when_nothing_else_reaches_the_goal) {
    sandbox *s = open_sandbox(20, 10);
    add_solid(s, 6, 0, 14, 4.5);
    add_solid(s, 6, 5.5, 14, 10);
    yomp_id ledge = add_breakable(s, 9, 5.25, 11, 9, 100);
    add_solid(s, 8, 4.5, 12, 4.8);
    route way = find(s, V(2, 5), V(18, 5));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && way.info.shallow && breaches(&way, ledge));
    CHECK_EQUAL(way.breaches[0].depth, 0);

    /* Any real way is better, however dear. */
    change_piece(s, s->pieces[0].id, box_piece(YOMP_SHAPE_SOLID, 6, 2, 14, 4.5, 0));
    yomp_id door = add_breakable(s, 9, 0, 10, 2, 5000);
    way = find(s, V(2, 5), V(18, 5));
    CHECK(!way.info.shallow && breaches(&way, door) && !breaches(&way, ledge));
    close_sandbox(s);
}

TEST(the_weakest_brick_is_worth_a_walk) {
    sandbox *s = open_sandbox(20, 20);
    yomp_id weak = 0;
    for (int y = 0; y < 20; y++) {
        yomp_id brick = add_breakable(s, 9, y, 10, y + 1, y == 14 ? 10 : 100);
        if (y == 14) weak = brick;
    }
    route way = find(s, V(2, 10.5), V(18, 10.5));
    CHECK(breaches(&way, weak));
    CHECK_AT_MOST(way.info.cost,
                  1.02 * (2 + distance(V(2, 10.5), V(9, 14)) + distance(V(10, 14), V(18, 10.5))));
    close_sandbox(s);
}

TEST(a_thick_wall_lists_its_layers_in_order) {
    sandbox *s = open_sandbox(20, 8);
    for (int x = 11; x >= 8; x--)
        for (int y = 0; y < 8; y += 2)
            add_breakable(s, x, y, x + 1, y + 2, 20);
    route way = find(s, V(2, 3), V(18, 3));
    CHECK_NEAR(way.info.cost, 16 + 8, 1e-6);
    CHECK_EQUAL(way.info.breach_count, 4);
    for (int i = 0; i < 4; i++)
        CHECK_NEAR(way.breaches[i].entry.x, 8 + i, 1e-9);
    close_sandbox(s);
}

TEST(a_bent_passage_full_of_bricks_is_dug_out) {
    sandbox *s = open_sandbox(12, 12);
    add_solid(s, 0, 5, 7, 12);
    add_solid(s, 4, 0, 12, 4);
    add_solid(s, 8, 4, 12, 8);
    for (int i = 0; i < 4; i++)
        add_breakable(s, 4 + i, 4, 5 + i, 5, 10);
    for (int i = 0; i < 3; i++)
        add_breakable(s, 7, 5 + i, 8, 6 + i, 10);
    route way = find(s, V(2, 4.5), V(7.5, 10));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && !way.info.shallow);
    CHECK_EQUAL(way.info.breach_count, 7);
    CHECK_AT_MOST(way.info.cost, 11 + 7);
    close_sandbox(s);
}

TEST(a_body_with_no_damage_takes_the_long_detour) {
    sandbox *s = open_sandbox(20, 60);
    add_breakable(s, 9, 0, 10, 55, 10);
    CHECK_NEAR(find(s, V(5, 3), V(15, 3)).info.cost, 11, 1e-6);
    s->body.dps = 0;
    route way = find(s, V(5, 3), V(15, 3));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && way.info.breach_count == 0);

    add_breakable(s, 9, 55, 10, 60, 10);
    CHECK_EQUAL(find(s, V(5, 3), V(15, 3)).info.outcome, YOMP_PATH_UNREACHABLE);
    close_sandbox(s);
}

TEST(under_time_pricing_the_strong_break_through_and_the_quick_go_round) {
    yomp_world_def def = yomp_default_world_def(20, 20);
    def.pricing = YOMP_PRICING_TIME;
    sandbox *s = open_sandbox_with(def);
    add_breakable(s, 8, 0, 12, 12, 100);
    s->body.speed = 2;
    s->body.dps = 50;
    CHECK_NEAR(find(s, V(4, 3), V(16, 3)).info.cost, 12 + 4, 1e-6);
    s->body.speed = 8;
    CHECK_EQUAL(find(s, V(4, 3), V(16, 3)).info.breach_count, 0);
    close_sandbox(s);
}

TEST(under_time_pricing_a_body_avoids_brushing_a_second_brick) {
    yomp_world_def def = yomp_default_world_def(12, 6);
    def.pricing = YOMP_PRICING_TIME;
    sandbox *s = open_sandbox_with(def);
    for (int y = 0; y < 6; y++)
        add_breakable(s, 5, y, 6, y + 1, 100);
    route way = find(s, V(1, 3.05), V(11, 3.05));
    CHECK_EQUAL(way.info.breach_count, 1);
    CHECK_BETWEEN(way.info.cost, 25, 25 * 1.02);
    close_sandbox(s);
}

TEST(mud_before_a_visible_goal_is_skirted_or_waded_as_is_cheaper) {
    sandbox *s = open_sandbox(20, 20);
    yomp_id mud = add_terrain(s, 8, 6, 12, 14, 4);
    CHECK_BETWEEN(find(s, V(5, 10), V(15, 10)).info.cost, 14 - 1e-6, 14 * 1.02);
    change_piece(s, mud, box_piece(YOMP_SHAPE_TERRAIN, 8, 6, 12, 14, 1.5));
    CHECK_NEAR(find(s, V(5, 10), V(15, 10)).info.cost, 12, 1e-6);
    close_sandbox(s);
}

TEST(a_road_off_to_the_side_is_joined_at_the_best_angle) {
    const double multipliers[] = {0.1, 0.5, 0.8};
    for (uint32_t i = 0; i < COUNT(multipliers); i++) {
        sandbox *s = open_sandbox(100, 20);
        double road = multipliers[i];
        add_terrain(s, 0, 8, 100, 9, road);
        double best = 30 * road + 2 * 3 * sqrt(1 - road * road); /* by Snell's law */
        CHECK_BETWEEN(find(s, V(35, 5), V(65, 5)).info.cost, best - 1e-6, 1.02 * best);
        close_sandbox(s);
    }
}
