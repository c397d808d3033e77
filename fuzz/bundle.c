#include "bundle.h"

#include <stdlib.h>
#include <string.h>
#include <yomp/level.h>

enum { MOST_PARTS = 12, FRAMES = 3 };

typedef struct part {
    const char *name, *text;
    size_t size;
} part;

typedef struct bundle {
    part parts[MOST_PARTS];
    uint32_t count;
} bundle;

/* Cuts `text` in place, so that each part and name ends with a 0 byte. */
static bundle split(char *text, size_t size) {
    bundle files = {{{"", text, size}}, 1};
    char *end = text + size;
    for (char *at = text; files.count < MOST_PARTS;) {
        at = memchr(at, '\n', (size_t)(end - at));
        if (!at) break;
        char *body = strncmp(++at, "--- ", 4) == 0 ? strchr(at, '\n') : NULL;
        if (!body) continue;
        part *last = &files.parts[files.count - 1];
        last->size = (size_t)(at - 1 - last->text);
        at[-1] = *body++ = '\0';
        files.parts[files.count++] = (part){at + 4, body, (size_t)(end - body)};
        at = body;
    }
    return files;
}

static yomp_status read_part(void *context, const char *path, const void **bytes, size_t *size) {
    const bundle *files = context;
    for (uint32_t i = 0; i < files->count; i++) {
        if (strcmp(files->parts[i].name, path) != 0) continue;
        *bytes = files->parts[i].text;
        *size = files->parts[i].size;
        return YOMP_OK;
    }
    return YOMP_ERROR_FILE;
}

static void take_option(const part *option, yomp_level_def *def, yomp_level_rule *rules) {
    if (strcmp(option->name, "profile") == 0) def->profile = option->name;
    if (strcmp(option->name, "project") == 0) def->project = option->name;
    if (strcmp(option->name, "level") == 0) def->level = option->text;
    if (strcmp(option->name, "view") == 0)
        def->view = *option->text == 's' ? YOMP_VIEW_SIDE : YOMP_VIEW_TOP;
    for (yomp_class kind = YOMP_LEVEL_IGNORE; kind < 0 || yomp_class_name(kind); kind++) {
        if (strcmp(option->name, kind < 0 ? "ignore" : yomp_class_name(kind)) == 0)
            rules[def->rule_count++] = (yomp_level_rule){kind, option->text};
    }
}

static void play(const yomp_scene *scene) {
    yomp_run *run = NULL;
    if (!TRY(yomp_run_create(scene, NULL, &run, &fault))) return;
    for (int frame = 0; frame < FRAMES && TRY(yomp_run_step(run, &fault)); frame++)
        continue;
    yomp_run_destroy(run);
}

static void use(const yomp_scene *scene) {
    double area = 0;
    if (TRY(yomp_scene_get_area(scene, YOMP_CLASS_SOLID, &area, &fault))) EXPECT(area >= 0);
    EXPECT(TRY(yomp_scene_draw(scene, blind_canvas(), &fault)));
    yomp_world *world = NULL;
    if (TRY(yomp_scene_make_world(scene, &world, &fault))) yomp_world_destroy(world);
    yomp_course *course = NULL;
    if (TRY(yomp_scene_make_course(scene, &course, &fault))) yomp_course_destroy(course);
}

void load_bundle(const char *path, const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    EXPECT(text);
    bundle files = split(memcpy(text, bytes, size), size);

    yomp_level_rule rules[MOST_PARTS];
    yomp_level_def def = yomp_default_level_def();
    def.max_items = 300;
    def.max_bytes = 2 << 20;
    def.allocator = watched_allocator();
    def.files = (yomp_level_files){read_part, &files};
    def.rules = rules;
    bool plays = false;
    for (uint32_t i = 1; i < files.count; i++) {
        take_option(&files.parts[i], &def, rules);
        plays = plays || strcmp(files.parts[i].name, "play") == 0;
    }

    yomp_scene *scene = NULL;
    if (TRY(yomp_level_load_memory(path, text, files.parts[0].size, &def, &scene, &fault))) {
        use(scene);
        if (plays) play(scene);
        yomp_scene_destroy(scene);
    }
    free(text);
    expect_all_freed();
}
