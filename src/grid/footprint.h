/* Bodies larger than one cell. Each size has a floor of its own, on which it is a single cell: the
 * first of its block, or its middle hexagon. */
#ifndef YM_FOOTPRINT_H
#define YM_FOOTPRINT_H

#include "grid/floor.h"

/* The columns and rows that it takes beyond its first. For hexagons, both are its rings. */
typedef struct ym_footprint {
    int32_t x, y;
} ym_footprint;

ym_footprint ym_footprint_of(const ym_tiling *tiling, double radius);

static inline bool ym_same_footprint(ym_footprint a, ym_footprint b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool ym_fits_one_cell(ym_footprint footprint) {
    return footprint.x == 0 && footprint.y == 0;
}

/* From the centre of its cell to its own. */
static inline yomp_vec2 ym_footprint_offset(const ym_tiling *tiling, ym_footprint footprint) {
    if (ym_is_hexagonal(tiling)) return ym_vec(0, 0);
    return ym_vec(footprint.x * tiling->size.x / 2, footprint.y * tiling->size.y / 2);
}

typedef struct ym_wide_floor {
    ym_footprint footprint;
    ym_grid_floor ground;
    uint64_t edits_seen;
    bool is_filled;
} ym_wide_floor;

/* A query's floors, for the sizes that it has been asked about. */
typedef struct ym_wide_floors {
    YM_ARRAY(ym_wide_floor) floors;
    YM_ARRAY(float) window;
} ym_wide_floors;

/* The grid's own floor, or one of `wide` brought up to date. It lasts until the next call.
 * NULL when memory runs out. */
const ym_grid_floor *ym_floor_for(const yomp_grid *grid, ym_footprint footprint,
                                  ym_wide_floors *wide, ym_memory *memory);
void ym_wide_floors_release(ym_wide_floors *wide, ym_memory *memory);

#endif
