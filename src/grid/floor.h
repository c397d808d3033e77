/* A floor is the grid as one size of body finds it: where it may stand, at what cost, and which
 * places are connected. A blocked cell's cost is INFINITY here. */
#ifndef YM_FLOOR_H
#define YM_FLOOR_H

#include "grid/regions.h"

/* What is about a free cell of an eight-way grid. On other grids, all are hemmed. */
typedef enum ym_setting {
    YM_HEMMED, /* a wall */
    YM_MIXED,  /* no wall, but other costs than its own */
    YM_CALM    /* only its own cost */
} ym_setting;

typedef struct ym_grid_floor {
    const ym_tiling *tiling;
    ym_bitmap walls;
    ym_regions regions;
    uint32_t index_count; /* the length of an array by cell index */

    float *costs;      /* by cell index; NULL until a cell costs other than 1 */
    float *row_least;  /* the least cost in each row, kept with `costs` */
    uint8_t *settings; /* by cell index: its ym_setting, likewise */
    float least;
    uint32_t free_count, uneven_count; /* free cells, and those of them that do not cost 1 */
    uint64_t cost_bits;                /* the sum of their costs' bit patterns */
} ym_grid_floor;

/* All is blocked at first. After a failure, still close it. */
bool ym_floor_open(ym_grid_floor *ground, ym_memory *memory, const ym_tiling *tiling);
void ym_floor_close(ym_grid_floor *ground, ym_memory *memory);

/* To fill it, put each cell and then settle it once. False when memory runs out. */
bool ym_floor_put(ym_grid_floor *ground, ym_memory *memory, int32_t x, int32_t y, float cost);
void ym_floor_settle(ym_grid_floor *ground);

/* Changes one cell of a settled floor. On failure nothing changes. */
bool ym_floor_set(ym_grid_floor *ground, ym_memory *memory, int32_t x, int32_t y, float cost);

static inline float ym_floor_cost(const ym_grid_floor *ground, int32_t x, int32_t y) {
    uint32_t index = ym_cell_index(&ground->walls, x, y);
    if (ym_bit_at(&ground->walls, index)) return INFINITY;
    return ground->costs ? ground->costs[index] : 1;
}

static inline bool ym_floor_is_free(const ym_grid_floor *ground, yomp_cell cell) {
    return ym_tiling_holds(ground->tiling, cell) &&
           !ym_bit_of(&ground->walls, cell.column, cell.row);
}

static inline uint32_t ym_floor_region(const ym_grid_floor *ground, int32_t x, int32_t y) {
    return ym_region_of(&ground->regions, ground->tiling, &ground->walls, x, y);
}

static inline uint32_t ym_spot_index(const ym_grid_floor *ground, ym_grid_spot spot) {
    return ym_cell_index(&ground->walls, ym_spot_x(spot), ym_spot_y(spot));
}

static inline ym_grid_spot ym_index_spot(const ym_grid_floor *ground, uint32_t index) {
    const ym_bit_view *view = &ground->walls.views[0];
    return (index - view->first) / view->per_row << 16 | (index - view->first) % view->per_row;
}

/* About the geometric mean of the free cells' costs, which a few extreme ones hardly move. */
double ym_floor_usual_cost(const ym_grid_floor *ground);

#endif
