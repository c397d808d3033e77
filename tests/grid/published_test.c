/* The Moving AI benchmarks, which are not in the repository: YOMP_DATA names their folder. And the
 * limit on what preparing may hold. */
#include "board.h"

#include <stdio.h>
#include <yomp/movingai.h>

enum { MOST_PREPARED_BYTES = 32 * 1000 * 1000 };

static void check_published_lengths(board *b, const yomp_movingai_trip *trips, uint32_t count) {
    for (uint32_t i = 0; i < count; i += 7) {
        CHECK_NEAR(find_between(b, trips[i].from, trips[i].to)->info.length, trips[i].length,
                   1e-4 + 1e-5 * trips[i].length);
    }
}

static void check_published_map(const char *data, const char *name) {
    static yomp_movingai_trip trips[7000];
    char path[4096];
    yomp_movingai_map *map = NULL;
    yomp_movingai_scenario *scenario = NULL;
    snprintf(path, sizeof path, "%s/movingai/%s.map", data, name);
    OK(yomp_movingai_map_load(path, NULL, &map, &error));
    snprintf(path, sizeof path, "%s/movingai/%s.map.scen", data, name);
    OK(yomp_movingai_scenario_load(path, NULL, &scenario, &error));
    uint32_t count = yomp_movingai_scenario_trips(scenario, trips, COUNT(trips), sizeof *trips);
    CHECK_BETWEEN(count, 100, COUNT(trips));

    uint32_t columns = 0, rows = 0;
    const uint8_t *tiles = yomp_movingai_map_tiles(map, &columns, &rows);
    board *b = plan_board((int)columns, (int)rows, YOMP_MOVES_EIGHT);
    b->def.tiles = tiles;
    OK(yomp_grid_create(&b->def, &b->grid, &error));
    OK(yomp_grid_prepare(b->grid, 0, &error));
    CHECK_AT_MOST(b->memory.peak_bytes, MOST_PREPARED_BYTES);
    yomp_grid *prepared = b->grid;
    check_published_lengths(build_board(b), trips, count);
    yomp_grid_query_destroy(b->query);
    yomp_grid_destroy(b->grid);
    b->grid = prepared;
    OK(yomp_grid_query_create(b->grid, NULL, &b->query, &error));
    check_published_lengths(b, trips, count);
    close_board(b);
    yomp_movingai_scenario_destroy(scenario);
    yomp_movingai_map_destroy(map);
}

TEST(published_lengths_are_met_with_and_without_preparing) {
    static const char *const names[] = {"arena", "den520d", "brc202d", "Aftershock", "16room_000"};
    const char *data = getenv("YOMP_DATA");
    if (!data || !*data) {
        printf("skipped: YOMP_DATA is not set\n");
        return;
    }
    for (uint32_t i = 0; i < COUNT(names); i++)
        check_published_map(data, names[i]);
}

/* Scattered walls have too many corners for labels, so this tries those and falls back. */
TEST(preparing_a_noisy_grid_keeps_to_32_mb) {
    board *b = plan_board(512, 512, YOMP_MOVES_EIGHT);
    for (int i = 0; i < 512 * 512; i++)
        b->costs[i] = random_below(20) ? 1 : YOMP_BLOCKED;
    OK(yomp_grid_prepare(build_board(b)->grid, 0, &error));
    CHECK_AT_MOST(b->memory.peak_bytes, MOST_PREPARED_BYTES);
    check_random_trips(b, 30);
    close_board(b);
}
