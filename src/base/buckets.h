/* A bucket queue for Dijkstra's algorithm: keys never fall below the current bucket's.
 * Each bucket is first in, first out. Keys beyond the ring of buckets wait in a heap. */
#ifndef YM_BUCKETS_H
#define YM_BUCKETS_H

#include "base/heap.h"

enum { YM_MOST_BUCKETS = 256 };

typedef struct ym_buckets {
    ym_indices ring[YM_MOST_BUCKETS];
    uint32_t size; /* of the ring in use; a power of two. A small one stays in the cache */
    uint32_t current;
    uint32_t taken;              /* from the current bucket */
    double base;                 /* its least key */
    double width, inverse, span; /* of a bucket; 1 over that; `size` again */
    ym_heap far;
} ym_buckets;

void ym_buckets_begin(ym_buckets *queue, double width, uint32_t size);
void ym_buckets_release(ym_buckets *queue, ym_memory *memory);

/* Moves on to a bucket that holds something. False if there is none. */
bool ym_buckets_advance(ym_buckets *queue, ym_memory *memory);

static inline void ym_buckets_push(ym_buckets *queue, ym_memory *memory, double key,
                                   uint32_t item) {
    double ahead = (key - queue->base) * queue->inverse;
    if (ahead >= queue->span) {
        ym_heap_push(&queue->far, memory, key, 0, item);
        return;
    }
    ym_indices *bucket =
        &queue->ring[(queue->current + (uint32_t)(int32_t)(ahead > 0 ? ahead : 0)) &
                     (queue->size - 1)];
    YM_APPEND(memory, *bucket, item);
}

/* Whether the next take will move on to another bucket. */
static inline bool ym_buckets_is_spent(const ym_buckets *queue) {
    return queue->taken == queue->ring[queue->current].count;
}

/* Takes up to `most` items of the lowest bucket. They last until the next push. */
static inline uint32_t ym_buckets_take(ym_buckets *queue, ym_memory *memory, uint32_t most,
                                       const uint32_t **items) {
    if (ym_buckets_is_spent(queue) && !ym_buckets_advance(queue, memory)) return 0;
    uint32_t left = queue->ring[queue->current].count - queue->taken;
    uint32_t count = left < most ? left : most;
    *items = queue->ring[queue->current].items + queue->taken;
    queue->taken += count;
    return count;
}

#endif
