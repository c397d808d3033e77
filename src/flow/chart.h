/* A finished field: for each sample and each stop, the cost to the goal and where to go next.
 * It refers to nothing in the lattice, so it can answer while that is mended and the next is built.
 */
#ifndef YM_CHART_H
#define YM_CHART_H

#include "flow/lattice.h"

/* A chart's vertices are the lattice's samples, then its stops: the lattice's nodes, the goal's
 * anchors, and the nodes again wherever they are reached with a debt. */

/* A mark's `next` is one of the steps, or one of these. */
enum { YM_BY_LINK = YM_STEPS, YM_BY_BREACH, YM_NEXT_MASK = 0x7F, YM_SETTLED = 0x80 };

/* All that integration needs of a vertex is together, for the cache's sake. */
typedef struct ym_mark {
    double cost; /* in spacings; INFINITY with no way */
    /* Where the first link on its way leads. YM_NONE if it gets to the goal without one. */
    uint32_t ahead;
    uint16_t steps;
    uint8_t flags; /* these two as in the lattice */
    uint8_t next;
} ym_mark;

typedef struct ym_stop {
    yomp_vec2 at;
    uint32_t neighbour; /* the next free stop in the same cell of the world */
    uint32_t node : 30;
    uint32_t debt : 2;
} ym_stop;

typedef struct ym_chart {
    ym_cells grid;
    uint32_t sample_count;
    YM_ARRAY(ym_mark) marks;
    YM_ARRAY(ym_stop) stops;
    ym_indices first_stop; /* by the world's cell */
    ym_box goal;           /* as freed */
    bool goal_moved;

    /* What it was priced with. */
    ym_numbers hp; /* by slot */
    uint64_t outline_version, hp_version;
} ym_chart;

static inline yomp_vec2 ym_vertex_place(const ym_chart *chart, uint32_t vertex) {
    if (vertex < chart->sample_count) return ym_sample_place(&chart->grid, vertex);
    return chart->stops.items[vertex - chart->sample_count].at;
}

/* As a length. */
static inline double ym_vertex_cost(const ym_chart *chart, uint32_t vertex) {
    return chart->marks.items[vertex].cost * chart->grid.size;
}

/* YM_NONE at the goal. */
static inline uint32_t ym_vertex_after(const ym_chart *chart, uint32_t vertex) {
    const ym_mark *mark = &chart->marks.items[vertex];
    uint32_t next = mark->next & YM_NEXT_MASK;
    if (next >= YM_STEPS) return mark->ahead;
    return vertex + (uint32_t)(YM_STEP_Y[next] * chart->grid.columns + YM_STEP_X[next]);
}

/* Whether the way from a vertex to the next touches a breakable. */
static inline bool ym_vertex_breaches(const ym_chart *chart, uint32_t vertex) {
    return (chart->marks.items[vertex].next & YM_NEXT_MASK) == YM_BY_BREACH;
}

#endif
