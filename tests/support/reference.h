/* A slow, plain search that tells how cheap a legal path can be. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "sandbox.h"

/* The cost of a legal path between the ends of the sandbox's body, or infinity if it finds none
 * under `limit`. It is Dijkstra's search with an edge between every two nodes. The nodes ring each
 * corner, which makes it a visibility graph. With a `spacing` above 0, they also line each border
 * and cover the map in a grid.
 *
 * It keeps 2.6% more than the radius from obstacles, which is past what Yomp's arcs may take. */
double reference_cost(const sandbox *s, double spacing, double limit);

#endif
