#include "visibility/search.h"

#include "base/bits.h"
#include "geometry/polygon.h"

#include <string.h>

/* The two top bits of a heap item say what the rest is an index of. */
#define ITEM_IS_LABEL 0U
#define ITEM_IS_MOVE 0x40000000U
#define ITEM_IS_SWEEP 0x80000000U
#define ITEM_IS_REST 0xC0000000U /* of a label's ways */
#define ITEM_INDEX 0x3FFFFFFFU

/* Work is counted in edges. None of it depends on what was cached. */
enum { WORK_A_NODE = 8, WORK_A_MOVE = 20, WORK_A_COLUMN = 30 };

enum { USUAL_ROOM = 256 };

static const ym_heap_entry EMPTY_HAND = {INFINITY, 0, YM_NONE};

void ym_search_release(ym_search *search) {
    ym_graph_reader_release(&search->reader);
    for (size_t i = 0; i < sizeof search->sweeps / sizeof *search->sweeps; i++) {
        ym_sweep_release(&search->sweeps[i], search->memory);
    }
    YM_RELEASE(search->memory, search->starts);
    YM_RELEASE(search->memory, search->finishes);
    YM_RELEASE(search->memory, search->labels);
    YM_RELEASE(search->memory, search->open);
    YM_RELEASE(search->memory, search->put_off);
    YM_RELEASE(search->memory, search->moves);
    YM_RELEASE(search->memory, search->shallow_moves);
}

/* H. No length costs less than the least multiplier, and no surcharge is negative. */
static double least_cost_to_goal(const ym_search *search, yomp_vec2 from) {
    return ym_box_distance(search->goal->area, from) * search->world->least_multiplier;
}

static uint32_t node_index(const ym_search *search, uint32_t label) {
    while (label >= search->node_count)
        label -= search->node_count;
    return label;
}

static const ym_node *node_of(const ym_search *search, uint32_t label) {
    return &search->reader.roadmap->nodes.items[node_index(search, label)];
}

static yomp_vec2 place_of(const ym_search *search, uint32_t label) {
    if (label >= search->first_start) return search->starts.items[label - search->first_start].at;
    return node_of(search, label)->at;
}

static uint32_t debt_of(const ym_search *search, uint32_t label) {
    return label < search->node_count || label >= search->first_start ? 0
                                                                      : label / search->node_count;
}

/* On a tie, fewer rectangles win, then the smaller H. */
static bool improves_on(const ym_search *search, const ym_label *offer, const ym_label *held) {
    if (held->stamp != search->stamp) return true;
    if (held->nicks < offer->nicks) return false;

    if (fabs(offer->cost - held->cost) > search->tie) return offer->cost < held->cost;
    if (offer->crossed != held->crossed) return offer->crossed < held->crossed;
    /* A closed label keeps its parent, or ties could make a loop. */
    return !held->closed && least_cost_to_goal(search, place_of(search, offer->parent)) <
                                least_cost_to_goal(search, place_of(search, held->parent));
}

static void relax(ym_search *search, uint32_t target, const ym_label *offer) {
    ym_label *labels = search->labels.items;
    if (!improves_on(search, offer, &labels[target])) return;
    for (uint32_t less = target; less >= search->node_count;) { /* the same node with less debt */
        less -= search->node_count;
        if (labels[less].stamp == search->stamp && labels[less].cost <= offer->cost) return;
    }
    labels[target] = *offer;
    const ym_roadmap *roadmap = search->reader.roadmap;
    double estimate =
        offer->cost + least_cost_to_goal(search, roadmap->places.items[node_index(search, target)]);
    ym_heap_push(&search->open, search->memory, estimate, offer->cost, target);
}

static void queue_move(ym_search *search, const ym_move *move, double estimate) {
    if (!YM_PUSH(search->memory, search->moves, *move)) return;
    ym_heap_push(&search->open, search->memory, estimate, estimate,
                 ITEM_IS_MOVE | (search->moves.count - 1));
}

static void take_priced_move(ym_search *search, const ym_move *move) {
    if (move->target == YM_NONE) {
        queue_move(search, move, move->label.cost);
    } else {
        relax(search, move->target, &move->label);
    }
}

/* Takes any edge: to a node, or with `end` to the goal. */
static void take_edge(ym_search *search, uint32_t from, const ym_edge *edge,
                      const ym_charge *charges, const ym_end *end) {
    const ym_label *parent = &search->labels.items[from];
    ym_move move = {{parent->cost + edge->ground, search->stamp, from, parent->crossed,
                     search->nicks, false, false, edge->charges > 0},
                    YM_NONE,
                    {{0, 0}, {0, 0}, 0},
                    true};
    for (uint32_t i = 0; i < edge->charges; i++) {
        double hp = ym_priced_hp(search->world, search->reader.draft.tracer, charges[i].shape);
        move.label.cost += ym_charge_cost(search->world, search->mover, &charges[i], hp);
        move.label.crossed += charges[i].enters;
    }
    bool shallow = false;
    uint32_t debt = ym_debt_after(edge, debt_of(search, from), &shallow);
    if (end) {
        move.end = *end;
        move.label.cost += end->cost;
    } else {
        move.target = debt * search->node_count + edge->target;
    }
    if (!shallow) {
        take_priced_move(search, &move);
        return;
    }
    bool is_reached = !end && search->labels.items[move.target].stamp == search->stamp;
    if (!is_reached && YM_PUSH(search->memory, search->moves, move)) {
        YM_APPEND(search->memory, search->shallow_moves, search->moves.count - 1);
    }
}

/* Takes the edges whose estimate is within `horizon`, and gives the least estimate of the rest.
 * Most edges lead too far aside ever to matter, and this keeps them out of the heap. */
static double take_edges(ym_search *search, uint32_t from, ym_edges edges, double horizon) {
    const ym_roadmap *roadmap = search->reader.roadmap;
    const yomp_vec2 *places = roadmap->places.items;
    ym_label *labels = search->labels.items;
    const ym_label parent = labels[from];
    const ym_box goal = search->goal->area;
    const double least_multiplier = search->world->least_multiplier;
    /* Where only length counts, a best way never turns back at a corner. */
    bool is_taut = !search->is_priced && parent.parent < search->node_count;
    yomp_vec2 here = places[node_index(search, from)];
    yomp_vec2 heading = is_taut ? ym_sub(here, places[parent.parent]) : ym_vec(0, 0);
    double nearest_left = INFINITY;
    search->work += edges.count;
    for (uint32_t i = 0, charge = 0; i < edges.count; charge += edges.items[i++].charges) {
        const ym_edge *edge = &edges.items[i];
        if (ym_dot(heading, ym_sub(places[edge->target], here)) < 0) continue;
        double cost = parent.cost + edge->ground;
        double estimate = cost + ym_box_distance(goal, places[edge->target]) * least_multiplier;
        if (estimate > horizon) {
            nearest_left = ym_min(nearest_left, estimate);
            continue;
        }
        ym_label *held = &labels[edge->target];
        ym_prefetch(&roadmap->nodes.items[edge->target].edges);
        bool is_reached = held->stamp == search->stamp;
        if (is_reached && held->cost < cost - search->tie) continue;
        if (is_reached || edge->charges > 0 || from >= search->node_count) {
            take_edge(search, from, edge, edge->charges > 0 ? edges.charges + charge : NULL, NULL);
            continue;
        }
        /* The usual case: a plain edge to a node not seen before. */
        ym_label label = {cost,          search->stamp, from,  parent.crossed,
                          search->nicks, false,         false, false};
        *held = label;
        ym_heap_entry entry = {estimate, (float)cost, edge->target};
        if (ym_heap_before(&entry, &search->in_hand)) {
            ym_heap_entry worse = search->in_hand;
            search->in_hand = entry;
            entry = worse;
        }
        if (entry.item != YM_NONE)
            ym_heap_push(&search->open, search->memory, entry.key, entry.tie, entry.item);
    }
    return nearest_left;
}

/* Queues a step that is tested and priced only if the search gets as far as its estimate. */
static void propose_move(ym_search *search, uint32_t from, uint32_t node, ym_end end) {
    ym_move move;
    memset(&move, 0, sizeof move);
    move.label.parent = from;
    move.target = node;
    move.end = end;
    double least = ym_distance(place_of(search, from), end.at) * search->world->least_multiplier;
    double rest = node == YM_NONE ? end.cost : least_cost_to_goal(search, end.at);
    queue_move(search, &move, search->labels.items[from].cost + least + rest);
}

/* Whether a wall stands between a point and the goal. */
static bool is_screened(ym_search *search, yomp_vec2 from, yomp_vec2 end) {
    double clearance = ym_clearance(search->world, search->mover.radius);
    ym_capsule line = ym_capsule_of(end, from, clearance);
    for (uint32_t i = 0; i < YM_SCREENS && i < search->screens_seen; i++) {
        if (ym_capsule_hits(&line, search->screens[i][0], search->screens[i][1])) return true;
    }
    const ym_side *wall =
        ym_find_blocker(search->world, end, from, clearance, search->reader.roadmap->walls);
    if (!wall) return false;
    yomp_vec2 *screen = search->screens[search->screens_seen++ % YM_SCREENS];
    screen[0] = wall->a;
    screen[1] = wall->b;
    return true;
}

static void propose_finish(ym_search *search, uint32_t from, ym_end end) {
    if (from < search->first_start) {
        const ym_node *node = node_of(search, from);
        yomp_vec2 offset = ym_sub(end.at, node->at);
        if (!ym_is_tangent(node, offset, ym_length(offset), search->world->skin)) return;
    }
    search->work += WORK_A_NODE;
    if (!is_screened(search, place_of(search, from), end.at))
        propose_move(search, from, YM_NONE, end);
}

static void propose_finishes(ym_search *search, uint32_t from) {
    if (ym_is_area(search->goal->area)) {
        yomp_vec2 nearest = ym_box_nearest(search->goal->area, place_of(search, from));
        ym_end end = {nearest, nearest, 0};
        propose_finish(search, from, end);
    }
    for (uint32_t i = 0; i < search->finishes.count; i++) {
        propose_finish(search, from, search->finishes.items[i]);
    }
}

/* What blocks a proposed move: see ym_tier. */
static uint32_t opaque_to_move(const ym_search *search, const ym_move *move) {
    const ym_roadmap *roadmap = search->reader.roadmap;
    uint32_t label = move->target != YM_NONE ? move->target : move->label.parent;
    if (label >= search->first_start || node_of(search, label)->buried) return roadmap->walls;
    return ym_opaque_at(roadmap, ym_tier_of(node_of(search, label)));
}

static void test_move(ym_search *search, ym_move move) {
    ym_draft *draft = &search->reader.draft;
    uint32_t from = move.label.parent;
    search->work += WORK_A_MOVE;
    ym_draft_begin(draft);
    if (!ym_draft_edge(draft, search->reader.roadmap, place_of(search, from), move.end.at,
                       move.target, opaque_to_move(search, &move))) {
        return;
    }
    const ym_edge *edge = &draft->edges.items[0];
    if (move.target == YM_NONE && edge->ends_buried) return;
    take_edge(search, from, edge, draft->charges.items, move.target == YM_NONE ? &move.end : NULL);
}

/* Takes a node's ways that may matter soon, and queues it again for the rest. The horizon widens
 * as the search falls behind the straight line, so that no node comes up more than a few times. */
static void take_ways(ym_search *search, uint32_t label, uint32_t node, double estimate) {
    double horizon = estimate + (estimate - search->least_total) + search->world->def.scale * 0.51;
    double later = take_edges(search, label, ym_edges_of(&search->reader, node, YM_WAYS), horizon);
    ym_label *taken = &search->labels.items[label];
    taken->unfinished = later < INFINITY;
    if (!taken->unfinished) return;
    ym_heap_entry rest = {later, 0, ITEM_IS_REST | label};
    YM_APPEND(search->memory, search->put_off, rest);
    search->soonest_put_off = ym_min(search->soonest_put_off, later);
}

static void recall_put_off(ym_search *search) {
    for (uint32_t i = 0; i < search->put_off.count; i++) {
        const ym_heap_entry *rest = &search->put_off.items[i];
        ym_heap_push(&search->open, search->memory, rest->key, 0, rest->item);
    }
    search->put_off.count = 0;
    search->soonest_put_off = INFINITY;
}

static void expand(ym_search *search, uint32_t label, double estimate) {
    const ym_node *node = node_of(search, label);
    uint32_t index = node_index(search, label);
    search->labels.items[label].closed = true;
    search->work += WORK_A_NODE;
    if (node->crosses)
        (void)take_edges(search, label, ym_edges_of(&search->reader, index, YM_CROSSINGS),
                         INFINITY);
    if (node->kind == YM_NODE_GATE || node->kind == YM_NODE_POST) {
        /* To walk up to a gate and away again is never shortest. */
        if (!search->labels.items[label].breached) return;
        if (node->buried) {
            double near = 2 * (search->world->def.scale + search->mover.radius);
            if (ym_box_distance(search->goal->area, node->at) < near)
                propose_finishes(search, label);
            return;
        }
    }
    take_ways(search, label, index, estimate);
    propose_finishes(search, label);
}

static void queue_sweep(ym_search *search, uint32_t index) {
    const ym_sweep *sweep = &search->sweeps[index];
    if (ym_sweep_is_over(sweep)) return;
    double cost = search->starts.items[index / (YM_TIERS * YM_QUADRANTS)].cost;
    double estimate =
        cost + ym_sweep_least_way(sweep, search->goal->area) * search->world->least_multiplier;
    ym_heap_push(&search->open, search->memory, estimate, cost, ITEM_IS_SWEEP | index);
}

static void look_further(ym_search *search, uint32_t index) {
    ym_indices *found = &search->reader.found;
    uint32_t start = search->first_start + index / (YM_TIERS * YM_QUADRANTS);
    found->count = 0;
    ym_sweep_column(&search->sweeps[index], search->memory, found);
    search->work += WORK_A_COLUMN + found->count;
    for (uint32_t i = 0; i < found->count; i++) {
        yomp_vec2 at = node_of(search, found->items[i])->at;
        ym_end end = {at, at, 0};
        propose_move(search, start, found->items[i], end);
    }
    queue_sweep(search, index);
}

static bool clear_labels(ym_search *search) {
    const ym_roadmap *roadmap = search->reader.roadmap;
    size_t debts = ym_has_gates(roadmap) ? YM_DEBTS : 1;
    size_t count = debts * roadmap->nodes.count + YM_MOST_STARTS;
    uint32_t zeroed = ++search->stamp == 0 ? 0 : search->labels.count;
    search->stamp += search->stamp == 0;
    search->node_count = roadmap->nodes.count;
    search->first_start = (uint32_t)count - YM_MOST_STARTS;
    search->labels.count = zeroed;
    if (count <= zeroed) return true;
    if (!YM_RESIZE(search->memory, search->labels, count > ITEM_INDEX ? SIZE_MAX : count))
        return false;
    memset(search->labels.items + zeroed, 0, (count - zeroed) * sizeof(ym_label));
    return true;
}

/* So that a second search seldom has to grow what the first one left. */
static bool make_usual_room(ym_search *search) {
    ym_memory *memory = search->memory;
    return YM_RESERVE(memory, search->open, USUAL_ROOM) &&
           YM_RESERVE(memory, search->put_off, USUAL_ROOM) &&
           YM_RESERVE(memory, search->moves, USUAL_ROOM) &&
           YM_RESERVE(memory, search->reader.found, USUAL_ROOM) &&
           YM_RESERVE(memory, search->starts, YM_MOST_STARTS) &&
           YM_RESERVE(memory, search->finishes, YM_MOST_STARTS);
}

static void open_start(ym_search *search, uint32_t start) {
    const ym_roadmap *roadmap = search->reader.roadmap;
    ym_label label = {
        search->starts.items[start].cost, search->stamp, YM_NONE, 0, 0, true, false, false};
    search->labels.items[search->first_start + start] = label;
    propose_finishes(search, search->first_start + start);

    ym_node eye = ym_point_as_node(search->starts.items[start].at);
    for (uint32_t i = 0; i < YM_TIERS * YM_QUADRANTS; i++) {
        uint32_t index = start * YM_TIERS * YM_QUADRANTS + i;
        ym_tier tier = (ym_tier)(i / YM_QUADRANTS);
        if (!ym_tier_is_used(roadmap, tier)) continue;
        ym_sweep_begin(&search->sweeps[index], search->memory, roadmap, &eye, tier,
                       i % YM_QUADRANTS);
        queue_sweep(search, index);
    }
}

void ym_search_begin(ym_search *search, ym_mover mover, yomp_vec2 from, const ym_goal *goal) {
    const ym_roadmap *roadmap = search->reader.roadmap;
    search->world = roadmap->world;
    search->mover = mover;
    search->goal = goal;
    search->is_priced = ym_has_gates(roadmap) || ym_tier_is_used(roadmap, YM_TIER_BORDERS);
    /* A point goes round each corner a skin wide, which must not lose it a tie. */
    search->tie = search->is_priced ? search->world->skin * (mover.radius > 0 ? 1 : 30) : 0;
    search->starts.count = search->finishes.count = 0;
    search->open.count = search->moves.count = search->shallow_moves.count = 0;
    search->nicks = 0;
    search->in_hand = EMPTY_HAND;
    search->put_off.count = 0;
    search->soonest_put_off = INFINITY;
    search->screens_seen = 0;
    search->least_total = least_cost_to_goal(search, from);
    ym_tracer *tracer = search->reader.draft.tracer;
    ym_add_ends(search->world, tracer, mover.radius, from, &search->starts);
    for (uint32_t i = 0; i < goal->anchors.count; i++) {
        ym_add_ends(search->world, tracer, mover.radius, goal->anchors.items[i], &search->finishes);
    }
    if (!make_usual_room(search) || !clear_labels(search)) return;
    for (uint32_t start = 0; start < search->starts.count; start++)
        open_start(search, start);
}

static void allow_shallow_moves(ym_search *search) {
    if (search->nicks < UINT8_MAX) search->nicks++;
    for (uint32_t i = 0; i < search->shallow_moves.count; i++) {
        ym_move move = search->moves.items[search->shallow_moves.items[i]];
        move.label.nicks = search->nicks;
        take_priced_move(search, &move);
    }
    search->work += search->shallow_moves.count;
    search->shallow_moves.count = 0;
}

/* False if nothing within the limit is left. */
static bool take_next(ym_search *search, double limit, ym_heap_entry *next) {
    ym_heap *open = &search->open;
    *next = search->in_hand;
    search->in_hand = EMPTY_HAND;
    if (ym_min(next->key, open->count > 0 ? open->items[0].key : INFINITY) >=
        search->soonest_put_off)
        recall_put_off(search);
    if (next->item != YM_NONE) {
        if (next->key <= limit && (open->count == 0 || ym_heap_before(next, &open->items[0])))
            return true;
        ym_heap_push(open, search->memory, next->key, next->tie, next->item);
    }
    if (open->count == 0 && limit == INFINITY) allow_shallow_moves(search);
    if (open->count == 0 || open->items[0].key > limit) return false;
    *next = ym_heap_pop(open);
    return true;
}

/* The search is bound by the wait for memory, so the edges likely to come next are sent for. */
static void prefetch_next_ways(const ym_search *search) {
    uint32_t item = search->open.count > 0 ? search->open.items[0].item : YM_NONE;
    if (item >= search->node_count) return;
    const ym_edge_block *block = search->reader.roadmap->nodes.items[item].edges[YM_WAYS];
    ym_prefetch(block);
    if (block) ym_prefetch((const char *)block + 64);
}

ym_search_result ym_search_run(ym_search *search, double limit, uint64_t work_limit) {
    while (search->work < work_limit && !search->memory->refused) {
        ym_heap_entry entry;
        if (!take_next(search, limit, &entry)) return YM_NO_MORE_ROUTES;
        uint32_t index = entry.item & ITEM_INDEX;
        uint32_t kind = entry.item - index;
        prefetch_next_ways(search);
        if (kind == ITEM_IS_LABEL) {
            if (!search->labels.items[index].closed) expand(search, index, entry.key);
        } else if (kind == ITEM_IS_REST) {
            if (search->labels.items[index].unfinished)
                take_ways(search, index, node_index(search, index), entry.key);
        } else if (kind == ITEM_IS_SWEEP) {
            look_further(search, index);
        } else if (!search->moves.items[index].priced) {
            test_move(search, search->moves.items[index]);
        } else {
            search->arrival = index;
            return YM_ROUTE_FOUND;
        }
    }
    return YM_WORK_SPENT;
}

void ym_route_points(const ym_search *search, ym_points *points) {
    const ym_move *arrival = &search->moves.items[search->arrival];
    points->count = 0;
    ym_extend_line(points, search->memory, arrival->end.real);
    ym_extend_line(points, search->memory, arrival->end.at);
    for (uint32_t label = arrival->label.parent; label != YM_NONE;
         label = search->labels.items[label].parent) {
        ym_extend_line(points, search->memory, place_of(search, label));
    }
    ym_extend_line(points, search->memory, search->starts.items[0].real);
    ym_reverse_points(points->items, points->count);
}
