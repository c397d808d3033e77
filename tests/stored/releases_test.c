/* Snapshots from another release, whose defaults and ways of planning may have differed. */
#include "support/stored_file.h"

#include <stdio.h>
#include <yomp/level.h>

static stored_file saved_game(yomp_history *history) {
    yomp_id snapshot = 0;
    OK(yomp_history_save(history, &snapshot, &error));
    stored_file file = stored_snapshot(history, snapshot);
    OK(yomp_history_remove_snapshot(history, snapshot, &error));
    return file;
}

/* One of each object that has a budget or a like setting. */
typedef struct tuned {
    yomp_history *history;
    yomp_world *world;
    yomp_crowd *crowd;
    yomp_course *course;
    yomp_atlas *atlas;
    yomp_crew *crew;
    yomp_team *team;
    yomp_arena *arena;
} tuned;

typedef struct tuning {
    yomp_world_def world;
    yomp_crowd_def crowd;
    yomp_atlas_def atlas;
    yomp_crew_def crew;
    yomp_team_def team;
    yomp_arena_def arena;
} tuning;

static tuning default_tuning(void) {
    return (tuning){yomp_default_world_def(8, 8), yomp_default_crowd_def(),
                    yomp_default_atlas_def(NULL), yomp_default_crew_def(),
                    yomp_default_team_def(),      yomp_default_arena_def(1)};
}

static tuned open_tuned(const tuning *defs) {
    tuned all;
    yomp_course_def course = yomp_default_course_def(8, 8, 1);
    OK(yomp_history_create(NULL, &all.history, &error));
    OK(yomp_world_create(&defs->world, &all.world, &error));
    OK(yomp_crowd_create(all.world, &defs->crowd, &all.crowd, &error));
    OK(yomp_course_create(&course, &all.course, &error));
    OK(yomp_atlas_create(all.course, &defs->atlas, &all.atlas, &error));
    OK(yomp_crew_create(all.atlas, &defs->crew, &all.crew, &error));
    OK(yomp_team_create(all.course, &defs->team, &all.team, &error));
    OK(yomp_arena_create(&defs->arena, &all.arena, &error));
    OK(yomp_history_add_world(all.history, all.world, &error));
    OK(yomp_history_add_crowd(all.history, all.crowd, &error));
    OK(yomp_history_add_course(all.history, all.course, &error));
    OK(yomp_history_add_atlas(all.history, all.atlas, &error));
    OK(yomp_history_add_crew(all.history, all.crew, &error));
    OK(yomp_history_add_team(all.history, all.team, &error));
    OK(yomp_history_add_arena(all.history, all.arena, &error));
    return all;
}

static void close_tuned(tuned all) {
    yomp_history_destroy(all.history);
    yomp_arena_destroy(all.arena);
    yomp_team_destroy(all.team);
    yomp_crew_destroy(all.crew);
    yomp_atlas_destroy(all.atlas);
    yomp_course_destroy(all.course);
    yomp_crowd_destroy(all.crowd);
    yomp_world_destroy(all.world);
}

static void check_retuned(tuning retuned, const char *name) {
    tuning defaults = default_tuning();
    tuned before = open_tuned(&defaults), after = open_tuned(&retuned);
    stored_file file = saved_game(before.history);
    REQUIRE(restore_stored(after.history, file, NULL) == YOMP_ERROR_STATE, "%s is ignored", name);
    sign_as_another_release(file);
    REQUIRE(restore_stored(after.history, file, NULL) == YOMP_OK, "%s is compared", name);
    free(file.bytes);
    close_tuned(before);
    close_tuned(after);
}

#define CHECK_RETUNED(setting) \
    do { \
        tuning retuned = default_tuning(); \
        retuned.setting /= 2; \
        retuned.setting += 2; \
        check_retuned(retuned, #setting); \
    } while (0)

TEST(top_down_settings_are_compared_within_a_release_only) {
    CHECK_RETUNED(world.field_memory);
    CHECK_RETUNED(crowd.field_group);
    CHECK_RETUNED(crowd.search_budget);
    CHECK_RETUNED(crowd.field_budget);
    CHECK_RETUNED(crowd.patience);
    CHECK_RETUNED(arena.interval);
    CHECK_RETUNED(arena.budget);
    CHECK_RETUNED(arena.far_slowdown);
    CHECK_RETUNED(arena.far_distance);
}

TEST(so_are_those_of_side_view) {
    CHECK_RETUNED(atlas.steps);
    CHECK_RETUNED(atlas.steps_per_node);
    CHECK_RETUNED(atlas.rates[YOMP_EDGE_JUMP]);
    CHECK_RETUNED(atlas.surcharges[YOMP_EDGE_JUMP]);
    CHECK_RETUNED(crew.budget);
    CHECK_RETUNED(crew.search_steps);
    CHECK_RETUNED(crew.patience);
    CHECK_RETUNED(crew.retry_seconds);
    CHECK_RETUNED(team.budget);
    CHECK_RETUNED(team.search_memory);
    CHECK_RETUNED(team.patience);
}

static yomp_run_info play_for(yomp_run *run, uint32_t frames) {
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    for (;; frames--) {
        OK(yomp_run_get_info(run, &info, &error));
        if (frames == 0 || info.state != YOMP_RUN_PLAYING) return info;
        OK(yomp_run_step(run, &error));
    }
}

/* A game is saved at many moments, and each must still be won. */
static void check_won_from_any_moment(const char *name) {
    char path[512];
    (void)snprintf(path, sizeof path, YOMP_SOURCE_DIR "/examples/levels/%s.tmx", name);
    yomp_scene *scene = NULL;
    yomp_run *runs[2];
    yomp_history *histories[2];
    OK(yomp_level_load(path, NULL, &scene, &error));
    OK(yomp_scene_bake(scene, &error));
    for (int i = 0; i < 2; i++) {
        OK(yomp_run_create(scene, NULL, &runs[i], &error));
        OK(yomp_history_create(NULL, &histories[i], &error));
        OK(yomp_history_add_run(histories[i], runs[i], &error));
    }
    yomp_run_info saved;
    while ((saved = play_for(runs[0], is_brief() ? 101 : 23)).state == YOMP_RUN_PLAYING) {
        stored_file file = saved_game(histories[0]);
        sign_as_another_release(file);
        OK(restore_stored(histories[1], file, &error));
        free(file.bytes);
        CHECK_EQUAL(yomp_team_parts(yomp_run_team(runs[1]), NULL, 0, 0), 0);
        CHECK_EQUAL(play_for(runs[1], 0).frame, saved.frame);
        yomp_run_info end = play_for(runs[1], UINT32_MAX);
        REQUIRE(end.state == YOMP_RUN_DONE && end.deaths == 0, "%s from frame %u: %s", name,
                saved.frame, end.reason);
    }
    CHECK_EQUAL(saved.state, YOMP_RUN_DONE);
    for (int i = 0; i < 2; i++) {
        yomp_history_destroy(histories[i]);
        yomp_run_destroy(runs[i]);
    }
    yomp_scene_destroy(scene);
}

TEST(a_team_plans_afresh_and_wins) {
    check_won_from_any_moment("coop/hold-the-door");
    check_won_from_any_moment("coop/lava-walker");
    check_won_from_any_moment("coop/leapfrog");
    check_won_from_any_moment("coop/lift");
    check_won_from_any_moment("coop/trio");
}
