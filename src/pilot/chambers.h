/* Chambers: the parts of a course that solids wall off from one another for this body. */
#ifndef YM_CHAMBERS_H
#define YM_CHAMBERS_H

#include "pilot/land.h"
#include "pilot/lens.h"

/* Numbers each place's chamber. Two places with different numbers have no way between them, but
 * the same number promises nothing. */
void ym_find_chambers(const ym_lens *lens, const ym_traits *traits, const ym_land *land,
                      ym_indices *chambers);

/* The number of a place that may lie in several, as a mover's dock can. */
enum { YM_ANY_CHAMBER = 0 };

static inline bool ym_chambers_may_join(uint32_t a, uint32_t b) {
    return a == b || a == YM_ANY_CHAMBER || b == YM_ANY_CHAMBER;
}

#endif
