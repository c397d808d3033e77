/* Graphs and their queries in snapshots. However a search was sliced, its state follows from its
 * terms and the work done. So only those are stored, and a restore does that work again. */
#include "graph/query.h"
#include "history/member.h"

static void walk_kept_graph(ym_stream *stream, void *object, void *state) {
    (void)state;
    ym_stream_match(stream, ((const yomp_graph *)object)->digest, "graph");
}

yomp_status yomp_history_add_graph(yomp_history *history, const yomp_graph *graph,
                                   yomp_error *error) {
    static const ym_kept_type type = {YM_KEPT_GRAPH,   "graph",          1,
                                      walk_kept_graph, ym_keep_as_it_is, ym_keep_as_it_is};
    return ym_history_add(history, &type, (void *)graph, error);
}

typedef struct ym_search_draft {
    const yomp_graph *graph; /* NULL for a query that had not searched */
    bool differs;            /* from the live query, so that the rest was read */
    yomp_graph_search_def def;
    ym_indices goals, holding, blocked, recent;
    YM_ARRAY(yomp_surcharge) surcharges;
    uint64_t work;
    ym_stamp stamp;
} ym_search_draft;

static void write_marked_edges(ym_stream *stream, const ym_terms *terms, uint8_t mark) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < terms->marked.count; i++) {
        count += (terms->marks.items[terms->marked.items[i]] & mark) != 0;
    }
    ym_stream_u32(stream, &count);
    for (uint32_t i = 0; i < terms->marked.count; i++) {
        uint32_t edge = terms->marked.items[i];
        if (!(terms->marks.items[edge] & mark)) continue;
        ym_stream_u32(stream, &edge);
        if (mark == YM_EDGE_SURCHARGED) ym_stream_number(stream, &terms->surcharges.items[edge]);
    }
}

static void write_search_lists(ym_stream *stream, ym_terms *terms) {
    ym_stream_indices(stream, &terms->goals, YM_NONE);
    const ym_indices *names = &terms->graph->condition_names;
    uint32_t count = 0;
    for (uint32_t i = 0; i < names->count; i++) {
        count += terms->holds.items[i];
    }
    ym_stream_u32(stream, &count);
    for (uint32_t i = 0; i < names->count; i++) {
        if (terms->holds.items[i]) ym_stream_u32(stream, &names->items[i]);
    }
    write_marked_edges(stream, terms, YM_EDGE_BLOCKED);
    write_marked_edges(stream, terms, YM_EDGE_RECENT);
    write_marked_edges(stream, terms, YM_EDGE_SURCHARGED);
}

static void read_search_lists(ym_stream *stream, ym_search_draft *draft) {
    ym_stream_indices(stream, &draft->goals, YM_NONE);
    ym_stream_indices(stream, &draft->holding, YM_NONE);
    ym_stream_indices(stream, &draft->blocked, YM_NONE);
    ym_stream_indices(stream, &draft->recent, YM_NONE);
    YM_STREAM_ARRAY(stream, draft->surcharges, sizeof(uint32_t) + sizeof(double));
    for (uint32_t i = 0; i < draft->surcharges.count; i++) {
        ym_stream_u32(stream, &draft->surcharges.items[i].edge);
        ym_stream_number(stream, &draft->surcharges.items[i].cost);
    }
    yomp_graph_search_def *def = &draft->def;
    def->to = YOMP_NO_INDEX;
    def->goals = draft->goals.items;
    def->goal_count = draft->goals.count;
    def->holding = draft->holding.items;
    def->holding_count = draft->holding.count;
    def->blocked = draft->blocked.items;
    def->blocked_count = draft->blocked.count;
    def->recent = draft->recent.items;
    def->recent_count = draft->recent.count;
    def->surcharges = draft->surcharges.items;
    def->surcharge_count = draft->surcharges.count;
}

static void walk_search_outline(ym_stream *stream, yomp_graph_search_def *def, uint64_t *work) {
    ym_stream_i32(stream, &def->method);
    ym_stream_u32(stream, &def->from);
    ym_stream_bool(stream, &def->all_hold);
    ym_stream_bool(stream, &def->skip_losers);
    ym_stream_u64(stream, work);
}

static void write_graph_search(ym_stream *stream, yomp_graph_query *query) {
    if (!ym_block_begin(stream, query->stamp, 0)) return;
    yomp_graph_search_def def = yomp_default_graph_search_def();
    def.method = query->method;
    def.from = query->routes[0].from;
    def.all_hold = query->search.terms.all_hold;
    def.skip_losers = query->skip_losers;
    walk_search_outline(stream, &def, &query->answer.work);
    write_search_lists(stream, &query->search.terms);
    ym_block_end(stream, &query->stamp, 0);
}

static void read_graph_search(ym_stream *stream, yomp_graph_query *query, ym_search_draft *draft) {
    bool is_on_same_graph = query->started > 0 && query->search.terms.graph == draft->graph &&
                            query->graph_digest == draft->graph->digest;
    draft->differs = ym_block_begin(stream, is_on_same_graph ? query->stamp : draft->stamp, 0);
    if (!draft->differs) return;
    walk_search_outline(stream, &draft->def, &draft->work);
    read_search_lists(stream, draft);
    ym_block_end(stream, &draft->stamp, 0);
    bool is_sound = ym_stream_ok(stream) && draft->work <= UINT64_MAX / 2 &&
                    ym_terms_check(draft->graph, &draft->def, NULL) == YOMP_OK;
    if (ym_stream_check(stream, is_sound, "search"))
        ym_stream_allocated(stream, ym_graph_query_reserve(query, draft->graph, &draft->def));
}

static void walk_graph_query(ym_stream *stream, void *object, void *state) {
    yomp_graph_query *query = (yomp_graph_query *)object;
    stream->memory = &query->memory;
    bool has_search = query->started > 0;
    ym_stream_bool(stream, &has_search);
    if (!has_search) return;
    const void *graph = ym_stream_choose(stream, YM_KEPT_GRAPH, query->search.terms.graph, "graph");
    if (!graph) return;
    if (stream->is_reading) {
        ((ym_search_draft *)state)->graph = (const yomp_graph *)graph;
        read_graph_search(stream, query, (ym_search_draft *)state);
    } else if (((const yomp_graph *)graph)->digest == query->graph_digest) {
        write_graph_search(stream, query);
    } else {
        YM_STREAM_FAIL(stream, YOMP_ERROR_STATE, "begin a search on one that the history has",
                       "the graph that a query last searched is gone");
    }
}

static void commit_graph_query(void *object, void *state) {
    yomp_graph_query *query = (yomp_graph_query *)object;
    const ym_search_draft *draft = (const ym_search_draft *)state;
    if (!draft->graph) {
        query->started = 0;
        query->method = YOMP_SEARCH_ASTAR;
    } else if (draft->differs) {
        ym_graph_query_start(query, draft->graph, &draft->def);
        ym_graph_query_run(query, draft->work);
        query->stamp = draft->stamp;
    }
}

static void discard_search_draft(void *object, void *state) {
    ym_memory *memory = &((yomp_graph_query *)object)->memory;
    ym_search_draft *draft = (ym_search_draft *)state;
    YM_RELEASE(memory, draft->goals);
    YM_RELEASE(memory, draft->holding);
    YM_RELEASE(memory, draft->blocked);
    YM_RELEASE(memory, draft->recent);
    YM_RELEASE(memory, draft->surcharges);
}

yomp_status yomp_history_add_graph_query(yomp_history *history, yomp_graph_query *query,
                                         yomp_error *error) {
    static const ym_kept_type type = {YM_KEPT_GRAPH_QUERY,     "graph query",
                                      sizeof(ym_search_draft), walk_graph_query,
                                      commit_graph_query,      discard_search_draft};
    return ym_history_add(history, &type, query, error);
}
