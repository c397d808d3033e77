/* What a game can tell and ask a crowd between steps. */
#include "support/drill.h"

TEST(a_field_is_used_from_the_set_number_of_units) {
    for (uint32_t group = 5; group >= 3; group -= 2) {
        yomp_crowd_def def = yomp_default_crowd_def();
        if (group != 5) def.field_group = group;
        for (uint32_t count = group - 1; count <= group; count++) {
            drill *d = open_drill_with(open_sandbox(20, 12), def);
            add_squad(d, V(2, 2), 1, (int)count, V(18, 6));
            recruit *loner = add_unit(d, V(2, 10));
            send_unit(d, loner, V(18, 10));
            step_for(d, 0.2);
            CHECK(!loner->info.on_field);
            for (uint32_t i = 0; i < count; i++) {
                CHECK_EQUAL(d->units[i].info.on_field, count == group);
                CHECK_EQUAL(d->units[i].events[YOMP_CROWD_PATH_READY], 1);
            }
            CHECK_EQUAL(d->events[YOMP_CROWD_FIELD_REBUILT], count == group);
            close_drill(d);
        }
    }
}

TEST(groups_arrive_though_there_is_room_for_one_field) {
    yomp_world_def def = yomp_default_world_def(24, 20);
    def.field_memory = 1;
    drill *d = open_drill(open_sandbox_with(def));
    add_solid(d->s, 11, 2, 12, 18);
    for (int i = 0; i < 3; i++)
        add_squad(d, V(2, 3 + 6 * i), 3, 2, V(20, 3 + 6 * i));
    step_until_all_arrive(d, 20);
    CHECK_EQUAL(d->events[YOMP_CROWD_FAILED], 0);
    close_drill(d);
}

TEST(small_budgets_spread_the_planning_over_steps) {
    yomp_crowd_def def = yomp_default_crowd_def();
    def.search_budget = 20;
    def.field_budget = 200;
    drill *d = open_drill_with(open_sandbox(30, 20), def);
    for (int i = 0; i < 4; i++)
        add_solid(d->s, 8 + 4 * i, i % 2 ? 6 : 0, 9 + 4 * i, i % 2 ? 20 : 14);
    for (int i = 0; i < 8; i++)
        send_unit(d, add_unit(d, V(5, 2 + 2 * i)), V(28, 2 + 2 * i));
    add_squad(d, V(1, 2), 2, 3, V(25, 17));
    step(d);
    CHECK_AT_MOST(d->events[YOMP_CROWD_PATH_READY], 4);
    CHECK(d->units[13].info.waiting && d->units[13].info.state == YOMP_UNIT_MOVING);
    step_until_all_arrive(d, 60);
    close_drill(d);
}

TEST(repeating_an_order_changes_nothing_and_a_new_one_turns_the_unit) {
    drill *d = open_drill(open_sandbox(20, 12));
    recruit *unit = add_unit(d, V(2, 6));
    for (int i = 0; i < 180; i++) {
        send_unit(d, unit, V(8, 6));
        step(d);
    }
    CHECK(unit->events[YOMP_CROWD_PATH_READY] == 1 && unit->events[YOMP_CROWD_ARRIVED] == 1);

    send_unit(d, unit, V(18, 6));
    step_for(d, 1);
    send_unit(d, unit, V(11, 1));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 2);
    CHECK_AT_MOST(distance(unit->info.position, V(11, 1)), unit->def.radius);
    CHECK_EQUAL(unit->events[YOMP_CROWD_ARRIVED], 2);
    close_drill(d);
}

TEST(a_unit_chases_a_target_that_moves_every_step) {
    drill *d = open_drill(open_sandbox(20, 12));
    add_solid(d->s, 8, 0, 9, 8);
    recruit *unit = add_unit(d, V(2, 2));
    yomp_vec2 prey = {15, 2};
    for (int i = 0; i < 480; i++) {
        prey.y += 0.01;
        send_unit(d, unit, prey);
        step(d);
    }
    CHECK_AT_MOST(distance(unit->info.position, prey), 1);
    close_drill(d);
}

TEST(units_arrive_at_an_area_as_their_centres_enter_it) {
    for (int count = 1; count <= 12; count += 11) {
        drill *d = open_drill(open_sandbox(24, 14));
        for (int i = 0; i < count; i++) {
            yomp_id unit = add_unit(d, V(2, 1.5 + i))->info.unit;
            OK(yomp_crowd_send_to_area(d->crowd, unit, V(19, 7), V(4, 6), &error));
        }
        while (yomp_crowd_units(d->crowd, NULL, 0, sizeof(yomp_id)) > 0) {
            CHECK_AT_MOST(d->frame * DT, 8);
            step(d);
            for (recruit *unit = d->units; unit < d->units + count; unit++) {
                if (!unit->info.unit || !unit->events[YOMP_CROWD_ARRIVED]) continue;
                CHECK_BETWEEN(unit->info.position.x, 17, 21);
                CHECK_BETWEEN(unit->info.position.y, 4, 10);
                remove_unit(d, unit);
            }
        }
        close_drill(d);
    }
}

TEST(a_halted_unit_stops_walking_and_attacking) {
    drill *d = open_drill(open_sandbox(20, 12));
    yomp_id wall = add_breakable(d->s, 5, 0, 6, 12, 100);
    recruit *unit = add_unit(d, V(2, 6));
    send_unit(d, unit, V(18, 6));
    step_until_state(d, unit, YOMP_UNIT_ATTACKING, 2);
    OK(yomp_crowd_halt(d->crowd, unit->info.unit, &error));
    double hp = live_hp(d->s, wall);
    check_at_rest(d);
    CHECK(unit->info.state == YOMP_UNIT_IDLE && live_hp(d->s, wall) == hp);

    send_unit(d, unit, V(18, 6));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 11);
    close_drill(d);
}

TEST(a_push_is_spread_over_steps_and_stops_at_walls) {
    drill *d = open_drill(open_sandbox(20, 12));
    add_solid(d->s, 9, 0, 9.1, 12);
    recruit *unit = add_unit(d, V(2, 6));
    OK(yomp_crowd_push(d->crowd, unit->info.unit, V(3, -2), &error));
    step_for(d, 2);
    CHECK_AT_MOST(distance(unit->info.position, V(5, 4)), 0.05);
    OK(yomp_crowd_push(d->crowd, unit->info.unit, V(8, 0), &error));
    step_for(d, 3);
    CHECK_BETWEEN(unit->info.position.x, 8.6, 8.71);
    check_at_rest(d);
    close_drill(d);
}

TEST(a_unit_pushed_or_placed_off_its_path_finds_its_way_again) {
    for (int placed = 0; placed < 2; placed++) {
        drill *d = open_drill(open_sandbox(24, 12));
        add_solid(d->s, 8, 4, 16, 4.5);
        add_solid(d->s, 15.5, 4.5, 16, 12);
        recruit *unit = add_unit(d, V(2, 3));
        send_unit(d, unit, V(22, 3));
        step_for(d, 0.2);
        if (placed)
            OK(yomp_crowd_place(d->crowd, unit->info.unit, V(14, 8), &error));
        else
            OK(yomp_crowd_push(d->crowd, unit->info.unit, V(6, 9), &error));
        read_unit(d, unit);
        step_until_state(d, unit, YOMP_UNIT_ARRIVED, 16);
        CHECK_AT_MOST(distance(unit->info.position, V(22, 3)), unit->def.radius);
        close_drill(d);
    }
}

TEST(a_new_speed_holds_from_the_next_step) {
    drill *d = open_drill(open_sandbox(40, 12));
    recruit *unit = add_unit(d, V(2, 6));
    send_unit(d, unit, V(38, 6));
    step(d);
    const double speeds[] = {8, 0, 1};
    for (uint32_t i = 0; i < COUNT(speeds); i++) {
        OK(yomp_crowd_set_speed(d->crowd, unit->info.unit, speeds[i], &error));
        unit->walked = 0;
        step_for(d, 1);
        CHECK_NEAR(unit->walked, speeds[i], 1e-6);
    }
    close_drill(d);
}

TEST(a_unit_follows_the_games_points_and_breaks_what_lies_on_them) {
    drill *d = open_drill(open_sandbox(20, 12));
    yomp_id crate = add_breakable(d->s, 9, 9, 10, 11, 10);
    recruit *unit = add_unit(d, V(2, 2));
    const yomp_vec2 loop[] = {{2, 2}, {2, 10}, {18, 10}, {18, 2}, {2.5, 2}};
    OK(yomp_crowd_follow_points(d->crowd, unit->info.unit, loop, COUNT(loop), &error));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 18);
    CHECK_NEAR(unit->walked, 47.5, 1.5);
    CHECK_EQUAL(live_hp(d->s, crate), 0);

    add_solid(d->s, 9, 0, 10, 7);
    const yomp_vec2 blocked[] = {{6, 2}, {17, 2}};
    OK(yomp_crowd_follow_points(d->crowd, unit->info.unit, blocked, COUNT(blocked), &error));
    step(d);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 9);
    CHECK_AT_MOST(distance(unit->info.position, V(17, 2)), unit->def.radius);
    close_drill(d);
}

TEST(a_unit_keeps_its_own_copy_of_a_planners_path) {
    sandbox *s = open_sandbox(20, 12);
    drill *d = open_drill(s);
    add_solid(s, 9, 0, 10, 7);
    recruit *unit = add_unit(d, V(2, 2));
    s->body.radius = 2;
    s->body.from = V(2.5, 2.5);
    s->body.to = V(17, 2.5);
    const yomp_path *path;
    OK(yomp_query_find(s->query, &s->body, &path, &error));
    double wide_berth = copy_route(path).info.length;
    OK(yomp_crowd_follow_path(d->crowd, unit->info.unit, path, &error));
    find(s, V(3, 9), V(4, 9));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 9);
    CHECK_NEAR(unit->walked, wide_berth + 0.7, 0.5);
    close_drill(d);
}

static void check_lists(const drill *d) {
    yomp_id ids[MAX_UNITS];
    yomp_vec2 positions[MAX_UNITS], center = random_point(V(0, 0), V(30, 30));
    uint32_t count = yomp_crowd_units(d->crowd, ids, MAX_UNITS, sizeof *ids), near_count,
             wanted = 0;
    CHECK_EQUAL(yomp_crowd_positions(d->crowd, positions, MAX_UNITS, sizeof *positions), count);
    double radius = random_between(0, 12);
    for (uint32_t i = 0; i < count; i++) {
        yomp_unit_info info = YOMP_INIT(yomp_unit_info);
        OK(yomp_crowd_get_unit(d->crowd, ids[i], &info, &error));
        CHECK(d->units[info.user].info.unit == ids[i] &&
              distance(info.position, positions[i]) == 0);
        wanted += distance(positions[i], center) <= radius;
    }
    OK(yomp_crowd_units_near(d->crowd, center, radius, ids, MAX_UNITS, sizeof *ids, &near_count,
                             &error));
    CHECK_EQUAL(near_count, wanted);
    for (uint32_t i = 0; i < near_count; i++) {
        yomp_unit_info info = YOMP_INIT(yomp_unit_info);
        OK(yomp_crowd_get_unit(d->crowd, ids[i], &info, &error));
        CHECK_AT_MOST(distance(info.position, center), radius);
    }
}

TEST(lists_stay_right_as_units_come_go_and_change_orders) {
    drill *d = open_drill(open_sandbox(30, 30));
    add_solid(d->s, 12, 8, 14, 22);
    add_breakable(d->s, 18, 5, 19, 25, 15);
    const yomp_vec2 goals[] = {{4, 15}, {26, 15}, {16, 27}};
    while (d->unit_count < 150) {
        d->def.flying = random_below(10) == 0;
        send_unit(d, add_unit(d, random_point(V(1, 1), V(29, 29))), goals[random_below(3)]);
        recruit *unit = &d->units[random_below(d->unit_count)];
        if (unit->info.unit && random_below(2))
            remove_unit(d, unit);
        else if (unit->info.unit)
            send_unit(d, unit, goals[random_below(3)]);
        check_lists(d);
        step_for(d, random_below(4) * DT);
        check_lists(d);
    }
    step_until_all_arrive(d, 40);
    close_drill(d);
}
