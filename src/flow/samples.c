/* Which steps between samples are clear, and what they cost. Each side marks the samples near it.
 */
#include "flow/lattice.h"
#include "geometry/polygon.h"

/* In spacings: the room that a body must have at the middle of an open square. */
#define OPEN_ROOM 1.2

typedef struct sample_survey {
    ym_lattice *lattice;
    const yomp_world *world;
    ym_box box; /* round the middles of the cells surveyed */
} sample_survey;

double ym_sample_influence(const ym_lattice *lattice) {
    return ym_standoff(lattice->cache.world, lattice->roadmap.radius) +
           YM_LINK_REACH * lattice->grid.size;
}

static yomp_vec2 step_offset(const ym_lattice *lattice, uint32_t k) {
    return ym_scale(ym_vec(YM_STEP_X[k], YM_STEP_Y[k]), lattice->grid.size);
}

static void reset_samples(const sample_survey *survey) {
    ym_lattice *lattice = survey->lattice;
    ym_walk walk = ym_walk_box(&lattice->grid, survey->box);
    for (uint32_t index; ym_walk_next(&walk, &index);) {
        ym_sample *sample = &lattice->samples.items[index];
        yomp_vec2 at = ym_sample_place(&lattice->grid, index);
        if (sample->flags & YM_SAMPLE_BORDER) {
            YM_APPEND(&lattice->cache.memory, lattice->spare_tariffs, sample->ground.tariff);
        }
        bool is_in_world = ym_box_contains(survey->world->bounds, at);
        sample->steps = is_in_world ? 0xFFFF : 0;
        sample->ground.multiplier = is_in_world ? (float)ym_multiplier_at(survey->world, at) : 1;
        sample->flags =
            (uint8_t)((is_in_world ? YM_SAMPLE_OPEN : 0) | (sample->flags & YM_SAMPLE_LINKED));
        if (sample->ground.multiplier != 1) sample->flags |= YM_SAMPLE_PRICED;
    }
}

/* The steps among `steps` that come within `clearance` of a side, which is `toward` away. */
static uint32_t steps_that_hit(const ym_lattice *lattice, yomp_vec2 at, uint32_t steps,
                               const ym_capsule *side, yomp_vec2 toward) {
    double distance = ym_length(toward);
    double needed = (distance - side->radius) * distance;
    uint32_t hit = 0;
    for (uint32_t k = 0; k < YM_STEPS; k++) {
        yomp_vec2 offset = step_offset(lattice, k);
        if (!(steps >> k & 1) || ym_dot(offset, toward) < needed) continue;
        hit |= (uint32_t)ym_capsule_hits(side, at, ym_add(at, offset)) << k;
    }
    return hit;
}

static void price_steps(ym_lattice *lattice, ym_sample *sample, yomp_vec2 at, uint32_t steps) {
    if (!(sample->flags & YM_SAMPLE_BORDER)) {
        ym_tariff tariff;
        for (uint32_t k = 0; k < YM_STEPS; k++)
            tariff.costs[k] = YM_STEP_LENGTH[k] * sample->ground.multiplier;
        uint32_t index = lattice->tariffs.count;
        if (lattice->spare_tariffs.count > 0) {
            index = lattice->spare_tariffs.items[--lattice->spare_tariffs.count];
        } else if (!YM_RESIZE(&lattice->cache.memory, lattice->tariffs, (size_t)index + 1)) {
            return;
        }
        lattice->tariffs.items[index] = tariff;
        sample->ground.tariff = index;
        sample->flags |= YM_SAMPLE_BORDER;
    }
    for (uint32_t k = 0; k < YM_STEPS; k++) {
        if (!(steps >> k & 1)) continue;
        double cost = ym_ground_cost(lattice->cache.world, &lattice->tracer, at,
                                     ym_add(at, step_offset(lattice, k)));
        lattice->tariffs.items[sample->ground.tariff].costs[k] =
            (float)(cost * lattice->grid.inverse);
    }
}

static void mark_sample(const sample_survey *survey, uint32_t index, const ym_capsule *side,
                        bool is_border) {
    ym_lattice *lattice = survey->lattice;
    ym_sample *sample = &lattice->samples.items[index];
    double spacing = lattice->grid.size;
    yomp_vec2 at = ym_sample_place(&lattice->grid, index);
    if (!ym_box_contains(survey->box, at)) return;
    yomp_vec2 toward = ym_sub(ym_segment_nearest(side->from, side->to, at), at);
    double room = ym_length(toward) - side->radius;

    if (room >= YM_LINK_REACH * spacing) return;

    double open = side->radius + OPEN_ROOM * spacing;
    if (ym_segment_distance_squared(side->from, side->to,
                                    ym_advance(at, ym_vec(0.5, 0.5), spacing)) < open * open) {
        sample->flags &= (uint8_t)~YM_SAMPLE_OPEN;
    }
    uint32_t hit =
        room < 0 ? sample->steps : steps_that_hit(lattice, at, sample->steps, side, toward);
    if (!is_border) {
        sample->steps &= (uint16_t)~hit;
    } else if (hit != 0) {
        price_steps(lattice, sample, at, hit);
    }
}

static void mark_shape(const sample_survey *survey, const ym_shape *shape) {
    const ym_lattice *lattice = survey->lattice;
    bool is_border = shape->acts_as == YM_TERRAIN;
    double clearance = ym_clearance(survey->world, is_border ? 0 : lattice->roadmap.radius);
    double influence = ym_sample_influence(lattice);
    for (uint32_t i = 0; i < shape->point_count; i++) {
        ym_capsule side = ym_capsule_of(
            shape->points[i], shape->points[ym_next_corner(i, shape->point_count)], clearance);
        ym_span part = ym_clip_axis(&side, ym_box_grow(survey->box, influence));
        if (part.begin > part.end) continue;
        ym_walk walk =
            ym_walk_capsule(&lattice->grid, ym_advance(side.from, side.along, part.begin),
                            ym_advance(side.from, side.along, part.end), influence);
        for (uint32_t index; ym_walk_next(&walk, &index);)
            mark_sample(survey, index, &side, is_border);
    }
}

static void mark_shapes(const sample_survey *survey, uint32_t kinds) {
    ym_box near = ym_box_grow(survey->box, ym_sample_influence(survey->lattice));
    ym_shape_walk walk = ym_shapes_near(survey->world, near, kinds);
    for (uint32_t slot; ym_next_shape(&walk, &slot);)
        mark_shape(survey, &survey->world->shapes.items[slot]);
}

void ym_survey_samples(ym_lattice *lattice, ym_box box) {
    const ym_cells *grid = &lattice->grid;
    const yomp_world *world = lattice->cache.world;
    ym_box middles = {ym_sample_place(grid, ym_cells_at(grid, box.min)),
                      ym_sample_place(grid, ym_cells_at(grid, box.max))};
    sample_survey survey = {lattice, world, ym_box_grow(middles, grid->size / 4)};
    reset_samples(&survey);
    mark_shape(&survey, &world->shapes.items[YM_EDGE_SHAPE]);
    mark_shapes(&survey, YM_OBSTACLES);
    mark_shapes(&survey, YM_TERRAIN);
}
