#include "graph/search.h"

#include "base/abi.h"
#include "base/bits.h"

bool ym_csr_search_reserve(ym_csr_search *search, yomp_graph_route *route, ym_memory *memory,
                           const yomp_graph *graph, yomp_search_method method) {
    uint32_t nodes = graph->positions.count;
    bool is_dfs = method == YOMP_SEARCH_DFS;
    bool has_room = YM_RESERVE(memory, search->heap, (size_t)nodes + 1) &&
                    YM_RESERVE(memory, search->places, nodes);
    search->open.heap = search->heap.items;
    search->open.place = search->places.items;
    if (!has_room || !YM_RESERVE(memory, search->costs, nodes)) return false;
    while (search->costs.count < nodes) {
        search->places.items[search->costs.count] = YM_OPEN_UNSEEN;
        search->costs.items[search->costs.count++] = INFINITY;
    }
    return YM_RESERVE(memory, search->via, nodes) &&
           YM_RESERVE(memory, search->reached, (size_t)nodes + 1) &&
           YM_RESERVE(memory, search->stack, is_dfs ? (size_t)graph->edges.count + 1 : 0) &&
           YM_RESERVE(memory, search->sorter, is_dfs ? graph->most_leaving : 0) &&
           YM_RESERVE(memory, route->edges, nodes) && YM_RESERVE(memory, route->expanded, nodes);
}

void ym_csr_search_release(ym_csr_search *search, ym_memory *memory) {
    ym_terms_release(&search->terms, memory);
    YM_RELEASE(memory, search->costs);
    YM_RELEASE(memory, search->via);
    YM_RELEASE(memory, search->reached);
    YM_RELEASE(memory, search->heap);
    YM_RELEASE(memory, search->places);
    YM_RELEASE(memory, search->stack);
    YM_RELEASE(memory, search->sorter);
}

static bool csr_has_reached(const ym_csr_search *search, uint32_t node) {
    return search->costs.items[node] < INFINITY;
}

static void csr_reach(ym_csr_search *search, uint32_t node, uint32_t edge, double cost) {
    search->costs.items[node] = cost;
    search->via.items[node] = edge;
    search->reached.items[search->reached.count++] = node;
}

static void csr_reach_by(ym_csr_search *search, uint32_t index) {
    const yomp_graph_edge *edge = &search->terms.graph->edges.items[index];
    double cost = search->costs.items[edge->from] + edge->cost;
    csr_reach(search, edge->to, index, cost + ym_terms_surcharge(&search->terms, index));
}

bool ym_csr_search_has_settled(const ym_csr_search *search, uint32_t node) {
    return search->places.items[node] == YM_OPEN_GONE;
}

uint32_t ym_csr_search_trace(const ym_csr_search *search, bool backwards, uint32_t node,
                             uint32_t *edges, uint32_t capacity, size_t stride) {
    const yomp_graph_edge *all = search->terms.graph->edges.items;
    const uint32_t *via = search->via.items;
    ym_list list = ym_list_of(edges, capacity, stride);
    uint32_t count = 0;
    if (backwards) {
        for (uint32_t at = node; via[at] != YM_NONE; at = all[via[at]].to) {
            ym_list_put(list, count++, &via[at], sizeof *via);
        }
        return count;
    }
    for (uint32_t at = node; via[at] != YM_NONE; at = all[via[at]].from) {
        count++;
    }
    for (uint32_t at = node, left = count; left > 0; at = all[via[at]].from) {
        ym_list_put(list, --left, &via[at], sizeof *via);
    }
    return count;
}

/* `end` is the goal, or for a reverse search the start. */
static void keep_csr_route(const ym_csr_search *search, yomp_graph_route *route, uint32_t end) {
    bool backwards = route->method == YOMP_SEARCH_REVERSE;
    ym_indices *edges = &route->edges;
    edges->count =
        ym_csr_search_trace(search, backwards, end, edges->items, edges->capacity, sizeof end);
    route->found = true;
    route->cost = search->costs.items[end];
    route->goal =
        edges->count > 0 ? route->graph->edges.items[edges->items[edges->count - 1]].to : end;
}

static void finish_csr_route(const ym_csr_search *search, yomp_graph_route *route, uint32_t goal) {
    keep_csr_route(search, route, goal);
    route->finished = true;
}

typedef struct ym_csr_row {
    const ym_csr_arc *begin, *end;
} ym_csr_row;

/* Notes that a node is expanded, and gives its arcs. */
static inline ym_csr_row expand_csr_node(yomp_graph_route *route, const ym_csr *rows,
                                         uint32_t node) {
    const uint32_t *first = rows->first.items + node;
    route->expanded.items[route->expanded.count++] = node;
    route->work += 1 + (uint64_t)(first[1] - first[0]);
    ym_csr_row row = {rows->arcs.items + first[0], rows->arcs.items + first[1]};
    return row;
}

static void step_breadth_first(ym_csr_search *search, yomp_graph_route *route) {
    uint32_t node = search->reached.items[route->expanded.count];
    ym_csr_row row = expand_csr_node(route, &route->graph->leaving, node);
    for (const ym_csr_arc *arc = row.begin; arc != row.end; arc++) {
        if (csr_has_reached(search, arc->node) || !ym_terms_allow(&search->terms, arc->edge))
            continue;
        csr_reach_by(search, arc->edge);
        if (!search->terms.is_goal.items[arc->node]) continue;
        finish_csr_route(search, route, arc->node);
        return;
    }
    route->finished = route->expanded.count == search->reached.count;
}

/* The cosine of the angle at `here`, times the distance to the goal, which all edges share. */
static double directness_of_edge(yomp_vec2 here, yomp_vec2 next, yomp_vec2 goal) {
    double length = ym_csr_distance(here, next);
    if (length == 0) return 0;
    return (next.x - here.x) / length * (goal.x - here.x) +
           (next.y - here.y) / length * (goal.y - here.y);
}

/* The least direct goes on the stack first, and of equals the later. */
static void stack_edges_by_direction(ym_csr_search *search, uint32_t node, ym_csr_row row) {
    const yomp_vec2 *positions = search->terms.graph->positions.items;
    yomp_vec2 goal = ym_terms_nearest_goal(&search->terms, positions[node]);
    ym_heap *sorter = &search->sorter;
    for (const ym_csr_arc *arc = row.begin; arc != row.end; arc++) {
        if (csr_has_reached(search, arc->node) || !ym_terms_allow(&search->terms, arc->edge))
            continue;
        ym_heap_entry entry = {directness_of_edge(positions[node], positions[arc->node], goal),
                               (float)(arc - row.begin), arc->edge};
        ym_heap_rise(sorter->items, sorter->count++, entry);
    }
    while (sorter->count > 0) {
        search->stack.items[search->stack.count++] = ym_heap_pop(sorter).item;
    }
}

/* The node reached last is the one to expand. */
static void step_depth_first(ym_csr_search *search, yomp_graph_route *route) {
    uint32_t node = search->reached.items[search->reached.count - 1];
    ym_csr_row row = expand_csr_node(route, &route->graph->leaving, node);
    if (search->terms.is_goal.items[node]) {
        finish_csr_route(search, route, node);
        return;
    }
    stack_edges_by_direction(search, node, row);
    while (search->stack.count > 0) {
        uint32_t edge = search->stack.items[--search->stack.count];
        if (csr_has_reached(search, route->graph->edges.items[edge].to)) continue;
        csr_reach_by(search, edge);
        return;
    }
    route->finished = true;
}

/* A bit for each of up to 32 arcs that would be a saving at its own cost. Few are, and no
 * processor can guess which, so they are sifted without a branch. */
static inline uint32_t sift_csr_savings(const ym_csr_arc *arcs, size_t count, const double *costs,
                                        double so_far) {
    uint32_t savings = 0;
    for (size_t i = count; i-- > 0;) {
        savings = 2 * savings + (so_far + arcs[i].cost < costs[arcs[i].node]);
    }
    return savings;
}

/* Terms only bar an edge or make it dearer, so they matter only where it would be a saving. */
static inline void take_csr_saving(ym_csr_search *search, ym_open_nodes *open,
                                   const ym_csr_arc *arc, double so_far, double rate) {
    const ym_terms *terms = &search->terms;
    uint32_t node = arc->node;
    double cost = so_far + arc->cost;
    if (!terms->plain) {
        if (!ym_terms_allow(terms, arc->edge)) return;
        cost += ym_terms_surcharge(terms, arc->edge);
    }
    uint32_t place = open->place[node];
    if (cost >= search->costs.items[node] || place == YM_OPEN_GONE) return;
    yomp_vec2 position = terms->graph->positions.items[node];
    double estimate =
        rate > 0 ? rate * ym_csr_distance(position, ym_terms_nearest_goal(terms, position)) : 0;
    search->costs.items[node] = cost;
    search->via.items[node] = arc->edge;
    search->reached.items[search->reached.count] = node;
    search->reached.count += place == YM_OPEN_UNSEEN;
    ym_open_offer(open, node, cost + estimate);
}

static inline void prefetch_csr_row(const ym_csr *rows, uint32_t node) {
    const ym_csr_arc *arcs = rows->arcs.items + rows->first.items[node];
    for (size_t i = 0; i <= YM_CSR_LOOK_AHEAD; i += 4) {
        ym_prefetch(arcs + i);
    }
}

/* A*, or without its estimate a flood or a reverse search, which go on past their ends. */
static void run_cheapest_first(ym_csr_search *search, yomp_graph_route *route, uint64_t limit) {
    bool backwards = route->method == YOMP_SEARCH_REVERSE;
    bool is_astar = route->method == YOMP_SEARCH_ASTAR;
    const ym_csr *rows = backwards ? &route->graph->entering : &route->graph->leaving;
    double rate = is_astar ? route->graph->least_rate : 0;
    const double *costs = search->costs.items;
    ym_open_nodes open = search->open;
    while (open.count > 0 && route->work < limit) {
        uint32_t node = ym_open_pop(&open);
        ym_csr_row row = expand_csr_node(route, rows, node);
        bool is_end = backwards ? node == route->from : search->terms.is_goal.items[node];
        if (is_end && !route->found) {
            keep_csr_route(search, route, node);
            if (is_astar) break;
        }
        if (open.count > 0) prefetch_csr_row(rows, open.heap[1].node);
        double so_far = costs[node];
        for (size_t count = 0; row.begin != row.end; row.begin += count) {
            count = row.end - row.begin < 32 ? (size_t)(row.end - row.begin) : 32;
            for (uint32_t savings = sift_csr_savings(row.begin, count, costs, so_far); savings;
                 savings &= savings - 1) {
                take_csr_saving(search, &open, row.begin + ym_lowest_bit(savings), so_far, rate);
            }
        }
    }
    search->open = open;
    route->finished = open.count == 0 || (is_astar && route->found);
}

void ym_csr_search_start(ym_csr_search *search, yomp_graph_route *route, yomp_search_method method,
                         uint32_t from) {
    for (uint32_t i = 0; i < search->reached.count; i++) {
        search->costs.items[search->reached.items[i]] = INFINITY;
        search->places.items[search->reached.items[i]] = YM_OPEN_UNSEEN;
    }
    search->reached.count = search->stack.count = 0;
    ym_open_clear(&search->open);

    route->graph = search->terms.graph;
    route->method = method;
    route->from = from;
    route->goal = YM_NONE;
    route->finished = route->found = false;
    route->cost = INFINITY;
    route->work = route->edges.count = route->expanded.count = 0;

    bool backwards = method == YOMP_SEARCH_REVERSE;
    const uint32_t *seeds = backwards ? search->terms.goals.items : &from;
    for (uint32_t i = 0; i < (backwards ? search->terms.goals.count : 1); i++) {
        csr_reach(search, seeds[i], YM_NONE, 0);
        ym_open_offer(&search->open, seeds[i], 0);
    }
    if (method == YOMP_SEARCH_BFS && search->terms.is_goal.items[from])
        finish_csr_route(search, route, from);
}

void ym_csr_search_run(ym_csr_search *search, yomp_graph_route *route, uint64_t limit) {
    while (!route->finished && route->work < limit) {
        if (route->method == YOMP_SEARCH_BFS) {
            step_breadth_first(search, route);
        } else if (route->method == YOMP_SEARCH_DFS) {
            step_depth_first(search, route);
        } else {
            run_cheapest_first(search, route, limit);
        }
    }
}
