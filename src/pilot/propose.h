/* Plans that might take a body from one place to another, the likeliest first. */
#ifndef YM_PROPOSE_H
#define YM_PROPOSE_H

#include "pilot/plan.h"

/* Whether the figures allow it, were nothing in the way. */
bool ym_is_in_reach(const ym_traits *traits, const ym_place *from, const ym_place *to);

/* All that is in reach lies in this box, down to `depth` below. */
ym_box ym_reach_box(const ym_traits *traits, const ym_place *from, double depth);

/* How far down every place is aimed for. Deeper ones are found by falling. */
static inline double ym_leap_depth(const ym_traits *traits) {
    return ym_max(2 * traits->rise, traits->stretch);
}

/* Replaces `plans` with a few, or with `thorough` with many. Each starts from rest. */
void ym_propose(const ym_traits *traits, const ym_place *from, const ym_place *to, bool thorough,
                ym_memory *memory, ym_plans *plans);

/* Plans that leave a place with no end in view: off its ends, and down through it. */
void ym_propose_leaving(const ym_traits *traits, const ym_place *from, ym_memory *memory,
                        ym_plans *plans);

/* How far inside a place to aim, so that most of the body is on it. */
static inline double ym_aim_inset(const ym_traits *traits) {
    return 0.75 * traits->width;
}

/* Where a body stands to start at `x`, which may be on the runway beyond the place. */
yomp_vec2 ym_start_at(const ym_place *from, double x);

#endif
