/* A Moving AI map: the lines "type octile", "height H", "width W" and "map", then a letter a cell.
 */
#include "entry.h"
#include "lines.h"
#include "movingai.h"
#include "text.h"

#include <math.h>
#include <string.h>
#include <yomp/movingai.h>

typedef struct tile_map {
    uint32_t columns, rows;
    uint8_t *tiles;
} tile_map;

struct yomp_movingai_map {
    yl_reader reader; /* holds the memory */
    tile_map cells;
};

#define HEADER_REMEDY "begin with the lines \"type octile\", \"height H\", \"width W\" and \"map\""
#define CUT_OFF_REMEDY "get the whole file, or correct its width and height"

static bool read_side(yl_reader *reader, const yl_lines *lines, const char *key, const char *value,
                      uint32_t *side) {
    double number = 0;
    if (!yl_parse_number(value, &number) || number < 1 || number > INT32_MAX ||
        number != floor(number)) {
        return YL_BAD(reader, lines->place, "write a whole number above 0", "the %s is \"%.40s\"",
                      key, value);
    }
    *side = (uint32_t)number;
    return true;
}

static bool read_header_line(yl_reader *reader, const yl_lines *lines, char *key, tile_map *map) {
    char *value = key + strcspn(key, " \t");
    if (*value) *value++ = '\0';
    value += strspn(value, " \t");
    if (yl_same_word(key, "height")) return read_side(reader, lines, key, value, &map->rows);
    if (yl_same_word(key, "width")) return read_side(reader, lines, key, value, &map->columns);
    if (!yl_same_word(key, "type")) {
        return YL_BAD(reader, lines->place, HEADER_REMEDY,
                      "\"%.40s\" has no place in the header of a Moving AI map", key);
    }
    return yl_same_word(value, "octile") || YL_BAD(reader, lines->place, "use a map of type octile",
                                                   "the type \"%.40s\" is not supported", value);
}

static bool read_header(yl_reader *reader, yl_lines *lines, tile_map *map) {
    for (char *line; (line = yl_next_line(lines));) {
        if (yl_same_word(line, "map")) {
            return (map->columns > 0 && map->rows > 0) ||
                   YL_BAD(reader, lines->place, HEADER_REMEDY, "the header gives no %s",
                          map->columns > 0 ? "height" : "width");
        }
        if (!read_header_line(reader, lines, line, map)) return false;
    }
    return YL_BAD(reader, lines->place, HEADER_REMEDY, "the file is cut off before its cells");
}

static bool read_row(yl_reader *reader, yl_lines *lines, tile_map *map, uint32_t row) {
    const char *line = yl_next_line(lines);
    size_t length = line ? strlen(line) : 0;
    if (!line || (lines->unended && length < map->columns)) {
        return YL_BAD(reader, lines->place, CUT_OFF_REMEDY,
                      "the file is cut off after %lu of its %lu rows", (unsigned long)row,
                      (unsigned long)map->rows);
    }
    if (length != map->columns) {
        return YL_BAD(reader, lines->place, "give each row as many cells as the width",
                      "the row has %zu cells, and the width is %lu", length,
                      (unsigned long)map->columns);
    }
    uint8_t *tiles = map->tiles + (size_t)row * map->columns;
    for (size_t column = 0; column < length; column++) {
        char letter = line[column];
        tiles[column] = letter != '.' && letter != 'G' && letter != 'S';
        if (!tiles[column] || strchr("@OTW", letter)) continue;
        return YL_BAD(reader, lines->place, "use . G or S for ground, and @ O T or W for the rest",
                      "the letter '%c' in column %zu is not a kind of cell",
                      letter >= ' ' && letter <= '~' ? letter : '?', column + 1);
    }
    return true;
}

static bool read_map(yl_reader *reader, const char *path, tile_map *map) {
    yl_lines lines;
    if (!yl_lines_open(reader, path, &lines) || !read_header(reader, &lines, map)) return false;
    /* No more cells can be read than the file has bytes, whatever its header claims. */
    uint64_t cells = (uint64_t)map->columns * map->rows;
    map->tiles = yl_allocate(reader, cells < lines.bytes.count ? (size_t)cells : lines.bytes.count);
    if (!map->tiles) return false;
    for (uint32_t row = 0; row < map->rows; row++) {
        if (!read_row(reader, &lines, map, row)) return false;
    }
    if (yl_next_line(&lines)) {
        return YL_BAD(reader, lines.place, "remove them, or correct the height",
                      "there are more rows than the height of %lu", (unsigned long)map->rows);
    }
    yl_lines_close(reader, &lines);
    return true;
}

yomp_status yomp_movingai_map_load(const char *path, const yomp_level_def *def,
                                   yomp_movingai_map **map, yomp_error *error) {
    yl_reader reader;
    tile_map cells = {0};
    bool read = yl_enter(&reader, def, path, map, "map") && read_map(&reader, path, &cells);
    yomp_movingai_map *made = read ? yl_allocate(&reader, sizeof *made) : NULL;
    if (map) *map = made;
    if (!made) return yl_leave_failed(&reader, error);
    *made = (yomp_movingai_map){reader, cells};
    return YOMP_OK;
}

void yomp_movingai_map_destroy(yomp_movingai_map *map) {
    if (map) yl_close_kept(&map->reader);
}

const uint8_t *yomp_movingai_map_tiles(const yomp_movingai_map *map, uint32_t *columns,
                                       uint32_t *rows) {
    if (columns) *columns = map ? map->cells.columns : 0;
    if (rows) *rows = map ? map->cells.rows : 0;
    return map ? map->cells.tiles : NULL;
}

/* Clears the widest, then the tallest, block of solid cells that starts at one. Gives its size. */
static yomp_vec2 take_block(tile_map *map, uint32_t column, uint32_t row) {
    uint8_t *tiles = map->tiles + (size_t)row * map->columns + column;
    uint32_t width = 1;
    uint32_t height = 0;
    while (column + width < map->columns && tiles[width])
        width++;
    for (; row + height < map->rows; height++) {
        uint8_t *run = tiles + (size_t)height * map->columns;
        if (memchr(run, 0, width)) break;
        memset(run, 0, width);
    }
    return (yomp_vec2){width, height};
}

bool yl_movingai_load_scene(yl_reader *reader, const char *path, yomp_scene **scene) {
    yomp_error error = YOMP_INIT(yomp_error);
    yl_place place = {path, 0};
    tile_map map = {0};
    if (!read_map(reader, path, &map)) return false;
    yomp_scene_def def = yomp_default_scene_def(map.columns, map.rows);
    def.allocator = reader->def.allocator;
    if (!yl_succeeded(reader, yomp_scene_create(&def, scene, &error), &error, place)) return false;

    yomp_item_def solid = yomp_default_item_def(*scene, YOMP_CLASS_SOLID);
    solid.rule = "the letters @ O T W";
    uint32_t count = 0;
    for (uint32_t row = 0; row < map.rows; row++) {
        for (uint32_t column = 0; column < map.columns; column++) {
            if (!map.tiles[(size_t)row * map.columns + column]) continue;
            if (count++ == reader->def.max_items) {
                return YL_FAIL(reader, YOMP_ERROR_LIMIT, place, "raise max_items (--max-items)",
                               "the level has more than %lu items", (unsigned long)count - 1);
            }
            solid.size = take_block(&map, column, row);
            solid.center = (yomp_vec2){column + solid.size.x / 2, row + solid.size.y / 2};
            if (!yl_succeeded(reader, yomp_scene_add_item(*scene, &solid, &error), &error, place))
                return false;
        }
    }
    return true;
}
