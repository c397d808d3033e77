/* A unit's motion, thinned as it is recorded to keyframes that an animation can join by straight
 * lines. At no frame do those lines stray from the unit by more than a tolerance on either axis. */
#ifndef TRACK_H
#define TRACK_H

#include <yomp/base.h>

typedef struct keyframe {
    uint32_t frame;
    yomp_vec2 position;
} keyframe;

/* Start with all zeros. */
typedef struct track {
    keyframe *keys; /* the last is the latest position, which the next may replace */
    size_t count, capacity;
    /* The velocities from the last key but one that pass close to every position since. */
    yomp_vec2 slowest, fastest;
} track;

/* False if memory runs out. */
bool track_add(track *motion, keyframe next, double tolerance);

/* Thins it again, adding `tolerance` to how far it may stray. */
void track_coarsen(track *motion, double tolerance);

#endif
