/* The area of a class's union, judged by GEOS. */
#include "scenery.h"

#include <geos_c.h>

enum { MOST_CORNERS = 9 };

static double area_by_geos(const yomp_scene *scene, double side) {
    GEOSContextHandle_t geos = GEOS_init_r();
    uint32_t count = item_count(scene);
    GEOSGeometry **parts = calloc(count, sizeof(GEOSGeometry *));
    CHECK(parts);
    for (uint32_t i = 0; i < count; i++) {
        yomp_item_def item = YOMP_INIT(yomp_item_def);
        OK(yomp_scene_get_item(scene, i, &item, &error));
        GEOSCoordSequence *ring = GEOSCoordSeq_create_r(geos, item.point_count + 1, 2);
        for (uint32_t j = 0; j <= item.point_count; j++) {
            yomp_vec2 point = item.points[j < item.point_count ? j : 0];
            GEOSCoordSeq_setXY_r(geos, ring, j, point.x, point.y);
        }
        parts[i] = GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
    }
    GEOSGeometry *all = GEOSGeom_createCollection_r(geos, GEOS_GEOMETRYCOLLECTION, parts, count);
    GEOSGeometry *joined = GEOSUnaryUnion_r(geos, all);
    GEOSGeometry *map = GEOSGeom_createRectangle_r(geos, 0, 0, side, side);
    GEOSGeometry *within = GEOSIntersection_r(geos, joined, map);
    double area = -1;
    CHECK(GEOSArea_r(geos, within, &area));
    GEOSGeometry *made[] = {all, joined, map, within};
    for (int i = 0; i < 4; i++)
        GEOSGeom_destroy_r(geos, made[i]);
    GEOS_finish_r(geos);
    free(parts);
    return area;
}

/* A star of either winding, which may stick out of the map. Whole-number corners make sides
 * coincide and touch; those that spoil the star itself are refused, and skipped. */
static void put_star(yomp_scene *scene, double side, bool whole) {
    yomp_vec2 points[MOST_CORNERS];
    yomp_item_def item = yomp_default_item_def(scene, YOMP_CLASS_SOLID);
    item.points = points;
    item.point_count = 3 + random_below(MOST_CORNERS - 2);
    yomp_vec2 center = random_point(V(-1, -1), V(side + 1, side + 1));
    double turn = (random_below(2) ? 2 : -2) * acos(-1) / item.point_count;
    for (uint32_t i = 0; i < item.point_count; i++) {
        double reach = random_between(1, 4);
        double angle = turn * (i + random_between(0, 0.4));
        points[i] = V(center.x + reach * cos(angle), center.y + reach * sin(angle));
        if (whole) points[i] = V(round(points[i].x), round(points[i].y));
    }
    yomp_status status = yomp_scene_add_item(scene, &item, NULL);
    CHECK(status == YOMP_OK || whole);
}

static void compare_with_geos(double side, uint32_t stars, bool whole) {
    yomp_scene *scene = open_scene(side, side);
    while (item_count(scene) < stars)
        put_star(scene, side, whole);
    double expected = area_by_geos(scene, side);
    CHECK_NEAR(area_of(scene, YOMP_CLASS_SOLID), expected, 1e-9 * side * side);
    yomp_scene_destroy(scene);
}

TEST(random_stars_agree_with_geos) {
    FOR_EACH_SEED(seed, 60) compare_with_geos(20, 1 + random_below(60), false);
}

TEST(stars_that_share_corners_and_sides_agree_with_geos) {
    FOR_EACH_SEED(seed, 120) compare_with_geos(12, 1 + random_below(40), true);
}

TEST(thousands_of_stars_agree_with_geos) {
    compare_with_geos(300, 4000, false);
}

TEST(overlaps_count_once_and_the_outside_not_at_all) {
    yomp_scene *scene = open_scene(10, 10);
    put_box(scene, YOMP_CLASS_SOLID, "", V(1, 1), V(4, 4));
    put_box(scene, YOMP_CLASS_SOLID, "", V(1, 1), V(4, 4));
    put_box(scene, YOMP_CLASS_SOLID, "", V(3, 3), V(5, 5));
    put_box(scene, YOMP_CLASS_SOLID, "", V(9, -5), V(20, 2));
    put_box(scene, YOMP_CLASS_SOLID, "", V(-9, 3), V(-1, 4));
    put_box(scene, YOMP_CLASS_TERRAIN, "", V(-5, -5), V(15, 15));
    put_box(scene, YOMP_CLASS_GOAL, "", V(2, 2), V(2, 2));
    CHECK_EQUAL(area_of(scene, YOMP_CLASS_SOLID), 9 + 3 + 2);
    CHECK_EQUAL(area_of(scene, YOMP_CLASS_TERRAIN), 100);
    CHECK_EQUAL(area_of(scene, YOMP_CLASS_GOAL), 0);
    CHECK_EQUAL(area_of(scene, YOMP_CLASS_BREAKABLE), 0);
    yomp_scene_destroy(scene);
}
