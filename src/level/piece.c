#include "piece.h"

#include <stdlib.h>
#include <string.h>

static int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

/* 0 for pieces that differ only in where they are. */
static int compare_natures(const yomp_item_def *a, const yomp_item_def *b) {
    if (a->kind != b->kind) return a->kind - b->kind;
    int order = compare_numbers(a->point_count, b->point_count);
    if (!order) order = compare_numbers(a->multiplier, b->multiplier);
    if (!order && a->rule != b->rule) order = strcmp(a->rule, b->rule);
    return order || a->name == b->name ? order : strcmp(a->name, b->name);
}

bool yl_join_pieces(yl_piece *first, const yl_piece *second) {
    yomp_class kind = first->item.kind;
    if (kind == YOMP_CLASS_BREAKABLE || kind == YOMP_CLASS_SPAWN) return false;
    yl_box a = first->bounds;
    yl_box b = second->bounds;
    bool beside = a.high.x == b.low.x && a.low.y == b.low.y && a.high.y == b.high.y;
    bool above = a.high.y == b.low.y && a.low.x == b.low.x && a.high.x == b.high.x;
    if (!beside && !above) return false;
    if (first->item.point_count > 0 || compare_natures(&first->item, &second->item)) return false;
    first->bounds.high = b.high;
    return true;
}

/* qsort() settles ties differently from one platform to the next, so what follows the main keys
 * leaves none between pieces that differ. */
static int compare_pieces(const yl_piece *a, const yl_piece *b, bool by_columns) {
    const yl_piece *both[2] = {a, b};
    double keys[2][10];
    for (int i = 0; i < 2; i++) {
        yl_box box = both[i]->bounds;
        const yomp_item_def *item = &both[i]->item;
        double by_row[10] = {box.low.y,   box.high.y,   box.low.x,   box.high.x,  item->hp,
                             item->count, item->radius, item->speed, item->range, item->dps};
        double by_column[4] = {box.low.x, box.high.x, box.low.y, box.high.y};
        memcpy(keys[i], by_row, sizeof by_row);
        if (by_columns) memcpy(keys[i], by_column, sizeof by_column);
    }
    int order = 0;
    for (int i = 0; i < 10 && !order; i++)
        order = compare_numbers(keys[0][i], keys[1][i]);
    if (!order) order = compare_natures(&a->item, &b->item);
    for (uint32_t i = 0; i < a->item.point_count && !order; i++) {
        order = compare_numbers(a->item.points[i].x, b->item.points[i].x);
        if (!order) order = compare_numbers(a->item.points[i].y, b->item.points[i].y);
    }
    return order;
}

static int compare_by_rows(const void *a, const void *b) {
    return compare_pieces(a, b, false);
}

static int compare_by_columns(const void *a, const void *b) {
    return compare_pieces(a, b, true);
}

static size_t join_neighbours(yl_piece *pieces, size_t count) {
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (!yl_join_pieces(&pieces[kept - 1], &pieces[i])) pieces[kept++] = pieces[i];
    }
    return kept;
}

void yl_merge_pieces(yl_pieces *pieces, size_t start) {
    size_t count = pieces->count - start;
    if (count < 2) return;
    yl_piece *first = pieces->items + start;
    qsort(first, count, sizeof *first, compare_by_rows);
    count = join_neighbours(first, count);
    qsort(first, count, sizeof *first, compare_by_columns);
    pieces->count = start + join_neighbours(first, count);
}

typedef struct name_holder {
    const char *name;
    size_t piece;
} name_holder;

static int compare_holders(const void *first, const void *second) {
    const name_holder *a = first;
    const name_holder *b = second;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->piece > b->piece) - (a->piece < b->piece);
}

/* Gives each of a run of namesakes its object's id, or where those may repeat, its rank. */
static bool number_namesakes(yl_reader *reader, yl_pieces *pieces, const name_holder *holders,
                             size_t count) {
    bool by_id = true;
    for (size_t i = 0; i < count; i++) {
        uint32_t id = pieces->items[holders[i].piece].object_id;
        by_id = by_id && id > 0 && (i == 0 || id != pieces->items[holders[i - 1].piece].object_id);
    }
    for (size_t i = 0; i < count; i++) {
        yl_piece *piece = &pieces->items[holders[i].piece];
        piece->item.name =
            yl_format(reader, "%s#%zu", holders[i].name, by_id ? piece->object_id : i + 1);
        if (!piece->item.name) return false;
    }
    return true;
}

static bool distinguish_class(yl_reader *reader, yl_pieces *pieces, yomp_class kind) {
    YL_LIST(name_holder) holders = {0};
    for (size_t i = 0; i < pieces->count; i++) {
        name_holder holder = {pieces->items[i].item.name, i};
        if (pieces->items[i].item.kind == kind && !YL_PUSH(reader, holders, holder)) return false;
    }
    if (holders.count < 2) return true;
    qsort(holders.items, holders.count, sizeof(name_holder), compare_holders);
    for (size_t first = 0, end = 0; first < holders.count; first = end) {
        while (end < holders.count &&
               strcmp(holders.items[end].name, holders.items[first].name) == 0)
            end++;
        if (end - first > 1 &&
            !number_namesakes(reader, pieces, holders.items + first, end - first))
            return false;
    }
    return true;
}

bool yl_distinguish_names(yl_reader *reader, yl_pieces *pieces) {
    return distinguish_class(reader, pieces, YOMP_CLASS_BREAKABLE) &&
           distinguish_class(reader, pieces, YOMP_CLASS_SPAWN);
}
