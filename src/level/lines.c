#include "lines.h"

#include "file.h"
#include "text.h"

#include <string.h>

bool yl_lines_open(yl_reader *reader, const char *path, yl_lines *lines) {
    *lines = (yl_lines){.place = {path, 0}};
    if (!yl_read_file(reader, path, (yl_place){0}, &lines->bytes) ||
        !YL_PUSH(reader, lines->bytes, '\0'))
        return false;
    if (strncmp(lines->bytes.items, "\xEF\xBB\xBF", 3) == 0) lines->next = 3;
    return strlen(lines->bytes.items) + 1 == lines->bytes.count ||
           YL_BAD(reader, lines->place, "save it as plain ASCII or UTF-8 text",
                  "this is not a text file: it holds a zero byte");
}

void yl_lines_close(yl_reader *reader, yl_lines *lines) {
    yl_release(reader, lines->bytes.items, lines->bytes.capacity);
    lines->bytes = (yl_bytes){0};
}

char *yl_next_line(yl_lines *lines) {
    while (lines->next + 1 < lines->bytes.count) {
        char *line = lines->bytes.items + lines->next;
        size_t length = strcspn(line, "\n");
        lines->unended = line[length] == '\0';
        lines->next += length + 1;
        lines->place.line++;
        while (length > 0 && yl_is_space(line[length - 1]))
            length--;
        line[length] = '\0';
        if (length > 0) return line;
    }
    return NULL;
}
