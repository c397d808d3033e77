#include "visibility/sweep.h"

#include "base/bits.h"

#include <string.h>

/* Room for this many ranges and cells, so that a later sweep seldom has to grow them. */
enum { USUAL_WIDTH = 64 };

bool ym_tier_is_used(const ym_roadmap *roadmap, ym_tier tier) {
    if (tier == YM_TIER_BORDERS) return roadmap->world->live_count[YOMP_SHAPE_TERRAIN] > 0;
    return tier == YM_TIER_WALLS || ym_has_gates(roadmap);
}

/* Quadrants 0 and 1 look along +x and -x, 2 and 3 along +y and -y. In a quadrant's own frame, x is
 * outwards and y is across. */
static yomp_vec2 in_quadrant(uint32_t quadrant, yomp_vec2 offset) {
    yomp_vec2 turned = quadrant < 2 ? offset : ym_vec(offset.y, offset.x);
    return ym_vec(quadrant % 2 ? -turned.x : turned.x, turned.y);
}

static yomp_vec2 seen_from_eye(const ym_sweep *sweep, yomp_vec2 point) {
    return in_quadrant(sweep->quadrant, ym_sub(point, sweep->eye.at));
}

/* The slopes of a corner's tangents. Its two cones are opposite, so a quadrant holds at most one.
 */
static ym_span tangent_slopes(const ym_sweep *sweep) {
    const yomp_world *world = sweep->roadmap->world;
    ym_span all = {-1, 1};
    ym_span none = {1, -1};
    double lean = sweep->eye.slant * 1.03 + 1e-4 +
                  20 * world->hair / ym_standoff(world, sweep->roadmap->radius);
    if (lean > 0.4) return all;
    yomp_vec2 normal =
        in_quadrant(sweep->quadrant, ym_vec(sweep->eye.normal_x, sweep->eye.normal_y));
    yomp_vec2 tangent = normal.y > 0 ? ym_right(normal) : ym_left(normal);
    yomp_vec2 a = ym_advance(tangent, normal, lean);
    yomp_vec2 b = ym_advance(tangent, normal, -lean);
    if (a.x <= 0 || b.x <= 0) return none;
    ym_span slopes = {ym_max(ym_min(a.y / a.x, b.y / b.x), -1),
                      ym_min(ym_max(a.y / a.x, b.y / b.x), 1)};
    return slopes;
}

void ym_sweep_release(ym_sweep *sweep, ym_memory *memory) {
    YM_RELEASE(memory, sweep->open);
    YM_RELEASE(memory, sweep->cells);
}

void ym_sweep_begin(ym_sweep *sweep, ym_memory *memory, const ym_roadmap *roadmap,
                    const ym_node *eye, ym_tier tier, uint32_t quadrant) {
    const ym_cells *cells = &roadmap->world->cells;
    sweep->roadmap = roadmap;
    sweep->eye = *eye;
    sweep->tier = tier;
    sweep->quadrant = quadrant;
    sweep->column =
        quadrant < 2 ? ym_cells_column(cells, eye->at.x) : ym_cells_row(cells, eye->at.y);
    sweep->reached = 0;
    sweep->seen = ym_box_around(eye->at, 0);
    sweep->open.count = 0;
    if (!YM_RESERVE(memory, sweep->open, USUAL_WIDTH) ||
        !YM_RESERVE(memory, sweep->cells, USUAL_WIDTH))
        return;
    ym_span slopes = tangent_slopes(sweep);
    if (slopes.begin <= slopes.end) YM_APPEND(memory, sweep->open, slopes);
}

/* The first open range that ends at or after a slope. */
static uint32_t first_open_from(const ym_sweep *sweep, double slope) {
    uint32_t low = 0;
    for (uint32_t high = sweep->open.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (sweep->open.items[middle].end < slope) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void cast_shadow(ym_sweep *sweep, ym_memory *memory, ym_span shadow) {
    uint32_t first = first_open_from(sweep, shadow.begin);
    uint32_t end = first;
    while (end < sweep->open.count && sweep->open.items[end].begin < shadow.end)
        end++;
    if (end == first || !YM_RESERVE(memory, sweep->open, (size_t)sweep->open.count + 1)) return;
    ym_span *open = sweep->open.items;
    ym_span below = {open[first].begin, shadow.begin};
    ym_span above = {shadow.end, open[end - 1].end};
    uint32_t after = first + (below.begin <= below.end) + (above.begin <= above.end);
    if (after != end) memmove(open + after, open + end, (sweep->open.count - end) * sizeof *open);
    sweep->open.count += after - end;
    if (below.begin <= below.end) open[first] = below;
    if (above.begin <= above.end) open[after - 1] = above;
}

static yomp_vec2 at_depth(yomp_vec2 a, yomp_vec2 b, double depth) {
    return ym_vec(depth, a.y + (b.y - a.y) * (depth - a.x) / (b.x - a.x));
}

/* Shadows all beyond `far` that lies behind the part of a side before `far`. */
static void shade_behind(ym_sweep *sweep, ym_memory *memory, const ym_side *side, double far) {
    const yomp_world *world = sweep->roadmap->world;
    bool faces_away = ym_cross(ym_sub(side->b, side->a), ym_sub(sweep->eye.at, side->a)) > 0;
    if (faces_away && side->acts_as != YM_TERRAIN) return;
    yomp_vec2 a = seen_from_eye(sweep, side->a);
    yomp_vec2 b = seen_from_eye(sweep, side->b);
    double thickness = sweep->roadmap->radius + world->skin / 4;
    if (side->acts_as == YM_TERRAIN) {
        if (fabs(ym_cross(a, b)) <= world->skin * ym_distance(a, b)) return; /* the eye is on it */
        thickness = world->skin / 4;
    }
    yomp_vec2 nearer = a.x < b.x ? a : b;
    yomp_vec2 farther = a.x < b.x ? b : a;
    double near = world->hair;
    if (farther.x < near || nearer.x > far || far < near) return;
    a = nearer.x < near ? at_depth(nearer, farther, near) : nearer;
    b = farther.x > far ? at_depth(nearer, farther, far) : farther;
    double over_a = 1 / a.x;
    double over_b = 1 / b.x;
    ym_span shadow = {ym_min((a.y - thickness) * over_a, (b.y - thickness) * over_b),
                      ym_max((a.y + thickness) * over_a, (b.y + thickness) * over_b)};
    cast_shadow(sweep, memory, shadow);
}

static bool may_see(const ym_sweep *sweep, const ym_node *node) {
    yomp_vec2 offset = ym_sub(node->at, sweep->eye.at);
    /* Most nodes fail even against a length that is too long, and that needs no root. */
    double rough =
        ym_max(fabs(offset.x), fabs(offset.y)) + 0.42 * ym_min(fabs(offset.x), fabs(offset.y));
    if (!ym_is_tangent(node, offset, rough, sweep->roadmap->world->skin)) return false;
    yomp_vec2 local = in_quadrant(sweep->quadrant, offset);
    /* A diagonal belongs to the quadrants along x. */
    if (fabs(local.y) > local.x || local.x == 0 ||
        (sweep->quadrant >= 2 && fabs(local.y) == local.x))
        return false;
    double length = ym_length(offset);
    double slack =
        sweep->eye.slant > 1 ? sweep->roadmap->world->skin : 4 * sweep->roadmap->world->hair;
    if (!ym_is_tangent(node, offset, length, slack) ||
        !ym_is_tangent(&sweep->eye, offset, length, slack))
        return false;
    ym_tier tier =
        ym_tier_of(node) > ym_tier_of(&sweep->eye) ? ym_tier_of(node) : ym_tier_of(&sweep->eye);
    if (tier != sweep->tier || (node->buried && tier != YM_TIER_WALLS)) return false;
    double slope = local.y / local.x;
    uint32_t range = first_open_from(sweep, slope);
    return range < sweep->open.count && sweep->open.items[range].begin <= slope;
}

/* The cells of one column, numbered across it. */
typedef struct sweep_column {
    double near, far;
    double eye_across; /* in cells */
    double inverse;
    int32_t last_across;
    int32_t first_cell, stride;
} sweep_column;

static sweep_column column_of(const ym_sweep *sweep) {
    const ym_cells *cells = &sweep->roadmap->world->cells;
    bool along_x = sweep->quadrant < 2;
    yomp_vec2 eye = ym_sub(sweep->eye.at, cells->origin);
    double low = sweep->column * cells->size - (along_x ? eye.x : eye.y);
    sweep_column column = {sweep->reached,
                           sweep->quadrant % 2 ? -low : low + cells->size,
                           (along_x ? eye.y : eye.x) * cells->inverse,
                           cells->inverse,
                           (along_x ? cells->rows : cells->columns) - 1,
                           along_x ? sweep->column : sweep->column * cells->columns,
                           along_x ? cells->columns : 1};
    return column;
}

static int32_t cell_across(const sweep_column *column, double across, double slack) {
    return (int32_t)ym_clamp(column->eye_across + across * column->inverse + slack, 0,
                             column->last_across);
}

/* Lists the cells of the column that an open range passes. */
static void gather_cells(ym_sweep *sweep, ym_memory *memory, const sweep_column *column) {
    sweep->cells.count = 0;
    int32_t next = 0;
    for (uint32_t i = 0; i < sweep->open.count; i++) {
        ym_span slopes = sweep->open.items[i];
        int32_t first = cell_across(
            column, ym_min(slopes.begin * column->near, slopes.begin * column->far), -1e-6);
        int32_t last =
            cell_across(column, ym_max(slopes.end * column->near, slopes.end * column->far), 1e-6);
        for (next = first > next ? first : next; next <= last; next++) {
            YM_APPEND(memory, sweep->cells, (uint32_t)(column->first_cell + next * column->stride));
        }
    }
}

static void widen_seen(ym_sweep *sweep, const sweep_column *column) {
    double depth = sweep->quadrant % 2 ? -column->far : column->far;
    double low = sweep->open.items[0].begin * column->far;
    double high = sweep->open.items[sweep->open.count - 1].end * column->far;
    ym_box reach = sweep->quadrant < 2 ? ym_box_of(ym_vec(depth, low), ym_vec(depth, high))
                                       : ym_box_of(ym_vec(low, depth), ym_vec(high, depth));
    sweep->seen = ym_box_union(
        sweep->seen, ym_box_of(ym_add(sweep->eye.at, reach.min), ym_add(sweep->eye.at, reach.max)));
}

void ym_sweep_column(ym_sweep *sweep, ym_memory *memory, ym_indices *found) {
    const ym_roadmap *roadmap = sweep->roadmap;
    const yomp_world *world = roadmap->world;
    uint32_t opaque =
        sweep->tier == YM_TIER_BORDERS ? YM_ALL_KINDS : ym_opaque_at(roadmap, sweep->tier);
    sweep_column column = column_of(sweep);
    gather_cells(sweep, memory, &column);
    widen_seen(sweep, &column);
    for (uint32_t i = 0; i < sweep->cells.count; i++) {
        const ym_indices *nodes = &roadmap->nodes_in[sweep->cells.items[i]];
        ym_prefetch(world->sides_in[sweep->cells.items[i]].items);
        for (uint32_t k = 0; k < nodes->count; k++) {
            if (may_see(sweep, &roadmap->nodes.items[nodes->items[k]]))
                YM_APPEND(memory, *found, nodes->items[k]);
        }
    }
    for (uint32_t i = 0; i < sweep->cells.count; i++) {
        const ym_sides *sides = &world->sides_in[sweep->cells.items[i]];
        for (uint32_t k = 0; k < sides->count; k++) {
            if (sides->items[k].acts_as & opaque)
                shade_behind(sweep, memory, &sides->items[k], column.far);
        }
    }
    sweep->reached = column.far;
    sweep->column += sweep->quadrant % 2 ? -1 : 1;
    int32_t columns = sweep->quadrant < 2 ? world->cells.columns : world->cells.rows;
    if (sweep->column < 0 || sweep->column >= columns) sweep->open.count = 0;
}

double ym_sweep_least_way(const ym_sweep *sweep, ym_box goal) {
    /* Such a way passes the open part of the line that the sweep has reached. The best place there
     * is on the straight line to the goal's middle, or to its mirror image if the goal is nearer.
     */
    yomp_vec2 middle = seen_from_eye(sweep, ym_box_center(goal));
    double depth = sweep->reached;
    double mirrored = depth + fabs(middle.x - depth);
    double slope = mirrored > 0 ? middle.y / mirrored : 0;
    slope =
        ym_clamp(slope, sweep->open.items[0].begin, sweep->open.items[sweep->open.count - 1].end);
    yomp_vec2 passing = ym_vec(depth, slope * depth);
    double way =
        ym_length(passing) + ym_distance(passing, middle) - ym_length(ym_box_size(goal)) / 2;
    return ym_max(way, depth);
}
