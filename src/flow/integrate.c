#include "flow/integrate.h"

#include "base/bits.h"

#include <string.h>

enum { WORK_A_STOP = 2 };

void ym_chart_release(ym_chart *chart, ym_memory *memory) {
    YM_RELEASE(memory, chart->costs);
    YM_RELEASE(memory, chart->next);
    YM_RELEASE(memory, chart->aims);
    YM_RELEASE(memory, chart->stops);
    YM_RELEASE(memory, chart->first_stop);
    YM_RELEASE(memory, chart->hp);
}

void ym_integration_release(ym_integration *integration) {
    ym_memory *memory = integration->memory;
    ym_tracer_release(&integration->tracer);
    ym_buckets_release(&integration->queue, memory);
    YM_RELEASE(memory, integration->goal.anchors);
    YM_RELEASE(memory, integration->stop_of);
    YM_RELEASE(memory, integration->shallow_offers);
}

/* YM_NONE when memory runs out. */
static uint32_t add_stop(ym_integration *integration, yomp_vec2 at, uint32_t node, uint8_t debt,
                         bool buried) {
    ym_chart *chart = integration->chart;
    uint32_t *first =
        &chart->first_stop.items[ym_cells_at(&integration->lattice->cache.world->cells, at)];
    ym_stop stop = {at, INFINITY, YM_NONE, *first, node, debt, buried, false, false};
    if (!YM_PUSH(integration->memory, chart->stops, stop)) return YM_NONE;
    if (!buried && debt == 0) *first = chart->stops.count - 1;
    return chart->stops.count - 1;
}

static void offer_to_sample(ym_integration *integration, const ym_offer *offer) {
    ym_chart *chart = integration->chart;
    uint32_t sample = offer->target & ~YM_IS_SAMPLE;
    if (offer->cost >= chart->costs.items[sample]) return;
    chart->costs.items[sample] = offer->cost;
    chart->next.items[sample] = offer->from == YM_NONE ? YM_AT_GOAL : YM_NEXT_IS_STOP;
    chart->aims.items[sample].stop = offer->from == YM_NONE ? 0 : offer->from;
    ym_buckets_push(&integration->queue, integration->memory, offer->cost, offer->target);
}

static void offer_to_node(ym_integration *integration, const ym_offer *offer) {
    const ym_roadmap *roadmap = &integration->lattice->roadmap;
    ym_chart *chart = integration->chart;
    uint32_t *stop_of = NULL;
    for (uint32_t debt = 0; debt <= offer->debt; debt++) {
        stop_of = &integration->stop_of.items[debt * roadmap->nodes.count + offer->target];
        if (*stop_of != YM_NONE && chart->stops.items[*stop_of].cost <= offer->cost) return;
    }
    if (*stop_of == YM_NONE) {
        const ym_node *node = &roadmap->nodes.items[offer->target];
        *stop_of = add_stop(integration, node->at, offer->target, offer->debt, node->buried);
        if (*stop_of == YM_NONE) return;
    }
    ym_stop *stop = &chart->stops.items[*stop_of];
    stop->cost = offer->cost;
    stop->next = offer->from;
    stop->breaches = offer->breaches;
    stop->settled = false;
    ym_buckets_push(&integration->queue, integration->memory, offer->cost, *stop_of);
}

static void make_offer(ym_integration *integration, const ym_offer *offer) {
    if (offer->target & YM_IS_SAMPLE) {
        offer_to_sample(integration, offer);
    } else {
        offer_to_node(integration, offer);
    }
}

static bool is_reached(const ym_integration *integration, uint32_t target) {
    if (target & YM_IS_SAMPLE)
        return integration->chart->costs.items[target & ~YM_IS_SAMPLE] < INFINITY;
    return integration->stop_of.items[target] != YM_NONE;
}

/* Offers the way along an edge from the vertex `from`, which costs `cost` and owes `debt`. */
static void spread_along(ym_integration *integration, uint32_t from, double cost, uint32_t debt,
                         const ym_edge *edge, const ym_charge *charges) {
    const ym_chart *chart = integration->chart;
    const yomp_world *world = integration->lattice->cache.world;
    double price = edge->ground;
    for (uint32_t i = 0; i < edge->charges; i++) {
        price += ym_charge_cost(world, integration->mover, &charges[i],
                                chart->hp.items[charges[i].shape]);
    }
    bool shallow = false;
    ym_offer offer = {cost + price * chart->grid.inverse, from, edge->target,
                      (uint8_t)ym_debt_after(edge, debt, &shallow), edge->charges > 0};
    if (!shallow) {
        make_offer(integration, &offer);
    } else if (!is_reached(integration, edge->target)) {
        YM_APPEND(integration->memory, integration->shallow_offers, offer);
    }
}

static void spread_from_stop(ym_integration *integration, uint32_t index, ym_edges edges) {
    ym_stop stop = integration->chart->stops.items[index];
    for (uint32_t i = 0, charge = 0; i < edges.count; charge += edges.items[i++].charges) {
        const ym_charge *charges = edges.items[i].charges > 0 ? edges.charges + charge : NULL;
        spread_along(integration, index, stop.cost, stop.debt, &edges.items[i], charges);
    }
    integration->work += WORK_A_STOP + edges.count / 8;
}

static void settle_stop(ym_integration *integration, uint32_t index) {
    ym_stop *stop = &integration->chart->stops.items[index];
    if (stop->settled) return;
    stop->settled = true;
    const ym_node *node = &integration->lattice->roadmap.nodes.items[stop->node];
    spread_from_stop(integration, index, ym_edges_in(node->edges[YM_WAYS]));
    if (node->crosses) spread_from_stop(integration, index, ym_edges_in(node->edges[YM_CROSSINGS]));
}

/* A route between two of the sixteen directions is a mix of them, in any order. Where both are
 * equally good, the sample points straight at where the mix leads. */
static void aim_sample(const ym_lattice *lattice, ym_chart *chart, uint32_t index, uint32_t step) {
    const ym_sample *sample = &lattice->samples.items[index];
    yomp_vec2 stride = ym_vec(YM_STEP_X[step] * YM_AIM_PARTS, YM_STEP_Y[step] * YM_AIM_PARTS);
    yomp_vec2 aim = ym_add(stride, ym_sample_aim(chart, index + (uint32_t)lattice->offsets[step]));
    double lean = ym_cross(stride, aim);
    uint32_t other = (step + (lean > 0 ? 1 : YM_STEPS - 1)) % YM_STEPS;
    bool is_straight = !(sample->flags & YM_SAMPLE_BORDER) && ym_dot(stride, aim) > 0;
    if (is_straight && lean != 0) {
        double beyond = ym_cross(ym_vec(YM_STEP_X[other], YM_STEP_Y[other]), aim);
        is_straight = sample->steps >> other & 1 && beyond * lean <= 0 &&
                      chart->costs.items[index + (uint32_t)lattice->offsets[other]] +
                              YM_STEP_LENGTH[other] * sample->ground.multiplier <
                          chart->costs.items[index] + 0.05 * sample->ground.multiplier;
    }
    if (!is_straight) aim = stride;
    if (fabs(aim.x) + fabs(aim.y) > INT16_MAX) aim = ym_scale(aim, 0.5);
    chart->aims.items[index].offset[0] = (int16_t)aim.x;
    chart->aims.items[index].offset[1] = (int16_t)aim.y;
}

/* The steps worth spreading along from a sample that leads off along `step`. In the open, a best
 * route never turns by more than one direction. Near obstacles, sharp turns are left to nodes. */
static uint32_t steps_to_spread(const ym_sample *sample, uint32_t step) {
    if (step >= YM_STEPS || sample->flags & YM_SAMPLE_BORDER) return sample->steps;
    uint32_t fan = (sample->flags & YM_SAMPLE_WIDE ? 0x0380U : 0x1FF0U) << step;
    return (fan | fan >> YM_STEPS) & sample->steps;
}

static void spread_along_links(ym_integration *integration, uint32_t index, double cost) {
    const ym_lattice *lattice = integration->lattice;
    const ym_linked_sample *linked = &lattice->linked.items[lattice->linked_as.items[index]];
    for (uint32_t i = 0; i < linked->count; i++) {
        const ym_link *link = &lattice->links.items[linked->first + i];
        spread_along(integration, index | YM_IS_SAMPLE, cost, 0, &link->edge, link->charges);
    }
}

static void settle_sample(ym_integration *integration, uint32_t index) {
    const ym_lattice *lattice = integration->lattice;
    ym_chart *chart = integration->chart;
    uint8_t *next = chart->next.items;
    double *costs = chart->costs.items;
    uint32_t step = next[index];
    if (step & YM_SETTLED) return;
    next[index] |= YM_SETTLED;
    integration->work++;
    if (step < YM_STEPS) aim_sample(lattice, chart, index, step);

    ym_sample sample = lattice->samples.items[index];
    bool on_border = sample.flags & YM_SAMPLE_BORDER;
    const float *lengths =
        on_border ? lattice->tariffs.items[sample.ground.tariff].costs : YM_STEP_LENGTH;
    float multiplier = on_border ? 1 : sample.ground.multiplier;
    double cost = costs[index];
    for (uint32_t steps = steps_to_spread(&sample, step); steps != 0; steps &= steps - 1) {
        uint32_t k = ym_lowest_bit(steps);
        uint32_t target = index + (uint32_t)lattice->offsets[k];
        double offered = cost + lengths[k] * multiplier;
        if (offered >= costs[target]) continue;
        costs[target] = offered;
        next[target] = (uint8_t)(k ^ YM_STEPS / 2);
        ym_buckets_push(&integration->queue, integration->memory, offered, target | YM_IS_SAMPLE);
    }
    if (sample.flags & YM_SAMPLE_LINKED) spread_along_links(integration, index, cost);
}

static void seed_area(ym_integration *integration, ym_box area) {
    const ym_lattice *lattice = integration->lattice;
    const ym_roadmap *roadmap = &lattice->roadmap;
    ym_offer offer = {0, YM_NONE, 0, 0, false};
    ym_walk walk = ym_walk_box(&lattice->grid, area);
    for (uint32_t sample; ym_walk_next(&walk, &sample);) {
        yomp_vec2 at = ym_sample_place(&lattice->grid, sample);
        if (lattice->samples.items[sample].steps == 0 || !ym_box_contains(area, at)) continue;
        offer.target = sample | YM_IS_SAMPLE;
        if (!ym_is_inside(roadmap->world, at, YM_OBSTACLES)) make_offer(integration, &offer);
    }
    walk = ym_walk_box(&roadmap->world->cells, area);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            offer.target = roadmap->nodes_in[cell].items[i];
            const ym_node *node = &roadmap->nodes.items[offer.target];
            if (!node->buried && ym_box_contains(area, node->at)) make_offer(integration, &offer);
        }
    }
}

static void seed_anchor(ym_integration *integration, yomp_vec2 anchor) {
    ym_lattice *lattice = integration->lattice;
    uint32_t stop = add_stop(integration, anchor, YM_NONE, 0, false);
    if (stop == YM_NONE) return;
    integration->chart->stops.items[stop].cost = 0;
    ym_node node = ym_point_as_node(anchor);
    ym_draft_links(lattice, &node);
    integration->memory->refused |= ym_was_refused(&lattice->cache.memory);
    spread_from_stop(integration, stop, ym_draft_edges(&lattice->draft));
}

static bool clear_chart(ym_integration *integration) {
    const ym_lattice *lattice = integration->lattice;
    const yomp_world *world = lattice->cache.world;
    ym_memory *memory = integration->memory;
    ym_chart *chart = integration->chart;
    uint32_t samples = lattice->samples.count;
    if (!YM_RESIZE(memory, chart->costs, samples) || !YM_RESIZE(memory, chart->next, samples) ||
        !YM_RESIZE(memory, chart->aims, samples) ||
        !YM_RESIZE(memory, chart->hp, world->shapes.count) ||
        !YM_RESIZE(memory, chart->first_stop, lattice->roadmap.cell_count) ||
        !YM_RESIZE(memory, integration->stop_of,
                   (size_t)YM_DEBTS * lattice->roadmap.nodes.count + 1)) {
        return false;
    }
    for (uint32_t i = 0; i < samples; i++)
        chart->costs.items[i] = INFINITY;
    for (uint32_t i = 0; i < world->shapes.count; i++)
        chart->hp.items[i] = world->shapes.items[i].hp;
    memset(chart->first_stop.items, 0xFF, chart->first_stop.count * sizeof(uint32_t));
    memset(integration->stop_of.items, 0xFF, integration->stop_of.count * sizeof(uint32_t));
    chart->stops.count = 0;
    chart->grid = lattice->grid;
    chart->outline_version = world->outline_version;
    chart->hp_version = world->hp_version;
    return true;
}

void ym_integration_begin(ym_integration *integration, ym_lattice *lattice, ym_mover mover,
                          ym_box goal, ym_chart *chart) {
    const yomp_world *world = lattice->cache.world;
    integration->lattice = lattice;
    integration->chart = chart;
    integration->mover = mover;
    integration->shallow_offers.count = 0;
    integration->work = 0;
    integration->is_done = false;
    /* No step is shorter than a bucket, so only a node's short edge can reopen one. */
    ym_buckets_begin(&integration->queue, world->least_multiplier);
    if (!clear_chart(integration)) return;

    ym_goal_set_near(&integration->goal, world, &integration->tracer, goal, mover.radius,
                     ym_box_center(goal));
    chart->goal = integration->goal.area;
    chart->goal_moved = integration->goal.moved;
    if (ym_is_area(chart->goal)) seed_area(integration, chart->goal);
    for (uint32_t i = 0; i < integration->goal.anchors.count; i++) {
        seed_anchor(integration, integration->goal.anchors.items[i]);
    }
}

/* Shallow offers cost more than every way found so far, so that they replace none. */
static void allow_shallow_offers(ym_integration *integration) {
    double penalty = integration->queue.base + integration->queue.width;
    for (uint32_t i = 0; i < integration->shallow_offers.count; i++) {
        ym_offer offer = integration->shallow_offers.items[i];
        offer.cost += penalty;
        make_offer(integration, &offer);
    }
    integration->is_done = integration->shallow_offers.count == 0;
    integration->shallow_offers.count = 0;
}

void ym_integration_run(ym_integration *integration, uint64_t work_limit) {
    while (!integration->is_done && integration->work <= work_limit &&
           !integration->memory->refused) {
        uint32_t vertex = 0;
        if (!ym_buckets_pop(&integration->queue, integration->memory, &vertex)) {
            allow_shallow_offers(integration);
        } else if (vertex & YM_IS_SAMPLE) {
            settle_sample(integration, vertex & ~YM_IS_SAMPLE);
        } else {
            settle_stop(integration, vertex);
        }
    }
}
