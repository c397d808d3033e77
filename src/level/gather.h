/* What the gathering of tiles and that of objects share. */
#ifndef YL_GATHER_H
#define YL_GATHER_H

#include "outline.h"
#include "piece.h"

typedef struct yl_gatherer {
    yl_reader *reader;
    yl_classifier *classifier;
    const yl_map *map;
    yl_pieces *pieces;
    yl_outline outline;
} yl_gatherer;

/* A tile that blocks or hurts does so with its colliders, if it has any. */
bool yl_counts_whole(const yl_meaning *meaning);
bool yl_counts_as_collider(const yl_meaning *meaning);

bool yl_refuse_more_pieces(yl_reader *reader);

static inline bool yl_add_piece(yl_gatherer *work, yl_piece piece) {
    if (!piece.meaning) return true;
    if (work->pieces->count >= work->reader->def.max_items)
        return yl_refuse_more_pieces(work->reader);
    return YL_PUSH(work->reader, *work->pieces, piece);
}

/* Gives the piece its details, unless it has them. */
bool yl_detail_piece(yl_reader *reader, yl_piece *piece);

/* Gives the piece the gatherer's outline, or the nearest to it that its class can have. Takes its
 * meaning away if there is none. */
bool yl_shape_piece(yl_gatherer *work, yl_piece *piece, yl_form form, yl_place place);

/* Replaces the gatherer's outline with the shape that a rule gives a thing in this box. */
bool yl_trace_given_shape(yl_gatherer *work, const yl_meaning *meaning, yl_box box);

/* Whether a piece of this size is below its rule's least. */
bool yl_is_too_small(const yl_meaning *meaning, yl_box box);

/* Gives the piece the name that its author knows it by, if its class needs one. */
bool yl_name_piece(yl_reader *reader, yl_piece *piece);
bool yl_needs_name(const yl_meaning *meaning);

bool yl_gather_tiles(yl_gatherer *work, const yl_layer *layer);

#endif
