#include "flow/steer.h"

#include "world/free_space.h"

/* Samples whose directions differ by more than about 35 degrees are on two sides of a ridge. */
#define AGREEMENT 0.8
/* A step that gains this share of what the best does is as good. */
#define NEARLY 0.97

/* A way between two of the sixteen directions is a mix of them, in any order. Where both are
 * equally good, the sample points straight at where the mix leads. */
yomp_vec2 ym_sample_direction(const ym_chart *chart, uint32_t sample, yomp_vec2 at) {
    const ym_mark *mark = &chart->marks.items[sample];
    uint32_t step = mark->next & YM_NEXT_MASK;
    yomp_vec2 ahead = mark->ahead == YM_NONE ? ym_box_nearest(chart->goal, at)
                                             : ym_vertex_place(chart, mark->ahead);
    yomp_vec2 aim = ym_sub(ahead, at);
    if (step >= YM_STEPS) return ym_unit(aim);

    yomp_vec2 stride = ym_vec(YM_STEP_X[step], YM_STEP_Y[step]);
    double lean = ym_cross(stride, aim);
    uint32_t other = (step + (lean > 0 ? 1 : YM_STEPS - 1)) % YM_STEPS;
    bool is_between = ym_cross(ym_vec(YM_STEP_X[other], YM_STEP_Y[other]), aim) * lean < 0 &&
                      ym_dot(stride, aim) > 0;
    if (is_between && mark->steps >> other & 1 && !(mark->flags & YM_SAMPLE_BORDER)) {
        double gain =
            mark->cost - mark[YM_STEP_Y[step] * chart->grid.columns + YM_STEP_X[step]].cost;
        double other_gain =
            mark->cost - mark[YM_STEP_Y[other] * chart->grid.columns + YM_STEP_X[other]].cost;
        if (other_gain * YM_STEP_LENGTH[step] >= NEARLY * gain * YM_STEP_LENGTH[other])
            return ym_unit(aim);
    }
    return ym_scale(stride, 1 / (double)YM_STEP_LENGTH[step]);
}

bool ym_field_blend(const yomp_field *field, yomp_vec2 point, ym_heading *heading) {
    const ym_chart *chart = &field->chart;
    const ym_cells *grid = &chart->grid;
    yomp_vec2 place =
        ym_sub(ym_scale(ym_sub(point, grid->origin), grid->inverse), ym_vec(0.5, 0.5));
    uint32_t column = (uint32_t)ym_clamp(place.x, 0, grid->columns - 2);
    uint32_t row = (uint32_t)ym_clamp(place.y, 0, grid->rows - 2);
    uint32_t first = row * (uint32_t)grid->columns + column;
    if (!(chart->marks.items[first].flags & YM_SAMPLE_OPEN)) return false;
    if (ym_box_contains(ym_box_grow(chart->goal, 2 * grid->size), point)) return false;

    yomp_vec2 share = ym_sub(place, ym_vec(column, row));
    double multiplier = chart->marks.items[first].flags & YM_SAMPLE_PRICED
                            ? ym_multiplier_at(field->cache.world, point)
                            : 1;
    yomp_vec2 directions[4];
    double weights[4];
    uint32_t best = 0;
    double least = INFINITY;
    double cost = 0;
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t sample = first + i % 2 + i / 2 * (uint32_t)grid->columns;
        double own = chart->marks.items[sample].cost;
        if (own == INFINITY) return false;
        yomp_vec2 corner = ym_vec(i % 2 ? 1 : 0, i >= 2 ? 1 : 0);
        directions[i] = ym_sample_direction(chart, sample,
                                            ym_advance(point, ym_sub(corner, share), grid->size));
        weights[i] = (i % 2 ? share.x : 1 - share.x) * (i / 2 ? share.y : 1 - share.y);
        cost += weights[i] * own;
        /* What the way would cost from the point, if it went as this sample's does. */
        double estimate = own - multiplier * ym_dot(directions[i], ym_sub(share, corner));
        if (estimate < least) {
            least = estimate;
            best = i;
        }
    }
    yomp_vec2 sum = ym_scale(directions[best], 1e-3);
    for (uint32_t i = 0; i < 4; i++) {
        if (ym_dot(directions[i], directions[best]) >= AGREEMENT)
            sum = ym_advance(sum, directions[i], weights[i]);
    }
    heading->direction = ym_unit(sum);
    if (cost >= YM_NICK_PENALTY) cost -= ym_vertex_penalty(chart, first);
    heading->cost = cost * grid->size;
    return sum.x != 0 || sum.y != 0;
}

bool ym_field_ends_right(const yomp_field *field, yomp_vec2 from) {
    const yomp_world *world = field->cache.world;
    yomp_vec2 end;
    if (!field->chart.goal_moved || ym_is_area(field->goal) ||
        !ym_nearest_free(world, field->goal.min, field->mover.radius, from, &end))
        return true;
    return !ym_really_moved(world, end, field->chart.goal.min);
}

typedef struct field_entry {
    double cost;
    yomp_vec2 at;
    uint32_t vertex;
} field_entry;

static bool entry_is_before(const field_entry *a, const field_entry *b) {
    if (a->cost != b->cost) return a->cost < b->cost;
    return ym_before(a->at, b->at);
}

/* Finds the cheapest vertex near a point that comes after the last one tried. */
typedef struct entry_search {
    const yomp_world *world;
    const ym_chart *chart;
    yomp_vec2 point;
    double multiplier; /* all about the point, or 0 near a border */
    field_entry tried, best;
} entry_search;

static void consider_entry(entry_search *search, uint32_t vertex, double reach) {
    double cost = ym_vertex_rank(search->chart, vertex);
    if (cost > search->best.cost || cost == INFINITY || !ym_vertex_is_free(search->chart, vertex))
        return;
    yomp_vec2 at = ym_vertex_place(search->chart, vertex);
    double distance = ym_distance(search->point, at);
    if (distance > reach) return;
    if (cost + distance * search->world->least_multiplier > search->best.cost) return;
    cost += search->multiplier > 0 ? distance * search->multiplier
                                   : ym_short_ground_cost(search->world, search->point, at);
    field_entry entry = {cost, at, vertex};
    if (entry_is_before(&search->tried, &entry) && entry_is_before(&entry, &search->best))
        search->best = entry;
}

static void find_next_entry(entry_search *search, double node_reach) {
    const ym_chart *chart = search->chart;
    double reach = YM_LINK_REACH * chart->grid.size;
    search->best.cost = INFINITY;
    search->best.vertex = YM_NONE;
    ym_walk walk =
        ym_walk_box(&chart->grid, ym_box_around(search->point, reach - chart->grid.size / 2));
    for (uint32_t sample; ym_walk_next(&walk, &sample);)
        consider_entry(search, sample, reach);
    walk = ym_walk_box(&search->world->cells, ym_box_around(search->point, node_reach));
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t stop = chart->first_stop.items[cell]; stop != YM_NONE;
             stop = chart->stops.items[stop].neighbour) {
            consider_entry(search, chart->sample_count + stop, node_reach);
        }
    }
}

uint32_t ym_field_entry(const yomp_field *field, yomp_vec2 point, double *cost) {
    const yomp_world *world = field->cache.world;
    double clearance = ym_clearance(world, field->mover.radius);
    double reach = ym_node_reach(field->lattice);
    bool is_by_border = world->live_count[YOMP_SHAPE_TERRAIN] > 0 &&
                        ym_room_around(world, point, reach, YM_TERRAIN) < reach;
    entry_search search = {world,          &field->chart,
                           point,          is_by_border ? 0 : ym_multiplier_at(world, point),
                           {-1, point, 0}, {0, point, 0}};
    for (;; search.tried = search.best) {
        find_next_entry(&search, reach);
        *cost = search.best.cost;
        if (search.best.vertex == YM_NONE) return YM_NONE;
        if (!ym_is_clear(world, point, search.best.at, clearance, YM_OBSTACLES)) continue;
        *cost -= ym_vertex_penalty(&field->chart, search.best.vertex) * field->chart.grid.size;
        return search.best.vertex;
    }
}

/* The vertex at which a way ends may lie well inside an area, but any of its border will do. */
static yomp_vec2 nearest_way_in(const yomp_field *field, const ym_points *line, yomp_vec2 inside) {
    const yomp_world *world = field->cache.world;
    if (line->count == 0) return inside;
    yomp_vec2 from = line->items[line->count - 1];
    if (ym_is_inside(world, from, YM_BREAKABLES)) return inside; /* a breach is seen through */
    yomp_vec2 nearest = ym_box_nearest(field->chart.goal, from);
    if (ym_short_ground_cost(world, from, nearest) > ym_short_ground_cost(world, from, inside))
        return inside;
    return ym_is_clear(world, from, nearest, ym_clearance(world, field->mover.radius), YM_OBSTACLES)
               ? nearest
               : inside;
}

ym_lead ym_field_lead(const yomp_field *field, uint32_t vertex, double length, ym_points *line,
                      ym_memory *memory) {
    const ym_chart *chart = &field->chart;
    ym_lead lead = {vertex, false, false};
    for (yomp_vec2 at = ym_vertex_place(chart, vertex);;) {
        uint32_t flags = chart->marks.items[lead.last].flags;
        uint32_t next = ym_way_on(chart, lead.last);
        ym_extend_line(line, memory, next == YM_NONE ? nearest_way_in(field, line, at) : at);

        lead.reaches_goal = next == YM_NONE;
        if (lead.reaches_goal || (length <= 0 && !(flags & YM_STOP_BURIED))) return lead;
        lead.breaches |= ym_vertex_breaches(chart, lead.last);
        lead.last = next;
        yomp_vec2 after = ym_vertex_place(chart, next);
        length -= ym_distance(at, after);
        at = after;
    }
}
