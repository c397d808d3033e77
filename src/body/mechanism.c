#include "body/mechanism.h"

#include "base/abi.h"
#include "base/error.h"

/* Sums of sixtieths are inexact, and a timer should end in the frame that its figure names. */
#define MECHANISM_SLACK 1e-9

uint32_t ym_door_halves(const ym_piece *door, double progress, ym_box halves[2]) {
    halves[0] = halves[1] = door->box;
    if (progress >= 1) return 0;
    if (progress <= 0) return 1;
    yomp_vec2 length = ym_scale(door->def.size, (1 - progress) / 2);
    if (door->def.size.x > door->def.size.y) {
        halves[0].max.x = door->box.min.x + length.x;
        halves[1].min.x = door->box.max.x - length.x;
    } else {
        halves[0].max.y = door->box.min.y + length.y;
        halves[1].min.y = door->box.max.y - length.y;
    }
    return 2;
}

bool ym_plates_ask(const yomp_course *course, const ym_piece *piece, ym_supposed supposed) {
    uint32_t pressed = 0;
    for (uint32_t i = 0; i < piece->wires.count; i++) {
        const ym_piece *plate = &course->pieces.items[piece->wires.items[i]];
        pressed += ym_supposed_progress(supposed, plate->mechanism) >= 1;
    }
    return pressed > 0 && (!piece->def.needs_all || pressed == piece->wires.count);
}

/* Seconds from one end to the other. */
static double stroke_time(const ym_piece *piece, bool rising) {
    const yomp_piece_def *def = &piece->def;
    if (def->kind == YOMP_PIECE_MOVER) return ym_length(def->travel) / def->speed;
    double speed = rising ? def->open_speed : def->close_speed;
    if (def->kind != YOMP_PIECE_DOOR || speed == 0) return 0;
    return ym_max(def->size.x, def->size.y) / 2 / speed;
}

/* Towards one end. It returns the seconds that are left over once it is there. */
static double stroke(const ym_piece *piece, bool rising, double seconds, yomp_mechanism *state) {
    double whole = stroke_time(piece, rising);
    double needed = (rising ? 1 - state->progress : state->progress) * whole;
    if (seconds + MECHANISM_SLACK >= needed) {
        state->progress = rising;
        state->heading = 0;
        return ym_max(0, seconds - needed);
    }
    state->heading = rising ? 1 : -1;
    state->progress += state->heading * seconds / whole;
    return 0;
}

static void follow_plates(const ym_piece *piece, bool asked, double seconds,
                          yomp_mechanism *state) {
    if (asked) {
        state->latched = state->latched || piece->def.latch;
        state->timer = piece->def.linger;
    }
    if (asked || state->latched) {
        stroke(piece, true, seconds, state);
        return;
    }
    double lingering = ym_min(state->timer, seconds);
    state->timer = state->timer > seconds + MECHANISM_SLACK ? state->timer - seconds : 0;
    if (lingering > 0) stroke(piece, true, lingering, state);
    if (seconds > lingering + MECHANISM_SLACK) stroke(piece, false, seconds - lingering, state);
}

static void shuttle(const ym_piece *mover, double seconds, yomp_mechanism *state) {
    double trip = stroke_time(mover, true);
    if (trip <= 2 * MECHANISM_SLACK) return;
    double period = 2 * (trip + mover->def.wait);
    if (seconds > period) seconds = ym_clamp(seconds - floor(seconds / period) * period, 0, period);
    while (seconds > MECHANISM_SLACK) {
        if (state->heading == 0) {
            double waited = ym_clamp(mover->def.wait - state->timer, 0, seconds);
            state->timer += waited;
            seconds -= waited;
            if (seconds <= MECHANISM_SLACK) return;
            state->heading = state->progress < 1 ? 1 : -1;
        }
        state->timer = 0;
        seconds = stroke(mover, state->heading > 0, seconds, state);
    }
}

static void crumble(const yomp_piece_def *def, double seconds, yomp_mechanism *state) {
    if (state->progress < 1 && state->heading == 0) return;
    state->timer += seconds;
    if (state->progress < 1) {
        if (state->timer + MECHANISM_SLACK < def->delay) return;
        state->timer = ym_max(0, state->timer - def->delay);
        state->progress = 1;
        state->heading = 0;
    }
    if (def->respawn == 0)
        state->timer = 0;
    else if (state->timer + MECHANISM_SLACK >= def->respawn)
        state->progress = state->timer = 0;
}

void ym_mechanism_advance(const ym_piece *piece, bool asked, double seconds,
                          yomp_mechanism *state) {
    yomp_piece_kind kind = piece->def.kind;
    state->before = state->progress = ym_clamp(state->progress, 0, 1);
    if (kind == YOMP_PIECE_CRUMBLING)
        crumble(&piece->def, seconds, state);
    else if (ym_kind_takes_plates(kind) && piece->wires.count > 0)
        follow_plates(piece, asked, seconds, state);
    else if (kind == YOMP_PIECE_MOVER)
        shuttle(piece, seconds, state);
}

void ym_course_advance(const yomp_course *course, yomp_mechanism *states, uint32_t count,
                       double seconds) {
    ym_supposed supposed = {states, count};
    for (uint32_t i = 0; i < count; i++) {
        const ym_piece *piece = ym_course_mechanism(course, i);
        if (!piece) continue;
        bool asked =
            ym_kind_takes_plates(piece->def.kind) && ym_plates_ask(course, piece, supposed);
        ym_mechanism_advance(piece, asked, seconds, &states[i]);
    }
}

yomp_status yomp_course_advance(const yomp_course *course, yomp_mechanism *mechanisms,
                                uint32_t count, double seconds, yomp_error *error) {
    YM_REQUIRE(course);
    if (count > 0) YM_REQUIRE(mechanisms);
    YM_TRY(ym_check_not_negative(seconds, "seconds", error));
    ym_course_advance(course, mechanisms, count, seconds);
    return YOMP_OK;
}

yomp_status ym_course_check_mechanism(const yomp_course *course, uint32_t number,
                                      const yomp_mechanism *state, yomp_error *error) {
    YM_REQUIRE(course);
    YM_REQUIRE(state);
    if (!ym_course_mechanism(course, number)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "get the number from yomp_course_mechanism_of()",
                       "there is no mechanism %lu", (unsigned long)number);
    }
    YM_TRY(ym_check_not_negative(state->progress, "progress", error));
    YM_TRY(ym_check_number(state->before, "before", error));
    return ym_check_not_negative(state->timer, "timer", error);
}

yomp_status yomp_course_predict(const yomp_course *course, uint32_t mechanism, bool pressed,
                                double seconds, yomp_mechanism *state, yomp_error *error) {
    YM_TRY(ym_course_check_mechanism(course, mechanism, state, error));
    YM_TRY(ym_check_not_negative(seconds, "seconds", error));
    ym_mechanism_advance(ym_course_mechanism(course, mechanism), pressed, seconds, state);
    return YOMP_OK;
}

uint32_t ym_mechanism_boxes(const ym_piece *piece, double progress, ym_box boxes[2]) {
    yomp_piece_kind kind = piece->def.kind;
    if (kind == YOMP_PIECE_DOOR) return ym_door_halves(piece, progress, boxes);
    boxes[0] = kind == YOMP_PIECE_MOVER ? ym_mover_box(piece, progress) : piece->box;
    return progress < 1 || !(kind == YOMP_PIECE_CRUMBLING || ym_piece_harm(piece));
}

uint32_t yomp_course_mechanism_bounds(const yomp_course *course, uint32_t mechanism,
                                      const yomp_mechanism *state, yomp_bounds *bounds,
                                      uint32_t capacity, size_t stride) {
    const ym_piece *piece = course ? ym_course_mechanism(course, mechanism) : NULL;
    if (!piece) return 0;
    ym_box boxes[2];
    uint32_t count = ym_mechanism_boxes(piece, state ? ym_clamp(state->progress, 0, 1) : 0, boxes);
    return ym_list_fill(ym_list_of(bounds, capacity, stride), boxes, count, sizeof *boxes,
                        sizeof *boxes);
}
