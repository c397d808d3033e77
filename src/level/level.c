/* From a file to a scene: tell its format, and hand it to that format's reader. */
#include "baked.h"
#include "entry.h"
#include "file.h"
#include "furnish.h"
#include "ldtk.h"
#include "movingai.h"
#include "text.h"
#include "tmx.h"

#include <string.h>

void yomp_level_def_init(yomp_level_def *def, size_t struct_size) {
    if (!def || struct_size < YL_SMALLEST_DEF || struct_size > YL_LARGEST_DEF) return;
    yomp_level_def defaults = {.struct_size = (uint32_t)struct_size,
                               .max_depth = 64,
                               .max_items = 1000000,
                               .max_bytes = UINT64_C(512) << 20};
    memset(def, 0, struct_size);
    memcpy(def, &defaults, struct_size < sizeof defaults ? struct_size : sizeof defaults);
}

static bool check_view(yl_reader *reader) {
    yomp_view view = reader->def.view;
    return view == 0 || view == YOMP_VIEW_TOP || view == YOMP_VIEW_SIDE ||
           YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0}, "pass 0 or a YOMP_VIEW_",
                   "view is %ld", (long)view);
}

typedef bool bare_reader(yl_reader *reader, const char *path, yomp_scene **scene);

/* For a format that says only where the ground is free. */
static bool read_bare(yl_reader *reader, const char *path, bare_reader *read, yomp_scene **scene) {
    const yomp_level_def *def = &reader->def;
    if (def->view != YOMP_VIEW_SIDE && def->rule_count == 0 && !def->profile && !def->project &&
        !def->level)
        return read(reader, path, scene);
    return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){path, 0},
                   "leave out --view side, --level, --project, the profile and the selectors",
                   "this format is top-down, and has no layers or objects to pick");
}

#define MESH "a navigation mesh"
#define USE_MESH "use `yomp path`, `info` or `batch`, or open it with yomp_mesh_file_load()"

static bool refuse_kind(yl_reader *reader, const char *path, const char *kind, const char *remedy) {
    return YL_BAD(reader, ((yl_place){path, 0}), remedy, "this is %s, not a level", kind);
}

/* Files that lie beside levels, each known by a key that no level has. */
static bool check_kind(yl_reader *reader, const yl_element *root) {
    static const char *const kinds[][3] = {
        {"polygons", MESH, USE_MESH},
        {"folders", "a Tiled project", "pass one of its maps, and give this to --project"},
        {"maps", "a Tiled world", "pass one of its maps"},
        {"uniqueIdentifer", "LDtk's simplified export", "pass the project (.ldtk)"}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if (yl_get_text(root, kinds[i][0], NULL) || yl_child(root, kinds[i][0]))
            return refuse_kind(reader, root->place.file, kinds[i][1], kinds[i][2]);
    }
    return true;
}

static bool read_level(yl_reader *reader, const char *path, yomp_scene **scene) {
    if (yl_matches_glob("*.map", path))
        return read_bare(reader, path, yl_movingai_load_scene, scene);
    if (yl_matches_glob("*.mesh", path)) return refuse_kind(reader, path, MESH, USE_MESH);
    yl_bytes bytes = {0};
    if (!yl_read_file(reader, path, (yl_place){0}, &bytes)) return false;
    if (yl_is_stored(&bytes)) return yl_read_baked(reader, path, &bytes, scene);
    yl_element *root = yl_parse_tree(reader, path, &bytes);
    if (!root || !check_kind(reader, root)) return false;
    yl_map map = {0};
    if (yl_is_ldtk(root) && reader->def.project) {
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){path, 0}, "leave --project out",
                       "this is from LDtk, and takes no Tiled project");
    }
    if (yl_is_ldtk(root))
        return yl_ldtk_read(reader, root, &map) && yl_furnish_scene(reader, &map, scene);
    if (reader->def.level && *reader->def.level) {
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){path, 0}, "leave --level out",
                       "this is not an LDtk project, so it has no level \"%.40s\"",
                       reader->def.level);
    }
    return yl_tmx_read(reader, root, &map) && yl_furnish_scene(reader, &map, scene);
}

static bool keep_warnings(yl_reader *reader, yomp_scene *scene) {
    yomp_error error = YOMP_INIT(yomp_error);
    for (size_t i = 0; i < reader->warnings.count; i++) {
        yomp_status status = yomp_scene_add_warning(scene, reader->warnings.items[i], &error);
        if (!yl_succeeded(reader, status, &error, (yl_place){0})) return false;
    }
    return true;
}

static yomp_status load(yl_reader *reader, const char *path, yomp_scene **scene,
                        yomp_error *error) {
    yomp_scene *made = NULL;
    if (!check_view(reader) || !read_level(reader, path, &made) || !keep_warnings(reader, made)) {
        yomp_scene_destroy(made);
        return yl_leave_failed(reader, error);
    }
    yl_reader_close(reader);
    *scene = made;
    return YOMP_OK;
}

yomp_status yomp_level_load(const char *path, const yomp_level_def *def, yomp_scene **scene,
                            yomp_error *error) {
    yl_reader reader;
    if (!yl_enter(&reader, def, path, scene, "scene")) return yl_leave_failed(&reader, error);
    return load(&reader, path, scene, error);
}

yomp_status yomp_level_load_memory(const char *path, const void *bytes, size_t size,
                                   const yomp_level_def *def, yomp_scene **scene,
                                   yomp_error *error) {
    yl_reader reader;
    bool has_bytes = bytes || size == 0;
    if (!yl_enter(&reader, def, path, has_bytes ? scene : NULL, has_bytes ? "scene" : "bytes"))
        return yl_leave_failed(&reader, error);
    reader.held_path = path;
    reader.held_bytes = bytes;
    reader.held_size = size;
    reader.diskless = true;
    return load(&reader, path, scene, error);
}
