/* What a search is after: which cells end it, and the least that it can cost to get to one. */
#ifndef YM_AIM_H
#define YM_AIM_H

#include "grid/end_cells.h"

#include <stdlib.h>

enum { YM_MOST_AIM_BOXES = 8, YM_GRID_LANDMARKS = 8 };

/* A cell's least cost from each landmark of its region. */
typedef struct ym_bearings {
    float costs[YM_GRID_LANDMARKS];
} ym_bearings;

/* The least that it costs to cross a column, to cross a row, and on top of that to do both at once.
 */
typedef struct ym_open_rates {
    double column, row, both;
} ym_open_rates;

typedef struct ym_aim {
    const ym_grid_floor *ground;
    ym_grid_spot start;
    ym_grid_spot target; /* if there is just one; else YM_NONE */

    /* Round the targets. Along a line of hexagons they count half cells. With no targets, one
     * covers everything. */
    ym_cell_box boxes[YM_MOST_AIM_BOXES];
    uint32_t box_count;
    ym_open_rates rates;
    bool is_simple; /* the estimate is just that of the open way to `target` */

    const ym_bearings *bearings;               /* by cell index, or NULL */
    ym_bearings least_bearings, most_bearings; /* among the targets */

    ym_bitmap marks; /* the targets, once they are asked for */
    ym_indices marked;
} ym_aim;

/* `bearings` may be NULL. With no targets, a search spreads evenly. */
void ym_aim_begin(ym_aim *aim, const ym_grid_floor *ground, const ym_grid_ends *ends,
                  const ym_bearings *bearings);
bool ym_aim_mark_targets(ym_aim *aim, const ym_grid_ends *ends, ym_memory *memory);
void ym_aim_release(ym_aim *aim, ym_memory *memory);

static inline double ym_open_estimate(const ym_open_rates *rates, double columns, double rows) {
    return columns * rates->column + rows * rates->row + ym_min(columns, rows) * rates->both;
}

/* A cost that the way to a target is sure to reach, by the landmarks. It allows for the rounding of
 * floats. */
static inline double ym_landmark_estimate(const ym_aim *aim, uint32_t index) {
    const float *costs = aim->bearings[index].costs;
    float gaps[YM_GRID_LANDMARKS];
    for (uint32_t i = 0; i < YM_GRID_LANDMARKS; i++) {
        float beyond = costs[i] * (1 - 1.0F / (1 << 21)) - aim->most_bearings.costs[i];
        float before = aim->least_bearings.costs[i] * (1 - 1.0F / (1 << 21)) - costs[i];
        gaps[i] = beyond > before ? beyond : before;
    }
    float most = gaps[0];
    for (uint32_t i = 1; i < YM_GRID_LANDMARKS; i++)
        most = most > gaps[i] ? most : gaps[i];
    return most;
}

/* The best estimate that the aim can give. */
double ym_aim_estimate(const ym_aim *aim, int32_t x, int32_t y, uint32_t index);

#endif
