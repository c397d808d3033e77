#include "profile.h"

#include "figures.h"
#include "text.h"

#include <string.h>

typedef enum key_type { VALUE, OBJECT, OBJECTS } key_type;

typedef struct known_key {
    const char *key;
    key_type type;
    yomp_class only_for; /* in a rule; 0 for any class */
} known_key;

#define PROFILE_VERSION 1
#define MAP_PROPERTY_COUNT 4 /* the first of the section's keys */

static const known_key section_keys[] = {{"view", VALUE, 0},    {"pricing", VALUE, 0},
                                         {"terrain", VALUE, 0}, {"needs", VALUE, 0},
                                         {"about", VALUE, 0},   {"version", VALUE, 0},
                                         {"scale", VALUE, 0},   {"headroom", VALUE, 0},
                                         {"detect", VALUE, 0},  {"body", OBJECT, 0},
                                         {"rules", OBJECTS, 0}, {"add", OBJECTS, 0},
                                         {"levels", OBJECT, 0}, {0}};

static const known_key rule_keys[] = {{"about", VALUE, 0},
                                      {"pick", VALUE, 0},
                                      {"class", VALUE, 0},
                                      {"name", VALUE, 0},
                                      {"properties", OBJECT, 0},
                                      {"group", VALUE, 0},
                                      {"shape", VALUE, 0},
                                      {"at_least", VALUE, 0},
                                      {"body", OBJECT, YOMP_CLASS_SPAWN},
                                      {"opens_nearest", VALUE, YOMP_CLASS_PLATE},
                                      {"opens_all", VALUE, YOMP_CLASS_PLATE},
                                      {"for_in_turn", VALUE, YOMP_CLASS_PLATE},
                                      {"ends", VALUE, YOMP_CLASS_MOVER},
                                      {0}};

static const known_key addition_keys[] = {
    {"about", VALUE, 0},       {"class", VALUE, 0},
    {"name", VALUE, 0},        {"at", VALUE, 0},
    {"size", VALUE, 0},        {"body", OBJECT, YOMP_CLASS_SPAWN},
    {"properties", OBJECT, 0}, {0}};

typedef struct key_check {
    yl_reader *reader;
    const yl_element *element;
    const char *owner;
    const known_key *keys;
    yomp_class kind;
} key_check;

static bool check_key(const key_check *check, const char *key, key_type type) {
    static const char *const types[] = {"a plain value", "an object", "a list of objects"};
    yl_place place = check->element->place;
    const char *likely = NULL;
    for (const known_key *known = check->keys; known->key; known++) {
        if (yl_one_slip_apart(key, known->key) || yl_same_word(key, known->key))
            likely = known->key;
        if (strcmp(key, known->key) != 0) continue;
        if (known->only_for && known->only_for != check->kind) {
            return YL_BAD(check->reader, place, "leave it out, or change the class",
                          "\"%s\" is only for a %s", key, yl_kind_name(known->only_for));
        }
        return type == known->type ||
               YL_BAD(check->reader, place, "see the manual's page on profiles",
                      "\"%s\" must be %s, but is %s", key, types[known->type], types[type]);
    }
    return yl_refuse_key(check->reader, place, check->owner, key, likely);
}

static bool check_keys(key_check check) {
    for (const char **pair = check.element->attributes; *pair; pair += 2) {
        if (!check_key(&check, *pair, VALUE)) return false;
    }
    YL_EACH_CHILD(child, check.element) {
        if (!check_key(&check, child->name, child->listed ? OBJECTS : OBJECT)) return false;
    }
    return true;
}

static bool read_class(yl_reader *reader, const yl_element *element, yomp_class *kind) {
    const char *name = yl_get_text(element, "class", "");
    const char *likely = NULL;
    for (*kind = YOMP_LEVEL_IGNORE; yl_kind_name(*kind); ++*kind) {
        if (yl_same_word(name, yl_kind_name(*kind))) return true;
        if (yl_one_slip_apart(name, yl_kind_name(*kind))) likely = yl_kind_name(*kind);
    }
    const char *remedy = likely ? yl_format(reader, "did you mean \"%s\"?", likely)
                                : "give it a \"class\" of Yomp's, such as solid, or ignore";
    return remedy &&
           YL_BAD(reader, element->place, remedy, "the class \"%.40s\" is not known", name);
}

static bool read_grouping(yl_reader *reader, const yl_element *element, yl_grouping *grouping) {
    static const char *const names[] = {"", "tiles", "rows", "columns", "blocks", "patches"};
    const char *name = yl_get_text(element, "group", "");
    for (*grouping = YL_USUAL_GROUPING; *grouping <= YL_PATCHES; ++*grouping) {
        if (yl_same_word(name, names[*grouping])) return true;
    }
    return YL_BAD(reader, element->place, "write tiles, rows, columns, blocks or patches",
                  "the group \"%.40s\" is not known", name);
}

static bool read_selector(yl_reader *reader, const yl_element *element, const char *key,
                          yl_selector *selector) {
    const char *text = yl_get_text(element, key, NULL);
    return !text || yl_parse_selector(reader, text, element->place, selector);
}

static bool read_given(yl_reader *reader, const yl_element *element, yl_tags *given) {
    given->place = element->place;
    given->name = yl_get_text(element, "name", NULL);
    const yl_element *properties = yl_child(element, "properties");
    if (!properties) return true;
    if (properties->first_child)
        return yl_refuse_key(reader, properties->place, "a class", properties->first_child->name,
                             NULL);
    for (const char **pair = properties->attributes; *pair; pair += 2) {
        yl_property property = {.key = pair[0], .value = pair[1], .place = properties->place};
        if (!YL_PUSH(reader, given->properties, property)) return false;
    }
    return true;
}

/* Reads an entry of "rules" or of "add". */
static bool read_rule(yl_reader *reader, const yl_element *element, yl_rule *rule) {
    bool added = yl_is_named(element, "add");
    key_check check = {reader, element, added ? "an addition" : "a rule",
                       added ? addition_keys : rule_keys, 0};
    /* A misspelt "class" is a key that is not known, and is best reported as one. */
    bool classed = yl_get_text(element, "class", NULL) != NULL;
    if (classed && !read_class(reader, element, &check.kind)) return false;
    if (!check_keys(check) || !yl_require(reader, element, "class") ||
        !yl_require(reader, element, added ? "at" : "pick"))
        return false;
    rule->kind = check.kind;
    rule->body = yl_child(element, "body");
    rule->for_in_turn = yl_get_text(element, "for_in_turn", NULL);
    yomp_body_def trial = yomp_default_body_def(1);
    if (!read_given(reader, element, &rule->given) ||
        !yl_read_body(reader, rule->body, 1, &trial) ||
        !read_grouping(reader, element, &rule->grouping) ||
        !yl_get_points(reader, element, "shape", &rule->shape) ||
        !yl_get_point(reader, element, "at_least", &rule->at_least) ||
        !read_selector(reader, element, "pick", &rule->selector) ||
        !read_selector(reader, element, "opens_nearest", &rule->opens_nearest) ||
        !read_selector(reader, element, "opens_all", &rule->opens_all) ||
        !read_selector(reader, element, "ends", &rule->ends))
        return false;
    return rule->shape.count != 1 ||
           YL_BAD(reader, element->place, "give two corners of a box, or the points of a polygon",
                  "the shape has only one point");
}

static bool is_rule(const yl_element *element) {
    return yl_is_named(element, "rules") || yl_is_named(element, "add");
}

/* Every section is checked, so that a slip shows at once, whichever level is read. */
static bool check_section(yl_reader *reader, const yl_element *section) {
    const char *owner = section->parent ? "a level" : "a profile";
    yomp_body_def trial = yomp_default_body_def(1);
    if (!check_keys((key_check){reader, section, owner, section_keys, 0}) ||
        !yl_read_body(reader, yl_child(section, "body"), 1, &trial))
        return false;
    if (section->parent && yl_child(section, "levels"))
        return yl_refuse_key(reader, section->place, owner, "levels", NULL);
    if (section->parent && yl_get_text(section, "version", NULL))
        return yl_refuse_key(reader, section->place, owner, "version", NULL);
    YL_EACH_CHILD(child, section) {
        yl_rule rule = {0};
        if (is_rule(child) && !read_rule(reader, child, &rule)) return false;
    }
    return true;
}

static bool enter_section(yl_reader *reader, const yl_element *section, yl_map *map,
                          yl_profile *profile) {
    for (int i = 0; i < MAP_PROPERTY_COUNT; i++) {
        const char *key = section_keys[i].key;
        yl_property property = {key, yl_get_text(section, key, NULL), .place = section->place};
        if (property.value && !YL_PUSH(reader, map->tags.properties, property)) return false;
    }
    bool detects = !profile->undetected;
    if (!yl_get_flag(reader, section, "detect", &detects) ||
        !yl_get_number(reader, section, "scale", &profile->scale) ||
        !yl_get_whole(reader, section, "headroom", 0, INT32_MAX, &profile->headroom))
        return false;
    profile->undetected = !detects;
    if (profile->scale > 0) return YL_PUSH(reader, profile->sections, *section);
    return YL_BAD(reader, section->place, "write the game's units to a map pixel, such as 2",
                  "the scale is %s, which is not above 0", yl_get_text(section, "scale", ""));
}

/* A level answers to its name in its project, and to any tail of its file's path. */
static bool names_level(const char *glob, const yl_map *map) {
    if (map->level_name && yl_matches_glob(glob, map->level_name)) return true;
    for (const char *tail = map->tags.place.file; *tail; tail += *tail != '\0') {
        if (yl_matches_glob(glob, tail)) return true;
        tail += strcspn(tail, "/\\");
    }
    return false;
}

/* It is read before any other key, whose meaning may depend on it. */
static bool check_profile_version(yl_reader *reader, const yl_element *root) {
    int64_t version = 1;
    return yl_get_whole(reader, root, "version", 1, INT32_MAX, &version) &&
           (version <= PROFILE_VERSION ||
            YL_BAD(reader, root->place, "use a newer Yomp",
                   "the profile is newer than Yomp " YOMP_VERSION
                   ": its version is %lld, and the latest known is %d",
                   (long long)version, PROFILE_VERSION));
}

bool yl_open_profile(yl_reader *reader, yl_map *map, yl_profile *profile) {
    const char *path = reader->def.profile;
    if (!path) return true;
    yl_element *root = yl_load_tree(reader, path, (yl_place){0});
    if (!root) return false;
    if (*root->name) {
        return YL_BAD(reader, root->place, "check that this is the right file",
                      "a profile is JSON, but this is XML");
    }
    profile->scale = 1;
    if (!check_profile_version(reader, root) || !check_section(reader, root) ||
        !enter_section(reader, root, map, profile))
        return false;
    const yl_element *levels = yl_child(root, "levels");
    if (!levels) return true;
    if (*levels->attributes) {
        return YL_BAD(reader, levels->place, "give each level's name an object",
                      "the level \"%.60s\" is a plain value", *levels->attributes);
    }
    YL_EACH_CHILD(level, levels) {
        if (!check_section(reader, level)) return false;
        if (names_level(level->name, map) && !enter_section(reader, level, map, profile))
            return false;
    }
    return true;
}

/* An addition is a layer of one object, and a rule that picks that layer alone. */
static bool add_thing(yl_reader *reader, const yl_element *element, yl_rule *rule, yl_map *map,
                      yl_layer ***end) {
    yl_layer *layer = yl_allocate(reader, sizeof *layer);
    if (!layer) return false;
    layer->tags = (yl_tags){.name = "", .class_name = "", .place = element->place};
    layer->path = "";
    layer->cell_size = map->layout.cell_size;
    layer->is_upright = true;
    **end = layer;
    *end = &layer->next;
    rule->selector = (yl_selector){.text = "added by the profile", .only_layer = layer};

    yl_object object = {.tags = layer->tags, .form = YL_RECTANGLE};
    return yl_get_point(reader, element, "at", &object.position) &&
           yl_get_point(reader, element, "size", &object.size) &&
           YL_PUSH(reader, layer->objects, object);
}

bool yl_apply_profile(const yl_profile *profile, yl_rules *rules, yl_map *map) {
    yl_reader *reader = rules->reader;
    yl_layer **end = &map->layers;
    while (*end)
        end = &(*end)->next;
    for (size_t i = 0; i < profile->sections.count; i++) {
        YL_EACH_CHILD(child, &profile->sections.items[i]) {
            if (!is_rule(child)) continue;
            yl_rule rule = {.origin = i > 0 ? YL_FOR_LEVEL : YL_FOR_GAME, .scale = profile->scale};
            if (!read_rule(reader, child, &rule) ||
                (yl_is_named(child, "add") && !add_thing(reader, child, &rule, map, &end)) ||
                !yl_add_rule(rules, &rule) || !yl_check_given(reader, &rule, rules->view))
                return false;
            yl_rule waypoints = {.kind = YL_WAYPOINT, .origin = YL_FOR_GAME, .selector = rule.ends};
            if (rule.ends.text && !yl_add_rule(rules, &waypoints)) return false;
        }
    }
    return true;
}

bool yl_read_profile_body(yl_reader *reader, const yl_profile *profile, yomp_body_def *body) {
    for (size_t i = 0; i < profile->sections.count; i++) {
        if (!yl_read_body(reader, yl_child(&profile->sections.items[i], "body"), profile->scale,
                          body))
            return false;
    }
    return true;
}
