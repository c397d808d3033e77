/* Grid paths on the Moving AI maps, against libtcod's A*. Both sides get the same trips, moves and
 * costs, and each reads its whole path out. */
#include "bench.h"
#include "movingai.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <yomp/grid.h>

/* The sides take turns, each with a share of the trips that has all lengths in it. A turn is long
 * enough that neither runs mostly on a cache that the other has emptied. */
enum { TURNS = 2, PATCH = 8 };

/* The peer needs ten minutes for all the trips, which YOMP_BENCH_EVERY=1 asks for. The files hold
 * ten trips of each length, so every tenth is a fair sample. */
enum { USUAL_SAMPLE = 10 };

typedef enum grid_race { ONLINE, PREPARED, WEIGHTED } grid_race;

typedef struct course {
    movingai level;
    float *costs; /* NULL for even ground */
    yomp_grid *grid;
    yomp_grid_query *query;
    TCOD_path_t peer;
    yomp_vec2 *points;
    uint32_t every; /* only each such trip is run */
    double *our_costs;
    uint32_t wrong, peer_cheaper;
} course;

/* Square patches that cost from 1 to 5. The peer's estimate allows nothing below 1. */
static float *lay_terrain(const movingai *level) {
    static const float kinds[] = {1, 1, 1, 1.5F, 2, 2, 3, 5};
    float *costs = allocate((size_t)level->columns * level->rows, sizeof *costs);
    for (uint32_t y = 0; y < level->rows; y++) {
        for (uint32_t x = 0; x < level->columns; x++) {
            uint64_t mixed = (y / PATCH * 4096 + x / PATCH + 1) * UINT64_C(0x9E3779B97F4A7C15);
            mixed = (mixed ^ mixed >> 32) * UINT64_C(0xBF58476D1CE4E5B9);
            costs[y * level->columns + x] = kinds[mixed >> 61];
        }
    }
    return costs;
}

/* For each unit of a step's length, or 0 if it is not allowed. */
static float peer_step_cost(int from_x, int from_y, int x, int y, void *context) {
    const course *c = context;
    int columns = (int)c->level.columns;
    const uint8_t *tiles = c->level.tiles;
    if (tiles[y * columns + x] | tiles[from_y * columns + x] | tiles[y * columns + from_x])
        return 0;
    return c->costs ? (c->costs[from_y * columns + from_x] + c->costs[y * columns + x]) / 2 : 1;
}

static double time_ours(course *c, uint32_t turn, yomp_grid_points points) {
    yomp_path_def def = yomp_default_grid_path_def(c->grid);
    yomp_grid_search_def search = yomp_default_grid_search_def();
    search.points = points;
    double start = now_ms();
    for (uint32_t i = turn * c->every; i < c->level.trip_count; i += TURNS * c->every) {
        const yomp_path *path = NULL;
        def.from = c->level.trips[i].from;
        def.to = c->level.trips[i].to;
        MUST(yomp_grid_query_find(c->query, &def, &search, &path, &error));
        yomp_path_points(path, c->points, c->level.columns * c->level.rows, sizeof *c->points);
        c->our_costs[i] = yomp_path_cost(path);
    }
    return now_ms() - start;
}

/* Also checks our answers, which takes the peer a hundredth of its time or less. */
static double time_peer(course *c, uint32_t turn) {
    double start = now_ms();
    for (uint32_t i = turn * c->every; i < c->level.trip_count; i += TURNS * c->every) {
        const yomp_movingai_trip *trip = &c->level.trips[i];
        int x = (int)trip->from.x, y = (int)trip->from.y;
        double cost = 0;
        if (!TCOD_path_compute(c->peer, x, y, (int)trip->to.x, (int)trip->to.y))
            give_up("libtcod found no path");
        for (int next_x, next_y; TCOD_path_walk(c->peer, &next_x, &next_y, false);
             x = next_x, y = next_y) {
            cost += peer_step_cost(x, y, next_x, next_y, c) *
                    (x != next_x && y != next_y ? sqrt(2) : 1);
        }
        c->peer_cheaper += cost < c->our_costs[i] - 1e-6;
        c->wrong += !c->costs && fabs(c->our_costs[i] - trip->length) > 1e-4 + 1e-5 * trip->length;
    }
    return now_ms() - start;
}

/* The peer takes its memory when it is made, and a query in its first search. */
static void warm_up(course *c) {
    const yomp_path *path = NULL;
    yomp_path_def def = yomp_default_grid_path_def(c->grid);
    def.from = c->level.trips[c->level.trip_count - 1].to;
    def.to = c->level.trips[c->level.trip_count - 1].from;
    MUST(yomp_grid_query_find(c->query, &def, NULL, &path, &error));
}

static bool open_course(course *c, int map, grid_race race) {
    *c = (course){0};
    if (!movingai_open(&c->level, map)) return false;
    const char *every = getenv("YOMP_BENCH_EVERY");
    long stride = every ? strtol(every, NULL, 10) : 0;
    c->every = stride > 0 && stride < 1000 ? (uint32_t)stride : USUAL_SAMPLE;
    c->costs = race == WEIGHTED ? lay_terrain(&c->level) : NULL;
    c->points = allocate((size_t)c->level.columns * c->level.rows, sizeof *c->points);
    c->our_costs = allocate(c->level.trip_count, sizeof *c->our_costs);
    yomp_grid_def def = yomp_default_grid_def(c->level.columns, c->level.rows);
    def.tiles = c->level.tiles;
    def.costs = c->costs;
    MUST(yomp_grid_create(&def, &c->grid, &error));
    MUST(yomp_grid_query_create(c->grid, NULL, &c->query, &error));
    c->peer = TCOD_path_new_using_function((int)def.columns, (int)def.rows, peer_step_cost, c,
                                           (float)sqrt(2));
    return true;
}

static void close_course(course *c) {
    TCOD_path_delete(c->peer);
    yomp_grid_query_destroy(c->query);
    yomp_grid_destroy(c->grid);
    free(c->costs);
    free(c->points);
    free(c->our_costs);
    movingai_close(&c->level);
}

static void race_on_grids(grid_race race, double target) {
    double ours = 1, theirs = 1, every_cell = 1, most_ms = 0, most_bytes = 0;
    const char *flaw = NULL;
    for (int map = 0; map < MOVINGAI_MAPS; map++) {
        course c;
        if (!open_course(&c, map, race)) return;
        double start = now_ms();
        if (race == PREPARED) MUST(yomp_grid_prepare(c.grid, 0, &error));
        most_ms = fmax(most_ms, now_ms() - start);
        yomp_grid_info info = YOMP_INIT(yomp_grid_info);
        MUST(yomp_grid_get_info(c.grid, &info, &error));
        most_bytes = fmax(most_bytes, (double)info.bytes / info.columns / info.rows);

        warm_up(&c);
        double our_ms = 0, peer_ms = 0, cells_ms = 0;
        for (uint32_t turn = 0; turn < TURNS; turn++) {
            our_ms += time_ours(&c, turn, YOMP_POINTS_TURNS);
            peer_ms += time_peer(&c, turn);
            if (race != WEIGHTED) cells_ms += time_ours(&c, turn, YOMP_POINTS_CELLS);
        }
        double trips = ceil((double)c.level.trip_count / c.every);
        char meaning[96];
        snprintf(meaning, sizeof meaning, "the peer's %.2f ms a path over our %.1f us",
                 peer_ms / trips, 1000 * our_ms / trips);
        report_figure(c.level.name, peer_ms / our_ms, meaning);
        ours *= pow(our_ms / trips, 1.0 / MOVINGAI_MAPS);
        theirs *= pow(peer_ms / trips, 1.0 / MOVINGAI_MAPS);
        every_cell *= pow(cells_ms / trips, 1.0 / MOVINGAI_MAPS);
        if (c.wrong) flaw = "a path of ours is not of the published length";
        if (c.peer_cheaper) flaw = "the peer found a cheaper path";
        close_course(&c);
    }
    report_race("libtcod's A*", ours, theirs, target, flaw);
    if (race != WEIGHTED)
        report_figure("every_cell_ratio", theirs / every_cell, "listing each cell, not each turn");
    if (race == PREPARED) report_figure("prepare_ms", most_ms, "for the slowest map");
    report_figure("bytes_per_cell", most_bytes, "for the hungriest map, without the query");
}

BENCHMARK(bench_grid_online, "grid-online") {
    race_on_grids(ONLINE, 120);
}

BENCHMARK(bench_grid_prepared, "grid-prepared") {
    race_on_grids(PREPARED, 400);
}

BENCHMARK(bench_grid_weighted, "grid-weighted") {
    race_on_grids(WEIGHTED, 4);
}
