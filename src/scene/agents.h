/* The agents of a scene, and their part in a run of either view. */
#ifndef YM_AGENTS_H
#define YM_AGENTS_H

#include "scene/run.h"

#include <yomp/harness.h>

static inline bool ym_item_is_agent(const yomp_item_def *item) {
    return item->kind == YOMP_CLASS_SPAWN && item->brain && item->brain[0];
}

/* agent_items.c */
yomp_status ym_check_agent_item(const yomp_scene *scene, const yomp_item_def *item,
                                yomp_error *error);

/* Fails on a quarry or a patrol that the scene lacks. */
yomp_status ym_scene_check_agents(const yomp_scene *scene, yomp_error *error);

/* Whether it has spawns, and all are agents. */
bool ym_scene_has_agents_alone(const yomp_scene *scene);

/* The first item of that class and name; YM_NONE for none, or for the name "". */
uint32_t ym_scene_find_named(const yomp_scene *scene, yomp_class kind, const char *name);

/* `helm` may be NULL for a brain that is never ticked. */
yomp_status ym_make_agent_brain(const yomp_scene *scene, const yomp_item_def *item, yomp_helm *helm,
                                yomp_allocator allocator, yomp_brain **brain, yomp_error *error);

/* A unit that hunts or is hunted. */
typedef struct ym_combatant {
    uint32_t unit;
    yomp_id actor; /* 0 once it is out of play */
    yomp_vec2 start;
    double health;                    /* at the start */
    uint32_t swung_frame, fell_frame; /* the last, or YM_NONE */
    uint32_t falls;
} ym_combatant;

typedef struct ym_agents {
    ym_memory *memory; /* the run's */
    yomp_arena *arena;
    YM_ARRAY(void *) brains;           /* each a yomp_brain */
    YM_ARRAY(ym_combatant) combatants; /* an actor's `user` is its place here */
    YM_ARRAY(yomp_arena_event) events; /* scratch */
    uint32_t thought_frames; /* so that a step which is tried again does not think twice */
    uint32_t kills;          /* of those who are not agents */
    uint32_t mishaps;        /* agents' deaths on the stage, which the run leaves out */

    yomp_helm *helm; /* top-down */

    /* Side view. */
    yomp_pack *pack;
    yomp_rig rig;
    yomp_observation seen;
    YM_ARRAY(yomp_id) pilots;
    yomp_crew **crews;                 /* as many */
    YM_ARRAY(yomp_teleport) teleports; /* scratch */
} ym_agents;

/* agents_setup.c: once every unit has its body, and in side view its pilot. With no agents among
 * them, `run->agents` stays NULL, and the rest do nothing. */
yomp_status ym_agents_set_up(yomp_run *run, const yomp_scene *scene, yomp_error *error);
void ym_agents_release(yomp_run *run);

/* agents_run.c: they sense and decide, before the bodies move. */
yomp_status ym_agents_step(yomp_run *run, yomp_error *error);

/* Gives agents' units their states, once those have been read from the bodies. */
void ym_agents_observe(yomp_run *run);

/* Their words alone, as after a restore. */
void ym_agents_name_states(yomp_run *run);

/* agents_snapshot.c */
extern const struct ym_kept_type ym_kept_agents;

#endif
