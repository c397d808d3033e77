/* However a game gets to a frame, it is in the same state there, and answers the same. */
#include "crowd/crowd.h"
#include "skirmish.h"
#include "visibility/query.h"

enum { FRAMES = 100 };

typedef struct timeline {
    tally tallies[FRAMES + 1];
    uint64_t hashes[FRAMES + 1];
    yomp_id snapshots[FRAMES + 1];
} timeline;

static timeline recorded;

/* Plays it through, with a snapshot before each frame and after the last. */
static skirmish record(uint32_t seed) {
    skirmish game = skirmish_open(seed, NULL);
    skirmish_fill(&game);
    for (uint32_t frame = 0; frame <= FRAMES; frame++) {
        recorded.tallies[frame] = game.tally;
        recorded.snapshots[frame] = save(game.history);
        recorded.hashes[frame] = hash_of(game.history, recorded.snapshots[frame]);
        if (frame < FRAMES) skirmish_play(&game, 0);
    }
    return game;
}

static void check_frame(const skirmish *game, bool checks_state, uint32_t from) {
    uint32_t frame = game->tally.frame;
    REQUIRE(game->tally.outputs == recorded.tallies[frame].outputs,
            "other answers by frame %u, going on from %u", frame, from);
    REQUIRE(!checks_state || hash_now(game->history) == recorded.hashes[frame],
            "another state in frame %u, going on from %u", frame, from);
}

/* A save does part of a field's work early, so some frames must go without. */
static void follow_record(skirmish *game, uint32_t frames, uint32_t saves_every) {
    uint32_t from = game->tally.frame;
    for (uint32_t i = 1; i <= frames && game->tally.frame < FRAMES; i++) {
        skirmish_play(game, 0);
        check_frame(game, i % saves_every == 0 || i == frames, from);
    }
}

TEST(saving_and_warm_caches_change_nothing) {
    FOR_EACH_SEED(seed, 3) {
        skirmish saved = record(seed);
        skirmish game = skirmish_open(seed, NULL);
        skirmish_fill(&game);
        while (game.tally.frame < FRAMES) {
            if (random_below(16) == 0) skirmish_warm(&game);
            skirmish_play(&game, 0);
            check_frame(&game, game.tally.frame == FRAMES, 0);
        }
        skirmish_close(&game);
        skirmish_close(&saved);
    }
}

enum { SEARCHING = 1, ASKING = 2, BUILDING = 4, REPAIRING = 8, TWINNING = 16, ATTACKING = 32 };

static uint32_t activities_of(const skirmish *game) {
    const yomp_crowd *crowd = game->crowd;
    uint32_t found = crowd->searcher ? SEARCHING : 0;
    if (game->query->planner.hp.count > 0 && game->query->planner.stage != YM_PLAN_DONE)
        found |= ASKING;
    for (uint32_t i = 0; i < crowd->groups.items.count; i++) {
        const yomp_field *field = crowd->groups.items.items[i].field;
        if (!field) continue;
        if (field->is_building) found |= field->integration.is_repair ? REPAIRING : BUILDING;
        if (field->integration.parts_twinned > 0) found |= TWINNING;
    }
    for (uint32_t i = 0; i < crowd->units.count; i++)
        found |= crowd->units.items[i].state == YOMP_UNIT_ATTACKING ? ATTACKING : 0;
    return found;
}

TEST(a_rollback_to_any_frame_undoes_other_inputs) {
    uint32_t interrupted = 0;
    FOR_EACH_SEED(seed, 4) {
        skirmish game = record(seed);
        for (uint32_t frame = 0; frame < FRAMES; frame += 1 + (seed == 2 ? 0 : random_below(16))) {
            OK(yomp_history_restore(game.history, recorded.snapshots[frame], &error));
            game.tally = recorded.tallies[frame];
            interrupted |= activities_of(&game);
            check_frame(&game, true, frame);
            follow_record(&game, seed == 2 ? 2 : 12, 1 + random_below(5));
            if (random_below(3) == 0) skirmish_play(&game, 1 + frame);
        }
        skirmish_close(&game);
    }
    if (!is_brief()) CHECK_EQUAL(interrupted, 2 * ATTACKING - 1);
}

TEST(fresh_objects_go_on_from_the_bytes) {
    FOR_EACH_SEED(seed, 3) {
        skirmish first = record(seed + 100);
        for (uint32_t frame = random_below(30); frame < FRAMES; frame += 1 + random_below(60)) {
            stored_file saved = stored_snapshot(first.history, recorded.snapshots[frame]);
            skirmish game = skirmish_open(first.seed, NULL);
            OK(restore_stored(game.history, saved, &error));
            game.tally = recorded.tallies[frame];
            check_frame(&game, true, frame);
            follow_record(&game, 50, 7);
            skirmish_close(&game);
            free(saved.bytes);
        }
        skirmish_close(&first);
    }
}
