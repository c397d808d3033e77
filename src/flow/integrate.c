#include "flow/integrate.h"

#include "base/bits.h"

#include <string.h>

enum { BATCH = 256, FEW_BUCKETS = 4 };

void ym_chart_release(ym_chart *chart, ym_memory *memory) {
    YM_RELEASE(memory, chart->marks);

    YM_RELEASE(memory, chart->stops);
    YM_RELEASE(memory, chart->first_stop);
    YM_RELEASE(memory, chart->hp);
}

void ym_integration_release(ym_integration *integration) {
    ym_memory *memory = integration->memory;
    ym_tracer_release(&integration->tracer);
    ym_buckets_release(&integration->queue, memory);
    YM_RELEASE(memory, integration->goal.anchors);
    YM_RELEASE(memory, integration->indebted);
    YM_RELEASE(memory, integration->shallow_offers);
}

/* Room must be reserved. Gives its vertex. */
static inline uint32_t add_stop(ym_chart *chart, const yomp_world *world, const ym_node *node,
                                uint32_t index, uint32_t debt) {
    uint32_t *first = &chart->first_stop.items[ym_cells_at(&world->cells, node->at)];
    ym_mark mark = {INFINITY, YM_NONE, 0,
                    (uint8_t)(YM_IS_STOP | YM_SAMPLE_LINKED | (node->buried ? YM_STOP_BURIED : 0)),
                    YM_BY_LINK};
    ym_stop stop = {node->at, *first, index & 0x3FFFFFFFU, debt & 3U};
    if (!node->buried && debt == 0 && node->kind != YM_NODE_GONE) *first = chart->stops.count;
    chart->stops.items[chart->stops.count++] = stop;
    chart->marks.items[chart->marks.count] = mark;
    return chart->marks.count++;
}

static bool make_room_for_stops(const ym_integration *integration, uint32_t count) {
    ym_chart *chart = integration->chart;
    return YM_RESERVE(integration->memory, chart->stops, (size_t)chart->stops.count + count) &&
           YM_RESERVE(integration->memory, chart->marks, (size_t)chart->marks.count + count);
}

/* The vertex for an offer's node and debt, or YM_NONE if a way as cheap owes less. */
static uint32_t vertex_for(ym_integration *integration, const ym_offer *offer) {
    const ym_roadmap *roadmap = &integration->lattice->roadmap;
    ym_chart *chart = integration->chart;
    uint32_t vertex = offer->target;
    for (uint32_t debt = 1; debt <= offer->debt; debt++) {
        if (vertex != YM_NONE && chart->marks.items[vertex].cost <= offer->cost) return YM_NONE;
        uint32_t node = offer->target - chart->sample_count;
        uint32_t *known = &integration->indebted.items[(debt - 1) * roadmap->nodes.count + node];
        if (*known == YM_NONE && debt == offer->debt && make_room_for_stops(integration, 1)) {
            *known = add_stop(chart, roadmap->world, &roadmap->nodes.items[node], node, debt);
        }
        vertex = *known;
    }
    return vertex;
}

static void make_offer(ym_integration *integration, const ym_offer *offer) {
    uint32_t vertex = vertex_for(integration, offer);
    if (vertex == YM_NONE) return;
    ym_mark *mark = &integration->chart->marks.items[vertex];
    if (offer->cost >= mark->cost) return;
    mark->cost = offer->cost;
    mark->ahead = offer->from;
    mark->next = offer->breaches ? YM_BY_BREACH : YM_BY_LINK;
    ym_buckets_push(&integration->queue, integration->memory, offer->cost, vertex);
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
    if (offer.debt > 0 && edge->target < chart->sample_count) return; /* rounding at a margin */
    if (!shallow) {
        make_offer(integration, &offer);
    } else if (ym_vertex_cost(chart, edge->target) == INFINITY) {
        YM_APPEND(integration->memory, integration->shallow_offers, offer);
    }
}

static void spread_along_breach(ym_integration *integration, uint32_t from, double cost,
                                uint32_t debt, const ym_breach_link *link) {
    ym_edge edge = *link->edge;
    edge.target = link->target;
    if (link->is_reversed) { /* it ends at a sample, so it is not buried throughout */
        edge.head = link->edge->tail;
        edge.tail = link->edge->head;
        edge.starts_buried = link->edge->ends_buried;
        edge.ends_buried = link->edge->starts_buried;
    }
    spread_along(integration, from, cost, debt, &edge,
                 (const ym_charge *)(const void *)((const char *)link->edge + link->charges_at));
}

static void spread_along_crossings(ym_integration *integration, uint32_t from, double cost,
                                   uint32_t debt, uint32_t node) {
    const ym_lattice *lattice = integration->lattice;

    ym_edges edges = ym_edges_in(lattice->roadmap.nodes.items[node].edges[YM_CROSSINGS]);
    for (uint32_t i = 0; i < edges.count; edges.charges += edges.items[i++].charges) {
        ym_edge edge = edges.items[i];
        edge.target = ym_node_vertex(lattice, edge.target);
        spread_along(integration, from, cost, debt, &edge, edges.charges);
    }
}

/* Most offers are no better than what is known, and which are is too even a bet to predict. So each
 * is noted with no branch, the next one overwriting it if it was no good, and then they are
 * applied. */
typedef struct bid {
    double cost;
    uint32_t target, ahead;
    uint32_t next;
} bid;

enum { MOST_BIDS = 3 * BATCH };

static inline bid *note_bid(bid *slot, const ym_mark *marks, uint32_t target, double cost,
                            uint32_t ahead, uint32_t next) {
    slot->cost = cost;
    slot->target = target;
    slot->ahead = ahead;
    slot->next = next;
    return slot + (cost < marks[target].cost);
}

/* Gives `bids`, empty again. */
static bid *apply_bids(ym_integration *integration, bid *bids, const bid *end) {
    ym_mark *marks = integration->chart->marks.items;
    for (const bid *made = bids; made != end; made++) {
        /* The analyzer cannot see that `end` moves only past a bid just written. */
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript) */
        ym_mark *mark = &marks[made->target];
        if (made->cost >= mark->cost) continue;
        mark->cost = made->cost;
        mark->ahead = made->ahead;
        mark->next = (uint8_t)made->next;
        ym_buckets_push(&integration->queue, integration->memory, made->cost, made->target);
    }
    return bids;
}

static void spread_along_links(ym_integration *integration, const uint32_t *vertices,
                               uint32_t count, bid *bids) {
    const ym_lattice *lattice = integration->lattice;
    const ym_chart *chart = integration->chart;
    const ym_mark *marks = chart->marks.items;
    bid *end = bids;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t from = vertices[i];
        const ym_stop *owing = from < lattice->first_link.count
                                   ? NULL
                                   : &chart->stops.items[from - chart->sample_count];
        uint32_t debt = owing ? owing->debt : 0;
        double cost = marks[from].cost;
        uint32_t vertex = owing ? ym_node_vertex(lattice, owing->node) : from;
        const ym_link *link = &lattice->links.items[lattice->first_link.items[vertex]];

        for (; link->target != YM_NONE; link++) {
            if (link->target & YM_IS_BREACH) {
                if (link->target == YM_ALL_CROSSINGS) {
                    spread_along_crossings(integration, from, cost, debt,
                                           vertex - chart->sample_count);
                } else {
                    spread_along_breach(integration, from, cost, debt,
                                        &lattice->breaches.items[link->target & ~YM_IS_BREACH]);
                }
                marks = chart->marks.items; /* a new stop may have moved them */
            } else if (debt == 0) {
                if (end == bids + MOST_BIDS) end = apply_bids(integration, bids, end);
                end = note_bid(end, marks, link->target, cost + link->cost, from, YM_BY_LINK);
            }
        }
    }
    apply_bids(integration, bids, end);
}

/* A straight line is a mix of two neighbouring directions, and nodes take the turns. So a sample
 * spreads only along the three steps that lie about opposite its own. */
enum { NARROW_FAN = 0x0380, WIDE_FAN = 0x07C0 };

static inline uint32_t fan_of(uint32_t step, uint32_t shape) {
    return (shape * 0x10001U) << step >> YM_STEPS;
}

/* For samples on plain ground whose narrow fan is clear, which most are. */
static void spread_in_the_open(ym_integration *integration, const uint32_t *samples, uint32_t count,
                               bid *bids) {
    const int32_t *offsets = integration->lattice->offsets;
    const ym_mark *marks = integration->chart->marks.items;
    bid *end = bids;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t sample = samples[i];
        const ym_mark mark = marks[sample];
        for (uint32_t turn = YM_STEPS - 1; turn <= YM_STEPS + 1; turn++) {
            uint32_t back = (mark.next + turn) % YM_STEPS;
            end = note_bid(end, marks, sample - (uint32_t)offsets[back],
                           mark.cost + YM_STEP_LENGTH[back], mark.ahead, back);
        }
    }
    apply_bids(integration, bids, end);
}

/* Beside an obstacle the mix may have to give a little, and at a border the line may bend. */
static void spread_elsewhere(ym_integration *integration, const uint32_t *samples, uint32_t count,
                             bid *bids) {
    const ym_lattice *lattice = integration->lattice;
    const ym_mark *marks = integration->chart->marks.items;
    bid *end = bids;
    for (uint32_t i = 0; i < count; i++) {
        if (end > bids + MOST_BIDS - YM_STEPS) end = apply_bids(integration, bids, end);
        uint32_t sample = samples[i];
        const ym_mark mark = marks[sample];
        uint32_t way = mark.next & YM_NEXT_MASK;
        uint32_t steps = mark.steps;
        const float *lengths = YM_STEP_LENGTH;
        float multiplier = 1;
        if (mark.flags & YM_SAMPLE_BORDER) {
            lengths = lattice->tariffs.items[lattice->samples.items[sample].ground.tariff].costs;
        } else {
            if (mark.flags & YM_SAMPLE_PRICED)
                multiplier = lattice->samples.items[sample].ground.multiplier;
            steps &= way < YM_STEPS ? fan_of(way, WIDE_FAN) : steps;
        }
        for (; steps != 0; steps &= steps - 1) {
            uint32_t k = ym_lowest_bit(steps);
            end = note_bid(end, marks, sample + (uint32_t)lattice->offsets[k],
                           mark.cost + lengths[k] * multiplier, mark.ahead, k ^ YM_STEPS / 2);
        }
    }
    apply_bids(integration, bids, end);
}

/* Sorts a batch by what each vertex needs, so that the loop over each sort has few branches. */
static void settle_batch(ym_integration *integration, const uint32_t *vertices, uint32_t count) {
    ym_mark *marks = integration->chart->marks.items;
    uint32_t fresh[BATCH];
    uint32_t fresh_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t next = marks[vertices[i]].next;
        marks[vertices[i]].next = next | YM_SETTLED;
        fresh[fresh_count] = vertices[i];
        fresh_count += next < YM_SETTLED;
    }
    uint32_t open[BATCH];
    uint32_t others[BATCH];
    uint32_t linked[BATCH];
    uint32_t open_count = 0;
    uint32_t other_count = 0;
    uint32_t linked_count = 0;
    for (uint32_t i = 0; i < fresh_count; i++) {
        const ym_mark *mark = &marks[fresh[i]];
        uint32_t hindrance = (fan_of(mark->next % YM_STEPS, NARROW_FAN) & ~(uint32_t)mark->steps) |
                             (mark->next & YM_STEPS) |
                             (mark->flags & (YM_SAMPLE_PRICED | YM_SAMPLE_BORDER));
        open[open_count] = others[other_count] = linked[linked_count] = fresh[i];
        open_count += hindrance == 0;
        other_count += (uint32_t)(hindrance != 0) - ((mark->flags & YM_IS_STOP) != 0);
        linked_count += (mark->flags & YM_SAMPLE_LINKED) != 0;
    }
    bid bids[MOST_BIDS];
    integration->work += fresh_count;
    spread_in_the_open(integration, open, open_count, bids);
    spread_elsewhere(integration, others, other_count, bids);
    spread_along_links(integration, linked, linked_count, bids);
}

static void seed_area(ym_integration *integration, ym_box area) {
    const ym_lattice *lattice = integration->lattice;
    const ym_roadmap *roadmap = &lattice->roadmap;
    ym_offer offer = {0, YM_NONE, 0, 0, false};
    ym_walk walk = ym_walk_box(&lattice->grid, area);
    for (uint32_t sample; ym_walk_next(&walk, &sample);) {
        yomp_vec2 at = ym_sample_place(&lattice->grid, sample);
        if (lattice->samples.items[sample].steps == 0 || !ym_box_contains(area, at)) continue;
        offer.target = sample;
        if (!ym_is_inside(roadmap->world, at, YM_OBSTACLES)) make_offer(integration, &offer);
    }
    walk = ym_walk_box(&roadmap->world->cells, area);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            const ym_node *node = &roadmap->nodes.items[roadmap->nodes_in[cell].items[i]];
            offer.target = ym_node_vertex(lattice, roadmap->nodes_in[cell].items[i]);
            if (!node->buried && ym_box_contains(area, node->at)) make_offer(integration, &offer);
        }
    }
}

static void seed_anchor(ym_integration *integration, yomp_vec2 anchor) {
    ym_lattice *lattice = integration->lattice;
    ym_node node = ym_point_as_node(anchor);
    if (!make_room_for_stops(integration, 1)) return;
    uint32_t stop = add_stop(integration->chart, lattice->cache.world, &node, 0, 0);
    integration->chart->marks.items[stop].cost = 0;
    ym_draft_links(lattice, &node);
    integration->memory->refused |= ym_was_refused(&lattice->cache.memory);
    for (uint32_t i = 0, charge = 0; i < lattice->draft.edges.count; i++) {
        const ym_edge *edge = &lattice->draft.edges.items[i];
        spread_along(integration, stop, 0, 0, edge,
                     edge->charges > 0 ? lattice->draft.charges.items + charge : NULL);
        charge += edge->charges;
    }
}

/* In mud, a sample inside an area is much dearer to reach than the area's border. */
static void seed_muddy_border(ym_integration *integration, ym_box area) {
    const ym_lattice *lattice = integration->lattice;
    const yomp_world *world = lattice->cache.world;
    double clearance = ym_clearance(world, integration->mover.radius);
    for (uint32_t side = 0; side < 4 && world->live_count[YOMP_TERRAIN] > 0; side++) {
        yomp_vec2 from = ym_box_corner(area, side);
        yomp_vec2 to = ym_box_corner(area, (side + 1) % 4);
        uint32_t parts = (uint32_t)(ym_distance(from, to) * lattice->grid.inverse + 1.001);
        for (uint32_t i = 0; i < parts; i++) {
            yomp_vec2 at = ym_box_nearest(area, ym_lerp(from, to, (double)i / parts));
            if (ym_multiplier_at(world, at) > 1 && ym_is_free(world, at, clearance, YM_OBSTACLES))
                seed_anchor(integration, at);
        }
    }
}

static bool clear_chart(ym_integration *integration) {
    const ym_lattice *lattice = integration->lattice;
    const ym_roadmap *roadmap = &lattice->roadmap;
    const yomp_world *world = roadmap->world;
    ym_memory *memory = integration->memory;
    ym_chart *chart = integration->chart;
    size_t indebted = ym_has_gates(roadmap) ? (size_t)YM_HALVES * roadmap->nodes.count : 0;
    chart->stops.count = 0;
    chart->sample_count = lattice->samples.count;
    if (!YM_RESERVE(memory, chart->marks, lattice->first_link.count + indebted / 8 + BATCH) ||
        !YM_RESIZE(memory, chart->marks, lattice->samples.count) ||
        !YM_RESIZE(memory, chart->hp, world->shapes.count) ||
        !YM_RESIZE(memory, chart->first_stop, roadmap->cell_count) ||
        !YM_RESIZE(memory, integration->indebted, indebted + 1) ||
        !make_room_for_stops(integration, roadmap->nodes.count)) {
        return false;
    }
    for (uint32_t i = 0; i < lattice->samples.count; i++) {
        ym_mark mark = {INFINITY, YM_NONE, lattice->samples.items[i].steps,
                        lattice->samples.items[i].flags, 0};
        chart->marks.items[i] = mark;
    }
    for (uint32_t i = 0; i < world->shapes.count; i++)
        chart->hp.items[i] = world->shapes.items[i].hp;
    memset(chart->first_stop.items, 0xFF, chart->first_stop.count * sizeof(uint32_t));
    memset(integration->indebted.items, 0xFF, integration->indebted.count * sizeof(uint32_t));
    for (uint32_t i = 0; i < roadmap->nodes.count; i++)
        add_stop(chart, world, &roadmap->nodes.items[i], i, 0);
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
    ym_buckets_begin(&integration->queue, world->least_multiplier,
                     world->live_count[YOMP_TERRAIN] > 0 ? YM_MOST_BUCKETS : FEW_BUCKETS);
    if (!clear_chart(integration)) return;

    ym_goal_set_near(&integration->goal, world, &integration->tracer, goal, mover.radius,
                     ym_box_center(goal));
    chart->goal = integration->goal.area;
    chart->goal_moved = integration->goal.moved;
    if (ym_is_area(chart->goal)) {
        seed_area(integration, chart->goal);
        seed_muddy_border(integration, chart->goal);
    }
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
        const uint32_t *vertices = NULL;
        uint32_t count =
            ym_buckets_take(&integration->queue, integration->memory, BATCH, &vertices);
        if (count > 0) {
            settle_batch(integration, vertices, count);
        } else {
            allow_shallow_offers(integration);
        }
    }
}
