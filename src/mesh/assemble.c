#include "mesh/assemble.h"

#include "base/error.h"

#include <string.h>

/* In a triangle's place for its island, until it is known. */
#define UNCHARTED_ISLAND (YM_NONE - 1)

enum { VERTICES_A_CELL = 2 };

yomp_status ym_mesh_draft_open(ym_mesh_draft *draft, const yomp_allocator *allocator, double scale,
                               yomp_error *error) {
    memset(draft, 0, sizeof *draft);
    draft->mesh = ym_mesh_open(allocator, scale);
    if (!draft->mesh) return YM_OUT_OF_MEMORY(error);
    draft->net.memory = &draft->mesh->memory;
    draft->net.tolerance = draft->mesh->tolerance;
    return YOMP_OK;
}

yomp_status ym_mesh_draft_cut(ym_mesh_draft *draft, yomp_error *error) {
    ym_memory *memory = &draft->mesh->memory;
    if (!memory->refused && ym_triangulate(&draft->net, draft->points.items, draft->points.count) &&
        ym_triangulation_cover(&draft->net, &draft->covers))
        return YOMP_OK;
    if (memory->refused) return YM_OUT_OF_MEMORY(error);
    return YM_FAIL(error, YOMP_ERROR_LIMIT, "round the coordinates to a thousandth of the scale",
                   "too many sides cross within a millionth of the scale to be told apart");
}

static void mark_mesh_walls(const ym_mesh_draft *draft) {
    ym_half_edge *edges = draft->net.edges.items;
    const ym_cover *covers = draft->covers.items;
    for (uint32_t triangle = 0; triangle < draft->covers.count; triangle++) {
        bool is_ground = covers[triangle].winding > 0;
        edges[4 * triangle + 3].vertex = is_ground ? UNCHARTED_ISLAND : YM_NONE;
        edges[4 * triangle + 3].twin = YM_NONE;
        for (uint32_t edge = 4 * triangle; is_ground && edge < 4 * triangle + 3; edge++) {
            if (covers[edges[edge].twin / 4].winding <= 0 ||
                ym_triangulation_has_wall(&draft->net, edge))
                edges[edge].twin |= YM_WALL_EDGE;
        }
    }
}

/* Floods from a triangle. An island no wider than the tolerance is a crack, and is dropped. */
static bool chart_island(yomp_mesh *mesh, uint32_t seed) {
    ym_half_edge *edges = mesh->edges.items;
    uint32_t *listed = mesh->by_island.items;
    ym_mesh_island island = {mesh->by_island.count, 0, 0};
    ym_box box = ym_box_empty();
    uint32_t end = island.first;
    listed[end++] = seed;
    edges[4 * seed + 3].vertex = mesh->islands.count;
    for (uint32_t i = island.first; i < end; i++) {
        yomp_vec2 corners[3];
        ym_mesh_corners(mesh, listed[i], corners);
        island.area +=
            fabs(ym_cross(ym_sub(corners[1], corners[0]), ym_sub(corners[2], corners[0]))) / 2;
        mesh->area_so_far.items[i] = island.area;
        box = ym_box_union(box, ym_box_of(corners[0], corners[1]));
        box = ym_box_union(box, ym_box_around(corners[2], 0));
        for (uint32_t edge = 4 * listed[i]; edge < 4 * listed[i] + 3; edge++) {
            uint32_t twin = edges[edge].twin;
            if (twin & YM_WALL_EDGE || edges[twin | 3].vertex != UNCHARTED_ISLAND) continue;
            edges[twin | 3].vertex = mesh->islands.count;
            listed[end++] = twin / 4;
        }
    }
    if (island.area <= mesh->tolerance * ym_distance(box.min, box.max)) {
        for (uint32_t i = island.first; i < end; i++)
            edges[4 * listed[i] + 3].vertex = YM_NONE;
        return true;
    }
    island.count = end - island.first;
    mesh->by_island.count = mesh->area_so_far.count = end;
    mesh->bounds = ym_box_union(mesh->bounds, box);
    return YM_PUSH(&mesh->memory, mesh->islands, island);
}

yomp_status ym_mesh_draft_lay(ym_mesh_draft *draft, yomp_error *error) {
    yomp_mesh *mesh = draft->mesh;
    mark_mesh_walls(draft);
    mesh->points = draft->net.points;
    mesh->edges = draft->net.edges;
    memset(&draft->net.points, 0, sizeof draft->net.points);
    memset(&draft->net.edges, 0, sizeof draft->net.edges);

    uint32_t ground = 0;
    for (uint32_t i = 0; i < draft->covers.count; i++)
        ground += draft->covers.items[i].winding > 0;
    mesh->bounds = ym_box_empty();
    bool has_room = YM_RESERVE(&mesh->memory, mesh->by_island, ground) &&
                    YM_RESERVE(&mesh->memory, mesh->area_so_far, ground);
    for (uint32_t triangle = 0; has_room && triangle < draft->covers.count; triangle++) {
        if (ym_mesh_island_of(mesh, triangle) == UNCHARTED_ISLAND)
            has_room = chart_island(mesh, triangle);
    }
    return has_room ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

/* A cell gets an edge from a vertex in it, or else that of a cell before or after it. */
static bool index_mesh(yomp_mesh *mesh, const ym_indices *edge_from) {
    ym_box box = mesh->islands.count > 0 ? mesh->bounds : ym_box_around(ym_vec(0, 0), mesh->scale);
    yomp_vec2 size = ym_box_size(box);
    double extent = ym_max(ym_length(box.min), ym_length(box.max));
    mesh->hair = 1e-3 * mesh->tolerance + 2e-15 * extent;
    mesh->cells = ym_cells_covering(box, sqrt(size.x * size.y * VERTICES_A_CELL / edge_from->count),
                                    edge_from->count + 16);
    uint32_t count = ym_cells_count(&mesh->cells);
    if (!YM_RESIZE(&mesh->memory, mesh->edge_near, count)) return false;
    uint32_t *hints = mesh->edge_near.items;
    memset(hints, 0xFF, count * sizeof *hints);
    for (uint32_t vertex = YM_FRAME_CORNERS; vertex < edge_from->count; vertex++)
        hints[ym_cells_at(&mesh->cells, mesh->points.items[vertex])] = edge_from->items[vertex];
    for (uint32_t cell = 1; cell < count; cell++) {
        if (hints[cell] == YM_NONE && cell % (uint32_t)mesh->cells.columns != 0)
            hints[cell] = hints[cell - 1];
    }
    uint32_t latest = 0;
    for (uint32_t cell = count; cell-- > 0;) {
        if (hints[cell] == YM_NONE) hints[cell] = latest;
        latest = hints[cell];
    }
    return true;
}

yomp_status ym_mesh_draft_close(ym_mesh_draft *draft, yomp_status status, yomp_mesh **mesh,
                                yomp_error *error) {
    if (!draft->mesh) return status;
    bool is_wanted = status == YOMP_OK && mesh;
    if (is_wanted && !index_mesh(draft->mesh, &draft->net.edge_from))
        status = YM_OUT_OF_MEMORY(error);
    YM_RELEASE(&draft->mesh->memory, draft->points);
    YM_RELEASE(&draft->mesh->memory, draft->covers);
    ym_triangulation_release(&draft->net);
    if (is_wanted && status == YOMP_OK)
        *mesh = draft->mesh;
    else
        yomp_mesh_destroy(draft->mesh);
    return status;
}
