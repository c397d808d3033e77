#include "maps.h"

#include <dirent.h>
#include <stdio.h>
#include <unistd.h>

static char folder[256];
static yomp_scene *latest;

static const char *path_of(const char *name) {
    static char path[600];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static void clean_up(void) {
    yomp_scene_destroy(latest);
    DIR *listing = opendir(folder);
    if (!listing) return;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        unlink(path_of(entry->d_name));
    closedir(listing);
    rmdir(folder);
}

const char *write_bytes(const char *name, const void *bytes, size_t size) {
    if (!*folder) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/yomp level XXXXXX", parent ? parent : "/tmp");
        CHECK(mkdtemp(folder) && atexit(clean_up) == 0);
    }
    FILE *file = fopen(path_of(name), "wb");
    CHECK(file);
    size_t written = fwrite(bytes, 1, size, file);
    CHECK(fclose(file) == 0 && written == size);
    return path_of(name);
}

const char *write_text(const char *name, const char *text) {
    return write_bytes(name, text, strlen(text));
}

yomp_status try_loading(const char *path, const yomp_level_def *def, yomp_error *error) {
    yomp_scene_destroy(latest);
    latest = NULL;
    yomp_status status = yomp_level_load(path, def, &latest, error);
    CHECK((status == YOMP_OK) == (latest != NULL));
    return status;
}

const yomp_scene *load_file(const char *path, const yomp_level_def *def) {
    OK(try_loading(path, def, &error));
    return latest;
}

const yomp_scene *load_with(const char *text, const yomp_level_def *def) {
    return load_file(write_text("map.tmx", text), def);
}

const yomp_scene *load(const char *text) {
    return load_with(text, NULL);
}

const yomp_scene *load_picking(const char *text, yomp_class kind, const char *selector) {
    yomp_level_rule rule = {kind, selector};
    yomp_level_def def = yomp_default_level_def();
    def.rules = &rule;
    def.rule_count = 1;
    return load_with(text, &def);
}

yomp_scene_info about(const yomp_scene *scene) {
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    OK(yomp_scene_get_info(scene, &info, &error));
    return info;
}

yomp_item_def item(const yomp_scene *scene, uint32_t number) {
    yomp_item_def def = YOMP_INIT(yomp_item_def);
    OK(yomp_scene_get_item(scene, number, &def, &error));
    return def;
}

double area(const yomp_scene *scene, yomp_class kind) {
    double value = -1;
    OK(yomp_scene_get_area(scene, kind, &value, &error));
    return value;
}

bool warns(const yomp_scene *scene, const char *words) {
    const char *texts[32];
    uint32_t count = yomp_scene_warnings(scene, texts, COUNT(texts), sizeof *texts);
    CHECK_AT_MOST(count, COUNT(texts));
    for (uint32_t i = 0; i < count; i++) {
        if (strstr(texts[i], words)) return true;
    }
    return false;
}
