/* JSON, through jansson, into a tree.
 *
 * Jansson keeps no line numbers and takes no limits, so the text is looked over first. */
#include "tree.h"

#include "file.h"
#include "text.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BYTES_A_VALUE = 128,     /* what jansson takes at most, besides the text of strings */
    BYTES_A_CONTAINER = 256, /* likewise */
    LONGEST_PLAIN_LINE = 200,
    SHORTEST_QUOTED_LIST = 200,
    QUOTED_NEWLINE = 0x7F /* which a JSON string may hold as it is */
};

typedef struct opening {
    uint32_t line, column;
} opening;

typedef struct json_walk {
    yl_reader *reader;
    const char *path;
    YL_LIST(opening) openings; /* of each object, in the file's order, which jansson keeps */
    size_t next_opening;
    uint64_t cost;
    const char *long_line; /* "path:line", for the line `long_line_number` */
    uint32_t long_line_number;
    yl_bytes text;
} json_walk;

/* A layer's list of tile numbers would cost jansson 40 bytes a cell. As the tree holds any list as
 * text, it becomes a string beforehand. */
static void quote_tile_list(char *open, const char *end) {
    char *close = open + 1;
    while (close < end && (yl_is_digit(*close) || *close == ',' || yl_is_space(*close)))
        close++;
    if (close == end || *close != ']' || close - open < SHORTEST_QUOTED_LIST) return;
    *open = *close = '"';
    for (char *c = open; c < close; c++) {
        if (yl_is_space(*c)) *c = *c == '\n' ? QUOTED_NEWLINE : ' ';
    }
}

/* The list that follows the key at `text`, or NULL. It holds no strings with brackets. */
static char *find_list(char *text, const char *end, const char *key, char **close) {
    if ((size_t)(end - text) <= strlen(key) || memcmp(text, key, strlen(key)) != 0) return NULL;
    char *open = text + strlen(key);
    while (open < end && (yl_is_space(*open) || *open == ':'))
        open++;
    size_t depth = 0;
    for (*close = open; *close < end && *open == '['; ++*close) {
        if (**close == '[') depth++;
        if (**close == ']' && --depth == 0) return open;
    }
    return NULL;
}

/* The tiles that LDtk derives from its IntGrids are most of a project. If `text` starts with their
 * key, their list becomes a short string, as tree.h describes. */
static void pack_auto_tiles(char *text, const char *end) {
    char *close = NULL;
    char *out = find_list(text, end, "\"autoLayerTiles\"", &close);
    if (!out) return;
    size_t lines = 0;
    bool wanted = false;
    *out++ = '"';
    for (const char *c = out; c < close; c++) {
        lines += *c == '\n';
        if (*c == '"' && c[1] >= 'a' && c[1] <= 'z' && close - c > 3) {
            wanted = memcmp(c, "\"px\"", 4) == 0 || (c[2] == '"' && (c[1] == 't' || c[1] == 'f'));
            if (wanted) *out++ = *++c;
        } else if (*c == '}') {
            *out++ = ';';
            wanted = false;
        } else if (wanted && (yl_is_digit(*c) || *c == '-' || *c == '.' || *c == ',')) {
            *out++ = *c;
        }
    }
    *out++ = '"';
    memset(out, '\n', lines);
    memset(out + lines, ' ', (size_t)(close + 1 - out) - lines);
}

static bool look_over(json_walk *walk, char *text, size_t size) {
    yl_reader *reader = walk->reader;
    uint32_t line = 1;
    size_t line_start = 0;
    int64_t depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        if (!quoted && text[i] == '[') quote_tile_list(text + i, text + size);
        if (!quoted && text[i] == '"') pack_auto_tiles(text + i, text + size);
        char c = text[i];
        if (c == '\n' || c == QUOTED_NEWLINE) {
            line++;
            line_start = i + 1;
        }
        if (c == '"') quoted = !quoted;
        if (quoted) {
            i += c == '\\';
            continue;
        }
        if (c == ',') walk->cost += BYTES_A_VALUE;
        if (c == '}' || c == ']') depth--;
        if (c != '{' && c != '[') continue;
        walk->cost += BYTES_A_CONTAINER;
        reader->place.line = line;
        if (++depth > reader->def.max_depth) {
            return YL_FAIL(reader, YOMP_ERROR_LIMIT, reader->place, "raise max_depth (--max-depth)",
                           "values are nested more than %lu deep",
                           (unsigned long)reader->def.max_depth);
        }
        opening here = {line, (uint32_t)(i - line_start + 1)};
        if (c == '{' && !YL_PUSH(reader, walk->openings, here)) return false;
    }
    return true;
}

static bool explain_error(const json_walk *walk, const json_error_t *error, const char *text,
                          size_t size) {
    yl_place place = {walk->path, 1};
    size_t end = error->position < 0 ? size : (size_t)error->position;
    size_t column = 0;
    for (size_t i = 0; i < end && i < size; i++, column++) {
        if (text[i] != '\n' && text[i] != QUOTED_NEWLINE) continue;
        place.line++;
        column = 0;
    }
    enum json_error_code code = json_error_code(error);
    if (code == json_error_out_of_memory || !*error->text)
        return yl_report_no_memory(walk->reader, place);
    if (code == json_error_premature_end_of_input || (end >= size && text[size - 1] != '}'))
        return YL_BAD(walk->reader, place, "save or copy the file again", "the file is cut off");
    return YL_BAD(walk->reader, place,
                  code == json_error_invalid_utf8 ? "save the file as UTF-8"
                                                  : "correct it, or save the file again",
                  "bad JSON at column %zu: %s", column, error->text);
}

/* In a file without line breaks, a line says nothing, so the place is "path:line:column". */
static bool enter_object(json_walk *walk) {
    opening here = walk->openings.items[walk->next_opening++];
    walk->reader->place = (yl_place){walk->path, here.line};
    if (here.column <= LONGEST_PLAIN_LINE) return true;
    if (walk->long_line_number != here.line) {
        walk->long_line = yl_format(walk->reader, "%s:%lu", walk->path, (unsigned long)here.line);
        walk->long_line_number = here.line;
    }
    walk->reader->place = (yl_place){walk->long_line, here.column};
    return walk->long_line != NULL;
}

/* With the fewest digits that read back the same, and a full stop in any locale. */
static void write_real(char *text, size_t size, double number) {
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, size, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    char *mark = text + strspn(text, "-0123456789");
    if (*mark == '\0' || *mark == 'e') return;
    const char *fraction = mark + strcspn(mark, "0123456789");
    *mark = '.';
    memmove(mark + 1, fraction, strlen(fraction) + 1);
}

static bool append_value(json_walk *walk, const json_t *value) {
    char number[48] = "null";
    const char *text = json_is_string(value)     ? json_string_value(value)
                       : !json_is_boolean(value) ? number
                       : json_is_true(value)     ? "true"
                                                 : "false";
    if (json_is_integer(value))
        snprintf(number, sizeof number, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    if (json_is_real(value)) write_real(number, sizeof number, json_real_value(value));

    yl_bytes *out = &walk->text;
    size_t length = strlen(text);
    if (!YL_RESERVE(walk->reader, *out, out->count + length + 1)) return false;
    for (size_t i = 0; i < length; i++)
        out->items[out->count++] = (char)(text[i] == QUOTED_NEWLINE ? '\n' : text[i]);
    out->items[out->count++] = ',';
    return true;
}

static bool append_values(json_walk *walk, const json_t *value) {
    if (!json_is_array(value)) return json_is_object(value) || append_value(walk, value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!append_values(walk, json_array_get(value, i))) return false;
    }
    return true;
}

static yl_element *add_object(json_walk *walk, yl_element *parent, const char *name,
                              json_t *object);

static bool add_objects(json_walk *walk, yl_element *parent, const char *name, json_t *value,
                        bool listed) {
    if (json_is_object(value)) {
        yl_element *child = add_object(walk, parent, name, value);
        if (child) child->listed = listed;
        return child != NULL;
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (!add_objects(walk, parent, name, json_array_get(value, i), true)) return false;
    }
    return true;
}

static yl_element *add_object(json_walk *walk, yl_element *parent, const char *name,
                              json_t *object) {
    yl_reader *reader = walk->reader;
    yl_element *element =
        enter_object(walk) ? yl_add_element(reader, parent, name, json_object_size(object)) : NULL;
    if (!element) return NULL;
    const char **pair = element->attributes;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        json_t *value = json_object_iter_value(at);
        if (json_is_null(value)) continue;
        const char *key = json_object_iter_key(at);
        key = yl_copy_text(reader, key, strlen(key));
        walk->text.count = 0;
        if (!key || !append_values(walk, value)) return NULL;
        if (walk->text.count > 0) {
            *pair++ = key;
            *pair = yl_copy_text(reader, walk->text.items, walk->text.count - 1);
            if (!*pair++) return NULL;
        }
        if (!add_objects(walk, element, key, value, false)) return NULL;
    }
    return element;
}

yl_element *yl_parse_json(yl_reader *reader, const char *path, yl_bytes *bytes) {
    char *text = bytes->items + yl_mark_size(bytes);
    size_t size = bytes->count - yl_mark_size(bytes);
    json_walk walk = {.reader = reader, .path = path, .cost = 2 * (uint64_t)size};
    reader->place = (yl_place){path, 0};
    if (!look_over(&walk, text, size)) return NULL;
    reader->place.line = 0;
    if (!yl_afford(reader, walk.cost)) return NULL;

    json_error_t error;
    json_t *document = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
    if (!document) {
        explain_error(&walk, &error, text, size);
        return NULL;
    }
    yl_element *root = NULL;
    reader->bytes += walk.cost;
    if (json_is_object(document) && walk.openings.items) {
        root = add_object(&walk, NULL, "", document);
    } else {
        yl_report(reader, YOMP_ERROR_FORMAT, (yl_place){path, 1},
                  "check that this is the right file", "expected a JSON object, but found a list");
    }
    reader->bytes -= walk.cost;
    json_decref(document);
    yl_release(reader, walk.openings.items, walk.openings.capacity * sizeof(opening));
    yl_release(reader, walk.text.items, walk.text.capacity);
    return root;
}
