#include "message.h"

#include "text.h"

#include <stdarg.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
#define isatty _isatty
#else
#include <unistd.h>
#endif

enum { STANDARD_ERROR = 2, PROGRESS_LINES_A_SECOND = 10 };

static int progress_width; /* of the line now showing */
static char complaint[2048];

static void say(const char *kind, const char *text) {
    clear_progress();
    fprintf(stderr, "yomp: %s: ", kind);
    put_plain(stderr, text);
    fputc('\n', stderr);
}

bool complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(complaint, sizeof complaint, format, values);
    va_end(values);
    say("error", complaint);
    return false;
}

const char *last_complaint(void) {
    return complaint;
}

void warn(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char text[sizeof complaint];
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    say("warning", text);
}

bool succeeded(yomp_status status, const yomp_error *error, const char *file) {
    if (status == YOMP_OK) return true;
    return complain("%s%s%s; %s", file ? file : "", file ? ": " : "", error->cause, error->remedy);
}

void show_progress(const char *format, ...) {
    static clock_t shown;
    clock_t now = clock();
    if (now - shown < CLOCKS_PER_SEC / PROGRESS_LINES_A_SECOND) return;
    shown = now;
    if (!isatty(STANDARD_ERROR)) return;

    char text[80];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    progress_width = fprintf(stderr, "\r%-*s", progress_width, text) - 1;
}

void clear_progress(void) {
    if (progress_width > 0) fprintf(stderr, "\r%*s\r", progress_width, "");
    progress_width = 0;
}
