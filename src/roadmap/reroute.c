#include "roadmap/reroute.h"

#include "geometry/polygon.h"
#include "roadmap/nodes.h"
#include "world/free_space.h"
#include "world/path.h"

#include <string.h>

/* In tiles: how far the new line may stray from the old, beyond the body's own width. */
#define LEEWAY 2.51
/* In tiles: how far spots keep from sides and seams. */
#define INSET 2e-4
/* In tiles, along a rectangle's side. */
#define SPOT_SPACING 0.51
/* In tiles, beyond the body's width: the longest leg between two new spots. */
#define LONGEST_LEG 4.51
/* In tiles. The gain is a few tiles at most, so dearer lines than this get ever fewer spots. */
#define SHORT_LINE 30.3
enum { MOST_RECTANGLES = 24, MOST_SPOTS = 300, FEWEST_SPOTS = 40 };

typedef struct reroute_job {
    ym_rerouter *rerouter;
    const ym_roadmap *roadmap;
    const yomp_world *world;
    ym_tracer *tracer;
    const ym_points *old;
    double leeway, inset;
    uint32_t most_spots;
    double limit; /* no dearer way is of use */
} reroute_job;

void ym_rerouter_release(ym_rerouter *rerouter) {
    ym_memory *memory = rerouter->refiner->tracer->memory;
    YM_RELEASE(memory, rerouter->spots);
    YM_RELEASE(memory, rerouter->rectangles);
    YM_RELEASE(memory, rerouter->open);
    YM_RELEASE(memory, rerouter->line);
}

static double distance_to_leg(ym_box box, const ym_capsule *leg) {
    ym_span inside = ym_clip_axis(leg, box);
    if (inside.begin <= inside.end) return 0;
    double least = ym_min(ym_box_distance(box, leg->from), ym_box_distance(box, leg->to));
    for (uint32_t i = 0; i < 4; i++) {
        least = ym_min(
            least, sqrt(ym_segment_distance_squared(leg->from, leg->to, ym_box_corner(box, i))));
    }
    return least;
}

/* Beside a breach any rectangle may take its place. Elsewhere one must be weak enough to beat
 * going round it. */
static void rank_rectangles_by(const reroute_job *job, const ym_capsule *leg) {
    const yomp_world *world = job->world;
    ym_rerouter *rerouter = job->rerouter;
    (void)ym_trace_leg(world, job->tracer, leg->from, leg->to, leg->radius);
    bool is_at_stake = job->tracer->contacts.count > 0;
    ym_box near = ym_box_grow(ym_box_of(leg->from, leg->to), job->leeway);
    ym_shape_walk walk = ym_shapes_near(world, near, YM_BREAKABLES);
    for (uint32_t slot; !is_at_stake && ym_next_shape(&walk, &slot);) {
        const ym_shape *shape = &world->shapes.items[slot];
        double side = ym_box_shorter_side(shape->box);
        double hp = ym_priced_hp(world, job->tracer, slot);
        double price = ym_surcharge(world, rerouter->refiner->mover, hp, side, 1);
        is_at_stake = price < job->leeway + side &&
                      distance_to_leg(shape->box, leg) + price < job->leeway + side;
    }
    walk = ym_shapes_near(world, near, YM_BREAKABLES);
    for (uint32_t slot; is_at_stake && ym_next_shape(&walk, &slot);) {
        const ym_shape *shape = &world->shapes.items[slot];
        double distance = distance_to_leg(shape->box, leg);
        if (distance > job->leeway) continue;

        yomp_vec2 place = ym_sub(ym_box_center(shape->box), leg->from);
        ym_heap_push(&rerouter->open, job->tracer->memory, floor(distance / world->skin + 0.37),
                     place.x + 0.618 * place.y, slot);
    }
}

static void pick_rectangles(const reroute_job *job) {
    ym_rerouter *rerouter = job->rerouter;
    ym_indices *picked = &rerouter->rectangles;
    picked->count = rerouter->open.count = 0;
    for (uint32_t i = 1; i < job->old->count; i++) {
        ym_capsule leg = ym_capsule_of(job->old->items[i - 1], job->old->items[i],
                                       ym_clearance(job->world, job->roadmap->radius));
        rank_rectangles_by(job, &leg);
    }
    while (rerouter->open.count > 0 && picked->count < MOST_RECTANGLES) {
        uint32_t slot = ym_heap_pop(&rerouter->open).item;
        uint32_t known = 0;
        while (known < picked->count && picked->items[known] != slot)
            known++;
        if (known == picked->count) YM_APPEND(job->tracer->memory, *picked, slot);
    }
}

static ym_spot spot_at(const reroute_job *job, yomp_vec2 at) {
    ym_spot spot;
    memset(&spot, 0, sizeof spot);
    spot.at = at;
    spot.reach = LONGEST_LEG * job->world->def.scale + 2 * job->roadmap->radius;
    for (uint32_t i = 0; i < YM_SPOT_WAYS; i++)
        spot.ways[i].cost = INFINITY;
    return spot;
}

static bool is_near_old_line(const reroute_job *job, yomp_vec2 at) {
    const yomp_vec2 *old = job->old->items;
    for (uint32_t i = 1; i < job->old->count; i++) {
        if (ym_segment_distance_squared(old[i - 1], old[i], at) < job->leeway * job->leeway)
            return true;
    }
    return false;
}

static double least_cost_onward(const reroute_job *job, yomp_vec2 from) {
    return ym_distance(from, job->old->items[job->old->count - 1]) * job->world->least_multiplier;
}

static void offer_spot(const reroute_job *job, ym_spot spot) {
    const yomp_world *world = job->world;
    double least = ym_distance(job->old->items[0], spot.at) * world->least_multiplier +
                   least_cost_onward(job, spot.at);
    if (job->rerouter->spots.count >= job->most_spots + job->old->count || least > job->limit ||
        !is_near_old_line(job, spot.at))
        return;
    if (spot.sides && ym_is_inside(world, spot.at, YM_BREAKABLES)) return;
    if (spot.node ||
        ym_is_free(world, spot.at, ym_standoff(world, job->roadmap->radius), job->roadmap->walls))
        YM_APPEND(job->tracer->memory, job->rerouter->spots, spot);
}

typedef struct spotted_side {
    const reroute_job *job;
    ym_capsule line; /* just outside it */
    uint32_t slot, sides;
} spotted_side;

static void offer_spot_on_side(void *context, double along) {
    const spotted_side *side = (const spotted_side *)context;
    if (along < -2 * side->job->inset || along > side->line.length) return;
    ym_spot spot = spot_at(side->job, ym_advance(side->line.from, side->line.along, along));
    spot.rectangle = side->slot;
    spot.sides = (uint8_t)side->sides;
    offer_spot(side->job, spot);
}

/* Whether another rectangle carries the side on, past one of its ends. */
static bool side_goes_on(const spotted_side *side, double along) {
    const yomp_world *world = side->job->world;
    yomp_vec2 beyond = ym_advance(side->line.from, side->line.along, along);
    return ym_is_inside(world, ym_advance(beyond, ym_left(side->line.along), 2 * side->job->inset),
                        YM_BREAKABLES);
}

static void offer_side_spots(const reroute_job *job, uint32_t slot, uint32_t index) {
    const yomp_world *world = job->world;
    const yomp_vec2 *corners = world->shapes.items[slot].points;
    yomp_vec2 to = corners[ym_next_corner(index, 4)];
    yomp_vec2 out = ym_scale(ym_right(ym_unit(ym_sub(to, corners[index]))), job->inset);
    spotted_side side = {job, ym_capsule_of(ym_add(corners[index], out), ym_add(to, out), 0), slot,
                         1U << index};
    double length = side.line.length;
    double inset = ym_min(job->inset, length / 4);
    uint32_t parts = (uint32_t)ym_min(length / (SPOT_SPACING * world->def.scale) + 1, 4096);
    for (uint32_t i = 1; i < parts; i++)
        offer_spot_on_side(&side, length * i / parts);

    /* A solid may leave the body only a short run of the side. */
    ym_span whole = {0, length};
    ym_visit_margin_cuts(world, &side.line, whole, job->roadmap->radius * YM_ARC_BULGE, YM_SOLIDS,
                         offer_spot_on_side, &side);
    /* When whole rectangles are paid for, it matters which are brushed. */
    if (world->def.pricing == YOMP_PRICING_TIME && job->roadmap->radius > 0) {
        double standoff = ym_standoff(world, job->roadmap->radius);
        offer_spot_on_side(&side, standoff);
        offer_spot_on_side(&side, length - standoff);
    }
    /* A breach keeps just to this side of a seam, and passes just outside a corner. */
    if (side_goes_on(&side, length + inset)) offer_spot_on_side(&side, length - inset);
    bool is_seam = side_goes_on(&side, -inset);
    if (!is_seam) side.sides |= 1U << ym_previous_corner(index, 4);
    offer_spot_on_side(&side, is_seam ? inset : -job->inset);
}

/* A stretch that nicks a thin rectangle need go only that deep into a thick one. */
static void offer_nick_spots(const reroute_job *job, uint32_t slot) {
    const ym_shape *shapes = job->world->shapes.items;
    double side = ym_box_shorter_side(shapes[slot].box);
    double inset = ym_min(job->inset, side / 4);
    ym_box near = ym_box_grow(shapes[slot].box, 2 * ym_standoff(job->world, job->roadmap->radius));
    ym_shape_walk walk = ym_shapes_near(job->world, near, YM_BREAKABLES);
    for (uint32_t other; ym_next_shape(&walk, &other);) {
        if (ym_box_shorter_side(shapes[other].box) < side + inset) continue;
        for (uint32_t i = 0; i < 4; i++)
            offer_spot(job, spot_at(job, ym_box_corner(ym_box_grow(shapes[slot].box, -inset), i)));
        return;
    }
}

/* The arcs and borders about one of the picked rectangles, unless an earlier one has them. */
static void offer_node_spots(const reroute_job *job, uint32_t picked) {
    const ym_roadmap *roadmap = job->roadmap;
    const uint32_t *slots = job->rerouter->rectangles.items;
    const ym_shape *shapes = job->world->shapes.items;
    ym_walk walk =
        ym_walk_box(&job->world->cells, ym_box_grow(shapes[slots[picked]].box, job->leeway));
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            const ym_node *node = &roadmap->nodes.items[roadmap->nodes_in[cell].items[i]];
            if (node->slant > 1 && node->kind != YM_NODE_BORDER) continue;
            uint32_t owner = 0;
            while (owner <= picked &&
                   ym_box_distance(shapes[slots[owner]].box, node->at) > job->leeway)
                owner++;
            if (owner != picked) continue;
            ym_spot spot = spot_at(job, node->at);
            spot.node = node;
            offer_spot(job, spot);
        }
    }
}

static void lay_out_spots(const reroute_job *job) {
    ym_rerouter *rerouter = job->rerouter;
    rerouter->spots.count = 0;
    const yomp_vec2 *old = job->old->items;
    for (uint32_t i = 0; i < job->old->count; i++) {
        ym_spot spot = spot_at(job, old[i]);
        spot.reach += ym_max(ym_distance(old[i], old[i - (i > 0)]),
                             ym_distance(old[i], old[i + (i + 1 < job->old->count)]));
        YM_APPEND(job->tracer->memory, rerouter->spots, spot);
    }

    for (uint32_t i = 0; i < rerouter->rectangles.count &&
                         rerouter->spots.count < job->most_spots + job->old->count;
         i++) {
        for (uint32_t side = 0; side < 4; side++)
            offer_side_spots(job, rerouter->rectangles.items[i], side);
        offer_nick_spots(job, rerouter->rectangles.items[i]);
        offer_node_spots(job, i);
    }
}

/* Refining will shorten a cut across a corner to the least that is legal, which two spots seldom
 * are apart. */
static double saving_on_cut(const reroute_job *job, const ym_spot *from, const ym_spot *to) {
    uint32_t adjacent = (from->sides * 0x11U >> 1 | from->sides * 0x11U >> 3) & 0xFU;
    if (from->rectangle != to->rectangle || !(adjacent & to->sides) || from->sides & to->sides)
        return 0;
    const ym_shape *shape = &job->world->shapes.items[from->rectangle];
    double excess = ym_distance(from->at, to->at) - ym_box_shorter_side(shape->box);
    double spared = ym_clamp(excess, 0, 0.6 * SPOT_SPACING * job->world->def.scale);
    double hp = ym_priced_hp(job->world, job->tracer, (uint32_t)(shape - job->world->shapes.items));
    return ym_surcharge(job->world, job->rerouter->refiner->mover, hp, spared, 0);
}

static uint32_t way_for(const yomp_world *world, const ym_stretch_count *stretch) {
    double share = stretch->is_open ? ym_stretch_share(world, stretch->open) : 1;
    return share >= 1 ? 0 : share >= 0.5 ? 1 : stretch->open.billed > 0 ? 2 : 3;
}

static bool may_bend_at(const ym_spot *spot, yomp_vec2 offset, double length) {
    return !spot->node || ym_is_tangent(spot->node, offset, length, 0.1 * length);
}

static void try_leg(const reroute_job *job, uint32_t label, uint32_t end) {
    const yomp_world *world = job->world;
    ym_rerouter *rerouter = job->rerouter;
    const ym_spot *from = &rerouter->spots.items[label / YM_SPOT_WAYS];
    const ym_spot_way *way = &from->ways[label % YM_SPOT_WAYS];
    ym_spot *to = &rerouter->spots.items[end];
    yomp_vec2 offset = ym_sub(to->at, from->at);
    double longest = ym_max(from->reach, to->reach);
    if (to->ways[0].is_closed || ym_dot(offset, offset) > longest * longest) return;
    double length = ym_length(offset);
    double rest = least_cost_onward(job, to->at);
    double limit = ym_min(job->limit - rest, to->ways[0].cost - world->skin);
    if (length < world->skin || way->cost + length * world->least_multiplier >= limit ||
        !may_bend_at(from, offset, length) || !may_bend_at(to, offset, length))
        return;

    ym_bend bend;
    bend.at = to->at;
    ym_price_bend(rerouter->refiner, from->at, &bend);
    ym_spot_way onward = {way->cost + bend.cost - saving_on_cut(job, from, to), way->stretch, label,
                          false};
    ym_count_stretches(world, &onward.stretch, &bend.leg);
    uint32_t index = way_for(world, &onward.stretch);
    ym_spot_way *held = &to->ways[index];
    if (onward.stretch.shallow > 0 || held->is_closed ||
        onward.cost >= ym_min(limit, held->cost - world->skin) ||
        !ym_bend_is_clear(rerouter->refiner, from->at, &bend))
        return;
    *held = onward;
    ym_heap_push(&rerouter->open, job->tracer->memory, onward.cost + rest, 0,
                 end * YM_SPOT_WAYS + index);
}

/* A*. False with no way within the limit. */
static bool find_way(const reroute_job *job) {
    ym_rerouter *rerouter = job->rerouter;
    uint32_t old_count = job->old->count;
    rerouter->spots.items[0].ways[0].cost = 0;
    rerouter->spots.items[0].ways[0].from = YM_NONE;
    rerouter->open.count = 0;
    ym_heap_push(&rerouter->open, job->tracer->memory, 0, 0, 0);
    while (rerouter->open.count > 0) {
        uint32_t label = ym_heap_pop(&rerouter->open).item;
        uint32_t start = label / YM_SPOT_WAYS;
        ym_spot_way *ways = rerouter->spots.items[start].ways;
        if (label == (old_count - 1) * YM_SPOT_WAYS) return true;
        if (ways[0].is_closed || ways[label % YM_SPOT_WAYS].is_closed) continue;
        ways[label % YM_SPOT_WAYS].is_closed = true;
        for (uint32_t end = 0; end < rerouter->spots.count; end++)
            try_leg(job, label, end);
    }
    return false;
}

/* False if it bends only where the old line does. */
static bool trace_way_back(ym_rerouter *rerouter, uint32_t old_count) {
    bool is_new = false;
    rerouter->line.count = 0;
    for (uint32_t label = (old_count - 1) * YM_SPOT_WAYS; label != YM_NONE;) {
        const ym_spot *spot = &rerouter->spots.items[label / YM_SPOT_WAYS];
        ym_extend_line(&rerouter->line, rerouter->refiner->tracer->memory, spot->at);
        is_new |= label / YM_SPOT_WAYS >= old_count;
        label = spot->ways[label % YM_SPOT_WAYS].from;
    }
    ym_reverse_points(rerouter->line.items, rerouter->line.count);
    return is_new;
}

static double leeway_for(const ym_roadmap *roadmap) {
    return LEEWAY * roadmap->world->def.scale + 2 * roadmap->radius;
}

bool ym_may_reroute(ym_rerouter *rerouter, const ym_roadmap *roadmap, ym_mover mover,
                    const ym_points *line) {
    reroute_job job = {
        rerouter, roadmap, roadmap->world, rerouter->refiner->tracer, line, leeway_for(roadmap), 0,
        0,        0};
    rerouter->refiner->mover = mover;
    pick_rectangles(&job);
    return rerouter->rectangles.count > 0;
}

void ym_reroute(ym_rerouter *rerouter, const ym_roadmap *roadmap, ym_mover mover, ym_points *line) {
    const yomp_world *world = roadmap->world;
    ym_refiner *refiner = rerouter->refiner;
    ym_memory *memory = refiner->tracer->memory;
    if (!ym_has_gates(roadmap) || !ym_may_reroute(rerouter, roadmap, mover, line)) return;

    double cost = ym_weigh_line(refiner, mover, line);
    uint32_t most_spots = (uint32_t)(MOST_SPOTS * ym_min(SHORT_LINE * world->def.scale / cost, 1));
    reroute_job job = {rerouter,
                       roadmap,
                       world,
                       refiner->tracer,
                       line,
                       leeway_for(roadmap),
                       INSET * world->def.scale,
                       most_spots,
                       cost + 0.3 * world->def.scale};
    if (most_spots < FEWEST_SPOTS) return;

    lay_out_spots(&job);
    if (memory->refused || !find_way(&job) || !trace_way_back(rerouter, line->count)) return;

    ym_refine(refiner, mover, &rerouter->line);
    if (ym_weigh_line(refiner, mover, &rerouter->line) > cost - 30 * world->skin) return;
    line->count = 0;
    for (uint32_t i = 0; i < rerouter->line.count; i++)
        YM_APPEND(memory, *line, rerouter->line.items[i]);
}
