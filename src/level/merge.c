/* Joins tiles into larger pieces, in time that follows their number, whatever their order. */
#include "piece.h"

#include <string.h>

/* A hash table of the pieces by their meaning and top left corner. */
typedef struct corner_table {
    yl_piece *pieces;
    uint32_t *slots; /* a piece's number from 1, or 0 */
    size_t size;
} corner_table;

/* The meaning's address is left out, as pieces at one corner are few. */
static size_t first_slot(const corner_table *table, yomp_vec2 corner) {
    double values[2] = {corner.x + 0.0, corner.y + 0.0}; /* -0 becomes 0 */
    uint64_t bits[2];
    memcpy(bits, values, sizeof bits);
    uint64_t hash = (bits[0] ^ bits[0] >> 32) * UINT64_C(0x9E3779B97F4A7C15) + bits[1];
    hash = (hash ^ hash >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return (size_t)(hash >> 32) & (table->size - 1);
}

/* The slot of the piece with that meaning and corner, or the empty one where it would be. */
static uint32_t *slot_at(const corner_table *table, const yl_meaning *meaning, yomp_vec2 corner) {
    for (size_t at = first_slot(table, corner);; at = (at + 1) & (table->size - 1)) {
        if (table->slots[at] == 0) return &table->slots[at];
        const yl_piece *piece = &table->pieces[table->slots[at] - 1];
        if (piece->meaning == meaning && piece->bounds.low.x == corner.x &&
            piece->bounds.low.y == corner.y)
            return &table->slots[at];
    }
}

static yl_piece *piece_at(const corner_table *table, const yl_meaning *meaning, double x,
                          double y) {
    uint32_t number = *slot_at(table, meaning, (yomp_vec2){x, y});
    return number ? &table->pieces[number - 1] : NULL;
}

static bool is_joined_by(const yl_piece *piece, yl_grouping grouping) {
    if (!piece->meaning || piece->details) return false;
    return piece->meaning->grouping == grouping ||
           (piece->meaning->grouping == YL_BLOCKS && grouping != YL_PATCHES);
}

static void extend_right(const corner_table *table, yl_piece *piece) {
    for (yl_box *box = &piece->bounds;;) {
        yl_piece *next = piece_at(table, piece->meaning, box->high.x, box->low.y);
        if (!next || next == piece || next->bounds.high.y != box->high.y) return;
        box->high.x = next->bounds.high.x;
        next->meaning = NULL;
    }
}

static void extend_down(const corner_table *table, yl_piece *piece) {
    for (yl_box *box = &piece->bounds;;) {
        yl_piece *next = piece_at(table, piece->meaning, box->low.x, box->high.y);
        if (!next || next == piece || next->bounds.high.x != box->high.x) return;
        box->high.y = next->bounds.high.y;
        next->meaning = NULL;
    }
}

/* `stack` has room for every piece. */
static void flood_patch(const corner_table *table, yl_piece *first, uint32_t *stack) {
    yl_piece patch = *first;
    uint32_t *slot = slot_at(table, patch.meaning, patch.bounds.low);
    const yl_piece *last = first;
    size_t count = 0;
    first->meaning = NULL;
    stack[count++] = (uint32_t)(first - table->pieces);
    while (count > 0) {
        yl_box box = table->pieces[stack[--count]].bounds;
        yomp_vec2 size = yl_box_size(box);
        yl_stretch(&patch.bounds, box);
        const yomp_vec2 corners[4] = {{box.high.x, box.low.y},
                                      {box.low.x, box.high.y},
                                      {box.low.x - size.x, box.low.y},
                                      {box.low.x, box.low.y - size.y}};
        for (int i = 0; i < 4; i++) {
            yl_piece *next = piece_at(table, patch.meaning, corners[i].x, corners[i].y);
            if (!next) continue;
            next->meaning = NULL;
            last = next;
            stack[count++] = (uint32_t)(next - table->pieces);
        }
    }
    /* A patch must not be taken for a tile of the next, so its slot names a spent piece instead. */
    if (*slot && last != first) *slot = (uint32_t)(last - table->pieces) + 1;
    *first = patch;
}

bool yl_merge_pieces(yl_reader *reader, yl_pieces *pieces, size_t start) {
    size_t count = pieces->count - start;
    if (count < 2) return true;
    corner_table table = {pieces->items + start, NULL, 4};
    while (table.size < 2 * count)
        table.size *= 2;
    size_t bytes = (table.size + count) * sizeof *table.slots;
    table.slots = yl_allocate(reader, bytes);
    if (!table.slots) return false;

    yl_piece *const end = table.pieces + count;
    for (yl_piece *piece = table.pieces; piece < end; piece++) {
        if (piece->details || piece->meaning->grouping == YL_TILES) continue;
        *slot_at(&table, piece->meaning, piece->bounds.low) = (uint32_t)(piece - table.pieces) + 1;
    }
    for (yl_piece *piece = table.pieces; piece < end; piece++) {
        if (is_joined_by(piece, YL_ROWS)) extend_right(&table, piece);
    }
    for (yl_piece *piece = table.pieces; piece < end; piece++) {
        if (is_joined_by(piece, YL_COLUMNS)) extend_down(&table, piece);
        if (is_joined_by(piece, YL_PATCHES)) flood_patch(&table, piece, table.slots + table.size);
    }
    pieces->count = start;
    for (const yl_piece *piece = table.pieces; piece < end; piece++) {
        if (piece->meaning) pieces->items[pieces->count++] = *piece;
    }
    yl_release(reader, table.slots, bytes);
    return true;
}
