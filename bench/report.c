/* The results, as a table and as JSON. */
#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SECTIONS = 32, MAX_FIGURES = 48 };

typedef struct figure {
    const char *key;
    double value;
} figure;

typedef struct section {
    char name[32];
    const char *peer_name, *flaw;
    double ours_ms, peer_ms, target_ratio;
    figure figures[MAX_FIGURES];
    int figure_count;
} section;

static section sections[MAX_SECTIONS];
static int section_count;

void report_begin(const char *name) {
    printf("\n%s\n", name);
    section next = {0};
    snprintf(next.name, sizeof next.name, "%.*s", (int)strcspn(name, "/"), name);
    if (section_count && strcmp(sections[section_count - 1].name, next.name) == 0) return;
    if (section_count == MAX_SECTIONS) give_up("too many benchmarks for the report");
    sections[section_count++] = next;
}

void report_race(const char *peer_name, double ours_ms, double peer_ms, double target_ratio,
                 const char *flaw) {
    section *current = &sections[section_count - 1];
    current->peer_name = peer_name;
    current->ours_ms = ours_ms;
    current->peer_ms = peer_ms;
    current->target_ratio = target_ratio;
    current->flaw = flaw;
}

void report_figure(const char *key, double value, const char *meaning) {
    section *current = &sections[section_count - 1];
    if (current->figure_count == MAX_FIGURES) give_up("too many figures for the report");
    current->figures[current->figure_count++] = (figure){key, value};
    printf("  %-28s %11.3f  %s\n", key, value, meaning);
    fflush(stdout);
}

void report_print_races(void) {
    printf("\n%-14s %10s %10s %7s %7s  %s\n", "benchmark", "ours, ms", "peer, ms", "ratio",
           "target", "peer");
    for (const section *s = sections; s < sections + section_count; s++) {
        if (!s->peer_name) continue;
        printf("%-14s %10.4f %10.4f %7.2f %7g  %s", s->name, s->ours_ms, s->peer_ms,
               s->peer_ms / s->ours_ms, s->target_ratio, s->peer_name);
        if (s->flaw) printf("  INVALID: %s", s->flaw);
        printf("\n");
    }
}

static void write_number(FILE *file, const char *key, double value) {
    fprintf(file, ",\n    \"%s\": ", key);
    if (isfinite(value))
        fprintf(file, "%.6g", value);
    else
        fprintf(file, "null");
}

static void write_section(FILE *file, const section *s) {
    fprintf(file, "  \"%s\": {\n    \"unit\": \"ms\"", s->name);
    if (s->peer_name) {
        write_number(file, "ours", s->ours_ms);
        write_number(file, "peer", s->peer_ms);
        write_number(file, "ratio", s->flaw ? NAN : s->peer_ms / s->ours_ms);
        if (s->flaw) fprintf(file, ",\n    \"invalid\": \"%s\"", s->flaw);
    }
    for (int i = 0; i < s->figure_count; i++)
        write_number(file, s->figures[i].key, s->figures[i].value);
    fprintf(file, "\n  }");
}

bool report_write_json(const char *file_name) {
    FILE *file = fopen(file_name, "w");
    if (!file) return false;
    fprintf(file, "{\n");
    for (int i = 0; i < section_count; i++) {
        write_section(file, &sections[i]);
        fprintf(file, i + 1 < section_count ? ",\n" : "\n");
    }
    fprintf(file, "}\n");
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}
