/* The pilot on random levels of movers and crumbling pieces, all of which can be won.
 * YOMP_SEEDS=1-300 runs the whole set. With YOMP_TRIAL_DIR, the levels are saved there. */
#include "drafting.h"
#include "moving_level.h"
#include "playing.h"

#include <stdio.h>

enum { SAMPLE = 20 };

static bool is_crossed_cleanly(const yomp_scene *scene, double seconds, uint32_t seed) {
    played run = play(scene);
    yomp_run_info info = run.info;
    if (info.state == YOMP_RUN_DONE && info.deaths + info.returns == 0 && !run.jitters &&
        info.seconds <= seconds)
        return true;
    printf("seed %u: %s after %.0f s of %.0f, with %u deaths and %u returns%s\n", seed,
           yomp_run_state_name(info.state), info.seconds, seconds, info.deaths, info.returns,
           run.jitters ? "; it jitters" : "");
    return false;
}

static bool is_won_off_the_figures(const yomp_scene *scene, uint32_t seed) {
    yomp_course *course = NULL;
    OK(yomp_scene_make_course(scene, &course, &error));
    yomp_body_def off = body_off(seed);
    bool won = wins_with(course, &off, spawn_of(scene));
    if (!won) printf("seed %u: lost with the body 5%% off\n", seed);
    yomp_course_destroy(course);
    return won;
}

TEST(the_pilot_crosses_movers_and_crumbling_pieces_calmly_and_in_time) {
    int levels = 0;
    int clean = 0;
    int won_off = 0;
    FOR_EACH_SEED(seed, SAMPLE) {
        double seconds = 0;
        yomp_scene *scene = moving_level(&seconds);
        save_level(scene, "moving-", seed);
        levels++;
        clean += is_crossed_cleanly(scene, seconds, seed);
        won_off += is_won_off_the_figures(scene, seed);
        yomp_scene_destroy(scene);
        fflush(stdout);
    }
    printf("%d levels: %d crossed cleanly; %d won with the body 5%% off\n", levels, clean, won_off);
    CHECK_AT_LEAST(clean, 0.99 * levels);
    CHECK_AT_LEAST(won_off, 0.95 * levels);
}
