#include "body/stored.h"

void ym_stream_box(ym_stream *stream, ym_box *box) {
    ym_stream_vec2(stream, &box->min);
    ym_stream_vec2(stream, &box->max);
}

void ym_stream_motion(ym_stream *stream, yomp_motion *motion) {
    double *const numbers[] = {&motion->position.x, &motion->position.y, &motion->velocity.x,
                               &motion->velocity.y};
    YM_STREAM_NUMBERS(stream, numbers);
    ym_stream_i32(stream, &motion->footing);
    ym_stream_u32(stream, &motion->keys);
    ym_stream_u32(stream, &motion->air_jumps);
    ym_stream_u32(stream, &motion->floor);
}

void ym_stream_body_state(ym_stream *stream, yomp_body_state *state) {
    ym_stream_motion(stream, &state->motion);
    ym_stream_u16(stream, &state->flags);
    ym_stream_u16(stream, &state->touching);
    ym_stream_u16(stream, &state->coyote);
    ym_stream_u16(stream, &state->sustain);
    ym_stream_u32(stream, &state->harm);
    ym_stream_u32(stream, &state->exposure);
}

void ym_stream_mechanism(ym_stream *stream, yomp_mechanism *state) {
    double *const numbers[] = {&state->progress, &state->before, &state->timer};
    YM_STREAM_NUMBERS(stream, numbers);
    ym_stream_i32(stream, &state->heading);
    ym_stream_bool(stream, &state->latched);
}

void ym_stream_body_def(ym_stream *stream, yomp_body_def *def, double scale) {
    if (stream->is_reading) *def = yomp_default_body_def(scale);
    for (uint32_t i = 0; i < YM_BODY_FIGURES; i++)
        ym_stream_value(stream, ym_body_figure(def, i), sizeof(double));
    ym_stream_i32(stream, &def->integration);
    ym_stream_u32(stream, &def->air_jumps);
    ym_stream_u32(stream, &def->immune);
    ym_stream_bool(stream, &def->jump_while_held);
    ym_stream_bool(stream, &def->air_jump_after_fall);
    if (!ym_stream_has_read(stream)) return;
    yomp_body_def checked;
    (void)ym_stream_check(stream, ym_read_body_def(&checked, scale, def, NULL) == YOMP_OK, "body");
}
