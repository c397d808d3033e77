/* An XML or JSON file as a tree of elements, with checked access to their attributes.
 *
 * A JSON object is an element named after its key, and so is each object in a list. Every other
 * value is an attribute: a list is its values with commas between them, and null is nothing.
 * LDtk's "autoLayerTiles" is an attribute too, with "pX,Y,fFLIPS,tID,;" for each tile. */
#ifndef YL_TREE_H
#define YL_TREE_H

#include "reader.h"

typedef struct yl_element yl_element;
struct yl_element {
    const char *name;        /* "" for the root of a JSON file */
    const char **attributes; /* a key, its value, and so on, then NULL */
    const char *text;        /* "" if it has children */
    bool listed;             /* it is in a JSON list */
    yl_place place;
    yl_element *parent, *first_child, *last_child, *next;
};

#define YL_EACH_CHILD(child, parent) \
    for (yl_element * (child) = (parent)->first_child; (child); (child) = (child)->next)

/* The root of the file at `path`. `asker` is where another file names it, if one does. */
yl_element *yl_load_tree(yl_reader *reader, const char *path, yl_place asker);

/* The same for a file's bytes, which are used up. */
yl_element *yl_parse_tree(yl_reader *reader, const char *path, yl_bytes *bytes);
yl_element *yl_parse_xml(yl_reader *reader, const char *path, yl_bytes *bytes);
yl_element *yl_parse_json(yl_reader *reader, const char *path, yl_bytes *bytes);

/* A new last child of `parent`, which may be NULL, with room for that many attributes. */
yl_element *yl_add_element(yl_reader *reader, yl_element *parent, const char *name,
                           size_t attribute_count);
void yl_adopt(yl_element *parent, yl_element *child);

bool yl_is_named(const yl_element *element, const char *name);

/* The first child of that name, or NULL. */
const yl_element *yl_child(const yl_element *element, const char *name);

const char *yl_get_text(const yl_element *element, const char *key, const char *fallback);

/* Where the attribute is missing, these leave the value as it was. */
bool yl_get_number(yl_reader *reader, const yl_element *element, const char *key, double *value);
bool yl_get_whole(yl_reader *reader, const yl_element *element, const char *key, int64_t least,
                  int64_t most, int64_t *value);
bool yl_get_flag(yl_reader *reader, const yl_element *element, const char *key, bool *value);
bool yl_get_point(yl_reader *reader, const yl_element *element, const char *key, yomp_vec2 *point);
bool yl_get_points(yl_reader *reader, const yl_element *element, const char *key,
                   yl_points *points);

/* Fails if the attribute is missing. */
bool yl_require(yl_reader *reader, const yl_element *element, const char *key);

#endif
