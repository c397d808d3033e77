/* A side-view level's graph, drawn over its picture. Both calls complain if they give false. */
#ifndef SVG_ATLAS_H
#define SVG_ATLAS_H

#include "svg.h"

#include <yomp/run.h>

/* Its nodes and arcs, with what cannot be reached from the node `from` in red. */
bool svg_draw_graph(svg *picture, yomp_atlas *atlas, uint32_t from, const char *level);

/* Bakes and draws the graph of the first spawn, or with none, of the scene's body. It draws nothing
 * on a top-down level, or on one whose wiring is at fault. */
bool svg_draw_atlas(svg *picture, const char *level);

#endif
