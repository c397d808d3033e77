#include "outline.h"

#include <math.h>

#define RADIANS_IN_A_DEGREE 0.017453292519943295
#define TURNING_ERROR 1e-10 /* the share by which rounding may bend a line that is turned */

/* The sides that stand for a quarter of an ellipse. They touch it from outside, and stray from it
 * by under 1% of its radius. */
enum { QUARTER_SIDES = 6 };

/* Cosine and sine by their series, since libm's differ between platforms in the last bit. Exact at
 * right angles, so that a rectangle turned by one stays upright. */
static yomp_vec2 direction_of(double degrees) {
    double turn = fmod(degrees, 360);
    double quarters = floor(turn / 90 + 0.5);
    double angle = (turn - 90 * quarters) * RADIANS_IN_A_DEGREE;
    yomp_vec2 direction = {1, 1};
    for (int n = 18; n > 0; n -= 2) {
        direction.x = 1 - direction.x * angle * angle / (n * (n - 1));
        direction.y = 1 - direction.y * angle * angle / (n * (n + 1));
    }
    direction.y *= angle;
    for (int i = ((int)quarters + 4) % 4; i > 0; i--)
        direction = (yomp_vec2){-direction.y, direction.x};
    return direction;
}

static yl_frame nested(yl_frame outer, yl_frame inner) {
    yl_frame turn = {{0, 0}, outer.across, outer.down};
    return (yl_frame){yl_place_point(outer, inner.origin), yl_place_point(turn, inner.across),
                      yl_place_point(turn, inner.down)};
}

static yl_frame turned_frame(yomp_vec2 origin, double degrees) {
    yomp_vec2 across = direction_of(degrees);
    return (yl_frame){origin, across, {-across.y, across.x}};
}

/* An object turns on the screen, after any slant. */
static yl_frame object_frame(const yl_object *object, yl_holder holder) {
    yomp_vec2 position = yl_place_point(holder.slant, object->position);
    return nested(holder.frame, turned_frame(position, object->rotation));
}

static yomp_vec2 flipped_size(const yl_stamp *stamp) {
    return stamp->flips & YL_FLIP_DIAGONAL ? (yomp_vec2){stamp->size.y, stamp->size.x}
                                           : stamp->size;
}

/* From a tile's image to the box at `corner` that it is flipped and scaled into. */
static yl_frame stamp_frame(const yl_stamp *stamp, yomp_vec2 corner, yomp_vec2 box) {
    yomp_vec2 size = flipped_size(stamp);
    yomp_vec2 scale = {size.x > 0 ? box.x / size.x : 1, size.y > 0 ? box.y / size.y : 1};
    if (stamp->tileset->keeps_aspect) scale.x = scale.y = fmin(scale.x, scale.y);
    yl_frame fitted = {
        {corner.x + (box.x - size.x * scale.x) / 2 + stamp->tileset->offset.x * scale.x,
         corner.y + (box.y - size.y * scale.y) / 2 + stamp->tileset->offset.y * scale.y},
        {scale.x, 0},
        {0, scale.y}};

    bool flip_x = stamp->flips & YL_FLIP_X;
    bool flip_y = stamp->flips & YL_FLIP_Y;
    yl_frame flipped = {
        {flip_x ? size.x : 0, flip_y ? size.y : 0}, {flip_x ? -1 : 1, 0}, {0, flip_y ? -1 : 1}};
    if (stamp->flips & YL_FLIP_DIAGONAL)
        flipped = nested(flipped, (yl_frame){{0, 0}, {0, 1}, {1, 0}});
    return nested(fitted, flipped);
}

static yl_holder tile_holder(const yl_stamp *stamp, yl_frame frame) {
    yomp_vec2 diamond = stamp->tileset->diamond;
    yl_holder holder = {frame, yl_shifted_frame((yomp_vec2){0, 0})};
    if (diamond.y <= 0) return holder;
    holder.slant = yl_object_slant(&(yl_layout){YL_ISOMETRIC, diamond, .rows = 1});
    holder.slant.origin.y = stamp->size.y - diamond.y;
    return holder;
}

/* A tile of another size than its cell stands on the cell's bottom left corner. */
yl_holder yl_cell_holder(const yl_stamp *stamp, yl_box cell, bool hexagonal) {
    yl_stamp shown = *stamp;
    if (hexagonal) shown.flips &= ~YL_TURN_60;
    yomp_vec2 box = stamp->tileset->fits_cell ? yl_box_size(cell) : flipped_size(&shown);
    yl_frame frame = stamp_frame(&shown, (yomp_vec2){cell.low.x, cell.high.y - box.y}, box);
    if (hexagonal && stamp->flips & (YL_TURN_60 | YL_TURN_120)) {
        double degrees =
            (stamp->flips & YL_TURN_60 ? 60 : 0) + (stamp->flips & YL_TURN_120 ? 120 : 0);
        yomp_vec2 middle = yl_place_point(frame, (yomp_vec2){shown.size.x / 2, shown.size.y / 2});
        frame.origin = (yomp_vec2){frame.origin.x - middle.x, frame.origin.y - middle.y};
        frame = nested(turned_frame(middle, degrees), frame);
    }
    return tile_holder(stamp, frame);
}

yl_holder yl_tile_object_holder(const yl_object *object, yl_holder layer) {
    yomp_vec2 anchor = object->stamp.tileset->anchor;
    yomp_vec2 corner = {-anchor.x * object->size.x, -anchor.y * object->size.y};
    yl_frame image = stamp_frame(&object->stamp, corner, object->size);
    return tile_holder(&object->stamp, nested(object_frame(object, layer), image));
}

static bool same_point(yomp_vec2 a, yomp_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

bool yl_add_point(yl_reader *reader, yl_points *points, yl_frame frame, yomp_vec2 point) {
    point = yl_place_point(frame, point);
    if (points->count > 0 && same_point(point, points->items[points->count - 1])) return true;
    return YL_PUSH(reader, *points, point);
}

/* A rectangle whose corners are quarters of an ellipse with these radii, which may be 0. */
static bool trace_rounded(yl_reader *reader, yl_points *points, yl_frame frame, yomp_vec2 size,
                          yomp_vec2 radii) {
    const double side_angle = 90.0 / QUARTER_SIDES;
    for (int corner = 0; corner < 4; corner++) {
        yomp_vec2 center = {corner == 1 || corner == 2 ? size.x - radii.x : radii.x,
                            corner >= 2 ? size.y - radii.y : radii.y};
        if (radii.x == 0 || radii.y == 0) {
            yomp_vec2 sharp = {corner == 1 || corner == 2 ? size.x : 0, corner >= 2 ? size.y : 0};
            if (!yl_add_point(reader, points, frame, sharp)) return false;
            continue;
        }
        double reach = 1 / direction_of(side_angle / 2).x;
        for (int side = 0; side < QUARTER_SIDES; side++) {
            yomp_vec2 out = direction_of(180 + 90 * corner + (side + 0.5) * side_angle);
            yomp_vec2 point = {center.x + out.x * reach * radii.x,
                               center.y + out.y * reach * radii.y};
            if (!yl_add_point(reader, points, frame, point)) return false;
        }
    }
    return true;
}

static bool trace_form(yl_reader *reader, const yl_object *object, yl_holder holder,
                       yl_points *points) {
    yl_frame slant = {{0, 0}, holder.slant.across, holder.slant.down};
    yl_frame frame = nested(object_frame(object, holder), slant);
    yomp_vec2 size = object->size;
    yomp_vec2 radii = {0, 0};
    switch (object->form) {
    case YL_POLYGON:
    case YL_POLYLINE:
        for (size_t i = 0; i < object->points.count; i++) {
            if (!yl_add_point(reader, points, frame, object->points.items[i])) return false;
        }
        return points->count > 0 || yl_add_point(reader, points, frame, (yomp_vec2){0, 0});
    case YL_POINT:
        size = (yomp_vec2){0, 0};
        break;
    case YL_ELLIPSE:
        radii = (yomp_vec2){size.x / 2, size.y / 2};
        break;
    case YL_CAPSULE:
        radii.x = radii.y = fmin(size.x, size.y) / 2;
        break;
    case YL_TILE:
        frame = yl_tile_object_holder(object, holder).frame;
        /* A tile whose image is missing has no size of its own, and is not scaled. */
        if (object->stamp.size.x > 0) size.x = object->stamp.size.x;
        if (object->stamp.size.y > 0) size.y = object->stamp.size.y;
        break;
    case YL_RECTANGLE:
    case YL_TEXT:
        break;
    }
    return trace_rounded(reader, points, frame, size, radii);
}

static bool is_upright_box(const yl_points *points) {
    if (points->count != 4) return false;
    const yomp_vec2 *p = points->items;
    return (p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x) ||
           (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y);
}

static bool is_straight(const yl_points *points) {
    const yomp_vec2 *p = points->items;
    for (size_t i = 2; i < points->count; i++) {
        double left = (p[1].x - p[0].x) * (p[i].y - p[0].y);
        double right = (p[1].y - p[0].y) * (p[i].x - p[0].x);
        if (fabs(left - right) > TURNING_ERROR * fabs(left)) return false;
    }
    return true;
}

bool yl_trace_outline(yl_reader *reader, const yl_object *object, yl_holder holder,
                      yl_outline *outline) {
    if (object->size.x < 0 || object->size.y < 0) {
        return YL_BAD(reader, object->tags.place, "give it a size of 0 or more",
                      "an object's %s is negative", object->size.x < 0 ? "width" : "height");
    }
    outline->points.count = 0;
    if (!trace_form(reader, object, holder, &outline->points)) return false;
    yl_measure_outline(outline, object->form != YL_POLYLINE);
    return true;
}

void yl_measure_outline(yl_outline *outline, bool closed) {
    yl_points *points = &outline->points;
    if (closed && points->count > 1 &&
        same_point(points->items[0], points->items[points->count - 1]))
        points->count--;

    yl_box bounds = {points->items[0], points->items[0]};
    for (size_t i = 1; i < points->count; i++)
        yl_stretch(&bounds, (yl_box){points->items[i], points->items[i]});
    outline->bounds = bounds;
    outline->figure = points->count == 1               ? YL_DOT
                      : !closed || is_straight(points) ? YL_LINE
                      : is_upright_box(points)         ? YL_BOX
                                                       : YL_AREA;
}
