/* A bit for each cell, kept four times over so that the cells ahead in any straight direction are
 * the next bits of one word. A border of one cell surrounds them. */
#ifndef YM_BITMAP_H
#define YM_BITMAP_H

#include "base/memory.h"

#include <string.h>

/* The straight directions. East is to greater columns, and south to greater rows. */
enum { YM_EASTWARD, YM_SOUTHWARD, YM_WESTWARD, YM_NORTHWARD, YM_VIEWS };

/* How many bits of a read are sure to be cells. */
enum { YM_READ_BITS = 56 };
#define YM_READ_MASK ((UINT64_C(1) << YM_READ_BITS) - 1)

/* Gives each cell the address of a bit. The sums wrap round, which makes them count down. */
typedef struct ym_bit_view {
    uint32_t first, per_column, per_row;
    uint32_t line_bytes;
} ym_bit_view;

typedef struct ym_bitmap {
    uint8_t *bytes;
    size_t size;
    ym_bit_view views[YM_VIEWS];
} ym_bitmap;

/* Every bit starts as `value`, the border too. */
bool ym_bitmap_open(ym_bitmap *map, ym_memory *memory, int32_t columns, int32_t rows, bool value);
void ym_bitmap_close(ym_bitmap *map, ym_memory *memory);
void ym_bitmap_flip(ym_bitmap *map, int32_t x, int32_t y);

static inline uint32_t ym_bit_address(const ym_bitmap *map, uint32_t view, int32_t x, int32_t y) {
    const ym_bit_view *seen = &map->views[view];
    return seen->first + seen->per_column * (uint32_t)x + seen->per_row * (uint32_t)y;
}

/* Eastward addresses also index the arrays that hold a value for each cell. */
static inline uint32_t ym_cell_index(const ym_bitmap *map, int32_t x, int32_t y) {
    return map->views[0].first + (uint32_t)x + map->views[0].per_row * (uint32_t)y;
}

static inline uint32_t ym_cell_index_count(const ym_bitmap *map, int32_t columns, int32_t rows) {
    return ym_cell_index(map, columns, rows) + 1;
}

/* The first byte is the lowest, on every processor. */
static inline uint64_t ym_load_bits(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

static inline uint64_t ym_read_bits(const ym_bitmap *map, uint32_t address) {
    return ym_load_bits(map->bytes + (address >> 3)) >> (address & 7);
}

static inline bool ym_bit_at(const ym_bitmap *map, uint32_t address) {
    return map->bytes[address >> 3] >> (address & 7) & 1;
}

static inline bool ym_bit_of(const ym_bitmap *map, int32_t x, int32_t y) {
    return ym_bit_at(map, ym_cell_index(map, x, y));
}

/* `bits` may not be 0. */
static inline uint32_t ym_first_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t index = 0;
    for (uint32_t half = 32; half > 0; half /= 2) {
        if ((bits >> index & ((UINT64_C(1) << half) - 1)) == 0) index += half;
    }
    return index;
#endif
}

/* How many clear bits follow one. The map's border must be set. */
static inline uint32_t ym_clear_after(const ym_bitmap *map, uint32_t address) {
    for (uint32_t count = 0;; count += YM_READ_BITS) {
        uint64_t bits = ym_read_bits(map, address + 1 + count);
        if (bits) return count + ym_first_bit(bits);
    }
}

static inline int32_t ym_clear_beyond(const ym_bitmap *map, uint32_t view, int32_t x, int32_t y) {
    return (int32_t)ym_clear_after(map, ym_bit_address(map, view, x, y));
}

/* The first clear cell of row `y` from `x` on. If there is none up to `last`, one beyond that. */
static inline int32_t ym_next_clear(const ym_bitmap *map, int32_t x, int32_t last, int32_t y) {
    for (; x <= last; x += YM_READ_BITS) {
        uint64_t clear = ~ym_read_bits(map, ym_cell_index(map, x, y)) & YM_READ_MASK;
        if (clear) return x + (int32_t)ym_first_bit(clear);
    }
    return x;
}

/* The 3 x 3 cells about one, row after row. */
static inline uint32_t ym_bits_around(const ym_bitmap *map, uint32_t index) {
    const uint8_t *middle = map->bytes + ((index - 1) >> 3);
    size_t line = map->views[0].line_bytes;
    uint32_t shift = (index - 1) & 7;
    return ((uint32_t)ym_load_bits(middle - line) >> shift & 7) |
           ((uint32_t)ym_load_bits(middle) >> shift & 7) << 3 |
           ((uint32_t)ym_load_bits(middle + line) >> shift & 7) << 6;
}

/* From those: the diagonal neighbours that are set while both cells beside them are clear. Bits 0
 * to 3 are south-east, south-west, north-east and north-west. */
static inline uint32_t ym_corners_around(uint32_t around) {
    return (uint32_t)((around & 0640) == 0400) | (uint32_t)((around & 0310) == 0100) << 1 |
           (uint32_t)((around & 0046) == 0004) << 2 | (uint32_t)((around & 0013) == 0001) << 3;
}

#endif
