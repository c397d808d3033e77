/* Making a node's edges, and what it costs to take one. */
#ifndef YM_EDGES_H
#define YM_EDGES_H

#include "roadmap/roadmap.h"

/* A node's edges, cached or just drafted. */
typedef struct ym_edges {
    const ym_edge *items;
    const ym_charge *charges;
    uint32_t count;
} ym_edges;

static inline ym_edges ym_edges_in(const ym_edge_block *block) {
    const ym_edge *items = (const ym_edge *)(const void *)(block + 1);
    ym_edges edges = {items, (const ym_charge *)(const void *)(items + block->edge_count),
                      block->edge_count};
    return edges;
}

typedef struct ym_reach {
    ym_box breakable, near;
} ym_reach;

/* Scratch in which edges are made. */
typedef struct ym_draft {
    ym_tracer *tracer;
    YM_ARRAY(ym_edge) edges;
    YM_ARRAY(ym_charge) charges;
    YM_ARRAY(ym_reach) reaches;
    ym_box seen; /* round all that the edges depend on */
} ym_draft;

void ym_draft_release(ym_draft *draft);
void ym_draft_begin(ym_draft *draft);

/* Adds an edge unless something of the `opaque` kinds, or a seam, is in its way. Those kinds must
 * include the roadmap's walls. */
bool ym_draft_edge(ym_draft *draft, const ym_roadmap *roadmap, yomp_vec2 from, yomp_vec2 to,
                   uint32_t target, uint32_t opaque);

/* Takes back the last edge added. */
void ym_draft_undo(ym_draft *draft);

/* Drafts a node's YM_CROSSINGS: to each node about the same breakable, through it. */
void ym_draft_crossings(ym_draft *draft, const ym_roadmap *roadmap, uint32_t node);

static inline ym_edges ym_draft_edges(const ym_draft *draft) {
    ym_edges edges = {draft->edges.items, draft->charges.items, draft->edges.count};
    return edges;
}

/* Caches the draft in the roadmap. False if memory ran out, now or while drafting. */
bool ym_draft_keep(const ym_draft *draft, ym_roadmap *roadmap, uint32_t node, ym_edge_set set);

static inline double ym_charge_cost(const yomp_world *world, ym_mover mover,
                                    const ym_charge *charge, double hp) {
    return ym_surcharge(world, mover, hp, charge->depth, charge->halves * 0.5);
}

/* The halves owed to the stretch under way after an edge, given those owed before it. Sets
 * `shallow` if a stretch ends on it unpaid. */
static inline uint32_t ym_debt_after(const ym_edge *edge, uint32_t debt, bool *shallow) {
    uint32_t left = debt > edge->head ? debt - edge->head : 0;
    *shallow = !edge->buried_throughout && (edge->shallow || left > 0);
    if (edge->buried_throughout) return left;
    return edge->ends_buried ? YM_HALVES - (uint32_t)edge->tail : 0;
}

#endif
