#include "judge.h"

#include "rules.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

static double slack_of(const sandbox *s) {
    return 1e-6 * s->def.scale;
}

/* A path of one point has one leg, of no length. */
static uint32_t leg_count(const route *way) {
    return way->info.point_count > 1 ? way->info.point_count - 1 : 1;
}

static yomp_vec2 leg_end(const route *way, uint32_t leg) {
    return way->points[way->info.point_count > 1 ? leg + 1 : 0];
}

static GEOSCoordSequence *to_sequence(GEOSContextHandle_t geos, const yomp_vec2 *points,
                                      uint32_t count, bool closed) {
    GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(geos, count + closed, 2);
    for (uint32_t i = 0; i < count + closed; i++) {
        yomp_vec2 point = points[i < count ? i : 0];
        GEOSCoordSeq_setXY_r(geos, sequence, i, point.x, point.y);
    }
    return sequence;
}

static GEOSGeometry *to_polygon(GEOSContextHandle_t geos, const piece *shape) {
    GEOSCoordSequence *outline = to_sequence(geos, shape->corners, shape->corner_count, true);
    return GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, outline), NULL, 0);
}

static bool keeps_clear(GEOSContextHandle_t geos, const GEOSGeometry *line, const piece *shape,
                        double radius, double slack) {
    GEOSGeometry *polygon = to_polygon(geos, shape);
    bool clear;
    if (radius > slack) {
        double gap;
        clear = GEOSDistance_r(geos, line, polygon, &gap) == 1 && gap >= radius - slack;
    } else {
        GEOSGeometry *core = GEOSBuffer_r(geos, polygon, -slack, 2);
        clear = GEOSIntersects_r(geos, line, core) == 0;
        GEOSGeom_destroy_r(geos, core);
    }
    GEOSGeom_destroy_r(geos, polygon);
    return clear;
}

static bool passes_near(const route *way, const piece *shape, double margin) {
    for (uint32_t leg = 0; leg < leg_count(way); leg++)
        if (piece_is_near(shape, way->points[leg], leg_end(way, leg), margin)) return true;
    return false;
}

static void judge_clearance(const sandbox *s, const route *way) {
    double radius = s->body.radius, slack = slack_of(s);
    uint32_t count = way->info.point_count;
    for (uint32_t i = 0; i < count; i++) {
        CHECK_BETWEEN(way->points[i].x - s->def.origin.x, radius - slack,
                      s->def.size.x - radius + slack);
        CHECK_BETWEEN(way->points[i].y - s->def.origin.y, radius - slack,
                      s->def.size.y - radius + slack);
        REQUIRE(i == 0 || !runs_along_seam(s, way->points[i - 1], way->points[i]),
                "leg %u runs along a seam", i);
    }

    GEOSContextHandle_t geos = GEOS_init_r();
    GEOSGeometry *line =
        GEOSGeom_createLineString_r(geos, to_sequence(geos, way->points, count, count == 1));
    const piece *hit = NULL;
    for (const piece *shape = s->pieces; shape < s->pieces + s->piece_count; shape++) {
        if (!is_obstacle(shape) || breaches(way, shape->id)) continue;
        if (passes_near(way, shape, radius) && !keeps_clear(geos, line, shape, radius, slack))
            hit = shape;
    }
    GEOSGeom_destroy_r(geos, line);
    GEOS_finish_r(geos);
    REQUIRE(!hit, "the body overlaps #%td", hit - s->pieces);
}

/* How far the body has gone when a disc of `radius` first overlaps the box; infinite if never. */
static double first_contact(const route *way, const piece *box, double radius) {
    double walked = 0;
    for (uint32_t leg = 0; leg < leg_count(way); leg++) {
        yomp_vec2 a = way->points[leg], b = leg_end(way, leg);
        span contact = box_contact(box, a, b, radius);
        if (contact.begin < contact.end) return walked + contact.begin * distance(a, b);
        walked += distance(a, b);
    }
    return INFINITY;
}

static void judge_crossing_point(const sandbox *s, const route *way, const piece *box,
                                 yomp_vec2 point) {
    double off_path = INFINITY;
    for (uint32_t leg = 0; leg < leg_count(way); leg++)
        off_path = fmin(off_path, distance_to_segment(point, way->points[leg], leg_end(way, leg)));
    CHECK_AT_MOST(off_path, slack_of(s));
    CHECK_AT_MOST(piece_distance(box, point, point), slack_of(s));
}

/* Returns what the breaches add to the cost. */
static double judge_breaches(const sandbox *s, const route *way) {
    double radius = s->body.radius, slack = slack_of(s), price = 0, met_before = 0;
    for (uint32_t i = 0; i < way->info.breach_count; i++) {
        const yomp_breach *breach = &way->breaches[i];
        const piece *box = piece_of(s, breach->shape);
        CHECK(box->kind == YOMP_SHAPE_BREAKABLE && box->value > 0 && s->body.dps > 0);
        CHECK_EQUAL(breach->user, box - s->pieces);
        for (uint32_t earlier = 0; earlier < i; earlier++)
            CHECK(way->breaches[earlier].shape != breach->shape);
        if (way->info.outcome == YOMP_PATH_ATTACK) continue;

        double met = first_contact(way, box, 1.03 * radius + 10 * slack);
        REQUIRE(isfinite(met), "#%td is listed, but not in the way", box - s->pieces);
        CHECK_AT_LEAST(first_contact(way, box, radius - slack), met_before - slack);
        met_before = met;

        double depth = 0;
        for (uint32_t leg = 0; leg < leg_count(way); leg++)
            depth += billed_depth(s, box, way->points[leg], leg_end(way, leg));
        CHECK_NEAR(breach->depth, depth, 10 * slack);
        price += surcharge(s, box, depth);
        if (breach->depth == 0) continue;
        judge_crossing_point(s, way, box, breach->entry);
        judge_crossing_point(s, way, box, breach->exit);
    }
    return price;
}

static void judge_ends(const sandbox *s, const route *way) {
    const yomp_path_def *body = &s->body;
    /* A point on an outline may be set a hair off it without being told. */
    double slack = 10 * slack_of(s), roomy = 1.03 * body->radius + slack;
    if (way->info.start_moved)
        CHECK_AT_MOST(clearance_at(s, body->from), roomy);
    else
        CHECK_AT_MOST(distance(way->points[0], body->from), slack);

    if (way->info.outcome != YOMP_PATH_FOUND) return;
    if (way->info.goal_moved) {
        CHECK_AT_MOST(clearance_at(s, body->to), roomy);
        return;
    }
    CHECK_NEAR(route_end(way).x, body->to.x, body->to_size.x / 2 + slack);
    CHECK_NEAR(route_end(way).y, body->to.y, body->to_size.y / 2 + slack);
}

void judge_route(const sandbox *s, const route *way) {
    remember_for_failure(s, way);
    const yomp_path_info *info = &way->info;
    CHECK_BETWEEN(info->outcome, YOMP_PATH_FOUND, YOMP_PATH_UNREACHABLE);
    CHECK(info->reason && (info->reason[0] == 0) == (info->outcome == YOMP_PATH_FOUND));
    CHECK(info->outcome != YOMP_PATH_PARTIAL || s->body.partial);
    CHECK((info->point_count == 0) == (info->outcome == YOMP_PATH_UNREACHABLE));
    if (info->outcome == YOMP_PATH_UNREACHABLE) return;

    judge_ends(s, way);
    judge_clearance(s, way);
    double cost = judge_breaches(s, way), length = 0;
    for (uint32_t leg = 0; leg < leg_count(way); leg++) {
        cost += ground_cost(s, way->points[leg], leg_end(way, leg));
        length += distance(way->points[leg], leg_end(way, leg));
    }
    CHECK_NEAR(info->length, length, slack_of(s));
    if (info->outcome == YOMP_PATH_ATTACK) {
        CHECK(info->breach_count > 0);
        return;
    }
    CHECK_NEAR(info->cost, cost, 200 * slack_of(s));
    bool nicks =
        has_shallow_stretch(s, way->points, info->point_count, s->body.radius, slack_of(s));
    REQUIRE(!nicks || info->shallow, "a stretch is no real breach");
}
