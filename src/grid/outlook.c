#include "grid/outlook.h"

enum { DIAGONAL_ENDS_PLANE = 2, OUTLOOK_PLANES = 3 };

/* A diagonal that leaves the grid at one side goes on from the other, so the planes have no gaps.
 */
static uint32_t diagonal_address(const ym_outlooks *outlooks, uint32_t quadrant, int32_t x,
                                 int32_t y) {
    uint32_t across = quadrant & 1 ? outlooks->columns - 1 - (uint32_t)x : (uint32_t)x;
    uint32_t down = quadrant & 2 ? outlooks->rows - 1 - (uint32_t)y : (uint32_t)y;
    return (across + down * (outlooks->columns - 1)) % outlooks->columns * outlooks->rows + down;
}

static uint8_t *outlook_plane(const ym_outlooks *outlooks, uint32_t quadrant, uint32_t plane) {
    return outlooks->planes.items +
           (size_t)(quadrant * OUTLOOK_PLANES + plane) * outlooks->plane_bytes;
}

static uint64_t read_plane(const uint8_t *plane, uint32_t address) {
    return ym_load_bits(plane + (address >> 3)) >> (address & 7) & YM_READ_MASK;
}

static void mark_plane(ym_outlooks *outlooks, uint32_t quadrant, uint32_t plane, int32_t x,
                       int32_t y) {
    uint32_t address = diagonal_address(outlooks, quadrant, x, y);
    outlook_plane(outlooks, quadrant, plane)[address >> 3] |= (uint8_t)(1U << (address & 7));
}

/* Whether a ray from the cell before stops at a free cell. */
static bool stops_ray(const ym_bitmap *walls, uint32_t view, int32_t x, int32_t y) {
    uint32_t before = ym_bit_address(walls, view, x, y) - 1;
    return ym_read_ray(walls->bytes, walls->views[view].line_bytes, before).stops & 2;
}

/* Marks the cells whose rays stop at a corner, going back along them. */
static void mark_rays_to_corner(ym_outlooks *outlooks, const ym_bitmap *walls, uint32_t view,
                                int32_t x, int32_t y) {
    if (!stops_ray(walls, view, x, y)) return;
    do {
        x -= ym_heading_x(2 * view);
        y -= ym_heading_y(2 * view);
        if (ym_bit_of(walls, x, y)) return;
        for (uint32_t quadrant = 0; quadrant < YM_GRID_QUADRANTS; quadrant++) {
            if (ym_quadrant_view(quadrant, view & 1) == view)
                mark_plane(outlooks, quadrant, view & 1, x, y);
        }
    } while (!stops_ray(walls, view, x, y));
}

bool ym_outlooks_survey(ym_outlooks *outlooks, const ym_grid_floor *ground, ym_memory *memory) {
    const ym_bitmap *walls = &ground->walls;
    outlooks->columns = (uint32_t)ground->tiling->columns;
    outlooks->rows = (uint32_t)ground->tiling->rows;
    outlooks->plane_bytes = outlooks->columns * outlooks->rows / 8 + 16;
    size_t bytes = (size_t)outlooks->plane_bytes * OUTLOOK_PLANES * YM_GRID_QUADRANTS;
    if (!YM_RESIZE(memory, outlooks->planes, bytes)) return false;
    memset(outlooks->planes.items, 0, bytes);
    for (int32_t y = 0; y < ground->tiling->rows; y++) {
        for (int32_t x = 0; x < ground->tiling->columns; x++) {
            uint32_t around = ym_bits_around(walls, ym_cell_index(walls, x, y));
            if (around == 0 || ym_bit_of(walls, x, y)) continue;
            for (uint32_t quadrant = 0; quadrant < YM_GRID_QUADRANTS; quadrant++) {
                int32_t ahead_x = x + ym_quadrant_x(quadrant);
                int32_t ahead_y = y + ym_quadrant_y(quadrant);
                if (ym_bit_of(walls, ahead_x, y) || ym_bit_of(walls, x, ahead_y) ||
                    ym_bit_of(walls, ahead_x, ahead_y))
                    mark_plane(outlooks, quadrant, DIAGONAL_ENDS_PLANE, x, y);
            }
            for (uint32_t view = 0; view < YM_VIEWS && ym_corners_around(around); view++)
                mark_rays_to_corner(outlooks, walls, view, x, y);
        }
    }
    return true;
}

void ym_outlooks_release(ym_outlooks *outlooks, ym_memory *memory) {
    YM_RELEASE(memory, outlooks->planes);
}

ym_cell_outlook ym_outlook_from(const ym_outlooks *outlooks, ym_grid_spot spot) {
    ym_cell_outlook outlook;
    outlook.spot = spot;
    for (uint32_t quadrant = 0; quadrant < YM_GRID_QUADRANTS; quadrant++) {
        const uint8_t *ends = outlook_plane(outlooks, quadrant, DIAGONAL_ENDS_PLANE);
        uint32_t address = diagonal_address(outlooks, quadrant, ym_spot_x(spot), ym_spot_y(spot));
        uint32_t steps = 0;
        while (!read_plane(ends, address + steps))
            steps += YM_READ_BITS;
        outlook.addresses[quadrant] = address;
        outlook.diagonals[quadrant] = steps + ym_first_bit(read_plane(ends, address + steps));
    }
    return outlook;
}

/* Until the end of ym_link_outlook(), a link names its corner by cell index. */
static ym_corner_link *link_by_rays(const ym_outlooks *outlooks, const ym_bitmap *walls,
                                    const ym_cell_outlook *outlook, uint32_t quadrant, bool down,
                                    ym_corner_link *next) {
    const uint8_t *plane = outlook_plane(outlooks, quadrant, down);
    uint32_t view = ym_quadrant_view(quadrant, down);
    /* Two quadrants share each ray from the cell itself, and one of them leaves it out. */
    uint32_t first = quadrant >> !down & 1;
    for (; first <= outlook->diagonals[quadrant]; first += YM_READ_BITS) {
        uint32_t last = (uint32_t)ym_least((int32_t)(outlook->diagonals[quadrant] - first), 62);
        uint64_t rays =
            read_plane(plane, outlook->addresses[quadrant] + first) & ((UINT64_C(2) << last) - 1);
        for (; rays; rays &= rays - 1, next++) {
            int32_t steps = (int32_t)(first + ym_first_bit(rays));
            int32_t x = ym_spot_x(outlook->spot) + steps * ym_quadrant_x(quadrant);
            int32_t y = ym_spot_y(outlook->spot) + steps * ym_quadrant_y(quadrant);
            int32_t length = (int32_t)ym_cast_ray(walls, view, x, y);
            next->corner = ym_cell_index(walls, x + length * ym_heading_x(2 * view),
                                         y + length * ym_heading_y(2 * view));
            next->length = (uint32_t)(steps * YM_DIAGONAL_UNITS + length * YM_STRAIGHT_UNITS);
        }
    }
    return next;
}

void ym_link_outlook(const ym_outlooks *outlooks, const ym_corners *corners,
                     const ym_grid_floor *ground, const ym_cell_outlook *outlook,
                     ym_corner_links *links, ym_memory *memory) {
    size_t most = 0;
    for (uint32_t quadrant = 0; quadrant < YM_GRID_QUADRANTS; quadrant++)
        most += 2 * ((size_t)outlook->diagonals[quadrant] + 1);
    if (!YM_RESERVE(memory, *links, links->count + most)) return;
    ym_corner_link *first = links->items + links->count;
    ym_corner_link *end = first;
    for (uint32_t i = 0; i < 2 * YM_GRID_QUADRANTS; i++)
        end = link_by_rays(outlooks, &ground->walls, outlook, i / 2, i % 2, end);
    for (ym_corner_link *link = first; link < end; link++)
        link->corner = corners->numbers.items[link->corner];
    links->count += (uint32_t)(end - first);
}
