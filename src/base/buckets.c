#include "base/buckets.h"

void ym_buckets_begin(ym_buckets *queue, double width, uint32_t size) {
    for (uint32_t i = 0; i < YM_MOST_BUCKETS; i++)
        queue->ring[i].count = 0;
    queue->far.count = 0;
    queue->span = queue->size = size;
    queue->current = queue->taken = 0;
    queue->base = 0;
    queue->width = width;
    queue->inverse = 1 / width;
}

void ym_buckets_release(ym_buckets *queue, ym_memory *memory) {
    for (uint32_t i = 0; i < YM_MOST_BUCKETS; i++)
        YM_RELEASE(memory, queue->ring[i]);
    YM_RELEASE(memory, queue->far);
}

bool ym_buckets_advance(ym_buckets *queue, ym_memory *memory) {
    queue->ring[queue->current].count = queue->taken = 0;
    for (uint32_t empty = 1; queue->ring[queue->current].count == 0; empty++) {
        if (empty < queue->size) {
            queue->current = (queue->current + 1) & (queue->size - 1);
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
