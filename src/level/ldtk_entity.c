/* LDtk's entities and fields, as objects and properties. */
#include "ldtk.h"

#include "text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_iids(const void *first, const void *second) {
    return strcmp(((const yl_ldtk_entity *)first)->iid, ((const yl_ldtk_entity *)second)->iid);
}

static int compare_entities(const void *first, const void *second) {
    const yl_ldtk_entity *a = first;
    const yl_ldtk_entity *b = second;
    int order = compare_iids(a, b);
    return order ? order : (a->id > b->id) - (a->id < b->id);
}

bool yl_ldtk_list_entities(yl_ldtk *ldtk, const yl_element *level) {
    YL_EACH_CHILD(instance, level) {
        YL_EACH_CHILD(child, instance) {
            if (!yl_is_named(child, "entityInstances")) continue;
            yl_ldtk_entity entity = {yl_get_text(child, "iid", ""),
                                     (uint32_t)ldtk->entities.count + 1};
            if (*entity.iid && !YL_PUSH(ldtk->reader, ldtk->entities, entity)) return false;
        }
    }
    if (ldtk->entities.items)
        qsort(ldtk->entities.items, ldtk->entities.count, sizeof(yl_ldtk_entity), compare_entities);
    return true;
}

/* 0 if it is not in this level. */
static uint32_t id_of(const yl_ldtk *ldtk, const char *iid) {
    yl_ldtk_entity wanted = {iid, 0};
    if (!ldtk->entities.items) return 0;
    const yl_ldtk_entity *found =
        bsearch(&wanted, ldtk->entities.items, ldtk->entities.count, sizeof wanted, compare_iids);
    return found ? found->id : 0;
}

/* As a list of ids, in which 0 is an entity of another level. */
static const char *read_references(const yl_ldtk *ldtk, const yl_element *field) {
    size_t size = 1;
    YL_EACH_CHILD(value, field) {
        size += sizeof "4294967295";
    }
    char *list = yl_allocate(ldtk->reader, size);
    size_t used = 0;
    YL_EACH_CHILD(value, field) {
        if (!list || !yl_is_named(value, "__value")) continue;
        used += (size_t)snprintf(list + used, size - used, "%s%lu", used ? "," : "",
                                 (unsigned long)id_of(ldtk, yl_get_text(value, "entityIid", "")));
    }
    return list;
}

/* The field's definition says whether the editor draws its points as a loop. */
static bool is_drawn_as_loop(const yl_ldtk *ldtk, const yl_element *field) {
    YL_EACH_CHILD(entity, ldtk->definitions) {
        const yl_element *definition =
            yl_ldtk_find_definition(entity, "fieldDefs", yl_get_text(field, "defUid", ""));
        if (definition)
            return strcmp(yl_get_text(definition, "editorDisplayMode", ""), "PointPathLoop") == 0;
    }
    return false;
}

static bool read_route(const yl_ldtk *ldtk, const yl_element *field, yl_property *property) {
    yl_reader *reader = ldtk->reader;
    yl_route *route = yl_allocate(reader, sizeof *route);
    if (!route) return false;
    YL_EACH_CHILD(value, field) {
        yomp_vec2 cell = {0, 0};
        if (yl_is_named(value, "__value") &&
            !(yl_require(reader, value, "cx") && yl_require(reader, value, "cy") &&
              yl_get_number(reader, value, "cx", &cell.x) &&
              yl_get_number(reader, value, "cy", &cell.y) && YL_PUSH(reader, route->cells, cell)))
            return false;
    }
    route->loops = is_drawn_as_loop(ldtk, field);
    property->route = route;
    property->value = route->cells.count > 0 ? "points" : NULL;
    return true;
}

bool yl_ldtk_read_fields(const yl_ldtk *ldtk, const yl_element *owner, yl_tags *tags) {
    YL_EACH_CHILD(field, owner) {
        if (!yl_is_named(field, "fieldInstances")) continue;
        yl_property property = {.key = yl_get_text(field, "__identifier", ""),
                                .value = yl_get_text(field, "__value", NULL),
                                .place = field->place};
        const char *type = yl_get_text(field, "__type", "");
        if (yl_same_word(property.key, "patrol") &&
            (strcmp(type, "Point") == 0 || strcmp(type, "Array<Point>") == 0) &&
            !read_route(ldtk, field, &property))
            return false;
        if (strstr(type, "EntityRef")) {
            property.names_object = true;
            property.value = read_references(ldtk, field);
            if (!property.value) return false;
        }
        bool unset = !property.value || (property.names_object && !*property.value);
        if (!unset && !YL_PUSH(ldtk->reader, tags->properties, property)) return false;
    }
    return true;
}

/* Each tag is a property that is true. */
static bool read_entity_tags(yl_reader *reader, const yl_element *entity, yl_tags *tags) {
    for (const char *list = yl_get_text(entity, "__tags", ""); *list;) {
        yl_property tag = {.key = yl_next_name(reader, &list), "true", .place = entity->place};
        if (!tag.key || !YL_PUSH(reader, tags->properties, tag)) return false;
    }
    return true;
}

static bool read_entity(const yl_ldtk *ldtk, const yl_element *entity, yl_object *object) {
    yl_reader *reader = ldtk->reader;
    yomp_vec2 pivot = {0, 0};
    reader->place = object->tags.place = entity->place;
    if (!yl_require(reader, entity, "px") ||
        !yl_get_point(reader, entity, "px", &object->position) ||
        !yl_get_point(reader, entity, "__pivot", &pivot) ||
        !yl_get_number(reader, entity, "width", &object->size.x) ||
        !yl_get_number(reader, entity, "height", &object->size.y) ||
        !read_entity_tags(reader, entity, &object->tags) ||
        !yl_ldtk_read_fields(ldtk, entity, &object->tags))
        return false;
    object->position.x -= pivot.x * object->size.x;
    object->position.y -= pivot.y * object->size.y;
    object->id = id_of(ldtk, yl_get_text(entity, "iid", ""));
    object->tags.class_name = yl_get_text(entity, "__identifier", "");
    const yl_property *name = yl_find_property(&object->tags, "name");
    object->tags.name = name ? name->value : "";
    return true;
}

bool yl_ldtk_read_entities(const yl_ldtk *ldtk, const yl_element *instance, yl_layer *layer) {
    YL_EACH_CHILD(entity, instance) {
        yl_object object = {.form = YL_RECTANGLE};
        if (yl_is_named(entity, "entityInstances") &&
            !(read_entity(ldtk, entity, &object) && YL_PUSH(ldtk->reader, layer->objects, object)))
            return false;
    }
    return true;
}
