/* Boost.Graph's astar_search on its compressed sparse row graph, behind a C interface. */
#ifndef BENCH_BOOST_GRAPH_H
#define BENCH_BOOST_GRAPH_H

#include <yomp/graph.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct boost_graph boost_graph;

/* The same nodes, costs and estimate. It has no conditions. */
boost_graph *boost_graph_create(const yomp_graph *graph);
void boost_graph_destroy(boost_graph *peer);

/* The cheapest route's cost, or infinity. */
double boost_graph_find(boost_graph *peer, uint32_t from, uint32_t to);

#ifdef __cplusplus
}
#endif
#endif
