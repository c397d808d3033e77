/* Reshapes the tree of a Tiled JSON file into that of the same file saved as XML, so that one
 * reader serves both and they cannot come to differ. */
#include "tmx.h"

#include <string.h>

static bool reshape(yl_reader *reader, yl_element *element);

/* `pairs` ends with NULL. */
static yl_element *add_child(yl_reader *reader, yl_element *parent, const char *name,
                             const char *const *pairs) {
    size_t count = 0;
    while (pairs[2 * count])
        count++;
    yl_element *child = yl_add_element(reader, parent, name, count);
    if (child) memcpy(child->attributes, pairs, 2 * count * sizeof *pairs);
    return child;
}

/* The `type` of a file or a layer is its element's name, and not its class. */
static const char *take_type(yl_element *element) {
    for (const char **pair = element->attributes; *pair; pair += 2) {
        if (strcmp(pair[0], "type") != 0) continue;
        pair[0] = "";
        return pair[1];
    }
    return "";
}

/* The members of a class, or before Tiled 1.2 all properties, are a plain object. */
static bool add_members(yl_reader *reader, yl_element *properties, const yl_element *members) {
    reader->place = members->place;
    for (const char **pair = members->attributes; *pair; pair += 2) {
        const char *const property[] = {"name", pair[0], "value", pair[1], NULL};
        if (!add_child(reader, properties, "property", property)) return false;
    }
    YL_EACH_CHILD(inner, members) {
        if (!inner->listed && !add_members(reader, properties, inner)) return false;
    }
    return true;
}

static bool add_property(yl_reader *reader, yl_element *owner, yl_element *property) {
    yl_element *properties = owner->last_child;
    if (!properties || !yl_is_named(properties, "properties"))
        properties = yl_add_element(reader, owner, "properties", 0);
    if (!properties) return false;
    if (!property->listed) return add_members(reader, properties, property);
    const yl_element *members = yl_child(property, "value");
    if (members && !members->listed && !add_members(reader, properties, members)) return false;
    property->name = "property";
    yl_adopt(properties, property);
    return true;
}

/* Joins the run of points that starts at `*point`, and moves past it. */
static bool add_outline(yl_reader *reader, yl_element *object, yl_element **point) {
    const char *form = (*point)->name;
    yl_bytes text = {0};
    for (; *point && (*point)->name == form; *point = (*point)->next) {
        if (!yl_require(reader, *point, "x") || !yl_require(reader, *point, "y")) return false;
        for (int axis = 0; axis < 2; axis++) {
            const char *key = axis ? "y" : "x";
            double checked = 0;
            if (!yl_get_number(reader, *point, key, &checked)) return false;
            for (const char *c = yl_get_text(*point, key, ""); *c; c++) {
                if (!YL_PUSH(reader, text, *c)) return false;
            }
            if (!YL_PUSH(reader, text, axis ? ' ' : ',')) return false;
        }
    }
    if (!YL_PUSH(reader, text, '\0')) return false;
    const char *const points[] = {"points", text.items, NULL};
    return add_child(reader, object, form, points) != NULL;
}

/* Before Tiled 1.2, "tiles" and "tileproperties" are objects whose keys are the tiles' ids. */
static bool add_keyed_tiles(yl_reader *reader, yl_element *tileset, yl_element *table) {
    for (yl_element *entry = table->first_child, *next = NULL; entry; entry = next) {
        next = entry->next;
        const char *pairs[] = {"id", entry->name, "type", "", NULL};
        bool described = yl_is_named(table, "tiles");
        if (described) pairs[3] = yl_get_text(entry, "type", "");
        yl_element *tile = add_child(reader, tileset, "tile", pairs);
        if (!tile) return false;
        tile->place = entry->place;
        if (described) tile->first_child = entry->first_child;
        if (!(described ? reshape(reader, tile) : add_property(reader, tile, entry))) return false;
    }
    return true;
}

static bool add_data(yl_reader *reader, yl_element *layer) {
    const char *const pairs[] = {"encoding", yl_get_text(layer, "encoding", "csv"), "compression",
                                 yl_get_text(layer, "compression", ""), NULL};
    yl_element *data = add_child(reader, layer, "data", pairs);
    if (data) data->text = yl_get_text(layer, "data", "");
    return data != NULL;
}

static bool add_forms(yl_reader *reader, yl_element *object) {
    static const char *const forms[] = {"point", "ellipse", "capsule"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        bool has_form = false;
        if (!yl_get_flag(reader, object, forms[i], &has_form)) return false;
        if (has_form && !yl_add_element(reader, object, forms[i], 0)) return false;
    }
    return true;
}

static bool add_image(yl_reader *reader, yl_element *tile) {
    const char *const size[] = {"width", yl_get_text(tile, "imagewidth", NULL), "height",
                                yl_get_text(tile, "imageheight", NULL), NULL};
    return !size[1] || !size[3] || add_child(reader, tile, "image", size);
}

static const char *xml_name(yl_element *element) {
    static const char *const names[][2] = {{"objects", "object"},
                                           {"tilesets", "tileset"},
                                           {"tiles", "tile"},
                                           {"chunks", "chunk"},
                                           {"tilelayer", "layer"}};
    const char *name = element->name;
    if (yl_is_named(element, "layers") || yl_is_named(element, "objectgroup")) {
        const char *type = take_type(element);
        if (*type) name = type;
    }
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (strcmp(name, names[i][0]) == 0) return names[i][1];
    }
    return name;
}

static bool reshape_child(yl_reader *reader, yl_element *parent, yl_element *child) {
    if (yl_is_named(child, "properties")) return add_property(reader, parent, child);
    if (!child->listed && (yl_is_named(child, "tiles") || yl_is_named(child, "tileproperties")))
        return add_keyed_tiles(reader, parent, child);
    bool layer = yl_is_named(child, "layers");
    child->name = xml_name(child);
    if (layer && !yl_is_named(child, "layer") && !yl_is_named(child, "objectgroup") &&
        !yl_is_named(child, "group") && !yl_is_named(child, "imagelayer")) {
        return YL_BAD(reader, child->place, "save the map again from Tiled",
                      "the layer \"%s\" is of no known type", yl_get_text(child, "name", ""));
    }
    bool in_data = yl_is_named(child, "chunk") && yl_is_named(parent, "layer");
    if (in_data) child->text = yl_get_text(child, "data", "");
    yl_adopt(in_data ? parent->first_child : parent, child);
    return reshape(reader, child);
}

static bool reshape(yl_reader *reader, yl_element *element) {
    yl_element *child = element->first_child;
    element->first_child = element->last_child = NULL;
    reader->place = element->place;
    if ((yl_is_named(element, "layer") && !add_data(reader, element)) ||
        (yl_is_named(element, "object") && !add_forms(reader, element)) ||
        (yl_is_named(element, "tile") && !add_image(reader, element)))
        return false;
    while (child) {
        if (yl_is_named(child, "polygon") || yl_is_named(child, "polyline")) {
            reader->place = element->place;
            if (!add_outline(reader, element, &child)) return false;
            continue;
        }
        yl_element *next = child->next;
        if (!reshape_child(reader, element, child)) return false;
        child = next;
    }
    return true;
}

bool yl_tmx_accept(yl_reader *reader, yl_element *root, const char *root_name) {
    bool json = !*root->name;
    if (json) {
        const char *type = take_type(root);
        root->name = *type ? type : root_name;
    }
    if (yl_is_named(root, root_name)) return !json || reshape(reader, root);
    return YL_BAD(reader, root->place, "check that this is the right file",
                  "expected a Tiled <%s>, but found <%.40s>", root_name, root->name);
}
