/* yomp path: one query. */
#include "command.h"

#include "level.h"
#include "mesh_level.h"
#include "message.h"
#include "svg.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <yomp/field.h>
#include <yomp/grid.h>
#include <yomp/mesh.h>

typedef struct search {
    const options *given;
    const yomp_scene *scene;
    yomp_path_def trip;
    yomp_world *world;
    yomp_query *query;
    yomp_field *field;
    yomp_grid *grid;
    yomp_grid_query *grid_query;
    const yomp_mesh *mesh; /* a file's, or `generated` */
    yomp_mesh *generated;
    yomp_mesh_query *mesh_query;
    const yomp_path *path;
    yomp_path_info info;
    yomp_vec2 *points;
    yomp_breach *breaches;
} search;

/* Without --from, the level's first spawn gives the start and the body. Without --to, that spawn's
 * goal gives the end, or if there is a --from, the level's first goal. */
static bool plan_trip(search *job) {
    const options *given = job->given;
    yomp_path_def *trip = &job->trip;
    yomp_error error = YOMP_INIT(yomp_error);
    uint32_t none = level_info(job->scene).item_count;
    *trip = yomp_default_path_def(job->world);
    trip->from = given->from;
    trip->to = given->to;

    if (isnan(given->from.x)) {
        uint32_t number = first_of_class(job->scene, YOMP_CLASS_SPAWN);
        if (number == none)
            return complain("%s: the level has no spawn; pass --from X,Y", given->level);
        yomp_item_def spawn = level_item(job->scene, number);
        trip->from = spawn.center;
        trip->radius = spawn.radius;
        trip->speed = spawn.speed;
        trip->dps = spawn.dps;
        if (isnan(given->to.x) && yomp_scene_get_trip(job->scene, number, trip, &error) != YOMP_OK)
            return complain("%s: %s; pass --to X,Y", given->level, error.cause);
    } else if (isnan(given->to.x)) {
        uint32_t number = first_of_class(job->scene, YOMP_CLASS_GOAL);
        if (number == none)
            return complain("%s: the level has no goal; pass --to X,Y", given->level);
        trip->to = level_item(job->scene, number).center;
        trip->to_size = level_item(job->scene, number).size;
    }
    trip->radius = job->world ? given_or(given->radius, trip->radius) : 0;
    trip->speed = given_or(given->speed, trip->speed);
    trip->dps = given_or(given->dps, trip->dps);
    trip->partial = given->partial;
    return true;
}

/* As on a hexagonal, isometric or staggered map. */
static bool has_slanted_side(const yomp_scene *scene) {
    for (uint32_t number = 0, count = level_info(scene).item_count; number < count; number++) {
        yomp_item_def item = level_item(scene, number);
        if (item.kind != YOMP_CLASS_SOLID && item.kind != YOMP_CLASS_TERRAIN) continue;
        for (uint32_t i = 1; i < item.point_count; i++) {
            if (item.points[i].x != item.points[i - 1].x &&
                item.points[i].y != item.points[i - 1].y)
                return true;
        }
    }
    return false;
}

static void warn_of_what_is_ignored(const search *job) {
    const options *given = job->given;
    if (given->planner != GRID && (given->smooth || !isnan(given->cell)))
        warn("--cell and --smooth are ignored without --planner grid");
    if (given->planner != GRID && given->planner != MESH) return;
    if (given->planner == GRID && has_slanted_side(job->scene)) {
        warn("the grid planner lays square cells over hexagons, diamonds and other slanted shapes; "
             "astar and mesh follow their outlines");
    }
    if (has_class(job->scene, YOMP_CLASS_BREAKABLE)) {
        warn("the %s planner does not breach, so breakables are solids to it; astar and flow do",
             given->planner == GRID ? "grid" : "mesh");
    }
    if (!has_class(job->scene, YOMP_CLASS_TERRAIN)) return;
    if (given->planner == MESH) {
        warn("the mesh planner ignores the cost of terrain; astar, flow and grid do not");
    } else {
        warn("the grid planner prices each whole cell as the terrain at its centre");
    }
}

static yomp_status ask_grid(search *job, yomp_error *error) {
    yomp_grid_build_def def = yomp_default_grid_build_def(job->world);
    def.cell_size = given_or(job->given->cell, def.cell_size);
    def.radius = job->trip.radius;
    yomp_grid_search_def extras = yomp_default_grid_search_def();
    if (job->given->smooth) extras.points = YOMP_POINTS_SMOOTH;
    yomp_status status = yomp_grid_create_from_world(job->world, &def, &job->grid, error);
    if (status == YOMP_OK)
        status = yomp_grid_query_create(job->grid, NULL, &job->grid_query, error);
    if (status != YOMP_OK) return status;
    return yomp_grid_query_find(job->grid_query, &job->trip, &extras, &job->path, error);
}

static yomp_status generate_mesh(search *job, yomp_error *error) {
    yomp_mesh_build_def def = yomp_default_mesh_build_def(job->world);
    def.radius = job->trip.radius;
    yomp_status status = yomp_mesh_create_from_world(job->world, &def, &job->generated, error);
    job->mesh = job->generated;
    return status;
}

static yomp_status ask_mesh(search *job, yomp_error *error) {
    yomp_status status = job->mesh ? YOMP_OK : generate_mesh(job, error);
    if (status == YOMP_OK)
        status = yomp_mesh_query_create(job->mesh, NULL, &job->mesh_query, error);
    if (status != YOMP_OK) return status;
    return yomp_mesh_query_find(job->mesh_query, &job->trip, &job->path, error);
}

static yomp_status ask_planner(search *job, yomp_error *error) {
    warn_of_what_is_ignored(job);
    if (job->given->planner == GRID) return ask_grid(job, error);
    if (job->mesh || job->given->planner == MESH) return ask_mesh(job, error);
    yomp_status status = yomp_query_create(job->world, NULL, &job->query, error);
    if (status != YOMP_OK) return status;
    if (job->given->planner == ASTAR)
        return yomp_query_find(job->query, &job->trip, &job->path, error);
    status = yomp_field_create(job->world, &job->trip, &job->field, error);
    if (status == YOMP_OK) status = yomp_field_refresh(job->field, error);
    if (status != YOMP_OK) return status;
    status = yomp_query_follow_field(job->query, job->field, job->trip.from, &job->path, error);
    if (status != YOMP_OK || !job->trip.partial ||
        yomp_path_outcome(job->path) != YOMP_PATH_UNREACHABLE)
        return status;
    /* Like requests share a field, so it does not remember `partial`. */
    return yomp_query_find(job->query, &job->trip, &job->path, error);
}

static bool find_path(search *job) {
    yomp_error error = YOMP_INIT(yomp_error);
    const char *level = job->given->level;
    /* A mesh file has no world and no edge: an end that is off it moves to its nearest point. */
    bool is_set = job->mesh || (check_endpoints(job->given, job->scene) &&
                                succeeded(yomp_scene_make_world(job->scene, &job->world, &error),
                                          &error, level));
    if (!is_set || !plan_trip(job) || !succeeded(ask_planner(job, &error), &error, level))
        return false;

    yomp_path_get_info(job->path, &job->info, NULL);
    if (job->grid && job->info.outcome != YOMP_PATH_FOUND)
        warn("a cell that an obstacle overlaps at all is blocked; a smaller --cell may find a way");
    job->points = calloc((size_t)job->info.point_count + 1, sizeof *job->points);
    job->breaches = calloc((size_t)job->info.breach_count + 1, sizeof *job->breaches);
    if (!job->points || !job->breaches) return complain("out of memory");
    yomp_path_points(job->path, job->points, job->info.point_count, sizeof *job->points);
    yomp_path_breaches(job->path, job->breaches, job->info.breach_count, sizeof *job->breaches);
    return true;
}

static yomp_item_def breached_item(const search *job, uint32_t breach) {
    return level_item(job->scene, (uint32_t)job->breaches[breach].user);
}

static void write_headline(const yomp_path_info *info, char *text, size_t size) {
    const char *outcome = yomp_outcome_name(info->outcome);
    if (info->outcome != YOMP_PATH_FOUND) {
        snprintf(text, size, "%s: %s", outcome, info->reason);
        return;
    }
    snprintf(text, size, "%s: cost %.1f, length %.1f, %lu to break", outcome, info->cost,
             info->length, (unsigned long)info->breach_count);
}

/* So that the level's own shapes show against the cells that they block. */
static void draw_grid_faintly(const search *job, svg *picture) {
    fputs("<g opacity=\"0.3\">\n", svg_markup(picture));
    yomp_grid_draw(job->grid, &picture->draw, NULL);
    svg_end_group(picture);
}

static bool draw_answer(const search *job) {
    svg picture;
    if (!svg_open(&picture, job->given->svg, job->scene)) return false;
    if (job->world) svg_draw_terrain(&picture);
    if (job->field) yomp_field_draw(job->field, &picture.draw, NULL);
    if (job->mesh) yomp_mesh_draw(job->mesh, &picture.draw, NULL);
    if (job->grid) draw_grid_faintly(job, &picture);
    svg_draw_items(&picture, NULL, NULL);

    /* Under the line, a band as wide as the body shows the room that it needs. */
    svg_begin_group(&picture, 2 * job->trip.radius / picture.dot);
    picture.draw.line(&picture, job->points, job->info.point_count, 0x2F6FD030U);
    svg_end_group(&picture);
    svg_begin_group(&picture, 2.5);
    /* A path's own markers go by a scale, which a mesh file does not state. */
    if (job->world) yomp_path_draw(job->path, &picture.draw, NULL);
    if (!job->world) picture.draw.line(&picture, job->points, job->info.point_count, 0x2F6FD0FFU);
    svg_end_group(&picture);
    if (job->info.outcome != YOMP_PATH_FOUND || !job->world) {
        picture.draw.circle(&picture, job->trip.from, 5 * picture.dot, 0x2F6FD0FFU);
        picture.draw.circle(&picture, job->trip.to, 5 * picture.dot, 0xE5383BFFU);
    }

    char caption[256];
    write_headline(&job->info, caption, sizeof caption);
    return svg_close(&picture, caption);
}

static void print_json_point(const char *before, yomp_vec2 point) {
    printf("%s[", before);
    put_json_number(stdout, point.x);
    printf(", ");
    put_json_number(stdout, point.y);
    printf("]");
}

static void print_json(const search *job) {
    const yomp_path_info *info = &job->info;
    printf("{\"status\": \"%s\", \"reason\": ", yomp_outcome_name(info->outcome));
    put_json_string(stdout, info->reason);
    printf(", \"cost\": ");
    put_json_number(stdout, info->outcome == YOMP_PATH_UNREACHABLE ? NAN : info->cost);
    printf(", \"length\": ");
    put_json_number(stdout, info->outcome == YOMP_PATH_UNREACHABLE ? NAN : info->length);
    printf(", \"start_moved\": %s, \"goal_moved\": %s, \"points\": [",
           info->start_moved ? "true" : "false", info->goal_moved ? "true" : "false");
    for (uint32_t i = 0; i < info->point_count; i++)
        print_json_point(i ? ", " : "", job->points[i]);
    printf("], \"breaches\": [");
    for (uint32_t i = 0; i < info->breach_count; i++) {
        printf("%s{\"name\": ", i ? ", " : "");
        put_json_string(stdout, breached_item(job, i).name);
        printf(", \"depth\": ");
        put_json_number(stdout, job->breaches[i].depth);
        print_json_point(", \"entry\": ", job->breaches[i].entry);
        print_json_point(", \"exit\": ", job->breaches[i].exit);
        printf("}");
    }
    printf("]}\n");
}

static void print_summary(const search *job) {
    const yomp_path_info *info = &job->info;
    char headline[256];
    write_headline(info, headline, sizeof headline);
    printf("%s\n", headline);
    if (info->start_moved) printf("  the body does not fit at the start, which has been moved\n");
    if (info->goal_moved) printf("  the body does not fit at the goal, which has been moved\n");
    for (uint32_t i = 0; i < info->breach_count; i++) {
        yomp_item_def item = breached_item(job, i);
        printf("  break ");
        put_plain(stdout, item.name);
        printf(" (%g hp) at %.1f,%.1f\n", item.hp, job->breaches[i].entry.x,
               job->breaches[i].entry.y);
    }
    if (info->point_count == 0) return;
    yomp_vec2 first = job->points[0];
    yomp_vec2 last = job->points[info->point_count - 1];
    printf("  %lu point%s from %.1f,%.1f to %.1f,%.1f; --json lists them\n",
           (unsigned long)info->point_count, plural(info->point_count), first.x, first.y, last.x,
           last.y);
}

exit_status command_path_on_mesh(const options *given, const yomp_scene *frame,
                                 const yomp_mesh *mesh) {
    search job = {.given = given, .scene = frame, .mesh = mesh, .info = YOMP_INIT(yomp_path_info)};
    bool answered = find_path(&job) && (!given->svg || draw_answer(&job));
    if (answered) (given->json ? print_json : print_summary)(&job);
    free(job.points);
    free(job.breaches);
    yomp_grid_query_destroy(job.grid_query);
    yomp_grid_destroy(job.grid);
    yomp_mesh_query_destroy(job.mesh_query);
    yomp_mesh_destroy(job.generated);
    yomp_field_destroy(job.field);
    yomp_query_destroy(job.query);
    yomp_world_destroy(job.world);
    return !answered ? EXIT_FAULT : job.info.outcome == YOMP_PATH_FOUND ? EXIT_YES : EXIT_NO;
}

exit_status command_path(const options *given, yomp_scene *scene) {
    return command_path_on_mesh(given, scene, NULL);
}
