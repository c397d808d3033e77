/* The area that a set of polygons covers. */
#ifndef YM_UNION_AREA_H
#define YM_UNION_AREA_H

#include "base/memory.h"

/* A simple polygon, in either winding. */
typedef struct ym_ring {
    const yomp_vec2 *points;
    uint32_t count;
} ym_ring;

/* The area of the union of `rings` within the box from `low` to `high`, exact but for rounding.
 * False if memory runs out. */
bool ym_union_area(ym_memory *memory, const ym_ring *rings, uint32_t count, yomp_vec2 low,
                   yomp_vec2 high, double *area);

#endif
