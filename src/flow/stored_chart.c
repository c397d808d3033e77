/* A chart's bytes. Its stops are stored in an order of their own: the nodes by cell and place, the
 * anchors, then the debts by node. Spare stops, and debts with no way, are left out. */
#include "flow/stored.h"

enum { MARK_BYTES = 16, NODE_BYTES = 17, DEBT_BYTES = 4 };

static void walk_chart_head(ym_stream *stream, ym_chart *chart, const yomp_world *world) {
    ym_stream_area(stream, &chart->goal, ym_world_reach(world));
    ym_stream_bool(stream, &chart->goal_moved);
    ym_stream_u64(stream, &chart->outline_version);
    ym_stream_u64(stream, &chart->edits_seen);
    YM_STREAM_ARRAY(stream, chart->hp, sizeof(double));
    ym_stream_values(stream, chart->hp.items, chart->hp.count, sizeof(double));
    ym_stream_count(stream, &chart->anchor_count, sizeof(yomp_vec2));
}

static inline void put_mark(uint8_t *bytes, ym_mark mark) {
    ym_copy_little(bytes, &mark.cost, 8);
    ym_copy_little(bytes + 8, &mark.ahead, 4);
    ym_copy_little(bytes + 12, &mark.steps, 2);
    bytes[14] = mark.flags;
    bytes[15] = mark.next;
}

static inline ym_mark get_mark(const uint8_t *bytes) {
    ym_mark mark = {0, 0, 0, bytes[14], bytes[15]};
    ym_copy_little(&mark.cost, bytes, 8);
    ym_copy_little(&mark.ahead, bytes + 8, 4);
    ym_copy_little(&mark.steps, bytes + 12, 2);
    return mark;
}

/* Fills `numbers` by stop and `order` by number, and gives how many there are. */
static uint32_t number_stored_nodes(const ym_chart *chart, uint32_t *numbers, uint32_t *order) {
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < chart->first_stop.count; cell++) {
        uint32_t first = chart->first_stop.items[cell];
        for (uint32_t stop = first; stop != YM_NONE; stop = chart->stops.items[stop].neighbour)
            count += stop < chart->node_room;
        uint32_t number = count;
        for (uint32_t stop = first; stop != YM_NONE; stop = chart->stops.items[stop].neighbour) {
            if (stop >= chart->node_room) continue;
            numbers[stop] = --number;
            order[number] = stop;
        }
    }
    return count;
}

/* The same for the rest. */
static uint32_t number_stored_others(const ym_chart *chart, uint32_t *numbers, uint32_t *order,
                                     uint32_t nodes) {
    uint32_t *debts = order + nodes + chart->anchor_count;
    for (uint32_t i = 0; i < chart->anchor_count; i++)
        order[nodes + i] = chart->node_room + i;
    for (uint32_t stop = chart->node_room + chart->anchor_count; stop < chart->stops.count;
         stop++) {
        const ym_stop *owing = &chart->stops.items[stop];
        if (ym_is_live_debt(chart, numbers, stop))
            debts[(size_t)numbers[owing->node] * YM_HALVES + owing->debt - 1] = stop;
    }
    uint32_t count = nodes;
    for (size_t i = nodes; i < (size_t)nodes * YM_DEBTS + chart->anchor_count; i++) {
        if (order[i] == YM_NONE) continue;
        numbers[order[i]] = count;
        order[count++] = order[i];
    }
    return count;
}

void ym_write_chart(ym_stream *stream, ym_chart *chart, const yomp_world *world,
                    ym_indices *scratch) {
    size_t room = chart->stops.count + (size_t)chart->node_room * YM_DEBTS + chart->anchor_count;
    if (!ym_stream_allocated(stream, YM_RESIZE(stream->memory, *scratch, room + 1))) return;
    uint32_t *numbers = (uint32_t *)memset(scratch->items, 0xFF, room * sizeof(uint32_t));
    uint32_t *order = numbers + chart->stops.count;
    uint32_t nodes = number_stored_nodes(chart, numbers, order);
    uint32_t count = number_stored_others(chart, numbers, order, nodes);
    uint32_t debts = count - nodes - chart->anchor_count;

    walk_chart_head(stream, chart, world);
    ym_stream_count(stream, &nodes, NODE_BYTES);
    ym_stream_count(stream, &debts, DEBT_BYTES);
    for (uint32_t i = 0; i < count; i++) {
        ym_stop *stop = &chart->stops.items[order[i]];
        bool buried = !ym_vertex_is_free(chart, chart->sample_count + order[i]);
        if (stop->debt == 0) ym_stream_vec2(stream, &stop->at);
        if (i < nodes) ym_stream_bool(stream, &buried);
        if (stop->debt > 0)
            (void)ym_stream_enum(stream, numbers[stop->node] * YM_HALVES + stop->debt - 1, YM_NONE);
    }
    uint32_t samples = chart->sample_count;
    uint8_t *bytes = ym_stream_take(stream, ((size_t)samples + nodes + debts) * MARK_BYTES);
    if (!bytes) return;
    const ym_chart from = *chart; /* so that the stores cannot alias it */
    for (uint32_t i = 0; i < samples; i++, bytes += MARK_BYTES)
        put_mark(bytes, ym_renumbered_mark(&from, numbers, i));
    for (uint32_t i = 0; i < count; i++) {
        if (i >= nodes && i < nodes + chart->anchor_count) continue;
        put_mark(bytes, ym_renumbered_mark(&from, numbers, samples + order[i]));
        bytes += MARK_BYTES;
    }
}

static void read_stops(ym_stream *stream, ym_chart *chart, const yomp_world *world) {
    uint32_t nodes = chart->node_room;
    uint32_t stop = 0;
    for (; stop < nodes + chart->anchor_count && ym_stream_ok(stream); stop++) {
        ym_node node = ym_point_as_node(ym_vec(0, 0));
        ym_stream_spot(stream, &node.at, ym_world_reach(world));
        if (stop < nodes) ym_stream_bool(stream, &node.buried);
        if (!ym_stream_ok(stream)) return;
        ym_chart_set_stop(chart, stop, &node, stop < nodes ? stop : 0, 0);
        ym_chart_file_stop(chart, world, stop);
        if (stop >= nodes) chart->marks.items[chart->sample_count + stop].cost = 0;
    }
    for (uint32_t least = 0; stop < chart->stops.count; stop++) {
        uint32_t debt = ym_stream_enum(stream, 0, nodes * YM_HALVES);
        if (!ym_stream_check(stream, debt >= least, "field")) return;
        least = debt + 1;
        ym_node node = ym_point_as_node(chart->stops.items[debt / YM_HALVES].at);
        node.buried = !ym_vertex_is_free(chart, chart->sample_count + debt / YM_HALVES);
        ym_chart_set_stop(chart, stop, &node, debt / YM_HALVES, debt % YM_HALVES + 1);
    }
}

static inline bool is_sound_mark(ym_mark mark, uint32_t vertex_count) {
    uint32_t way = mark.next & ~(uint32_t)YM_SETTLED;
    return mark.cost >= 0 && way <= YM_BY_NICK && (mark.cost < INFINITY || way == mark.next) &&
           (mark.ahead < vertex_count || mark.ahead == YM_NONE);
}

/* Only near the first and the last sample can a step leave them. */
static bool steps_stay_within(const ym_chart *chart) {
    uint32_t margin = 2 * (uint32_t)chart->grid.columns + 2;
    for (uint32_t i = 0; i < chart->sample_count; i++) {
        if (i == margin && chart->sample_count > 2 * margin) i = chart->sample_count - margin;
        const ym_mark *mark = &chart->marks.items[i];
        for (uint32_t k = 0; k < YM_STEPS; k++) {
            bool is_way = mark->cost < INFINITY && (mark->next & YM_NEXT_MASK) == k;
            uint32_t to = i + (uint32_t)(YM_STEP_Y[k] * chart->grid.columns + YM_STEP_X[k]);
            if ((is_way || mark->steps >> k & 1) && to >= chart->sample_count) return false;
        }
    }
    return true;
}

static void read_marks(ym_stream *stream, ym_chart *chart) {
    const uint32_t samples = chart->sample_count, count = chart->marks.count;
    const uint32_t anchors = samples + chart->node_room;
    const uint8_t *bytes =
        ym_stream_take(stream, (size_t)(count - chart->anchor_count) * MARK_BYTES);
    if (!bytes) return;
    ym_mark *marks = chart->marks.items;
    bool is_sound = true;
    for (uint32_t i = 0; i < samples; i++, bytes += MARK_BYTES) {
        marks[i] = get_mark(bytes);
        is_sound &= is_sound_mark(marks[i], count) && marks[i].flags < YM_IS_STOP;
    }
    for (uint32_t i = samples; i < count; i++) {
        if (i >= anchors && i < anchors + chart->anchor_count) continue;
        ym_mark mark = get_mark(bytes);
        bool has_step = (mark.next & YM_NEXT_MASK) < YM_STEPS && mark.cost < INFINITY;
        is_sound &= is_sound_mark(mark, count) && mark.flags == marks[i].flags && !has_step;
        marks[i] = mark;
        bytes += MARK_BYTES;
    }
    (void)ym_stream_check(stream, is_sound && steps_stay_within(chart), "field");
}

void ym_read_chart(ym_stream *stream, ym_chart *chart, const yomp_world *world) {
    uint32_t nodes = 0, debts = 0;
    walk_chart_head(stream, chart, world);
    ym_stream_count(stream, &nodes, NODE_BYTES + MARK_BYTES);
    ym_stream_count(stream, &debts, DEBT_BYTES + MARK_BYTES);
    ym_chart like = *chart;
    like.grid = ym_lattice_grid(world);
    like.sample_count = ym_cells_count(&like.grid);
    like.first_stop.count = ym_cells_count(&world->cells);
    if (!ym_stream_check(stream, like.sample_count <= (stream->end - stream->at) / MARK_BYTES,
                         "field"))
        return;
    uint32_t count = nodes + chart->anchor_count + debts;
    if (!ym_stream_allocated(stream,
                             ym_chart_lay_out_bare(chart, stream->memory, &like, nodes, count)))
        return;
    read_stops(stream, chart, world);
    read_marks(stream, chart);
}
