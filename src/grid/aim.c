#include "grid/aim.h"

static void weigh_open_ground(ym_aim *aim) {
    const ym_tiling *tiling = aim->ground->tiling;
    const double *lengths = tiling->step_lengths;
    double least = aim->ground->least;
    aim->rates.column = least * lengths[0] / (1 + tiling->shifts_rows);
    aim->rates.row = least * lengths[2] / (1 + tiling->shifts_columns);
    aim->rates.both = tiling->moves == YOMP_MOVES_FOUR
                          ? 0
                          : least * lengths[1] - aim->rates.column - aim->rates.row;
}

static void stretch_aim_box(ym_cell_box *box, ym_cell_box over) {
    box->min.column = ym_least(box->min.column, over.min.column);
    box->min.row = ym_least(box->min.row, over.min.row);
    box->max.column = ym_most(box->max.column, over.max.column);
    box->max.row = ym_most(box->max.row, over.max.row);
}

static yomp_cell aim_box_cell(const ym_tiling *tiling, int32_t x, int32_t y) {
    int32_t shift = ym_shift_of(tiling, x, y);
    return ym_cell_of(tiling->shifts_rows ? 2 * x + shift : x,
                      tiling->shifts_columns ? 2 * y + shift : y);
}

/* A box for each goal. The last takes in all that are left. */
static void box_target(ym_aim *aim, ym_grid_spot spot, bool is_new_goal) {
    yomp_cell cell = aim_box_cell(aim->ground->tiling, ym_spot_x(spot), ym_spot_y(spot));
    ym_cell_box alone = {cell, cell};
    if (is_new_goal && aim->box_count < YM_MOST_AIM_BOXES) aim->boxes[aim->box_count++] = alone;
    stretch_aim_box(&aim->boxes[aim->box_count - 1], alone);
}

static void take_target_bearings(ym_aim *aim, ym_grid_spot spot, bool is_first) {
    const ym_bearings *own = &aim->bearings[ym_spot_index(aim->ground, spot)];
    for (uint32_t i = 0; i < YM_GRID_LANDMARKS; i++) {
        float *least = &aim->least_bearings.costs[i];
        float *most = &aim->most_bearings.costs[i];
        if (is_first || own->costs[i] < *least) *least = own->costs[i];
        if (is_first || own->costs[i] > *most) *most = own->costs[i];
    }
}

static double open_way_to_boxes(const ym_aim *aim, int32_t x, int32_t y) {
    yomp_cell cell = aim_box_cell(aim->ground->tiling, x, y);
    double least = INFINITY;
    for (const ym_cell_box *box = aim->boxes; box < aim->boxes + aim->box_count; box++) {
        int32_t columns = ym_most(box->min.column - cell.column, cell.column - box->max.column);
        int32_t rows = ym_most(box->min.row - cell.row, cell.row - box->max.row);
        least = ym_min(least, ym_open_estimate(&aim->rates, ym_most(columns, 0), ym_most(rows, 0)));
    }
    return least;
}

/* Where they know little more than the open way does, reading them costs more than it saves. */
static bool are_landmarks_telling(const ym_aim *aim) {
    return ym_landmark_estimate(aim, ym_spot_index(aim->ground, aim->start)) >
           1.02 * open_way_to_boxes(aim, ym_spot_x(aim->start), ym_spot_y(aim->start));
}

void ym_aim_begin(ym_aim *aim, const ym_grid_floor *ground, const ym_grid_ends *ends,
                  const ym_bearings *bearings) {
    const ym_target *targets = ends->targets.items;
    aim->ground = ground;
    aim->start = ends->start;
    aim->target = ends->targets.count == 1 ? targets[0].spot : YM_NONE;
    aim->bearings = bearings;
    aim->box_count = 0;
    weigh_open_ground(aim);
    for (uint32_t i = 0; i < ends->targets.count; i++) {
        box_target(aim, targets[i].spot, i == 0 || targets[i].goal != targets[i - 1].goal);
        if (bearings) take_target_bearings(aim, targets[i].spot, i == 0);
    }
    if (aim->box_count == 0) {
        ym_cell_box everything = {{0, 0}, {INT32_MAX, INT32_MAX}};
        aim->boxes[aim->box_count++] = everything;
    }
    if (bearings && !are_landmarks_telling(aim)) aim->bearings = NULL;
    aim->is_simple = aim->target != YM_NONE && !aim->bearings && !ym_is_hexagonal(ground->tiling);
}

double ym_aim_estimate(const ym_aim *aim, int32_t x, int32_t y, uint32_t index) {
    double least = open_way_to_boxes(aim, x, y);
    return aim->bearings ? ym_max(least, ym_landmark_estimate(aim, index)) : least;
}

bool ym_aim_mark_targets(ym_aim *aim, const ym_grid_ends *ends, ym_memory *memory) {
    const ym_tiling *tiling = aim->ground->tiling;
    if (!aim->marks.bytes &&
        !ym_bitmap_open(&aim->marks, memory, tiling->columns, tiling->rows, false))
        return false;
    while (aim->marked.count > 0) {
        ym_grid_spot spot = aim->marked.items[--aim->marked.count];
        ym_bitmap_flip(&aim->marks, ym_spot_x(spot), ym_spot_y(spot));
    }
    for (uint32_t i = 0; i < ends->targets.count; i++) {
        ym_grid_spot spot = ends->targets.items[i].spot;
        if (ym_bit_of(&aim->marks, ym_spot_x(spot), ym_spot_y(spot))) continue;
        if (!YM_PUSH(memory, aim->marked, spot)) return false;
        ym_bitmap_flip(&aim->marks, ym_spot_x(spot), ym_spot_y(spot));
    }
    return true;
}

void ym_aim_release(ym_aim *aim, ym_memory *memory) {
    ym_bitmap_close(&aim->marks, memory);
    YM_RELEASE(memory, aim->marked);
}
