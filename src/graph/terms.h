/* The terms of one search: its goals, and which edges it may take at what cost. */
#ifndef YM_GRAPH_TERMS_H
#define YM_GRAPH_TERMS_H

#include "graph/graph.h"

enum { YM_EDGE_BLOCKED = 1, YM_EDGE_RECENT = 2, YM_EDGE_SURCHARGED = 4 };

typedef YM_ARRAY(uint8_t) ym_term_flags;

/* The flags stay clear but for those listed, so that new terms cost only what they name. */
typedef struct ym_terms {
    const yomp_graph *graph;
    ym_term_flags is_goal; /* by node */
    ym_indices goals;
    ym_term_flags marks; /* by edge: YM_EDGE_... */
    ym_indices marked;
    ym_numbers surcharges; /* by edge; only those marked are set */
    ym_term_flags holds;   /* by condition */
    bool all_hold;
    bool plain; /* every edge may be taken at its own cost */
} ym_terms;

yomp_status ym_terms_check(const yomp_graph *graph, const yomp_graph_search_def *def,
                           yomp_error *error);

/* Makes room for ym_terms_set(), and leaves the present terms in force. */
bool ym_terms_reserve(ym_terms *terms, ym_memory *memory, const yomp_graph *graph,
                      const yomp_graph_search_def *def);
void ym_terms_set(ym_terms *terms, const yomp_graph *graph, const yomp_graph_search_def *def);
void ym_terms_release(ym_terms *terms, ym_memory *memory);

static inline bool ym_terms_allow(const ym_terms *terms, uint32_t index) {
    if (terms->marks.items[index] & YM_EDGE_BLOCKED) return false;
    if (terms->all_hold) return true;
    const yomp_graph_edge *edge = &terms->graph->edges.items[index];
    for (uint32_t i = 0; i < edge->condition_count; i++) {
        uint32_t condition = terms->graph->conditions.items[edge->first_condition + i];
        if (!terms->holds.items[condition]) return false;
    }
    return true;
}

static inline double ym_terms_surcharge(const ym_terms *terms, uint32_t edge) {
    return terms->marks.items[edge] & YM_EDGE_SURCHARGED ? terms->surcharges.items[edge] : 0;
}

/* There must be a goal. */
static inline yomp_vec2 ym_terms_nearest_goal(const ym_terms *terms, yomp_vec2 point) {
    const yomp_vec2 *positions = terms->graph->positions.items;
    yomp_vec2 nearest = positions[terms->goals.items[0]];
    for (uint32_t i = 1; i < terms->goals.count; i++) {
        yomp_vec2 goal = positions[terms->goals.items[i]];
        if (ym_csr_distance_squared(point, goal) < ym_csr_distance_squared(point, nearest))
            nearest = goal;
    }
    return nearest;
}

#endif
