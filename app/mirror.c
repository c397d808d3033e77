#include "mirror.h"

#include "level.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>

static void warn_of_places_in_tree(const yomp_item_def *item) {
    const char *text = item->brain_text;
    if (strstr(text, "go_to") || strstr(text, "seek") || strstr(text, "arrive") ||
        strstr(text, "follow"))
        warn("--y-up does not change the positions and offsets in the brain %s", item->brain);
}

/* A y and its mirror image add up to `sum`. */
static bool add_mirrored(yomp_scene *scene, yomp_item_def item, double sum, const char *file) {
    yomp_vec2 *points = calloc((size_t)item.point_count + 1, sizeof *points);
    if (!points) return complain("out of memory");
    for (uint32_t i = 0; i < item.point_count; i++)
        points[i] = (yomp_vec2){item.points[i].x, sum - item.points[i].y};
    item.points = points;
    item.center.y = sum - item.center.y;
    item.travel.y = 0 - item.travel.y;
    warn_of_places_in_tree(&item);
    yomp_error error = YOMP_INIT(yomp_error);
    bool added = succeeded(yomp_scene_add_item(scene, &item, &error), &error, file);
    free(points);
    return added;
}

yomp_scene *mirror_level(const yomp_scene *scene, const char *file) {
    yomp_scene_info map = level_info(scene);
    yomp_scene_def def = yomp_default_scene_def(map.size.x, map.size.y);
    def.view = map.view;
    def.pricing = map.pricing;
    def.origin = map.origin;
    def.tile_size = map.tile_size;
    def.terrain = map.terrain;
    def.y_up = !map.y_up;
    yomp_body_def body = level_body(scene);
    yomp_error error = YOMP_INIT(yomp_error);
    yomp_scene *mirrored = NULL;
    bool made = succeeded(yomp_scene_create(&def, &mirrored, &error), &error, file) &&
                succeeded(yomp_scene_set_body(mirrored, &body, &error), &error, file);
    for (uint32_t i = 0; made && i < map.item_count; i++)
        made = add_mirrored(mirrored, level_item(scene, i), 2 * map.origin.y + map.size.y, file);
    if (made) return mirrored;
    yomp_scene_destroy(mirrored);
    return NULL;
}
