/* Each rule by which the hybrid picks its winner. */
#include "graph/graphs.h"

enum { BY_ASTAR = 0, BY_BFS = 3, BY_DFS = 5 }; /* the first edge of each one's route */

/* A* finds a route of cost 30, BFS one of two edges, and DFS the straight one of three. */
static puzzle *three_answers(double bfs_cost, double dfs_cost) {
    const yomp_vec2 at[] = {{0, 0}, {3, 4}, {6, 4}, {5, -4}, {3, 0}, {6, 0}, {9, 0}};
    const uint32_t ends[][2] = {{0, 1}, {1, 2}, {2, 6}, {0, 3}, {3, 6}, {0, 4}, {4, 5}, {5, 6}};
    puzzle *p = new_puzzle(at, COUNT(at));
    for (uint32_t i = 0; i < COUNT(ends); i++) {
        add_edge(p, ends[i][0], ends[i][1], 10, YOMP_EDGE_WALK);
    }
    p->edges[BY_BFS].cost = bfs_cost - 10;
    p->edges[BY_DFS].cost = dfs_cost - 20;
    return p;
}

static puzzle *having_failed(puzzle *p, uint32_t edge) {
    p->recent[p->search.recent_count++] = edge;
    return p;
}

static yomp_search_method winner(puzzle *p) {
    p->search.skip_losers = true;
    yomp_search_method when_skipping = info_of(solve(p, YOMP_SEARCH_HYBRID)).method;
    p->search.skip_losers = false;
    const yomp_graph_route *route = solve(p, YOMP_SEARCH_HYBRID);
    CHECK_EQUAL(info_of(route).method, when_skipping);
    const char *routes[] = {"0 1 2", "3 4", "5 6 7"};
    CHECK_TEXT(edges_of(route), routes[when_skipping]);
    return when_skipping;
}

TEST(all_three_run_and_astar_is_the_default) {
    puzzle *p = three_answers(40, 50);
    CHECK_EQUAL(winner(p), YOMP_SEARCH_ASTAR);
    uint64_t work = 0;
    for (yomp_search_method method = 0; method < YOMP_SEARCH_HYBRID; method++) {
        yomp_graph_route_info info = info_of(yomp_graph_query_route_by(p->query, method));
        CHECK_EQUAL(info.cost, 30 + 10 * method);
        work += info.work;
    }
    CHECK_EQUAL(info_of(solve(p, YOMP_SEARCH_HYBRID)).work, work);
}

TEST(only_the_next_edge_counts_as_recent) {
    CHECK_EQUAL(winner(having_failed(three_answers(40, 50), BY_ASTAR + 1)), YOMP_SEARCH_ASTAR);
}

TEST(after_a_failure_the_cheaper_other_wins) {
    CHECK_EQUAL(winner(having_failed(three_answers(40, 50), BY_ASTAR)), YOMP_SEARCH_BFS);
    puzzle *p = having_failed(three_answers(50, 40), BY_ASTAR);
    p->edges[BY_DFS].kind = YOMP_EDGE_JUMP;
    CHECK_EQUAL(winner(p), YOMP_SEARCH_DFS);
}

TEST(the_other_must_be_clean_itself) {
    puzzle *p = having_failed(having_failed(three_answers(40, 50), BY_ASTAR), BY_BFS);
    CHECK_EQUAL(winner(p), YOMP_SEARCH_DFS);
    p = having_failed(having_failed(three_answers(50, 40), BY_ASTAR), BY_DFS);
    CHECK_EQUAL(winner(p), YOMP_SEARCH_BFS);
    CHECK_EQUAL(winner(having_failed(p, BY_BFS)), YOMP_SEARCH_ASTAR);
}

TEST(equal_costs_go_to_the_safer_kind) {
    const int risk[] = {[YOMP_EDGE_WALK] = 0, [YOMP_EDGE_STAIRS] = 0, [YOMP_EDGE_DOOR] = 1,
                        [YOMP_EDGE_RIDE] = 1, [YOMP_EDGE_DROP] = 2,   [YOMP_EDGE_JUMP] = 2};
    for (uint32_t step = 0; step < 2; step++) {
        for (yomp_edge_kind of_bfs = 0; of_bfs <= YOMP_EDGE_JUMP; of_bfs++) {
            for (yomp_edge_kind of_dfs = 0; of_dfs <= YOMP_EDGE_JUMP; of_dfs++) {
                puzzle *p = having_failed(three_answers(40, 40 + 1e-13), BY_ASTAR);
                p->edges[BY_BFS + step].kind = of_bfs;
                p->edges[BY_DFS + step].kind = of_dfs;
                bool dfs_is_safer = risk[of_dfs] < risk[of_bfs];
                CHECK_EQUAL(winner(p), dfs_is_safer ? YOMP_SEARCH_DFS : YOMP_SEARCH_BFS);
            }
        }
    }
}

TEST(one_jump_is_riskier_than_any_doors_and_a_late_one_is_safer) {
    puzzle *p = having_failed(three_answers(40, 40), BY_ASTAR);
    p->edges[BY_BFS + 1].kind = YOMP_EDGE_JUMP;
    p->edges[BY_DFS].kind = p->edges[BY_DFS + 1].kind = p->edges[BY_DFS + 2].kind = YOMP_EDGE_DOOR;
    CHECK_EQUAL(winner(p), YOMP_SEARCH_DFS);

    p = having_failed(three_answers(40, 40), BY_ASTAR);
    p->edges[BY_BFS].kind = p->edges[BY_DFS + 2].kind = YOMP_EDGE_JUMP;
    CHECK_EQUAL(winner(p), YOMP_SEARCH_DFS);
}

TEST(all_three_obey_the_same_terms) {
    puzzle *p = three_answers(40, 50);
    p->blocked[p->search.blocked_count++] = BY_BFS;
    p->conditions[p->def.condition_count++] = 7;
    p->edges[BY_DFS].condition_count = 1;
    solve(p, YOMP_SEARCH_HYBRID);
    for (yomp_search_method method = 0; method < YOMP_SEARCH_HYBRID; method++) {
        CHECK_TEXT(edges_of(yomp_graph_query_route_by(p->query, method)), "0 1 2");
    }
}

TEST(losers_are_skipped_on_request) {
    puzzle *p = three_answers(40, 50);
    p->search.skip_losers = true;
    solve(p, YOMP_SEARCH_HYBRID);
    CHECK(!yomp_graph_query_route_by(p->query, YOMP_SEARCH_BFS));
    CHECK(!yomp_graph_query_route_by(p->query, YOMP_SEARCH_DFS));
}
