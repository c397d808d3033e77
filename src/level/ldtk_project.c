/* An LDtk project: which level to read, and its layers. */
#include "ldtk.h"

#include "file.h"
#include "text.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LISTING = 300 };

bool yl_is_ldtk(const yl_element *root) {
    return !*root->name && (yl_child(root, "defs") || yl_get_text(root, "pxWid", NULL));
}

typedef struct level_search {
    const char *wanted; /* NULL for the first */
    const yl_element *found;
    size_t level_count, match_count;
    char names[LONGEST_LISTING];
} level_search;

/* A level answers to its identifier, its iid, and "World/Level". */
static bool search_levels(yl_reader *reader, const yl_element *holder, level_search *search) {
    const char *world = yl_get_text(holder, "identifier", "");
    YL_EACH_CHILD(child, holder) {
        if (yl_is_named(child, "worlds") && !search_levels(reader, child, search)) return false;
        if (!yl_is_named(child, "levels")) continue;
        const char *name = yl_get_text(child, "identifier", "");
        const char *path = *world ? yl_format(reader, "%s/%s", world, name) : name;
        if (!path) return false;
        size_t used = strlen(search->names);
        if (used + strlen(path) + sizeof ", ..." + 2 < LONGEST_LISTING) {
            snprintf(search->names + used, LONGEST_LISTING - used, "%s%s", used ? ", " : "", path);
        } else if (used < 3 || search->names[used - 1] != '.') {
            snprintf(search->names + used, LONGEST_LISTING - used, ", ...");
        }
        const char *wanted = search->wanted;
        search->level_count++;
        if (wanted && !yl_same_word(wanted, name) && !yl_same_word(wanted, path) &&
            !yl_same_word(wanted, yl_get_text(child, "iid", "")))
            continue;
        if (search->match_count++ == 0) search->found = child;
    }
    return true;
}

static const yl_element *find_level(yl_reader *reader, const yl_element *project) {
    const char *wanted = reader->def.level;
    level_search search = {.wanted = wanted && *wanted ? wanted : NULL};
    yl_place file = {project->place.file, 0};
    if (!search_levels(reader, project, &search)) return NULL;
    if (search.level_count == 0) {
        yl_report(reader, YOMP_ERROR_FORMAT, file, "add one in LDtk", "the project has no levels");
        return NULL;
    }
    if (search.wanted && search.match_count != 1) {
        yl_report(reader, YOMP_ERROR_ARGUMENT, file, "pass one of those to --level",
                  "%s named \"%.40s\" among %s",
                  search.match_count ? "several levels are" : "no level is", wanted, search.names);
        return NULL;
    }
    if (search.match_count > 1 &&
        !yl_warn(reader, file, "the first of %zu levels is read; --level picks one of %s",
                 search.level_count, search.names))
        return NULL;
    return search.found;
}

static const yl_element *follow_level(yl_reader *reader, const yl_element *project,
                                      const yl_element *level) {
    const char *reference = yl_get_text(level, "externalRelPath", NULL);
    if (!reference) return level;
    const char *path = yl_resolve_path(reader, project->place.file, reference);
    const yl_element *root = path ? yl_load_tree(reader, path, level->place) : NULL;
    if (!root) return NULL;
    if (yl_get_text(root, "pxWid", NULL) && !yl_get_text(root, "externalRelPath", NULL))
        return root;
    yl_report(reader, YOMP_ERROR_FORMAT, root->place, "save the project again from LDtk",
              "this is not a level, or refers on to another file, which could form a cycle");
    return NULL;
}

/* Adds a layer below the others. `suffix` follows its name. */
static bool add_layer(const yl_ldtk *ldtk, const yl_element *instance, bool is_art,
                      const char *suffix, yl_map *map) {
    yl_reader *reader = ldtk->reader;
    yl_layer *layer = yl_allocate(reader, sizeof *layer);
    if (layer)
        layer->path = yl_format(reader, "%s%s", yl_get_text(instance, "__identifier", ""), suffix);
    if (!layer || !layer->path) return false;
    layer->tags = (yl_tags){.name = layer->path, .class_name = "", .place = instance->place};
    layer->next = map->layers;
    map->layers = layer;
    int64_t grid = 0;
    if (!yl_require(reader, instance, "__gridSize") ||
        !yl_get_whole(reader, instance, "__gridSize", 1, INT32_MAX, &grid) ||
        !yl_get_number(reader, instance, "__pxTotalOffsetX", &layer->offset.x) ||
        !yl_get_number(reader, instance, "__pxTotalOffsetY", &layer->offset.y))
        return false;
    layer->cell_size = (yomp_vec2){(double)grid, (double)grid};
    const char *type = yl_get_text(instance, "__type", "");
    if (strcmp(type, "Entities") == 0) return yl_ldtk_read_entities(ldtk, instance, layer);
    layer->is_art = is_art;
    return yl_ldtk_read_cells(ldtk, instance, layer);
}

/* LDtk lists layers from the top. The lowest IntGrid layer gives the map its tile size, and then
 * the layers of pictures are only art. */
static bool read_layers(const yl_ldtk *ldtk, const yl_element *level, yl_map *map) {
    bool has_int_grid = false;
    YL_EACH_CHILD(instance, level) {
        if (!yl_is_named(instance, "layerInstances")) continue;
        bool has_values = yl_ldtk_is_int_grid(instance);
        if (has_values && *yl_get_text(instance, "autoLayerTiles", "")) {
            if (!add_layer(ldtk, instance, true, " tiles", map)) return false;
            if (map->layers->stamps.count == 0) map->layers = map->layers->next;
        }
        if (!add_layer(ldtk, instance, !has_values, "", map)) return false;
        bool int_grid = has_values && map->layers->stamps.count > 0;
        if (int_grid || !has_int_grid) map->layout.cell_size = map->layers->cell_size;
        has_int_grid = has_int_grid || int_grid;
    }
    for (yl_layer *layer = map->layers; layer && !has_int_grid; layer = layer->next)
        layer->is_art = false;
    return true;
}

bool yl_ldtk_read(yl_reader *reader, const yl_element *project, yl_map *map) {
    yl_ldtk ldtk = {.reader = reader, .definitions = yl_child(project, "defs")};
    if (!ldtk.definitions) {
        return YL_BAD(reader, project->place, "pass its project (.ldtk), and pick it with --level",
                      "this is one LDtk level, \"%.40s\", whose values are named in its project",
                      yl_get_text(project, "identifier", ""));
    }
    const yl_element *level = find_level(reader, project);
    if (level) level = follow_level(reader, project, level);
    int64_t grid = 16;
    int64_t width = 0;
    int64_t height = 0;
    if (!level || !yl_require(reader, level, "pxWid") || !yl_require(reader, level, "pxHei") ||
        !yl_get_whole(reader, level, "pxWid", 1, INT32_MAX, &width) ||
        !yl_get_whole(reader, level, "pxHei", 1, INT32_MAX, &height) ||
        !yl_get_whole(reader, project, "defaultGridSize", 1, INT32_MAX, &grid))
        return false;
    map->tags = (yl_tags){.name = "", .class_name = "", .place = project->place};
    map->level_name = yl_get_text(level, "identifier", "");
    map->size = (yomp_vec2){(double)width, (double)height};
    map->layout.cell_size = (yomp_vec2){(double)grid, (double)grid};
    return yl_ldtk_list_entities(&ldtk, level) && yl_ldtk_read_fields(&ldtk, level, &map->tags) &&
           read_layers(&ldtk, level, map);
}
