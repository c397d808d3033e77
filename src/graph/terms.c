#include "graph/terms.h"

#include "base/error.h"

#include <string.h>

/* `what` is "node" or "edge", of which the graph has `limit`. */
static yomp_status check_term_indices(const uint32_t *indices, uint32_t count, const char *name,
                                      const char *what, uint32_t limit, yomp_error *error) {
    if (count > 0 && !indices) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass the list, or a count of 0", "`%s` is NULL",
                       name);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (indices[i] < limit) continue;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use the indices that this graph was made with",
                       "`%s` names %s %lu, but the graph has %lu", name, what,
                       (unsigned long)indices[i], (unsigned long)limit);
    }
    return YOMP_OK;
}

static yomp_status check_search_ends(const yomp_graph_search_def *def, uint32_t nodes,
                                     yomp_error *error) {
    bool has_from = def->from != YOMP_NO_INDEX;
    bool has_to = def->to != YOMP_NO_INDEX;
    if (!has_from && def->method != YOMP_SEARCH_REVERSE)
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set `from`", "the search has no start");
    if (!has_to && def->goal_count == 0 && def->method != YOMP_SEARCH_FLOOD)
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set `to` or `goals`", "the search has no goal");
    YM_TRY(check_term_indices(&def->from, has_from, "from", "node", nodes, error));
    YM_TRY(check_term_indices(&def->to, has_to, "to", "node", nodes, error));
    return check_term_indices(def->goals, def->goal_count, "goals", "node", nodes, error);
}

yomp_status ym_terms_check(const yomp_graph *graph, const yomp_graph_search_def *def,
                           yomp_error *error) {
    if (def->method < YOMP_SEARCH_ASTAR || def->method > YOMP_SEARCH_FLOOD) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass one of YOMP_SEARCH_...",
                       "the method %ld is unknown", (long)def->method);
    }
    YM_TRY(check_search_ends(def, graph->positions.count, error));
    uint32_t edges = graph->edges.count;
    YM_TRY(check_term_indices(def->blocked, def->blocked_count, "blocked", "edge", edges, error));
    YM_TRY(check_term_indices(def->recent, def->recent_count, "recent", "edge", edges, error));
    if (def->holding_count > 0) YM_REQUIRE(def->holding);
    if (def->surcharge_count > 0) YM_REQUIRE(def->surcharges);
    for (uint32_t i = 0; i < def->surcharge_count; i++) {
        const yomp_surcharge *surcharge = &def->surcharges[i];
        YM_TRY(check_term_indices(&surcharge->edge, 1, "surcharges", "edge", edges, error));
        YM_TRY(ym_check_not_negative(surcharge->cost, "a surcharge", error));
    }
    return YOMP_OK;
}

static bool cover_with_flags(ym_term_flags *flags, ym_memory *memory, uint32_t count) {
    uint32_t had = flags->count;
    if (count <= had) return true;
    if (!YM_RESIZE(memory, *flags, count)) return false;
    memset(flags->items + had, 0, count - had);
    return true;
}

bool ym_terms_reserve(ym_terms *terms, ym_memory *memory, const yomp_graph *graph,
                      const yomp_graph_search_def *def) {
    uint64_t named = (uint64_t)def->blocked_count + def->recent_count + def->surcharge_count;
    uint32_t edges = graph->edges.count;
    return cover_with_flags(&terms->is_goal, memory, graph->positions.count) &&
           cover_with_flags(&terms->marks, memory, edges) &&
           cover_with_flags(&terms->holds, memory, graph->condition_names.count) &&
           YM_RESERVE(memory, terms->goals, graph->positions.count) &&
           YM_RESERVE(memory, terms->marked, named > 0 ? edges : 0) &&
           YM_RESERVE(memory, terms->surcharges, def->surcharge_count > 0 ? edges : 0);
}

static void clear_terms(ym_terms *terms) {
    while (terms->goals.count > 0) {
        terms->is_goal.items[terms->goals.items[--terms->goals.count]] = false;
    }
    while (terms->marked.count > 0) {
        terms->marks.items[terms->marked.items[--terms->marked.count]] = 0;
    }
    if (terms->holds.count > 0) memset(terms->holds.items, 0, terms->holds.count);
}

static void add_term_goal(ym_terms *terms, uint32_t node) {
    if (terms->is_goal.items[node]) return;
    terms->is_goal.items[node] = true;
    terms->goals.items[terms->goals.count++] = node;
}

static void mark_term_edge(ym_terms *terms, uint32_t edge, uint8_t mark) {
    if (!terms->marks.items[edge]) terms->marked.items[terms->marked.count++] = edge;
    terms->marks.items[edge] |= mark;
}

void ym_terms_set(ym_terms *terms, const yomp_graph *graph, const yomp_graph_search_def *def) {
    clear_terms(terms);
    terms->graph = graph;
    terms->all_hold = def->all_hold || graph->condition_names.count == 0;
    terms->plain = terms->all_hold && def->blocked_count == 0 && def->surcharge_count == 0;
    if (def->to != YOMP_NO_INDEX) add_term_goal(terms, def->to);
    for (uint32_t i = 0; i < def->goal_count; i++) {
        add_term_goal(terms, def->goals[i]);
    }
    for (uint32_t i = 0; i < def->holding_count; i++) {
        uint32_t condition = ym_csr_find_condition(graph, def->holding[i]);
        if (condition != YM_NONE) terms->holds.items[condition] = true;
    }
    for (uint32_t i = 0; i < def->blocked_count; i++) {
        mark_term_edge(terms, def->blocked[i], YM_EDGE_BLOCKED);
    }
    for (uint32_t i = 0; i < def->recent_count; i++) {
        mark_term_edge(terms, def->recent[i], YM_EDGE_RECENT);
    }
    for (uint32_t i = 0; i < def->surcharge_count; i++) {
        uint32_t edge = def->surcharges[i].edge;
        terms->surcharges.items[edge] = ym_terms_surcharge(terms, edge) + def->surcharges[i].cost;
        mark_term_edge(terms, edge, YM_EDGE_SURCHARGED);
    }
}

void ym_terms_release(ym_terms *terms, ym_memory *memory) {
    YM_RELEASE(memory, terms->is_goal);
    YM_RELEASE(memory, terms->goals);
    YM_RELEASE(memory, terms->marks);
    YM_RELEASE(memory, terms->marked);
    YM_RELEASE(memory, terms->surcharges);
    YM_RELEASE(memory, terms->holds);
}
