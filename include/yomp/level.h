/* Reads level files into scenes. This is the library yomp_level, which needs expat, zlib and zstd.
 * It reads Tiled's XML maps (.tmx), with their tilesets and templates. Positions are map pixels,
 * with y down. */
#ifndef YOMP_LEVEL_H
#define YOMP_LEVEL_H

#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Gives a class to what a map does not mark with one of ours. */
typedef struct yomp_level_rule {
    yomp_class kind;
    const char *selector; /* "layer:GLOB", "class:NAME", "name:NAME" or "prop:KEY[=VALUE]" */
} yomp_level_rule;

typedef struct yomp_level_def {
    uint32_t struct_size;
    yomp_view view;               /* overrides the map's; default 0, which does not */
    const yomp_level_rule *rules; /* where two pick the same thing, the later wins */
    uint32_t rule_count;
    uint32_t rule_stride; /* bytes from one rule to the next; 0 if they are packed */
    /* Past a limit, reading fails with YOMP_ERROR_LIMIT. */
    uint32_t max_depth; /* of elements in elements, and of files that name files; default 64 */
    uint32_t max_items; /* in the scene, and also its units; default 1,000,000 */
    uint64_t max_bytes; /* held at once while reading; default 512 MiB */
    /* For the scene and the reader. Expat and the decompressors use the C library's. */
    yomp_allocator allocator;
} yomp_level_def;

YOMP_API void yomp_level_def_init(yomp_level_def *def, size_t struct_size);
static inline yomp_level_def yomp_default_level_def(void) {
    yomp_level_def def;
    yomp_level_def_init(&def, sizeof def);
    return def;
}

/* An error's cause starts with the file and the line. Look at yomp_scene_warnings() too.
 * `def` may be NULL for the defaults. */
YOMP_API yomp_status yomp_level_load(const char *path, const yomp_level_def *def,
                                     yomp_scene **scene, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
