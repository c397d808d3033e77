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

typedef struct ym_open_nodes {
    YM_ARRAY(ym_open_node) heap;
    ym_indices place; /* by node, once pushed: where it is in the heap, or YM_NONE when popped */
    uint32_t arrivals;
} ym_open_nodes;

/* A comparison with a borrow, which needs no branch. */
static inline bool ym_open_before(const ym_open_node *a, const ym_open_node *b) {
    return a->key < b->key + (a->arrival < b->arrival);
}

static inline void ym_open_rise(ym_open_nodes *open, size_t at, ym_open_node entry) {
    ym_open_node *heap = open->heap.items;
    uint32_t *place = open->place.items;
    for (; at > 0 && ym_open_before(&entry, &heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
        place[heap[at].node] = (uint32_t)at;
    }
    heap[at] = entry;
    place[entry.node] = (uint32_t)at;
}

static inline ym_open_node ym_open_entry(ym_open_nodes *open, uint32_t node, double key) {
    ym_open_node entry = {0, open->arrivals++, node};
    memcpy(&entry.key, &key, sizeof key);
    return entry;
}

static inline void ym_open_push(ym_open_nodes *open, uint32_t node, double key) {
    ym_open_rise(open, open->heap.count++, ym_open_entry(open, node, key));
}

static inline void ym_open_lower(ym_open_nodes *open, uint32_t node, double key) {
    ym_open_node entry = ym_open_entry(open, node, key);
    uint32_t at = open->place.items[node];
    /* A saving may be lost in rounding, and then the node keeps its turn. */
    if (entry.key < open->heap.items[at].key) ym_open_rise(open, at, entry);
}

static inline uint32_t ym_open_pop(ym_open_nodes *open) {
    ym_open_node *heap = open->heap.items;
    uint32_t *place = open->place.items;
    uint32_t first = heap[0].node;
    size_t count = --open->heap.count;
    size_t hole = 0;
    /* The last entry still lies at `count`, so a lone child has a sibling to compare with. */
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += ym_open_before(&heap[child + 1], &heap[child]);
        if (child == count) break;
        heap[hole] = heap[child];
        place[heap[hole].node] = (uint32_t)hole;
        hole = child;
    }
    ym_open_rise(open, hole, heap[count]);
    place[first] = YM_NONE;
    return first;
}

#endif
