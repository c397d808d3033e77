/* yomp check: which spawns can reach their goals. */
#include "command.h"

#include "level.h"
#include "message.h"
#include "svg.h"
#include "text.h"

#include <stdlib.h>
#include <yomp/query.h>

#define STRANDED_COLOR 0xE5383BFFU

typedef struct survey {
    const yomp_scene *scene;
    yomp_run_info info;
    yomp_run_spawn *spawns;
    uint32_t spawn_count;
    bool winnable;
} survey;

/* One unit's way for each spawn. A stranded unit is marked, and goes as far as it can. */
static yomp_status draw_routes(const survey *findings, svg *picture, yomp_query *query,
                               yomp_error *error) {
    yomp_status status = YOMP_OK;
    for (uint32_t i = 0; i < findings->spawn_count && status == YOMP_OK; i++) {
        const yomp_run_spawn *spawn = &findings->spawns[i];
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

static bool draw_findings(const survey *findings, const options *given) {
    svg picture;
    if (!svg_open(&picture, given->svg, findings->scene)) return false;
    svg_draw_terrain(&picture);
    svg_draw_items(&picture, NULL, NULL);

    yomp_error error = YOMP_INIT(yomp_error);
    yomp_world *world = NULL;
    yomp_query *query = NULL;
    yomp_status status = yomp_scene_make_world(findings->scene, &world, &error);
    if (status == YOMP_OK) status = yomp_query_create(world, NULL, &query, &error);
    svg_begin_group(&picture, 2.5);
    if (status == YOMP_OK) status = draw_routes(findings, &picture, query, &error);
    svg_end_group(&picture);
    yomp_query_destroy(query);
    yomp_world_destroy(world);

    const char *caption = findings->winnable
                              ? "winnable: every unit can reach its goal"
                              : "not winnable: red marks a unit with no way to its goal";
    return svg_close(&picture, caption) && succeeded(status, &error, given->level);
}

static void print_json(const survey *findings) {
    printf("{\"winnable\": %s, \"reason\": ", findings->winnable ? "true" : "false");
    put_json_string(stdout, findings->info.reason);
    printf(", \"unreachable\": [");
    const char *separator = "";
    for (uint32_t i = 0; i < findings->spawn_count; i++) {
        if (findings->spawns[i].stranded_count == 0) continue;
        printf("%s", separator);
        put_json_string(stdout, level_item(findings->scene, findings->spawns[i].spawn).name);
        separator = ", ";
    }
    printf("], \"spawns\": [");
    for (uint32_t i = 0; i < findings->spawn_count; i++) {
        const yomp_run_spawn *spawn = &findings->spawns[i];
        printf("%s{\"name\": ", i ? ", " : "");
        put_json_string(stdout, level_item(findings->scene, spawn->spawn).name);
        printf(", \"goal\": ");
        put_json_string(stdout, level_item(findings->scene, spawn->goal).name);
        printf(", \"units\": %lu, \"stranded\": %lu, \"reason\": ",
               (unsigned long)spawn->unit_count, (unsigned long)spawn->stranded_count);
        put_json_string(stdout, spawn->reason);
        printf("}");
    }
    printf("]}\n");
}

static void print_summary(const survey *findings) {
    printf("%s\n", findings->winnable ? "winnable" : "not winnable");
    for (uint32_t i = 0; i < findings->spawn_count; i++) {
        const yomp_run_spawn *spawn = &findings->spawns[i];
        printf("  ");
        put_plain(stdout, level_item(findings->scene, spawn->spawn).name);
        printf(": %lu of %lu can reach ",
               (unsigned long)(spawn->unit_count - spawn->stranded_count),
               (unsigned long)spawn->unit_count);
        put_plain(stdout, level_item(findings->scene, spawn->goal).name);
        if (spawn->stranded_count > 0)
            printf("; from %.1f,%.1f, %s", spawn->start.x, spawn->start.y, spawn->reason);
        printf("\n");
    }
}

exit_status command_check(const options *given, yomp_scene *scene) {
    yomp_run *run = start_run(given, scene);
    if (!run) return EXIT_FAULT;
    survey findings = {.scene = scene,
                       .info = YOMP_INIT(yomp_run_info),
                       .spawn_count = yomp_run_spawns(run, NULL, 0, 0)};
    yomp_run_get_info(run, &findings.info, NULL);
    findings.winnable = findings.info.state != YOMP_RUN_UNWINNABLE;
    findings.spawns = calloc(findings.spawn_count, sizeof *findings.spawns);

    bool answered = findings.spawns != NULL;
    if (answered) {
        yomp_run_spawns(run, findings.spawns, findings.spawn_count, sizeof *findings.spawns);
        answered = !given->svg || draw_findings(&findings, given);
    } else {
        complain("out of memory");
    }
    if (answered) (given->json ? print_json : print_summary)(&findings);
    free(findings.spawns);
    yomp_run_destroy(run);
    return !answered ? EXIT_FAULT : findings.winnable ? EXIT_YES : EXIT_NO;
}
