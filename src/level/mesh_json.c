/* A mesh as JSON: {"vertices": [[x, y], ...], "polygons": [[index, ...], ...]}. */
#include "mesh_formats.h"

#include <jansson.h>
#include <math.h>

#define MESH_SHAPE "write {\"vertices\": [[x, y], ...], \"polygons\": [[0, 1, 2], ...]}"

/* The most that Jansson holds for each byte of text, which is for a list of empty objects. */
enum { PARSED_BYTES_A_BYTE = 80 };

static bool read_coordinate(const json_t *value, double *coordinate) {
    *coordinate = json_number_value(value);
    return json_is_number(value);
}

static bool read_json_vertex(yl_reader *reader, const json_t *vertex, yl_mesh *mesh) {
    bool is_pair = json_array_size(vertex) == 2;
    yomp_vec2 point = {0, 0};
    if (!read_coordinate(is_pair ? json_array_get(vertex, 0) : json_object_get(vertex, "x"),
                         &point.x) ||
        !read_coordinate(is_pair ? json_array_get(vertex, 1) : json_object_get(vertex, "y"),
                         &point.y) ||
        json_object_get(vertex, "z")) {
        return YL_BAD(reader, reader->place, "write it as [x, y] or {\"x\": x, \"y\": y}",
                      "vertex %zu is not two numbers", mesh->vertices.count);
    }
    return YL_PUSH(reader, mesh->vertices, point);
}

static bool read_json_polygon(yl_reader *reader, const json_t *polygon, yl_mesh *mesh) {
    if (!json_is_array(polygon)) {
        return YL_BAD(reader, reader->place, MESH_SHAPE, "polygon %zu is not a list of indices",
                      mesh->sizes.count);
    }
    for (size_t i = 0; i < json_array_size(polygon); i++) {
        double index = 0;
        if (!read_coordinate(json_array_get(polygon, i), &index) || index < 0 ||
            index > UINT32_MAX || index != floor(index)) {
            return YL_BAD(reader, reader->place, "count vertices in whole numbers, from 0",
                          "polygon %zu has a bad index at its corner %zu", mesh->sizes.count, i);
        }
        if (!YL_PUSH(reader, mesh->indices, (uint32_t)index)) return false;
    }
    return YL_PUSH(reader, mesh->sizes, (uint32_t)json_array_size(polygon));
}

static bool read_json_list(yl_reader *reader, const json_t *root, const char *key,
                           bool (*read)(yl_reader *, const json_t *, yl_mesh *), yl_mesh *mesh) {
    const json_t *list = json_object_get(root, key);
    if (json_array_size(list) == 0) {
        return YL_BAD(reader, reader->place, MESH_SHAPE,
                      "this is not a mesh: \"%s\" is missing, empty or not a list", key);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read(reader, json_array_get(list, i), mesh)) return false;
    }
    return true;
}

bool yl_read_json_mesh(yl_reader *reader, const yl_lines *lines, yl_mesh *mesh) {
    const char *path = lines->place.file;
    const yl_bytes *text = &lines->bytes;
    reader->place = (yl_place){path, 0};
    if (text->count > reader->def.max_bytes / PARSED_BYTES_A_BYTE) {
        return YL_FAIL(reader, YOMP_ERROR_LIMIT, reader->place, "raise max_bytes (--max-bytes)",
                       "parsing %zu bytes of JSON could take more memory than max_bytes allows",
                       text->count);
    }
    json_error_t fault;
    json_t *root = json_loads(text->items + lines->next, JSON_REJECT_DUPLICATES, &fault);
    if (!root) {
        yl_place place = {path, fault.line > 0 ? (uint32_t)fault.line : 0};
        /* The text ends with a 0. A cut within a number shows as a bad token just before it. */
        if (json_error_code(&fault) == json_error_premature_end_of_input ||
            (lines->next + (size_t)fault.position + 1 == text->count &&
             text->items[text->count - 2] != '}'))
            return YL_BAD(reader, place, "copy or export it again", "the file is cut off");
        return YL_BAD(reader, place, "correct the JSON there", "bad JSON: %s", fault.text);
    }
    bool read = read_json_list(reader, root, "vertices", read_json_vertex, mesh) &&
                read_json_list(reader, root, "polygons", read_json_polygon, mesh);
    json_decref(root);
    return read;
}
