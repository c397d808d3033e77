/* The inside of a grid query. */
#ifndef YM_GRID_QUERY_H
#define YM_GRID_QUERY_H

#include "grid/jumps.h"
#include "grid/prepared.h"
#include "grid/steps.h"
#include "world/path.h"

typedef enum ym_grid_phase {
    YM_GRID_IDLE, /* nothing has been asked */
    YM_GRID_ASKED,
    YM_GRID_REWOUND, /* by a restore: it has to get back to where it was */
    YM_GRID_STEPPING,
    YM_GRID_JUMPING,
    YM_GRID_ANSWERED
} ym_grid_phase;

struct yomp_grid_query {
    ym_memory memory;
    const yomp_grid *grid;
    ym_grid_phase phase;
    uint64_t edits_seen;
    /* With the request, these are all the state of a search under way. */
    uint64_t work_so_far;
    bool began_prepared;

    ym_grid_request request;
    ym_wide_floors wide;
    const ym_grid_floor *ground;
    ym_grid_ends ends;
    ym_aim aim;
    ym_step_search steps;
    ym_jump_search jumps;
    ym_hub_search hubs;

    ym_indices route, turns;
    yomp_path path;
    uint32_t goal;
};

static inline bool ym_grid_search_is_under_way(const yomp_grid_query *query) {
    return query->phase >= YM_GRID_REWOUND && query->phase < YM_GRID_ANSWERED &&
           query->edits_seen == query->grid->edit_count;
}

#endif
