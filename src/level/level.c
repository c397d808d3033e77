/* From a file to a scene: read the map, give its things their classes, and store them. */
#include "advice.h"
#include "piece.h"
#include "text.h"
#include "tmx.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Anything outside this range is a struct that was never initialised. */
enum { SMALLEST_DEF = 8, LARGEST_DEF = 4096 };

void yomp_level_def_init(yomp_level_def *def, size_t struct_size) {
    if (!def || struct_size < SMALLEST_DEF || struct_size > LARGEST_DEF) return;
    yomp_level_def defaults = {.struct_size = (uint32_t)struct_size,
                               .max_depth = 64,
                               .max_items = 1000000,
                               .max_bytes = UINT64_C(512) << 20};
    memset(def, 0, struct_size);
    memcpy(def, &defaults, struct_size < sizeof defaults ? struct_size : sizeof defaults);
}

static bool take_def(yl_reader *reader, const yomp_level_def *def) {
    if (!def) return true;
    size_t size = def->struct_size;
    if (size < SMALLEST_DEF || size > LARGEST_DEF || size % 4 != 0) {
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0},
                       "start from yomp_default_level_def()",
                       "the yomp_level_def has a struct_size of %zu", size);
    }
    for (size_t i = sizeof *def; i < size; i++) {
        if (((const unsigned char *)def)[i] == 0) continue;
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0},
                       "link the Yomp that these headers came with",
                       "the yomp_level_def sets an option that Yomp " YOMP_VERSION
                       " does not have");
    }
    memcpy(&reader->def, def, size < sizeof *def ? size : sizeof *def);
    yomp_view view = reader->def.view;
    return view == 0 || view == YOMP_VIEW_TOP || view == YOMP_VIEW_SIDE ||
           YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0}, "pass 0 or a YOMP_VIEW_",
                   "view is %ld", (long)view);
}

/* Gives a failure of the core's the place in the file that led to it. */
static bool succeeded(yl_reader *reader, yomp_status status, const yomp_error *error,
                      yl_place place) {
    if (status == YOMP_OK) return true;
    return YL_FAIL(reader, status == YOMP_ERROR_ARGUMENT ? YOMP_ERROR_FORMAT : status, place,
                   error->remedy, "%s", error->cause);
}

static bool read_view(yl_reader *reader, const yl_map *map) {
    const yl_property *property = yl_find_property(&map->tags, "view");
    yl_place place = {map->tags.place.file, 0};
    yomp_view view = reader->def.view;
    if (!view && !property) {
        return yl_warn(reader, place,
                       "the map has no \"view\" property, so it is read as top-down (--view top)");
    }
    if (!view) {
        place = property->place;
        if (yl_same_word(property->value, "top")) view = YOMP_VIEW_TOP;
        if (yl_same_word(property->value, "side")) view = YOMP_VIEW_SIDE;
    }
    if (view == YOMP_VIEW_TOP) return true;
    if (view == YOMP_VIEW_SIDE) {
        return YL_BAD(reader, place, "to read it as top-down, pass --view top",
                      "side-view levels are not supported");
    }
    return YL_BAD(reader, place, "write top or side", "the view \"%.40s\" is not known",
                  property ? property->value : "");
}

static bool read_pricing(yl_reader *reader, const yl_map *map, yomp_pricing *pricing) {
    const yl_property *property = yl_find_property(&map->tags, "pricing");
    if (!property || yl_same_word(property->value, "depth")) return true;
    *pricing = YOMP_PRICING_TIME;
    return yl_same_word(property->value, "time") ||
           YL_BAD(reader, property->place, "write depth or time",
                  "the pricing \"%.40s\" is not known", property->value);
}

static void stretch(yl_box *box, yl_box over) {
    box->low = (yomp_vec2){fmin(box->low.x, over.low.x), fmin(box->low.y, over.low.y)};
    box->high = (yomp_vec2){fmax(box->high.x, over.high.x), fmax(box->high.y, over.high.y)};
}

/* An infinite map ends where its chunks do, and a tile beyond any piece that sticks out. */
static yl_box bounds_of(const yl_map *map, const yl_pieces *pieces) {
    yl_box box = {{0, 0}, map->size};
    if (!map->infinite) return box;

    yomp_vec2 cell = map->cell_size;
    yl_box used = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const yl_layer *layer = map->layers; layer; layer = layer->next) {
        for (size_t i = 0; i < layer->chunks.count; i++) {
            const yl_chunk *chunk = &layer->chunks.items[i];
            yomp_vec2 low = {layer->offset.x + (double)chunk->column * cell.x,
                             layer->offset.y + (double)chunk->row * cell.y};
            stretch(&used, (yl_box){low,
                                    {low.x + (double)chunk->columns * cell.x,
                                     low.y + (double)chunk->rows * cell.y}});
        }
    }
    if (used.low.x < used.high.x) box = used;
    yl_box tiled = box;
    for (size_t i = 0; i < pieces->count; i++) {
        yl_box piece = pieces->items[i].bounds;
        if (piece.low.x < tiled.low.x) piece.low.x -= cell.x;
        if (piece.low.y < tiled.low.y) piece.low.y -= cell.y;
        if (piece.high.x > tiled.high.x) piece.high.x += cell.x;
        if (piece.high.y > tiled.high.y) piece.high.y += cell.y;
        stretch(&box, piece);
    }
    return box;
}

static bool make_scene(yl_reader *reader, yomp_scene_def def, yl_box bounds, yl_place place,
                       yomp_scene **scene) {
    yomp_error error = YOMP_INIT(yomp_error);
    def.origin = bounds.low;
    def.size = (yomp_vec2){bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y};
    return succeeded(reader, yomp_scene_create(&def, scene, &error), &error, place);
}

/* Defaults follow a scene's tile size, and are needed before the real scene's bounds are known. */
static bool find_defaults(yl_reader *reader, yomp_scene_def def, yl_place place,
                          yomp_item_def *defaults) {
    yomp_scene *sample = NULL;
    if (!make_scene(reader, def, (yl_box){{0, 0}, {1, 1}}, place, &sample)) return false;
    *defaults = yomp_default_item_def(sample, YOMP_CLASS_SOLID);
    yomp_scene_destroy(sample);
    return true;
}

static bool fill_scene(yl_reader *reader, const yl_pieces *pieces, yomp_scene *scene) {
    yomp_error error = YOMP_INIT(yomp_error);
    uint64_t units = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        const yl_piece *piece = &pieces->items[i];
        yomp_item_def item = piece->item;
        yl_box box = piece->bounds;
        item.center = (yomp_vec2){(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2};
        item.size = (yomp_vec2){box.high.x - box.low.x, box.high.y - box.low.y};
        if (item.kind == YOMP_CLASS_SPAWN) units += item.count;
        if (units > reader->def.max_items) {
            return YL_FAIL(reader, YOMP_ERROR_LIMIT, piece->place, "raise max_items (--max-items)",
                           "the level has more than %lu units",
                           (unsigned long)reader->def.max_items);
        }
        if (!succeeded(reader, yomp_scene_add_item(scene, &item, &error), &error, piece->place))
            return false;
    }
    for (size_t i = 0; i < reader->warnings.count; i++) {
        yomp_status status = yomp_scene_add_warning(scene, reader->warnings.items[i], &error);
        if (!succeeded(reader, status, &error, (yl_place){0})) return false;
    }
    return true;
}

static bool read_level(yl_reader *reader, const char *path, yomp_scene **scene) {
    static const char *const map_keys[] = {"view", "pricing", NULL};
    yl_map map = {0};
    yl_classifier classifier = {.map = &map};
    if (!yl_classifier_open(reader, &classifier) || !yl_tmx_load(reader, path, &map)) return false;

    yomp_scene_def def = yomp_default_scene_def(0, 0);
    def.tile_size = fmin(map.cell_size.x, map.cell_size.y);
    def.allocator = reader->def.allocator;
    yl_pieces pieces = {0};
    return yl_check_keys(reader, &map.tags, map_keys) && read_view(reader, &map) &&
           read_pricing(reader, &map, &def.pricing) &&
           find_defaults(reader, def, map.tags.place, &classifier.defaults) &&
           yl_gather_pieces(&classifier, &pieces) && yl_distinguish_names(reader, &pieces) &&
           yl_advise(&classifier, &pieces) &&
           make_scene(reader, def, bounds_of(&map, &pieces), map.tags.place, scene) &&
           fill_scene(reader, &pieces, *scene);
}

yomp_status yomp_level_load(const char *path, const yomp_level_def *def, yomp_scene **scene,
                            yomp_error *error) {
    yl_reader reader = {.def = yomp_default_level_def()};
    yomp_scene *made = NULL;
    bool read = path && scene
                    ? take_def(&reader, def) && read_level(&reader, path, &made)
                    : YL_FAIL(&reader, YOMP_ERROR_ARGUMENT, (yl_place){0}, "pass a valid pointer",
                              "%s is NULL", path ? "scene" : "path");
    yl_reader_close(&reader);
    if (read) {
        *scene = made;
        return YOMP_OK;
    }
    yomp_scene_destroy(made);
    if (error && error->struct_size >= sizeof *error) {
        reader.error.struct_size = error->struct_size;
        *error = reader.error;
    }
    return reader.error.status;
}
