#include "grid/end_cells.h"

#include "world/reasons.h"

/* Distances this share of a cell apart are equal. */
#define END_CELL_HAIR 1e-7

/* A look for cells near a box, which adds them to the targets. */
typedef struct cell_quest {
    const ym_grid_floor *ground;
    ym_grid_ends *ends;
    ym_memory *memory;
    ym_target like;
    uint32_t region; /* that they must be in, or YM_NONE for any */
    double within;
    uint32_t first_rival; /* the targets from this one on give way to a nearer cell */
    double hair;
} cell_quest;

static cell_quest begin_quest(const ym_grid_floor *ground, ym_grid_ends *ends, ym_memory *memory,
                              uint32_t region, double within) {
    double hair = END_CELL_HAIR * ground->tiling->size.x;
    cell_quest quest = {ground, ends, memory, {0, 0, false}, region, within, ends->targets.count,
                        hair};
    return quest;
}

static void add_target(cell_quest *quest, int32_t x, int32_t y) {
    quest->like.spot = ym_spot_of(x, y);
    YM_APPEND(quest->memory, quest->ends->targets, quest->like);
}

static bool is_in_quest_region(const cell_quest *quest, int32_t x, int32_t y) {
    return quest->region == YM_NONE || ym_floor_region(quest->ground, x, y) == quest->region;
}

static double cell_distance(const cell_quest *quest, ym_box box, int32_t x, int32_t y) {
    return ym_box_distance(box, ym_tiling_center(quest->ground->tiling, x, y));
}

static ym_cell_box cells_in_reach(const cell_quest *quest, ym_box box) {
    return ym_tiling_cells_near(quest->ground->tiling, ym_box_grow(box, quest->within));
}

/* Adds all that are within reach. True if any is free, in whatever region. */
static bool gather_end_cells(cell_quest *quest, ym_box box) {
    const ym_bitmap *walls = &quest->ground->walls;
    ym_cell_box cells = cells_in_reach(quest, box);
    int32_t end = cells.max.column;
    bool any_free = false;
    for (int32_t y = cells.min.row; y <= cells.max.row; y++) {
        for (int32_t x = cells.min.column; (x = ym_next_clear(walls, x, end, y)) <= end;) {
            bool is_wanted = is_in_quest_region(quest, x, y);
            for (; x <= end && !ym_bit_of(walls, x, y); x++) {
                if (cell_distance(quest, box, x, y) > quest->within + quest->hair) continue;
                any_free = true;
                if (is_wanted) add_target(quest, x, y);
            }
        }
    }
    return any_free;
}

/* Of each run, only the cells in line with the box, or else at its nearer end, can be nearest. */
static void offer_nearest_in_row(cell_quest *quest, ym_box box, ym_cell_box in_line, int32_t y) {
    const ym_bitmap *walls = &quest->ground->walls;
    ym_cell_box cells = cells_in_reach(quest, box);
    int32_t end = cells.max.column;
    for (int32_t first = cells.min.column; (first = ym_next_clear(walls, first, end, y)) <= end;) {
        int32_t last = first + ym_clear_beyond(walls, YM_EASTWARD, first, y);
        int32_t from = ym_most(first, ym_least(in_line.min.column, last) - 1);
        int32_t to = ym_least(last, ym_most(in_line.max.column, first) + 1);
        if (!is_in_quest_region(quest, first, y)) to = from - 1;
        for (int32_t x = from; x <= to; x++) {
            double distance = cell_distance(quest, box, x, y);
            if (distance > quest->within + quest->hair) continue;
            if (distance < quest->within - quest->hair) {
                quest->ends->targets.count = quest->first_rival;
                quest->within = distance;
            }
            add_target(quest, x, y);
        }
        first = last + 2;
    }
}

/* Adds the nearest, and any that are as near. It works outwards row by row. */
static void gather_nearest_cells(cell_quest *quest, ym_box box) {
    const ym_tiling *tiling = quest->ground->tiling;
    ym_cell_box in_line = ym_tiling_cells_near(tiling, box);
    int32_t middle = ym_least(in_line.min.row, tiling->rows - 1);
    for (int32_t away = 0;; away++) {
        ym_cell_box cells = cells_in_reach(quest, box);
        bool above = away > 0 && middle - away >= cells.min.row;
        bool below = middle + away <= cells.max.row;
        if (above) offer_nearest_in_row(quest, box, in_line, middle - away);
        if (below) offer_nearest_in_row(quest, box, in_line, middle + away);
        if (away > 0 && !above && !below) return;
    }
}

/* From the body's centre to that of its cell. */
static yomp_vec2 floor_point(const ym_grid_floor *ground, const ym_grid_request *request,
                             yomp_vec2 point) {
    return ym_sub(point, ym_footprint_offset(ground->tiling, request->footprint));
}

/* So far out, rounding would make all cells equally near. */
static ym_box keep_near_grid(const ym_tiling *tiling, ym_box box) {
    ym_box near_grid = ym_box_around(ym_vec(0, 0), 1e6 * ym_max(tiling->size.x, tiling->size.y));
    return ym_box_of(ym_box_nearest(near_grid, box.min), ym_box_nearest(near_grid, box.max));
}

bool ym_find_start_cell(const ym_grid_floor *ground, const ym_grid_request *request,
                        ym_grid_ends *ends, ym_memory *memory) {
    yomp_vec2 from = floor_point(ground, request, request->from);
    yomp_cell cell = ym_tiling_cell_at(ground->tiling, from);
    ends->targets.count = 0;
    ends->start_moved = !ym_floor_is_free(ground, cell);
    if (!ends->start_moved) {
        ends->start = ym_spot_of(cell.column, cell.row);
        return true;
    }
    cell_quest quest = begin_quest(ground, ends, memory, YM_NONE, INFINITY);
    gather_nearest_cells(&quest, keep_near_grid(ground->tiling, ym_box_around(from, 0)));
    if (ends->targets.count == 0) return false;
    ends->start = ends->targets.items[0].spot;
    ends->targets.count = 0;
    return true;
}

/* What nearness to a goal is measured from. A point stands for the centre of its cell, so that
 * where in the cell it lies does not send the body round to the far side. */
static ym_box goal_core(const ym_grid_floor *ground, const ym_grid_request *request,
                        uint32_t goal) {
    const ym_tiling *tiling = ground->tiling;
    yomp_vec2 center = request->goals.items[goal];
    if (ym_same(request->goal_size, ym_vec(0, 0))) {
        yomp_cell cell = ym_tiling_cell_at(tiling, center);
        center = ym_tiling_center(tiling, cell.column, cell.row);
    }
    center = floor_point(ground, request, center);
    return keep_near_grid(tiling, ym_box_centered(center, request->goal_size));
}

static void add_moved_goal(cell_quest *quest, const ym_grid_request *request) {
    const ym_grid_floor *ground = quest->ground;
    ym_grid_ends *ends = quest->ends;
    cell_quest nearest = begin_quest(ground, ends, quest->memory, YM_NONE, INFINITY);
    nearest.like.goal = quest->like.goal;
    nearest.like.moved = true;
    gather_nearest_cells(&nearest, goal_core(ground, request, quest->like.goal));
    uint32_t kept = nearest.first_rival;
    for (uint32_t i = kept; i < ends->targets.count; i++) {
        ym_target target = ends->targets.items[i];
        if (is_in_quest_region(quest, ym_spot_x(target.spot), ym_spot_y(target.spot)))
            ends->targets.items[kept++] = target;
    }
    ends->targets.count = kept;
}

/* The cell that holds the goal's centre always counts, however small the goal. */
static void add_goal_cells(cell_quest *quest, const ym_grid_request *request) {
    const ym_grid_floor *ground = quest->ground;
    yomp_vec2 center = floor_point(ground, request, request->goals.items[quest->like.goal]);
    yomp_cell cell = ym_tiling_cell_at(ground->tiling, center);
    bool any_free = ym_floor_is_free(ground, cell);
    if (any_free && is_in_quest_region(quest, cell.column, cell.row))
        add_target(quest, cell.column, cell.row);
    if (request->range > 0 || !ym_same(request->goal_size, ym_vec(0, 0)))
        any_free |= gather_end_cells(quest, ym_box_centered(center, request->goal_size));
    if (!any_free) add_moved_goal(quest, request);
}

void ym_find_end_cells(const ym_grid_floor *ground, const ym_grid_request *request,
                       ym_grid_ends *ends, ym_memory *memory) {
    ends->outcome = YOMP_PATH_UNREACHABLE;
    ends->reason = ym_reason_text(YM_FITS_NOWHERE_ON_GRID);
    if (!ym_find_start_cell(ground, request, ends, memory)) return;

    uint32_t region = ym_floor_region(ground, ym_spot_x(ends->start), ym_spot_y(ends->start));
    cell_quest quest = begin_quest(ground, ends, memory, region, request->range);
    for (quest.like.goal = 0; quest.like.goal < request->goals.count; quest.like.goal++)
        add_goal_cells(&quest, request);
    if (ends->targets.count > 0) {
        ends->outcome = YOMP_PATH_FOUND;
        ends->reason = "";
        return;
    }
    ends->reason = ym_reason_text(YM_SEALED_BY_CELLS);
    if (!request->partial) return;
    ends->outcome = YOMP_PATH_PARTIAL;
    quest.within = INFINITY;
    for (quest.like.goal = 0; quest.like.goal < request->goals.count; quest.like.goal++)
        gather_nearest_cells(&quest, goal_core(ground, request, quest.like.goal));
}
