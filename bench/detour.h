/* Recast, Detour and DetourCrowd behind a C interface. Yomp's x and y are their x and z. */
#ifndef BENCH_DETOUR_H
#define BENCH_DETOUR_H

#include "layout.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct detour detour;

/* A mesh of the map for BODY_RADIUS, or NULL. */
detour *detour_create(const layout *map);
void detour_destroy(detour *peer);
int detour_polygon_count(const detour *peer);

/* The length of the straight path, or -1 if it does not reach `to`. */
double detour_find(detour *peer, yomp_vec2 from, yomp_vec2 to);

/* Agents are numbered in the order that they are added. */
bool detour_start_crowd(detour *peer, int capacity);
bool detour_add_agent(detour *peer, yomp_vec2 from, yomp_vec2 to);
void detour_remove_agent(detour *peer, int agent);
yomp_vec2 detour_agent_position(detour *peer, int agent);
void detour_step(detour *peer, double dt);

#ifdef __cplusplus
}
#endif
#endif
