/* What yomp_grid_prepare() makes for one size of body: hub labels where they fit the limits on time
 * and memory, and landmarks otherwise. */
#ifndef YM_PREPARED_H
#define YM_PREPARED_H

#include "grid/aim.h"
#include "grid/grid.h"
#include "grid/hubs.h"

struct ym_prepared {
    ym_prepared *next;
    double radius; /* that it was asked for */
    ym_footprint footprint;
    bool has_hubs;
    ym_hubs hubs;
    YM_ARRAY(ym_bearings) bearings; /* by cell index; empty with hubs */
};

/* Makes one that is in no list yet. NULL when memory runs out. */
ym_prepared *ym_prepared_make(const yomp_grid *grid, double radius, ym_memory *memory);
void ym_prepared_free(ym_prepared *prepared, ym_memory *memory);

/* NULL if there is none. */
const ym_prepared *ym_prepared_for(const yomp_grid *grid, ym_footprint footprint);

#endif
