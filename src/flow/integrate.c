#include "flow/integrate.h"

enum { FEW_BUCKETS = 4 };

void ym_integration_release(ym_integration *integration) {
    ym_memory *memory = integration->memory;
    ym_tracer_release(&integration->tracer);
    ym_buckets_release(&integration->queue, memory);
    YM_RELEASE(memory, integration->goal.anchors);
    YM_RELEASE(memory, integration->seeds);
    YM_RELEASE(memory, integration->anchor_links.edges);
    YM_RELEASE(memory, integration->anchor_links.charges);
    YM_RELEASE(memory, integration->anchor_ends);
    YM_RELEASE(memory, integration->numbers);
    YM_RELEASE(memory, integration->stepping);
    YM_RELEASE(memory, integration->indebted);
    YM_RELEASE(memory, integration->harm);
    YM_RELEASE(memory, integration->doubts);
    YM_RELEASE(memory, integration->lost);
    YM_RELEASE(memory, integration->changed);
    YM_RELEASE(memory, integration->changed_cells);
}

/* In mud, a sample inside an area is much dearer to reach than the area's border. */
static void anchor_muddy_border(ym_integration *integration) {
    const ym_lattice *lattice = integration->lattice;
    const yomp_world *world = lattice->cache.world;
    ym_box area = integration->goal.area;
    double clearance = ym_clearance(world, integration->mover.radius);
    for (uint32_t side = 0; side < 4 && world->live_count[YOMP_SHAPE_TERRAIN] > 0; side++) {
        yomp_vec2 from = ym_box_corner(area, side);
        yomp_vec2 to = ym_box_corner(area, (side + 1) % 4);
        uint32_t parts = (uint32_t)(ym_distance(from, to) * lattice->grid.inverse + 1.001);
        for (uint32_t i = 0; i < parts; i++) {
            yomp_vec2 at = ym_box_nearest(area, ym_lerp(from, to, (double)i / parts));
            if (ym_multiplier_at(world, at) > 1 && ym_is_free(world, at, clearance, YM_OBSTACLES))
                YM_APPEND(integration->memory, integration->goal.anchors, at);
        }
    }
}

static void seed_vertex(ym_integration *integration, uint32_t vertex) {
    integration->chart->marks.items[vertex].cost = 0;
    integration->chart->marks.items[vertex].next = YM_BY_LINK;
    ym_buckets_push(&integration->queue, integration->memory, 0, vertex);
}

static void draft_anchor_links(ym_integration *integration) {
    ym_lattice *lattice = integration->lattice;
    ym_memory *memory = integration->memory;
    ym_draft *links = &integration->anchor_links;
    links->edges.count = links->charges.count = integration->anchor_ends.count = 0;
    for (uint32_t anchor = 0; anchor < integration->goal.anchors.count; anchor++) {
        ym_node node = ym_point_as_node(integration->goal.anchors.items[anchor]);
        ym_draft_links(lattice, &node);
        memory->refused |= ym_was_refused(&lattice->cache.memory);
        for (uint32_t i = 0; i < lattice->draft.edges.count; i++)
            YM_APPEND(memory, links->edges, lattice->draft.edges.items[i]);
        for (uint32_t i = 0; i < lattice->draft.charges.count; i++)
            YM_APPEND(memory, links->charges, lattice->draft.charges.items[i]);
        YM_APPEND(memory, integration->anchor_ends, links->edges.count);
    }
}

static void list_seeds(ym_integration *integration, ym_box area) {
    const ym_lattice *lattice = integration->lattice;
    ym_walk walk = ym_walk_box(&lattice->grid, area);
    for (uint32_t sample; ym_walk_next(&walk, &sample);) {
        yomp_vec2 at = ym_sample_place(&lattice->grid, sample);
        if (lattice->samples.items[sample].steps == 0 || !ym_box_contains(area, at)) continue;
        if (!ym_is_inside(lattice->cache.world, at, YM_OBSTACLES))
            YM_APPEND(integration->memory, integration->seeds, sample);
    }
}

static void seed_area(ym_integration *integration, ym_box area) {
    const ym_lattice *lattice = integration->lattice;
    const ym_roadmap *roadmap = &lattice->roadmap;
    for (uint32_t i = 0; i < integration->seeds.count; i++)
        seed_vertex(integration, integration->seeds.items[i]);
    ym_walk walk = ym_walk_box(&roadmap->world->cells, area);
    for (uint32_t cell; ym_walk_next(&walk, &cell);) {
        for (uint32_t i = 0; i < roadmap->nodes_in[cell].count; i++) {
            uint32_t index = roadmap->nodes_in[cell].items[i];
            const ym_node *node = &roadmap->nodes.items[index];
            if (!node->buried && ym_box_contains(area, node->at))
                seed_vertex(integration, ym_node_vertex(lattice, index));
        }
    }
}

static void seed_goal(ym_integration *integration) {
    const ym_goal *goal = &integration->goal;
    ym_chart *chart = integration->chart;

    chart->goal = goal->area;
    chart->goal_moved = goal->moved;
    for (; chart->anchor_count < goal->anchors.count; chart->anchor_count++) {
        ym_node node = ym_point_as_node(goal->anchors.items[chart->anchor_count]);
        uint32_t vertex = ym_chart_add_stop(chart, integration->memory, &node, 0, 0);
        if (vertex == YM_NONE) return;
        chart->marks.items[vertex].cost = 0;
        ym_chart_file_stop(chart, integration->lattice->cache.world, vertex - chart->sample_count);
    }
    if (ym_is_area(goal->area)) seed_area(integration, goal->area);
    integration->needs_anchors = true;
}

static void begin_afresh(ym_integration *integration) {
    integration->is_repair = integration->needs_anchors = false;
    integration->stepping.count = integration->lost.count = integration->indebted.count = 0;
    /* A small ring stays in the cache, and is enough while all steps cost alike. */
    ym_buckets_begin(&integration->queue, integration->queue.width,
                     integration->is_even ? FEW_BUCKETS : YM_MOST_BUCKETS);
    if (ym_chart_lay_out(integration->chart, integration->memory, integration->lattice))
        integration->parts = ym_chart_parts(integration->chart);
}

/* Past this, a rebuild is quicker, and needs no lists. */
static bool repair_is_too_large(const ym_integration *integration) {
    return integration->is_repair &&
           integration->changed_samples > integration->chart->sample_count / 8 + YM_SAMPLES_A_PART;
}

static void set_out_to_integrate(ym_integration *integration) {
    integration->work = 0;
    integration->stepping.count = integration->lost.count = integration->changed_samples = 0;
    integration->is_done = integration->is_spoilt = integration->needs_anchors = false;
    ym_buckets_begin(&integration->queue, integration->queue.width, YM_MOST_BUCKETS);
    integration->is_repair = integration->shown && ym_repair_begin(integration, integration->shown);
    integration->has_twin = false;
    integration->parts_twinned = integration->parts_cleared = integration->parts = 0;
    if (!integration->is_repair) begin_afresh(integration);
    integration->chart->lattice_generation = integration->lattice->generation;
}

void ym_integration_begin(ym_integration *integration, ym_lattice *lattice, ym_mover mover,
                          ym_box goal, ym_chart *chart, const ym_chart *shown) {
    const yomp_world *world = lattice->cache.world;
    integration->lattice = lattice;
    integration->chart = chart;
    integration->mover = mover;
    /* No step is as short as a bucket. */
    integration->queue.width = 0.999 * world->least_multiplier;
    integration->is_even = world->live_count[YOMP_SHAPE_TERRAIN] == 0;
    ym_goal_set_near(&integration->goal, world, &integration->tracer, goal, mover.radius,
                     ym_box_center(goal));
    integration->seeds.count = 0;
    if (ym_is_area(integration->goal.area)) {
        anchor_muddy_border(integration);
        list_seeds(integration, integration->goal.area);
    }
    draft_anchor_links(integration);
    integration->shown = shown && ym_repair_survey(integration, shown) ? shown : NULL;
    (void)ym_chart_date(chart, integration->memory, world);
    set_out_to_integrate(integration);
}

static void finish_integration(ym_integration *integration) {
    integration->is_done = true;
    for (uint32_t i = 0; i < integration->changed.count && integration->is_repair; i++)
        integration->chart->marks.items[integration->changed.items[i]].flags &=
            (uint8_t)~YM_CHANGED;
}

void ym_integration_run(ym_integration *integration, uint64_t work_limit) {
    if (integration->is_spoilt) {
        integration->chart->lattice_generation = 0; /* it is no twin */
        set_out_to_integrate(integration);
    }
    while (!integration->is_done && integration->work <= work_limit &&
           !integration->memory->refused) {
        if (integration->parts_cleared < integration->parts) {
            ym_chart_clear(integration->chart, integration->lattice, integration->parts_cleared++,
                           integration->parts);
            integration->work += YM_WORK_A_PART;
            if (integration->parts_cleared == integration->parts) seed_goal(integration);
        } else if (repair_is_too_large(integration)) {
            begin_afresh(integration);
        } else if (integration->lost.count > 0) {
            ym_repair_pass_on_loss(integration);
        } else if (integration->needs_anchors) {
            integration->needs_anchors = false;
            ym_spread_from_anchors(integration);
        } else if (!ym_spread_further(integration)) {
            finish_integration(integration);
        }
    }
    integration->is_spoilt = integration->memory->refused;
    if (integration->is_spoilt) integration->is_done = false;
}
