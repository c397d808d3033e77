/* A* cell by cell, for any grid.
 *
 * Its queue only sorts cells into buckets. A cell that is taken too early is taken again when a
 * cheaper way turns up, and the search goes on until no bucket can hold a cheaper path.
 * So cells can be taken a batch at a time, through short loops that have few branches to guess. */
#ifndef YM_STEPS_H
#define YM_STEPS_H

#include "base/buckets.h"
#include "grid/aim.h"

typedef struct ym_step_search {
    ym_numbers costs;           /* by cell index; INFINITY where it has not been */
    YM_ARRAY(uint8_t) arrivals; /* by cell index: the heading of the last step, and flags */
    ym_indices reached;         /* cell indices, as all lists here hold; the start first */
    ym_buckets queue;
    ym_indices
        ties; /* cells as promising as the last. Taking them first dives across open ground */
    uint8_t legal_steps[2][512]; /* by shift, and by the walls around */

    double floor_key;  /* the start's estimate, from which the queue counts */
    double bound;      /* only a path that costs less is still of use */
    ym_grid_spot best; /* the target that set it, or YM_NONE */
    uint64_t work;
} ym_step_search;

/* The aim's targets must be marked. Cells that cost `bound` or more are left alone. */
bool ym_steps_begin(ym_step_search *search, const ym_aim *aim, double bound, ym_memory *memory);

/* Works until `work` reaches `limit`. True when the search is over. */
bool ym_steps_resume(ym_step_search *search, const ym_aim *aim, uint64_t limit, ym_memory *memory);

/* The cell before one that was reached; for the start, itself. */
ym_grid_spot ym_steps_previous(const ym_step_search *search, const ym_aim *aim, ym_grid_spot spot);

/* Every cell from the best target back to the start. */
void ym_steps_trace(const ym_step_search *search, const ym_aim *aim, ym_indices *route,
                    ym_memory *memory);

void ym_steps_release(ym_step_search *search, ym_memory *memory);

#endif
