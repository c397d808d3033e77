/* Recast and Detour on a grid of tiles, for a body of no size. */
#ifndef BENCH_RECAST_GRID_H
#define BENCH_RECAST_GRID_H

#include <yomp/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct recast_grid recast_grid;

/* Recast's ways to cut the ground into regions. The first is its default, and gives the meshes that
 * are quickest to search. The second is the quickest to build. */
typedef enum recast_regions { RECAST_WATERSHED, RECAST_MONOTONE } recast_regions;

/* A mesh that Detour can search, or NULL. A tile that is not 0 is blocked. */
recast_grid *recast_grid_create(const uint8_t *tiles, int columns, int rows,
                                recast_regions regions);
void recast_grid_destroy(recast_grid *peer);
int recast_grid_polygon_count(const recast_grid *peer);

bool recast_grid_start_queries(recast_grid *peer);

/* The length of the straight path, or -1 if it does not reach `to`. */
double recast_grid_find(recast_grid *peer, yomp_vec2 from, yomp_vec2 to);

#ifdef __cplusplus
}
#endif
#endif
