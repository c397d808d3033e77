/* Situations in which a unit could stop for good, or give up its order. */
#include "support/drill.h"

/* The game's physics: it takes the wanted velocity. */
static void move_external(drill *d, recruit *unit, double seconds) {
    for (long left = lround(seconds / d->dt); left > 0; left--) {
        step(d);
        yomp_vec2 to = V(unit->info.position.x + unit->info.velocity.x * d->dt,
                         unit->info.position.y + unit->info.velocity.y * d->dt);
        OK(yomp_crowd_place(d->crowd, unit->info.unit, to, &error));
        read_unit(d, unit);
    }
}

static void move_box(drill *d, yomp_id shape, double x0, double y0, double x1, double y1) {
    yomp_shape_def def = yomp_default_shape_def(YOMP_SHAPE_BREAKABLE);
    OK(yomp_world_get_shape(d->s->world, shape, &def, &error));
    def.center = V((x0 + x1) / 2, (y0 + y1) / 2);
    def.size = V(x1 - x0, y1 - y0);
    OK(yomp_world_change_shape(d->s->world, shape, &def, &error));
    piece_of(d->s, shape)->id = 0; /* the drill no longer checks it */
}

TEST(a_flier_keeps_to_a_line_that_first_leads_away) {
    drill *d = open_drill(open_sandbox(40, 40));
    d->def.flying = true;
    recruit *unit = add_unit(d, V(2, 2));
    const yomp_vec2 patrol[] = {{30, 2}, {30, 30}, {2, 4}};
    OK(yomp_crowd_follow_points(d->crowd, unit->info.unit, patrol, 3, &error));
    read_unit(d, unit);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 60);
    CHECK_AT_LEAST(unit->walked, 90);
    close_drill(d);
}

TEST(a_breakable_that_moves_off_the_route_is_forgotten) {
    drill *d = open_drill(open_sandbox(30, 20));
    add_solid(d->s, 10, 0, 11, 9);
    add_solid(d->s, 10, 11, 11, 20);
    yomp_id gate = add_breakable(d->s, 10, 9, 11, 11, 100);
    recruit *a = add_unit(d, V(2, 10)), *b = add_unit(d, V(2, 11));
    send_unit(d, a, V(20, 10));
    send_unit(d, b, V(20, 10));
    step_for(d, 0.5);
    move_box(d, gate, 10, 16, 11, 18); /* the gate slides open */
    step_until_all_arrive(d, 120);
    close_drill(d);
}

TEST(an_arrived_unit_that_was_pushed_off_can_be_sent_back) {
    drill *d = open_drill(open_sandbox(30, 20));
    recruit *unit = add_unit(d, V(2, 10));
    send_unit(d, unit, V(5, 10));
    step_until_all_arrive(d, 5);
    OK(yomp_crowd_push(d->crowd, unit->info.unit, V(10, 0), &error));
    step_for(d, 5);
    send_unit(d, unit, V(5, 10));
    step_for(d, 20);
    CHECK_AT_MOST(distance(unit->info.position, V(5, 10)), 1);
    close_drill(d);
}

TEST(a_unit_goes_to_its_goal_once_what_covered_it_is_gone) {
    drill *d = open_drill(open_sandbox(40, 20));
    yomp_id house = add_solid(d->s, 25, 5, 35, 15);
    recruit *unit = add_unit(d, V(2, 10));
    send_unit(d, unit, V(29, 10));
    step_for(d, 0.5);
    remove_piece(d->s, house);
    step_until_all_arrive(d, 20);
    CHECK_AT_MOST(distance(unit->info.position, V(29, 10)), 1);
    close_drill(d);
}

TEST(units_sent_to_nearby_points_come_to_rest) {
    drill *d = open_drill(open_sandbox(30, 20));
    send_unit(d, add_unit(d, V(4, 15)), V(20, 10.2));
    send_unit(d, add_unit(d, V(3, 16)), V(20, 10));
    step_for(d, 60);
    check_at_rest(d);
    close_drill(d);
}

TEST(units_with_their_own_goals_pass_a_door_one_way) {
    FOR_EACH_SEED(seed, 60) {
        drill *d = open_drill(open_sandbox(30, 20));
        add_solid(d->s, 10, 0, 12, 9);
        add_solid(d->s, 10, 10, 12, 20);
        for (int i = 0; i < 8; i++)
            send_unit(d, add_unit(d, random_point(V(2, 2), V(8, 18))),
                      V(22 + i % 2 * 6, 2 + i * 2));
        step_until_all_arrive(d, 120);
        close_drill(d);
    }
}

TEST(a_short_range_unit_attacks_from_off_a_corner) {
    drill *d = open_drill(open_sandbox(10, 10));
    add_solid(d->s, 5, 0, 6, 5);
    add_solid(d->s, 5, 6, 6, 10);
    add_solid(d->s, 0, 5, 5, 6);
    yomp_id crate = add_breakable(d->s, 5, 5, 6, 6, 10);
    d->def.range = 0;
    recruit *unit = add_unit(d, V(2, 2));
    add_enclosure(d->s, 8, 7, 9, 8);
    send_unit(d, unit, V(8.5, 7.5));
    step_for(d, 30);
    REQUIRE(live_hp(d->s, crate) == 0 || unit->info.state == YOMP_UNIT_IDLE, "still %s at %g,%g",
            yomp_unit_state_name(unit->info.state), unit->info.position.x, unit->info.position.y);
    close_drill(d);
}

TEST(an_external_unit_under_a_new_shape_wants_to_leave_it) {
    drill *d = open_drill(open_sandbox(20, 20));
    d->def.external = true;
    recruit *unit = add_unit(d, V(5, 10));
    send_unit(d, unit, V(18, 10));
    add_solid(d->s, 4, 9, 6, 11);
    move_external(d, unit, 30);
    CHECK_EQUAL(unit->info.state, YOMP_UNIT_ARRIVED);
    close_drill(d);
}

TEST(a_unit_goes_round_two_that_cannot_move) {
    drill *d = open_drill(open_sandbox(30, 20));
    d->def.speed = 0;
    add_unit(d, V(15, 9.6));
    add_unit(d, V(15, 10.4));
    d->def.speed = 3;
    send_unit(d, add_unit(d, V(3, 10)), V(27, 10));
    step_until_all_arrive(d, 120);
    close_drill(d);
}

TEST(a_game_that_steers_by_samples_gets_out_of_mud) {
    sandbox *s = open_sandbox(12, 12);
    add_terrain(s, 1, 6, 5, 10, 3);
    yomp_field *field = build_field(s, V(0.5, 3.5));
    yomp_vec2 at = V(2.5, 9.5);
    for (int i = 0; i < 2000 && distance(at, V(0.5, 3.5)) > 0.1; i++) {
        yomp_vec2 direction = sample_field(field, at).direction;
        at = V(at.x + 0.05 * direction.x, at.y + 0.05 * direction.y);
    }
    REQUIRE(distance(at, V(0.5, 3.5)) <= 0.1, "stuck at %g,%g", at.x, at.y);
    yomp_field_destroy(field);
    close_sandbox(s);
}

TEST(a_pack_of_chasers_does_not_stutter) {
    drill *d = open_drill(open_sandbox(250, 250));
    add_squad(d, V(5, 5), 3, 2, V(200, 200));
    step_for(d, 1);
    d->units[0].walked = 0;
    for (int i = 0; i < 20; i++) { /* the quarry's place is sent ten times a second */
        for (uint32_t k = 0; k < d->unit_count; k++)
            send_unit(d, &d->units[k], V(200 + 0.1 * (i + 1), 200));
        step_for(d, 0.1);
    }
    CHECK_AT_LEAST(d->units[0].walked, 0.9 * 2 * d->def.speed);
    close_drill(d);
}

TEST(a_unit_that_was_knocked_back_keeps_to_its_line) {
    drill *d = open_drill(open_sandbox(40, 40));
    recruit *unit = add_unit(d, V(12, 2));
    const yomp_vec2 patrol[] = {{30, 2}, {30, 30}, {12, 4}};
    OK(yomp_crowd_follow_points(d->crowd, unit->info.unit, patrol, 3, &error));
    step_for(d, 1);
    OK(yomp_crowd_push(d->crowd, unit->info.unit, V(-7, 0), &error));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 60);
    CHECK_AT_LEAST(unit->walked, 77);
    close_drill(d);
}

TEST(a_unit_gets_past_idlers_at_a_door) {
    FOR_EACH_SEED(seed, 200) {
        drill *d = open_drill(open_sandbox(30, 20));
        add_solid(d->s, 14, 0, 15, 10);
        add_solid(d->s, 14, 11, 15, 20);
        for (int i = 0; i < 6; i++)
            add_unit(d, random_point(V(12.5, 9.5), V(13.7, 11.5)));
        send_unit(d, add_unit(d, V(3, 10.5)), V(27, 10.5));
        step_until_all_arrive(d, 120);
        close_drill(d);
    }
}

TEST(a_group_too_large_for_its_area_settles) {
    FOR_EACH_SEED(seed, 20) {
        drill *d = open_drill(open_sandbox(30, 20));
        for (int i = 0; i < 20; i++) {
            recruit *unit = add_unit(d, random_point(V(2, 2), V(8, 18)));
            OK(yomp_crowd_send_to_area(d->crowd, unit->info.unit, V(29.5, 10), V(1, 1), &error));
            read_unit(d, unit);
        }
        step_until_all_arrive(d, 120);
        check_at_rest(d);
        close_drill(d);
    }
}

/* Their limits hold those in the corners fast, and some pockets have too little room for all. */
TEST(units_that_rest_on_each_other_between_walls_come_to_rest) {
    FOR_EACH_SEED(seed, 12) {
        drill *d = open_drill(open_sandbox(10, 10));
        add_enclosure(d->s, 2, 2, 4, 3.4);
        for (uint32_t i = 0; i < 5 + seed % 12; i++)
            add_unit(d, random_point(V(2.3, 2.3), V(3.7, 3.1)));
        step_for(d, 25);
        check_at_rest(d);
        close_drill(d);
    }
}

TEST(a_unit_keeps_its_speed_along_close_points) {
    drill *d = open_drill(open_sandbox(20, 20));
    d->dt = 0.1;
    recruit *unit = add_unit(d, V(2, 10));
    yomp_vec2 curve[200];
    for (int i = 0; i < 200; i++)
        curve[i] = V(2 + 0.05 * i, 10 + sin(0.05 * i));
    OK(yomp_crowd_follow_points(d->crowd, unit->info.unit, curve, 200, &error));
    step_for(d, 2);
    CHECK_AT_LEAST(unit->walked, 0.8 * 2 * unit->def.speed);
    close_drill(d);
}

TEST(an_external_unit_does_not_arrive_through_a_wall) {
    drill *d = open_drill(open_sandbox(20, 20));
    add_solid(d->s, 10, 0, 10.2, 18);
    d->def.external = true;
    recruit *unit = add_unit(d, V(9.5, 2));
    send_unit(d, unit, V(10.7, 2));
    d->dt = 0.5; /* one slow frame */
    step(d);
    CHECK_EQUAL(unit->info.state, YOMP_UNIT_MOVING);
    close_drill(d);
}

TEST(a_unit_does_not_approach_a_buried_breakable_for_ever) {
    drill *d = open_drill(open_sandbox(20, 20));
    add_solid(d->s, 4.95, 4.95, 6.05, 6.05);
    add_breakable(d->s, 5, 5, 6, 6, 10);
    add_enclosure(d->s, 15, 15, 17, 17);
    recruit *unit = add_unit(d, V(2, 2));
    send_unit(d, unit, V(16, 16));
    step_until_state(d, unit, YOMP_UNIT_IDLE, 60);
    close_drill(d);
}

TEST(an_external_point_follows_a_line_that_touches_a_corner) {
    drill *d = open_drill(open_sandbox(20, 20));
    add_solid(d->s, 9, 5, 10, 6);
    d->def.external = true;
    d->def.radius = 0;
    recruit *unit = add_unit(d, V(6, 8));
    const yomp_vec2 line[] = {{12, 2}};
    OK(yomp_crowd_follow_points(d->crowd, unit->info.unit, line, 1, &error));
    move_external(d, unit, 60);
    CHECK_EQUAL(unit->info.state, YOMP_UNIT_ARRIVED);
    close_drill(d);
}

TEST(a_failed_unit_that_is_put_across_the_wall_tries_again) {
    drill *d = open_drill(open_sandbox(20, 20));
    add_solid(d->s, 10, 0, 10.2, 20);
    recruit *unit = add_unit(d, V(9.6, 5));
    send_unit(d, unit, V(18, 5));
    step_for(d, 1);
    OK(yomp_crowd_place(d->crowd, unit->info.unit, V(10.6, 5), &error));
    send_unit(d, unit, V(18, 5));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 30);
    close_drill(d);
}

TEST(a_throng_in_a_corner_is_still_a_second_after_the_last_arrives) {
    drill *d = open_drill(open_sandbox(40, 30));
    add_squad(d, V(3, 3), 15, 12, V(39, 29));
    step_until_all_arrive(d, 60);
    check_at_rest(d);
    close_drill(d);
}
