/* Shapes from the game's own tile array. */
#include "support/sandbox.h"

static bool is_blocked(sandbox *s, yomp_vec2 point) {
    yomp_vec2 nearest;
    bool found;
    OK(yomp_query_nearest_free(s->query, point, 0.1, &nearest, &found, &error));
    return !found || distance(point, nearest) > 0;
}

static yomp_tiles_def tiles_def(const sandbox *s, const void *tiles, uint32_t columns,
                                uint32_t rows) {
    yomp_tiles_def def = yomp_default_tiles_def(s->world);
    def.tiles = tiles;
    def.columns = columns;
    def.rows = rows;
    return def;
}

TEST(merged_or_not_the_shapes_cover_just_the_tiles) {
    enum { COLUMNS = 12, ROWS = 9 };
    FOR_EACH_SEED(seed, 20) {
        uint8_t tiles[ROWS * COLUMNS];
        yomp_id shapes[ROWS * COLUMNS];
        uint32_t filled = 0;
        for (uint32_t i = 0; i < COUNT(tiles); i++) {
            tiles[i] = (uint8_t)random_below(3);
            filled += tiles[i] != 0;
        }
        sandbox *s = open_sandbox(COLUMNS, ROWS);
        yomp_tiles_def def = tiles_def(s, tiles, COLUMNS, ROWS);
        def.merge = seed % 2;
        def.shapes = shapes;
        OK(yomp_world_add_tiles(s->world, &def, &error));
        CHECK(def.merge ? world_info(s).shape_count < filled : world_info(s).shape_count == filled);

        for (uint32_t i = 0; i < COUNT(tiles); i++) {
            uint32_t row = i / COLUMNS;
            yomp_vec2 center = {i % COLUMNS + 0.5, row + 0.5};
            CHECK_EQUAL(is_blocked(s, center), tiles[i] != 0);
            CHECK_EQUAL(shapes[i] != 0, tiles[i] != 0);
            if (!shapes[i]) continue;
            yomp_shape_def shape = YOMP_INIT(yomp_shape_def);
            OK(yomp_world_get_shape(s->world, shapes[i], &shape, &error));
            CHECK_NEAR(center.x, shape.center.x, shape.size.x / 2);
            CHECK_NEAR(center.y, shape.center.y, shape.size.y / 2);
        }
        close_sandbox(s);
    }
}

TEST(wide_tiles_padded_rows_and_one_value) {
    const uint16_t halves[2][3] = {{256, 7, 256}, {0, 256, 256}};
    const uint32_t words[2][3] = {{1U << 31, 7, 1U << 31}, {0, 1U << 31, 1U << 31}};
    for (int wide = 0; wide < 2; wide++) {
        sandbox *s = open_sandbox(3, 2);
        yomp_tiles_def def = tiles_def(s, wide ? (const void *)words : halves, 2, 2);
        def.tile_bytes = wide ? 4 : 2;
        def.row_stride = 3 * def.tile_bytes;
        def.value = wide ? 1U << 31 : 256;
        OK(yomp_world_add_tiles(s->world, &def, &error));
        CHECK(is_blocked(s, V(0.5, 0.5)) && is_blocked(s, V(1.5, 1.5)));
        CHECK(!is_blocked(s, V(1.5, 0.5)) && !is_blocked(s, V(0.5, 1.5)));
        CHECK(!is_blocked(s, V(2.5, 0.5)));
        close_sandbox(s);
    }
}

TEST(rows_can_run_to_lesser_y) {
    const uint8_t tiles[] = {1, 0, 0, 0, 0, 1};
    sandbox *s = open_sandbox(10, 10);
    yomp_tiles_def def = tiles_def(s, tiles, 2, 3);
    def.origin = V(1, 10);
    def.tile_size = V(2, -3);
    OK(yomp_world_add_tiles(s->world, &def, &error));
    CHECK(is_blocked(s, V(2, 8.5)) && is_blocked(s, V(4, 2.5)));
    CHECK(!is_blocked(s, V(4, 8.5)) && !is_blocked(s, V(2, 2.5)));
    close_sandbox(s);
}

TEST(breakable_tiles_stay_apart_and_terrain_tiles_cost) {
    const uint8_t tiles[] = {0, 1, 1, 2, 2, 0};
    sandbox *s = open_sandbox(6, 1);
    yomp_tiles_def def = tiles_def(s, tiles, 6, 1);
    def.kind = YOMP_SHAPE_BREAKABLE;
    def.value = 1;
    def.hp = 40;
    OK(yomp_world_add_tiles(s->world, &def, &error));
    def.kind = YOMP_SHAPE_TERRAIN;
    def.value = 2;
    def.multiplier = 3;
    OK(yomp_world_add_tiles(s->world, &def, &error));
    route way = price_segment(s, V(0.5, 0.5), V(5.5, 0.5));
    CHECK_EQUAL(way.info.breach_count, 2);
    CHECK_NEAR(way.info.cost, 3 + 2 * 3 + 2 * 4, 1e-9);
    close_sandbox(s);
}

TEST(tiles_of_an_inexact_size_leave_no_crack_for_a_point) {
    uint8_t tiles[30][3] = {{0}};
    for (int row = 0; row < 30; row++)
        tiles[row][1] = 1;
    yomp_world_def world = yomp_default_world_def(0.3, 3);
    world.scale = 0.1;
    sandbox *s = open_sandbox_with(world);
    yomp_tiles_def def = tiles_def(s, tiles, 3, 30);
    def.merge = false;
    OK(yomp_world_add_tiles(s->world, &def, &error));
    s->body.radius = 0;
    for (int row = 1; row < 30; row++)
        CHECK_EQUAL(find(s, V(0.05, row * 0.1), V(0.25, row * 0.1)).info.outcome,
                    YOMP_PATH_UNREACHABLE);
    close_sandbox(s);
}
