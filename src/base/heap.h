/* A binary min-heap. Entries are never updated: push a better one, and skip the old when popped. */
#ifndef YM_HEAP_H
#define YM_HEAP_H

#include "base/memory.h"

typedef struct ym_heap_entry {
    double key;
    float tie; /* among equal keys the larger comes first */
    uint32_t item;
} ym_heap_entry;

typedef YM_ARRAY(ym_heap_entry) ym_heap;

static inline bool ym_heap_before(const ym_heap_entry *a, const ym_heap_entry *b) {
    bool is_less = a->key < b->key;
    return a->key == b->key ? a->tie > b->tie : is_less;
}

static inline void ym_heap_rise(ym_heap_entry *entries, uint32_t at, ym_heap_entry entry) {
    for (; at > 0 && ym_heap_before(&entry, &entries[(at - 1) / 2]); at = (at - 1) / 2) {
        entries[at] = entries[(at - 1) / 2];
    }
    entries[at] = entry;
}

static inline void ym_heap_push(ym_heap *heap, ym_memory *memory, double key, double tie,
                                uint32_t item) {
    if (!YM_RESERVE(memory, *heap, (size_t)heap->count + 1)) return;
    ym_heap_entry entry = {key, (float)tie, item};
    ym_heap_rise(heap->items, heap->count++, entry);
}

/* The hole sinks to a leaf and the last entry rises from there, which needs no branch on the way
 * down but the rare tie. */
static inline ym_heap_entry ym_heap_pop(ym_heap *heap) {
    ym_heap_entry *entries = heap->items;
    ym_heap_entry first = entries[0];
    size_t count = --heap->count;
    size_t hole = 0;
    for (size_t child = 1; child + 1 < count; child = 2 * hole + 1) {
        child += ym_heap_before(&entries[child + 1], &entries[child]);
        entries[hole] = entries[child];
        hole = child;
    }
    if (2 * hole + 2 == count) {
        entries[hole] = entries[count - 1];
        hole = count - 1;
    }
    ym_heap_rise(entries, (uint32_t)hole, entries[count]);
    return first;
}

#endif
