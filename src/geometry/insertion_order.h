/* The order in which to add points to a triangulation. */
#ifndef YM_INSERTION_ORDER_H
#define YM_INSERTION_ORDER_H

#include "base/memory.h"
#include "geometry/vec.h"

/* Rounds of growing size, drawn at random so that few edges flip, and each along a Hilbert curve so
 * that walks are short. `box` holds the points. */
bool ym_insertion_order(ym_memory *memory, const yomp_vec2 *points, uint32_t count, ym_box box,
                        ym_indices *order);

#endif
