/* A game that takes part in a run. */
#include "scenery.h"

static yomp_run *run;

static void start(yomp_scene *scene) {
    yomp_run_def def = yomp_default_run_def();
    def.plays_on = true;
    OK(yomp_run_create(scene, &def, &run, &error));
    yomp_scene_destroy(scene);
}

static yomp_run_info step_for(int frames) {
    for (int i = 0; i < frames; i++)
        OK(yomp_run_step(run, &error));
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_get_info(run, &info, &error));
    return info;
}

static yomp_run_unit unit_of(uint32_t unit) {
    yomp_run_unit units[2];
    CHECK_AT_LEAST(yomp_run_units(run, units, 2, sizeof *units), unit + 1);
    return units[unit];
}

static yomp_scene *open_level(yomp_view view) {
    yomp_scene_def def = yomp_default_scene_def(40, 16);
    def.view = view;
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    put_box(scene, YOMP_CLASS_SOLID, "ground", V(0, 15), V(40, 16));
    put_box(scene, YOMP_CLASS_SPAWN, "fern", V(10, 15), V(10, 15));
    put_box(scene, YOMP_CLASS_GOAL, "exit", V(34, 13), V(38, 15));
    return scene;
}

TEST(a_unit_that_is_sent_elsewhere_stays_in_play_and_can_be_sent_again) {
    start(open_level(YOMP_VIEW_TOP));
    OK(yomp_run_send(run, 0, V(5, 5), &error));
    CHECK_EQUAL(step_for(400).state, YOMP_RUN_DONE);
    CHECK(!unit_of(0).removed);
    CHECK_NEAR(unit_of(0).position.x, 5, 1e-3);
    OK(yomp_run_send(run, 0, V(8, 5), &error));
    CHECK_EQUAL(step_for(1).arrived_count, 0);
    CHECK_EQUAL(step_for(100).arrived_count, 1);
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    OK(yomp_crowd_get_unit(yomp_run_crowd(run), unit_of(0).body, &info, &error));
    CHECK_NEAR(info.position.x, 8, 1e-3);
    yomp_run_destroy(run);
}

TEST(a_wall_added_to_its_world_is_broken_and_is_no_item) {
    yomp_scene *scene = open_level(YOMP_VIEW_TOP);
    put_box(scene, YOMP_CLASS_BREAKABLE, "crate", V(0, 14.5), V(1, 15));
    start(scene);
    yomp_world *world = yomp_run_world(run);
    yomp_shape_def wall = yomp_default_shape_def(YOMP_SHAPE_BREAKABLE);
    wall.center = V(20, 8), wall.size = V(1, 16), wall.hp = 10;
    yomp_id added, listed[2];
    OK(yomp_world_add_shape(world, &wall, &added, &error));
    yomp_bounds above_ground = {{0, 0}, {40, 14}};
    CHECK_EQUAL(yomp_world_shapes(world, NULL, UINT32_MAX, listed, 2, sizeof *listed), 3);
    CHECK_EQUAL(yomp_world_shapes(world, NULL, 1U << YOMP_SHAPE_SOLID, NULL, 0, 0), 1);
    CHECK_EQUAL(yomp_world_shapes(world, &above_ground, UINT32_MAX, listed, 2, sizeof *listed), 1);
    CHECK(listed[0] == added);
    yomp_run_info info = step_for(700);
    CHECK(info.state == YOMP_RUN_DONE && info.destroyed_count == 0);
    CHECK_EQUAL(yomp_world_shapes(world, &above_ground, UINT32_MAX, NULL, 0, 0), 0);
    REFUSED(YOMP_ERROR_STATE, "has left", yomp_run_send(run, 0, V(5, 5), &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "unit is 1", yomp_run_send(run, 1, V(5, 5), &error));
    REFUSED(YOMP_ERROR_STATE, "other view", yomp_run_set_person(run, 0, true, &error));
    yomp_run_destroy(run);
}

TEST(an_actor_added_to_its_arena_is_the_games_own) {
    yomp_scene *scene = open_level(YOMP_VIEW_TOP);
    yomp_item_def guard = box_item(scene, YOMP_CLASS_SPAWN, "guard", V(2, 2), V(2, 2));
    guard.brain = "guard";
    guard.quarry = "fern";
    put_item(scene, guard);
    start(scene);
    yomp_history *history;
    yomp_id snapshot;
    OK(yomp_history_create(NULL, &history, &error));
    OK(yomp_history_add_run(history, run, &error));
    const uint64_t users[] = {0, UINT32_MAX};
    for (uint32_t i = 0; i < COUNT(users); i++) {
        yomp_actor_def barrel = yomp_default_actor_def(1);
        yomp_blow blow = YOMP_INIT(yomp_blow);
        yomp_actor_info info = YOMP_INIT(yomp_actor_info);
        barrel.position = blow.center = V(30, 2);
        barrel.user = users[i];
        blow.radius = 1, blow.damage = barrel.health;
        OK(yomp_arena_add_actor(yomp_run_arena(run), &barrel, &blow.only, &error));
        OK(yomp_arena_strike(yomp_run_arena(run), &blow, &error));
        OK(yomp_history_save(history, &snapshot, &error));
        CHECK_EQUAL(step_for(2).deaths, 0);
        OK(yomp_history_restore(history, snapshot, &error));
        CHECK_EQUAL(step_for(2).deaths, 0);
        OK(yomp_arena_get_actor(yomp_run_arena(run), blow.only, &info, &error));
        CHECK_EQUAL(info.health, 0);
    }
    yomp_history_destroy(history);
    yomp_run_destroy(run);
}

TEST(a_person_presses_the_keys_until_the_ai_has_them_back) {
    start(open_level(YOMP_VIEW_SIDE));
    REFUSED(YOMP_ERROR_STATE, "keys", yomp_run_set_keys(run, 0, YOMP_KEY_LEFT, &error));
    OK(yomp_run_set_person(run, 0, true, &error));
    OK(yomp_run_set_keys(run, 0, YOMP_KEY_LEFT, &error));
    yomp_history *history;
    yomp_id snapshot;
    OK(yomp_history_create(NULL, &history, &error));
    OK(yomp_history_add_run(history, run, &error));
    OK(yomp_history_save(history, &snapshot, &error));
    uint64_t hash = step_for(30).hash;
    CHECK(unit_of(0).person && unit_of(0).keys == YOMP_KEY_LEFT && unit_of(0).position.x < 8);
    OK(yomp_run_set_person(run, 0, false, &error));
    CHECK_EQUAL(step_for(400).state, YOMP_RUN_DONE);
    CHECK_EQUAL(yomp_crew_failures(yomp_run_crew(run, 0), unit_of(0).body, NULL, 0, 0), 0);
    OK(yomp_history_restore(history, snapshot, &error));
    CHECK(step_for(30).hash == hash);
    yomp_history_destroy(history);
    yomp_run_destroy(run);
}

TEST(the_ai_holds_a_door_for_a_person) {
    yomp_scene *scene = open_level(YOMP_VIEW_SIDE);
    put_box(scene, YOMP_CLASS_SPAWN, "ash", V(12, 15), V(12, 15));
    put_box(scene, YOMP_CLASS_DOOR, "gate", V(20, 0), V(21, 15));
    for (int side = 0; side < 2; side++) {
        double x = side ? 28 : 4;
        yomp_item_def plate = box_item(scene, YOMP_CLASS_PLATE, "plate", V(x, 14.8), V(x + 1, 15));
        plate.opens = "gate";
        put_item(scene, plate);
    }
    start(scene);
    OK(yomp_run_set_person(run, 0, true, &error));
    OK(yomp_run_set_keys(run, 0, YOMP_KEY_RIGHT, &error));
    step_for(600);
    CHECK_AT_LEAST(unit_of(0).position.x, 30);
    yomp_run_destroy(run);
}
