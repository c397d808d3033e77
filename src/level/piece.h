/* The items that a map turns into, before they go into a scene. */
#ifndef YL_PIECE_H
#define YL_PIECE_H

#include "classify.h"
#include "outline.h"

typedef struct yl_piece {
    yomp_item_def item; /* but for its center and size */
    yl_box bounds;
    yl_place place;
    uint32_t object_id; /* 0 if it is not from an object with one */
} yl_piece;

typedef YL_LIST(yl_piece) yl_pieces;

/* A piece for each thing that the classifier picks, from the bottom layer up. */
bool yl_gather_pieces(yl_classifier *classifier, yl_pieces *pieces);

/* Makes `first` cover `second` too, if they are alike and together make a rectangle. */
bool yl_join_pieces(yl_piece *first, const yl_piece *second);

/* Joins those from `start` on into few large rectangles. Their order is lost. */
void yl_merge_pieces(yl_pieces *pieces, size_t start);

/* Makes breakables and spawns that share a name differ, so that reports can tell them apart. */
bool yl_distinguish_names(yl_reader *reader, yl_pieces *pieces);

#endif
