/* A file of each format version, which every later release must open. Never change those files.
 * The saved atlases are opened by ../history/side_atlas_test.c, which has their physics. */
#include "support/stored_file.h"

#include <stdio.h>
#include <yomp/level.h>

static stored_file read_kept(const char *name) {
    char path[128];
    snprintf(path, sizeof path, "tests/stored/files/%s.yomp", name);
    return read_stored(path);
}

/* A format may not change without its version. A baked level's atlases have theirs. */
static void check_saved_again(stored_file kept, stored_file again, bool is_latest) {
    if (is_latest && again.bytes[STORED_VERSION_AT] == kept.bytes[STORED_VERSION_AT])
        CHECK(is_same_stored(kept, again));
    free(again.bytes);
}

static yomp_item_def item_named(const yomp_scene *scene, const char *name) {
    yomp_item_def item = YOMP_INIT(yomp_item_def);
    for (uint32_t i = 0; yomp_scene_get_item(scene, i, &item, NULL) == YOMP_OK; i++) {
        if (!strcmp(item.name, name)) return item;
    }
    FAIL("there is no item \"%s\"", name);
}

static yomp_run_info play(const yomp_scene *scene, double seconds) {
    yomp_run_def def = yomp_default_run_def();
    def.seconds = seconds;
    yomp_run *run = NULL;
    OK(yomp_run_create(scene, &def, &run, &error));
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    while (yomp_run_get_info(run, &info, NULL) == YOMP_OK && info.state == YOMP_RUN_PLAYING)
        OK(yomp_run_step(run, &error));
    yomp_run_destroy(run);
    return info;
}

static yomp_scene *open_level(const char *name, yomp_view view, bool is_latest) {
    stored_file kept = read_kept(name);
    stored_file again;
    yomp_scene *scene = NULL;
    OK(yomp_scene_load(kept.bytes, kept.size, NULL, &scene, &error));
    STORE(again, yomp_scene_save(scene, bytes, size, &size, &error));
    check_saved_again(kept, again, is_latest);
    free(kept.bytes);
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    OK(yomp_scene_get_info(scene, &info, &error));
    CHECK(info.baked && info.view == view && info.tile_size == 32);
    return scene;
}

/* Baked from top.tmx. */
TEST(a_top_down_level_of_version_1) {
    yomp_scene *scene = open_level("level-1-top", YOMP_VIEW_TOP, true);
    yomp_item_def gate = item_named(scene, "gate");
    CHECK(gate.hp == 40 && gate.center.x == 336 && gate.size.y == 64);
    CHECK(item_named(scene, "mud").multiplier == 2.5 && item_named(scene, "mud").point_count == 3);
    CHECK(strstr(item_named(scene, "sentry").brain_text, "patrol"));
    yomp_run_info info = play(scene, 60);
    CHECK(info.state == YOMP_RUN_DONE && info.arrived_count == 3 && info.destroyed_count == 1);
    yomp_scene_destroy(scene);
}

/* Baked from side.tmx. It also holds a saved atlas of version 1 for each of two bodies. */
TEST(a_side_view_level_of_version_1) {
    yomp_scene *scene = open_level("level-1-side", YOMP_VIEW_SIDE, true);
    CHECK(!strcmp(item_named(scene, "button").opens, "gate"));
    CHECK(item_named(scene, "ferry").travel.x == 192 && item_named(scene, "imp").body);
    yomp_run_info info = play(scene, 60);
    CHECK(info.state == YOMP_RUN_DONE && info.arrived_count == 1 && info.agent_count == 1);
    yomp_scene_destroy(scene);
}

/* A way from node 0 to 2 by 1 that needs condition 7, and a direct jump that costs 9. */
TEST(a_graph_of_version_1) {
    stored_file kept = read_kept("graph-1");
    stored_file again;
    yomp_graph *graph = NULL;
    yomp_graph_query *query = NULL;
    OK(yomp_graph_load(kept.bytes, kept.size, NULL, &graph, &error));
    STORE(again, yomp_graph_save(graph, bytes, size, &size, &error));
    check_saved_again(kept, again, true);
    OK(yomp_graph_query_create(NULL, &query, &error));
    yomp_graph_search_def search = yomp_default_graph_search_def();
    const uint32_t door_is_open = 7;
    search.method = YOMP_SEARCH_FLOOD;
    search.from = 0;
    search.holding = &door_is_open;
    for (search.holding_count = 0; search.holding_count < 2; search.holding_count++) {
        OK(yomp_graph_query_find(query, graph, &search, NULL, &error));
        CHECK_EQUAL(yomp_graph_query_cost_at(query, 2), search.holding_count ? 7.5 : 9);
    }
    yomp_graph_query_destroy(query);
    yomp_graph_destroy(graph);
    free(kept.bytes);
}

static void check_profiles_body(const yomp_scene *scene) {
    yomp_body_def body = YOMP_INIT(yomp_body_def);
    OK(yomp_scene_get_body(scene, &body, &error));
    /* The profile's scale halves lengths, but not times or shares. */
    CHECK(body.size.x == 20 && body.size.y == 28 && body.gravity == 1500 && body.jump_cut == 150);
    CHECK(body.step == 0.02 && body.drag == 0.5 && body.water_gravity == 0.4);
    CHECK(body.integration == YOMP_INTEGRATE_SPEED_FIRST && body.air_jumps == 2);
    CHECK(body.jump_while_held && body.air_jump_after_fall);
    CHECK_EQUAL(item_named(scene, "hero").body->size.y, 24);
}

TEST(a_profile_of_version_1) {
    yomp_level_def def = yomp_default_level_def();
    yomp_scene *scene = NULL;
    yomp_scene_info info = YOMP_INIT(yomp_scene_info);
    double ground = 0, lava = 1;
    def.profile = YOMP_SOURCE_DIR "/tests/stored/files/profile-1.json";
    OK(yomp_level_load(YOMP_SOURCE_DIR "/tests/stored/files/unmarked.tmx", &def, &scene, &error));
    OK(yomp_scene_get_info(scene, &info, &error));
    CHECK(info.view == YOMP_VIEW_SIDE && info.terrain == YOMP_TERRAIN_STABLE);
    CHECK(info.origin.y == -64 && info.size.y == 256);
    OK(yomp_scene_get_area(scene, YOMP_CLASS_SOLID, &ground, &error));
    OK(yomp_scene_get_area(scene, YOMP_CLASS_LAVA, &lava, &error));
    CHECK(ground == 16 * 32 * 32 && lava == 0);
    yomp_item_def thorns = item_named(scene, "thorns"), near = item_named(scene, "near");
    CHECK(thorns.kind == YOMP_CLASS_HAZARD && thorns.size.y == 8 && thorns.grace == 0.25);
    CHECK(!strcmp(near.opens, "first") && !strcmp(near.owner, "hero"));
    CHECK(strstr(item_named(scene, "master").opens, "second"));
    CHECK(item_named(scene, "first").open_speed == 50 && item_named(scene, "raft").travel.x == 96);
    CHECK(item_named(scene, "exit").touch && item_named(scene, "exit").center.x == 464);
    check_profiles_body(scene);
    yomp_scene_destroy(scene);
}
