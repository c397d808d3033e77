/* Drivers and sights that join an arena to Yomp's own crowds, worlds, pilots and courses.
 * What they are given must last as long as the arena is stepped. */
#ifndef YOMP_HARNESS_H
#define YOMP_HARNESS_H

#include "arena.h"
#include "helm.h"
#include "pack.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Top-down: an actor's `body` is its unit's id. Solids and live breakables block sight.
 * Either of `crowd` and `world` may be NULL, to leave the def's driver or sight as it is. */
YOMP_API yomp_status yomp_harness_top_down(yomp_arena_def *def, yomp_crowd *crowd,
                                           const yomp_world *world, yomp_error *error);

/* The leaves seek, arrive, pursue, keep_away, follow and separate, for a brain's def. They steer
 * units of an arena that is harnessed to the helm's crowd. */
YOMP_API uint32_t yomp_harness_steering_leaves(yomp_helm *helm, yomp_leaf *leaves,
                                               uint32_t capacity, size_t stride);

/* Start with YOMP_INIT. The arena keeps its address, so the game may change it between steps. */
typedef struct yomp_rig {
    uint32_t struct_size;
    uint32_t pilot_count;
    const yomp_id *pilots;   /* by character; 0 for one that has none, such as the player */
    yomp_crew *const *crews; /* by character too: its pilot's */
    const yomp_course *course;
    const yomp_observation *observation; /* of this frame */
    /* Or NULL. Its enemies learn from blows, wander, teleport to chase and flee, and are not hit
     * while they do. Step it and grant its teleports before the arena's step. */
    yomp_pack *pack;
} yomp_rig;

/* Side view: an actor's `body` is 1 + its character's number. Solids and doors block sight.
 * Positions are those of the feet, so give each actor an `offset` to its middle. */
YOMP_API yomp_status yomp_harness_side_view(yomp_arena_def *def, const yomp_rig *rig,
                                            yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
