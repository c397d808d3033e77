/* The short edges that join a lattice's nodes to each other and to its samples. */
#include "flow/lattice.h"

#include <string.h>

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

static ym_link pack_link(ym_lattice *lattice, const ym_edge *edge, const ym_charge *charges,
                         uint32_t target, bool is_reversed) {
    ym_link link = {target, (float)(edge->ground * lattice->grid.inverse)};
    if (edge->charges == 0) return link;
    uint32_t charges_at = (uint32_t)((const char *)charges - (const char *)edge);
    ym_breach_link breach = {edge, target, charges_at & 0x7FFFFFFFU, is_reversed};
    uint32_t index = lattice->spare_breach;
    if (index == YM_NONE) {
        index = lattice->breaches.count;
        YM_APPEND(&lattice->cache.memory, lattice->breaches, breach);
    } else {
        lattice->spare_breach = lattice->breaches.items[index].target;
        lattice->breaches.items[index] = breach;
    }
    link.target = YM_IS_BREACH | index;
    return link;
}

static void append_link(ym_lattice *lattice, ym_link link) {
    YM_APPEND(&lattice->cache.memory, lattice->links, link);
}

/* Keeps a vertex's list for another of its length, so that edits never make all need packing. */
static void drop_links(ym_lattice *lattice, uint32_t vertex) {
    ym_indices *spare = &lattice->spare_lists;
    uint32_t first = lattice->first_link.items[vertex];
    lattice->first_link.items[vertex] = YM_NONE;
    if (first == YM_NONE || lattice->cache.memory.refused) return;
    ym_link *links = lattice->links.items + first;
    uint32_t length = 0;
    for (; links[length].target < YM_ALL_CROSSINGS; length++) {
        if (!(links[length].target & YM_IS_BREACH)) continue;
        uint32_t breach = links[length].target & ~YM_IS_BREACH;
        lattice->breaches.items[breach].target = lattice->spare_breach;
        lattice->spare_breach = breach;
    }
    while (spare->count <= length) {
        if (!YM_PUSH(&lattice->cache.memory, *spare, YM_NONE)) return;
    }
    links[0].target = spare->items[length];
    spare->items[length] = first;
}

/* Gives a vertex the links from `first` on, and moves them into a spare list if one fits. */
static void end_links(ym_lattice *lattice, uint32_t vertex, uint32_t first, uint32_t end_mark) {
    uint32_t length = lattice->links.count - first;
    ym_link end = {end_mark, 0};
    if (!YM_PUSH(&lattice->cache.memory, lattice->links, end)) return;
    uint32_t spare =
        length < lattice->spare_lists.count ? lattice->spare_lists.items[length] : YM_NONE;
    lattice->first_link.items[vertex] = spare == YM_NONE ? first : spare;
    if (spare == YM_NONE) return;
    ym_link *links = lattice->links.items;
    lattice->spare_lists.items[length] = links[spare].target;
    memcpy(links + spare, links + first, ((size_t)length + 1) * sizeof *links);
    lattice->links.count = first;
}

static void pack_node(ym_lattice *lattice, uint32_t node) {
    if (!complete_node(lattice, node)) {
        lattice->cache.memory.refused = true;
        return;
    }
    const ym_node *from = &lattice->roadmap.nodes.items[node];
    ym_edges edges = ym_edges_in(from->edges[YM_WAYS]);
    drop_links(lattice, ym_node_vertex(lattice, node));
    uint32_t first = lattice->links.count;
    for (uint32_t i = 0; i < edges.count; edges.charges += edges.items[i++].charges)
        append_link(lattice, pack_link(lattice, &edges.items[i], edges.charges,
                                       edges.items[i].target, false));
    end_links(lattice, ym_node_vertex(lattice, node), first,
              from->crosses ? YM_ALL_CROSSINGS : YM_NONE);
}

static void pack_link_back(ym_lattice *lattice, uint32_t node, uint32_t sample) {
    ym_edges edges = ym_edges_in(lattice->roadmap.nodes.items[node].edges[YM_WAYS]);
    /* A node's edges to samples come first, in order. */
    for (uint32_t i = 0; i < edges.count && edges.items[i].target <= sample;
         edges.charges += edges.items[i++].charges) {
        if (edges.items[i].target != sample) continue;
        append_link(lattice, pack_link(lattice, &edges.items[i], edges.charges,
                                       ym_node_vertex(lattice, node), true));
    }
}

/* By place, so that the list's order does not depend on the edits made. */
static void pack_sample(ym_lattice *lattice, uint32_t sample) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    ym_box near = ym_box_around(ym_sample_place(&lattice->grid, sample),
                                (YM_LINK_REACH + 0.01) * lattice->grid.size);
    drop_links(lattice, sample);
    uint32_t first = lattice->links.count;
    ym_walk walk = ym_walk_box(&roadmap->world->cells, near);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t node = roadmap->nodes_in[cell].items[i];
            if (ym_box_contains(near, roadmap->places.items[node]))
                pack_link_back(lattice, node, sample);
        }
    }
    lattice->samples.items[sample].flags &= (uint8_t) ~(YM_SAMPLE_LINKED | YM_CHANGED);
    if (lattice->links.count == first) return;
    lattice->samples.items[sample].flags |= YM_SAMPLE_LINKED;
    end_links(lattice, sample, first, YM_NONE);
}

static bool make_room_for_nodes(ym_lattice *lattice) {
    ym_indices *first_link = &lattice->first_link;
    uint32_t known = first_link->count;
    uint32_t count = ym_node_vertex(lattice, lattice->roadmap.nodes.count);
    if (count <= known) return true;
    if (!YM_RESIZE(&lattice->cache.memory, *first_link, count)) return false;
    memset(first_link->items + known, 0xFF, (count - known) * sizeof *first_link->items);
    return true;
}

void ym_link_lattice(ym_lattice *lattice) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    const ym_memory *memory = &lattice->cache.memory;
    ym_sample *samples = lattice->samples.items;
    lattice->links.count = lattice->breaches.count = 0;
    lattice->first_link.count = lattice->spare_lists.count = 0;
    lattice->spare_breach = YM_NONE;
    if (!make_room_for_nodes(lattice)) return;
    for (uint32_t cell = 0; cell < roadmap->cell_count && !memory->refused; cell++) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count && !memory->refused; i++) {
            uint32_t node = roadmap->nodes_in[cell].items[i];
            pack_node(lattice, node);
            if (memory->refused) return;
            ym_edges edges = ym_edges_in(roadmap->nodes.items[node].edges[YM_WAYS]);
            for (uint32_t k = 0; k < edges.count && edges.items[k].target < lattice->samples.count;
                 k++)
                samples[edges.items[k].target].flags |= YM_SAMPLE_LINKED;
        }
    }
    for (uint32_t sample = 0; sample < lattice->samples.count; sample++) {
        if (samples[sample].flags & YM_SAMPLE_LINKED) pack_sample(lattice, sample);
    }
}

static void relink_about(ym_lattice *lattice, yomp_vec2 at) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    const ym_indices *nodes = &roadmap->nodes_in[ym_cells_at(&roadmap->world->cells, at)];
    for (uint32_t i = 0; i < nodes->count; i++) {
        if (!roadmap->nodes.items[nodes->items[i]].edges[YM_WAYS])
            pack_node(lattice, nodes->items[i]);
    }
    ym_walk walk =
        ym_walk_box(&lattice->grid, ym_box_around(at, YM_LINK_REACH * lattice->grid.size));
    for (uint32_t sample; ym_walk_next(&walk, &sample);) {
        uint8_t *flags = &lattice->samples.items[sample].flags;
        if (!(*flags & YM_CHANGED)) YM_APPEND(&lattice->cache.memory, lattice->relinking, sample);
        *flags |= YM_CHANGED;
    }
}

void ym_relink_lattice(ym_lattice *lattice) {
    const ym_points *unlinked = &lattice->roadmap.unlinked;
    const ym_memory *memory = &lattice->cache.memory;
    if (unlinked->count > lattice->roadmap.nodes.count / 2) {
        ym_link_lattice(lattice);
        return;
    }
    lattice->relinking.count = 0;
    if (!make_room_for_nodes(lattice)) return;
    for (uint32_t i = 0; i < unlinked->count; i++)
        relink_about(lattice, unlinked->items[i]);
    for (uint32_t i = 0; i < lattice->relinking.count && !memory->refused; i++)
        pack_sample(lattice, lattice->relinking.items[i]);
}
