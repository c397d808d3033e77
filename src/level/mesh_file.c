/* Loading a navigation mesh, in whichever format it is. */
#include "entry.h"
#include "mesh_formats.h"
#include "text.h"

#include <yomp/mesh_file.h>

static bool read_mesh_file(yl_reader *reader, const char *path, yl_mesh *mesh) {
    yl_lines lines;
    if (!yl_lines_open(reader, path, &lines)) return false;
    bool is_json = *yl_skip_spaces(lines.bytes.items + lines.next) == '{';
    if (is_json ? !yl_read_json_mesh(reader, &lines, mesh)
                : !yl_read_polyanya_mesh(reader, &lines, mesh))
        return false;
    yl_lines_close(reader, &lines);
    return mesh->sizes.count > 0 || YL_BAD(reader, ((yl_place){path, 0}), "give at least one",
                                           "the mesh has no walkable polygon");
}

static bool make_mesh(yl_reader *reader, const char *path, const yl_mesh *read, yomp_mesh **mesh) {
    yomp_mesh_def def = yomp_default_mesh_def();
    def.vertices = read->vertices.items;
    def.vertex_count = (uint32_t)read->vertices.count;
    def.indices = read->indices.items;
    def.index_count = (uint32_t)read->indices.count;
    def.sizes = read->sizes.items;
    def.polygon_count = (uint32_t)read->sizes.count;
    def.walls = read->walls.items;
    def.allocator = reader->def.allocator;
    yomp_error error = YOMP_INIT(yomp_error);
    return yl_succeeded(reader, yomp_mesh_create(&def, mesh, &error), &error, (yl_place){path, 0});
}

yomp_status yomp_mesh_file_load(const char *path, const yomp_level_def *def, yomp_mesh **mesh,
                                yomp_error *error) {
    if (mesh) *mesh = NULL;
    yl_reader reader;
    yl_mesh read = {0};
    if (!yl_enter(&reader, def, path, mesh, "mesh") || !read_mesh_file(&reader, path, &read) ||
        !make_mesh(&reader, path, &read, mesh))
        return yl_leave_failed(&reader, error);
    yl_reader_close(&reader);
    return YOMP_OK;
}
