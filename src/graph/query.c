/* The query object, which runs one search or the hybrid's three, and the routes that it holds. */
#include "graph/query.h"

#include "base/abi.h"
#include "base/error.h"
#include "graph/fusion.h"

void yomp_graph_search_def_init(yomp_graph_search_def *def, size_t struct_size) {
    yomp_graph_search_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.from = defaults.to = YOMP_NO_INDEX;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status yomp_graph_query_create(const yomp_allocator *allocator, yomp_graph_query **query,
                                    yomp_error *error) {
    YM_REQUIRE(query);
    ym_memory memory = ym_memory_make(allocator);
    *query = (yomp_graph_query *)ym_allocate(&memory, sizeof **query);
    if (!*query) return YM_OUT_OF_MEMORY(error);
    (*query)->memory = memory;
    return YOMP_OK;
}

void yomp_graph_query_destroy(yomp_graph_query *query) {
    if (!query) return;
    ym_csr_search_release(&query->search, &query->memory);
    for (uint32_t i = 0; i < YM_HYBRID_SEARCHES; i++) {
        YM_RELEASE(&query->memory, query->routes[i].edges);
        YM_RELEASE(&query->memory, query->routes[i].expanded);
    }
    ym_free(&query->memory, query, sizeof *query);
}

static bool hybrid_has_more_to_run(const yomp_graph_query *query) {
    if (query->method != YOMP_SEARCH_HYBRID || query->started == YM_HYBRID_SEARCHES) return false;
    return !query->skip_losers || !ym_fusion_is_decided(&query->search.terms, &query->routes[0]);
}

static void publish_graph_answer(yomp_graph_query *query) {
    memset(&query->stamp, 0, sizeof query->stamp);
    yomp_graph_route *answer = &query->answer;
    *answer = query->routes[query->started - 1];
    if (query->method != YOMP_SEARCH_HYBRID) return;
    if (answer->finished) {
        *answer = query->routes[ym_fusion_winner(&query->search.terms, query->routes)];
    }
    answer->work = 0;
    for (uint32_t i = 0; i < query->started; i++) {
        answer->work += query->routes[i].work;
    }
}

static bool reserve_graph_query(yomp_graph_query *query, const yomp_graph *graph,
                                const yomp_graph_search_def *def) {
    bool is_hybrid = def->method == YOMP_SEARCH_HYBRID;
    for (int32_t i = 0; i < (is_hybrid ? YM_HYBRID_SEARCHES : 1); i++) {
        if (!ym_csr_search_reserve(&query->search, &query->routes[i], &query->memory, graph,
                                   is_hybrid ? i : def->method))
            return false;
    }
    return ym_terms_reserve(&query->search.terms, &query->memory, graph, def);
}

bool ym_graph_query_reserve(yomp_graph_query *query, const yomp_graph *graph,
                            const yomp_graph_search_def *def) {
    bool has_room = reserve_graph_query(query, graph, def);
    if (query->started > 0) { /* the lists that the answer borrows may have moved */
        const yomp_graph_route *lender = yomp_graph_query_route_by(query, query->answer.method);
        query->answer.edges = lender->edges;
        query->answer.expanded = lender->expanded;
    }
    return has_room;
}

void ym_graph_query_start(yomp_graph_query *query, const yomp_graph *graph,
                          const yomp_graph_search_def *def) {
    ym_terms_set(&query->search.terms, graph, def);
    query->graph_digest = graph->digest;
    query->method = def->method;
    query->skip_losers = def->skip_losers;
    query->started = 1;
    yomp_search_method first = def->method == YOMP_SEARCH_HYBRID ? YOMP_SEARCH_ASTAR : def->method;
    ym_csr_search_start(&query->search, &query->routes[0], first, def->from);
    publish_graph_answer(query);
}

void ym_graph_query_run(yomp_graph_query *query, uint64_t budget) {
    for (uint64_t left = budget;;) {
        yomp_graph_route *running = &query->routes[query->started - 1];
        uint64_t limit = running->work + left;
        ym_csr_search_run(&query->search, running, limit);
        if (!running->finished || !hybrid_has_more_to_run(query)) break;
        left = running->work < limit ? limit - running->work : 0;
        ym_csr_search_start(&query->search, running + 1, (yomp_search_method)query->started++,
                            running->from);
    }
    publish_graph_answer(query);
}

yomp_status yomp_graph_query_begin(yomp_graph_query *query, const yomp_graph *graph,
                                   const yomp_graph_search_def *def, yomp_error *error) {
    YM_REQUIRE(query);
    YM_REQUIRE(graph);
    yomp_graph_search_def ours = yomp_default_graph_search_def();
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_graph_search_def", error));
    YM_TRY(ym_terms_check(graph, &ours, error));
    if (!ym_graph_query_reserve(query, graph, &ours)) return YM_OUT_OF_MEMORY(error);
    ym_graph_query_start(query, graph, &ours);
    return YOMP_OK;
}

yomp_status yomp_graph_query_resume(yomp_graph_query *query, uint32_t budget,
                                    const yomp_graph_route **route, yomp_error *error) {
    YM_REQUIRE(query);
    if (query->started == 0) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "call yomp_graph_query_begin() first",
                       "the query has no search to resume");
    }
    ym_graph_query_run(query, budget == YOMP_UNLIMITED ? UINT64_MAX / 2 : budget);
    if (route) *route = &query->answer;
    return YOMP_OK;
}

yomp_status yomp_graph_query_find(yomp_graph_query *query, const yomp_graph *graph,
                                  const yomp_graph_search_def *def, const yomp_graph_route **route,
                                  yomp_error *error) {
    YM_TRY(yomp_graph_query_begin(query, graph, def, error));
    return yomp_graph_query_resume(query, YOMP_UNLIMITED, route, error);
}

const yomp_graph_route *yomp_graph_query_route_by(const yomp_graph_query *query,
                                                  yomp_search_method method) {
    for (uint32_t i = 0; query && i < query->started; i++) {
        if (query->routes[i].method == method) return &query->routes[i];
    }
    return NULL;
}

static bool graph_query_answers_for(const yomp_graph_query *query, uint32_t node) {
    return query && (query->method == YOMP_SEARCH_REVERSE || query->method == YOMP_SEARCH_FLOOD) &&
           node < query->search.costs.count && ym_csr_search_has_settled(&query->search, node);
}

double yomp_graph_query_cost_at(const yomp_graph_query *query, uint32_t node) {
    return graph_query_answers_for(query, node) ? query->search.costs.items[node] : INFINITY;
}

uint32_t yomp_graph_query_edges_at(const yomp_graph_query *query, uint32_t node, uint32_t *edges,
                                   uint32_t capacity, size_t stride) {
    if (!graph_query_answers_for(query, node)) return 0;
    return ym_csr_search_trace(&query->search, query->method == YOMP_SEARCH_REVERSE, node, edges,
                               capacity, stride);
}

yomp_status yomp_graph_route_get_info(const yomp_graph_route *route, yomp_graph_route_info *info,
                                      yomp_error *error) {
    YM_REQUIRE(route);
    yomp_graph_route_info ours;
    memset(&ours, 0, sizeof ours);
    ours.method = route->method;
    ours.cost = route->cost;
    ours.work = route->work;
    ours.goal = route->goal;
    ours.edge_count = route->edges.count;
    ours.expanded = route->expanded.count;
    ours.finished = route->finished;
    ours.found = route->found;
    return ym_write_output(info, &ours, sizeof ours, "yomp_graph_route_info", error);
}

uint32_t yomp_graph_route_edges(const yomp_graph_route *route, uint32_t *edges, uint32_t capacity,
                                size_t stride) {
    if (!route) return 0;
    return ym_list_fill(ym_list_of(edges, capacity, stride), route->edges.items, route->edges.count,
                        sizeof *edges, sizeof *edges);
}

uint32_t yomp_graph_route_expansions(const yomp_graph_route *route, uint32_t *nodes,
                                     uint32_t capacity, size_t stride) {
    if (!route) return 0;
    return ym_list_fill(ym_list_of(nodes, capacity, stride), route->expanded.items,
                        route->expanded.count, sizeof *nodes, sizeof *nodes);
}

const char *yomp_search_method_name(yomp_search_method method) {
    static const char *const names[] = {"astar", "bfs", "dfs", "hybrid", "reverse", "flood"};
    return method >= 0 && method <= YOMP_SEARCH_FLOOD ? names[method] : "unknown method";
}
