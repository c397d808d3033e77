/* Reads level files into scenes: Tiled maps as XML or JSON, LDtk projects, Moving AI maps and baked
 * levels. This is the library yomp_level, which needs expat, jansson, zlib and zstd. Positions are
 * map pixels, with y down. */
#ifndef YOMP_LEVEL_H
#define YOMP_LEVEL_H

#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

/* In place of a class: what the rule picks is left out, whatever earlier rules or marks say. */
enum { YOMP_LEVEL_IGNORE = -1 };

/* Gives a class to what a map does not mark with one of ours. The selector is "layer:GLOB",
 * "class:NAME", "name:NAME", "prop:KEY[=VALUE]", "tile:[TILESET:]FIRST[-LAST]" or
 * "id:FIRST[-LAST]", or several with " and " between them. Each may start with "not ". */
typedef struct yomp_level_rule {
    yomp_class kind;
    const char *selector;
} yomp_level_rule;

/* Where a game with packed assets keeps its files. Leave `read` NULL for the disk.
 * `read` gives a whole file, whose bytes must last until its next call or the end of the load, or
 * returns YOMP_ERROR_FILE. The path of a file that another names is joined to that one's folder,
 * with slashes, and with "." and ".." worked out. */
typedef struct yomp_level_files {
    yomp_status (*read)(void *context, const char *path, const void **bytes, size_t *size);
    void *context;
} yomp_level_files;

typedef struct yomp_level_def {
    uint32_t struct_size;
    yomp_view view;      /* overrides the map's and the profile's; default 0, which does not */
    const char *level;   /* which of an LDtk project's; default NULL, the first */
    const char *profile; /* the path of one; default NULL */
    const char *project; /* the path of a Tiled project, for its classes' defaults; default NULL */
    const yomp_level_rule *rules; /* they follow the profile's. On one thing, the later wins */
    uint32_t rule_count;
    uint32_t rule_stride; /* bytes from one rule to the next; 0 if they are packed */
    /* A class that has no mark and no rule is detected, unless its bit, 1 << class, is set here. */
    uint32_t undetected;
    uint32_t reserved;
    /* Past a limit, reading fails with YOMP_ERROR_LIMIT. */
    uint32_t max_depth; /* of elements in elements, and of files that name files; default 64 */
    uint32_t max_items; /* in the scene, and also its units; default 1,000,000 */
    uint64_t max_bytes; /* held at once while reading; default 512 MiB */
    /* For the scene and the reader. The parsers and decompressors use the C library's. */
    yomp_allocator allocator;
    yomp_level_files files;
} yomp_level_def;

YOMP_API void yomp_level_def_init(yomp_level_def *def, size_t struct_size);
static inline yomp_level_def yomp_default_level_def(void) {
    yomp_level_def def;
    yomp_level_def_init(&def, sizeof def);
    return def;
}

/* An error's cause starts with the file and the line. Look at yomp_scene_warnings() too.
 * `def` may be NULL for the defaults. A baked level is told by its content, and takes no `level`,
 * `profile`, `project`, `rules` or other `view`. */
YOMP_API yomp_status yomp_level_load(const char *path, const yomp_level_def *def,
                                     yomp_scene **scene, yomp_error *error);

/* The same for a file's content. `path` is for messages, and for finding the files that it names.
 * Those, the profile and the project come through the def's `files`, and never from the disk. */
YOMP_API yomp_status yomp_level_load_memory(const char *path, const void *bytes, size_t size,
                                            const yomp_level_def *def, yomp_scene **scene,
                                            yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
