/* libFuzzer's own limit is wall time. This makes `ulimit -S -t` end a run in good order, so that
 * a busy machine fuzzes as much as an idle one. */
#include <signal.h>

int LLVMFuzzerInitialize(const int *count, char ***arguments);

static void finish(int number) {
    signal(number, SIG_IGN);
    raise(SIGUSR1);
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count, (void)arguments;
    signal(SIGXCPU, finish);
    return 0;
}
