/* A binary min-heap of single words: a key, rounded down to 21 bits of fraction, above an item.
 * It takes half the work of base/heap.h, and suits a search that can bear a near tie out of order.
 */
#ifndef YM_MESH_QUEUE_H
#define YM_MESH_QUEUE_H

#include "base/memory.h"

#include <string.h>

/* Entries start at 1, and a 0 before them stops a rise. */
typedef YM_ARRAY(uint64_t) ym_word_heap;

static inline bool ym_word_heap_clear(ym_word_heap *heap, ym_memory *memory) {
    heap->count = 0;
    return YM_PUSH(memory, *heap, 0);
}

static inline bool ym_word_heap_is_empty(const ym_word_heap *heap) {
    return heap->count <= 1;
}

static inline double ym_word_heap_least(const ym_word_heap *heap) {
    uint64_t bits = heap->items[1] >> 32 << 31;
    double key = 0;
    memcpy(&key, &bits, sizeof key);
    return key;
}

static inline void ym_word_heap_rise(uint64_t *words, size_t at, uint64_t word) {
    for (; word < words[at / 2]; at /= 2)
        words[at] = words[at / 2];
    words[at] = word;
}

/* Doubles that are not negative are in the same order as their bits. */
static inline void ym_word_heap_push(ym_word_heap *heap, ym_memory *memory, double key,
                                     uint32_t item) {
    if (!YM_RESERVE(memory, *heap, (size_t)heap->count + 1)) return;
    uint64_t bits = 0;
    memcpy(&bits, &key, sizeof bits);
    ym_word_heap_rise(heap->items, heap->count++, bits >> 31 << 32 | item);
}

/* The hole sinks to a leaf with no branch on the way, and the last entry rises from there. */
static inline uint32_t ym_word_heap_pop(ym_word_heap *heap) {
    uint64_t *words = heap->items;
    uint32_t first = (uint32_t)words[1];
    size_t last = --heap->count;
    size_t hole = 1;
    for (size_t child = 2; child < last; child = 2 * hole) {
        child += words[child + 1] < words[child];
        words[hole] = words[child];
        hole = child;
    }
    if (hole < last) ym_word_heap_rise(words, hole, words[last]);
    return first;
}

#endif
