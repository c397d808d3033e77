#include "testing.h"

#include <ctype.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <cmocka.h>

static uint32_t current_seed;
static uint64_t random_state;
static void (*explain_failure)(void);

void reset_test(void) {
    current_seed = 0;
    random_state = 0;
    explain_failure = NULL;
}

void explain_failure_with(void (*explain)(void)) {
    explain_failure = explain;
}

void fail_at(const char *file, int line, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "%s:%d: seed %u: %s\n", file, line, current_seed, message);
    if (explain_failure) explain_failure();
    _fail(file, line);
    abort();
}

void check_between(double value, double least, double most, const char *name, const char *file,
                   int line) {
    if (value >= least && value <= most) return;
    fail_at(file, line, "%s is %.12g, not within [%.12g, %.12g]", name, value, least, most);
}

void check_refusal(yomp_status status, const yomp_error *error, yomp_status wanted,
                   const char *word, const char *file, int line) {
    if (status != wanted || error->status != wanted)
        fail_at(file, line, "got \"%s\" (%s), wanted \"%s\"", yomp_status_name(status),
                error->cause, yomp_status_name(wanted));
    char cause[sizeof error->cause];
    for (size_t i = 0; i < sizeof cause; i++)
        cause[i] = (char)tolower((unsigned char)error->cause[i]);
    if (!cause[0] || !strstr(cause, word))
        fail_at(file, line, "the cause \"%s\" does not name \"%s\"", error->cause, word);
    if (!error->remedy[0]) fail_at(file, line, "\"%s\" comes with no remedy", error->cause);
}

uint32_t first_seed(void) {
    const char *range = getenv("YOMP_SEEDS");
    return range ? (uint32_t)strtoul(range, NULL, 10) : 1;
}

bool is_brief(void) {
    const char *setting = getenv("YOMP_BRIEF");
    return setting && *setting && strcmp(setting, "0") != 0;
}

uint32_t seeds_to_run(uint32_t count) {
    if (!is_brief() || count <= 2) return count;
    return count < 8 ? 2 : count / 4;
}

bool use_seed(uint32_t seed, uint32_t count) {
    const char *range = getenv("YOMP_SEEDS"), *dash = range ? strchr(range, '-') : NULL;
    if (range) count = (uint32_t)strtoul(dash ? dash + 1 : range, NULL, 10);
    current_seed = seed <= count ? seed : 0;
    random_state = (uint64_t)seed << 32;
    return seed <= count;
}

/* SplitMix64, which gives unrelated streams for neighbouring seeds. */
double random_between(double least, double most) {
    uint64_t bits = random_state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return least + (most - least) * (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

uint32_t random_below(uint32_t limit) {
    return (uint32_t)random_between(0, limit);
}

yomp_vec2 random_point(yomp_vec2 least, yomp_vec2 most) {
    double x = random_between(least.x, most.x);
    return V(x, random_between(least.y, most.y));
}
