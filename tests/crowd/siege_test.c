/* Units against breakables, and against a world that changes under them. */
#include "support/drill.h"

static drill *open_siege(yomp_crowd_def def, double hp, yomp_id *wall) {
    drill *d = open_drill_with(open_sandbox(24, 12), def);
    *wall = add_breakable(d->s, 11, 0, 12, 12, hp);
    return d;
}

TEST(a_unit_approaches_attacks_and_carries_on_along_the_same_path) {
    yomp_id wall;
    drill *d = open_siege(yomp_default_crowd_def(), 100, &wall);
    recruit *unit = add_unit(d, V(2, 6));
    send_unit(d, unit, V(22, 6));
    step_until_state(d, unit, YOMP_UNIT_ATTACKING, 3);
    CHECK(unit->states_seen & 1U << YOMP_UNIT_APPROACHING);
    CHECK(unit->info.breaking == wall && d->last_event[YOMP_CROWD_ATTACK_BEGUN].shape == wall);
    CHECK_BETWEEN(11 - unit->info.position.x, 1.4, 1.5 + 1e-9);

    double hp = live_hp(d->s, wall);
    step_for(d, 1);
    CHECK_NEAR(live_hp(d->s, wall), hp - 20, 1e-9);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 9);
    CHECK_EQUAL(live_hp(d->s, wall), 0);
    CHECK(d->last_event[YOMP_CROWD_DESTROYED].shape == wall && unit->info.breaking == 0);
    const yomp_crowd_event_kind once[] = {YOMP_CROWD_PATH_READY, YOMP_CROWD_ATTACK_BEGUN,
                                          YOMP_CROWD_DESTROYED, YOMP_CROWD_ARRIVED};
    for (uint32_t i = 0; i < COUNT(once); i++)
        CHECK_EQUAL(unit->events[once[i]], 1);
    close_drill(d);
}

TEST(touching_is_enough_for_a_unit_of_no_range) {
    yomp_id wall;
    drill *d = open_siege(yomp_default_crowd_def(), 20, &wall);
    d->def.range = 0;
    send_unit(d, add_unit(d, V(2, 3)), V(22, 9));
    step_until_all_arrive(d, 10);
    CHECK_EQUAL(live_hp(d->s, wall), 0);
    close_drill(d);
}

TEST(blows_add_up_and_all_carry_on_when_one_strikes_the_last) {
    yomp_id wall;
    drill *d = open_siege(yomp_default_crowd_def(), 200, &wall);
    for (int i = 0; i < 3; i++)
        send_unit(d, add_unit(d, V(8, 3 + 3 * i)), V(22, 3 + 3 * i));
    step_for(d, 1);
    double hp = live_hp(d->s, wall);
    step_for(d, 1);
    CHECK_NEAR(live_hp(d->s, wall), hp - 60, 1e-9);
    step_until_all_arrive(d, 8);
    CHECK(d->events[YOMP_CROWD_DESTROYED] == 1 && d->events[YOMP_CROWD_PATH_READY] == 3);
    close_drill(d);
}

TEST(the_game_can_deal_the_damage) {
    yomp_crowd_def def = yomp_default_crowd_def();
    def.deal_damage = false;
    for (int removes = 0; removes < 2; removes++) {
        yomp_id wall;
        drill *d = open_siege(def, 100, &wall);
        recruit *unit = add_unit(d, V(8, 6));
        send_unit(d, unit, V(22, 6));
        step_for(d, 7);
        CHECK(unit->info.state == YOMP_UNIT_ATTACKING && live_hp(d->s, wall) == 100);
        set_hp(d->s, wall, 40);
        step(d);
        if (removes)
            remove_piece(d->s, wall);
        else
            set_hp(d->s, wall, 0);
        step_until_all_arrive(d, 5);
        CHECK_EQUAL(unit->events[YOMP_CROWD_PATH_READY], 1);
        close_drill(d);
    }
}

TEST(a_wide_unit_also_destroys_what_it_brushes) {
    drill *d = open_drill(open_sandbox(16, 9));
    for (int y = 0; y < 9; y++)
        add_breakable(d->s, 7, y, 8, y + 1, 10);
    d->def.radius = 1.2;
    send_unit(d, add_unit(d, V(2, 4.5)), V(14, 4.5));
    step_until_all_arrive(d, 8);
    for (int y = 0; y < 9; y++)
        CHECK_EQUAL(d->s->pieces[y].value, y >= 3 && y <= 5 ? 0 : 10);
    close_drill(d);
}

TEST(units_on_a_field_attack_only_what_it_leads_them_into) {
    drill *d = open_drill(open_sandbox(30, 14));
    yomp_id bystander = add_breakable(d->s, 9, 10, 11, 11, 100);
    yomp_id gate = add_breakable(d->s, 14, 5, 15, 9, 300);
    add_solid(d->s, 14, 0, 15, 5);
    add_solid(d->s, 14, 9, 15, 14);
    add_squad(d, V(2, 5), 4, 5, V(25, 7));
    step_until_all_arrive(d, 25);
    CHECK(live_hp(d->s, gate) == 0 && live_hp(d->s, bystander) == 100);
    CHECK_AT_LEAST(d->events[YOMP_CROWD_ATTACK_BEGUN], 3);
    check_few_overlap(d);
    close_drill(d);
}

TEST(unarmed_units_take_the_detour_alone_or_together) {
    for (int rows = 1; rows <= 6; rows += 5) {
        drill *d = open_drill(open_sandbox(20, 30));
        yomp_id wall = add_breakable(d->s, 9, 0, 10, 26, 10);
        d->def.dps = 0;
        add_squad(d, V(5, 2), 1, rows, V(15, 3));
        step_until_all_arrive(d, 22);
        CHECK(live_hp(d->s, wall) == 10 && d->events[YOMP_CROWD_ATTACK_BEGUN] == 0);
        close_drill(d);
    }
}

TEST(with_the_goal_sealed_a_unit_attacks_and_then_fails_until_a_way_opens) {
    drill *d = open_drill(open_sandbox(24, 12));
    yomp_id seal = add_solid(d->s, 16, 0, 17, 12), crate = add_breakable(d->s, 12, 2, 13, 3, 20);
    recruit *unit = add_unit(d, V(2, 6));
    send_unit(d, unit, V(22, 6));
    step_until_state(d, unit, YOMP_UNIT_ATTACKING, 5);
    CHECK_EQUAL(d->last_event[YOMP_CROWD_PATH_READY].outcome, YOMP_PATH_ATTACK);
    step_for(d, 4);
    CHECK(live_hp(d->s, crate) == 0 && unit->info.state == YOMP_UNIT_IDLE);
    CHECK(unit->events[YOMP_CROWD_FAILED] == 1 && unit->events[YOMP_CROWD_ARRIVED] == 0);
    CHECK(d->last_event[YOMP_CROWD_FAILED].outcome == YOMP_PATH_UNREACHABLE);
    CHECK(d->last_event[YOMP_CROWD_FAILED].reason[0]);

    remove_piece(d->s, seal);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 6);
    close_drill(d);
}

TEST(with_the_goal_sealed_a_group_fails_or_goes_as_near_as_it_can) {
    for (int partial = 0; partial < 2; partial++) {
        drill *d = open_drill(open_sandbox(24, 12));
        add_solid(d->s, 16, 0, 17, 12);
        d->def.partial = partial;
        add_squad(d, V(2, 5), 2, 3, V(22, 6));
        step_for(d, 7);
        for (const recruit *unit = d->units; unit < d->units + d->unit_count; unit++) {
            if (partial)
                CHECK_AT_MOST(distance(unit->info.position, V(15.7, 6)), 2.5);
            else
                CHECK(unit->events[YOMP_CROWD_FAILED] == 1 && unit->walked == 0);
        }
        check_at_rest(d);
        close_drill(d);
    }
}

TEST(only_an_obstacle_on_the_remaining_path_makes_a_unit_plan_again) {
    drill *d = open_drill(open_sandbox(30, 12));
    recruit *unit = add_unit(d, V(2, 6));
    send_unit(d, unit, V(28, 6));
    step_for(d, 2);
    add_solid(d->s, 3, 4, 4, 8);
    add_solid(d->s, 14, 0, 15, 3);
    step_for(d, 0.5);
    CHECK_EQUAL(unit->events[YOMP_CROWD_PATH_READY], 1);

    add_solid(d->s, 20, 6.2, 21, 12); /* clear of the line, but not of the body */
    step_for(d, 0.1);
    CHECK_EQUAL(unit->events[YOMP_CROWD_PATH_READY], 2);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 7);
    close_drill(d);
}

TEST(a_unit_goes_round_a_wall_that_is_strengthened_or_rebuilt) {
    for (int hp = 0; hp <= 10; hp += 10) {
        drill *d = open_drill(open_sandbox(24, 12));
        yomp_id wall = add_breakable(d->s, 11, 0, 12, 9, hp);
        recruit *unit = add_unit(d, V(2, 3));
        send_unit(d, unit, V(22, 3));
        step_for(d, 1);
        set_hp(d->s, wall, 900);
        step_until_state(d, unit, YOMP_UNIT_ARRIVED, 9);
        CHECK(unit->events[YOMP_CROWD_PATH_READY] == 2 && live_hp(d->s, wall) == 900);
        close_drill(d);
    }
}

TEST(a_group_turns_to_another_door_when_its_own_shuts) {
    drill *d = open_drill(open_sandbox(30, 20));
    add_solid(d->s, 14, 3, 15, 17);
    add_squad(d, V(4, 1), 4, 3, V(26, 3));
    step_for(d, 2);
    add_solid(d->s, 14, 0, 15, 3);
    step_until_all_arrive(d, 22);
    CHECK_EQUAL(d->events[YOMP_CROWD_FIELD_REBUILT], 2);
    close_drill(d);
}

TEST(a_unit_under_a_new_obstacle_is_moved_out_and_told) {
    drill *d = open_drill(open_sandbox(24, 12));
    recruit *idler = add_unit(d, V(5, 9)), *walker = add_unit(d, V(5, 3));
    send_unit(d, walker, V(22, 3));
    step(d);
    add_breakable(d->s, 4.5, 8, 8, 11, 100);
    step(d);
    CHECK(idler->events[YOMP_CROWD_DISPLACED] == 1 && walker->events[YOMP_CROWD_DISPLACED] == 0);
    CHECK_AT_MOST(distance(d->last_event[YOMP_CROWD_DISPLACED].position, V(4.2, 9)), 0.02);

    add_solid(d->s, 4.5, 1, 8, 5);
    step_until_state(d, walker, YOMP_UNIT_ARRIVED, 9);
    CHECK_EQUAL(walker->events[YOMP_CROWD_DISPLACED], 1);
    close_drill(d);
}
