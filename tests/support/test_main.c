/* The main() of test files that use TEST(). The linker takes it only if a file has none. */
#include "testing.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static struct CMUnitTest tests[256];
static size_t test_count;

static int set_up(void **state) {
    (void)state;
    reset_test();
    return 0;
}

void enlist_test(const char *name, void (*test)(void **)) {
    if (test_count == COUNT(tests)) abort();
    tests[test_count++] =
        (struct CMUnitTest){.name = name, .test_func = test, .setup_func = set_up};
}

int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) != 0;
}
