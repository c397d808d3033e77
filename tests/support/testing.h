/* A thin layer over cmocka: tests that list themselves, checks that explain, and seeds. */
#ifndef TESTING_H
#define TESTING_H

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <yomp/yomp.h>

/* Defines a test. A file of these needs no main(), and runs those that match its argument. */
#define TEST(name) \
    static void name(void **state); \
    __attribute__((constructor)) static void enlist_##name(void) { \
        enlist_test(#name, name); \
    } \
    static void name(__attribute__((unused)) void **state)

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof *(array)))
#define V(x, y) ((yomp_vec2){x, y})

#define FAIL(...) fail_at(__FILE__, __LINE__, __VA_ARGS__)
#define REQUIRE(condition, ...) ((condition) ? (void)0 : FAIL(__VA_ARGS__))
#define CHECK(condition) REQUIRE(condition, "not true: %s", #condition)
#define CHECK_BETWEEN(value, least, most) \
    check_between((double)(value), (double)(least), (double)(most), #value, __FILE__, __LINE__)
#define CHECK_NEAR(value, wanted, slack) \
    CHECK_BETWEEN(value, (wanted) - (slack), (wanted) + (slack))
#define CHECK_EQUAL(value, wanted) CHECK_BETWEEN(value, wanted, wanted)
#define CHECK_AT_MOST(value, most) CHECK_BETWEEN(value, -INFINITY, most)
#define CHECK_AT_LEAST(value, least) CHECK_BETWEEN(value, least, INFINITY)

/* These two take a call whose last argument is `&error`. REFUSED wants a cause that holds `word`,
 * in any letter case, and a remedy. */
#define OK(call) \
    do { \
        yomp_error error = YOMP_INIT(yomp_error); \
        REQUIRE((call) == YOMP_OK, "%s: %s", #call, error.cause); \
    } while (0)
#define REFUSED(wanted, word, call) \
    do { \
        yomp_error error = YOMP_INIT(yomp_error); \
        check_refusal(call, &error, wanted, word, __FILE__, __LINE__); \
    } while (0)

/* Whether YOMP_BRIEF is set, as it is for slow builds. Long loops then take only a sample. */
bool is_brief(void);

/* Runs seeds 1 to `count`, a quarter of them if is_brief(), or those of YOMP_SEEDS=FIRST-LAST. A
 * failure names its seed. */
#define FOR_EACH_SEED(seed, count) \
    for (uint32_t seed = first_seed(); use_seed(seed, seeds_to_run(count)); (seed)++)

uint32_t first_seed(void);
uint32_t seeds_to_run(uint32_t count);
bool use_seed(uint32_t seed, uint32_t count);

/* Drawn from the current seed, which is 0 at the start of each test. */
double random_between(double least, double most);
uint32_t random_below(uint32_t limit);
yomp_vec2 random_point(yomp_vec2 least, yomp_vec2 most);

/* Names what prints the state of the running test if it fails. */
void explain_failure_with(void (*explain)(void));

/* Used by the macros above. */
void enlist_test(const char *name, void (*test)(void **));
void reset_test(void);
_Noreturn void fail_at(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_between(double value, double least, double most, const char *name, const char *file,
                   int line);
void check_refusal(yomp_status status, const yomp_error *error, yomp_status wanted,
                   const char *word, const char *file, int line);

#endif
