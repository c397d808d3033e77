/* Storing and reading a scene's items. */
#include "base/abi.h"
#include "geometry/polygon.h"
#include "scene/scene.h"

#include <yomp/arena.h>
#include <yomp/crowd.h>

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
    yomp_body_def body;
    YM_TRY(ym_check_item_def(scene, ours, &body, error));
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
    YM_TRY(ym_check_item_box(center, size, error));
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
