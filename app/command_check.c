/* yomp check: which spawns can reach their goals. */
#include "command.h"

#include "level.h"
#include "message.h"
#include "plan.h"
#include "svg_atlas.h"
#include "text.h"

#include <stdlib.h>
#include <yomp/query.h>

#define STRANDED_COLOR 0xE5383BFFU

typedef struct survey {
    const yomp_scene *scene;
    yomp_run *run;
    bool side;
    yomp_run_info info;
    yomp_run_spawn *spawns;
    uint32_t *unreachable; /* items: stranded spawns, or in side view, what none can get to */
    uint32_t spawn_count, unreachable_count;
    plan moves;
    bool winnable, gave_up;
} survey;

/* One unit's way for each spawn. A stranded unit is marked, and goes as far as it can. */
static yomp_status draw_routes(const survey *findings, svg *picture, yomp_query *query,
                               yomp_error *error) {
    yomp_status status = YOMP_OK;
    for (uint32_t i = 0; i < findings->spawn_count && status == YOMP_OK; i++) {
        const yomp_run_spawn *spawn = &findings->spawns[i];
        if (spawn->goal == YOMP_NO_INDEX) continue;
        yomp_path_def trip = YOMP_INIT(yomp_path_def);
        const yomp_path *path = NULL;
        status = yomp_scene_get_trip(findings->scene, spawn->spawn, &trip, error);
        trip.from = spawn->start;
        trip.partial = true;
        if (status == YOMP_OK) status = yomp_query_find(query, &trip, &path, error);
        if (status == YOMP_OK) status = yomp_path_draw(path, &picture->draw, error);
        if (spawn->stranded_count == 0) continue;
        picture->draw.circle(picture, spawn->start, 14 * picture->dot,
                             STRANDED_COLOR & 0xFFFFFF40U);
        picture->draw.circle(picture, spawn->start, 6 * picture->dot, STRANDED_COLOR);
    }
    return status;
}

static bool draw_trips(const survey *findings, svg *picture, const char *level) {
    yomp_error error = YOMP_INIT(yomp_error);
    yomp_world *world = NULL;
    yomp_query *query = NULL;
    yomp_status status = yomp_scene_make_world(findings->scene, &world, &error);
    if (status == YOMP_OK) status = yomp_query_create(world, NULL, &query, &error);
    svg_begin_group(picture, 2.5);
    if (status == YOMP_OK) status = draw_routes(findings, picture, query, &error);
    svg_end_group(picture);
    yomp_query_destroy(query);
    yomp_world_destroy(world);
    return succeeded(status, &error, level);
}

/* The graph as the first stranded character has it, or else the first. */
static bool draw_graph(const survey *findings, svg *picture, const char *level) {
    uint32_t unit = 0;
    while (unit < findings->spawn_count && findings->spawns[unit].stranded_count == 0)
        unit++;
    if (unit == findings->spawn_count) unit = 0;
    yomp_atlas *atlas = yomp_run_atlas(findings->run, unit);
    return svg_draw_graph(picture, atlas, yomp_atlas_nearest(atlas, findings->spawns[unit].start),
                          level);
}

static bool draw_findings(const survey *findings, const options *given) {
    static const char *const captions[2][2] = {
        {"not winnable: red marks a unit with no way to its goal",
         "winnable: every unit can reach its goal"},
        {"not winnable: red, if any, cannot be reached",
         "winnable: red, if any, cannot be reached"}};
    svg picture;
    if (!svg_open(&picture, given->svg, findings->scene)) return false;
    svg_draw_terrain(&picture);
    svg_draw_items(&picture, NULL, NULL);
    if (!(findings->side ? draw_graph : draw_trips)(findings, &picture, given->level))
        return svg_abandon(&picture);
    const char *caption = captions[findings->side][findings->winnable];
    return svg_close(&picture, findings->gave_up ? "undecided" : caption);
}

static const char *name_of(const survey *findings, uint32_t item) {
    return item == YOMP_NO_INDEX ? "" : level_item(findings->scene, item).name;
}

static void print_json(const survey *findings) {
    const char *verdict = findings->winnable ? "true" : "false";
    printf("{\"winnable\": %s, \"reason\": ", findings->gave_up ? "null" : verdict);
    put_json_string(stdout, findings->info.reason);
    printf(", \"unreachable\": [");
    for (uint32_t i = 0; i < findings->unreachable_count; i++) {
        printf("%s", i ? ", " : "");
        put_json_string(stdout, name_of(findings, findings->unreachable[i]));
    }
    printf("], \"spawns\": [");
    for (uint32_t i = 0; i < findings->spawn_count; i++) {
        const yomp_run_spawn *spawn = &findings->spawns[i];
        printf("%s{\"name\": ", i ? ", " : "");
        put_json_string(stdout, name_of(findings, spawn->spawn));
        printf(", \"goal\": ");
        put_json_string(stdout, name_of(findings, spawn->goal));
        printf(", \"units\": %lu, \"stranded\": %lu, \"reason\": ",
               (unsigned long)spawn->unit_count, (unsigned long)spawn->stranded_count);
        put_json_string(stdout, spawn->reason);
        printf("}");
    }
    printf("], \"plan\": ");
    plan_print_json(&findings->moves);
    printf("}\n");
}

static void print_summary(const survey *findings) {
    printf("%s", findings->gave_up    ? "undecided"
                 : findings->winnable ? "winnable"
                                      : "not winnable");
    bool has_team = yomp_run_team(findings->run) || findings->gave_up;
    if (has_team && !findings->winnable) {
        printf(": ");
        put_plain(stdout, findings->info.reason);
    }
    printf("\n");
    plan_print(&findings->moves);
    for (uint32_t i = 0; i < findings->spawn_count && !has_team; i++) {
        const yomp_run_spawn *spawn = &findings->spawns[i];
        printf("  ");
        put_plain(stdout, name_of(findings, spawn->spawn));
        if (spawn->goal == YOMP_NO_INDEX) {
            bool is_agent = level_item(findings->scene, spawn->spawn).brain[0];
            printf(": %s, with no goal\n", is_agent ? "an agent" : "a helper");
            continue;
        }
        printf(": %lu of %lu can reach ",
               (unsigned long)(spawn->unit_count - spawn->stranded_count),
               (unsigned long)spawn->unit_count);
        put_plain(stdout, name_of(findings, spawn->goal));
        if (spawn->stranded_count > 0)
            printf("; from %.1f,%.1f, %s", spawn->start.x, spawn->start.y, spawn->reason);
        printf("\n");
    }
    for (uint32_t i = 0; findings->side && i < findings->unreachable_count; i++) {
        yomp_item_def item = level_item(findings->scene, findings->unreachable[i]);
        printf("  out of reach: %s ", yomp_class_name(item.kind));
        put_plain(stdout, item.name);
        printf("%sat %g,%g\n", item.name[0] ? " " : "", item.center.x, item.center.y);
    }
}

static bool gather_findings(survey *findings) {
    yomp_run *run = findings->run;
    yomp_run_get_info(run, &findings->info, NULL);
    findings->gave_up = findings->info.state == YOMP_RUN_GAVE_UP;
    findings->winnable = findings->info.state != YOMP_RUN_UNWINNABLE && !findings->gave_up;
    uint32_t spawns = findings->spawn_count = yomp_run_spawns(run, NULL, 0, 0);
    uint32_t items = findings->unreachable_count = yomp_run_unreachable(run, NULL, 0, 0);
    findings->spawns = calloc(spawns, sizeof *findings->spawns);
    findings->unreachable = calloc((size_t)spawns + items, sizeof *findings->unreachable);
    if (!findings->spawns || !findings->unreachable) return complain("out of memory");
    yomp_run_spawns(run, findings->spawns, spawns, sizeof *findings->spawns);
    yomp_run_unreachable(run, findings->unreachable, items, sizeof *findings->unreachable);
    for (uint32_t i = 0; !findings->side && i < spawns; i++) {
        if (findings->spawns[i].stranded_count > 0)
            findings->unreachable[findings->unreachable_count++] = findings->spawns[i].spawn;
    }
    return plan_copy(&findings->moves, run);
}

exit_status command_check(const options *given, yomp_scene *scene) {
    survey findings = {.scene = scene,
                       .side = level_info(scene).view == YOMP_VIEW_SIDE,
                       .info = YOMP_INIT(yomp_run_info)};
    yomp_run_def def = yomp_default_run_def();
    def.prove = true;
    yomp_error error = YOMP_INIT(yomp_error);
    bool answered =
        complete_level(given, scene) &&
        succeeded(yomp_run_create(scene, &def, &findings.run, &error), &error, given->level) &&
        gather_findings(&findings) && (!given->svg || draw_findings(&findings, given));
    if (answered) (given->json ? print_json : print_summary)(&findings);
    plan_free(&findings.moves);
    free(findings.spawns);
    free(findings.unreachable);
    yomp_run_destroy(findings.run);
    return !answered ? EXIT_FAULT : findings.winnable ? EXIT_YES : EXIT_NO;
}
