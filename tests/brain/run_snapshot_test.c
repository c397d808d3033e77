/* The two example levels with agents, rolled back here and into a fresh run. */
#include "base/hash.h"
#include "support/ledger.h"
#include "support/stored_file.h"

#include <yomp/level.h>

enum { MOST_FRAMES = 900, AHEAD = 40 };

static const char *const levels[] = {YOMP_SOURCE_DIR "/examples/levels/agents/guards.tmx",
                                     YOMP_SOURCE_DIR "/examples/levels/agents/monsters.tmx"};

typedef struct match {
    ledger accounts;
    yomp_run *run;
    yomp_history *history;
} match;

static void open_match(match *m, const char *level) {
    *m = (match){.accounts = {.refuse_once = true}};
    yomp_scene *scene = NULL;
    yomp_run_def def = yomp_default_run_def();
    def.allocator = ledger_allocator(&m->accounts);
    OK(yomp_level_load(level, NULL, &scene, &error));
    OK(yomp_run_create(scene, &def, &m->run, &error));
    yomp_scene_destroy(scene);
    OK(yomp_history_create(NULL, &m->history, &error));
    OK(yomp_history_add_run(m->history, m->run, &error));
}

static void close_match(match *m) {
    yomp_history_destroy(m->history);
    yomp_run_destroy(m->run);
    CHECK_EQUAL(m->accounts.bytes, 0);
}

/* The run's own hash, and the words of its units. */
static uint64_t look_at(const match *m) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_get_info(m->run, &info, &error));
    uint64_t hash = ym_hash_word(info.hash, info.deaths);
    yomp_run_unit units[16];
    for (uint32_t i = yomp_run_units(m->run, units, COUNT(units), sizeof *units); i-- > 0;) {
        for (const char *letter = units[i].word; *letter; letter++)
            hash = ym_hash_word(hash, (uint64_t)*letter + (uint64_t)units[i].state);
    }
    return hash;
}

static uint64_t looks[MOST_FRAMES];

static void check_going_on(match *m, uint32_t first, uint32_t end) {
    for (uint32_t frame = first; frame < end; frame++) {
        REQUIRE(look_at(m) == looks[frame], "frame %u differs, from %u", frame, first);
        yomp_run_step(m->run, NULL);
    }
}

TEST(restoring_at_any_frame_equals_never_stopping) {
    static yomp_id snapshots[MOST_FRAMES];
    for (uint32_t level = 0; level < COUNT(levels); level++) {
        match m, far;
        open_match(&m, levels[level]);
        open_match(&far, levels[level]);
        uint32_t frames = 0;
        do {
            OK(yomp_history_save(m.history, &snapshots[frames], &error));
            looks[frames] = look_at(&m);
        } while (++frames < MOST_FRAMES && yomp_run_step(m.run, NULL) == YOMP_OK);
        CHECK_AT_LEAST(frames, 300);
        for (uint32_t frame = frames; frame-- > 0;) {
            uint32_t end = frame + (frame % 20 ? 2 : AHEAD);
            OK(yomp_history_restore(m.history, snapshots[frame], &error));
            check_going_on(&m, frame, end < frames ? end : frames);
            if (frame % 150 != 75) continue;
            stored_file file = stored_snapshot(m.history, snapshots[frame]);
            CHECK_EQUAL(restore_stored(far.history, file, NULL), YOMP_OK);
            check_going_on(&far, frame, frames);
            free(file.bytes);
        }
        close_match(&far);
        close_match(&m);
    }
}

TEST(a_failed_restore_changes_nothing) {
    for (uint32_t level = 0; level < COUNT(levels); level++) {
        match m;
        open_match(&m, levels[level]);
        yomp_id snapshot = 0;
        for (int frame = 0; frame < 260; frame++) {
            if (frame == 200) OK(yomp_history_save(m.history, &snapshot, &error));
            OK(yomp_run_step(m.run, &error));
        }
        stored_file file = stored_snapshot(m.history, snapshot);
        uint64_t before = look_at(&m);
        for (uint64_t ahead = 1;; ahead++) {
            m.accounts.refuse_from = m.accounts.requests + ahead;
            yomp_status status = restore_stored(m.history, file, NULL);
            if (status == YOMP_OK) break;
            CHECK(status == YOMP_ERROR_MEMORY && look_at(&m) == before);
        }
        m.accounts.refuse_from = 0;

        /* The agents' bytes are near the end. */
        FOR_EACH_SEED(seed, 150) {
            stored_file forged = copy_of_stored(file, file.size);
            forged.bytes[file.size - 1 - random_below(1500)] ^= (uint8_t)(1 << random_below(8));
            mend_stored(forged.bytes, forged.size);
            before = look_at(&m);
            if (restore_stored(m.history, forged, NULL) != YOMP_OK) CHECK(look_at(&m) == before);
            for (int frame = 0; frame < 3; frame++)
                yomp_run_step(m.run, NULL);
            free(forged.bytes);
        }
        free(file.bytes);
        close_match(&m);
    }
}
