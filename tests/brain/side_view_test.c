/* The same guards as top-down, driving a pilot by keys. */
#include "brain/yard.h"

#include <yomp/harness.h>
#include <yomp/stage.h>

enum { PLAYER, MONSTER, CHARACTERS, TILE = 32, FLOOR = 600 };

static yomp_course *course;
static yomp_stage *stage;
static yomp_atlas *atlas;
static yomp_crew *crews[CHARACTERS];
static yomp_id pilots[CHARACTERS], actors[CHARACTERS];
static yomp_observation observation;
static yomp_rig rig;
static history states;

__attribute__((destructor)) static void clear_level(void) {
    yomp_crew_destroy(crews[MONSTER]);
    yomp_atlas_destroy(atlas);
    yomp_stage_destroy(stage);
    yomp_course_destroy(course);
}

static yomp_id add_piece(yomp_piece_kind kind, yomp_vec2 center, yomp_vec2 size) {
    yomp_piece_def def = yomp_default_piece_def(course, kind);
    def.center = center;
    def.size = size;
    yomp_id piece = 0;
    OK(yomp_course_add_piece(course, &def, &piece, &error));
    return piece;
}

/* Two floors with a pit between them, and at the far right a wall that hides the player. */
static void open_level(const char *text) {
    close_yard();
    clear_level();
    yomp_course_def def = yomp_default_course_def(1600, 640, TILE);
    OK(yomp_course_create(&def, &course, &error));
    add_piece(YOMP_PIECE_SOLID, V(350, 620), V(700, 40));
    add_piece(YOMP_PIECE_SOLID, V(1200, 620), V(800, 40));
    add_piece(YOMP_PIECE_SOLID, V(1500, 300), V(32, 600));
    OK(yomp_stage_create(course, &stage, &error));
    OK(yomp_atlas_create(course, NULL, &atlas, &error));
    OK(yomp_crew_create(atlas, NULL, &crews[MONSTER], &error));
    yomp_pilot_def pilot = yomp_default_pilot_def(MONSTER);
    OK(yomp_crew_add_pilot(crews[MONSTER], &pilot, &pilots[MONSTER], &error));

    rig = (yomp_rig){sizeof rig, CHARACTERS, pilots, crews, course, &observation, NULL};
    yomp_arena_def arena_def = yomp_default_arena_def(TILE);
    OK(yomp_harness_side_view(&arena_def, &rig, &error));
    open_yard(&arena_def);
    const yomp_vec2 beat[] = {{450, FLOOR}, {650, FLOOR}};
    for (uint32_t i = 0; i < CHARACTERS; i++) {
        yomp_character_def character = yomp_default_character_def(i == PLAYER ? 1560 : 450, FLOOR);
        OK(yomp_stage_add_character(stage, &character, NULL, &error));
        yomp_actor_def actor = yomp_default_actor_def(TILE);
        actor.position = character.position;
        actor.size = V(24, 40);
        actor.offset = V(0, -20);
        actor.radius = 0;
        actor.body = i + 1;
        actor.faction = i;
        actor.brain = i == MONSTER ? brain_of(text) : NULL;
        actor.patrol = beat;
        actor.patrol_count = COUNT(beat);
        actors[i] = add_actor(&actor);
    }
    observation = (yomp_observation)YOMP_INIT(yomp_observation);
    states = (history){0};
}

static void play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) {
        yomp_keys keys[CHARACTERS] = {0};
        OK(yomp_stage_observe(stage, &observation, &error));
        step(FRAME);
        note_state(&states, actors[MONSTER]);
        OK(yomp_crew_step(crews[MONSTER], &observation, keys, &error));
        OK(yomp_stage_step(stage, keys, CHARACTERS, &error));
    }
}

static void play_until(const char *state) {
    for (int frame = 0; strcmp(actor_info(actors[MONSTER]).state, state) != 0; frame++) {
        REQUIRE(frame < 20 * 60, "no %s after: %s", state, states.text);
        play(FRAME / 2);
    }
}

static void move_player(double x) {
    OK(yomp_stage_teleport(stage, PLAYER, V(x, FLOOR), &error));
}

static double monster_x(void) {
    return actor_info(actors[MONSTER]).position.x;
}

static void check_whole_story(const char *text) {
    open_level(text);
    play(3);
    CHECK_TEXT(states.text, "patrol");

    move_player(890);
    play_until("attack");
    play(2.5);
    CHECK_AT_LEAST(monster_x(), 790);
    CHECK_EQUAL(actor_info(actors[PLAYER]).health, 70);

    move_player(1560);
    play_until("search");
    play(1);
    CHECK_NEAR(monster_x(), 890, 14);
    play_until("patrol");
    play(4);
    CHECK_BETWEEN(monster_x(), 430, 670);

    OK(yomp_arena_set_health(arena, actors[MONSTER], 10, &error));
    move_player(680);
    play_until("flee");
    play(4);
    CHECK_AT_MOST(monster_x(), 680 - 8 * TILE);
    CHECK_EQUAL(actor_info(actors[PLAYER]).health, 70);
    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    OK(yomp_stage_get_info(stage, &info, &error));
    CHECK_EQUAL(info.deaths, 0);
}

TEST(the_machine_chases_over_a_pit_attacks_searches_returns_and_flees) {
    check_whole_story(yomp_brain_guard_text());
}

TEST(the_tree_does_the_same) {
    check_whole_story(guard_tree);
}

TEST(a_cornered_guard_flees_up_ledges_and_not_into_the_air) {
    open_level("flee");
    add_piece(YOMP_PIECE_SOLID, V(380, 550), V(32, 100));
    add_piece(YOMP_PIECE_SOLID, V(260, 400), V(208, 400));
    add_piece(YOMP_PIECE_ONEWAY, V(420, 350), V(100, 8));
    OK(yomp_atlas_update(atlas, &error));
    move_player(600);
    for (int frame = 0; frame < 6 * 60; frame++) {
        play(FRAME / 2);
        yomp_pilot_info info = YOMP_INIT(yomp_pilot_info);
        OK(yomp_crew_get_pilot(crews[MONSTER], pilots[MONSTER], &info, &error));
        CHECK(info.state != YOMP_PILOT_NO_ROUTE);
        CHECK_AT_MOST(monster_x(), 510);
    }
    CHECK_AT_MOST(actor_info(actors[MONSTER]).position.y, 346);
}

static bool is_hidden(yomp_vec2 a, yomp_vec2 b) {
    yomp_arena_def def = yomp_default_arena_def(TILE);
    OK(yomp_harness_side_view(&def, &rig, &error));
    bool blocked = false;
    CHECK(def.sight.is_blocked(def.sight.context, a, b, &blocked) == YOMP_OK);
    return blocked;
}

TEST(solids_slopes_seams_and_shut_doors_block_sight) {
    open_level("idle");
    add_piece(YOMP_PIECE_SOLID, V(100, 84), V(32, 32));
    add_piece(YOMP_PIECE_SOLID, V(100, 116), V(32, 32));
    add_piece(YOMP_PIECE_ONEWAY, V(200, 100), V(32, 32));
    yomp_id door = add_piece(YOMP_PIECE_DOOR, V(300, 100), V(16, 64));
    const yomp_vec2 ramp[] = {{400, 200}, {500, 200}, {500, 100}};
    yomp_piece_def slope = yomp_default_piece_def(course, YOMP_PIECE_SOLID);
    slope.points = ramp;
    slope.point_count = COUNT(ramp);
    OK(yomp_course_add_piece(course, &slope, NULL, &error));

    CHECK(is_hidden(V(50, 100), V(150, 100)) && !is_hidden(V(150, 100), V(250, 100)));
    CHECK(is_hidden(V(380, 150), V(520, 150)) && !is_hidden(V(400, 190), V(490, 100)));
    CHECK(is_hidden(V(250, 100), V(350, 100)));
    yomp_mechanism open = {.progress = 1};
    CHECK_EQUAL(yomp_course_mechanism_of(course, door), 0);
    observation.mechanisms = &open;
    observation.mechanism_count = 1;
    CHECK(!is_hidden(V(250, 100), V(350, 100)));
}

TEST(a_body_that_the_observation_lacks_is_reported) {
    open_level("idle");
    REFUSED(YOMP_ERROR_CALLBACK, "locate", yomp_arena_step(arena, FRAME, &error));
    yomp_arena_def def = yomp_default_arena_def(TILE);
    REFUSED(YOMP_ERROR_ARGUMENT, "rig", yomp_harness_side_view(&def, NULL, &error));
}
