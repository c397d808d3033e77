/* libFuzzer's own limit is wall time. This ends a run after FUZZ_SECONDS of processor time, so that
 * a busy machine fuzzes as much as an idle one. */
#include "fuzz.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count, (void)arguments;
    const char *seconds = getenv("FUZZ_SECONDS");
    if (!seconds) return 0;
    /* At this signal, libFuzzer stops in good order. */
    struct sigevent stop = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1};
    struct itimerspec limit = {.it_value.tv_sec = strtol(seconds, NULL, 10)};
    timer_t timer;
    EXPECT(limit.it_value.tv_sec > 0);
    EXPECT(timer_create(CLOCK_PROCESS_CPUTIME_ID, &stop, &timer) == 0);
    EXPECT(timer_settime(timer, 0, &limit, NULL) == 0);
    return 0;
}
