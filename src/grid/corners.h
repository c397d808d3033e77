/* The corners of a floor: the free cells diagonally off the corner of a wall, which are the only
 * places where a shortest path has to turn. Joined where the way between two is as short as on open
 * ground and passes no third, they are Uras, Koenig and Hernandez's simple subgoal graph. */
#ifndef YM_CORNERS_H
#define YM_CORNERS_H

#include "grid/floor.h"

/* Their ratio is so near to the square root of 2 that sums compare as the true lengths do, for
 * paths that differ by fewer than 13,860 diagonals. */
enum { YM_STRAIGHT_UNITS = 13860, YM_DIAGONAL_UNITS = 19601 };

/* A corner's number fits 16 bits. */
enum { YM_MOST_CORNERS = 65535 };

typedef struct ym_corners {
    ym_bitmap stops;            /* walls and corners; only for linking them */
    ym_indices spots;           /* by corner */
    YM_ARRAY(uint16_t) numbers; /* by cell index, for corners alone */
} ym_corners;

typedef struct ym_corner_link {
    uint32_t corner, length;
} ym_corner_link;

typedef YM_ARRAY(ym_corner_link) ym_corner_links;

/* False if there are too many, or memory runs out. Release them either way. */
bool ym_corners_find(ym_corners *corners, const ym_grid_floor *ground, ym_memory *memory);
void ym_corners_release(ym_corners *corners, ym_memory *memory);

/* Adds a free cell's links to the corners next to it. Each can be walked either way, diagonal
 * first. Gives the work. */
uint32_t ym_link_to_corners(const ym_corners *corners, const ym_grid_floor *ground,
                            ym_grid_spot spot, ym_corner_links *links, ym_memory *memory);

#endif
