/* The benchmarks, and what they measure and report with. */
#ifndef BENCH_H
#define BENCH_H

#include <yomp/yomp.h>

/* Defines a benchmark. They run in the order of their names. */
#define BENCHMARK(function, name) \
    static void function(void); \
    __attribute__((constructor)) static void enlist_##function(void) { \
        enlist_benchmark(name, function); \
    } \
    static void function(void)
void enlist_benchmark(const char *name, void (*run)(void));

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
