#include "mesh/search.h"

#include <string.h>

static uint32_t gate_at_rest(const yomp_mesh *mesh, uint32_t edge) {
    uint32_t twin = mesh->edges.items[edge].twin;
    return twin < YM_DEAD_END_EDGE ? twin : (twin & YM_EDGE_BITS) | YM_SHUT_GATE;
}

bool ym_mesh_search_open(ym_mesh_search *search, ym_mesh_probe *probe) {
    memset(search, 0, sizeof *search);
    search->mesh = probe->mesh;
    search->memory = probe->memory;
    search->probe = probe;
    if (!YM_RESIZE(search->memory, search->gates, search->mesh->edges.count) ||
        !ym_word_heap_clear(&search->open, search->memory) ||
        !YM_RESERVE(search->memory, search->marked, search->mesh->by_island.count))
        return false;
    for (uint32_t edge = 0; edge < search->gates.count; edge++)
        search->gates.items[edge] =
            edge % 4 == 3 ? (uint32_t)YM_UNMARKED : gate_at_rest(search->mesh, edge);
    return ym_mesh_search_clear(search);
}

void ym_mesh_search_close(ym_mesh_search *search) {
    ym_memory *memory = search->memory;
    YM_RELEASE(memory, search->labels);
    YM_RELEASE(memory, search->labelled);
    YM_RELEASE(memory, search->gates);
    YM_RELEASE(memory, search->marked);
    YM_RELEASE(memory, search->stops);
    YM_RELEASE(memory, search->open);
    YM_RELEASE(memory, search->waiting);
    YM_RELEASE(memory, search->rays);
    YM_RELEASE(memory, search->sighted);
    YM_RELEASE(memory, search->cones);
}

static void expose_corners(ym_mesh_search *search, uint32_t triangle, bool is_exposed) {
    const ym_half_edge *edges = &search->mesh->edges.items[4 * triangle];
    for (uint32_t i = 0; i < 3; i++)
        search->labels.items[edges[i].vertex].is_exposed = is_exposed;
}

/* Sets the flags of the gates into a triangle, or with YM_NONE puts them to rest. */
static void flag_gates_into(ym_mesh_search *search, uint32_t triangle, uint32_t flags) {
    const yomp_mesh *mesh = search->mesh;
    for (uint32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
        if (ym_mesh_is_wall(mesh, edge)) continue;
        uint32_t twin = ym_mesh_twin(mesh, edge);
        search->gates.items[twin] = flags == YM_NONE ? gate_at_rest(mesh, twin) : edge | flags;
    }
}

void ym_mesh_search_rewind(ym_mesh_search *search, ym_mesh_task task) {
    for (uint32_t i = 0; i < search->labelled.count; i++)
        search->labels.items[search->labelled.items[i]].cost = INFINITY;
    search->labelled.count = search->waiting.count = 0;
    ym_word_heap_clear(&search->open, search->memory);
    ym_mesh_end_sweep(search);
    search->best_cost = INFINITY;
    search->task = task;
}

bool ym_mesh_search_clear(ym_mesh_search *search) {
    ym_mesh_search_rewind(search, YM_MESH_SEEK);
    for (uint32_t i = 0; i < search->marked.count; i++) {
        uint32_t triangle = search->marked.items[i];
        *ym_mesh_mark(search, triangle) = YM_UNMARKED;
        flag_gates_into(search, triangle, YM_NONE);
        expose_corners(search, triangle, false);
    }
    search->marked.count = search->stops.count = 0;
    search->work = 0;
    search->bearings.landmarks_due = UINT64_MAX;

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
    while (*ym_mesh_mark(search, triangle) == YM_UNMARKED) {
        *ym_mesh_mark(search, triangle) = YM_OPENED;
        search->marked.items[search->marked.count++] = triangle;
        uint32_t way_out = ym_mesh_way_out(search->mesh, triangle);
        if (way_out == YM_NONE) return;
        flag_gates_into(search, triangle, 0);
        if (ym_mesh_is_in_pocket(search->mesh, triangle)) expose_corners(search, triangle, true);
        triangle = way_out;
    }
    if (*ym_mesh_mark(search, triangle) == YM_OPENED)
        *ym_mesh_mark(search, triangle) = YM_OPENED_TWICE;
}

/* The first triangles marked are the whole way from one end to its island's root. */
void ym_mesh_search_shut_in(ym_mesh_search *search) {
    const yomp_mesh *mesh = search->mesh;
    const uint32_t *way = search->marked.items;
    uint32_t joined = 0;
    uint32_t root = 0;
    while (ym_mesh_way_out(mesh, way[root]) != YM_NONE) {
        if (*ym_mesh_mark(search, way[++root]) != YM_OPENED) joined = root;
    }
    for (uint32_t i = joined; i < root; i++) {
        for (uint32_t edge = 4 * way[i]; edge < 4 * way[i] + 3; edge++) {
            if (ym_mesh_is_wall(mesh, edge) ||
                !(mesh->edges.items[ym_mesh_twin(mesh, edge)].twin & YM_DEAD_END_EDGE))
                continue;
            search->gates.items[edge] |= YM_SHUT_GATE;
            return;
        }
    }
}

void ym_mesh_search_add_stops(ym_mesh_search *search, uint32_t passage) {
    const ym_indices *triangles = &search->probe->triangles;
    for (uint32_t i = 0; i < triangles->count; i++) {
        ym_mesh_search_open_up(search, triangles->items[i]);
        flag_gates_into(search, triangles->items[i], YM_GATE_TO_STOP);
        uint32_t *mark = ym_mesh_mark(search, triangles->items[i]);
        ym_mesh_stop stop = {passage, *mark};
        if (YM_PUSH(search->memory, search->stops, stop))
            *mark = YM_FIRST_STOP + search->stops.count - 1;
    }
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
        ym_mesh_look_around(search, ym_mesh_node_spot(search, node));
}

static void take_up_cone(ym_mesh_search *search, const ym_mesh_waiting_cone *waiting) {
    if (search->labels.items[waiting->root.node].cost < waiting->root.cost) return;
    search->root = waiting->root;
    ym_mesh_look_further(search, waiting);
}

bool ym_mesh_search_run(ym_mesh_search *search, uint64_t limit) {
    for (;;) {
        bool is_swept = ym_mesh_sweep(search, limit);
        if (search->memory->refused) return true;
        if (!is_swept) return false;
        if (ym_word_heap_is_empty(&search->open)) return true;
        search->level = ym_word_heap_least(&search->open);
        if (search->level >= search->best_cost) return true;
        if (search->work >= limit) return false;
        if (search->work >= search->bearings.landmarks_due) {
            ym_mesh_sight_landmarks(search);
            continue;
        }
        uint32_t item = ym_word_heap_pop(&search->open);
        search->work++;
        if (item >= YM_WAITING_CONE)
            take_up_cone(search, &search->waiting.items[item - YM_WAITING_CONE]);
        else
            expand_mesh_node(search, item);
    }
}
