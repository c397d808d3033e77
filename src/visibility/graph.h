/* The visibility graph: a roadmap whose ways are tangent lines of sight. It is shared through the
 * world when that has been prepared or stepped, and is otherwise a query's own. */
#ifndef YM_GRAPH_H
#define YM_GRAPH_H

#include "roadmap/edges.h"
#include "visibility/sweep.h"

typedef struct ym_shared_graph {
    ym_cache cache;
    ym_roadmap roadmap;
} ym_shared_graph;

/* The world's graph for a mover if it has a whole one, else NULL. */
const ym_shared_graph *ym_find_shared_graph(const yomp_world *world, ym_mover mover);

/* The same, made if need be. NULL when memory runs out. */
ym_shared_graph *ym_share_graph(yomp_world *world, ym_mover mover);

/* Reads a node's edges, and works out those that are not cached. */
typedef struct ym_graph_reader {
    const ym_roadmap *roadmap;
    ym_roadmap *keeper; /* the same roadmap if it may be written to, else NULL */
    uint64_t room;      /* bytes that the reader may still add to it */
    ym_draft draft;
    ym_sweep sweep;
    ym_indices found;
} ym_graph_reader;

void ym_graph_reader_release(ym_graph_reader *reader);
void ym_read_graph(ym_graph_reader *reader, const ym_roadmap *roadmap);
void ym_read_and_fill_graph(ym_graph_reader *reader, ym_roadmap *roadmap, uint64_t bytes_held);

ym_edges ym_work_out_edges(ym_graph_reader *reader, uint32_t node, ym_edge_set set);

/* They last until the reader's next call. */
static inline ym_edges ym_edges_of(ym_graph_reader *reader, uint32_t node, ym_edge_set set) {
    const ym_edge_block *block = reader->roadmap->nodes.items[node].edges[set];
    return block ? ym_edges_in(block) : ym_work_out_edges(reader, node, set);
}

/* Caches all the edges that fit, those most used first. False when memory runs out. */
bool ym_fill_graph(ym_graph_reader *reader);

#endif
