/* Whatever a history refuses, it says why, and changes nothing. */
#include "skirmish.h"
#include "support/ledger.h"

static skirmish played(uint32_t seed, uint32_t frames, const yomp_allocator *allocator) {
    skirmish game = skirmish_open(seed, allocator);
    skirmish_fill(&game);
    while (game.tally.frame < frames)
        skirmish_play(&game, 0);
    return game;
}

static uint64_t outcome_after(skirmish *game, uint32_t frames) {
    for (; frames > 0; frames--)
        skirmish_play(game, 0);
    return game->tally.outputs ^ hash_now(game->history);
}

/* What a failed call has grown it does not ask for again, so counting then starts afresh. */
typedef struct shortage {
    ledger memory;
    uint64_t granted;
    size_t most_kept;
    uint32_t failures;
} shortage;

static void refuse_next(shortage *famine) {
    famine->memory.refuse_from = famine->memory.requests + famine->granted + 1;
}

static bool has_failed(shortage *famine, yomp_status status) {
    famine->memory.refuse_from = 0;
    if (status == YOMP_OK) return false;
    CHECK_EQUAL(status, YOMP_ERROR_MEMORY);
    bool kept_more = famine->memory.bytes > famine->most_kept;
    if (kept_more) famine->most_kept = famine->memory.bytes;
    famine->granted = kept_more ? 0 : famine->granted + 1;
    famine->failures++;
    return true;
}

TEST(saves_that_run_out_of_memory_change_nothing) {
    FOR_EACH_SEED(seed, 2) {
        shortage famine = {.memory.refuse_once = true};
        yomp_allocator allocator = ledger_allocator(&famine.memory);
        skirmish plain = played(seed, 0, NULL), game = played(seed, 0, &allocator);
        for (uint32_t frame = 0; frame < 40; frame++) {
            yomp_id snapshot = 0;
            famine.granted = famine.most_kept = 0;
            do {
                refuse_next(&famine);
            } while (has_failed(&famine, yomp_history_save(game.history, &snapshot, NULL)));
            CHECK(hash_of(game.history, snapshot) == hash_now(plain.history));
            skirmish_play(&game, 0);
            skirmish_play(&plain, 0);
            CHECK(game.tally.outputs == plain.tally.outputs);
        }
        CHECK_AT_LEAST(famine.failures, 100);
        skirmish_close(&game);
        skirmish_close(&plain);
        CHECK_EQUAL(famine.memory.bytes, 0);
    }
}

TEST(restores_that_run_out_of_memory_change_nothing) {
    FOR_EACH_SEED(seed, 1) {
        shortage famine = {.memory.refuse_once = true};
        yomp_allocator allocator = ledger_allocator(&famine.memory);
        skirmish ahead = played(seed, 50, NULL);
        skirmish plain = played(seed, 20, NULL), game = played(seed, 20, &allocator);
        stored_file saved = stored_snapshot(ahead.history, save(ahead.history));
        for (;;) {
            refuse_next(&famine);
            if (!has_failed(&famine, restore_stored(game.history, saved, NULL))) break;
            CHECK(hash_now(game.history) == hash_now(plain.history));
            if (famine.failures % 100 == 0)
                CHECK(outcome_after(&game, 1) == outcome_after(&plain, 1));
        }
        CHECK_AT_LEAST(famine.failures, 100);
        game.tally = ahead.tally;
        CHECK(outcome_after(&game, 10) == outcome_after(&ahead, 10));
        free(saved.bytes);
        skirmish_close(&game);
        skirmish_close(&plain);
        skirmish_close(&ahead);
        CHECK_EQUAL(famine.memory.bytes, 0);
    }
}

static void check_unreadable(yomp_history *history, stored_file file, const char *word) {
    yomp_id snapshot = 1;
    REFUSED(YOMP_ERROR_FORMAT, word,
            yomp_history_read(history, file.bytes, file.size, &snapshot, &error));
    CHECK_EQUAL(snapshot, 0);
    free(file.bytes);
}

TEST(spoilt_bytes_are_refused_with_the_cause) {
    skirmish game = played(4, 10, NULL);
    stored_file saved = stored_snapshot(game.history, save(game.history));
    for (size_t size = 0; size < saved.size; size += 1 + size / 3)
        check_unreadable(game.history, copy_of_stored(saved, size), "cut off");
    for (size_t at = 0; at < saved.size; at += 1 + at / 40) {
        stored_file spoilt = copy_of_stored(saved, saved.size);
        spoilt.bytes[at] ^= (uint8_t)(1U << at % 8);
        check_unreadable(game.history, spoilt, at < 5 ? "magic number" : "corrupted");
    }
    stored_file newer = copy_of_stored(saved, saved.size);
    newer.bytes[STORED_VERSION_AT]++;
    mend_stored(newer.bytes, newer.size);
    check_unreadable(game.history, newer, "newer");
    check_unreadable(game.history, read_stored("tests/stored/files/graph-1.yomp"), "a saved graph");

    size_t size = 0;
    yomp_id snapshot = save(game.history);
    REFUSED(YOMP_ERROR_ARGUMENT, "capacity",
            yomp_history_write(game.history, snapshot, saved.bytes, saved.size - 1, &size, &error));
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    OK(yomp_history_get_snapshot(game.history, snapshot, &info, &error));
    CHECK(size == saved.size && info.size == size && info.format_version == 1);
    free(saved.bytes);
    skirmish_close(&game);
}

static void play_on_forgery(const skirmish *game) {
    const yomp_path *path = NULL;
    yomp_shape_def crate = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    crate.center = random_point(V(0, 0), V(game->side, game->side));
    crate.size = V(0.5, 0.5);
    (void)yomp_query_resume(game->query, 500, &path, NULL);
    if (random_below(4) == 0) OK(yomp_world_add_shape(game->world, &crate, NULL, &error));
    OK(yomp_field_update(game->field, 5000, NULL, &error));
    for (uint32_t frame = 0; frame < 3; frame++) {
        (void)yomp_helm_step(game->helm, 0.1, NULL);
        OK(yomp_crowd_step(game->crowd, 0.1, &error));
    }
}

/* With the checksum mended, a forgery is either refused, or is some state that can be played on. */
TEST(forged_bytes_do_no_harm) {
    FOR_EACH_SEED(seed, 1) {
        skirmish game = played(3 * seed + 1, 30, NULL);
        yomp_id original = save(game.history);
        stored_file saved = stored_snapshot(game.history, original);
        uint32_t refused = 0;
        for (uint32_t round = 0; round < 60; round++) {
            stored_file forged = forge_stored(saved);
            if (restore_stored(game.history, forged, NULL) == YOMP_OK) {
                play_on_forgery(&game);
                OK(yomp_history_restore(game.history, original, &error));
            } else {
                refused++;
            }
            CHECK(hash_now(game.history) == hash_of(game.history, original));
            free(forged.bytes);
        }
        CHECK_BETWEEN(refused, 5, 55);
        free(saved.bytes);
        skirmish_close(&game);
    }
}

TEST(a_set_that_lacks_an_object_is_refused) {
    skirmish game = played(2, 5, NULL);
    yomp_history *history = game.history;
    yomp_id whole = save(history), snapshot = 0;
    yomp_history_clear_objects(history);
    OK(yomp_history_add_crowd(history, game.crowd, &error));
    REFUSED(YOMP_ERROR_STATE, "a crowd, but not its world",
            yomp_history_save(history, &snapshot, &error));
    OK(yomp_history_add_world(history, game.world, &error));
    REFUSED(YOMP_ERROR_STATE, "lacks 1 of its fields",
            yomp_history_save(history, &snapshot, &error));
    OK(yomp_history_add_field(history, game.field, &error));
    OK(yomp_history_add_field(history, game.field, &error));
    yomp_id part = save(history);
    REFUSED(YOMP_ERROR_STATE, "5 objects", yomp_history_restore(history, whole, &error));

    yomp_crowd *latecomer = NULL;
    OK(yomp_crowd_create(game.world, NULL, &latecomer, &error));
    REFUSED(YOMP_ERROR_STATE, "lacks 1 of", yomp_history_restore(history, part, &error));
    yomp_crowd_destroy(latecomer);
    OK(yomp_history_add_helm(history, game.helm, &error));
    OK(yomp_history_add_query(history, game.onlooker, &error));
    OK(yomp_history_restore(history, whole, &error));
    CHECK(hash_now(history) == hash_of(history, whole));
    skirmish_close(&game);
}

TEST(objects_made_otherwise_are_refused) {
    static const struct {
        uint32_t seed;
        const char *word;
    } others[] = {{5, "pricing"}, {6, "size"}, {8, "goal for its field"}};
    skirmish game = played(4, 5, NULL);
    stored_file saved = stored_snapshot(game.history, save(game.history));
    for (uint32_t i = 0; i < COUNT(others); i++) {
        skirmish other = played(others[i].seed, 1, NULL);
        uint64_t before = hash_now(other.history);
        REFUSED(YOMP_ERROR_STATE, others[i].word, restore_stored(other.history, saved, &error));
        CHECK(hash_now(other.history) == before);
        skirmish_close(&other);
    }
    free(saved.bytes);
    skirmish_close(&game);
}

TEST(bad_arguments_and_stale_ids_are_refused) {
    skirmish game = skirmish_open(2, NULL);
    yomp_history *history = game.history;
    yomp_id snapshot = save(history);
    yomp_snapshot_info info = YOMP_INIT(yomp_snapshot_info);
    REFUSED(YOMP_ERROR_ARGUMENT, "the world is", yomp_history_add_world(history, NULL, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "already", yomp_history_add_world(history, game.world, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "history", yomp_history_add_world(NULL, game.world, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "history", yomp_history_save(NULL, &snapshot, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "snapshot", yomp_history_save(history, NULL, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "history", yomp_history_restore(NULL, 1, &error));
    REFUSED(YOMP_ERROR_ARGUMENT, "bytes", yomp_history_read(history, NULL, 9, &snapshot, &error));
    snapshot = save(history);
    OK(yomp_history_remove_snapshot(history, snapshot, &error));
    CHECK(save(history) != snapshot);
    REFUSED(YOMP_ERROR_STALE_ID, "no snapshot", yomp_history_restore(history, snapshot, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "no snapshot",
            yomp_history_remove_snapshot(history, snapshot, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "no snapshot",
            yomp_history_get_snapshot(history, 0, &info, &error));
    REFUSED(YOMP_ERROR_STALE_ID, "no snapshot",
            yomp_history_write(history, 0, NULL, 0, NULL, &error));
    yomp_history_clear_objects(NULL);
    yomp_history_destroy(NULL);
    skirmish_close(&game);
}
