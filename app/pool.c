#include "pool.h"

#include <pthread.h>
#include <stdlib.h>

/* Several ranges a thread even out their costs. A shorter one is not worth a waking. */
enum { RANGES_A_THREAD = 8, SHORTEST_RANGE = 64 };

struct pool {
    pthread_mutex_t lock;
    pthread_cond_t has_work, is_done;
    pthread_t helpers[POOL_MOST_THREADS];
    uint32_t helper_count;
    bool is_closing;

    yomp_task *task;
    void *task_context;
    uint32_t count, range;
    uint32_t taken, finished; /* of `count` */
};

/* The lock is held on entry and on return. */
static void work_off(pool *workers) {
    while (workers->taken < workers->count) {
        uint32_t begin = workers->taken;
        uint32_t left = workers->count - begin;
        uint32_t length = left < workers->range ? left : workers->range;
        workers->taken += length;
        pthread_mutex_unlock(&workers->lock);
        workers->task(workers->task_context, begin, begin + length);
        pthread_mutex_lock(&workers->lock);
        workers->finished += length;
    }
}

static void *help(void *context) {
    pool *workers = context;
    pthread_mutex_lock(&workers->lock);
    while (!workers->is_closing) {
        work_off(workers);
        if (workers->finished == workers->count) pthread_cond_signal(&workers->is_done);
        if (!workers->is_closing) pthread_cond_wait(&workers->has_work, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

static yomp_status share_out(void *context, yomp_task *task, void *task_context, uint32_t count) {
    pool *workers = context;
    uint32_t range = count / (RANGES_A_THREAD * (workers->helper_count + 1));
    pthread_mutex_lock(&workers->lock);
    workers->task = task;
    workers->task_context = task_context;
    workers->count = count;
    workers->range = range > SHORTEST_RANGE ? range : SHORTEST_RANGE;
    workers->taken = workers->finished = 0;
    if (count > workers->range) pthread_cond_broadcast(&workers->has_work);
    work_off(workers);
    while (workers->finished < count)
        pthread_cond_wait(&workers->is_done, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return YOMP_OK;
}

pool *pool_open(uint32_t threads) {
    pool *workers = threads <= POOL_MOST_THREADS ? malloc(sizeof *workers) : NULL;
    if (!workers) return NULL;
    *workers = (pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                      .has_work = PTHREAD_COND_INITIALIZER,
                      .is_done = PTHREAD_COND_INITIALIZER};
    for (; workers->helper_count + 1 < threads; workers->helper_count++) {
        if (pthread_create(&workers->helpers[workers->helper_count], NULL, help, workers) != 0) {
            pool_close(workers);
            return NULL;
        }
    }
    return workers;
}

void pool_close(pool *workers) {
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->is_closing = true;
    pthread_cond_broadcast(&workers->has_work);
    pthread_mutex_unlock(&workers->lock);
    for (uint32_t i = 0; i < workers->helper_count; i++)
        pthread_join(workers->helpers[i], NULL);
    pthread_cond_destroy(&workers->has_work);
    pthread_cond_destroy(&workers->is_done);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

yomp_parallel_for pool_parallel_for(pool *workers) {
    return (yomp_parallel_for){workers && workers->helper_count > 0 ? share_out : NULL, workers};
}
