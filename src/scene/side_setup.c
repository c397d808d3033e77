/* Setting a side-view run up: its course and stage, an atlas for each body, and the pilots. */
#include "scene/side_run.h"

#include "base/error.h"
#include "body/stored.h"
#include "scene/agents.h"
#include "scene/scene.h"
#include "stage/stage.h"

#include <stdio.h>
#include <string.h>

static yomp_status join_troupe(yomp_run *run, const yomp_scene *scene, yomp_body_def body,
                               uint32_t *number, yomp_error *error) {
    ym_side_run *side = run->side;
    body.immune = 0;
    for (*number = 0; *number < side->troupes.count; ++*number) {
        if (ym_body_identity(&side->troupes.items[*number].body) == ym_body_identity(&body))
            return YOMP_OK;
    }
    ym_troupe fresh = {body, NULL, NULL};
    if (!YM_PUSH(&run->memory, side->troupes, fresh)) return YM_OUT_OF_MEMORY(error);
    ym_troupe *troupe = &side->troupes.items[*number];
    yomp_terrain_mode terrain = scene->def.terrain;
    if (run->def.prove) terrain = YOMP_TERRAIN_COMPLEX;
    YM_TRY(ym_scene_make_atlas(scene, side->stage, side->players.count, terrain, run->def.allocator,
                               &troupe->atlas, error));
    yomp_crew_def crew = yomp_default_crew_def();
    crew.allocator = run->def.allocator;
    return yomp_crew_create(troupe->atlas, &crew, &troupe->crew, error);
}

static yomp_status enlist_player(yomp_run *run, const yomp_scene *scene, uint32_t spawn,
                                 yomp_error *error) {
    ym_side_run *side = run->side;
    const yomp_item_def *item = ym_scene_item(scene, spawn);
    yomp_body_def body = scene->body;
    YM_TRY(yomp_scene_get_spawn_body(scene, spawn, &body, error));
    run->step = body.step;

    ym_player player;
    memset(&player, 0, sizeof player);
    player.immune = body.immune;
    (void)snprintf(player.name, sizeof player.name, "%.100s", item->name);
    YM_TRY(join_troupe(run, scene, body, &player.troupe, error));
    yomp_pilot_def pilot = yomp_default_pilot_def(side->players.count);
    pilot.immune = body.immune;
    player.crew = side->troupes.items[player.troupe].crew;
    YM_TRY(yomp_crew_add_pilot(player.crew, &pilot, &player.pilot, error));

    yomp_run_spawn listed = {spawn, YOMP_NO_INDEX, 1, 0, ym_spawn_feet(scene, item), ""};
    yomp_run_unit unit;
    memset(&unit, 0, sizeof unit);
    unit.spawn = spawn;
    unit.agent = ym_item_is_agent(item);
    run->agent_count += unit.agent;
    ym_memory *memory = &run->memory;
    bool kept = YM_PUSH(memory, side->players, player) && YM_PUSH(memory, side->keys, 0) &&
                YM_PUSH(memory, run->spawns, listed) && YM_PUSH(memory, run->units, unit);
    return kept ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

static yomp_status check_side_cast(const yomp_scene *scene, yomp_error *error) {
    bool has[YOMP_CLASS_PATROL + 1] = {false};
    for (uint32_t i = 0; i < scene->items.count; i++)
        has[ym_scene_item(scene, i)->kind] = true;
    if (!has[YOMP_CLASS_SPAWN])
        return YM_FAIL(error, YOMP_ERROR_STATE, "add a spawn", "the scene has no spawn");
    if (has[YOMP_CLASS_GOAL] || ym_scene_has_agents_alone(scene)) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_STATE, "add a goal", "the scene has no goal");
}

yomp_status ym_side_run_set_up(yomp_run *run, const yomp_scene *scene, yomp_error *error) {
    YM_TRY(check_side_cast(scene, error));
    ym_side_run *side = run->side = (ym_side_run *)ym_allocate(&run->memory, sizeof *side);
    if (!side) return YM_OUT_OF_MEMORY(error);
    side->memory = &run->memory;
    YM_TRY(ym_scene_make_course(scene, run->def.allocator, &side->course, error));
    YM_TRY(yomp_scene_make_stage(scene, side->course, &side->stage, error));
    for (uint32_t i = 0; i < side->stage->actors.count; i++) {
        const ym_actor *actor = &side->stage->actors.items[i];
        side->immunities |= actor->body.def.immune;
        if (!YM_PUSH(&run->memory, side->starts, actor->checkpoint)) return YM_OUT_OF_MEMORY(error);
    }
    for (uint32_t i = 0; i < scene->items.count; i++) {
        if (ym_scene_item(scene, i)->kind == YOMP_CLASS_SPAWN)
            YM_TRY(enlist_player(run, scene, i, error));
    }
    side->fingerprint = ym_course_fingerprint(side->course);
    size_t cells = (size_t)side->players.count * ym_cells_count(&side->course->cells);
    if (!YM_RESIZE(&run->memory, side->trodden, cells)) return YM_OUT_OF_MEMORY(error);
    if (cells > 0) memset(side->trodden.items, 0, cells);

    YM_TRY(ym_side_run_survey(run, error));
    YM_TRY(ym_side_run_needs_team(run) ? ym_side_run_form_team(run, error)
                                       : ym_side_run_brief(run, error));
    YM_TRY(ym_agents_set_up(run, scene, error));
    ym_side_run_observe(run);
    return YOMP_OK;
}

void ym_side_run_release(yomp_run *run) {
    ym_side_run *side = run->side;
    if (!side) return;
    yomp_team_destroy(side->team);
    for (uint32_t i = 0; i < side->troupes.count; i++) {
        yomp_crew_destroy(side->troupes.items[i].crew);
        yomp_atlas_destroy(side->troupes.items[i].atlas);
    }
    yomp_stage_destroy(side->stage);
    yomp_course_destroy(side->course);
    YM_RELEASE(&run->memory, side->troupes);
    YM_RELEASE(&run->memory, side->players);
    YM_RELEASE(&run->memory, side->keys);
    YM_RELEASE(&run->memory, side->starts);
    YM_RELEASE(&run->memory, side->trodden);
    YM_RELEASE(&run->memory, side->pilot_events);
    YM_RELEASE(&run->memory, side->unreachable);
    ym_free(&run->memory, side, sizeof *side);
}
