/* A search under way, in a snapshot. */
#ifndef YM_VISIBILITY_STORED_H
#define YM_VISIBILITY_STORED_H

#include "visibility/planner.h"
#include "world/stored.h"

typedef struct ym_stored_search {
    ym_request request;
    uint64_t work;
    ym_numbers hp;
} ym_stored_search;

/* Writes a planner's search, or reads `read`, whose `hp` the caller then has to free. One that is
 * about to start over is written as if it had only begun. */
void ym_stream_search(ym_stream *stream, const ym_planner *planner, bool starts_over,
                      ym_stored_search *read);

/* Swaps `hp` with the planner's. */
void ym_planner_take_up(ym_planner *planner, ym_stored_search *search);

#endif
