/* A mesh under test, with a query and an allocator that keeps accounts. */
#ifndef GROUND_H
#define GROUND_H

#include "support/sandbox.h"

#include <yomp/mesh.h>

typedef struct ground {
    ledger memory;
    yomp_mesh *mesh;
    yomp_mesh_query *query;
    yomp_path_def ask; /* tests set its partial and to_size; cross() sets its ends */
} ground;

/* `tiles` holds '#' for a blocked tile. Give a row after another, with no break. */
ground *ground_from_tiles(const char *tiles, uint32_t columns, double radius);
ground *ground_from_world(const sandbox *s);
ground *ground_from_polygons(yomp_mesh_def def);

/* Also checks that nothing has leaked. */
void close_ground(ground *g);

/* The arrays must be named, for COUNT. */
#define POLYGONS(vertices, indices, sizes) \
    polygons_def(vertices, COUNT(vertices), indices, COUNT(indices), sizes, COUNT(sizes))
yomp_mesh_def polygons_def(const yomp_vec2 *vertices, uint32_t vertex_count,
                           const uint32_t *indices, uint32_t index_count, const uint32_t *sizes,
                           uint32_t polygon_count);

route cross(ground *g, yomp_vec2 from, yomp_vec2 to);

/* Its cost, or infinity unless it reaches the goal. */
double cost_across(ground *g, yomp_vec2 from, yomp_vec2 to);

yomp_mesh_info mesh_info(const ground *g);
yomp_mesh_place locate(ground *g, yomp_vec2 point);
yomp_mesh_ray cast_ray(ground *g, yomp_vec2 from, yomp_vec2 to);

/* Draws `columns` x `rows` tiles from the current seed, and ends them with a 0. */
void random_tile_map(char *tiles, uint32_t columns, uint32_t rows, double share_blocked);

#endif
