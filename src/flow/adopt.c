/* A restored chart numbers its nodes in its own way. Before a repair, they get the numbers of the
 * lattice's nodes at the same places. */
#include "flow/integrate.h"

#include <string.h>

static bool is_by_harm(const ym_integration *integration, yomp_vec2 at, double margin) {
    for (uint32_t i = 0; i < integration->harm.count; i++) {
        if (ym_box_contains(ym_box_grow(integration->harm.items[i], margin), at)) return true;
    }
    return false;
}

/* A repair trusts the marks that it does not look at to be as the lattice's samples are. */
static bool samples_agree(const ym_integration *integration, const ym_chart *shown) {
    const ym_lattice *lattice = integration->lattice;
    for (uint32_t i = 0; i < shown->sample_count; i++) {
        const ym_mark *mark = &shown->marks.items[i];
        const ym_sample *sample = &lattice->samples.items[i];
        if (mark->steps == sample->steps && mark->flags == sample->flags) continue;
        if (!is_by_harm(integration, ym_sample_place(&shown->grid, i), ym_node_reach(lattice)))
            return false;
    }
    return true;
}

/* Both lists go by place, the chart's backwards. A node that is gone gets the number `*spare`. */
static bool number_nodes_in(ym_integration *integration, const ym_chart *shown, uint32_t cell,
                            uint32_t *spare) {
    const ym_roadmap *roadmap = &integration->lattice->roadmap;
    const yomp_vec2 *places = roadmap->places.items;
    const uint32_t *nodes = roadmap->nodes_in[cell].items;
    uint32_t left = roadmap->nodes_in[cell].count;
    for (uint32_t stop = shown->first_stop.items[cell]; stop != YM_NONE;
         stop = shown->stops.items[stop].neighbour) {
        if (stop >= shown->node_room) continue;
        yomp_vec2 at = shown->stops.items[stop].at;
        while (left > 0 && ym_before(at, places[nodes[left - 1]])) {
            if (!is_by_harm(integration, places[nodes[--left]], 0)) return false;
        }
        bool is_there = left > 0 && ym_same(at, places[nodes[left - 1]]);
        if (!is_there && !is_by_harm(integration, at, 0)) return false;
        integration->numbers.items[stop] = is_there ? nodes[--left] : (*spare)++;
    }
    while (left > 0) {
        if (!is_by_harm(integration, places[nodes[--left]], 0)) return false;
    }
    return true;
}

bool ym_adopt_chart(ym_integration *integration, const ym_chart *shown) {
    const ym_lattice *lattice = integration->lattice;
    ym_chart *chart = integration->chart;
    if (!samples_agree(integration, shown) ||
        !YM_RESIZE(integration->memory, integration->numbers, (size_t)shown->stops.count + 1))
        return false;
    uint32_t *numbers = integration->numbers.items;
    memset(numbers, 0xFF, shown->stops.count * sizeof *numbers);
    uint32_t spare = lattice->roadmap.nodes.count;
    for (uint32_t cell = 0; cell < shown->first_stop.count; cell++) {
        if (!number_nodes_in(integration, shown, cell, &spare)) return false;
    }
    uint32_t room = ym_chart_node_room(lattice) + (spare - lattice->roadmap.nodes.count);
    uint32_t count = room;
    for (uint32_t stop = shown->node_room; stop < shown->stops.count; stop++) {
        bool is_anchor = stop < shown->node_room + shown->anchor_count;
        if (is_anchor || ym_is_live_debt(shown, numbers, stop)) numbers[stop] = count++;
    }
    if (!ym_chart_lay_out_bare(chart, integration->memory, shown, room, count)) return false;

    uint32_t samples = shown->sample_count;
    for (uint32_t i = 0; i < samples; i++)
        chart->marks.items[i] = ym_renumbered_mark(shown, numbers, i);
    for (uint32_t stop = 0; stop < shown->stops.count; stop++) {
        if (numbers[stop] == YM_NONE) continue;
        ym_stop made = shown->stops.items[stop];
        if (made.neighbour != YM_NONE) made.neighbour = numbers[made.neighbour];
        if (stop < shown->node_room || made.debt > 0) made.node = numbers[made.node] & 0x3FFFFFFFU;
        chart->stops.items[numbers[stop]] = made;
        chart->marks.items[samples + numbers[stop]] =
            ym_renumbered_mark(shown, numbers, samples + stop);
    }
    for (uint32_t cell = 0; cell < shown->first_stop.count; cell++) {
        uint32_t first = shown->first_stop.items[cell];
        if (first != YM_NONE) chart->first_stop.items[cell] = numbers[first];
    }
    return true;
}
