/* Checking a whole scene, and warning of what is wired to nothing. */
#include "body/course.h"
#include "scene/agents.h"
#include "scene/scene.h"

#include <stdio.h>

static bool is_loose(const ym_piece *piece) {
    return piece->wires.count == 0 &&
           (piece->def.kind == YOMP_PIECE_DOOR || piece->def.kind == YOMP_PIECE_PLATE);
}

static yomp_status warn_of_loose_wires(yomp_scene *scene, const yomp_course *course,
                                       yomp_error *error) {
    for (uint32_t i = 0; i < course->pieces.count; i++) {
        const yomp_piece_def *def = &course->pieces.items[i].def;
        if (!is_loose(&course->pieces.items[i]) || scene->items.items[def->user].model->warned)
            continue;
        char text[256];
        (void)snprintf(text, sizeof text, "the %s \"%.100s\" at (%g, %g) is wired to nothing: %s",
                       yomp_piece_kind_name(def->kind), def->name, def->center.x, def->center.y,
                       def->kind == YOMP_PIECE_DOOR ? "no plate opens it" : "it opens nothing");
        YM_TRY(yomp_scene_add_warning(scene, text, error));
    }
    for (uint32_t i = 0; i < course->pieces.count; i++) {
        const ym_piece *piece = &course->pieces.items[i];
        scene->items.items[piece->def.user].model->warned = is_loose(piece);
    }
    return YOMP_OK;
}

yomp_status yomp_scene_check(yomp_scene *scene, yomp_error *error) {
    YM_REQUIRE(scene);
    YM_TRY(ym_scene_check_agents(scene, error));
    if (scene->def.view != YOMP_VIEW_SIDE) return YOMP_OK;
    yomp_course *course = NULL;
    yomp_stage *stage = NULL;
    uint32_t warned = scene->warnings.count;
    yomp_status status = yomp_scene_make_course(scene, &course, error);
    if (status == YOMP_OK) status = yomp_scene_make_stage(scene, course, &stage, error);
    if (status == YOMP_OK) status = warn_of_loose_wires(scene, course, error);
    if (status != YOMP_OK) ym_scene_drop_warnings(scene, warned);
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
    return status;
}
