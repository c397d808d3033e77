/* A brute-force visibility graph on a grid, in whole numbers. It shares no code with Yomp. */
#ifndef SIGHTLINES_H
#define SIGHTLINES_H

#include "ground.h"

enum { MAP_COLUMNS = 14, MAP_ROWS = 11, MOST_NODES = (MAP_COLUMNS + 1) * (MAP_ROWS + 1) + 32 };

typedef struct sightlines {
    char tiles[MAP_COLUMNS * MAP_ROWS + 1];
    /* First some points drawn from the open tiles, on multiples of a quarter, then the corners. */
    yomp_vec2 nodes[MOST_NODES];
    uint32_t end_count, node_count;
    double cost[MOST_NODES][MOST_NODES];
} sightlines;

/* Draws a map and `end_count` ends from the current seed, and joins all that see each other. */
void draw_sightlines(sightlines *graph, uint32_t end_count);

/* Makes `cost` that of the shortest paths. */
void shorten_sightlines(sightlines *graph);

/* Both points are on multiples of a quarter. */
bool tiles_let_through(const sightlines *graph, yomp_vec2 from, yomp_vec2 to);

#endif
