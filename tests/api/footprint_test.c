/* How much memory is held, and when it is asked for. */
#include "showcase.h"
#include "support/random_world.h"

TEST(a_world_of_5000_obstacles_stays_within_64_mb) {
    sandbox *s = open_sandbox(350, 350);
    for (int i = 0; i < 5000; i++)
        add_piece(s, random_piece(s, i % 10 ? WITH_ROCKS | WITH_TILES : WITH_CRATES));
    prepare(s);
    yomp_vec2 goal = random_free_point(s);
    for (int i = 0; i < 3; i++)
        find(s, random_free_point(s), goal);
    CHECK_AT_MOST(s->memory.peak_bytes, 64e6);
    close_sandbox(s);
}

static double bytes_with_units(int count, bool shared_target) {
    sandbox *s = open_sandbox(100, 60);
    for (int i = 0; i < 4; i++)
        add_solid(s, 45 + 10 * i, i % 2 ? 10 : 0, 46 + 10 * i, i % 2 ? 60 : 50);
    yomp_crowd *crowd;
    OK(yomp_crowd_create(s->world, NULL, &crowd, &error));
    yomp_unit_def def = yomp_default_unit_def(s->world);
    for (int i = 0; i < count; i++) {
        int column = i / 50;
        def.position = V(1 + column, 5 + i % 50);
        yomp_vec2 to = shared_target ? V(90, 30) : V(80 + 0.4 * column, def.position.y);
        yomp_id unit;
        OK(yomp_crowd_add_unit(crowd, &def, &unit, &error));
        OK(yomp_crowd_send(crowd, unit, to, &error));
    }
    int ready = 0;
    for (int frame = 0; ready < count; frame++) {
        CHECK_AT_MOST(frame, 600);
        OK(yomp_crowd_step(crowd, DT, &error));
        static yomp_crowd_event events[4096];
        uint32_t listed = yomp_crowd_events(crowd, events, COUNT(events), sizeof *events);
        for (uint32_t i = 0; i < listed && i < COUNT(events); i++)
            ready += events[i].kind == YOMP_CROWD_PATH_READY;
    }
    double bytes = (double)s->memory.bytes;
    yomp_crowd_destroy(crowd);
    close_sandbox(s);
    return bytes;
}

TEST(a_world_of_5000_crates_with_a_field_and_paths_stays_within_64_mb) {
    sandbox *s = open_sandbox(200, 200);
    uint32_t dice = 1;
    for (int i = 0; i < 5000; i++) {
        double x = 2 + ((dice = dice * 1664525U + 1013904223U) >> 8) % 196;
        double y = 2 + ((dice = dice * 1664525U + 1013904223U) >> 8) % 196;
        add_breakable(s, x, y, x + 1, y + 1, 100);
    }
    yomp_field *field = build_field(s, V(199, 199));
    prepare(s);
    add_breakable(s, 50.5, 50.5, 51.5, 51.5, 10);
    OK(yomp_field_refresh(field, &error));
    yomp_field_destroy(field);
    CHECK_AT_MOST(s->memory.peak_bytes, 64e6);
    close_sandbox(s);
}

TEST(a_field_through_4900_packed_bricks_stays_within_64_mb) {
    sandbox *s = open_sandbox(74, 74);
    for (int y = 2; y < 72; y++)
        for (int x = 2; x < 72; x++)
            add_breakable(s, x, y, x + 1, y + 1, 10 + (x * y) % 90);
    yomp_field_destroy(build_field(s, V(73, 73)));
    CHECK_AT_MOST(s->memory.peak_bytes, 64e6);
    close_sandbox(s);
}

TEST(a_unit_on_a_field_stays_within_1_kb) {
    CHECK_AT_MOST((bytes_with_units(2000, true) - bytes_with_units(10, true)) / 1990, 1024);
}

TEST(a_unit_with_its_own_path_stays_within_1_kb) {
    CHECK_AT_MOST((bytes_with_units(2000, false) - bytes_with_units(10, false)) / 1990, 1024);
}

TEST(memory_stays_flat_as_a_box_comes_and_goes_100000_times) {
    const piece boxes[] = {box_piece(YOMP_SHAPE_SOLID, 100, 100, 101, 101, 0),
                           box_piece(YOMP_SHAPE_BREAKABLE, 1, 8, 2, 9, 10)};
    for (uint32_t box = 0; box < COUNT(boxes); box++) {
        /* A crowd and a field that lag behind must not make the edits pile up. */
        drill *d = open_drill(open_showcase());
        sandbox *s = d->s;
        yomp_field *field = build_field(s, SHOWCASE_GOAL);
        prepare(s);
        yomp_shape_def def = piece_def(&boxes[box]);
        size_t settled = 0;
        for (int i = 0; i < 100000; i++) {
            yomp_id id;
            OK(yomp_world_add_shape(s->world, &def, &id, &error));
            if (i % 500 == 0) prepare(s);
            OK(yomp_world_remove_shape(s->world, id, &error));
            if (i == 10000) settled = s->memory.peak_bytes;
        }
        CHECK_AT_MOST(s->memory.peak_bytes, settled);
        yomp_field_destroy(field);
        close_drill(d);
    }
}

TEST(memory_stays_flat_as_units_come_and_go) {
    drill *d = open_drill(open_showcase());
    size_t settled = 0;
    d->def.position = V(2, 8);
    for (int i = 0; i < 3000; i++) {
        yomp_id unit;
        OK(yomp_crowd_add_unit(d->crowd, &d->def, &unit, &error));
        OK(yomp_crowd_send(d->crowd, unit, V(8, 8 + i * 1e-4), &error));
        OK(yomp_crowd_step(d->crowd, DT, &error));
        OK(yomp_crowd_remove_unit(d->crowd, unit, &error));
        if (i == 300) settled = d->s->memory.peak_bytes;
    }
    CHECK_AT_MOST(d->s->memory.peak_bytes, settled);
    close_drill(d);
}

TEST(warm_queries_allocate_nothing) {
    FOR_EACH_SEED(seed, 15) {
        sandbox *s = varied_world(seed);
        if (seed % 2) prepare(s);
        yomp_vec2 points[8];
        for (uint32_t i = 0; i < COUNT(points); i++)
            points[i] = random_point(V(0, 0), s->def.size);
        yomp_field *field = build_field(s, points[0]);
        uint64_t warm = 0;
        for (int pass = 0; pass < 3; pass++) {
            warm = s->memory.requests;
            for (uint32_t i = 1; i < COUNT(points); i++) {
                find(s, points[i], points[0]);
                follow(s, field, points[i]);
                price_segment(s, points[i - 1], points[i]);
            }
            OK(yomp_field_refresh(field, &error));
        }
        CHECK_EQUAL(s->memory.requests, warm);
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

TEST(warm_steps_allocate_nothing) {
    drill *d = open_drill(open_sandbox(40, 20));
    add_solid(d->s, 18, 0, 20, 8);
    add_solid(d->s, 18, 11, 20, 20);
    prepare(d->s); /* a unit that is pushed aside plans again, perhaps past other corners */
    add_squad(d, V(3, 3), 6, 6, V(35, 10));
    for (int i = 0; i < 4; i++)
        send_unit(d, add_unit(d, V(30, 2 + i)), V(2, 14 + i));
    step_for(d, 0.5);
    uint64_t warm = d->s->memory.requests;
    step_until_all_arrive(d, 40);
    CHECK_EQUAL(d->s->memory.requests, warm);
    close_drill(d);
}
