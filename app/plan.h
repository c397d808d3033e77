/* A team's plan in words, a line for each move. */
#ifndef PLAN_H
#define PLAN_H

#include <yomp/run.h>

typedef struct plan {
    char **lines;
    uint32_t count;
} plan;

/* Empty for a run with no team. It complains if memory runs out. */
bool plan_copy(plan *moves, yomp_run *run);
void plan_free(plan *moves);

void plan_print(const plan *moves);
void plan_print_json(const plan *moves);

#endif
