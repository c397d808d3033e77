#include "graph/graphs.h"

#include <stdio.h>

static puzzle current;

__attribute__((destructor)) static void discard_puzzle(void) {
    yomp_graph_destroy(current.graph);
    yomp_graph_query_destroy(current.query);
    memset(&current, 0, sizeof current);
}

puzzle *new_puzzle(const yomp_vec2 *positions, uint32_t count) {
    /* The query goes on from puzzle to puzzle, so that anything it fails to forget shows. */
    puzzle *p = &current;
    yomp_graph_query *query = p->query;
    p->query = NULL;
    discard_puzzle();
    p->query = query;
    if (!query) OK(yomp_graph_query_create(NULL, &p->query, &error));

    memcpy(p->positions, positions, count * sizeof *positions);
    p->def = yomp_default_graph_def();
    p->def.positions = p->positions;
    p->def.node_count = count;
    p->def.edges = p->edges;
    p->def.conditions = p->conditions;
    p->search = yomp_default_graph_search_def();
    p->search.from = 0;
    p->search.to = count - 1;
    p->search.goals = p->goals;
    p->search.holding = p->holding;
    p->search.blocked = p->blocked;
    p->search.recent = p->recent;
    p->search.surcharges = p->surcharges;
    return p;
}

uint32_t add_edge(puzzle *p, uint32_t from, uint32_t to, double cost, yomp_edge_kind kind) {
    p->edges[p->def.edge_count] =
        (yomp_graph_edge){.from = from, .to = to, .cost = cost, .kind = kind};
    return p->def.edge_count++;
}

static uint32_t random_condition(void) {
    return UINT32_MAX - random_below(8) * 500000000;
}

static void add_random_edge(puzzle *p, double least_rate, bool conditional) {
    uint32_t from = random_below(p->def.node_count);
    uint32_t to = random_below(p->def.node_count);
    double length =
        hypot(p->positions[from].x - p->positions[to].x, p->positions[from].y - p->positions[to].y);
    double cost = length * (least_rate + random_below(2)) + random_below(3);
    yomp_graph_edge *edge = &p->edges[add_edge(p, from, to, cost, (int32_t)random_below(6))];
    edge->first_condition = p->def.condition_count;
    edge->condition_count = conditional && random_below(3) == 0 ? 1 + random_below(3) : 0;
    for (uint32_t i = 0; i < edge->condition_count; i++) {
        p->conditions[p->def.condition_count++] = random_condition();
    }
}

/* Nodes lie on a coarse lattice, so that many costs tie and some nodes coincide. */
puzzle *random_puzzle(void) {
    yomp_vec2 positions[MOST_NODES];
    uint32_t nodes = 1 + random_below(MOST_NODES);
    uint32_t rows = 1 + random_below(8);
    for (uint32_t i = 0; i < nodes; i++) {
        positions[i].x = random_below(12);
        positions[i].y = random_below(rows);
    }
    puzzle *p = new_puzzle(positions, nodes);
    uint32_t edges = 1 + random_below(nodes * 8);
    double least_rate = 0.6 * random_below(4);
    bool has_terms = random_below(4) > 0;
    for (uint32_t i = 0; i < edges; i++) {
        add_random_edge(p, least_rate, has_terms);
    }
    for (uint32_t i = 0; i < MOST_NAMED; i++) {
        p->goals[i] = random_below(nodes);
        p->holding[i] = random_condition();
        p->blocked[i] = random_below(edges);
        p->recent[i] = random_below(edges);
        p->surcharges[i].edge = random_below(edges);
        p->surcharges[i].cost = random_below(20);
    }
    p->search.goal_count = random_below(2) ? 0 : random_below(4);
    if (!has_terms) return p;
    p->search.holding_count = random_below(12);
    p->search.blocked_count = random_below(8);
    p->search.recent_count = random_below(MOST_NAMED);
    p->search.surcharge_count = random_below(MOST_NAMED);
    p->search.all_hold = random_below(8) == 0;
    return p;
}

const yomp_graph_route *solve(puzzle *p, yomp_search_method method) {
    if (!p->graph) OK(yomp_graph_create(&p->def, &p->graph, &error));
    const yomp_graph_route *route = NULL;
    p->search.method = method;
    OK(yomp_graph_query_find(p->query, p->graph, &p->search, &route, &error));
    return route;
}

yomp_graph_route_info info_of(const yomp_graph_route *route) {
    yomp_graph_route_info info = YOMP_INIT(yomp_graph_route_info);
    OK(yomp_graph_route_get_info(route, &info, &error));
    return info;
}

static const char *list_as_text(const uint32_t *items, uint32_t count) {
    static char text[8 * MOST_NODES];
    size_t length = 0;
    text[0] = '\0';
    for (uint32_t i = 0; i < count; i++) {
        length += (size_t)snprintf(text + length, sizeof text - length, i ? " %u" : "%u", items[i]);
    }
    return text;
}

const char *expansions_of(const yomp_graph_route *route) {
    uint32_t nodes[MOST_NODES];
    return list_as_text(nodes,
                        yomp_graph_route_expansions(route, nodes, MOST_NODES, sizeof *nodes));
}

const char *edges_of(const yomp_graph_route *route) {
    uint32_t edges[MOST_NODES];
    return list_as_text(edges, yomp_graph_route_edges(route, edges, MOST_NODES, sizeof *edges));
}

static bool lists(const uint32_t *items, uint32_t count, uint32_t item) {
    for (uint32_t i = 0; i < count; i++) {
        if (items[i] == item) return true;
    }
    return false;
}

bool is_goal(const puzzle *p, uint32_t node) {
    return node == p->search.to || lists(p->goals, p->search.goal_count, node);
}

static double price_edge(const puzzle *p, uint32_t index) {
    const yomp_graph_edge *edge = &p->edges[index];
    if (lists(p->blocked, p->search.blocked_count, index)) return INFINITY;
    for (uint32_t i = 0; i < edge->condition_count && !p->search.all_hold; i++) {
        if (!lists(p->holding, p->search.holding_count, p->conditions[edge->first_condition + i]))
            return INFINITY;
    }
    double cost = edge->cost;
    for (uint32_t i = 0; i < p->search.surcharge_count; i++) {
        if (p->surcharges[i].edge == index) cost += p->surcharges[i].cost;
    }
    return cost;
}

double least_cost(const puzzle *p, uint32_t from, bool by_count) {
    double costs[MOST_NODES];
    bool done[MOST_NODES] = {false};
    for (uint32_t i = 0; i < MOST_NODES; i++) {
        costs[i] = i == from ? 0 : INFINITY;
    }
    for (;;) {
        uint32_t next = YOMP_NO_INDEX;
        double least = INFINITY;
        for (uint32_t i = 0; i < p->def.node_count; i++) {
            if (!done[i] && costs[i] < least) least = costs[next = i];
        }
        if (next == YOMP_NO_INDEX || is_goal(p, next)) return least;
        done[next] = true;
        for (uint32_t i = 0; i < p->def.edge_count; i++) {
            if (p->edges[i].from != next) continue;
            double cost = price_edge(p, i);
            if (by_count && isfinite(cost)) cost = 1;
            costs[p->edges[i].to] = fmin(costs[p->edges[i].to], least + cost);
        }
    }
}

double price_edges(const puzzle *p, const uint32_t *edges, uint32_t count, uint32_t from,
                   uint32_t to) {
    double cost = 0;
    for (uint32_t i = 0; i < count; i++) {
        CHECK_EQUAL(p->edges[edges[i]].from, from);
        from = p->edges[edges[i]].to;
        cost += price_edge(p, edges[i]);
    }
    CHECK_EQUAL(from, to);
    CHECK(isfinite(cost));
    return cost;
}
