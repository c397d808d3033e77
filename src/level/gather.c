/* Walks a map's layers, and makes a piece of each object that has a meaning. */
#include "gather.h"

#include <math.h>
#include <string.h>

#define COLLIDING (YL_OF(SOLID) | YL_OF(BREAKABLE) | YL_OF(ONEWAY) | YL_OF(LAVA) | YL_OF(HAZARD))
#define POLYGONS \
    (YL_OF(SOLID) | YL_OF(TERRAIN) | YL_OF(ONEWAY) | YL_OF(WATER) | YL_OF(LAVA) | YL_OF(HAZARD))
#define LINES (YL_OF(SOLID) | YL_OF(ONEWAY) | YL_OF(LAVA) | YL_OF(HAZARD))
#define MARKERS (YL_OF(SPAWN) | YL_OF(GOAL) | YL_OF(CHECKPOINT))
#define THICKENED \
    (YL_OF(CRUMBLING) | YL_OF(LADDER) | YL_OF(PLATE) | YL_OF(DOOR) | YL_OF(MOVER) | \
     YL_OF(CHECKPOINT))

static bool is_among(const yl_meaning *meaning, uint32_t classes) {
    return meaning->item.kind >= 0 && classes & YL_BIT(meaning->item.kind);
}

static bool takes_colliders(const yl_meaning *meaning) {
    return is_among(meaning, COLLIDING) && meaning->rule->shape.count == 0;
}

/* A point on a tile is a marker, or a stray click. */
static bool has_colliders(const yl_tile *tile) {
    for (size_t i = 0; tile && i < tile->colliders.count; i++) {
        const yl_object *collider = &tile->colliders.items[i];
        bool sized = collider->size.x != 0 || collider->size.y != 0 || collider->points.count > 1;
        if (sized && collider->form != YL_POINT) return true;
    }
    return false;
}

bool yl_counts_whole(const yl_meaning *meaning) {
    const yl_stamp *stamp = meaning ? meaning->thing.stamp : NULL;
    return meaning && !(stamp && has_colliders(stamp->tile) && takes_colliders(meaning));
}

bool yl_counts_as_collider(const yl_meaning *meaning) {
    return meaning && (meaning->rank == YL_ON_COLLIDER || takes_colliders(meaning));
}

bool yl_refuse_more_pieces(yl_reader *reader) {
    return YL_FAIL(reader, YOMP_ERROR_LIMIT, reader->place, "raise max_items (--max-items)",
                   "the level has more than %lu shapes", (unsigned long)reader->def.max_items);
}

bool yl_detail_piece(yl_reader *reader, yl_piece *piece) {
    if (piece->details) return true;
    piece->details = yl_allocate(reader, sizeof *piece->details);
    if (!piece->details) return false;
    *piece->details = (yl_details){.object = piece->meaning->thing.object,
                                   .place = reader->place,
                                   .family = "",
                                   .name = "",
                                   .travel = piece->meaning->item.travel};
    return true;
}

static const char *describe_form(yl_form form, yl_figure figure) {
    static const char *const names[] = {[YL_RECTANGLE] = "a rotated rectangle",
                                        [YL_ELLIPSE] = "an ellipse",
                                        [YL_CAPSULE] = "a capsule",
                                        [YL_POLYGON] = "a polygon",
                                        [YL_TEXT] = "a rotated rectangle",
                                        [YL_TILE] = "a rotated tile"};
    return figure == YL_DOT ? "a point" : figure == YL_LINE ? "a line" : names[form];
}

/* A plate drawn as a line lies on the floor, and any other such thing carries on the line. */
static void thicken(yl_piece *piece) {
    yl_box *box = &piece->bounds;
    yomp_vec2 cell = piece->meaning->thing.layer->cell_size;
    yomp_class kind = yl_class_of(piece);
    if (box->low.x == box->high.x) {
        double half = kind == YOMP_CLASS_LADDER ? cell.x / 2 : cell.x / 8;
        box->low.x -= half;
        box->high.x += half;
    } else if (kind == YOMP_CLASS_PLATE || kind == YOMP_CLASS_CHECKPOINT) {
        box->low.y -= cell.y / 4;
    } else {
        box->high.y += cell.y / 4;
    }
}

static bool keep_outline(yl_gatherer *work, yl_piece *piece, yl_place place) {
    const yl_points *points = &work->outline.points;
    size_t size = points->count * sizeof(yomp_vec2);
    yomp_vec2 *copy = yl_allocate(work->reader, size);
    if (!copy || !yl_detail_piece(work->reader, piece)) return false;
    piece->details->points = memcpy(copy, points->items, size);
    piece->details->point_count = (uint32_t)points->count;
    piece->details->open = work->outline.figure == YL_LINE;
    piece->details->place = place;
    return true;
}

bool yl_shape_piece(yl_gatherer *work, yl_piece *piece, yl_form form, yl_place place) {
    yl_reader *reader = work->reader;
    const yl_meaning *meaning = piece->meaning;
    yomp_class kind = meaning->item.kind;
    yl_figure figure = work->outline.figure;
    yl_box box = piece->bounds = work->outline.bounds;
    if (kind == YOMP_CLASS_PATROL) return keep_outline(work, piece, place);
    if (figure == YL_BOX || kind == YL_WAYPOINT) return true;
    if (figure != YL_DOT && is_among(meaning, figure == YL_LINE ? LINES : POLYGONS))
        return keep_outline(work, piece, place);

    bool flat = box.low.x == box.high.x || box.low.y == box.high.y;
    bool guessed = meaning->rule->origin == YL_DETECTED;
    bool slanted = work->map->layout.orientation != YL_ORTHOGONAL;
    const char *looks = slanted && !flat ? "slanted" : describe_form(form, figure);
    if (flat && figure == YL_LINE && is_among(meaning, THICKENED)) {
        thicken(piece);
        return true;
    }
    if (flat && figure == YL_LINE && kind == YOMP_CLASS_GOAL) {
        piece->bounds.low = piece->bounds.high = yl_box_center(box);
        return guessed || YL_BAD(reader, place, "make it a point, or give it some area",
                                 "a goal cannot be a line");
    }
    if (flat && is_among(meaning, MARKERS)) return true;
    if (figure == YL_DOT || is_among(meaning, POLYGONS) || (flat && guessed)) {
        piece->meaning = NULL;
        /* Layers of shapes often hold a few markers too. */
        return guessed || (form == YL_POINT && meaning->rank >= YL_ON_LAYER) ||
               yl_warn(reader, place, "this %s is %s, with no area, and is ignored",
                       yomp_class_name(kind), looks);
    }
    if (kind == YOMP_CLASS_BREAKABLE && (flat || !(guessed || slanted))) {
        return YL_BAD(reader, place, "use upright rectangles, or make it a solid",
                      "a breakable must be an upright rectangle, but this is %s", looks);
    }
    return yl_warn(reader, place, "this %s is %s, and is read as the upright rectangle around it",
                   yomp_class_name(kind), looks);
}

bool yl_trace_given_shape(yl_gatherer *work, const yl_meaning *meaning, yl_box box) {
    const yl_points *shape = &meaning->rule->shape;
    uint32_t flips = meaning->thing.stamp ? meaning->thing.stamp->flips : 0;
    yomp_vec2 size = yl_box_size(box);
    work->outline.points.count = 0;
    for (size_t i = 0; i < (shape->count == 2 ? 4 : shape->count); i++) {
        yomp_vec2 share = shape->count > 2 ? shape->items[i]
                                           : (yomp_vec2){shape->items[i == 1 || i == 2].x,
                                                         shape->items[i >= 2].y};
        if (flips & YL_FLIP_DIAGONAL) share = (yomp_vec2){share.y, share.x};
        if (flips & YL_FLIP_X) share.x = 1 - share.x;
        if (flips & YL_FLIP_Y) share.y = 1 - share.y;
        yl_frame frame = {box.low, {size.x, 0}, {0, size.y}};
        if (!yl_add_point(work->reader, &work->outline.points, frame, share)) return false;
    }
    yl_measure_outline(&work->outline, true);
    return true;
}

bool yl_is_too_small(const yl_meaning *meaning, yl_box box) {
    yomp_vec2 least = meaning->rule->at_least;
    yomp_vec2 cell = meaning->thing.layer->cell_size;
    return yl_box_size(box).x < least.x * cell.x || yl_box_size(box).y < least.y * cell.y;
}

/* `drawn` is the meaning's object, or one of its tile's colliders. */
static bool add_drawn(yl_gatherer *work, const yl_meaning *meaning, const yl_object *drawn,
                      yl_holder holder) {
    yl_piece piece = {.meaning = meaning};
    work->reader->place = meaning->thing.object->tags.place;
    if (!yl_trace_outline(work->reader, drawn, holder, &work->outline)) return false;
    if (yl_is_too_small(meaning, work->outline.bounds)) return true;
    if (meaning->rule->shape.count > 0 &&
        !yl_trace_given_shape(work, meaning, work->outline.bounds))
        return false;
    return yl_detail_piece(work->reader, &piece) && yl_name_piece(work->reader, &piece) &&
           yl_shape_piece(work, &piece, drawn->form, drawn->tags.place) &&
           yl_add_piece(work, piece);
}

static bool gather_object(yl_gatherer *work, const yl_layer *layer, const yl_object *object) {
    yl_thing thing = {NULL, object, yl_stamp_of(object), layer};
    yl_holder holder = {yl_shifted_frame(layer->offset), yl_shifted_frame((yomp_vec2){0, 0})};
    if (!layer->is_upright) holder.slant = yl_object_slant(&work->map->layout);
    const yl_meaning *meaning = NULL;
    work->reader->place = object->tags.place;
    if (!yl_classify(work->classifier, thing, &meaning)) return false;
    if (meaning && object->form == YL_TEXT &&
        (meaning->rank >= YL_ON_LAYER || meaning->rule->origin == YL_DETECTED))
        return true; /* a note */
    if (yl_counts_whole(meaning) && !add_drawn(work, meaning, object, holder)) return false;

    const yl_tile *tile = thing.stamp ? thing.stamp->tile : NULL;
    for (size_t i = 0; tile && i < tile->colliders.count; i++) {
        thing.collider = &tile->colliders.items[i];
        if (!yl_classify(work->classifier, thing, &meaning)) return false;
        if (yl_counts_as_collider(meaning) &&
            !add_drawn(work, meaning, thing.collider, yl_tile_object_holder(object, holder)))
            return false;
    }
    return true;
}

bool yl_gather_pieces(yl_classifier *classifier, yl_pieces *pieces) {
    yl_gatherer work = {classifier->rules.reader, classifier, classifier->rules.map,
                        .pieces = pieces};
    for (const yl_layer *layer = work.map->layers; layer; layer = layer->next) {
        if (!yl_gather_tiles(&work, layer)) return false;
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (!gather_object(&work, layer, &layer->objects.items[i])) return false;
        }
    }
    return true;
}
