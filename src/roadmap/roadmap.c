#include "roadmap/roadmap.h"

#include "roadmap/nodes.h"

#include <string.h>

enum { CELLS_A_DISTRICT = 8 };

void ym_roadmap_open(ym_roadmap *roadmap, const yomp_world *world, ym_memory *memory,
                     ym_mover mover, double rail_spacing) {
    memset(roadmap, 0, sizeof *roadmap);
    roadmap->world = world;
    roadmap->memory = memory;
    roadmap->radius = mover.radius;
    roadmap->walls = ym_walls_of(mover);
    roadmap->rail_spacing = rail_spacing;
    roadmap->cell_count = ym_cells_count(&world->cells);
    roadmap->districts =
        ym_cells_covering(world->bounds, CELLS_A_DISTRICT * world->cells.size, YM_NONE);
}

static void drop_edges(ym_roadmap *roadmap, ym_node *node) {
    for (uint32_t set = 0; set < YM_EDGE_SETS; set++) {
        ym_edge_block *block = node->edges[set];
        if (!block) continue;
        ym_free(roadmap->memory, block, ym_edge_block_size(block->edge_count, block->charge_count));
        node->edges[set] = NULL;
    }
    memset(node->seen, 0, sizeof node->seen);
}

/* It may not read the world, which can be gone by now. */
void ym_roadmap_close(ym_roadmap *roadmap) {
    size_t cell_count = roadmap->cell_count;
    ym_memory *memory = roadmap->memory;
    for (uint32_t i = 0; i < roadmap->nodes.count; i++)
        drop_edges(roadmap, &roadmap->nodes.items[i]);
    for (size_t cell = 0; roadmap->nodes_in && cell < cell_count; cell++) {
        YM_RELEASE(memory, roadmap->nodes_in[cell]);
    }
    ym_free(memory, roadmap->nodes_in, cell_count * sizeof *roadmap->nodes_in);
    ym_free(memory, roadmap->seen_from, ym_cells_count(&roadmap->districts) * sizeof(ym_box));
    YM_RELEASE(memory, roadmap->nodes);
    YM_RELEASE(memory, roadmap->places);
    YM_RELEASE(memory, roadmap->spare_nodes);
    YM_RELEASE(memory, roadmap->unlinked);
    roadmap->nodes_in = NULL;
    roadmap->seen_from = NULL;
    roadmap->is_whole = false;
}

static void note_seen(ym_roadmap *roadmap, const ym_node *node) {
    ym_box *seen = &roadmap->seen_from[ym_cells_at(&roadmap->districts, node->at)];
    *seen = ym_box_union(*seen, ym_seen_by(node));
}

void ym_roadmap_keep(ym_roadmap *roadmap, uint32_t node, ym_edge_set set, ym_edge_block *block,
                     ym_box seen) {
    ym_node *keeper = &roadmap->nodes.items[node];
    const double outwards = 1 + 1e-6; /* more than a float rounds by */
    keeper->edges[set] = block;
    keeper->seen[0] = (float)ym_min(keeper->seen[0], (seen.min.x - keeper->at.x) * outwards);
    keeper->seen[1] = (float)ym_min(keeper->seen[1], (seen.min.y - keeper->at.y) * outwards);
    keeper->seen[2] = (float)ym_max(keeper->seen[2], (seen.max.x - keeper->at.x) * outwards);
    keeper->seen[3] = (float)ym_max(keeper->seen[3], (seen.max.y - keeper->at.y) * outwards);
    note_seen(roadmap, keeper);
    roadmap->upkeep += 1 + block->edge_count;
}

static bool depends_on(const ym_roadmap *roadmap, const ym_node *node, ym_box changed) {
    if (!ym_boxes_overlap(ym_seen_by(node), changed)) return false;
    if (node->crosses || roadmap->rail_spacing > 0) return true;
    /* A corner looks only along two narrow cones. */
    yomp_vec2 offset = ym_sub(ym_box_center(changed), node->at);
    double spread = ym_length(ym_box_size(changed)) / 2;
    return ym_is_tangent(node, offset, ym_length(offset), spread * 1.3);
}

static void drop_edges_in_district(ym_roadmap *roadmap, uint32_t district, ym_box changed) {
    const ym_cells *districts = &roadmap->districts;
    uint32_t row = district / (uint32_t)districts->columns;
    yomp_vec2 corner = ym_advance(
        districts->origin, ym_vec(district % (uint32_t)districts->columns, row), districts->size);
    ym_box extent = ym_box_of(corner, ym_add(corner, ym_vec(districts->size, districts->size)));
    roadmap->seen_from[district] = ym_box_empty();
    ym_walk walk = ym_walk_box(&roadmap->world->cells, ym_box_grow(extent, roadmap->world->skin));
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            ym_node *node = &roadmap->nodes.items[roadmap->nodes_in[cell].items[i]];
            if (!node->edges[YM_WAYS] && !node->edges[YM_CROSSINGS]) continue;
            if (depends_on(roadmap, node, changed)) {
                drop_edges(roadmap, node);
                ym_note_unlinked(roadmap, node->at);
                roadmap->upkeep++;
            } else {
                note_seen(roadmap, node);
            }
        }
    }
}

static void remove_nodes_in(ym_roadmap *roadmap, ym_box box) {
    ym_walk walk = ym_walk_box(&roadmap->world->cells, box);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        ym_indices *list = &roadmap->nodes_in[cell];
        uint32_t kept = 0;
        for (uint32_t i = 0; i < list->count; i++) {
            ym_node *node = &roadmap->nodes.items[list->items[i]];
            if (!ym_box_contains(box, node->at)) {
                list->items[kept++] = list->items[i];
                continue;
            }
            drop_edges(roadmap, node);
            node->kind = YM_NODE_GONE;
            ym_note_unlinked(roadmap, node->at);
            YM_APPEND(roadmap->memory, roadmap->spare_nodes, list->items[i]);
        }
        list->count = kept;
    }
}

static void mend_roadmap(ym_roadmap *roadmap, ym_box edited) {
    ym_box changed = ym_box_grow(edited, ym_node_influence(roadmap));
    for (uint32_t district = 0; district < ym_cells_count(&roadmap->districts); district++) {
        if (!ym_boxes_overlap(roadmap->seen_from[district], changed)) continue;
        drop_edges_in_district(roadmap, district, changed);
    }
    remove_nodes_in(roadmap, changed);
    ym_make_nodes(roadmap, changed);
}

static void build_roadmap(ym_roadmap *roadmap) {
    size_t districts = ym_cells_count(&roadmap->districts);
    ym_roadmap_close(roadmap);
    roadmap->nodes_in =
        (ym_indices *)ym_allocate(roadmap->memory, roadmap->cell_count * sizeof(ym_indices));
    roadmap->seen_from = (ym_box *)ym_allocate(roadmap->memory, districts * sizeof(ym_box));
    if (!roadmap->nodes_in || !roadmap->seen_from) return;
    for (size_t i = 0; i < districts; i++)
        roadmap->seen_from[i] = ym_box_empty();
    ym_make_nodes(roadmap, roadmap->world->bounds);
}

bool ym_roadmap_catch_up(ym_roadmap *roadmap) {
    const yomp_world *world = roadmap->world;
    bool refused_before = ym_was_refused(roadmap->memory);
    if (!roadmap->is_whole) {
        build_roadmap(roadmap);
        roadmap->reshapes_seen = world->reshape_count;
    }
    for (ym_box box; ym_world_next_reshape(world, &roadmap->reshapes_seen, &box);) {
        if (!roadmap->memory->refused) mend_roadmap(roadmap, box);
    }
    roadmap->is_whole = !roadmap->memory->refused;
    roadmap->memory->refused = refused_before;
    return roadmap->is_whole;
}
