#include "visibility/graph.h"

#include "world/caches.h"

static void follow_edit(ym_cache *cache) {
    ym_roadmap *roadmap = &((ym_shared_graph *)cache)->roadmap;
    /* After a failure it is not whole, and queries use their own until it is shared again. */
    if (roadmap->is_whole) (void)ym_roadmap_catch_up(roadmap);
    ym_report_upkeep(cache, roadmap);
}

static void destroy_shared_graph(ym_cache *cache) {
    ym_roadmap_close(&((ym_shared_graph *)cache)->roadmap);
    ym_free(&cache->memory, cache, sizeof(ym_shared_graph));
}

static const ym_cache_type SHARED_GRAPH = {follow_edit, NULL, destroy_shared_graph, false};

static ym_shared_graph *look_up_graph(const yomp_world *world, ym_mover mover) {
    for (ym_cache *cache = world->caches; cache; cache = cache->next) {
        if (cache->type != &SHARED_GRAPH) continue;
        ym_shared_graph *graph = (ym_shared_graph *)cache;
        if (ym_roadmap_serves(&graph->roadmap, mover)) return graph;
    }
    return NULL;
}

const ym_shared_graph *ym_find_shared_graph(const yomp_world *world, ym_mover mover) {
    const ym_shared_graph *graph = look_up_graph(world, mover);
    return graph && graph->roadmap.is_whole ? graph : NULL;
}

ym_shared_graph *ym_share_graph(yomp_world *world, ym_mover mover) {
    ym_shared_graph *graph = look_up_graph(world, mover);
    if (!graph) {
        (void)ym_caches_make_room(world, false, world->def.roadmap_memory / 4);
        graph = (ym_shared_graph *)ym_cache_create(world, &SHARED_GRAPH, sizeof *graph);
        if (!graph) return NULL;
        ym_roadmap_open(&graph->roadmap, world, &graph->cache.memory, mover, 0);
    }
    ym_cache_touch(&graph->cache);
    bool is_whole = ym_roadmap_catch_up(&graph->roadmap);
    ym_report_upkeep(&graph->cache, &graph->roadmap);
    return is_whole ? graph : NULL;
}

void ym_graph_reader_release(ym_graph_reader *reader) {
    ym_memory *memory = reader->draft.tracer->memory;
    ym_draft_release(&reader->draft);
    ym_sweep_release(&reader->sweep, memory);
    YM_RELEASE(memory, reader->found);
}

void ym_read_graph(ym_graph_reader *reader, const ym_roadmap *roadmap) {
    reader->roadmap = roadmap;
    reader->keeper = NULL;
    reader->room = 0;
}

void ym_read_and_fill_graph(ym_graph_reader *reader, ym_roadmap *roadmap, uint64_t bytes_held) {
    uint64_t limit = roadmap->world->def.roadmap_memory;
    reader->roadmap = reader->keeper = roadmap;
    reader->room = limit > bytes_held ? limit - bytes_held : 0;
}

static void draft_tier(ym_graph_reader *reader, const ym_node *node, ym_tier tier) {
    const ym_roadmap *roadmap = reader->roadmap;
    ym_memory *memory = reader->draft.tracer->memory;
    reader->found.count = 0;
    for (uint32_t quadrant = 0; quadrant < YM_QUADRANTS; quadrant++) {
        ym_sweep_begin(&reader->sweep, memory, roadmap, node, tier, quadrant);
        while (!ym_sweep_is_over(&reader->sweep))
            ym_sweep_column(&reader->sweep, memory, &reader->found);
        reader->draft.seen = ym_box_union(reader->draft.seen, reader->sweep.seen);
    }
    for (uint32_t i = 0; i < reader->found.count; i++) {
        uint32_t target = reader->found.items[i];
        (void)ym_draft_edge(&reader->draft, roadmap, node->at, roadmap->nodes.items[target].at,
                            target, ym_opaque_at(roadmap, tier));
    }
}

static void draft_lines_of_sight(ym_graph_reader *reader, const ym_node *node) {
    ym_draft_begin(&reader->draft);
    for (uint32_t tier = ym_tier_of(node); tier < YM_TIERS; tier++) {
        if (node->buried && tier != YM_TIER_WALLS) break;
        if (ym_tier_is_used(reader->roadmap, (ym_tier)tier))
            draft_tier(reader, node, (ym_tier)tier);
    }
}

ym_edges ym_work_out_edges(ym_graph_reader *reader, uint32_t node, ym_edge_set set) {
    ym_draft *draft = &reader->draft;
    if (set == YM_WAYS) {
        draft_lines_of_sight(reader, &reader->roadmap->nodes.items[node]);
    } else {
        ym_draft_crossings(draft, reader->roadmap, node);
    }
    size_t size = ym_edge_block_size(draft->edges.count, draft->charges.count);
    if (size > reader->room) {
        reader->room = 0;
    } else if (ym_draft_keep(draft, reader->keeper, node, set)) {
        reader->room -= size;
    } else {
        draft->tracer->memory->refused = true;
    }
    return ym_draft_edges(draft);
}

bool ym_fill_graph(ym_graph_reader *reader) {
    const ym_roadmap *roadmap = reader->roadmap;
    const ym_memory *memory = reader->draft.tracer->memory;
    /* A gate's ways are many, and needed only after a breach, so they come last. Going by cell puts
     * neighbours' edges close in memory. */
    for (uint32_t round = 0; round < 2; round++) {
        for (uint32_t cell = 0; cell < roadmap->cell_count; cell++) {
            const ym_indices *nodes = &roadmap->nodes_in[cell];
            for (uint32_t i = 0; i < nodes->count && reader->room > 0 && !memory->refused; i++) {
                const ym_node *node = &roadmap->nodes.items[nodes->items[i]];
                if (node->crosses) (void)ym_edges_of(reader, nodes->items[i], YM_CROSSINGS);
                if (node->kind != YM_NODE_GATE || round > 0)
                    (void)ym_edges_of(reader, nodes->items[i], YM_WAYS);
            }
        }
    }
    return !memory->refused;
}
