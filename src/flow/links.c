/* The short edges that join a lattice's nodes to each other and to its samples. */
#include "flow/lattice.h"

/* A sample is seldom right on a corner's tangent, so links may lean this much more (a sine). */
#define EXTRA_LEAN 0.3

static bool is_near_tangent(const ym_lattice *lattice, const ym_node *node, yomp_vec2 offset,
                            double length, double lean) {
    return ym_is_tangent(node, offset, length, lean * length + 4 * lattice->cache.world->hair);
}

static void draft_links_to_samples(ym_lattice *lattice, const ym_node *node) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    ym_draft *draft = &lattice->draft;
    double reach = YM_LINK_REACH * lattice->grid.size;
    ym_walk walk = ym_walk_box(&lattice->grid, ym_box_around(node->at, reach));
    for (uint32_t sample; ym_walk_next(&walk, &sample);) {
        yomp_vec2 at = ym_sample_place(&lattice->grid, sample);
        yomp_vec2 offset = ym_sub(at, node->at);
        double length = ym_length(offset);
        if (length > reach || !is_near_tangent(lattice, node, offset, length, EXTRA_LEAN)) continue;
        uint32_t opaque = node->buried ? roadmap->walls : YM_OBSTACLES;
        if (!ym_draft_edge(draft, roadmap, node->at, at, sample, opaque)) continue;
        if (draft->edges.items[draft->edges.count - 1].ends_buried) ym_draft_undo(draft);
    }
}

static void draft_links_to_nodes(ym_lattice *lattice, const ym_node *node) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    double reach = ym_node_reach(lattice);
    ym_walk walk = ym_walk_box(&roadmap->world->cells, ym_box_around(node->at, reach));
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t target = roadmap->nodes_in[cell].items[i];
            const ym_node *other = &roadmap->nodes.items[target];
            yomp_vec2 offset = ym_sub(other->at, node->at);
            double length = ym_length(offset);
            if (length == 0 || length > reach || ym_is_only_for_crossing(other)) continue;
            double lean = node->slant < 1 && other->slant < 1 ? 0 : EXTRA_LEAN;
            if (!is_near_tangent(lattice, node, offset, length, lean) ||
                !is_near_tangent(lattice, other, offset, length, lean))
                continue;
            uint32_t opaque = node->buried || other->buried ? roadmap->walls : YM_OBSTACLES;
            (void)ym_draft_edge(&lattice->draft, roadmap, node->at, other->at,
                                ym_node_vertex(lattice, target), opaque);
        }
    }
}

void ym_draft_links(ym_lattice *lattice, const ym_node *node) {
    ym_draft_begin(&lattice->draft);
    lattice->draft.seen = ym_box_around(node->at, ym_node_reach(lattice));
    if (ym_is_only_for_crossing(node)) return;
    draft_links_to_samples(lattice, node);
    draft_links_to_nodes(lattice, node);
}

static bool complete_node(ym_lattice *lattice, uint32_t index) {
    ym_roadmap *roadmap = &lattice->roadmap;
    const ym_node *node = &roadmap->nodes.items[index];
    if (node->crosses && !node->edges[YM_CROSSINGS]) {
        ym_draft_crossings(&lattice->draft, roadmap, index);
        if (!ym_draft_keep(&lattice->draft, roadmap, index, YM_CROSSINGS)) return false;
    }
    if (node->edges[YM_WAYS]) return true;
    ym_draft_links(lattice, node);
    return ym_draft_keep(&lattice->draft, roadmap, index, YM_WAYS);
}

static void count_link(ym_lattice *lattice, uint32_t sample) {
    if (!(lattice->samples.items[sample].flags & YM_SAMPLE_LINKED)) {
        if (!YM_PUSH(&lattice->cache.memory, lattice->linked, sample)) return;
        lattice->samples.items[sample].flags |= YM_SAMPLE_LINKED;
        lattice->first_link.items[sample] = 0;
    }
    lattice->first_link.items[sample]++;
}

static ym_link pack_link(ym_lattice *lattice, const ym_edge *edge, const ym_charge *charges,
                         uint32_t target, bool is_reversed) {
    ym_link link = {target, (float)(edge->ground * lattice->grid.inverse)};
    if (edge->charges == 0) return link;
    uint32_t charges_at = (uint32_t)((const char *)charges - (const char *)edge);
    ym_breach_link breach = {edge, target, charges_at & 0x7FFFFFFFU, is_reversed};
    link.target = YM_IS_BREACH | lattice->breaches.count;
    YM_APPEND(&lattice->cache.memory, lattice->breaches, breach);
    return link;
}

static void pack_edges(ym_lattice *lattice, uint32_t node) {
    const ym_node *from = &lattice->roadmap.nodes.items[node];
    ym_edges edges = ym_edges_in(from->edges[YM_WAYS]);
    for (uint32_t i = 0; i < edges.count; edges.charges += edges.items[i++].charges) {
        const ym_edge *edge = &edges.items[i];
        ym_link link = pack_link(lattice, edge, edges.charges, edge->target, false);
        YM_APPEND(&lattice->cache.memory, lattice->links, link);
        if (edge->target >= lattice->samples.count) continue;
        link = pack_link(lattice, edge, edges.charges, ym_node_vertex(lattice, node), true);
        lattice->links.items[--lattice->first_link.items[edge->target]] = link;
    }
    const ym_link crossings = {YM_ALL_CROSSINGS, 0};
    if (from->crosses) YM_APPEND(&lattice->cache.memory, lattice->links, crossings);
}

static const ym_link END_OF_LINKS = {YM_NONE, 0};

/* Counts each sample's links, and points it at the end of the room made for them. */
static bool make_room_for_sample_links(ym_lattice *lattice) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    for (uint32_t i = 0; i < lattice->linked.count; i++) {
        lattice->samples.items[lattice->linked.items[i]].flags &= (uint8_t)~YM_SAMPLE_LINKED;
    }
    lattice->linked.count = lattice->links.count = lattice->breaches.count = 0;
    for (uint32_t node = 0; node < roadmap->nodes.count; node++) {
        if (roadmap->nodes.items[node].kind == YM_NODE_GONE) continue;
        ym_edges edges = ym_edges_in(roadmap->nodes.items[node].edges[YM_WAYS]);
        for (uint32_t i = 0; i < edges.count && edges.items[i].target < lattice->samples.count;
             i++) {
            count_link(lattice, edges.items[i].target);
        }
    }
    for (uint32_t i = 0; i < lattice->linked.count; i++) {
        uint32_t *end = &lattice->first_link.items[lattice->linked.items[i]];
        *end += lattice->links.count;
        if (!YM_RESIZE(&lattice->cache.memory, lattice->links, (size_t)*end + 1)) return false;
        lattice->links.items[*end] = END_OF_LINKS;
    }
    return !lattice->cache.memory.refused;
}

void ym_link_lattice(ym_lattice *lattice) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    ym_memory *memory = &lattice->cache.memory;
    for (uint32_t node = 0; node < roadmap->nodes.count; node++) {
        if (roadmap->nodes.items[node].kind == YM_NODE_GONE || complete_node(lattice, node))
            continue;
        memory->refused = true;
        return;
    }
    if (!YM_RESIZE(memory, lattice->first_link, ym_node_vertex(lattice, roadmap->nodes.count)) ||
        !make_room_for_sample_links(lattice))
        return;
    /* By place, so that the lists' order does not depend on the edits made. */
    for (uint32_t cell = 0; cell < roadmap->cell_count; cell++) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t node = roadmap->nodes_in[cell].items[i];
            lattice->first_link.items[ym_node_vertex(lattice, node)] = lattice->links.count;
            pack_edges(lattice, node);
            YM_APPEND(memory, lattice->links, END_OF_LINKS);
        }
    }
}
