/* A bucket queue for Dijkstra's algorithm: keys never fall below the last one popped.
 * Within a bucket the order is last in, first out. Keys beyond the ring wait in a heap. */
#ifndef YM_BUCKETS_H
#define YM_BUCKETS_H

#include "base/heap.h"

enum { YM_RING_BUCKETS = 256 };

typedef struct ym_bucket_entry {
    uint32_t item, next;
} ym_bucket_entry;

typedef struct ym_buckets {
    uint32_t first[YM_RING_BUCKETS];
    YM_ARRAY(ym_bucket_entry) entries;
    uint32_t spare; /* a list of entries */
    uint32_t current, in_ring;
    double base; /* the least key of the current bucket */
    double width, inverse;
    ym_heap far;
} ym_buckets;

void ym_buckets_begin(ym_buckets *queue, double width);
void ym_buckets_release(ym_buckets *queue, ym_memory *memory);

/* Moves on to a bucket that holds something. False if there is none. */
bool ym_buckets_advance(ym_buckets *queue, ym_memory *memory);

static inline void ym_buckets_push(ym_buckets *queue, ym_memory *memory, double key,
                                   uint32_t item) {
    double ahead = (key - queue->base) * queue->inverse;
    if (ahead >= YM_RING_BUCKETS) {
        ym_heap_push(&queue->far, memory, key, 0, item);
        return;
    }
    uint32_t entry = queue->spare;
    if (entry != YM_NONE) {
        queue->spare = queue->entries.items[entry].next;
    } else {
        entry = queue->entries.count;
        if (!YM_RESIZE(memory, queue->entries, (size_t)entry + 1)) return;
    }
    uint32_t *first =
        &queue->first[(queue->current + (uint32_t)(ahead > 0 ? ahead : 0)) % YM_RING_BUCKETS];
    queue->entries.items[entry].item = item;
    queue->entries.items[entry].next = *first;
    *first = entry;
    queue->in_ring++;
}

static inline bool ym_buckets_pop(ym_buckets *queue, ym_memory *memory, uint32_t *item) {
    if (queue->first[queue->current] == YM_NONE && !ym_buckets_advance(queue, memory)) return false;
    uint32_t index = queue->first[queue->current];
    ym_bucket_entry *entry = &queue->entries.items[index];
    *item = entry->item;
    queue->first[queue->current] = entry->next;
    entry->next = queue->spare;
    queue->spare = index;
    queue->in_ring--;
    return true;
}

#endif
