/* yomp bake: saves a level so that the core alone can load it. */
#include "command.h"

#include "level.h"
#include "message.h"
#include "mirror.h"
#include "output.h"
#include "paths.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <yomp/baked.h>

static bool asks_for_changes(const options *given) {
    return !isnan(given->from.x) || !isnan(given->to.x) || changes_spawns(given);
}

static bool write_bytes(const char *path, const void *bytes, size_t size) {
    output out;
    if (!output_open(&out, path)) return false;
    fwrite(bytes, 1, size, out.file);
    return output_finish(&out);
}

static bool save_level(const options *given, const yomp_scene *scene, size_t *size) {
    yomp_error error = YOMP_INIT(yomp_error);
    if (!succeeded(yomp_scene_save(scene, NULL, 0, size, &error), &error, given->level))
        return false;
    void *bytes = malloc(*size);
    if (!bytes) return complain("out of memory");
    bool saved =
        succeeded(yomp_scene_save(scene, bytes, *size, size, &error), &error, given->level) &&
        write_bytes(given->output, bytes, *size);
    free(bytes);
    return saved;
}

static void print_receipt(const options *given, yomp_scene_info map, size_t size) {
    if (given->json) {
        printf("{\"output\": ");
        put_json_string(stdout, given->output);
        printf(", \"view\": \"%s\", \"items\": %lu, \"bytes\": %llu}\n", view_name(map.view),
               (unsigned long)map.item_count, (unsigned long long)size);
        return;
    }
    printf("baked ");
    put_plain(stdout, given->output);
    printf(": %s view%s, %lu item%s, %llu bytes\n", view_name(map.view),
           map.y_up ? " with y up" : "", (unsigned long)map.item_count, plural(map.item_count),
           (unsigned long long)size);
}

static bool bake_and_save(const options *given, yomp_scene *scene) {
    yomp_scene_info map = level_info(scene);
    if (map.view == YOMP_VIEW_SIDE && !has_class(scene, YOMP_CLASS_SPAWN))
        warn("with no spawn there is no graph to bake; pass --from X,Y and --to X,Y, or --spawn "
             "PICK");
    yomp_error error = YOMP_INIT(yomp_error);
    size_t size = 0;
    if (!succeeded(yomp_scene_bake(scene, &error), &error, given->level) ||
        !save_level(given, scene, &size))
        return false;
    if (!is_standard_output(given->output)) print_receipt(given, map, size);
    return true;
}

exit_status command_bake(const options *given, yomp_scene *scene) {
    if (asks_for_changes(given) && !complete_level(given, scene)) return EXIT_FAULT;
    bool turns_over = given->y_up && !level_info(scene).y_up;
    yomp_scene *level = turns_over ? mirror_level(scene, given->level) : scene;
    bool saved = level && bake_and_save(given, level);
    if (turns_over) yomp_scene_destroy(level);
    return saved ? EXIT_YES : EXIT_FAULT;
}
