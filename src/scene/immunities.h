/* From what spawns are immune to, by name, to the bits of harm that a course and its bodies use. */
#ifndef YM_IMMUNITIES_H
#define YM_IMMUNITIES_H

#include "scene/names.h"
#include "scene/scene.h"

/* Each distinct list that names an item has one of the game's bits of harm. */
typedef struct ym_immunities {
    const char *lists[30];
    uint32_t count;
} ym_immunities;

bool ym_names_a_class_of_harm(ym_name name);

yomp_status ym_gather_immunities(const yomp_scene *scene, ym_immunities *known, yomp_error *error);

/* Of the lists that name this lava or hazard. */
uint32_t ym_named_harm(const ym_immunities *known, const yomp_item_def *item);

/* Its own or the scene's, with its immunities. */
yomp_body_def ym_spawn_body(const yomp_scene *scene, const ym_immunities *known,
                            const yomp_item_def *spawn);

#endif
