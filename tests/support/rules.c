#include "rules.h"

enum { MAX_CUTS = 1024, MAX_CONTACTS = 1024 };

/* A segment, cut wherever it meets the outline of a chosen piece. */
typedef struct cuts {
    yomp_vec2 a, b;
    yomp_vec2 aside; /* a hair's breadth across it */
    double at[MAX_CUTS];
    uint32_t count;
} cuts;

static bool is_terrain(const piece *shape) {
    return shape->id && shape->kind == YOMP_SHAPE_TERRAIN;
}

static void add_cut(cuts *line, double t) {
    if (!(t > 0 && t < 1)) return;
    CHECK(line->count + 1 < MAX_CUTS);
    uint32_t i = line->count++;
    for (; i > 0 && line->at[i - 1] > t; i--)
        line->at[i] = line->at[i - 1];
    line->at[i] = t;
}

static void cut_segment(cuts *line, const sandbox *s, bool (*chosen)(const piece *), yomp_vec2 a,
                        yomp_vec2 b) {
    double length = distance(a, b), hair = 1e-10 * s->def.scale;
    yomp_vec2 along = {(b.x - a.x) / length, (b.y - a.y) / length};
    line->a = a;
    line->b = b;
    line->aside = V(-along.y * hair, along.x * hair);
    line->at[0] = 0;
    line->count = 1;
    for (const piece *shape = s->pieces; shape < s->pieces + s->piece_count; shape++) {
        if (!chosen(shape) || !piece_is_near(shape, a, b, hair)) continue;
        for (uint32_t i = 0, j = shape->corner_count - 1; i < shape->corner_count; j = i++) {
            yomp_vec2 c = shape->corners[j], d = shape->corners[i];
            double c_off = along.x * (c.y - a.y) - along.y * (c.x - a.x);
            double d_off = along.x * (d.y - a.y) - along.y * (d.x - a.x);
            bool on_line = fabs(c_off) <= hair;
            if (!on_line && c_off * d_off >= 0) continue;
            yomp_vec2 hit = on_line ? c : between(c, d, c_off / (c_off - d_off));
            add_cut(line, ((hit.x - a.x) * along.x + (hit.y - a.y) * along.y) / length);
        }
    }
    line->at[line->count] = 1;
}

/* Beside the middle of a part, to its left for a `side` of 1 and its right for -1. */
static yomp_vec2 beside(const cuts *line, uint32_t part, double side) {
    yomp_vec2 middle = between(line->a, line->b, (line->at[part] + line->at[part + 1]) / 2);
    return V(middle.x + side * line->aside.x, middle.y + side * line->aside.y);
}

static double multiplier_at(const sandbox *s, yomp_vec2 point) {
    for (uint32_t i = s->piece_count; i-- > 0;)
        if (is_terrain(&s->pieces[i]) && piece_contains(&s->pieces[i], point))
            return s->pieces[i].value;
    return 1;
}

double ground_cost(const sandbox *s, yomp_vec2 a, yomp_vec2 b) {
    double length = distance(a, b), cost = 0;
    if (length == 0) return 0;
    cuts line;
    cut_segment(&line, s, is_terrain, a, b);
    for (uint32_t i = 0; i < line.count; i++)
        cost += (line.at[i + 1] - line.at[i]) * length *
                fmin(multiplier_at(s, beside(&line, i, 1)), multiplier_at(s, beside(&line, i, -1)));
    return cost;
}

double least_multiplier(const sandbox *s) {
    double least = 1;
    for (uint32_t i = 0; i < s->piece_count; i++)
        if (is_terrain(&s->pieces[i])) least = fmin(least, s->pieces[i].value);
    return least;
}

double billed_depth(const sandbox *s, const piece *box, yomp_vec2 a, yomp_vec2 b) {
    /* A line within a hair of a side runs along it. */
    span core = box_contact(box, a, b, -1e-10 * s->def.scale), whole = box_contact(box, a, b, 0);
    double depth = (whole.end - whole.begin) * distance(a, b);
    return core.begin < core.end && depth >= 1e-6 * s->def.scale ? depth : 0;
}

double surcharge(const sandbox *s, const piece *rectangle, double depth) {
    if (s->def.pricing == YOMP_PRICING_TIME) return rectangle->value / s->body.dps * s->body.speed;
    return rectangle->value / 10 * depth;
}

bool runs_along_seam(const sandbox *s, yomp_vec2 a, yomp_vec2 b) {
    double length = distance(a, b);
    if (length == 0) return false;
    cuts line;
    cut_segment(&line, s, is_obstacle, a, b);
    for (uint32_t i = 0; i < line.count; i++) {
        if ((line.at[i + 1] - line.at[i]) * length < 1e-4 * s->def.scale) continue;
        bool left = false, right = false;
        for (const piece *shape = s->pieces; shape < s->pieces + s->piece_count; shape++) {
            if (!is_obstacle(shape)) continue;
            bool holds_left = piece_contains(shape, beside(&line, i, 1));
            bool holds_right = piece_contains(shape, beside(&line, i, -1));
            left = left || (holds_left && !holds_right);
            right = right || (holds_right && !holds_left);
        }
        if (left && right) return true;
    }
    return false;
}

/* One rectangle's part in a stretch. */
typedef struct contact {
    double begin, end; /* lengths along the line */
    double depth;
    double shorter_side; /* infinite if the rectangle is only brushed */
    bool certain;        /* it overlaps by more than the slack */
} contact;

/* In the order that they begin. */
static uint32_t list_contacts(contact *contacts, const sandbox *s, const yomp_vec2 *points,
                              uint32_t count, double radius, double slack) {
    uint32_t found = 0;
    double walked = 0;
    for (uint32_t leg = 0; leg + 1 < count; leg++) {
        yomp_vec2 a = points[leg], b = points[leg + 1];
        double length = distance(a, b);
        for (const piece *box = s->pieces; box < s->pieces + s->piece_count; box++) {
            if (box->kind != YOMP_SHAPE_BREAKABLE || !is_obstacle(box)) continue;
            if (!piece_is_near(box, a, b, radius + slack)) continue;
            span wide = box_contact(box, a, b, radius + slack);
            if (wide.begin >= wide.end) continue;
            span tight = box_contact(box, a, b, radius - slack);
            double depth = billed_depth(s, box, a, b);
            double side = fmin(box->most.x - box->least.x, box->most.y - box->least.y);
            contact next = {walked + wide.begin * length, walked + wide.end * length, depth,
                            depth > 0 ? side : INFINITY, tight.begin < tight.end};
            CHECK(found < MAX_CONTACTS);
            uint32_t i = found++;
            for (; i > 0 && contacts[i - 1].begin > next.begin; i--)
                contacts[i] = contacts[i - 1];
            contacts[i] = next;
        }
        walked += length;
    }
    return found;
}

bool has_shallow_stretch(const sandbox *s, const yomp_vec2 *points, uint32_t count, double radius,
                         double slack) {
    contact contacts[MAX_CONTACTS];
    uint32_t found = list_contacts(contacts, s, points, count, radius, slack);
    double rounding = 1e-9 * s->def.scale;
    for (uint32_t i = 0; i < found;) {
        contact stretch = contacts[i++];
        for (; i < found && contacts[i].begin <= stretch.end + rounding; i++) {
            stretch.end = fmax(stretch.end, contacts[i].end);
            stretch.depth += contacts[i].depth;
            stretch.shorter_side = fmin(stretch.shorter_side, contacts[i].shorter_side);
            stretch.certain = stretch.certain || contacts[i].certain;
        }
        if (stretch.certain && stretch.depth < stretch.shorter_side - 10 * slack - rounding)
            return true;
    }
    return false;
}
