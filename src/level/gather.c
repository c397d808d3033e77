/* Walks a map's layers, and makes a piece of each tile and object that has a meaning. */
#include "piece.h"

#include <string.h>

/* A layer repeats a few tiles many times, so what each means is remembered. */
enum { REMEMBERED_TILES = 256 };

typedef struct known_tile {
    const yl_layer *layer; /* that this holds for */
    uint32_t cell;
    yl_stamp stamp;
    yl_meaning meaning;
} known_tile;

typedef struct gatherer {
    yl_reader *reader;
    yl_classifier *classifier;
    yl_pieces *pieces;
    size_t layer_start; /* the first piece of this layer's tiles */
    yl_outline outline;
    known_tile *known;
} gatherer;

/* Where a piece comes from: an object, or without one, a cell. */
typedef struct source {
    yl_thing thing;
    int64_t column, row;
    yl_place place;
} source;

static bool blocks(yomp_class kind) {
    return kind == YOMP_CLASS_SOLID || kind == YOMP_CLASS_BREAKABLE;
}

/* Reports name breakables, spawns and goals, so those without a name get one that says where they
 * are in the editor. */
static const char *name_of(yl_reader *reader, const source *from, const yl_meaning *meaning) {
    yomp_class kind = meaning->item.kind;
    const yl_object *object = from->thing.object;
    const char *layer = from->thing.layer->tags.name;
    if (object && *object->tags.name) return object->tags.name;
    if (kind == YOMP_CLASS_SOLID || kind == YOMP_CLASS_TERRAIN) return "";
    if (object && object->id == 0) return meaning->label;
    if (object) return yl_format(reader, "%s#%lu", meaning->label, (unsigned long)object->id);
    if (!*layer) layer = meaning->label;
    if (kind == YOMP_CLASS_GOAL) return layer;
    return yl_format(reader, "%s@%lld:%lld", layer, (long long)from->column, (long long)from->row);
}

static bool add_piece(gatherer *work, const source *from, const yl_meaning *meaning,
                      yl_box bounds) {
    yl_reader *reader = work->reader;
    yl_pieces *pieces = work->pieces;
    const yl_object *object = from->thing.object;
    yl_piece piece = {meaning->item, bounds, from->place, object ? object->id : 0};
    piece.item.name = name_of(reader, from, meaning);
    if (!piece.item.name) return false;

    /* Joining rows as they come keeps a large layer from ever being a piece for each cell. */
    bool follows_tile = !object && pieces->count > work->layer_start;
    if (follows_tile && yl_join_pieces(&pieces->items[pieces->count - 1], &piece)) return true;
    if (pieces->count >= reader->def.max_items) {
        return YL_FAIL(reader, YOMP_ERROR_LIMIT, from->place, "raise max_items (--max-items)",
                       "the level has more than %lu shapes", (unsigned long)reader->def.max_items);
    }
    return YL_PUSH(reader, *pieces, piece);
}

static const char *describe_form(const yl_object *object, yl_figure figure) {
    static const char *const names[] = {[YL_RECTANGLE] = "a rotated rectangle",
                                        [YL_ELLIPSE] = "an ellipse",
                                        [YL_CAPSULE] = "a capsule",
                                        [YL_POLYGON] = "a polygon",
                                        [YL_TEXT] = "a rotated rectangle",
                                        [YL_TILE] = "a rotated tile"};
    return figure == YL_DOT ? "a point" : figure == YL_LINE ? "a line" : names[object->form];
}

static bool add_marker(gatherer *work, const source *from, const yl_meaning *meaning,
                       const yl_object *object) {
    yl_figure figure = work->outline.figure;
    yl_box box = work->outline.bounds;
    bool flat = box.low.x == box.high.x || box.low.y == box.high.y;
    if (figure == YL_LINE && flat && meaning->item.kind == YOMP_CLASS_GOAL) {
        return YL_BAD(work->reader, object->tags.place, "make it a point, or give it some area",
                      "a goal cannot be a line");
    }
    if (figure != YL_BOX && !flat &&
        !yl_warn(work->reader, object->tags.place,
                 "this %s is %s, and is read as the upright rectangle around it",
                 yomp_class_name(meaning->item.kind), describe_form(object, figure)))
        return false;
    return add_piece(work, from, meaning, box);
}

/* `object` is the source's own, or one of its tile's colliders. */
static bool add_outline(gatherer *work, const source *from, const yl_meaning *meaning,
                        const yl_object *object, yl_frame frame) {
    yl_reader *reader = work->reader;
    const yl_outline *outline = &work->outline;
    if (!yl_trace_outline(reader, object, frame, &work->outline)) return false;
    yomp_class kind = meaning->item.kind;
    if (kind == YOMP_CLASS_SPAWN || kind == YOMP_CLASS_GOAL)
        return add_marker(work, from, meaning, object);
    if (outline->figure == YL_BOX) return add_piece(work, from, meaning, outline->bounds);

    const char *form = describe_form(object, outline->figure);
    if (outline->figure == YL_DOT || (outline->figure == YL_LINE && kind == YOMP_CLASS_TERRAIN)) {
        /* Layers of shapes often hold a few markers too. */
        if (object->form == YL_POINT && meaning->by_layer) return true;
        return yl_warn(reader, object->tags.place, "this %s is %s, with no area, and is ignored",
                       yomp_class_name(kind), form);
    }
    if (kind == YOMP_CLASS_BREAKABLE) {
        return YL_BAD(reader, object->tags.place, "use upright rectangles, or make it a solid",
                      "a breakable must be an upright rectangle, but this is %s", form);
    }

    size_t size = outline->points.count * sizeof(yomp_vec2);
    yomp_vec2 *points = yl_allocate(reader, size);
    if (!points) return false;
    yl_meaning shaped = *meaning;
    shaped.item.points = memcpy(points, outline->points.items, size);
    shaped.item.point_count = (uint32_t)outline->points.count;
    shaped.item.open = outline->figure == YL_LINE;
    source traced = *from;
    traced.place = object->tags.place;
    return add_piece(work, &traced, &shaped, outline->bounds);
}

static bool has_colliders(const yl_tile *tile) {
    return tile && tile->colliders.count > 0;
}

/* A tile that blocks does so with its colliders, if it has any. Otherwise it counts whole. */
static bool counts_whole(const yl_meaning *meaning, const yl_tile *tile) {
    return meaning->picked && !(blocks(meaning->item.kind) && has_colliders(tile));
}

static bool add_colliders(gatherer *work, source from, yl_frame frame) {
    const yl_objects *colliders = &from.thing.tile->colliders;
    for (size_t i = 0; i < colliders->count; i++) {
        from.thing.collider = &colliders->items[i];
        yl_meaning meaning;
        if (!yl_classify(work->classifier, from.thing, &meaning)) return false;
        if (!meaning.picked || !(meaning.by_collider || blocks(meaning.item.kind))) continue;
        if (!add_outline(work, &from, &meaning, from.thing.collider, frame)) return false;
    }
    return true;
}

static bool gather_object(gatherer *work, const yl_layer *layer, const yl_object *object) {
    const yl_tile *tile = object->form == YL_TILE ? object->stamp.tile : NULL;
    source from = {.thing = {NULL, object, tile, layer}, .place = object->tags.place};
    yl_frame frame = yl_shifted_frame(layer->offset);
    yl_meaning meaning;
    work->reader->place = from.place;
    if (!yl_classify(work->classifier, from.thing, &meaning)) return false;
    if (meaning.picked && meaning.by_layer && object->form == YL_TEXT) return true; /* a note */
    if (counts_whole(&meaning, tile) && !add_outline(work, &from, &meaning, object, frame))
        return false;
    return !has_colliders(tile) || add_colliders(work, from, yl_tile_object_frame(object, frame));
}

static const known_tile *know_tile(gatherer *work, const yl_layer *layer, uint32_t cell,
                                   yl_place place) {
    known_tile *known = &work->known[(cell ^ cell >> 24) % REMEMBERED_TILES];
    if (known->layer == layer && known->cell == cell) return known;
    if (!yl_find_stamp(work->reader, &work->classifier->map->palette, cell, place, &known->stamp))
        return NULL;
    yl_thing thing = {NULL, NULL, known->stamp.tile, layer};
    if (!yl_classify(work->classifier, thing, &known->meaning)) return NULL;
    known->layer = layer;
    known->cell = cell;
    return known;
}

static bool gather_cell(gatherer *work, source from, uint32_t cell) {
    const known_tile *known = know_tile(work, from.thing.layer, cell, from.place);
    if (!known) return false;
    from.thing.tile = known->stamp.tile;
    yomp_vec2 size = work->classifier->map->cell_size;
    yomp_vec2 corner = {(double)from.column * size.x, (double)from.row * size.y};
    yl_box box = {corner, {corner.x + size.x, corner.y + size.y}};
    if (counts_whole(&known->meaning, from.thing.tile) &&
        !add_piece(work, &from, &known->meaning, box))
        return false;
    return !has_colliders(from.thing.tile) ||
           add_colliders(work, from, yl_cell_frame(&known->stamp, corner, size));
}

static bool gather_chunk(gatherer *work, const yl_layer *layer, const yl_chunk *chunk) {
    source from = {.thing = {.layer = layer}, .place = chunk->place};
    work->reader->place = chunk->place;
    const uint32_t *cell = chunk->cells;
    for (int64_t row = 0; row < chunk->rows && chunk->columns > 0; row++) {
        for (int64_t column = 0; column < chunk->columns; column++, cell++) {
            if ((*cell & YL_TILE_ID) == 0) continue;
            from.column = chunk->column + column;
            from.row = chunk->row + row;
            if (!gather_cell(work, from, *cell)) return false;
        }
    }
    return true;
}

static yomp_vec2 shifted(yomp_vec2 point, yomp_vec2 offset) {
    return (yomp_vec2){point.x + offset.x, point.y + offset.y};
}

/* The layer's offset comes last, as a fractional one would round neighbours' sides apart. */
static bool gather_tiles(gatherer *work, const yl_layer *layer) {
    yl_pieces *pieces = work->pieces;
    work->layer_start = pieces->count;
    for (size_t i = 0; i < layer->chunks.count; i++) {
        if (!gather_chunk(work, layer, &layer->chunks.items[i])) return false;
    }
    yl_merge_pieces(pieces, work->layer_start);
    for (size_t i = work->layer_start; i < pieces->count; i++) {
        yl_piece *piece = &pieces->items[i];
        piece->bounds.low = shifted(piece->bounds.low, layer->offset);
        piece->bounds.high = shifted(piece->bounds.high, layer->offset);
        yomp_vec2 *points = (yomp_vec2 *)piece->item.points; /* the piece's own copy */
        for (uint32_t j = 0; j < piece->item.point_count; j++)
            points[j] = shifted(points[j], layer->offset);
    }
    return true;
}

bool yl_gather_pieces(yl_classifier *classifier, yl_pieces *pieces) {
    gatherer work = {.reader = classifier->reader, .classifier = classifier, .pieces = pieces};
    work.known = yl_allocate(work.reader, REMEMBERED_TILES * sizeof *work.known);
    if (!work.known) return false;
    for (const yl_layer *layer = classifier->map->layers; layer; layer = layer->next) {
        if (!gather_tiles(&work, layer)) return false;
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (!gather_object(&work, layer, &layer->objects.items[i])) return false;
        }
    }
    return true;
}
