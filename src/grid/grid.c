/* Making a grid from the game's arrays, and editing it. */
#include "grid/grid.h"

#include "base/abi.h"
#include "base/error.h"
#include "geometry/tile_blocks.h"
#include "world/path.h"

#define CELL_COST_REMEDY "give a cost from 1e-9 to 1e9, or YOMP_BLOCKED for a wall"

void yomp_grid_def_init(yomp_grid_def *def, size_t struct_size) {
    yomp_grid_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.tile_bytes = 1;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status ym_grid_open(const yomp_grid_def *def, yomp_grid **grid, yomp_error *error) {
    ym_tiling tiling;
    YM_TRY(ym_tiling_make(def, &tiling, error));
    ym_memory memory = ym_memory_make(&def->allocator);
    yomp_grid *made = (yomp_grid *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->prepared_memory = ym_memory_make(&def->allocator);
    made->tiling = tiling;
    made->radius = YM_DEFAULT_RADIUS * ym_min(tiling.size.x, tiling.size.y);
    if (!ym_floor_open(&made->ground, &made->memory, &made->tiling)) {
        yomp_grid_destroy(made);
        return YM_OUT_OF_MEMORY(error);
    }
    *grid = made;
    return YOMP_OK;
}

yomp_status ym_grid_finish(yomp_grid *made, yomp_status status, yomp_grid **grid) {
    if (status != YOMP_OK) {
        yomp_grid_destroy(made);
        return status;
    }
    ym_floor_settle(&made->ground);
    made->ground.regions.work = 0;
    *grid = made;
    return YOMP_OK;
}

void yomp_grid_destroy(yomp_grid *grid) {
    if (!grid) return;
    ym_grid_drop_prepared(grid);
    ym_floor_close(&grid->ground, &grid->memory);
    ym_free(&grid->memory, grid, sizeof *grid);
}

/* As a float, so that a limit which was kept in one passes too. */
static bool is_cell_cost(double cost) {
    return cost == YOMP_BLOCKED ||
           (cost > 0 && cost <= YM_MOST_CELL_COST && (float)cost >= (float)YM_LEAST_CELL_COST);
}

static yomp_status check_cell_cost(double cost, int32_t x, int32_t y, yomp_error *error) {
    if (is_cell_cost(cost)) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, CELL_COST_REMEDY,
                   "the cell in column %ld, row %ld has a cost of %g", (long)x, (long)y, cost);
}

static float kept_cost(double cost) {
    return cost == YOMP_BLOCKED ? INFINITY : (float)cost;
}

static yomp_status check_grid_arrays(const yomp_grid_def *def, yomp_error *error) {
    YM_TRY(ym_check_tile_layout(def->tile_bytes, def->columns, def->row_stride, error));
    if (def->tile_cost_count > 0) YM_REQUIRE(def->tile_costs);
    if (def->tile_costs) YM_REQUIRE(def->tiles);
    for (uint32_t i = 0; i < def->tile_cost_count; i++) {
        if (is_cell_cost(def->tile_costs[i])) continue;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, CELL_COST_REMEDY,
                       "tile_costs gives tile %lu a cost of %g", (unsigned long)i,
                       def->tile_costs[i]);
    }
    return YOMP_OK;
}

static uint32_t grid_tile(const yomp_grid_def *def, int32_t x, int32_t y) {
    if (!def->tiles) return 0;
    size_t stride = def->row_stride ? def->row_stride : (size_t)def->columns * def->tile_bytes;
    const uint8_t *bytes =
        (const uint8_t *)def->tiles + (size_t)y * stride + (size_t)x * def->tile_bytes;
    if (def->tile_bytes == 1) return *bytes;
    uint16_t narrow = 0;
    uint32_t wide = 0;
    memcpy(def->tile_bytes == 2 ? (void *)&narrow : (void *)&wide, bytes, def->tile_bytes);
    return wide + narrow;
}

static yomp_status read_cell_cost(const yomp_grid_def *def, int32_t x, int32_t y, double *cost,
                                  yomp_error *error) {
    uint32_t tile = grid_tile(def, x, y);
    if (def->tile_costs && tile >= def->tile_cost_count) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give tile_costs an entry for each tile value",
                       "the tile in column %ld, row %ld is %lu, and tile_cost_count is %lu",
                       (long)x, (long)y, (unsigned long)tile, (unsigned long)def->tile_cost_count);
    }
    *cost = def->tile_costs ? def->tile_costs[tile] : tile ? YOMP_BLOCKED : 1;
    if (!def->costs || *cost == YOMP_BLOCKED) return YOMP_OK;
    double own = def->costs[(size_t)y * def->columns + (size_t)x];
    YM_TRY(check_cell_cost(own, x, y, error));
    *cost = own == YOMP_BLOCKED ? own : *cost * own;
    return check_cell_cost(*cost, x, y, error);
}

static yomp_status put_cells(yomp_grid *grid, const yomp_grid_def *def, yomp_error *error) {
    for (int32_t y = 0; y < grid->tiling.rows; y++) {
        for (int32_t x = 0; x < grid->tiling.columns; x++) {
            double cost = 1;
            YM_TRY(read_cell_cost(def, x, y, &cost, error));
            if (!ym_floor_put(&grid->ground, &grid->memory, x, y, kept_cost(cost)))
                return YM_OUT_OF_MEMORY(error);
        }
    }
    return YOMP_OK;
}

yomp_status yomp_grid_create(const yomp_grid_def *def, yomp_grid **grid, yomp_error *error) {
    YM_REQUIRE(grid);
    *grid = NULL;
    yomp_grid_def ours = yomp_default_grid_def(0, 0);
    yomp_grid *made = NULL;
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_grid_def", error));
    YM_TRY(check_grid_arrays(&ours, error));
    YM_TRY(ym_grid_open(&ours, &made, error));
    return ym_grid_finish(made, put_cells(made, &ours, error), grid);
}

yomp_status yomp_grid_get_info(const yomp_grid *grid, yomp_grid_info *info, yomp_error *error) {
    YM_REQUIRE(grid);
    const ym_tiling *tiling = &grid->tiling;
    yomp_grid_info ours;
    memset(&ours, 0, sizeof ours);
    ours.moves = tiling->moves;
    ours.columns = (uint32_t)tiling->columns;
    ours.rows = (uint32_t)tiling->rows;
    ours.origin = tiling->origin;
    ours.cell_size = ym_vec(tiling->size.x, tiling->size.y * tiling->y_sign);
    ours.prepared_bytes = grid->prepared_memory.bytes;
    ours.bytes = grid->memory.bytes + ours.prepared_bytes;
    ours.upkeep = grid->edit_count + grid->ground.regions.work;
    return ym_write_output(info, &ours, sizeof ours, "yomp_grid_info", error);
}

yomp_cell yomp_grid_cell_at(const yomp_grid *grid, yomp_vec2 point) {
    if (!grid) return ym_cell_of(-1, -1);
    return ym_tiling_cell_at(&grid->tiling, ym_tiling_local(&grid->tiling, point));
}

yomp_vec2 yomp_grid_center(const yomp_grid *grid, yomp_cell cell) {
    if (!grid) return ym_vec(0, 0);
    return ym_tiling_global(&grid->tiling, ym_tiling_center(&grid->tiling, cell.column, cell.row));
}

double yomp_grid_cost(const yomp_grid *grid, yomp_cell cell) {
    if (!grid || !ym_floor_is_free(&grid->ground, cell)) return YOMP_BLOCKED;
    return ym_floor_cost(&grid->ground, cell.column, cell.row);
}

yomp_status yomp_grid_set_cost(yomp_grid *grid, yomp_cell cell, double cost, yomp_error *error) {
    YM_REQUIRE(grid);
    if (!ym_tiling_holds(&grid->tiling, cell)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "count columns and rows from 0",
                       "column %ld, row %ld is outside the grid of %ld x %ld", (long)cell.column,
                       (long)cell.row, (long)grid->tiling.columns, (long)grid->tiling.rows);
    }
    YM_TRY(check_cell_cost(cost, cell.column, cell.row, error));
    if (kept_cost(cost) == ym_floor_cost(&grid->ground, cell.column, cell.row)) return YOMP_OK;
    if (!ym_floor_set(&grid->ground, &grid->memory, cell.column, cell.row, kept_cost(cost)))
        return YM_OUT_OF_MEMORY(error);
    grid->journal[grid->edit_count++ % YM_GRID_JOURNAL] = ym_spot_of(cell.column, cell.row);
    ym_grid_drop_prepared(grid);
    return YOMP_OK;
}
