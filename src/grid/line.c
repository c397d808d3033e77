#include "grid/line.h"

#include "grid/rays.h"

typedef struct line_writer {
    const ym_grid_floor *ground;
    ym_indices *spots;
    ym_memory *memory;
    bool keeps_every_cell;
    int32_t x, y;
    int32_t course; /* tells the last step's direction from any other */
    double cost;
} line_writer;

static double cost_of_steps(const line_writer *line, int32_t dx, int32_t dy, int32_t count) {
    const ym_grid_floor *ground = line->ground;
    double length = ground->tiling->step_lengths[dy == 0 ? 0 : dx == 0 ? 2 : 1];
    if (ground->uneven_count == 0) return length * count;
    /* On such ground, searches go one step at a time. */
    return length / 2 *
           ((double)ym_floor_cost(ground, line->x, line->y) +
            ym_floor_cost(ground, line->x + dx, line->y + dy));
}

/* A straight line of hexagons zigzags through the columns and rows, so its half cells count. */
static int32_t course_of_step(const line_writer *line, int32_t dx, int32_t dy) {
    const ym_tiling *tiling = line->ground->tiling;
    if (!ym_is_hexagonal(tiling)) return dx + 8 * dy;
    int32_t shift =
        ym_shift_of(tiling, line->x + dx, line->y + dy) - ym_shift_of(tiling, line->x, line->y);
    return 2 * (dx + 8 * dy) + (tiling->shifts_rows ? shift : 8 * shift);
}

static inline void write_steps(line_writer *line, int32_t dx, int32_t dy, int32_t count) {
    if (count == 0) return;
    int32_t course = course_of_step(line, dx, dy);
    line->cost += cost_of_steps(line, dx, dy, count);
    line->spots->count -= !line->keeps_every_cell && course == line->course;
    line->course = course;
    for (int32_t step = line->keeps_every_cell ? 1 : count; step <= count; step++)
        YM_APPEND(line->memory, *line->spots, ym_spot_of(line->x + step * dx, line->y + step * dy));
    line->x += count * dx;
    line->y += count * dy;
}

/* Gives the cost. */
static double list_route_cells(const ym_grid_floor *ground, const ym_indices *route,
                               bool keeps_every_cell, ym_indices *spots, ym_memory *memory) {
    ym_grid_spot start = route->items[route->count - 1];
    line_writer line = {ground,           spots, memory, keeps_every_cell, ym_spot_x(start),
                        ym_spot_y(start), 0,     0};
    spots->count = 0;
    YM_APPEND(memory, *spots, start);
    for (uint32_t i = route->count - 1; i-- > 0 && !memory->refused;) {
        int32_t dx = ym_spot_x(route->items[i]) - line.x;
        int32_t dy = ym_spot_y(route->items[i]) - line.y;
        int32_t wide = dx * ym_sign_of(dx);
        int32_t high = dy * ym_sign_of(dy);
        write_steps(&line, ym_sign_of(dx), ym_sign_of(dy), ym_least(wide, high));
        if (memory->refused) break;
        write_steps(&line, wide > high ? ym_sign_of(dx) : 0, wide > high ? 0 : ym_sign_of(dy),
                    ym_most(wide, high) - ym_least(wide, high));
    }
    return line.cost;
}

/* The same for the usual case, turns on even rectangles, with no branch that depends on the route.
 */
static double list_even_turns(const ym_tiling *tiling, const ym_indices *route, ym_indices *spots,
                              ym_memory *memory) {
    if (!YM_RESERVE(memory, *spots, 2 * (size_t)route->count + 1)) return 0;
    ym_grid_spot *last = spots->items;
    uint32_t course = YM_NONE;
    int64_t wide = 0;
    int64_t high = 0;
    int64_t diagonals = 0;
    *last = route->items[route->count - 1];
    for (uint32_t i = route->count - 1; i-- > 0;) {
        ym_grid_spot from = route->items[i + 1];
        ym_grid_spot to = route->items[i];
        ym_dogleg leg = ym_dogleg_between(from, to);
        uint32_t bent = leg.diagonals ? YM_VIEWS + leg.quadrant : course;
        last += bent != course;
        *last = ym_spot_of(leg.bend.column, leg.bend.row);
        course = leg.straights ? leg.view : bent;
        last += course != bent;
        *last = to;
        wide += abs(ym_spot_x(to) - ym_spot_x(from));
        high += abs(ym_spot_y(to) - ym_spot_y(from));
        diagonals += leg.diagonals;
    }
    spots->count = (uint32_t)(last - spots->items) + 1;
    return (double)(wide - diagonals) * tiling->step_lengths[0] +
           (double)diagonals * tiling->step_lengths[1] +
           (double)(high - diagonals) * tiling->step_lengths[2];
}

void ym_write_grid_path(const ym_grid_floor *ground, const ym_grid_request *request,
                        const ym_indices *route, ym_indices *turns, yomp_path *path,
                        ym_memory *memory) {
    const ym_tiling *tiling = ground->tiling;
    bool is_even = ground->uneven_count == 0 && !ym_is_hexagonal(tiling);
    bool wants_cells = request->points != YOMP_POINTS_TURNS;
    double cost = is_even && !wants_cells
                      ? list_even_turns(tiling, route, turns, memory)
                      : list_route_cells(ground, route, wants_cells, turns, memory);
    if (memory->refused) return;
    if (request->points == YOMP_POINTS_SMOOTH)
        cost = ym_min(cost, ym_smooth_cells(ground, request, turns));
    if (!YM_RESIZE(memory, path->points, turns->count)) return;

    /* A copy, which the compiler knows that no point overwrites. */
    const ym_tiling shape = *tiling;
    yomp_vec2 offset = ym_footprint_offset(tiling, request->footprint);
    yomp_vec2 *points = path->points.items;
    for (uint32_t i = 0; i < turns->count; i++) {
        ym_grid_spot spot = turns->items[i];
        yomp_vec2 center = ym_tiling_center(&shape, ym_spot_x(spot), ym_spot_y(spot));
        points[i] = ym_tiling_global(&shape, ym_add(center, offset));
    }
    path->info.cost = path->info.length = cost;
    if (is_even) return;
    path->info.length = 0;
    for (uint32_t i = 1; i < turns->count; i++)
        path->info.length += ym_distance(points[i - 1], points[i]);
}
