/* LDtk's lists of points, as patrols. */
#include "maps.h"

#define PROJECT(display, points) \
    "{\"defs\": {\"entities\": [{\"fieldDefs\": [{\"uid\": 6}]}," \
    "{\"fieldDefs\": [{\"uid\": 7, \"editorDisplayMode\": \"" display "\"}]}]}," \
    "\"levels\": [{\"pxWid\": 80, \"pxHei\": 40, \"layerInstances\": [" \
    "{\"__type\": \"Entities\", \"__gridSize\": 10, \"__pxTotalOffsetX\": 2, " \
    "\"entityInstances\": [{\"__identifier\": \"Spawn\", \"iid\": \"a\", \"px\": [15, 30], " \
    "\"__pivot\": [0.5, 1], \"width\": 10, \"height\": 10, \"fieldInstances\": [" \
    "{\"__identifier\": \"brain\", \"__type\": \"String\", \"__value\": \"guard\"}," \
    "{\"__identifier\": \"patrol\", \"__type\": \"Array<Point>\", \"defUid\": 7, " \
    "\"__value\": [" points "]}]}]}]}]}"
#define TWO_POINTS "{\"cx\": 6, \"cy\": 2}, null, {\"cx\": 6, \"cy\": 0}"

static const yomp_scene *load_as(yomp_view view, const char *text) {
    yomp_level_def def = yomp_default_level_def();
    def.view = view;
    return load_with(text, &def);
}

static void check_patrol(const yomp_scene *scene, double lowest_y, bool open) {
    yomp_item_def patrol = item(scene, 1);
    const yomp_vec2 wanted[] = {{17, lowest_y}, {67, lowest_y}, {67, lowest_y - 20}};
    CHECK_EQUAL(patrol.kind, YOMP_CLASS_PATROL);
    CHECK_TEXT(item(scene, 0).patrol, patrol.name);
    CHECK_EQUAL(patrol.open, open);
    CHECK_EQUAL(patrol.point_count, COUNT(wanted));
    for (uint32_t i = 0; i < COUNT(wanted); i++)
        CHECK(patrol.points[i].x == wanted[i].x && patrol.points[i].y == wanted[i].y);
}

TEST(a_path_runs_from_the_spawn_through_the_middles_of_cells) {
    check_patrol(load_as(YOMP_VIEW_TOP, PROJECT("PointPath", TWO_POINTS)), 25, true);
}

TEST(in_side_view_it_runs_along_their_floors) {
    check_patrol(load_as(YOMP_VIEW_SIDE, PROJECT("PointPath", TWO_POINTS)), 30, true);
}

TEST(what_is_drawn_as_a_loop_is_one) {
    check_patrol(load_as(YOMP_VIEW_TOP, PROJECT("PointPathLoop", TWO_POINTS)), 25, false);
}

TEST(the_agent_walks_to_a_single_point) {
    yomp_run *run = NULL;
    const char *text = PROJECT("PointPathLoop", "{\"cx\": 6, \"cy\": 2}");
    OK(yomp_run_create(load_as(YOMP_VIEW_TOP, text), NULL, &run, &error));
    double farthest = 0;
    for (int frame = 0; frame < 300; frame++) {
        yomp_run_unit unit;
        OK(yomp_run_step(run, &error));
        yomp_run_units(run, &unit, 1, sizeof unit);
        farthest = fmax(farthest, unit.position.x);
    }
    CHECK_NEAR(farthest, 67, 5);
    yomp_run_destroy(run);
}

TEST(an_empty_list_is_no_patrol) {
    const yomp_scene *scene = load_as(YOMP_VIEW_TOP, PROJECT("PointPath", ""));
    CHECK_EQUAL(about(scene).item_count, 1);
    CHECK_TEXT(item(scene, 0).patrol, "");
}

TEST(half_a_point_is_refused) {
    CHECK_BAD("cy", PROJECT("PointPath", "{\"cx\": 6}"));
}
