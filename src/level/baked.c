#include "baked.h"

#include "entry.h"

#include <string.h>
#include <yomp/baked.h>

bool yl_is_stored(const yl_bytes *bytes) {
    static const char magic[] = "\x89YOMP";
    size_t size = bytes->count < sizeof magic - 1 ? bytes->count : sizeof magic - 1;
    return size > 0 && memcmp(bytes->items, magic, size) == 0;
}

static bool check_baked_options(yl_reader *reader, const char *path) {
    const yomp_level_def *def = &reader->def;
    const char *option = def->profile                ? "--profile"
                         : def->project              ? "--project"
                         : def->level && *def->level ? "--level"
                         : def->rule_count > 0       ? "a selector such as --solid"
                                                     : NULL;
    return !option ||
           YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){path, 0},
                   "leave it out, or give it to `yomp bake` with the level's source",
                   "a baked level keeps the classes and physics that it was baked for, so %s "
                   "cannot apply",
                   option);
}

static bool check_baked_scene(yl_reader *reader, const char *path, const yomp_scene *scene) {
    yl_place file = {path, 0};
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    yomp_scene_get_info(scene, &info, NULL);
    if (reader->def.view && reader->def.view != info.view) {
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, file,
                       "leave --view out, or give it to `yomp bake` with the level's source",
                       "the level was baked for the %s view",
                       info.view == YOMP_VIEW_TOP ? "top" : "side");
    }
    uint64_t units = 0;
    for (uint32_t i = 0; i < info.item_count; i++) {
        yomp_item_def item = YOMP_INIT(yomp_item_def);
        yomp_scene_get_item(scene, i, &item, NULL);
        if (item.kind == YOMP_CLASS_SPAWN) units += item.count;
    }
    uint32_t most = reader->def.max_items;
    return (info.item_count <= most && units <= most) ||
           YL_FAIL(reader, YOMP_ERROR_LIMIT, file, "raise max_items (--max-items)",
                   "the level has more than %lu %s", (unsigned long)most,
                   units > most ? "units" : "items");
}

bool yl_read_baked(yl_reader *reader, const char *path, const yl_bytes *bytes, yomp_scene **scene) {
    yomp_error error = YOMP_INIT(yomp_error);
    return check_baked_options(reader, path) &&
           yl_succeeded(
               reader,
               yomp_scene_load(bytes->items, bytes->count, &reader->def.allocator, scene, &error),
               &error, (yl_place){path, 0}) &&
           check_baked_scene(reader, path, *scene);
}
