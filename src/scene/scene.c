/* A scene's life, its warnings, and what can be read from it as a whole. */
#include "scene/scene.h"

#include "base/abi.h"
#include "base/error.h"
#include "base/hash.h"
#include "body/body.h"
#include "geometry/union_area.h"

#include <string.h>

void yomp_scene_def_init(yomp_scene_def *def, size_t struct_size) {
    yomp_scene_def defaults = {.view = YOMP_VIEW_TOP, .tile_size = 1};
    ym_give_defaults(def, struct_size, &defaults, sizeof defaults);
}

static yomp_status check_scene_def(const yomp_scene_def *def, yomp_error *error) {
    if (def->view != YOMP_VIEW_TOP && def->view != YOMP_VIEW_SIDE) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass YOMP_VIEW_TOP or YOMP_VIEW_SIDE",
                       "view is %ld", (long)def->view);
    }
    if (def->terrain < YOMP_TERRAIN_COMPLEX || def->terrain > YOMP_TERRAIN_DYNAMIC) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a YOMP_TERRAIN_ mode", "terrain is %ld",
                       (long)def->terrain);
    }
    if (def->pricing != YOMP_PRICING_DEPTH && def->pricing != YOMP_PRICING_TIME) {
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass YOMP_PRICING_DEPTH or YOMP_PRICING_TIME",
                       "pricing is %ld", (long)def->pricing);
    }
    YM_TRY(ym_check_point(def->origin, "origin", error));
    YM_TRY(ym_check_positive(def->size.x, "the scene's width", error));
    YM_TRY(ym_check_positive(def->size.y, "the scene's height", error));
    return ym_check_positive(def->tile_size, "tile_size", error);
}

yomp_status yomp_scene_create(const yomp_scene_def *def, yomp_scene **scene, yomp_error *error) {
    YM_REQUIRE(scene);
    yomp_scene_def ours = yomp_default_scene_def(0, 0);
    YM_TRY(ym_read_def(&ours, sizeof ours, def, "yomp_scene_def", error));
    YM_TRY(check_scene_def(&ours, error));

    ym_memory memory = ym_memory_make(&ours.allocator);
    yomp_scene *made = (yomp_scene *)ym_allocate(&memory, sizeof *made);
    if (!made) return YM_OUT_OF_MEMORY(error);
    made->memory = memory;
    made->def = ours;
    made->body = yomp_default_body_def(ours.tile_size);
    *scene = made;
    return YOMP_OK;
}

void ym_scene_drop_warnings(yomp_scene *scene, uint32_t count) {
    while (scene->warnings.count > count) {
        char *text = scene->warnings.items[--scene->warnings.count];
        ym_free(&scene->memory, text, strlen(text) + 1);
    }
}

void yomp_scene_destroy(yomp_scene *scene) {
    if (!scene) return;
    ym_memory *memory = &scene->memory;
    for (uint32_t i = 0; i < scene->items.count; i++)
        ym_model_let_go(memory, scene->items.items[i].model);
    ym_scene_drop_warnings(scene, 0);
    ym_scene_drop_bake(scene);
    YM_RELEASE(memory, scene->items);
    YM_RELEASE(memory, scene->warnings);
    ym_free(memory, scene, sizeof *scene);
}

yomp_status yomp_scene_get_info(const yomp_scene *scene, yomp_scene_info *info, yomp_error *error) {
    YM_REQUIRE(scene);
    yomp_scene_info ours = {.view = scene->def.view,
                            .pricing = scene->def.pricing,
                            .item_count = scene->items.count,
                            .origin = scene->def.origin,
                            .size = scene->def.size,
                            .tile_size = scene->def.tile_size,
                            .terrain = scene->def.terrain,
                            .y_up = scene->def.y_up,
                            .baked = scene->is_baked};
    return ym_write_output(info, &ours, sizeof ours, "yomp_scene_info", error);
}

yomp_status yomp_scene_set_body(yomp_scene *scene, const yomp_body_def *def, yomp_error *error) {
    YM_REQUIRE(scene);
    yomp_body_def ours;
    YM_TRY(ym_read_body_def(&ours, scene->def.tile_size, def, error));
    scene->body = ours;
    ym_scene_drop_bake(scene);
    return YOMP_OK;
}

yomp_status yomp_scene_get_body(const yomp_scene *scene, yomp_body_def *def, yomp_error *error) {
    YM_REQUIRE(scene);
    return ym_write_output(def, &scene->body, sizeof *def, "yomp_body_def", error);
}

yomp_status yomp_scene_add_warning(yomp_scene *scene, const char *text, yomp_error *error) {
    YM_REQUIRE(scene);
    YM_REQUIRE(text);
    if (!YM_RESERVE(&scene->memory, scene->warnings, (size_t)scene->warnings.count + 1))
        return YM_OUT_OF_MEMORY(error);
    size_t size = strlen(text) + 1;
    char *copy = (char *)ym_allocate(&scene->memory, size);
    if (!copy) return YM_OUT_OF_MEMORY(error);
    memcpy(copy, text, size);
    scene->warnings.items[scene->warnings.count++] = copy;
    return YOMP_OK;
}

uint32_t yomp_scene_warnings(const yomp_scene *scene, const char **texts, uint32_t capacity,
                             size_t stride) {
    if (!scene) return 0;
    ym_list list = {(void *)texts, capacity, stride};
    return ym_list_fill(list, scene->warnings.items, scene->warnings.count, sizeof(char *),
                        sizeof(char *));
}

typedef struct class_outlines {
    YM_ARRAY(ym_ring) rings;
    ym_points corners; /* of the rectangles among the rings */
} class_outlines;

static bool gather_outlines(const yomp_scene *scene, yomp_class kind, ym_memory *memory,
                            class_outlines *outlines) {
    size_t count = 0;
    for (uint32_t i = 0; i < scene->items.count; i++)
        count += ym_scene_item(scene, i)->kind == kind;
    if (!YM_RESERVE(memory, outlines->rings, count)) return false;
    if (!YM_RESERVE(memory, outlines->corners, 4 * count)) return false;

    for (uint32_t i = 0; i < scene->items.count && outlines->rings.count < count; i++) {
        const yomp_item_def *item = ym_scene_item(scene, i);
        if (item->kind != kind || item->open) continue;
        ym_ring ring = {item->points, item->point_count};
        if (ring.count == 0) {
            yomp_vec2 *corners = outlines->corners.items + 4 * (size_t)outlines->rings.count;
            yomp_item_def placed = ym_scene_placed_item(scene, i);
            ym_item_corners(&placed, corners);
            ring.points = corners;
            ring.count = 4;
        }
        outlines->rings.items[outlines->rings.count++] = ring;
    }
    return true;
}

yomp_status yomp_scene_get_area(const yomp_scene *scene, yomp_class kind, double *area,
                                yomp_error *error) {
    YM_REQUIRE(scene);
    YM_REQUIRE(area);
    if (!yomp_class_name(kind))
        return YM_FAIL(error, YOMP_ERROR_ARGUMENT, "pass a YOMP_CLASS_", "kind is %ld", (long)kind);

    if (kind == YOMP_CLASS_PATROL) { /* it covers nothing, and may cross itself */
        *area = 0;
        return YOMP_OK;
    }
    ym_memory memory = ym_memory_make(&scene->memory.allocator);
    class_outlines outlines = {{NULL, 0, 0}, {NULL, 0, 0}};
    yomp_vec2 low = scene->def.origin;
    yomp_vec2 high = {low.x + scene->def.size.x, low.y + scene->def.size.y};
    bool measured =
        gather_outlines(scene, kind, &memory, &outlines) &&
        ym_union_area(&memory, outlines.rings.items, outlines.rings.count, low, high, area);
    YM_RELEASE(&memory, outlines.rings);
    YM_RELEASE(&memory, outlines.corners);
    return measured ? YOMP_OK : YM_OUT_OF_MEMORY(error);
}

uint64_t ym_scene_hash_layout(const yomp_scene *scene) {
    uint64_t hash = scene->items.count;
    for (uint32_t i = 0; i < scene->items.count; i++) {
        const ym_item *item = &scene->items.items[i];
        const yomp_item_def *def = &item->model->def;
        hash = ym_hash_word(hash, (uint64_t)def->kind);
        hash = ym_hash_point(ym_hash_point(hash, item->center), item->size);
        for (uint32_t k = 0; k < def->point_count; k++)
            hash = ym_hash_point(hash, def->points[k]);
    }
    return hash;
}
