/* Kinds of object that cannot join a snapshot yet. */
#include "history/member.h"

yomp_status yomp_history_add_world(yomp_history *history, yomp_world *world, yomp_error *error) {
    (void)history, (void)world;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_field(yomp_history *history, yomp_field *field, yomp_error *error) {
    (void)history, (void)field;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_query(yomp_history *history, yomp_query *query, yomp_error *error) {
    (void)history, (void)query;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_crowd(yomp_history *history, yomp_crowd *crowd, yomp_error *error) {
    (void)history, (void)crowd;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_helm(yomp_history *history, yomp_helm *helm, yomp_error *error) {
    (void)history, (void)helm;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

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

yomp_status yomp_history_add_run(yomp_history *history, yomp_run *run, yomp_error *error) {
    (void)history, (void)run;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}
