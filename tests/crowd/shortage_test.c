/* A step that runs out of memory moves nobody and damages nothing. */
#include "support/drill.h"

static drill *open_siege(yomp_id *gate) {
    sandbox *s = open_sandbox(14, 8);
    add_solid(s, 4, 2, 6, 4);
    *gate = add_breakable(s, 8, 0, 9, 8, 5);
    drill *d = open_drill(s);
    add_squad(d, V(2, 1), 1, 5, V(13, 3));
    send_unit(d, add_unit(d, V(2, 6)), V(13, 7));
    return d;
}

static void check_same(const drill *a, const drill *b, yomp_id gate) {
    yomp_vec2 these[6], those[6];
    CHECK_EQUAL(yomp_crowd_positions(a->crowd, these, COUNT(these), sizeof *these), 6);
    CHECK_EQUAL(yomp_crowd_positions(b->crowd, those, COUNT(those), sizeof *those), 6);
    for (uint32_t i = 0; i < COUNT(these); i++)
        CHECK(these[i].x == those[i].x && these[i].y == those[i].y);
    CHECK(live_hp(a->s, gate) == live_hp(b->s, gate));
}

/* Here every plan fits the budgets of one step, so none is put back by starting over. */
TEST(a_failed_step_ends_the_same_when_tried_again) {
    yomp_id gate = 0;
    drill *plain = open_siege(&gate), *starved = open_siege(&gate);
    ledger *memory = &starved->s->memory;
    uint32_t failures = 0;
    for (int frame = 0; frame < 120; frame++) {
        for (uint64_t granted = 0;; granted++, failures++) {
            memory->refuse_from = memory->requests + granted + 1;
            yomp_status status = yomp_crowd_step(starved->crowd, 0.05, NULL);
            memory->refuse_from = 0;
            if (status == YOMP_OK) break;
            CHECK_EQUAL(status, YOMP_ERROR_MEMORY);
            check_same(plain, starved, gate);
        }
        OK(yomp_crowd_step(plain->crowd, 0.05, &error));
        check_same(plain, starved, gate);
        CHECK_EQUAL(yomp_crowd_events(starved->crowd, NULL, 0, sizeof(yomp_crowd_event)),
                    yomp_crowd_events(plain->crowd, NULL, 0, sizeof(yomp_crowd_event)));
    }
    CHECK_AT_LEAST(failures, 20);
    CHECK(live_hp(starved->s, gate) == 0);
    close_drill(plain);
    close_drill(starved);
}
