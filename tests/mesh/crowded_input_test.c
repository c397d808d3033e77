/* Input whose plain treatment takes quadratic time. Work is counted, never timed. */
#include "geometry/triangulation.h"
#include "ground.h"
#include "mesh/mesh.h"

/* Every other point is `dent` of the way to the centre. Free it. */
static yomp_vec2 *ring(uint32_t count, yomp_vec2 radii, double dent) {
    yomp_vec2 *points = calloc(count, sizeof *points);
    CHECK(points);
    for (uint32_t i = 0; i < count; i++) {
        double angle = 2 * acos(-1) * i / count, reach = 1 - dent * (i % 2);
        points[i] = V(50 + reach * radii.x * cos(angle), 50 + reach * radii.y * sin(angle));
    }
    return points;
}

static sandbox *room_with_ring(uint32_t count, double dent, double radius) {
    sandbox *s = open_sandbox(100, 100);
    yomp_shape_def shape = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    yomp_vec2 *points = ring(count, V(30, 30), dent);
    shape.points = points;
    shape.point_count = count;
    OK(yomp_world_add_shape(s->world, &shape, NULL, &error));
    s->body.radius = radius;
    free(points);
    return s;
}

static ground *ground_round_ring(uint32_t count, double dent, double radius) {
    sandbox *s = room_with_ring(count, dent, radius);
    ground *g = ground_from_world(s);
    close_sandbox(s);
    return g;
}

/* From 45 on one side of a disc's centre to 45 on the other. */
static double way_round_disc(double radius) {
    return 2 * sqrt(45 * 45 - radius * radius) + 2 * radius * asin(radius / 45);
}

TEST(a_fan_of_constraints_crosses_few_edges_each) {
    enum { SIDES = 4000 };
    yomp_vec2 *points = ring(SIDES, V(10, 30), 0);
    ym_memory memory = ym_memory_make(NULL);
    ym_triangulation net = {.memory = &memory};
    for (uint32_t i = 1; i < SIDES; i++) {
        ym_constraint spoke = {0, i, {0, 0}, true};
        CHECK(YM_PUSH(&memory, net.constraints, spoke));
    }
    CHECK(ym_triangulate(&net, points, SIDES));
    CHECK_AT_MOST((double)net.crossings, 40 * SIDES);
    uint32_t walls = 0;
    for (uint32_t edge = 0; edge < net.edges.count; edge++)
        walls += ym_triangulation_has_wall(&net, edge);
    CHECK_EQUAL(walls, 2 * (SIDES - 1));
    ym_triangulation_release(&net);
    free(points);
}

TEST(a_fan_of_triangles_keeps_each_ones_number) {
    enum { SIDES = 2000 };
    static uint32_t indices[3 * (SIDES - 2)];
    yomp_vec2 *points = ring(SIDES, V(10, 30), 0);
    for (uint32_t i = 0; i < COUNT(indices); i++)
        indices[i] = i % 3 ? i / 3 + i % 3 : 0;
    ground *g =
        ground_from_polygons(polygons_def(points, SIDES, indices, COUNT(indices), NULL, SIDES - 2));
    CHECK_NEAR(mesh_info(g).area, 300 * acos(-1), 0.01);
    for (uint32_t i = 20; i < SIDES - 20; i++) {
        yomp_vec2 middle = V((points[0].x + points[i + 1].x + points[i + 2].x) / 3,
                             (points[0].y + points[i + 1].y + points[i + 2].y) / 3);
        CHECK_EQUAL(locate(g, middle).polygon, i);
    }
    close_ground(g);
    free(points);
}

TEST(a_wall_far_finer_than_the_radius_keeps_its_clearance) {
    static const double dents[] = {0.01, 0.9};
    for (uint32_t i = 0; i < COUNT(dents); i++) {
        ground *g = ground_round_ring(1000, dents[i], 8);
        CHECK_BETWEEN(mesh_info(g).area, 84 * 84 - acos(-1) * 38.2 * 38.2,
                      84 * 84 - acos(-1) * 37.99 * 37.99);
        for (int turn = 0; turn < 100; turn++) {
            CHECK(!locate(g, V(50 + 37.99 * cos(turn), 50 + 37.99 * sin(turn))).found);
            CHECK(locate(g, V(50 + 38.2 * cos(turn), 50 + 38.2 * sin(turn))).found);
        }
        close_ground(g);
    }
}

TEST(memory_may_run_out_in_any_stage) {
    sandbox *s = room_with_ring(200, 0.9, 8);
    yomp_mesh_build_def def = yomp_default_mesh_build_def(s->world);
    def.radius = 8;
    yomp_mesh *mesh = NULL;
    size_t bytes = s->memory.bytes;
    for (uint64_t turn = 1; !mesh; turn += 17) {
        s->memory.refuse_from = s->memory.requests + turn;
        yomp_status status = yomp_mesh_create_from_world(s->world, &def, &mesh, NULL);
        CHECK_EQUAL(status, mesh ? YOMP_OK : YOMP_ERROR_MEMORY);
        yomp_mesh_destroy(mesh);
        CHECK(s->memory.bytes == bytes);
    }
    close_sandbox(s);
}

TEST(preparing_that_stops_early_changes_no_length) {
    ground *g = ground_round_ring(3000, 0, 0);
    OK(yomp_mesh_prepare(g->mesh, &error));
    const ym_landmark_row *row = &g->mesh->landmarks.items[100];
    CHECK(row->from[0] < 200 && row->from[YM_MESH_LANDMARKS - 1] == YM_FAR_FROM_LANDMARKS);
    for (int turn = 0; turn < 5; turn++) {
        yomp_vec2 arm = V(45 * cos(turn), 45 * sin(turn));
        CHECK_NEAR(cost_across(g, V(50 + arm.x, 50 + arm.y), V(50 - arm.x, 50 - arm.y)),
                   way_round_disc(30), 1e-4);
    }
    close_ground(g);
}
