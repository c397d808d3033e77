#include "scene/immunities.h"

#include "base/abi.h"

bool ym_names_a_class_of_harm(ym_name name) {
    return ym_name_is(name, "lava") || ym_name_is(name, "hazard");
}

static bool is_immune_by_name(const char *list) {
    for (ym_name name; ym_next_name(&list, &name);) {
        if (!ym_names_a_class_of_harm(name)) return true;
    }
    return false;
}

static uint32_t find_immunity(const ym_immunities *known, const char *list) {
    uint32_t i = 0;
    while (i < known->count && strcmp(known->lists[i], list) != 0)
        i++;
    return i;
}

yomp_status ym_gather_immunities(const yomp_scene *scene, ym_immunities *known, yomp_error *error) {
    known->count = 0;
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (item->kind != YOMP_CLASS_SPAWN || find_immunity(known, item->immune) < known->count)
            continue;
        if (!is_immune_by_name(item->immune)) continue;
        if (known->count == sizeof known->lists / sizeof *known->lists) {
            return YM_FAIL(error, YOMP_ERROR_LIMIT, "let more spawns share a list",
                           "the spawn \"%.100s\" has a 31st different list of named hazards",
                           item->name);
        }
        known->lists[known->count++] = item->immune;
    }
    return YOMP_OK;
}

static uint32_t bit_of_immunity(uint32_t list) {
    return 4U << list; /* after YOMP_HARM_LAVA and YOMP_HARM_HAZARD */
}

uint32_t ym_named_harm(const ym_immunities *known, const yomp_item_def *item) {
    uint32_t harm = 0;
    for (uint32_t list = 0; list < known->count; list++) {
        if (ym_names_hold(known->lists[list], item->name)) harm |= bit_of_immunity(list);
    }
    return harm;
}

yomp_body_def ym_spawn_body(const yomp_scene *scene, const ym_immunities *known,
                            const yomp_item_def *spawn) {
    yomp_body_def body = spawn->body ? *spawn->body : scene->body;
    uint32_t list = find_immunity(known, spawn->immune);
    if (list < known->count) body.immune |= bit_of_immunity(list);
    if (ym_names_hold(spawn->immune, "lava")) body.immune |= YOMP_HARM_LAVA;
    if (ym_names_hold(spawn->immune, "hazard")) body.immune |= YOMP_HARM_HAZARD;
    return body;
}

yomp_status yomp_scene_get_spawn_body(const yomp_scene *scene, uint32_t spawn, yomp_body_def *def,
                                      yomp_error *error) {
    YM_TRY(ym_scene_check_spawn(scene, spawn, error));
    YM_TRY(ym_scene_check_side_view(scene, error));
    ym_immunities known;
    YM_TRY(ym_gather_immunities(scene, &known, error));
    yomp_body_def body = ym_spawn_body(scene, &known, ym_scene_item(scene, spawn));
    return ym_write_output(def, &body, sizeof body, "yomp_body_def", error);
}
