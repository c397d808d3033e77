/* Shortcuts by line of sight. A cell is where two or three slabs cross, so one test serves
 * rectangles and hexagons. */
#include "grid/line.h"

/* As a share of a cell. A line must miss a wall by this much, so touching a corner is clipping it.
 */
#define SIGHT_HAIR 1e-7
/* A shortcut that costs the same may seem dearer by this share. */
#define SHORTCUT_HAIR 1e-12

typedef struct cell_slab {
    yomp_vec2 normal;
    double half_width;
    double room; /* what the body needs beyond that from a blocked cell */
} cell_slab;

typedef struct cell_sight {
    const ym_grid_floor *ground;
    cell_slab slabs[3];
    uint32_t slab_count;
    double reach; /* no cell further than this from a line matters to it */
} cell_sight;

/* Even a body that fills its cell leaves two hairs, or it could not pass along a wall. */
static cell_sight make_cell_sight(const ym_grid_floor *ground, const ym_grid_request *request) {
    const ym_tiling *tiling = ground->tiling;
    yomp_vec2 corners[6];
    yomp_vec2 offset = ym_footprint_offset(tiling, request->footprint);
    bool has_rings = ym_is_hexagonal(tiling) && !ym_fits_one_cell(request->footprint);
    cell_sight sight;
    sight.ground = ground;
    sight.slab_count = ym_tiling_corners(tiling, corners) / 2;
    sight.reach = ym_max(tiling->size.x, tiling->size.y) * (ym_is_hexagonal(tiling) ? 1 : 0.5);
    for (uint32_t i = 0; i < sight.slab_count; i++) {
        cell_slab *slab = &sight.slabs[i];
        slab->normal = ym_unit(ym_left(ym_sub(corners[i + 1], corners[i])));
        slab->half_width = fabs(ym_dot(slab->normal, corners[i]));
        double hair = SIGHT_HAIR * slab->half_width;
        double room = has_rings ? INFINITY : request->radius - fabs(ym_dot(slab->normal, offset));
        slab->room = ym_clamp(room + hair, hair, slab->half_width - hair);
    }
    return sight;
}

/* The share of a line that is in a cell; `from` is measured from the cell's centre. Along a border,
 * the cells on both sides take half. For a wall, the cell is grown by the body. */
static double share_in_cell(const cell_sight *sight, yomp_vec2 from, yomp_vec2 along,
                            bool is_wall) {
    double begin = 0;
    double end = 1;
    double weight = 1;
    for (uint32_t i = 0; i < sight->slab_count; i++) {
        const cell_slab *slab = &sight->slabs[i];
        double half = slab->half_width + (is_wall ? slab->room : 0);
        double hair = is_wall ? 0 : SIGHT_HAIR * half;
        double start = ym_dot(slab->normal, from);
        double speed = ym_dot(slab->normal, along);
        if (fabs(speed) > SIGHT_HAIR * half) {
            begin = ym_max(begin, (-start - (speed > 0 ? half : -half)) / speed);
            end = ym_min(end, (-start + (speed > 0 ? half : -half)) / speed);
        } else if (fabs(start) > half - hair) {
            weight = fabs(start) < half + hair ? weight / 2 : 0;
        }
    }
    return weight * ym_max(end - begin, 0);
}

static yomp_vec2 spot_center(const ym_tiling *tiling, ym_grid_spot spot) {
    return ym_tiling_center(tiling, ym_spot_x(spot), ym_spot_y(spot));
}

static double priced_length(const ym_tiling *tiling, yomp_vec2 along) {
    return ym_length(ym_vec(along.x * tiling->metric.x, along.y * tiling->metric.y));
}

/* The columns of a row that are near a line, with those of the border. */
static ym_cell_box columns_near_line(const cell_sight *sight, yomp_vec2 from, yomp_vec2 along,
                                     int32_t y) {
    const ym_tiling *tiling = sight->ground->tiling;
    double begin = 0;
    double end = 1;
    if (along.y != 0) {
        double top = y * tiling->pitch.y - sight->reach;
        double bottom =
            top + (tiling->shifts_columns ? 1.5 : 1) * tiling->size.y + 2 * sight->reach;
        begin = ym_clamp((top - from.y) / along.y, 0, 1);
        end = ym_clamp((bottom - from.y) / along.y, 0, 1);
    }
    ym_box part = ym_box_of(ym_advance(from, along, begin), ym_advance(from, along, end));
    ym_cell_box cells = ym_tiling_cells_near(tiling, ym_box_grow(part, sight->reach));
    cells.min.column -= cells.min.column == 0;
    cells.max.column += cells.max.column == tiling->columns - 1;
    return cells;
}

/* INFINITY if the body would clip a blocked cell. */
static double shortcut_cost(const cell_sight *sight, ym_grid_spot first, ym_grid_spot last) {
    const ym_grid_floor *ground = sight->ground;
    const ym_tiling *tiling = ground->tiling;
    yomp_vec2 from = spot_center(tiling, first);
    yomp_vec2 along = ym_sub(spot_center(tiling, last), from);
    int32_t beside = ym_is_hexagonal(tiling);
    int32_t bottom = ym_most(ym_spot_y(first), ym_spot_y(last)) + beside;
    double mean = ground->uneven_count ? 0 : 1;
    for (int32_t y = ym_least(ym_spot_y(first), ym_spot_y(last)) - beside; y <= bottom; y++) {
        ym_cell_box cells = columns_near_line(sight, from, along, y);
        for (int32_t x = cells.min.column; x <= cells.max.column; x++) {
            float cost = ym_floor_cost(ground, x, y);
            if (cost != INFINITY && ground->uneven_count == 0) continue;
            double share = share_in_cell(sight, ym_sub(from, ym_tiling_center(tiling, x, y)), along,
                                         cost == INFINITY);
            if (share > 0) mean += share * cost;
            if (mean == INFINITY) return INFINITY;
        }
    }
    return mean * priced_length(tiling, along);
}

/* A leg of the line as it stands. A step that cuts a corner by the grid's own rule is allowed. */
static double leg_cost(const cell_sight *sight, ym_grid_spot first, ym_grid_spot last) {
    const ym_grid_floor *ground = sight->ground;
    int32_t dx = ym_spot_x(last) - ym_spot_x(first);
    int32_t dy = ym_spot_y(last) - ym_spot_y(first);
    double length = ground->tiling->step_lengths[dy == 0 ? 0 : dx == 0 ? 2 : 1];
    return length / 2 *
           ((double)ym_floor_cost(ground, ym_spot_x(first), ym_spot_y(first)) +
            ym_floor_cost(ground, ym_spot_x(last), ym_spot_y(last)));
}

typedef struct cell_shortcut {
    uint32_t end;
    double cost;
    double cost_by_steps;
} cell_shortcut;

/* The longest shortcut that it finds from one cell. It doubles its stride while that works, and
 * then halves it. */
static cell_shortcut find_cell_shortcut(const cell_sight *sight, const ym_indices *cells,
                                        uint32_t first) {
    const ym_grid_spot *spots = cells->items;
    double step = leg_cost(sight, spots[first], spots[first + 1]);
    cell_shortcut best = {first + 1, step, step};
    bool is_growing = true;
    for (uint32_t stride = 1; stride > 0 && best.end + 1 < cells->count;) {
        cell_shortcut tried = best;
        for (uint32_t i = 0; i < stride && tried.end + 1 < cells->count; i++, tried.end++)
            tried.cost_by_steps += leg_cost(sight, spots[tried.end], spots[tried.end + 1]);
        tried.cost = shortcut_cost(sight, spots[first], spots[tried.end]);
        double otherwise = best.cost + (tried.cost_by_steps - best.cost_by_steps);
        bool works = tried.cost <= otherwise * (1 + SHORTCUT_HAIR);
        if (works) best = tried;
        is_growing &= works;
        stride = is_growing ? 2 * stride : stride / 2;
    }
    return best;
}

/* A shortcut runs as far as it can see, which may be well past the corner that calls for a bend.
 * Moves the bend from `at` back towards `earliest` while its two `legs` get cheaper. */
static ym_grid_spot draw_bend_back(const cell_sight *sight, const ym_grid_spot *spots,
                                   uint32_t earliest, uint32_t at, const ym_grid_spot ends[2],
                                   double legs[2]) {
    ym_grid_spot bend = spots[at];
    bool is_growing = true;
    for (uint32_t stride = 1; stride > 0; stride = is_growing ? 2 * stride : stride / 2) {
        double after =
            at >= earliest + stride ? shortcut_cost(sight, spots[at - stride], ends[1]) : INFINITY;
        double before =
            after < INFINITY ? shortcut_cost(sight, ends[0], spots[at - stride]) : after;
        if ((before + after) * (1 + SHORTCUT_HAIR) >= legs[0] + legs[1]) {
            is_growing = false;
            continue;
        }
        at -= stride;
        bend = spots[at];
        legs[0] = before;
        legs[1] = after;
    }
    return bend;
}

double ym_smooth_cells(const ym_grid_floor *ground, const ym_grid_request *request,
                       ym_indices *cells) {
    cell_sight sight = make_cell_sight(ground, request);
    ym_grid_spot *spots = cells->items;
    uint32_t kept = 1;
    double total = 0;
    double last_leg = 0;
    for (uint32_t at = 0; at + 1 < cells->count;) {
        cell_shortcut next = find_cell_shortcut(&sight, cells, at);
        uint32_t bend = at;
        at = next.end;
        /* The bend before may not be needed now that the next is known. */
        double direct = kept > 1 ? shortcut_cost(&sight, spots[kept - 2], spots[at]) : INFINITY;
        if (direct <= (last_leg + next.cost) * (1 + SHORTCUT_HAIR)) {
            kept--;
            last_leg = direct;
        } else {
            double legs[2] = {last_leg, next.cost};
            if (kept > 1) {
                const ym_grid_spot ends[2] = {spots[kept - 2], spots[at]};
                spots[kept - 1] = draw_bend_back(&sight, spots, kept, bend, ends, legs);
            }
            total += legs[0];
            last_leg = legs[1];
        }
        spots[kept++] = spots[at];
    }
    cells->count = kept;
    return total + last_leg;
}
