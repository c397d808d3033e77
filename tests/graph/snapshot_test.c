/* Searches that are saved in the middle, and graphs that are saved whole. */
#include "graph/graphs.h"
#include "support/ledger.h"
#include "support/stored_file.h"

#include <stdio.h>

typedef struct account {
    char text[4096];
} account;

/* All that can be read from a query, which is not moved on. */
static account account_of(yomp_graph_query *query) {
    account told = {""};
    const yomp_graph_route *answer = NULL;
    if (yomp_graph_query_resume(query, 0, &answer, NULL) != YOMP_OK) return told;
    int length = 0;
    for (yomp_search_method method = -1; method <= YOMP_SEARCH_FLOOD; method++) {
        const yomp_graph_route *route =
            method < 0 ? answer : yomp_graph_query_route_by(query, method);
        if (!route) continue;
        yomp_graph_route_info info = info_of(route);
        length += snprintf(told.text + length, 400, "%d %a %d %u %d %s /", info.method, info.cost,
                           (int)info.work, info.goal, info.finished, edges_of(route));
        length += snprintf(told.text + length, 300, "%s\n", expansions_of(route));
    }
    for (uint32_t node = 0; node < MOST_NODES; node++)
        length += snprintf(told.text + length, 30, "%a ", yomp_graph_query_cost_at(query, node));
    return told;
}

static yomp_history *history_of(const yomp_graph *graph, yomp_graph_query *query) {
    yomp_history *history = NULL;
    OK(yomp_history_create(NULL, &history, &error));
    OK(yomp_history_add_graph_query(history, query, &error));
    if (graph) OK(yomp_history_add_graph(history, graph, &error));
    return history;
}

static yomp_id save(yomp_history *history) {
    yomp_id snapshot = 0;
    OK(yomp_history_save(history, &snapshot, &error));
    return snapshot;
}

static puzzle *begin_random_search(uint32_t seed) {
    puzzle *p = random_puzzle();
    p->search.skip_losers = seed % 4 == 0;
    solve(p, (yomp_search_method)(seed % 6));
    OK(yomp_graph_query_begin(p->query, p->graph, &p->search, &error));
    return p;
}

static yomp_graph *copy_by_bytes(const yomp_graph *graph) {
    stored_file file;
    STORE(file, yomp_graph_save(graph, bytes, size, &size, &error));
    yomp_graph *copy = NULL;
    OK(yomp_graph_load(file.bytes, file.size, NULL, &copy, &error));
    free(file.bytes);
    return copy;
}

TEST(a_search_restored_at_any_slice_goes_on_as_if_it_never_stopped) {
    enum { SLICES = 12 };
    FOR_EACH_SEED(seed, 90) {
        puzzle *p = begin_random_search(seed);
        yomp_history *history = history_of(p->graph, p->query);
        static account wanted[SLICES + 1];
        yomp_id snapshots[SLICES + 1];
        uint32_t budgets[SLICES];
        for (int slice = 0; slice <= SLICES; slice++) {
            snapshots[slice] = save(history);
            wanted[slice] = account_of(p->query);
            if (slice == SLICES) break;
            budgets[slice] = slice == SLICES - 1 ? YOMP_UNLIMITED : random_below(60);
            OK(yomp_graph_query_resume(p->query, budgets[slice], NULL, &error));
        }
        yomp_graph *twin = copy_by_bytes(p->graph);
        yomp_graph_query *fresh = NULL;
        OK(yomp_graph_query_create(NULL, &fresh, &error));
        yomp_history *far = history_of(twin, fresh);
        for (int slice = SLICES; slice-- > 0;) {
            stored_file file = stored_snapshot(history, snapshots[slice]);
            OK(restore_stored(far, file, &error));
            stored_file again = stored_snapshot(far, save(far));
            CHECK(is_same_stored(file, again));
            free(file.bytes);
            free(again.bytes);
            for (int times = 0; times < 2; times++)
                OK(yomp_history_restore(history, snapshots[slice], &error));
            for (int side = 0; side < 2; side++) {
                yomp_graph_query *query = side ? fresh : p->query;
                CHECK_TEXT(account_of(query).text, wanted[slice].text);
                OK(yomp_graph_query_resume(query, budgets[slice], NULL, &error));
                CHECK_TEXT(account_of(query).text, wanted[slice + 1].text);
            }
        }
        yomp_history_destroy(far);
        yomp_history_destroy(history);
        yomp_graph_query_destroy(fresh);
        yomp_graph_destroy(twin);
    }
}

TEST(a_query_goes_back_to_the_graph_that_it_was_on_or_to_none) {
    puzzle *p = random_puzzle();
    solve(p, YOMP_SEARCH_FLOOD);
    yomp_graph_query *query = NULL;
    yomp_graph *other = NULL;
    yomp_graph_def lone = yomp_default_graph_def();
    lone.positions = p->positions;
    lone.node_count = 1;
    OK(yomp_graph_create(&lone, &other, &error));
    OK(yomp_graph_query_create(NULL, &query, &error));
    yomp_history *history = history_of(p->graph, query);
    yomp_history *wrong = history_of(other, query);
    yomp_id idle = save(history);
    OK(yomp_graph_query_find(query, p->graph, &p->search, NULL, &error));
    stored_file file = stored_snapshot(history, save(history));
    REFUSED(YOMP_ERROR_STATE, "another graph", restore_stored(wrong, file, &error));
    yomp_id unused = 0;
    REFUSED(YOMP_ERROR_STATE, "not its graph", yomp_history_save(wrong, &unused, &error));

    yomp_graph_search_def stay = yomp_default_graph_search_def();
    stay.from = stay.to = 0;
    OK(yomp_graph_query_find(query, other, &stay, NULL, &error));
    OK(restore_stored(history, file, &error));
    CHECK_TEXT(account_of(query).text, account_of(p->query).text);
    OK(yomp_history_restore(history, idle, &error));
    REFUSED(YOMP_ERROR_STATE, "no search", yomp_graph_query_resume(query, 1, NULL, &error));
    CHECK(yomp_graph_query_cost_at(query, 0) == INFINITY);
    free(file.bytes);
    yomp_history_destroy(history);
    yomp_history_destroy(wrong);
    yomp_graph_query_destroy(query);
    yomp_graph_destroy(other);
}

TEST(a_failed_restore_changes_nothing) {
    FOR_EACH_SEED(seed, 24) {
        puzzle *p = begin_random_search(seed);
        OK(yomp_graph_query_resume(p->query, 40, NULL, &error));
        yomp_history *history = history_of(p->graph, p->query);
        stored_file file = stored_snapshot(history, save(history));
        ledger accounts = {.refuse_once = true};
        yomp_allocator allocator = ledger_allocator(&accounts);
        yomp_graph_query *query = NULL;
        OK(yomp_graph_query_create(&allocator, &query, &error));
        yomp_history *far = history_of(p->graph, query);
        yomp_graph_search_def plain = yomp_default_graph_search_def();
        plain.from = plain.to = 0;
        OK(yomp_graph_query_find(query, p->graph, &plain, NULL, &error));
        account before = account_of(query);
        for (uint64_t ahead = 1;; ahead++) {
            accounts.refuse_from = accounts.requests + ahead;
            yomp_status status = restore_stored(far, file, NULL);
            if (status == YOMP_OK) break;
            CHECK_EQUAL(status, YOMP_ERROR_MEMORY);
            CHECK_TEXT(account_of(query).text, before.text);
        }
        accounts.refuse_from = 0;
        CHECK_TEXT(account_of(query).text, account_of(p->query).text);
        for (int attempt = 0; attempt < 30; attempt++) {
            before = account_of(query);
            stored_file forged = forge_stored(file);
            if (restore_stored(far, forged, NULL) != YOMP_OK)
                CHECK_TEXT(account_of(query).text, before.text);
            yomp_graph_query_resume(query, 30, NULL, NULL);
            free(forged.bytes);
        }
        free(file.bytes);
        yomp_history_destroy(far);
        yomp_history_destroy(history);
        yomp_graph_query_destroy(query);
        CHECK_EQUAL(accounts.bytes, 0);
    }
}

TEST(a_saved_graph_loads_as_it_was_made_or_is_refused) {
    FOR_EACH_SEED(seed, 20) {
        puzzle *p = begin_random_search(seed);
        stored_file file;
        STORE(file, yomp_graph_save(p->graph, bytes, size, &size, &error));
        REFUSED(YOMP_ERROR_ARGUMENT, "capacity",
                yomp_graph_save(p->graph, file.bytes, file.size - 1, NULL, &error));
        OK(yomp_graph_save(p->graph, file.bytes, file.size, NULL, &error));
        yomp_graph *graph = NULL;
        ledger accounts = {0};
        yomp_allocator allocator = ledger_allocator(&accounts);
        for (uint64_t request = 1; !graph; request++) {
            accounts = (ledger){.refuse_from = request, .refuse_once = true};
            yomp_status status = yomp_graph_load(file.bytes, file.size, &allocator, &graph, NULL);
            CHECK(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && accounts.bytes == 0));
        }
        static puzzle read;
        CHECK_EQUAL(yomp_graph_positions(graph, read.positions, MOST_NODES, sizeof(yomp_vec2)),
                    p->def.node_count);
        uint32_t edges = yomp_graph_edges(graph, read.edges, MOST_EDGES, sizeof *read.edges);
        uint32_t named = yomp_graph_conditions(graph, read.conditions, 3 * MOST_EDGES, 4);
        CHECK(edges == p->def.edge_count && named == p->def.condition_count);
        CHECK(is_same_stored((stored_file){(uint8_t *)read.edges, edges * sizeof *read.edges},
                             (stored_file){(uint8_t *)p->edges, edges * sizeof *p->edges}));
        CHECK(!memcmp(read.conditions, p->conditions, named * sizeof(uint32_t)));
        yomp_graph_destroy(graph);

        REFUSED(YOMP_ERROR_FORMAT, "cut off",
                yomp_graph_load(file.bytes, file.size - 1, NULL, &graph, &error));
        for (int attempt = 0; attempt < 30; attempt++) {
            stored_file forged = forge_stored(file);
            yomp_status status = yomp_graph_load(forged.bytes, forged.size, NULL, &graph, NULL);
            CHECK(status == (graph ? YOMP_OK : YOMP_ERROR_FORMAT));
            if (graph) yomp_graph_query_find(p->query, graph, &p->search, NULL, NULL);
            yomp_graph_destroy(graph);
            free(forged.bytes);
        }
        free(file.bytes);
    }
}
