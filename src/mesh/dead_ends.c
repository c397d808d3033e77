/* The parts of a mesh that no shortest path enters but to end there. They nest, as a tree. */
#include "mesh/assemble.h"

/* Peels triangles with one neighbour left, until only rings round obstacles and what joins them
 * remain. */
void ym_mesh_find_pockets(yomp_mesh *mesh) {
    ym_half_edge *edges = mesh->edges.items;
    for (uint32_t i = mesh->by_island.count; i-- > 0;) {
        for (uint32_t first = 4 * mesh->by_island.items[i]; edges[first + 3].twin == YM_NONE;) {
            uint32_t a = edges[first].twin;
            uint32_t b = edges[first + 1].twin;
            uint32_t c = edges[first + 2].twin;
            if ((a < YM_DEAD_END_EDGE) + (b < YM_DEAD_END_EDGE) + (c < YM_DEAD_END_EDGE) != 1)
                break;
            uint32_t mouth = a < YM_DEAD_END_EDGE ? a : b < YM_DEAD_END_EDGE ? b : c;
            edges[first + 3].twin = mouth / 4 | YM_IN_POCKET;
            edges[mouth].twin |= YM_DEAD_END_EDGE;
            first = mouth & ~3U;
        }
    }
}

/* Gives the vertices of each loop of walls a number of their own. */
static void number_wall_loops(const yomp_mesh *mesh, uint32_t *loop_of) {
    for (uint32_t start = 0; start < mesh->points.count; start++) {
        if (mesh->turns.items[2 * start + 1].last == YM_NONE) continue;
        for (uint32_t vertex = start; loop_of[vertex] == 0;) {
            loop_of[vertex] = start + 1;
            vertex = mesh->edges.items[mesh->turns.items[2 * vertex + 1].last].vertex;
        }
    }
}

/* An edge from a loop of walls back to the same loop cuts the ground in two. An island is listed
 * breadth first, so each wing is met at its entrance. */
bool ym_mesh_find_wings(yomp_mesh *mesh) {
    size_t bytes = mesh->points.count * sizeof(uint32_t);
    uint32_t *loop_of = (uint32_t *)ym_allocate(&mesh->memory, bytes);
    if (!loop_of) return false;
    number_wall_loops(mesh, loop_of);
    ym_half_edge *edges = mesh->edges.items;
    for (uint32_t i = 0, root = YM_NONE; i < mesh->by_island.count; i++) {
        uint32_t triangle = mesh->by_island.items[i];
        uint32_t way_out = edges[4 * triangle + 3].twin;
        if (ym_mesh_is_in_pocket(mesh, triangle)) continue;
        if (way_out == YM_NONE) root = triangle;
        for (uint32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
            uint32_t twin = edges[edge].twin;
            if (twin >= YM_DEAD_END_EDGE || twin / 4 == root || edges[twin | 3].twin != YM_NONE)
                continue;
            if (loop_of[edges[edge].vertex] == loop_of[edges[twin].vertex]) {
                edges[edge].twin |= YM_DEAD_END_EDGE;
                edges[twin | 3].twin = triangle | YM_AT_ENTRANCE;
            } else {
                edges[twin | 3].twin = way_out & YM_AT_ENTRANCE ? triangle : way_out;
            }
        }
    }
    ym_free(&mesh->memory, loop_of, bytes);
    return true;
}
