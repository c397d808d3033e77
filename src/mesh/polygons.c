/* A mesh from polygons laid by hand. Their sides become constraints, so that they join by where
 * they are and not by their indices, and an overlap shows as a winding of 2. */
#include "base/abi.h"
#include "base/error.h"
#include "geometry/polygon.h"
#include "mesh/outline.h"

#include <stdio.h>
#include <string.h>

typedef struct laid_polygon {
    const yomp_mesh_def *def;
    uint32_t number, first, size;
} laid_polygon;

void yomp_mesh_def_init(yomp_mesh_def *def, size_t struct_size) {
    yomp_mesh_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.scale = 1;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

/* Start from {def, YM_NONE, 0, 0}. */
static bool next_laid_polygon(laid_polygon *polygon) {
    if (++polygon->number == polygon->def->polygon_count) return false;
    polygon->first += polygon->size;
    polygon->size = polygon->def->sizes ? polygon->def->sizes[polygon->number] : 3;
    return true;
}

static yomp_vec2 laid_corner(const laid_polygon *polygon, uint32_t corner) {
    return polygon->def->vertices[polygon->def->indices[polygon->first + corner % polygon->size]];
}

/* Negative if its inside is to the right of its sides. */
static double laid_area(const laid_polygon *polygon) {
    yomp_vec2 origin = laid_corner(polygon, 0);
    double area = 0;
    for (uint32_t i = 2; i < polygon->size; i++) {
        area += ym_cross(ym_sub(laid_corner(polygon, i - 1), origin),
                         ym_sub(laid_corner(polygon, i), origin));
    }
    return area / 2;
}

static yomp_status check_laid_indices(const laid_polygon *polygon, yomp_error *error) {
    const yomp_mesh_def *def = polygon->def;
    unsigned long number = polygon->number;
    if (polygon->size < 3) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give each polygon at least 3 corners",
                       "polygon %lu has %lu corners", number, (unsigned long)polygon->size);
    }
    if (polygon->size > def->index_count - polygon->first) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "make index_count the sum of the sizes",
                       "polygon %lu runs past the index_count of %lu", number,
                       (unsigned long)def->index_count);
    }
    for (uint32_t i = polygon->first; i < polygon->first + polygon->size; i++) {
        if (def->indices[i] < def->vertex_count) continue;
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "count vertices from 0",
                       "polygon %lu has the index %lu, but there are %lu vertices", number,
                       (unsigned long)def->indices[i], (unsigned long)def->vertex_count);
    }
    return YOMP_OK;
}

static yomp_status check_laid_shape(const laid_polygon *polygon, double tolerance,
                                    yomp_error *error) {
    const char *remedy = "split it into convex polygons, with their corners in order";
    unsigned long number = polygon->number;
    double area = laid_area(polygon);
    uint32_t reversals = 0;
    yomp_vec2 before = laid_corner(polygon, polygon->size - 1);
    for (uint32_t i = 0; i < polygon->size; i++) {
        yomp_vec2 corner = laid_corner(polygon, i);
        yomp_vec2 after = laid_corner(polygon, i + 1);
        if (ym_same(corner, after)) {
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "list each corner once",
                           "polygon %lu repeats its corner at (%g, %g)", number, corner.x,
                           corner.y);
        }
        double bend = ym_cross(ym_sub(corner, before), ym_sub(after, corner));
        if ((area < 0 ? bend : -bend) > tolerance * ym_distance(before, after)) {
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, remedy, "polygon %lu is concave at (%g, %g)",
                           number, corner.x, corner.y);
        }
        /* Along a line that no level or upright side is square to. */
        yomp_vec2 slant = {0.8314696, 0.5555702};
        reversals += (ym_dot(slant, ym_sub(corner, before)) > 0) !=
                     (ym_dot(slant, ym_sub(after, corner)) > 0);
        before = corner;
    }
    if (area == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "leave it out: its neighbours join without it",
                       "polygon %lu has no area", number);
    }
    if (reversals <= 2) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, remedy, "polygon %lu crosses itself", number);
}

static yomp_status check_mesh_def(const yomp_mesh_def *def, yomp_error *error) {
    YM_TRY(ym_check_positive(def->scale, "scale", error));
    if (def->polygon_count == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give at least one",
                       "there are no polygons: polygon_count is 0");
    }
    YM_REQUIRE(def->vertices);
    YM_REQUIRE(def->indices);
    for (uint32_t i = 0; i < def->vertex_count; i++) {
        if (ym_mesh_check_place(def->scale, def->vertices[i], "", NULL) == YOMP_OK) continue;
        char name[32];
        snprintf(name, sizeof name, "vertex %lu", (unsigned long)i);
        return ym_mesh_check_place(def->scale, def->vertices[i], name, error);
    }
    laid_polygon polygon = {def, YM_NONE, 0, 0};
    while (next_laid_polygon(&polygon)) {
        YM_TRY(check_laid_indices(&polygon, error));
        YM_TRY(check_laid_shape(&polygon, 1e-6 * def->scale, error));
    }
    uint32_t used = polygon.first + polygon.size;
    if (used == def->index_count) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "make index_count the sum of the sizes",
                   "the polygons have %lu corners, but index_count is %lu", (unsigned long)used,
                   (unsigned long)def->index_count);
}

/* A polygon's label is its number + 1. Vertices that none uses are left out. */
static void draft_laid_polygons(ym_mesh_draft *draft, const yomp_mesh_def *def) {
    ym_memory *memory = &draft->mesh->memory;
    uint32_t *kept_as = (uint32_t *)ym_allocate(memory, def->vertex_count * sizeof *kept_as);
    if (!kept_as) return;
    for (uint32_t i = 0; i < def->index_count; i++) {
        uint32_t vertex = def->indices[i];
        if (kept_as[vertex] == 0 && YM_PUSH(memory, draft->points, def->vertices[vertex]))
            kept_as[vertex] = draft->points.count;
    }
    for (laid_polygon polygon = {def, YM_NONE, 0, 0}; next_laid_polygon(&polygon);) {
        bool is_reversed = laid_area(&polygon) < 0;
        const uint32_t *indices = def->indices + polygon.first;
        for (uint32_t i = 0; i < polygon.size; i++) {
            uint32_t from = kept_as[indices[i]] - 1;
            uint32_t to = kept_as[indices[ym_next_corner(i, polygon.size)]] - 1;
            ym_constraint side = {is_reversed ? to : from,
                                  is_reversed ? from : to,
                                  {1, polygon.number + 1},
                                  def->walls && def->walls[polygon.first + i]};
            YM_APPEND(memory, draft->net.constraints, side);
        }
    }
    ym_free(memory, kept_as, def->vertex_count * sizeof *kept_as);
}

/* How far a point is inside a polygon; negative outside. */
static double depth_in_laid_polygon(const laid_polygon *polygon, yomp_vec2 point) {
    double sign = laid_area(polygon) < 0 ? -1 : 1;
    double depth = INFINITY;
    for (uint32_t i = 0; i < polygon->size; i++) {
        yomp_vec2 corner = laid_corner(polygon, i);
        yomp_vec2 along = ym_unit(ym_sub(laid_corner(polygon, i + 1), corner));
        depth = ym_min(depth, sign * ym_cross(along, ym_sub(point, corner)));
    }
    return depth;
}

/* Finds the polygon of a triangle that several cover. They may share a rounding's width. */
static yomp_status settle_overlap(const yomp_mesh_def *def, yomp_vec2 point, uint32_t *owner,
                                  yomp_error *error) {
    double deepest = -INFINITY;
    for (laid_polygon polygon = {def, YM_NONE, 0, 0}; next_laid_polygon(&polygon);) {
        double depth = depth_in_laid_polygon(&polygon, point);
        if (ym_min(depth, deepest) > 1e-6 * def->scale) {
            return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "let polygons meet only along their sides",
                           "polygons %lu and %lu overlap at (%g, %g)", (unsigned long)*owner,
                           (unsigned long)polygon.number, point.x, point.y);
        }
        if (depth > deepest) *owner = polygon.number;
        deepest = ym_max(deepest, depth);
    }
    return YOMP_OK;
}

static yomp_status name_laid_polygons(const ym_mesh_draft *draft, const yomp_mesh_def *def,
                                      yomp_error *error) {
    yomp_mesh *mesh = draft->mesh;
    if (!YM_RESIZE(&mesh->memory, mesh->polygons, draft->covers.count))
        return YM_OUT_OF_MEMORY(error);
    for (uint32_t triangle = 0; triangle < draft->covers.count; triangle++) {
        ym_cover cover = draft->covers.items[triangle];
        mesh->polygons.items[triangle] = cover.label - 1;
        if (cover.winding <= 0 || (cover.winding == 1 && cover.label - 1 < def->polygon_count))
            continue;
        yomp_vec2 middle = ym_mesh_middle_of(mesh, triangle);
        YM_TRY(settle_overlap(def, middle, &mesh->polygons.items[triangle], error));
    }
    return YOMP_OK;
}

static yomp_status draft_as_laid(ym_mesh_draft *draft, const yomp_mesh_def *def,
                                 yomp_error *error) {
    YM_TRY(ym_mesh_draft_open(draft, &def->allocator, def->scale, error));
    draft_laid_polygons(draft, def);
    YM_TRY(ym_mesh_draft_cut(draft, error));
    YM_TRY(ym_mesh_draft_lay(draft, error));
    if (draft->mesh->islands.count == 0) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "set a smaller scale",
                       "no polygon is wider than a millionth of the scale of %g", def->scale);
    }
    return name_laid_polygons(draft, def, error);
}

/* Only the outer walls are kept for searching, so the cut changes neither a path nor its time. */
static yomp_status draft_from_polygons(ym_mesh_draft *draft, const yomp_mesh_def *def,
                                       yomp_error *error) {
    YM_TRY(ym_mesh_draft_open(draft, &def->allocator, def->scale, error));
    ym_mesh_draft laid;
    YM_TRY(
        ym_mesh_draft_close(&laid, draft_as_laid(&laid, def, error), &draft->mesh->as_laid, error));
    ym_mesh_outline outline;
    memset(&outline, 0, sizeof outline);
    ym_mesh_outline_walls(&outline, draft->net.memory, draft->mesh->as_laid);
    return ym_mesh_draft_outline(draft, &outline, 0, error);
}

yomp_status yomp_mesh_create(const yomp_mesh_def *def, yomp_mesh **mesh, yomp_error *error) {
    YM_REQUIRE(mesh);
    *mesh = NULL;
    yomp_mesh_def ours = yomp_default_mesh_def();
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_mesh_def", error));
    YM_TRY(check_mesh_def(&ours, error));
    ym_mesh_draft draft;
    return ym_mesh_draft_close(&draft, draft_from_polygons(&draft, &ours, error), mesh, error);
}
