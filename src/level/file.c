#include "file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { READ_STEP = 65536, BYTE_ORDER_MARK = 0xFEFF };

size_t yl_mark_size(const yl_bytes *bytes) {
    return bytes->count >= 3 && memcmp(bytes->items, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static void put_utf8(yl_bytes *text, uint32_t code) {
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int rest = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    unsigned char *out = (unsigned char *)text->items;
    out[text->count++] = (unsigned char)(leads[rest] | code >> 6 * rest);
    while (rest-- > 0)
        out[text->count++] = (unsigned char)(0x80 | (code >> 6 * rest & 0x3F));
}

/* Every format starts with an ASCII letter, so without a mark, a zero byte gives UTF-16 away. Half
 * a surrogate pair becomes bad UTF-8, which the parsers refuse with its place. */
static bool narrow_utf16(yl_reader *reader, yl_bytes *bytes) {
    const unsigned char *in = (const unsigned char *)bytes->items;
    if (bytes->count < 2) return true;
    bool whole = bytes->count % 2 == 0;
    bool little = (in[0] == 0xFF && in[1] == 0xFE) || (whole && in[0] != 0 && in[1] == 0);
    bool big = (in[0] == 0xFE && in[1] == 0xFF) || (whole && in[0] == 0 && in[1] != 0);
    if (!little && !big) return true;

    yl_bytes text = {.capacity = bytes->count / 2 * 3 + 3};
    text.items = yl_allocate(reader, text.capacity);
    if (!text.items) return false;
    put_utf8(&text, BYTE_ORDER_MARK);
    for (size_t at = 0; at + 1 < bytes->count; at += 2) {
        uint32_t code = (uint32_t)in[at + little] << 8 | in[at + big];
        if (code >> 10 == 0x36 && at + 3 < bytes->count && in[at + 2 + little] >> 2 == 0x37) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (in[at + little] & 3U) << 8 | in[at + big]);
        }
        if (at > 0 || code != BYTE_ORDER_MARK) put_utf8(&text, code);
    }
    yl_release(reader, bytes->items, bytes->capacity);
    *bytes = text;
    return true;
}

static bool refuse_file(yl_reader *reader, const char *path, yl_place asker, int fault) {
    const char *remedy =
        asker.file ? "put the file there, or correct the reference to it" : "check the path";
    return YL_FAIL(reader, YOMP_ERROR_FILE, asker, remedy, "cannot read %s: %s", path,
                   strerror(fault));
}

/* In steps, as a pipe does not know its size. */
static bool read_from_disk(yl_reader *reader, const char *path, yl_place asker, yl_bytes *bytes) {
    FILE *file = fopen(path, "rb");
    if (!file) return refuse_file(reader, path, asker, errno);
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    rewind(file);
    /* A folder claims the largest size, and fails when it is read. */
    bool whole =
        size < 0 || size >= INT32_MAX || YL_RESERVE(reader, *bytes, (size_t)size + READ_STEP);
    while (whole && !feof(file)) {
        whole = YL_RESERVE(reader, *bytes, bytes->count + READ_STEP);
        if (whole) bytes->count += fread(bytes->items + bytes->count, 1, READ_STEP, file);
        if (ferror(file)) whole = refuse_file(reader, path, asker, errno);
    }
    fclose(file);
    return whole;
}

static bool copy_bytes(yl_reader *reader, const void *from, size_t size, yl_bytes *bytes) {
    if (!YL_RESERVE(reader, *bytes, size)) return false;
    if (size > 0) memcpy(bytes->items, from, size);
    bytes->count = size;
    return true;
}

static bool read_through_game(yl_reader *reader, const char *path, yl_place asker,
                              yl_bytes *bytes) {
    yomp_level_files files = reader->def.files;
    if (!files.read) {
        return YL_FAIL(reader, YOMP_ERROR_FILE, asker, "set `files` in the yomp_level_def",
                       "cannot read %s, as a level from memory opens no files", path);
    }
    const void *found = NULL;
    size_t size = 0;
    yomp_status status = files.read(files.context, path, &found, &size);
    if (status == YOMP_OK && (found || size == 0)) return copy_bytes(reader, found, size, bytes);
    return YL_FAIL(reader, status == YOMP_ERROR_FILE ? status : YOMP_ERROR_CALLBACK, asker,
                   "make the callback give that file, or correct the reference to it",
                   "cannot read %s: the callback gave %s", path,
                   status == YOMP_OK ? "NULL" : yomp_status_name(status));
}

bool yl_read_file(yl_reader *reader, const char *path, yl_place asker, yl_bytes *bytes) {
    reader->place = (yl_place){path, 0};
    bool read =
        path == reader->held_path ? copy_bytes(reader, reader->held_bytes, reader->held_size, bytes)
        : reader->def.files.read || reader->diskless ? read_through_game(reader, path, asker, bytes)
                                                     : read_from_disk(reader, path, asker, bytes);
    return read && narrow_utf16(reader, bytes);
}

/* Takes out "./" and "folder/../", which an archive does not understand. */
static void straighten_path(char *path) {
    char *floor = path + strspn(path, "/"); /* nothing before it can be taken out */
    char *out = floor;
    for (const char *in = floor; *in;) {
        size_t length = strcspn(in, "/");
        length += in[length] == '/';
        bool up = strncmp(in, "../", 3) == 0;
        if (up && out > floor) {
            do {
                out--;
            } while (out > floor && out[-1] != '/');
        } else if (*in != '/' && strncmp(in, "./", 2) != 0) {
            memmove(out, in, length);
            out += length;
            if (up) floor = out;
        }
        in += length;
    }
    *out = '\0';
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
    bool packed = reader->def.files.read != NULL;
    for (char *c = packed ? path : path + folder; *c; c++) {
        if (*c == '\\') *c = '/';
    }
    if (packed) straighten_path(path);
    return path;
}
