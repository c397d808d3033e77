#include "entry.h"

#include <string.h>

static bool take_def(yl_reader *reader, const yomp_level_def *def) {
    size_t size = def->struct_size;
    if (size < YL_SMALLEST_DEF || size > YL_LARGEST_DEF || size % 4 != 0) {
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0},
                       "start from yomp_default_level_def()",
                       "the yomp_level_def has a struct_size of %zu", size);
    }
    for (size_t i = sizeof *def; i < size; i++) {
        if (((const unsigned char *)def)[i] == 0) continue;
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0},
                       "link the Yomp that these headers came with",
                       "the yomp_level_def sets an option that Yomp " YOMP_VERSION
                       " does not have");
    }
    memcpy(&reader->def, def, size < sizeof *def ? size : sizeof *def);
    return true;
}

bool yl_enter(yl_reader *reader, const yomp_level_def *def, const char *path, const void *result,
              const char *name) {
    *reader = (yl_reader){.def = yomp_default_level_def()};
    if (path && result) return !def || take_def(reader, def);
    return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0}, "pass a valid pointer", "%s is NULL",
                   path ? name : "path");
}

yomp_status yl_leave_failed(yl_reader *reader, yomp_error *error) {
    yl_reader_close(reader);
    if (error && error->struct_size >= sizeof *error) {
        reader->error.struct_size = error->struct_size;
        *error = reader->error;
    }
    return reader->error.status;
}

void yl_close_kept(const yl_reader *reader) {
    yl_reader outside = *reader;
    yl_reader_close(&outside);
}

bool yl_succeeded(yl_reader *reader, yomp_status status, const yomp_error *error, yl_place place) {
    if (status == YOMP_OK) return true;
    return YL_FAIL(reader, status == YOMP_ERROR_ARGUMENT ? YOMP_ERROR_FORMAT : status, place,
                   error->remedy, "%s", error->cause);
}
