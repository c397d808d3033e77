/* Dijkstra's inner loops: what a settled vertex offers its neighbours. */
#include "flow/integrate.h"

#include "base/bits.h"
#include "roadmap/nodes.h"

#include <string.h>

enum { BATCH = 256 };

/* What a vertex's offers add to: a little over its cost, so that even the largest costs rise along
 * a way, which therefore has no loop. */
static inline double onward_from(double cost) {
    return cost * (1 + 0x1p-45) + 0x1p-100;
}

/* See ym_mark. */
static inline double cost_by(double cost, uint32_t next) {
    uint64_t bits = 0;
    memcpy(&bits, &cost, sizeof bits);
    bits = (bits & ~(uint64_t)YM_NEXT_MASK) | next;
    memcpy(&cost, &bits, sizeof cost);
    return cost;
}

static inline void take_way(ym_integration *integration, uint32_t vertex, double cost,
                            uint32_t ahead, uint32_t next) {
    if (integration->is_repair) ym_repair_lose(integration, vertex);
    ym_mark *mark = &integration->chart->marks.items[vertex];
    mark->cost = cost;
    mark->ahead = ahead;
    mark->next = (uint8_t)next;
    ym_buckets_push(&integration->queue, integration->memory, cost, vertex);
}

/* Settles a tie between links by place, since a node's number depends on the edits made. */
static bool leads_first(const ym_integration *integration, uint32_t a, uint32_t b) {
    const ym_chart *chart = integration->chart;
    if (b == YM_NONE || a == b) return false;
    yomp_vec2 first = ym_vertex_place(chart, a);
    yomp_vec2 second = ym_vertex_place(chart, b);
    if (!ym_same(first, second)) return ym_before(first, second);
    if (a < chart->sample_count || b < chart->sample_count) return a < b;
    const ym_stop *one = &chart->stops.items[a - chart->sample_count];
    const ym_stop *other = &chart->stops.items[b - chart->sample_count];
    if (one->debt != other->debt) return one->debt < other->debt;
    uint32_t anchors = chart->sample_count + chart->node_room;
    if (one->debt == 0 && (a >= anchors || b >= anchors)) return a < b;
    const ym_node *nodes = integration->lattice->roadmap.nodes.items;
    return ym_compare_nodes(&nodes[one->node], &nodes[other->node]) < 0;
}

static inline void offer_link(ym_integration *integration, uint32_t vertex, double cost,
                              uint32_t from, uint32_t next) {
    const ym_mark *mark = &integration->chart->marks.items[vertex];
    if (cost < mark->cost || (cost == mark->cost && leads_first(integration, from, mark->ahead)))
        take_way(integration, vertex, cost, from, next);
}

/* The vertex for a node and a debt, or YM_NONE if a way as cheap owes less. */
static uint32_t vertex_for(ym_integration *integration, uint32_t vertex, uint32_t debt,
                           double cost) {
    const ym_node *nodes = integration->lattice->roadmap.nodes.items;
    ym_chart *chart = integration->chart;
    ym_indices *indebted = &integration->indebted;
    uint32_t node = vertex - chart->sample_count;
    if (indebted->count == 0) {
        if (!YM_RESIZE(integration->memory, *indebted, (size_t)YM_HALVES * chart->node_room))
            return YM_NONE;
        memset(indebted->items, 0xFF, indebted->count * sizeof(uint32_t));
    }
    uint32_t *known = &indebted->items[(size_t)node * YM_HALVES];
    if (chart->marks.items[vertex].cost < cost ||
        (debt > 1 && known[0] != YM_NONE && chart->marks.items[known[0]].cost < cost))
        return YM_NONE;
    known += debt - 1;
    if (*known == YM_NONE) {
        *known = ym_chart_add_stop(chart, integration->memory, &nodes[node], node, debt);
    } else if (chart->marks.items[*known].cost == INFINITY) { /* the node may be another by now */
        uint8_t changed = chart->marks.items[*known].flags & YM_CHANGED;
        ym_chart_set_stop(chart, *known - chart->sample_count, &nodes[node], node, debt);
        chart->marks.items[*known].flags |= changed;
    }
    return *known;
}

/* Offers the way along an edge from the vertex `from`, which owes `debt`. */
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
    debt = ym_debt_after(edge, debt, &shallow);
    uint32_t next = shallow ? YM_BY_NICK : edge->charges > 0 ? YM_BY_BREACH : YM_BY_LINK;
    cost = cost_by(
        ym_min(cost + price * chart->grid.inverse + (shallow ? YM_NICK_PENALTY : 0), 1e300), next);
    uint32_t target = edge->target;
    if (debt > 0) { /* at a sample, that is only rounding at a margin */
        target =
            target < chart->sample_count ? YM_NONE : vertex_for(integration, target, debt, cost);
    }
    if (target != YM_NONE) offer_link(integration, target, cost, from, next);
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
    cost = cost_by(cost, next);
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
        if (made->cost < mark->cost)
            take_way(integration, made->target, made->cost, made->ahead, made->next);
    }
    return bids;
}

static void spread_along_links(ym_integration *integration, uint32_t from) {
    const ym_lattice *lattice = integration->lattice;
    const ym_chart *chart = integration->chart;
    uint32_t debt = 0;
    uint32_t vertex = from;
    if (from >= chart->sample_count + chart->node_room) {
        debt = chart->stops.items[from - chart->sample_count].debt;
        vertex = ym_node_vertex(lattice, chart->stops.items[from - chart->sample_count].node);
    }

    double cost = onward_from(chart->marks.items[from].cost);
    const ym_link *link = &lattice->links.items[lattice->first_link.items[vertex]];
    for (;; link++) {
        const ym_mark *marks = chart->marks.items; /* a new stop may have moved them */
        for (; !(link->target & YM_IS_BREACH); link++) {
            double offer = cost_by(cost + link->cost, YM_BY_LINK);
            if (offer <= marks[link->target].cost && debt == 0)
                offer_link(integration, link->target, offer, from, YM_BY_LINK);
        }
        if (link->target >= YM_ALL_CROSSINGS) break;
        spread_along_breach(integration, from, cost, debt,
                            &lattice->breaches.items[link->target & ~YM_IS_BREACH]);
    }
    if (link->target == YM_ALL_CROSSINGS)
        spread_along_crossings(integration, from, cost, debt, vertex - chart->sample_count);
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
                           onward_from(mark.cost) + YM_STEP_LENGTH[back], mark.ahead, back);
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
                           onward_from(mark.cost) + lengths[k] * multiplier, mark.ahead,
                           k ^ YM_STEPS / 2);
        }
    }
    apply_bids(integration, bids, end);
}

/* Sorts a batch by what each sample needs, so that the loop over each sort has few branches. */
static void spread_by_steps(ym_integration *integration, const uint32_t *samples, uint32_t count) {
    const ym_mark *marks = integration->chart->marks.items;
    uint32_t open[BATCH];
    uint32_t others[BATCH];
    uint32_t open_count = 0;
    uint32_t other_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const ym_mark *mark = &marks[samples[i]];
        uint32_t hindrance = (fan_of(mark->next % YM_STEPS, NARROW_FAN) & ~(uint32_t)mark->steps) |
                             (mark->next & YM_STEPS) |
                             (mark->flags & (YM_SAMPLE_PRICED | YM_SAMPLE_BORDER));
        open[open_count] = others[other_count] = samples[i];
        open_count += hindrance == 0;
        other_count += hindrance != 0;
    }
    bid bids[MOST_BIDS];
    spread_in_the_open(integration, open, open_count, bids);
    spread_elsewhere(integration, others, other_count, bids);
}

/* In a repair a cost can rise, and leave its vertex in too early a bucket. */
static uint32_t keep_those_due(ym_integration *integration, uint32_t *vertices, uint32_t count) {
    const ym_buckets *queue = &integration->queue;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        double early_by = integration->chart->marks.items[vertices[i]].cost - queue->base;
        if (early_by < queue->width * 1.0001 + queue->base * 1e-11) vertices[kept++] = vertices[i];
    }
    return kept;
}

static void settle_batch(ym_integration *integration, const uint32_t *taken, uint32_t count) {
    ym_mark *marks = integration->chart->marks.items;
    ym_indices *stepping = &integration->stepping;
    uint32_t vertices[BATCH];
    uint32_t linked[BATCH] = {0};
    memcpy(vertices, taken, count * sizeof *taken);
    if (integration->is_repair) count = keep_those_due(integration, vertices, count);
    if (!YM_RESERVE(integration->memory, *stepping, (size_t)stepping->count + BATCH)) return;
    uint32_t *samples = stepping->items + stepping->count;
    uint32_t fresh_count = 0;
    uint32_t sample_count = 0;
    uint32_t linked_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        ym_mark *mark = &marks[vertices[i]];
        uint32_t is_fresh = mark->next < YM_SETTLED;
        mark->next |= YM_SETTLED;
        samples[sample_count] = linked[linked_count] = vertices[i];
        fresh_count += is_fresh;
        sample_count += is_fresh & !(mark->flags & YM_IS_STOP);
        linked_count += is_fresh & ((mark->flags & YM_SAMPLE_LINKED) != 0);
    }
    stepping->count += sample_count;
    integration->work += fresh_count;
    for (uint32_t i = 0; i < linked_count; i++)
        spread_along_links(integration, linked[i]);
}

/* Only a link can be shorter than a bucket. Steps wait until those have done, since which steps a
 * sample offers depends on the way that it ends up with. */
bool ym_spread_further(ym_integration *integration) {
    ym_indices *stepping = &integration->stepping;
    if (stepping->count > 0 && ym_buckets_is_spent(&integration->queue)) {
        uint32_t count = stepping->count < BATCH ? stepping->count : (uint32_t)BATCH;
        stepping->count -= count;
        spread_by_steps(integration, stepping->items + stepping->count, count);
        return true;
    }
    const uint32_t *vertices = NULL;
    uint32_t count = ym_buckets_take(&integration->queue, integration->memory, BATCH, &vertices);
    if (count > 0) settle_batch(integration, vertices, count);
    return count > 0;
}

void ym_spread_from_anchors(ym_integration *integration) {
    const ym_chart *chart = integration->chart;
    const ym_draft *links = &integration->anchor_links;
    for (uint32_t anchor = 0, i = 0, charge = 0; anchor < chart->anchor_count; anchor++) {
        uint32_t from = chart->sample_count + chart->node_room + anchor;
        for (; i < integration->anchor_ends.items[anchor]; i++) {
            const ym_edge *edge = &links->edges.items[i];
            spread_along(integration, from, onward_from(0), 0, edge,
                         edge->charges > 0 ? links->charges.items + charge : NULL);
            charge += edge->charges;
        }
    }
}
