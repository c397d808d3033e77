#include "grid/footprint.h"

#include "grid/grid.h"

/* A body may be this share of a cell too wide, so that rounding never costs it a whole cell. */
#define FOOTPRINT_HAIR 1e-9

/* A query asked about more sizes than this forgets the one that it has not used for longest. */
enum { MOST_WIDE_FLOORS = 8 };

/* Rounds up. No body needs more than `most` to fit nowhere. */
static int32_t cells_to_cover(double cells, int32_t most) {
    return (int32_t)ceil(ym_clamp(cells - FOOTPRINT_HAIR, 0, most));
}

/* Rings cover the hexagon through their outer centres, and as far again as the notches between
 * their outer cells. */
static int32_t rings_to_cover(const ym_tiling *tiling, double radius) {
    yomp_vec2 corners[6];
    ym_tiling_corners(tiling, corners);
    bool fits_one = true;
    int32_t rings = 1;
    for (uint32_t side = 0; side < 3; side++) {
        yomp_vec2 to_neighbour = ym_add(corners[side], corners[side + 1]);
        yomp_vec2 along = ym_unit(to_neighbour);
        double apothem =
            fabs(ym_cross(ym_unit(ym_sub(corners[side + 1], corners[side])), corners[side]));
        double notch = fabs(ym_cross(along, corners[side]));
        double pitch = fabs(ym_cross(along, ym_add(corners[side + 1], corners[side + 2])));
        fits_one &= radius <= apothem * (1 + FOOTPRINT_HAIR);
        rings = ym_most(rings, cells_to_cover((radius - notch) / pitch, tiling->columns));
    }
    return fits_one ? 0 : rings;
}

ym_footprint ym_footprint_of(const ym_tiling *tiling, double radius) {
    ym_footprint footprint = {0, 0};
    if (ym_is_hexagonal(tiling)) {
        footprint.x = footprint.y = rings_to_cover(tiling, radius);
    } else if (2 * radius > ym_min(tiling->size.x, tiling->size.y)) {
        footprint.x = cells_to_cover(2 * radius / tiling->size.x - 1, tiling->columns);
        footprint.y = cells_to_cover(2 * radius / tiling->size.y - 1, tiling->rows);
    }
    return footprint;
}

/* The costs of a box of cells, and as many again to work in. */
typedef struct cost_window {
    const ym_tiling *tiling;
    ym_cell_box box;
    float *costs, *spare;
} cost_window;

static float window_cost(const cost_window *window, yomp_cell cell) {
    ym_cell_box box = window->box;
    if (cell.column < box.min.column || cell.column > box.max.column || cell.row < box.min.row ||
        cell.row > box.max.row)
        return INFINITY;
    int32_t width = box.max.column - box.min.column + 1;
    return window->costs[(cell.row - box.min.row) * width + cell.column - box.min.column];
}

/* Gives each cell the dearest cost among itself and the next `steps` along a line, by doubling. */
static void smear_costs(cost_window *window, int32_t first, int32_t second, int32_t steps) {
    ym_cell_box box = window->box;
    for (int32_t done = 0; done < steps;) {
        int32_t hop = ym_least(done + 1, steps - done);
        float *smeared = window->spare;
        for (int32_t y = box.min.row, i = 0; y <= box.max.row; y++) {
            for (int32_t x = box.min.column; x <= box.max.column; x++, i++) {
                yomp_cell cell = ym_cell_of(x, y);
                float other = window_cost(
                    window, ym_tiling_move(window->tiling, cell, first * hop, second * hop));
                smeared[i] = other > window->costs[i] ? other : window->costs[i];
            }
        }
        window->spare = window->costs;
        window->costs = smeared;
        done += hop;
    }
}

static ym_cell_box widen_cell_box(const ym_tiling *tiling, ym_cell_box box, ym_footprint by) {
    box.min = ym_cell_of(ym_most(box.min.column - by.x, 0), ym_most(box.min.row - by.y, 0));
    box.max = ym_cell_of(ym_least(box.max.column + by.x, tiling->columns - 1),
                         ym_least(box.max.row + by.y, tiling->rows - 1));
    return box;
}

/* Works out afresh all places where the body would stand on the `changed` cells of `base`. */
static bool refresh_wide_floor(ym_wide_floor *wide, const ym_grid_floor *base, ym_cell_box changed,
                               ym_wide_floors *scratch, ym_memory *memory) {
    const ym_tiling *tiling = base->tiling;
    ym_cell_box places = widen_cell_box(tiling, changed, wide->footprint);
    ym_cell_box box = widen_cell_box(tiling, places, wide->footprint);
    int32_t count = (box.max.column - box.min.column + 1) * (box.max.row - box.min.row + 1);
    if (!YM_RESERVE(memory, scratch->window, 2 * (size_t)count)) return false;
    cost_window window = {tiling, box, scratch->window.items, scratch->window.items + count};
    for (int32_t y = box.min.row, i = 0; y <= box.max.row; y++) {
        for (int32_t x = box.min.column; x <= box.max.column; x++)
            window.costs[i++] = ym_floor_cost(base, x, y);
    }
    /* A block is the sum of two lines, and a hexagon that of three. */
    bool hexagonal = ym_is_hexagonal(tiling);
    smear_costs(&window, 1, 0, wide->footprint.x);
    smear_costs(&window, 0, hexagonal ? -1 : 1, wide->footprint.y);
    if (hexagonal) smear_costs(&window, -1, 1, wide->footprint.x);

    for (int32_t y = places.min.row; y <= places.max.row; y++) {
        for (int32_t x = places.min.column; x <= places.max.column; x++) {
            float cost = window_cost(&window, ym_cell_of(x, y));
            if (!(wide->is_filled ? ym_floor_set : ym_floor_put)(&wide->ground, memory, x, y, cost))
                return false;
        }
    }
    return true;
}

static bool catch_up_with_grid(ym_wide_floor *wide, const yomp_grid *grid, ym_wide_floors *scratch,
                               ym_memory *memory) {
    uint64_t missed = grid->edit_count - wide->edits_seen;
    uint64_t window = (uint64_t)(4 * wide->footprint.x + 1) * (uint64_t)(4 * wide->footprint.y + 1);
    if (missed > YM_GRID_JOURNAL || (missed > 1 && missed * window > grid->ground.index_count))
        wide->is_filled = false;
    if (!wide->is_filled) {
        ym_cell_box all = {{0, 0}, {grid->tiling.columns - 1, grid->tiling.rows - 1}};
        if (!refresh_wide_floor(wide, &grid->ground, all, scratch, memory)) return false;
        ym_floor_settle(&wide->ground);
        wide->is_filled = true;
        wide->edits_seen = grid->edit_count;
    }
    for (; wide->edits_seen < grid->edit_count; wide->edits_seen++) {
        ym_grid_spot spot = grid->journal[wide->edits_seen % YM_GRID_JOURNAL];
        yomp_cell cell = ym_cell_of(ym_spot_x(spot), ym_spot_y(spot));
        ym_cell_box changed = {cell, cell};
        if (!refresh_wide_floor(wide, &grid->ground, changed, scratch, memory)) return false;
    }
    return true;
}

static bool add_wide_floor(ym_wide_floors *wide, ym_memory *memory, const ym_tiling *tiling) {
    ym_wide_floor fresh;
    memset(&fresh, 0, sizeof fresh);
    if (ym_floor_open(&fresh.ground, memory, tiling) && YM_PUSH(memory, wide->floors, fresh))
        return true;
    ym_floor_close(&fresh.ground, memory);
    return false;
}

const ym_grid_floor *ym_floor_for(const yomp_grid *grid, ym_footprint footprint,
                                  ym_wide_floors *wide, ym_memory *memory) {
    if (ym_fits_one_cell(footprint)) return &grid->ground;
    uint32_t at = 0;
    while (at < wide->floors.count &&
           !ym_same_footprint(wide->floors.items[at].footprint, footprint))
        at++;
    if (at == MOST_WIDE_FLOORS) at--;
    if (at == wide->floors.count && !add_wide_floor(wide, memory, &grid->tiling)) return NULL;

    ym_wide_floor *floors = wide->floors.items;
    ym_wide_floor chosen = floors[at];
    chosen.is_filled &= ym_same_footprint(chosen.footprint, footprint);
    chosen.footprint = footprint;
    memmove(floors + 1, floors, at * sizeof *floors);
    floors[0] = chosen;
    return catch_up_with_grid(floors, grid, wide, memory) ? &floors->ground : NULL;
}

void ym_wide_floors_release(ym_wide_floors *wide, ym_memory *memory) {
    for (uint32_t i = 0; i < wide->floors.count; i++)
        ym_floor_close(&wide->floors.items[i].ground, memory);
    YM_RELEASE(memory, wide->floors);
    YM_RELEASE(memory, wide->window);
}
