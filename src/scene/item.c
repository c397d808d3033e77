/* Checking, storing and reading a scene's items. */
#include "scene/scene.h"

#include "base/abi.h"
#include "base/error.h"
#include "body/body.h"
#include "geometry/polygon.h"
#include "scene/agents.h"
#include "world/shapes.h"

#include <string.h>

const char *yomp_class_name(yomp_class kind) {
    static const char *const names[] = {
        "solid", "breakable", "terrain", "spawn", "goal", "oneway", "crumbling",  "ladder",
        "water", "lava",      "hazard",  "plate", "door", "mover",  "checkpoint", "patrol"};
    return kind >= 0 && kind <= YOMP_CLASS_PATROL ? names[kind] : NULL;
}

void yomp_item_def_init(yomp_item_def *def, size_t struct_size, const yomp_scene *scene) {
    double tile = scene ? scene->def.tile_size : 1;
    yomp_shape_def shape = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    yomp_unit_def unit = yomp_default_unit_def(NULL);
    yomp_item_def defaults = {.name = "",
                              .rule = "",
                              .target = "",
                              .count = 1,
                              .hp = shape.hp,
                              .multiplier = shape.multiplier,
                              .radius = unit.radius * tile,
                              .speed = unit.speed * tile,
                              .range = unit.range * tile,
                              .dps = unit.dps,
                              .opens = "",
                              .owner = "",
                              .immune = "",
                              .delay = yomp_default_piece_def(NULL, 0).delay,
                              .intelligence = 0.5,
                              .restlessness = 0.5,
                              .brain = "",
                              .brain_text = "",
                              .quarry = "",
                              .patrol = "",
                              .sight = yomp_default_actor_def(tile).sight};
    if (scene && scene->def.view == YOMP_VIEW_SIDE)
        defaults.speed = yomp_default_piece_def(NULL, 0).speed * tile;
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_item_box(yomp_vec2 center, yomp_vec2 size, yomp_error *error) {
    YM_TRY(ym_check_point(center, "center", error));
    YM_TRY(ym_check_positive(size.x, "width", error));
    return ym_check_positive(size.y, "height", error);
}

static yomp_status check_item_rectangle(const yomp_item_def *def, yomp_error *error) {
    /* Units may start along a line, but no centre can be inside one. */
    bool is_place = def->kind == YOMP_CLASS_GOAL || def->kind == YOMP_CLASS_CHECKPOINT;
    if (def->kind != YOMP_CLASS_SPAWN && def->kind != YOMP_CLASS_PATROL &&
        !(is_place && ym_item_is_point(def)))
        return check_item_box(def->center, def->size, error);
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

/* Moves the item's points, body and texts from the caller's memory into a model's block. */
static ym_model *make_model(ym_memory *memory, yomp_item_def *def) {
    const char **texts[] = {&def->name,   &def->rule,   &def->target, &def->opens,
                            &def->owner,  &def->immune, &def->brain,  &def->brain_text,
                            &def->quarry, &def->patrol};
    size_t text_count = sizeof texts / sizeof *texts;
    size_t sizes[sizeof texts / sizeof *texts];
    size_t body_bytes = def->body ? sizeof *def->body : 0;
    size_t point_bytes = def->point_count * sizeof(yomp_vec2);
    size_t block_size = sizeof(ym_model) + point_bytes + body_bytes;
    for (size_t i = 0; i < text_count; i++) {
        if (!*texts[i] || !**texts[i]) *texts[i] = "";
        sizes[i] = **texts[i] ? strlen(*texts[i]) + 1 : 0;
        block_size += sizes[i];
    }
    ym_model *model = (ym_model *)ym_allocate(memory, block_size);
    if (!model) return NULL;

    char *next = (char *)(model + 1);
    def->points = point_bytes ? (const yomp_vec2 *)memcpy(next, def->points, point_bytes) : NULL;
    next += point_bytes;
    if (def->body) def->body = (const yomp_body_def *)memcpy(next, def->body, body_bytes);
    next += body_bytes;
    for (size_t i = 0; i < text_count; i++) {
        if (sizes[i] > 0) *texts[i] = (const char *)memcpy(next, *texts[i], sizes[i]);
        next += sizes[i];
    }
    model->def = *def;
    model->block_size = block_size;
    model->users = 1;
    return model;
}

void ym_model_let_go(ym_memory *memory, ym_model *model) {
    if (--model->users == 0) ym_free(memory, model, model->block_size);
}

static yomp_status make_item(yomp_scene *scene, const yomp_item_def *def, ym_item *item,
                             yomp_error *error) {
    yomp_item_def read;
    yomp_item_def *ours = &read;
    /* A large map adds items by the ten thousand, and a whole def needs no defaults. */
    if (!def || def->struct_size < sizeof *def) yomp_item_def_init(ours, sizeof *ours, scene);
    YM_TRY(ym_read_def(ours, sizeof *ours, def, "yomp_item_def", error));
    YM_TRY(check_item_view(scene, ours->kind, error));
    YM_TRY(check_item_outline(&scene->memory, ours, error));
    bool side = scene->def.view == YOMP_VIEW_SIDE;
    yomp_body_def body;
    if (!side || ours->kind != YOMP_CLASS_SPAWN) ours->body = NULL;
    YM_TRY(side ? check_side_item(scene, ours, &body, error) : check_item_figures(ours, error));
    YM_TRY(ym_check_agent_item(scene, ours, error));
    if (ours->point_count > 0) {
        ym_box bounds = ym_polygon_box(ours->points, ours->point_count);
        ours->center = ym_box_center(bounds);
        ours->size = ym_box_size(bounds);
    }
    item->center = ours->center;
    item->size = ours->size;
    item->model = make_model(&scene->memory, ours);
    return item->model ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

static bool make_room_for_item(yomp_scene *scene) {
    size_t count = scene->items.count;
    return count < scene->items.capacity || YM_RESERVE(&scene->memory, scene->items, 2 * count + 1);
}

yomp_status yomp_scene_add_item(yomp_scene *scene, const yomp_item_def *def, yomp_error *error) {
    YM_REQUIRE(scene);
    if (!make_room_for_item(scene)) return YM_OUT_OF_MEMORY(error);
    YM_TRY(make_item(scene, def, &scene->items.items[scene->items.count], error));
    scene->items.count++;
    ym_scene_drop_bake(scene);
    return YOMP_OK;
}

yomp_status yomp_scene_copy_item(yomp_scene *scene, uint32_t item, yomp_vec2 center, yomp_vec2 size,
                                 yomp_error *error) {
    YM_TRY(ym_scene_check_item(scene, item, error));
    ym_model *model = scene->items.items[item].model;
    if (model->def.kind != YOMP_CLASS_SOLID || model->def.point_count > 0) {
        yomp_item_def def = model->def;
        def.center = center;
        def.size = size;
        def.point_count = 0;
        def.open = false;
        return yomp_scene_add_item(scene, &def, error);
    }
    YM_TRY(check_item_box(center, size, error));
    ym_item copy = {center, size, model};
    if (!make_room_for_item(scene)) return YM_OUT_OF_MEMORY(error);
    scene->items.items[scene->items.count++] = copy;
    model->users++;
    ym_scene_drop_bake(scene);
    return YOMP_OK;
}

yomp_status ym_scene_check_item(const yomp_scene *scene, uint32_t item, yomp_error *error) {
    YM_REQUIRE(scene);
    if (item < scene->items.count) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a number below the scene's item_count",
                   "there is no item %lu among %lu", (unsigned long)item,
                   (unsigned long)scene->items.count);
}

yomp_status ym_scene_check_spawn(const yomp_scene *scene, uint32_t item, yomp_error *error) {
    YM_TRY(ym_scene_check_item(scene, item, error));
    yomp_class kind = ym_scene_item(scene, item)->kind;
    if (kind == YOMP_CLASS_SPAWN) return YOMP_OK;
    return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass the number of a spawn", "item %lu is a %s",
                   (unsigned long)item, yomp_class_name(kind));
}

yomp_status yomp_scene_change_item(yomp_scene *scene, uint32_t item, const yomp_item_def *def,
                                   yomp_error *error) {
    YM_TRY(ym_scene_check_item(scene, item, error));
    ym_item changed;
    YM_TRY(make_item(scene, def, &changed, error));
    ym_item *slot = &scene->items.items[item];
    ym_model_let_go(&scene->memory, slot->model);
    *slot = changed;
    ym_scene_drop_bake(scene);
    return YOMP_OK;
}

yomp_status yomp_scene_get_item(const yomp_scene *scene, uint32_t item, yomp_item_def *def,
                                yomp_error *error) {
    YM_TRY(ym_scene_check_item(scene, item, error));
    yomp_item_def placed = ym_scene_placed_item(scene, item);
    return ym_write_output(def, &placed, sizeof *def, "yomp_item_def", error);
}
