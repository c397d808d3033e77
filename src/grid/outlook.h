/* A cell's outlook is the corners that a jump point search would find from it first. Bits kept
 * along the diagonals say which rays are worth casting, so finding them takes no sweep. */
#ifndef YM_OUTLOOK_H
#define YM_OUTLOOK_H

#include "grid/corners.h"
#include "grid/rays.h"

/* Each quadrant has three planes of a bit a cell: where the ray along the row finds a corner, where
 * that along the column does, and where the diagonal ends. */
typedef struct ym_outlooks {
    YM_ARRAY(uint8_t) planes;
    uint32_t plane_bytes;
    uint32_t columns, rows;
} ym_outlooks;

/* False when memory runs out. */
bool ym_outlooks_survey(ym_outlooks *outlooks, const ym_grid_floor *ground, ym_memory *memory);
void ym_outlooks_release(ym_outlooks *outlooks, ym_memory *memory);

/* By quadrant. */
typedef struct ym_cell_outlook {
    ym_grid_spot spot;
    uint32_t addresses[YM_GRID_QUADRANTS]; /* of its bit in the planes */
    uint32_t diagonals[YM_GRID_QUADRANTS]; /* how many steps can be taken */
} ym_cell_outlook;

ym_cell_outlook ym_outlook_from(const ym_outlooks *outlooks, ym_grid_spot spot);

/* Adds the links to its corners. Each is walked diagonal first. */
void ym_link_outlook(const ym_outlooks *outlooks, const ym_corners *corners,
                     const ym_grid_floor *ground, const ym_cell_outlook *outlook,
                     ym_corner_links *links, ym_memory *memory);

/* The length of the way that is diagonal first, or YM_NONE if a wall is in it. */
static inline uint32_t ym_direct_length(const ym_grid_floor *ground, const ym_cell_outlook *from,
                                        ym_grid_spot to) {
    ym_dogleg leg = ym_dogleg_between(from->spot, to);
    if ((uint32_t)leg.diagonals > from->diagonals[leg.quadrant] ||
        !ym_is_clear_after_bend(&ground->walls, &leg))
        return YM_NONE;
    return (uint32_t)(leg.diagonals * YM_DIAGONAL_UNITS + leg.straights * YM_STRAIGHT_UNITS);
}

#endif
