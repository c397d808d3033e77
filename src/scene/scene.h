/* The inside of a scene. */
#ifndef YM_SCENE_H
#define YM_SCENE_H

#include "base/stream.h"

#include <yomp/baked.h>

/* All of an item but where it is. Its points, body and texts follow it in its block. A large map is
 * nearly all solid rectangles, so copies of those share one. */
typedef struct ym_model {
    yomp_item_def def;
    size_t block_size;
    uint32_t users;
    bool warned; /* that it is wired to nothing */
} ym_model;

typedef struct ym_item {
    yomp_vec2 center, size;
    ym_model *model;
} ym_item;

/* A saved atlas, for the first character that has its body. */
typedef struct ym_scene_atlas {
    uint32_t character;
    ym_bytes bytes;
} ym_scene_atlas;

struct yomp_scene {
    ym_memory memory;
    yomp_scene_def def;
    yomp_body_def body;
    YM_ARRAY(ym_item) items;
    YM_ARRAY(char *) warnings;
    YM_ARRAY(ym_scene_atlas) atlases;
    bool is_baked;
};

/* A solid rectangle's `center` and `size` are another's here: take those from the next function. */
static inline const yomp_item_def *ym_scene_item(const yomp_scene *scene, uint32_t number) {
    return &scene->items.items[number].model->def;
}

static inline yomp_item_def ym_scene_placed_item(const yomp_scene *scene, uint32_t number) {
    const ym_item *item = &scene->items.items[number];
    yomp_item_def def = item->model->def;
    def.center = item->center;
    def.size = item->size;
    return def;
}

/* Of each item's class and place, but not its figures, so saved games outlast their tuning. */
uint64_t ym_scene_hash_layout(const yomp_scene *scene);

void ym_model_let_go(ym_memory *memory, ym_model *model);

/* Fails unless the scene has an item of that number. */
yomp_status ym_scene_check_item(const yomp_scene *scene, uint32_t item, yomp_error *error);
yomp_status ym_scene_check_spawn(const yomp_scene *scene, uint32_t item, yomp_error *error);
yomp_status ym_scene_check_side_view(const yomp_scene *scene, yomp_error *error);

/* Checks the def of an item that is to be added. A spawn's own body is read into `body`, and any
 * other item's is dropped. */
yomp_status ym_check_item_def(yomp_scene *scene, yomp_item_def *def, yomp_body_def *body,
                              yomp_error *error);

yomp_status ym_check_item_box(yomp_vec2 center, yomp_vec2 size, yomp_error *error);

/* Keeps only the first `count`. */
void ym_scene_drop_warnings(yomp_scene *scene, uint32_t count);

void ym_item_corners(const yomp_item_def *item, yomp_vec2 corners[4]);

/* The thin rectangle that stands for the stretch of a fence from `a` to `b`. */
void ym_fence_corners(yomp_vec2 a, yomp_vec2 b, double thickness, yomp_vec2 corners[4]);

static inline bool ym_item_is_point(const yomp_item_def *item) {
    return item->size.x == 0 && item->size.y == 0;
}

/* Whether it goes into a world, and if so, as what. */
bool ym_item_is_shape(const yomp_item_def *item);
yomp_shape_def ym_item_shape(const yomp_item_def *item);

/* The number of the goal that the item `spawn` heads for. */
yomp_status ym_scene_find_goal(const yomp_scene *scene, uint32_t spawn, uint32_t *goal,
                               yomp_error *error);

/* The query for a unit of `spawn`, from its centre to `goal`. */
yomp_path_def ym_trip_between(const yomp_item_def *spawn, const yomp_item_def *goal);

yomp_status ym_scene_make_world(const yomp_scene *scene, yomp_allocator allocator,
                                yomp_world **world, yomp_error *error);

/* What a class is in a course; -1 for nothing. */
yomp_piece_kind ym_class_piece_kind(yomp_class kind);

/* The piece that a side-view item makes, but for what its names stand for. */
yomp_piece_def ym_item_piece(const yomp_scene *scene, const yomp_item_def *item);

yomp_vec2 ym_spawn_feet(const yomp_scene *scene, const yomp_item_def *spawn);

yomp_status ym_scene_make_course(const yomp_scene *scene, yomp_allocator allocator,
                                 yomp_course **course, yomp_error *error);

/* For a character of a stage that the scene has just made. It is loaded if the scene was baked for
 * that terrain mode. */
yomp_status ym_scene_make_atlas(const yomp_scene *scene, const yomp_stage *stage,
                                uint32_t character, yomp_terrain_mode terrain,
                                yomp_allocator allocator, yomp_atlas **atlas, yomp_error *error);

/* Checks the scene, and fills `atlases`; or if it is baked, checks those. */
yomp_status ym_scene_try_bake(yomp_scene *scene, yomp_error *error);
void ym_scene_drop_bake(yomp_scene *scene);

#endif
