/* A mesh file in the place of a level. */
#ifndef MESH_LEVEL_H
#define MESH_LEVEL_H

#include "command.h"

#include <yomp/mesh.h>

/* Whether the command is path or info, and its file is a mesh. */
bool asks_about_mesh(const options *given);
exit_status command_on_mesh(const options *given);

/* In command_path.c. `frame` is an empty scene round the mesh, or with no mesh, the level. */
exit_status command_path_on_mesh(const options *given, const yomp_scene *frame,
                                 const yomp_mesh *mesh);

#endif
