/* One unit on its way. step() itself checks walls and the speed limit. */
#include "support/drill.h"
#include "support/random_world.h"

TEST(a_unit_walks_its_path_and_arrives_once) {
    drill *d = open_drill(open_sandbox(20, 20));
    add_solid(d->s, 9, 0, 11, 15);
    recruit *unit = add_unit(d, V(3, 3));
    CHECK(unit->info.state == YOMP_UNIT_IDLE && unit->info.remaining_cost == 0);
    send_unit(d, unit, V(17, 3));
    CHECK_EQUAL(unit->info.state, YOMP_UNIT_MOVING);

    double length = find(d->s, V(3, 3), V(17, 3)).info.length;
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 1.05 * length / unit->def.speed);
    CHECK_NEAR(unit->walked, length, 0.02 * length);
    check_at_rest(d);
    CHECK_AT_MOST(distance(unit->info.position, V(17, 3)), unit->def.radius);
    CHECK(unit->events[YOMP_CROWD_PATH_READY] == 1 && unit->events[YOMP_CROWD_ARRIVED] == 1);
    close_drill(d);
}

TEST(a_fast_unit_does_not_overshoot) {
    yomp_world_def def = yomp_default_world_def(200, 200);
    def.scale = 8;
    drill *d = open_drill(open_sandbox_with(def));
    d->def.radius = 2;
    d->def.speed = 9 / DT;
    recruit *unit = add_unit(d, V(50, 50));
    send_unit(d, unit, V(63, 50));
    for (int i = 0; i < 30; i++) {
        step(d);
        CHECK_AT_MOST(unit->info.position.x, 63 + 1e-9);
    }
    CHECK_EQUAL(unit->info.state, YOMP_UNIT_ARRIVED);
    CHECK_AT_MOST(distance(unit->info.position, V(63, 50)), 2);
    close_drill(d);
}

TEST(long_steps_neither_cut_corners_nor_tunnel) {
    drill *d = open_drill(open_sandbox(20, 20));
    add_solid(d->s, 6, 0, 6.1, 16);
    add_solid(d->s, 12, 4, 12.1, 20);
    d->dt = 0.5;
    recruit *unit = add_unit(d, V(3, 3));
    send_unit(d, unit, V(17, 17));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 30);
    CHECK_AT_LEAST(unit->walked, 38);
    close_drill(d);
}

TEST(more_walls_within_a_stride_than_a_unit_sorts_all_hold) {
    drill *d = open_drill(open_sandbox(20, 10));
    for (int i = 0; i < 100; i++) {
        double x = 5 + 0.1 * i;
        add_solid(d->s, x, 0, x + 0.05, 4.5);
        add_solid(d->s, x, 5.5, x + 0.05, 10);
    }
    add_solid(d->s, 15.5, 3, 15.55, 7);
    d->dt = 0.25;
    recruit *unit = add_unit(d, V(13, 5));
    OK(yomp_crowd_push(d->crowd, unit->info.unit, V(5, 0), &error));
    step_for(d, 3);
    CHECK_BETWEEN(unit->info.position.x, 15, 15.5 - unit->def.radius);
    send_unit(d, unit, V(2, 5));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 10);
    close_drill(d);
}

TEST(units_arrive_along_each_axis_from_the_origin) {
    const yomp_vec2 goals[] = {{0, 10}, {10, 0}, {0, -10}, {-10, 0}, {0, 0}};
    for (uint32_t i = 0; i < COUNT(goals); i++) {
        yomp_world_def def = yomp_default_world_def(30, 30);
        def.origin = V(-15, -15);
        drill *d = open_drill(open_sandbox_with(def));
        recruit *unit = add_unit(d, V(0, 0));
        send_unit(d, unit, goals[i]);
        step_until_state(d, unit, YOMP_UNIT_ARRIVED, 3.6);
        CHECK_AT_MOST(distance(unit->info.position, goals[i]), unit->def.radius);
        close_drill(d);
    }
}

TEST(remaining_cost_falls_with_the_walk) {
    drill *d = open_drill(open_sandbox(20, 10));
    add_breakable(d->s, 12, 0, 13, 10, 100);
    add_terrain(d->s, 15, -1, 17, 11, 2);
    recruit *unit = add_unit(d, V(2, 5));
    send_unit(d, unit, V(18, 5));
    step_for(d, 1);
    CHECK_NEAR(unit->info.velocity.x, 3, 1e-6);
    CHECK_NEAR(unit->info.remaining_cost, 18 - unit->info.position.x + 10 + 2, 0.01);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 15);
    CHECK_EQUAL(unit->info.remaining_cost, 0);
    close_drill(d);
}

TEST(a_step_of_no_time_moves_nothing) {
    drill *d = open_drill(open_sandbox(20, 10));
    recruit *unit = add_unit(d, V(2, 5));
    send_unit(d, unit, V(18, 5));
    d->dt = 0;
    step(d);
    CHECK(unit->walked == 0 && isfinite(unit->info.velocity.x));
    close_drill(d);
}

TEST(a_unit_added_in_a_wall_stands_beside_it) {
    drill *d = open_drill(open_sandbox(20, 10));
    add_solid(d->s, 8, 2, 12, 8);
    CHECK_AT_MOST(distance(add_unit(d, V(8.5, 5))->info.position, V(7.7, 5)), 0.02);
    close_drill(d);
}

TEST(a_flier_passes_over_shapes_and_walkers) {
    drill *d = open_drill(open_sandbox(20, 10));
    add_solid(d->s, 6, 0, 7, 10);
    yomp_id wall = add_breakable(d->s, 9, 0, 10, 10, 100);
    recruit *walker = add_unit(d, V(14, 5));
    d->def.flying = true;
    recruit *flier = add_unit(d, V(6.5, 5));
    send_unit(d, flier, V(18, 5));
    step_until_state(d, flier, YOMP_UNIT_ARRIVED, 4);
    CHECK_AT_MOST(flier->walked, 11.5 + 1e-6);
    CHECK(walker->walked == 0 && live_hp(d->s, wall) == 100);
    close_drill(d);
}

TEST(the_game_can_move_a_unit_by_its_wanted_velocity) {
    drill *d = open_drill(open_sandbox(20, 20));
    add_solid(d->s, 9, 0, 11, 15);
    d->def.external = true;
    recruit *unit = add_unit(d, V(3, 3));
    send_unit(d, unit, V(17, 3));
    while (unit->info.state != YOMP_UNIT_ARRIVED) {
        CHECK_AT_MOST(d->frame * DT, 15);
        step(d);
        yomp_vec2 at = unit->info.position, wanted = unit->info.velocity;
        CHECK_AT_MOST(distance(V(0, 0), wanted), 1.25 * unit->def.speed);
        at = V(at.x + 0.8 * wanted.x * DT, at.y + 0.8 * wanted.y * DT); /* its physics drags */
        CHECK_AT_LEAST(clearance_at(d->s, at), 0.9 * unit->def.radius);
        OK(yomp_crowd_place(d->crowd, unit->info.unit, at, &error));
        read_unit(d, unit);
    }
    CHECK_EQUAL(unit->walked, 0);
    CHECK_EQUAL(unit->events[YOMP_CROWD_PATH_READY], 1);
    CHECK_AT_MOST(distance(unit->info.position, V(17, 3)), unit->def.radius);
    close_drill(d);
}

static void cross_random_world(uint32_t seed, int units) {
    sandbox *s = varied_world(seed);
    drill *d = open_drill(s);
    d->def.radius = s->body.radius;
    d->def.dps = s->body.dps = 100;
    yomp_vec2 goal = random_free_point(s);
    double longest = 0;
    for (int i = 0; i < units; i++) {
        route way = find(s, random_free_point(s), goal);
        if (way.info.outcome != YOMP_PATH_FOUND) continue;
        send_unit(d, add_unit(d, way.points[0]), goal);
        longest = fmax(longest, way.info.length / d->def.speed + way.info.breach_count);
    }
    step_until_all_arrive(d, 1.2 * longest + units);
    close_drill(d);
}

TEST(a_lone_unit_crosses_random_worlds) {
    FOR_EACH_SEED(seed, 100) {
        cross_random_world(seed, 1);
    }
}

TEST(a_group_on_a_field_crosses_random_worlds) {
    FOR_EACH_SEED(seed, 60) {
        cross_random_world(seed, 8);
    }
}
