/* The cost rule and the rules of a legal path, worked out again from the sandbox's own record. */
#ifndef RULES_H
#define RULES_H

#include "sandbox.h"

/* The length of a segment, weighted by terrain. */
double ground_cost(const sandbox *s, yomp_vec2 a, yomp_vec2 b);
double least_multiplier(const sandbox *s);

/* The billed length of a segment in a rectangle. */
double billed_depth(const sandbox *s, const piece *box, yomp_vec2 a, yomp_vec2 b);

/* What the sandbox's body pays for a rectangle that must fall. */
double surcharge(const sandbox *s, const piece *rectangle, double depth);

/* Whether a stretch of the line falls short of a real breach, for a disc of `radius`. Contact
 * within `slack` of that radius counts in the line's favour. */
bool has_shallow_stretch(const sandbox *s, const yomp_vec2 *points, uint32_t count, double radius,
                         double slack);

/* Whether part of the segment has different obstacles hard against its two sides. */
bool runs_along_seam(const sandbox *s, yomp_vec2 a, yomp_vec2 b);

#endif
