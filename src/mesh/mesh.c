/* A mesh's life, its figures and its picture. */
#include "mesh/mesh.h"

#include "base/abi.h"
#include "base/canvas.h"
#include "base/error.h"

#include <string.h>

#define MESH_GROUND_COLOR 0xBFE3C9C0U
#define MESH_CUT_COLOR 0x4C9A6A40U
#define MESH_WALL_COLOR 0x1F5135FFU
#define MESH_LINK_COLOR 0x8E4EC6FFU
#define MESH_DISABLED_LINK_COLOR 0x8E4EC640U

yomp_mesh *ym_mesh_open(const yomp_allocator *allocator, double scale) {
    ym_memory memory = ym_memory_make(allocator);
    yomp_mesh *mesh = (yomp_mesh *)ym_allocate(&memory, sizeof *mesh);
    if (!mesh) return NULL;
    mesh->memory = memory;
    mesh->scale = scale;
    mesh->tolerance = 1e-6 * scale;
    mesh->lean = ym_vec(mesh->tolerance, mesh->tolerance);
    mesh->link_ids.family = YM_UNIT_IDS; /* so that a shape's id cannot pass for a link's */
    return mesh;
}

void yomp_mesh_destroy(yomp_mesh *mesh) {
    if (!mesh) return;
    ym_memory *memory = &mesh->memory;
    yomp_mesh_destroy(mesh->as_laid);
    YM_RELEASE(memory, mesh->points);
    YM_RELEASE(memory, mesh->edges);
    YM_RELEASE(memory, mesh->turns);
    YM_RELEASE(memory, mesh->polygons);
    YM_RELEASE(memory, mesh->islands);
    YM_RELEASE(memory, mesh->by_island);
    YM_RELEASE(memory, mesh->area_so_far);
    YM_RELEASE(memory, mesh->edge_near);
    YM_RELEASE(memory, mesh->link_ids.slots);
    YM_RELEASE(memory, mesh->links);
    YM_RELEASE(memory, mesh->landmarks);
    YM_RELEASE(memory, mesh->sight_gates);
    ym_free(memory, mesh, sizeof *mesh);
}

uint32_t ym_mesh_triangle_under(const yomp_mesh *mesh, yomp_vec2 point) {
    yomp_vec2 within = ym_box_nearest(mesh->bounds, point);
    uint32_t start = mesh->edge_near.items[ym_cells_at(&mesh->cells, within)];
    return ym_walk_triangles(mesh->edges.items, mesh->points.items, start, within) / 4;
}

yomp_status ym_mesh_check_place(double scale, yomp_vec2 point, const char *name,
                                yomp_error *error) {
    if (fabs(point.x) <= 1e7 * scale && fabs(point.y) <= 1e7 * scale) return YOMP_OK;
    YM_TRY(ym_check_point(point, name, error));
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "stay within 1e7 times the mesh's scale",
                   "%s is too large (%g, %g) for a scale of %g", name, point.x, point.y, scale);
}

yomp_status yomp_mesh_get_info(const yomp_mesh *mesh, yomp_mesh_info *info, yomp_error *error) {
    YM_REQUIRE(mesh);
    yomp_mesh_info ours;
    memset(&ours, 0, sizeof ours);
    ours.triangle_count = mesh->by_island.count;
    ours.island_count = mesh->islands.count;
    ours.link_count = mesh->link_count;
    if (mesh->islands.count > 0) {
        ours.origin = mesh->bounds.min;
        ours.size = ym_box_size(mesh->bounds);
    }
    for (uint32_t i = 0; i < mesh->islands.count; i++)
        ours.area += mesh->islands.items[i].area;
    ours.radius = mesh->radius;
    ours.bytes = mesh->memory.bytes + (mesh->as_laid ? mesh->as_laid->memory.bytes : 0);
    ours.prepared = mesh->landmarks.count > 0;
    return ym_write_output(info, &ours, sizeof ours, "yomp_mesh_info", error);
}

static void draw_mesh_edges(const yomp_mesh *mesh, ym_canvas *canvas, bool walls) {
    for (uint32_t i = 0; i < 3 * mesh->by_island.count; i++) {
        uint32_t edge = 4 * mesh->by_island.items[i / 3] + i % 3;
        if (ym_mesh_is_wall(mesh, edge) != walls) continue;
        const yomp_vec2 ends[2] = {ym_mesh_start_of(mesh, edge), ym_mesh_end_of(mesh, edge)};
        if (walls || edge < ym_mesh_twin(mesh, edge))
            ym_canvas_line(canvas, ends, 2, walls ? MESH_WALL_COLOR : MESH_CUT_COLOR);
    }
}

/* A dot marks each end that it can be entered by. */
static void draw_mesh_link(const yomp_mesh *mesh, ym_canvas *canvas, const ym_mesh_link *link) {
    const yomp_vec2 ends[2] = {link->ends[0].point, link->ends[1].point};
    yomp_color color = link->enabled ? MESH_LINK_COLOR : MESH_DISABLED_LINK_COLOR;
    ym_canvas_line(canvas, ends, 2, color);
    ym_canvas_circle(canvas, ends[0], mesh->scale / 8, color);
    if (link->two_way) ym_canvas_circle(canvas, ends[1], mesh->scale / 8, color);
}

yomp_status yomp_mesh_draw(const yomp_mesh *mesh, const yomp_draw *draw, yomp_error *error) {
    YM_REQUIRE(mesh);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    for (uint32_t i = 0; i < mesh->by_island.count; i++) {
        yomp_vec2 corners[3];
        ym_mesh_corners(mesh, mesh->by_island.items[i], corners);
        ym_canvas_polygon(&canvas, corners, 3, MESH_GROUND_COLOR);
    }
    draw_mesh_edges(mesh, &canvas, false);
    draw_mesh_edges(mesh, &canvas, true);
    for (uint32_t slot = 0; slot < mesh->links.count; slot++) {
        bool is_in_use = mesh->link_ids.slots.items[slot].generation % 2 == 1;
        if (is_in_use) draw_mesh_link(mesh, &canvas, &mesh->links.items[slot]);
    }
    return ym_canvas_close(&canvas, error);
}
