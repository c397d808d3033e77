#include "drafting.h"

#include <stdio.h>

yomp_item_def block(const yomp_scene *scene, yomp_class kind, double left, double top, double width,
                    double height) {
    yomp_item_def item = yomp_default_item_def(scene, kind);
    item.center = V((left + width / 2) * TILE, (top + height / 2) * TILE);
    item.size = V(width * TILE, height * TILE);
    return item;
}

void add_block(yomp_scene *scene, yomp_class kind, double left, double top, double width,
               double height) {
    yomp_item_def item = block(scene, kind, left, top, width, height);
    OK(yomp_scene_add_item(scene, &item, &error));
}

double between(int least, int most) {
    return least + (int)random_below((uint32_t)(most - least + 1));
}

yomp_scene *blank_level(int columns, int rows) {
    yomp_scene_def def = yomp_default_scene_def(columns * TILE, rows * TILE);
    def.view = YOMP_VIEW_SIDE;
    def.tile_size = TILE;
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    return scene;
}

void add_ends(yomp_scene *scene, yomp_vec2 start, yomp_vec2 end) {
    yomp_item_def spawn = block(scene, YOMP_CLASS_SPAWN, start.x, start.y, 0, 0);
    yomp_item_def goal = block(scene, YOMP_CLASS_GOAL, end.x - 1, end.y - 2, 2, 2);
    spawn.name = "runner";
    goal.name = "exit";
    OK(yomp_scene_add_item(scene, &spawn, &error));
    OK(yomp_scene_add_item(scene, &goal, &error));
}

yomp_vec2 spawn_of(const yomp_scene *scene) {
    yomp_item_def item = YOMP_INIT(yomp_item_def);
    for (uint32_t i = 0; item.kind != YOMP_CLASS_SPAWN; i++)
        OK(yomp_scene_get_item(scene, i, &item, &error));
    return item.center;
}

static void save_figure(FILE *file, const char *name, double value) {
    fprintf(file, "<property name=\"%s\" type=\"float\" value=\"%g\"/>", name, value);
}

static void save_form(FILE *file, const yomp_item_def *item) {
    const yomp_vec2 *p = item->points;
    if (item->point_count == 3) {
        fprintf(file, "x=\"0\" y=\"0\"><polygon points=\"%g,%g %g,%g %g,%g\"/>", p[0].x, p[0].y,
                p[1].x, p[1].y, p[2].x, p[2].y);
        return;
    }
    fprintf(file, "x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\"><properties>",
            item->center.x - item->size.x / 2, item->center.y - item->size.y / 2, item->size.x,
            item->size.y);
    if (item->kind == YOMP_CLASS_MOVER) {
        save_figure(file, "dx", item->travel.x);
        save_figure(file, "dy", item->travel.y);
        save_figure(file, "speed", item->speed);
        save_figure(file, "wait", item->wait);
    } else if (item->kind == YOMP_CLASS_CRUMBLING) {
        save_figure(file, "delay", item->delay);
        save_figure(file, "respawn", item->respawn);
    }
    fputs("</properties>", file);
}

void save_level(const yomp_scene *scene, const char *prefix, uint32_t seed) {
    const char *folder = getenv("YOMP_TRIAL_DIR");
    if (!folder) return;
    char path[1024];
    snprintf(path, sizeof path, "%s/%s%u.tmx", folder, prefix, seed);
    FILE *file = fopen(path, "w");
    REQUIRE(file, "cannot write %s", path);
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    OK(yomp_scene_get_info(scene, &info, &error));
    fprintf(file,
            "<map orientation=\"orthogonal\" width=\"%g\" height=\"%g\" tilewidth=\"%d\" "
            "tileheight=\"%d\">\n<properties><property name=\"view\" value=\"side\"/></properties>"
            "\n<objectgroup name=\"level\">\n",
            info.size.x / TILE, info.size.y / TILE, TILE, TILE);
    yomp_item_def item = YOMP_INIT(yomp_item_def);
    for (uint32_t i = 0; yomp_scene_get_item(scene, i, &item, NULL) == YOMP_OK; i++) {
        fprintf(file, "<object id=\"%u\" name=\"%s\" type=\"%s\" ", i + 1, item.name,
                yomp_class_name(item.kind));
        save_form(file, &item);
        fputs("</object>\n", file);
    }
    fputs("</objectgroup>\n</map>\n", file);
    CHECK(fclose(file) == 0);
}
