/* Side-view enemies that learn, wander and teleport: a pack alone, and under a brain. */
#include "brain/yard.h"
#include "support/ledger.h"

#include <yomp/harness.h>

enum { ENEMY, PLAYER, CHARACTERS, TILE = 32, FLOOR = 900 };

static yomp_course *course;
static yomp_atlas *atlas;
static yomp_stage *stage;
static yomp_crew *crews[CHARACTERS];
static yomp_pack *pack;
static yomp_id pilots[CHARACTERS], actors[CHARACTERS];
static yomp_observation observation;
static yomp_rig rig;
static ledger accounts;
static bool refuses_teleports;
static uint32_t teleports;
static void (*after_teleport)(yomp_vec2 left);

static void clear_cast(void) {
    close_yard();
    yomp_pack_destroy(pack);
    yomp_crew_destroy(crews[ENEMY]);
    yomp_stage_destroy(stage);
    pack = NULL;
    crews[ENEMY] = NULL;
    stage = NULL;
}

__attribute__((destructor)) static void clear_level(void) {
    clear_cast();
    yomp_atlas_destroy(atlas);
    yomp_course_destroy(course);
    atlas = NULL;
}

static void add_block(yomp_piece_kind kind, double left, double right, double top, double height) {
    yomp_piece_def def = yomp_default_piece_def(course, kind);
    def.center = V((left + right) / 2, top + height / 2);
    def.size = V(right - left, height);
    OK(yomp_course_add_piece(course, &def, NULL, &error));
}

static void open_course(void) {
    clear_level();
    yomp_course_def def = yomp_default_course_def(2400, 1000, TILE);
    OK(yomp_course_create(&def, &course, &error));
}

/* Two floors with a pit between them. The short way is to jump it, and the long way is over a
 * bridge. At the far right is a room behind a door that never opens. */
static void open_pit(void) {
    open_course();
    add_block(YOMP_PIECE_SOLID, 0, 700, FLOOR, 100);
    add_block(YOMP_PIECE_SOLID, 820, 2400, FLOOR, 100);
    add_block(YOMP_PIECE_SOLID, 400, 1120, FLOOR - 220, 20);
    add_block(YOMP_PIECE_DOOR, 1700, 1732, 0, FLOOR);
}

static yomp_enemy_def cast_characters(yomp_vec2 start, uint64_t seed) {
    clear_cast();
    CHECK_EQUAL(accounts.bytes, 0);
    accounts = (ledger){0};
    refuses_teleports = false;
    after_teleport = NULL;
    teleports = 0;
    if (!atlas) OK(yomp_atlas_create(course, NULL, &atlas, &error));
    OK(yomp_stage_create(course, &stage, &error));
    for (uint32_t i = 0; i < CHARACTERS; i++) {
        yomp_character_def character =
            yomp_default_character_def(i ? 2300 : start.x, i ? FLOOR : start.y);
        OK(yomp_stage_add_character(stage, &character, NULL, &error));
    }
    OK(yomp_crew_create(atlas, NULL, &crews[ENEMY], &error));
    yomp_pilot_def pilot = yomp_default_pilot_def(ENEMY);
    OK(yomp_crew_add_pilot(crews[ENEMY], &pilot, &pilots[ENEMY], &error));
    yomp_pack_def def = yomp_default_pack_def();
    def.seed = seed;
    def.allocator = ledger_allocator(&accounts);
    OK(yomp_pack_create(&def, &pack, &error));
    observation = (yomp_observation)YOMP_INIT(yomp_observation);
    OK(yomp_stage_observe(stage, &observation, &error));
    return yomp_default_enemy_def(crews[ENEMY]);
}

static void enlist(const yomp_enemy_def *def) {
    OK(yomp_pack_add_enemy(pack, crews[ENEMY], pilots[ENEMY], def, &error));
}

static void give_brain(const char *text) {
    rig = (yomp_rig){sizeof rig, CHARACTERS, pilots, crews, course, &observation, pack};
    yomp_arena_def def = yomp_default_arena_def(TILE);
    OK(yomp_harness_side_view(&def, &rig, &error));
    open_yard(&def);
    for (uint32_t i = 0; i < CHARACTERS; i++) {
        yomp_actor_def actor = yomp_default_actor_def(TILE);
        actor.position = observation.characters[i].motion.position;
        actor.size = V(24, 40);
        actor.offset = V(0, -20);
        actor.radius = 0;
        actor.sight = 900;
        actor.body = i + 1;
        actor.faction = i;
        actor.brain = i == ENEMY ? brain_of(text) : NULL;
        actors[i] = add_actor(&actor);
    }
}

static yomp_motion motion(void) {
    return observation.characters[ENEMY].motion;
}

static yomp_enemy_info enemy_state(void) {
    yomp_enemy_info state = YOMP_INIT(yomp_enemy_info);
    OK(yomp_pack_get_enemy(pack, ENEMY, &state, &error));
    return state;
}

static void place(uint32_t character, yomp_vec2 position) {
    OK(yomp_stage_teleport(stage, character, position, &error));
    OK(yomp_stage_observe(stage, &observation, &error));
}

static void play_frame(void) {
    yomp_status status = yomp_pack_step(pack, &observation, NULL);
    CHECK(status == YOMP_OK || (status == YOMP_ERROR_MEMORY && accounts.refuse_from));
    yomp_teleport request;
    if (yomp_pack_teleports(pack, &request, 1, sizeof request) > 0 && !refuses_teleports) {
        yomp_vec2 left = motion().position;
        place(request.character, request.to);
        teleports++;
        if (after_teleport) after_teleport(left);
    }
    if (arena) step(FRAME);
    yomp_keys keys[CHARACTERS] = {0};
    OK(yomp_crew_step(crews[ENEMY], &observation, keys, &error));
    OK(yomp_stage_step(stage, keys, CHARACTERS, &error));
    OK(yomp_stage_observe(stage, &observation, &error));
}

static void play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++)
        play_frame();
}

static void strike_at(yomp_vec2 feet) {
    yomp_blow blow = YOMP_INIT(yomp_blow);
    blow.center = V(feet.x, feet.y - 20);
    blow.radius = 10;
    blow.damage = 1;
    OK(yomp_arena_strike(arena, &blow, &error));
}

/* Sends it across, and tells whether it jumped the pit, where an ambusher may strike it once. */
static bool jumps_the_pit(double to, bool ambush) {
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_POINT);
    errand.point = V(to, FLOOR);
    OK(yomp_crew_send(crews[ENEMY], pilots[ENEMY], &errand, &error));
    bool jumped = false;
    for (int frame = 0; fabs(motion().position.x - to) > 15 || motion().position.y != FLOOR;
         frame++) {
        CHECK_AT_MOST(frame, 20 * 60);
        play_frame();
        yomp_vec2 at = motion().position;
        if (jumped || fabs(at.x - 760) > 10 || at.y < FLOOR - 200) continue;
        jumped = true;
        if (ambush && arena) strike_at(at);
        if (ambush && !arena) OK(yomp_pack_report_hit(pack, ENEMY, &error));
    }
    return jumped;
}

TEST(struck_on_a_jump_it_takes_another_way_until_its_wariness_fades) {
    open_pit();
    yomp_enemy_def def = cast_characters(V(600, FLOOR), 1);
    def.intelligence = 1;
    enlist(&def);
    give_brain("wait 999");
    CHECK(jumps_the_pit(920, false) && jumps_the_pit(600, false));
    CHECK(jumps_the_pit(920, true));
    CHECK_EQUAL(actor_info(actors[ENEMY]).health, 99);
    CHECK_EQUAL(enemy_state().danger_count, 1);
    CHECK(!jumps_the_pit(600, true) && !jumps_the_pit(920, true));
    play(def.wary_seconds);
    CHECK_EQUAL(enemy_state().danger_count, 0);
    CHECK(jumps_the_pit(600, false));
}

TEST(a_push_teaches_it_too_and_the_lesson_outlasts_a_bake) {
    open_pit();
    yomp_enemy_def def = cast_characters(V(600, FLOOR), 1);
    def.intelligence = 1;
    enlist(&def);
    give_brain("sequence\n go_to 920 900\n wait 999");
    while (motion().position.x < 760)
        play_frame();
    OK(yomp_stage_push(stage, ENEMY, V(0, 0), &error));
    play(3);
    CHECK_EQUAL(enemy_state().danger_count, 1);
    add_block(YOMP_PIECE_ONEWAY, 0, 100, FLOOR - 100, 10);
    OK(yomp_atlas_update(atlas, &error));
    CHECK(!jumps_the_pit(600, false));
}

TEST(with_no_other_way_it_takes_the_dangerous_one) {
    open_course();
    add_block(YOMP_PIECE_SOLID, 0, 700, FLOOR, 100);
    add_block(YOMP_PIECE_SOLID, 820, 2400, FLOOR, 100);
    add_block(YOMP_PIECE_SOLID, 0, 2400, 0, FLOOR - 220);
    yomp_enemy_def def = cast_characters(V(600, FLOOR), 1);
    def.intelligence = 1;
    enlist(&def);
    CHECK(jumps_the_pit(920, true) && jumps_the_pit(600, true) && jumps_the_pit(920, true));
}

static uint32_t count_ambushes(double intelligence) {
    uint32_t ambushes = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        yomp_enemy_def def = cast_characters(V(600, FLOOR), seed);
        def.intelligence = intelligence;
        enlist(&def);
        for (int trip = 0; trip < 4; trip++)
            ambushes += jumps_the_pit(trip % 2 ? 600 : 920, true);
    }
    return ambushes;
}

TEST(over_many_seeds_a_clever_one_is_ambushed_less_often_than_a_dull_one) {
    open_pit();
    uint32_t clever = count_ambushes(0.9);
    uint32_t middling = count_ambushes(0.5);
    uint32_t dull = count_ambushes(0.1);
    CHECK_BETWEEN(clever, 30, 45);
    CHECK_BETWEEN(middling, clever + 10, dull - 10);
    CHECK_EQUAL(count_ambushes(0), 120);
}

/* A row of ledges that runs far past any box, and under it a floor too deep to come back from. */
static void open_ledges(void) {
    open_course();
    for (int i = 0; i < 11; i++)
        add_block(YOMP_PIECE_ONEWAY, 30 + 210 * i, 170 + 210 * i, 400 + 50 * (i % 2), 10);
    add_block(YOMP_PIECE_SOLID, 0, 2400, FLOOR, 100);
    add_block(YOMP_PIECE_SOLID, 1000, 1300, 770, 10);
}

TEST(a_wanderer_stays_on_neighbouring_surfaces_inside_its_box) {
    open_ledges();
    FOR_EACH_SEED(seed, 8) {
        yomp_enemy_def def = cast_characters(V(1150, 450), seed);
        def.restlessness = 0.9;
        enlist(&def);
        give_brain(yomp_brain_guard_text());
        play(0.1);
        yomp_bounds box = enemy_state().box;
        /* The default body jumps 288 high and, in about 1.4 s, some 330 far. */
        CHECK_BETWEEN(box.max.x - 1150, 300, 400);
        CHECK_NEAR(450 - box.min.y, 288 + 40, 1);
        int last = 5;
        uint32_t visited = 0;
        for (int frame = 0; frame < 40 * 60; frame++) {
            play_frame();
            yomp_vec2 at = motion().position;
            CHECK_BETWEEN(at.x, box.min.x, box.max.x);
            CHECK_BETWEEN(at.y, box.min.y, 450);
            if (motion().footing != YOMP_FOOTING_GROUND) continue;
            int ledge = (int)((at.x + 5) / 210);
            CHECK_AT_MOST(abs(ledge - last), 2);
            visited |= 1U << (last = ledge);
        }
        CHECK((visited & (visited - 1)) != 0);
    }
}

static double share_of_time_moving(double restlessness) {
    yomp_enemy_def def = cast_characters(V(1150, 450), 1);
    def.restlessness = restlessness;
    def.roaming = 0;
    enlist(&def);
    OK(yomp_pack_set_wandering(pack, ENEMY, true, &error));
    int moving = 0;
    for (int frame = 0; frame < 3600; frame++) {
        play_frame();
        moving += motion().velocity.x != 0;
        CHECK_EQUAL(motion().position.y, 450);
    }
    return moving / 3600.0;
}

TEST(it_paces_as_often_as_its_restlessness_says) {
    open_ledges();
    CHECK_EQUAL(share_of_time_moving(0), 0);
    CHECK_BETWEEN(share_of_time_moving(0.2), 0.005, 0.08);
    CHECK_BETWEEN(share_of_time_moving(0.5), 0.08, 0.3);
    CHECK_AT_LEAST(share_of_time_moving(1), 0.6);
}

static bool teleports_to(yomp_vec2 to) {
    uint32_t before = teleports;
    OK(yomp_pack_hurry(pack, ENEMY, to, &error));
    play(5);
    if (teleports > before) CHECK_NEAR(motion().position.x, to.x, 1);
    return teleports > before;
}

TEST(teleporting_is_off_by_default_and_lands_only_where_it_could_have_travelled) {
    open_pit();
    cast_characters(V(100, FLOOR), 1);
    enlist(NULL);
    CHECK(!teleports_to(V(1500, FLOOR)));
    OK(yomp_pack_set_teleports(pack, ENEMY, true, &error));
    CHECK(!teleports_to(V(2000, FLOOR)) && !teleports_to(V(150, FLOOR)));
    CHECK(teleports_to(V(1500, FLOOR - 100)) && motion().position.y == FLOOR);
    yomp_mechanism open = {.progress = 1, .timer = 99};
    yomp_observation opened = observation;
    opened.mechanisms = &open;
    OK(yomp_pack_hurry(pack, ENEMY, V(2000, FLOOR), &error));
    OK(yomp_pack_step(pack, &opened, &error));
    CHECK(enemy_state().phase == YOMP_TELEPORT_VANISHING);
    OK(yomp_pack_set_teleports(pack, ENEMY, false, &error));
    CHECK(!teleports_to(V(100, FLOOR)));

    yomp_enemy_def def = cast_characters(V(100, FLOOR), 1);
    def.teleports = def.teleports_anywhere = true;
    enlist(&def);
    CHECK(teleports_to(V(2000, FLOOR)));
}

static yomp_enemy_def cast_teleporter(void) {
    yomp_enemy_def def = cast_characters(V(300, FLOOR), 1);
    def.teleports = true;
    def.restlessness = 0;
    place(PLAYER, V(1000, FLOOR));
    return def;
}

TEST(it_teleports_to_chase_and_is_invulnerable_through_both_phases) {
    open_pit();
    yomp_enemy_def def = cast_teleporter();
    enlist(&def);
    give_brain(yomp_brain_guard_text());
    int frames[3] = {0};
    for (int frame = 0; frame < 60; frame++) {
        double health = actor_info(actors[ENEMY]).health;
        strike_at(motion().position);
        play_frame();
        yomp_enemy_info enemy = enemy_state();
        CHECK_EQUAL(actor_info(actors[ENEMY]).health, health - (enemy.phase == YOMP_TELEPORT_NONE));
        CHECK_NEAR(enemy.progress, enemy.phase ? frames[enemy.phase] / 18.0 : 0, 1e-6);
        frames[enemy.phase]++;
    }
    CHECK(frames[YOMP_TELEPORT_VANISHING] == 18 && frames[YOMP_TELEPORT_APPEARING] == 18);
    CHECK_EQUAL(teleports, 1);
    CHECK_TEXT(actor_info(actors[ENEMY]).state, "attack");
}

TEST(a_blow_at_the_place_that_it_left_in_that_tick_misses) {
    open_pit();
    yomp_enemy_def def = cast_teleporter();
    def.teleport_seconds = 0;
    enlist(&def);
    give_brain(yomp_brain_guard_text());
    after_teleport = strike_at;
    play(0.5);
    CHECK_EQUAL(teleports, 1);
    CHECK_EQUAL(actor_info(actors[ENEMY]).health, 100);
    strike_at(motion().position);
    play_frame();
    CHECK_EQUAL(actor_info(actors[ENEMY]).health, 99);
}

TEST(it_teleports_to_retreat) {
    open_pit();
    yomp_enemy_def def = cast_teleporter();
    enlist(&def);
    place(PLAYER, V(1600, FLOOR));
    place(ENEMY, V(1500, FLOOR));
    give_brain(yomp_brain_guard_text());
    OK(yomp_arena_set_health(arena, actors[ENEMY], 10, &error));
    play(0.5);
    CHECK_TEXT(actor_info(actors[ENEMY]).state, "flee");
    CHECK_EQUAL(teleports, 1);
    CHECK_AT_MOST(motion().position.x, 1100);
}

TEST(a_refusal_ends_the_teleport_and_it_goes_on_foot) {
    open_pit();
    yomp_enemy_def def = cast_teleporter();
    enlist(&def);
    give_brain(yomp_brain_guard_text());
    refuses_teleports = true;
    play(0.25);
    CHECK(actor_info(actors[ENEMY]).invulnerable);
    play(0.2);
    CHECK(enemy_state().phase == YOMP_TELEPORT_NONE && !actor_info(actors[ENEMY]).invulnerable);
    play(4);
    CHECK_TEXT(actor_info(actors[ENEMY]).state, "attack");
}

TEST(bad_input_and_stale_names_are_refused) {
    open_pit();
    yomp_enemy_def def = cast_characters(V(100, FLOOR), 1);
    yomp_crew *crew = crews[ENEMY];
    def.intelligence = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "intelligence",
            yomp_pack_add_enemy(pack, crew, pilots[0], &def, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "pilot", yomp_pack_add_enemy(pack, crew, 0, NULL, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "no enemy", yomp_pack_report_hit(pack, ENEMY, &error));
    enlist(NULL);
    REFUSED(YOMP_ERROR_STATE, "already", yomp_pack_add_enemy(pack, crew, pilots[0], NULL, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "to", yomp_pack_hurry(pack, ENEMY, V(INFINITY, 0), &error));
    yomp_observation empty = YOMP_INIT(yomp_observation);
    REFUSED(YOMP_ERROR_ARGUMENT, "lacks character", yomp_pack_step(pack, &empty, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "observation", yomp_pack_step(pack, NULL, &error));
    OK(yomp_crew_remove_pilot(crew, pilots[ENEMY], &error));
    REFUSED(YOMP_ERROR_STALE_ID, "pilot", yomp_pack_step(pack, &observation, &error));
    OK(yomp_pack_remove_enemy(pack, ENEMY, &error));
    OK(yomp_pack_step(pack, &observation, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "no enemy", yomp_pack_remove_enemy(pack, ENEMY, &error));
}

static void live_a_little(void) {
    CHECK(jumps_the_pit(920, true) && !jumps_the_pit(600, false));
    yomp_errand wait = yomp_default_errand(YOMP_ERRAND_WAIT);
    OK(yomp_crew_send(crews[ENEMY], pilots[ENEMY], &wait, &error));
    CHECK(teleports_to(V(100, FLOOR)));
    OK(yomp_pack_set_wandering(pack, ENEMY, true, &error));
    play(4);
    OK(yomp_pack_set_wandering(pack, ENEMY, false, &error));
    play(2);
}

TEST(each_allocation_can_fail_and_a_warm_step_makes_none) {
    open_pit();
    for (uint64_t refused = 1;; refused++) {
        yomp_enemy_def def = cast_characters(V(600, FLOOR), 1);
        def.intelligence = 1;
        def.teleports = true;
        def.wary_seconds = 12;
        accounts.refuse_from = accounts.requests + refused;
        accounts.refuse_once = true;
        if (yomp_pack_add_enemy(pack, crews[ENEMY], pilots[ENEMY], &def, NULL) == YOMP_ERROR_MEMORY)
            enlist(&def);
        live_a_little();
        if (accounts.requests < accounts.refuse_from) break;
    }
    uint64_t warm = accounts.requests;
    accounts.refuse_from = 0;
    place(ENEMY, V(600, FLOOR));
    play(1);
    live_a_little();
    CHECK_EQUAL(accounts.requests, warm);
}
