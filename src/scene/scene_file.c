/* The baked-level format, which docs/formats.md lays out. What is read goes through the same calls
 * as a game's items do, and so through the same checks. */
#include "base/envelope.h"
#include "body/stored.h"
#include "scene/scene.h"

/* The fields of an item, in their stored order. A new one goes last, under a new version. */
#define YM_ITEM_AT(field) offsetof(yomp_item_def, field)
#define YM_COUNT_OF(array) (sizeof(array) / sizeof *(array))

static const size_t STORED_ITEM_NUMBERS[] = {
    YM_ITEM_AT(hp),       YM_ITEM_AT(multiplier),   YM_ITEM_AT(radius),
    YM_ITEM_AT(speed),    YM_ITEM_AT(range),        YM_ITEM_AT(dps),
    YM_ITEM_AT(travel.x), YM_ITEM_AT(travel.y),     YM_ITEM_AT(reach),
    YM_ITEM_AT(grace),    YM_ITEM_AT(delay),        YM_ITEM_AT(respawn),
    YM_ITEM_AT(linger),   YM_ITEM_AT(open_speed),   YM_ITEM_AT(close_speed),
    YM_ITEM_AT(wait),     YM_ITEM_AT(intelligence), YM_ITEM_AT(restlessness),
    YM_ITEM_AT(sight)};
static const size_t STORED_ITEM_FLAGS[] = {
    YM_ITEM_AT(open),  YM_ITEM_AT(teleport),  YM_ITEM_AT(firm),  YM_ITEM_AT(swim),
    YM_ITEM_AT(latch), YM_ITEM_AT(needs_all), YM_ITEM_AT(touch), YM_ITEM_AT(wins_alone)};
static const size_t STORED_ITEM_TEXTS[] = {
    YM_ITEM_AT(name),   YM_ITEM_AT(rule),   YM_ITEM_AT(target), YM_ITEM_AT(opens),
    YM_ITEM_AT(owner),  YM_ITEM_AT(immune), YM_ITEM_AT(brain),  YM_ITEM_AT(brain_text),
    YM_ITEM_AT(quarry), YM_ITEM_AT(patrol)};

enum { YM_LEAST_ITEM_BYTES = 14 };

static void *field_of_item(const yomp_item_def *item, size_t offset) {
    return (char *)item + offset;
}

static bool items_have_same_figures(const yomp_item_def *a, const yomp_item_def *b) {
    bool same = a->kind == b->kind && a->count == b->count && !a->body && !b->body;
    for (size_t i = 0; same && i < YM_COUNT_OF(STORED_ITEM_NUMBERS); i++) {
        same = memcmp(field_of_item(a, STORED_ITEM_NUMBERS[i]),
                      field_of_item(b, STORED_ITEM_NUMBERS[i]), sizeof(uint64_t)) == 0;
    }
    for (size_t i = 0; same && i < YM_COUNT_OF(STORED_ITEM_FLAGS); i++) {
        same = *(bool *)field_of_item(a, STORED_ITEM_FLAGS[i]) ==
               *(bool *)field_of_item(b, STORED_ITEM_FLAGS[i]);
    }
    for (size_t i = 0; same && i < YM_COUNT_OF(STORED_ITEM_TEXTS); i++) {
        same = strcmp(*(const char **)field_of_item(a, STORED_ITEM_TEXTS[i]),
                      *(const char **)field_of_item(b, STORED_ITEM_TEXTS[i])) == 0;
    }
    return same;
}

/* It is stored with its 0, so a reader's text can point into the bytes. */
static void walk_item_text(ym_stream *stream, const char **text) {
    uint32_t length = stream->is_reading ? 0 : (uint32_t)strlen(*text);
    ym_stream_count(stream, &length, 1);
    char *bytes = (char *)ym_stream_take(stream, (size_t)length + 1);
    if (!stream->is_reading) {
        if (bytes) memcpy(bytes, *text, (size_t)length + 1);
        return;
    }
    bool is_whole = bytes && memchr(bytes, 0, (size_t)length + 1) == bytes + length;
    *text = ym_stream_check(stream, is_whole, "text") ? bytes : "";
}

/* An item as it is walked, with room for what a reader's points to. */
typedef struct ym_stored_item {
    yomp_item_def def;
    yomp_body_def body;
    ym_points points;
} ym_stored_item;

static void walk_item_figures(ym_stream *stream, ym_stored_item *item, double tile_size) {
    yomp_item_def *def = &item->def;
    ym_stream_i32(stream, &def->kind);
    ym_stream_u32(stream, &def->count);
    for (size_t i = 0; i < YM_COUNT_OF(STORED_ITEM_NUMBERS); i++)
        ym_stream_value(stream, field_of_item(def, STORED_ITEM_NUMBERS[i]), sizeof(double));
    for (size_t i = 0; i < YM_COUNT_OF(STORED_ITEM_FLAGS); i++)
        ym_stream_bool(stream, (bool *)field_of_item(def, STORED_ITEM_FLAGS[i]));
    for (size_t i = 0; i < YM_COUNT_OF(STORED_ITEM_TEXTS); i++)
        walk_item_text(stream, (const char **)field_of_item(def, STORED_ITEM_TEXTS[i]));
    bool has_body = def->body != NULL;
    if (has_body && !stream->is_reading) item->body = *def->body;
    ym_stream_bool(stream, &has_body);
    if (has_body) ym_stream_body_def(stream, &item->body, tile_size);
    def->body = has_body ? &item->body : NULL;
}

/* Most of a map is runs of like walls, so an item may keep the figures of the one before. */
static void walk_stored_item(ym_stream *stream, ym_stored_item *item, bool *is_like_last,
                             double tile_size) {
    ym_stream_bool(stream, is_like_last);
    if (!*is_like_last) walk_item_figures(stream, item, tile_size);
    ym_stream_points(stream, &item->points);
    if (item->points.count > 0) return;
    ym_stream_vec2(stream, &item->def.center);
    ym_stream_vec2(stream, &item->def.size);
}

static void write_scene_items(ym_stream *stream, const yomp_scene *scene) {
    uint32_t count = scene->items.count;
    ym_stream_u32(stream, &count);
    for (uint32_t i = 0; i < count; i++) {
        ym_stored_item item;
        item.def = ym_scene_placed_item(scene, i);
        item.points.items = (yomp_vec2 *)item.def.points;
        item.points.count = item.points.capacity = item.def.point_count;
        bool is_like_last =
            i > 0 && items_have_same_figures(&item.def, ym_scene_item(scene, i - 1));
        walk_stored_item(stream, &item, &is_like_last, scene->def.tile_size);
    }
}

static yomp_status add_stored_item(yomp_scene *scene, ym_stored_item *item, bool is_like_last,
                                   yomp_error *error) {
    yomp_item_def *def = &item->def;
    bool is_copy = is_like_last && def->point_count == 0 && item->points.count == 0;
    def->points = item->points.items;
    def->point_count = item->points.count;
    yomp_error fault;
    fault.struct_size = sizeof fault;
    yomp_status status = is_copy ? yomp_scene_copy_item(scene, scene->items.count - 1, def->center,
                                                        def->size, &fault)
                                 : yomp_scene_add_item(scene, def, &fault);
    return ym_blame_stored(status, &fault, YM_LEVEL_FILE, error);
}

static void read_scene_items(ym_stream *stream, yomp_scene *scene) {
    ym_stored_item item;
    memset(&item, 0, sizeof item);
    item.def.struct_size = sizeof item.def;
    uint32_t count = 0;
    ym_stream_count(stream, &count, YM_LEAST_ITEM_BYTES);
    for (uint32_t i = 0; i < count && ym_stream_ok(stream); i++) {
        bool is_like_last = false;
        walk_stored_item(stream, &item, &is_like_last, scene->def.tile_size);
        if (ym_stream_check(stream, i > 0 || !is_like_last, "item"))
            ym_stream_stop(stream, add_stored_item(scene, &item, is_like_last, stream->error));
    }
    YM_RELEASE(stream->memory, item.points);
}

static void walk_scene_def(ym_stream *stream, yomp_scene_def *def) {
    ym_stream_i32(stream, &def->view);
    ym_stream_i32(stream, &def->pricing);
    ym_stream_i32(stream, &def->terrain);
    ym_stream_bool(stream, &def->y_up);
    ym_stream_vec2(stream, &def->origin);
    ym_stream_vec2(stream, &def->size);
    ym_stream_number(stream, &def->tile_size);
}

static void walk_scene_bake(ym_stream *stream, yomp_scene *scene) {
    ym_stream_bool(stream, &scene->is_baked);
    YM_STREAM_ARRAY(stream, scene->atlases, 2 * sizeof(uint32_t));
    for (uint32_t i = 0; i < scene->atlases.count; i++) {
        ym_scene_atlas *atlas = &scene->atlases.items[i];
        ym_stream_u32(stream, &atlas->character);
        YM_STREAM_ARRAY(stream, atlas->bytes, 1);
        ym_stream_values(stream, atlas->bytes.items, atlas->bytes.count, 1);
    }
    bool may_have_some = scene->is_baked && scene->def.view == YOMP_VIEW_SIDE;
    ym_stream_check(stream, may_have_some || scene->atlases.count == 0, "atlas");
}

/* A top-down scene has no use for its body. */
static void walk_scene_contents(ym_stream *stream, yomp_scene *scene) {
    if (scene->def.view == YOMP_VIEW_SIDE)
        ym_stream_body_def(stream, &scene->body, scene->def.tile_size);
    if (stream->is_reading) {
        read_scene_items(stream, scene);
    } else {
        write_scene_items(stream, scene);
    }
    walk_scene_bake(stream, scene);
}

yomp_status yomp_scene_save(const yomp_scene *scene, void *bytes, size_t capacity, size_t *size,
                            yomp_error *error) {
    YM_REQUIRE(scene);
    ym_stream stream = ym_envelope_begin(YM_LEVEL_FILE, bytes, capacity, error);
    walk_scene_def(&stream, &((yomp_scene *)scene)->def);
    walk_scene_contents(&stream, (yomp_scene *)scene);
    return ym_envelope_seal(&stream, YM_LEVEL_FILE, size);
}

static yomp_status fill_loaded_scene(ym_stream *stream, yomp_scene *scene, yomp_error *error) {
    stream->memory = &scene->memory;
    walk_scene_contents(stream, scene);
    YM_TRY(ym_stream_finish(stream));
    if (!scene->is_baked) return YOMP_OK;
    yomp_error fault;
    fault.struct_size = sizeof fault;
    return ym_blame_stored(ym_scene_try_bake(scene, &fault), &fault, YM_LEVEL_FILE, error);
}

yomp_status yomp_scene_load(const void *bytes, size_t size, const yomp_allocator *allocator,
                            yomp_scene **scene, yomp_error *error) {
    YM_REQUIRE(scene);
    *scene = NULL;
    ym_stream stream;
    YM_TRY(ym_envelope_open(&stream, YM_LEVEL_FILE, bytes, size, NULL, error));
    yomp_scene_def def = yomp_default_scene_def(0, 0);
    if (allocator) def.allocator = *allocator;
    walk_scene_def(&stream, &def);
    YM_TRY(stream.status);
    yomp_scene *made = NULL;
    yomp_error fault;
    fault.struct_size = sizeof fault;
    YM_TRY(ym_blame_stored(yomp_scene_create(&def, &made, &fault), &fault, YM_LEVEL_FILE, error));
    yomp_status status = fill_loaded_scene(&stream, made, error);
    if (status == YOMP_OK) {
        *scene = made;
    } else {
        yomp_scene_destroy(made);
    }
    return status;
}
