#include "tree.h"

#include "file.h"
#include "text.h"

#include <math.h>
#include <string.h>

/* Past this, a double no longer holds a position to a thousandth of a pixel. */
#define LARGEST_ATTRIBUTE 1e12

yl_element *yl_parse_tree(yl_reader *reader, const char *path, yl_bytes *bytes) {
    size_t first = yl_mark_size(bytes);
    while (first < bytes->count && yl_is_space(bytes->items[first]))
        first++;
    bool json = first < bytes->count && (bytes->items[first] == '{' || bytes->items[first] == '[');
    if (!json && first < bytes->count && bytes->items[first] != '<') {
        yl_report(reader, YOMP_ERROR_FORMAT, (yl_place){path, 1},
                  "pass a file as Tiled, LDtk or `yomp bake` saved it",
                  "the file starts as neither XML nor JSON");
        return NULL;
    }
    yl_element *root =
        json ? yl_parse_json(reader, path, bytes) : yl_parse_xml(reader, path, bytes);
    yl_release(reader, bytes->items, bytes->capacity);
    return root;
}

yl_element *yl_load_tree(yl_reader *reader, const char *path, yl_place asker) {
    yl_bytes bytes = {0};
    return yl_read_file(reader, path, asker, &bytes) ? yl_parse_tree(reader, path, &bytes) : NULL;
}

void yl_adopt(yl_element *parent, yl_element *child) {
    child->parent = parent;
    child->next = NULL;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

yl_element *yl_add_element(yl_reader *reader, yl_element *parent, const char *name,
                           size_t attribute_count) {
    yl_element *element = yl_allocate(reader, sizeof *element);
    if (!element) return NULL;
    element->name = name;
    element->text = "";
    element->place = reader->place;
    element->attributes =
        yl_allocate(reader, (2 * attribute_count + 1) * sizeof *element->attributes);
    if (!name || !element->attributes) return NULL;
    if (parent) yl_adopt(parent, element);
    return element;
}

bool yl_is_named(const yl_element *element, const char *name) {
    return strcmp(element->name, name) == 0;
}

const yl_element *yl_child(const yl_element *element, const char *name) {
    const yl_element *child = element->first_child;
    while (child && !yl_is_named(child, name))
        child = child->next;
    return child;
}

const char *yl_get_text(const yl_element *element, const char *key, const char *fallback) {
    for (const char **pair = element->attributes; *pair; pair += 2) {
        if (strcmp(pair[0], key) == 0) return pair[1];
    }
    return fallback;
}

static bool refuse_attribute(yl_reader *reader, const yl_element *element, const char *key,
                             const char *remedy, const char *wanted) {
    return YL_BAD(reader, element->place, remedy, "the %s of <%s> is \"%.40s\", which is not %s",
                  key, element->name, yl_get_text(element, key, ""), wanted);
}

bool yl_get_number(yl_reader *reader, const yl_element *element, const char *key, double *value) {
    const char *text = yl_get_text(element, key, NULL);
    return !text || (yl_parse_number(text, value) && fabs(*value) <= LARGEST_ATTRIBUTE) ||
           refuse_attribute(reader, element, key, "write a number such as 12.5, of at most 1e12",
                            "a usable number");
}

bool yl_get_whole(yl_reader *reader, const yl_element *element, const char *key, int64_t least,
                  int64_t most, int64_t *value) {
    const char *text = yl_get_text(element, key, NULL);
    if (!text) return true;
    double number = 0;
    if (yl_parse_number(text, &number) && number == floor(number) && number >= (double)least &&
        number <= (double)most) {
        *value = (int64_t)number;
        return true;
    }
    const char *wanted =
        yl_format(reader, "a whole number from %lld to %lld", (long long)least, (long long)most);
    return wanted && refuse_attribute(reader, element, key,
                                      "correct it, or save the file again from its editor", wanted);
}

bool yl_get_flag(yl_reader *reader, const yl_element *element, const char *key, bool *value) {
    const char *text = yl_get_text(element, key, NULL);
    return !text || yl_parse_flag(text, value) ||
           refuse_attribute(reader, element, key, "write true or false", "true or false");
}

/* Moves `at` past "x,y" and the comma or spaces that follow. */
static bool scan_point(const char **at, yomp_vec2 *point) {
    const char *comma = yl_scan_number(yl_skip_spaces(*at), &point->x);
    if (comma) comma = yl_skip_spaces(comma);
    const char *end =
        comma && *comma == ',' ? yl_scan_number(yl_skip_spaces(comma + 1), &point->y) : NULL;
    if (!end || (*end && *end != ',' && !yl_is_space(*end))) return false;
    if (fabs(point->x) > LARGEST_ATTRIBUTE || fabs(point->y) > LARGEST_ATTRIBUTE) return false;
    *at = yl_skip_spaces(end);
    if (**at == ',') ++*at;
    return true;
}

bool yl_get_point(yl_reader *reader, const yl_element *element, const char *key, yomp_vec2 *point) {
    const char *at = yl_get_text(element, key, NULL);
    return !at || (scan_point(&at, point) && !*at) ||
           refuse_attribute(reader, element, key, "write them as in [96, 168.5]", "two numbers");
}

bool yl_get_points(yl_reader *reader, const yl_element *element, const char *key,
                   yl_points *points) {
    for (const char *at = yl_skip_spaces(yl_get_text(element, key, "")); *at;) {
        yomp_vec2 point = {0, 0};
        if (!scan_point(&at, &point)) {
            return YL_BAD(reader, element->place, "write two numbers for each point, as in 12.5,8",
                          "the points of <%s> go wrong at \"%.20s\"", element->name, at);
        }
        if (!YL_PUSH(reader, *points, point)) return false;
    }
    return true;
}

bool yl_require(yl_reader *reader, const yl_element *element, const char *key) {
    return yl_get_text(element, key, NULL) ||
           YL_BAD(reader, element->place, "add it, or save the file again from its editor",
                  "<%s> has no %s", element->name, key);
}
