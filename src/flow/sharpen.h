/* A field crosses breakables at seeded gates, as A* does before it refines. This gives one unit's
 * way along a field the same refining, so that the two agree. */
#ifndef YM_SHARPEN_H
#define YM_SHARPEN_H

#include "flow/field.h"
#include "visibility/planner.h"

/* Leaves the way from a free point to the goal in the path of a planner that is not searching.
 * False if the field is best followed as it is. */
bool ym_field_sharpen(const yomp_field *field, const ym_roadmap *roadmap, ym_planner *planner,
                      yomp_vec2 from);

/* Ask this first. The roadmap must then be up to date, and like that of the field's lattice. */
bool ym_field_may_sharpen(const yomp_field *field);

#endif
