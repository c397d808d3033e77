/* The graph in compressed sparse rows, forwards and backwards. */
#ifndef YM_GRAPH_GRAPH_H
#define YM_GRAPH_GRAPH_H

#include "base/memory.h"

#include <math.h>
#include <yomp/graph.h>

/* All that a search needs of an edge until it proves useful. */
typedef struct ym_csr_arc {
    double cost;
    uint32_t node; /* at its other end */
    uint32_t edge;
} ym_csr_arc;

/* How many of a row's arcs are fetched early. As many spare ones follow the last row. */
enum { YM_CSR_LOOK_AHEAD = 16 };

/* Node n's arcs are those from first[n] up to first[n + 1]. */
typedef struct ym_csr {
    ym_indices first;
    YM_ARRAY(ym_csr_arc) arcs;
} ym_csr;

struct yomp_graph {
    ym_memory memory;
    ym_points positions;
    YM_ARRAY(yomp_graph_edge) edges;
    ym_csr leaving, entering;
    ym_indices condition_names; /* the game's numbers, ascending, each once */
    ym_indices conditions;      /* the def's, as places in `condition_names` */
    double least_rate;
    uint64_t digest;       /* of what it was made from */
    uint32_t most_leaving; /* of any one node's edges */
};

/* A condition's place in `condition_names`, or YM_NONE if no edge needs it. */
uint32_t ym_csr_find_condition(const yomp_graph *graph, uint32_t name);

static inline double ym_csr_distance_squared(yomp_vec2 a, yomp_vec2 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline double ym_csr_distance(yomp_vec2 a, yomp_vec2 b) {
    return sqrt(ym_csr_distance_squared(a, b));
}

#endif
