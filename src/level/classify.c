#include "classify.h"

#include "text.h"

#include <math.h>
#include <string.h>

/* Shorter words are one slip from too many others: "goal" from "coal" and "goat". */
enum { SHORTEST_CHECKED_CLASS = 5 };

static bool add_rule(yl_classifier *classifier, yomp_class kind, const char *text) {
    static const char *const prefixes[] = {"layer:", "class:", "name:", "prop:"};
    yl_reader *reader = classifier->reader;
    yl_rule rule = {.kind = kind, .text = text};
    for (yl_selector selector = YL_BY_LAYER; selector <= YL_BY_PROPERTY; selector++) {
        size_t length = strlen(prefixes[selector]);
        if (strncmp(text, prefixes[selector], length) != 0) continue;
        rule.selector = selector;
        rule.word = text + length;
    }
    const char *equals = rule.selector == YL_BY_PROPERTY ? strchr(text, '=') : NULL;
    if (!rule.word || !*rule.word || equals == rule.word) {
        return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0},
                       "use layer:GLOB, class:NAME, name:NAME or prop:KEY[=VALUE]",
                       "\"%s\" is not a selector", text);
    }
    if (equals) {
        rule.value = equals + 1;
        rule.word = yl_copy_text(reader, rule.word, (size_t)(equals - rule.word));
    }
    return rule.word && YL_PUSH(reader, classifier->rules, rule);
}

bool yl_classifier_open(yl_reader *reader, yl_classifier *classifier) {
    classifier->reader = reader;
    for (yomp_class kind = 0; yomp_class_name(kind); kind++) {
        const char *text = yl_format(reader, "class:%s", yomp_class_name(kind));
        if (!text || !add_rule(classifier, kind, text)) return false;
    }
    classifier->own_rule_count = classifier->rules.count;

    const yomp_level_def *def = &reader->def;
    size_t stride = def->rule_stride ? def->rule_stride : sizeof(yomp_level_rule);
    for (uint32_t i = 0; i < def->rule_count; i++) {
        yomp_level_rule rule = {0, NULL};
        if (def->rules && stride >= sizeof rule)
            memcpy(&rule, (const char *)def->rules + i * stride, sizeof rule);
        if (!rule.selector || !yomp_class_name(rule.kind)) {
            return YL_FAIL(reader, YOMP_ERROR_ARGUMENT, (yl_place){0},
                           "give each rule a YOMP_CLASS_ and a selector",
                           "rule %lu is missing or incomplete", (unsigned long)i);
        }
        if (!add_rule(classifier, rule.kind, rule.selector)) return false;
    }
    return true;
}

/* One of the places where a thing's marks may be. A walk visits them from the nearest. */
typedef struct lineage {
    yl_thing rest;
    const yl_tags *tags;
    const yl_layer *layer; /* if `tags` are a layer's or a group's */
} lineage;

static bool next_ancestor(lineage *walk) {
    yl_thing *rest = &walk->rest;
    if (rest->collider) {
        walk->tags = &rest->collider->tags;
        rest->collider = NULL;
    } else if (rest->object) {
        walk->tags = &rest->object->tags;
        rest->object = NULL;
    } else if (rest->tile) {
        walk->tags = &rest->tile->tags;
        rest->tile = NULL;
    } else if (rest->layer) {
        walk->layer = rest->layer;
        walk->tags = &rest->layer->tags;
        rest->layer = rest->layer->group;
    } else {
        return false;
    }
    return true;
}

static const yl_property *inherited_property(yl_thing thing, const char *key) {
    for (lineage walk = {.rest = thing}; next_ancestor(&walk);) {
        const yl_property *property = yl_find_property(walk.tags, key);
        if (property) return property;
    }
    return NULL;
}

static bool has_value(const yl_property *property, const char *wanted) {
    double number = 0;
    double wanted_number = 0;
    bool numeric = yl_parse_number(property->value, &number);
    if (!wanted) return numeric ? number != 0 : !yl_same_word(property->value, "false");
    if (numeric && yl_parse_number(wanted, &wanted_number)) return number == wanted_number;
    return yl_same_word(property->value, wanted);
}

static bool rule_matches(const yl_rule *rule, yl_thing thing, const lineage *at) {
    switch (rule->selector) {
    case YL_BY_LAYER:
        return at->layer && (yl_matches_glob(rule->word, at->tags->name) ||
                             yl_matches_glob(rule->word, at->layer->path));
    case YL_BY_CLASS:
        return yl_same_word(rule->word, at->tags->class_name);
    case YL_BY_NAME:
        return !at->layer && yl_same_word(rule->word, at->tags->name);
    case YL_BY_PROPERTY:
        break;
    }
    /* A tile's "solid = false" overrides its layer's "solid = true". */
    const yl_property *property = yl_find_property(at->tags, rule->word);
    return property && property == inherited_property(thing, rule->word) &&
           has_value(property, rule->value);
}

bool yl_check_keys(yl_reader *reader, const yl_tags *tags, const char *const *keys) {
    for (; *keys; keys++) {
        const yl_property *ours = yl_find_property(tags, *keys);
        if (ours && strcmp(ours->key, *keys) != 0 &&
            !yl_warn(reader, ours->place, "the property \"%s\" is read as \"%s\"", ours->key,
                     *keys))
            return false;
        for (size_t i = 0; !ours && i < tags->properties.count; i++) {
            const yl_property *other = &tags->properties.items[i];
            if (yl_one_slip_apart(other->key, *keys) &&
                !yl_warn(reader, other->place,
                         "the property \"%s\" is ignored; did you mean \"%s\"?", other->key, *keys))
                return false;
        }
    }
    return true;
}

typedef enum number_range { FROM_ZERO, ABOVE_ZERO, WHOLE } number_range;

/* Where the property is missing, leaves the value as it was. */
static bool read_figure(yl_reader *reader, yl_thing thing, const char *key, number_range range,
                        double *value) {
    static const char *const remedies[] = {"write a number of 0 or more, such as 2.5",
                                           "write a number above 0, such as 2.5",
                                           "write a whole number of 0 or more"};
    const yl_property *property = inherited_property(thing, key);
    if (!property) return true;
    const char *fault = !yl_parse_number(property->value, value)    ? "not a number"
                        : *value < 0                                ? "negative"
                        : range == ABOVE_ZERO && *value == 0        ? "zero"
                        : range == WHOLE && *value != floor(*value) ? "not whole"
                        : range == WHOLE && *value > UINT32_MAX     ? "too large"
                                                                    : NULL;
    return !fault ||
           YL_BAD(reader, property->place, remedies[range],
                  "the property %s is \"%.40s\", which is %s", key, property->value, fault);
}

static const yl_object *object_with_id(const yl_map *map, double id) {
    for (const yl_layer *layer = map->layers; layer; layer = layer->next) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            if (layer->objects.items[i].id == id) return &layer->objects.items[i];
        }
    }
    return NULL;
}

static bool read_target(const yl_classifier *classifier, yl_thing thing, const char **target) {
    const yl_property *property = inherited_property(thing, "target");
    if (!property) return true;
    double id = 0;
    if (!property->names_object || !yl_parse_number(property->value, &id)) {
        *target = property->value;
        return true;
    }
    if (id == 0) return true; /* Tiled's "no object" */
    const yl_object *goal = object_with_id(classifier->map, id);
    if (!goal || !*goal->tags.name) {
        return YL_BAD(classifier->reader, property->place, "point it at a goal that has a name",
                      "the target is object %.0f, which %s", id,
                      goal ? "has no name" : "is not on the map");
    }
    *target = goal->tags.name;
    return true;
}

static bool read_spawn(const yl_classifier *classifier, yl_thing thing, yomp_item_def *item) {
    yl_reader *reader = classifier->reader;
    const yl_property *brain = inherited_property(thing, "brain");
    if (brain) {
        return YL_BAD(reader, brain->place, "remove the property",
                      "a spawn with a brain is an agent, and agents are not supported");
    }
    double count = item->count;
    if (!read_figure(reader, thing, "count", WHOLE, &count)) return false;
    item->count = (uint32_t)count;
    return read_figure(reader, thing, "radius", FROM_ZERO, &item->radius) &&
           read_figure(reader, thing, "speed", ABOVE_ZERO, &item->speed) &&
           read_figure(reader, thing, "range", FROM_ZERO, &item->range) &&
           read_figure(reader, thing, "dps", FROM_ZERO, &item->dps) &&
           read_target(classifier, thing, &item->target);
}

static bool read_figures(const yl_classifier *classifier, yl_thing thing, const yl_tags *marked,
                         yomp_item_def *item) {
    static const char *const keys[][7] = {
        [YOMP_CLASS_BREAKABLE] = {"hp"},
        [YOMP_CLASS_TERRAIN] = {"cost"},
        [YOMP_CLASS_SPAWN] = {"count", "radius", "speed", "range", "dps", "target"},
        [YOMP_CLASS_GOAL] = {NULL}};
    yl_reader *reader = classifier->reader;
    for (lineage walk = {.rest = thing}; next_ancestor(&walk);) {
        if (!yl_check_keys(reader, walk.tags, keys[item->kind])) return false;
    }
    if (item->kind == YOMP_CLASS_SPAWN) return read_spawn(classifier, thing, item);
    if (item->kind == YOMP_CLASS_BREAKABLE)
        return read_figure(reader, thing, "hp", FROM_ZERO, &item->hp);
    if (item->kind != YOMP_CLASS_TERRAIN) return true;
    if (!inherited_property(thing, "cost"))
        return yl_warn(reader, marked->place, "terrain with no \"cost\" is plain ground");
    return read_figure(reader, thing, "cost", ABOVE_ZERO, &item->multiplier);
}

static bool check_class_spelling(yl_reader *reader, const yl_tags *tags) {
    for (yomp_class kind = 0; *tags->class_name && yomp_class_name(kind); kind++) {
        const char *ours = yomp_class_name(kind);
        if (strlen(ours) < SHORTEST_CHECKED_CLASS || !yl_one_slip_apart(tags->class_name, ours))
            continue;
        return yl_warn(reader, tags->place, "the class \"%s\" is ignored; did you mean \"%s\"?",
                       tags->class_name, ours);
    }
    return true;
}

bool yl_classify(yl_classifier *classifier, yl_thing thing, yl_meaning *meaning) {
    meaning->picked = false;
    for (lineage walk = {.rest = thing}; next_ancestor(&walk);) {
        const yl_rule *winner = NULL;
        for (size_t i = 0; i < classifier->rules.count; i++) {
            yl_rule *rule = &classifier->rules.items[i];
            if (!rule_matches(rule, thing, &walk)) continue;
            rule->matched = true;
            winner = rule;
        }
        if (!winner) {
            if (!check_class_spelling(classifier->reader, walk.tags)) return false;
            continue;
        }
        *meaning = (yl_meaning){.picked = true,
                                .by_collider = thing.collider && walk.tags == &thing.collider->tags,
                                .by_layer = walk.layer != NULL,
                                .label = walk.tags->class_name,
                                .item = classifier->defaults};
        if (walk.layer && *walk.tags->name) meaning->label = walk.tags->name;
        if (!*meaning->label) meaning->label = yomp_class_name(winner->kind);
        meaning->item.kind = winner->kind;
        meaning->item.rule = winner->text;
        return read_figures(classifier, thing, walk.tags, &meaning->item);
    }
    return true;
}
