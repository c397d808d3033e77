/* The open nodes of A* and Dijkstra's search: a binary heap that holds each node once, so it never
 * outgrows the graph. Equal keys leave in the order that they came, and a node whose key falls
 * counts as coming anew. */
#ifndef YM_GRAPH_FRONTIER_H
#define YM_GRAPH_FRONTIER_H

#include "base/memory.h"

#include <string.h>

typedef struct ym_open_node {
    uint64_t key; /* the bits of a double that is not negative, which sort as it does */
    uint32_t arrival, node;
} ym_open_node;

#define YM_OPEN_UNSEEN UINT32_MAX
#define YM_OPEN_GONE (UINT32_MAX - 1)

/* It owns nothing, so an inner loop may work on a copy, which stays in registers. */
typedef struct ym_open_nodes {
    ym_open_node *heap; /* from 1, under an entry that nothing passes; with room for `count` + 1 */
    uint32_t *place;    /* by node: where it is in the heap, or one of the two above */
    uint32_t count, arrivals;
} ym_open_nodes;

static inline void ym_open_clear(ym_open_nodes *open) {
    memset(open->heap, 0, sizeof *open->heap);
    open->count = open->arrivals = 0;
}

/* A comparison with a borrow, which needs no branch. */
static inline bool ym_open_before(const ym_open_node *a, const ym_open_node *b) {
    return a->key < b->key + (a->arrival < b->arrival);
}

static inline void ym_open_put(ym_open_nodes *open, size_t at, const ym_open_node *entry) {
    uint32_t node = entry->node;
    open->heap[at] = *entry;
    open->place[node] = (uint32_t)at;
}

/* Adds a node that is not gone, or lowers its key. As the latest to come, it loses every tie. */
static inline void ym_open_offer(ym_open_nodes *open, uint32_t node, double key) {
    ym_open_node entry = {0, open->arrivals++, node};
    memcpy(&entry.key, &key, sizeof key);
    uint32_t place = open->place[node];
    open->count += place == YM_OPEN_UNSEEN;
    size_t at = place < open->count ? place : open->count;
    for (; entry.key < open->heap[at / 2].key; at /= 2) {
        ym_open_put(open, at, &open->heap[at / 2]);
    }
    ym_open_put(open, at, &entry);
}

/* The hole sinks to a leaf, and the last entry rises from there. */
static inline uint32_t ym_open_pop(ym_open_nodes *open) {
    ym_open_node *heap = open->heap;
    uint32_t first = heap[1].node;
    ym_open_node last = heap[open->count];
    heap[open->count--].key = UINT64_MAX - 1; /* a lone child's sibling */
    size_t hole = 1;
    for (size_t child = 2; child <= open->count; child = 2 * hole) {
        child += ym_open_before(&heap[child + 1], &heap[child]);
        ym_open_put(open, hole, &heap[child]);
        hole = child;
    }
    for (; ym_open_before(&last, &heap[hole / 2]); hole /= 2) {
        ym_open_put(open, hole, &heap[hole / 2]);
    }
    ym_open_put(open, hole, &last);
    open->place[first] = YM_OPEN_GONE;
    return first;
}

#endif
