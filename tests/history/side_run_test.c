/* The side-view example levels as runs: solo, co-op and with enemies. */
#include "support/testing.h"

#include "base/hash.h"

#include <stdio.h>
#include <yomp/baked.h>
#include <yomp/level.h>

enum { MOST_FRAMES = 900, MOST_UNITS = 8 };

typedef struct playing {
    yomp_run *run;
    yomp_history *history;
} playing;

static playing begin_playing(const yomp_scene *scene) {
    playing one = {NULL, NULL};
    OK(yomp_run_create(scene, NULL, &one.run, &error));
    OK(yomp_history_create(NULL, &one.history, &error));
    OK(yomp_history_add_run(one.history, one.run, &error));
    return one;
}

static void end_playing(playing one) {
    yomp_history_destroy(one.history);
    yomp_run_destroy(one.run);
}

static uint64_t hash_of_report(const yomp_run *run) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    yomp_run_unit units[MOST_UNITS];
    OK(yomp_run_get_info(run, &info, &error));
    uint64_t hash = ym_hash_word(ym_hash_word(info.hash, (uint64_t)info.state), info.deaths);
    uint32_t count = yomp_run_units(run, units, MOST_UNITS, sizeof *units);
    for (uint32_t i = 0; i < count && i < MOST_UNITS; i++) {
        hash = ym_hash_word(ym_hash_word(hash, units[i].keys), units[i].arrival_frame);
        for (const char *letter = units[i].word; *letter; letter++)
            hash = ym_hash_word(hash, (uint64_t)*letter);
    }
    return hash;
}

static void hand_over(playing from, playing to) {
    static uint8_t bytes[1 << 20];
    size_t size = 0;
    yomp_id snapshot = 0;
    OK(yomp_history_save(from.history, &snapshot, &error));
    OK(yomp_history_write(from.history, snapshot, bytes, sizeof bytes, &size, &error));
    OK(yomp_history_read(to.history, bytes, size, &snapshot, &error));
    OK(yomp_history_restore(to.history, snapshot, &error));
}

/* The source is played straight. The baked level rolls back in every frame, and now and then a
 * fresh run takes over. */
static void check_level(const char *name) {
    char path[512];
    (void)snprintf(path, sizeof path, YOMP_SOURCE_DIR "/examples/levels/%s.tmx", name);
    yomp_scene *scene = NULL;
    OK(yomp_level_load(path, NULL, &scene, &error));
    playing straight = begin_playing(scene);
    OK(yomp_scene_bake(scene, &error));
    playing other = begin_playing(scene);
    for (uint32_t frame = 0; frame < MOST_FRAMES; frame++) {
        yomp_id snapshot = 0;
        OK(yomp_history_save(other.history, &snapshot, &error));
        for (uint32_t ahead = random_below(4); ahead > 0; ahead--)
            (void)yomp_run_step(other.run, NULL);
        OK(yomp_history_restore(other.history, snapshot, &error));
        if (frame % 97 == 40) {
            playing heir = begin_playing(scene);
            hand_over(other, heir);
            end_playing(other);
            other = heir;
        }
        REQUIRE(hash_of_report(other.run) == hash_of_report(straight.run), "%s, frame %u", name,
                frame);
        yomp_status status = yomp_run_step(straight.run, NULL);
        CHECK_EQUAL(yomp_run_step(other.run, NULL), status);
        if (status != YOMP_OK) break;
    }
    end_playing(straight);
    end_playing(other);
    yomp_scene_destroy(scene);
}

TEST(solo_levels) {
    check_level("side/ferry");
    check_level("side/ladder");
    check_level("side/pool");
}

TEST(co_op_levels) {
    check_level("coop/hold-the-door");
    check_level("coop/lift");
    check_level("coop/trio");
}

TEST(a_level_with_enemies) {
    check_level("agents/monsters");
}

TEST(another_level_is_refused) {
    yomp_scene *scenes[2];
    OK(yomp_level_load(YOMP_SOURCE_DIR "/examples/levels/side/steps.tmx", NULL, &scenes[0],
                       &error));
    OK(yomp_level_load(YOMP_SOURCE_DIR "/examples/levels/side/pool.tmx", NULL, &scenes[1], &error));
    playing one = begin_playing(scenes[0]);
    playing other = begin_playing(scenes[1]);
    yomp_id snapshot = 0;
    OK(yomp_history_save(one.history, &snapshot, &error));
    yomp_history_clear_objects(one.history);
    OK(yomp_history_add_run(one.history, other.run, &error));
    REFUSED(YOMP_ERROR_STATE, "level", yomp_history_restore(one.history, snapshot, &error));
    end_playing(one);
    end_playing(other);
    yomp_scene_destroy(scenes[0]);
    yomp_scene_destroy(scenes[1]);
}
