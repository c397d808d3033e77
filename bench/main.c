#include "bench.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(void);
} benchmarks[] = {
    {"flow", bench_flow},
    {"flow/priced", bench_flow_priced},
    {"flow/x10", bench_flow_larger},
    {"plane-path", bench_plane_path},
    {"plane-path/priced", bench_plane_path_priced},
    {"plane-path/edit", bench_plane_path_edit},
    {"plane-path/x10", bench_plane_path_larger},
    {"crowd-1000", bench_crowd},
    {"crowd-1000/burst", bench_crowd_burst},
    {"crowd-1000/opposed", bench_crowd_opposed},
    {"crowd-1000/x10", bench_crowd_larger},
};
enum { BENCHMARK_COUNT = sizeof benchmarks / sizeof *benchmarks };

static void print_processor(void) {
    char line[256];
    const char *name = "unknown\n";
    FILE *file = fopen("/proc/cpuinfo", "r");
    while (file && fgets(line, sizeof line, file)) {
        const char *colon = strstr(line, ": ");
        if (!colon || strstr(line, "model name") != line) continue;
        name = colon + 2;
        break;
    }
    if (file) fclose(file);
    printf("Yomp %s, on one thread. Processor: %s", yomp_version(), name);
}

static int print_usage(void) {
    fprintf(stderr, "usage: yomp_bench [--json FILE] [NAME...]\nnames:\n");
    for (int i = 0; i < BENCHMARK_COUNT; i++)
        fprintf(stderr, "  %s\n", benchmarks[i].name);
    return 2;
}

int main(int argc, char **argv) {
    const char *json_file = NULL;
    bool chosen[BENCHMARK_COUNT] = {false}, all = true;
    for (int word = 1; word < argc; word++) {
        if (strcmp(argv[word], "--json") == 0 && word + 1 < argc) {
            json_file = argv[++word];
            continue;
        }
        int i = 0;
        while (i < BENCHMARK_COUNT && strcmp(argv[word], benchmarks[i].name) != 0)
            i++;
        if (i == BENCHMARK_COUNT) return print_usage();
        chosen[i] = true;
        all = false;
    }

    print_processor();
    for (int i = 0; i < BENCHMARK_COUNT; i++) {
        if (!all && !chosen[i]) continue;
        report_begin(benchmarks[i].name);
        benchmarks[i].run();
    }
    report_print_races();
    if (json_file && !report_write_json(json_file)) give_up("cannot write the JSON file");
    return 0;
}
