/* The hybrid's choice among the routes of A*, BFS and DFS. */
#ifndef YM_GRAPH_FUSION_H
#define YM_GRAPH_FUSION_H

#include "graph/search.h"

/* Whether A*'s answer wins whatever the others find. */
bool ym_fusion_is_decided(const ym_terms *terms, const yomp_graph_route *astar);

/* `routes` holds the three, by method. */
yomp_search_method ym_fusion_winner(const ym_terms *terms, const yomp_graph_route *routes);

#endif
