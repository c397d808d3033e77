/* Where units cannot simply step round each other. None may slide through another. */
#include "support/drill.h"

static void close_untangled(drill *d) {
    CHECK_AT_MOST(d->deepest, 0.2);
    close_drill(d);
}

/* Two rooms, joined from x = 15 along y = 10. */
static drill *open_passage(double length, double width) {
    drill *d = open_drill(open_sandbox(30 + length, 20));
    add_solid(d->s, 15, 0, 15 + length, 10 - width / 2);
    add_solid(d->s, 15, 10 + width / 2, 15 + length, 20);
    return d;
}

static void check_all_near_goals(const drill *d, double within) {
    for (const recruit *unit = d->units; unit < d->units + d->unit_count; unit++)
        CHECK_AT_MOST(distance(unit->info.position, unit->goal), within);
}

TEST(opposed_streams_form_lanes) {
    drill *d = open_passage(16, 4);
    add_squad(d, V(6, 6.5), 8, 8, V(42, 10));
    add_squad(d, V(33, 6.5), 8, 8, V(4, 10));
    step_for(d, 10);
    int inside[2] = {0, 0}, on_own_side = 0;
    for (uint32_t i = 0; i < d->unit_count; i++) {
        yomp_vec2 at = d->units[i].info.position;
        if (at.x < 15 || at.x > 31) continue;
        inside[i / 64]++;
        on_own_side += (at.y < 10) == (i < 64);
    }
    CHECK(inside[0] >= 10 && inside[1] >= 10);
    CHECK_AT_LEAST(on_own_side, 0.85 * (inside[0] + inside[1]));
    step_until_all_arrive(d, 35);
    close_untangled(d);
}

TEST(crossing_streams_keep_flowing) {
    drill *d = open_drill(open_sandbox(40, 40));
    add_squad(d, V(2, 17.5), 10, 6, V(36, 20));
    add_squad(d, V(17.5, 2), 6, 10, V(20, 36));
    step_until_all_arrive(d, 25); /* the farthest would take 11 s alone */
    CHECK_EQUAL(d->events[YOMP_CROWD_STUCK], 0);
    close_untangled(d);
}

TEST(a_passage_one_body_wide_is_taken_in_turn) {
    const double lengths[] = {0.2, 2, 12};
    FOR_EACH_SEED(seed, 6) {
        double length = lengths[seed % COUNT(lengths)];
        drill *d = open_passage(length, random_between(0.65, 1));
        add_squad(d, V(random_between(6, 11), 8.5), 3, 4, V(length + random_between(20, 28), 10));
        add_squad(d, V(length + random_between(16, 21), 8.5), 3, 4, V(random_between(2, 10), 10));
        step_until_all_arrive(d, 70);
        check_all_near_goals(d, 4);
        close_untangled(d);
    }
}

TEST(a_large_unit_and_small_ones_take_turns_in_a_passage) {
    FOR_EACH_SEED(seed, 4) {
        drill *d = open_passage(6, 1.9);
        add_squad(d, V(random_between(6, 11), 8), 4, 5, V(random_between(26, 33), 10));
        d->def.radius = 0.9;
        d->def.speed = 2;
        send_unit(d, add_unit(d, V(24, 10)), V(random_between(2, 10), 10));
        step_until_all_arrive(d, 45);
        check_all_near_goals(d, 4);
        close_untangled(d);
    }
}

static drill *open_dead_end(void) {
    drill *d = open_drill(open_sandbox(20, 5));
    add_solid(d->s, 8, 0, 20, 2);
    add_solid(d->s, 8, 3, 20, 5);
    d->def.radius = 0.45;
    return d;
}

TEST(a_unit_backs_out_of_a_dead_end_for_one_who_wants_to_leave) {
    drill *d = open_dead_end();
    send_unit(d, add_unit(d, V(19.5, 2.5)), V(1, 1));
    send_unit(d, add_unit(d, V(16, 2.5)), V(19.5, 2.5));
    step_until_all_arrive(d, 25);
    check_all_near_goals(d, 0.5);
    close_untangled(d);
}

TEST(idle_units_come_out_of_a_dead_end) {
    drill *d = open_dead_end();
    for (int i = 0; i < 4; i++)
        add_unit(d, V(19.5 - i, 2.5));
    recruit *unit = add_unit(d, V(2, 2.5));
    send_unit(d, unit, V(19.5, 2.5));
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 60);
    CHECK_AT_LEAST(unit->info.position.x, 17.5);
    CHECK_AT_MOST(d->units[3].info.position.x, 8);
    CHECK_EQUAL(d->units[3].info.state, YOMP_UNIT_IDLE);
    close_untangled(d);
}

TEST(units_find_another_door_when_one_that_cannot_move_fills_theirs) {
    for (int count = 1; count <= 6; count += 5) { /* on a path, and on a field */
        drill *d = open_drill(open_sandbox(30, 20));
        add_solid(d->s, 15, 0, 16, 9.5);
        add_solid(d->s, 15, 10.5, 16, 15);
        add_solid(d->s, 15, 16, 16, 20);
        d->def.speed = 0;
        add_unit(d, V(15.5, 10));
        d->def.speed = 3;
        add_squad(d, V(5, 10), count, 1, V(25, 10));
        step_until_all_arrive(d, 45);
        close_untangled(d);
    }
}

TEST(a_unit_with_no_way_past_reports_it_once_and_goes_on_when_it_can) {
    drill *d = open_passage(2, 1);
    d->def.speed = 0;
    recruit *plug = add_unit(d, V(16, 10));
    d->def.speed = 3;
    recruit *unit = add_unit(d, V(10, 10));
    send_unit(d, unit, V(25, 10));
    step_for(d, 10);
    CHECK(!unit->info.stuck);
    step_for(d, 6);
    CHECK(unit->info.stuck && unit->info.state == YOMP_UNIT_MOVING);
    CHECK(strstr(d->last_event[YOMP_CROWD_STUCK].reason, "other units"));
    step_for(d, 15);
    CHECK_EQUAL(unit->events[YOMP_CROWD_STUCK], 1);
    remove_unit(d, plug);
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 6);
    CHECK(!unit->info.stuck);
    close_untangled(d);
}

TEST(an_external_unit_that_the_game_holds_back_is_reported) {
    yomp_crowd_def def = yomp_default_crowd_def();
    def.patience = 2;
    drill *d = open_drill_with(open_sandbox(20, 20), def);
    d->def.external = true;
    send_unit(d, add_unit(d, V(2, 2)), V(18, 18));
    step_for(d, 3);
    CHECK_EQUAL(d->events[YOMP_CROWD_STUCK], 1);
    close_drill(d);
}
