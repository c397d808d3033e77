/* Adding, reading, changing and removing shapes. */
#include "support/random_world.h"

TEST(defaults_follow_the_scale) {
    yomp_world_def def = yomp_default_world_def(640, 320);
    def.scale = 32;
    sandbox *s = open_sandbox_with(def);
    CHECK_EQUAL(world_info(s).field_spacing, 16);
    CHECK_NEAR(s->body.radius, 0.3 * 32, 1e-12);
    CHECK_EQUAL(s->body.speed, 3 * 32);
    CHECK_EQUAL(s->body.dps, 20);
    CHECK_EQUAL(yomp_default_tiles_def(s->world).tile_size.y, 32);
    close_sandbox(s);
}

TEST(a_shape_reads_back_as_a_def_that_can_be_changed) {
    sandbox *s = open_sandbox(20, 10);
    add_solid(s, 0, 0, 1, 1);
    yomp_vec2 corners[] = {{4, 2}, {8, 3}, {5, 7}};
    yomp_id id = add_piece(s, polygon_piece(YOMP_SHAPE_TERRAIN, corners, 3, 2.5));
    yomp_shape_def def = YOMP_INIT(yomp_shape_def);
    OK(yomp_world_get_shape(s->world, id, &def, &error));
    CHECK(def.kind == YOMP_SHAPE_TERRAIN && def.multiplier == 2.5 && def.user == 1);
    CHECK(def.point_count == 3 && def.center.x == 6 && def.center.y == 4.5 && def.size.y == 5);
    double inside = (price_segment(s, V(1, 3), V(9, 3)).info.cost - 8) / 1.5;

    /* `def.points` is the world's own memory here. */
    def.multiplier = 4;
    OK(yomp_world_change_shape(s->world, id, &def, &error));
    CHECK_NEAR(inside, 3.8, 1e-9);
    CHECK_NEAR(price_segment(s, V(1, 3), V(9, 3)).info.cost, 8 + 3 * inside, 1e-9);
    CHECK_EQUAL(world_info(s).shape_count, 2);
    close_sandbox(s);
}

TEST(either_winding_and_repeated_or_collinear_points_give_the_same_solid) {
    const yomp_vec2 outlines[][6] = {
        {{8, 0}, {10, 0}, {10, 3}, {10, 7}, {9, 7}, {8, 7}},
        {{8, 7}, {9, 7}, {10, 7}, {10, 3}, {10, 0}, {8, 0}},
        {{8, 0}, {10, 0}, {10, 0}, {10, 7}, {8, 7}, {8, 0}},
    };
    for (uint32_t i = 0; i < COUNT(outlines); i++) {
        sandbox *s = open_sandbox(20, 10);
        s->body.radius = 0;
        add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, outlines[i], 6, 0));
        CHECK_NEAR(find(s, V(5, 3), V(13, 3)).info.cost, 12, 1e-4);
        close_sandbox(s);
    }
}

TEST(a_change_can_move_a_shape_and_alter_its_kind) {
    sandbox *s = open_sandbox(20, 10);
    yomp_id id = add_solid(s, 9, 0, 10, 10);
    CHECK_EQUAL(find(s, V(2, 5), V(18, 5)).info.outcome, YOMP_PATH_UNREACHABLE);
    change_piece(s, id, box_piece(YOMP_SHAPE_BREAKABLE, 5, 0, 6, 10, 30));
    CHECK_NEAR(find(s, V(2, 5), V(18, 5)).info.cost, 19, 1e-6);
    change_piece(s, id, box_piece(YOMP_SHAPE_TERRAIN, 12, -1, 14, 11, 2));
    CHECK_NEAR(find(s, V(2, 5), V(18, 5)).info.cost, 18, 1e-6);
    remove_piece(s, id);
    CHECK_NEAR(find(s, V(2, 5), V(18, 5)).info.cost, 16, 1e-9);
    CHECK_EQUAL(world_info(s).shape_count, 0);
    close_sandbox(s);
}

TEST(a_world_may_lie_anywhere) {
    const yomp_vec2 origins[] = {{-10, -5}, {1e5, -2e5}};
    for (uint32_t i = 0; i < COUNT(origins); i++) {
        yomp_world_def def = yomp_default_world_def(20, 10);
        def.origin = origins[i];
        sandbox *s = open_sandbox_with(def);
        double x = def.origin.x, y = def.origin.y;
        add_solid(s, x + 8, y - 3, x + 10, y + 7);
        CHECK_BETWEEN(find(s, V(x + 5, y + 3), V(x + 13, y + 3)).info.cost, 12.5, 12.7);
        close_sandbox(s);
    }
}

TEST(ids_fit_53_bits_and_are_never_reused) {
    sandbox *s = open_sandbox(20, 10);
    yomp_id seen[300];
    for (uint32_t i = 0; i < COUNT(seen); i++) {
        seen[i] = add_solid(s, 1, 1, 2, 2);
        CHECK(seen[i] != 0 && seen[i] >> 53 == 0);
        for (uint32_t earlier = 0; earlier < i; earlier++)
            CHECK(seen[earlier] != seen[i]);
        if (i % 7) remove_piece(s, seen[i]);
    }
    close_sandbox(s);
}

static bool nearest_free(sandbox *s, yomp_vec2 point, double radius, yomp_vec2 *nearest) {
    bool found;
    OK(yomp_query_nearest_free(s->query, point, radius, nearest, &found, &error));
    return found;
}

TEST(the_nearest_free_point_may_be_a_nook_or_nowhere) {
    sandbox *s = open_sandbox(10, 10);
    add_solid(s, 0, 0, 10, 4);
    add_breakable(s, 0, 4, 4, 10, 100);
    yomp_vec2 nearest;
    CHECK(nearest_free(s, V(1, 1), 0.5, &nearest));
    CHECK_AT_MOST(distance(nearest, V(4.5, 4.5)), 0.02);
    CHECK(nearest_free(s, V(50, 7), 0.5, &nearest));
    CHECK_AT_MOST(distance(nearest, V(9.5, 7)), 0.02);
    CHECK(nearest_free(s, V(7, 7), 0.5, &nearest) && nearest.x == 7 && nearest.y == 7);
    CHECK(!nearest_free(s, V(7, 7), 3.1, &nearest));
    close_sandbox(s);
}

TEST(no_free_point_is_nearer_than_the_nearest) {
    FOR_EACH_SEED(seed, 100) {
        sandbox *s = random_world(WITH_EVERYTHING, YOMP_PRICING_DEPTH);
        double radius = s->body.radius;
        for (int i = 0; i < 10; i++) {
            yomp_vec2 point = s->body.from = random_point(V(-1, -1), V(21, 15)), nearest;
            CHECK(nearest_free(s, point, radius, &nearest));
            CHECK_AT_LEAST(clearance_at(s, nearest), radius - 1e-6);
            double moved = distance(point, nearest);
            for (int tries = 0; moved > 0 && tries < 100; tries++) {
                yomp_vec2 rival = random_point(V(point.x - moved, point.y - moved),
                                               V(point.x + moved, point.y + moved));
                if (clearance_at(s, rival) > 1.026 * radius + 1e-4)
                    CHECK_AT_LEAST(distance(point, rival), moved);
            }
        }
        close_sandbox(s);
    }
}
