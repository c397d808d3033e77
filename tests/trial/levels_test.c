/* The pilot against a brute-force search, on random levels.
 *
 * YOMP_SEEDS=1-300 runs the whole set. With YOMP_TRIAL_DIR, each level is saved there as a Tiled
 * map, and the search's verdicts are kept there and used again. */
#include "brute_force.h"
#include "random_level.h"
#include "support/testing.h"

#include <stdio.h>

enum { SAMPLE = 4, WHOLE_SET = 300, SECONDS = 90 };

typedef struct tally {
    int levels, winnable, hard, won, won_beyond, disagreements, deaths;
    int winnable_off, won_off; /* with the real body off the pilot's figures */
} tally;

/* Each of three figures is 5% high or low, by the bits of the seed. */
static yomp_body_def body_off(uint32_t seed) {
    yomp_body_def body = yomp_default_body_def(32);
    body.gravity *= seed & 1 ? 1.05 : 0.95;
    body.jump_speed *= seed & 2 ? 1.05 : 0.95;
    body.run_speed *= seed & 4 ? 1.05 : 0.95;
    return body;
}

static yomp_vec2 spawn_of(const yomp_scene *scene) {
    yomp_item_def item = YOMP_INIT(yomp_item_def);
    for (uint32_t i = 0; item.kind != YOMP_CLASS_SPAWN; i++)
        OK(yomp_scene_get_item(scene, i, &item, &error));
    return item.center;
}

/* `off` is NULL for the default body. */
static int search_level(const yomp_scene *scene, const yomp_course *course,
                        const yomp_body_def *off, uint32_t seed) {
    const char *folder = getenv("YOMP_TRIAL_DIR");
    if (!folder) return fewest_jumps(course, off, spawn_of(scene));
    char path[1024];
    snprintf(path, sizeof path, "%s/%u.tmx", folder, seed);
    save_level(scene, path);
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

/* As `yomp check` and then `yomp run` do it. */
static yomp_run_info play(const yomp_scene *scene) {
    yomp_run_def def = yomp_default_run_def();
    def.seconds = SECONDS;
    def.prove = true;
    yomp_run *run = NULL;
    yomp_run_info info = YOMP_INIT(yomp_run_info);
    OK(yomp_run_create(scene, &def, &run, &error));
    while (yomp_run_get_info(run, &info, NULL) == YOMP_OK && info.state == YOMP_RUN_PLAYING)
        OK(yomp_run_step(run, &error));
    yomp_run_destroy(run);
    return info;
}

/* The pilot has the default figures, and sees the real body's motion but not its state. */
static bool wins_with(const yomp_course *course, const yomp_body_def *real, yomp_vec2 start) {
    yomp_stage *stage = NULL;
    yomp_atlas *atlas = NULL;
    yomp_crew *crew = NULL;
    yomp_id pilot = 0;
    yomp_character_def runner = yomp_default_character_def(start.x, start.y);
    runner.body = real;
    yomp_pilot_def seat = yomp_default_pilot_def(0);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
    yomp_course_pieces(course, NULL, 1U << YOMP_PIECE_GOAL, &errand.piece, 1, sizeof errand.piece);
    OK(yomp_stage_create(course, &stage, &error));
    OK(yomp_stage_add_character(stage, &runner, NULL, &error));
    yomp_atlas_def bake = yomp_default_atlas_def(course);
    bake.starts = &start;
    bake.start_count = 1;
    OK(yomp_atlas_create(course, &bake, &atlas, &error));
    OK(yomp_crew_create(atlas, NULL, &crew, &error));
    OK(yomp_crew_add(crew, &seat, &pilot, &error));
    OK(yomp_crew_send(crew, pilot, &errand, &error));

    yomp_stage_info info = YOMP_INIT(yomp_stage_info);
    while (!info.won && info.frame < SECONDS * 60) {
        yomp_observation seen = YOMP_INIT(yomp_observation);
        OK(yomp_stage_observe(stage, &seen, &error));
        yomp_character outside = seen.characters[0];
        outside.state = NULL;
        seen.characters = &outside;
        yomp_keys keys = 0;
        OK(yomp_crew_step(crew, &seen, &keys, &error));
        OK(yomp_stage_step(stage, &keys, 1, &error));
        OK(yomp_stage_get_info(stage, &info, &error));
    }
    yomp_crew_destroy(crew);
    yomp_atlas_destroy(atlas);
    yomp_stage_destroy(stage);
    return info.won;
}

static void try_level(uint32_t seed, tally *sum) {
    yomp_scene *scene = random_level();
    yomp_course *course = NULL;
    OK(yomp_scene_make_course(scene, &course, &error));
    int jumps = search_level(scene, course, NULL, seed);
    yomp_run_info info = play(scene);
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
}
