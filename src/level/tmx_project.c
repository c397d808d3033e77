/* A Tiled project's classes. A map holds only the properties that differ from their defaults. */
#include "tmx.h"

#include <string.h>

bool yl_tmx_read_project(yl_tmx *tmx, const char *path) {
    yl_reader *reader = tmx->reader;
    yl_element *root = yl_load_tree(reader, path, (yl_place){0});
    if (!root) return false;
    if (*root->name || (!yl_child(root, "propertyTypes") && !yl_get_text(root, "folders", NULL))) {
        return YL_BAD(reader, root->place, "pass a .tiled-project file",
                      "this is not a Tiled project");
    }
    /* Members are written as properties are, under another key. */
    YL_EACH_CHILD(type, root) {
        YL_EACH_CHILD(member, type) {
            if (yl_is_named(member, "members")) member->name = "properties";
        }
    }
    if (!yl_tmx_accept(reader, root, "project")) return false;
    YL_EACH_CHILD(type, root) {
        yl_tags tags = {0};
        if (yl_is_named(type, "propertyTypes") &&
            !(yl_tmx_read_tags(reader, type, &tags) && YL_PUSH(reader, tmx->classes, tags)))
            return false;
    }
    return true;
}

static bool add_class_defaults(const yl_tmx *tmx, const char *class_name, const yl_tile *tile,
                               yl_tags *tags) {
    for (size_t i = 0; class_name && *class_name && i < tmx->classes.count; i++) {
        const yl_tags *type = &tmx->classes.items[i];
        if (strcmp(type->name, class_name) != 0) continue;
        for (size_t j = 0; j < type->properties.count; j++) {
            yl_property member = type->properties.items[j];
            bool unset = member.names_object || (!*member.value && !member.class_name);
            if (unset || yl_find_property(tags, member.key) ||
                (tile && yl_find_property(&tile->tags, member.key)))
                continue;
            if (!YL_PUSH(tmx->reader, tags->properties, member)) return false;
        }
    }
    return true;
}

/* No key is added twice, so this ends even if a class holds itself. */
bool yl_tmx_add_defaults(const yl_tmx *tmx, const yl_tile *tile, yl_tags *tags) {
    if (tmx->classes.count == 0) return true;
    bool added = yl_own_properties(tmx->reader, tags) &&
                 add_class_defaults(tmx, tags->class_name, tile, tags);
    for (size_t i = 0; added && i < tags->properties.count; i++)
        added = add_class_defaults(tmx, tags->properties.items[i].class_name, tile, tags);
    return added;
}
