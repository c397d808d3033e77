/* The cost rule, through the prices of given lines. */
#include "support/random_world.h"
#include "support/rules.h"

TEST(terrain_multiplies_length_and_breakables_add_to_it) {
    sandbox *s = open_sandbox(20, 10);
    add_terrain(s, 2, 0, 6, 10, 3);
    add_terrain(s, 10, 0, 14, 10, 0.5);
    add_breakable(s, 4, 4, 5, 6, 70);
    route way = price_segment(s, V(1, 5), V(19, 5));
    CHECK_NEAR(way.info.cost, 10 + 4 * 3 + 4 * 0.5 + 7, 1e-9);
    CHECK_NEAR(way.info.length, 18, 1e-9);
    close_sandbox(s);
}

TEST(the_later_terrain_wins_an_overlap) {
    sandbox *s = open_sandbox(20, 10);
    yomp_id first = add_terrain(s, 2, 0, 10, 10, 2);
    yomp_id second = add_terrain(s, 6, 0, 14, 10, 5);
    CHECK_NEAR(price_segment(s, V(6, 5), V(10, 5)).info.cost, 20, 1e-9);

    change_piece(s, first, box_piece(YOMP_SHAPE_TERRAIN, 1, 0, 11, 10, 3));
    CHECK_NEAR(price_segment(s, V(6, 5), V(10, 5)).info.cost, 20, 1e-9);

    /* The newcomer may get the first one's slot, but not its rank. */
    remove_piece(s, first);
    yomp_id third = add_terrain(s, 2, 0, 10, 10, 1);
    CHECK_NEAR(price_segment(s, V(6, 5), V(10, 5)).info.cost, 4, 1e-9);
    remove_piece(s, third);
    remove_piece(s, second);
    CHECK_NEAR(price_segment(s, V(1, 5), V(19, 5)).info.cost, 18, 1e-9);
    close_sandbox(s);
}

TEST(a_border_costs_what_its_cheaper_side_does) {
    sandbox *s = open_sandbox(20, 10);
    add_terrain(s, 2, 2, 12, 4, 5);
    add_terrain(s, 2, 4, 12, 6, 3);
    add_terrain(s, 2, 6, 12, 8, 0.5);
    const double multiplier_on[][2] = {{2, 1}, {4, 3}, {6, 0.5}, {8, 0.5}};
    for (uint32_t i = 0; i < COUNT(multiplier_on); i++) {
        double y = multiplier_on[i][0];
        CHECK_NEAR(price_segment(s, V(2, y), V(12, y)).info.cost, 10 * multiplier_on[i][1], 1e-9);
        CHECK_NEAR(price_segment(s, V(12, y), V(2, y)).info.cost, 10 * multiplier_on[i][1], 1e-9);
    }
    close_sandbox(s);
}

TEST(the_price_follows_live_hp_and_is_nothing_at_zero) {
    sandbox *s = open_sandbox(10, 10);
    yomp_id wall = add_breakable(s, 4, 0, 5, 10, 100);
    const double hp[] = {99, 30, 0, 250};
    for (uint32_t i = 0; i < COUNT(hp); i++) {
        set_hp(s, wall, hp[i]);
        route way = find(s, V(1, 5), V(9, 5));
        CHECK_NEAR(way.info.cost, 8 + hp[i] / 10, 1e-9);
        CHECK_EQUAL(way.info.breach_count, hp[i] > 0);
    }
    close_sandbox(s);
}

TEST(overlapping_breakables_are_each_paid_for) {
    sandbox *s = open_sandbox(10, 10);
    add_breakable(s, 3, 0, 5, 10, 10);
    add_breakable(s, 4, 0, 7, 10, 20);
    CHECK_NEAR(price_segment(s, V(1, 5), V(9, 5)).info.cost, 8 + 2 + 6, 1e-9);
    close_sandbox(s);
}

TEST(a_breach_tells_where_the_line_enters_and_leaves) {
    sandbox *s = open_sandbox(20, 10);
    yomp_id far = add_breakable(s, 12, 2, 14, 8, 10), near = add_breakable(s, 4, 2, 5, 8, 10);
    route way = price_segment(s, V(2, 3), V(18, 7));
    CHECK(way.info.breach_count == 2 && way.breaches[0].shape == near);
    CHECK(way.breaches[1].shape == far);
    CHECK_NEAR(distance(way.breaches[0].entry, V(4, 3.5)), 0, 1e-9);
    CHECK_NEAR(distance(way.breaches[0].exit, V(5, 3.75)), 0, 1e-9);
    CHECK_NEAR(way.breaches[1].depth, distance(V(12, 5.5), V(14, 6)), 1e-9);
    close_sandbox(s);
}

TEST(time_pricing_bills_each_listed_rectangle_once) {
    yomp_world_def def = yomp_default_world_def(20, 10);
    def.pricing = YOMP_PRICING_TIME;
    sandbox *s = open_sandbox_with(def);
    add_breakable(s, 4, 2, 7, 5, 100);
    add_breakable(s, 4, 5, 7, 8, 40);
    s->body.speed = 2;
    s->body.dps = 25;
    CHECK_NEAR(price_segment(s, V(1, 3), V(9, 3)).info.cost, 8 + 8, 1e-9);

    yomp_vec2 there_and_back[] = {{1, 3}, {9, 3}, {1, 3}};
    route way = price_line(s, there_and_back, 3);
    CHECK_EQUAL(way.info.breach_count, 1);
    CHECK_NEAR(way.info.cost, 16 + 8, 1e-9);

    way = price_segment(s, V(1, 4.9), V(9, 4.9));
    CHECK_EQUAL(way.info.breach_count, 2);
    CHECK_NEAR(way.info.cost, 8 + 8 + 3.2, 1e-9);
    close_sandbox(s);
}

TEST(a_line_is_blocked_by_solids_seams_and_the_edge) {
    sandbox *s = open_sandbox(20, 10);
    add_solid(s, 4, 1, 5, 3);
    add_breakable(s, 4, 5, 5, 6, 10);
    add_breakable(s, 4, 6, 5, 7, 10);
    CHECK(price_segment(s, V(1, 3.2), V(9, 3.2)).info.blocked);
    CHECK(price_segment(s, V(1, 9), V(9, 9.8)).info.blocked);
    CHECK(!price_segment(s, V(1, 3.4), V(9, 3.4)).info.blocked);
    CHECK(!price_segment(s, V(1, 5.5), V(9, 5.5)).info.blocked);

    s->body.radius = 0;
    CHECK(!price_segment(s, V(1, 3), V(9, 3)).info.blocked);
    CHECK(price_segment(s, V(1, 6), V(9, 6)).info.blocked);
    s->body.dps = 0;
    CHECK(price_segment(s, V(1, 5.5), V(9, 5.5)).info.blocked);
    close_sandbox(s);
}

TEST(random_lines_cost_what_the_rule_says) {
    FOR_EACH_SEED(seed, 100) {
        sandbox *s = random_world(WITH_CRATES | WITH_BRICKS | WITH_GROUND, YOMP_PRICING_DEPTH);
        for (int i = 0; i < 30; i++) {
            yomp_vec2 a = random_point(V(1, 1), V(19, 13)), b = random_point(V(1, 1), V(19, 13));
            if (i % 3 == 0) a.y = b.y = floor(a.y); /* along the sides of tiles */
            s->body.from = a;
            s->body.to = b;
            route way = price_segment(s, a, b);
            if (runs_along_seam(s, a, b)) {
                CHECK(way.info.blocked);
                continue;
            }
            double cost = ground_cost(s, a, b);
            for (const piece *box = s->pieces; box < s->pieces + s->piece_count; box++)
                if (box->kind == YOMP_SHAPE_BREAKABLE)
                    cost += surcharge(s, box, billed_depth(s, box, a, b));
            if (!way.info.blocked || i % 3) CHECK_NEAR(way.info.cost, cost, 1e-5);
        }
        close_sandbox(s);
    }
}
