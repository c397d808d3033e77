/* What an item of each class must be, in each view. */
#include "body/body.h"
#include "geometry/polygon.h"
#include "scene/agents.h"
#include "scene/scene.h"
#include "world/shapes.h"

yomp_status ym_check_item_box(yomp_vec2 center, yomp_vec2 size, yomp_error *error) {
    YM_TRY(ym_check_point(center, "center", error));
    YM_TRY(ym_check_positive(size.x, "width", error));
    return ym_check_positive(size.y, "height", error);
}

static yomp_status check_item_rectangle(const yomp_item_def *def, yomp_error *error) {
    /* Units may start along a line, but no centre can be inside one. */
    bool is_place = def->kind == YOMP_CLASS_GOAL || def->kind == YOMP_CLASS_CHECKPOINT;
    if (def->kind != YOMP_CLASS_SPAWN && def->kind != YOMP_CLASS_PATROL &&
        !(is_place && ym_item_is_point(def)))
        return ym_check_item_box(def->center, def->size, error);
    YM_TRY(ym_check_point(def->center, "center", error));
    YM_TRY(ym_check_not_negative(def->size.x, "width", error));
    return ym_check_not_negative(def->size.y, "height", error);
}

static bool class_takes_points(yomp_class kind) {
    return kind == YOMP_CLASS_TERRAIN || ym_kind_takes_points(ym_class_piece_kind(kind));
}

static yomp_status check_item_fence(const yomp_item_def *def, yomp_error *error) {
    if (!class_takes_points(def->kind) || def->kind == YOMP_CLASS_TERRAIN ||
        def->kind == YOMP_CLASS_WATER) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give it a closed outline",
                       "a %s cannot be an open line", yomp_class_name(def->kind));
    }
    if (def->point_count >= 2) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass at least 2 points",
                   "an open line has only %lu points", (unsigned long)def->point_count);
}

static yomp_status check_item_polygon(ym_memory *memory, const yomp_item_def *def,
                                      yomp_error *error) {
    if (!class_takes_points(def->kind)) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "use an upright rectangle",
                       "a %s cannot be a polygon", yomp_class_name(def->kind));
    }
    ym_points distinct = {NULL, 0, 0};
    if (!YM_RESERVE(memory, distinct, def->point_count)) return YM_OUT_OF_MEMORY(error);
    uint32_t count = ym_polygon_copy_distinct(def->points, def->point_count, distinct.items);
    yomp_vec2 where = {0, 0};
    bool crosses = count >= 3 && ym_polygon_crosses_itself(distinct.items, count, &where);
    YM_RELEASE(memory, distinct);
    if (count < 3) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give it at least 3 points",
                       "the polygon has only %lu distinct points", (unsigned long)count);
    }
    if (!crosses) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "split it into simple polygons that have area",
                   "the polygon crosses or touches itself, on its side from (%g, %g)", where.x,
                   where.y);
}

static yomp_status check_item_outline(ym_memory *memory, const yomp_item_def *def,
                                      yomp_error *error) {
    if (def->point_count == 0 && !def->open) return check_item_rectangle(def, error);
    YM_REQUIRE(def->points);
    for (uint32_t i = 0; i < def->point_count; i++)
        YM_TRY(ym_check_point(def->points[i], "a point of the outline", error));
    if (def->kind == YOMP_CLASS_PATROL)
        return ym_check_positive(def->point_count, "point_count", error);
    return def->open ? check_item_fence(def, error) : check_item_polygon(memory, def, error);
}

static yomp_status check_item_figures(const yomp_item_def *def, yomp_error *error) {
    if (def->kind == YOMP_CLASS_SOLID) return YOMP_OK;
    if (ym_item_is_shape(def)) {
        yomp_shape_def shape = ym_item_shape(def);
        return ym_check_shape_figures(&shape, error);
    }
    if (def->kind != YOMP_CLASS_SPAWN) return YOMP_OK;
    YM_TRY(ym_check_not_negative(def->radius, "radius", error));
    YM_TRY(ym_check_positive(def->speed, "speed", error));
    YM_TRY(ym_check_not_negative(def->range, "range", error));
    return ym_check_not_negative(def->dps, "dps", error);
}

static yomp_status check_item_view(const yomp_scene *scene, yomp_class kind, yomp_error *error) {
    if (!yomp_class_name(kind))
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a YOMP_CLASS_", "kind is %ld", (long)kind);
    bool side = scene->def.view == YOMP_VIEW_SIDE;
    if (kind == YOMP_CLASS_PATROL) return YOMP_OK;
    if (side ? kind != YOMP_CLASS_BREAKABLE && kind != YOMP_CLASS_TERRAIN : kind <= YOMP_CLASS_GOAL)
        return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "change its class, or the scene's view",
                   "a %s has no place in a %s scene", yomp_class_name(kind),
                   side ? "side-view" : "top-down");
}

static yomp_status check_item_share(double value, const char *name, yomp_error *error) {
    if (value >= 0 && value <= 1) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give a number from 0 to 1", "%s is %g", name,
                   value);
}

/* A spawn's own body is read into `body`. */
static yomp_status check_side_figures(const yomp_scene *scene, yomp_item_def *def,
                                      yomp_body_def *body, yomp_error *error) {
    if (def->kind == YOMP_CLASS_PATROL) return YOMP_OK;
    if (def->kind != YOMP_CLASS_SPAWN) {
        yomp_piece_def piece = ym_item_piece(scene, def);
        return ym_check_piece_figures(&piece, error);
    }
    YM_TRY(check_item_share(def->intelligence, "intelligence", error));
    YM_TRY(check_item_share(def->restlessness, "restlessness", error));
    if (!def->body) return YOMP_OK;
    YM_TRY(ym_read_body_def(body, scene->def.tile_size, def->body, error));
    def->body = body;
    return YOMP_OK;
}

static yomp_status check_side_item(const yomp_scene *scene, yomp_item_def *def, yomp_body_def *body,
                                   yomp_error *error) {
    yomp_error refusal;
    refusal.struct_size = sizeof refusal;
    yomp_status status = check_side_figures(scene, def, body, &refusal);
    if (status == YOMP_OK) return YOMP_OK;
    return YM_FAIL(error, status, refusal.remedy, "the %s \"%.100s\": %s",
                   yomp_class_name(def->kind), def->name ? def->name : "", refusal.cause);
}

yomp_status ym_check_item_def(yomp_scene *scene, yomp_item_def *def, yomp_body_def *body,
                              yomp_error *error) {
    YM_TRY(check_item_view(scene, def->kind, error));
    YM_TRY(check_item_outline(&scene->memory, def, error));
    bool side = scene->def.view == YOMP_VIEW_SIDE;
    if (!side || def->kind != YOMP_CLASS_SPAWN) def->body = NULL;
    YM_TRY(side ? check_side_item(scene, def, body, error) : check_item_figures(def, error));
    return ym_check_agent_item(scene, def, error);
}
