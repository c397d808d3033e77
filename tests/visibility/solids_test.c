/* Paths among solids: gaps, pinches, seams and awkward ends. */
#include "support/sandbox.h"

TEST(open_ground_gives_a_straight_line) {
    sandbox *s = open_sandbox(20, 20);
    add_solid(s, 2, 12, 5, 15);
    route way = find(s, V(1, 1), V(13, 6));
    CHECK(way.info.point_count == 2 && !way.info.start_moved && !way.info.goal_moved);
    CHECK_NEAR(way.info.cost, 13, 1e-12);
    way = find(s, V(7, 7), V(7, 7));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && way.info.cost == 0);
    close_sandbox(s);
}

TEST(corners_are_round) {
    sandbox *s = open_sandbox(30, 30);
    s->body.radius = 2;
    add_solid(s, 0, 0, 15, 15);
    double exact = 10 + 10 + acos(-1);
    CHECK_BETWEEN(find(s, V(5, 17.05), V(17.05, 5)).info.cost, exact, exact + 0.11);
    close_sandbox(s);
}

TEST(a_concave_trap_is_left_the_way_it_was_entered) {
    sandbox *s = open_sandbox(20, 20);
    s->body.radius = 0;
    yomp_vec2 cup[] = {{6, 6}, {12, 6}, {12, 14}, {6, 14}, {6, 13}, {11, 13}, {11, 7}, {6, 7}};
    add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, cup, COUNT(cup), 0));
    CHECK_NEAR(find(s, V(10, 10), V(15, 10)).info.cost, 5 + 1 + 6 + 5, 1e-4);
    close_sandbox(s);
}

/* Two spikes that point at each other across the only way, `gap` apart on a line at `angle`. */
static bool passes_between_spikes(double gap, double angle) {
    sandbox *s = open_sandbox(20, 20);
    s->body.radius = 1;
    double c = cos(angle), n = sin(angle);
    for (int side = -1; side <= 1; side += 2) {
        yomp_vec2 base = {10 + side * 30 * c, 10 + side * 30 * n};
        yomp_vec2 spike[] = {{10 + side * gap / 2 * c, 10 + side * gap / 2 * n},
                             {base.x - 3 * n, base.y + 3 * c},
                             {base.x + 3 * n, base.y - 3 * c}};
        add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, spike, 3, 0));
    }
    route way = find(s, V(10 - 4 * n + 5 * c, 10 + 4 * c + 5 * n),
                     V(10 + 4 * n + 3 * c, 10 - 4 * c + 3 * n));
    close_sandbox(s);
    return way.info.outcome == YOMP_PATH_FOUND;
}

TEST(at_any_angle_a_gap_of_2_05r_passes_and_one_under_2r_does_not) {
    for (int degrees = 0; degrees < 180; degrees++) {
        REQUIRE(passes_between_spikes(2.05, degrees * acos(-1) / 180), "shut at %d", degrees);
        REQUIRE(!passes_between_spikes(1.9999, degrees * acos(-1) / 180), "open at %d", degrees);
    }
}

TEST(the_edge_of_the_map_is_a_wall) {
    sandbox *s = open_sandbox(20, 10);
    s->body.radius = 0.5;
    yomp_id wall = add_solid(s, 9, 0.99, 10, 10);
    CHECK_EQUAL(find(s, V(2, 5), V(18, 5)).info.outcome, YOMP_PATH_UNREACHABLE);
    change_piece(s, wall, box_piece(YOMP_SHAPE_SOLID, 9, 1.025, 10, 10, 0));
    CHECK_EQUAL(find(s, V(2, 5), V(18, 5)).info.outcome, YOMP_PATH_FOUND);

    s->body.radius = 0;
    change_piece(s, wall, box_piece(YOMP_SHAPE_SOLID, 9, 0, 10, 10, 0));
    CHECK_EQUAL(find(s, V(2, 0), V(18, 0)).info.outcome, YOMP_PATH_UNREACHABLE);
    close_sandbox(s);
}

TEST(late_obstacles_keep_each_radius_at_its_distance) {
    sandbox *s = open_sandbox(100, 100);
    for (int radius = 4; radius <= 6; radius += 2) {
        s->body.radius = radius;
        prepare(s);
        CHECK_NEAR(find(s, V(10, 50), V(90, 50)).info.cost, 80, 1e-9);
    }
    add_solid(s, 45, 35, 55, 45);
    add_solid(s, 45, 55, 55, 65);
    CHECK_BETWEEN(find(s, V(10, 50), V(90, 50)).info.cost, 90, 95);
    s->body.radius = 4;
    CHECK_NEAR(find(s, V(10, 50), V(90, 50)).info.cost, 80, 1e-9);
    close_sandbox(s);
}

TEST(squares_that_share_a_corner_or_overlap_close_the_pinch) {
    for (int i = 0; i < 4; i++) {
        sandbox *s = open_sandbox(20, 20);
        s->body.radius = i < 2 ? 0 : 0.3;
        double overlap = i % 2;
        add_solid(s, 6, 6, 10, 10);
        add_solid(s, 10 - overlap, 10 - overlap, 14, 14);
        CHECK_AT_LEAST(find(s, V(8, 12), V(12, 8)).info.cost, 12);
        CHECK_AT_LEAST(find(s, V(8, 11), V(13, 8.5)).info.cost, 12);
        close_sandbox(s);
    }
}

TEST(not_even_a_point_slips_between_solids_that_share_a_side) {
    sandbox *s = open_sandbox(20, 10);
    s->body.radius = 0;
    add_solid(s, 8, 0, 10, 5);
    add_solid(s, 9, 5, 12, 9);
    CHECK_NEAR(find(s, V(6, 5), V(15, 5)).info.cost, 5 + 3 + 5, 1e-4);
    close_sandbox(s);
}

TEST(a_point_follows_sides_and_starts_on_them) {
    sandbox *s = open_sandbox(20, 10);
    s->body.radius = 0;
    add_solid(s, 4, 2, 8, 6);
    add_solid(s, 8, 2, 12, 6);
    CHECK_NEAR(find(s, V(1, 6), V(15, 6)).info.cost, 14, 1e-4);
    CHECK_NEAR(find(s, V(4, 5), V(12, 5)).info.cost, 10, 1e-4);
    CHECK_NEAR(find(s, V(4, 2), V(12, 6)).info.cost, 12, 1e-4);
    close_sandbox(s);
}

TEST(ends_in_the_margin_move_to_the_nearest_free_point) {
    sandbox *s = open_sandbox(200, 100);
    s->body.radius = 8;
    add_solid(s, 150, 0, 160, 100);
    route way = find(s, V(20, 50), V(147, 60));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && way.info.goal_moved && !way.info.start_moved);
    CHECK_AT_MOST(distance(route_end(&way), V(142, 60)), 0.2);

    way = find(s, V(152, 30), V(20, 50));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && way.info.start_moved && !way.info.goal_moved);
    CHECK_AT_MOST(distance(way.points[0], V(142, 30)), 0.2);

    way = find(s, V(-40, 50), V(20, 500));
    CHECK_AT_MOST(distance(way.points[0], V(8, 50)), 0.2);
    CHECK_AT_MOST(distance(route_end(&way), V(20, 92)), 0.2);
    close_sandbox(s);
}

TEST(a_body_too_large_for_the_world_is_told_so) {
    sandbox *s = open_sandbox(10, 10);
    s->body.radius = 6;
    CHECK_EQUAL(find(s, V(4, 5), V(6, 5)).info.outcome, YOMP_PATH_UNREACHABLE);
    close_sandbox(s);
}

TEST(an_area_is_reached_at_its_cheapest_point) {
    sandbox *s = open_sandbox(30, 20);
    s->body.to_size = V(4, 16);
    CHECK_NEAR(find(s, V(2, 4), V(24, 10)).info.cost, 20, 1e-4);
    CHECK_NEAR(find(s, V(23, 4), V(24, 10)).info.cost, 0, 1e-9);

    /* Its centre and its nearest side are both under a solid. */
    s->body.radius = 0;
    add_solid(s, 18, 0, 27, 16);
    route way = find(s, V(2, 4), V(24, 10));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && !way.info.goal_moved);
    CHECK_NEAR(way.info.cost, 20 + 4, 1e-3);
    close_sandbox(s);
}

TEST(a_long_maze_is_followed_to_its_end) {
    sandbox *s = open_sandbox(202, 10);
    s->body.radius = 0.2;
    for (int wall = 0; wall < 50; wall++)
        add_solid(s, 4 * wall + 2, wall % 2 ? 2 : 0, 4 * wall + 3, wall % 2 ? 10 : 8);
    route way = find(s, V(1, 1), V(201, 5));
    CHECK_EQUAL(way.info.outcome, YOMP_PATH_FOUND);
    CHECK_BETWEEN(way.info.cost, 49 * (1 + sqrt(45)), 50 * (1.5 + sqrt(45)) + 10);
    close_sandbox(s);
}
