/* The runner: where units start, and how a run ends. */
#include "scenery.h"

#include "support/ledger.h"

enum { MOST_UNITS = 400 };
#define RADIUS 0.3

static yomp_run_unit units[MOST_UNITS];

static yomp_run_info info_of(const yomp_run *run) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_get_info(run, &info, &error));
    CHECK_EQUAL(yomp_run_units(run, units, MOST_UNITS, sizeof *units), info.unit_count);
    return info;
}

/* The scene is destroyed, as a run must not need it. */
static yomp_run *start(yomp_scene *scene, const yomp_run_def *def) {
    yomp_run *run = NULL;
    OK(yomp_run_create(scene, def, &run, &error));
    yomp_scene_destroy(scene);
    return run;
}

static yomp_run_info play(yomp_run *run) {
    while (info_of(run).state == YOMP_RUN_PLAYING)
        OK(yomp_run_step(run, &error));
    return info_of(run);
}

/* Fills `units` with where they start, and gives how many there are. */
static uint32_t muster(yomp_scene *scene) {
    put_box(scene, YOMP_CLASS_GOAL, "flag", V(1, 1), V(1, 1));
    yomp_run *run = start(scene, NULL);
    uint32_t count = info_of(run).unit_count;
    yomp_run_destroy(run);
    return count;
}

static double span(yomp_vec2 a, yomp_vec2 b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static double least_spacing(uint32_t count) {
    double least = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = 0; j < i; j++)
            least = fmin(least, span(units[i].position, units[j].position));
    }
    return least;
}

TEST(a_rectangle_is_filled_evenly) {
    yomp_scene *scene = open_scene(30, 30);
    put_spawn(scene, 100, V(5, 5), V(25, 25));
    CHECK_EQUAL(muster(scene), 100);
    CHECK_AT_LEAST(least_spacing(100), 1.8);
    int quarters[4] = {0};
    for (uint32_t i = 0; i < 100; i++) {
        yomp_vec2 at = units[i].position;
        CHECK_AT_MOST(fmax(fabs(at.x - 15), fabs(at.y - 15)), 10 - RADIUS + 1e-9);
        CHECK_EQUAL(units[i].rank, i);
        quarters[(at.x < 15) + 2 * (at.y < 15)]++;
    }
    for (int i = 0; i < 4; i++)
        CHECK_BETWEEN(quarters[i], 18, 32);
}

TEST(a_lone_unit_starts_at_the_centre) {
    yomp_scene *scene = open_scene(30, 30);
    put_spawn(scene, 1, V(5, 5), V(25, 9));
    put_spawn(scene, 1, V(20, 20), V(20, 20));
    CHECK_EQUAL(muster(scene), 2);
    CHECK_EQUAL(span(units[0].position, V(15, 7)), 0);
    CHECK_EQUAL(span(units[1].position, V(20, 20)), 0);
}

TEST(units_start_clear_of_obstacles_and_of_other_spawns) {
    yomp_scene *scene = open_scene(30, 30);
    put_box(scene, YOMP_CLASS_SOLID, "", V(7, 7), V(13, 10));
    put_box(scene, YOMP_CLASS_BREAKABLE, "", V(7, 10), V(13, 13));
    put_spawn(scene, 30, V(5, 5), V(15, 15));
    put_spawn(scene, 30, V(5, 5), V(15, 15));
    CHECK_EQUAL(muster(scene), 60);
    CHECK_AT_LEAST(least_spacing(60), 2 * RADIUS);
    for (uint32_t i = 0; i < 60; i++) {
        yomp_vec2 out = {fabs(units[i].position.x - 10) - 3, fabs(units[i].position.y - 10) - 3};
        CHECK_AT_LEAST(hypot(fmax(out.x, 0), fmax(out.y, 0)), RADIUS - 1e-9);
    }
}

TEST(a_point_packs_its_units_on_its_own_side_of_a_wall) {
    yomp_scene *scene = open_scene(30, 30);
    put_box(scene, YOMP_CLASS_SOLID, "", V(10.5, 5), V(10.6, 15));
    put_spawn(scene, 20, V(10, 10), V(10, 10));
    CHECK_EQUAL(muster(scene), 20);
    CHECK_BETWEEN(least_spacing(20), 2 * RADIUS, 2.1 * RADIUS);
    for (uint32_t i = 0; i < 20; i++) {
        CHECK_AT_MOST(units[i].position.x, 10.5 - RADIUS);
        CHECK_AT_MOST(span(units[i].position, V(10, 10)), 7 * RADIUS);
    }
}

TEST(too_many_for_the_room_overlap_but_stay_there) {
    yomp_scene *scene = open_scene(30, 30);
    put_spawn(scene, 200, V(10, 10), V(10, 10));
    put_spawn(scene, 200, V(20, 20), V(23, 23));
    CHECK_EQUAL(muster(scene), 400);
    CHECK_AT_LEAST(least_spacing(400), RADIUS / 2);
    for (uint32_t i = 0; i < 400; i++)
        CHECK_AT_MOST(span(units[i].position, i < 200 ? V(10, 10) : V(21.5, 21.5)),
                      7 * RADIUS + 1e-9);
}

/* A wall across the map, whose only way through is a gate: item 2. */
static yomp_scene *gated_scene(uint32_t count) {
    yomp_scene *scene = open_scene(16, 8);
    put_box(scene, YOMP_CLASS_SOLID, "", V(8, 0), V(9, 3));
    put_box(scene, YOMP_CLASS_SOLID, "", V(8, 5), V(9, 8));
    put_box(scene, YOMP_CLASS_BREAKABLE, "gate", V(8, 3), V(9, 5));
    put_spawn(scene, count, V(2, 2), V(6, 6));
    put_box(scene, YOMP_CLASS_GOAL, "exit", V(12, 2), V(15, 6));
    return scene;
}

TEST(a_rectangle_removes_units_as_they_arrive) {
    yomp_run *run = start(gated_scene(8), NULL);
    yomp_run_info info = play(run);
    CHECK_EQUAL(info.state, YOMP_RUN_DONE);
    CHECK_EQUAL(info.arrived_count, 8);
    yomp_run_loss loss = {0};
    CHECK_EQUAL(yomp_run_losses(run, &loss, 1, sizeof loss), 1);
    CHECK_EQUAL(loss.item, 2);
    uint32_t last = 0;
    for (uint32_t i = 0; i < 8; i++) {
        CHECK(units[i].removed && units[i].state == YOMP_UNIT_ARRIVED);
        CHECK_BETWEEN(units[i].position.x, 12, 12.1);
        CHECK_AT_LEAST(units[i].arrival_frame, loss.frame + 1);
        if (units[i].arrival_frame > last) last = units[i].arrival_frame;
    }
    CHECK_EQUAL(info.frame, last);
    REFUSED(YOMP_ERROR_STATE, "done", yomp_run_step(run, &error));
    yomp_run_destroy(run);
}

TEST(a_point_is_done_after_a_second_at_rest) {
    yomp_scene *scene = open_scene(10, 10);
    put_spawn(scene, 1, V(2, 5), V(2, 5));
    put_box(scene, YOMP_CLASS_GOAL, "flag", V(8, 5), V(8, 5));
    yomp_run *run = start(scene, NULL);
    yomp_run_info info = play(run);
    CHECK_EQUAL(info.state, YOMP_RUN_DONE);
    CHECK(!units[0].removed);
    CHECK_BETWEEN(units[0].arrival_frame, 100, 140);
    CHECK_BETWEEN(info.frame - units[0].arrival_frame, YOMP_RUN_HZ - 1, YOMP_RUN_HZ + 10);
    yomp_run_destroy(run);
}

TEST(time_runs_out) {
    yomp_run_def def = yomp_default_run_def();
    def.seconds = 0.51;
    yomp_run *run = start(gated_scene(3), &def);
    yomp_run_info info = play(run);
    CHECK_EQUAL(info.state, YOMP_RUN_TIMEOUT);
    CHECK_EQUAL(info.frame, 30);
    CHECK(strstr(info.reason, "3 of 3"));
    yomp_run_destroy(run);
}

TEST(it_gives_up_on_units_that_block_each_other_for_good) {
    yomp_scene *scene = open_scene(20, 0.62);
    for (int side = 0; side < 2; side++) {
        double x = side ? 19 : 1;
        yomp_item_def spawn = box_item(scene, YOMP_CLASS_SPAWN, "", V(x, 0.31), V(x, 0.31));
        spawn.target = side ? "west" : "east";
        put_item(scene, spawn);
        put_box(scene, YOMP_CLASS_GOAL, side ? "east" : "west", V(x, 0.31), V(x, 0.31));
    }
    yomp_run_def def = yomp_default_run_def();
    def.patience = 0.5;
    yomp_run *run = start(scene, &def);
    yomp_run_info info = play(run);
    CHECK_EQUAL(info.state, YOMP_RUN_GAVE_UP);
    CHECK_AT_LEAST(info.frame, 170); /* they meet after about three seconds */
    CHECK(strstr(info.reason, "no progress"));
    yomp_run_destroy(run);
}

TEST(a_long_attack_and_a_walk_on_cheap_ground_are_progress) {
    yomp_run_def def = yomp_default_run_def();
    def.patience = 0.5;
    yomp_scene *scene = gated_scene(1);
    yomp_item_def road = box_item(scene, YOMP_CLASS_TERRAIN, "", V(0, 0), V(16, 8));
    road.multiplier = 0.001;
    put_item(scene, road);
    yomp_run *run = start(scene, &def);
    CHECK_EQUAL(play(run).state, YOMP_RUN_DONE);
    yomp_run_destroy(run);
}

static yomp_run_spawn check_unwinnable(yomp_scene *scene, const char *words) {
    yomp_run *run = start(scene, NULL);
    yomp_run_info info = info_of(run);
    CHECK_EQUAL(info.state, YOMP_RUN_UNWINNABLE);
    REQUIRE(strstr(info.reason, words), "the reason is: %s", info.reason);
    yomp_run_spawn spawn = {0};
    CHECK_EQUAL(yomp_run_spawns(run, &spawn, 1, sizeof spawn), 1);
    yomp_run_destroy(run);
    return spawn;
}

TEST(units_that_cannot_break_the_gate_cannot_win) {
    yomp_scene *scene = gated_scene(6);
    yomp_item_def spawn = YOMP_INIT(yomp_item_def);
    OK(yomp_scene_get_item(scene, 3, &spawn, &error));
    spawn.dps = 0;
    OK(yomp_scene_change_item(scene, 3, &spawn, &error));
    CHECK_EQUAL(check_unwinnable(scene, "\"squad\" cannot reach goal \"exit\"").stranded_count, 6);
}

TEST(a_spawn_across_a_wall_strands_those_behind_it) {
    yomp_scene *scene = open_scene(20, 10);
    put_box(scene, YOMP_CLASS_SOLID, "", V(5, 0), V(6, 10));
    put_spawn(scene, 20, V(1, 1), V(10, 9));
    put_box(scene, YOMP_CLASS_GOAL, "exit", V(18, 5), V(18, 5));
    yomp_run_spawn spawn = check_unwinnable(scene, "of the 20 units");
    uint32_t behind = 0;
    for (uint32_t i = 0; i < 20; i++)
        behind += units[i].position.x < 5;
    CHECK_BETWEEN(behind, 5, 15);
    CHECK_EQUAL(spawn.stranded_count, behind);
    CHECK_AT_MOST(spawn.start.x, 5);
}

TEST(a_rectangle_inside_a_solid_cannot_be_entered) {
    yomp_scene *scene = open_scene(20, 10);
    put_box(scene, YOMP_CLASS_SOLID, "", V(10, 2), V(16, 8));
    put_box(scene, YOMP_CLASS_GOAL, "exit", V(12, 4), V(14, 6));
    put_spawn(scene, 1, V(1, 1), V(1, 1));
    CHECK_EQUAL(check_unwinnable(scene, "cannot reach").stranded_count, 1);
}

TEST(a_scene_that_cannot_be_played_is_refused) {
    yomp_scene *scene = open_scene(4, 4);
    yomp_run *run = NULL;
    REFUSED(YOMP_ERROR_STATE, "no spawn", yomp_run_create(scene, NULL, &run, &error));
    yomp_item_def giant = box_item(scene, YOMP_CLASS_SPAWN, "giant", V(2, 2), V(2, 2));
    giant.radius = 3;
    put_item(scene, giant);
    REFUSED(YOMP_ERROR_STATE, "no goal", yomp_run_create(scene, NULL, &run, &error));
    put_box(scene, YOMP_CLASS_GOAL, "", V(1, 1), V(1, 1));
    REFUSED(YOMP_ERROR_STATE, "fit nowhere", yomp_run_create(scene, NULL, &run, &error));
    yomp_run_def def = yomp_default_run_def();
    def.seconds = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "seconds", yomp_run_create(scene, &def, &run, &error));
    CHECK(!run);
    yomp_scene_destroy(scene);
}

static uint64_t hash_of(yomp_scene *scene) {
    yomp_run *run = start(scene, NULL);
    uint64_t hash = play(run).hash;
    yomp_run_destroy(run);
    return hash;
}

TEST(the_hash_repeats_and_tells_runs_apart) {
    CHECK(hash_of(gated_scene(6)) == hash_of(gated_scene(6)));
    CHECK(hash_of(gated_scene(6)) != hash_of(gated_scene(7)));
}

TEST(a_refused_allocation_changes_nothing) {
    uint64_t expected = hash_of(gated_scene(2));
    yomp_scene *scene = gated_scene(2);
    for (uint64_t refused = 1;; refused++) {
        ledger accounts = {.refuse_from = refused, .refuse_once = true};
        yomp_run_def def = yomp_default_run_def();
        def.allocator = ledger_allocator(&accounts);
        yomp_run *run = NULL;
        yomp_status status = yomp_run_create(scene, &def, &run, NULL);
        CHECK(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && !run));
        while (run && info_of(run).state == YOMP_RUN_PLAYING) {
            uint64_t before = info_of(run).hash;
            status = yomp_run_step(run, NULL);
            CHECK(status == YOMP_OK ||
                  (status == YOMP_ERROR_MEMORY && info_of(run).hash == before));
        }
        REQUIRE(!run || info_of(run).hash == expected, "refusing request %lu changed the run",
                (unsigned long)refused);
        yomp_run_destroy(run);
        CHECK_EQUAL(accounts.bytes, 0);
        if (accounts.requests < refused) break;
    }
    yomp_scene_destroy(scene);
}
