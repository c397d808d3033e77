/* What the files that place a roadmap's nodes share. */
#ifndef YM_NODE_MAKER_H
#define YM_NODE_MAKER_H

#include "roadmap/nodes.h"
#include "world/free_space.h"

enum { YM_MOST_SEEDS_A_SIDE = 128 };

typedef struct ym_node_maker {
    ym_roadmap *roadmap;
    const yomp_world *world;
    ym_box box;
    double standoff, clearance;
} ym_node_maker;

static inline bool ym_is_free_of(const ym_node_maker *maker, yomp_vec2 at, uint32_t kinds) {
    return ym_is_free(maker->world, at, maker->clearance, kinds);
}

/* How many even parts of at most `spacing` make a length. The slack keeps rounding from telling a
 * world in metres from the same in pixels. */
static inline uint32_t ym_parts_of(double length, double spacing, double most) {
    return (uint32_t)ym_clamp(length / spacing + 0.999, 1, most);
}

/* Adds a node that is not a corner, if it is in the maker's box and clear of walls. */
void ym_offer_plain_node(const ym_node_maker *maker, ym_node_kind kind, yomp_vec2 at);

/* Even seeds can miss a short free run of a line, so each run also gets a node at its ends. */
void ym_offer_run_ends(const ym_node_maker *maker, const ym_capsule *line, ym_node_kind kind,
                       uint32_t cut_by, double radius);

/* In gates.c. */
void ym_offer_gates(const ym_node_maker *maker, const ym_shape *shape, const ym_capsule *side);

#endif
