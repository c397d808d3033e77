/* Ledges: the lines along which the middle of a box's feet could rest, before anything is in the
 * way. Lines that continue one another are joined, so a row of tiles gives one. */
#ifndef YM_LEDGES_H
#define YM_LEDGES_H

#include "pilot/lens.h"
#include "pilot/traits.h"

typedef struct ym_ledge {
    yomp_vec2 left, right;
    double slope, level; /* rounded, to tell which are in line: `level` is y where x is 0 */
    uint32_t support;    /* the door or crumbling piece, or YM_NONE */
} ym_ledge;

typedef YM_ARRAY(ym_ledge) ym_ledges;

void ym_find_ledges(ym_lens *lens, const ym_traits *traits, ym_ledges *ledges);

static inline yomp_vec2 ym_ledge_at(const ym_ledge *ledge, double x) {
    double share = (x - ledge->left.x) / (ledge->right.x - ledge->left.x);
    return ym_vec(x, ledge->left.y + share * (ledge->right.y - ledge->left.y));
}

#endif
