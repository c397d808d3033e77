/* Tiled's maps, tilesets and object templates, as XML or JSON. */
#ifndef YL_TMX_H
#define YL_TMX_H

#include "map.h"
#include "tree.h"

bool yl_tmx_read(yl_reader *reader, yl_element *root, yl_map *map);

/* The rest is shared by the tmx_*.c files. */

/* Checks what kind of file this is, and gives JSON the shape of XML. */
bool yl_tmx_accept(yl_reader *reader, yl_element *root, const char *root_name);

/* A tileset or a template in a file of its own, which is read once. */
typedef struct yl_tmx_file {
    const char *path;
    const char *root_name;
    const void *content; /* NULL while it is being read */
} yl_tmx_file;

typedef struct yl_tmx {
    yl_reader *reader;
    YL_LIST(yl_tmx_file) files;
    YL_LIST(yl_tags) classes; /* the project's, each with its defaults */
    uint32_t depth;           /* of files being read */
    bool isometric;
} yl_tmx;

typedef const void *yl_tmx_parser(yl_tmx *tmx, const yl_element *root);

/* What `parse` makes of the file that the attribute `key` of `element` names. */
const void *yl_tmx_follow(yl_tmx *tmx, const yl_element *element, const char *key,
                          const char *root_name, yl_tmx_parser *parse);

/* Lays an element's name, class and properties over `tags`, which may be a template's. */
bool yl_tmx_read_tags(yl_reader *reader, const yl_element *element, yl_tags *tags);

bool yl_tmx_read_project(yl_tmx *tmx, const char *path);

/* Adds what the project's classes hold and `tags` lack. `tile` is the one that an object shows,
 * whose properties come first, or NULL. */
bool yl_tmx_add_defaults(const yl_tmx *tmx, const yl_tile *tile, yl_tags *tags);

/* The <tileset> children of a map or a template. */
bool yl_tmx_read_palette(yl_tmx *tmx, const yl_element *element, yl_palette *palette);

/* The <object> children of an <objectgroup>. */
bool yl_tmx_read_objects(yl_tmx *tmx, const yl_element *group, const yl_palette *palette,
                         yl_objects *objects);

#endif
