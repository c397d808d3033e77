/* A finished field: for each sample and each stop, the cost to the goal and where to go next.
 * It refers to nothing in the lattice, so it can answer while that is mended and the next is built.
 */
#ifndef YM_CHART_H
#define YM_CHART_H

#include "flow/lattice.h"

/* A chart's vertices are the lattice's samples, then its stops: the lattice's nodes, spare room for
 * more of those, the goal's anchors, and the nodes again wherever they are reached with a debt. */

/* A mark's `next` is one of the steps, or one of these. */
enum {
    YM_BY_LINK = YM_STEPS,
    YM_BY_BREACH,
    YM_BY_NICK, /* a breach that ends a shallow stretch */
    YM_NEXT_MASK = 0x1F,
    YM_SETTLED = 0x80
};

/* In spacings. A nick counts as this much, so that it is taken only with no other way. */
#define YM_NICK_PENALTY 0x1p32

/* All that integration needs of a vertex is together, for the cache's sake. */
typedef struct ym_mark {
    /* In spacings, with the penalties; INFINITY with no way. Its last five bits are `next`, which
     * thus settles ties, whatever the order of the work. */
    double cost;
    /* Where the first link on its way leads. YM_NONE if it gets to the goal without one. */
    uint32_t ahead;
    uint16_t steps;
    uint8_t flags; /* these two as in the lattice */
    uint8_t next;
} ym_mark;

typedef struct ym_stop {
    yomp_vec2 at;
    uint32_t neighbour; /* the next stop in the same cell of the world, of those with no debt */
    uint32_t node : 30;
    uint32_t debt : 2;
} ym_stop;

typedef struct ym_chart {
    ym_cells grid;
    uint32_t sample_count;
    uint32_t node_room, anchor_count; /* the first stops, and those after them */
    YM_ARRAY(ym_mark) marks;
    YM_ARRAY(ym_stop) stops;
    ym_indices first_stop; /* by the world's cell */
    ym_box goal;           /* as freed */
    bool goal_moved;

    /* What it was priced with. */
    ym_numbers hp; /* by slot */
    uint64_t outline_version, hp_version, edits_seen;

    uint64_t lattice_generation; /* whose numbers its nodes have; 0 after a restore */
    ym_stamp stamp;
} ym_chart;

static inline bool ym_chart_is_restored(const ym_chart *chart) {
    return chart->lattice_generation == 0;
}

void ym_chart_release(ym_chart *chart, ym_memory *memory);

/* Makes room for a lattice's samples and nodes. */
bool ym_chart_lay_out(ym_chart *chart, ym_memory *memory, const ym_lattice *lattice);

/* Gives no way to the vertices in one of `parts` equal shares of them. */
void ym_chart_clear(ym_chart *chart, const ym_lattice *lattice, uint32_t part, uint32_t parts);

/* Notes the world's present state as what it is priced with. */
bool ym_chart_date(ym_chart *chart, ym_memory *memory, const yomp_world *world);

/* How many stops to keep for nodes, with room for more to come. */
uint32_t ym_chart_node_room(const ym_lattice *lattice);

/* Makes room for a copy of `from`. `node_room` may be larger than its. */
bool ym_chart_lay_out_like(ym_chart *chart, ym_memory *memory, const ym_chart *from,
                           uint32_t node_room);

/* Lays it out like `from`, but with `stop_count` stops that are all spare and in no cell's list. */
bool ym_chart_lay_out_bare(ym_chart *chart, ym_memory *memory, const ym_chart *from,
                           uint32_t node_room, uint32_t stop_count);

/* After the first of those, copies one of `parts` equal shares of it. */
void ym_chart_copy(ym_chart *chart, const ym_chart *from, uint32_t part, uint32_t parts);

/* Makes a stop stand for a node, with no way yet. */
void ym_chart_set_stop(ym_chart *chart, uint32_t stop, const ym_node *node, uint32_t index,
                       uint32_t debt);

/* Gives its vertex, or YM_NONE when memory runs out. */
uint32_t ym_chart_add_stop(ym_chart *chart, ym_memory *memory, const ym_node *node, uint32_t index,
                           uint32_t debt);

/* Puts a stop in its cell's list. */
void ym_chart_file_stop(ym_chart *chart, const yomp_world *world, uint32_t stop);

/* The penalties in a vertex's cost. */
double ym_vertex_penalty(const ym_chart *chart, uint32_t vertex);

static inline yomp_vec2 ym_vertex_place(const ym_chart *chart, uint32_t vertex) {
    if (vertex < chart->sample_count) return ym_sample_place(&chart->grid, vertex);
    return chart->stops.items[vertex - chart->sample_count].at;
}

/* As a length, with the penalties: the lower is the better way. */
static inline double ym_vertex_rank(const ym_chart *chart, uint32_t vertex) {
    return chart->marks.items[vertex].cost * chart->grid.size;
}

/* As a length. */
static inline double ym_vertex_cost(const ym_chart *chart, uint32_t vertex) {
    return ym_vertex_rank(chart, vertex) - ym_vertex_penalty(chart, vertex) * chart->grid.size;
}

/* YM_NONE at the goal. */
static inline uint32_t ym_vertex_after(const ym_chart *chart, uint32_t vertex) {
    const ym_mark *mark = &chart->marks.items[vertex];
    uint32_t next = mark->next & YM_NEXT_MASK;
    if (next >= YM_STEPS) return mark->ahead;
    return vertex + (uint32_t)(YM_STEP_Y[next] * chart->grid.columns + YM_STEP_X[next]);
}

/* The same for a finished chart. Costs fall along its ways, and stopping where one does not keeps
 * even a forged snapshot from leading round in a circle. */
static inline uint32_t ym_way_on(const ym_chart *chart, uint32_t vertex) {
    uint32_t after = ym_vertex_after(chart, vertex);
    const ym_mark *marks = chart->marks.items;
    return after != YM_NONE && marks[after].cost < marks[vertex].cost ? after : YM_NONE;
}

/* Whether the way from a vertex to the next touches a breakable. */
static inline bool ym_vertex_breaches(const ym_chart *chart, uint32_t vertex) {
    return (chart->marks.items[vertex].next & YM_NEXT_MASK) >= YM_BY_BREACH;
}

/* For a copy of a chart whose stops have other `numbers`, which are YM_NONE for those left out. */
static inline ym_mark ym_renumbered_mark(const ym_chart *chart, const uint32_t *numbers,
                                         uint32_t vertex) {
    ym_mark mark = chart->marks.items[vertex];
    if (mark.ahead != YM_NONE && mark.ahead >= chart->sample_count) {
        uint32_t stop = numbers[mark.ahead - chart->sample_count];
        mark.ahead = stop == YM_NONE ? YM_NONE : chart->sample_count + stop;
    }
    /* A stop with no way may have lost one, or never have had any. */
    if (mark.cost == INFINITY) mark.next = 0;
    return mark;
}

/* Whether a stop with a debt has a way, and its node a number. */
static inline bool ym_is_live_debt(const ym_chart *chart, const uint32_t *numbers, uint32_t stop) {
    return chart->marks.items[chart->sample_count + stop].cost < INFINITY &&
           numbers[chart->stops.items[stop].node] != YM_NONE;
}

/* Whether a unit can stand at it without touching a breakable. */
static inline bool ym_vertex_is_free(const ym_chart *chart, uint32_t vertex) {
    return !(chart->marks.items[vertex].flags & YM_STOP_BURIED);
}

#endif
