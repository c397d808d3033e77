/* Asking a sandbox for paths. */
#include "judge.h"

route copy_route(const yomp_path *path) {
    route way = {.info = YOMP_INIT(yomp_path_info)};
    OK(yomp_path_get_info(path, &way.info, &error));
    CHECK(way.info.point_count <= MAX_POINTS && way.info.breach_count <= MAX_BREACHES);
    CHECK_EQUAL(yomp_path_points(path, way.points, MAX_POINTS, sizeof *way.points),
                way.info.point_count);
    CHECK_EQUAL(yomp_path_breaches(path, way.breaches, MAX_BREACHES, sizeof *way.breaches),
                way.info.breach_count);
    CHECK_EQUAL(yomp_path_outcome(path), way.info.outcome);
    CHECK_EQUAL(yomp_path_cost(path), way.info.cost);
    return way;
}

yomp_vec2 route_end(const route *way) {
    CHECK(way->info.point_count > 0);
    return way->points[way->info.point_count - 1];
}

bool breaches(const route *way, yomp_id shape) {
    for (uint32_t i = 0; i < way->info.breach_count; i++)
        if (way->breaches[i].shape == shape) return true;
    return false;
}

void check_same_route(const route *a, const route *b) {
    CHECK_EQUAL(a->info.outcome, b->info.outcome);
    REQUIRE(a->info.cost == b->info.cost, "costs %.17g and %.17g", a->info.cost, b->info.cost);
    CHECK_EQUAL(a->info.point_count, b->info.point_count);
    for (uint32_t i = 0; i < a->info.point_count; i++)
        CHECK_EQUAL(distance(a->points[i], b->points[i]), 0);
    CHECK_EQUAL(a->info.breach_count, b->info.breach_count);
    for (uint32_t i = 0; i < a->info.breach_count; i++) {
        CHECK_EQUAL(a->breaches[i].user, b->breaches[i].user);
        CHECK_EQUAL(a->breaches[i].depth, b->breaches[i].depth);
    }
}

void prepare(sandbox *s) {
    OK(yomp_world_prepare(s->world, &s->body, &error));
}

route find(sandbox *s, yomp_vec2 from, yomp_vec2 to) {
    s->body.from = from;
    s->body.to = to;
    remember_for_failure(s, NULL);
    const yomp_path *path;
    OK(yomp_query_find(s->query, &s->body, &path, &error));
    route way = copy_route(path);
    judge_route(s, &way);
    return way;
}

route price_line(sandbox *s, const yomp_vec2 *points, uint32_t count) {
    const yomp_path *path;
    OK(yomp_query_price_line(s->query, &s->body, points, count, &path, &error));
    route way = copy_route(path);
    remember_for_failure(s, &way);
    return way;
}

route price_segment(sandbox *s, yomp_vec2 from, yomp_vec2 to) {
    return price_line(s, (yomp_vec2[]){from, to}, 2);
}
