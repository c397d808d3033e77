#include "mesh_level.h"

#include "level.h"
#include "message.h"
#include "paths.h"
#include "svg.h"
#include "text.h"

#include <math.h>
#include <yomp/mesh_file.h>

/* Reads past the rest of a JSON string, and tells whether it is `word`. */
static bool pass_string(FILE *file, const char *word) {
    for (int letter; (letter = getc(file)) != EOF && letter != '"';) {
        if (letter == '\\') letter = getc(file);
        if (word && letter != 0) word = *word == letter ? word + 1 : NULL; /* UTF-16 has zeros */
    }
    return word && !*word;
}

/* Tiled's JSON has the same ending as a mesh's, but no "polygons" among its outermost keys. */
static bool lists_polygons(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    bool is_word = false;
    bool found = false;
    int64_t depth = 0;
    for (int letter; !found && (letter = getc(file)) != EOF;) {
        if (letter == '"') is_word = pass_string(file, "polygons");
        depth += (letter == '{') - (letter == '}');
        found = letter == ':' && depth == 1 && is_word;
    }
    fclose(file);
    return found;
}

bool asks_about_mesh(const options *given) {
    return (given->command == PATH || given->command == INFO) &&
           (has_ending(given->level, ".mesh") ||
            (has_ending(given->level, ".json") && !is_baked_file(given->level) &&
             lists_polygons(given->level)));
}

static bool check_mesh_flags(const options *given) {
    const char *file = given->level;
    if (given->view == YOMP_VIEW_SIDE || given->rule_count || given->profile || given->level_name) {
        return complain("%s: a mesh is top-down, and has no layers or objects to pick; leave out "
                        "--view side, --level, the profile and the selectors",
                        file);
    }
    if (given->planner == FLOW || given->planner == GRID)
        return complain("%s: only --planner mesh can search a mesh", file);
    if (given->command == PATH && (isnan(given->from.x) || isnan(given->to.x)))
        return complain("%s: a mesh has no spawn or goal; pass --from X,Y and --to X,Y", file);
    if (given->radius > 0)
        warn("--radius is ignored, as a mesh file is already the ground of a body's centre");
    return true;
}

/* Pictures are made of scenes. The margin keeps the outer walls in sight. */
static yomp_status frame_mesh(const yomp_mesh_info *info, yomp_scene **frame, yomp_error *error) {
    double margin = fmax(info->size.x, info->size.y) / 40;
    yomp_scene_def def =
        yomp_default_scene_def(info->size.x + 2 * margin, info->size.y + 2 * margin);
    def.origin = (yomp_vec2){info->origin.x - margin, info->origin.y - margin};
    def.tile_size = margin;
    return yomp_scene_create(&def, frame, error);
}

static void print_mesh_json(const yomp_mesh_info *info) {
    const char *const keys[] = {"x", "y", "width", "height", "walkable", "triangles", "islands"};
    const double values[] = {info->origin.x, info->origin.y,       info->size.x,      info->size.y,
                             info->area,     info->triangle_count, info->island_count};
    printf("{\"view\": \"top\"");
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        printf(", \"%s\": ", keys[i]);
        put_json_number(stdout, values[i]);
    }
    printf("}\n");
}

static bool describe_mesh(const options *given, const yomp_scene *frame, const yomp_mesh *mesh,
                          const yomp_mesh_info *info) {
    char summary[256];
    snprintf(summary, sizeof summary,
             "mesh, %g x %g from %g,%g: an area of %g in %lu triangle%s and %lu island%s",
             info->size.x, info->size.y, info->origin.x, info->origin.y, info->area,
             (unsigned long)info->triangle_count, plural(info->triangle_count),
             (unsigned long)info->island_count, plural(info->island_count));
    if (given->svg) {
        svg picture;
        if (!svg_open(&picture, given->svg, frame)) return false;
        yomp_mesh_draw(mesh, &picture.draw, NULL);
        if (!svg_close(&picture, summary)) return false;
    }
    if (given->json) {
        print_mesh_json(info);
    } else {
        printf("%s\n", summary);
    }
    return true;
}

exit_status command_on_mesh(const options *given) {
    yomp_level_def limits = level_def(given);
    yomp_error error = YOMP_INIT(yomp_error);
    yomp_mesh_info info = YOMP_INIT(yomp_mesh_info);
    yomp_mesh *mesh = NULL;
    yomp_scene *frame = NULL;
    exit_status status = EXIT_FAULT;
    if (check_mesh_flags(given) &&
        succeeded(yomp_mesh_file_load(given->level, &limits, &mesh, &error), &error, NULL) &&
        succeeded(yomp_mesh_get_info(mesh, &info, &error), &error, given->level) &&
        succeeded(frame_mesh(&info, &frame, &error), &error, given->level)) {
        status = given->command == PATH ? command_path_on_mesh(given, frame, mesh)
                 : describe_mesh(given, frame, mesh, &info) ? EXIT_YES
                                                            : EXIT_FAULT;
    }
    yomp_scene_destroy(frame);
    yomp_mesh_destroy(mesh);
    return status;
}
