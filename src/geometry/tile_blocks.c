#include "geometry/tile_blocks.h"

#include "base/error.h"

#include <string.h>

yomp_status ym_check_tile_array(const yomp_tiles_def *def, double least, yomp_error *error) {
    YM_REQUIRE(def->tiles);
    YM_TRY(ym_check_point(def->origin, "origin", error));
    YM_TRY(ym_check_point(def->tile_size, "tile_size", error));
    YM_TRY(ym_check_positive(def->tile_size.x, "tile_size.x", error));
    if (ym_min(def->tile_size.x, fabs(def->tile_size.y)) < least) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give tiles a width and a height",
                       "a tile_size of %g x %g has no area", def->tile_size.x, def->tile_size.y);
    }
    if (def->columns == 0 || def->rows == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set columns and rows",
                       "there are no tiles: columns or rows is 0");
    }
    return ym_check_tile_layout(def->tile_bytes, def->columns, def->row_stride, error);
}

yomp_status ym_check_tile_layout(uint32_t tile_bytes, uint32_t columns, uint32_t row_stride,
                                 yomp_error *error) {
    if (tile_bytes != 1 && tile_bytes != 2 && tile_bytes != 4) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use 1, 2 or 4", "tile_bytes is %lu",
                       (unsigned long)tile_bytes);
    }
    if (row_stride != 0 && row_stride < (uint64_t)columns * tile_bytes) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "count it in bytes, or leave it 0",
                       "row_stride %lu is shorter than a row", (unsigned long)row_stride);
    }
    return YOMP_OK;
}

static uint32_t tile_value(const yomp_tiles_def *def, uint32_t column, uint32_t row) {
    size_t stride = def->row_stride ? def->row_stride : (size_t)def->columns * def->tile_bytes;
    const uint8_t *bytes =
        (const uint8_t *)def->tiles + row * stride + (size_t)column * def->tile_bytes;
    uint16_t narrow = 0;
    uint32_t wide = 0;
    if (def->tile_bytes == 2) memcpy(&narrow, bytes, sizeof narrow);
    if (def->tile_bytes == 4) memcpy(&wide, bytes, sizeof wide);
    return def->tile_bytes == 1 ? *bytes : wide + narrow;
}

/* Whether the tiles of `row` from `column` up to `end` are all wanted, and in no block yet. */
static bool tiles_are_free(const yomp_tiles_def *def, const ym_tile_blocks *blocks, uint32_t column,
                           uint32_t end, uint32_t row) {
    if (end > def->columns || row >= def->rows) return false;
    for (; column < end; column++) {
        uint32_t tile = tile_value(def, column, row);
        if (def->value ? tile != def->value : tile == 0) return false;
        if (blocks->of_tile.items[row * def->columns + column] != 0) return false;
    }
    return true;
}

static bool claim_tile_block(ym_memory *memory, const yomp_tiles_def *def, ym_tile_blocks *blocks,
                             uint32_t column, uint32_t row) {
    uint32_t right = column + 1;
    uint32_t bottom = row + 1;
    while (def->merge && tiles_are_free(def, blocks, right, right + 1, row))
        right++;
    while (def->merge && tiles_are_free(def, blocks, column, right, bottom))
        bottom++;
    ym_box box = ym_box_of(ym_tile_corner(def, column, row), ym_tile_corner(def, right, bottom));
    if (!YM_PUSH(memory, blocks->boxes, box)) return false;
    for (uint32_t y = row; y < bottom; y++) {
        for (uint32_t x = column; x < right; x++)
            blocks->of_tile.items[y * def->columns + x] = blocks->boxes.count;
    }
    return true;
}

bool ym_tile_blocks_find(ym_memory *memory, const yomp_tiles_def *def, ym_tile_blocks *blocks) {
    uint64_t count = (uint64_t)def->columns * def->rows;
    if (count >= YM_NONE || !YM_RESIZE(memory, blocks->of_tile, count)) return false;
    memset(blocks->of_tile.items, 0, blocks->of_tile.count * sizeof *blocks->of_tile.items);
    for (uint32_t row = 0; row < def->rows; row++) {
        for (uint32_t column = 0; column < def->columns; column++) {
            if (!tiles_are_free(def, blocks, column, column + 1, row)) continue;
            if (!claim_tile_block(memory, def, blocks, column, row)) return false;
        }
    }
    return true;
}

void ym_tile_blocks_release(ym_memory *memory, ym_tile_blocks *blocks) {
    YM_RELEASE(memory, blocks->boxes);
    YM_RELEASE(memory, blocks->of_tile);
}
