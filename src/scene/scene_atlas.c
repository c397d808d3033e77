/* A side-view scene's atlases: baking them, keeping their bytes, and making them from those. */
#include "scene/agents.h"
#include "scene/scene.h"
#include "stage/stage.h"

/* The first character that moves as this one does. It owns the bake that they share. */
static uint32_t first_alike(const yomp_stage *stage, uint32_t character) {
    const ym_actor *actors = stage->actors.items;
    uint32_t first = 0;
    while (actors[first].body.identity != actors[character].body.identity)
        first++;
    return first;
}

static yomp_status load_kept_atlas(const yomp_scene *scene, const yomp_stage *stage,
                                   uint32_t character, const yomp_atlas_def *def,
                                   yomp_atlas **atlas, yomp_error *error) {
    uint32_t owner = first_alike(stage, character);
    for (uint32_t i = 0; i < scene->atlases.count; i++) {
        const ym_scene_atlas *kept = &scene->atlases.items[i];
        if (kept->character != owner) continue;
        return yomp_atlas_load(stage->course, def, kept->bytes.items, kept->bytes.count, atlas,
                               error);
    }
    return YM_FAIL(error, YOMP_ERROR_FORMAT, "bake the level again",
                   "it was baked for other physics: it has no atlas for character %lu",
                   (unsigned long)character);
}

yomp_status ym_scene_make_atlas(const yomp_scene *scene, const yomp_stage *stage,
                                uint32_t character, yomp_terrain_mode terrain,
                                yomp_allocator allocator, yomp_atlas **atlas, yomp_error *error) {
    ym_memory memory = ym_memory_make(&allocator);
    ym_points starts = {NULL, 0, 0};
    if (!YM_RESIZE(&memory, starts, stage->actors.count)) return YM_OUT_OF_MEMORY(error);
    yomp_body_def body = stage->actors.items[character].body.def;
    body.immune = 0;
    yomp_atlas_def def = yomp_default_atlas_def(stage->course);
    def.terrain = terrain;
    def.body = &body;
    def.starts = starts.items;
    def.start_count = starts.count;
    def.immunities = 0;
    def.allocator = allocator;
    for (uint32_t i = 0; i < starts.count; i++) {
        starts.items[i] = stage->actors.items[i].checkpoint;
        def.immunities |= stage->actors.items[i].body.def.immune;
    }
    yomp_status status = scene->is_baked && terrain == scene->def.terrain
                             ? load_kept_atlas(scene, stage, character, &def, atlas, error)
                             : yomp_atlas_create(stage->course, &def, atlas, error);
    YM_RELEASE(&memory, starts);
    return status;
}

yomp_status yomp_scene_make_atlas(const yomp_scene *scene, const yomp_course *course,
                                  uint32_t spawn, yomp_atlas **atlas, yomp_error *error) {
    YM_REQUIRE(atlas);
    YM_TRY(ym_scene_check_spawn(scene, spawn, error));
    uint32_t character = 0;
    for (uint32_t i = 0; i < spawn; i++)
        character += ym_scene_item(scene, i)->kind == YOMP_CLASS_SPAWN;
    yomp_stage *stage = NULL;
    YM_TRY(yomp_scene_make_stage(scene, course, &stage, error));
    yomp_status status = ym_scene_make_atlas(scene, stage, character, scene->def.terrain,
                                             scene->def.allocator, atlas, error);
    yomp_stage_destroy(stage);
    return status;
}

static yomp_status keep_scene_atlas(yomp_scene *scene, uint32_t character, const yomp_atlas *atlas,
                                    yomp_error *error) {
    size_t size = 0;
    YM_TRY(yomp_atlas_save(atlas, NULL, 0, &size, error));
    ym_scene_atlas fresh = {character, {NULL, 0, 0}};
    if (!YM_PUSH(&scene->memory, scene->atlases, fresh)) return YM_OUT_OF_MEMORY(error);
    ym_bytes *bytes = &scene->atlases.items[scene->atlases.count - 1].bytes;
    if (!YM_RESIZE(&scene->memory, *bytes, size)) return YM_OUT_OF_MEMORY(error);
    return yomp_atlas_save(atlas, bytes->items, size, &size, error);
}

/* A scene that is not baked keeps them, and one that is thereby proves its own. */
static yomp_status make_each_atlas(yomp_scene *scene, const yomp_stage *stage, yomp_error *error) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < stage->actors.count; i++) {
        if (first_alike(stage, i) != i) continue;
        yomp_atlas *atlas = NULL;
        YM_TRY(ym_scene_make_atlas(scene, stage, i, scene->def.terrain, scene->def.allocator,
                                   &atlas, error));
        yomp_status status = scene->is_baked ? YOMP_OK : keep_scene_atlas(scene, i, atlas, error);
        yomp_atlas_destroy(atlas);
        YM_TRY(status);
        count++;
    }
    if (count == scene->atlases.count) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_FORMAT, "bake the level again",
                   "it was baked for other physics: it has an atlas that is nobody's");
}

yomp_status ym_scene_try_bake(yomp_scene *scene, yomp_error *error) {
    YM_TRY(ym_scene_check_agents(scene, error));
    if (scene->def.view != YOMP_VIEW_SIDE) return YOMP_OK;
    yomp_course *course = NULL;
    yomp_stage *stage = NULL;
    yomp_status status = yomp_scene_make_course(scene, &course, error);
    if (status == YOMP_OK) status = yomp_scene_make_stage(scene, course, &stage, error);
    if (status == YOMP_OK) status = make_each_atlas(scene, stage, error);
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
    return status;
}

yomp_status yomp_scene_bake(yomp_scene *scene, yomp_error *error) {
    YM_REQUIRE(scene);
    if (scene->is_baked) return YOMP_OK;
    yomp_status status = ym_scene_try_bake(scene, error);
    if (status != YOMP_OK) ym_scene_drop_bake(scene);
    scene->is_baked = status == YOMP_OK;
    return status;
}

void ym_scene_drop_bake(yomp_scene *scene) {
    for (uint32_t i = 0; i < scene->atlases.count; i++)
        YM_RELEASE(&scene->memory, scene->atlases.items[i].bytes);
    YM_RELEASE(&scene->memory, scene->atlases);
    scene->is_baked = false;
}
