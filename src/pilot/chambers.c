/* A flood fill over cells. A cell is shut only if the body is in a solid wherever in the cell its
 * feet are, so no real way is ever missed. */
#include "pilot/chambers.h"

#include "pilot/survey.h"

#include <string.h>

enum { YM_MOST_CHAMBER_CELLS = 1 << 20 };
#define YM_SHUT_CELL UINT32_MAX

static yomp_vec2 middle_of_cell(const ym_cells *cells, uint32_t cell) {
    uint32_t row = cell / (uint32_t)cells->columns;
    yomp_vec2 index = ym_vec(cell % (uint32_t)cells->columns + 0.5, row + 0.5);
    return ym_advance(cells->origin, index, cells->size);
}

static void shut_cells(const ym_lens *lens, const ym_traits *traits, const ym_cells *cells,
                       uint32_t *labels) {
    const yomp_course *course = lens->course;
    for (uint32_t slot = 0; slot < course->pieces.count; slot++) {
        const ym_piece *piece = &course->pieces.items[slot];
        if (!piece->live || piece->def.kind != YOMP_PIECE_SOLID) continue;
        ym_box near = ym_box_grow(ym_course_flip(course, piece->box), 0.5 * traits->width);
        near.max.y += traits->height;
        ym_walk walk = ym_walk_box(cells, near);
        for (uint32_t cell; ym_walk_next(&walk, &cell);) {
            if (labels[cell] == YM_SHUT_CELL) continue;
            ym_box core = ym_box_grow(ym_body_at(traits, middle_of_cell(cells, cell)),
                                      -0.5 * cells->size - 2 * traits->slop);
            if (ym_body_is_in(course, piece, core)) labels[cell] = YM_SHUT_CELL;
        }
    }
}

static void fill_chamber(ym_memory *memory, const ym_cells *cells, uint32_t *labels, uint32_t first,
                         ym_indices *stack) {
    uint32_t columns = (uint32_t)cells->columns;
    uint32_t count = ym_cells_count(cells);
    labels[first] = first + 1;
    YM_APPEND(memory, *stack, first);
    while (stack->count > 0) {
        uint32_t cell = stack->items[--stack->count];
        uint32_t column = cell % columns;
        uint32_t next[] = {column > 0 ? cell - 1 : cell, column + 1 < columns ? cell + 1 : cell,
                           cell >= columns ? cell - columns : cell,
                           cell + columns < count ? cell + columns : cell};
        for (uint32_t i = 0; i < 4; i++) {
            if (labels[next[i]] != 0) continue;
            labels[next[i]] = first + 1;
            YM_APPEND(memory, *stack, next[i]);
        }
    }
}

void ym_find_chambers(const ym_lens *lens, const ym_traits *traits, const ym_land *land,
                      ym_indices *chambers) {
    ym_memory *memory = lens->memory;
    if (!YM_RESIZE(memory, *chambers, (size_t)land->places.count + 1)) return;
    memset(chambers->items, YM_ANY_CHAMBER, chambers->count * sizeof(uint32_t));
    double side = ym_min(traits->width, traits->height);
    /* The feet are always a body's height below the top wall, and may be as far below the bottom.
     */
    ym_box feet = lens->course->walls;
    feet.min.y += traits->height - traits->slop;
    feet.max.y += traits->height;
    ym_cells cells = ym_cells_covering(feet, 0.4 * side, YM_MOST_CHAMBER_CELLS);
    if (cells.size > 0.85 * side) return;

    ym_indices labels = {NULL, 0, 0};
    ym_indices stack = {NULL, 0, 0};
    if (!YM_RESIZE(memory, labels, ym_cells_count(&cells)) || !labels.items) return;
    memset(labels.items, 0, labels.count * sizeof(uint32_t));
    shut_cells(lens, traits, &cells, labels.items);
    for (uint32_t i = 0; i < land->places.count; i++) {
        const ym_place *place = &land->places.items[i];
        uint32_t cell = ym_cells_at(&cells, place->middle);
        if (place->form != YM_ON_FLOOR || labels.items[cell] == YM_SHUT_CELL) continue;
        if (labels.items[cell] == 0) fill_chamber(memory, &cells, labels.items, cell, &stack);
        chambers->items[i] = labels.items[cell];
    }
    YM_RELEASE(memory, labels);
    YM_RELEASE(memory, stack);
}
