/* The benchmarks, and what they measure and report with. */
#ifndef BENCH_H
#define BENCH_H

#include <yomp/yomp.h>

void bench_flow(void);
void bench_flow_larger(void);
void bench_flow_priced(void);
void bench_plane_path(void);
void bench_plane_path_larger(void);
void bench_plane_path_priced(void);
void bench_plane_path_edit(void);
void bench_crowd(void);
void bench_crowd_larger(void);
void bench_crowd_burst(void);
void bench_crowd_opposed(void);

/* Processor time of this thread, which other programs disturb less than they do the clock's. */
double now_ms(void);

/* Sorts `values`. */
double median(double *values, size_t count);

/* Ends the program: a benchmark that went wrong has no figure to give. */
_Noreturn void give_up(const char *why);
void *allocate(size_t count, size_t size);

/* Gives up unless `call`, which names `&error` as its last argument, succeeds. */
#define MUST(call) \
    do { \
        yomp_error error; \
        error.struct_size = sizeof error; \
        if ((call) != YOMP_OK) give_up(error.cause); \
    } while (0)

/* Later figures go under `name`, up to its first slash. */
void report_begin(const char *name);

/* `flaw` is NULL, or why the two times cannot be compared. */
void report_race(const char *peer_name, double ours_ms, double peer_ms, double target_ratio,
                 const char *flaw);
void report_figure(const char *key, double value, const char *meaning);

void report_print_races(void);
bool report_write_json(const char *file_name);

#endif
