#include "bench.h"

#include <stdio.h>
#include <string.h>

enum { MAX_BENCHMARKS = 64 };

static struct {
    const char *name;
    void (*run)(void);
} benchmarks[MAX_BENCHMARKS];
static int benchmark_count;

void enlist_benchmark(const char *name, void (*run)(void)) {
    if (benchmark_count == MAX_BENCHMARKS) give_up("too many benchmarks");
    int at = benchmark_count++;
    for (; at > 0 && strcmp(benchmarks[at - 1].name, name) > 0; at--)
        benchmarks[at] = benchmarks[at - 1];
    benchmarks[at].name = name;
    benchmarks[at].run = run;
}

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
    for (int i = 0; i < benchmark_count; i++)
        fprintf(stderr, "  %s\n", benchmarks[i].name);
    return 2;
}

int main(int argc, char **argv) {
    const char *json_file = NULL;
    bool chosen[MAX_BENCHMARKS] = {false}, all = true;
    for (int word = 1; word < argc; word++) {
        if (strcmp(argv[word], "--json") == 0 && word + 1 < argc) {
            json_file = argv[++word];
            continue;
        }
        int i = 0;
        while (i < benchmark_count && strcmp(argv[word], benchmarks[i].name) != 0)
            i++;
        if (i == benchmark_count) return print_usage();
        chosen[i] = true;
        all = false;
    }

    print_processor();
    for (int i = 0; i < benchmark_count; i++) {
        if (!all && !chosen[i]) continue;
        report_begin(benchmarks[i].name);
        benchmarks[i].run();
    }
    report_print_races();
    if (json_file && !report_write_json(json_file)) give_up("cannot write the JSON file");
    return 0;
}
