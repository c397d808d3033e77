/* Agents in scenes of both views, as a run plays them. */
#include "brain/yard.h"
#include "support/ledger.h"

#include <stdio.h>

enum { TILE = 32, FLOOR = 300 };

static yomp_scene *scene;
static yomp_run *run;

__attribute__((destructor)) static void clear_scene(void) {
    yomp_run_destroy(run);
    yomp_scene_destroy(scene);
    run = NULL;
}

static yomp_item_def item_at(yomp_class kind, const char *name, double x) {
    yomp_item_def item = yomp_default_item_def(scene, kind);
    item.name = name;
    item.center = V(x, FLOOR);
    return item;
}

static void add(yomp_item_def item) {
    OK(yomp_scene_add_item(scene, &item, &error));
}

/* The same items stand along one line in either view. */
static void open_scene(yomp_view view) {
    clear_scene();
    yomp_scene_def def = yomp_default_scene_def(1600, 400);
    def.view = view;
    def.tile_size = TILE;
    OK(yomp_scene_create(&def, &scene, &error));
    yomp_item_def ground = item_at(YOMP_CLASS_SOLID, "", 800);
    ground.center.y = 350;
    ground.size = V(1600, 100);
    if (view == YOMP_VIEW_SIDE) add(ground);
}

static yomp_item_def agent_at(const char *name, double x, const char *quarry) {
    yomp_item_def item = item_at(YOMP_CLASS_SPAWN, name, x);
    item.brain = "guard";
    item.quarry = quarry;
    item.restlessness = 0;
    return item;
}

static void add_runner(double from, double to) {
    add(item_at(YOMP_CLASS_SPAWN, "runner", from));
    yomp_item_def goal = item_at(YOMP_CLASS_GOAL, "goal", to);
    goal.size = V(64, 64);
    add(goal);
}

static yomp_run_info run_info(void) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_get_info(run, &info, &error));
    return info;
}

/* For the first four units: their states in turn, such as "idle chase", and how far they got. */
static char stories[4][1024];
static double leftmost[4], rightmost[4];

static yomp_run_info play(double seconds) {
    yomp_run_def def = yomp_default_run_def();
    def.seconds = seconds;
    OK(yomp_run_create(scene, &def, &run, &error));
    const char *last[4] = {"", "", "", ""};
    memset(stories, 0, sizeof stories);
    for (;;) {
        yomp_run_unit units[4];
        uint32_t count = yomp_run_units(run, units, 4, sizeof *units);
        for (uint32_t i = 0; i < count && i < 4; i++) {
            double x = units[i].position.x;
            leftmost[i] = *last[i] ? fmin(leftmost[i], x) : x;
            rightmost[i] = *last[i] ? fmax(rightmost[i], x) : x;
            if (strcmp(last[i], units[i].word) == 0) continue;
            size_t used = strlen(stories[i]);
            (void)snprintf(stories[i] + used, sizeof *stories - used, "%s%s", used ? " " : "",
                           units[i].word);
            last[i] = units[i].word;
        }
        if (run_info().state != YOMP_RUN_PLAYING) return run_info();
        OK(yomp_run_step(run, &error));
    }
}

#define FOR_EACH_VIEW(view) for (yomp_view view = YOMP_VIEW_TOP; (view) <= YOMP_VIEW_SIDE; (view)++)
#define CHECK_STORY(unit, part) REQUIRE(strstr(stories[unit], part), "%s", stories[unit])

TEST(with_agents_alone_a_run_lasts_its_seconds_and_is_done) {
    FOR_EACH_VIEW(view) {
        open_scene(view);
        const yomp_vec2 line[] = {{200, FLOOR}, {600, FLOOR}};
        yomp_item_def beat = item_at(YOMP_CLASS_PATROL, "beat", 0);
        beat.points = line;
        beat.point_count = COUNT(line);
        beat.open = true;
        add(beat);
        yomp_item_def guard = agent_at("guard", 400, "");
        guard.patrol = "beat";
        add(guard);
        add(agent_at("sentry", 700, ""));
        yomp_run_info info = play(40);
        CHECK(info.state == YOMP_RUN_DONE && info.frame == 2400 && info.agent_count == 2);
        CHECK_TEXT(stories[0], "idle patrol");
        CHECK_TEXT(stories[1], "idle");
        CHECK_NEAR(leftmost[0], 200, 15);
        CHECK_NEAR(rightmost[0], 600, 15);
    }
}

TEST(a_run_is_judged_on_the_others_and_an_agent_hunts_only_its_quarry) {
    FOR_EACH_VIEW(view) {
        open_scene(view);
        add_runner(100, 1500);
        add(agent_at("hunter", 500, "runner"));
        add(agent_at("bystander", 700, ""));
        yomp_item_def blind = agent_at("blind", 900, "runner");
        blind.sight = 0;
        add(blind);
        yomp_run_info info = play(60);
        CHECK(info.state == YOMP_RUN_DONE && info.arrived_count == 1 && info.seconds < 30);
        CHECK_STORY(1, "idle chase attack");
        CHECK_TEXT(stories[2], "idle");
        CHECK_TEXT(stories[3], "idle");
    }
}

TEST(agents_fight_each_other_and_flee_at_low_health) {
    FOR_EACH_VIEW(view) {
        open_scene(view);
        add(agent_at("red", 700, "blue"));
        yomp_item_def blue = agent_at("blue", 900, "red");
        blue.brain = "berserker";
        blue.brain_text = "selector\n attack\n chase\n idle";
        add(blue);
        CHECK(play(60).state == YOMP_RUN_DONE);
        CHECK_STORY(0, "chase attack flee");
        CHECK_STORY(1, "attack");
    }
}

TEST(a_quarry_that_is_killed_starts_again_and_agents_are_no_progress) {
    open_scene(YOMP_VIEW_TOP);
    add_runner(100, 1500);
    yomp_item_def killer = agent_at("killer", 800, "runner");
    killer.count = 10;
    killer.range = 200;
    killer.center.y -= 100;
    killer.brain_text = "reactive_selector\n sequence\n  in_range\n  attack\n idle";
    add(killer);
    yomp_run_info info = play(600);
    CHECK(info.state == YOMP_RUN_GAVE_UP && strstr(info.reason, "1 of 1"));
    CHECK_AT_LEAST(info.deaths, 9);
    CHECK_STORY(0, "moving sent-back moving");
}

TEST(a_side_view_quarry_that_is_killed_comes_back_at_its_checkpoint) {
    open_scene(YOMP_VIEW_SIDE);
    add_runner(100, 1500);
    for (int i = 0; i < 10; i++) {
        yomp_item_def killer = agent_at("", 800, "runner");
        killer.brain_text = "selector\n attack\n wait 0";
        add(killer);
    }
    yomp_run_info info = play(5);
    CHECK(info.state == YOMP_RUN_TIMEOUT && info.deaths == 1 && info.returns == 0);
    CHECK_STORY(0, "ground sent-back ground");
    CHECK_AT_MOST(rightmost[0], 800);
}

TEST(a_side_view_spawn_gives_its_enemy_restlessness_and_teleports) {
    open_scene(YOMP_VIEW_SIDE);
    yomp_item_def pacer = agent_at("pacer", 400, "");
    pacer.restlessness = 1;
    add(pacer);
    yomp_item_def ghost = agent_at("ghost", 1300, "pacer");
    ghost.teleport = true;
    ghost.sight = 2000;
    ghost.range = 1;
    add(ghost);
    play(4);
    CHECK_AT_LEAST(rightmost[0] - leftmost[0], 30);
    CHECK_STORY(1, "chase vanishing appearing");
}

TEST(agents_are_no_part_of_a_team_and_do_not_count_towards_its_size) {
    open_scene(YOMP_VIEW_SIDE);
    for (int i = 0; i < 5; i++)
        add(agent_at("", 1300 + 40 * i, "runner"));
    add_runner(100, 1000);
    yomp_item_def plate = item_at(YOMP_CLASS_PLATE, "plate", 300);
    plate.size = V(32, 16);
    plate.opens = "door";
    plate.latch = true;
    add(plate);
    yomp_item_def door = item_at(YOMP_CLASS_DOOR, "door", 600);
    door.center.y = FLOOR / 2.0;
    door.size = V(32, FLOOR);
    add(door);
    CHECK(play(30).state == YOMP_RUN_DONE && yomp_run_team(run));
}

TEST(a_top_down_tree_may_steer_and_a_side_view_one_may_not) {
    open_scene(YOMP_VIEW_TOP);
    add_runner(300, 1500);
    yomp_item_def escort = agent_at("escort", 200, "runner");
    escort.brain_text = "selector\n follow -64 0\n idle";
    add(escort);
    CHECK(play(30).state == YOMP_RUN_DONE);
    CHECK_NEAR(rightmost[1], rightmost[0] - 64, 10);
    open_scene(YOMP_VIEW_SIDE);
    REFUSED(YOMP_ERROR_FORMAT, "line 2", yomp_scene_add_item(scene, &escort, &error));
}

TEST(a_name_that_the_scene_lacks_is_an_error) {
    FOR_EACH_VIEW(view) {
        open_scene(view);
        yomp_item_def guard = agent_at("guard", 400, "nobody");
        add(guard);
        REFUSED(YOMP_ERROR_ARGUMENT, "quarry \"nobody\"", yomp_scene_check(scene, &error));
        REFUSED(YOMP_ERROR_ARGUMENT, "nobody", yomp_run_create(scene, NULL, &run, &error));
        guard.brain = "genius";
        REFUSED(YOMP_ERROR_ARGUMENT, "genius", yomp_scene_add_item(scene, &guard, &error));
        guard.sight = -1;
        REFUSED(YOMP_ERROR_ARGUMENT, "sight", yomp_scene_add_item(scene, &guard, &error));
    }
}

TEST(each_allocation_can_fail_without_a_leak) {
    FOR_EACH_VIEW(view) {
        open_scene(view);
        add(agent_at("red", 700, "blue"));
        add(agent_at("blue", 760, "red"));
        for (uint64_t refused = 1;; refused++) {
            ledger accounts = {.refuse_from = refused, .refuse_once = true};
            yomp_run_def def = yomp_default_run_def();
            def.allocator = ledger_allocator(&accounts);
            def.seconds = 0.5;
            yomp_status status = yomp_run_create(scene, &def, &run, NULL);
            CHECK(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && !run));
            for (int failures = 0; run && run_info().state == YOMP_RUN_PLAYING;) {
                status = yomp_run_step(run, NULL);
                REQUIRE(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && failures++ == 0),
                        "%s at request %lu", yomp_status_name(status), (unsigned long)refused);
            }
            yomp_run_destroy(run);
            run = NULL;
            CHECK_EQUAL(accounts.bytes, 0);
            if (accounts.requests < refused) break;
        }
    }
}
