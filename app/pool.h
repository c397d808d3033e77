/* A pool of threads behind a yomp_parallel_for. A game with no job system may copy it. */
#ifndef POOL_H
#define POOL_H

#include <yomp/base.h>

enum { POOL_MOST_THREADS = 256 };

typedef struct pool pool;

/* `threads` counts the caller's own. NULL if there are too many, or they cannot be started. */
pool *pool_open(uint32_t threads);
void pool_close(pool *workers);

/* For one caller at a time. With NULL, the work stays on the calling thread. */
yomp_parallel_for pool_parallel_for(pool *workers);

#endif
