/* Finding the free point nearest to one that is not. */
#ifndef YM_FREE_SPACE_H
#define YM_FREE_SPACE_H

#include "world/clearance.h"

typedef void ym_point_visitor(void *context, yomp_vec2 point);

/* Visits every point within `reach` of `point` that could be the nearest of some free region: the
 * feet of perpendiculars on the inflated outline, and its creases. Many are not free. */
void ym_visit_outline(const yomp_world *world, yomp_vec2 point, double reach, double radius,
                      ym_point_visitor *visit, void *context);

typedef void ym_cut_visitor(void *context, double along);

/* Visits each length along part of a line at which it may pass in or out of the margin that
 * some kinds have for a body. Some are no such place, and some are off the line. */
void ym_visit_margin_cuts(const yomp_world *world, const ym_capsule *line, ym_span part,
                          double radius, uint32_t kinds, ym_cut_visitor *visit, void *context);

/* The nearest point clear of all obstacles; among equals, the nearest to `toward`. False if a body
 * of this radius fits nowhere. */
bool ym_nearest_free(const yomp_world *world, yomp_vec2 point, double radius, yomp_vec2 toward,
                     yomp_vec2 *nearest);

/* The distance from a point to the world's farthest corner. */
double ym_farthest_reach(const yomp_world *world, yomp_vec2 point);

#endif
