/* Whole runs of the example levels, put back at any frame, and taken up by another process. */
#include "skirmish.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#include <yomp/level.h>

typedef struct playing {
    yomp_run *run;
    yomp_history *history;
} playing;

static yomp_scene *load(const char *name) {
    char path[512];
    snprintf(path, sizeof path, "%s/%s", YOMP_SOURCE_DIR, name);
    yomp_scene *scene = NULL;
    OK(yomp_level_load(path, NULL, &scene, &error));
    return scene;
}

static playing start_scene(const yomp_scene *scene) {
    playing game = {NULL, NULL};
    OK(yomp_run_create(scene, NULL, &game.run, &error));
    OK(yomp_history_create(NULL, &game.history, &error));
    OK(yomp_history_add_run(game.history, game.run, &error));
    return game;
}

static playing start(const char *name) {
    yomp_scene *scene = load(name);
    playing game = start_scene(scene);
    yomp_scene_destroy(scene);
    return game;
}

static void stop(playing game) {
    yomp_history_destroy(game.history);
    yomp_run_destroy(game.run);
}

/* Steps to a frame, or to its end. */
static yomp_run_info play_to(playing game, uint32_t frame) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    for (;;) {
        OK(yomp_run_get_info(game.run, &info, &error));
        if (info.frame >= frame || info.state != YOMP_RUN_PLAYING) return info;
        OK(yomp_run_step(game.run, &error));
    }
}

TEST(a_run_is_rewound_in_every_frame) {
    playing straight = start("tests/stored/files/top.tmx"),
            game = start("tests/stored/files/top.tmx");
    yomp_run_info info = play_to(game, 0);
    while (info.state == YOMP_RUN_PLAYING) {
        yomp_id snapshot = save(game.history);
        (void)play_to(game, info.frame + 1 + info.frame % 5);
        OK(yomp_history_restore(game.history, snapshot, &error));
        OK(yomp_history_remove_snapshot(game.history, snapshot, &error));
        info = play_to(game, info.frame + 1);
        CHECK(info.hash == play_to(straight, info.frame).hash);
    }
    CHECK(info.state == YOMP_RUN_DONE && info.destroyed_count == 1);
    CHECK(hash_now(game.history) == hash_now(straight.history));
    stop(game);
    stop(straight);
}

TEST(objects_made_on_a_runs_world_go_with_it) {
    playing game = start("tests/stored/files/top.tmx");
    yomp_world *world = yomp_run_world(game.run);
    yomp_path_def trip = yomp_default_path_def(world);
    yomp_field *field = NULL;
    yomp_id snapshot = 0;
    trip.to = V(40, 40);
    OK(yomp_field_create(world, &trip, &field, &error));
    REFUSED(YOMP_ERROR_STATE, "lacks 1", yomp_history_save(game.history, &snapshot, &error));
    OK(yomp_history_add_field(game.history, field, &error));
    yomp_id unshared = save(game.history);
    for (uint32_t i = 0; i < 5; i++) { /* enough to share that field */
        yomp_unit_def def = yomp_default_unit_def(world);
        yomp_id unit = 0;
        def.position = V(100 + 25 * i, 100);
        OK(yomp_crowd_add_unit(yomp_run_crowd(game.run), &def, &unit, &error));
        OK(yomp_crowd_send(yomp_run_crowd(game.run), unit, trip.to, &error));
    }
    (void)play_to(game, 3);
    yomp_id shared = save(game.history);
    yomp_field_sample sample = YOMP_INIT(yomp_field_sample);
    OK(yomp_history_restore(game.history, unshared, &error));
    REFUSED(YOMP_ERROR_STATE, "not built", yomp_field_get_sample(field, trip.to, &sample, &error));
    OK(yomp_history_restore(game.history, shared, &error));
    OK(yomp_field_get_sample(field, trip.to, &sample, &error));
    CHECK(hash_now(game.history) == hash_of(game.history, shared));

    OK(yomp_history_add_world(game.history, world, &error));
    REFUSED(YOMP_ERROR_STATE, "twice", yomp_history_save(game.history, &snapshot, &error));
    yomp_field_destroy(field);
    stop(game);
}

TEST(a_level_whose_wall_has_moved_is_another) {
    yomp_scene *scene = load("tests/stored/files/top.tmx");
    playing game = start_scene(scene);
    stored_file saved = stored_snapshot(game.history, save(game.history));
    yomp_item_def wall = YOMP_INIT(yomp_item_def);
    OK(yomp_scene_get_item(scene, 0, &wall, &error));
    wall.center.x += 32;
    OK(yomp_scene_change_item(scene, 0, &wall, &error));
    playing moved = start_scene(scene);
    REFUSED(YOMP_ERROR_STATE, "another level", restore_stored(moved.history, saved, &error));
    free(saved.bytes);
    stop(game);
    stop(moved);
    yomp_scene_destroy(scene);
}

#define SIEGE "examples/levels/siege.tmx"
enum { HANDOVER = 330, LAST_FRAME = 420 };

/* The child of the next test. Started any other way, it has nothing to do. */
__attribute__((constructor)) static void hand_over_a_siege(void) {
    if (!getenv("YOMP_HAND_OVER")) return;
    playing game = start(SIEGE);
    (void)play_to(game, HANDOVER);
    stored_file saved = stored_snapshot(game.history, save(game.history));
    uint64_t hashes[2] = {play_to(game, LAST_FRAME).hash, 0};
    hashes[1] = hash_now(game.history);
    fwrite(hashes, sizeof hashes, 1, stdout);
    fwrite(saved.bytes, 1, saved.size, stdout);
    _exit(fflush(stdout));
}

TEST(another_process_plays_on_to_the_same_end) {
    int ends[2], outcome = 0;
    CHECK(pipe(ends) == 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        setenv("YOMP_HAND_OVER", "1", 1);
        execl("/proc/self/exe", "child", (char *)NULL);
        _exit(1);
    }
    close(ends[1]);
    FILE *from_child = fdopen(ends[0], "rb");
    enum { MOST_BYTES = 1 << 23 };
    uint64_t hashes[2];
    stored_file saved = {malloc(MOST_BYTES), 0};
    CHECK(fread(hashes, sizeof hashes, 1, from_child) == 1);
    saved.size = fread(saved.bytes, 1, MOST_BYTES, from_child);
    fclose(from_child);
    CHECK(waitpid(child, &outcome, 0) == child && outcome == 0);

    playing game = start(SIEGE), other = start("tests/stored/files/top.tmx");
    REFUSED(YOMP_ERROR_STATE, "another level", restore_stored(other.history, saved, &error));
    OK(restore_stored(game.history, saved, &error));
    CHECK_EQUAL(play_to(game, 0).frame, HANDOVER);
    CHECK(play_to(game, LAST_FRAME).hash == hashes[0] && hash_now(game.history) == hashes[1]);
    free(saved.bytes);
    stop(game);
    stop(other);
}
