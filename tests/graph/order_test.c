/* The exact order in which each search expands nodes, worked out by hand. */
#include "graph/graphs.h"

/* From 0 to 7 by 1 and 4 above, by 2 below, or by 3 and 5. From 3, the dead end 6 lies straight
 * towards the goal. Edges cost their length, but 2 to 7 costs 30. */
static puzzle *three_ways(void) {
    const yomp_vec2 at[] = {{0, 0}, {3, 4}, {0, -5}, {4, 0}, {9, 4}, {8, -3}, {6, 0}, {12, 0}};
    puzzle *p = new_puzzle(at, COUNT(at));
    const double edges[][3] = {{0, 1, 5}, {0, 2, 5}, {0, 3, 4}, {1, 4, 6}, {2, 7, 30},
                               {3, 5, 5}, {3, 6, 2}, {4, 7, 5}, {5, 7, 5}};
    for (uint32_t i = 0; i < COUNT(edges); i++) {
        add_edge(p, (uint32_t)edges[i][0], (uint32_t)edges[i][1], edges[i][2], YOMP_EDGE_WALK);
    }
    return p;
}

static double least_rate_of(const yomp_graph *graph) {
    yomp_graph_info info = YOMP_INIT(yomp_graph_info);
    OK(yomp_graph_get_info(graph, &info, &error));
    return info.least_rate;
}

TEST(bfs_stops_when_it_generates_the_goal) {
    const yomp_graph_route *route = solve(three_ways(), YOMP_SEARCH_BFS);
    CHECK_TEXT(expansions_of(route), "0 1 2");
    CHECK_TEXT(edges_of(route), "1 4");
    CHECK_EQUAL(info_of(route).cost, 35);
    CHECK_EQUAL(info_of(route).expanded, 3);
}

TEST(dfs_tries_the_most_direct_edge_first_and_backs_out) {
    puzzle *p = three_ways();
    const yomp_graph_route *route = solve(p, YOMP_SEARCH_DFS);
    CHECK_TEXT(expansions_of(route), "0 3 6 5 7");
    CHECK_TEXT(edges_of(route), "2 5 8");

    p->blocked[p->search.blocked_count++] = 8;
    CHECK_TEXT(expansions_of(solve(p, YOMP_SEARCH_DFS)), "0 3 6 5 1 4 7");
    p->blocked[p->search.blocked_count++] = 7;
    CHECK_TEXT(expansions_of(solve(p, YOMP_SEARCH_DFS)), "0 3 6 5 1 4 2 7");
}

TEST(dfs_goes_by_direction_and_not_by_nearness) {
    const yomp_vec2 at[] = {{0, 0}, {9, 1}, {1, 0}, {10, 0}};
    puzzle *p = new_puzzle(at, COUNT(at));
    add_edge(p, 0, 1, 10, YOMP_EDGE_WALK);
    add_edge(p, 0, 2, 10, YOMP_EDGE_WALK);
    add_edge(p, 2, 1, 10, YOMP_EDGE_WALK);
    add_edge(p, 1, 3, 10, YOMP_EDGE_WALK);
    const yomp_graph_route *route = solve(p, YOMP_SEARCH_DFS);
    CHECK_TEXT(expansions_of(route), "0 2 1 3");
    CHECK_TEXT(edges_of(route), "1 2 3");
}

TEST(astar_follows_cost_plus_estimate) {
    /* f is 12 for 3 and 6, 14 for 5 and the goal, 14.8 for 1, and 18 for 2. */
    const yomp_graph_route *route = solve(three_ways(), YOMP_SEARCH_ASTAR);
    CHECK_TEXT(expansions_of(route), "0 3 6 5 7");
    CHECK_EQUAL(info_of(route).cost, 14);
}

TEST(astar_tests_the_goal_only_when_it_pops_it) {
    puzzle *p = three_ways();
    add_edge(p, 0, 7, 17, YOMP_EDGE_JUMP);
    p->blocked[p->search.blocked_count++] = 8;
    const yomp_graph_route *route = solve(p, YOMP_SEARCH_ASTAR);
    CHECK_TEXT(expansions_of(route), "0 3 6 5 1 4 7");
    CHECK_EQUAL(info_of(route).cost, 16);
}

TEST(the_estimate_is_scaled_by_the_least_rate) {
    puzzle *p = three_ways();
    for (uint32_t i = 0; i < p->def.edge_count; i++) {
        p->edges[i].cost *= 4;
    }
    CHECK_TEXT(expansions_of(solve(p, YOMP_SEARCH_ASTAR)), "0 3 6 5 7");
    CHECK_EQUAL(least_rate_of(p->graph), 4);

    p = three_ways();
    p->edges[4].cost = 1.3; /* a slide, at a tenth of the rate */
    CHECK_NEAR(info_of(solve(p, YOMP_SEARCH_ASTAR)).cost, 6.3, 1e-12);
    CHECK_NEAR(least_rate_of(p->graph), 0.1, 1e-12);
}

TEST(ties_go_in_the_order_of_insertion) {
    FOR_EACH_SEED(seed, 20) {
        yomp_vec2 at[40] = {{0, 0}};
        uint32_t order[COUNT(at) - 2];
        for (uint32_t i = 0; i < COUNT(order); i++) {
            at[i + 1] = V(4, i % 2 ? 3 : -3);
            uint32_t other = random_below(i + 1);
            order[i] = other < i ? order[other] : 0;
            order[other] = i + 1;
        }
        at[COUNT(at) - 1] = V(8, 0);
        puzzle *p = new_puzzle(at, COUNT(at));
        for (uint32_t i = 0; i < COUNT(order); i++) {
            add_edge(p, 0, order[i], 5, YOMP_EDGE_WALK);
        }
        for (yomp_search_method method = 0; method < YOMP_SEARCH_HYBRID; method++) {
            uint32_t seen[COUNT(at)];
            CHECK_EQUAL(yomp_graph_route_expansions(solve(p, method), seen, COUNT(at), 4), 39);
            CHECK(memcmp(seen + 1, order, sizeof order) == 0);
        }
    }
}

TEST(a_node_found_cheaper_is_inserted_anew) {
    const yomp_vec2 at[5] = {{0, 0}};
    puzzle *p = new_puzzle(at, COUNT(at));
    add_edge(p, 0, 1, 9, YOMP_EDGE_WALK);
    add_edge(p, 0, 2, 5, YOMP_EDGE_WALK);
    add_edge(p, 0, 3, 1, YOMP_EDGE_WALK);
    add_edge(p, 3, 1, 4, YOMP_EDGE_WALK);
    CHECK_TEXT(expansions_of(solve(p, YOMP_SEARCH_ASTAR)), "0 3 2 1");
}

TEST(a_start_on_the_goal_is_an_empty_route) {
    puzzle *p = three_ways();
    p->search.to = 0;
    for (yomp_search_method method = 0; method <= YOMP_SEARCH_FLOOD; method++) {
        yomp_graph_route_info info = info_of(solve(p, method));
        CHECK(info.finished && info.found && info.cost == 0);
        CHECK(info.edge_count == 0 && info.goal == 0);
    }
}
