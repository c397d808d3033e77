/* LDtk projects (.ldtk), and the files that hold their levels (.ldtkl). */
#ifndef YL_LDTK_H
#define YL_LDTK_H

#include "map.h"
#include "tree.h"

bool yl_is_ldtk(const yl_element *root);

/* Reads the level that the reader's def names, or the first. */
bool yl_ldtk_read(yl_reader *reader, const yl_element *project, yl_map *map);

/* The rest is shared by the ldtk_*.c files. */

/* An entity of the level. Its id is its rank among them, from 1. */
typedef struct yl_ldtk_entity {
    const char *iid;
    uint32_t id;
} yl_ldtk_entity;

typedef struct yl_ldtk {
    yl_reader *reader;
    const yl_element *definitions;
    YL_LIST(yl_ldtk_entity) entities; /* in order of iid */
} yl_ldtk;

/* The child of that kind with that uid, or NULL. */
const yl_element *yl_ldtk_find_definition(const yl_element *holder, const char *kind,
                                          const char *uid);

bool yl_ldtk_list_entities(yl_ldtk *ldtk, const yl_element *level);

/* Adds the fields of a level or an entity to its properties. */
bool yl_ldtk_read_fields(const yl_ldtk *ldtk, const yl_element *owner, yl_tags *tags);

bool yl_ldtk_read_entities(const yl_ldtk *ldtk, const yl_element *instance, yl_layer *layer);

bool yl_ldtk_is_int_grid(const yl_element *instance);

/* An IntGrid's values, or if the layer is art, the tiles. */
bool yl_ldtk_read_cells(const yl_ldtk *ldtk, const yl_element *instance, yl_layer *layer);

#endif
