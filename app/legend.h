/* What the colours in a level's picture mean. */
#ifndef LEGEND_H
#define LEGEND_H

#include <yomp/run.h>

enum { LONGEST_LEGEND = 20 };

typedef struct legend {
    int count;
    yomp_color colors[LONGEST_LEGEND];
    char labels[LONGEST_LEGEND][32];
} legend;

/* Solids, the weakest and strongest breakables, and the cheapest and dearest terrain: those that
 * the level has. Then its side-view classes, and the kinds of edge whose bits are in `edges`. */
legend make_legend(const yomp_scene *scene, uint32_t edges);

#endif
