/* Reads navigation meshes from files. This is part of the library yomp_level. */
#ifndef YOMP_MESH_FILE_H
#define YOMP_MESH_FILE_H

#include "level.h"
#include "mesh.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Reads Polyanya's .mesh, versions 2 and 3, or JSON. The content tells which:
 *
 *     {"vertices": [[0, 0], [4, 0], [4, 3], [0, 3]], "polygons": [[0, 1, 2, 3]]}
 *
 * Of `def`, which may be NULL, it uses max_bytes and the allocator. An error's cause starts with
 * the file. */
YOMP_API yomp_status yomp_mesh_file_load(const char *path, const yomp_level_def *def,
                                         yomp_mesh **mesh, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
