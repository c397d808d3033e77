#include "grid/corners.h"

bool ym_corners_find(ym_corners *corners, const ym_grid_floor *ground, ym_memory *memory) {
    const ym_tiling *tiling = ground->tiling;
    if (!ym_bitmap_open(&corners->stops, memory, tiling->columns, tiling->rows, true) ||
        !YM_RESIZE(memory, corners->numbers, ground->index_count))
        return false;
    memcpy(corners->stops.bytes, ground->walls.bytes, ground->walls.size);
    for (int32_t y = 0; y < tiling->rows; y++) {
        for (int32_t x = 0; x < tiling->columns; x++) {
            uint32_t index = ym_cell_index(&ground->walls, x, y);
            if (ym_bit_at(&ground->walls, index) ||
                !ym_corners_around(ym_bits_around(&ground->walls, index)))
                continue;
            corners->numbers.items[index] = (uint16_t)corners->spots.count;
            if (corners->spots.count == YM_MOST_CORNERS ||
                !YM_PUSH(memory, corners->spots, ym_spot_of(x, y)))
                return false;
            ym_bitmap_flip(&corners->stops, x, y);
        }
    }
    return true;
}

void ym_corners_release(ym_corners *corners, ym_memory *memory) {
    ym_bitmap_close(&corners->stops, memory);
    YM_RELEASE(memory, corners->spots);
    YM_RELEASE(memory, corners->numbers);
}

static uint32_t index_step(const ym_bitmap *map, uint32_t view, uint32_t heading) {
    return ym_bit_address(map, view, ym_heading_x(heading), ym_heading_y(heading)) -
           map->views[view].first;
}

typedef struct corner_fan {
    const ym_corners *corners;
    const ym_bitmap *walls;
    int32_t x, y;
    ym_corner_link *next; /* there is room; until the end, each names its corner by cell index */
    uint32_t work;
} corner_fan;

/* Keeps the link only if a corner is there, without a branch. */
static inline void offer_corner_link(corner_fan *fan, uint32_t index, uint32_t length,
                                     bool is_seen) {
    fan->next->corner = index;
    fan->next->length = length;
    fan->next += is_seen & !ym_bit_at(fan->walls, index);
}

/* Gives how many free cells lie along a diagonal before a wall or a corner. */
static uint32_t link_along_diagonal(corner_fan *fan, uint32_t heading) {
    const ym_bitmap *walls = fan->walls;
    uint32_t across = (uint32_t)ym_heading_x(heading);
    uint32_t step = index_step(walls, YM_EASTWARD, heading);
    uint32_t index = ym_cell_index(walls, fan->x, fan->y);
    for (uint32_t count = 0;; count++) {
        bool is_open =
            !ym_bit_at(walls, index + across) && !ym_bit_at(walls, index + step - across);
        index += step;
        if (is_open && !ym_bit_at(&fan->corners->stops, index)) continue;
        offer_corner_link(fan, index, (count + 1) * YM_DIAGONAL_UNITS, is_open);
        return count;
    }
}

/* Between a diagonal and a straight heading. No ray need go further than the one before, as what
 * lies beyond can be reached by way of a corner. */
static void link_within_octant(corner_fan *fan, uint32_t diagonal, uint32_t diagonal_count,
                               uint32_t straight, uint32_t reach) {
    const ym_bitmap *stops = &fan->corners->stops;
    uint32_t view = straight / 2;
    uint32_t address = ym_bit_address(stops, view, fan->x, fan->y);
    uint32_t address_step = index_step(stops, view, diagonal);
    uint32_t index = ym_cell_index(stops, fan->x, fan->y);
    uint32_t diagonal_step = index_step(stops, YM_EASTWARD, diagonal);
    uint32_t straight_step = index_step(stops, YM_EASTWARD, straight);
    uint32_t count = 1;
    for (; count <= diagonal_count && reach > 0; count++) {
        uint32_t clear = ym_clear_after(stops, address + count * address_step);
        if (clear >= reach) continue;
        offer_corner_link(fan, index + count * diagonal_step + (clear + 1) * straight_step,
                          count * YM_DIAGONAL_UNITS + (clear + 1) * YM_STRAIGHT_UNITS, true);
        reach = clear;
    }
    fan->work += count;
}

uint32_t ym_link_to_corners(const ym_corners *corners, const ym_grid_floor *ground,
                            ym_grid_spot spot, ym_corner_links *links, ym_memory *memory) {
    const ym_tiling *tiling = ground->tiling;
    size_t most = 4 * (size_t)(tiling->columns + tiling->rows) + 2 * (size_t)YM_HEADINGS;
    if (!YM_RESERVE(memory, *links, links->count + most)) return 0;
    ym_corner_link *first = links->items + links->count;
    corner_fan fan = {corners, &ground->walls, ym_spot_x(spot), ym_spot_y(spot), first, 0};
    uint32_t clear[YM_VIEWS];
    for (uint32_t view = 0; view < YM_VIEWS; view++) {
        clear[view] = (uint32_t)ym_clear_beyond(&corners->stops, view, fan.x, fan.y);
        uint32_t step = index_step(fan.walls, YM_EASTWARD, 2 * view);
        offer_corner_link(&fan, ym_spot_index(ground, spot) + (clear[view] + 1) * step,
                          (clear[view] + 1) * YM_STRAIGHT_UNITS, true);
    }
    for (uint32_t diagonal = 1; diagonal < YM_HEADINGS; diagonal += 2) {
        uint32_t count = link_along_diagonal(&fan, diagonal);
        for (uint32_t side = 1; side < YM_HEADINGS; side += 6) {
            uint32_t straight = (diagonal + side) % YM_HEADINGS;
            link_within_octant(&fan, diagonal, count, straight, clear[straight / 2]);
        }
    }
    for (ym_corner_link *link = first; link < fan.next; link++)
        link->corner = corners->numbers.items[link->corner];
    links->count += (uint32_t)(fan.next - first);
    return fan.work;
}
