/* A run's trace: a CSV row for each unit in each sampled frame. */
#ifndef TRACE_H
#define TRACE_H

#include "output.h"

#include <yomp/run.h>

typedef struct trace {
    output out;
    const yomp_scene *scene;
    uint32_t every;
    bool side; /* where a spawn is one unit, whatever its count */
} trace;

/* Complains if the file cannot be made. Finish or abandon its `out`. */
bool trace_open(trace *rows, const char *path, const yomp_scene *scene, uint32_t every);

/* Writes the units that are due: all in every sampled frame and in the last, and any that arrive.
 */
void trace_frame(const trace *rows, const yomp_run_info *info, const yomp_run_unit *units);

#endif
