/* Reading the game's array in a yomp_tiles_def. */
#ifndef YM_TILE_ARRAY_H
#define YM_TILE_ARRAY_H

#include "base/error.h"
#include "geometry/vec.h"

#include <string.h>
#include <yomp/world.h>

static inline yomp_status ym_check_tile_array(const yomp_tiles_def *def, yomp_error *error) {
    YM_REQUIRE(def->tiles);
    if (def->columns == 0 || def->rows == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set columns and rows",
                       "there are no tiles: columns or rows is 0");
    }
    if (def->tile_bytes != 1 && def->tile_bytes != 2 && def->tile_bytes != 4) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use 1, 2 or 4", "tile_bytes is %lu",
                       (unsigned long)def->tile_bytes);
    }
    if (def->row_stride != 0 && def->row_stride < (uint64_t)def->columns * def->tile_bytes) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "count it in bytes, or leave it 0",
                       "row_stride %lu is shorter than a row", (unsigned long)def->row_stride);
    }
    return YOMP_OK;
}

static inline yomp_vec2 ym_tile_corner(const yomp_tiles_def *def, uint32_t column, uint32_t row) {
    return ym_add(def->origin, ym_vec(def->tile_size.x * column, def->tile_size.y * row));
}

static inline const uint8_t *ym_tiles_row(const yomp_tiles_def *def, uint32_t row) {
    size_t stride = def->row_stride ? def->row_stride : (size_t)def->columns * def->tile_bytes;
    return (const uint8_t *)def->tiles + row * stride;
}

static inline bool ym_tile_is_taken(const yomp_tiles_def *def, uint32_t column, uint32_t row) {
    const uint8_t *bytes = ym_tiles_row(def, row) + (size_t)column * def->tile_bytes;
    uint16_t narrow = 0;
    uint32_t wide = 0;
    if (def->tile_bytes == 2) memcpy(&narrow, bytes, sizeof narrow);
    if (def->tile_bytes == 4) memcpy(&wide, bytes, sizeof wide);
    uint32_t tile = def->tile_bytes == 1 ? *bytes : wide + narrow;
    return def->value ? tile == def->value : tile != 0;
}

#endif
