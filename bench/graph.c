/* A* between random nodes of the city's graph, against Boost.Graph, with every condition holding.
 */
#include "bench.h"
#include "boost_graph.h"
#include "city.h"
#include "layout.h"

#include <math.h>

enum { QUERIES = 200, ROUNDS = 7 };

typedef struct trips {
    const yomp_graph *graph;
    yomp_graph_query *query;
    uint32_t from[QUERIES], to[QUERIES];
    double costs[QUERIES];
    double expanded, found; /* means */
} trips;

static double time_trips(trips *t, yomp_search_method method) {
    yomp_graph_search_def def = yomp_default_graph_search_def();
    def.method = method;
    def.all_hold = true;
    t->expanded = t->found = 0;
    double start = now_ms();
    for (uint32_t i = 0; i < QUERIES; i++) {
        def.from = t->from[i];
        def.to = t->to[i];
        const yomp_graph_route *route = NULL;
        yomp_graph_route_info info = YOMP_INIT(yomp_graph_route_info);
        MUST(yomp_graph_query_find(t->query, t->graph, &def, &route, &error));
        MUST(yomp_graph_route_get_info(route, &info, &error));
        t->costs[i] = info.cost;
        t->expanded += (double)info.expanded / QUERIES;
        t->found += (double)info.found / QUERIES;
    }
    return (now_ms() - start) / QUERIES;
}

static double time_peer(const trips *t, boost_graph *peer, const char **flaw) {
    double start = now_ms();
    for (uint32_t i = 0; i < QUERIES; i++) {
        double cost = boost_graph_find(peer, t->from[i], t->to[i]);
        if (cost != t->costs[i] && !(fabs(cost / t->costs[i] - 1) < 1e-9))
            *flaw = "the two found different costs";
    }
    return (now_ms() - start) / QUERIES;
}

BENCHMARK(bench_graph_astar, "graph-astar") {
    city town = city_open();
    trips t = {.graph = yomp_atlas_graph(town.atlas)};
    MUST(yomp_graph_query_create(NULL, &t.query, &error));
    uint32_t nodes = yomp_graph_positions(t.graph, NULL, 0, 0);
    layout dice = {.random = 1};
    for (uint32_t i = 0; i < QUERIES; i++) {
        t.from[i] = (uint32_t)layout_random(&dice, 0, nodes);
        t.to[i] = (uint32_t)layout_random(&dice, 0, nodes);
    }

    boost_graph *peer = boost_graph_create(t.graph);
    double ours[ROUNDS], theirs[ROUNDS];
    const char *flaw = NULL;
    for (int round = 0; round < ROUNDS; round++) {
        ours[round] = time_trips(&t, YOMP_SEARCH_ASTAR);
        theirs[round] = time_peer(&t, peer, &flaw);
    }
    report_race("Boost.Graph's astar_search", median(ours, ROUNDS), median(theirs, ROUNDS), 2,
                flaw);
    report_figure("nodes", nodes, "of the city's graph");
    report_figure("edges", yomp_graph_edges(t.graph, NULL, 0, 0), "of the city's graph");
    report_figure("found", t.found, "the share of the queries that have a route");
    report_figure("expanded", t.expanded, "nodes a query, on average");
    report_figure("hybrid_ms", time_trips(&t, YOMP_SEARCH_HYBRID), "A*, BFS and DFS together");
    report_figure("reverse_ms", time_trips(&t, YOMP_SEARCH_REVERSE), "routes from every node");

    boost_graph_destroy(peer);
    yomp_graph_query_destroy(t.query);
    city_close(&town);
}
