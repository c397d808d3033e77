/* The inside of the built-in body. */
#ifndef YM_BODY_H
#define YM_BODY_H

#include "body/mechanism.h"

#include <yomp/body.h>

/* What one step does in air or in water, worked out once. Speeds, and changes of speed. */
typedef struct ym_medium {
    double run_speed, jump_speed, fall_limit;
    double push[2], brake[2]; /* without, and with, something to push against */
    double pull[2];           /* rising, and falling */
} ym_medium;

struct yomp_body {
    const yomp_course *course;
    yomp_allocator allocator;
    yomp_body_def def;
    ym_medium media[2]; /* dry, and wet */
    double kept;        /* the share of its speed that drag leaves */
    double crawl;       /* a speed below this is rest */
    uint16_t coyote_steps, sustain_steps;
    bool plain; /* it may take the quick path, since it has no probes */
    uint64_t identity;
};

/* The numbers of a def, in a fixed order. */
enum { YM_BODY_FIGURES = 28 };
const char *ym_body_figure_name(uint32_t figure);
double *ym_body_figure(const yomp_body_def *def, uint32_t figure);

/* Lays the caller's def, which may be NULL, over the defaults, and checks it. */
yomp_status ym_read_body_def(yomp_body_def *ours, double scale, const yomp_body_def *def,
                             yomp_error *error);

/* A hash of how it moves, and so not of what it is immune to. */
uint64_t ym_body_identity(const yomp_body_def *def);

/* For a body inside something else. It holds no memory, and `def` has been checked. */
void ym_body_init(yomp_body *body, const yomp_course *course, const yomp_body_def *def);

/* These two check nothing. */
void ym_body_step(const yomp_body *body, yomp_body_state *state, yomp_keys keys,
                  ym_supposed supposed);
void ym_body_place(const yomp_body *body, yomp_body_state *state, const yomp_motion *motion,
                   ym_supposed supposed);

/* The built-in body behind a physics, whose step can then be called directly; or NULL. */
const yomp_body *ym_physics_body(const yomp_physics *physics);

/* Copies the caller's struct, and checks that it has what it needs. */
yomp_status ym_read_physics(yomp_physics *ours, const yomp_physics *physics, yomp_error *error);

#endif
