/* A scene's picture. */
#include "scene/scene.h"

#include "base/canvas.h"
#include "base/error.h"
#include "body/course_draw.h"
#include "geometry/vec.h"
#include "world/palette.h"

#define SCENE_SPAWN 0x2F6FD0FFU
#define SCENE_GOAL 0x1E9160FFU
#define SCENE_PATROL 0xD9730DA0U
#define SCENE_WASH 0xFFFFFF22U /* a mask that leaves a hint of a colour */

/* In tiles. */
#define SCENE_FENCE_WIDTH 0.1
#define SCENE_MARKER_RADIUS 0.5
#define SCENE_NAME_GAP 0.5

static yomp_color color_of_item(const yomp_item_def *item) {
    if (ym_item_is_shape(item)) return ym_shape_color(item->kind, item->hp, item->multiplier);
    return item->kind == YOMP_CLASS_SPAWN ? SCENE_SPAWN : SCENE_GOAL;
}

static void draw_item_rectangle(ym_canvas *canvas, const yomp_item_def *item, yomp_color fill,
                                yomp_color border) {
    yomp_vec2 corners[5];
    ym_item_corners(item, corners);
    corners[4] = corners[0];
    ym_canvas_polygon(canvas, corners, 4, fill);
    if (border) ym_canvas_line(canvas, corners, 5, border);
}

static void draw_marker(const yomp_scene *scene, ym_canvas *canvas, const yomp_item_def *item) {
    yomp_color color = color_of_item(item);
    double tile = scene->def.tile_size;
    double reach = item->size.y / 2;
    if (ym_item_is_point(item)) {
        reach = SCENE_MARKER_RADIUS * tile;
        ym_canvas_circle(canvas, item->center, reach, color & SCENE_WASH);
        ym_canvas_circle(canvas, item->center, reach / 3, color);
    } else {
        draw_item_rectangle(canvas, item, color & SCENE_WASH, color);
    }

    if (item->kind == YOMP_CLASS_SPAWN && scene->def.view == YOMP_VIEW_SIDE)
        reach = ym_max(reach, (item->body ? item->body : &scene->body)->size.y - item->size.y / 2);

    /* The name goes above, unless that is off the map. */
    reach += SCENE_NAME_GAP * tile;
    double room = item->center.y - scene->def.origin.y;
    if (scene->def.y_up) room = scene->def.size.y - room;
    bool fits = room >= reach + SCENE_NAME_GAP * tile;
    yomp_vec2 place = item->center;
    place.y += fits == scene->def.y_up ? reach : -reach;
    if (canvas->status == YOMP_OK && canvas->draw.text && item->name[0])
        canvas->status = canvas->draw.text(canvas->draw.context, place, item->name, color);
}

static void draw_patrol_item(ym_canvas *canvas, const yomp_item_def *item) {
    yomp_vec2 corners[4];
    ym_item_corners(item, corners);
    const yomp_vec2 *points = item->point_count > 0 ? item->points : corners;
    uint32_t count = item->point_count > 0 ? item->point_count : 4;
    const yomp_vec2 ends[] = {points[count - 1], points[0]};
    ym_canvas_line(canvas, points, count, SCENE_PATROL);
    if (!item->open) ym_canvas_line(canvas, ends, 2, SCENE_PATROL);
}

static void draw_scene_item(const yomp_scene *scene, ym_canvas *canvas, const yomp_item_def *item) {
    if (item->kind == YOMP_CLASS_PATROL) {
        draw_patrol_item(canvas, item);
    } else if (item->kind > YOMP_CLASS_GOAL) {
        yomp_piece_def piece = ym_item_piece(scene, item);
        ym_draw_piece(canvas, &piece, ym_box_centered(piece.center, piece.size),
                      scene->def.tile_size);
    } else if (!ym_item_is_shape(item)) {
        draw_marker(scene, canvas, item);
    } else if (item->open) {
        for (uint32_t i = 1; i < item->point_count; i++) {
            yomp_vec2 corners[4];
            ym_fence_corners(item->points[i - 1], item->points[i],
                             SCENE_FENCE_WIDTH * scene->def.tile_size, corners);
            ym_canvas_polygon(canvas, corners, 4, YM_SOLID_COLOR);
        }
    } else if (item->point_count > 0) {
        ym_canvas_polygon(canvas, item->points, item->point_count, color_of_item(item));
    } else if (item->kind != YOMP_CLASS_BREAKABLE) {
        draw_item_rectangle(canvas, item, color_of_item(item), 0);
    } else if (item->hp > 0) {
        draw_item_rectangle(canvas, item, color_of_item(item), YM_MORTAR_COLOR);
    }
}

yomp_status yomp_scene_draw_item(const yomp_scene *scene, uint32_t item, const yomp_draw *draw,
                                 yomp_error *error) {
    YM_TRY(ym_scene_check_item(scene, item, error));
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    yomp_item_def placed = ym_scene_placed_item(scene, item);
    draw_scene_item(scene, &canvas, &placed);
    return ym_canvas_close(&canvas, error);
}

yomp_status yomp_scene_draw(const yomp_scene *scene, const yomp_draw *draw, yomp_error *error) {
    static const yomp_class order[] = {
        YOMP_CLASS_TERRAIN,   YOMP_CLASS_BREAKABLE,  YOMP_CLASS_SOLID, YOMP_CLASS_ONEWAY,
        YOMP_CLASS_CRUMBLING, YOMP_CLASS_LADDER,     YOMP_CLASS_WATER, YOMP_CLASS_LAVA,
        YOMP_CLASS_HAZARD,    YOMP_CLASS_CHECKPOINT, YOMP_CLASS_PLATE, YOMP_CLASS_DOOR,
        YOMP_CLASS_MOVER,     YOMP_CLASS_PATROL,     YOMP_CLASS_SPAWN, YOMP_CLASS_GOAL};
    YM_REQUIRE(scene);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    ym_box ground = ym_box_of(scene->def.origin, ym_add(scene->def.origin, scene->def.size));
    yomp_vec2 corners[4];
    for (uint32_t i = 0; i < 4; i++)
        corners[i] = ym_box_corner(ground, i);
    ym_canvas_polygon(&canvas, corners, 4, YM_GROUND_COLOR);

    for (size_t pass = 0; pass < sizeof order / sizeof *order; pass++) {
        for (uint32_t i = 0; i < scene->items.count; i++) {
            if (ym_scene_item(scene, i)->kind != order[pass]) continue;
            yomp_item_def placed = ym_scene_placed_item(scene, i);
            draw_scene_item(scene, &canvas, &placed);
        }
    }
    return ym_canvas_close(&canvas, error);
}
