/* Finds what a chart's edits have spoiled. A vertex that loses its way, or finds a better one,
 * takes those of all that follow it. Its other neighbours spread again, and so fill the hole. */
#include "flow/integrate.h"
#include "roadmap/nodes.h"

#include <string.h>

enum { WORK_A_LOSS = 2 };

static void note_change(ym_integration *integration, uint32_t vertex) {
    ym_mark *mark = &integration->chart->marks.items[vertex];
    if (mark->flags & YM_CHANGED) return;
    YM_APPEND(integration->memory, integration->changed, vertex);
    integration->changed_samples += vertex < integration->chart->sample_count;
    mark->flags |= YM_CHANGED;
}

void ym_repair_lose(ym_integration *integration, uint32_t vertex) {
    ym_mark *mark = &integration->chart->marks.items[vertex];
    if (mark->flags & YM_CHANGED) return;
    note_change(integration, vertex);
    if (mark->cost == INFINITY) return;
    mark->cost = INFINITY;
    mark->ahead = YM_NONE;
    mark->next = 0;
    YM_APPEND(integration->memory, integration->lost, vertex);
}

static void spread_again(ym_integration *integration, uint32_t vertex) {
    ym_mark *mark = &integration->chart->marks.items[vertex];
    if (!(mark->next & YM_SETTLED)) return;
    mark->next &= (uint8_t)~YM_SETTLED;
    ym_buckets_push(&integration->queue, integration->memory, mark->cost, vertex);
}

/* A vertex that has changed got its way, if any, after the loss. */
static void tell_neighbour(ym_integration *integration, uint32_t neighbour, uint32_t loser) {
    const ym_mark *mark = &integration->chart->marks.items[neighbour];
    if (mark->cost == INFINITY) return;
    if (!(mark->flags & YM_CHANGED) && ym_vertex_after(integration->chart, neighbour) == loser) {
        ym_repair_lose(integration, neighbour);
    } else {
        spread_again(integration, neighbour);
    }
}

/* A stop's vertices, by debt. YM_NONE for those that there are not. */
static uint32_t vertex_owing(const ym_integration *integration, uint32_t stop, uint32_t debt) {
    if (debt == 0) return integration->chart->sample_count + stop;
    size_t index = (size_t)stop * YM_HALVES + debt - 1;
    return index < integration->indebted.count ? integration->indebted.items[index] : YM_NONE;
}

static void tell_node(ym_integration *integration, uint32_t node, uint32_t loser) {
    for (uint32_t debt = 0; debt < YM_DEBTS; debt++) {
        uint32_t vertex = vertex_owing(integration, node, debt);
        if (vertex != YM_NONE) tell_neighbour(integration, vertex, loser);
    }
}

/* Edges between nodes are not always there in both directions, so this goes by place. */
static void tell_nodes_in(ym_integration *integration, ym_box box, uint32_t loser) {
    const ym_roadmap *roadmap = &integration->lattice->roadmap;
    ym_walk walk = ym_walk_box(&roadmap->world->cells, box);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t node = roadmap->nodes_in[cell].items[i];
            if (ym_box_contains(box, roadmap->places.items[node]))
                tell_node(integration, node, loser);
        }
    }
}

static void tell_linked(ym_integration *integration, uint32_t vertex, uint32_t loser) {
    const ym_lattice *lattice = integration->lattice;
    const ym_link *link = &lattice->links.items[lattice->first_link.items[vertex]];
    for (; link->target < YM_ALL_CROSSINGS; link++) {
        uint32_t target = link->target;
        if (target & YM_IS_BREACH) target = lattice->breaches.items[target & ~YM_IS_BREACH].target;
        if (target < lattice->samples.count) {
            tell_neighbour(integration, target, loser);
        } else if (vertex < lattice->samples.count) {
            tell_node(integration, target - lattice->samples.count, loser);
        }
    }
}

static void pass_on_loss_of_stop(ym_integration *integration, uint32_t loser) {
    const ym_lattice *lattice = integration->lattice;
    const ym_roadmap *roadmap = &lattice->roadmap;
    const ym_stop stop = integration->chart->stops.items[loser - lattice->samples.count];
    if (stop.node >= roadmap->nodes.count || roadmap->nodes.items[stop.node].kind == YM_NODE_GONE)
        return;
    tell_linked(integration, ym_node_vertex(lattice, stop.node), loser);
    tell_nodes_in(integration, ym_seen_by(&roadmap->nodes.items[stop.node]), loser);
}

void ym_repair_pass_on_loss(ym_integration *integration) {
    const ym_lattice *lattice = integration->lattice;
    const ym_chart *chart = integration->chart;
    uint32_t loser = integration->lost.items[--integration->lost.count];
    integration->work += WORK_A_LOSS;
    integration->needs_anchors |= ym_box_contains(ym_box_grow(chart->goal, ym_node_reach(lattice)),
                                                  ym_vertex_place(chart, loser));
    if (loser >= chart->sample_count) {
        pass_on_loss_of_stop(integration, loser);
        return;
    }
    for (uint32_t k = 0; k < YM_STEPS; k++) {
        uint32_t neighbour = loser + (uint32_t)lattice->offsets[k];
        if (neighbour < chart->sample_count) tell_neighbour(integration, neighbour, loser);
    }
    if (chart->marks.items[loser].flags & YM_SAMPLE_LINKED) tell_linked(integration, loser, loser);
}

/* How far from an edit a sample or a node may have changed, or have lost a step or a short link. */
static double harm_margin(const ym_lattice *lattice) {
    double by_links =
        ym_standoff(lattice->cache.world, lattice->roadmap.radius) + ym_node_reach(lattice);
    return ym_max(ym_node_influence(&lattice->roadmap), by_links) + lattice->grid.size / 16;
}

/* False if it reaches the goal, whose anchors are not repaired. */
static bool list_harm(ym_integration *integration, const ym_chart *shown) {
    const ym_lattice *lattice = integration->lattice;
    const yomp_world *world = lattice->cache.world;
    double margin = harm_margin(lattice);
    integration->harm.count = 0;
    uint64_t seen = shown->edits_seen;
    for (ym_edit edit; ym_world_next_edit(world, &seen, &edit);) {
        if (edit.effects & YM_RESHAPED)
            YM_APPEND(integration->memory, integration->harm, ym_box_grow(edit.box, margin));
    }
    for (uint32_t slot = 0; slot < shown->hp.count && integration->mover.armed; slot++) {
        const ym_shape *shape = &world->shapes.items[slot];
        if (shape->hp != shown->hp.items[slot] && shape->acts_as == YM_BREAKABLES)
            YM_APPEND(integration->memory, integration->harm, ym_box_grow(shape->box, margin));
    }
    ym_box near_goal = ym_box_grow(shown->goal, ym_max(world->cells.size, ym_node_reach(lattice)) +
                                                    lattice->grid.size);
    for (uint32_t i = 0; i < integration->harm.count; i++) {
        if (ym_boxes_overlap(integration->harm.items[i], near_goal)) return false;
    }
    return !integration->memory->refused;
}

static bool has_same_goal(const ym_integration *integration, const ym_chart *shown) {
    const ym_points *anchors = &integration->goal.anchors;
    if (!ym_same_box(integration->goal.area, shown->goal) ||
        integration->goal.moved != shown->goal_moved || anchors->count != shown->anchor_count)
        return false;
    for (uint32_t i = 0; i < anchors->count; i++) {
        if (!ym_same(anchors->items[i], shown->stops.items[shown->node_room + i].at)) return false;
    }
    return true;
}

/* Brings the older chart up to date by what the last repair changed. */
static bool catch_up_with_twin(ym_integration *integration, const ym_chart *shown) {
    ym_chart *chart = integration->chart;
    if (!YM_RESIZE(integration->memory, chart->marks, shown->marks.count) ||
        !YM_RESIZE(integration->memory, chart->stops, shown->stops.count))
        return false;
    for (uint32_t i = 0; i < integration->changed.count; i++) {
        uint32_t vertex = integration->changed.items[i];
        uint32_t stop = vertex - chart->sample_count;
        chart->marks.items[vertex] = shown->marks.items[vertex];
        if (vertex >= chart->sample_count) chart->stops.items[stop] = shown->stops.items[stop];
    }
    for (uint32_t i = 0; i < integration->changed_cells.count; i++) {
        uint32_t cell = integration->changed_cells.items[i];
        chart->first_stop.items[cell] = shown->first_stop.items[cell];
        for (uint32_t stop = shown->first_stop.items[cell]; stop != YM_NONE;
             stop = shown->stops.items[stop].neighbour)
            chart->stops.items[stop].neighbour = shown->stops.items[stop].neighbour;
    }
    return true;
}

static bool index_debts(ym_integration *integration, const ym_chart *chart) {
    ym_indices *indebted = &integration->indebted;
    uint32_t room = chart->node_room;
    indebted->count = 0;
    if (chart->stops.count > room + chart->anchor_count) {
        if (!YM_RESIZE(integration->memory, *indebted, (size_t)YM_HALVES * room)) return false;
        memset(indebted->items, 0xFF, indebted->count * sizeof(uint32_t));
    }
    for (uint32_t i = room + chart->anchor_count; i < chart->stops.count; i++) {
        const ym_stop *stop = &chart->stops.items[i];
        indebted->items[(size_t)stop->node * YM_HALVES + stop->debt - 1] = chart->sample_count + i;
    }
    return true;
}

bool ym_repair_make_twin(ym_integration *integration, ym_chart *chart, const ym_chart *shown,
                         uint64_t *budget) {
    uint32_t parts = ym_chart_parts(shown);
    bool copies =
        !ym_chart_is_restored(shown); /* else the repair adopts it; the wait is the same */
    if (copies && integration->parts_twinned == 0 &&
        !ym_chart_lay_out_like(chart, integration->memory, shown, shown->node_room))
        return false;
    while (integration->parts_twinned<parts && * budget> 0) {
        if (copies) ym_chart_copy(chart, shown, integration->parts_twinned, parts);
        integration->parts_twinned++;
        *budget -= *budget < YM_WORK_A_PART ? *budget : YM_WORK_A_PART;
    }
    if (integration->parts_twinned < parts) return true;
    if (copies && !index_debts(integration, chart)) return false;
    integration->changed.count = integration->changed_cells.count = 0;
    integration->has_twin = true;
    return true;
}

/* When the nodes outgrow their room depends on what was cached, so that does not count as work. */
static bool match_shown_chart(ym_integration *integration, const ym_chart *shown) {
    ym_chart *chart = integration->chart;
    bool has_room = integration->lattice->roadmap.nodes.count <= shown->node_room;
    uint32_t room = has_room ? shown->node_room : ym_chart_node_room(integration->lattice);
    if (shown->lattice_generation != integration->lattice->generation) {
        if (!ym_adopt_chart(integration, shown) || !index_debts(integration, chart)) return false;
    } else if (has_room && room == chart->node_room &&
               chart->lattice_generation == shown->lattice_generation) {
        if (!catch_up_with_twin(integration, shown)) return false;
    } else {
        if (!ym_chart_lay_out_like(chart, integration->memory, shown, room)) return false;
        ym_chart_copy(chart, shown, 0, 1);
        if (!index_debts(integration, chart)) return false;
    }
    integration->changed.count = integration->changed_cells.count = 0;
    return true;
}

typedef void vertex_visitor(ym_integration *integration, uint32_t vertex);

/* The nodes are those of the chart, which may still be the old ones. */
static void visit_stops(ym_integration *integration, ym_box box, vertex_visitor *visit) {
    const ym_chart *chart = integration->chart;
    ym_walk walk = ym_walk_box(&integration->lattice->cache.world->cells, box);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t stop = chart->first_stop.items[cell]; stop != YM_NONE;
             stop = chart->stops.items[stop].neighbour) {
            if (stop >= chart->node_room || !ym_box_contains(box, chart->stops.items[stop].at))
                continue;
            for (uint32_t debt = 0; debt < YM_DEBTS; debt++) {
                uint32_t vertex = vertex_owing(integration, stop, debt);
                if (vertex != YM_NONE) visit(integration, vertex);
            }
        }
    }
}

static void visit_vertices(ym_integration *integration, ym_box box, vertex_visitor *visit) {
    const ym_chart *chart = integration->chart;
    ym_walk walk = ym_walk_box(&chart->grid, box);
    for (uint32_t sample; ym_walk_next(&walk, &sample);) {
        integration->work++;
        if (ym_box_contains(box, ym_sample_place(&chart->grid, sample))) visit(integration, sample);
    }
    visit_stops(integration, box, visit);
}

/* For a vertex whose old links are gone, so that nobody can be told by them. */
static void lose_if_orphaned(ym_integration *integration, uint32_t vertex) {
    const ym_chart *chart = integration->chart;
    const ym_sample *samples = integration->lattice->samples.items;
    ym_mark *mark = &chart->marks.items[vertex];
    uint32_t after = mark->cost == INFINITY ? YM_NONE : ym_vertex_after(chart, vertex);
    if (after != YM_NONE && chart->marks.items[after].flags & YM_CHANGED)
        ym_repair_lose(integration, vertex);
    if (vertex < chart->sample_count && (mark->steps != samples[vertex].steps ||
                                         (mark->flags & ~YM_CHANGED) != samples[vertex].flags)) {
        ym_repair_lose(integration, vertex);
        mark->steps = samples[vertex].steps;
        mark->flags = samples[vertex].flags | YM_CHANGED;
    }
    spread_again(integration, vertex);
}

static void lose_if_breaching(ym_integration *integration, uint32_t vertex) {
    if (ym_vertex_breaches(integration->chart, vertex)) ym_repair_lose(integration, vertex);
    spread_again(integration, vertex);
}

static void list_doubts(ym_integration *integration, ym_box harm) {
    const ym_roadmap *roadmap = &integration->lattice->roadmap;
    if (roadmap->walls & YM_BREAKABLES) return;
    ym_shape_walk walk = ym_shapes_near(
        roadmap->world, ym_box_grow(harm, ym_crossing_margin(roadmap)), YM_BREAKABLES);
    for (uint32_t slot; ym_next_shape(&walk, &slot);)
        YM_APPEND(integration->memory, integration->doubts, ym_crossing_reach(roadmap, slot, harm));
}

/* A node in `harm` may be new, under the number of one that was anywhere in any harm. */
static void renew_stops(ym_integration *integration, ym_box harm) {
    const ym_roadmap *roadmap = &integration->lattice->roadmap;
    ym_chart *chart = integration->chart;
    ym_walk walk = ym_walk_box(&roadmap->world->cells, harm);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        YM_APPEND(integration->memory, integration->changed_cells, cell);
        chart->first_stop.items[cell] = YM_NONE;
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t node = roadmap->nodes_in[cell].items[i];
            if (ym_box_contains(harm, roadmap->places.items[node])) {
                note_change(integration, chart->sample_count + node);
                ym_chart_set_stop(chart, node, &roadmap->nodes.items[node], node, 0);
                chart->marks.items[chart->sample_count + node].flags |= YM_CHANGED;
            }
            chart->stops.items[node].neighbour = chart->first_stop.items[cell];
            chart->first_stop.items[cell] = node;
        }
    }
}

bool ym_repair_survey(ym_integration *integration, const ym_chart *shown) {
    if (!has_same_goal(integration, shown) || !list_harm(integration, shown)) return false;
    integration->doubts.count = 0;
    for (uint32_t i = 0; i < integration->harm.count; i++)
        list_doubts(integration, integration->harm.items[i]);
    return true;
}

bool ym_repair_begin(ym_integration *integration, const ym_chart *shown) {
    const ym_lattice *lattice = integration->lattice;
    if (!match_shown_chart(integration, shown)) return false;
    const ym_box *harm = integration->harm.items;
    uint32_t count = integration->harm.count;
    for (uint32_t i = 0; i < count; i++)
        visit_vertices(integration, harm[i], ym_repair_lose);
    /* The two scans below do what their links would have. */
    integration->lost.count = 0;
    for (uint32_t i = 0; i < count; i++)
        visit_vertices(integration, ym_box_grow(harm[i], ym_node_reach(lattice)), lose_if_orphaned);
    for (uint32_t i = 0; i < integration->doubts.count; i++)
        visit_stops(integration, integration->doubts.items[i], lose_if_breaching);
    for (uint32_t i = 0; i < count; i++)
        renew_stops(integration, harm[i]);
    return true;
}
