/* Tracing the border of a grid's open tiles, a row of corners at a time. */
#include "base/bits.h"
#include "geometry/tile_blocks.h"
#include "mesh/outline.h"

#include <string.h>

/* The four tiles about a corner, as a set of those that are open. Rows run from top to bottom. */
enum { TOP_LEFT_TILE = 1, TOP_RIGHT_TILE = 2, BOTTOM_LEFT_TILE = 4, BOTTOM_RIGHT_TILE = 8 };

typedef struct tile_tracer {
    ym_mesh_outline *outline;
    ym_memory *memory;
    const yomp_tiles_def *tiles;
    uint32_t *hanging; /* by column: the point from which a side runs down */
    uint32_t trailing; /* the point from which one runs to the right */
} tile_tracer;

/* 1 for each open tile of a row, with a closed one before the first. */
static void read_open_tiles(const yomp_tiles_def *tiles, uint32_t row, uint8_t *open) {
    size_t columns = tiles->columns;
    size_t width = tiles->tile_bytes;
    memset(open + 1, 0, columns);
    if (row == tiles->rows) return;
    const uint8_t *bytes = (const uint8_t *)tiles->tiles +
                           row * (tiles->row_stride ? tiles->row_stride : columns * width);
    /* With a value, the tiles that differ from it are open. With none, those that equal 0 are. */
    uint32_t value = tiles->value;
    bool if_equal = value == 0;
    for (size_t i = 0; width == 1 && i < columns; i++)
        open[i + 1] = (bytes[i] == value) == if_equal;
    for (size_t i = 0; width == 2 && i < columns; i++) {
        uint16_t tile = 0;
        memcpy(&tile, bytes + 2 * i, sizeof tile);
        open[i + 1] = (tile == value) == if_equal;
    }
    for (size_t i = 0; width == 4 && i < columns; i++)
        open[i + 1] = (memcmp(bytes + 4 * i, &value, sizeof value) == 0) == if_equal;
}

/* `is_forward` if the side leads from the older point to the newer when y grows with the rows. */
static void join_tile_corners(tile_tracer *tracer, uint32_t older, uint32_t newer,
                              bool is_forward) {
    if (is_forward == (tracer->tiles->tile_size.y > 0))
        tracer->outline->next.items[older] = newer;
    else
        tracer->outline->next.items[newer] = older;
}

/* `open` is one tile or three. The odd one out lies between the corner's two sides. */
static void add_tile_corner(tile_tracer *tracer, uint32_t column, uint32_t row, uint32_t open) {
    ym_mesh_outline *outline = tracer->outline;
    uint32_t point = outline->points.count;
    if (tracer->memory->refused ||
        !YM_PUSH(tracer->memory, outline->points, ym_tile_corner(tracer->tiles, column, row)) ||
        !YM_PUSH(tracer->memory, outline->next, point))
        return;
    uint32_t odd = open & (open - 1) ? 15 ^ open : open;
    if (odd & (TOP_LEFT_TILE | TOP_RIGHT_TILE))
        join_tile_corners(tracer, tracer->hanging[column], point, open & TOP_LEFT_TILE);
    else
        tracer->hanging[column] = point;
    if (odd & (TOP_LEFT_TILE | BOTTOM_LEFT_TILE))
        join_tile_corners(tracer, tracer->trailing, point, open & BOTTOM_LEFT_TILE);
    else
        tracer->trailing = point;
}

static void trace_tile_corner(tile_tracer *tracer, uint32_t column, uint32_t row, uint32_t open) {
    if (open == (TOP_LEFT_TILE | BOTTOM_RIGHT_TILE)) {
        add_tile_corner(tracer, column, row, TOP_LEFT_TILE);
        add_tile_corner(tracer, column, row, BOTTOM_RIGHT_TILE);
    } else if (open == (TOP_RIGHT_TILE | BOTTOM_LEFT_TILE)) {
        /* Each takes up the side that reaches it before the other replaces it. */
        uint32_t trailing = tracer->trailing;
        add_tile_corner(tracer, column, row, TOP_RIGHT_TILE);
        uint32_t next_trailing = tracer->trailing;
        tracer->trailing = trailing;
        add_tile_corner(tracer, column, row, BOTTOM_LEFT_TILE);
        tracer->trailing = next_trailing;
    } else {
        add_tile_corner(tracer, column, row, open);
    }
}

static uint64_t eight_tiles(const uint8_t *open) {
    uint64_t tiles = 0;
    memcpy(&tiles, open, sizeof tiles);
    return tiles;
}

static void trace_tile_row(tile_tracer *tracer, uint32_t row, const uint8_t *top,
                           const uint8_t *bottom) {
    for (uint32_t first = 0; first <= tracer->tiles->columns; first += 8) {
        /* There is a corner where the tiles change both across and down. */
        uint64_t top_left = eight_tiles(top + first);
        uint64_t top_right = eight_tiles(top + first + 1);
        uint64_t bottom_left = eight_tiles(bottom + first);
        uint64_t bottom_right = eight_tiles(bottom + first + 1);
        uint64_t corners = ((top_left ^ top_right) | (bottom_left ^ bottom_right)) &
                           ((top_left ^ bottom_left) | (top_right ^ bottom_right));
        if (corners == 0) continue;
        uint8_t is_corner[8];
        memcpy(is_corner, &corners, sizeof corners);
        uint32_t found = 0;
        for (uint32_t i = 0; i < 8; i++)
            found |= (uint32_t)is_corner[i] << i;
        for (; found != 0; found &= found - 1) {
            uint32_t column = first + ym_lowest_bit(found);
            trace_tile_corner(tracer, column, row,
                              (uint32_t)(top[column] | top[column + 1] << 1 | bottom[column] << 2 |
                                         bottom[column + 1] << 3));
        }
    }
}

void ym_mesh_outline_tiles(ym_mesh_outline *outline, ym_memory *memory,
                           const yomp_tiles_def *tiles) {
    size_t width = (size_t)tiles->columns + 16;
    size_t bytes = width * (sizeof(uint32_t) + 2);
    tile_tracer tracer = {outline, memory, tiles, (uint32_t *)ym_allocate(memory, bytes), 0};
    if (!tracer.hanging) return;
    uint8_t *two_rows = (uint8_t *)(tracer.hanging + width);
    for (uint32_t row = 0; row <= tiles->rows; row++) {
        uint8_t *bottom = two_rows + width * (row % 2);
        read_open_tiles(tiles, row, bottom);
        trace_tile_row(&tracer, row, two_rows + width * (1 - row % 2), bottom);
    }
    ym_free(memory, tracer.hanging, bytes);
}
