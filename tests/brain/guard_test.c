/* A guard in a crowd, from end to end: the ready-made machine, and a tree that does the same. */
#include "brain/yard.h"

#include <yomp/harness.h>

static yomp_world *world;
static yomp_crowd *crowd;
static yomp_id guard, player;
static history states;

static const yomp_vec2 beat[] = {{5, 10}, {10, 10}, {10, 14}};
static const yomp_vec2 far_away = {38, 28};

static void add_wall(yomp_vec2 center, yomp_vec2 size) {
    yomp_shape_def wall = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    wall.center = center;
    wall.size = size;
    OK(yomp_world_add_shape(world, &wall, NULL, &error));
}

__attribute__((destructor)) static void clear_world(void) {
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
}

static yomp_actor_def open_world(const char *text) {
    close_yard();
    clear_world();
    yomp_world_def world_def = yomp_default_world_def(40, 30);
    OK(yomp_world_create(&world_def, &world, &error));
    OK(yomp_crowd_create(world, NULL, &crowd, &error));
    yomp_arena_def def = yomp_default_arena_def(1);
    OK(yomp_harness_top_down(&def, crowd, world, &error));
    open_yard(&def);
    player = add_player(far_away);
    states = (history){0};
    yomp_actor_def actor = yomp_default_actor_def(1);
    actor.brain = brain_of(text);
    actor.position = beat[0];
    return actor;
}

static void post_guard(yomp_actor_def *def) {
    yomp_unit_def unit = yomp_default_unit_def(world);
    unit.position = def->position;
    OK(yomp_crowd_add_unit(crowd, &unit, &def->body, &error));
    guard = add_actor(def);
}

static void play_frame(void) {
    OK(yomp_crowd_step(crowd, FRAME, &error));
    step(FRAME);
    note_state(&states, guard);
}

static void play(double seconds) {
    for (int frame = 0; frame < seconds * 60; frame++) {
        play_frame();
    }
}

static void play_until(const char *state) {
    for (int frame = 0; strcmp(actor_info(guard).state, state) != 0; frame++) {
        REQUIRE(frame < 20 * 60, "no %s after: %s", state, states.text);
        play_frame();
    }
}

static double distance_to(yomp_vec2 point) {
    yomp_vec2 at = actor_info(guard).position;
    return hypot(at.x - point.x, at.y - point.y);
}

static const char *next_guard(const char *text) {
    return text == guard_tree ? NULL : guard_tree;
}

TEST(a_guard_patrols_chases_attacks_searches_returns_and_flees) {
    for (const char *text = yomp_brain_guard_text(); text; text = next_guard(text)) {
        yomp_actor_def def = open_world(text);
        def.patrol = beat;
        def.patrol_count = 2;
        /* A fence whose slit lets sight through, but no body. */
        add_wall(V(13, 8.9), V(0.4, 1.9));
        add_wall(V(13, 11.1), V(0.4, 1.9));
        post_guard(&def);
        play(4);
        CHECK_TEXT(states.text, "patrol");

        put(player, V(15, 10));
        play_until("chase");
        CHECK(actor_info(guard).target == player);
        double widest = 0;
        for (int frame = 0; frame < 600 && !actor_info(guard).in_range; frame++) {
            play_frame();
            widest = fmax(widest, fabs(actor_info(guard).position.y - 10));
        }
        CHECK_AT_LEAST(widest, 2.3);
        play_until("attack");
        play(3.5);
        CHECK_EQUAL(actor_info(player).health, 60);

        states = (history){0};
        put(player, far_away);
        play_until("search");
        play(1.2);
        CHECK_AT_MOST(distance_to(V(15, 10)), 0.3);
        play_until("patrol");
        play(6);
        CHECK_AT_MOST(actor_info(guard).position.x, 10.3);

        states = (history){0};
        OK(yomp_arena_set_health(arena, guard, 20, &error));
        play(1);
        yomp_actor_info info = actor_info(guard);
        yomp_vec2 threat = V(info.position.x + info.facing.x, info.position.y + info.facing.y);
        put(player, threat);
        play(4);
        CHECK_TEXT(states.text, "patrol flee");
        CHECK_AT_LEAST(distance_to(threat), 8);
        CHECK_EQUAL(actor_info(player).health, 60);
    }
}

TEST(it_sees_neither_through_a_wall_nor_behind_its_back) {
    for (const char *text = yomp_brain_guard_text(); text; text = next_guard(text)) {
        yomp_actor_def def = open_world(text);
        add_wall(V(7, 10), V(1, 2));
        post_guard(&def);
        const yomp_vec2 hidden[] = {{9, 10}, {4, 10}, {5, 11}, {12, 16}};
        for (uint32_t i = 0; i < COUNT(hidden); i++) {
            put(player, hidden[i]);
            play(0.5);
            CHECK(!actor_info(guard).remembers_target);
        }
        put(player, V(9, 14));
        play_frame();
        CHECK(actor_info(guard).sees_target && count_events(YOMP_ARENA_SPOTTED) == 1);
    }
}

TEST(it_does_not_flicker_at_the_edge_of_a_range) {
    for (const char *text = yomp_brain_guard_text(); text; text = next_guard(text)) {
        for (int of_sight = 0; of_sight < 2; of_sight++) {
            yomp_actor_def def = open_world(text);
            def.damage = 0;
            guard = add_actor(&def); /* with no body, it stays at the edge */
            double edge = def.position.x + (of_sight ? def.sight : def.range + 0.3);
            for (int frame = 0; frame < 600; frame++) {
                if (frame == 10) states = (history){0};
                put(player, V(edge + 0.2 * (frame < 10 ? -1 : sin(frame * 0.05)), 10));
                play_frame();
            }
            CHECK_TEXT(states.text, of_sight ? "chase" : "attack");
        }
    }
}

TEST(dodging_out_of_range_does_not_shorten_the_cooldown) {
    yomp_actor_def def = open_world(yomp_brain_guard_text());
    guard = add_actor(&def);
    uint32_t attacks = 0;
    for (int frame = 0; frame < 300; frame++) {
        put(player, V(frame / 5 % 2 ? 9 : 6, 10));
        play_frame();
        attacks += count_events(YOMP_ARENA_ATTACKED);
    }
    CHECK_EQUAL(attacks, 5);
}

static void check_rounds(bool loops, const char *wanted) {
    yomp_actor_def def = open_world("patrol");
    def.patrol = beat;
    def.patrol_count = COUNT(beat);
    def.patrol_loops = loops;
    post_guard(&def);
    char visits[8] = "0";
    for (size_t frame = 0, count = 1; count < 7 && frame < 2000; frame++) {
        play_frame();
        for (uint32_t i = 0; i < COUNT(beat); i++) {
            char name = (char)('0' + i);
            if (distance_to(beat[i]) < 0.4 && visits[count - 1] != name) visits[count++] = name;
        }
    }
    CHECK_TEXT(visits, wanted);
}

TEST(a_patrol_loops_or_goes_back_and_forth) {
    check_rounds(true, "0120120");
    check_rounds(false, "0121012");
}

TEST(a_patrol_leaves_out_a_waypoint_that_is_sealed_off) {
    yomp_actor_def def = open_world("patrol");
    add_wall(V(20, 12), V(42, 1));
    def.patrol = beat;
    def.patrol_count = COUNT(beat);
    post_guard(&def);
    play(2.2);
    CHECK_AT_MOST(distance_to(beat[1]), 0.4);
    play(1.5);
    CHECK_AT_LEAST(distance_to(beat[1]), 2);
}

TEST(a_sentry_looks_into_a_noise_and_goes_back_to_its_post) {
    yomp_actor_def def = open_world(yomp_brain_guard_text());
    def.facing = V(0, -1);
    post_guard(&def);
    play(0.1);
    OK(yomp_arena_alert(arena, guard, V(11, 10), &error));
    play(3);
    CHECK_AT_MOST(distance_to(V(11, 10)), 0.3);
    play(5);
    CHECK_TEXT(states.text, "idle search idle");
    CHECK_AT_MOST(distance_to(def.position), 0.3);
    CHECK_NEAR(actor_info(guard).facing.y, -1, 1e-4);
}

TEST(struck_from_behind_it_turns_and_fights_to_the_death) {
    yomp_actor_def def = open_world(yomp_brain_guard_text());
    def.damage = 50;
    post_guard(&def);
    put(player, V(4, 10));
    yomp_blow blow = {sizeof blow, .attacker = player, .radius = 1, .damage = 5};
    OK(yomp_arena_strike(arena, &blow, &error));
    play(3);
    CHECK_EQUAL(actor_info(player).health, 0);
    CHECK_TEXT(states.text, "idle chase attack chase idle");
}

TEST(a_cornered_guard_still_gets_away) {
    yomp_actor_def def = open_world(yomp_brain_guard_text());
    def.position = V(0.5, 0.5);
    def.health = 10;
    post_guard(&def);
    put(player, V(2, 2));
    play(5);
    CHECK_AT_LEAST(distance_to(V(2, 2)), 7);
}

TEST(one_guard_calls_another_through_their_group) {
    yomp_actor_def def = open_world("selector\n"
                                    "  sequence\n"
                                    "    note_target group.x group.y\n"
                                    "    set group.alarm 1\n"
                                    "    forget\n"
                                    "  sequence\n"
                                    "    above group.alarm 0\n"
                                    "    go_to group.x group.y\n");
    add_actor(&def);
    def.position = V(20, 10);
    post_guard(&def);
    put(player, V(9, 12));
    play(5);
    CHECK_AT_MOST(distance_to(V(9, 12)), 0.3);
}

TEST(sight_past_a_pillar_is_the_same_both_ways) {
    yomp_actor_def def = open_world("succeed");
    add_wall(V(5, 5), V(2, 2));
    def.cone = 360;
    def.sight = 20;
    yomp_id a = add_actor(&def);
    yomp_id b = add_actor(&def);
    uint32_t hidden = 0;
    for (div_t i = {0}; i.quot < 81; i = div(i.quot * 81 + i.rem + 1, 81)) {
        div_t of_a = div(i.quot, 9);
        div_t of_b = div(i.rem, 9);
        put(a, V(1 + of_a.quot, 1 + of_a.rem));
        put(b, V(1 + of_b.quot, 1 + of_b.rem));
        bool there = false;
        bool back = false;
        OK(yomp_arena_sees(arena, a, b, &there, &error));
        OK(yomp_arena_sees(arena, b, a, &back, &error));
        CHECK(there == back);
        hidden += !there;
    }
    CHECK_BETWEEN(hidden, 1000, 5000);
}

TEST(sight_to_far_beyond_the_world_is_blocked) {
    yomp_actor_def def = open_world("succeed");
    def.sight = 1e30;
    guard = add_actor(&def);
    put(player, V(1e29, 1e20));
    play_frame();
    CHECK(!actor_info(guard).sees_target);
}

TEST(a_unit_that_is_removed_first_is_reported) {
    yomp_actor_def def = open_world("idle");
    post_guard(&def);
    OK(yomp_crowd_remove_unit(crowd, def.body, &error));
    REFUSED(YOMP_ERROR_CALLBACK, "`locate` failed: stale", yomp_arena_step(arena, FRAME, &error));
}
