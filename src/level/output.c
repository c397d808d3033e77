/* Writing a file whole or not at all, by way of a draft beside it. */
#include "disk.h"
#include "entry.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yomp/output.h>

enum { LONGEST_DRAFT_NAME = 64, MOST_DRAFTS = 100000 };

struct yomp_output {
    char *target;
    char *draft; /* NULL if the target is written directly */
    bool is_committed;
};

static yomp_status refuse_output(const char *path, int fault, yomp_error *error) {
    yl_reader reader = {.def = yomp_default_level_def()};
    const char *remedy = fault == ENOSPC || fault == EFBIG ? "make room, or write it elsewhere"
                         : fault == EACCES || fault == EROFS
                             ? "both it and its folder must be writable"
                             : "check the path";
    if (fault == ENOMEM) {
        yl_report_no_memory(&reader, (yl_place){0});
    } else {
        yl_report(&reader, YOMP_ERROR_FILE, (yl_place){0}, remedy, "cannot write %.400s: %s", path,
                  strerror(fault));
    }
    return yl_leave_failed(&reader, error);
}

static yomp_status refuse_null(const char *path, const char *name, yomp_error *error) {
    yl_reader reader;
    yl_enter(&reader, NULL, path, NULL, name);
    return yl_leave_failed(&reader, error);
}

/* Its name owes nothing to the target's, which may be as long as a name can be. */
static char *start_draft(const char *target) {
    int folder = 0;
    for (int i = 0; target[i]; i++) {
#ifdef _WIN32
        if (target[i] == '\\') folder = i + 1;
#endif
        if (target[i] == '/') folder = i + 1;
    }
    size_t size = (size_t)folder + LONGEST_DRAFT_NAME;
    char *draft = malloc(size);
    for (int attempt = 0; draft && attempt < MOST_DRAFTS; attempt++) {
        snprintf(draft, size, "%.*s.yomp-%lu-%d.draft", folder, target, yl_process_number(),
                 attempt);
        if (yl_make_draft(draft, target)) return draft;
        if (errno != EEXIST) break;
    }
    int fault = errno;
    free(draft);
    errno = fault;
    return NULL;
}

yomp_status yomp_output_create(const char *path, yomp_output **output, yomp_error *error) {
    if (!path || !output) return refuse_null(path, "output", error);
    *output = NULL;
    if (!*path) return refuse_output("a file with no name", ENOENT, error);
    yomp_output *made = calloc(1, sizeof *made);
    if (!made) return refuse_output(path, ENOMEM, error);
    bool is_replaceable = false;
    made->target = yl_find_target(path, &is_replaceable);
    if (made->target && is_replaceable) made->draft = start_draft(made->target);
    if (!made->target || (is_replaceable && !made->draft)) {
        yomp_status status = refuse_output(path, errno, error);
        yomp_output_destroy(made);
        return status;
    }
    *output = made;
    return YOMP_OK;
}

const char *yomp_output_draft(const yomp_output *output) {
    return !output ? "" : output->draft ? output->draft : output->target;
}

yomp_status yomp_output_commit(yomp_output *output, yomp_error *error) {
    if (!output) return refuse_null("", "output", error);
    if (output->draft && !output->is_committed &&
        !yl_replace_with_draft(output->target, output->draft))
        return refuse_output(output->target, errno, error);
    output->is_committed = true;
    return YOMP_OK;
}

void yomp_output_destroy(yomp_output *output) {
    if (!output) return;
    if (output->draft && !output->is_committed) (void)remove(output->draft);
    free(output->draft);
    free(output->target);
    free(output);
}

/* Gives 0, or the errno of the first failure. */
static int fill_draft(const char *draft, const void *bytes, size_t size) {
    FILE *file = fopen(draft, "ab");
    if (!file) return errno;
    int fault = size > 0 && fwrite(bytes, 1, size, file) != size ? errno : 0;
    return fclose(file) != 0 && fault == 0 ? errno : fault;
}

yomp_status yomp_output_write_whole(const char *path, const void *bytes, size_t size,
                                    yomp_error *error) {
    if (!path || (!bytes && size > 0)) return refuse_null(path, "bytes", error);
    yomp_output *output = NULL;
    yomp_status status = yomp_output_create(path, &output, error);
    if (status != YOMP_OK) return status;
    int fault = fill_draft(yomp_output_draft(output), bytes, size);
    status = fault ? refuse_output(path, fault, error) : yomp_output_commit(output, error);
    yomp_output_destroy(output);
    return status;
}
