/* Fills a chart by spreading from the goal in Dijkstra's order, in as many slices as it is given.
 *
 * Each vertex ends with the best offer that its neighbours' final marks make, under fixed ties. So
 * the chart does not depend on the order of the work, and a repair equals a rebuild.
 * Once begun, it reads nothing of the world that can change, so its slices may run at any time. */
#ifndef YM_INTEGRATE_H
#define YM_INTEGRATE_H

#include "base/buckets.h"
#include "flow/chart.h"
#include "world/goal.h"

/* Clearing or copying a chart is done in parts. */
enum { YM_SAMPLES_A_PART = 4096, YM_WORK_A_PART = 256 };

static inline uint32_t ym_chart_parts(const ym_chart *chart) {
    return chart->sample_count / YM_SAMPLES_A_PART + 1;
}

typedef struct ym_integration {
    ym_memory *memory;
    ym_lattice *lattice;
    ym_chart *chart;
    ym_mover mover;
    ym_tracer tracer;
    ym_goal goal;
    ym_indices seeds;       /* the samples in the goal */
    ym_draft anchor_links;  /* of all its anchors */
    ym_indices anchor_ends; /* where each one's edges end among those */
    bool is_even;           /* there is no terrain */
    ym_buckets queue;
    ym_indices stepping; /* samples of the present bucket, which have yet to spread by steps */
    ym_indices indebted; /* vertices, by node x YM_HALVES + debt - 1 */
    uint64_t work;
    uint32_t parts_cleared, parts; /* of the chart, before a fresh build spreads */
    bool is_done;
    bool is_spoilt; /* memory ran out, so the next run begins by doing all again */

    bool is_repair;
    bool needs_anchors; /* a vertex near the goal has lost its way */
    bool has_twin;      /* the field's two charts differ only in `changed` and `changed_cells` */
    uint32_t parts_twinned;  /* until they do */
    YM_ARRAY(ym_box) harm;   /* what the edits may have touched */
    YM_ARRAY(ym_box) doubts; /* and where crossings of the breakables about that may begin */
    const ym_chart *shown;   /* the chart to repair, or NULL */
    ym_indices lost;         /* vertices whose followers have yet to lose their ways too */
    ym_indices changed, changed_cells;
    uint32_t changed_samples;
    ym_indices numbers; /* scratch: a chart's stops, renumbered */
} ym_integration;

void ym_integration_release(ym_integration *integration);

/* The lattice must be current, and may not change until the end. `shown` is the field's last
 * chart, to be repaired into `chart` if that is worth it, or NULL. */
void ym_integration_begin(ym_integration *integration, ym_lattice *lattice, ym_mover mover,
                          ym_box goal, ym_chart *chart, const ym_chart *shown);

/* Goes on until it is done, or its work passes `work_limit`. */
void ym_integration_run(ym_integration *integration, uint64_t work_limit);

/* In spread.c. Settles a batch of the lowest bucket. False when nothing is left. */
bool ym_spread_further(ym_integration *integration);

/* In spread.c. Offers the ways from the goal's anchors. */
void ym_spread_from_anchors(ym_integration *integration);

/* In repair.c. Copies `shown` into `chart` until they are twins or `budget` is spent. False when
 * memory runs out. */
bool ym_repair_make_twin(ym_integration *integration, ym_chart *chart, const ym_chart *shown,
                         uint64_t *budget);

/* In repair.c. Notes what edits may have changed in `shown`. False if it cannot be repaired. */
bool ym_repair_survey(ym_integration *integration, const ym_chart *shown);

/* In repair.c. Makes its chart, the twin of `shown`, like that but for those ways. False if it has
 * to be built afresh after all. */
bool ym_repair_begin(ym_integration *integration, const ym_chart *shown);

/* In adopt.c. Makes its chart a copy of `shown` with the lattice's numbers for its nodes. False if
 * the two disagree outside `harm`. */
bool ym_adopt_chart(ym_integration *integration, const ym_chart *shown);

/* In repair.c. Takes away the way of a vertex that has kept it so far, and in time those of all
 * that follow it. */
void ym_repair_lose(ym_integration *integration, uint32_t vertex);

/* In repair.c. Tells one of `lost` to its neighbours. */
void ym_repair_pass_on_loss(ym_integration *integration);

#endif
