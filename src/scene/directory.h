/* A scene's items by name, so that resolving every name takes time in step with the scene:
 *
 *     for (uint32_t i = YM_NONE; ym_directory_next(directory, name, &i);) ...
 */
#ifndef YM_DIRECTORY_H
#define YM_DIRECTORY_H

#include "scene/names.h"
#include "scene/scene.h"

typedef struct ym_directory_entry {
    uint32_t first;     /* of the items whose names hash to this place */
    uint32_t next;      /* after this item, among those */
    uint32_t character; /* if this item is a spawn */
} ym_directory_entry;

typedef struct ym_directory {
    const yomp_scene *scene;
    YM_ARRAY(ym_directory_entry) entries; /* by item */
} ym_directory;

/* Fills a zeroed directory. Release its entries afterwards. */
bool ym_directory_make(ym_directory *directory, const yomp_scene *scene, ym_memory *memory);

/* Moves `item` on to the next of that name, in the scene's order. */
bool ym_directory_next(const ym_directory *directory, ym_name name, uint32_t *item);

#endif
