/* Cutting a game's tile array into rectangles. */
#ifndef YM_TILE_BLOCKS_H
#define YM_TILE_BLOCKS_H

#include "base/memory.h"
#include "geometry/vec.h"

#include <yomp/world.h>

typedef struct ym_tile_blocks {
    YM_ARRAY(ym_box) boxes;
    ym_indices of_tile; /* row after row: 1 + the number of its box, or 0 */
} ym_tile_blocks;

/* Checks the array's layout, and that no side of a tile is below `least`. */
yomp_status ym_check_tile_array(const yomp_tiles_def *def, double least, yomp_error *error);

/* The part of that which any array of tiles needs. */
yomp_status ym_check_tile_layout(uint32_t tile_bytes, uint32_t columns, uint32_t row_stride,
                                 yomp_error *error);

/* Fills zeroed `blocks` with the widest, then the tallest, rectangles. False if memory runs out.
 * Release them either way. */
bool ym_tile_blocks_find(ym_memory *memory, const yomp_tiles_def *def, ym_tile_blocks *blocks);
void ym_tile_blocks_release(ym_memory *memory, ym_tile_blocks *blocks);

static inline yomp_vec2 ym_tile_corner(const yomp_tiles_def *def, uint32_t column, uint32_t row) {
    return ym_add(def->origin, ym_vec(def->tile_size.x * column, def->tile_size.y * row));
}

#endif
