/* What must not change an answer: history, caches, slices and the unit of length. */
#include "support/random_world.h"

TEST(an_edited_world_answers_as_a_fresh_one) {
    FOR_EACH_SEED(seed, 40) {
        sandbox *s = varied_world(seed);
        for (int round = 0; round < 6; round++) {
            if (random_below(2)) prepare(s);
            random_edit(s, seed % 3 ? WITH_EVERYTHING : WITH_ROCKS | WITH_TILES);
            if (random_below(2)) prepare(s);
            sandbox *fresh = copy_sandbox(s, 1);
            for (int i = 0; i < 2; i++) {
                yomp_vec2 from = random_free_point(s), to = random_free_point(s);
                route wanted = find(fresh, from, to), got = find(s, from, to);
                check_same_route(&got, &wanted);
            }
            close_sandbox(fresh);
        }
        close_sandbox(s);
    }
}

TEST(preparing_and_the_room_for_roadmaps_change_no_answer) {
    FOR_EACH_SEED(seed, 40) {
        sandbox *cold = varied_world(seed);
        if (seed % 2) cold->def.roadmap_memory = 20000;
        sandbox *warm = copy_sandbox(cold, 1);
        for (int i = 0; i < 4; i++) {
            if (i == 2) cold->body.radius = warm->body.radius = 0.2;
            if (i == 3) cold->body.dps = warm->body.dps = 0;
            prepare(warm);
            yomp_vec2 from = random_free_point(cold), to = random_free_point(cold);
            route wanted = find(cold, from, to), got = find(warm, from, to);
            check_same_route(&got, &wanted);
        }
        close_sandbox(cold);
        close_sandbox(warm);
    }
}

static route resume(sandbox *s, uint32_t budget) {
    const yomp_path *path;
    OK(yomp_query_resume(s->query, budget, &path, &error));
    return copy_route(path);
}

static route finish_in_slices(sandbox *s, uint32_t budget) {
    const yomp_path *path;
    int slices = 0;
    do {
        CHECK(slices++ < 10000000);
        OK(yomp_query_resume(s->query, budget, &path, &error));
    } while (yomp_path_outcome(path) == YOMP_PATH_SEARCHING);
    return copy_route(path);
}

TEST(a_sliced_search_ends_as_a_whole_one) {
    FOR_EACH_SEED(seed, 60) {
        sandbox *s = varied_world(seed);
        s->body.partial = seed % 2;
        yomp_vec2 from = random_free_point(s), to = random_free_point(s);
        route whole = find(s, from, to);
        for (uint32_t budget = 1; budget < 1000; budget *= 30) {
            OK(yomp_query_begin(s->query, &s->body, &error));
            route sliced = finish_in_slices(s, budget);
            check_same_route(&sliced, &whole);
        }
        close_sandbox(s);
    }
}

/* Staggered pillars, `side` on each side, with room between them. */
static sandbox *forest(int side) {
    sandbox *s = open_sandbox(side, side);
    for (int y = 1; y < side - 3; y += 5)
        for (int x = 1; x < side - 3; x += 5)
            add_solid(s, x + y * 7 % 3, y + x * 11 % 3, x + y * 7 % 3 + 2, y + x * 11 % 3 + 2);
    return s;
}

TEST(a_slice_keeps_near_its_budget) {
    sandbox *s = forest(100);
    add_solid(s, 50, 0, 50.5, 95);
    prepare(s);
    route whole = find(s, V(0.5, 0.5), V(99.5, 0.5));
    uint32_t budget = (uint32_t)(whole.info.work / 10);
    OK(yomp_query_begin(s->query, &s->body, &error));
    route slice = resume(s, budget);
    CHECK_EQUAL(slice.info.outcome, YOMP_PATH_SEARCHING);
    CHECK_BETWEEN(slice.info.work, budget / 2.0, 3 * budget);
    close_sandbox(s);
}

TEST(an_edit_between_slices_is_heeded) {
    sandbox *s = forest(50);
    s->body.from = V(0.5, 0.5);
    s->body.to = V(49.5, 49.5);
    OK(yomp_query_begin(s->query, &s->body, &error));
    CHECK_EQUAL(resume(s, 5).info.outcome, YOMP_PATH_SEARCHING);
    add_solid(s, 0, 24.2, 40, 24.8);
    remove_piece(s, s->pieces[0].id);
    prepare(s);
    route sliced = finish_in_slices(s, 50), whole = find(s, s->body.from, s->body.to);
    check_same_route(&sliced, &whole);
    close_sandbox(s);
}

/* A factor that is a power of two rounds nothing, so no tie can fall the other way. */
TEST(metres_and_pixels_take_the_same_routes) {
    FOR_EACH_SEED(seed, 60) {
        const double factors[] = {32, 1.0 / 16, 48}, factor = factors[seed / 5 % 3];
        sandbox *metres = varied_world(seed), *pixels = copy_sandbox(metres, factor);
        yomp_vec2 a = random_free_point(metres), b = random_free_point(metres);
        route small = find(metres, a, b);
        route large = find(pixels, V(a.x * factor, a.y * factor), V(b.x * factor, b.y * factor));
        CHECK_EQUAL(large.info.outcome, small.info.outcome);
        CHECK_NEAR(large.info.cost / factor, small.info.cost, 0.01 * small.info.cost);
        if (factor != 48) {
            CHECK_EQUAL(large.info.breach_count, small.info.breach_count);
            CHECK_EQUAL(large.info.point_count, small.info.point_count);
            for (uint32_t i = 0; i < small.info.point_count; i++)
                CHECK_AT_MOST(
                    distance(between(V(0, 0), large.points[i], 1 / factor), small.points[i]), 1e-6);
        }
        close_sandbox(metres);
        close_sandbox(pixels);
    }
}

static uint64_t upkeep_of_toggling_a_cell(sandbox *s) {
    prepare(s);
    uint64_t before = world_info(s).upkeep;
    yomp_id cell = add_solid(s, 25, 25, 26, 26);
    prepare(s);
    remove_piece(s, cell);
    prepare(s);
    uint64_t work = world_info(s).upkeep - before;
    close_sandbox(s);
    return work;
}

/* Rooms of 10x10 with narrow doors, so that no corner sees across the map. */
static sandbox *rooms(int side) {
    sandbox *s = open_sandbox(side, side);
    for (int y = 0; y < side; y += 10) {
        for (int x = 0; x < side; x += 10) {
            int side_door = 2 + (x + y) / 10 % 2 * 4, low_door = 2 + (x / 10 * x + y) / 10 % 3 * 2;
            add_solid(s, x, y, x + 1, y + side_door);
            add_solid(s, x, y + side_door + 1, x + 1, y + 10);
            add_solid(s, x + 1, y, x + low_door, y + 1);
            add_solid(s, x + low_door + 1, y, x + 10, y + 1);
        }
    }
    return s;
}

TEST(a_small_edit_costs_the_same_on_50x50_and_500x500) {
    uint64_t small = upkeep_of_toggling_a_cell(rooms(50));
    CHECK(small > 0);
    CHECK_AT_MOST(upkeep_of_toggling_a_cell(rooms(500)), 2 * small);
}

TEST(a_change_of_hp_costs_no_upkeep) {
    sandbox *s = forest(50);
    yomp_id wall = add_breakable(s, 20, 10, 21, 40, 100);
    prepare(s);
    uint64_t before = world_info(s).upkeep;
    set_hp(s, wall, 35);
    prepare(s);
    CHECK_EQUAL(world_info(s).upkeep, before);
    close_sandbox(s);
}
