/* A mesh query: from a request, through the search, to a path. */
#ifndef YM_MESH_PLANNER_H
#define YM_MESH_PLANNER_H

#include "mesh/search.h"
#include "world/path.h"

typedef enum ym_mesh_stage {
    YM_MESH_IDLE,
    YM_MESH_BEGUN,
    YM_MESH_REWOUND, /* by a restore: it has to get back to where it was */
    YM_MESH_SEEKING,
    YM_MESH_DONE
} ym_mesh_stage;

struct yomp_mesh_query {
    ym_memory memory;
    const yomp_mesh *mesh;
    ym_mesh_probe probe;
    ym_mesh_search search;

    yomp_vec2 from;
    ym_box to;
    bool partial;

    ym_mesh_stage stage;
    uint64_t version; /* the mesh's, when the search set out */
    /* With the request, these are all the state of a search under way. */
    uint64_t work_so_far;
    bool began_prepared;

    ym_mesh_spot start;
    yomp_outcome outcome; /* if the search succeeds */
    bool start_moved, goal_moved;

    yomp_path path;
    YM_ARRAY(yomp_mesh_hop) hops; /* the last first */
};

static inline bool ym_mesh_search_is_under_way(const yomp_mesh_query *query) {
    return (query->stage == YM_MESH_REWOUND || query->stage == YM_MESH_SEEKING) &&
           query->version == query->mesh->version;
}

/* Takes a begun query as far as the budget allows. Running out of memory is left in `refused`. */
void ym_mesh_plan(yomp_mesh_query *query, uint32_t budget);

#endif
