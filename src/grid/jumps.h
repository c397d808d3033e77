/* Jump point search (Harabor and Grastien), for eight-way grids whose free cells all cost 1.
 *
 * Of equal paths it follows only the one that takes its diagonals first. That turns only at the
 * corners of walls, so it sweeps along diagonals, casts straight rays from each cell, and queues
 * just the corners that they find. A ray reads 56 cells at once.
 *
 * As in steps.h, the queue only sorts into buckets, and a node may be taken twice. */
#ifndef YM_JUMPS_H
#define YM_JUMPS_H

#include "grid/aim.h"

/* Lengths are whole numbers, in which the longer side of a cell is a power of two. Each search
 * counts from a lower base than the last, so nothing need be cleared between them. */
typedef struct ym_jump_node {
    uint64_t length;
    ym_grid_spot spot;
    uint32_t parent;
    uint32_t next; /* in its bucket */
    uint32_t heading;
} ym_jump_node;

typedef struct ym_jump_search {
    YM_ARRAY(uint64_t) lengths;   /* by cell index: of the shortest way known */
    YM_ARRAY(ym_jump_node) nodes; /* the first is not used, and the second is the start */
    ym_indices buckets;           /* a ring; each is the node queued last, or 0 */
    uint64_t bucket;              /* counted without wrapping round */
    uint32_t bucket_shift;
    uint32_t waiting; /* nodes in the buckets */

    uint64_t base;
    uint64_t step_lengths[3]; /* east, on a diagonal, and south */
    double units_per_length;

    uint64_t bound;    /* the length of the best path so far */
    ym_grid_spot best; /* its target, or YM_NONE */
    uint32_t best_parent;
    uint64_t work;
} ym_jump_search;

static inline bool ym_can_jump(const ym_grid_floor *ground) {
    return ground->uneven_count == 0 && ground->tiling->moves <= YOMP_MOVES_SQUEEZE;
}

/* The usual case, which has a faster sweep. For any other, the aim's targets must be marked. */
static inline bool ym_is_plain_jump(const ym_aim *aim) {
    return aim->target != YM_NONE && aim->ground->tiling->moves == YOMP_MOVES_EIGHT;
}

bool ym_jumps_begin(ym_jump_search *search, const ym_aim *aim, ym_memory *memory);

/* Each works until `work` reaches `limit`. True when the search is over. */
bool ym_jumps_resume_plain(ym_jump_search *search, const ym_aim *aim, uint64_t limit,
                           ym_memory *memory);
bool ym_jumps_resume_any(ym_jump_search *search, const ym_aim *aim, uint64_t limit,
                         ym_memory *memory);

/* The nodes from the best target back to the start. From each to the next, the way is diagonal
 * first. */
void ym_jumps_trace(const ym_jump_search *search, ym_indices *route, ym_memory *memory);

void ym_jumps_release(ym_jump_search *search, ym_memory *memory);

/* The rest is for the two sweeps. */

enum { YM_START_NODE = 1 };

/* After this many cells, the rest of a diagonal waits in the queue. Most of those that lead away
 * from the target are never taken up again. */
enum { YM_LONGEST_SWEEP = 16 };

static inline uint64_t ym_jump_step(const ym_jump_search *search, uint32_t heading) {
    return search->step_lengths[heading & 1 ? 1 : heading & 2];
}

/* There must be room for the node. */
static inline void ym_jumps_queue(ym_jump_search *search, ym_jump_node node, uint64_t estimate) {
    uint64_t bucket = (node.length + estimate) >> search->bucket_shift;
    if (bucket < search->bucket) bucket = search->bucket;
    uint32_t *last = &search->buckets.items[bucket & (search->buckets.count - 1)];
    node.next = *last;
    *last = search->nodes.count;
    search->nodes.items[search->nodes.count++] = node;
    search->waiting++;
}

/* The next node, or 0 if none can lead to a shorter path. */
static inline uint32_t ym_jumps_take(ym_jump_search *search) {
    if (search->waiting == 0) return 0;
    uint32_t mask = search->buckets.count - 1;
    while (search->buckets.items[search->bucket & mask] == 0)
        search->bucket++;
    if (search->bucket << search->bucket_shift >= search->bound) return 0;
    uint32_t *last = &search->buckets.items[search->bucket & mask];
    uint32_t node = *last;
    *last = search->nodes.items[node].next;
    search->waiting--;
    return node;
}

static inline uint64_t ym_jump_estimate(const ym_jump_search *search, const ym_aim *aim, int32_t x,
                                        int32_t y, uint32_t index) {
    return (uint64_t)(int64_t)(ym_aim_estimate(aim, x, y, index) * search->units_per_length);
}

static inline void ym_jumps_offer_path(ym_jump_search *search, ym_grid_spot target, uint32_t parent,
                                       uint64_t length) {
    if (length >= search->bound) return;
    search->bound = length;
    search->best = target;
    search->best_parent = parent;
}

#endif
