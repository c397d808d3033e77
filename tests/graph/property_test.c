/* Every search on random graphs and terms, against an independent Dijkstra. */
#include "graph/graphs.h"

#include <stdio.h>

static void check_same_cost(double cost, double wanted) {
    if (cost != wanted) CHECK_NEAR(cost, wanted, 1e-9);
}

TEST(each_search_finds_a_legal_route_exactly_when_there_is_one) {
    uint32_t found = 0;
    FOR_EACH_SEED(seed, 1500) {
        puzzle *p = random_puzzle();
        double least = least_cost(p, 0, false);
        found += isfinite(least) != 0;
        for (yomp_search_method method = 0; method <= YOMP_SEARCH_FLOOD; method++) {
            const yomp_graph_route *route = solve(p, method);
            yomp_graph_route_info info = info_of(route);
            CHECK(info.finished && info.found == (isfinite(least) != 0));
            if (!info.found) {
                CHECK(info.edge_count == 0 && isinf(info.cost) && info.goal == YOMP_NO_INDEX);
                continue;
            }
            uint32_t edges[MOST_NODES];
            uint32_t count = yomp_graph_route_edges(route, edges, MOST_NODES, sizeof *edges);
            CHECK(is_goal(p, info.goal));
            check_same_cost(info.cost, price_edges(p, edges, count, 0, info.goal));
            if (info.method == YOMP_SEARCH_BFS) {
                CHECK_EQUAL(count, least_cost(p, 0, true));
            } else if (info.method != YOMP_SEARCH_DFS) {
                check_same_cost(info.cost, least);
            }
        }
    }
    CHECK_AT_LEAST(found, 1);
}

TEST(one_reverse_search_serves_every_chaser) {
    FOR_EACH_SEED(seed, 100) {
        puzzle *p = random_puzzle();
        p->search.from = YOMP_NO_INDEX;
        CHECK(!info_of(solve(p, YOMP_SEARCH_REVERSE)).found);
        for (uint32_t node = 0; node < p->def.node_count; node++) {
            double cost = yomp_graph_query_cost_at(p->query, node);
            check_same_cost(cost, least_cost(p, node, false));
            uint32_t edges[MOST_NODES];
            uint32_t count = yomp_graph_query_edges_at(p->query, node, edges, MOST_NODES, 4);
            if (isinf(cost)) {
                CHECK_EQUAL(count, 0);
                continue;
            }
            uint32_t end = count > 0 ? p->edges[edges[count - 1]].to : node;
            CHECK(is_goal(p, end));
            check_same_cost(price_edges(p, edges, count, node, end), cost);
        }
    }
}

TEST(a_flood_tells_what_can_be_reached) {
    FOR_EACH_SEED(seed, 100) {
        puzzle *p = random_puzzle();
        p->search.to = YOMP_NO_INDEX;
        p->search.goal_count = 0;
        uint32_t unaccounted = info_of(solve(p, YOMP_SEARCH_FLOOD)).expanded;
        for (uint32_t node = 0; node < p->def.node_count; node++) {
            p->search.to = node;
            double cost = yomp_graph_query_cost_at(p->query, node);
            check_same_cost(cost, least_cost(p, 0, false));
            if (isinf(cost)) continue;
            unaccounted--;
            uint32_t edges[MOST_NODES];
            uint32_t count = yomp_graph_query_edges_at(p->query, node, edges, MOST_NODES, 4);
            check_same_cost(price_edges(p, edges, count, 0, node), cost);
        }
        CHECK_EQUAL(unaccounted, 0);
    }
}

static void describe(const yomp_graph_route *route, char *text, size_t size) {
    yomp_graph_route_info info = info_of(route);
    size_t length = (size_t)snprintf(text, size, "%d %a %lu, %s, ", info.method, info.cost,
                                     (unsigned long)info.work, edges_of(route));
    snprintf(text + length, size - length, "%s", expansions_of(route));
}

TEST(slices_keep_to_their_budget_and_change_nothing) {
    FOR_EACH_SEED(seed, 600) {
        puzzle *p = random_puzzle();
        p->search.skip_losers = random_below(2);
        char whole[1200];
        char sliced[1200];
        describe(solve(p, (yomp_search_method)(seed % 6)), whole, sizeof whole);
        uint32_t degrees[2][MOST_NODES] = {{0}};
        double most_edges = 0;
        for (uint32_t i = 0; i < p->def.edge_count; i++) {
            most_edges = fmax(most_edges, ++degrees[0][p->edges[i].from]);
            most_edges = fmax(most_edges, ++degrees[1][p->edges[i].to]);
        }

        OK(yomp_graph_query_begin(p->query, p->graph, &p->search, &error));
        memset(p->blocked, 0xFF, sizeof p->blocked); /* the lists need not last */
        memset(p->goals, 0xFF, sizeof p->goals);
        const yomp_graph_route *route = NULL;
        uint64_t work = 0;
        do {
            uint32_t budget = random_below(12);
            OK(yomp_graph_query_resume(p->query, budget, &route, &error));
            CHECK_AT_MOST(info_of(route).work - work, budget > 0 ? budget + most_edges : 0);
            work = info_of(route).work;
        } while (!info_of(route).finished);
        describe(route, sliced, sizeof sliced);
        CHECK_TEXT(sliced, whole);
    }
}

TEST(a_reverse_search_under_way_gives_only_final_costs) {
    FOR_EACH_SEED(seed, 50) {
        puzzle *p = random_puzzle();
        solve(p, YOMP_SEARCH_REVERSE);
        OK(yomp_graph_query_begin(p->query, p->graph, &p->search, &error));
        OK(yomp_graph_query_resume(p->query, 40, NULL, &error));
        CHECK_EQUAL(yomp_graph_query_cost_at(p->query, p->search.to), 0);
        for (uint32_t node = 0; node < p->def.node_count; node++) {
            double cost = yomp_graph_query_cost_at(p->query, node);
            if (isfinite(cost)) check_same_cost(cost, least_cost(p, node, false));
        }
    }
}
