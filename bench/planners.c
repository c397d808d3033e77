/* The four top-down planners on one map and the same trips, to help choose among them. */
#include "bench.h"
#include "layout.h"

enum { SOLIDS = 400, TRIPS = 200 };
#define CELL_SIZE 0.5

typedef enum entrant { ASTAR, FLOW, MESH, GRID, SMOOTH_GRID, PREPARED_GRID, ENTRANTS } entrant;

typedef struct contest {
    yomp_world *world;
    yomp_query *query;
    yomp_mesh *mesh;
    yomp_mesh_query *mesh_query;
    yomp_grid *grid;
    yomp_grid_query *grid_query;
    yomp_path_def trips[TRIPS];
    double shortest[TRIPS];
} contest;

/* For a field, the time is that of building one for the goal, and of reading a line off it. */
static const yomp_path *find_by(contest *c, entrant who, const yomp_path_def *trip) {
    const yomp_path *path = NULL;
    yomp_grid_search_def search = yomp_default_grid_search_def();
    search.points = who == SMOOTH_GRID ? YOMP_POINTS_SMOOTH : YOMP_POINTS_TURNS;
    if (who == ASTAR) MUST(yomp_query_find(c->query, trip, &path, &error));
    if (who == MESH) MUST(yomp_mesh_query_find(c->mesh_query, trip, &path, &error));
    if (who >= GRID) MUST(yomp_grid_query_find(c->grid_query, trip, &search, &path, &error));
    if (who != FLOW) return path;
    yomp_field *field = NULL;
    MUST(yomp_field_create(c->world, trip, &field, &error));
    MUST(yomp_field_refresh(field, &error));
    MUST(yomp_query_follow_field(c->query, field, trip->from, &path, &error));
    yomp_field_destroy(field);
    return path;
}

static void set_up(contest *c, entrant who) {
    if (who == ASTAR) MUST(yomp_world_prepare(c->world, &c->trips[0], &error));
    if (who == FLOW) find_by(c, FLOW, &c->trips[TRIPS - 1]);
    if (who == MESH) {
        yomp_mesh_build_def def = yomp_default_mesh_build_def(c->world);
        MUST(yomp_mesh_create_from_world(c->world, &def, &c->mesh, &error));
        MUST(yomp_mesh_prepare(c->mesh, &error));
        MUST(yomp_mesh_query_create(c->mesh, NULL, &c->mesh_query, &error));
    }
    if (who == GRID) {
        yomp_grid_build_def def = yomp_default_grid_build_def(c->world);
        def.cell_size = CELL_SIZE;
        MUST(yomp_grid_create_from_world(c->world, &def, &c->grid, &error));
        MUST(yomp_grid_query_create(c->grid, NULL, &c->grid_query, &error));
    }
    if (who == PREPARED_GRID) MUST(yomp_grid_prepare(c->grid, c->trips[0].radius, &error));
}

static void time_entrant(contest *c, entrant who) {
    static const char *const keys[ENTRANTS][3] = {
        {"astar_setup_ms", "astar_us", "astar_excess"},
        {"flow_setup_ms", "flow_us", "flow_excess"},
        {"mesh_setup_ms", "mesh_us", "mesh_excess"},
        {"grid_setup_ms", "grid_us", "grid_excess"},
        {NULL, "smooth_grid_us", "smooth_grid_excess"},
        {"prepared_grid_setup_ms", "prepared_grid_us", "prepared_grid_excess"}};
    double start = now_ms();
    set_up(c, who);
    if (keys[who][0]) report_figure(keys[who][0], now_ms() - start, "before the first path");

    double length = 0, shortest = 0;
    int found = 0;
    start = now_ms();
    for (int i = 0; i < TRIPS; i++) {
        const yomp_path *path = find_by(c, who, &c->trips[i]);
        if (who == ASTAR) c->shortest[i] = yomp_path_cost(path);
        if (yomp_path_outcome(path) != YOMP_PATH_FOUND) continue;
        found++;
        length += yomp_path_cost(path);
        shortest += c->shortest[i];
    }
    if (found < TRIPS * 9 / 10) give_up("too many queries found no path");
    report_figure(keys[who][1], 1000 * (now_ms() - start) / TRIPS, "a path");
    report_figure(keys[who][2], 100 * (length / shortest - 1), "percent longer than A*'s");
}

BENCHMARK(bench_planners, "planners") {
    static contest c;
    layout map = layout_square(SOLIDS);
    c.world = layout_make_world(&map, false);
    MUST(yomp_query_create(c.world, NULL, &c.query, &error));
    for (int i = 0; i < TRIPS; i++) {
        c.trips[i] = yomp_default_path_def(c.world);
        c.trips[i].from = layout_random_point(&map);
        c.trips[i].to = layout_random_point(&map);
    }
    for (entrant who = ASTAR; who < ENTRANTS; who++)
        time_entrant(&c, who);
    yomp_grid_query_destroy(c.grid_query);
    yomp_grid_destroy(c.grid);
    yomp_mesh_query_destroy(c.mesh_query);
    yomp_mesh_destroy(c.mesh);
    yomp_query_destroy(c.query);
    yomp_world_destroy(c.world);
    layout_free(&map);
}
