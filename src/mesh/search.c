#include "mesh/search.h"

#include <string.h>

bool ym_mesh_search_open(ym_mesh_search *search, ym_mesh_probe *probe) {
    memset(search, 0, sizeof *search);
    search->mesh = probe->mesh;
    search->memory = probe->memory;
    search->probe = probe;
    uint32_t count = ym_mesh_triangle_count(search->mesh);
    if (!YM_RESIZE(search->memory, search->marks, count) ||
        !YM_RESERVE(search->memory, search->marked, search->mesh->by_island.count))
        return false;
    memset(search->marks.items, 0, count * sizeof *search->marks.items);
    return ym_mesh_search_clear(search);
}

void ym_mesh_search_close(ym_mesh_search *search) {
    ym_memory *memory = search->memory;
    YM_RELEASE(memory, search->labels);
    YM_RELEASE(memory, search->labelled);
    YM_RELEASE(memory, search->marks);
    YM_RELEASE(memory, search->marked);
    YM_RELEASE(memory, search->stops);
    YM_RELEASE(memory, search->open);
    YM_RELEASE(memory, search->waiting);
    YM_RELEASE(memory, search->cones);
}

static void expose_corners(ym_mesh_search *search, uint32_t triangle, bool is_exposed) {
    const ym_half_edge *edges = &search->mesh->edges.items[4 * triangle];
    for (uint32_t i = 0; i < 3; i++)
        search->labels.items[edges[i].vertex].is_exposed = is_exposed;
}

void ym_mesh_search_rewind(ym_mesh_search *search, ym_mesh_task task) {
    for (uint32_t i = 0; i < search->labelled.count; i++)
        search->labels.items[search->labelled.items[i]].cost = INFINITY;
    search->labelled.count = search->open.count = search->waiting.count = search->cones.count = 0;
    search->best_cost = INFINITY;
    search->task = task;
}

bool ym_mesh_search_clear(ym_mesh_search *search) {
    ym_mesh_search_rewind(search, YM_MESH_SEEK);
    for (uint32_t i = 0; i < search->marked.count; i++) {
        search->marks.items[search->marked.items[i]] = YM_UNMARKED;
        expose_corners(search, search->marked.items[i], false);
    }
    search->marked.count = search->stops.count = 0;
    search->work = 0;

    const ym_mesh_label blank = {INFINITY, 0, 0, 0};
    size_t nodes =
        ym_mesh_node(search, YM_MESH_FIRST_PASSAGE_NODE) + 2 * (size_t)search->mesh->links.count;
    if (!YM_RESERVE(search->memory, search->labels, nodes) ||
        !YM_RESERVE(search->memory, search->labelled, nodes))
        return false;
    while (search->labels.count < nodes)
        search->labels.items[search->labels.count++] = blank;
    return true;
}

void ym_mesh_search_open_up(ym_mesh_search *search, uint32_t triangle) {
    while (triangle != YM_NONE && search->marks.items[triangle] == YM_UNMARKED) {
        search->marks.items[triangle] = YM_OPENED;
        search->marked.items[search->marked.count++] = triangle;
        uint32_t way_out = ym_mesh_way_out(search->mesh, triangle);
        if (way_out != YM_NONE) expose_corners(search, triangle, true);
        triangle = way_out;
    }
}

void ym_mesh_search_add_stops(ym_mesh_search *search, uint32_t passage) {
    const ym_indices *triangles = &search->probe->triangles;
    for (uint32_t i = 0; i < triangles->count; i++) {
        ym_mesh_search_open_up(search, triangles->items[i]);
        uint32_t *mark = &search->marks.items[triangles->items[i]];
        ym_mesh_stop stop = {passage, *mark};
        if (YM_PUSH(search->memory, search->stops, stop))
            *mark = YM_FIRST_STOP + search->stops.count - 1;
    }
}

static ym_mesh_spot spot_of_node(const ym_mesh_search *search, uint32_t node) {
    if (node == ym_mesh_node(search, YM_MESH_START_NODE)) return search->start;
    return ym_mesh_exit(search->mesh, node - ym_mesh_node(search, YM_MESH_FIRST_PASSAGE_NODE));
}

yomp_vec2 ym_mesh_node_point(const ym_mesh_search *search, uint32_t node) {
    if (node < search->mesh->points.count) return search->mesh->points.items[node];
    return spot_of_node(search, node).point;
}

void ym_mesh_search_set_out(ym_mesh_search *search, ym_mesh_spot spot) {
    ym_mesh_root root = {spot.point, 0, ym_mesh_node(search, YM_MESH_START_NODE)};
    search->start = spot;
    search->root = root;
    search->level = ym_box_distance(search->goal, spot.point);
    ym_mesh_relabel(search, root.node, 0);
    ym_mesh_look_around(search, spot);
}

static void expand_mesh_node(ym_mesh_search *search, uint32_t node) {
    ym_mesh_label *label = &search->labels.items[node];
    uint32_t turns = label->turns;
    if (turns == 0) return;
    label->turns = 0;
    ym_mesh_root root = {ym_mesh_node_point(search, node), label->cost, node};
    search->root = root;
    if (node < search->mesh->points.count)
        ym_mesh_look_past_corner(search, turns);
    else
        ym_mesh_look_around(search, spot_of_node(search, node));
}

static void take_up_cone(ym_mesh_search *search, const ym_mesh_waiting_cone *waiting) {
    if (search->labels.items[waiting->root.node].cost < waiting->root.cost) return;
    search->root = waiting->root;
    YM_APPEND(search->memory, search->cones, waiting->cone);
}

bool ym_mesh_search_run(ym_mesh_search *search, uint64_t limit) {
    for (;;) {
        ym_mesh_sweep_cones(search, limit);
        if (search->memory->refused) return true;
        if (search->cones.count > 0) return false;
        if (search->open.count == 0 || search->open.items[0].key >= search->best_cost) return true;
        if (search->work >= limit) return false;
        ym_heap_entry entry = ym_heap_pop(&search->open);
        search->level = entry.key;
        search->work++;
        if (entry.item >= YM_WAITING_CONE)
            take_up_cone(search, &search->waiting.items[entry.item - YM_WAITING_CONE]);
        else
            expand_mesh_node(search, entry.item);
    }
}
