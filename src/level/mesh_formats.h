/* What the two mesh formats are read into. */
#ifndef YL_MESH_FORMATS_H
#define YL_MESH_FORMATS_H

#include "lines.h"

typedef struct yl_mesh {
    yl_points vertices;
    YL_LIST(uint32_t) indices, sizes;
    YL_LIST(bool) walls; /* by index, or empty */
} yl_mesh;

bool yl_read_polyanya_mesh(yl_reader *reader, yl_lines *lines, yl_mesh *mesh);
bool yl_read_json_mesh(yl_reader *reader, const yl_lines *lines, yl_mesh *mesh);

#endif
