#include "ground.h"

static ground *new_ground(void) {
    ground *g = calloc(1, sizeof *g);
    CHECK(g);
    g->ask = yomp_default_path_def(NULL);
    return g;
}

static ground *with_query(ground *g) {
    OK(yomp_mesh_query_create(g->mesh, NULL, &g->query, &error));
    return g;
}

static yomp_mesh_build_def build_def(ground *g, double radius) {
    yomp_mesh_build_def def = yomp_default_mesh_build_def(NULL);
    def.radius = radius;
    def.allocator = ledger_allocator(&g->memory);
    return def;
}

ground *ground_from_tiles(const char *tiles, uint32_t columns, double radius) {
    ground *g = new_ground();
    yomp_tiles_def grid = yomp_default_tiles_def(NULL);
    grid.tiles = tiles;
    grid.value = '#';
    grid.columns = columns;
    grid.rows = (uint32_t)strlen(tiles) / columns;
    yomp_mesh_build_def def = build_def(g, radius);
    OK(yomp_mesh_create_from_tiles(&grid, &def, &g->mesh, &error));
    return with_query(g);
}

ground *ground_from_world(const sandbox *s) {
    ground *g = new_ground();
    yomp_mesh_build_def def = build_def(g, s->body.radius);
    OK(yomp_mesh_create_from_world(s->world, &def, &g->mesh, &error));
    return with_query(g);
}

ground *ground_from_polygons(yomp_mesh_def def) {
    ground *g = new_ground();
    def.allocator = ledger_allocator(&g->memory);
    OK(yomp_mesh_create(&def, &g->mesh, &error));
    return with_query(g);
}

void close_ground(ground *g) {
    yomp_mesh_query_destroy(g->query);
    yomp_mesh_destroy(g->mesh);
    size_t leaked = g->memory.bytes;
    free(g);
    CHECK_EQUAL(leaked, 0);
}

yomp_mesh_def polygons_def(const yomp_vec2 *vertices, uint32_t vertex_count,
                           const uint32_t *indices, uint32_t index_count, const uint32_t *sizes,
                           uint32_t polygon_count) {
    yomp_mesh_def def = yomp_default_mesh_def();
    def.vertices = vertices;
    def.vertex_count = vertex_count;
    def.indices = indices;
    def.index_count = index_count;
    def.sizes = sizes;
    def.polygon_count = polygon_count;
    return def;
}

static const yomp_path *search(ground *g, yomp_vec2 from, yomp_vec2 to) {
    const yomp_path *path = NULL;
    g->ask.from = from;
    g->ask.to = to;
    OK(yomp_mesh_query_find(g->query, &g->ask, &path, &error));
    return path;
}

route cross(ground *g, yomp_vec2 from, yomp_vec2 to) {
    return copy_route(search(g, from, to));
}

double cost_across(ground *g, yomp_vec2 from, yomp_vec2 to) {
    const yomp_path *path = search(g, from, to);
    return yomp_path_outcome(path) == YOMP_PATH_FOUND ? yomp_path_cost(path) : INFINITY;
}

yomp_mesh_info mesh_info(const ground *g) {
    yomp_mesh_info info = YOMP_INIT(yomp_mesh_info);
    OK(yomp_mesh_get_info(g->mesh, &info, &error));
    return info;
}

yomp_mesh_place locate(ground *g, yomp_vec2 point) {
    yomp_mesh_place place = YOMP_INIT(yomp_mesh_place);
    OK(yomp_mesh_query_locate(g->query, point, &place, &error));
    return place;
}

yomp_mesh_ray cast_ray(ground *g, yomp_vec2 from, yomp_vec2 to) {
    yomp_mesh_ray ray = YOMP_INIT(yomp_mesh_ray);
    OK(yomp_mesh_query_cast_ray(g->query, from, to, &ray, &error));
    return ray;
}

void random_tile_map(char *tiles, uint32_t columns, uint32_t rows, double share_blocked) {
    for (uint32_t i = 0; i < columns * rows; i++)
        tiles[i] = random_between(0, 1) < share_blocked ? '#' : '.';
    tiles[0] = '.';
    tiles[columns * rows] = '\0';
}
