/* From loops of constraints to a mesh that can be searched. */
#ifndef YM_MESH_ASSEMBLE_H
#define YM_MESH_ASSEMBLE_H

#include "geometry/triangulation.h"
#include "mesh/mesh.h"

/* A mesh in the making. Ground is what the loops wind round at least once. */
typedef struct ym_mesh_draft {
    yomp_mesh *mesh;
    ym_points points; /* that the constraints name */
    ym_triangulation net;
    ym_covers covers;
} ym_mesh_draft;

/* Close it even if this fails. */
yomp_status ym_mesh_draft_open(ym_mesh_draft *draft, const yomp_allocator *allocator, double scale,
                               yomp_error *error);

/* Triangulates the constraints, and fills `covers`. */
yomp_status ym_mesh_draft_cut(ym_mesh_draft *draft, yomp_error *error);

/* In bays.c. For a cut draft whose constraints are all walls. It leaves a failure in `refused`. */
void ym_mesh_draft_close_bays(ym_mesh_draft *draft);

/* Moves the triangles into the mesh, and finds its walls and islands. */
yomp_status ym_mesh_draft_lay(ym_mesh_draft *draft, yomp_error *error);

/* If `status` is YOMP_OK and `mesh` is not NULL, indexes the mesh and gives it. Frees the rest. */
yomp_status ym_mesh_draft_close(ym_mesh_draft *draft, yomp_status status, yomp_mesh **mesh,
                                yomp_error *error);

/* The wall that ends where `wall` starts, on the same fan of ground. */
static inline uint32_t ym_mesh_wall_before(const yomp_mesh *mesh, uint32_t wall) {
    uint32_t edge = ym_edge_before(wall);
    while (!ym_mesh_is_wall(mesh, edge))
        edge = ym_edge_before(ym_mesh_twin(mesh, edge));
    return edge;
}

/* In dead_ends.c and turns.c. A laid mesh needs these, in this order, to be searched. */
void ym_mesh_find_pockets(yomp_mesh *mesh);
bool ym_mesh_find_turns(yomp_mesh *mesh);
bool ym_mesh_find_wings(yomp_mesh *mesh);

#endif
