/* A member's sketch is its atlas with only what a team must think about: the conditions that can
 * fail for this character, where it can stay, and what it presses there. */
#ifndef YM_TEAM_SKETCH_H
#define YM_TEAM_SKETCH_H

#include "base/heap.h"
#include "team/works.h"

typedef YM_ARRAY(float) ym_frame_counts;

/* A node of the atlas, with the same number. */
typedef struct ym_berth {
    yomp_vec2 position;
    uint32_t post;    /* what the character is in here; 0 for nothing */
    uint32_t support; /* the mechanism that carries it, or YM_NONE */
    uint32_t lift;    /* the mover that it is on, if plates drive that; else YM_NONE */
    uint32_t first_way, first_entry; /* the next berth's are where these end */
    float to_goal;                   /* frames, if every condition held */
    bool stays;                      /* it can wait here for any time */
} ym_berth;

/* An edge of the atlas. */
typedef struct ym_way {
    uint32_t from, to, edge;
    uint32_t first_need, need_count;   /* conditions, in the sketch's `lists` */
    uint32_t first_touch, touch_count; /* likewise: plates, goals that take it, fragile pieces */
    float frames;
    float head, tail; /* of those frames, how many are still on its start, and already on its end */
    bool futile;      /* a plate at its start undoes what it needs, as a winch takes a lift away */
    bool blocked;     /* the pilot keeps failing at it */
} ym_way;

typedef struct ym_sketch {
    YM_ARRAY(ym_berth) berths; /* and one more, to end the ranges */
    YM_ARRAY(ym_way) ways;     /* by the berth that they leave */
    ym_indices entries;        /* the ways again, by the berth that they reach */
    ym_indices lists;
    ym_row_table posts;       /* a set of plates, and then a goal or YM_NONE */
    ym_frame_counts to_timed; /* by timer and berth: frames to the nearest use of it */
    uint32_t berth_count;
    double step; /* seconds in a frame */
    bool has_goal, wins_alone;
} ym_sketch;

/* False if memory runs out. `heap` is scratch. */
bool ym_sketch_draw_up(ym_sketch *sketch, ym_works *works, ym_heap *heap,
                       const yomp_member_def *member);
void ym_sketch_release(ym_sketch *sketch, ym_memory *memory);

static inline const ym_berth *ym_berth_of(const ym_sketch *sketch, uint32_t node) {
    return &sketch->berths.items[node];
}

static inline const uint32_t *ym_post_plates(const ym_sketch *sketch, uint32_t node) {
    return ym_row_table_row(&sketch->posts, ym_berth_of(sketch, node)->post);
}

static inline uint32_t ym_post_goal(const ym_sketch *sketch, uint32_t node) {
    return ym_post_plates(sketch, node)[sketch->posts.width - 1];
}

/* The lowest of the plates that a node presses, or YM_NONE. */
uint32_t ym_post_first_plate(const ym_sketch *sketch, uint32_t node);

/* A set, and the plates that a node presses. */
static inline uint32_t ym_set_with_post(ym_works *works, uint32_t set, const ym_sketch *sketch,
                                        uint32_t node) {
    if (ym_berth_of(sketch, node)->post == 0) return set;
    return ym_set_with_row(works, set, ym_post_plates(sketch, node));
}

static inline uint32_t ym_way_need(const ym_sketch *sketch, const ym_way *way, uint32_t index) {
    return sketch->lists.items[way->first_need + index];
}

static inline uint32_t ym_way_touch(const ym_sketch *sketch, const ym_way *way, uint32_t index) {
    return sketch->lists.items[way->first_touch + index];
}

/* Whether a member can step on a fragile piece from a node, and come back to watch it go. */
bool ym_can_crumble_from(const ym_sketch *sketch, uint32_t node, uint32_t mechanism);

/* Whether it can be taken at any time from now on, at no loss to anybody. */
bool ym_way_is_free(const ym_sketch *sketch, const ym_works *works, const ym_way *way,
                    const uint32_t *lasting, const uint32_t *active);

#endif
