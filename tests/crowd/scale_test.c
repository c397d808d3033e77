/* Many units: their memory, and the work of a chase. */
#include "crowd/crowd.h"
#include "support/drill.h"

static void add_throng(sandbox *s, yomp_crowd *crowd, yomp_id *units, int columns, int rows) {
    yomp_unit_def def = yomp_default_unit_def(s->world);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        def.position = V(2 + i % columns, 2 + row);
        OK(yomp_crowd_add_unit(crowd, &def, &units[i], &error));
    }
}

static int count_events(const yomp_crowd *crowd, yomp_crowd_event_kind kind) {
    static yomp_crowd_event events[11000];
    uint32_t listed = yomp_crowd_events(crowd, events, COUNT(events), sizeof *events);
    int count = 0;
    for (uint32_t i = 0; i < listed && i < COUNT(events); i++)
        count += events[i].kind == kind;
    return count;
}

TEST(ten_thousand_units_on_a_million_samples_stay_within_64_mb) {
    static yomp_id units[10000];
    sandbox *s = open_sandbox(500, 500);
    for (int i = 0; i < 200; i++) {
        yomp_vec2 at = random_point(V(110, 0), V(480, 480));
        add_solid(s, at.x, at.y, at.x + random_between(1, 8), at.y + random_between(1, 8));
    }
    yomp_crowd *crowd;
    OK(yomp_crowd_create(s->world, NULL, &crowd, &error));
    add_throng(s, crowd, units, 100, 100);
    for (uint32_t i = 0; i < COUNT(units); i++)
        OK(yomp_crowd_send(crowd, units[i], V(495, 495), &error));
    /* An edit too, since a field takes more memory to follow that. */
    for (int frame = 0, builds = 0; builds < 2; frame++) {
        CHECK_AT_MOST(frame, 200);
        OK(yomp_crowd_step(crowd, DT, &error));
        if (count_events(crowd, YOMP_CROWD_FIELD_REBUILT) > 0 && builds++ == 0)
            add_solid(s, 485, 400, 486, 500);
    }
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    OK(yomp_crowd_get_unit(crowd, units[9999], &info, &error));
    CHECK(info.on_field);
    CHECK_AT_MOST(s->memory.peak_bytes, 64e6);
    yomp_crowd_destroy(crowd);
    close_sandbox(s);
}

/* The quarry moves in every step. Planning anew for each would be 200 plans and a field a step. */
TEST(a_chase_takes_few_plans_and_fields_and_ends_at_the_quarry) {
    enum { CHASERS = 200, RUNNING = 20 * 60, FRAMES = 50 * 60 };
    yomp_id units[CHASERS];
    sandbox *s = open_sandbox(90, 60);
    for (int i = 0; i < 3; i++)
        add_solid(s, 30 + 12 * i, i % 2 ? 15 : 0, 31 + 12 * i, i % 2 ? 60 : 30);
    yomp_crowd *crowd;
    OK(yomp_crowd_create(s->world, NULL, &crowd, &error));
    add_throng(s, crowd, units, 10, CHASERS / 10);
    int plans = 0, fields = 0, waits = 0;
    yomp_vec2 quarry = V(80, 5);
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame < RUNNING) quarry.y += 2 * DT;
        for (int i = 0; i < CHASERS; i++)
            OK(yomp_crowd_send(crowd, units[i], quarry, &error));
        OK(yomp_crowd_step(crowd, DT, &error));
        if (frame >= RUNNING) continue;
        plans += count_events(crowd, YOMP_CROWD_PATH_READY);
        fields += count_events(crowd, YOMP_CROWD_FIELD_REBUILT);
        OK(yomp_crowd_get_unit(crowd, units[frame % CHASERS], &info, &error));
        waits += info.waiting;
    }
    CHECK_BETWEEN(fields, 1, 10);
    CHECK_AT_MOST(plans, 10 * CHASERS);
    CHECK_AT_MOST(waits, RUNNING / 20.0);
    int near = 0;
    for (int i = 0; i < CHASERS; i++) {
        OK(yomp_crowd_get_unit(crowd, units[i], &info, &error));
        near += distance(info.position, quarry) < 8;
    }
    CHECK_AT_LEAST(near, CHASERS / 2.0);
    yomp_crowd_destroy(crowd);
    close_sandbox(s);
}

/* What the latest builds of its fields have taken so far. */
static uint64_t work_on_fields(const yomp_crowd *crowd) {
    uint64_t work = 0;
    for (uint32_t i = 0; i < crowd->groups.items.count; i++) {
        const yomp_field *field = crowd->groups.items.items[i].field;
        if (field) work += field->integration.work;
    }
    return work;
}

TEST(no_step_of_a_chase_passes_its_budget_or_surveys_the_world) {
    enum { CHASERS = 100, BUDGET = 3000, ONE_BATCH = 1000 };
    yomp_id units[CHASERS];
    sandbox *s = open_sandbox(120, 80);
    for (int i = 0; i < 3; i++)
        add_solid(s, 30 + 12 * i, i % 2 ? 15 : 0, 31 + 12 * i, i % 2 ? 80 : 40);
    prepare(s);
    yomp_crowd_def def = yomp_default_crowd_def();
    def.field_budget = BUDGET;
    yomp_crowd *crowd;
    OK(yomp_crowd_create(s->world, &def, &crowd, &error));
    add_throng(s, crowd, units, 10, CHASERS / 10);
    int fields = 0;
    uint64_t upkeep = 0;
    for (int frame = 0; frame < 20 * 60; frame++) {
        for (int i = 0; i < CHASERS; i++)
            OK(yomp_crowd_send(crowd, units[i], V(100, 5 + 3.5 * DT * frame), &error));
        uint64_t before = work_on_fields(crowd);
        OK(yomp_crowd_step(crowd, DT, &error));
        CHECK_AT_MOST(work_on_fields(crowd), before + BUDGET + ONE_BATCH);
        if (fields == 0) upkeep = world_info(s).upkeep;
        CHECK_EQUAL(world_info(s).upkeep, upkeep);
        fields += count_events(crowd, YOMP_CROWD_FIELD_REBUILT);
        CHECK(fields == 0 || !crowd->searcher);
    }
    CHECK_AT_LEAST(fields, 3);
    yomp_crowd_destroy(crowd);
    close_sandbox(s);
}

TEST(a_chaser_catches_a_quarry_that_goes_round_a_wall) {
    drill *d = open_drill(open_sandbox(40, 20));
    add_solid(d->s, 30, 0, 30.2, 16);
    recruit *unit = add_unit(d, V(2, 2));
    const yomp_vec2 stops[] = {{29.5, 2}, {29.6, 2.5}, {30.6, 2.5}, {30.7, 3}};
    for (uint32_t i = 0; i < COUNT(stops); i++) {
        send_unit(d, unit, stops[i]);
        step_for(d, 0.2);
    }
    step_until_state(d, unit, YOMP_UNIT_ARRIVED, 16); /* not by way of the near side */
    CHECK_AT_MOST(distance(unit->info.position, unit->goal), 1e-3);
    CHECK_EQUAL(unit->events[YOMP_CROWD_ARRIVED], 1);
    close_drill(d);
}
