/* Reading a field. In the open, the four samples about a point are blended. Anywhere else, a unit
 * takes a lead: the next few vertices of the way, which it follows as it would a path. */
#ifndef YM_STEER_H
#define YM_STEER_H

#include "flow/field.h"
#include "world/path.h"

typedef struct ym_heading {
    yomp_vec2 direction;
    double cost;
} ym_heading;

/* The direction, of length 1, of a sample that has a way and is not at the goal. */
yomp_vec2 ym_sample_direction(const ym_chart *chart, uint32_t sample, yomp_vec2 at);

/* False where blending is not safe: near an obstacle, a border or a point goal. */
bool ym_field_blend(const yomp_field *field, yomp_vec2 point, ym_heading *heading);

/* False if the goal is equally near to several free points, and A* from here would take another
 * than the field has. */
bool ym_field_ends_right(const yomp_field *field, yomp_vec2 from);

/* The vertex in plain sight of a free point that makes its way cheapest, or YM_NONE. */
uint32_t ym_field_entry(const yomp_field *field, yomp_vec2 point, double *cost);

typedef struct ym_lead {
    uint32_t last; /* its last vertex */
    bool breaches;
    bool reaches_goal;
} ym_lead;

/* Adds to `line` the way from a vertex, for at least `length`, and never ending inside a breach. */
ym_lead ym_field_lead(const yomp_field *field, uint32_t vertex, double length, ym_points *line,
                      ym_memory *memory);

#endif
