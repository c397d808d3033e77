/* The rules by which mechanisms move: pure, so that a pilot predicts what a stage will do. */
#ifndef YM_MECHANISM_H
#define YM_MECHANISM_H

#include "body/course.h"

/* The caller's array of states. */
typedef struct ym_supposed {
    const yomp_mechanism *items;
    uint32_t count;
} ym_supposed;

static inline double ym_supposed_progress(ym_supposed supposed, uint32_t number) {
    return number < supposed.count ? ym_clamp(supposed.items[number].progress, 0, 1) : 0;
}

static inline double ym_supposed_before(ym_supposed supposed, uint32_t number) {
    return number < supposed.count ? ym_clamp(supposed.items[number].before, 0, 1) : 0;
}

static inline ym_box ym_mover_box(const ym_piece *mover, double progress) {
    ym_box box = {ym_advance(mover->box.min, mover->def.travel, progress),
                  ym_advance(mover->box.max, mover->def.travel, progress)};
    return box;
}

/* What is solid of a door: none, one or two boxes. It returns how many. */
uint32_t ym_door_halves(const ym_piece *door, double progress, ym_box halves[2]);

/* The same for any mechanism. */
uint32_t ym_mechanism_boxes(const ym_piece *piece, double progress, ym_box boxes[2]);

/* Fails unless the course has that mechanism, and the state makes sense. */
yomp_status ym_course_check_mechanism(const yomp_course *course, uint32_t number,
                                      const yomp_mechanism *state, yomp_error *error);

/* Whether the plates of a door, mover or goal ask for it. */
bool ym_plates_ask(const yomp_course *course, const ym_piece *piece, ym_supposed supposed);

/* A goal with no plates is always open. */
static inline bool ym_goal_is_open(const ym_piece *goal, ym_supposed supposed) {
    return goal->wires.count == 0 || ym_supposed_progress(supposed, goal->mechanism) >= 1;
}

/* Moves one on by any time. Plates, lava and hazards stay as they are. */
void ym_mechanism_advance(const ym_piece *piece, bool asked, double seconds, yomp_mechanism *state);

/* Moves them all on, as yomp_course_advance() does. */
void ym_course_advance(const yomp_course *course, yomp_mechanism *states, uint32_t count,
                       double seconds);

#endif
