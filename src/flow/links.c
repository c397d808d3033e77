/* The short edges that join a lattice's nodes to each other and to its samples. */
#include "flow/lattice.h"

/* A sample is seldom right on a corner's tangent, so links may lean this much more (a sine). */
#define EXTRA_LEAN 0.3

static bool is_near_tangent(const ym_node *node, yomp_vec2 offset, double length) {
    return fabs(offset.x * node->normal_x + offset.y * node->normal_y) <=
           (node->slant + EXTRA_LEAN) * length;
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
        if (length > reach || !is_near_tangent(node, offset, length)) continue;
        uint32_t opaque = node->buried ? roadmap->walls : YM_OBSTACLES;
        if (!ym_draft_edge(draft, roadmap, node->at, at, sample | YM_IS_SAMPLE, opaque)) continue;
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
            if (length == 0 || length > reach || other->kind == YM_NODE_POST) continue;
            if (!is_near_tangent(node, offset, length) || !is_near_tangent(other, offset, length))
                continue;
            uint32_t opaque = node->buried || other->buried ? roadmap->walls : YM_OBSTACLES;
            (void)ym_draft_edge(&lattice->draft, roadmap, node->at, other->at, target, opaque);
        }
    }
}

void ym_draft_links(ym_lattice *lattice, const ym_node *node) {
    ym_draft_begin(&lattice->draft);
    lattice->draft.seen = ym_box_around(node->at, ym_node_reach(lattice));
    if (node->kind == YM_NODE_POST) return;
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
        ym_linked_sample linked = {sample, 0, 0};
        if (!YM_PUSH(&lattice->cache.memory, lattice->linked, linked)) return;
        lattice->samples.items[sample].flags |= YM_SAMPLE_LINKED;
        lattice->linked_as.items[sample] = lattice->linked.count - 1;
    }
    lattice->linked.items[lattice->linked_as.items[sample]].count++;
}

static void list_link(ym_lattice *lattice, uint32_t node, const ym_edge *edge,
                      const ym_charge *charges) {
    ym_linked_sample *linked =
        &lattice->linked.items[lattice->linked_as.items[edge->target & ~YM_IS_SAMPLE]];
    ym_link *link = &lattice->links.items[linked->first + linked->count++];
    link->charges = charges;
    link->edge = *edge;
    link->edge.target = node;
    link->edge.head = edge->tail;
    link->edge.tail = edge->head;
    link->edge.starts_buried = edge->ends_buried;
    link->edge.ends_buried = edge->starts_buried;
}

/* Goes by place, so that the lists' order does not depend on the edits made. */
static void visit_links(ym_lattice *lattice, bool list) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    for (uint32_t cell = 0; cell < roadmap->cell_count; cell++) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t node = roadmap->nodes_in[cell].items[i];
            ym_edges edges = ym_edges_in(roadmap->nodes.items[node].edges[YM_WAYS]);
            for (uint32_t k = 0; k < edges.count && edges.items[k].target & YM_IS_SAMPLE; k++) {
                if (list) {
                    list_link(lattice, node, &edges.items[k], edges.charges);
                } else {
                    count_link(lattice, edges.items[k].target & ~YM_IS_SAMPLE);
                }
                edges.charges += edges.items[k].charges;
            }
        }
    }
}

void ym_link_lattice(ym_lattice *lattice) {
    ym_memory *memory = &lattice->cache.memory;
    for (uint32_t node = 0; node < lattice->roadmap.nodes.count; node++) {
        if (lattice->roadmap.nodes.items[node].kind == YM_NODE_GONE || complete_node(lattice, node))
            continue;
        memory->refused = true;
        return;
    }
    for (uint32_t i = 0; i < lattice->linked.count; i++) {
        lattice->samples.items[lattice->linked.items[i].sample].flags &= (uint8_t)~YM_SAMPLE_LINKED;
    }
    lattice->linked.count = 0;
    visit_links(lattice, false);
    size_t total = 0;
    for (uint32_t i = 0; i < lattice->linked.count; i++) {
        lattice->linked.items[i].first = (uint32_t)total;
        total += lattice->linked.items[i].count;
        lattice->linked.items[i].count = 0;
    }
    if (!memory->refused && YM_RESIZE(memory, lattice->links, total)) visit_links(lattice, true);
}
