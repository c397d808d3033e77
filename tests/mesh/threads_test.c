/* Several threads ask one mesh, and one grid, all that they can be asked. */
#include "ground.h"

#include <pthread.h>
#include <yomp/grid.h>

enum { SIDE = 40, THREADS = 4, TRIPS = 60 };

typedef struct asker {
    const yomp_mesh *mesh;
    const yomp_grid *grid;
    double answers[TRIPS][6];
    yomp_status failures;
} asker;

static yomp_path_def trip_number(uint32_t i) {
    yomp_path_def trip = yomp_default_path_def(NULL);
    trip.from = V(i * 7 % SIDE + 0.5, i * 11 % SIDE + 0.5);
    trip.to = V(i * 17 % SIDE + 0.5, SIDE - i * 3 % SIDE - 0.5);
    trip.radius = i % 3 == 0;
    trip.partial = true;
    return trip;
}

static void *ask_everything(void *context) {
    asker *job = context;
    const yomp_allocator own = {0};
    yomp_mesh_query *on_mesh = NULL;
    yomp_grid_query *on_grid = NULL;
    job->failures |= yomp_mesh_query_create(job->mesh, &own, &on_mesh, NULL);
    job->failures |= yomp_grid_query_create(job->grid, &own, &on_grid, NULL);
    for (uint32_t i = 0; i < TRIPS; i++) {
        yomp_path_def trip = trip_number(i);
        yomp_grid_search_def search = yomp_default_grid_search_def();
        search.points = (yomp_grid_points)(i / 3 % 3);
        const yomp_path *paths[2] = {NULL, NULL};
        yomp_mesh_place places[2] = {YOMP_INIT(yomp_mesh_place), YOMP_INIT(yomp_mesh_place)};
        yomp_mesh_ray ray = YOMP_INIT(yomp_mesh_ray);
        uint32_t cells = 0;
        job->failures |= yomp_mesh_query_find(on_mesh, &trip, &paths[0], NULL);
        job->failures |= yomp_mesh_query_nearest(on_mesh, trip.to, &places[0], NULL);
        job->failures |= yomp_mesh_query_random_point(on_mesh, trip.from, i, &places[1], NULL);
        job->failures |= yomp_mesh_query_cast_ray(on_mesh, trip.from, trip.to, &ray, NULL);
        job->failures |= yomp_grid_query_reach(on_grid, &trip, 9, NULL, 0, 0, &cells, NULL);
        job->failures |= yomp_grid_query_find(on_grid, &trip, &search, &paths[1], NULL);
        const double answers[6] = {yomp_path_cost(paths[0]),
                                   yomp_path_cost(paths[1]),
                                   places[0].point.x,
                                   places[1].point.x,
                                   ray.share,
                                   cells};
        memcpy(job->answers[i], answers, sizeof answers);
    }
    yomp_mesh_query_destroy(on_mesh);
    yomp_grid_query_destroy(on_grid);
    return NULL;
}

static void check_threads_agree(const yomp_mesh *mesh, const yomp_grid *grid) {
    asker jobs[THREADS + 1];
    pthread_t threads[THREADS];
    for (int t = 0; t <= THREADS; t++)
        jobs[t] = (asker){.mesh = mesh, .grid = grid};
    for (int t = 0; t < THREADS; t++)
        CHECK(pthread_create(&threads[t], NULL, ask_everything, &jobs[t]) == 0);
    for (int t = 0; t < THREADS; t++)
        CHECK(pthread_join(threads[t], NULL) == 0);
    const asker *alone = &jobs[THREADS];
    ask_everything(&jobs[THREADS]);
    CHECK(alone->answers[1][0] > 0 && alone->answers[1][1] > 0);
    for (int t = 0; t < THREADS; t++) {
        CHECK_EQUAL(jobs[t].failures | alone->failures, YOMP_OK);
        for (int i = 0; i < 6 * TRIPS; i++)
            CHECK_EQUAL(jobs[t].answers[i / 6][i % 6], alone->answers[i / 6][i % 6]);
    }
}

TEST(threads_get_the_answers_of_one_alone) {
    FOR_EACH_SEED(seed, 8) {
        char tiles[SIDE * SIDE + 1];
        float costs[SIDE * SIDE];
        random_tile_map(tiles, SIDE, SIDE, 0.1);
        for (uint32_t i = 0; i < COUNT(costs); i++)
            costs[i] = tiles[i] == '#' ? (float)YOMP_BLOCKED : seed % 3 == 2 && i % 5 == 0 ? 3 : 1;
        ground *g = ground_from_tiles(tiles, SIDE, 0.3);
        yomp_mesh_link_def link = yomp_default_mesh_link_def();
        link.to = V(SIDE, SIDE);
        OK(yomp_mesh_add_link(g->mesh, &link, NULL, &error));
        yomp_grid *grid = NULL;
        yomp_grid_def def = yomp_default_grid_def(SIDE, SIDE);
        def.moves = (yomp_moves)(seed % 8);
        def.costs = costs;
        def.allocator = ledger_allocator(&g->memory);
        OK(yomp_grid_create(&def, &grid, &error));
        for (int is_prepared = 0; is_prepared < 2; is_prepared++) {
            uint64_t requests = g->memory.requests;
            check_threads_agree(g->mesh, grid);
            CHECK(g->memory.requests == requests);
            OK(yomp_mesh_prepare(g->mesh, &error));
            OK(yomp_grid_prepare(grid, 0, &error));
        }
        yomp_grid_destroy(grid);
        close_ground(g);
    }
}
