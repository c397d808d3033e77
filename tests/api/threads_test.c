/* Threads, and ways to split the work, change no result. */
#include "showcase.h"
#include "support/random_world.h"

#include <pthread.h>

enum { THREADS = 4, QUERIES = 8 };

typedef struct searcher {
    const sandbox *s;
    const yomp_field *field;
    const yomp_vec2 *starts;
    double costs[QUERIES][2]; /* by A*, and by the field */
    bool failed;
} searcher;

/* cmocka's checks may only be made on the main thread. */
static void *search_all(void *context) {
    searcher *job = context;
    const yomp_allocator standard = {0};
    yomp_query *query = NULL;
    job->failed = yomp_query_create(job->s->world, &standard, &query, NULL) != YOMP_OK;
    yomp_path_def def = job->s->body;
    for (int i = 0; i < 2 * QUERIES && !job->failed; i++) {
        const yomp_path *path;
        def.from = job->starts[i / 2];
        job->failed =
            YOMP_OK != (i % 2 ? yomp_query_follow_field(query, job->field, def.from, &path, NULL)
                              : yomp_query_find(query, &def, &path, NULL));
        if (!job->failed) job->costs[i / 2][i % 2] = yomp_path_cost(path);
    }
    yomp_query_destroy(query);
    return NULL;
}

TEST(threads_search_one_world_at_once) {
    FOR_EACH_SEED(seed, 10) {
        sandbox *s = varied_world(seed);
        if (seed % 2) prepare(s);
        yomp_field *field = build_field(s, random_free_point(s));
        yomp_vec2 starts[QUERIES];
        for (int i = 0; i < QUERIES; i++)
            starts[i] = random_free_point(s);

        uint64_t requests = s->memory.requests, upkeep = world_info(s).upkeep;
        searcher jobs[THREADS];
        pthread_t threads[THREADS];
        for (int t = 0; t < THREADS; t++) {
            jobs[t] = (searcher){.s = s, .field = field, .starts = starts};
            CHECK(pthread_create(&threads[t], NULL, search_all, &jobs[t]) == 0);
        }
        for (int t = 0; t < THREADS; t++)
            CHECK(pthread_join(threads[t], NULL) == 0);
        CHECK(s->memory.requests == requests && world_info(s).upkeep == upkeep);

        for (int i = 0; i < QUERIES; i++) {
            double by_search = find(s, starts[i], s->body.to).info.cost;
            double by_field = follow(s, field, starts[i]).info.cost;
            for (int t = 0; t < THREADS; t++)
                CHECK(!jobs[t].failed && jobs[t].costs[i][0] == by_search &&
                      jobs[t].costs[i][1] == by_field);
        }
        yomp_field_destroy(field);
        close_sandbox(s);
    }
}

typedef yomp_status splitter(void *context, yomp_task *task, void *task_context, uint32_t count);

typedef struct share {
    yomp_task *task;
    void *context;
    uint32_t begin, end;
} share;

static void *run_share(void *context) {
    const share *part = context;
    part->task(part->context, part->begin, part->end);
    return NULL;
}

static yomp_status run_on_threads(void *calls, yomp_task *task, void *context, uint32_t count) {
    ++*(int *)calls;
    share parts[THREADS];
    pthread_t threads[THREADS];
    for (uint32_t t = 0; t < THREADS; t++) {
        parts[t] = (share){task, context, count * t / THREADS, count * (t + 1) / THREADS};
        CHECK(pthread_create(&threads[t], NULL, run_share, &parts[t]) == 0);
    }
    for (int t = 0; t < THREADS; t++)
        CHECK(pthread_join(threads[t], NULL) == 0);
    return YOMP_OK;
}

static yomp_status run_backwards(void *calls, yomp_task *task, void *context, uint32_t count) {
    ++*(int *)calls;
    for (; count > 0; count--)
        task(context, count - 1, count);
    return YOMP_OK;
}

static drill *open_melee(sandbox *s, splitter *run, void *context) {
    yomp_crowd_def def = yomp_default_crowd_def();
    def.parallel_for = (yomp_parallel_for){run, context};
    drill *d = open_drill_with(s, def);
    add_squad(d, V(0.5, 1), 3, 9, SHOWCASE_GOAL);
    for (int i = 0; i < 8; i++)
        send_unit(d, add_unit(d, V(16, 1 + i)), V(8, 8.5 - i));
    return d;
}

static void check_same_crowd(const drill *a, const drill *b) {
    for (uint32_t i = 0; i < a->unit_count; i++) {
        CHECK_EQUAL(distance(a->units[i].info.position, b->units[i].info.position), 0);
        CHECK_EQUAL(a->units[i].info.state, b->units[i].info.state);
    }
    CHECK(memcmp(a->events, b->events, sizeof a->events) == 0);
    CHECK_EQUAL(a->s->pieces[GATE].value, b->s->pieces[GATE].value);
}

TEST(any_split_of_a_step_gives_the_same_bits) {
    splitter *const splitters[] = {run_backwards, run_on_threads};
    for (uint32_t i = 0; i < COUNT(splitters); i++) {
        int calls = 0;
        drill *plain = open_melee(open_showcase(), NULL, NULL);
        drill *split = open_melee(open_showcase(), splitters[i], &calls);
        for (int frame = 0; frame < 240; frame++) {
            step(plain);
            step(split);
            check_same_crowd(plain, split);
        }
        CHECK(calls > 0 && plain->events[YOMP_CROWD_DESTROYED] == 1);
        close_drill(plain);
        close_drill(split);
    }
}

TEST(warm_caches_do_not_change_how_a_crowd_moves) {
    sandbox *s = open_showcase();
    prepare(s);
    yomp_field_destroy(build_field(s, SHOWCASE_GOAL));
    drill *warm = open_melee(s, NULL, NULL), *cold = open_melee(open_showcase(), NULL, NULL);
    for (int frame = 0; frame < 240; frame++) {
        step(warm);
        step(cold);
        check_same_crowd(warm, cold);
    }
    close_drill(warm);
    close_drill(cold);
}

static yomp_status run_or_refuse(void *refuse, yomp_task *task, void *context, uint32_t count) {
    task(context, 0, *(bool *)refuse ? count / 2 : count);
    return *(bool *)refuse ? YOMP_ERROR_STATE : YOMP_OK;
}

TEST(a_step_whose_threads_fail_can_be_tried_again) {
    bool refuse = false;
    drill *plain = open_melee(open_showcase(), NULL, NULL);
    drill *flaky = open_melee(open_showcase(), run_or_refuse, &refuse);
    for (int frame = 0; frame < 240; frame++) {
        refuse = true;
        REFUSED(YOMP_ERROR_CALLBACK, "", yomp_crowd_step(flaky->crowd, DT, &error));
        refuse = false;
        step(plain);
        step(flaky);
        check_same_crowd(plain, flaky);
    }
    close_drill(plain);
    close_drill(flaky);
}
