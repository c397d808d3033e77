#include "piece.h"

piece polygon_piece(yomp_shape_kind kind, const yomp_vec2 *corners, uint32_t count, double value) {
    CHECK_BETWEEN(count, 3, MAX_CORNERS);
    piece shape = {.kind = kind, .corner_count = count, .value = value};
    shape.least = shape.most = corners[0];
    for (uint32_t i = 0; i < count; i++) {
        yomp_vec2 p = shape.corners[i] = corners[i];
        shape.least = V(fmin(shape.least.x, p.x), fmin(shape.least.y, p.y));
        shape.most = V(fmax(shape.most.x, p.x), fmax(shape.most.y, p.y));
    }
    return shape;
}

piece box_piece(yomp_shape_kind kind, double x0, double y0, double x1, double y1, double value) {
    yomp_vec2 corners[] = {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}};
    piece shape = polygon_piece(kind, corners, 4, value);
    shape.is_box = true;
    return shape;
}

yomp_shape_def piece_def(const piece *shape) {
    yomp_shape_def def = yomp_default_shape_def(shape->kind);
    if (shape->is_box) {
        def.center = V((shape->least.x + shape->most.x) / 2, (shape->least.y + shape->most.y) / 2);
        def.size = V(shape->most.x - shape->least.x, shape->most.y - shape->least.y);
    } else {
        def.points = shape->corners;
        def.point_count = shape->corner_count;
    }
    if (shape->kind == YOMP_SHAPE_BREAKABLE) def.hp = shape->value;
    if (shape->kind == YOMP_SHAPE_TERRAIN) def.multiplier = shape->value;
    return def;
}

bool is_obstacle(const piece *shape) {
    return shape->id && (shape->kind == YOMP_SHAPE_SOLID ||
                         (shape->kind == YOMP_SHAPE_BREAKABLE && shape->value > 0));
}

static double side_of(yomp_vec2 a, yomp_vec2 b, yomp_vec2 point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/* Where `point` lies along the line: 0 at `a`, 1 at `b`. */
static double project(yomp_vec2 point, yomp_vec2 a, yomp_vec2 b) {
    double dx = b.x - a.x, dy = b.y - a.y, squared = dx * dx + dy * dy;
    return squared > 0 ? ((point.x - a.x) * dx + (point.y - a.y) * dy) / squared : 0;
}

double distance_to_segment(yomp_vec2 point, yomp_vec2 a, yomp_vec2 b) {
    double t = project(point, a, b);
    return distance(point, t <= 0 ? a : t >= 1 ? b : between(a, b, t));
}

bool piece_contains(const piece *shape, yomp_vec2 point) {
    if (!piece_is_near(shape, point, point, 0)) return false;
    bool inside = false;
    for (uint32_t i = 0, j = shape->corner_count - 1; i < shape->corner_count; j = i++) {
        yomp_vec2 a = shape->corners[j], b = shape->corners[i];
        if ((a.y > point.y) != (b.y > point.y) && (side_of(a, b, point) > 0) == (b.y > a.y))
            inside = !inside;
    }
    return inside;
}

bool piece_is_near(const piece *shape, yomp_vec2 a, yomp_vec2 b, double margin) {
    double x0 = shape->least.x - margin, x1 = shape->most.x + margin;
    double y0 = shape->least.y - margin, y1 = shape->most.y + margin;
    return (a.x >= x0 || b.x >= x0) && (a.x <= x1 || b.x <= x1) && (a.y >= y0 || b.y >= y0) &&
           (a.y <= y1 || b.y <= y1);
}

double piece_distance(const piece *shape, yomp_vec2 a, yomp_vec2 b) {
    for (uint32_t i = 0, j = shape->corner_count - 1; i < shape->corner_count; j = i++) {
        yomp_vec2 c = shape->corners[j], d = shape->corners[i];
        if (side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0)
            return 0;
    }
    if (piece_contains(shape, a)) return 0;
    double nearest = INFINITY;
    for (uint32_t i = 0, j = shape->corner_count - 1; i < shape->corner_count; j = i++) {
        yomp_vec2 c = shape->corners[j], d = shape->corners[i];
        nearest = fmin(nearest, distance_to_segment(c, a, b));
        nearest = fmin(nearest, fmin(distance_to_segment(a, c, d), distance_to_segment(b, c, d)));
    }
    return nearest;
}

static span clip(span part, double from, double to, double least, double most) {
    if (from == to) return from > least && from < most ? part : (span){1, 0};
    double enter = (least - from) / (to - from), leave = (most - from) / (to - from);
    return (span){fmax(part.begin, fmin(enter, leave)), fmin(part.end, fmax(enter, leave))};
}

static span inside_grown_box(const piece *box, yomp_vec2 a, yomp_vec2 b, double dx, double dy) {
    span part = clip((span){0, 1}, a.x, b.x, box->least.x - dx, box->most.x + dx);
    return clip(part, a.y, b.y, box->least.y - dy, box->most.y + dy);
}

static span inside_disc(yomp_vec2 center, double radius, yomp_vec2 a, yomp_vec2 b) {
    double t = project(center, a, b), miss = distance(center, between(a, b, t));
    if (miss >= radius) return (span){1, 0};
    double length = distance(a, b);
    double half = length > 0 ? sqrt(radius * radius - miss * miss) / length : 1;
    return (span){fmax(0, t - half), fmin(1, t + half)};
}

static span join(span a, span b) {
    if (a.begin >= a.end) return b;
    return b.begin >= b.end ? a : (span){fmin(a.begin, b.begin), fmax(a.end, b.end)};
}

/* The grown box is convex, and is two boxes and four discs. */
span box_contact(const piece *box, yomp_vec2 a, yomp_vec2 b, double radius) {
    if (radius <= 0) return inside_grown_box(box, a, b, radius, radius);
    span contact = inside_grown_box(box, a, b, radius, 0);
    contact = join(contact, inside_grown_box(box, a, b, 0, radius));
    for (int i = 0; i < 4; i++)
        contact = join(contact, inside_disc(box->corners[i], radius, a, b));
    return contact;
}
