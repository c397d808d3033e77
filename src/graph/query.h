/* The inside of a graph query. */
#ifndef YM_GRAPH_QUERY_H
#define YM_GRAPH_QUERY_H

#include "base/stamp.h"
#include "graph/search.h"

enum { YM_HYBRID_SEARCHES = 3 };

struct yomp_graph_query {
    ym_memory memory;
    ym_csr_search search;
    yomp_search_method method;
    bool skip_losers;
    uint32_t started; /* how many of `routes` are in use; the last may be under way */
    yomp_graph_route routes[YM_HYBRID_SEARCHES]; /* a hybrid's by method; else only the first */
    yomp_graph_route answer;                     /* borrows the lists of one of `routes` */
    uint64_t graph_digest; /* in case that graph is gone, and another has its address */
    ym_stamp stamp;        /* zeroed at each change */
};

/* The three parts of a search, for a def that is checked. Only the first can fail, and it leaves
 * the last answer standing. */
bool ym_graph_query_reserve(yomp_graph_query *query, const yomp_graph *graph,
                            const yomp_graph_search_def *def);
void ym_graph_query_start(yomp_graph_query *query, const yomp_graph *graph,
                          const yomp_graph_search_def *def);
void ym_graph_query_run(yomp_graph_query *query, uint64_t budget);

#endif
