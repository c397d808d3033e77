/* From a scene's items to a world's shapes and a planner's queries. */
#include "scene/scene.h"

#include "base/abi.h"
#include "base/error.h"
#include "geometry/vec.h"

#include <string.h>

/* In tiles. A world has no lines, and this is too thin to see, yet far above its tolerances. */
#define FENCE_THICKNESS (1.0 / 256)

void ym_item_corners(const yomp_item_def *item, yomp_vec2 corners[4]) {
    ym_box box = ym_box_centered(item->center, item->size);
    for (uint32_t i = 0; i < 4; i++)
        corners[i] = ym_box_corner(box, i);
}

/* It overshoots both ends, so that stretches overlap at a bend. */
void ym_fence_corners(yomp_vec2 a, yomp_vec2 b, double thickness, yomp_vec2 corners[4]) {
    yomp_vec2 along = ym_scale(ym_same(a, b) ? ym_vec(1, 0) : ym_unit(ym_sub(b, a)), thickness / 2);
    corners[0] = ym_add(ym_sub(a, along), ym_right(along));
    corners[1] = ym_add(ym_add(b, along), ym_right(along));
    corners[2] = ym_add(ym_add(b, along), ym_left(along));
    corners[3] = ym_add(ym_sub(a, along), ym_left(along));
}

bool ym_item_is_shape(const yomp_item_def *item) {
    return item->kind == YOMP_CLASS_SOLID || item->kind == YOMP_CLASS_BREAKABLE ||
           item->kind == YOMP_CLASS_TERRAIN;
}

yomp_shape_def ym_item_shape(const yomp_item_def *item) {
    yomp_shape_def shape = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    if (item->kind == YOMP_CLASS_BREAKABLE) {
        shape.kind = YOMP_SHAPE_BREAKABLE;
        shape.hp = item->hp;
    } else if (item->kind == YOMP_CLASS_TERRAIN) {
        shape.kind = YOMP_SHAPE_TERRAIN;
        shape.multiplier = item->multiplier;
    }
    shape.center = item->center;
    shape.size = item->size;
    shape.points = item->points;
    shape.point_count = item->point_count;
    return shape;
}

static yomp_status add_item_shapes(const yomp_scene *scene, const yomp_item_def *item,
                                   uint32_t number, yomp_world *world, yomp_error *error) {
    if (!ym_item_is_shape(item)) return YOMP_OK;
    yomp_shape_def shape = ym_item_shape(item);
    shape.user = number;
    if (!item->open) return yomp_world_add_shape(world, &shape, NULL, error);

    yomp_vec2 corners[4];
    shape.points = corners;
    shape.point_count = 4;
    for (uint32_t i = 1; i < item->point_count; i++) {
        ym_fence_corners(item->points[i - 1], item->points[i],
                         FENCE_THICKNESS * scene->def.tile_size, corners);
        YM_TRY(yomp_world_add_shape(world, &shape, NULL, error));
    }
    return YOMP_OK;
}

/* A world has limits of its own, and does not know which item broke one. */
static yomp_status add_or_blame_item(const yomp_scene *scene, uint32_t number, yomp_world *world,
                                     yomp_error *error) {
    yomp_error refusal;
    refusal.struct_size = sizeof refusal;
    yomp_item_def item = ym_scene_placed_item(scene, number);
    yomp_status status = add_item_shapes(scene, &item, number, world, &refusal);
    if (status == YOMP_OK) return YOMP_OK;
    return YM_FAIL(error, status, refusal.remedy, "the %s %.100s%sat (%g, %g): %s",
                   yomp_class_name(item.kind), item.name, item.name[0] ? " " : "", item.center.x,
                   item.center.y, refusal.cause);
}

yomp_status ym_scene_make_world(const yomp_scene *scene, yomp_allocator allocator,
                                yomp_world **world, yomp_error *error) {
    if (scene->def.view != YOMP_VIEW_TOP) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "make a course from it, or view it from the top",
                       "the scene is in side view, and this is for top-down ones");
    }
    yomp_world_def def = yomp_default_world_def(scene->def.size.x, scene->def.size.y);
    def.origin = scene->def.origin;
    def.pricing = scene->def.pricing;
    def.scale = scene->def.tile_size;
    def.allocator = allocator;
    yomp_world *made = NULL;
    yomp_status status = yomp_world_create(&def, &made, error);
    for (uint32_t i = 0; i < scene->items.count && status == YOMP_OK; i++)
        status = add_or_blame_item(scene, i, made, error);
    if (status != YOMP_OK) {
        yomp_world_destroy(made);
        return status;
    }
    *world = made;
    return YOMP_OK;
}

yomp_status yomp_scene_make_world(const yomp_scene *scene, yomp_world **world, yomp_error *error) {
    YM_REQUIRE(scene);
    YM_REQUIRE(world);
    return ym_scene_make_world(scene, scene->def.allocator, world, error);
}

yomp_status ym_scene_find_goal(const yomp_scene *scene, uint32_t spawn, uint32_t *goal,
                               yomp_error *error) {
    const yomp_item_def *from = ym_scene_item(scene, spawn);
    double least = INFINITY;
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (item->kind != YOMP_CLASS_GOAL) continue;
        if (from->target[0] && strcmp(from->target, item->name) != 0) continue;
        double gap = ym_box_distance(ym_box_centered(item->center, item->size), from->center);
        if (gap >= least) continue;
        least = gap;
        *goal = i;
    }
    if (isfinite(least)) return YOMP_OK;
    if (!from->target[0]) {
        return YM_FAIL(error, YOMP_ERROR_STATE, "add a goal", "spawn \"%s\" has no goal to go to",
                       from->name);
    }
    return YM_FAIL(error, YOMP_ERROR_STATE, "give a goal that name, or change the target",
                   "spawn \"%s\" has the target \"%s\", but no goal has that name", from->name,
                   from->target);
}

yomp_path_def ym_trip_between(const yomp_item_def *spawn, const yomp_item_def *goal) {
    yomp_path_def trip = yomp_default_path_def(NULL);
    trip.from = spawn->center;
    trip.to = goal->center;
    trip.to_size = goal->size;
    trip.radius = spawn->radius;
    trip.speed = spawn->speed;
    trip.dps = spawn->dps;
    return trip;
}

yomp_status yomp_scene_get_trip(const yomp_scene *scene, uint32_t spawn, yomp_path_def *trip,
                                yomp_error *error) {
    YM_TRY(ym_scene_check_spawn(scene, spawn, error));
    const yomp_item_def *from = ym_scene_item(scene, spawn);
    uint32_t goal = 0;
    YM_TRY(ym_scene_find_goal(scene, spawn, &goal, error));
    yomp_path_def ours = ym_trip_between(from, ym_scene_item(scene, goal));
    return ym_write_output(trip, &ours, sizeof ours, "yomp_path_def", error);
}
