/* A finished field: for each sample and each stop, the cost to the goal and where to go next.
 * It refers to nothing in the lattice, so it can answer while that is mended and the next is built.
 */
#ifndef YM_CHART_H
#define YM_CHART_H

#include "flow/lattice.h"

/* A vertex is a sample with YM_IS_SAMPLE, or a stop. */

/* A node, with one debt, that the goal can be reached from; or one of the goal's anchors. */
typedef struct ym_stop {
    yomp_vec2 at;
    double cost;
    uint32_t next;      /* a vertex, or YM_NONE at the goal */
    uint32_t neighbour; /* the next free stop in the same cell of the world */
    uint32_t node;      /* while it is built */
    uint8_t debt;
    bool buried;
    bool breaches; /* on the way to `next` */
    bool settled;
} ym_stop;

/* A sample's `next` is one of the steps, or one of these. */
enum { YM_NEXT_IS_STOP = YM_STEPS, YM_AT_GOAL, YM_NEXT_MASK = 0x7F, YM_SETTLED = 0x80 };

/* An aim is in these parts of a spacing. */
enum { YM_AIM_PARTS = 8 };

typedef union ym_aim {
    int16_t offset[2]; /* to the farthest point known to be straight ahead */
    uint32_t stop;     /* for YM_NEXT_IS_STOP */
} ym_aim;

typedef struct ym_chart {
    ym_cells grid;
    ym_numbers costs; /* in spacings, as are the stops'; INFINITY with no way */
    YM_ARRAY(uint8_t) next;
    YM_ARRAY(ym_aim) aims;
    YM_ARRAY(ym_stop) stops;
    ym_indices first_stop; /* by the world's cell */
    ym_box goal;           /* as freed */
    bool goal_moved;

    /* What it was priced with. */
    ym_numbers hp; /* by slot */
    uint64_t outline_version, hp_version;
} ym_chart;

static inline yomp_vec2 ym_vertex_place(const ym_chart *chart, uint32_t vertex) {
    if (vertex & YM_IS_SAMPLE) return ym_sample_place(&chart->grid, vertex & ~YM_IS_SAMPLE);
    return chart->stops.items[vertex].at;
}

/* As a length. */
static inline double ym_vertex_cost(const ym_chart *chart, uint32_t vertex) {
    double cost = vertex & YM_IS_SAMPLE ? chart->costs.items[vertex & ~YM_IS_SAMPLE]
                                        : chart->stops.items[vertex].cost;
    return cost * chart->grid.size;
}

/* YM_NONE at the goal. */
static inline uint32_t ym_vertex_after(const ym_chart *chart, uint32_t vertex) {
    if (!(vertex & YM_IS_SAMPLE)) return chart->stops.items[vertex].next;
    uint32_t sample = vertex & ~YM_IS_SAMPLE;
    uint32_t next = chart->next.items[sample] & YM_NEXT_MASK;
    if (next >= YM_STEPS) return next == YM_AT_GOAL ? YM_NONE : chart->aims.items[sample].stop;
    return vertex + (uint32_t)(YM_STEP_Y[next] * chart->grid.columns + YM_STEP_X[next]);
}

/* Where a sample that has a way points, in parts of a spacing. */
static inline yomp_vec2 ym_sample_aim(const ym_chart *chart, uint32_t sample) {
    ym_aim aim = chart->aims.items[sample];
    if ((chart->next.items[sample] & YM_NEXT_MASK) != YM_NEXT_IS_STOP)
        return ym_vec(aim.offset[0], aim.offset[1]);
    yomp_vec2 offset =
        ym_sub(chart->stops.items[aim.stop].at, ym_sample_place(&chart->grid, sample));
    return ym_scale(offset, chart->grid.inverse * YM_AIM_PARTS);
}

#endif
