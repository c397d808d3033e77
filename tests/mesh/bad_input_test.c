/* Bad input gets an error that names its cause. */
#include "ground.h"

/* A square, its centre, a point beside it, and a regular pentagon. */
static const yomp_vec2 vertices[] = {{0, 0},  {4, 0},     {4, 4},    {0, 4},     {2, 2},     {9, 1},
                                     {0, 10}, {9.5, 3.1}, {5.9, -8}, {-5.9, -8}, {-9.5, 3.1}};

static void check_def_refused(yomp_mesh_def def, const char *words) {
    ledger memory = {0};
    def.allocator = ledger_allocator(&memory);
    yomp_mesh *mesh = (yomp_mesh *)&memory;
    REFUSED(YOMP_ERROR_ARGUMENT, words, yomp_mesh_create(&def, &mesh, &error));
    CHECK(!mesh && memory.bytes == 0);
}

/* One polygon of `size` corners, and another of any that are left. */
#define CHECK_POLYGONS_REFUSED(words, size, ...) \
    do { \
        const uint32_t indices[] = {__VA_ARGS__}, sizes[] = {size, COUNT(indices) - (size)}; \
        yomp_mesh_def def = POLYGONS(vertices, indices, sizes); \
        def.polygon_count -= sizes[1] == 0; \
        check_def_refused(def, words); \
    } while (0)

TEST(polygons_that_are_not_convex) {
    CHECK_POLYGONS_REFUSED("polygon 0 is concave at (2, 2)", 5, 0, 1, 2, 3, 4);
    CHECK_POLYGONS_REFUSED("polygon 1 is concave at (2, 2)", 3, 1, 5, 2, 4, 3, 2, 1, 0);
    CHECK_POLYGONS_REFUSED("polygon 0 is concave", 4, 0, 1, 3, 2);
    CHECK_POLYGONS_REFUSED("polygon 0 crosses itself", 5, 6, 8, 10, 7, 9);
    CHECK_POLYGONS_REFUSED("polygon 0 has no area", 3, 0, 4, 2);
    CHECK_POLYGONS_REFUSED("repeats its corner at (4, 0)", 4, 0, 1, 1, 2);
    CHECK_POLYGONS_REFUSED("polygon 1 has 2 corners", 3, 0, 1, 2, 2, 3);
}

TEST(polygons_that_overlap) {
    CHECK_POLYGONS_REFUSED("polygons 0 and 1 overlap", 3, 0, 1, 2, 0, 1, 3);
    CHECK_POLYGONS_REFUSED("polygons 0 and 1 overlap", 3, 0, 1, 2, 2, 1, 0);
    CHECK_POLYGONS_REFUSED("polygons 0 and 1 overlap", 5, 6, 7, 8, 9, 10, 0, 1, 4);
}

TEST(bad_indices_counts_and_numbers) {
    CHECK_POLYGONS_REFUSED("polygon 0 has the index 11, but there are 11", 3, 0, 1, 11);
    const uint32_t indices[] = {0, 1, 2, 3}, sizes[] = {4};
    const yomp_vec2 odd[] = {{0, 0}, {1, 0}, {1, NAN}, {0, 1}};
    const yomp_vec2 vast[] = {{0, 0}, {1e9, 0}, {1, 1}, {0, 1}};
    check_def_refused(POLYGONS(odd, indices, sizes), "vertex 2");
    check_def_refused(POLYGONS(vast, indices, sizes), "vertex 1 is too large");
    check_def_refused(polygons_def(vertices, 4, indices, 3, sizes, 1), "runs past");
    check_def_refused(polygons_def(vertices, 4, indices, 4, NULL, 1), "index_count is 4");
    check_def_refused(polygons_def(vertices, 4, indices, 4, sizes, 0), "no polygons");
    check_def_refused(polygons_def(NULL, 4, indices, 4, sizes, 1), "vertices");
    yomp_mesh_def def = POLYGONS(vertices, indices, sizes);
    def.scale = 0;
    check_def_refused(def, "scale");
    def.scale = 1e9;
    check_def_refused(def, "no polygon is wider");
}

TEST(bad_tiles_and_radii) {
    yomp_mesh *mesh = NULL;
    yomp_mesh_build_def def = yomp_default_mesh_build_def(NULL);
    yomp_tiles_def grid = yomp_default_tiles_def(NULL);
#define CHECK_TILES_REFUSED(words) \
    REFUSED(YOMP_ERROR_ARGUMENT, words, yomp_mesh_create_from_tiles(&grid, &def, &mesh, &error))
    CHECK_TILES_REFUSED("tiles is null");
    grid.tiles = "....";
    CHECK_TILES_REFUSED("no tiles");
    grid.columns = grid.rows = 2;
    grid.tile_size.y = 0;
    CHECK_TILES_REFUSED("has no area");
    grid.tile_size.y = 1;
    def.radius = -1;
    CHECK_TILES_REFUSED("radius is negative");
    def.radius = NAN;
    CHECK_TILES_REFUSED("radius");
    REFUSED(YOMP_ERROR_ARGUMENT, "world", yomp_mesh_create_from_world(NULL, &def, &mesh, &error));
}

TEST(bad_questions_and_links) {
    ground *g = ground_from_tiles("....", 2, 0);
    const yomp_path *path = NULL;
    g->ask.from.x = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "start", yomp_mesh_query_find(g->query, &g->ask, &path, &error));
    g->ask.from.x = 0;
    g->ask.to_size.y = -1;
    REFUSED(YOMP_ERROR_ARGUMENT, "height", yomp_mesh_query_find(g->query, &g->ask, &path, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "query", yomp_mesh_query_find(NULL, &g->ask, &path, &error));
    yomp_mesh_place place = {0};
    yomp_mesh_ray ray = YOMP_INIT(yomp_mesh_ray);
    REFUSED(YOMP_ERROR_ARGUMENT, "struct_size",
            yomp_mesh_query_locate(g->query, V(1, 1), &place, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "too large",
            yomp_mesh_query_cast_ray(g->query, V(1, 1), V(1e20, 0), &ray, &error));
    yomp_mesh_link_def link = yomp_default_mesh_link_def();
    link.cost = -1;
    REFUSED(YOMP_ERROR_ARGUMENT, "cost", yomp_mesh_add_link(g->mesh, &link, NULL, &error));
    CHECK_EQUAL(mesh_info(g).link_count, 0);
    close_ground(g);
}
