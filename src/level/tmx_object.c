/* Tiled's objects, their templates, and the tags that all things carry. */
#include "tmx.h"

#include <math.h>
#include <string.h>

#define ROUNDING 1e-6 /* pixels */

static bool read_properties(yl_reader *reader, const yl_element *properties, yl_tags *tags) {
    YL_EACH_CHILD(child, properties) {
        if (!yl_is_named(child, "property")) continue;
        /* The members of a property of a custom class count as their owner's properties. */
        const yl_element *members = yl_child(child, "properties");
        if (members && !read_properties(reader, members, tags)) return false;
        const char *type = yl_get_text(child, "type", "");
        yl_property property = {yl_get_text(child, "name", ""),
                                yl_get_text(child, "value", child->text),
                                strcmp(type, "object") == 0,
                                child->place,
                                NULL,
                                NULL};
        /* Maps and projects spell this key differently. */
        if (strcmp(type, "class") == 0)
            property.class_name =
                yl_get_text(child, "propertytype", yl_get_text(child, "propertyType", ""));
        property.key = yl_trim(reader, property.key);
        property.value = property.key ? yl_trim(reader, property.value) : NULL;
        if (!property.value || !YL_PUSH(reader, tags->properties, property)) return false;
    }
    return true;
}

bool yl_tmx_read_tags(yl_reader *reader, const yl_element *element, yl_tags *tags) {
    reader->place = tags->place = element->place;
    tags->name = yl_get_text(element, "name", tags->name ? tags->name : "");
    /* Tiled 1.9 writes `class` where the releases before and after it write `type`. */
    const char *class_name = yl_get_text(element, "class", "");
    if (!*class_name) class_name = yl_get_text(element, "type", "");
    class_name = yl_trim(reader, class_name);
    if (!class_name) return false;
    if (*class_name || !tags->class_name) tags->class_name = class_name;

    /* A template's list is shared by its objects, so adding to it must copy it. */
    const yl_element *properties = yl_child(element, "properties");
    return !properties ||
           (yl_own_properties(reader, tags) && read_properties(reader, properties, tags));
}

static bool read_points(yl_reader *reader, const yl_element *element, yl_points *points) {
    *points = (yl_points){0};
    if (!yl_require(reader, element, "points")) return false;
    return yl_get_points(reader, element, "points", points);
}

static bool read_form(yl_reader *reader, const yl_element *element, yl_object *object) {
    static const char *const names[] = {
        [YL_POINT] = "point",     [YL_ELLIPSE] = "ellipse",   [YL_CAPSULE] = "capsule",
        [YL_POLYGON] = "polygon", [YL_POLYLINE] = "polyline", [YL_TEXT] = "text"};
    for (yl_form form = YL_POINT; form <= YL_TEXT; form++) {
        const yl_element *child = yl_child(element, names[form]);
        if (!child) continue;
        object->form = form;
        if (form == YL_POLYGON || form == YL_POLYLINE)
            return read_points(reader, child, &object->points);
    }
    return true;
}

/* Lays what the element says over `object`, which may be a copy of its template. */
static bool read_object(yl_reader *reader, const yl_element *element, const yl_palette *palette,
                        yl_object *object) {
    int64_t id = 0;
    int64_t cell = 0;
    if (!yl_tmx_read_tags(reader, element, &object->tags) ||
        !yl_get_whole(reader, element, "id", 0, UINT32_MAX, &id) ||
        !yl_get_whole(reader, element, "gid", 0, UINT32_MAX, &cell) ||
        !yl_get_number(reader, element, "x", &object->position.x) ||
        !yl_get_number(reader, element, "y", &object->position.y) ||
        !yl_get_number(reader, element, "width", &object->size.x) ||
        !yl_get_number(reader, element, "height", &object->size.y) ||
        !yl_get_number(reader, element, "rotation", &object->rotation) ||
        !read_form(reader, element, object))
        return false;
    object->id = (uint32_t)id;
    /* Dragging a handle onto its opposite leaves a size such as -7e-15. */
    if (fabs(object->size.x) < ROUNDING) object->size.x = 0;
    if (fabs(object->size.y) < ROUNDING) object->size.y = 0;
    if ((cell & YL_TILE_ID) == 0) return true;
    object->form = YL_TILE;
    if (!yl_find_stamp(reader, palette, (uint32_t)cell, element->place, &object->stamp))
        return false;
    if (object->size.x == 0) object->size.x = object->stamp.size.x;
    if (object->size.y == 0) object->size.y = object->stamp.size.y;
    return true;
}

static const void *parse_template(yl_tmx *tmx, const yl_element *root) {
    const yl_element *element = yl_child(root, "object");
    if (!element || yl_get_text(element, "template", NULL)) {
        yl_report(tmx->reader, YOMP_ERROR_FORMAT, root->place, "save the template again from Tiled",
                  element ? "a template cannot be made from a template, which could form a cycle"
                          : "the template has no <object>");
        return NULL;
    }
    yl_palette palette = {0};
    yl_object *object = yl_allocate(tmx->reader, sizeof *object);
    bool read = object && yl_tmx_read_palette(tmx, root, &palette) &&
                read_object(tmx->reader, element, &palette, object);
    return read ? object : NULL;
}

bool yl_tmx_read_objects(yl_tmx *tmx, const yl_element *group, const yl_palette *palette,
                         yl_objects *objects) {
    YL_EACH_CHILD(child, group) {
        if (!yl_is_named(child, "object")) continue;
        yl_object object = {.form = YL_RECTANGLE};
        if (yl_get_text(child, "template", NULL)) {
            const yl_object *model =
                yl_tmx_follow(tmx, child, "template", "template", parse_template);
            if (!model) return false;
            object = *model;
        }
        if (!read_object(tmx->reader, child, palette, &object)) return false;
        if (!yl_tmx_add_defaults(tmx, object.stamp.tile, &object.tags) ||
            !YL_PUSH(tmx->reader, *objects, object))
            return false;
    }
    return true;
}
