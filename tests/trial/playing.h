/* Two ways to play a level that has one character and one goal. */
#ifndef PLAYING_H
#define PLAYING_H

#include <yomp/run.h>

enum { SECONDS = 90 };

typedef struct played {
    yomp_run_info info; /* without its reason */
    bool jitters;       /* on the level, it changed between left and right 4 times in 0.4 s */
} played;

/* As `yomp check` and then `yomp run` do it. */
played play(const yomp_scene *scene);

/* Each of three figures is 5% high or low, by the bits of the seed. */
yomp_body_def body_off(uint32_t seed);

/* The pilot has the default figures, and sees the real body's motion but not its state. */
bool wins_with(const yomp_course *course, const yomp_body_def *real, yomp_vec2 start);

#endif
