/* A directed graph whose edges may depend on conditions, and the searches that run on it.
 *
 * A graph never changes once it is made. What does change, such as open doors and edges that
 * failed, is part of each search. Nodes and edges are named by their places in the game's arrays.
 * Each thread may search the same graph with its own query.
 */
#ifndef YOMP_GRAPH_H
#define YOMP_GRAPH_H

#include "draw.h"

#ifdef __cplusplus
extern "C" {
#endif

/* From the safest: walk and stairs, then door and ride, then drop and jump. */
typedef int32_t yomp_edge_kind;
enum {
    YOMP_EDGE_WALK = 0,
    YOMP_EDGE_STAIRS = 1,
    YOMP_EDGE_DOOR = 2,
    YOMP_EDGE_RIDE = 3,
    YOMP_EDGE_DROP = 4,
    YOMP_EDGE_JUMP = 5
};

/* It may be taken only while all its conditions hold. A condition is any number of the game's.
 * It will not grow. */
typedef struct yomp_graph_edge {
    uint32_t from, to;
    double cost; /* 0 or more */
    yomp_edge_kind kind;
    uint32_t first_condition, condition_count; /* a range of the def's `conditions` */
    uint32_t reserved;
} yomp_graph_edge;

/* Everything is copied. With strides, nodes and edges may be parts of the game's own structs. */
typedef struct yomp_graph_def {
    uint32_t struct_size;
    uint32_t node_count, edge_count, condition_count;
    const yomp_vec2 *positions;   /* of the nodes */
    size_t position_stride;       /* in bytes; default sizeof(yomp_vec2) */
    const yomp_graph_edge *edges; /* in any order; a node's own are tried in this order */
    size_t edge_stride;           /* in bytes; default sizeof(yomp_graph_edge) */
    const uint32_t *conditions;
    yomp_allocator allocator;
} yomp_graph_def;

YOMP_API void yomp_graph_def_init(yomp_graph_def *def, size_t struct_size);
static inline yomp_graph_def yomp_default_graph_def(void) {
    yomp_graph_def def;
    yomp_graph_def_init(&def, sizeof def);
    return def;
}

typedef struct yomp_graph yomp_graph;

YOMP_API yomp_status yomp_graph_create(const yomp_graph_def *def, yomp_graph **graph,
                                       yomp_error *error);
YOMP_API void yomp_graph_destroy(yomp_graph *graph);

/* Gives a graph as bytes that every platform and later release can load, and their number in
 * `size`. Pass NULL for `bytes` to count. Otherwise too small a `capacity` is an error. */
YOMP_API yomp_status yomp_graph_save(const yomp_graph *graph, void *bytes, size_t capacity,
                                     size_t *size, yomp_error *error);

/* Fails with YOMP_ERROR_FORMAT if the bytes are cut off, corrupted, newer than this release, or
 * something else. They are not needed afterwards. `allocator` may be NULL for the C library's. */
YOMP_API yomp_status yomp_graph_load(const void *bytes, size_t size,
                                     const yomp_allocator *allocator, yomp_graph **graph,
                                     yomp_error *error);

/* What the graph was made from, in the same order. */
YOMP_API uint32_t yomp_graph_positions(const yomp_graph *graph, yomp_vec2 *positions,
                                       uint32_t capacity, size_t stride);
YOMP_API uint32_t yomp_graph_edges(const yomp_graph *graph, yomp_graph_edge *edges,
                                   uint32_t capacity, size_t stride);
YOMP_API uint32_t yomp_graph_conditions(const yomp_graph *graph, uint32_t *conditions,
                                        uint32_t capacity, size_t stride);

/* The edges that leave a node. One that the graph lacks has none. */
YOMP_API uint32_t yomp_graph_edges_from(const yomp_graph *graph, uint32_t node, uint32_t *edges,
                                        uint32_t capacity, size_t stride);

typedef struct yomp_graph_info {
    uint32_t struct_size;
    uint32_t node_count, edge_count, condition_count;
    /* The least cost of any edge for each unit of straight distance. A* scales its estimate by it.
     */
    double least_rate;
    uint64_t bytes;
} yomp_graph_info;

YOMP_API yomp_status yomp_graph_get_info(const yomp_graph *graph, yomp_graph_info *info,
                                         yomp_error *error);

/* Each edge as an arrow in its kind's colour, and each node as a disc of `node_radius`. */
YOMP_API yomp_status yomp_graph_draw(const yomp_graph *graph, double node_radius,
                                     const yomp_draw *draw, yomp_error *error);

/* "walk", "stairs", "door", "ride", "drop" or "jump", and the colour that it is drawn in. */
YOMP_API const char *yomp_edge_kind_name(yomp_edge_kind kind);
YOMP_API yomp_color yomp_edge_kind_color(yomp_edge_kind kind);

typedef int32_t yomp_search_method;
enum {
    YOMP_SEARCH_ASTAR = 0, /* the cheapest route */
    YOMP_SEARCH_BFS = 1,   /* the fewest edges */
    YOMP_SEARCH_DFS = 2,   /* the edge that points most directly at a goal is tried first */
    /* All three. A* wins unless its first edge failed recently. Then the cheaper of the other two
     * whose first edge did not wins, and at equal costs the safer. With neither, A* still does. */
    YOMP_SEARCH_HYBRID = 3,
    /* The last two answer for every node: see yomp_graph_query_cost_at(). */
    YOMP_SEARCH_REVERSE = 4, /* to the goals from everywhere, for chasers; `from` is optional */
    YOMP_SEARCH_FLOOD = 5    /* from `from` to all that it can reach; goals are optional */
};

/* What an edge costs in one search on top of its own cost, such as a wait or wariness.
 * It will not grow. */
typedef struct yomp_surcharge {
    uint32_t edge;
    uint32_t reserved;
    double cost; /* 0 or more; those of one edge add up */
} yomp_surcharge;

/* The lists may be in any order, and are not read after the call that they are given to. */
typedef struct yomp_graph_search_def {
    uint32_t struct_size;
    yomp_search_method method; /* default YOMP_SEARCH_ASTAR */
    uint32_t from, to;         /* nodes; default YOMP_NO_INDEX */
    const uint32_t *goals;     /* nodes that will do as well as `to`, or instead of it */
    const uint32_t *holding;   /* the conditions that hold */
    const uint32_t *blocked;   /* edges that may not be taken */
    const uint32_t *recent;    /* edges that failed recently, for the hybrid */
    const yomp_surcharge *surcharges;
    uint32_t goal_count, holding_count, blocked_count, recent_count, surcharge_count;
    bool all_hold;    /* suppose that every condition holds; default false */
    bool skip_losers; /* the hybrid runs BFS and DFS only if one could win; default false */
    uint16_t reserved;
} yomp_graph_search_def;

YOMP_API void yomp_graph_search_def_init(yomp_graph_search_def *def, size_t struct_size);
static inline yomp_graph_search_def yomp_default_graph_search_def(void) {
    yomp_graph_search_def def;
    yomp_graph_search_def_init(&def, sizeof def);
    return def;
}

/* A search's scratch and its answer. It serves any graph, and allocates only to outgrow the
 * searches before. The graph must last as long as the answer is resumed or read. */
typedef struct yomp_graph_query yomp_graph_query;

/* It belongs to the query that found it, and lasts until that query begins another search. */
typedef struct yomp_graph_route yomp_graph_route;

/* `allocator` may be NULL for the C library's. */
YOMP_API yomp_status yomp_graph_query_create(const yomp_allocator *allocator,
                                             yomp_graph_query **query, yomp_error *error);
YOMP_API void yomp_graph_query_destroy(yomp_graph_query *query);

/* Finding no route is an answer, not an error. `route` may be NULL. */
YOMP_API yomp_status yomp_graph_query_find(yomp_graph_query *query, const yomp_graph *graph,
                                           const yomp_graph_search_def *def,
                                           const yomp_graph_route **route, yomp_error *error);

/* The same search in slices: begin it, then resume it until the route is `finished`. A unit of work
 * is a node expanded or an edge looked at. A slice ends with the node that uses up its budget. */
YOMP_API yomp_status yomp_graph_query_begin(yomp_graph_query *query, const yomp_graph *graph,
                                            const yomp_graph_search_def *def, yomp_error *error);
YOMP_API yomp_status yomp_graph_query_resume(yomp_graph_query *query, uint32_t budget,
                                             const yomp_graph_route **route, yomp_error *error);

/* What one of the hybrid's three searches found, or NULL if it has not run. */
YOMP_API const yomp_graph_route *yomp_graph_query_route_by(const yomp_graph_query *query,
                                                           yomp_search_method method);

/* After a reverse search, the least cost from a node to a goal; after a flood, from the start to
 * the node. Infinite if there is no way, or if a sliced search has not got there yet. */
YOMP_API double yomp_graph_query_cost_at(const yomp_graph_query *query, uint32_t node);

/* The edges of that way, in the order of travel. */
YOMP_API uint32_t yomp_graph_query_edges_at(const yomp_graph_query *query, uint32_t node,
                                            uint32_t *edges, uint32_t capacity, size_t stride);

typedef struct yomp_graph_route_info {
    uint32_t struct_size;
    yomp_search_method method; /* that found it: of a hybrid, the winner */
    double cost;               /* with surcharges; infinite unless found */
    uint64_t work;             /* in the unit of budgets; of a hybrid, of all its searches */
    uint32_t goal;             /* the node where it ends, or YOMP_NO_INDEX */
    uint32_t edge_count;
    uint32_t expanded; /* how many nodes `method` expanded */
    bool finished, found;
    uint16_t reserved;
} yomp_graph_route_info;

YOMP_API yomp_status yomp_graph_route_get_info(const yomp_graph_route *route,
                                               yomp_graph_route_info *info, yomp_error *error);

/* From the start to the goal. */
YOMP_API uint32_t yomp_graph_route_edges(const yomp_graph_route *route, uint32_t *edges,
                                         uint32_t capacity, size_t stride);

/* The nodes in the order that the search took them from its queue, stack or heap. */
YOMP_API uint32_t yomp_graph_route_expansions(const yomp_graph_route *route, uint32_t *nodes,
                                              uint32_t capacity, size_t stride);

/* The expanded nodes as discs of `node_radius`, and the route's line. */
YOMP_API yomp_status yomp_graph_route_draw(const yomp_graph_route *route, double node_radius,
                                           const yomp_draw *draw, yomp_error *error);

/* "astar", "bfs", "dfs", "hybrid", "reverse" or "flood". */
YOMP_API const char *yomp_search_method_name(yomp_search_method method);

#ifdef __cplusplus
}
#endif
#endif
