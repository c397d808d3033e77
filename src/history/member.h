/* How a module's objects join a snapshot.
 *
 * A restore reads each object into a draft, and touches nothing live. Only when all are read does
 * it commit them, in order, which cannot fail. Then, or on failure, it discards the drafts. */
#ifndef YM_MEMBER_H
#define YM_MEMBER_H

#include "base/stamp.h"
#include "base/stream.h"

#include <yomp/snapshot.h>

/* These numbers are stored. A snapshot goes by them, so a kind comes after those that it needs. */
typedef enum ym_kept_kind {
    YM_KEPT_RUN = 5, /* the game may make objects on its parts */
    YM_KEPT_WORLD = 10,
    YM_KEPT_FIELD = 20,
    YM_KEPT_QUERY = 30,
    YM_KEPT_CROWD = 40,
    YM_KEPT_HELM = 50,
    YM_KEPT_GRID = 60,
    YM_KEPT_GRID_QUERY = 70,
    YM_KEPT_MESH = 80,
    YM_KEPT_MESH_QUERY = 90,
    YM_KEPT_GRAPH = 100,
    YM_KEPT_GRAPH_QUERY = 110,
    YM_KEPT_COURSE = 120,
    YM_KEPT_STAGE = 130,
    YM_KEPT_ATLAS = 140,
    YM_KEPT_CREW = 150,
    YM_KEPT_PACK = 160,
    YM_KEPT_TEAM = 170,
    YM_KEPT_BRAIN = 175,
    YM_KEPT_ARENA = 180
} ym_kept_kind;

typedef struct ym_kept_type {
    ym_kept_kind kind;
    const char *name;
    size_t draft_size; /* a draft starts as this many zeroes; most are the object's own struct */

    /* `state` is the object itself when saving, and its draft when restoring. Begin by setting the
     * stream's `memory` to the object's. */
    void (*walk)(ym_stream *stream, void *object, void *state);
    /* Swaps the draft's state with the object's. */
    void (*commit)(void *object, void *draft);
    /* Frees what a draft holds, however much of it was read. */
    void (*discard)(void *object, void *draft);
} ym_kept_type;

/* The commit and the discard of what never changes, whose walk only checks that it is the same. */
static inline void ym_keep_as_it_is(void *object, void *draft) {
    (void)object, (void)draft;
}

/* For a commit: swaps two things of one type. */
void ym_exchange(void *one, void *other, size_t size);
#define YM_SWAP(a, b) ym_exchange(&(a), &(b), sizeof(a))

/* All that a yomp_history_add_...() has to do. */
yomp_status ym_history_add(yomp_history *history, const ym_kept_type *type, void *object,
                           yomp_error *error);

/* Walks an object that another one owns, such as a run's world. Gives its state, or NULL after a
 * failure. It is committed before its owner. */
void *ym_stream_object(ym_stream *stream, const ym_kept_type *type, void *object);

/* The state of an object that this one was made on, which must have been walked already. NULL if
 * not, and the stream then fails with a message that has `name`. */
void *ym_stream_needs(ym_stream *stream, const void *object, const char *name);

/* The same for an object of that kind which this one may swap for another. It gives the object
 * itself: to a reader, the one that was stored. */
const void *ym_stream_choose(ym_stream *stream, ym_kept_kind kind, const void *object,
                             const char *name);

/* False for a snapshot that another release made. That one has to open, but need not go on bit for
 * bit. */
bool ym_stream_is_of_this_release(const ym_stream *stream);

/* As ym_stream_match_number() within a release, for a setting whose default may change. */
void ym_stream_tunable(ym_stream *stream, double value, const char *what);

/* What makes sense only to the release that worked it out, such as half a search, is perishable:
 *
 *     size_t mark = 0;
 *     if (ym_perishable_begin(stream, &mark)) {
 *         ...walk it...
 *         ym_perishable_end(stream, mark);
 *     }
 *
 * Another release passes over it, and must do without. It holds no block and no object. */
bool ym_perishable_begin(ym_stream *stream, size_t *mark);
void ym_perishable_end(ym_stream *stream, size_t mark);

/* The state of an object that has been walked already, or NULL. It stores nothing. */
void *ym_stream_walked(const ym_stream *stream, const void *object);

/* For an object that cannot be restored without those made on it: it gives their number, and each
 * of them then gives -1. The walk fails unless that comes to 0. */
void ym_stream_expect(ym_stream *stream, int64_t dependents);

/* Something large that seldom changes is a block, which snapshots share:
 *
 *     if (ym_block_begin(stream, object->stamp, object->revision)) {
 *         ...walk it...
 *         ym_block_end(stream, &state->stamp, state->revision);
 *     }
 *
 * The beginning gives false if the stamp shows that the history has these bytes already, or that
 * the live object holds what would be read: the draft must then make do with the object's. Pass a
 * zeroed stamp to read regardless, as when what it is checked against has changed.
 * Blocks do not nest, and hold no ym_stream_object() or ym_stream_needs(). */
bool ym_block_begin(ym_stream *stream, ym_stamp stamp, uint64_t revision);
void ym_block_end(ym_stream *stream, ym_stamp *stamp, uint64_t revision);

/* For a reader: whether the next block is the one that a stamp vouches for. */
bool ym_block_is_next(const ym_stream *stream, ym_stamp stamp);

#endif
