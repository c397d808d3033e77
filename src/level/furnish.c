#include "furnish.h"

#include "advice.h"
#include "detect.h"
#include "entry.h"
#include "profile.h"
#include "text.h"

#include <math.h>

typedef struct furnishing {
    yl_reader *reader;
    yl_map *map;
    yl_profile profile;
    yl_classifier classifier;
    yl_pieces pieces;
    yomp_scene_def def;
    bool made_for_us; /* the map itself states its view */
} furnishing;

/* Which of `names`, which end with NULL, a property of the map holds. Without it, -1. */
static bool read_setting(const furnishing *job, const char *key, const char *const *names,
                         const char *remedy, int *choice) {
    const yl_property *property = yl_find_property(&job->map->tags, key);
    *choice = -1;
    if (!yl_check_key(job->reader, &job->map->tags, key)) return false;
    for (int i = 0; property && names[i]; i++) {
        if (yl_same_word(property->value, names[i])) *choice = i;
    }
    if (!property || *choice >= 0) return true;
    /* Another game may well mean something else by these. */
    bool common = yl_same_word(key, "terrain") || yl_same_word(key, "needs");
    if (common && !job->made_for_us && property->place.file != job->reader->def.profile)
        return true;
    return YL_BAD(job->reader, property->place, remedy, "the %s \"%.40s\" is not known", key,
                  property->value);
}

static bool read_view(furnishing *job) {
    static const char *const views[] = {"top", "side", NULL};
    yl_place file = {job->map->tags.place.file, 0};
    int view = 0;
    job->def.view = job->reader->def.view;
    if (!job->def.view) {
        if (!read_setting(job, "view", views, "write top or side", &view)) return false;
        job->def.view = view == 1 ? YOMP_VIEW_SIDE : YOMP_VIEW_TOP;
    }
    if (job->def.view == YOMP_VIEW_SIDE && job->map->layout.orientation != YL_ORTHOGONAL) {
        return YL_BAD(job->reader, file, "pass --view top",
                      "only an orthogonal map can be a side-view level");
    }
    return view >= 0 || yl_warn(job->reader, file,
                                "the map has no \"view\" property, so it is read as top-down; "
                                "--view top or --view side settles it");
}

static bool read_settings(furnishing *job) {
    static const char *const pricings[] = {"depth", "time", NULL};
    static const char *const terrains[] = {"complex", "stable", "dynamic", NULL};
    static const char *const needs[] = {"all", "any", NULL};
    int choice = 0;
    if (!read_view(job)) return false;
    if (job->def.view == YOMP_VIEW_TOP) {
        if (!read_setting(job, "pricing", pricings, "write depth or time", &choice)) return false;
        if (choice == 1) job->def.pricing = YOMP_PRICING_TIME;
        return true;
    }
    if (!read_setting(job, "terrain", terrains, "write stable, complex or dynamic", &choice))
        return false;
    if (choice >= 0) job->def.terrain = choice;
    if (!read_setting(job, "needs", needs, "write all or any", &choice)) return false;
    job->classifier.wins_alone = choice == 1;
    return true;
}

/* An infinite map ends where its chunks do, and a tile beyond any piece that sticks out. */
static yl_box bounds_of(const yl_map *map, const yl_pieces *pieces) {
    yl_box box = {{0, 0}, map->size};
    if (!map->infinite) return box;

    yomp_vec2 cell = map->layout.cell_size;
    yl_box used = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const yl_layer *layer = map->layers; layer; layer = layer->next) {
        yl_frame offset = yl_shifted_frame(layer->offset);
        for (size_t i = 0; i < layer->chunks.count; i++) {
            yl_box chunk = yl_block_bounds(&map->layout, layer->chunks.items[i].span);
            yl_stretch(&used, (yl_box){yl_place_point(offset, chunk.low),
                                       yl_place_point(offset, chunk.high)});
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
        yl_stretch(&box, piece);
    }
    return box;
}

static bool make_scene(const furnishing *job, yl_box bounds, yomp_scene **scene) {
    yomp_error error = YOMP_INIT(yomp_error);
    yomp_scene_def def = job->def;
    bounds.low.y -= (double)job->profile.headroom;
    def.origin = bounds.low;
    def.size = yl_box_size(bounds);
    return yl_succeeded(job->reader, yomp_scene_create(&def, scene, &error), &error,
                        job->map->tags.place);
}

/* The scene can then use their memory. */
static void release_cells(const furnishing *job) {
    for (const yl_layer *layer = job->map->layers; layer; layer = layer->next) {
        for (size_t i = 0; i < layer->chunks.count; i++) {
            const yl_chunk *chunk = &layer->chunks.items[i];
            yl_release(job->reader, chunk->cells,
                       (size_t)(chunk->span.columns * chunk->span.rows) * sizeof *chunk->cells);
        }
    }
}

static bool make_rules(furnishing *job) {
    yl_rules *rules = &job->classifier.rules;
    *rules = (yl_rules){.reader = job->reader, .map = job->map, .view = job->def.view};
    return yl_add_our_classes(rules) && yl_apply_profile(&job->profile, rules, job->map) &&
           yl_add_callers_rules(rules) &&
           yl_detect(rules, job->profile.undetected ? UINT32_MAX : job->reader->def.undetected);
}

/* Defaults follow a scene's tile size, and are needed before the real scene's bounds are known. */
static bool make_pieces(furnishing *job) {
    yomp_scene *sample = NULL;
    if (!make_scene(job, (yl_box){{0, 0}, {1, 1}}, &sample)) return false;
    job->classifier.sample = sample;
    job->classifier.body = yomp_default_body_def(job->def.tile_size);
    bool made = yl_read_profile_body(job->reader, &job->profile, &job->classifier.body) &&
                yl_gather_pieces(&job->classifier, &job->pieces);
    yomp_scene_destroy(sample);
    release_cells(job);
    yl_pieces named = job->pieces; /* plain walls come first in most maps, and may be many */
    for (; named.count > 0 && !named.items->details && yl_class_of(named.items) == YOMP_CLASS_SOLID;
         named.count--)
        named.items++;
    return made && yl_distinguish_names(job->reader, job->def.view, &named) &&
           yl_wire_pieces(job->reader, &named) &&
           (job->def.view != YOMP_VIEW_SIDE ||
            yl_settle_spawns(job->reader, job->classifier.body.size, &job->pieces));
}

/* Slanted cells do not fill the box around them, and nobody may walk round the map's walls there.
 */
static bool fence_in(const furnishing *job, yomp_scene *scene) {
    const yl_layout *layout = &job->map->layout;
    if (layout->orientation == YL_ORTHOGONAL || job->map->infinite) return true;
    yl_points rim = {0};
    if (!yl_trace_block(job->reader, layout, (yl_span){0, 0, layout->columns, layout->rows}, &rim))
        return false;
    yomp_item_def fence = yomp_default_item_def(scene, YOMP_CLASS_SOLID);
    fence.rule = "the map's edge";
    fence.points = rim.items;
    fence.point_count = (uint32_t)rim.count;
    fence.open = true;
    yomp_error error = YOMP_INIT(yomp_error);
    return yl_succeeded(job->reader, yomp_scene_add_item(scene, &fence, &error), &error,
                        job->map->tags.place);
}

/* A map made for another game still loads with a fault in its wiring or its spawn, so that its
 * author can look at it. A run refuses it. */
static bool check_furnished(const furnishing *job, yomp_scene *scene) {
    yl_reader *reader = job->reader;
    yl_place file = {job->map->tags.place.file, 0};
    yomp_error error = YOMP_INIT(yomp_error);
    if (job->def.view == YOMP_VIEW_SIDE &&
        !yl_succeeded(reader, yomp_scene_set_body(scene, &job->classifier.body, &error), &error,
                      (yl_place){reader->def.profile, 0}))
        return false;
    yomp_status status = yomp_scene_check(scene, &error);
    if (status == YOMP_OK || status == YOMP_ERROR_MEMORY || job->made_for_us)
        return yl_succeeded(reader, status, &error, file);
    return yl_warn(reader, file, "%s; %s", error.cause, error.remedy);
}

bool yl_furnish_scene(yl_reader *reader, yl_map *map, yomp_scene **scene) {
    furnishing job = {reader, map, .def = yomp_default_scene_def(0, 0)};
    job.def.tile_size = fmin(map->layout.cell_size.x, map->layout.cell_size.y);
    job.def.allocator = reader->def.allocator;
    job.made_for_us = yl_find_property(&map->tags, "view") != NULL;
    return yl_open_profile(reader, map, &job.profile) && read_settings(&job) && make_rules(&job) &&
           make_pieces(&job) && yl_advise(&job.classifier.rules, &job.pieces) &&
           make_scene(&job, bounds_of(map, &job.pieces), scene) &&
           yl_store_pieces(reader, &job.pieces, *scene) && fence_in(&job, *scene) &&
           check_furnished(&job, *scene);
}
