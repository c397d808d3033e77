#include "flow/chart.h"

#include <string.h>

enum { SPARE_STOPS = 256 };

void ym_chart_release(ym_chart *chart, ym_memory *memory) {
    YM_RELEASE(memory, chart->marks);
    YM_RELEASE(memory, chart->stops);
    YM_RELEASE(memory, chart->first_stop);
    YM_RELEASE(memory, chart->hp);
}

void ym_chart_set_stop(ym_chart *chart, uint32_t stop, const ym_node *node, uint32_t index,
                       uint32_t debt) {
    ym_mark mark = {INFINITY, YM_NONE, 0,
                    (uint8_t)(YM_IS_STOP | YM_SAMPLE_LINKED | (node->buried ? YM_STOP_BURIED : 0)),
                    YM_BY_LINK};
    ym_stop made = {node->at, YM_NONE, index & 0x3FFFFFFFU, debt & 3U};
    chart->stops.items[stop] = made;
    chart->marks.items[chart->sample_count + stop] = mark;
}

static bool resize_stops(ym_chart *chart, ym_memory *memory, size_t count) {
    return YM_RESERVE(memory, chart->stops, count) &&
           YM_RESIZE(memory, chart->marks, chart->sample_count + count) &&
           YM_RESIZE(memory, chart->stops, count);
}

uint32_t ym_chart_add_stop(ym_chart *chart, ym_memory *memory, const ym_node *node, uint32_t index,
                           uint32_t debt) {
    uint32_t stop = chart->stops.count;
    if (!resize_stops(chart, memory, (size_t)stop + 1)) return YM_NONE;
    ym_chart_set_stop(chart, stop, node, index, debt);
    return chart->sample_count + stop;
}

void ym_chart_file_stop(ym_chart *chart, const yomp_world *world, uint32_t stop) {
    ym_stop *filed = &chart->stops.items[stop];
    uint32_t *first = &chart->first_stop.items[ym_cells_at(&world->cells, filed->at)];
    filed->neighbour = *first;
    *first = stop;
}

/* Growing the marks by the usual share for one more stop would waste that share of the samples. */
static bool make_room(ym_chart *chart, ym_memory *memory, size_t stops, size_t spare) {
    if (chart->sample_count + stops + spare / 2 > chart->marks.capacity) {
        YM_RELEASE(memory, chart->marks);
        if (!YM_RESERVE(memory, chart->marks, chart->sample_count + stops + spare)) return false;
    }
    return YM_RESERVE(memory, chart->stops, stops + spare / 2) &&
           resize_stops(chart, memory, stops);
}

static void leave_spare(ym_chart *chart, uint32_t first, uint32_t end) {
    ym_node nowhere = ym_point_as_node(ym_vec(0, 0));
    for (uint32_t stop = first; stop < end; stop++)
        ym_chart_set_stop(chart, stop, &nowhere, stop, 0);
}

/* Outgrowing it moves the whole chart at once, so the spare room grows with the chart. */
uint32_t ym_chart_node_room(const ym_lattice *lattice) {
    uint32_t nodes = lattice->roadmap.nodes.count;
    return nodes + SPARE_STOPS + (nodes + lattice->samples.count) / 64;
}

bool ym_chart_lay_out(ym_chart *chart, ym_memory *memory, const ym_lattice *lattice) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    uint32_t nodes = roadmap->nodes.count;
    chart->grid = lattice->grid;
    chart->sample_count = lattice->samples.count;
    chart->node_room = ym_chart_node_room(lattice);
    chart->anchor_count = 0;
    chart->stamp.digest = 0;
    if (!make_room(chart, memory, chart->node_room,
                   SPARE_STOPS + (ym_has_gates(roadmap) ? nodes / 4 : 0)) ||
        !YM_RESIZE(memory, chart->first_stop, roadmap->cell_count))
        return false;
    leave_spare(chart, nodes, chart->node_room);
    for (uint32_t i = 0; i < roadmap->spare_nodes.count; i++)
        leave_spare(chart, roadmap->spare_nodes.items[i], roadmap->spare_nodes.items[i] + 1);
    return true;
}

static uint32_t share_of(uint32_t count, uint32_t part, uint32_t parts) {
    return (uint32_t)((uint64_t)count * part / parts);
}

void ym_chart_clear(ym_chart *chart, const ym_lattice *lattice, uint32_t part, uint32_t parts) {
    const ym_roadmap *roadmap = &lattice->roadmap;
    uint32_t end = share_of(lattice->samples.count, part + 1, parts);
    for (uint32_t i = share_of(lattice->samples.count, part, parts); i < end; i++) {
        ym_mark mark = {INFINITY, YM_NONE, lattice->samples.items[i].steps,
                        lattice->samples.items[i].flags, 0};
        chart->marks.items[i] = mark;
    }
    /* By place, so that the lists' order does not depend on the edits made. */
    end = share_of(roadmap->cell_count, part + 1, parts);
    for (uint32_t cell = share_of(roadmap->cell_count, part, parts); cell < end; cell++) {
        uint32_t first = YM_NONE;
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t stop = roadmap->nodes_in[cell].items[i];
            ym_chart_set_stop(chart, stop, &roadmap->nodes.items[stop], stop, 0);
            chart->stops.items[stop].neighbour = first;
            first = stop;
        }
        chart->first_stop.items[cell] = first;
    }
}

bool ym_chart_date(ym_chart *chart, ym_memory *memory, const yomp_world *world) {
    if (!YM_RESIZE(memory, chart->hp, world->shapes.count)) return false;
    for (uint32_t i = 0; i < world->shapes.count; i++)
        chart->hp.items[i] = world->shapes.items[i].hp;
    chart->outline_version = world->outline_version;
    chart->hp_version = world->hp_version;
    chart->edits_seen = world->edit_count;
    chart->stamp.digest = 0;
    return true;
}

static uint32_t shifted(uint32_t index, uint32_t first_moved, uint32_t shift) {
    return index != YM_NONE && index >= first_moved ? index + shift : index;
}

static bool take_layout(ym_chart *chart, ym_memory *memory, const ym_chart *from,
                        uint32_t node_room, size_t stop_count) {
    chart->stamp.digest = 0;
    chart->lattice_generation = from->lattice_generation;
    chart->grid = from->grid;
    chart->sample_count = from->sample_count;
    chart->node_room = node_room;
    chart->anchor_count = from->anchor_count;
    chart->goal = from->goal;
    chart->goal_moved = from->goal_moved;
    return make_room(chart, memory, stop_count, 2 * (size_t)SPARE_STOPS) &&
           YM_RESIZE(memory, chart->first_stop, from->first_stop.count);
}

bool ym_chart_lay_out_bare(ym_chart *chart, ym_memory *memory, const ym_chart *from,
                           uint32_t node_room, uint32_t stop_count) {
    if (!take_layout(chart, memory, from, node_room, stop_count)) return false;
    leave_spare(chart, 0, stop_count);
    memset(chart->first_stop.items, 0xFF, chart->first_stop.count * sizeof(uint32_t));
    return true;
}

bool ym_chart_lay_out_like(ym_chart *chart, ym_memory *memory, const ym_chart *from,
                           uint32_t node_room) {
    size_t stop_count = (size_t)from->stops.count + (node_room - from->node_room);
    if (!take_layout(chart, memory, from, node_room, stop_count)) return false;
    leave_spare(chart, from->node_room, node_room);
    return true;
}

void ym_chart_copy(ym_chart *chart, const ym_chart *from, uint32_t part, uint32_t parts) {
    uint32_t shift = chart->node_room - from->node_room;
    uint32_t first_moved = from->sample_count + from->node_room;
    uint32_t end = share_of(from->marks.count, part + 1, parts);
    for (uint32_t i = share_of(from->marks.count, part, parts); i < end; i++) {
        ym_mark mark = from->marks.items[i];
        mark.ahead = shifted(mark.ahead, first_moved, shift);
        chart->marks.items[shifted(i, first_moved, shift)] = mark;
    }
    end = share_of(from->stops.count, part + 1, parts);
    for (uint32_t i = share_of(from->stops.count, part, parts); i < end; i++) {
        ym_stop stop = from->stops.items[i];
        stop.neighbour = shifted(stop.neighbour, from->node_room, shift);
        chart->stops.items[shifted(i, from->node_room, shift)] = stop;
    }
    end = share_of(from->first_stop.count, part + 1, parts);
    for (uint32_t i = share_of(from->first_stop.count, part, parts); i < end; i++)
        chart->first_stop.items[i] = shifted(from->first_stop.items[i], from->node_room, shift);
}

double ym_vertex_penalty(const ym_chart *chart, uint32_t vertex) {
    double penalty = 0;
    if (chart->marks.items[vertex].cost == INFINITY) return 0;
    for (double last = INFINITY; vertex != YM_NONE; vertex = chart->marks.items[vertex].ahead) {
        const ym_mark *mark = &chart->marks.items[vertex];
        if (mark->cost < YM_NICK_PENALTY || mark->cost >= last) break;
        if ((mark->next & YM_NEXT_MASK) == YM_BY_NICK) penalty += YM_NICK_PENALTY;
        last = mark->cost;
    }
    return penalty;
}
