/* What a mesh path promises besides its length: its ends, its slices and its links. */
#include "ground.h"

static const char two_rooms[] = "...#..."
                                "...#..."
                                "...#...";

#define CHECK_POINT(point, x, y) CHECK_AT_MOST(distance(point, V(x, y)), 1e-9)

TEST(an_empty_room_is_crossed_straight_however_it_is_cut) {
    enum { SLIVERS = 40 };
    yomp_vec2 vertices[SLIVERS + 5] = {V(0, 0), V(9, 0), V(9, 10), V(0, 10)};
    uint32_t indices[4 + 3 * SLIVERS + 3] = {0, 1, 2, 3}, sizes[SLIVERS + 2] = {4}, used = 4;
    for (uint32_t i = 0; i <= SLIVERS; i++) {
        vertices[4 + i] = V(10, 10.0 * i / SLIVERS);
        indices[used++] = 1;
        indices[used++] = 4 + i;
        indices[used++] = i < SLIVERS ? 5 + i : 2;
        sizes[1 + i] = 3;
    }
    ground *g = ground_from_polygons(POLYGONS(vertices, indices, sizes));
    FOR_EACH_SEED(seed, 200) {
        yomp_vec2 from = random_point(V(0, 0), V(10, 10)), to = random_point(V(9, 0), V(10, 10));
        route way = cross(g, from, to);
        CHECK_EQUAL(way.info.point_count, 2);
        CHECK_NEAR(way.info.cost, distance(from, to), 1e-12);
    }
    close_ground(g);
}

TEST(starts_on_and_beside_each_edge_of_an_l_shaped_room) {
    static const yomp_vec2 vertices[] = {{0, 0}, {2, 0}, {6, 0}, {6, 2},
                                         {2, 2}, {2, 6}, {0, 6}, {0, 2}};
    static const uint32_t indices[] = {0, 1, 4, 7, 1, 2, 3, 4, 7, 4, 5, 6}, sizes[] = {4, 4, 4};
    static const yomp_vec2 nudges[] = {{0, 0}, {0.001, 0}, {-0.001, 0}, {0, 0.001}, {0, -0.001}};
    const yomp_vec2 goal = V(1.5, 5.5), corner = V(2, 2);
    ground *g = ground_from_polygons(POLYGONS(vertices, indices, sizes));
    for (uint32_t i = 0; i < COUNT(indices) * COUNT(nudges) * 4; i++) {
        uint32_t side = i / 20;
        yomp_vec2 from = between(vertices[indices[side]],
                                 vertices[indices[side - side % 4 + (side + 1) % 4]], i % 4 / 4.0);
        from = V(from.x + nudges[i % 5].x, from.y + nudges[i % 5].y);
        route way = cross(g, from, goal);
        yomp_vec2 start = way.points[0];
        CHECK_AT_MOST(distance(start, from), 0.00101);
        bool is_hidden = start.x > 2 && (start.x - 2) * 3.5 > (2 - start.y) * 0.5;
        CHECK_NEAR(way.info.cost,
                   is_hidden ? distance(start, corner) + distance(corner, goal)
                             : distance(start, goal),
                   1e-9);
    }
    close_ground(g);
}

TEST(a_thin_wall_is_walked_round_and_keeps_its_sides_apart) {
    static const yomp_vec2 vertices[] = {{0, 0}, {2, 0}, {4, 0}, {0, 3},
                                         {2, 3}, {4, 3}, {0, 4}, {4, 4}};
    static const uint32_t indices[] = {0, 1, 4, 3, 1, 2, 5, 4, 3, 5, 7, 6}, sizes[] = {4, 4, 4};
    static const bool walls[COUNT(indices)] = {[1] = true};
    yomp_mesh_def def = POLYGONS(vertices, indices, sizes);
    def.walls = walls;
    ground *g = ground_from_polygons(def);
    CHECK_NEAR(cost_across(g, V(1, 1), V(3, 1)), 2 * sqrt(5), 1e-12);
    CHECK_NEAR(cost_across(g, V(2 - 1e-4, 1), V(2 + 1e-4, 1)), 4, 1e-7);
    CHECK_NEAR(cast_ray(g, V(1, 1), V(3, 1)).share, 0.5, 1e-12);
    close_ground(g);
}

TEST(an_end_on_a_pinch_belongs_to_the_tile_that_it_is_the_first_corner_of) {
    ground *g = ground_from_tiles(".##.", 2, 0);
    CHECK(isfinite(cost_across(g, V(1, 1), V(2, 2))) && isinf(cost_across(g, V(1, 1), V(0, 0))));
    close_ground(g);
}

TEST(ends_off_the_mesh_move_to_the_nearest_point) {
    ground *g = ground_from_tiles(two_rooms, 7, 0.25);
    route way = cross(g, V(-5, 1), V(3.5, 2));
    CHECK(way.info.outcome == YOMP_PATH_FOUND && way.info.start_moved && way.info.goal_moved);
    CHECK_AT_MOST(distance(way.points[0], V(0.25, 1)), 1e-5);
    CHECK_AT_MOST(distance(route_end(&way), V(2.75, 2)), 1e-5);

    way = cross(g, V(0.25, 0.25), V(2.75, 1));
    CHECK(!way.info.start_moved && !way.info.goal_moved);
    CHECK_POINT(way.points[0], 0.25, 0.25);
    CHECK_POINT(way.points[1], 2.75, 1);
    CHECK_EQUAL(cross(g, V(1, 1), V(1, 1)).info.point_count, 1);
    close_ground(g);
}

TEST(a_sealed_goal_is_answered_at_once_or_approached) {
    ground *g = ground_from_tiles(two_rooms, 7, 0);
    route way = cross(g, V(1, 1), V(6, 2.5));
    CHECK(way.info.outcome == YOMP_PATH_UNREACHABLE && way.info.reason[0] && way.info.work == 0);
    g->ask.partial = true;
    way = cross(g, V(1, 1), V(6, 2.5));
    CHECK(way.info.outcome == YOMP_PATH_PARTIAL && way.info.reason[0]);
    CHECK_POINT(route_end(&way), 3, 2.5);
    close_ground(g);
}

TEST(a_body_that_fits_nowhere_has_an_empty_mesh) {
    for (int i = 0; i < 3; i++) {
        ground *g = ground_from_tiles(i ? two_rooms : "#######", 7, i == 2 ? 1e6 : 1.5 * i);
        OK(yomp_mesh_prepare(g->mesh, &error));
        CHECK_EQUAL(mesh_info(g).triangle_count, 0);
        CHECK_EQUAL(cross(g, V(1, 1), V(2, 2)).info.outcome, YOMP_PATH_UNREACHABLE);
        CHECK(!locate(g, V(1, 1)).found && cast_ray(g, V(1, 1), V(2, 2)).hit);
        yomp_mesh_link_def link = yomp_default_mesh_link_def();
        REFUSED(YOMP_ERROR_STATE, "empty", yomp_mesh_add_link(g->mesh, &link, NULL, &error));
        close_ground(g);
    }
}

static yomp_id add_door(ground *g, bool two_way) {
    yomp_mesh_link_def def = yomp_default_mesh_link_def();
    def.from = V(3, 1);
    def.to = V(4, 1);
    def.two_way = two_way;
    def.cost = 10;
    def.user = 77;
    yomp_id door = 0;
    OK(yomp_mesh_add_link(g->mesh, &def, &door, &error));
    return door;
}

TEST(a_path_names_the_links_that_it_takes) {
    ground *g = ground_from_tiles(two_rooms, 7, 0);
    yomp_id door = add_door(g, true);
    route way = cross(g, V(6, 1), V(1, 1));
    CHECK(way.info.point_count == 4 && way.info.length == 5 && way.info.cost == 15);
    yomp_mesh_hop hop;
    CHECK_EQUAL(yomp_mesh_query_hops(g->query, &hop, 1, sizeof hop), 1);
    CHECK(hop.link == door && hop.user == 77 && hop.leg == 1 && hop.backward);

    CHECK_EQUAL(cross(g, V(3, 1), V(4, 1)).info.point_count, 2);
    CHECK(yomp_mesh_query_hops(g->query, &hop, 1, sizeof hop) == 1 && hop.leg == 0);
    cross(g, V(1, 1), V(2, 2));
    CHECK_EQUAL(yomp_mesh_query_hops(g->query, NULL, 0, 0), 0);
    close_ground(g);
}

TEST(links_are_one_way_switched_and_removed) {
    ground *g = ground_from_tiles(two_rooms, 7, 0);
    yomp_id door = add_door(g, false);
    CHECK(cost_across(g, V(1, 1), V(6, 1)) == 15 && isinf(cost_across(g, V(6, 1), V(1, 1))));
    OK(yomp_mesh_enable_link(g->mesh, door, false, &error));
    CHECK(isinf(cost_across(g, V(1, 1), V(6, 1))));
    OK(yomp_mesh_enable_link(g->mesh, door, true, &error));
    CHECK_EQUAL(cost_across(g, V(1, 1), V(6, 1)), 15);
    OK(yomp_mesh_remove_link(g->mesh, door, &error));
    CHECK(isinf(cost_across(g, V(1, 1), V(6, 1))));

    size_t bytes = g->memory.bytes;
    for (int i = 0; i < 1000; i++)
        OK(yomp_mesh_remove_link(g->mesh, add_door(g, true), &error));
    CHECK(g->memory.bytes == bytes && add_door(g, true) != door && mesh_info(g).link_count == 1);
    REFUSED(YOMP_ERROR_STALE_ID, "no link", yomp_mesh_enable_link(g->mesh, door, true, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "no link", yomp_mesh_remove_link(g->mesh, 0, &error));
    close_ground(g);
}

TEST(slices_keep_to_their_budget_and_change_nothing) {
    FOR_EACH_SEED(seed, 30) {
        char tiles[40 * 40 + 1];
        random_tile_map(tiles, 40, 40, 0.15);
        ground *g = ground_from_tiles(tiles, 40, seed % 3 ? 0 : 0.2);
        if (seed % 2) OK(yomp_mesh_prepare(g->mesh, &error));
        route whole = cross(g, random_point(V(0, 0), V(9, 40)), random_point(V(30, 0), V(40, 40)));
        uint32_t budget = 1 + random_below(50);
        yomp_path_info info = YOMP_INIT(yomp_path_info);
        const yomp_path *path = NULL;
        OK(yomp_mesh_query_begin(g->query, &g->ask, &error));
        do {
            uint64_t before = info.work;
            OK(yomp_mesh_query_resume(g->query, budget, &path, &error));
            OK(yomp_path_get_info(path, &info, &error));
            CHECK_AT_MOST(info.work - before, budget + 16);
            cast_ray(g, random_point(V(0, 0), V(40, 40)), V(20, 20));
        } while (info.outcome == YOMP_PATH_SEARCHING);
        route sliced = copy_route(path);
        check_same_route(&whole, &sliced);
        CHECK_EQUAL(sliced.info.work, whole.info.work);
        close_ground(g);
    }
}

TEST(a_sliced_search_starts_over_when_a_link_changes) {
    ground *g = ground_from_tiles(two_rooms, 7, 0);
    yomp_id door = add_door(g, true);
    g->ask.from = V(1, 1);
    g->ask.to = V(6, 1);
    const yomp_path *path = NULL;
    REFUSED(YOMP_ERROR_STATE, "begun", yomp_mesh_query_resume(g->query, 1, &path, &error));
    OK(yomp_mesh_query_begin(g->query, &g->ask, &error));
    OK(yomp_mesh_query_resume(g->query, 0, &path, &error));
    CHECK_EQUAL(yomp_path_outcome(path), YOMP_PATH_SEARCHING);
    OK(yomp_mesh_remove_link(g->mesh, door, &error));
    OK(yomp_mesh_query_resume(g->query, YOMP_UNLIMITED, &path, &error));
    CHECK_EQUAL(yomp_path_outcome(path), YOMP_PATH_UNREACHABLE);
    close_ground(g);
}

TEST(a_short_trip_in_the_open_does_not_look_at_the_whole_map) {
    static char tiles[200 * 200 + 1];
    random_tile_map(tiles, 200, 200, 0.01);
    ground *g = ground_from_tiles(tiles, 200, 0);
    for (int pass = 0; pass < 2; pass++) {
        if (pass) OK(yomp_mesh_prepare(g->mesh, &error));
        uint64_t work = 0;
        for (int i = 0; i < 50; i++)
            work += cross(g, V(75 + i, 100), V(78 + i, 102)).info.work;
        CHECK_AT_MOST(work, 50 * 100);
    }
    close_ground(g);
}
