/* Kinds of object that cannot join a snapshot yet. */
#include "history/member.h"

yomp_status yomp_history_add_graph(yomp_history *history, yomp_graph *graph, yomp_error *error) {
    (void)history, (void)graph;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_graph_query(yomp_history *history, yomp_graph_query *query,
                                         yomp_error *error) {
    (void)history, (void)query;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_arena(yomp_history *history, yomp_arena *arena, yomp_error *error) {
    (void)history, (void)arena;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}
