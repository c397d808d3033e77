/* Which free cells are connected, kept current under edits in a byte a cell.
 *
 * A run is an unbroken line of free cells in one row. Only the runs of even rows hold a label: any
 * other touches one of those, or is a region by itself. */
#ifndef YM_REGIONS_H
#define YM_REGIONS_H

#include "grid/bitmap.h"
#include "grid/tiling.h"

typedef struct ym_regions {
    uint32_t *labels; /* one for each 2 x 2 cells: that of the run which starts there, if any */
    uint32_t per_row, count;
    uint32_t next_label;
    uint64_t work; /* runs visited */
} ym_regions;

bool ym_regions_open(ym_regions *regions, ym_memory *memory, const ym_tiling *tiling);
void ym_regions_close(ym_regions *regions, ym_memory *memory);

void ym_regions_label_all(ym_regions *regions, const ym_tiling *tiling, const ym_bitmap *walls);

/* Flips a cell of `walls`. That may join or part regions, of which only the smaller are relabelled.
 */
void ym_regions_flip(ym_regions *regions, const ym_tiling *tiling, ym_bitmap *walls, int32_t x,
                     int32_t y);

/* For a free cell. Never YM_NONE. */
uint32_t ym_region_of(const ym_regions *regions, const ym_tiling *tiling, const ym_bitmap *walls,
                      int32_t x, int32_t y);

#endif
