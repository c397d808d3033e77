#include "grid/bitmap.h"

/* A read may start at the last bit of the border. */
enum { BITMAP_TAIL_BYTES = 16 };

/* One bit of border serves the end of a line and the start of the next. Lines a large power of two
 * apart would crowd each other out of the processor's cache. */
static uint32_t bitmap_line_bytes(int32_t cells) {
    uint32_t bytes = (uint32_t)cells / 8 + 1;
    return bytes % 32 == 0 ? bytes + 1 : bytes;
}

bool ym_bitmap_open(ym_bitmap *map, ym_memory *memory, int32_t columns, int32_t rows, bool value) {
    size_t size = 0;
    for (uint32_t i = 0; i < YM_VIEWS; i++) {
        bool along_rows = i == YM_EASTWARD || i == YM_WESTWARD;
        bool backwards = i == YM_WESTWARD || i == YM_NORTHWARD;
        int32_t length = along_rows ? columns : rows;
        ym_bit_view *view = &map->views[i];
        view->line_bytes = bitmap_line_bytes(length);
        uint32_t along = backwards ? UINT32_MAX : 1;
        view->per_column = along_rows ? along : view->line_bytes * 8;
        view->per_row = along_rows ? view->line_bytes * 8 : along;
        view->first = (uint32_t)(size + view->line_bytes) * 8 + (backwards ? (uint32_t)length : 1);
        size += (size_t)view->line_bytes * (size_t)((along_rows ? rows : columns) + 2);
    }
    map->size = size + BITMAP_TAIL_BYTES;
    map->bytes = (uint8_t *)ym_allocate(memory, map->size);
    if (map->bytes && value) memset(map->bytes, 0xFF, map->size);
    return map->bytes != NULL;
}

void ym_bitmap_close(ym_bitmap *map, ym_memory *memory) {
    ym_free(memory, map->bytes, map->size);
    map->bytes = NULL;
}

void ym_bitmap_flip(ym_bitmap *map, int32_t x, int32_t y) {
    for (uint32_t view = 0; view < YM_VIEWS; view++) {
        uint32_t address = ym_bit_address(map, view, x, y);
        map->bytes[address >> 3] ^= (uint8_t)(1U << (address & 7));
    }
}
