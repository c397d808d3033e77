#ifndef _WIN32
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier,cert-dcl*)
#endif

#include "output.h"

#include "message.h"
#include "paths.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#define unlink _unlink
#else
#include <unistd.h>
#endif

enum { MOST_OPEN = 4 };

static const char *volatile open_drafts[MOST_OPEN];

static void swap_open_draft(const char *old, const char *fresh) {
    for (int i = 0; i < MOST_OPEN; i++) {
        if (open_drafts[i] != old) continue;
        open_drafts[i] = fresh;
        return;
    }
}

static void delete_drafts_and_die(int cause) {
    for (int i = 0; i < MOST_OPEN; i++) {
        if (open_drafts[i]) unlink(open_drafts[i]);
    }
    signal(cause, SIG_DFL);
    raise(cause);
}

/* One that the parent ignores, as nohup does, stays ignored. */
static void guard_against(int cause) {
    if (signal(cause, delete_drafts_and_die) == SIG_IGN) signal(cause, SIG_IGN);
}

void guard_outputs(void) {
    guard_against(SIGINT);
    guard_against(SIGTERM);
#ifndef _WIN32
    guard_against(SIGHUP);
    guard_against(SIGPIPE);
    signal(SIGXFSZ, SIG_IGN);
#endif
}

static bool refuse_write(const char *path) {
    return complain("cannot write %s: %s", path, strerror(errno));
}

static void drop_draft(output *out) {
    swap_open_draft(yomp_output_draft(out->draft), NULL);
    yomp_output_destroy(out->draft);
    *out = (output){0};
}

bool output_open(output *out, const char *path) {
    /* Opened afresh, it would not share its place in the file with what is printed. */
    *out = (output){.file = is_standard_output(path) ? stdout : NULL, .path = path};
    if (out->file) return true;
    yomp_error error = YOMP_INIT(yomp_error);
    if (!succeeded(yomp_output_create(path, &out->draft, &error), &error, NULL)) return false;
    const char *draft = yomp_output_draft(out->draft);
    if (has_ending(draft, ".draft") && !is_same_file(draft, path)) swap_open_draft(NULL, draft);
    out->file = fopen(draft, "ab");
    if (out->file) return true;
    refuse_write(path);
    drop_draft(out);
    return false;
}

static bool close_file(FILE *file) {
    bool failed = ferror(file);
    return (file == stdout ? fflush(file) : fclose(file)) == 0 && !failed;
}

bool output_finish(output *out) {
    yomp_error error = YOMP_INIT(yomp_error);
    bool written = (close_file(out->file) || refuse_write(out->path)) &&
                   (!out->draft || succeeded(yomp_output_commit(out->draft, &error), &error, NULL));
    drop_draft(out);
    return written;
}

void output_abandon(output *out) {
    if (!out->file) return;
    close_file(out->file);
    drop_draft(out);
}

bool finish_standard_output(void) {
    return close_file(stdout) || refuse_write("standard output");
}
