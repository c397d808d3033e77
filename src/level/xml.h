/* An XML file as a tree, with checked access to its attributes. */
#ifndef YL_XML_H
#define YL_XML_H

#include "reader.h"

typedef struct yl_element yl_element;
struct yl_element {
    const char *name;
    const char **attributes; /* a key, its value, and so on, then NULL */
    const char *text;        /* "" if it has children */
    yl_place place;
    yl_element *parent, *first_child, *last_child, *next;
};

/* The root of the file at `path`, which must be named `root_name`. */
const yl_element *yl_xml_load(yl_reader *reader, const char *path, yl_place asker,
                              const char *root_name);

bool yl_xml_is(const yl_element *element, const char *name);

/* The first child of that name, or NULL. */
const yl_element *yl_xml_child(const yl_element *element, const char *name);

const char *yl_xml_text(const yl_element *element, const char *key, const char *fallback);

/* Where the attribute is missing, these two leave the value as it was. */
bool yl_xml_number(yl_reader *reader, const yl_element *element, const char *key, double *value);
bool yl_xml_whole(yl_reader *reader, const yl_element *element, const char *key, int64_t least,
                  int64_t most, int64_t *value);

/* Fails if the attribute is missing. */
bool yl_xml_require(yl_reader *reader, const yl_element *element, const char *key);

#endif
