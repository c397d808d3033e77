/* A seeded top-down game that keeps every kind of state busy: edits, chases, breaches, and searches
 * and fields on budgets too small to finish in a frame. */
#ifndef SKIRMISH_H
#define SKIRMISH_H

#include "support/stored_file.h"

enum { SKIRMISH_SHAPES = 160 };

/* The game's own state, which it keeps beside each snapshot. */
typedef struct tally {
    uint32_t frame;
    uint64_t outputs; /* a hash of all that the library has answered */
    yomp_id shapes[SKIRMISH_SHAPES];
    uint32_t shape_count;
} tally;

typedef struct skirmish {
    uint32_t seed;
    double side;
    yomp_world *world;
    yomp_crowd *crowd;
    yomp_helm *helm;
    yomp_field *field;
    yomp_query *query, *onlooker; /* the second is in no history */
    yomp_history *history;
    tally tally;
} skirmish;

/* Its objects, still empty, and a history of them. `allocator` may be NULL. */
skirmish skirmish_open(uint32_t seed, const yomp_allocator *allocator);
void skirmish_close(skirmish *game);
void skirmish_fill(skirmish *game);

/* One frame. Its inputs follow from the seed, the frame and `variant`. */
void skirmish_play(skirmish *game, uint32_t variant);

/* Fills the world's caches, and churns them, in ways that may change no result. */
void skirmish_warm(skirmish *game);

yomp_id save(yomp_history *history);
uint64_t hash_of(const yomp_history *history, yomp_id snapshot);

/* Of a snapshot that is removed again. */
uint64_t hash_now(yomp_history *history);

uint64_t hash_path(uint64_t hash, const yomp_path *path);

#endif
