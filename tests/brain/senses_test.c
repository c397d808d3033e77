/* Sight, memory, neighbours and hitboxes. */
#include "base/trig.h"
#include "brain/yard.h"

#define PI 3.14159265358979323846

TEST(our_own_trigonometry_agrees_with_libm) {
    for (int i = 0; i < 10000; i++) {
        double turns = random_between(-1, 1);
        CHECK_NEAR(ym_cos_sin(turns).x, cos(2 * PI * turns), 1e-15);
        CHECK_NEAR(ym_cos_sin(turns).y, sin(2 * PI * turns), 1e-15);
    }
    CHECK(ym_cos_sin(0.25).x == 0 && ym_cos_sin(0.25).y == 1 && ym_cos_sin(-1e-20).x == 1);
}

TEST(each_agent_takes_the_nearest_enemy_in_its_cone) {
    FOR_EACH_SEED(seed, 30) {
        open_yard(NULL);
        const yomp_brain *brain = brain_of("succeed");
        yomp_actor_def defs[80];
        yomp_id ids[COUNT(defs)];
        for (uint32_t i = 0; i < COUNT(defs); i++) {
            defs[i] = yomp_default_actor_def(1);
            defs[i].brain = brain;
            defs[i].position = random_point(V(-30, -30), V(30, 30));
            defs[i].facing = random_point(V(-1, -1), V(1, 1));
            defs[i].cone = random_between(0, 360);
            defs[i].sight = random_between(1, 20);
            defs[i].faction = random_below(3);
            defs[i].hunts = random_below(2) ? YOMP_OTHER_FACTIONS : random_below(3);
            ids[i] = add_actor(&defs[i]);
        }
        step(FRAME);
        for (uint32_t i = 0; i < COUNT(defs); i++) {
            const yomp_actor_def *a = &defs[i];
            yomp_id nearest = 0;
            double least = a->sight;
            for (uint32_t j = 0; j < COUNT(defs); j++) {
                double x = defs[j].position.x - a->position.x;
                double y = defs[j].position.y - a->position.y;
                double off = remainder(atan2(y, x) - atan2(a->facing.y, a->facing.x), 2 * PI);
                bool hunted =
                    a->hunts > 2 ? defs[j].faction != a->faction : defs[j].faction == a->hunts;
                if (i == j || !hunted || hypot(x, y) > least || fabs(off) > a->cone * PI / 360)
                    continue;
                nearest = ids[j];
                least = hypot(x, y);
            }
            CHECK_EQUAL(actor_info(ids[i]).target, nearest);
        }
    }
}

static yomp_status lopsided_ray_cast(void *context, yomp_vec2 a, yomp_vec2 b, bool *blocked) {
    (void)context;
    *blocked = a.y < b.y;
    return YOMP_OK;
}

TEST(an_engines_lopsided_ray_cast_still_gives_one_answer) {
    yomp_arena_def def = yomp_default_arena_def(1);
    def.sight.is_blocked = lopsided_ray_cast;
    open_yard(&def);
    yomp_actor_def actor = yomp_default_actor_def(1);
    actor.cone = 360;
    yomp_id a = add_actor(&actor);
    yomp_id b = add_actor(&actor);
    uint32_t seen = 0;
    for (int i = 0; i < 200; i++) {
        put(b, V(random_below(3) - 1.0, random_between(-1, 1)));
        bool there = false;
        bool back = false;
        OK(yomp_arena_sees(arena, a, b, &there, &error));
        OK(yomp_arena_sees(arena, b, a, &back, &error));
        CHECK(there == back);
        seen += there;
    }
    CHECK_BETWEEN(seen, 20, 180);
}

TEST(the_last_known_position_is_forgotten_in_time) {
    open_yard(NULL);
    yomp_id agent = add_agent("succeed");
    yomp_id player = add_player(V(3, 1));
    step(1);
    put(player, V(50, 0));
    step(7.9);
    yomp_actor_info info = actor_info(agent);
    CHECK(info.remembers_target && !info.sees_target && info.target == player);
    CHECK(info.last_known.x == 3 && info.last_known.y == 1);
    step(0.1);
    CHECK(!actor_info(agent).remembers_target && !actor_info(agent).target);

    put(player, V(3, 1));
    step(1);
    OK(yomp_arena_remove_actor(arena, player, &error));
    step(0.1);
    CHECK(!actor_info(agent).remembers_target);
}

TEST(an_agent_fights_back_against_one_that_it_does_not_hunt_but_not_a_friend) {
    for (uint32_t faction = 0; faction < 2; faction++) {
        open_yard(NULL);
        yomp_actor_def def = yomp_default_actor_def(1);
        def.brain = brain_of("attack");
        def.hunts = 9;
        yomp_id agent = add_actor(&def);
        def = yomp_default_actor_def(1);
        def.faction = faction;
        def.position = V(-1, 0);
        yomp_blow blow = {sizeof blow, .attacker = add_actor(&def), .only = agent, .radius = 2};
        OK(yomp_arena_strike(arena, &blow, &error));
        step(FRAME);
        step(FRAME);
        CHECK_EQUAL(actor_info(blow.attacker).health, faction ? 90 : 100);

        put(blow.attacker, V(-50, 0));
        step(9);
        put(blow.attacker, V(-1, 0));
        step(FRAME);
        CHECK(!actor_info(agent).sees_target);
    }
}

TEST(being_hurt_has_a_margin_too) {
    open_yard(NULL);
    yomp_id agent = add_agent("succeed");
    const double healths[] = {25, 24, 29, 30, 26};
    for (uint32_t i = 0; i < COUNT(healths); i++) {
        OK(yomp_arena_set_health(arena, agent, healths[i], &error));
        step(1);
        CHECK(actor_info(agent).hurt == (i == 1 || i == 2));
    }
}

TEST(neighbours_equal_brute_force_as_actors_come_move_and_go) {
    open_yard(NULL);
    add_agent("succeed");
    yomp_id ids[100] = {0};
    for (int round = 0; round < 1000; round++) {
        yomp_id *id = &ids[random_below(COUNT(ids))];
        yomp_vec2 place = random_point(V(10, 10), V(90, round % 50 ? 90 : 1e6));
        if (!*id) *id = add_player(place);
        put(*id, place);
        if (random_below(4) == 0) {
            OK(yomp_arena_remove_actor(arena, *id, &error));
            *id = 0;
        }
        yomp_vec2 center = random_point(V(30, 30), V(90, 90));
        double radius = random_between(0, 30);
        yomp_id found[COUNT(ids)];
        uint32_t count = 0;
        OK(yomp_arena_actors_near(arena, center, radius, found, 100, sizeof *found, &count,
                                  &error));
        uint64_t difference = 0;
        for (uint32_t i = 0; i < COUNT(ids); i++) {
            yomp_vec2 at = ids[i] ? actor_info(ids[i]).position : V(-99, 0);
            if (hypot(at.x - center.x, at.y - center.y) <= radius) difference += ids[i];
            if (i < count) difference -= found[i];
        }
        CHECK(difference == 0);
        if (random_below(2)) step(FRAME);
    }
}

static uint32_t strike_and_step(const yomp_blow *blow, double dt) {
    OK(yomp_arena_strike(arena, blow, &error));
    step(dt);
    return count_events(YOMP_ARENA_HIT);
}

TEST(a_hit_needs_overlap_of_the_real_shapes) {
    open_yard(NULL);
    yomp_actor_def def = yomp_default_actor_def(1);
    def.size = V(2, 20);
    def.offset = V(0, -10);
    def.radius = 0;
    add_actor(&def);
    yomp_blow blow = {sizeof blow, .center = {1.7, -20.7}, .radius = 1};
    CHECK_EQUAL(strike_and_step(&blow, FRAME), 1);
    blow.center = V(1.8, -20.8);
    CHECK_EQUAL(strike_and_step(&blow, FRAME), 0);
    blow = (yomp_blow){sizeof blow, .center = {1.9, -20.9}, .size = {2, 2}};
    CHECK_EQUAL(strike_and_step(&blow, FRAME), 1);
    step(FRAME);
    CHECK_EQUAL(count_events(YOMP_ARENA_HIT), 0);
}

TEST(each_target_and_weapon_has_its_own_interval) {
    open_yard(NULL);
    yomp_id attacker = add_agent("succeed");
    yomp_id friend = add_agent("succeed");
    yomp_id early = add_player(V(1, 0));
    yomp_id late = add_player(V(9, 0));
    yomp_blow blow = {sizeof blow, .attacker = attacker, .radius = 2, .damage = 1, .interval = 0.5};
    for (int frame = 0; frame < 61; frame++) {
        if (frame == 10) put(late, V(0, 1));
        strike_and_step(&blow, FRAME);
    }
    CHECK(actor_info(early).health == 97 && actor_info(late).health == 98);
    CHECK(actor_info(friend).health == 100 && actor_info(attacker).health == 100);
    CHECK_EQUAL(strike_and_step(&blow, FRAME), 0);
    blow.weapon = 1;
    CHECK_EQUAL(strike_and_step(&blow, FRAME), 2);
}

TEST(the_invulnerable_and_the_dead_are_not_hit) {
    open_yard(NULL);
    yomp_id victim = add_agent("act 1 2");
    OK(yomp_arena_protect(arena, victim, 1, &error));
    yomp_blow trap = {sizeof trap, .damage = 150, .interval = 0.5};
    CHECK(strike_and_step(&trap, 0.9) == 0 && actor_info(victim).invulnerable);
    CHECK(strike_and_step(&trap, 0.1) == 1 && count_events(YOMP_ARENA_KILLED) == 1);
    const char *logged = take_log();
    CHECK_TEXT(logged, "+1 1 1 -1:halted");
    CHECK(strike_and_step(&trap, 1) == 0 && actor_info(victim).health == 0 && !take_log()[0]);
}

TEST(the_game_may_deal_the_damage_itself) {
    yomp_arena_def def = yomp_default_arena_def(1);
    def.deal_damage = false;
    open_yard(&def);
    yomp_id agent = add_agent("attack");
    yomp_id player = add_player(V(1, 0));
    step(FRAME);
    yomp_arena_event events[3];
    CHECK_EQUAL(yomp_arena_events(arena, events, 3, sizeof *events), 3);
    CHECK(events[2].kind == YOMP_ARENA_HIT && events[2].damage == 10);
    CHECK(events[2].actor == agent && events[2].other == player);
    CHECK_EQUAL(actor_info(player).health, 100);
}

static yomp_vec2 body_position;

static yomp_status locate_body(void *context, uint64_t body, yomp_whereabouts *report) {
    (void)context;
    (void)body;
    report->position = body_position;
    return YOMP_OK;
}

static yomp_status teleport(const yomp_turn *turn, yomp_verdict *verdict) {
    *verdict = YOMP_VERDICT_SUCCESS;
    body_position = V(turn->arguments[0], 0);
    return turn->body ? YOMP_OK
                      : yomp_arena_place(turn->arena, turn->agent, body_position, V(0, 0), NULL);
}

TEST(a_blow_at_the_place_that_a_teleporter_left_in_that_tick_misses) {
    for (uint32_t way = 0; way < 8; way++) {
        bool leaves = way & 1;
        bool thinks_first = way & 2;
        yomp_arena_def def = yomp_default_arena_def(1);
        def.driver.locate = locate_body;
        open_yard(&def);
        yomp_leaf leaf = {"teleport", teleport, .least_arguments = 1};
        yomp_brain_def brain = yomp_default_brain_def(leaves ? "teleport 30" : "teleport 1");
        brain.leaves = &leaf;
        brain.leaf_count = 1;
        yomp_actor_def ghost = yomp_default_actor_def(1);
        ghost.brain = keep_brain(&brain);
        ghost.position = body_position = V(1, 0);
        ghost.faction = 1;
        ghost.body = way / 4;
        if (thinks_first) add_actor(&ghost);
        add_agent("attack");
        if (!thinks_first) add_actor(&ghost);
        yomp_blow trap = {sizeof trap, .center = {1, 0}};
        CHECK_EQUAL(strike_and_step(&trap, FRAME), leaves ? 0 : 2);
        if (!thinks_first) CHECK_EQUAL(count_events(YOMP_ARENA_ATTACKED), 1);
    }
}

TEST(two_agents_of_one_tree_have_separate_targets) {
    open_yard(NULL);
    yomp_actor_def def = yomp_default_actor_def(1);
    def.brain = brain_of(guard_tree);
    yomp_id first = add_actor(&def);
    def.position = V(50, 0);
    yomp_id second = add_actor(&def);
    yomp_id near_first = add_player(V(1, 0));
    yomp_id near_second = add_player(V(55, 0));
    step(FRAME);
    CHECK(actor_info(first).target == near_first && actor_info(second).target == near_second);
    CHECK_TEXT(actor_info(first).state, "attack");
    CHECK_TEXT(actor_info(second).state, "chase");
}
