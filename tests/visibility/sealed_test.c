/* Goals that cannot be reached, and shapes that would make them so. */
#include "support/random_world.h"

TEST(on_request_a_path_goes_as_near_as_it_can) {
    sandbox *s = open_sandbox(30, 20);
    add_solid(s, 20, 0, 21, 20);
    add_solid(s, 10, 5, 11, 18);
    s->body.partial = true;
    route way = find(s, V(2, 10), V(26, 13));
    CHECK_EQUAL(way.info.outcome, YOMP_PATH_PARTIAL);
    CHECK_AT_MOST(distance(route_end(&way), V(19.7, 13)), 0.02);
    CHECK_EQUAL(find(s, V(2, 10), V(16, 13)).info.outcome, YOMP_PATH_FOUND);
    close_sandbox(s);
}

TEST(a_start_that_is_shut_in_is_sealed_too) {
    sandbox *s = open_sandbox(30, 20);
    add_enclosure(s, 2, 7, 8, 13);
    add_breakable(s, 20, 9, 21, 10, 100);
    CHECK_EQUAL(find(s, V(3, 10), V(26, 10)).info.outcome, YOMP_PATH_UNREACHABLE);

    yomp_id cellmate = add_breakable(s, 6, 11, 7, 12, 100);
    route way = find(s, V(3, 10), V(26, 10));
    CHECK(way.info.outcome == YOMP_PATH_ATTACK && breaches(&way, cellmate));
    set_hp(s, cellmate, 0);
    CHECK_EQUAL(find(s, V(3, 10), V(26, 10)).info.outcome, YOMP_PATH_UNREACHABLE);
    close_sandbox(s);
}

TEST(an_attack_path_breaks_through_to_the_rectangle_nearest_the_goal) {
    sandbox *s = open_sandbox(30, 10);
    yomp_id fence = add_breakable(s, 8, 0, 9, 10, 10);
    yomp_id nearest = add_breakable(s, 17, 4, 18, 6, 100);
    add_solid(s, 20, 0, 21, 10);
    route way = find(s, V(2, 5), V(26, 5));
    CHECK(way.info.outcome == YOMP_PATH_ATTACK && way.info.breach_count == 2);
    CHECK(way.breaches[0].shape == fence && way.breaches[1].shape == nearest);

    s->body.dps = 0;
    CHECK_EQUAL(find(s, V(2, 5), V(26, 5)).info.outcome, YOMP_PATH_UNREACHABLE);
    close_sandbox(s);
}

/* The work for 50 chasers to learn that the middle of a map of pillars is walled in. */
static uint64_t work_to_give_up(int side, bool start_is_shut_in) {
    sandbox *s = open_sandbox(side, side);
    double middle = side / 2.0;
    for (int y = 4; y < side; y += 16)
        for (int x = 4; x < side; x += 16)
            add_solid(s, x, y + x % 5, x + 2, y + x % 5 + 2);
    add_enclosure(s, middle - 2, middle - 2, middle + 2, middle + 2);
    uint64_t work = 0;
    for (int i = 0; i < 50; i++) {
        yomp_vec2 inside = {middle, middle}, outside = {1, 1 + i};
        route way = start_is_shut_in ? find(s, inside, outside) : find(s, outside, inside);
        CHECK_EQUAL(way.info.outcome, YOMP_PATH_UNREACHABLE);
        work += way.info.work;
    }
    close_sandbox(s);
    return work;
}

TEST(learning_that_a_goal_is_sealed_does_not_flood_the_map) {
    for (int i = 0; i < 2; i++) {
        uint64_t small = work_to_give_up(128, i), large = work_to_give_up(512, i);
        CHECK_AT_MOST(large, 3 * small + 50 * 500); /* on 16 times the ground */
        CHECK_AT_MOST(large, 50 * 10000);
    }
}

static bool would_seal(sandbox *s, piece shape) {
    yomp_shape_def def = piece_def(&shape);
    bool seals;
    OK(yomp_query_would_seal(s->query, &s->body, &def, &seals, &error));
    return seals;
}

TEST(a_tower_seals_the_last_lane_but_not_one_that_is_shut_already) {
    sandbox *s = open_sandbox(20, 10);
    add_solid(s, 9, 0, 10, 8);
    s->body.from = V(2, 5);
    s->body.to = V(18, 5);
    CHECK(would_seal(s, box_piece(YOMP_SHAPE_SOLID, 9, 8, 10, 9.5, 0)));
    CHECK(!would_seal(s, box_piece(YOMP_SHAPE_SOLID, 9, 8, 10, 9, 0)));
    CHECK(!would_seal(s, box_piece(YOMP_SHAPE_TERRAIN, 9, 8, 10, 10, 50)));
    CHECK(!would_seal(s, box_piece(YOMP_SHAPE_BREAKABLE, 9, 8, 10, 10, 50)));
    s->body.dps = 0;
    CHECK(would_seal(s, box_piece(YOMP_SHAPE_BREAKABLE, 9, 8, 10, 10, 50)));
    CHECK_EQUAL(world_info(s).shape_count, 1);

    add_solid(s, 14, 0, 15, 10);
    CHECK(!would_seal(s, box_piece(YOMP_SHAPE_SOLID, 9, 8, 10, 10, 0)));
    close_sandbox(s);
}

TEST(a_lane_that_may_be_too_narrow_is_not_counted_on_while_there_is_a_sure_one) {
    sandbox *s = open_sandbox(20, 10);
    add_solid(s, 9, 2.01 * s->body.radius, 10, 8);
    s->body.from = V(2, 5);
    s->body.to = V(18, 5);
    piece tower = box_piece(YOMP_SHAPE_SOLID, 9, 8, 10, 10, 0);
    CHECK(would_seal(s, tower));

    add_piece(s, tower);
    CHECK(!would_seal(s, box_piece(YOMP_SHAPE_SOLID, 4, 7, 5, 8, 0)));
    CHECK(would_seal(s, box_piece(YOMP_SHAPE_SOLID, 9, 0, 10, 1, 0)));
    close_sandbox(s);
}

TEST(an_area_is_sealed_only_when_no_part_of_it_is_left_in_reach) {
    sandbox *s = open_sandbox(20, 10);
    s->body.from = V(2, 5);
    s->body.to = V(14, 5);
    s->body.to_size = V(6, 4);
    CHECK(!would_seal(s, box_piece(YOMP_SHAPE_SOLID, 11.5, 0, 12, 10, 0)));
    CHECK(!would_seal(s, box_piece(YOMP_SHAPE_SOLID, 10, 2, 16.5, 8, 0)));
    CHECK(would_seal(s, box_piece(YOMP_SHAPE_SOLID, 10, 0, 12, 10, 0)));
    close_sandbox(s);
}

TEST(would_seal_agrees_with_adding_the_shape) {
    int sealed = 0;
    FOR_EACH_SEED(seed, 60) {
        sandbox *s = varied_world(seed);
        if (seed % 2) s->body.dps = 0;
        for (int i = 0; i < 10; i++) {
            yomp_vec2 from = random_free_point(s), to = random_free_point(s);
            yomp_vec2 at = random_point(V(2, -6), V(18, 3));
            yomp_shape_kind kind = random_below(3) ? YOMP_SHAPE_SOLID : YOMP_SHAPE_BREAKABLE;
            piece wall = box_piece(kind, at.x, at.y, at.x + 0.5, at.y + 16, 50);
            s->body.to_size = i < 6 ? V(0, 0) : random_point(V(1, 1), V(8, 8));
            bool had_way = find(s, from, to).info.outcome == YOMP_PATH_FOUND;
            bool predicted = would_seal(s, wall);
            yomp_id id = add_piece(s, wall);
            bool has_way = find(s, from, to).info.outcome == YOMP_PATH_FOUND;

            /* A gap between 2r and 2.05r, or a sliver of an area, may count as sealed, which is
             * the safe mistake. */
            double radius = s->body.radius, room = 1.06 * radius + 0.01;
            s->body.radius *= 1.025;
            s->body.to_size = V(fmax(s->body.to_size.x - 0.5, 0), fmax(s->body.to_size.y - 0.5, 0));
            bool has_wide_way = find(s, from, to).info.outcome == YOMP_PATH_FOUND;
            s->body.radius = radius;
            if (clearance_at(s, from) > room && clearance_at(s, to) > room &&
                has_way == has_wide_way)
                CHECK_EQUAL(predicted, had_way && !has_way);
            sealed += predicted;
            remove_piece(s, id);
        }
        close_sandbox(s);
    }
    CHECK(sealed > 0 || getenv("YOMP_SEEDS"));
}
