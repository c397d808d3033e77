#include "world/free_space.h"

/* The inflated outline is made of each side moved outwards, and a circle round its first corner. */
typedef struct outline_visit {
    yomp_vec2 point;
    double reach, standoff;
    ym_point_visitor *visit;
    void *context;
} outline_visit;

static void offer_outline_point(const outline_visit *job, yomp_vec2 candidate) {
    if (ym_distance(candidate, job->point) <= job->reach) job->visit(job->context, candidate);
}

static ym_capsule moved_outwards(const ym_side *side, double standoff) {
    ym_capsule line = ym_capsule_of(side->a, side->b, 0);
    line.from = ym_advance(line.from, ym_right(line.along), standoff);
    line.to = ym_advance(line.to, ym_right(line.along), standoff);
    return line;
}

static void offer_along(const outline_visit *job, const ym_capsule *line, double along) {
    if (along < 0 || along > line->length) return;
    offer_outline_point(job, ym_advance(line->from, line->along, along));
}

static void offer_creases(const outline_visit *job, const ym_side *side, const ym_capsule *line,
                          const ym_side *other) {
    ym_capsule other_line = moved_outwards(other, job->standoff);
    double turn = ym_cross(line->along, other_line.along);
    if (turn > 1e-12) {
        offer_along(job, line,
                    ym_cross(ym_sub(other_line.from, line->from), other_line.along) / turn);
    }
    ym_span chord = ym_clip_line_to_disc(line, other->a, job->standoff);
    offer_along(job, line, chord.begin);
    offer_along(job, line, chord.end);

    double half = ym_distance(side->a, other->a) / 2;
    if (half > 0 && half < job->standoff) {
        double aside = sqrt(job->standoff * job->standoff - half * half);
        yomp_vec2 normal = ym_left(ym_unit(ym_sub(other->a, side->a)));
        offer_outline_point(job, ym_advance(ym_lerp(side->a, other->a, 0.5), normal, aside));
    }
}

static void offer_side(const yomp_world *world, const outline_visit *job, const ym_side *side) {
    ym_capsule line = moved_outwards(side, job->standoff);
    offer_outline_point(job, ym_segment_nearest(line.from, line.to, job->point));
    if (!ym_same(job->point, side->a)) {
        yomp_vec2 outwards = ym_unit(ym_sub(job->point, side->a));
        offer_outline_point(job, ym_advance(side->a, outwards, job->standoff));
    }
    ym_span part = ym_clip_axis(&line, ym_box_around(job->point, job->reach + 2 * job->standoff));
    if (part.begin > part.end) return;
    ym_side_walk walk =
        ym_sides_along(world, ym_advance(side->a, line.along, part.begin),
                       ym_advance(side->a, line.along, part.end), 2 * job->standoff, YM_OBSTACLES);
    for (const ym_side *other; ym_next_side(&walk, &other);)
        offer_creases(job, side, &line, other);
}

static void offer_shape(const yomp_world *world, const outline_visit *job, const ym_shape *shape) {
    double limit = job->reach + job->standoff;
    ym_side side = {shape->points[shape->point_count - 1], {0, 0}, 0, 0, 0};
    for (uint32_t i = 0; i < shape->point_count; side.a = shape->points[i++]) {
        side.b = shape->points[i];
        if (ym_segment_distance_squared(side.a, side.b, job->point) > limit * limit) continue;
        offer_side(world, job, &side);
    }
}

void ym_visit_outline(const yomp_world *world, yomp_vec2 point, double reach, double radius,
                      ym_point_visitor *visit, void *context) {
    outline_visit job = {point, reach, ym_standoff(world, radius), visit, context};
    offer_shape(world, &job, &world->shapes.items[YM_EDGE_SHAPE]);
    ym_shape_walk walk =
        ym_shapes_near(world, ym_box_around(point, reach + job.standoff), YM_OBSTACLES);
    for (uint32_t slot; ym_next_shape(&walk, &slot);) {
        offer_shape(world, &job, &world->shapes.items[slot]);
    }
}

void ym_visit_margin_cuts(const yomp_world *world, const ym_capsule *line, ym_span part,
                          double radius, uint32_t kinds, ym_cut_visitor *visit, void *context) {
    double standoff = ym_standoff(world, radius);
    ym_capsule swept = *line;
    swept.radius = ym_clearance(world, radius);
    ym_side_walk walk =
        ym_sides_along(world, ym_advance(line->from, line->along, part.begin),
                       ym_advance(line->from, line->along, part.end), standoff, kinds);
    for (const ym_side *side; ym_next_side(&walk, &side);) {
        if (!ym_capsule_hits(&swept, side->a, side->b)) continue;
        ym_span chord = ym_clip_line_to_disc(line, side->a, standoff);
        if (chord.begin <= chord.end) {
            visit(context, chord.begin);
            visit(context, chord.end);
        }
        ym_capsule margin = moved_outwards(side, standoff);
        double turn = ym_cross(line->along, margin.along);
        if (turn == 0) continue;
        yomp_vec2 apart = ym_sub(margin.from, line->from);
        double on_margin = ym_cross(apart, line->along) / turn;
        if (on_margin >= -world->skin && on_margin <= margin.length + world->skin) {
            visit(context, ym_cross(apart, margin.along) / turn);
        }
    }
}

double ym_farthest_reach(const yomp_world *world, yomp_vec2 point) {
    yomp_vec2 low = ym_sub(point, world->bounds.min);
    yomp_vec2 high = ym_sub(world->bounds.max, point);
    return ym_length(ym_vec(ym_max(low.x, high.x), ym_max(low.y, high.y)));
}

typedef struct free_point_search {
    const yomp_world *world;
    yomp_vec2 point, toward, best;
    double clearance;
    double best_score;
} free_point_search;

static void consider_free_point(void *context, yomp_vec2 candidate) {
    free_point_search *search = (free_point_search *)context;
    /* The second term is too small to matter but in a tie. */
    double score =
        ym_distance(candidate, search->point) + 1e-9 * ym_distance(candidate, search->toward);
    if (score > search->best_score) return;
    if (score == search->best_score && !ym_before(candidate, search->best)) return;
    if (!ym_is_free(search->world, candidate, search->clearance, YM_OBSTACLES)) return;
    search->best = candidate;
    search->best_score = score;
}

bool ym_nearest_free(const yomp_world *world, yomp_vec2 point, double radius, yomp_vec2 toward,
                     yomp_vec2 *nearest) {
    free_point_search search = {world, point, toward, point, ym_clearance(world, radius), INFINITY};
    *nearest = point;
    if (ym_is_free(world, point, search.clearance, YM_OBSTACLES)) return true;
    if (2 * search.clearance > ym_box_shorter_side(world->bounds)) return false;

    double outside = ym_box_distance(world->bounds, point);
    double reach = radius + world->def.scale / 7;
    for (bool covered_all = false; !covered_all && search.best_score == INFINITY;) {
        ym_visit_outline(world, point, outside + reach, radius, consider_free_point, &search);
        covered_all = outside + reach >= ym_farthest_reach(world, point);
        reach *= 2;
    }
    *nearest = search.best;
    return search.best_score < INFINITY;
}
