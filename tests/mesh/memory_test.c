/* Each allocation fails in turn, and a warm query makes none. */
#include "ground.h"

static const char rooms[] = "......#..."
                            "..#...#.#."
                            "....#.#..."
                            ".#....#...";

/* A refused call says so, and works when it is tried again. */
#define PERSIST(call) \
    do { \
        yomp_error error = YOMP_INIT(yomp_error); \
        if ((call) == YOMP_OK) break; \
        CHECK(error.status == YOMP_ERROR_MEMORY && g->memory.refuse_from > 0); \
        g->memory.refuse_from = 0; \
        REQUIRE((call) == YOMP_OK, "%s", error.cause); \
    } while (0)

static void make_mesh(ground *g, const sandbox *s, int source) {
    static const yomp_vec2 vertices[] = {{0, 0}, {6, 0}, {6, 4}, {0, 4}, {7, 0}, {9, 0}, {9, 4}};
    static const uint32_t indices[] = {0, 1, 2, 2, 3, 0, 4, 5, 6}, sizes[] = {3, 3, 3};
    yomp_mesh_def laid = POLYGONS(vertices, indices, sizes);
    yomp_mesh_build_def def = yomp_default_mesh_build_def(NULL);
    laid.allocator = def.allocator = ledger_allocator(&g->memory);
    yomp_tiles_def grid = yomp_default_tiles_def(NULL);
    grid.tiles = rooms;
    grid.value = '#';
    grid.columns = 10;
    grid.rows = 4;
    PERSIST(source == 0   ? yomp_mesh_create(&laid, &g->mesh, &error)
            : source == 1 ? yomp_mesh_create_from_tiles(&grid, &def, &g->mesh, &error)
                          : yomp_mesh_create_from_world(s->world, &def, &g->mesh, &error));
}

/* Gives a sum of all the answers. */
static double ask_everything(ground *g) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const yomp_path *path = NULL;
        yomp_path_def def = yomp_default_path_def(NULL);
        def.partial = true;
        def.from = V(i == 2 ? 9 : -1, 0.5);
        def.to = V(i == 2 ? 0 : 9, 3.5);
        def.to_size = V(i, i);
        PERSIST(yomp_mesh_query_find(g->query, &def, &path, &error));
        sum += yomp_path_cost(path) + yomp_path_points(path, NULL, 0, 0);
    }
    yomp_mesh_place place = YOMP_INIT(yomp_mesh_place);
    yomp_mesh_ray ray = YOMP_INIT(yomp_mesh_ray);
    PERSIST(yomp_mesh_query_random_point(g->query, V(20, 20), 5, &place, &error));
    PERSIST(yomp_mesh_query_cast_ray(g->query, V(0.5, 0.5), V(9, 1), &ray, &error));
    return sum + place.point.x + ray.share;
}

static double play(ground *g, const sandbox *s, int source) {
    make_mesh(g, s, source);
    PERSIST(yomp_mesh_query_create(g->mesh, NULL, &g->query, &error));
    yomp_mesh_link_def link = yomp_default_mesh_link_def();
    link.from = V(5.9, 3);
    link.to = V(7, 0);
    link.two_way = false;
    yomp_id id = 0;
    PERSIST(yomp_mesh_add_link(g->mesh, &link, &id, &error));
    double sum = ask_everything(g);
    PERSIST(yomp_mesh_prepare(g->mesh, &error));
    sum += ask_everything(g) + (double)id;

    uint64_t requests = g->memory.requests;
    ask_everything(g);
    if (g->memory.refuse_from == 0) CHECK_EQUAL(g->memory.requests, requests);
    yomp_mesh_query_destroy(g->query);
    yomp_mesh_destroy(g->mesh);
    CHECK_EQUAL(g->memory.bytes, 0);
    return sum;
}

TEST(each_allocation_fails_in_turn) {
    sandbox *s = open_sandbox(10, 4);
    add_solid(s, 6, -1, 7, 5);
    add_solid(s, 2, 1, 3, 2);
    add_solid(s, 2.5, 1.5, 3.5, 2.5);
    for (int source = 0; source < 3; source++) {
        ground plain = {0};
        double wanted = play(&plain, s, source);
        for (uint64_t i = 2; i <= 2 * plain.memory.requests + 1; i++) {
            ground g = {.memory = {.refuse_from = i / 2, .refuse_once = i % 2}};
            CHECK_EQUAL(play(&g, s, source), wanted);
        }
    }
    close_sandbox(s);
}
