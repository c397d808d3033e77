/* The pilot against a brute-force search, on random levels.
 *
 * YOMP_SEEDS=1-300 runs the whole set. With YOMP_TRIAL_DIR, each level is saved there as a Tiled
 * map, and the search's verdicts are kept there and used again. */
#include "brute_force.h"
#include "drafting.h"
#include "playing.h"
#include "random_level.h"

#include <stdio.h>

enum { SAMPLE = 4, WHOLE_SET = 300 };

typedef struct tally {
    int levels, winnable, hard, won, won_beyond, disagreements, deaths, jittery;
    int winnable_off, won_off; /* with the real body off the pilot's figures */
} tally;

/* `off` is NULL for the default body. */
static int search_level(const yomp_scene *scene, const yomp_course *course,
                        const yomp_body_def *off, uint32_t seed) {
    const char *folder = getenv("YOMP_TRIAL_DIR");
    if (!folder) return fewest_jumps(course, off, spawn_of(scene));
    char path[1024];
    snprintf(path, sizeof path, "%s/%u.%s", folder, seed, off ? "off" : "jumps");
    FILE *file = fopen(path, "a+b");
    REQUIRE(file, "cannot write %s", path);
    rewind(file);
    int jumps = NO_WAY;
    if (fread(&jumps, sizeof jumps, 1, file) != 1) {
        jumps = fewest_jumps(course, off, spawn_of(scene));
        CHECK(fwrite(&jumps, sizeof jumps, 1, file) == 1);
    }
    CHECK(fclose(file) == 0);
    return jumps;
}

static void try_level(uint32_t seed, tally *sum) {
    yomp_scene *scene = random_level();
    yomp_course *course = NULL;
    OK(yomp_scene_make_course(scene, &course, &error));
    save_level(scene, "", seed);
    int jumps = search_level(scene, course, NULL, seed);
    played run = play(scene);
    yomp_run_info info = run.info;
    bool winnable = jumps != NO_WAY;
    bool won = info.state == YOMP_RUN_DONE;
    bool disagrees = !won && info.state != YOMP_RUN_UNWINNABLE;
    sum->levels++;
    sum->winnable += winnable;
    sum->hard += jumps >= 3;
    sum->won += winnable && won;
    sum->won_beyond += !winnable && won;
    sum->disagreements += disagrees;
    sum->deaths += (int)info.deaths;
    sum->jittery += run.jitters;
    if (run.jitters) printf("seed %u: it jitters\n", seed);
    if ((winnable && !won) || disagrees) {
        printf("seed %u: %s, and the search took %d jumps\n", seed, yomp_run_state_name(info.state),
               jumps);
    }
    yomp_body_def off = body_off(seed);
    if (winnable && wins_with(course, &off, spawn_of(scene))) {
        sum->winnable_off++;
        sum->won_off++;
    } else if (winnable && search_level(scene, course, &off, seed) != NO_WAY) {
        sum->winnable_off++;
        printf("seed %u: lost with the body 5%% off\n", seed);
    }
    yomp_course_destroy(course);
    yomp_scene_destroy(scene);
}

TEST(the_pilot_wins_what_a_search_over_keys_wins) {
    tally sum = {0};
    FOR_EACH_SEED(seed, SAMPLE) {
        try_level(seed, &sum);
        fflush(stdout);
    }
    printf("%d levels: the search won %d, and %d of those need three jumps or more\n"
           "the pilot won %d of those and %d others, with %d deaths; check was wrong on %d\n"
           "with the body 5%% off, it won %d of the %d among those that such a body can win\n",
           sum.levels, sum.winnable, sum.hard, sum.won, sum.won_beyond, sum.deaths,
           sum.disagreements, sum.won_off, sum.winnable_off);
    if (sum.levels == SAMPLE || sum.levels >= WHOLE_SET) {
        CHECK_BETWEEN(sum.winnable, 0.2 * sum.levels, 0.8 * sum.levels);
        CHECK_AT_LEAST(sum.hard, 0.5 * sum.winnable);
    }
    CHECK_AT_LEAST(sum.won, 0.99 * sum.winnable);
    CHECK_AT_LEAST(sum.won_off, 0.95 * sum.winnable_off);
    CHECK_EQUAL(sum.disagreements, 0);
    CHECK_EQUAL(sum.jittery, 0);
}
