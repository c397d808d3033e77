/* A query in a snapshot: its search under way, or its answer. */
#include "visibility/query.h"
#include "visibility/stored.h"

void ym_stream_search(ym_stream *stream, const ym_planner *planner, bool starts_over,
                      ym_stored_search *read) {
    ym_stored_search live = {planner->request, ym_planner_work(planner), planner->hp};
    if (starts_over) live.work = live.hp.count = 0;
    ym_stored_search *search = read ? read : &live;
    ym_stream_request(stream, &search->request, ym_world_reach(planner->world));
    ym_stream_work(stream, &search->work);
    ym_stream_numbers(stream, &search->hp);
    for (uint32_t i = 0; read && i < search->hp.count; i++)
        (void)ym_stream_check(stream, search->hp.items[i] >= 0, "hp");
}

void ym_planner_take_up(ym_planner *planner, ym_stored_search *search) {
    ym_planner_begin(planner, &search->request);
    planner->work_to_redo = search->work;
    if (search->hp.count > 0) YM_SWAP(planner->hp, search->hp);
}

enum { QUERY_IS_IDLE, QUERY_IS_SEARCHING, QUERY_HAS_ANSWER, QUERY_STATES };

typedef struct query_draft {
    uint32_t state;
    ym_stored_search search;
    yomp_path path;
} query_draft;

static void walk_query(ym_stream *stream, void *object, void *state) {
    yomp_query *query = (yomp_query *)object;
    query_draft *draft = stream->is_reading ? (query_draft *)state : NULL;
    stream->memory = &query->memory;
    if (!ym_stream_needs(stream, query->world, "world")) return;
    uint32_t doing = !query->has_begun                      ? QUERY_IS_IDLE
                     : query->planner.stage == YM_PLAN_DONE ? QUERY_HAS_ANSWER
                                                            : QUERY_IS_SEARCHING;
    doing = ym_stream_enum(stream, doing, QUERY_STATES);
    if (draft) draft->state = doing;
    if (doing == QUERY_HAS_ANSWER)
        ym_stream_path(stream, draft ? &draft->path : &query->planner.path);
    if (doing == QUERY_IS_SEARCHING) {
        ym_stream_search(stream, &query->planner,
                         query->outline_version != query->world->outline_version,
                         draft ? &draft->search : NULL);
    }
}

static void commit_query(void *object, void *state) {
    yomp_query *query = (yomp_query *)object;
    query_draft *draft = (query_draft *)state;
    query->has_begun = draft->state != QUERY_IS_IDLE;
    query->outline_version = query->world->outline_version;
    query->planner.stage = YM_PLAN_DONE;
    if (draft->state == QUERY_HAS_ANSWER) YM_SWAP(query->planner.path, draft->path);
    if (draft->state == QUERY_IS_SEARCHING) ym_planner_take_up(&query->planner, &draft->search);
}

static void discard_query_draft(void *object, void *state) {
    yomp_query *query = (yomp_query *)object;
    query_draft *draft = (query_draft *)state;
    YM_RELEASE(&query->memory, draft->search.hp);
    ym_path_release(&draft->path, &query->memory);
}

static const ym_kept_type KEPT_QUERY = {YM_KEPT_QUERY, "query",      sizeof(query_draft),
                                        walk_query,    commit_query, discard_query_draft};

yomp_status yomp_history_add_query(yomp_history *history, yomp_query *query, yomp_error *error) {
    return ym_history_add(history, &KEPT_QUERY, query, error);
}
