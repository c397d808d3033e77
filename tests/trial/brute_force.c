#include "brute_force.h"

#include "support/testing.h"

enum { SEEN_BITS = 23, AIR_FRAMES = 2 };

typedef struct states {
    yomp_body_state *items;
    size_t count, capacity;
} states;

typedef struct search {
    yomp_body *body;
    uint64_t *seen; /* open addressing; 0 is empty */
    size_t seen_count;
    states now, later; /* with as many take-offs as the round has, and with one more */
    bool won;
} search;

static uint64_t bin(double value, double width) {
    return (uint64_t)(int64_t)floor(value / width + 2048.5) & 0xFFF;
}

/* Finer on the ground, where a pixel decides a take-off, and on ladders. */
static uint64_t likeness(const yomp_motion *motion) {
    bool held = motion->footing == YOMP_FOOTING_GROUND || motion->footing == YOMP_FOOTING_LADDER;
    uint64_t key = bin(motion->position.x, held ? 2 : 4);
    key = key << 12 | bin(motion->position.y, 4);
    key = key << 12 | bin(motion->velocity.x, held ? 40 : 80);
    key = key << 12 | bin(motion->velocity.y, 60);
    return key << 4 | (uint64_t)motion->footing << 2 | motion->air_jumps << 1 |
           (motion->keys & YOMP_KEY_JUMP ? 1 : 0);
}

static bool is_new(search *job, const yomp_motion *motion) {
    uint64_t key = likeness(motion);
    size_t at = (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SEEN_BITS));
    for (; job->seen[at]; at = (at + 1) % (1U << SEEN_BITS)) {
        if (job->seen[at] == key) return false;
    }
    job->seen[at] = key;
    REQUIRE(++job->seen_count < 3U << (SEEN_BITS - 2), "the search has too many states");
    return true;
}

static void append(states *list, const yomp_body_state *state) {
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 1024;
        yomp_body_state *items = realloc(list->items, list->capacity * sizeof *items);
        CHECK(items);
        list->items = items;
    }
    list->items[list->count++] = *state;
}

static void try_keys(search *job, yomp_body_state state, yomp_keys keys) {
    bool could_jump = state.flags & YOMP_BODY_CAN_JUMP;
    bool climbs = state.flags & YOMP_BODY_ON_LADDER;
    yomp_body_step(job->body, &state, keys, NULL, 0, NULL);
    bool jumped = state.flags & YOMP_BODY_JUMPED;
    if (keys & YOMP_KEY_JUMP && !jumped && !climbs) return; /* the same as without it */
    for (int i = 1; i < AIR_FRAMES && state.motion.footing != YOMP_FOOTING_GROUND; i++)
        yomp_body_step(job->body, &state, climbs ? keys : keys & ~(yomp_keys)YOMP_KEY_JUMP, NULL, 0,
                       NULL);
    if (state.flags & YOMP_BODY_DEAD) return;
    if (jumped && could_jump)
        append(&job->later, &state);
    else if (is_new(job, &state.motion))
        append(&job->now, &state);
}

static void expand(search *job, yomp_body_state state) {
    bool stands = state.motion.footing == YOMP_FOOTING_GROUND;
    job->won = stands && state.touching & 1U << YOMP_PIECE_GOAL;
    bool down_matters = stands || state.motion.footing == YOMP_FOOTING_LADDER;
    bool jump_matters = down_matters || state.motion.air_jumps > 0;
    for (yomp_keys way = 0; way <= YOMP_KEY_RIGHT; way++) {
        try_keys(job, state, way);
        if (jump_matters) try_keys(job, state, way | YOMP_KEY_JUMP);
        if (down_matters) try_keys(job, state, way | YOMP_KEY_DOWN);
    }
}

int fewest_jumps(const yomp_course *course, const yomp_body_def *figures, yomp_vec2 start) {
    search job = {.seen = calloc(1U << SEEN_BITS, sizeof *job.seen)};
    CHECK(job.seen);
    OK(yomp_body_create(course, figures, &job.body, &error));
    yomp_motion motion = {.position = start};
    yomp_body_state first;
    OK(yomp_body_place(job.body, &first, &motion, NULL, 0, &error));
    append(&job.later, &first);
    int jumps = -1;
    for (; job.later.count > 0 && !job.won; jumps++) {
        job.now.count = 0;
        for (size_t i = 0; i < job.later.count; i++) {
            yomp_body_state state = job.later.items[i];
            if (is_new(&job, &state.motion)) append(&job.now, &state);
        }
        job.later.count = 0;
        for (size_t i = 0; i < job.now.count && !job.won; i++)
            expand(&job, job.now.items[i]);
    }
    yomp_body_destroy(job.body);
    free(job.seen);
    free(job.now.items);
    free(job.later.items);
    return job.won ? jumps : NO_WAY;
}
