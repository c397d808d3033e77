/* Every instruction set, on any number of threads, gives the same bits. */
#include "../../app/pool.c" /* NOLINT(bugprone-suspicious-include): the command's own */
#include "melee.h"
#include "support/testing.h"

TEST(scalar_and_vector_code_on_1_2_and_8_threads_give_one_hash) {
    const uint32_t thread_counts[] = {1, 2, 8};
    yomp_crowd_def def = yomp_default_crowd_def();
    def.vectors = YOMP_VECTORS_NONE;
    uint64_t plain = play_melee(&def);
    CHECK(plain != 0);
    for (def.vectors = YOMP_VECTORS_NONE; def.vectors <= YOMP_VECTORS_NEON; def.vectors++) {
        for (uint32_t i = 0; yomp_has_vectors(def.vectors) && i < COUNT(thread_counts); i++) {
            pool *workers = pool_open(thread_counts[i]);
            CHECK(workers);
            def.parallel_for = pool_parallel_for(workers);
            uint64_t hash = play_melee(&def);
            pool_close(workers);
            REQUIRE(hash == plain, "vectors %d differ on %u threads", def.vectors,
                    thread_counts[i]);
        }
    }
}

static yomp_status fail_every_second_call(void *calls, yomp_task *task, void *context,
                                          uint32_t count) {
    bool fails = ++*(int *)calls % 2 == 0;
    task(context, fails ? count / 3 : 0, fails ? count / 2 : count);
    return fails ? YOMP_ERROR_STATE : YOMP_OK;
}

TEST(a_step_is_finished_if_the_threads_fail_once_units_walk) {
    int calls = 0;
    yomp_crowd_def def = yomp_default_crowd_def();
    uint64_t plain = play_melee(&def);
    def.parallel_for = (yomp_parallel_for){fail_every_second_call, &calls};
    CHECK(play_melee(&def) == plain);
}

TEST(settings_that_cannot_be_met_are_refused) {
    yomp_world_def ground = yomp_default_world_def(10, 10);
    yomp_world *world;
    yomp_crowd *crowd;
    OK(yomp_world_create(&ground, &world, &error));
    yomp_crowd_def def = yomp_default_crowd_def();
    def.vectors = yomp_has_vectors(YOMP_VECTORS_NEON) ? YOMP_VECTORS_SSE2 : YOMP_VECTORS_NEON;
    REFUSED(YOMP_ERROR_ARGUMENT, "vectors", yomp_crowd_create(world, &def, &crowd, &error));
    def.vectors = -1;
    REFUSED(YOMP_ERROR_ARGUMENT, "vectors", yomp_crowd_create(world, &def, &crowd, &error));
    def = yomp_default_crowd_def();
    def.patience = NAN;
    REFUSED(YOMP_ERROR_ARGUMENT, "patience", yomp_crowd_create(world, &def, &crowd, &error));
    yomp_world_destroy(world);
}
