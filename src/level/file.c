#include "file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { READ_STEP = 65536 };

static bool refuse_file(yl_reader *reader, const char *path, yl_place asker, int fault) {
    const char *remedy =
        asker.file ? "put the file there, or correct the reference to it" : "check the path";
    return YL_FAIL(reader, YOMP_ERROR_FILE, asker, remedy, "cannot read %s: %s", path,
                   strerror(fault));
}

/* In steps, as a pipe does not know its size. */
bool yl_read_file(yl_reader *reader, const char *path, yl_place asker, yl_bytes *bytes) {
    FILE *file = fopen(path, "rb");
    if (!file) return refuse_file(reader, path, asker, errno);
    reader->place = (yl_place){path, 0};
    bool whole = true;
    while (whole && !feof(file)) {
        whole = YL_RESERVE(reader, *bytes, bytes->count + READ_STEP);
        if (whole) bytes->count += fread(bytes->items + bytes->count, 1, READ_STEP, file);
        if (ferror(file)) whole = refuse_file(reader, path, asker, errno);
    }
    fclose(file);
    return whole;
}

const char *yl_resolve_path(yl_reader *reader, const char *beside, const char *reference) {
    bool has_drive = reference[0] && reference[1] == ':';
    size_t folder = 0;
    if (reference[0] != '/' && reference[0] != '\\' && !has_drive) {
        for (size_t i = 0; beside[i]; i++) {
            if (beside[i] == '/' || beside[i] == '\\') folder = i + 1;
        }
    }
    char *path = yl_format(reader, "%.*s%s", (int)folder, beside, reference);
    if (!path) return NULL;
    /* A map saved on Windows may use backslashes, and Windows takes slashes too. */
    for (char *c = path + folder; *c; c++) {
        if (*c == '\\') *c = '/';
    }
    return path;
}
