/* Meshes of the Moving AI maps, against Recast and Detour. Times are geometric means over maps. */
#include "bench.h"
#include "movingai.h"
#include "recast_grid.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <yomp/mesh.h>

enum { BUILD_ROUNDS = 5, PATH_ROUNDS = 3, MOST_POINTS = 4096 };

static yomp_mesh *build_mesh(const movingai *level) {
    yomp_tiles_def tiles = yomp_default_tiles_def(NULL);
    tiles.tiles = level->tiles;
    tiles.columns = level->columns;
    tiles.rows = level->rows;
    yomp_mesh_build_def def = yomp_default_mesh_build_def(NULL);
    def.radius = 0;
    yomp_mesh *mesh;
    MUST(yomp_mesh_create_from_tiles(&tiles, &def, &mesh, &error));
    return mesh;
}

static recast_grid *build_peer(const movingai *level, recast_regions regions) {
    recast_grid *peer =
        recast_grid_create(level->tiles, (int)level->columns, (int)level->rows, regions);
    if (!peer) give_up("Recast could not build its mesh");
    return peer;
}

static void add_to_mean(double *mean, double value) {
    *mean *= pow(value, 1.0 / MOVINGAI_MAPS);
}

static double time_peer_build(const movingai *level, recast_regions regions) {
    double start = now_ms();
    recast_grid_destroy(build_peer(level, regions));
    return now_ms() - start;
}

BENCHMARK(bench_mesh_build, "mesh-build") {
    double our_mean = 1, watershed_mean = 1, monotone_mean = 1;
    for (int map = 0; map < MOVINGAI_MAPS; map++) {
        movingai level;
        if (!movingai_open(&level, map)) return;
        double ours[BUILD_ROUNDS], watershed[BUILD_ROUNDS], monotone[BUILD_ROUNDS];
        for (int round = 0; round < BUILD_ROUNDS; round++) {
            double start = now_ms();
            yomp_mesh_destroy(build_mesh(&level));
            ours[round] = now_ms() - start;
            watershed[round] = time_peer_build(&level, RECAST_WATERSHED);
            monotone[round] = time_peer_build(&level, RECAST_MONOTONE);
        }
        printf("  %-14s ours %6.2f ms, Recast %7.2f ms, with monotone regions %7.2f ms\n",
               level.name, median(ours, BUILD_ROUNDS), median(watershed, BUILD_ROUNDS),
               median(monotone, BUILD_ROUNDS));
        add_to_mean(&our_mean, median(ours, BUILD_ROUNDS));
        add_to_mean(&watershed_mean, median(watershed, BUILD_ROUNDS));
        add_to_mean(&monotone_mean, median(monotone, BUILD_ROUNDS));
        movingai_close(&level);
    }
    report_race("Recast", our_mean, watershed_mean, 10, NULL);
    report_figure("monotone_ratio", monotone_mean / our_mean, "against Recast's quickest regions");
}

typedef struct race {
    movingai level;
    recast_grid *peer;
    uint32_t trip_count; /* those that the peer completes, which are moved to the front */
    double *lengths;     /* the peer's */
    double worst_excess;
    const char *flaw;
} race;

/* A trip that the peer fails would time its whole flood against it, so it is left out. */
static void pick_trips(race *r) {
    r->lengths = allocate(r->level.trip_count, sizeof *r->lengths);
    for (uint32_t i = 0; i < r->level.trip_count; i++) {
        yomp_movingai_trip trip = r->level.trips[i];
        r->lengths[r->trip_count] = recast_grid_find(r->peer, trip.from, trip.to);
        if (r->lengths[r->trip_count] >= 0) r->level.trips[r->trip_count++] = trip;
    }
    if (r->trip_count < r->level.trip_count / 2) give_up("the peer's mesh is in pieces");
}

static double time_peer_trips(const race *r) {
    double start = now_ms();
    for (uint32_t i = 0; i < r->trip_count; i++)
        recast_grid_find(r->peer, r->level.trips[i].from, r->level.trips[i].to);
    return (now_ms() - start) / r->trip_count;
}

/* It copies the points out, as the peer does. */
static double time_our_trips(race *r, yomp_mesh_query *query) {
    static yomp_vec2 points[MOST_POINTS];
    yomp_path_def def = yomp_default_path_def(NULL);
    double start = now_ms();
    for (uint32_t i = 0; i < r->trip_count; i++) {
        const yomp_movingai_trip *trip = &r->level.trips[i];
        def.from = trip->from;
        def.to = trip->to;
        const yomp_path *path;
        MUST(yomp_mesh_query_find(query, &def, &path, &error));
        yomp_path_points(path, points, MOST_POINTS, sizeof *points);
        double length = yomp_path_cost(path);
        if (yomp_path_outcome(path) != YOMP_PATH_FOUND || length > trip->length * 1.0001)
            r->flaw = "a path of ours is missing, or longer than the grid's";
        if (length > 20) r->worst_excess = fmax(r->worst_excess, r->lengths[i] / length - 1);
    }
    return (now_ms() - start) / r->trip_count;
}

enum { PEER, PLAIN, PREPARED, PREPARING, MEGABYTES, MEASURES };

static void run_race(race *r, double measures[MEASURES]) {
    yomp_mesh *plain = build_mesh(&r->level), *prepared = build_mesh(&r->level);
    double start = now_ms();
    MUST(yomp_mesh_prepare(prepared, &error));
    measures[PREPARING] = now_ms() - start;
    yomp_mesh_info info = YOMP_INIT(yomp_mesh_info);
    MUST(yomp_mesh_get_info(prepared, &info, &error));
    measures[MEGABYTES] = (double)info.bytes / 1e6;

    yomp_mesh_query *plain_query, *prepared_query;
    MUST(yomp_mesh_query_create(plain, NULL, &plain_query, &error));
    MUST(yomp_mesh_query_create(prepared, NULL, &prepared_query, &error));
    double times[PREPARED + 1][PATH_ROUNDS];
    for (int round = 0; round < PATH_ROUNDS; round++) {
        times[PEER][round] = time_peer_trips(r);
        times[PLAIN][round] = time_our_trips(r, plain_query);
        times[PREPARED][round] = time_our_trips(r, prepared_query);
    }
    for (int i = PEER; i <= PREPARED; i++)
        measures[i] = median(times[i], PATH_ROUNDS);
    printf("  %-14s ours %5.1f us, unprepared %5.1f us, Detour %5.1f us; %u of %u trips;\n"
           "  %14s %u triangles, %d polygons; prepared in %.0f ms, %.1f MB\n",
           r->level.name, 1e3 * measures[PREPARED], 1e3 * measures[PLAIN], 1e3 * measures[PEER],
           r->trip_count, r->level.trip_count, "", info.triangle_count,
           recast_grid_polygon_count(r->peer), measures[PREPARING], measures[MEGABYTES]);
    yomp_mesh_query_destroy(plain_query);
    yomp_mesh_query_destroy(prepared_query);
    yomp_mesh_destroy(plain);
    yomp_mesh_destroy(prepared);
}

BENCHMARK(bench_mesh_path, "mesh-path") {
    double means[MEASURES] = {1, 1, 1, 1, 1};
    race r = {0};
    for (int map = 0; map < MOVINGAI_MAPS; map++) {
        if (!movingai_open(&r.level, map)) return;
        r.peer = build_peer(&r.level, RECAST_WATERSHED);
        if (!recast_grid_start_queries(r.peer)) give_up("Detour could not start");
        r.trip_count = 0;
        pick_trips(&r);
        double measures[MEASURES];
        run_race(&r, measures);
        for (int i = 0; i < MEASURES; i++)
            add_to_mean(&means[i], measures[i]);
        free(r.lengths);
        recast_grid_destroy(r.peer);
        movingai_close(&r.level);
    }
    report_race("Detour", means[PREPARED], means[PEER], 1, r.flaw);
    report_figure("unprepared_ratio", means[PEER] / means[PLAIN], "without yomp_mesh_prepare()");
    report_figure("prepare_ms", means[PREPARING], "yomp_mesh_prepare()");
    report_figure("memory_mb", means[MEGABYTES], "a prepared mesh");
    report_figure("peer_worst_excess", r.worst_excess, "of the peer's length, on trips over 20");
}
