/* Polyanya's .mesh: a run of words, which line breaks do not matter to.
 *
 * Version 2 counts from 0, lists each vertex's polygons, and marks a wall with a neighbour of -1.
 * Version 3 counts from 1, lists blocked polygons too, and marks a wall with one of 0 or less. */
#include "mesh_formats.h"
#include "text.h"

#include <math.h>
#include <string.h>

typedef struct mesh_words {
    yl_reader *reader;
    yl_lines *lines;
    char *rest; /* of the current line */
    int64_t version, vertex_count, polygon_count;
} mesh_words;

/* NULL at the end of the file. */
static const char *next_word(mesh_words *words) {
    while (words->rest && yl_is_space(*words->rest))
        words->rest++;
    if (!words->rest || !*words->rest || strncmp(words->rest, "//", 2) == 0) {
        do {
            words->rest = yl_next_line(words->lines);
            if (!words->rest) return NULL;
            words->rest += yl_skip_spaces(words->rest) - words->rest;
        } while (strncmp(words->rest, "//", 2) == 0);
    }
    const char *word = words->rest;
    while (*words->rest && !yl_is_space(*words->rest))
        words->rest++;
    if (*words->rest) *words->rest++ = '\0';
    return word;
}

static bool read_number(mesh_words *words, const char *what, double *number) {
    const char *word = next_word(words);
    if (word && yl_parse_number(word, number)) return true;
    if (!word || (words->lines->unended && !*words->rest)) {
        return YL_BAD(words->reader, words->lines->place, "copy or export the whole file again",
                      "the file is cut off: %s is missing", what);
    }
    return YL_BAD(words->reader, words->lines->place, "write a number, with a point for decimals",
                  "%s is \"%.40s\", which is not a number", what, word);
}

static bool read_whole(mesh_words *words, const char *what, int64_t least, int64_t most,
                       int64_t *whole) {
    double number = 0;
    if (!read_number(words, what, &number)) return false;
    if (number < (double)least || number > (double)most || number != floor(number)) {
        return YL_BAD(words->reader, words->lines->place, "correct it, or the counts before it",
                      "%s is %.15g, and not a whole number from %lld to %lld", what, number,
                      (long long)least, (long long)most);
    }
    *whole = (int64_t)number;
    return true;
}

static bool read_header(mesh_words *words) {
    const char *word = next_word(words);
    if (!word)
        return YL_BAD(words->reader, words->lines->place, "export it again", "the file is empty");
    if (!yl_same_word(word, "mesh")) {
        return YL_BAD(words->reader, words->lines->place,
                      "give a .mesh file, or a JSON object with vertices and polygons",
                      "this is not a mesh: it begins with neither \"mesh\" nor \"{\"");
    }
    return read_whole(words, "the version", 2, 3, &words->version) &&
           read_whole(words, "the number of vertices", 0, INT32_MAX, &words->vertex_count) &&
           read_whole(words, "the number of polygons", 0, INT32_MAX, &words->polygon_count);
}

static bool read_vertex(mesh_words *words, yl_mesh *mesh) {
    yomp_vec2 point = {0, 0};
    int64_t count = 0;
    if (!read_number(words, "a vertex's x", &point.x) ||
        !read_number(words, "a vertex's y", &point.y) ||
        (words->version == 2 &&
         !read_whole(words, "a vertex's number of polygons", 0, INT32_MAX, &count)))
        return false;
    for (int64_t i = 0, polygon = 0; i < count; i++) {
        if (!read_whole(words, "a vertex's polygon index", -1, words->polygon_count - 1, &polygon))
            return false;
    }
    return YL_PUSH(words->reader, mesh->vertices, point);
}

static bool read_polygon(mesh_words *words, yl_mesh *mesh) {
    int64_t base = words->version == 3; /* the first index */
    int64_t is_walkable = 1;
    int64_t size = 0;
    if ((base && !read_whole(words, "a polygon's walkable flag", 0, 1, &is_walkable)) ||
        !read_whole(words, "a polygon's number of corners", 3, INT32_MAX, &size))
        return false;
    size_t first = mesh->indices.count;
    for (int64_t i = 0, vertex = 0; i < size; i++) {
        if (!read_whole(words, "a vertex index", base, words->vertex_count - 1 + base, &vertex) ||
            !YL_PUSH(words->reader, mesh->indices, (uint32_t)(vertex - base)) ||
            !YL_PUSH(words->reader, mesh->walls, false))
            return false;
    }
    /* Each neighbour is across the side that ends at its corner. */
    for (int64_t i = 0, neighbour = 0; i < size; i++) {
        if (!read_whole(words, "a neighbour's index", base ? -words->polygon_count : -1,
                        words->polygon_count - 1 + base, &neighbour))
            return false;
        mesh->walls.items[first + (size_t)((i + size - 1) % size)] = neighbour < base;
    }
    if (is_walkable) return YL_PUSH(words->reader, mesh->sizes, (uint32_t)size);
    mesh->indices.count = mesh->walls.count = first;
    return true;
}

bool yl_read_polyanya_mesh(yl_reader *reader, yl_lines *lines, yl_mesh *mesh) {
    mesh_words words = {.reader = reader, .lines = lines};
    if (!read_header(&words)) return false;
    for (int64_t i = 0; i < words.vertex_count; i++) {
        if (!read_vertex(&words, mesh)) return false;
    }
    for (int64_t i = 0; i < words.polygon_count; i++) {
        if (!read_polygon(&words, mesh)) return false;
    }
    const char *extra = next_word(&words);
    return !extra || YL_BAD(reader, lines->place, "correct the counts at the top of the file",
                            "\"%.40s\" follows the last of the %lld polygons", extra,
                            (long long)words.polygon_count);
}
