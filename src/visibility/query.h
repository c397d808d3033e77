/* A query: a planner, and the graph that it searches. */
#ifndef YM_QUERY_H
#define YM_QUERY_H

#include "visibility/planner.h"

#include <yomp/query.h>

enum { YM_OWN_GRAPHS = 4 };

struct yomp_query {
    ym_memory memory;
    const yomp_world *world;
    ym_planner planner;

    /* Graphs for movers that the world is not prepared for. The least recently used gives way. */
    ym_roadmap own[YM_OWN_GRAPHS];
    uint64_t last_used[YM_OWN_GRAPHS];
    uint64_t searches;

    yomp_path unfinished; /* what a slice answers; it never has points */
    bool has_begun;
    /* What the search under way relies on. */
    uint64_t outline_version;
    uint64_t graph_serial; /* of the shared graph, or 0 for one of its own */
};

/* One of its own roadmaps, up to date; or NULL when memory runs out. */
ym_roadmap *ym_query_own_roadmap(yomp_query *query, ym_mover mover, double rail_spacing);

/* Ends any search, and gives the query's path, emptied, to be filled some other way. */
yomp_path *ym_query_take_path(yomp_query *query, yomp_outcome outcome);

yomp_status ym_query_find(yomp_query *query, const ym_request *request, const yomp_path **path,
                          yomp_error *error);

/* Gives the query's path, unless memory ran out while making it. */
yomp_status ym_query_answer(yomp_query *query, const yomp_path **path, yomp_error *error);

/* In tidy.c. Takes the skin out of the planner's path, where it would show. */
void ym_tidy_path(ym_planner *planner);

#endif
