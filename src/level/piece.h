/* The items that a map turns into, before they go into a scene. */
#ifndef YL_PIECE_H
#define YL_PIECE_H

#include "classify.h"

/* What a piece has besides a box. Most pieces are plain tiles, and have none of it. */
typedef struct yl_details {
    const yl_object *object; /* that it comes from, or NULL for tiles */
    yl_place place;
    int64_t column, row; /* of its top left tile */
    const char *family;  /* the name that its author knows it by */
    const char *name;    /* the same, made unique where that matters */
    const char *target, *opens, *owner;
    const char *brain, *brain_text, *quarry, *patrol;
    const yl_route *route; /* of a spawn whose patrol is no piece, but a list of its own */
    yomp_vec2 travel;
    yomp_vec2 *points;
    uint32_t point_count;
    bool open;
} yl_details;

typedef struct yl_piece {
    const yl_meaning *meaning; /* NULL once it is part of another */
    yl_box bounds;
    yl_details *details;
} yl_piece;

typedef YL_LIST(yl_piece) yl_pieces;

static inline yomp_class yl_class_of(const yl_piece *piece) {
    return piece->meaning->item.kind;
}

/* The steps, in their order. */

/* A piece for each thing that the classifier picks, from the bottom layer up. */
bool yl_gather_pieces(yl_classifier *classifier, yl_pieces *pieces);

/* Joins the plain boxes from `start` on, as their meanings ask. */
bool yl_merge_pieces(yl_reader *reader, yl_pieces *pieces, size_t start);

/* Makes the things that share a name differ, so that reports and wires can tell them apart. */
bool yl_distinguish_names(yl_reader *reader, yomp_view view, yl_pieces *pieces);

/* Turns links into names, and follows a profile's rules for wiring. */
bool yl_wire_pieces(yl_reader *reader, yl_pieces *pieces);

/* In side view, moves the spawns of other games clear of the solids that they overlap. `body` is
 * the size of a spawn that has none of its own. */
bool yl_settle_spawns(yl_reader *reader, yomp_vec2 body, yl_pieces *pieces);

/* Into a scene that has no items yet. */
bool yl_store_pieces(yl_reader *reader, const yl_pieces *pieces, yomp_scene *scene);

#endif
