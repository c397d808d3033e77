/* Other games place a character by its centre or its picture, and push it out of walls at the
 * start. Ours stands on its spawn, so the push is made here. */
#include "piece.h"

#include <math.h>

/* These keep the time in step with the map. */
enum { MOST_SETTLED = 16, MOST_NEIGHBOURS = 32 };

typedef struct surroundings {
    yl_box body;
    yl_box solids[MOST_NEIGHBOURS]; /* within a body's size of it */
    int count;
} surroundings;

static yl_box moved(yl_box box, yomp_vec2 by) {
    return (yl_box){{box.low.x + by.x, box.low.y + by.y}, {box.high.x + by.x, box.high.y + by.y}};
}

static bool overlap(yl_box a, yl_box b, double depth) {
    return a.low.x + depth < b.high.x && b.low.x + depth < a.high.x && a.low.y + depth < b.high.y &&
           b.low.y + depth < a.high.y;
}

static bool is_clear(const surroundings *around, yomp_vec2 shift) {
    double rounding = 1e-9 * yl_box_size(around->body).y;
    for (int i = 0; i < around->count; i++) {
        if (overlap(moved(around->body, shift), around->solids[i], rounding)) return false;
    }
    return true;
}

/* No shift for an index of 0, and then the two that put the body against each solid in turn. */
static yomp_vec2 shifts_against(const surroundings *around, int index) {
    if (index == 0) return (yomp_vec2){0, 0};
    yl_box solid = around->solids[(index - 1) / 2];
    yl_box body = around->body;
    return index % 2 ? (yomp_vec2){solid.low.x - body.high.x, solid.low.y - body.high.y}
                     : (yomp_vec2){solid.high.x - body.low.x, solid.high.y - body.low.y};
}

static yomp_vec2 least_shift(const surroundings *around) {
    yomp_vec2 size = yl_box_size(around->body);
    yomp_vec2 best = {0, 0};
    double least = INFINITY;
    for (int i = 0; i <= 2 * around->count; i++) {
        for (int j = 0; j <= 2 * around->count; j++) {
            yomp_vec2 shift = {shifts_against(around, i).x, shifts_against(around, j).y};
            double length = fabs(shift.x) + fabs(shift.y);
            if (length >= least || fabs(shift.x) > size.x || fabs(shift.y) > size.y ||
                !is_clear(around, shift))
                continue;
            least = length;
            best = shift;
        }
    }
    return best;
}

static bool settle(yl_reader *reader, yomp_vec2 size, const yl_pieces *pieces, yl_piece *spawn) {
    yl_details who = *spawn->details;
    yomp_vec2 feet = {yl_box_center(spawn->bounds).x, spawn->bounds.high.y};
    surroundings around = {
        .body = {{feet.x - size.x / 2, feet.y - size.y}, {feet.x + size.x / 2, feet.y}}};
    for (size_t i = 0; i < pieces->count && around.count < MOST_NEIGHBOURS; i++) {
        const yl_piece *piece = &pieces->items[i];
        bool is_box = !piece->details || piece->details->point_count == 0;
        if (yl_class_of(piece) == YOMP_CLASS_SOLID && is_box &&
            overlap(around.body, piece->bounds, -fmax(size.x, size.y)))
            around.solids[around.count++] = piece->bounds;
    }
    yomp_vec2 shift = least_shift(&around);
    if (shift.x == 0 && shift.y == 0) return true;
    spawn->bounds = moved(spawn->bounds, shift);
    return yl_warn(reader, who.place,
                   "the spawn \"%s\" overlaps a solid, and is moved clear by up to %.0f pixels",
                   who.name, ceil(fmax(fabs(shift.x), fabs(shift.y))));
}

bool yl_settle_spawns(yl_reader *reader, yomp_vec2 body, yl_pieces *pieces) {
    int count = 0;
    for (size_t i = 0; i < pieces->count && count < MOST_SETTLED; i++) {
        yl_piece *piece = &pieces->items[i];
        const yl_meaning *meaning = piece->meaning;
        if (yl_class_of(piece) != YOMP_CLASS_SPAWN || meaning->rule->origin == YL_OUR_CLASS ||
            meaning->rule->selector.only_layer)
            continue;
        count++;
        if (!settle(reader, meaning->item.body ? meaning->item.body->size : body, pieces, piece))
            return false;
    }
    return true;
}
