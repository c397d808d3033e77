/* yomp batch: every query of a Moving AI scenario file. */
#include "command.h"

#include "level.h"
#include "message.h"
#include "paths.h"
#include "text.h"
#include "tiles.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>
#include <yomp/grid.h>
#include <yomp/mesh_file.h>
#include <yomp/movingai.h>

#define NO_PATH (-1.0)

typedef struct batch {
    const options *given;
    yomp_level_def limits;
    yomp_movingai_map *map;
    uint8_t *painted;     /* from a baked level */
    const uint8_t *tiles; /* of one of those; NULL for a mesh file */
    uint32_t columns, rows;
    yomp_grid *grid;
    yomp_grid_query *grid_query;
    yomp_mesh *mesh;
    yomp_mesh_query *mesh_query;
    yomp_movingai_trip *trips;
    double *lengths;
    uint32_t count, failures;
    double microseconds;
} batch;

static bool load_baked_tiles(batch *job) {
    yomp_scene *scene = load_level(job->given);
    if (scene) job->painted = tiles_of_level(scene, job->given->level, &job->columns, &job->rows);
    yomp_scene_destroy(scene);
    job->tiles = job->painted;
    return job->tiles != NULL;
}

static bool load_map(batch *job) {
    const options *given = job->given;
    yomp_error error = YOMP_INIT(yomp_error);
    if (has_ending(given->level, ".map")) {
        yomp_status status = yomp_movingai_map_load(given->level, &job->limits, &job->map, &error);
        job->tiles = yomp_movingai_map_tiles(job->map, &job->columns, &job->rows);
        return succeeded(status, &error, NULL);
    }
    if (is_baked_file(given->level)) return load_baked_tiles(job);
    if (given->planner == GRID)
        return complain("%s: the grid planner needs a Moving AI map, named *.map, or a baked level",
                        given->level);
    return succeeded(yomp_mesh_file_load(given->level, &job->limits, &job->mesh, &error), &error,
                     NULL);
}

/* A scenario for another map would give lengths that mean nothing. */
static bool check_trip(const batch *job, const yomp_movingai_trip *trip) {
    const char *file = job->given->scenario;
    if (trip->map_size.x != job->columns || trip->map_size.y != job->rows) {
        return complain("%s:%lu: the trip is for a map of %g x %g, and this one is %lu x %lu", file,
                        (unsigned long)trip->line, trip->map_size.x, trip->map_size.y,
                        (unsigned long)job->columns, (unsigned long)job->rows);
    }
    for (int end = 0; end < 2; end++) {
        yomp_vec2 point = end ? trip->to : trip->from;
        if (point.x >= 0 && point.y >= 0 && point.x < job->columns && point.y < job->rows) continue;
        return complain("%s:%lu: the %s %g,%g is off the map", file, (unsigned long)trip->line,
                        end ? "goal" : "start", point.x, point.y);
    }
    return true;
}

static bool load_trips(batch *job) {
    yomp_error error = YOMP_INIT(yomp_error);
    yomp_movingai_scenario *scenario = NULL;
    if (!succeeded(
            yomp_movingai_scenario_load(job->given->scenario, &job->limits, &scenario, &error),
            &error, NULL))
        return false;
    job->count = yomp_movingai_scenario_trips(scenario, NULL, 0, 0);
    job->trips = calloc((size_t)job->count + 1, sizeof *job->trips);
    job->lengths = calloc((size_t)job->count + 1, sizeof *job->lengths);
    yomp_movingai_scenario_trips(scenario, job->trips, job->count, sizeof *job->trips);
    yomp_movingai_scenario_destroy(scenario);
    if (!job->trips || !job->lengths) return complain("out of memory");
    for (uint32_t i = 0; job->tiles && i < job->count; i++) {
        if (!check_trip(job, &job->trips[i])) return false;
    }
    return true;
}

static yomp_status open_grid(batch *job, yomp_error *error) {
    yomp_grid_def def = yomp_default_grid_def(job->columns, job->rows);
    def.tiles = job->tiles;
    yomp_status status = yomp_grid_create(&def, &job->grid, error);
    if (status == YOMP_OK && job->given->prepare) status = yomp_grid_prepare(job->grid, 0, error);
    if (status != YOMP_OK) return status;
    return yomp_grid_query_create(job->grid, NULL, &job->grid_query, error);
}

static yomp_status open_mesh(batch *job, yomp_error *error) {
    yomp_status status = YOMP_OK;
    if (job->tiles) {
        yomp_tiles_def tiles = yomp_default_tiles_def(NULL);
        tiles.tiles = job->tiles;
        tiles.columns = job->columns;
        tiles.rows = job->rows;
        yomp_mesh_build_def def = yomp_default_mesh_build_def(NULL);
        def.radius = 0;
        status = yomp_mesh_create_from_tiles(&tiles, &def, &job->mesh, error);
    }
    if (status == YOMP_OK) status = yomp_mesh_prepare(job->mesh, error);
    if (status != YOMP_OK) return status;
    return yomp_mesh_query_create(job->mesh, NULL, &job->mesh_query, error);
}

/* A trip from or to a blocked place has no length, though the planners would move its end. */
static yomp_status run_trips(batch *job, yomp_error *error) {
    yomp_path_def def = yomp_default_path_def(NULL);
    def.radius = 0;
    clock_t start = clock();
    for (uint32_t i = 0; i < job->count; i++) {
        const yomp_path *path = NULL;
        def.from = job->trips[i].from;
        def.to = job->trips[i].to;
        yomp_status status = job->grid
                                 ? yomp_grid_query_find(job->grid_query, &def, NULL, &path, error)
                                 : yomp_mesh_query_find(job->mesh_query, &def, &path, error);
        if (status != YOMP_OK) return status;
        yomp_path_info info = YOMP_INIT(yomp_path_info);
        yomp_path_get_info(path, &info, NULL);
        bool found = info.outcome == YOMP_PATH_FOUND && !info.start_moved && !info.goal_moved;
        job->lengths[i] = found ? info.length : NO_PATH;
        job->failures += !found;
    }
    job->microseconds = (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC / fmax(job->count, 1);
    return YOMP_OK;
}

static void print_json(const batch *job) {
    printf("{\"lengths\": [");
    for (uint32_t i = 0; i < job->count; i++) {
        printf("%s", i ? ", " : "");
        put_json_number(stdout, job->lengths[i]);
    }
    printf("], \"microseconds\": ");
    put_json_number(stdout, job->microseconds);
    printf("}\n");
}

static void print_summary(const batch *job) {
    uint32_t shorter = 0;
    uint32_t longer = 0;
    for (uint32_t i = 0; i < job->count; i++) {
        /* Some files give only six digits. */
        double published = job->trips[i].length;
        double slack = 1e-4 + 1e-5 * published;
        shorter += job->lengths[i] != NO_PATH && job->lengths[i] < published - slack;
        longer += job->lengths[i] != NO_PATH && job->lengths[i] > published + slack;
    }
    printf("%lu trip%s, %.1f microseconds each; --json lists their lengths\n",
           (unsigned long)job->count, plural(job->count), job->microseconds);
    printf("  %lu as long as the file says, %lu shorter, %lu longer, %lu with no path\n",
           (unsigned long)(job->count - shorter - longer - job->failures), (unsigned long)shorter,
           (unsigned long)longer, (unsigned long)job->failures);
}

exit_status command_batch(const options *given) {
    batch job = {.given = given, .limits = level_def(given)};
    yomp_error error = YOMP_INIT(yomp_error);
    bool answered = load_map(&job) && load_trips(&job) &&
                    succeeded((given->planner == GRID ? open_grid : open_mesh)(&job, &error),
                              &error, given->level) &&
                    succeeded(run_trips(&job, &error), &error, given->scenario);
    if (answered) (given->json ? print_json : print_summary)(&job);
    free(job.trips);
    free(job.lengths);
    free(job.painted);
    yomp_grid_query_destroy(job.grid_query);
    yomp_grid_destroy(job.grid);
    yomp_mesh_query_destroy(job.mesh_query);
    yomp_mesh_destroy(job.mesh);
    yomp_movingai_map_destroy(job.map);
    return !answered ? EXIT_FAULT : job.failures ? EXIT_NO : EXIT_YES;
}
