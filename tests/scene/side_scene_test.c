/* Side-view scenes: names and wiring, and the runner. */
#include "scenery.h"
#include "support/ledger.h"

#include <stdio.h>
#include <sys/mman.h>

enum { FLOOR = 15 };

/* 40 x 16 tiles of 1, with a floor, and the spawn "fern" as item 1. */
static yomp_scene *side_scene(void) {
    yomp_scene_def def = yomp_default_scene_def(40, 16);
    def.view = YOMP_VIEW_SIDE;
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    put_box(scene, YOMP_CLASS_SOLID, "ground", V(0, FLOOR), V(40, 16));
    put_box(scene, YOMP_CLASS_SPAWN, "fern", V(2, FLOOR), V(2, FLOOR));
    return scene;
}

static yomp_item_def on_floor(const yomp_scene *scene, yomp_class kind, const char *name, double x,
                              double width, double height) {
    return box_item(scene, kind, name, V(x, FLOOR - height), V(x + width, FLOOR));
}

static yomp_scene *scene_with_exit(void) {
    yomp_scene *scene = side_scene();
    put_item(scene, on_floor(scene, YOMP_CLASS_GOAL, "exit", 36, 2, 2));
    return scene;
}

static yomp_run_info run_info(const yomp_run *run) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_get_info(run, &info, &error));
    return info;
}

/* Plays it to its end, which must be `state` with a reason that holds `words`, and destroys it. */
static yomp_run_info expect(yomp_scene *scene, yomp_run_state state, const char *words) {
    yomp_run *run = NULL;
    OK(yomp_run_create(scene, NULL, &run, &error));
    yomp_scene_destroy(scene);
    while (run_info(run).state == YOMP_RUN_PLAYING)
        OK(yomp_run_step(run, &error));
    yomp_run_info info = run_info(run);
    REQUIRE(info.state == state && strstr(info.reason, words), "%s: %s",
            yomp_run_state_name(info.state), info.reason);
    yomp_run_destroy(run);
    return info;
}

static void refuse_item(yomp_item_def item, const char *words) {
    yomp_scene *scene = scene_with_exit();
    put_item(scene, item);
    yomp_run *run = NULL;
    REFUSED(YOMP_ERROR_ARGUMENT, words, yomp_scene_check(scene, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, words, yomp_run_create(scene, NULL, &run, &error));
    yomp_scene_destroy(scene);
}

TEST(a_name_that_resolves_to_nothing_and_a_buried_spawn_are_errors_that_name_the_item) {
    yomp_item_def item = on_floor(NULL, YOMP_CLASS_PLATE, "near", 5, 1, 0.25);
    item.opens = "exit, gait";
    refuse_item(item, "plate \"near\" at (5.5, 14.875) opens \"gait\"");
    item.opens = "ground";
    refuse_item(item, "no door, mover or goal");
    item.opens = "exit";
    item.owner = "ash";
    refuse_item(item, "is for \"ash\"");
    item = on_floor(NULL, YOMP_CLASS_SPAWN, "ash", 5, 0, 0);
    item.immune = "lava,acid";
    refuse_item(item, "is immune to \"acid\"");
    item.immune = "";
    item.center.y += 0.5;
    refuse_item(
        item,
        "\"ash\": a body of 0.75 x 1.25 with its feet at (5, 15.5) is inside the solid ground");
}

TEST(impossible_figures_and_classes_of_the_other_view_are_refused) {
    yomp_scene *scene = side_scene();
    yomp_body_def body = yomp_default_body_def(1);
    body.gravity = -1;
    yomp_item_def item = on_floor(scene, YOMP_CLASS_SPAWN, "ash", 5, 0, 0);
    item.body = &body;
    REFUSED(YOMP_ERROR_ARGUMENT, "\"ash\": gravity", yomp_scene_add_item(scene, &item, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "gravity", yomp_scene_set_body(scene, &body, &error));
    item = on_floor(scene, YOMP_CLASS_DOOR, "gate", 5, 1, 3);
    item.linger = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "\"gate\": linger", yomp_scene_add_item(scene, &item, &error));
    item.kind = YOMP_CLASS_BREAKABLE;
    REFUSED(YOMP_ERROR_ARGUMENT, "side-view", yomp_scene_add_item(scene, &item, &error));
    yomp_world *world = NULL;
    yomp_run *run = NULL;
    REFUSED(YOMP_ERROR_STATE, "side view", yomp_scene_make_world(scene, &world, &error));
    REFUSED(YOMP_ERROR_STATE, "no goal", yomp_run_create(scene, NULL, &run, &error));
    yomp_scene_destroy(scene);
}

TEST(a_mechanism_wired_to_nothing_is_warned_of_once) {
    yomp_scene *scene = side_scene();
    put_item(scene, on_floor(scene, YOMP_CLASS_DOOR, "lonely", 9, 1, 3));
    put_item(scene, on_floor(scene, YOMP_CLASS_PLATE, "idle", 5, 1, 0.25));
    for (int i = 0; i < 2; i++)
        put_item(scene, on_floor(scene, YOMP_CLASS_DOOR, "twin gate", 20 + i, 1, 3));
    yomp_item_def plate = on_floor(scene, YOMP_CLASS_PLATE, "", 7, 1, 0.25);
    plate.opens = " twin gate ,";
    put_item(scene, plate);
    OK(yomp_scene_check(scene, &error));
    OK(yomp_scene_check(scene, &error));
    const char *texts[2];
    CHECK_EQUAL(yomp_scene_warnings(scene, texts, 2, sizeof *texts), 2);
    CHECK(strstr(texts[0], "door \"lonely\"") && strstr(texts[1], "plate \"idle\""));
    yomp_scene_destroy(scene);
}

TEST(each_of_many_plates_finds_its_own_door_and_owner) {
    enum { PAIRS = 500 };
    yomp_scene *scene = side_scene();
    for (uint32_t i = 0; i < PAIRS; i++) {
        char name[16];
        snprintf(name, sizeof name, "n%u", i);
        yomp_item_def plate = on_floor(scene, YOMP_CLASS_PLATE, name, 7, 1, 0.25);
        plate.opens = plate.owner = name;
        put_item(scene, plate);
        put_item(scene, on_floor(scene, YOMP_CLASS_DOOR, name, 20, 1, 3));
        put_item(scene, on_floor(scene, YOMP_CLASS_SPAWN, name, 3, 0, 0));
    }
    yomp_course *course = NULL;
    OK(yomp_scene_make_course(scene, &course, &error));
    for (uint32_t i = 0; i < PAIRS; i++) {
        yomp_id plate = yomp_course_piece_of(course, 2 * i);
        yomp_id door = 0;
        yomp_piece_def def = YOMP_INIT(yomp_piece_def);
        OK(yomp_course_get_piece(course, plate, &def, &error));
        CHECK_EQUAL(def.owner, i + 1);
        CHECK_EQUAL(yomp_course_wires(course, plate, &door, 1, sizeof door), 1);
        CHECK(door == yomp_course_piece_of(course, 2 * i + 1));
    }
    yomp_course_destroy(course);
    yomp_scene_destroy(scene);
}

TEST(a_spawn_has_the_scenes_body_unless_it_brings_its_own) {
    yomp_scene *scene = side_scene();
    yomp_body_def body = yomp_default_body_def(1);
    body.air_jumps = 2;
    OK(yomp_scene_set_body(scene, &body, &error));
    body.air_jumps = 0;
    yomp_item_def ash = on_floor(scene, YOMP_CLASS_SPAWN, "ash", 5, 1, 2);
    ash.body = &body;
    ash.immune = "lava";
    uint32_t number = put_item(scene, ash);
    OK(yomp_scene_get_spawn_body(scene, 1, &body, &error));
    CHECK(body.air_jumps == 2 && body.immune == 0);
    OK(yomp_scene_get_spawn_body(scene, number, &body, &error));
    CHECK(body.air_jumps == 0 && body.immune == YOMP_HARM_LAVA);
    yomp_scene_destroy(scene);
}

static yomp_scene *scene_with_curtain(const char *immune) {
    yomp_scene *scene = scene_with_exit();
    put_item(scene, on_floor(scene, YOMP_CLASS_HAZARD, "acid", 20, 1, FLOOR));
    put_item(scene, on_floor(scene, YOMP_CLASS_HAZARD, "spikes", 10, 1, 0.5));
    yomp_item_def fern = on_floor(scene, YOMP_CLASS_SPAWN, "fern", 2, 0, 0);
    fern.immune = immune;
    OK(yomp_scene_change_item(scene, 1, &fern, &error));
    return scene;
}

TEST(immunity_goes_by_class_or_by_name) {
    CHECK_EQUAL(expect(scene_with_curtain("acid"), YOMP_RUN_DONE, "").deaths, 0);
    CHECK_EQUAL(expect(scene_with_curtain("hazard"), YOMP_RUN_DONE, "").deaths, 0);
    expect(scene_with_curtain("lava, spikes"), YOMP_RUN_UNWINNABLE, "hazard");
}

TEST(an_unwinnable_level_says_why) {
    yomp_scene *scene = scene_with_exit();
    put_item(scene, on_floor(scene, YOMP_CLASS_DOOR, "gate", 20, 1, FLOOR));
    expect(scene, YOMP_RUN_UNWINNABLE, "door");
    scene = side_scene();
    put_box(scene, YOMP_CLASS_GOAL, "cloud", V(20, 1), V(22, 2));
    expect(scene, YOMP_RUN_UNWINNABLE, "nowhere to stand");
    scene = side_scene();
    put_item(scene, on_floor(scene, YOMP_CLASS_SOLID, "", 30, 10, 10));
    put_box(scene, YOMP_CLASS_GOAL, "peak", V(30, 3), V(32, 5));
    expect(scene, YOMP_RUN_UNWINNABLE, "10 below, and its jumps rise about 9");
}

TEST(with_agents_alone_what_they_can_reach_is_in_reach) {
    yomp_scene_def def = yomp_default_scene_def(40, 16);
    def.view = YOMP_VIEW_SIDE;
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&def, &scene, &error));
    put_box(scene, YOMP_CLASS_SOLID, "ground", V(0, FLOOR), V(40, 16));
    yomp_item_def guard = on_floor(scene, YOMP_CLASS_SPAWN, "guard", 2, 0, 0);
    guard.brain = "guard";
    put_item(scene, guard);
    put_item(scene, on_floor(scene, YOMP_CLASS_GOAL, "low", 36, 2, 2));
    uint32_t high = put_box(scene, YOMP_CLASS_GOAL, "high", V(20, 1), V(21, 2));
    yomp_run *run = NULL;
    uint32_t item = 0;
    OK(yomp_run_create(scene, NULL, &run, &error));
    CHECK_EQUAL(yomp_run_unreachable(run, &item, 1, sizeof item), 1);
    CHECK_EQUAL(item, high);
    yomp_run_destroy(run);
    yomp_scene_destroy(scene);
}

TEST(a_helper_needs_no_goal_and_the_nearest_goal_in_reach_is_taken) {
    yomp_scene *scene = side_scene();
    put_item(scene, on_floor(scene, YOMP_CLASS_SPAWN, "helper", 5, 0, 0));
    const double places[][2] = {{3, 1}, {36, FLOOR}, {10, FLOOR}};
    for (uint32_t i = 0; i < COUNT(places); i++) {
        yomp_vec2 at = V(places[i][0], places[i][1]);
        yomp_item_def goal = box_item(scene, YOMP_CLASS_GOAL, "exit", at, at);
        goal.owner = "fern";
        put_item(scene, goal);
    }
    CHECK_AT_MOST(expect(scene, YOMP_RUN_DONE, "").seconds, 2);
}

static yomp_scene *obstacle_course(void) {
    yomp_scene *scene = scene_with_exit();
    put_item(scene, on_floor(scene, YOMP_CLASS_SOLID, "", 6, 1, 7));
    put_item(scene, on_floor(scene, YOMP_CLASS_LAVA, "", 7, 26, 0.5));
    put_box(scene, YOMP_CLASS_CRUMBLING, "", V(11, 10), V(13, 11));
    yomp_item_def ferry = box_item(scene, YOMP_CLASS_MOVER, "", V(15, 12), V(18, 12.5));
    ferry.travel = V(14, 0);
    ferry.speed = 5;
    ferry.wait = 1;
    put_item(scene, ferry);
    return scene;
}

TEST(recorded_keys_alone_replay_a_run_bit_for_bit) {
    yomp_scene *scene = obstacle_course();
    yomp_run *run = NULL;
    yomp_course *course = NULL;
    yomp_stage *replay = NULL;
    OK(yomp_run_create(scene, NULL, &run, &error));
    OK(yomp_scene_make_course(scene, &course, &error));
    OK(yomp_scene_make_stage(scene, course, &replay, &error));
    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    while (run_info(run).state == YOMP_RUN_PLAYING) {
        yomp_run_unit unit;
        OK(yomp_run_step(run, &error));
        yomp_run_units(run, &unit, 1, sizeof unit);
        OK(yomp_stage_step(replay, &unit.keys, 1, &error));
        OK(yomp_stage_get_info(replay, &info, &error));
        CHECK(info.hash == run_info(run).hash);
    }
    CHECK(info.won && info.frame > 200);
    yomp_run_destroy(run);
    yomp_stage_destroy(replay);
    yomp_course_destroy(course);
    yomp_scene_destroy(scene);
}

typedef struct window {
    yomp_character character;
    yomp_body_state state;
    yomp_mechanism mechanisms[8];
} window;

/* All that the pilot is shown lies in a page that it could not write to and live. */
TEST(the_pilot_wins_through_a_window_that_is_read_only) {
    FILE *backing = tmpfile();
    CHECK(backing && fseek(backing, sizeof(window), SEEK_SET) == 0 && fputc(0, backing) == 0);
    CHECK(fflush(backing) == 0);
    window *ours = mmap(NULL, sizeof *ours, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(backing), 0);
    window *shown = mmap(NULL, sizeof *shown, PROT_READ, MAP_SHARED, fileno(backing), 0);
    CHECK(ours != MAP_FAILED && shown != MAP_FAILED);

    yomp_scene *scene = obstacle_course();
    yomp_course *course = NULL;
    yomp_stage *stage = NULL;
    yomp_atlas *atlas = NULL;
    yomp_crew *crew = NULL;
    yomp_id pilot = 0;
    yomp_pilot_def seat = yomp_default_pilot_def(0);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
    errand.point = V(37, FLOOR);
    OK(yomp_scene_make_course(scene, &course, &error));
    OK(yomp_scene_make_stage(scene, course, &stage, &error));
    OK(yomp_atlas_create(course, NULL, &atlas, &error));
    OK(yomp_crew_create(atlas, NULL, &crew, &error));
    OK(yomp_crew_add_pilot(crew, &seat, &pilot, &error));
    OK(yomp_crew_send(crew, pilot, &errand, &error));

    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    while (!info.won && info.frame < 3600) {
        yomp_observation seen = YOMP_INIT(yomp_observation);
        OK(yomp_stage_observe(stage, &seen, &error));
        ours->character = seen.characters[0];
        ours->state = *(const yomp_body_state *)ours->character.state;
        ours->character.state = &shown->state;
        memcpy(ours->mechanisms, seen.mechanisms, seen.mechanism_count * sizeof(yomp_mechanism));
        seen.characters = &shown->character;
        seen.mechanisms = shown->mechanisms;
        yomp_keys keys = 0;
        OK(yomp_crew_step(crew, &seen, &keys, &error));
        OK(yomp_stage_step(stage, &keys, 1, &error));
        OK(yomp_stage_get_info(stage, &info, &error));
    }
    CHECK(info.won);
    yomp_crew_destroy(crew);
    yomp_atlas_destroy(atlas);
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
    yomp_scene_destroy(scene);
    CHECK(munmap(ours, sizeof *ours) == 0 && munmap(shown, sizeof *shown) == 0);
    CHECK(fclose(backing) == 0);
}

TEST(each_allocation_of_a_run_may_fail) {
    yomp_scene_def small = yomp_default_scene_def(6, 4);
    small.view = YOMP_VIEW_SIDE;
    yomp_scene *scene = NULL;
    OK(yomp_scene_create(&small, &scene, &error));
    put_box(scene, YOMP_CLASS_SOLID, "", V(0, 3), V(6, 4));
    put_box(scene, YOMP_CLASS_SPAWN, "", V(1, 3), V(1, 3));
    put_box(scene, YOMP_CLASS_GOAL, "", V(4, 2), V(5, 3));
    bool refused = true;
    for (uint64_t turn = 1; refused; turn++) {
        ledger accounts = {.refuse_from = turn, .refuse_once = true};
        yomp_run_def def = yomp_default_run_def();
        def.allocator = ledger_allocator(&accounts);
        yomp_run *run = NULL;
        yomp_status status = yomp_run_create(scene, &def, &run, NULL);
        while (run && run_info(run).state == YOMP_RUN_PLAYING) {
            status = yomp_run_step(run, NULL);
            CHECK(status == YOMP_OK || status == YOMP_ERROR_MEMORY);
        }
        CHECK(run ? run_info(run).state == YOMP_RUN_DONE : status == YOMP_ERROR_MEMORY);
        refused = accounts.requests >= turn;
        yomp_run_destroy(run);
        CHECK_EQUAL(accounts.bytes, 0);
    }
    yomp_scene_destroy(scene);
}
