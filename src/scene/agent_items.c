/* What a spawn with a brain must have, and the things that it names. */
#include "scene/agents.h"

#include "base/error.h"
#include "scene/scene.h"

#include <string.h>

enum { YM_MOST_STEERING_LEAVES = 8 };

yomp_status ym_make_agent_brain(const yomp_scene *scene, const yomp_item_def *item, yomp_helm *helm,
                                yomp_allocator allocator, yomp_brain **brain, yomp_error *error) {
    bool has_text = item->brain_text && item->brain_text[0];
    if (!has_text && strcmp(item->brain, "guard") != 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give it a tree, or use the brain \"guard\"",
                       "the brain \"%.100s\" is empty", item->brain);
    }
    yomp_leaf leaves[YM_MOST_STEERING_LEAVES];
    yomp_brain_def def =
        yomp_default_brain_def(has_text ? item->brain_text : yomp_brain_guard_text());
    def.allocator = allocator;
    def.leaves = leaves;
    if (scene->def.view == YOMP_VIEW_TOP)
        def.leaf_count =
            yomp_harness_steering_leaves(helm, leaves, YM_MOST_STEERING_LEAVES, sizeof *leaves);
    yomp_error fault;
    fault.struct_size = sizeof fault;
    yomp_status status = yomp_brain_create(&def, brain, &fault);
    if (status == YOMP_OK) return YOMP_OK;
    return YM_FAIL(error, status, fault.remedy, "the brain \"%.100s\": %s", item->brain,
                   fault.cause);
}

yomp_status ym_check_agent_item(const yomp_scene *scene, const yomp_item_def *item,
                                yomp_error *error) {
    if (!ym_item_is_agent(item)) return YOMP_OK;
    YM_TRY(ym_check_not_negative(item->sight, "sight", error));
    yomp_brain *brain = NULL;
    YM_TRY(ym_make_agent_brain(scene, item, NULL, scene->def.allocator, &brain, error));
    yomp_brain_destroy(brain);
    return YOMP_OK;
}

uint32_t ym_scene_find_named(const yomp_scene *scene, yomp_class kind, const char *name) {
    for (uint32_t i = 0; name[0] && i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (item->kind == kind && strcmp(item->name, name) == 0) return i;
    }
    return YM_NONE;
}

static yomp_status check_agent_link(const yomp_scene *scene, const yomp_item_def *agent,
                                    const char *key, const char *name, yomp_class kind,
                                    yomp_error *error) {
    if (!name[0] || ym_scene_find_named(scene, kind, name) != YM_NONE) return YOMP_OK;
    return YM_FAIL(
        error, YOMP_ERROR_ARGUMENT, "correct the name, or add what it names",
        "the spawn \"%.100s\" at (%g, %g) has the %s \"%.100s\", but no %s has that name",
        agent->name, agent->center.x, agent->center.y, key, name, yomp_class_name(kind));
}

yomp_status ym_scene_check_agents(const yomp_scene *scene, yomp_error *error) {
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (!ym_item_is_agent(item)) continue;
        YM_TRY(check_agent_link(scene, item, "quarry", item->quarry, YOMP_CLASS_SPAWN, error));
        YM_TRY(check_agent_link(scene, item, "patrol", item->patrol, YOMP_CLASS_PATROL, error));
    }
    return YOMP_OK;
}

bool ym_scene_has_agents_alone(const yomp_scene *scene) {
    bool has_agent = false;
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (item->kind != YOMP_CLASS_SPAWN) continue;
        if (!ym_item_is_agent(item)) return false;
        has_agent = true;
    }
    return has_agent;
}
