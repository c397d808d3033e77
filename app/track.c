#include "track.h"

#include <math.h>
#include <stdlib.h>

static yomp_vec2 velocity_between(keyframe from, keyframe to, double offset) {
    double frames = to.frame - from.frame;
    return (yomp_vec2){(to.position.x + offset - from.position.x) / frames,
                       (to.position.y + offset - from.position.y) / frames};
}

static bool can_replace_last(const track *motion, keyframe next) {
    if (motion->count < 2) return false;
    yomp_vec2 velocity = velocity_between(motion->keys[motion->count - 2], next, 0);
    return velocity.x >= motion->slowest.x && velocity.x <= motion->fastest.x &&
           velocity.y >= motion->slowest.y && velocity.y <= motion->fastest.y;
}

/* There must be room for one more key. */
static void extend(track *motion, keyframe next, double tolerance) {
    if (!can_replace_last(motion, next)) {
        motion->count++;
        motion->slowest = (yomp_vec2){-INFINITY, -INFINITY};
        motion->fastest = (yomp_vec2){INFINITY, INFINITY};
    }
    motion->keys[motion->count - 1] = next;
    if (motion->count < 2) return;
    keyframe anchor = motion->keys[motion->count - 2];
    yomp_vec2 low = velocity_between(anchor, next, -tolerance);
    yomp_vec2 high = velocity_between(anchor, next, tolerance);
    motion->slowest = (yomp_vec2){fmax(motion->slowest.x, low.x), fmax(motion->slowest.y, low.y)};
    motion->fastest = (yomp_vec2){fmin(motion->fastest.x, high.x), fmin(motion->fastest.y, high.y)};
}

bool track_add(track *motion, keyframe next, double tolerance) {
    if (motion->count == motion->capacity) {
        size_t capacity = 2 * motion->capacity + 8;
        keyframe *keys = realloc(motion->keys, capacity * sizeof *keys);
        if (!keys) return false;
        motion->keys = keys;
        motion->capacity = capacity;
    }
    extend(motion, next, tolerance);
    return true;
}

void track_coarsen(track *motion, double tolerance) {
    size_t count = motion->count;
    motion->count = 0;
    for (size_t i = 0; i < count; i++)
        extend(motion, motion->keys[i], tolerance);
}
