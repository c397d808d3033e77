/* From the points that a search is asked about to the cells where it starts and may stop. */
#ifndef YM_END_CELLS_H
#define YM_END_CELLS_H

#include "grid/footprint.h"

/* Points are local to the tiling, and are the body's centre. */
typedef struct ym_grid_request {
    yomp_vec2 from;
    ym_points goals;
    yomp_vec2 goal_size;
    double radius; /* less the grid's margin */
    double range;
    ym_footprint footprint;
    yomp_grid_points points;
    bool partial;
} ym_grid_request;

typedef struct ym_target {
    ym_grid_spot spot;
    uint32_t goal;
    bool moved; /* it stands in for a goal where the body does not fit */
} ym_target;

/* Every target can be reached from the start. Those of one goal are next to each other. */
typedef struct ym_grid_ends {
    ym_grid_spot start;
    bool start_moved;
    YM_ARRAY(ym_target) targets;
    yomp_outcome outcome; /* of a path to a target */
    const char *reason;
} ym_grid_ends;

/* False if the body fits nowhere. */
bool ym_find_start_cell(const ym_grid_floor *ground, const ym_grid_request *request,
                        ym_grid_ends *ends, ym_memory *memory);

/* The start and the targets. With no targets, the outcome is YOMP_PATH_UNREACHABLE. */
void ym_find_end_cells(const ym_grid_floor *ground, const ym_grid_request *request,
                       ym_grid_ends *ends, ym_memory *memory);

#endif
