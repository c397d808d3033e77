#include "base/buckets.h"

#include <string.h>

void ym_buckets_begin(ym_buckets *queue, double width) {
    memset(queue->first, 0xFF, sizeof queue->first);
    queue->entries.count = queue->far.count = 0;
    queue->spare = YM_NONE;
    queue->current = queue->in_ring = 0;
    queue->base = 0;
    queue->width = width;
    queue->inverse = 1 / width;
}

void ym_buckets_release(ym_buckets *queue, ym_memory *memory) {
    YM_RELEASE(memory, queue->entries);
    YM_RELEASE(memory, queue->far);
}

bool ym_buckets_advance(ym_buckets *queue, ym_memory *memory) {
    while (queue->first[queue->current] == YM_NONE) {
        if (queue->in_ring > 0) {
            queue->current = (queue->current + 1) % YM_RING_BUCKETS;
            queue->base += queue->width;
        } else if (queue->far.count > 0) {
            queue->base = queue->far.items[0].key;
        } else {
            return false;
        }
        while (queue->far.count > 0 && queue->far.items[0].key - queue->base < queue->width) {
            ym_heap_entry due = ym_heap_pop(&queue->far);
            ym_buckets_push(queue, memory, due.key, due.item);
        }
    }
    return true;
}
