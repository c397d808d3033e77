/* From the cells that a search found to a path's points, length and cost. */
#ifndef YM_GRID_LINE_H
#define YM_GRID_LINE_H

#include "grid/end_cells.h"
#include "world/path.h"

/* `route` runs from the end back to the start. Each leg, taken forwards, is one step, or some
 * diagonal steps and then some straight ones. `turns` is scratch. */
void ym_write_grid_path(const ym_grid_floor *ground, const ym_grid_request *request,
                        const ym_indices *route, ym_indices *turns, yomp_path *path,
                        ym_memory *memory);

/* Drops the `cells` of a path that a straight line can pass by, and gives its cost then. */
double ym_smooth_cells(const ym_grid_floor *ground, const ym_grid_request *request,
                       ym_indices *cells);

#endif
