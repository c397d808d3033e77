/* Paths for one body: A* over the corners that it can see.
 *
 * A query holds a search's scratch and its answer, and never writes to the world. So each thread
 * may search with its own query, as long as nothing edits, prepares or steps the world meanwhile.
 * A query of any planner that runs out of memory may lose its last answer and its search under way.
 */
#ifndef YOMP_QUERY_H
#define YOMP_QUERY_H

#include "path.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_query yomp_query;

/* `allocator` may be NULL for the world's. */
YOMP_API yomp_status yomp_query_create(const yomp_world *world, const yomp_allocator *allocator,
                                       yomp_query **query, yomp_error *error);
YOMP_API void yomp_query_destroy(yomp_query *query);

/* Fills the roadmap that all queries share for the `radius` and `dps` of `def`. It is optional,
 * and changes no answer: without it, each query builds what it needs for itself. After edits, call
 * it again to refill what they dropped. */
YOMP_API yomp_status yomp_world_prepare(yomp_world *world, const yomp_path_def *def,
                                        yomp_error *error);

/* The cheapest path. Finding none is an answer, not an error: see yomp_path_outcome(). */
YOMP_API yomp_status yomp_query_find(yomp_query *query, const yomp_path_def *def,
                                     const yomp_path **path, yomp_error *error);

/* The same search in slices: begin it, then resume it while the outcome is YOMP_PATH_SEARCHING. A
 * unit of work is about one edge looked at. If shapes come or go between slices, it starts over.
 * It chooses by the hp of its first slice, and prices its answer with the live hp. */
YOMP_API yomp_status yomp_query_begin(yomp_query *query, const yomp_path_def *def,
                                      yomp_error *error);
YOMP_API yomp_status yomp_query_resume(yomp_query *query, uint32_t budget, const yomp_path **path,
                                       yomp_error *error);

/* Prices the game's own line for the body of `def`, and lists what it would have to break. */
YOMP_API yomp_status yomp_query_price_line(yomp_query *query, const yomp_path_def *def,
                                           const yomp_vec2 *points, uint32_t count,
                                           const yomp_path **path, yomp_error *error);

/* Whether `def` has a way to its goal now, and would have none if `shape` were added. A breakable
 * seals only for a body with no dps: ask so to keep a lane open. A shape that covers the goal seals
 * it, and so does one that leaves a gap under 2.05 radii. One that leaves only a sliver of an area
 * in reach may. */
YOMP_API yomp_status yomp_query_would_seal(yomp_query *query, const yomp_path_def *def,
                                           const yomp_shape_def *shape, bool *seals,
                                           yomp_error *error);

/* The point nearest to `point` where a disc touches no solid and no live breakable. `found` is
 * false if there is no such place in the world. */
YOMP_API yomp_status yomp_query_nearest_free(yomp_query *query, yomp_vec2 point, double radius,
                                             yomp_vec2 *nearest, bool *found, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
