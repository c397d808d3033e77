/* Fills a chart by spreading from the goal in Dijkstra's order, in as many slices as it is given.
 */
#ifndef YM_INTEGRATE_H
#define YM_INTEGRATE_H

#include "base/buckets.h"
#include "flow/chart.h"
#include "world/goal.h"

/* A way to reach a vertex of the lattice. */
typedef struct ym_offer {
    double cost;
    uint32_t from, target;
    uint8_t debt;
    bool breaches;
} ym_offer;

typedef struct ym_integration {
    ym_memory *memory;
    ym_lattice *lattice;
    ym_chart *chart;
    ym_mover mover;
    ym_tracer tracer;
    ym_goal goal;
    ym_buckets queue;
    ym_indices indebted;               /* vertices, by (debt - 1) x nodes + node */
    YM_ARRAY(ym_offer) shallow_offers; /* put off until nothing else is left */
    uint64_t work;
    bool is_done;
} ym_integration;

void ym_chart_release(ym_chart *chart, ym_memory *memory);
void ym_integration_release(ym_integration *integration);

/* The lattice must be current, and may not change until the end. */
void ym_integration_begin(ym_integration *integration, ym_lattice *lattice, ym_mover mover,
                          ym_box goal, ym_chart *chart);

/* Goes on until it is done, or its work passes `work_limit`. */
void ym_integration_run(ym_integration *integration, uint64_t work_limit);

#endif
