/* An offset loop winds round the ground, less a strip for each side and a sector for each corner.
 * It may cross itself and others freely: the triangulation works out what is left. */
#include "mesh/outline.h"

#include "base/error.h"
#include "geometry/polygon.h"

/* The cosine of the widest step round a corner, 23 degrees. The arc's polygon lies outside its
 * circle, by at most 2.1% of the radius. */
#define LEAST_ARC_STEP_COSINE 0.9205

void ym_mesh_outline_walls(ym_mesh_outline *outline, ym_memory *memory, const yomp_mesh *mesh) {
    size_t bytes = mesh->edges.count * sizeof(uint32_t);
    uint32_t *number_of = (uint32_t *)ym_allocate(memory, bytes);
    if (!number_of) return;
    for (uint32_t i = 0; i < 3 * mesh->by_island.count; i++) {
        uint32_t edge = 4 * mesh->by_island.items[i / 3] + i % 3;
        if (!ym_mesh_is_wall(mesh, edge)) continue;
        number_of[edge] = outline->points.count;
        YM_APPEND(memory, outline->points, ym_mesh_start_of(mesh, edge));
    }
    if (!memory->refused && YM_RESIZE(memory, outline->next, outline->points.count)) {
        for (uint32_t i = 0; i < 3 * mesh->by_island.count; i++) {
            uint32_t edge = 4 * mesh->by_island.items[i / 3] + i % 3;
            if (!ym_mesh_is_wall(mesh, edge)) continue;
            uint32_t before = number_of[ym_mesh_wall_before(mesh, edge)];
            outline->next.items[before] = number_of[edge];
        }
    }
    ym_free(memory, number_of, bytes);
}

void ym_mesh_draft_loop(ym_mesh_draft *draft, uint32_t first, int32_t winding) {
    for (uint32_t i = first; i < draft->points.count; i++) {
        ym_constraint side = {i, i + 1 < draft->points.count ? i + 1 : first, {winding, 0}, true};
        YM_APPEND(draft->net.memory, draft->net.constraints, side);
    }
}

/* Where the two lines meet that keep `radius` from a corner along these normals. */
static void draft_mitre(ym_mesh_draft *draft, yomp_vec2 corner, yomp_vec2 from, yomp_vec2 to,
                        double radius) {
    yomp_vec2 reach = ym_scale(ym_add(from, to), 1 / (1 + ym_dot(from, to)));
    /* Sides that are level or upright stay exactly so. */
    if (fabs(from.x) == 1 || fabs(to.x) == 1) reach.x = fabs(from.x) == 1 ? from.x : to.x;
    if (fabs(from.y) == 1 || fabs(to.y) == 1) reach.y = fabs(from.y) == 1 ? from.y : to.y;
    YM_APPEND(draft->net.memory, draft->points, ym_advance(corner, reach, radius));
}

/* Turns right from one normal to the other, by halves, which need no trigonometry. */
static void draft_arc(ym_mesh_draft *draft, yomp_vec2 corner, yomp_vec2 from, yomp_vec2 to,
                      double radius) {
    if (ym_dot(from, to) >= LEAST_ARC_STEP_COSINE) {
        draft_mitre(draft, corner, from, to, radius);
        return;
    }
    yomp_vec2 middle = ym_unit(ym_left(ym_sub(to, from)));
    draft_arc(draft, corner, from, middle, radius);
    draft_arc(draft, corner, middle, to, radius);
}

static yomp_vec2 normal_of_side(yomp_vec2 side) {
    double length = ym_length(side);
    return ym_vec(-side.y / length, side.x / length);
}

static void draft_corner(ym_mesh_draft *draft, yomp_vec2 before, yomp_vec2 corner, yomp_vec2 after,
                         double radius) {
    ym_memory *memory = draft->net.memory;
    yomp_vec2 in = ym_sub(corner, before);
    yomp_vec2 out = ym_sub(after, corner);
    int turn = ym_side_of(before, corner, after);
    if (turn == 0 && ym_dot(in, out) > 0) return;
    if (radius == 0) {
        YM_APPEND(memory, draft->points, corner);
        return;
    }
    yomp_vec2 from = normal_of_side(in);
    yomp_vec2 to = normal_of_side(out);
    if (turn <= 0) {
        draft_arc(draft, corner, from, to, radius);
        return;
    }
    /* The strips overlap in a nook. If each has half its length to spare, cut the overlap out. */
    double cosine = ym_dot(from, to);
    double spare = ym_min(ym_length(in), ym_length(out)) / 2;
    if (cosine > -0.99 && radius * ym_cross(from, to) <= spare * ym_min(1, 1 + cosine)) {
        draft_mitre(draft, corner, from, to, radius);
        return;
    }
    YM_APPEND(memory, draft->points, ym_advance(corner, from, radius));
    YM_APPEND(memory, draft->points, corner);
    YM_APPEND(memory, draft->points, ym_advance(corner, to, radius));
}

static void draft_offset_loops(ym_mesh_draft *draft, const ym_mesh_outline *outline, double reach) {
    ym_memory *memory = draft->net.memory;
    const yomp_vec2 *points = outline->points.items;
    const uint32_t *next = outline->next.items;
    uint32_t count = outline->points.count;
    if (!YM_RESERVE(memory, draft->points, count) ||
        !YM_RESERVE(memory, draft->net.constraints, (size_t)count + 1))
        return;
    size_t bytes = ((size_t)count + 1) * sizeof(bool);
    bool *is_drafted = (bool *)ym_allocate(memory, bytes);
    if (!is_drafted) return;
    for (uint32_t start = 0; start < count; start++) {
        uint32_t first = draft->points.count;
        for (uint32_t at = start; !is_drafted[at]; at = next[at]) {
            draft_corner(draft, points[at], points[next[at]], points[next[next[at]]], reach);
            is_drafted[at] = true;
        }
        ym_mesh_draft_loop(draft, first, 1);
    }
    ym_free(memory, is_drafted, bytes);
}

yomp_status ym_mesh_outline_draft(ym_mesh_outline *outline, ym_memory *memory, ym_mesh_draft *draft,
                                  yomp_error *error) {
    YM_TRY(ym_mesh_draft_cut(draft, error));
    YM_TRY(ym_mesh_draft_lay(draft, error));
    outline->points.count = 0;
    ym_mesh_outline_walls(outline, memory, draft->mesh);
    return YOMP_OK;
}

/* Replaces an outline with the border of what its offset loops leave, so that the mesh is not
 * burdened with all that they bury. If it `may_give_up` and the loops cross far more often than
 * they have corners, it gives YOMP_ERROR_LIMIT and leaves the outline as it was. */
static yomp_status wear_outline_back(ym_mesh_outline *outline, yomp_mesh *mesh, double depth,
                                     bool may_give_up, yomp_error *error) {
    enum { POINTS_A_CORNER = 3, SPARE_POINTS = 4096 };
    const ym_points *points = &outline->points;
    if (mesh->memory.refused || points->count == 0) return YOMP_OK;
    if (2 * depth >= ym_box_shorter_side(ym_polygon_box(points->items, points->count))) {
        outline->points.count = 0;
        return YOMP_OK;
    }
    ym_mesh_draft worn;
    yomp_status status = ym_mesh_draft_open(&worn, &mesh->memory.allocator, mesh->scale, error);
    if (status == YOMP_OK) {
        /* The triangulation may move a side by its tolerance. */
        draft_offset_loops(&worn, outline, depth + 2 * mesh->tolerance);
        if (may_give_up)
            worn.net.most_points = (uint64_t)POINTS_A_CORNER * worn.points.count + SPARE_POINTS;
        status = ym_mesh_outline_draft(outline, &mesh->memory, &worn, error);
    }
    return ym_mesh_draft_close(&worn, status, NULL, error);
}

/* Where a ragged wall's detail is far finer than the radius, each strip would cross thousands of
 * others. It is then worn back in stages, each of which buries the detail that would hurt the next.
 * A stage at least doubles the depth, so there are few. */
static yomp_status wear_in_stages(ym_mesh_outline *outline, yomp_mesh *mesh, yomp_error *error) {
    double least = ym_max(mesh->radius / 4096, 1000 * mesh->tolerance);
    double depth = mesh->radius;
    for (double left = mesh->radius; left > 0;) {
        bool may_give_up = depth > least;
        yomp_status status =
            wear_outline_back(outline, mesh, depth, may_give_up, may_give_up ? NULL : error);
        if (status == YOMP_OK) {
            left -= depth;
            least = ym_max(least, mesh->radius - left);
            depth = ym_min(3 * least, left);
        } else if (!may_give_up) {
            return status;
        } else if (status == YOMP_ERROR_LIMIT) {
            depth = ym_max(depth / 16, least);
        } else {
            return YM_OUT_OF_MEMORY(error);
        }
    }
    return YOMP_OK;
}

yomp_status ym_mesh_draft_outline(ym_mesh_draft *draft, ym_mesh_outline *outline, double radius,
                                  yomp_error *error) {
    yomp_mesh *mesh = draft->mesh;
    mesh->radius = radius;
    yomp_status status = wear_in_stages(outline, mesh, error);
    if (status == YOMP_OK && !mesh->memory.refused) draft_offset_loops(draft, outline, 0);
    YM_RELEASE(&mesh->memory, outline->points);
    YM_RELEASE(&mesh->memory, outline->next);
    YM_TRY(status);
    YM_TRY(ym_mesh_draft_cut(draft, error));
    ym_mesh_draft_close_bays(draft);
    if (mesh->memory.refused) return YM_OUT_OF_MEMORY(error);
    YM_TRY(ym_mesh_draft_lay(draft, error));
    ym_mesh_find_pockets(mesh);
    return ym_mesh_find_turns(mesh) && ym_mesh_find_wings(mesh) ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}
