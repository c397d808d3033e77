/* Saved graphs: what a graph was made from, as portable bytes. */
#include "base/envelope.h"
#include "graph/graph.h"

enum { YM_STORED_EDGE_BYTES = 28 };

/* Making the graph checks what is read. */
static void walk_graph_parts(ym_stream *stream, yomp_graph *graph) {
    ym_stream_points(stream, &graph->positions);
    YM_STREAM_ARRAY(stream, graph->edges, YM_STORED_EDGE_BYTES);
    for (uint32_t i = 0; i < graph->edges.count; i++) {
        yomp_graph_edge *edge = &graph->edges.items[i];
        ym_stream_u32(stream, &edge->from);
        ym_stream_u32(stream, &edge->to);
        ym_stream_number(stream, &edge->cost);
        ym_stream_i32(stream, &edge->kind);
        ym_stream_u32(stream, &edge->first_condition);
        ym_stream_u32(stream, &edge->condition_count);
    }
    YM_STREAM_ARRAY(stream, graph->conditions, sizeof(uint32_t));
    for (uint32_t i = 0; i < graph->conditions.count; i++) {
        uint32_t *condition = &graph->conditions.items[i];
        ym_stream_u32(stream,
                      stream->is_reading ? condition : &graph->condition_names.items[*condition]);
    }
}

yomp_status yomp_graph_save(const yomp_graph *graph, void *bytes, size_t capacity, size_t *size,
                            yomp_error *error) {
    YM_REQUIRE(graph);
    ym_stream stream = ym_envelope_begin(YM_GRAPH_FILE, bytes, capacity, error);
    walk_graph_parts(&stream, (yomp_graph *)graph);
    return ym_envelope_seal(&stream, YM_GRAPH_FILE, size);
}

static yomp_status make_graph_of_parts(const yomp_graph *parts, yomp_graph **graph,
                                       yomp_error *error) {
    yomp_graph_def def = yomp_default_graph_def();
    def.positions = parts->positions.items;
    def.node_count = parts->positions.count;
    def.edges = parts->edges.items;
    def.edge_count = parts->edges.count;
    def.conditions = parts->conditions.items;
    def.condition_count = parts->conditions.count;
    def.allocator = parts->memory.allocator;
    yomp_error fault;
    fault.struct_size = sizeof fault;
    return ym_blame_stored(yomp_graph_create(&def, graph, &fault), &fault, YM_GRAPH_FILE, error);
}

yomp_status yomp_graph_load(const void *bytes, size_t size, const yomp_allocator *allocator,
                            yomp_graph **graph, yomp_error *error) {
    YM_REQUIRE(graph);
    *graph = NULL;
    yomp_graph parts;
    memset(&parts, 0, sizeof parts);
    parts.memory = ym_memory_make(allocator);
    ym_stream stream;
    YM_TRY(ym_envelope_open(&stream, YM_GRAPH_FILE, bytes, size, &parts.memory, error));
    walk_graph_parts(&stream, &parts);
    yomp_status status = ym_stream_finish(&stream);
    if (status == YOMP_OK) status = make_graph_of_parts(&parts, graph, error);
    YM_RELEASE(&parts.memory, parts.positions);
    YM_RELEASE(&parts.memory, parts.edges);
    YM_RELEASE(&parts.memory, parts.conditions);
    return status;
}
