/* From a caller's def to a checked shape. */
#include "base/abi.h"
#include "base/error.h"
#include "geometry/polygon.h"
#include "world/shapes.h"

#include <string.h>

/* Outside these, sums of costs lose the length of a step. */
#define LEAST_MULTIPLIER 1e-6
#define GREATEST_MULTIPLIER 1e9

void yomp_shape_def_init(yomp_shape_def *def, size_t struct_size) {
    yomp_shape_def defaults;
    memset(&defaults, 0, sizeof defaults);
    defaults.hp = 100;
    defaults.multiplier = 1;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

yomp_status ym_check_shape_figures(const yomp_shape_def *def, yomp_error *error) {
    if (def->kind < YOMP_SHAPE_SOLID || def->kind > YOMP_SHAPE_TERRAIN) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT,
                       "use YOMP_SHAPE_SOLID, YOMP_SHAPE_BREAKABLE or YOMP_SHAPE_TERRAIN",
                       "shape kind %ld is unknown", (long)def->kind);
    }
    if (def->kind == YOMP_SHAPE_BREAKABLE) return ym_check_not_negative(def->hp, "hp", error);
    if (def->kind == YOMP_SHAPE_SOLID) return YOMP_OK;
    YM_TRY(ym_check_positive(def->multiplier, "multiplier", error));
    if (def->multiplier >= LEAST_MULTIPLIER && def->multiplier <= GREATEST_MULTIPLIER) {
        return YOMP_OK;
    }
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "keep it between 1e-6 and 1e9, or use a solid",
                   "multiplier %g is out of range", def->multiplier);
}

static bool start_shape(ym_memory *memory, const yomp_shape_def *def, uint32_t point_count,
                        ym_shape *shape) {
    memset(shape, 0, sizeof *shape);
    shape->kind = def->kind;
    shape->acts_as = def->kind == YOMP_SHAPE_BREAKABLE && def->hp == 0 ? 0 : 1U << def->kind;
    shape->hp = def->hp;
    shape->multiplier = def->multiplier;
    shape->user = def->user;
    shape->point_count = point_count;
    shape->points =
        (yomp_vec2 *)ym_allocate(memory, ym_polygon_room(point_count) * sizeof *shape->points);
    return shape->points != NULL;
}

static void set_shape_box(ym_shape *shape, ym_box box) {
    shape->box = box;
    shape->center = ym_box_center(box);
    shape->size = ym_box_size(box);
}

void ym_shape_free(ym_memory *memory, ym_shape *shape) {
    ym_free(memory, shape->points, ym_polygon_room(shape->point_count) * sizeof *shape->points);
    memset(shape, 0, sizeof *shape);
}

bool ym_shape_make_box(ym_memory *memory, const yomp_shape_def *like, ym_box box, ym_shape *shape) {
    if (!start_shape(memory, like, 4, shape)) return false;
    for (uint32_t i = 0; i < 4; i++)
        shape->points[i] = ym_box_corner(box, i);
    set_shape_box(shape, box);
    shape->is_rectangle = true;
    return true;
}

static yomp_status make_rectangle(const yomp_world *world, ym_memory *memory,
                                  const yomp_shape_def *def, ym_shape *shape, yomp_error *error) {
    YM_TRY(ym_check_place(world, def->center, "center", error));
    YM_TRY(ym_check_extent(world, def->size.x, "the width (size.x)", error));
    YM_TRY(ym_check_extent(world, def->size.y, "the height (size.y)", error));
    if (ym_min(def->size.x, def->size.y) < world->skin) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give it a width and a height, or points",
                       "a rectangle of size %g x %g has no area", def->size.x, def->size.y);
    }
    if (!ym_shape_make_box(memory, def, ym_box_centered(def->center, def->size), shape)) {
        return YM_OUT_OF_MEMORY(error);
    }
    shape->center = def->center;
    shape->size = def->size;
    return YOMP_OK;
}

static yomp_status make_polygon(const yomp_world *world, ym_memory *memory,
                                const yomp_shape_def *def, ym_shape *shape, yomp_error *error) {
    if (def->kind == YOMP_SHAPE_BREAKABLE) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give center and size, and no points",
                       "a breakable must be a rectangle, not a polygon");
    }
    YM_REQUIRE(def->points);
    for (uint32_t i = 0; i < def->point_count; i++) {
        YM_TRY(ym_check_place(world, def->points[i], "a point of the polygon", error));
    }
    uint32_t count = ym_polygon_copy_distinct(def->points, def->point_count, NULL);
    if (count < 3) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "give it at least 3 points",
                       "the polygon has only %lu distinct points", (unsigned long)count);
    }
    if (!start_shape(memory, def, count, shape)) return YM_OUT_OF_MEMORY(error);
    ym_polygon_copy_distinct(def->points, def->point_count, shape->points);
    yomp_vec2 where;
    if (ym_polygon_crosses_itself(shape->points, count, &where)) {
        ym_shape_free(memory, shape);
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "split it into simple polygons that have area",
                       "the polygon crosses or touches itself, on its side from (%g, %g)", where.x,
                       where.y);
    }
    ym_polygon_wind_left(shape->points, count);
    ym_polygon_make_bands(shape->points, count);
    set_shape_box(shape, ym_polygon_box(shape->points, count));
    return YOMP_OK;
}

yomp_status ym_shape_make(const yomp_world *world, ym_memory *memory, const yomp_shape_def *def,
                          ym_shape *shape, yomp_error *error) {
    yomp_shape_def ours = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_shape_def", error));
    YM_TRY(ym_check_shape_figures(&ours, error));
    if (ours.points || ours.point_count > 0)
        return make_polygon(world, memory, &ours, shape, error);
    return make_rectangle(world, memory, &ours, shape, error);
}
