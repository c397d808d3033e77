/* One search at a time over a graph, in slices. All its memory is reserved before it starts. */
#ifndef YM_GRAPH_SEARCH_H
#define YM_GRAPH_SEARCH_H

#include "base/heap.h"
#include "graph/frontier.h"
#include "graph/terms.h"

struct yomp_graph_route {
    const yomp_graph *graph;
    yomp_search_method method;
    uint32_t from, goal;
    bool finished, found;
    double cost;
    uint64_t work;
    ym_indices edges, expanded;
};

typedef struct ym_csr_search {
    ym_terms terms;
    ym_numbers costs;   /* by node; infinite but for those in `reached` */
    ym_indices via;     /* by reached node: the edge that reached it, or YM_NONE */
    ym_indices reached; /* in order, so it is also the queue of BFS */
    ym_open_nodes open; /* over the next two */
    YM_ARRAY(ym_open_node) heap;
    ym_indices places;
    ym_indices stack; /* of DFS: edges yet to try */
    ym_heap sorter;   /* of DFS: one node's edges */
} ym_csr_search;

/* Makes room for `method`, which is not the hybrid, and leaves the present search as it is. */
bool ym_csr_search_reserve(ym_csr_search *search, yomp_graph_route *route, ym_memory *memory,
                           const yomp_graph *graph, yomp_search_method method);
void ym_csr_search_release(ym_csr_search *search, ym_memory *memory);

/* Under the terms that are set. */
void ym_csr_search_start(ym_csr_search *search, yomp_graph_route *route, yomp_search_method method,
                         uint32_t from);

/* Goes on until the route is finished, or its work has come to `limit`. */
void ym_csr_search_run(ym_csr_search *search, yomp_graph_route *route, uint64_t limit);

/* Whether A*, a flood or a reverse search has expanded `node`, whose cost is then final. */
bool ym_csr_search_has_settled(const ym_csr_search *search, uint32_t node);

/* Copies out the edges between a reached node and where the search began, in the order of travel,
 * and counts them. */
uint32_t ym_csr_search_trace(const ym_csr_search *search, bool backwards, uint32_t node,
                             uint32_t *edges, uint32_t capacity, size_t stride);

#endif
