/* A map as its editor sees it, whatever the file's format: layers of tiles and objects, with
 * templates filled in and references followed. Nothing in it has a meaning for Yomp yet. */
#ifndef YL_MAP_H
#define YL_MAP_H

#include "layout.h"

/* Cells of its owner's layer to go to, in order. */
typedef struct yl_route {
    yl_points cells;
    bool loops;
} yl_route;

typedef struct yl_property {
    const char *key, *value;
    bool names_object; /* the value is a list of objects' ids, with commas between them */
    yl_place place;
    const char *class_name; /* of its value, if that has members; or NULL */
    const yl_route *route;  /* in place of a value; or NULL */
} yl_property;

/* What the author wrote on a map, a layer, a tile or an object. */
typedef struct yl_tags {
    const char *name, *class_name; /* "" for none */
    YL_LIST(yl_property) properties;
    yl_place place;
} yl_tags;

/* A cell is a global tile id, or 0, with these flags. The diagonal flip comes first. */
#define YL_FLIP_X UINT32_C(0x80000000)
#define YL_FLIP_Y UINT32_C(0x40000000)
#define YL_FLIP_DIAGONAL UINT32_C(0x20000000)
#define YL_TURN_60 YL_FLIP_DIAGONAL /* on a hexagonal map */
#define YL_TURN_120 UINT32_C(0x10000000)
#define YL_TILE_ID UINT32_C(0x0FFFFFFF)

typedef struct yl_tile yl_tile;
typedef struct yl_tileset yl_tileset;

/* A tile, as one cell or object shows it. */
typedef struct yl_stamp {
    const yl_tileset *tileset;
    const yl_tile *tile; /* NULL if the tileset says nothing about it */
    yomp_vec2 size;      /* of its image */
    uint32_t id;         /* within its tileset */
    uint32_t flips;
} yl_stamp;

typedef enum yl_form {
    YL_RECTANGLE,
    YL_POINT,
    YL_ELLIPSE,
    YL_CAPSULE,
    YL_POLYGON,
    YL_POLYLINE,
    YL_TEXT,
    YL_TILE
} yl_form;

typedef struct yl_object {
    yl_tags tags;
    uint32_t id; /* 0 in old maps */
    yl_form form;
    yomp_vec2 position, size;
    double rotation;  /* degrees clockwise about `position` */
    yl_points points; /* from `position` */
    yl_stamp stamp;
} yl_object;

static inline const yl_stamp *yl_stamp_of(const yl_object *object) {
    return object->form == YL_TILE ? &object->stamp : NULL;
}

typedef YL_LIST(yl_object) yl_objects;

struct yl_tile {
    yl_tags tags;
    uint32_t id;    /* within its tileset */
    yomp_vec2 size; /* of its image */
    yl_objects colliders;
};

struct yl_tileset {
    const char *name;
    uint32_t tile_count; /* 0 if not known */
    yomp_vec2 tile_size;
    yomp_vec2 offset;       /* by which its tiles are drawn aside */
    yomp_vec2 anchor;       /* of a tile object, as shares of its size from its top left */
    yomp_vec2 diamond;      /* the isometric cell that its colliders are drawn on, or 0 x 0 */
    bool fits_cell;         /* tiles are scaled to the map's cells */
    bool keeps_aspect;      /* when they are scaled */
    YL_LIST(yl_tile) tiles; /* in order of id */
};

typedef struct yl_tileset_use {
    uint32_t first_id;
    size_t rank; /* in the file */
    const yl_tileset *tileset;
} yl_tileset_use;

typedef YL_LIST(yl_tileset_use) yl_palette; /* in order of first_id */

/* A block of cells, row after row. A finite layer is one chunk. */
typedef struct yl_chunk {
    yl_span span;
    uint32_t *cells; /* after yl_list_stamps(): 0, or a number from 1 among the layer's stamps */
    yl_place place;
} yl_chunk;

typedef struct yl_layer yl_layer;
struct yl_layer {
    yl_tags tags;
    const yl_layer *group; /* that it is in, or NULL */
    const char *path;      /* its groups' names and its own, joined by slashes */
    yomp_vec2 offset;      /* with its groups' */
    yomp_vec2 cell_size;
    bool is_upright; /* its objects are in map pixels, even on an isometric map */
    bool is_art;     /* it dresses another layer, or scrolls apart from the level */
    YL_LIST(yl_chunk) chunks;
    YL_LIST(yl_stamp) stamps; /* each that its cells show, once */
    yl_objects objects;
    yl_layer *next; /* above it; groups are not in this list */
};

typedef struct yl_map {
    yl_tags tags;
    const char *level_name; /* within its project, or NULL */
    yl_layout layout;
    yomp_vec2 size;
    bool infinite;
    yl_palette palette;
    yl_layer *layers; /* from the bottom */
} yl_map;

/* The property with that key in any letter case, or NULL. */
const yl_property *yl_find_property(const yl_tags *tags, const char *key);

/* Gives the tags a list of their own, in place of one that others may share. */
bool yl_own_properties(yl_reader *reader, yl_tags *tags);

/* Looks a cell up. `place` is for the error. */
bool yl_find_stamp(yl_reader *reader, const yl_palette *palette, uint32_t cell, yl_place place,
                   yl_stamp *stamp);

/* Looks all of a layer's cells up, and numbers them anew. */
bool yl_list_stamps(yl_reader *reader, const yl_palette *palette, yl_layer *layer);

/* Puts the tiles in order, and joins the parts of any that is described in two places. */
bool yl_sort_tiles(yl_reader *reader, yl_tileset *tileset);

#endif
