/* Making a graph, and reading it back. */
#include "graph/graph.h"

#include "base/abi.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/heap.h"

#include <stdio.h>
#include <string.h>

void yomp_graph_def_init(yomp_graph_def *def, size_t struct_size) {
    yomp_graph_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.position_stride = sizeof(yomp_vec2);
    defaults.edge_stride = sizeof(yomp_graph_edge);
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_graph_stride(size_t stride, size_t least, const char *name,
                                      yomp_error *error) {
    if (stride >= least) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass the bytes from one item to the next",
                   "%s is %zu, but an item has %zu bytes", name, stride, least);
}

static yomp_status check_graph_def(const yomp_graph_def *def, yomp_error *error) {
    if (def->node_count > 0) YM_REQUIRE(def->positions);
    if (def->edge_count > 0) YM_REQUIRE(def->edges);
    if (def->condition_count > 0) YM_REQUIRE(def->conditions);
    YM_TRY(check_graph_stride(def->position_stride, sizeof(yomp_vec2), "position_stride", error));
    return check_graph_stride(def->edge_stride, sizeof(yomp_graph_edge), "edge_stride", error);
}

static yomp_status check_node_position(yomp_vec2 position, uint32_t index, yomp_error *error) {
    if (ym_check_point(position, "", NULL) == YOMP_OK) return YOMP_OK;
    char name[48];
    (void)snprintf(name, sizeof name, "the position of node %lu", (unsigned long)index);
    return ym_check_point(position, name, error);
}

static yomp_status check_graph_edge(const yomp_graph_def *def, const yomp_graph_edge *edge,
                                    unsigned long index, yomp_error *error) {
    if (edge->from >= def->node_count || edge->to >= def->node_count) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "number the nodes from 0",
                       "edge %lu joins nodes %lu and %lu, but there are %lu", index,
                       (unsigned long)edge->from, (unsigned long)edge->to,
                       (unsigned long)def->node_count);
    }
    if (edge->kind < YOMP_EDGE_WALK || edge->kind > YOMP_EDGE_JUMP) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass one of YOMP_EDGE_...",
                       "edge %lu has the unknown kind %ld", index, (long)edge->kind);
    }
    if (edge->condition_count > 0 &&
        (uint64_t)edge->first_condition + edge->condition_count > def->condition_count) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "keep its range inside the def's conditions",
                       "the conditions of edge %lu run past the %lu that were given", index,
                       (unsigned long)def->condition_count);
    }
    if (ym_check_not_negative(edge->cost, "", NULL) == YOMP_OK) return YOMP_OK;
    char name[48];
    (void)snprintf(name, sizeof name, "the cost of edge %lu", index);
    return ym_check_not_negative(edge->cost, name, error);
}

static yomp_status copy_nodes_and_edges(yomp_graph *graph, const yomp_graph_def *def,
                                        yomp_error *error) {
    if (!YM_RESIZE(&graph->memory, graph->positions, def->node_count) ||
        !YM_RESIZE(&graph->memory, graph->edges, def->edge_count))
        return YM_OUT_OF_MEMORY(error);
    for (uint32_t i = 0; i < def->node_count; i++) {
        yomp_vec2 *position = &graph->positions.items[i];
        memcpy(position, (const char *)def->positions + i * def->position_stride, sizeof *position);
        YM_TRY(check_node_position(*position, i, error));
    }
    for (uint32_t i = 0; i < def->edge_count; i++) {
        yomp_graph_edge *edge = &graph->edges.items[i];
        memcpy(edge, (const char *)def->edges + i * def->edge_stride, sizeof *edge);
        YM_TRY(check_graph_edge(def, edge, i, error));
    }
    return YOMP_OK;
}

/* A counting sort, which keeps each node's edges in the order given. */
static bool pack_csr_rows(yomp_graph *graph, ym_csr *rows, bool backwards) {
    uint32_t node_count = graph->positions.count;
    if (!YM_RESIZE(&graph->memory, rows->first, (size_t)node_count + 1) ||
        !YM_RESIZE(&graph->memory, rows->arcs, (size_t)graph->edges.count + YM_CSR_LOOK_AHEAD))
        return false;
    uint32_t *first = rows->first.items;
    memset(first, 0, rows->first.count * sizeof *first);
    for (uint32_t i = 0; i < graph->edges.count; i++) {
        first[backwards ? graph->edges.items[i].to : graph->edges.items[i].from]++;
    }
    for (uint32_t node = 0; node < node_count; node++) {
        first[node + 1] += first[node];
    }
    for (uint32_t i = graph->edges.count; i-- > 0;) {
        const yomp_graph_edge *edge = &graph->edges.items[i];
        ym_csr_arc arc = {edge->cost, backwards ? edge->from : edge->to, i};
        rows->arcs.items[--first[backwards ? edge->to : edge->from]] = arc;
    }
    return true;
}

/* Numbering them afresh lets a query keep one flag for each, however large the game's numbers. */
static bool number_conditions(yomp_graph *graph, const yomp_graph_def *def) {
    ym_memory *memory = &graph->memory;
    if (!YM_RESIZE(memory, graph->conditions, def->condition_count)) return false;
    ym_heap sorter = {NULL, 0, 0};
    for (uint32_t i = 0; i < def->condition_count && !memory->refused; i++) {
        ym_heap_push(&sorter, memory, def->conditions[i], 0, i);
    }
    ym_indices *names = &graph->condition_names;
    while (sorter.count > 0 && !memory->refused) {
        uint32_t i = ym_heap_pop(&sorter).item;
        if (names->count == 0 || names->items[names->count - 1] != def->conditions[i])
            YM_APPEND(memory, *names, def->conditions[i]);
        graph->conditions.items[i] = names->count - 1;
    }
    YM_RELEASE(memory, sorter);
    return !ym_was_refused(memory);
}

uint32_t ym_csr_find_condition(const yomp_graph *graph, uint32_t name) {
    uint32_t low = 0;
    uint32_t high = graph->condition_names.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        uint32_t found = graph->condition_names.items[middle];
        if (found == name) return middle;
        if (found < name) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return YM_NONE;
}

static void survey_graph_edges(yomp_graph *graph) {
    const yomp_vec2 *positions = graph->positions.items;
    const uint32_t *first = graph->leaving.first.items;
    double least = INFINITY;
    for (uint32_t i = 0; i < graph->edges.count; i++) {
        const yomp_graph_edge *edge = &graph->edges.items[i];
        double length = ym_csr_distance(positions[edge->from], positions[edge->to]);
        if (length > 0 && edge->cost / length < least) least = edge->cost / length;
        uint32_t leaving = first[edge->from + 1] - first[edge->from];
        if (leaving > graph->most_leaving) graph->most_leaving = leaving;
    }
    graph->least_rate = least < INFINITY ? least : 0;
}

static uint64_t digest_of_graph(const yomp_graph *graph, const yomp_graph_def *def) {
    uint64_t hash = ym_hash_word(def->node_count, (uint64_t)def->edge_count << 32);
    for (uint32_t i = 0; i < def->node_count; i++) {
        yomp_vec2 position = graph->positions.items[i];
        hash = ym_hash_point(hash, position);
    }
    for (uint32_t i = 0; i < def->edge_count; i++) {
        const yomp_graph_edge *edge = &graph->edges.items[i];
        hash =
            ym_hash_number(ym_hash_word(hash, (uint64_t)edge->from << 32 | edge->to), edge->cost);
        hash = ym_hash_word(hash, (uint64_t)edge->condition_count << 32 | (uint32_t)edge->kind);
        if (edge->condition_count > 0) hash = ym_hash_word(hash, edge->first_condition);
    }
    for (uint32_t i = 0; i < def->condition_count; i++) {
        hash = ym_hash_word(hash, def->conditions[i]);
    }
    return hash;
}

static yomp_status fill_graph(yomp_graph *graph, const yomp_graph_def *def, yomp_error *error) {
    YM_TRY(copy_nodes_and_edges(graph, def, error));
    if (!pack_csr_rows(graph, &graph->leaving, false) ||
        !pack_csr_rows(graph, &graph->entering, true) || !number_conditions(graph, def))
        return YM_OUT_OF_MEMORY(error);
    survey_graph_edges(graph);
    graph->digest = digest_of_graph(graph, def);
    return YOMP_OK;
}

yomp_status yomp_graph_create(const yomp_graph_def *def, yomp_graph **graph, yomp_error *error) {
    YM_REQUIRE(graph);
    *graph = NULL;
    yomp_graph_def ours = yomp_default_graph_def();
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_graph_def", error));
    YM_TRY(check_graph_def(&ours, error));

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_graph *made = (yomp_graph *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    yomp_status status = fill_graph(made, &ours, error);
    if (status == YOMP_OK) {
        *graph = made;
    } else {
        yomp_graph_destroy(made);
    }
    return status;
}

void yomp_graph_destroy(yomp_graph *graph) {
    if (!graph) return;
    ym_memory *memory = &graph->memory;
    YM_RELEASE(memory, graph->positions);
    YM_RELEASE(memory, graph->edges);
    YM_RELEASE(memory, graph->leaving.first);
    YM_RELEASE(memory, graph->leaving.arcs);
    YM_RELEASE(memory, graph->entering.first);
    YM_RELEASE(memory, graph->entering.arcs);
    YM_RELEASE(memory, graph->condition_names);
    YM_RELEASE(memory, graph->conditions);
    ym_free(memory, graph, sizeof *graph);
}

uint32_t yomp_graph_positions(const yomp_graph *graph, yomp_vec2 *positions, uint32_t capacity,
                              size_t stride) {
    if (!graph) return 0;
    return ym_list_fill(ym_list_of(positions, capacity, stride), graph->positions.items,
                        graph->positions.count, sizeof *positions, sizeof *positions);
}

uint32_t yomp_graph_edges(const yomp_graph *graph, yomp_graph_edge *edges, uint32_t capacity,
                          size_t stride) {
    if (!graph) return 0;
    return ym_list_fill(ym_list_of(edges, capacity, stride), graph->edges.items, graph->edges.count,
                        sizeof *edges, sizeof *edges);
}

uint32_t yomp_graph_conditions(const yomp_graph *graph, uint32_t *conditions, uint32_t capacity,
                               size_t stride) {
    if (!graph) return 0;
    for (uint32_t i = 0; i < graph->conditions.count && i < capacity; i++) {
        ym_list_put(ym_list_of(conditions, capacity, stride), i,
                    &graph->condition_names.items[graph->conditions.items[i]], sizeof *conditions);
    }
    return graph->conditions.count;
}

uint32_t yomp_graph_edges_from(const yomp_graph *graph, uint32_t node, uint32_t *edges,
                               uint32_t capacity, size_t stride) {
    if (!graph || node >= graph->positions.count) return 0;
    const uint32_t *first = graph->leaving.first.items + node;
    return ym_list_fill(ym_list_of(edges, capacity, stride),
                        &graph->leaving.arcs.items[first[0]].edge, first[1] - first[0],
                        sizeof *edges, sizeof(ym_csr_arc));
}

yomp_status yomp_graph_get_info(const yomp_graph *graph, yomp_graph_info *info, yomp_error *error) {
    YM_REQUIRE(graph);
    yomp_graph_info ours = {sizeof ours,        graph->positions.count,
                            graph->edges.count, graph->conditions.count,
                            graph->least_rate,  graph->memory.bytes};
    return ym_write_output(info, &ours, sizeof ours, "yomp_graph_info", error);
}

const char *yomp_edge_kind_name(yomp_edge_kind kind) {
    static const char *const names[] = {"walk", "stairs", "door", "ride", "drop", "jump"};
    return kind >= 0 && kind <= YOMP_EDGE_JUMP ? names[kind] : "unknown kind";
}
