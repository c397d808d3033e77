#include "svg_atlas.h"

#include "level.h"
#include "message.h"

#include <stdlib.h>

bool svg_draw_graph(svg *picture, yomp_atlas *atlas, uint32_t from, const char *level) {
    uint32_t count = yomp_atlas_edges(atlas, NULL, 0, 0);
    yomp_atlas_edge *edges = calloc((size_t)count + 1, sizeof *edges);
    if (!edges) return complain("out of memory");
    yomp_atlas_edges(atlas, edges, count, sizeof *edges);
    for (uint32_t i = 0; i < count; i++)
        picture->shows_edges |= 1U << edges[i].kind;
    free(edges);

    yomp_error error = YOMP_INIT(yomp_error);
    return succeeded(yomp_atlas_draw(atlas, from, &picture->draw, &error), &error, level);
}

bool svg_draw_atlas(svg *picture, const char *level) {
    const yomp_scene *scene = picture->scene;
    yomp_course *course = NULL;
    if (yomp_scene_make_course(scene, &course, NULL) != YOMP_OK) return true;
    yomp_body_def body = level_body(scene);
    uint32_t spawn = 0;
    while (spawn < picture->map.item_count &&
           yomp_scene_get_spawn_body(scene, spawn, &body, NULL) != YOMP_OK)
        spawn++;

    yomp_atlas_def def = yomp_default_atlas_def(course);
    def.body = &body;
    yomp_atlas *atlas = NULL;
    yomp_error error = YOMP_INIT(yomp_error);
    bool drawn = succeeded(yomp_atlas_create(course, &def, &atlas, &error), &error, level);
    uint32_t from = YOMP_NO_INDEX;
    if (drawn && spawn < picture->map.item_count)
        from = yomp_atlas_nearest(atlas, level_item(scene, spawn).center);
    drawn = drawn && svg_draw_graph(picture, atlas, from, level);
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
    return drawn;
}
