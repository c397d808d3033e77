/* Small and random graphs, and answers for them that share no code with the library. */
#ifndef GRAPHS_H
#define GRAPHS_H

#include "support/testing.h"

#include <yomp/graph.h>

enum { MOST_NODES = 64, MOST_EDGES = 512, MOST_NAMED = 24 };

/* A graph as plain arrays, with the terms of a search on it. */
typedef struct puzzle {
    yomp_vec2 positions[MOST_NODES];
    yomp_graph_edge edges[MOST_EDGES];
    uint32_t conditions[3 * MOST_EDGES];
    uint32_t goals[MOST_NAMED], holding[MOST_NAMED], blocked[MOST_NAMED], recent[MOST_NAMED];
    yomp_surcharge surcharges[MOST_NAMED];
    yomp_graph_def def;
    yomp_graph_search_def search;
    yomp_graph *graph;
    yomp_graph_query *query;
} puzzle;

/* There is one puzzle, and each of these replaces it. It searches from its first node to its last.
 */
puzzle *new_puzzle(const yomp_vec2 *positions, uint32_t count);
puzzle *random_puzzle(void);

uint32_t add_edge(puzzle *p, uint32_t from, uint32_t to, double cost, yomp_edge_kind kind);

/* Makes the graph if it is not made yet, and searches. */
const yomp_graph_route *solve(puzzle *p, yomp_search_method method);
yomp_graph_route_info info_of(const yomp_graph_route *route);

/* Lists as text, such as "0 2 1". The text lasts until the next call. */
const char *expansions_of(const yomp_graph_route *route);
const char *edges_of(const yomp_graph_route *route);
#define CHECK_TEXT(text, wanted) REQUIRE(!strcmp(text, wanted), "\"%s\", not \"%s\"", text, wanted)

bool is_goal(const puzzle *p, uint32_t node);

/* Dijkstra's least cost from a node to any goal, or if `by_count` the fewest edges. */
double least_cost(const puzzle *p, uint32_t from, bool by_count);

/* Checks that the edges may be taken and lead from `from` to `to`, and adds up their costs. */
double price_edges(const puzzle *p, const uint32_t *edges, uint32_t count, uint32_t from,
                   uint32_t to);

#endif
