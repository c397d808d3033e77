/* Finding places on a mesh. A probe is the scratch of the small floods that do it. */
#ifndef YM_MESH_PROBE_H
#define YM_MESH_PROBE_H

#include "base/heap.h"
#include "mesh/mesh.h"

typedef struct ym_mesh_probe {
    const yomp_mesh *mesh;
    ym_memory *memory;
    ym_indices seen; /* by triangle: the latest flood that reached it */
    uint32_t flood;
    ym_heap waiting;
    ym_indices triangles; /* what the latest flood found */

    YM_ARRAY(bool) is_reached; /* by island */
    ym_indices reached;
} ym_mesh_probe;

/* Close it even if this fails. */
bool ym_mesh_probe_open(ym_mesh_probe *probe, const yomp_mesh *mesh, ym_memory *memory);
void ym_mesh_probe_close(ym_mesh_probe *probe);

/* Begins a flood, with no triangle seen or found. */
void ym_mesh_probe_restart(ym_mesh_probe *probe);

/* True the first time that a flood asks about a triangle. */
static inline bool ym_mesh_probe_visit(ym_mesh_probe *probe, uint32_t triangle) {
    if (probe->seen.items[triangle] == probe->flood) return false;
    probe->seen.items[triangle] = probe->flood;
    return true;
}

/* The spot nearest to a box; among equals, to `toward`. It finds all those equals' triangles.
 * Its triangle is YM_NONE if there is none. */
ym_mesh_spot ym_mesh_probe_nearest(ym_mesh_probe *probe, ym_box box, yomp_vec2 toward,
                                   bool only_reached);

/* The same for a point, which is quick if it is on the mesh. */
ym_mesh_spot ym_mesh_probe_place(ym_mesh_probe *probe, yomp_vec2 point, yomp_vec2 toward);

/* Finds the triangles that touch a spot, and that no wall parts from it. */
void ym_mesh_probe_around(ym_mesh_probe *probe, ym_mesh_spot spot);

/* Marks the islands that enabled links lead to from a triangle's, and that one. */
void ym_mesh_probe_reach(ym_mesh_probe *probe, uint32_t triangle);

static inline bool ym_mesh_probe_reaches(const ym_mesh_probe *probe, uint32_t triangle) {
    return probe->is_reached.items[ym_mesh_island_of(probe->mesh, triangle)];
}

/* A move that only makes up for the tolerance is not worth reporting. */
static inline bool ym_mesh_really_moved(const yomp_mesh *mesh, ym_box from, yomp_vec2 to) {
    return ym_box_distance(from, to) > 3 * mesh->tolerance;
}

#endif
