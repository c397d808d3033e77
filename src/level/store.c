/* From pieces to a scene's items. */
#include "piece.h"

#include "entry.h"

/* For a failure that the scene has written into the reader's error. */
static bool blame_piece(yl_reader *reader, const yl_piece *piece, yomp_status status) {
    yomp_error error = reader->error;
    const yl_layer *layer = piece->meaning->thing.layer;
    return yl_succeeded(reader, status, &error,
                        piece->details ? piece->details->place : layer->tags.place);
}

/* Outlines drawn by hand often overshoot their start. Games take that, and the line blocks as well
 * as the polygon would. */
static bool store_as_line(yl_reader *reader, yomp_item_def item, yl_place place,
                          yomp_scene *scene) {
    yomp_vec2 *loop = yl_allocate(reader, (item.point_count + (size_t)1) * sizeof *loop);
    if (!loop) return false;
    for (uint32_t i = 0; i <= item.point_count; i++)
        loop[i] = item.points[i < item.point_count ? i : 0];
    item.points = loop;
    item.point_count++;
    item.open = true;
    yomp_error error = YOMP_INIT(yomp_error);
    return yl_succeeded(reader, yomp_scene_add_item(scene, &item, &error), &error, place) &&
           yl_warn(reader, place,
                   "this polygon crosses or touches itself, so only its outline is a %s",
                   yomp_class_name(item.kind));
}

static bool store_piece(yl_reader *reader, const yl_piece *piece, yomp_scene *scene) {
    yomp_item_def item = piece->meaning->item;
    const yl_details *details = piece->details;
    item.center = yl_box_center(piece->bounds);
    item.size = yl_box_size(piece->bounds);
    if (details) {
        item.name = details->name;
        item.target = details->target;
        item.opens = details->opens;
        item.owner = details->owner;
        item.brain = details->brain;
        item.brain_text = details->brain_text;
        item.quarry = details->quarry;
        item.patrol = details->patrol;
        item.travel = details->travel;
        item.points = details->points;
        item.point_count = details->point_count;
        item.open = details->open;
    }
    yomp_status status = yomp_scene_add_item(scene, &item, &reader->error);
    if (status == YOMP_OK) return true;
    bool foreign = piece->meaning->rule->origin != YL_OUR_CLASS;
    bool needs_area = item.kind == YOMP_CLASS_TERRAIN || item.kind == YOMP_CLASS_WATER;
    if (status == YOMP_ERROR_ARGUMENT && foreign && details && item.points && !item.open &&
        !needs_area)
        return store_as_line(reader, item, details->place, scene);
    return blame_piece(reader, piece, status);
}

static bool store_copy(yl_reader *reader, const yl_piece *piece, uint32_t original,
                       yomp_scene *scene) {
    yomp_status status = yomp_scene_copy_item(scene, original, yl_box_center(piece->bounds),
                                              yl_box_size(piece->bounds), &reader->error);
    return status == YOMP_OK || blame_piece(reader, piece, status);
}

/* From the spawn through the middles of its route's cells, or in side view, of their floors. */
static bool store_route(yl_reader *reader, const yl_piece *spawn, yomp_scene *scene) {
    const yl_route *route = spawn->details->route;
    const yl_layer *layer = spawn->meaning->thing.layer;
    yomp_vec2 *points = yl_allocate(reader, (route->cells.count + 1) * sizeof *points);
    if (!points) return false;
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    yomp_scene_get_info(scene, &info, NULL);
    bool on_foot = info.view == YOMP_VIEW_SIDE;
    points[0] = yl_box_center(spawn->bounds);
    if (on_foot) points[0].y = spawn->bounds.high.y;
    for (size_t i = 0; i < route->cells.count; i++) {
        yomp_vec2 cell = route->cells.items[i];
        points[i + 1].x = layer->offset.x + (cell.x + 0.5) * layer->cell_size.x;
        points[i + 1].y = layer->offset.y + (cell.y + (on_foot ? 1 : 0.5)) * layer->cell_size.y;
    }
    yomp_item_def item = yomp_default_item_def(scene, YOMP_CLASS_PATROL);
    item.name = spawn->details->patrol;
    item.points = points;
    item.point_count = (uint32_t)route->cells.count + 1;
    item.open = !route->loops;
    yomp_status status = yomp_scene_add_item(scene, &item, &reader->error);
    return status == YOMP_OK || blame_piece(reader, spawn, status);
}

bool yl_store_pieces(yl_reader *reader, const yl_pieces *pieces, yomp_scene *scene) {
    uint64_t units = 0;
    uint32_t stored = 0;
    const yl_meaning *plain = NULL; /* of the last item, if that has nothing else but a box */
    reader->error.struct_size = sizeof reader->error;
    for (size_t i = 0; i < pieces->count; i++) {
        const yl_piece *piece = &pieces->items[i];
        if (yl_class_of(piece) == YOMP_CLASS_SPAWN) units += piece->meaning->item.count;
        if (units > reader->def.max_items) {
            return YL_FAIL(reader, YOMP_ERROR_LIMIT, piece->details->place,
                           "raise max_items (--max-items)", "the level has more than %lu units",
                           (unsigned long)reader->def.max_items);
        }
        if (yl_class_of(piece) == YL_WAYPOINT) continue;
        bool repeats = plain == piece->meaning && !piece->details;
        if (!(repeats ? store_copy(reader, piece, stored - 1, scene)
                      : store_piece(reader, piece, scene)))
            return false;
        plain = piece->details ? NULL : piece->meaning;
        stored++;
    }
    for (size_t i = 0; i < pieces->count; i++) {
        const yl_piece *piece = &pieces->items[i];
        if (piece->details && piece->details->route && !store_route(reader, piece, scene))
            return false;
    }
    return true;
}
