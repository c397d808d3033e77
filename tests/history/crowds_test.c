/* Snapshots of crowds in the places that random games seldom get to, and what they cost. */
#include "crowd/crowd.h"
#include "skirmish.h"
#include "support/ledger.h"

typedef struct parade {
    yomp_world *world;
    yomp_crowd *crowd;
    yomp_history *history;
} parade;

static parade open_parade(double width, double height, const yomp_allocator *allocator) {
    parade made = {NULL, NULL, NULL};
    yomp_world_def land = yomp_default_world_def(width, height);
    yomp_history_def kept = yomp_default_history_def();
    if (allocator) land.allocator = kept.allocator = *allocator;
    OK(yomp_world_create(&land, &made.world, &error));
    OK(yomp_crowd_create(made.world, NULL, &made.crowd, &error));
    OK(yomp_history_create(&kept, &made.history, &error));
    OK(yomp_history_add_world(made.history, made.world, &error));
    OK(yomp_history_add_crowd(made.history, made.crowd, &error));
    return made;
}

static void close_parade(const parade *game) {
    yomp_history_destroy(game->history);
    yomp_crowd_destroy(game->crowd);
    yomp_world_destroy(game->world);
}

static yomp_id enlist(const parade *game, yomp_vec2 at, double speed) {
    yomp_unit_def def = yomp_default_unit_def(game->world);
    yomp_id unit = 0;
    def.position = at;
    def.speed = speed;
    OK(yomp_crowd_add_unit(game->crowd, &def, &unit, &error));
    return unit;
}

static void step(const parade *game) {
    OK(yomp_crowd_step(game->crowd, 1.0 / 30, &error));
}

TEST(a_unit_goes_on_with_its_errand) {
    parade game = open_parade(14, 12, NULL), heir = open_parade(14, 12, NULL);
    for (int i = -5; i <= 5; i++) /* a cup of units that cannot move */
        enlist(&game, V(8 - 0.06 * i * i, 6 + 0.55 * i), 0);
    yomp_id walker = enlist(&game, V(2, 6), 3);
    OK(yomp_crowd_send(game.crowd, walker, V(12, 6), &error));
    uint32_t on_errand = 0;
    for (uint32_t frame = 0; frame < 400; frame++) {
        stored_file saved = stored_snapshot(game.history, save(game.history));
        OK(restore_stored(heir.history, saved, &error));
        free(saved.bytes);
        on_errand += heir.crowd->units.items[11].errand != 0;
        step(&game);
        step(&heir);
        CHECK(hash_now(heir.history) == hash_now(game.history));
    }
    yomp_unit_info info = YOMP_INIT(yomp_unit_info);
    OK(yomp_crowd_get_unit(heir.crowd, walker, &info, &error));
    CHECK(info.state == YOMP_UNIT_ARRIVED && on_errand > 10);
    close_parade(&game);
    close_parade(&heir);
}

TEST(warm_saves_allocate_nothing_and_share_their_fields) {
    ledger memory = {0};
    yomp_allocator allocator = ledger_allocator(&memory);
    parade game = open_parade(60, 60, &allocator);
    for (uint32_t i = 0; i < 30; i++)
        OK(yomp_crowd_send(game.crowd, enlist(&game, V(2, 2 + i), 3), V(55, 55), &error));
    yomp_id ring[8] = {0};
    for (uint32_t frame = 0; frame < 60; frame++) {
        step(&game);
        uint64_t before = memory.requests;
        yomp_id *oldest = &ring[frame % COUNT(ring)];
        if (*oldest) OK(yomp_history_remove_snapshot(game.history, *oldest, &error));
        *oldest = save(game.history);
        if (frame > 2 * COUNT(ring)) CHECK_EQUAL(memory.requests, before);
    }
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    OK(yomp_history_get_snapshot(game.history, ring[0], &info, &error));
    size_t bytes = memory.bytes;
    for (uint32_t frame = 0; frame < 20; frame++) {
        step(&game);
        (void)save(game.history);
    }
    CHECK_AT_MOST(memory.bytes - bytes, info.size);
    close_parade(&game);
    CHECK_EQUAL(memory.bytes, 0);
}

TEST(the_hash_tells_small_differences) {
    parade game = open_parade(10, 10, NULL);
    yomp_shape_def brick = yomp_default_shape_def(YOMP_SHAPE_BREAKABLE);
    brick.center = brick.size = V(5, 1);
    yomp_id shape = 0, unit = enlist(&game, V(2, 7), 3);
    OK(yomp_world_add_shape(game.world, &brick, &shape, &error));
    yomp_id snapshot = save(game.history);
    for (uint32_t change = 0; change < 3; change++) {
        if (change == 0) OK(yomp_world_set_hp(game.world, shape, nextafter(100, 0), &error));
        if (change == 1) OK(yomp_crowd_place(game.crowd, unit, V(nextafter(2, 3), 7), &error));
        if (change == 2) OK(yomp_world_remove_shape(game.world, shape, &error));
        CHECK(hash_now(game.history) != hash_of(game.history, snapshot));
        OK(yomp_history_restore(game.history, snapshot, &error));
        CHECK(hash_now(game.history) == hash_of(game.history, snapshot));
    }
    close_parade(&game);
}

/* After a rollback, other edits bring the world's counters back to what the query last saw. */
TEST(a_query_outside_the_history_sees_the_restored_world) {
    parade game = open_parade(20, 20, NULL);
    yomp_id empty = save(game.history);
    yomp_shape_def wall = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    yomp_path_def trip = yomp_default_path_def(game.world);
    wall.size = V(1, 12);
    trip.from = V(2, 10);
    trip.to = V(18, 10);
    yomp_query *query = NULL;
    const yomp_path *path = NULL;
    OK(yomp_query_create(game.world, NULL, &query, &error));
    for (uint32_t round = 0; round < 2; round++) {
        OK(yomp_history_restore(game.history, empty, &error));
        wall.center = V(10, round == 0 ? 6 : 14);
        OK(yomp_world_add_shape(game.world, &wall, NULL, &error));
        if (round == 0) OK(yomp_query_begin(query, &trip, &error));
        OK(yomp_query_resume(query, round == 0 ? 50 : YOMP_UNLIMITED, &path, &error));
    }
    yomp_vec2 points[2];
    CHECK(yomp_path_points(path, points, 2, sizeof *points) > 2 && points[1].y < 8);
    yomp_query_destroy(query);
    close_parade(&game);
}
