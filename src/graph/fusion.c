#include "graph/fusion.h"

/* Costs this close, as a share, are equal but for the order in which they were added up. */
#define YM_FUSION_SAME_COST 1e-9

enum { YM_RISK_NONE, YM_RISK_OF_MECHANISM, YM_RISK_OF_FLIGHT };

static int risk_of_edge(const yomp_graph_route *route, uint32_t step) {
    yomp_edge_kind kind = route->graph->edges.items[route->edges.items[step]].kind;
    if (kind == YOMP_EDGE_DROP || kind == YOMP_EDGE_JUMP) return YM_RISK_OF_FLIGHT;
    return kind == YOMP_EDGE_DOOR || kind == YOMP_EDGE_RIDE ? YM_RISK_OF_MECHANISM : YM_RISK_NONE;
}

static uint32_t count_edges_of_risk(const yomp_graph_route *route, int risk) {
    uint32_t count = 0;
    for (uint32_t step = 0; step < route->edges.count; step++) {
        count += risk_of_edge(route, step) == risk;
    }
    return count;
}

/* Fewer drops and jumps, then fewer doors and rides, then the safer next edge. */
static bool is_safer_route(const yomp_graph_route *a, const yomp_graph_route *b) {
    for (int risk = YM_RISK_OF_FLIGHT; risk > YM_RISK_NONE; risk--) {
        uint32_t of_a = count_edges_of_risk(a, risk);
        uint32_t of_b = count_edges_of_risk(b, risk);
        if (of_a != of_b) return of_a < of_b;
    }
    return risk_of_edge(a, 0) < risk_of_edge(b, 0);
}

static bool is_better_route(const yomp_graph_route *a, const yomp_graph_route *b) {
    if (fabs(a->cost - b->cost) <= YM_FUSION_SAME_COST * b->cost) return is_safer_route(a, b);
    return a->cost < b->cost;
}

static bool has_clean_next_edge(const ym_terms *terms, const yomp_graph_route *route) {
    return route->edges.count > 0 && !(terms->marks.items[route->edges.items[0]] & YM_EDGE_RECENT);
}

bool ym_fusion_is_decided(const ym_terms *terms, const yomp_graph_route *astar) {
    return astar->edges.count == 0 || has_clean_next_edge(terms, astar);
}

yomp_search_method ym_fusion_winner(const ym_terms *terms, const yomp_graph_route *routes) {
    if (ym_fusion_is_decided(terms, &routes[YOMP_SEARCH_ASTAR])) return YOMP_SEARCH_ASTAR;
    const yomp_graph_route *bfs = &routes[YOMP_SEARCH_BFS];
    const yomp_graph_route *dfs = &routes[YOMP_SEARCH_DFS];
    bool bfs_is_clean = has_clean_next_edge(terms, bfs);
    if (has_clean_next_edge(terms, dfs) && (!bfs_is_clean || is_better_route(dfs, bfs)))
        return YOMP_SEARCH_DFS;
    return bfs_is_clean ? YOMP_SEARCH_BFS : YOMP_SEARCH_ASTAR;
}
