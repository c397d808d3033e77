/* Seeded maps as plain data, so that Yomp and its peers get the same obstacles. */
#ifndef BENCH_LAYOUT_H
#define BENCH_LAYOUT_H

#include <yomp/yomp.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BODY_RADIUS 0.3
#define BODY_SPEED 3.0

/* Plain ground for each obstacle, of which it covers about a seventh. */
#define AREA_PER_OBSTACLE 25.0

/* A rectangle at any angle, with its corners in order. */
typedef struct solid {
    yomp_vec2 corners[4];
} solid;

typedef struct layout {
    yomp_vec2 size;
    solid *solids;
    uint32_t solid_count;
    uint64_t random;
    uint64_t field_memory; /* for its worlds; 0 for the default */
    size_t bytes; /* that the worlds made from it hold now, with their queries and crowds */
} layout;

/* Scatters solids, which may overlap, but for a strip `margin` wide at the left and the right. */
layout layout_scatter(yomp_vec2 size, uint32_t solid_count, double margin);

/* A square map at the usual density. */
layout layout_square(uint32_t solid_count);
void layout_free(layout *map);

double layout_random(layout *map, double least, double most);
solid layout_random_solid(layout *map, double margin);
bool layout_is_clear(const layout *map, yomp_vec2 point, double radius);

/* A point with room to spare for a body. */
yomp_vec2 layout_random_point(layout *map);

/* If `priced`, a third of the solids become breakables and a tenth become mud or roads. */
yomp_world *layout_make_world(layout *map, bool priced);
yomp_id add_solid(yomp_world *world, const solid *shape);

#ifdef __cplusplus
}
#endif
#endif
