/* Straight rays that stop where a path may have to turn, if no corner may be cut: on the cell just
 * past the end of a wall beside them. */
#ifndef YM_RAYS_H
#define YM_RAYS_H

#include "grid/bitmap.h"
#include "grid/tiling.h"

#include <stdlib.h>

/* What lies in line with a cell, whose own bit is the lowest of both. */
typedef struct ym_ray_bits {
    uint64_t walls;
    uint64_t stops; /* walls ahead, and corners */
} ym_ray_bits;

/* `line` is the line_bytes of the view that `address` is in. */
static inline ym_ray_bits ym_read_ray(const uint8_t *bytes, size_t line, uint32_t address) {
    const uint8_t *own = bytes + (address >> 3);
    uint64_t left = ym_load_bits(own - line);
    uint64_t right = ym_load_bits(own + line);
    uint64_t corners = (left << 1 & ~left) | (right << 1 & ~right);
    ym_ray_bits ray;
    ray.walls = ym_load_bits(own) >> (address & 7);
    ray.stops = (corners >> (address & 7) | ray.walls) & ~UINT64_C(1);
    return ray;
}

/* How far a ray goes to a corner, or 0 if it meets a wall first. `ray` is its first read. */
static inline uint32_t ym_follow_ray(ym_ray_bits ray, const uint8_t *bytes, size_t line,
                                     uint32_t address) {
    uint32_t passed = 0;
    while (!ray.stops) {
        passed += YM_READ_BITS;
        ray = ym_read_ray(bytes, line, address + passed);
    }
    return ray.walls & ray.stops & (0 - ray.stops) ? 0 : passed + ym_first_bit(ray.stops);
}

static inline uint32_t ym_cast_ray(const ym_bitmap *walls, uint32_t view, int32_t x, int32_t y) {
    size_t line = walls->views[view].line_bytes;
    uint32_t address = ym_bit_address(walls, view, x, y);
    return ym_follow_ray(ym_read_ray(walls->bytes, line, address), walls->bytes, line, address);
}

/* In a quadrant's number, 1 stands for west and 2 for north. These give its diagonal. */
enum { YM_GRID_QUADRANTS = 4 };

static inline int32_t ym_quadrant_x(uint32_t quadrant) {
    return 1 - 2 * (int32_t)(quadrant & 1);
}

static inline int32_t ym_quadrant_y(uint32_t quadrant) {
    return 1 - (int32_t)(quadrant & 2);
}

/* The view of a quadrant's rays along rows, or along columns. */
static inline uint32_t ym_quadrant_view(uint32_t quadrant, bool along_columns) {
    return along_columns ? 1 + (quadrant & 2) : 2 * (quadrant & 1);
}

/* The way from one cell to another over open ground: some diagonal steps, then some straight. */
typedef struct ym_dogleg {
    uint32_t quadrant, view;
    int32_t diagonals, straights;
    yomp_cell bend;
} ym_dogleg;

static inline ym_dogleg ym_dogleg_between(ym_grid_spot from, ym_grid_spot to) {
    int32_t dx = ym_spot_x(to) - ym_spot_x(from);
    int32_t dy = ym_spot_y(to) - ym_spot_y(from);
    ym_dogleg leg;
    leg.quadrant = (uint32_t)(dx < 0) | (uint32_t)(dy < 0) << 1;
    leg.view = ym_quadrant_view(leg.quadrant, abs(dy) > abs(dx));
    leg.diagonals = ym_least(abs(dx), abs(dy));
    leg.straights = ym_most(abs(dx), abs(dy)) - leg.diagonals;
    leg.bend = ym_cell_of(ym_spot_x(from) + leg.diagonals * ym_quadrant_x(leg.quadrant),
                          ym_spot_y(from) + leg.diagonals * ym_quadrant_y(leg.quadrant));
    return leg;
}

static inline bool ym_is_clear_after_bend(const ym_bitmap *walls, const ym_dogleg *leg) {
    return ym_clear_beyond(walls, leg->view, leg->bend.column, leg->bend.row) >= leg->straights;
}

#endif
