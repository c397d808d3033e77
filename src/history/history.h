/* The inside of a history. A snapshot is a list of blocks: the shared ones in the order that the
 * walk meets them, then one with all the rest. */
#ifndef YM_HISTORY_H
#define YM_HISTORY_H

#include "history/member.h"

/* Bytes that never change while a snapshot holds them. */
typedef struct ym_stored_block {
    struct ym_stored_block *next;
    size_t size, capacity; /* of the bytes, which follow this struct */
    uint64_t digest;       /* never 0 */
    uint32_t version;      /* of their format */
    uint32_t holders;
} ym_stored_block;

typedef YM_ARRAY(ym_stored_block *) ym_snapshot;

typedef struct ym_kept {
    const ym_kept_type *type;
    void *object;
    void *state; /* during a walk */
} ym_kept;

enum { YM_BLOCK_CHAINS = 512 };

struct yomp_history {
    ym_memory memory;
    YM_ARRAY(ym_kept) named; /* by kind, then as they came */
    ym_ids ids;
    YM_ARRAY(ym_snapshot) snapshots;          /* by slot */
    ym_stored_block *blocks[YM_BLOCK_CHAINS]; /* by digest */
    ym_stored_block *spares;

    /* The walk under way. */
    ym_snapshot *snapshot;
    YM_ARRAY(ym_kept) walked; /* each after those that it owns */
    const char *walking;      /* the name of the innermost object */
    ym_bytes scratch;
    YM_ARRAY(ym_bytes) drafts; /* kept for the next restore */
    uint32_t drafts_used, blocks_read;
    int64_t expected;
    bool is_of_this_release;
    size_t resume_at; /* where the last block goes on after the shared one */
};

static inline uint8_t *ym_block_bytes(ym_stored_block *block) {
    return (uint8_t *)(block + 1);
}

static inline ym_stored_block *ym_last_block(const ym_snapshot *snapshot) {
    return snapshot->items[snapshot->count - 1];
}

/* blocks.c. Adds a copy of the bytes to `history->snapshot`, or a block that has them already.
 * NULL when memory runs out. */
ym_stored_block *ym_history_store(yomp_history *history, const uint8_t *bytes, size_t size,
                                  uint32_t version);
void ym_history_let_go(yomp_history *history, ym_snapshot *snapshot);
void ym_history_free_spares(yomp_history *history, uint32_t kept);

/* history.c. Makes an empty `history->snapshot`; and names it, or on failure takes it back. */
yomp_status ym_snapshot_begin(yomp_history *history, yomp_id *snapshot, yomp_error *error);
yomp_status ym_snapshot_end(yomp_history *history, yomp_status status, yomp_id *id);
yomp_status ym_find_snapshot(const yomp_history *history, yomp_id id, ym_snapshot **snapshot,
                             yomp_error *error);

#endif
