/* Where a roadmap's nodes go. */
#ifndef YM_NODES_H
#define YM_NODES_H

#include "roadmap/roadmap.h"

/* An arc is a polygon round its circle with at most 24 degrees a side. Its corners stand out by
 * this factor, so two of them leave a gap of 2.05 radii open. */
#define YM_ARC_BULGE 1.0224

/* In skins: enough to be inside a rectangle, too little to cost anything. */
#define YM_POST_INSET 10

/* How far from a shape its presence can add, remove or change a node. */
double ym_node_influence(const ym_roadmap *roadmap);

/* Nodes within this of a breakable have crossings. */
static inline double ym_crossing_margin(const ym_roadmap *roadmap) {
    return ym_standoff(roadmap->world, roadmap->radius) * YM_ARC_BULGE +
           (YM_POST_INSET + 1) * roadmap->world->skin;
}

/* The box in which a breakable's nodes may have crossings to those in `near`. Far along a long
 * wall they are not worth an edge. */
static inline ym_box ym_crossing_reach(const ym_roadmap *roadmap, uint32_t breakable, ym_box near) {
    ym_box box = roadmap->world->shapes.items[breakable].box;
    double margin = ym_crossing_margin(roadmap);
    double far = 2 * (ym_box_shorter_side(box) + 2 * margin) + roadmap->world->def.scale * 1.01;
    return ym_box_intersection(ym_box_grow(box, margin), ym_box_grow(near, far));
}

/* An order that does not depend on when they were made. */
int ym_compare_nodes(const ym_node *a, const ym_node *b);

/* Makes all the nodes that lie in a box, which must hold none. */
void ym_make_nodes(ym_roadmap *roadmap, ym_box box);

#endif
