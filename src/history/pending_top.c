/* Kinds of object that cannot join a snapshot yet. */
#include "history/member.h"

yomp_status yomp_history_add_grid(yomp_history *history, yomp_grid *grid, yomp_error *error) {
    (void)history, (void)grid;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_grid_query(yomp_history *history, yomp_grid_query *query,
                                        yomp_error *error) {
    (void)history, (void)query;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_mesh(yomp_history *history, yomp_mesh *mesh, yomp_error *error) {
    (void)history, (void)mesh;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_mesh_query(yomp_history *history, yomp_mesh_query *query,
                                        yomp_error *error) {
    (void)history, (void)query;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}
