/* A scene's picture. */
#include "scene/scene.h"

#include "base/canvas.h"
#include "base/error.h"
#include "geometry/vec.h"

#define SCENE_GROUND 0xF4F1EAFFU
#define SCENE_SOLID 0x3B4252FFU
#define SCENE_ROAD 0xE3C98CFFU
#define SCENE_MUD 0x93A877FFU
#define SCENE_WEAK 0xF7CFA4FFU
#define SCENE_STRONG 0x8E2F14FFU
#define SCENE_MORTAR 0x5A2A1866U
#define SCENE_SPAWN 0x2F6FD0FFU
#define SCENE_GOAL 0x1E9160FFU
#define SCENE_WASH 0xFFFFFF22U /* a mask that leaves a hint of a colour */

/* A breakable with this many hp is drawn halfway from weak to strong. */
#define SCENE_MIDDLING_HP 150

/* In tiles. */
#define SCENE_FENCE_WIDTH 0.1
#define SCENE_MARKER_RADIUS 0.5
#define SCENE_NAME_GAP 0.5

static yomp_color blend_scene_colors(yomp_color from, yomp_color to, double share) {
    yomp_color blend = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        double channel = (from >> shift & 0xFFU) * (1 - share) + (to >> shift & 0xFFU) * share;
        blend |= (uint32_t)floor(channel + 0.5) << shift;
    }
    return blend;
}

static yomp_color color_of_item(const yomp_item_def *item) {
    switch (item->kind) {
    case YOMP_CLASS_BREAKABLE:
        return blend_scene_colors(SCENE_WEAK, SCENE_STRONG,
                                  item->hp / (item->hp + SCENE_MIDDLING_HP));
    case YOMP_CLASS_TERRAIN:
        if (item->multiplier > 1)
            return blend_scene_colors(SCENE_MUD, SCENE_GROUND, 1 / item->multiplier);
        return blend_scene_colors(SCENE_ROAD, SCENE_GROUND, item->multiplier * item->multiplier);
    case YOMP_CLASS_SPAWN:
        return SCENE_SPAWN;
    case YOMP_CLASS_GOAL:
        return SCENE_GOAL;
    default:
        return SCENE_SOLID;
    }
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

    /* The name goes on the side of lesser y, unless that is off the map. */
    reach += SCENE_NAME_GAP * tile;
    bool fits = item->center.y - reach - SCENE_NAME_GAP * tile >= scene->def.origin.y;
    yomp_vec2 place = ym_vec(item->center.x, item->center.y + (fits ? -reach : reach));
    if (canvas->status == YOMP_OK && canvas->draw.text && item->name[0])
        canvas->status = canvas->draw.text(canvas->draw.context, place, item->name, color);
}

static void draw_scene_item(const yomp_scene *scene, ym_canvas *canvas, const yomp_item_def *item) {
    if (!ym_item_is_shape(item)) {
        draw_marker(scene, canvas, item);
    } else if (item->open) {
        for (uint32_t i = 1; i < item->point_count; i++) {
            yomp_vec2 corners[4];
            ym_fence_corners(item->points[i - 1], item->points[i],
                             SCENE_FENCE_WIDTH * scene->def.tile_size, corners);
            ym_canvas_polygon(canvas, corners, 4, SCENE_SOLID);
        }
    } else if (item->point_count > 0) {
        ym_canvas_polygon(canvas, item->points, item->point_count, color_of_item(item));
    } else if (item->kind != YOMP_CLASS_BREAKABLE) {
        draw_item_rectangle(canvas, item, color_of_item(item), 0);
    } else if (item->hp > 0) {
        draw_item_rectangle(canvas, item, color_of_item(item), SCENE_MORTAR);
    }
}

yomp_status yomp_scene_draw_item(const yomp_scene *scene, uint32_t item, const yomp_draw *draw,
                                 yomp_error *error) {
    YM_TRY(ym_scene_check_item(scene, item, error));
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    draw_scene_item(scene, &canvas, &scene->items.items[item].def);
    return ym_canvas_close(&canvas, error);
}

yomp_status yomp_scene_draw(const yomp_scene *scene, const yomp_draw *draw, yomp_error *error) {
    static const yomp_class order[] = {YOMP_CLASS_TERRAIN, YOMP_CLASS_BREAKABLE, YOMP_CLASS_SOLID,
                                       YOMP_CLASS_SPAWN, YOMP_CLASS_GOAL};
    YM_REQUIRE(scene);
    ym_canvas canvas;
    YM_TRY(ym_canvas_open(&canvas, draw, error));
    ym_box ground = ym_box_of(scene->def.origin, ym_add(scene->def.origin, scene->def.size));
    yomp_vec2 corners[4];
    for (uint32_t i = 0; i < 4; i++)
        corners[i] = ym_box_corner(ground, i);
    ym_canvas_polygon(&canvas, corners, 4, SCENE_GROUND);

    for (size_t pass = 0; pass < sizeof order / sizeof *order; pass++) {
        for (uint32_t i = 0; i < scene->items.count; i++) {
            const yomp_item_def *item = &scene->items.items[i].def;
            if (item->kind == order[pass]) draw_scene_item(scene, &canvas, item);
        }
    }
    return ym_canvas_close(&canvas, error);
}
