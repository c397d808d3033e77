/* The graph and the query as objects: input, memory and drawing. */
#include "graph/graphs.h"
#include "support/ledger.h"

static puzzle *corridor(void) {
    const yomp_vec2 at[] = {{0, 0}, {10, 0}, {20, 0}};
    puzzle *p = new_puzzle(at, COUNT(at));
    add_edge(p, 1, 2, 12, YOMP_EDGE_DOOR);
    add_edge(p, 0, 1, 12, YOMP_EDGE_WALK);
    p->conditions[p->def.condition_count++] = 900;
    p->conditions[p->def.condition_count++] = 5;
    p->edges[0].condition_count = 2;
    p->search.all_hold = true;
    return p;
}

#define BAD_GRAPH(word, change) \
    do { \
        puzzle *p = corridor(); \
        (change); \
        REFUSED(YOMP_ERROR_ARGUMENT, word, yomp_graph_create(&p->def, &p->graph, &error)); \
        CHECK(!p->graph); \
    } while (0)

TEST(a_bad_graph_is_refused_by_name) {
    BAD_GRAPH("node 1 is nan", p->positions[1].y = NAN);
    BAD_GRAPH("edge 1 is negative", p->edges[1].cost = -1);
    BAD_GRAPH("edge 0 is infinite", p->edges[0].cost = INFINITY);
    BAD_GRAPH("edge 1 joins", p->edges[1].to = 3);
    BAD_GRAPH("edge 0 joins", p->edges[0].from = YOMP_NO_INDEX);
    BAD_GRAPH("kind", p->edges[0].kind = 6);
    BAD_GRAPH("conditions of edge 0", p->edges[0].first_condition = UINT32_MAX);
    BAD_GRAPH("positions", p->def.positions = NULL);
    BAD_GRAPH("edges", p->def.edges = NULL);
    BAD_GRAPH("conditions", p->def.conditions = NULL);
    BAD_GRAPH("edge_stride", p->def.edge_stride = 8);
    BAD_GRAPH("struct_size", p->def.struct_size = 0);
}

#define BAD_SEARCH(word, change) \
    do { \
        puzzle *p = corridor(); \
        const yomp_graph_route *route = solve(p, YOMP_SEARCH_ASTAR); \
        yomp_graph_search_def *def = &p->search; \
        (change); \
        REFUSED(YOMP_ERROR_ARGUMENT, word, \
                yomp_graph_query_find(p->query, p->graph, def, NULL, &error)); \
        CHECK_TEXT(edges_of(route), "1 0"); \
    } while (0)

TEST(a_bad_search_is_refused_and_the_last_answer_stands) {
    BAD_SEARCH("no start", def->from = YOMP_NO_INDEX);
    BAD_SEARCH("no goal", def->to = YOMP_NO_INDEX);
    BAD_SEARCH("`from` names node 3", def->from = 3);
    BAD_SEARCH("`to` names node 3", def->to = 3);
    BAD_SEARCH("method", def->method = 6);
    BAD_SEARCH("goals", p->goals[def->goal_count++] = 3);
    BAD_SEARCH("blocked", p->blocked[def->blocked_count++] = 2);
    BAD_SEARCH("recent", (def->recent = NULL, def->recent_count = 1));
    BAD_SEARCH("holding", (def->holding = NULL, def->holding_count = 1));
    BAD_SEARCH("surcharges", p->surcharges[def->surcharge_count++].edge = 2);
    BAD_SEARCH("negative", p->surcharges[def->surcharge_count++].cost = -1);
    BAD_SEARCH("null", def = NULL);

    yomp_graph_query *idle = NULL;
    OK(yomp_graph_query_create(NULL, &idle, &error));
    REFUSED(YOMP_ERROR_STATE, "resume", yomp_graph_query_resume(idle, 1, NULL, &error));
    CHECK(isinf(yomp_graph_query_cost_at(idle, 0)) && !yomp_graph_query_route_by(idle, 0));
    yomp_graph_query_destroy(idle);
}

TEST(a_graph_reads_back_as_it_was_given) {
    struct {
        int own;
        yomp_vec2 position;
    } nodes[] = {{7, {0, 0}}, {7, {10, 0}}, {7, {20, 5}}};
    puzzle *p = corridor();
    p->def.positions = &nodes[0].position;
    p->def.position_stride = sizeof *nodes;
    solve(p, YOMP_SEARCH_ASTAR);
    yomp_vec2 positions[3];
    yomp_graph_edge edges[2];
    uint32_t numbers[2];
    CHECK_EQUAL(yomp_graph_positions(p->graph, positions, 3, sizeof *positions), 3);
    CHECK(positions[2].x == 20 && positions[2].y == 5);
    CHECK_EQUAL(yomp_graph_edges(p->graph, edges, 2, sizeof *edges), 2);
    CHECK(edges[0].from == 1 && edges[0].kind == YOMP_EDGE_DOOR && edges[1].from == 0);
    CHECK_EQUAL(yomp_graph_conditions(p->graph, numbers, 2, sizeof *numbers), 2);
    CHECK(numbers[0] == 900 && numbers[1] == 5);
    CHECK(yomp_graph_edges_from(p->graph, 0, numbers, 2, sizeof *numbers) == 1 && numbers[0] == 1);
    CHECK_EQUAL(yomp_graph_edges_from(p->graph, 2, NULL, 0, 0), 0);
    CHECK_EQUAL(yomp_graph_edges_from(p->graph, 3, NULL, 0, 0), 0);
}

TEST(a_graph_may_have_no_edges_or_no_nodes) {
    puzzle *p = corridor();
    p->def.edge_count = 0;
    for (yomp_search_method method = 0; method <= YOMP_SEARCH_FLOOD; method++) {
        CHECK(!info_of(solve(p, method)).found);
    }
    yomp_graph_def def = yomp_default_graph_def();
    yomp_graph *empty = NULL;
    OK(yomp_graph_create(&def, &empty, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "has 0",
            yomp_graph_query_begin(p->query, empty, &p->search, &error));
    yomp_graph_destroy(empty);
}

TEST(an_edge_may_need_a_thousand_conditions) {
    puzzle *p = corridor();
    for (uint32_t i = 0; i < 1000; i++) {
        p->conditions[i] = i * 4000037;
    }
    p->edges[0].condition_count = p->def.condition_count = 1000;
    p->search.all_hold = false;
    p->search.holding = p->conditions;
    p->search.holding_count = 1000;
    CHECK(info_of(solve(p, YOMP_SEARCH_ASTAR)).found);
    p->search.holding_count = 999;
    CHECK(!info_of(solve(p, YOMP_SEARCH_ASTAR)).found);
}

TEST(each_allocation_of_a_graph_may_fail) {
    puzzle *p = corridor();
    ledger accounts = {.refuse_once = true};
    p->def.allocator = ledger_allocator(&accounts);
    yomp_graph *graph = NULL;
    while (!graph) {
        CHECK_EQUAL(accounts.bytes, 0);
        accounts.requests = 0;
        accounts.refuse_from++;
        yomp_status status = yomp_graph_create(&p->def, &graph, NULL);
        CHECK_EQUAL(status, accounts.requests < accounts.refuse_from ? YOMP_OK : YOMP_ERROR_MEMORY);
    }
    yomp_graph_info held = YOMP_INIT(yomp_graph_info);
    OK(yomp_graph_get_info(graph, &held, &error));
    CHECK_EQUAL(held.bytes, accounts.bytes);
    yomp_graph_destroy(graph);
    CHECK_EQUAL(accounts.bytes, 0);
}

TEST(each_allocation_of_a_query_may_fail_and_a_warm_one_makes_none) {
    puzzle *p = corridor();
    yomp_graph_search_def small_search = p->search;
    yomp_graph *small = NULL;
    OK(yomp_graph_create(&p->def, &small, &error));
    do {
        p = random_puzzle();
    } while (p->def.node_count < 30 || p->search.surcharge_count == 0);
    double cost = info_of(solve(p, YOMP_SEARCH_HYBRID)).cost;

    for (uint64_t refused = 1, done = false; !done; refused++) {
        ledger accounts = {0};
        yomp_allocator allocator = ledger_allocator(&accounts);
        yomp_graph_query *query = NULL;
        const yomp_graph_route *route = NULL;
        OK(yomp_graph_query_create(&allocator, &query, &error));
        OK(yomp_graph_query_find(query, small, &small_search, &route, &error));
        accounts.refuse_from = accounts.requests + refused;
        done = yomp_graph_query_find(query, p->graph, &p->search, &route, NULL) == YOMP_OK;
        if (!done) CHECK_TEXT(edges_of(route), "1 0");
        accounts.refuse_from = 0;
        OK(yomp_graph_query_find(query, p->graph, &p->search, &route, &error));
        CHECK(info_of(route).cost == cost);

        uint64_t warm = accounts.requests;
        yomp_graph_search_def other = p->search;
        for (other.from = 0; other.from < p->def.node_count; other.from++) {
            other.method = (yomp_search_method)(other.from % 6);
            OK(yomp_graph_query_find(query, p->graph, &other, NULL, &error));
        }
        CHECK_EQUAL(accounts.requests, warm);
        yomp_graph_query_destroy(query);
        CHECK_EQUAL(accounts.bytes, 0);
    }
    yomp_graph_destroy(small);
}

typedef struct tally {
    uint32_t lines, doors, discs;
} tally;

static yomp_status count_line(void *context, const yomp_vec2 *points, uint32_t count,
                              yomp_color color) {
    CHECK(count >= 2 && points[0].x < points[1].x);
    ((tally *)context)->lines++;
    ((tally *)context)->doors += color == yomp_edge_kind_color(YOMP_EDGE_DOOR);
    return YOMP_OK;
}

static yomp_status count_disc(void *context, yomp_vec2 center, double radius, yomp_color color) {
    (void)center;
    (void)color;
    ((tally *)context)->discs++;
    return radius == 1 ? YOMP_OK : YOMP_ERROR_FILE;
}

TEST(graphs_and_routes_draw_themselves) {
    puzzle *p = corridor();
    const yomp_graph_route *route = solve(p, YOMP_SEARCH_BFS);
    tally seen = {0};
    yomp_draw draw = {sizeof draw, &seen, .line = count_line, .circle = count_disc};
    OK(yomp_graph_draw(p->graph, 1, &draw, &error));
    CHECK(seen.lines == 2 && seen.doors == 1 && seen.discs == 3);
    OK(yomp_graph_route_draw(route, 1, &draw, &error));
    CHECK(seen.lines == 4 && seen.discs == 5);
    REFUSED(YOMP_ERROR_CALLBACK, "callback", yomp_graph_draw(p->graph, 2, &draw, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "node_radius", yomp_graph_route_draw(route, NAN, &draw, &error));
}
