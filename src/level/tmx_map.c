/* A Tiled map and its layers. */
#include "tmx.h"

#include "cells.h"
#include "file.h"
#include "text.h"

#include <string.h>

const void *yl_tmx_follow(yl_tmx *tmx, const yl_element *element, const char *key,
                          const char *root_name, yl_tmx_parser *parse) {
    yl_reader *reader = tmx->reader;
    const char *path = yl_resolve_path(reader, element->place.file, yl_get_text(element, key, ""));
    if (!path) return NULL;
    for (size_t i = 0; i < tmx->files.count; i++) {
        const yl_tmx_file *known = &tmx->files.items[i];
        if (strcmp(known->path, path) != 0 || strcmp(known->root_name, root_name) != 0) continue;
        if (!known->content) {
            yl_report(reader, YOMP_ERROR_FORMAT, element->place, "remove one of the references",
                      "references lead in a cycle back to %s", path);
        }
        return known->content;
    }
    /* This also ends a cycle whose paths are spelt anew each time round. */
    if (tmx->depth >= reader->def.max_depth) {
        yl_report(reader, YOMP_ERROR_LIMIT, element->place,
                  "look for a cycle of references, or raise max_depth (--max-depth)",
                  "files name files more than %lu deep", (unsigned long)reader->def.max_depth);
        return NULL;
    }

    size_t index = tmx->files.count;
    yl_tmx_file file = {path, root_name, NULL};
    if (!YL_PUSH(reader, tmx->files, file)) return NULL;
    yl_element *root = yl_load_tree(reader, path, element->place);
    if (!root || !yl_tmx_accept(reader, root, root_name)) return NULL;
    tmx->depth++;
    const void *content = parse(tmx, root);
    tmx->depth--;
    tmx->files.items[index].content = content;
    return content;
}

static bool read_tile_elements(yl_reader *reader, const yl_element *holder, yl_chunk *chunk) {
    size_t count = 0;
    YL_EACH_CHILD(tile, holder) {
        int64_t cell = 0;
        if (!yl_is_named(tile, "tile")) continue;
        if (!yl_get_whole(reader, tile, "gid", 0, UINT32_MAX, &cell)) return false;
        if ((int64_t)count < chunk->span.columns * chunk->span.rows)
            chunk->cells[count] = (uint32_t)cell;
        count++;
    }
    return yl_check_cell_count(reader, chunk, count);
}

/* `frame` has the place and size, and `holder` the cells: a <chunk> is both, and otherwise they are
 * the <layer> and its <data>. */
static bool read_chunk(yl_reader *reader, const yl_element *frame, const yl_element *holder,
                       const yl_element *data, yl_layer *layer) {
    yl_chunk chunk = {.place = holder->place};
    bool framed = yl_require(reader, frame, "width") && yl_require(reader, frame, "height") &&
                  yl_get_whole(reader, frame, "width", 0, INT32_MAX, &chunk.span.columns) &&
                  yl_get_whole(reader, frame, "height", 0, INT32_MAX, &chunk.span.rows) &&
                  yl_get_whole(reader, frame, "x", INT32_MIN, INT32_MAX, &chunk.span.column) &&
                  yl_get_whole(reader, frame, "y", INT32_MIN, INT32_MAX, &chunk.span.row);
    if (!framed || !yl_allocate_cells(reader, &chunk)) return false;

    const char *encoding = yl_get_text(data, "encoding", "");
    const char *compression = yl_get_text(data, "compression", "");
    bool filled = *encoding ? yl_decode_cells(reader, holder->text, encoding, compression, &chunk)
                            : read_tile_elements(reader, holder, &chunk);
    return filled && YL_PUSH(reader, layer->chunks, chunk);
}

static bool read_tile_layer(yl_reader *reader, const yl_element *element, bool infinite,
                            yl_layer *layer) {
    const yl_element *data = yl_child(element, "data");
    if (!data) {
        return YL_BAD(reader, element->place, "save the map again from Tiled",
                      "layer \"%s\" has no <data>", layer->path);
    }
    if (!yl_child(data, "chunk")) {
        bool blank = !data->first_child && data->text[strspn(data->text, " \t\r\n")] == '\0';
        return (infinite && blank) || read_chunk(reader, element, data, data, layer);
    }
    YL_EACH_CHILD(chunk, data) {
        if (yl_is_named(chunk, "chunk") && !read_chunk(reader, chunk, chunk, data, layer))
            return false;
    }
    return true;
}

static yl_layer *begin_layer(yl_reader *reader, const yl_element *element, const yl_layer *group) {
    yl_layer *layer = yl_allocate(reader, sizeof *layer);
    yomp_vec2 parallax = {1, 1};
    if (!layer || !yl_get_number(reader, element, "parallaxx", &parallax.x) ||
        !yl_get_number(reader, element, "parallaxy", &parallax.y) ||
        !yl_tmx_read_tags(reader, element, &layer->tags) ||
        !yl_get_number(reader, element, "offsetx", &layer->offset.x) ||
        !yl_get_number(reader, element, "offsety", &layer->offset.y))
        return NULL;
    layer->group = group;
    layer->is_art = parallax.x != 1 || parallax.y != 1 || (group && group->is_art);
    layer->path = layer->tags.name;
    if (!group) return layer;
    layer->offset.x += group->offset.x;
    layer->offset.y += group->offset.y;
    layer->path = yl_format(reader, "%s/%s", group->path, layer->tags.name);
    return layer->path ? layer : NULL;
}

/* Links the layers in from `end`, and returns the list's new end. */
static yl_layer **read_layers(yl_tmx *tmx, const yl_map *map, const yl_element *parent,
                              const yl_layer *group, yl_layer **end) {
    for (const yl_element *child = parent->first_child; child && end; child = child->next) {
        bool tiles = yl_is_named(child, "layer");
        bool objects = yl_is_named(child, "objectgroup");
        if (!tiles && !objects && !yl_is_named(child, "group")) continue;
        yl_layer *layer = begin_layer(tmx->reader, child, group);
        if (!layer || !yl_tmx_add_defaults(tmx, NULL, &layer->tags)) return NULL;
        layer->cell_size = map->layout.cell_size;
        if (tiles && !(read_tile_layer(tmx->reader, child, map->infinite, layer) &&
                       yl_list_stamps(tmx->reader, &map->palette, layer)))
            return NULL;
        if (objects && !yl_tmx_read_objects(tmx, child, &map->palette, &layer->objects))
            return NULL;
        if (tiles || objects) {
            *end = layer;
            end = &layer->next;
        } else {
            end = read_layers(tmx, map, child, layer, end);
        }
    }
    return end;
}

/* Which of `names`, which end with NULL, the attribute holds. The first is the default. */
static bool read_choice(yl_reader *reader, const yl_element *root, const char *key,
                        const char *const *names, int *choice) {
    const char *name = yl_get_text(root, key, names[0]);
    for (*choice = 0; names[*choice]; ++*choice) {
        if (yl_same_word(name, names[*choice])) return true;
    }
    return YL_BAD(reader, root->place, "use an orthogonal, isometric, staggered or hexagonal map",
                  "the %s \"%.40s\" is not supported", key, name);
}

static bool read_orientation(yl_reader *reader, const yl_element *root, yl_layout *layout) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                               NULL};
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const parities[] = {"odd", "even", NULL};
    int orientation = 0;
    int axis = 0;
    int parity = 0;
    if (!read_choice(reader, root, "orientation", orientations, &orientation)) return false;
    layout->orientation = (yl_orientation)orientation;
    if (layout->orientation < YL_STAGGERED) return true;
    if (!read_choice(reader, root, "staggeraxis", axes, &axis) ||
        !read_choice(reader, root, "staggerindex", parities, &parity))
        return false;
    layout->staggers_columns = axis == 1;
    layout->staggers_even = parity == 1;
    int64_t side = 0;
    double longest = axis == 1 ? layout->cell_size.x : layout->cell_size.y;
    if (layout->orientation == YL_HEXAGONAL &&
        !yl_get_whole(reader, root, "hexsidelength", 0, (int64_t)longest, &side))
        return false;
    layout->side = (double)side;
    return true;
}

static bool read_layout(yl_reader *reader, const yl_element *root, yl_map *map) {
    if (!yl_get_flag(reader, root, "infinite", &map->infinite)) return false;
    static const char *const keys[4] = {"tilewidth", "tileheight", "width", "height"};
    int64_t values[4] = {0};
    for (int i = 0; i < 4; i++) {
        int64_t least = i >= 2 && map->infinite ? 0 : 1;
        if (!yl_require(reader, root, keys[i]) ||
            !yl_get_whole(reader, root, keys[i], least, INT32_MAX, &values[i]))
            return false;
    }
    yl_layout *layout = &map->layout;
    layout->cell_size = (yomp_vec2){(double)values[0], (double)values[1]};
    layout->columns = values[2];
    layout->rows = values[3];
    if (!read_orientation(reader, root, layout)) return false;
    map->size = yl_block_bounds(layout, (yl_span){0, 0, values[2], values[3]}).high;
    return true;
}

bool yl_tmx_read(yl_reader *reader, yl_element *root, yl_map *map) {
    if (!yl_tmx_accept(reader, root, "map") || !read_layout(reader, root, map)) return false;
    yl_tmx tmx = {.reader = reader, .isometric = map->layout.orientation == YL_ISOMETRIC};
    return (!reader->def.project || yl_tmx_read_project(&tmx, reader->def.project)) &&
           yl_tmx_read_tags(reader, root, &map->tags) &&
           yl_tmx_add_defaults(&tmx, NULL, &map->tags) &&
           yl_tmx_read_palette(&tmx, root, &map->palette) &&
           read_layers(&tmx, map, root, NULL, &map->layers);
}
