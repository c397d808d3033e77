/* On random worlds, paths are legal and no plain search finds much cheaper ones. */
#include "support/random_world.h"
#include "support/reference.h"

static int compared, matched;

static void compare_with_reference(sandbox *s, double spacing, double margin) {
    yomp_vec2 from = random_free_point(s), to = random_free_point(s);
    route way = find(s, from, to);
    if (way.info.outcome != YOMP_PATH_FOUND || way.info.shallow) {
        double cost = reference_cost(s, 2 * spacing, INFINITY);
        REQUIRE(isinf(cost), "missed a legal path that costs %g", cost);
        return;
    }
    double cost = reference_cost(s, spacing, 1.05 * way.info.cost);
    REQUIRE(way.info.cost <= margin * cost + 1e-5, "costs %g, and the reference %g", way.info.cost,
            cost);
    compared++;
    matched += isfinite(cost);
}

static void check_world(unsigned contents, yomp_pricing pricing, uint32_t seed) {
    bool solids_only = (contents & ~(unsigned)(WITH_ROCKS | WITH_TILES)) == 0;
    (void)use_seed(seed, seed);
    sandbox *s = random_world(contents, pricing);
    if (seed % 7 == 0) s->body.dps = 0;
    if (seed % 2) prepare(s);
    for (int round = 0; round < 4; round++) {
        compare_with_reference(s, solids_only ? 0 : 0.7, solids_only ? 1 : 1.02);
        random_edit(s, contents);
        random_edit(s, contents);
    }
    close_sandbox(s);
}

static void check_worlds(unsigned contents, yomp_pricing pricing, uint32_t worlds) {
    compared = matched = 0;
    FOR_EACH_SEED(seed, worlds)
    check_world(contents, pricing, seed);
    /* A reference that found nothing would pass any path. */
    if (!getenv("YOMP_SEEDS")) CHECK_AT_LEAST(matched, 0.8 * compared);
}

TEST(shortest_among_tilted_and_concave_solids) {
    check_worlds(WITH_ROCKS, YOMP_PRICING_DEPTH, 60);
}

TEST(shortest_among_tiles) {
    check_worlds(WITH_TILES, YOMP_PRICING_DEPTH, 100);
}

TEST(within_2_percent_among_crates) {
    check_worlds(WITH_ROCKS | WITH_CRATES, YOMP_PRICING_DEPTH, 40);
}

TEST(within_2_percent_among_bricks) {
    check_worlds(WITH_TILES | WITH_BRICKS, YOMP_PRICING_DEPTH, 40);
}

TEST(within_2_percent_on_terrain) {
    check_worlds(WITH_ROCKS | WITH_GROUND, YOMP_PRICING_DEPTH, 30);
}

TEST(within_2_percent_among_everything) {
    check_worlds(WITH_EVERYTHING, YOMP_PRICING_DEPTH, 30);
}

TEST(within_2_percent_under_time_pricing) {
    check_worlds(WITH_EVERYTHING, YOMP_PRICING_TIME, 30);
}

TEST(breaches_that_cut_a_corner_or_graze_a_side_are_found) {
    static const uint32_t bricks[] = {67, 114, 192}, crates[] = {148, 317, 446},
                          mixed[] = {132, 211, 270, 311};
    for (uint32_t i = 0; i < COUNT(bricks); i++)
        check_world(WITH_TILES | WITH_BRICKS, YOMP_PRICING_DEPTH, bricks[i]);
    for (uint32_t i = 0; i < COUNT(crates); i++)
        check_world(WITH_ROCKS | WITH_CRATES, YOMP_PRICING_DEPTH, crates[i]);
    for (uint32_t i = 0; i < COUNT(mixed); i++)
        check_world(WITH_EVERYTHING, YOMP_PRICING_DEPTH, mixed[i]);
}

TEST(a_sliver_between_mud_and_a_corner_is_threaded) {
    check_world(WITH_EVERYTHING, YOMP_PRICING_DEPTH, 65);
}

TEST(under_time_pricing_a_breach_keeps_clear_of_the_next_brick) {
    check_world(WITH_EVERYTHING, YOMP_PRICING_TIME, 474);
}

/* Ends anywhere, or on whole numbers, where they meet sides and corners exactly. */
TEST(paths_between_awkward_ends_are_legal) {
    FOR_EACH_SEED(seed, 150) {
        sandbox *s = varied_world(seed);
        s->body.partial = seed % 2;
        for (int i = 0; i < 8; i++) {
            yomp_vec2 from = random_point(V(-1, -1), V(21, 15)),
                      to = random_point(V(0, 0), V(21, 15));
            if (i % 2) from = V(floor(from.x), floor(from.y));
            if (i % 2) to = V(floor(to.x), floor(to.y));
            s->body.to_size = i >= 6 ? V(2, 3) : V(0, 0);
            route way = find(s, from, to);
            CHECK(!s->body.partial || way.info.outcome != YOMP_PATH_UNREACHABLE);
        }
        close_sandbox(s);
    }
}

TEST(an_area_costs_no_more_than_any_point_in_it) {
    FOR_EACH_SEED(seed, 60) {
        sandbox *s = varied_world(seed);
        yomp_vec2 from = random_free_point(s), spot = random_free_point(s);
        route to_spot = find(s, from, spot);
        s->body.to_size = V(4, 3);
        route to_area =
            find(s, from, random_point(V(spot.x - 2, spot.y - 1.5), V(spot.x + 2, spot.y + 1.5)));
        if (to_spot.info.outcome == YOMP_PATH_FOUND && !to_spot.info.shallow) {
            CHECK_EQUAL(to_area.info.outcome, YOMP_PATH_FOUND);
            CHECK_AT_MOST(to_area.info.cost, 1.02 * to_spot.info.cost);
        }
        close_sandbox(s);
    }
}
