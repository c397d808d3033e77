#include "roadmap/edges.h"

#include "roadmap/nodes.h"

#include <string.h>

void ym_draft_release(ym_draft *draft) {
    YM_RELEASE(draft->tracer->memory, draft->edges);
    YM_RELEASE(draft->tracer->memory, draft->charges);
    YM_RELEASE(draft->tracer->memory, draft->reaches);
}

void ym_draft_begin(ym_draft *draft) {
    draft->edges.count = draft->charges.count = 0;
    draft->seen = ym_box_empty();
}

static uint32_t halves_paid(const yomp_world *world, ym_stretch stretch) {
    double share = ym_stretch_share(world, stretch);
    return share >= 1 ? 2 : share >= 0.5 ? 1 : 0;
}

static void charge_edge(ym_draft *draft, const yomp_world *world, const ym_leg *leg,
                        ym_edge *edge) {
    const ym_tracer *tracer = draft->tracer;
    if (!YM_RESERVE(tracer->memory, draft->charges,
                    (size_t)draft->charges.count + tracer->contacts.count)) {
        return;
    }
    uint32_t first = draft->charges.count;
    for (uint32_t i = 0; i < tracer->contacts.count; i++) {
        const ym_contact *contact = &tracer->contacts.items[i];
        /* By depth, a brush is free. An edge keeps one charge all the same, to be a breach. */
        bool is_free = contact->depth == 0 && world->def.pricing == YOMP_PRICING_DEPTH;
        if (is_free && (draft->charges.count > first || i + 1 < tracer->contacts.count)) continue;
        ym_charge charge = {contact->depth, contact->shape,
                            (uint8_t)(2 * ym_contact_share(contact, leg)),
                            contact->depth > 0 && contact->entry > 0};
        draft->charges.items[draft->charges.count++] = charge;
    }
    edge->charges = (draft->charges.count - first) & 0xFFFFFFU;
    edge->head = halves_paid(world, leg->head) & 3U;
    edge->tail = halves_paid(world, leg->tail) & 3U;
    edge->starts_buried = leg->starts_buried;
    edge->ends_buried = leg->ends_buried;
    edge->buried_throughout = leg->buried_throughout;
    edge->shallow = leg->shallow > 0;
}

bool ym_draft_edge(ym_draft *draft, const ym_roadmap *roadmap, yomp_vec2 from, yomp_vec2 to,
                   uint32_t target, uint32_t opaque) {
    const yomp_world *world = roadmap->world;
    double clearance = ym_clearance(world, roadmap->radius);
    if (!ym_is_clear(world, from, to, clearance, opaque)) return false;
    if (!YM_RESERVE(draft->tracer->memory, draft->edges, (size_t)draft->edges.count + 1))
        return false;
    ym_edge edge;
    memset(&edge, 0, sizeof edge);
    edge.target = target;
    if (opaque & YM_BREAKABLES || world->live_count[YOMP_SHAPE_BREAKABLE] == 0) {
        edge.ground = ym_ground_cost(world, draft->tracer, from, to);
    } else {
        ym_leg leg = ym_trace_leg(world, draft->tracer, from, to, clearance);
        if (leg.on_seam) return false;
        edge.ground = leg.ground;
        charge_edge(draft, world, &leg, &edge);
    }
    draft->edges.items[draft->edges.count++] = edge;
    return true;
}

void ym_draft_undo(ym_draft *draft) {
    draft->charges.count -= draft->edges.items[--draft->edges.count].charges;
}

/* For each breakable at a node, the box in which its other nodes are worth an edge. */
static ym_box gather_reaches(ym_draft *draft, const ym_roadmap *roadmap, const ym_node *node) {
    yomp_vec2 at = node->at;
    const yomp_world *world = roadmap->world;
    double margin = ym_crossing_margin(roadmap);
    ym_box all = ym_box_around(at, margin);
    draft->reaches.count = 0;
    ym_shape_walk walk = ym_shapes_near(world, all, YM_BREAKABLES);
    for (uint32_t slot; ym_next_shape(&walk, &slot);) {
        ym_box box = world->shapes.items[slot].box;
        ym_reach reach = {box, ym_crossing_reach(roadmap, slot, ym_box_around(at, 0))};
        if (roadmap->rail_spacing > 0) draft->seen = ym_box_union(draft->seen, reach.near);
        if (node->kind == YM_NODE_POST && !ym_box_contains(box, at)) continue;
        YM_APPEND(draft->tracer->memory, draft->reaches, reach);
        all = ym_box_union(all, reach.near);
    }
    return all;
}

/* From post to post, a way goes one rectangle at a time, hopping over the sides between. */
static bool is_in_reach(const ym_draft *draft, const ym_roadmap *roadmap, const ym_node *node,
                        const ym_node *other) {
    bool joins_posts = node->kind == YM_NODE_POST && other->kind == YM_NODE_POST;
    double hop = 3 * YM_POST_INSET * roadmap->world->skin;
    if (joins_posts && ym_distance(node->at, other->at) <= hop) return true;
    for (uint32_t i = 0; i < draft->reaches.count; i++) {
        const ym_reach *reach = &draft->reaches.items[i];
        if (ym_box_contains(reach->near, other->at) &&
            (!joins_posts || ym_box_contains(reach->breakable, other->at)))
            return true;
    }
    return false;
}

void ym_draft_crossings(ym_draft *draft, const ym_roadmap *roadmap, uint32_t node) {
    const ym_node *from = &roadmap->nodes.items[node];
    yomp_vec2 at = from->at;
    ym_draft_begin(draft);
    ym_box near = gather_reaches(draft, roadmap, from);
    draft->seen = ym_box_union(draft->seen, near);
    ym_walk walk = ym_walk_box(&roadmap->world->cells, near);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t target = roadmap->nodes_in[cell].items[i];
            const ym_node *other = &roadmap->nodes.items[target];
            if (!other->crosses || ym_same(other->at, at) ||
                !is_in_reach(draft, roadmap, from, other))
                continue;
            if (!ym_draft_edge(draft, roadmap, at, other->at, target, roadmap->walls)) continue;
            /* Where only a nick gets through, walls leave no choice, and their own nodes find it.
             */
            const ym_edge *edge = &draft->edges.items[draft->edges.count - 1];
            if (edge->charges == 0 || edge->shallow) ym_draft_undo(draft);
        }
    }
}

bool ym_draft_keep(const ym_draft *draft, ym_roadmap *roadmap, uint32_t node, ym_edge_set set) {
    uint32_t edges = draft->edges.count;
    uint32_t charges = draft->charges.count;
    if (draft->tracer->memory->refused) return false;
    bool refused_before = roadmap->memory->refused;
    ym_edge_block *block =
        (ym_edge_block *)ym_allocate(roadmap->memory, ym_edge_block_size(edges, charges));
    roadmap->memory->refused = refused_before;
    if (!block) return false;
    block->edge_count = edges;
    block->charge_count = charges;
    ym_edge *items = (ym_edge *)(void *)(block + 1);
    if (edges > 0) memcpy(items, draft->edges.items, edges * sizeof *items);
    if (charges > 0) memcpy(items + edges, draft->charges.items, charges * sizeof(ym_charge));
    ym_roadmap_keep(roadmap, node, set, block, draft->seen);
    return true;
}
