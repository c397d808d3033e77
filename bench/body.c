/* The built-in body's step, which is the inner loop of baking. */
#include "bench.h"

#include <yomp/body.h>

enum { PLATFORMS = 900, LIVES = 20000, STEPS_A_LIFE = 150, STEPS_A_PRESS = 15, TILE = 32 };

static uint32_t next_below(uint32_t *seed, uint32_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 8) % limit;
}

static yomp_course *scatter_platforms(bool sloped, uint32_t *seed) {
    yomp_course_def def = yomp_default_course_def(200 * TILE, 100 * TILE, TILE);
    yomp_course *course = NULL;
    MUST(yomp_course_create(&def, &course, &error));
    for (int i = 0; i < PLATFORMS; i++) {
        yomp_piece_def piece = yomp_default_piece_def(course, i % 3 == 0);
        double x = TILE * next_below(seed, 200);
        double y = TILE * (3 + next_below(seed, 97));
        double width = TILE * (2 + next_below(seed, 5));
        const yomp_vec2 ramp[] = {{x, y + TILE}, {x + width, y}, {x + width, y + TILE}};
        piece.center = (yomp_vec2){x + width / 2, y + TILE / 2.0};
        piece.size = (yomp_vec2){width, TILE};
        piece.points = ramp;
        piece.point_count = sloped ? 3 : 0;
        MUST(yomp_course_add_piece(course, &piece, NULL, &error));
    }
    return course;
}

static double nanoseconds_a_step(bool sloped) {
    uint32_t seed = 1;
    yomp_course *course = scatter_platforms(sloped, &seed);
    yomp_body *body = NULL;
    MUST(yomp_body_create(course, NULL, &body, &error));
    double steps = 0;
    double start = now_ms();
    for (int life = 0; life < LIVES; life++) {
        yomp_motion motion = {
            .position = {20 + next_below(&seed, 6300), 50 + next_below(&seed, 2000)}};
        yomp_body_state state;
        MUST(yomp_body_place(body, &state, &motion, NULL, 0, &error));
        yomp_keys keys = 0;
        for (int i = 0; i < STEPS_A_LIFE && !(state.flags & YOMP_BODY_DEAD); i++) {
            steps++;
            if (i % STEPS_A_PRESS == 0) keys = next_below(&seed, 8);
            yomp_body_step(body, &state, keys, NULL, 0, NULL);
        }
    }
    double taken = now_ms() - start;
    yomp_body_destroy(body);
    yomp_course_destroy(course);
    return 1e6 * taken / steps;
}

BENCHMARK(bench_body_step, "body-step") {
    report_figure("boxes_ns", nanoseconds_a_step(false), "a step with random keys among 900 boxes");
    report_figure("slopes_ns", nanoseconds_a_step(true), "the same among 900 ramps");
}
