/* A course in pixels with a floor, and short ways to furnish it. */
#ifndef RIG_H
#define RIG_H

#include "support/testing.h"

#include <yomp/stage.h>

enum { L = YOMP_KEY_LEFT, R = YOMP_KEY_RIGHT, J = YOMP_KEY_JUMP, D = YOMP_KEY_DOWN };
enum { FLOOR = 800 };

static inline yomp_piece_def box_of(yomp_piece_kind kind, double left, double top, double right,
                                    double bottom) {
    yomp_piece_def def = yomp_default_piece_def(NULL, kind);
    def.center = V((left + right) / 2, (top + bottom) / 2);
    def.size = V(right - left, bottom - top);
    return def;
}

static inline yomp_id put(yomp_course *course, yomp_piece_def def) {
    yomp_id id = 0;
    OK(yomp_course_add_piece(course, &def, &id, &error));
    return id;
}

static inline yomp_id put_outline(yomp_course *course, yomp_piece_kind kind,
                                  const yomp_vec2 *points, uint32_t count, bool open) {
    yomp_piece_def def = yomp_default_piece_def(course, kind);
    def.points = points;
    def.point_count = count;
    def.open = open;
    return put(course, def);
}

static inline yomp_course *bare_course(void) {
    yomp_course_def def = yomp_default_course_def(2000, 1000, 32);
    yomp_course *course = NULL;
    OK(yomp_course_create(&def, &course, &error));
    return course;
}

static inline yomp_course *floored_course(void) {
    yomp_course *course = bare_course();
    put(course, box_of(YOMP_PIECE_SOLID, 0, FLOOR, 2000, FLOOR + 32));
    return course;
}

/* One body on a course, with no stage. */
typedef struct rig {
    yomp_body *body;
    yomp_body_state state;
    const yomp_course *course;
    yomp_mechanism mechanisms[8];
    double highest; /* the least y since it was placed */
} rig;

static inline rig rig_at(const yomp_course *course, const yomp_body_def *def, double x, double y) {
    rig made = {.course = course, .highest = y};
    yomp_motion motion = {.position = {x, y}};
    OK(yomp_body_create(course, def, &made.body, &error));
    OK(yomp_body_place(made.body, &made.state, &motion, NULL, 0, &error));
    return made;
}

static inline yomp_motion hold(rig *test, yomp_keys keys, int steps) {
    for (int i = 0; i < steps; i++) {
        CHECK(yomp_course_advance(test->course, test->mechanisms, 8, 1.0 / 60, NULL) == YOMP_OK);
        CHECK(yomp_body_step(test->body, &test->state, keys, test->mechanisms, 8, NULL) == YOMP_OK);
        test->highest = fmin(test->highest, test->state.motion.position.y);
    }
    return test->state.motion;
}

static inline bool same_state(const void *a, const void *b) {
    return memcmp(a, b, sizeof(yomp_body_state)) == 0;
}

static inline void dismantle(rig *test, yomp_course *course) {
    yomp_body_destroy(test->body);
    yomp_course_destroy(course);
}

#endif
