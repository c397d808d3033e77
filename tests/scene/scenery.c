#include "scenery.h"

yomp_scene *open_scene(double width, double height) {
    yomp_scene_def def = yomp_default_scene_def(width, height);
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    return scene;
}

yomp_item_def box_item(const yomp_scene *scene, yomp_class kind, const char *name, yomp_vec2 low,
                       yomp_vec2 high) {
    yomp_item_def item = yomp_default_item_def(scene, kind);
    item.name = name;
    item.center = V((low.x + high.x) / 2, (low.y + high.y) / 2);
    item.size = V(high.x - low.x, high.y - low.y);
    return item;
}

uint32_t put_item(yomp_scene *scene, yomp_item_def item) {
    OK(yomp_scene_add_item(scene, &item, &error));
    return item_count(scene) - 1;
}

uint32_t put_box(yomp_scene *scene, yomp_class kind, const char *name, yomp_vec2 low,
                 yomp_vec2 high) {
    return put_item(scene, box_item(scene, kind, name, low, high));
}

uint32_t put_spawn(yomp_scene *scene, uint32_t count, yomp_vec2 low, yomp_vec2 high) {
    yomp_item_def item = box_item(scene, YOMP_CLASS_SPAWN, "squad", low, high);
    item.count = count;
    return put_item(scene, item);
}

uint32_t item_count(const yomp_scene *scene) {
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    OK(yomp_scene_get_info(scene, &info, &error));
    return info.item_count;
}

double area_of(const yomp_scene *scene, yomp_class kind) {
    double area = -1;
    OK(yomp_scene_get_area(scene, kind, &area, &error));
    return area;
}
