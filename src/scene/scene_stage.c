/* From a side-view scene's spawns to a stage's characters. */
#include "scene/agents.h"
#include "scene/immunities.h"
#include "stage/stage.h"

/* All start as bystanders, and those that a goal is for then cease to be, unless agents. */
static void assign_parts(const yomp_scene *scene, yomp_stage *stage) {
    bool shared = false;
    for (uint32_t i = 0; i < stage->course->pieces.count; i++) {
        const yomp_piece_def *piece = &stage->course->pieces.items[i].def;
        if (piece->kind != YOMP_PIECE_GOAL) continue;
        shared = shared || piece->owner == YOMP_ANYONE;
        if (piece->owner < stage->actors.count) stage->actors.items[piece->owner].bystander = false;
    }
    for (uint32_t i = 0, character = 0; i < scene->items.count; i++) {
        if (ym_scene_item(scene, i)->kind != YOMP_CLASS_SPAWN) continue;
        bool *bystander = &stage->actors.items[character++].bystander;
        *bystander = (*bystander && !shared) || ym_item_is_agent(ym_scene_item(scene, i));
    }
}

static yomp_status cast_spawns(const yomp_scene *scene, yomp_stage *stage, yomp_error *error) {
    ym_immunities known;
    YM_TRY(ym_gather_immunities(scene, &known, error));
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *spawn = ym_scene_item(scene, i);
        if (spawn->kind != YOMP_CLASS_SPAWN) continue;
        yomp_body_def body = ym_spawn_body(scene, &known, spawn);
        yomp_vec2 feet = ym_spawn_feet(scene, spawn);
        yomp_character_def def = yomp_default_character_def(feet.x, feet.y);
        def.name = spawn->name;
        def.body = &body;
        def.bystander = true;
        YM_TRY(yomp_stage_add_character(stage, &def, NULL, error));
    }
    assign_parts(scene, stage);
    return YOMP_OK;
}

yomp_status yomp_scene_make_stage(const yomp_scene *scene, const yomp_course *course,
                                  yomp_stage **stage, yomp_error *error) {
    YM_TRY(ym_scene_check_side_view(scene, error));
    YM_REQUIRE(stage);
    yomp_stage *made = NULL;
    YM_TRY(yomp_stage_create(course, &made, error));
    yomp_status status = cast_spawns(scene, made, error);
    if (status == YOMP_OK)
        *stage = made;
    else
        yomp_stage_destroy(made);
    return status;
}
