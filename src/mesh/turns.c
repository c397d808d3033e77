/* The tangents at a mesh's corners. */
#include "mesh/assemble.h"

#include <string.h>

static void shape_turn(const yomp_mesh *mesh, ym_mesh_turn *turn, uint32_t first, uint32_t last) {
    yomp_vec2 corner = ym_mesh_start_of(mesh, first);
    yomp_vec2 out = ym_unit(ym_sub(ym_mesh_end_of(mesh, first), corner));
    yomp_vec2 back = ym_unit(ym_sub(ym_mesh_start_of(mesh, last), corner));
    /* Near 0 the cross product cannot tell a sliver of ground from a sliver of wall. */
    bool is_sliver = ym_dot(out, back) > 0 && ym_side_of(corner, ym_mesh_end_of(mesh, first),
                                                         ym_mesh_start_of(mesh, last)) > 0;
    if (ym_cross(out, back) > YM_MESH_GRAZE || is_sliver) return;
    ym_mesh_turn made = {{(float)out.x, (float)out.y}, {(float)back.x, (float)back.y}, first, last};
    *turn = made;
}

/* Gives the fan that starts at `wall` to `vertex`. Pockets can lie only at its two ends. */
static void shape_fan(yomp_mesh *mesh, uint32_t wall, uint32_t vertex) {
    uint32_t core_first = YM_NONE;
    uint32_t core_last = YM_NONE;
    uint32_t last = 0;
    for (uint32_t edge = wall;; edge = ym_mesh_twin(mesh, last)) {
        mesh->edges.items[edge].vertex = vertex;
        last = ym_edge_before(edge);
        if (!ym_mesh_is_in_pocket(mesh, edge / 4)) {
            if (core_first == YM_NONE) core_first = edge;
            core_last = last;
        }
        if (ym_mesh_is_wall(mesh, last)) break;
    }
    ym_mesh_turn *turns = &mesh->turns.items[2 * vertex];
    turns[1].last = last;
    if (last == ym_edge_before(wall)) return;
    shape_turn(mesh, &turns[1], wall, last);
    if (core_first == wall && core_last == last)
        turns[0] = turns[1];
    else if (core_first != YM_NONE && core_last != ym_edge_before(core_first))
        shape_turn(mesh, &turns[0], core_first, core_last);
}

static bool add_blank_turns(yomp_mesh *mesh) {
    uint32_t count = mesh->turns.count;
    if (!YM_RESIZE(&mesh->memory, mesh->turns, 2 * (size_t)mesh->points.count)) return false;
    memset(mesh->turns.items + count, 0xFF, (mesh->turns.count - count) * sizeof(ym_mesh_turn));
    return true;
}

bool ym_mesh_find_turns(yomp_mesh *mesh) {
    if (!add_blank_turns(mesh)) return false;
    for (uint32_t i = 0; i < mesh->by_island.count; i++) {
        uint32_t first = 4 * mesh->by_island.items[i];
        for (uint32_t edge = first; edge < first + 3; edge++) {
            if (!ym_mesh_is_wall(mesh, edge)) continue;
            uint32_t vertex = mesh->edges.items[edge].vertex;
            bool is_taken = mesh->turns.items[2 * vertex + 1].last != YM_NONE;
            if (is_taken) {
                yomp_vec2 point = mesh->points.items[vertex];
                vertex = mesh->points.count;
                if (!YM_PUSH(&mesh->memory, mesh->points, point) || !add_blank_turns(mesh))
                    return false;
            }
            shape_fan(mesh, edge, vertex);
        }
    }
    return true;
}
