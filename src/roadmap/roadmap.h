/* The places where a path may bend, for bodies of one radius, and each one's cached edges.
 * A* and flow fields both plan on such a roadmap, so they cross breakables the same way. */
#ifndef YM_ROADMAP_H
#define YM_ROADMAP_H

#include "world/cost.h"

typedef enum ym_node_kind {
    YM_NODE_GONE,
    YM_NODE_WALL_CORNER,  /* on the arc round a corner of something that cannot be broken */
    YM_NODE_BRICK_CORNER, /* the same round a breakable */
    YM_NODE_GATE,         /* before a breakable's side, where a breach may begin or end */
    YM_NODE_POST,         /* just inside a breakable, where it meets another */
    YM_NODE_BORDER,       /* on the border of terrain */
    YM_NODE_RAIL          /* along a wall, where a passage is too narrow for a field's samples */
} ym_node_kind;

/* What an edge does to a stretch (see cost.h). Progress is counted in halves of a real breach,
 * rounded down, which keeps a search's states few and its paths legal. */
enum { YM_HALVES = 2, YM_DEBTS = YM_HALVES + 1 };

typedef struct ym_edge {
    double ground;
    uint32_t target;
    uint32_t charges : 24; /* how many of its list's charges, taken in turn, are its own */
    uint32_t head : 2;     /* halves that it pays of the stretch at its start */
    uint32_t tail : 2;     /* and of the one at its end */
    uint32_t starts_buried : 1, ends_buried : 1, buried_throughout : 1;
    uint32_t shallow : 1; /* a stretch wholly inside it is */
} ym_edge;

/* A breakable on an edge. It is priced when the edge is used, so a change of hp edits nothing. */
typedef struct ym_charge {
    double depth;
    uint32_t shape;
    uint8_t halves; /* twice ym_contact_share() */
    bool enters;    /* the axis goes into it on this edge */
} ym_charge;

/* One block: this, then the edges, then the charges. */
typedef struct ym_edge_block {
    uint32_t edge_count, charge_count;
} ym_edge_block;

typedef enum ym_edge_set {
    YM_WAYS,      /* the planner's own: lines of sight for A*, short links for a field */
    YM_CROSSINGS, /* through breakables */
    YM_EDGE_SETS
} ym_edge_set;

typedef struct ym_node {
    yomp_vec2 at;
    float normal_x, normal_y; /* of a corner's arc */
    float slant;              /* the sine of how far a tangent may lean; over 1 if not a corner */
    uint8_t kind;
    bool buried;                        /* the disc overlaps a breakable here */
    bool crosses;                       /* it has crossings */
    ym_edge_block *edges[YM_EDGE_SETS]; /* NULL until cached */
    float seen[4]; /* a box, from `at`, round all that the cached edges depend on */
} ym_node;

/* Its only edges are its crossings. */
static inline bool ym_is_only_for_crossing(const ym_node *node) {
    return node->buried && (node->kind == YM_NODE_GATE || node->kind == YM_NODE_POST);
}

/* A free point, such as a start, as a node that any line is tangent to. */
static inline ym_node ym_point_as_node(yomp_vec2 at) {
    ym_node node = {at, 0, 0, 2, YM_NODE_WALL_CORNER, false, false, {NULL, NULL}, {0, 0, 0, 0}};
    return node;
}

typedef struct ym_roadmap {
    const yomp_world *world;
    ym_memory *memory;
    double radius;
    uint32_t walls;
    double rail_spacing; /* 0 for no rails */

    YM_ARRAY(ym_node) nodes;
    ym_points places; /* the nodes' again, packed, since a search looks at many and visits few */
    ym_indices spare_nodes;
    ym_points unlinked; /* for a lattice to mend: where nodes have come, gone or lost their edges */
    ym_indices *nodes_in; /* by the world's cell, ordered by place */
    uint32_t cell_count;
    ym_cells districts;
    ym_box *seen_from; /* by district: the union of its nodes' `seen` */

    uint64_t reshapes_seen;
    bool is_whole; /* false before the first build, and after one that ran out of memory */
    uint64_t upkeep;
} ym_roadmap;

/* Allocates nothing until ym_roadmap_catch_up(). */
void ym_roadmap_open(ym_roadmap *roadmap, const yomp_world *world, ym_memory *memory,
                     ym_mover mover, double rail_spacing);
void ym_roadmap_close(ym_roadmap *roadmap);

/* Makes the nodes near each new edit again, and drops the edges that it may have changed. */
bool ym_roadmap_catch_up(ym_roadmap *roadmap);

static inline void ym_note_unlinked(ym_roadmap *roadmap, yomp_vec2 at) {
    if (roadmap->rail_spacing > 0 && roadmap->is_whole)
        YM_APPEND(roadmap->memory, roadmap->unlinked, at);
}

/* For a roadmap kept in `cache`: moves its upkeep to the world's count. */
static inline void ym_report_upkeep(ym_cache *cache, ym_roadmap *roadmap) {
    cache->world->upkeep += roadmap->upkeep;
    roadmap->upkeep = 0;
}

/* Whether there is anything that its bodies could break. */
static inline bool ym_has_gates(const ym_roadmap *roadmap) {
    return roadmap->world->live_count[YOMP_SHAPE_BREAKABLE] > 0 &&
           !(roadmap->walls & YM_BREAKABLES);
}

static inline bool ym_roadmap_serves(const ym_roadmap *roadmap, ym_mover mover) {
    return roadmap->radius == mover.radius && roadmap->walls == ym_walls_of(mover);
}

/* Whether a line from the node along `offset`, of length `length`, only grazes its corner.
 * Its far end may be `slack` off, as a body that hugs the wall is. */
static inline bool ym_is_tangent(const ym_node *node, yomp_vec2 offset, double length,
                                 double slack) {
    return fabs(offset.x * node->normal_x + offset.y * node->normal_y) <=
           node->slant * length + slack;
}

/* The box round all that a node's cached edges depend on. In a lattice, that takes in every node
 * that has a crossing to it. */
static inline ym_box ym_seen_by(const ym_node *node) {
    ym_box box = {{node->at.x + node->seen[0], node->at.y + node->seen[1]},
                  {node->at.x + node->seen[2], node->at.y + node->seen[3]}};
    return box;
}

/* Caches `block` as one of a node's sets, until something in `seen` changes. */
void ym_roadmap_keep(ym_roadmap *roadmap, uint32_t node, ym_edge_set set, ym_edge_block *block,
                     ym_box seen);

static inline size_t ym_edge_block_size(uint32_t edges, uint32_t charges) {
    return sizeof(ym_edge_block) + edges * sizeof(ym_edge) + charges * sizeof(ym_charge);
}

#endif
