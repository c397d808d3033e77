/* Kinds of object that cannot join a snapshot yet. */
#include "history/member.h"

yomp_status yomp_history_add_course(yomp_history *history, yomp_course *course, yomp_error *error) {
    (void)history, (void)course;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_stage(yomp_history *history, yomp_stage *stage, yomp_error *error) {
    (void)history, (void)stage;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_atlas(yomp_history *history, yomp_atlas *atlas, yomp_error *error) {
    (void)history, (void)atlas;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_crew(yomp_history *history, yomp_crew *crew, yomp_error *error) {
    (void)history, (void)crew;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_pack(yomp_history *history, yomp_pack *pack, yomp_error *error) {
    (void)history, (void)pack;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}

yomp_status yomp_history_add_team(yomp_history *history, yomp_team *team, yomp_error *error) {
    (void)history, (void)team;
    return YM_FAIL(error, YOMP_ERROR_STATE, "leave it out", "this kind cannot be saved yet");
}
