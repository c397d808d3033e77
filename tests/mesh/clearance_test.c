/* Generated meshes keep a body clear of obstacles, as GEOS judges it, and lose no way that fits. */
#include "ground.h"
#include "support/judge.h"
#include "support/random_world.h"
#include "support/reference.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

enum { OBSTACLES = WITH_ROCKS | WITH_TILES | WITH_CRATES };

static void judge_random_trips(sandbox *s, ground *g, int count) {
    s->body.dps = 0;
    for (int i = 0; i < count; i++) {
        s->body.from = random_free_point(s);
        s->body.to = random_free_point(s);
        route way = cross(g, s->body.from, s->body.to);
        judge_route(s, &way);
        CHECK(!way.info.start_moved && !way.info.goal_moved);
        double reference = reference_cost(s, 0, INFINITY);
        if (isfinite(reference)) CHECK_EQUAL(way.info.outcome, YOMP_PATH_FOUND);
        CHECK_AT_MOST(way.info.cost, reference + 1e-5);
    }
}

TEST(paths_are_legal_and_no_longer_than_the_reference) {
    FOR_EACH_SEED(seed, 60) {
        sandbox *s = random_world(OBSTACLES, YOMP_PRICING_DEPTH);
        ground *g = ground_from_world(s);
        if (seed % 2) OK(yomp_mesh_prepare(g->mesh, &error));
        judge_random_trips(s, g, 2);
        close_ground(g);
        close_sandbox(s);
    }
}

static double area_by_geos(const sandbox *s, double radius) {
    GEOSContextHandle_t geos = GEOS_init_r();
    GEOSGeometry *left = GEOSGeom_createRectangle_r(geos, 0, 0, s->def.size.x, s->def.size.y);
    for (const piece *shape = s->pieces; shape < s->pieces + s->piece_count; shape++) {
        GEOSCoordSequence *ring = GEOSCoordSeq_create_r(geos, shape->corner_count + 1, 2);
        for (uint32_t i = 0; i <= shape->corner_count; i++) {
            yomp_vec2 corner = shape->corners[i % shape->corner_count];
            GEOSCoordSeq_setXY_r(geos, ring, i, corner.x, corner.y);
        }
        GEOSGeometry *solid =
            GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
        GEOSGeometry *rest = GEOSDifference_r(geos, left, solid);
        GEOSGeom_destroy_r(geos, solid);
        GEOSGeom_destroy_r(geos, left);
        left = rest;
    }
    GEOSGeometry *worn = GEOSBuffer_r(geos, left, -radius, 16);
    double area = 0;
    GEOSArea_r(geos, worn, &area);
    GEOSGeom_destroy_r(geos, worn);
    GEOSGeom_destroy_r(geos, left);
    GEOS_finish_r(geos);
    return area;
}

/* A point is on the mesh if it has 1.025 radii of room, and is not if it has less than one. */
static void check_ground_by_points(const sandbox *s, ground *g) {
    for (int i = 0; i < 300; i++) {
        yomp_vec2 point = random_point(V(0, 0), s->def.size);
        yomp_mesh_place place = YOMP_INIT(yomp_mesh_place);
        OK(yomp_mesh_query_nearest(g->query, point, &place, &error));
        double room = clearance_at(s, point), radius = s->body.radius;
        if (room > 1.025 * radius + 1e-5) CHECK(locate(g, point).found);
        if (room < radius - 1e-5) CHECK(!locate(g, point).found);
        if (!place.found || distance(place.point, point) == 0) continue;
        CHECK_BETWEEN(clearance_at(s, place.point), radius, 1.025 * radius + 1e-5);
    }
}

TEST(the_ground_is_what_geos_leaves) {
    FOR_EACH_SEED(seed, 40) {
        sandbox *s = random_world(OBSTACLES, YOMP_PRICING_DEPTH);
        for (uint32_t more = random_below(30); more > 0; more--)
            add_piece(s, random_piece(s, OBSTACLES));
        ground *g = ground_from_world(s);
        double radius = s->body.radius;
        CHECK_BETWEEN(mesh_info(g).area, area_by_geos(s, 1.025 * radius) - 1e-4,
                      area_by_geos(s, radius) + 1e-4);
        check_ground_by_points(s, g);
        close_ground(g);
        close_sandbox(s);
    }
}

TEST(a_grid_is_worn_back_as_its_tiles_are) {
    static const double radii[] = {0, 0.25, 0.3, 0.5, 0.7071, 1, 1.3};
    FOR_EACH_SEED(seed, 28) {
        char tiles[20 * 14 + 1];
        random_tile_map(tiles, 20, 14, random_between(0.01, 0.3));
        sandbox *s = open_sandbox(20, 14);
        s->body.radius = radii[seed % COUNT(radii)];
        for (uint32_t i = 0; tiles[i]; i++) {
            uint32_t x = i % 20, y = i / 20;
            if (tiles[i] == '#') add_solid(s, x, y, x + 1, y + 1);
        }
        ground *g = ground_from_tiles(tiles, 20, s->body.radius), *twin = ground_from_world(s);
        check_ground_by_points(s, g);
        CHECK_NEAR(mesh_info(g).area, mesh_info(twin).area, 1e-4);
        CHECK_EQUAL(mesh_info(g).island_count, mesh_info(twin).island_count);
        close_ground(twin);
        close_ground(g);
        close_sandbox(s);
    }
}

/* Two spikes, or a spike and a flat side, face each other across a gap at any angle. */
static bool gap_passes(double gap, double radius) {
    double angle = random_between(0, 7), c = cos(angle), n = sin(angle);
    sandbox *s = open_sandbox(40, 40);
    s->body.radius = radius;
    for (int side = -1; side <= 1; side += 2) {
        double width = random_between(0.1, 20), blunt = random_below(2);
        const yomp_vec2 shape[4] = {V(-blunt, 0), V(blunt, 0), V(width + 1, 40), V(-width - 1, 40)};
        yomp_vec2 corners[4];
        for (int i = 0; i < 4; i++) {
            double x = shape[i].x, y = side * (shape[i].y + gap / 2);
            corners[i] = V(20 + c * x - n * y, 20 + n * x + c * y);
        }
        add_piece(s, polygon_piece(YOMP_SHAPE_SOLID, corners + (blunt == 0), 4 - (blunt == 0), 0));
    }
    ground *g = ground_from_world(s);
    double cost = cost_across(g, V(20 - 9 * c, 20 - 9 * n), V(20 + 9 * c, 20 + 9 * n));
    close_ground(g);
    close_sandbox(s);
    return isfinite(cost);
}

TEST(a_gap_under_two_radii_is_closed_and_one_of_2_05_is_open) {
    FOR_EACH_SEED(seed, 100) {
        double radius = random_between(0.01, 2);
        CHECK(!gap_passes(1.999999 * radius, radius));
        CHECK(gap_passes(2.05 * radius, radius));
        CHECK(!gap_passes(0, 0));
        CHECK(gap_passes(1e-4, 0));
    }
}

TEST(squares_that_share_a_corner_or_overlap_close_the_way) {
    for (int overlap = 0; overlap <= 1; overlap++) {
        for (int radius = 0; radius <= 1; radius++) {
            sandbox *s = open_sandbox(20, 20);
            s->body.radius = radius;
            add_solid(s, 0, 0, 10, 10);
            add_solid(s, 10 - overlap, 10 - overlap, 20, 20);
            ground *g = ground_from_world(s);
            CHECK_EQUAL(mesh_info(g).island_count, 2);
            CHECK_EQUAL(cross(g, V(5, 15), V(15, 5)).info.outcome, YOMP_PATH_UNREACHABLE);
            CHECK_NEAR(cost_across(g, V(2, 12), V(5, 16)), 5, 1e-12);
            close_ground(g);
            close_sandbox(s);
        }
    }
}

TEST(live_breakables_block_and_terrain_is_free) {
    sandbox *s = open_sandbox(10, 4);
    yomp_id gate = add_breakable(s, 4, 0, 5, 4, 10);
    add_terrain(s, 1, 0, 3, 3, 9);
    ground *before = ground_from_world(s);
    set_hp(s, gate, 0);
    ground *after = ground_from_world(s);
    close_sandbox(s);
    CHECK(isinf(cost_across(before, V(1, 2), V(9, 2))));
    CHECK_NEAR(cost_across(after, V(1, 2), V(9, 2)), 8, 1e-12);
    close_ground(before);
    close_ground(after);
}

TEST(with_no_def_the_radius_follows_the_tiles) {
    const uint8_t open[4] = {0};
    yomp_tiles_def tiles = yomp_default_tiles_def(NULL);
    tiles.tiles = open;
    tiles.columns = tiles.rows = 2;
    tiles.tile_size = V(32, 32);
    ground g = {0};
    OK(yomp_mesh_create_from_tiles(&tiles, NULL, &g.mesh, &error));
    CHECK_NEAR(mesh_info(&g).size.x, 64 - 2 * 0.3 * 32, 1e-3);
    yomp_mesh_destroy(g.mesh);
}
