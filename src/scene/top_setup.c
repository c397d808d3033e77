/* Setting a top-down run up: its world, its units and their orders, and whether all can arrive. */
#include "scene/run.h"

#include "base/error.h"
#include "scene/agents.h"
#include "scene/muster.h"
#include "scene/scene.h"
#include "world/world.h"

#include <math.h>
#include <stdio.h>

typedef struct run_setup {
    yomp_run *run;
    const yomp_scene *scene;
    yomp_query *query;
    ym_stands stands; /* in step with the run's units */
} run_setup;

/* `obstacle` gets why the trip cannot be made, or NULL if it can. */
static yomp_status find_trip_obstacle(yomp_query *query, const yomp_path_def *trip,
                                      const char **obstacle, yomp_error *error) {
    const yomp_path *path = NULL;
    yomp_path_info info = YOMP_INIT(yomp_path_info);
    YM_TRY(yomp_query_find(query, trip, &path, error));
    YM_TRY(yomp_path_get_info(path, &info, error));
    *obstacle = info.outcome == YOMP_PATH_FOUND ? NULL : info.reason;
    /* Standing beside a point will do, but a rectangle has to be entered. */
    if (!*obstacle && info.goal_moved && trip->to_size.x > 0)
        *obstacle = "the body fits nowhere in the goal";
    return YOMP_OK;
}

/* A unit that can walk to the one before it shares its fate, and that is a far shorter search. */
static yomp_status count_stranded(run_setup *setup, yomp_run_spawn *spawn, const ym_stand *stands,
                                  yomp_error *error) {
    yomp_path_def trip = ym_trip_between(ym_scene_item(setup->scene, spawn->spawn),
                                         ym_scene_item(setup->scene, spawn->goal));
    yomp_path_def hop = trip;
    hop.to_size.x = hop.to_size.y = 0;
    const char *obstacle = NULL;
    for (uint32_t i = 0; i < spawn->unit_count; i++) {
        trip.from = hop.from = stands[i].position;
        const char *apart = "";
        if (i > 0) {
            hop.to = stands[i - 1].position;
            YM_TRY(find_trip_obstacle(setup->query, &hop, &apart, error));
        }
        if (apart) YM_TRY(find_trip_obstacle(setup->query, &trip, &obstacle, error));
        if (!obstacle || spawn->stranded_count++ > 0) continue;
        spawn->start = trip.from;
        spawn->reason = obstacle;
    }
    return YOMP_OK;
}

static yomp_status enlist_unit(run_setup *setup, const yomp_run_spawn *spawn, uint32_t rank,
                               yomp_error *error) {
    yomp_run *run = setup->run;
    const yomp_item_def *from = ym_scene_item(setup->scene, spawn->spawn);
    yomp_unit_def def = yomp_default_unit_def(run->world);
    def.position = setup->stands.items[run->units.count].position;
    def.radius = from->radius;
    def.speed = from->speed;
    def.range = from->range;
    def.dps = from->dps;

    ym_runner runner = {0, false, def.position, INFINITY};
    YM_TRY(yomp_crowd_add_unit(run->crowd, &def, &runner.unit, error));
    yomp_run_unit unit = {.spawn = spawn->spawn, .rank = rank, .agent = ym_item_is_agent(from)};
    run->agent_count += unit.agent;
    if (!unit.agent) {
        const yomp_item_def *goal = ym_scene_item(setup->scene, spawn->goal);
        runner.leaves = !ym_item_is_point(goal);
        YM_TRY(runner.leaves ? yomp_crowd_send_to_area(run->crowd, runner.unit, goal->center,
                                                       goal->size, error)
                             : yomp_crowd_send(run->crowd, runner.unit, goal->center, error));
    }
    if (!YM_PUSH(&run->memory, run->units, unit) || !YM_PUSH(&run->memory, run->runners, runner))
        return YM_OUT_OF_MEMORY(error);
    return YOMP_OK;
}

static void declare_unwinnable(yomp_run *run, const yomp_scene *scene,
                               const yomp_run_spawn *spawn) {
    char who[64] = "";
    if (spawn->stranded_count < spawn->unit_count) {
        (void)snprintf(who, sizeof who, "%lu of the %lu units of ",
                       (unsigned long)spawn->stranded_count, (unsigned long)spawn->unit_count);
    }
    run->state = YOMP_RUN_UNWINNABLE;
    (void)snprintf(run->reason, sizeof run->reason,
                   "%sspawn \"%.100s\" cannot reach goal \"%.100s\": %s", who,
                   ym_scene_item(scene, spawn->spawn)->name,
                   ym_scene_item(scene, spawn->goal)->name, spawn->reason);
}

static yomp_status field_spawn(run_setup *setup, uint32_t number, yomp_error *error) {
    yomp_run *run = setup->run;
    const yomp_item_def *item = ym_scene_item(setup->scene, number);
    yomp_run_spawn spawn = {number, YOMP_NO_INDEX, item->count, 0, item->center, ""};
    bool has_goal = !ym_item_is_agent(item);
    if (has_goal) YM_TRY(ym_scene_find_goal(setup->scene, number, &spawn.goal, error));
    YM_TRY(ym_muster(&run->memory, setup->query, item, &setup->stands, error));
    if (spawn.unit_count > 0) {
        const ym_stand *stands = setup->stands.items + run->units.count;
        spawn.start = stands[spawn.unit_count / 2].position;
        if (has_goal) YM_TRY(count_stranded(setup, &spawn, stands, error));
    }
    for (uint32_t rank = 0; rank < spawn.unit_count; rank++)
        YM_TRY(enlist_unit(setup, &spawn, rank, error));
    if (spawn.stranded_count > 0 && run->state == YOMP_RUN_PLAYING)
        declare_unwinnable(run, setup->scene, &spawn);
    return YM_PUSH(&run->memory, run->spawns, spawn) ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

static yomp_status set_run_up(run_setup *setup, yomp_error *error) {
    yomp_run *run = setup->run;
    const yomp_scene *scene = setup->scene;
    yomp_crowd_def crowd = yomp_default_crowd_def();
    crowd.parallel_for = run->def.parallel_for;
    YM_TRY(ym_scene_make_world(scene, run->def.allocator, &run->world, error));
    run->scene_shape_ids = run->world->ids.slots.count;
    YM_TRY(yomp_crowd_create(run->world, &crowd, &run->crowd, error));
    YM_TRY(yomp_query_create(run->world, NULL, &setup->query, error));

    size_t breakables = 0;
    run->cheapest_ground = 1;
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        breakables += item->kind == YOMP_CLASS_BREAKABLE;
        if (item->kind == YOMP_CLASS_TERRAIN)
            run->cheapest_ground = fmin(run->cheapest_ground, item->multiplier);
        if (item->kind == YOMP_CLASS_SPAWN) YM_TRY(field_spawn(setup, i, error));
    }
    if (run->spawns.count == 0)
        return YM_FAIL(error, YOMP_ERROR_STATE, "add a spawn", "the scene has no spawn");
    if (!YM_RESERVE(&run->memory, run->losses, breakables)) return YM_OUT_OF_MEMORY(error);
    YM_TRY(ym_agents_set_up(run, scene, error));
    return ym_top_run_observe(run, error);
}

yomp_status ym_top_run_set_up(yomp_run *run, const yomp_scene *scene, yomp_error *error) {
    run_setup setup = {run, scene, NULL, {NULL, 0, 0}};
    yomp_status status = set_run_up(&setup, error);
    yomp_query_destroy(setup.query);
    YM_RELEASE(&run->memory, setup.stands);
    return status;
}
