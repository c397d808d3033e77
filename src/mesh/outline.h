/* The border of the ground, as closed loops, and the same worn back by a body's radius. */
#ifndef YM_MESH_OUTLINE_H
#define YM_MESH_OUTLINE_H

#include "mesh/assemble.h"

/* The ground is to the left of the side from each point to its next. */
typedef struct ym_mesh_outline {
    ym_points points;
    ym_indices next;
} ym_mesh_outline;

/* These three leave a want of `memory` in its `refused`. */

/* In tile_outline.c. `tiles` has been checked. */
void ym_mesh_outline_tiles(ym_mesh_outline *outline, ym_memory *memory,
                           const yomp_tiles_def *tiles);

/* The walls of a laid draft's mesh. */
void ym_mesh_outline_walls(ym_mesh_outline *outline, ym_memory *memory, const yomp_mesh *mesh);

/* The same for a draft that has only its constraints so far. They replace the outline, unless it
 * fails. */
yomp_status ym_mesh_outline_draft(ym_mesh_outline *outline, ym_memory *memory, ym_mesh_draft *draft,
                                  yomp_error *error);

/* Makes a mesh that can be searched, of the ground that keeps `radius` from the outline, which is
 * used up. */
yomp_status ym_mesh_draft_outline(ym_mesh_draft *draft, ym_mesh_outline *outline, double radius,
                                  yomp_error *error);

/* Closes the draft's points from `first` on into a loop of walls. */
void ym_mesh_draft_loop(ym_mesh_draft *draft, uint32_t first, int32_t winding);

#endif
