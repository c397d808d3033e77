/* Units among units. */
#include "support/drill.h"

static void swap_places(drill *d, yomp_vec2 a, yomp_vec2 b, double seconds) {
    recruit *first = add_unit(d, a), *second = add_unit(d, b);
    send_unit(d, first, b);
    send_unit(d, second, a);
    step_until_all_arrive(d, seconds);
    CHECK_AT_MOST(distance(first->info.position, b), first->def.radius);
    CHECK_AT_MOST(distance(second->info.position, a), second->def.radius);
    check_few_overlap(d);
    close_drill(d);
}

TEST(head_on_pairs_pass) {
    swap_places(open_drill(open_sandbox(20, 20)), V(4, 10), V(16, 10), 5.5);
    swap_places(open_drill(open_sandbox(20, 20)), V(10, 4), V(10, 16), 5.5);
    swap_places(open_drill(open_sandbox(20, 20)), V(6, 6), V(14, 14), 5.5);

    drill *fliers = open_drill(open_sandbox(20, 20));
    fliers->def.flying = true;
    swap_places(fliers, V(4, 10), V(16, 10), 5.5);
}

TEST(two_units_pass_in_a_corridor_5_radii_wide) {
    const double lanes[] = {5.75, 5.31, 6.19};
    for (uint32_t i = 0; i < COUNT(lanes); i++) {
        drill *d = open_drill(open_sandbox(20, 10));
        add_solid(d->s, 0, 0, 20, 5);
        add_solid(d->s, 0, 6.5, 20, 10);
        swap_places(d, V(2, lanes[i]), V(18, lanes[i]), 9);
    }
}

TEST(opposed_streams_clear_a_corridor) {
    drill *d = open_drill(open_sandbox(50, 20));
    add_solid(d->s, 18, 0, 32, 8);
    add_solid(d->s, 18, 12, 32, 20);
    add_squad(d, V(8, 7.5), 6, 6, V(45, 10));
    add_squad(d, V(37, 7.5), 6, 6, V(5, 10));
    step_until_all_arrive(d, 45);
    for (uint32_t i = 0; i < d->unit_count; i++)
        CHECK_AT_MOST(distance(d->units[i].info.position, V(i < 36 ? 45 : 5, 10)), 0.6 * 6 + 1.2);
    check_few_overlap(d);
    close_drill(d);
}

TEST(a_ring_of_units_swaps_sides) {
    drill *d = open_drill(open_sandbox(30, 30));
    for (int i = 0; i < 24; i++) {
        double x = 10 * cos(i * acos(-1) / 12), y = 10 * sin(i * acos(-1) / 12);
        send_unit(d, add_unit(d, V(15 + x, 15 + y)), V(15 - x, 15 - y));
    }
    step_until_all_arrive(d, 20);
    check_few_overlap(d);
    close_drill(d);
}

TEST(a_throng_squeezes_through_a_door) {
    drill *d = open_drill(open_sandbox(40, 20));
    add_solid(d->s, 19, 0, 20, 9.25);
    add_solid(d->s, 19, 10.75, 20, 20);
    add_squad(d, V(4, 5), 10, 10, V(32, 10));
    step_until_all_arrive(d, 45);
    for (uint32_t i = 0; i < d->unit_count; i++)
        CHECK_AT_LEAST(d->units[i].info.position.x, 20);
    check_few_overlap(d);
    close_drill(d);
}

TEST(units_of_mixed_sizes_and_speeds_share_the_road) {
    drill *d = open_drill(open_sandbox(40, 16));
    add_solid(d->s, 18, 5, 22, 11);
    for (int i = 0; i < 24; i++) {
        d->def.radius = i % 3 ? 0.25 : 0.7;
        d->def.speed = 2 + i % 4;
        int column = i / 6;
        send_unit(d, add_unit(d, V(2 + 2 * column, 3 + 2 * (i % 6))), V(34, 8));
    }
    step_until_all_arrive(d, 30);
    check_few_overlap(d);
    check_at_rest(d);
    close_drill(d);
}

TEST(stacked_units_separate_even_in_a_corner) {
    const yomp_vec2 spots[] = {{10, 10}, {0.3, 0.3}};
    for (uint32_t spot = 0; spot < COUNT(spots); spot++) {
        drill *d = open_drill(open_sandbox(20, 20));
        for (int i = 0; i < 20; i++)
            add_unit(d, spots[spot]);
        step_for(d, 2);
        d->squeezed = d->sampled = 0;
        check_at_rest(d);
        CHECK_EQUAL(d->squeezed, 0);
        close_drill(d);
    }
}

TEST(idle_units_make_way) {
    drill *d = open_drill(open_sandbox(24, 10));
    add_solid(d->s, 10, 0, 12, 4.5);
    add_solid(d->s, 10, 5.5, 12, 10);
    add_unit(d, V(11, 5));
    for (int i = 0; i < 9; i++)
        add_unit(d, V(15, 2.56 + 0.61 * i));
    recruit *walker = add_unit(d, V(2, 5));
    send_unit(d, walker, V(22, 5));
    step_until_state(d, walker, YOMP_UNIT_ARRIVED, 14);
    CHECK_AT_MOST(distance(walker->info.position, V(22, 5)), walker->def.radius);
    CHECK(d->units[0].walked > 0 && d->units[0].info.state == YOMP_UNIT_IDLE);
    check_few_overlap(d);
    close_drill(d);
}

TEST(a_group_gathers_at_its_goal_and_stays_still) {
    const int sides[] = {2, 5, 10};
    const yomp_vec2 goals[] = {{30, 12}, {39, 12}};
    for (uint32_t i = 0; i < 2 * COUNT(sides); i++) {
        drill *d = open_drill(open_sandbox(40, 24));
        int side = sides[i / 2];
        add_squad(d, V(3, 7), side, side, goals[i % 2]);
        step_until_all_arrive(d, 25);
        check_at_rest(d);
        for (const recruit *unit = d->units; unit < d->units + d->unit_count; unit++) {
            CHECK_AT_MOST(distance(unit->info.position, goals[i % 2]), 0.3 * (2 * side + 4));
            CHECK_EQUAL(unit->events[YOMP_CROWD_ARRIVED], 1);
        }
        check_few_overlap(d);
        close_drill(d);
    }
}

TEST(units_do_not_settle_across_a_wall_from_their_group) {
    drill *d = open_drill(open_sandbox(30, 20));
    add_solid(d->s, 15, 0, 15.1, 16);
    add_squad(d, V(18, 2), 5, 5, V(15.6, 4));
    add_squad(d, V(12, 2), 3, 3, V(15.6, 4));
    step_until_all_arrive(d, 25);
    for (uint32_t i = 0; i < d->unit_count; i++)
        CHECK_AT_LEAST(d->units[i].info.position.x, 15.1);
    close_drill(d);
}
