#include "selector.h"

#include "text.h"

#include <string.h>

#define AND " and "
#define NOT "not "

bool yl_next_ancestor(yl_lineage *walk) {
    yl_thing *rest = &walk->rest;
    if (rest->collider) {
        walk->tags = &rest->collider->tags;
        walk->rank = YL_ON_COLLIDER;
        rest->collider = NULL;
    } else if (rest->object) {
        walk->tags = &rest->object->tags;
        walk->rank = YL_ON_OBJECT;
        rest->object = NULL;
    } else if (rest->stamp && rest->stamp->tile) {
        walk->tags = &rest->stamp->tile->tags;
        walk->rank = YL_ON_TILE;
        rest->stamp = NULL;
    } else if (rest->layer) {
        walk->rank = walk->layer ? walk->rank + 1 : YL_ON_LAYER;
        walk->layer = rest->layer;
        walk->tags = &rest->layer->tags;
        rest->layer = rest->layer->group;
    } else {
        return false;
    }
    return true;
}

const yl_property *yl_inherited_property(yl_thing thing, const char *key) {
    for (yl_lineage walk = {.rest = thing}; yl_next_ancestor(&walk);) {
        const yl_property *property = yl_find_property(walk.tags, key);
        if (property) return property;
    }
    return NULL;
}

/* What follows the "layer:" or "not class:" that `text` starts with, or NULL. */
static const char *scan_prefix(const char *text, yl_condition *condition) {
    static const char *const prefixes[] = {"layer:", "class:", "name:", "prop:", "tile:", "id:"};
    condition->negated = strncmp(text, NOT, strlen(NOT)) == 0;
    if (condition->negated) text += strlen(NOT);
    for (yl_aspect aspect = YL_BY_LAYER; aspect <= YL_BY_ID; aspect++) {
        condition->aspect = aspect;
        size_t length = strlen(prefixes[aspect]);
        if (strncmp(text, prefixes[aspect], length) == 0) return text + length;
    }
    return NULL;
}

/* An "and" counts only before a prefix, since a layer may be called "Walls and doors". */
static const char *end_of_condition(const char *text) {
    yl_condition next;
    const char *end = strstr(text, AND);
    while (end && !scan_prefix(end + strlen(AND), &next))
        end = strstr(end + 1, AND);
    return end ? end : text + strlen(text);
}

static bool scan_range(const char *text, yl_condition *condition) {
    const char *rest = yl_is_digit(*text) ? yl_scan_number(text, &condition->first) : NULL;
    condition->last = condition->first;
    if (rest && *rest == '-') rest = yl_scan_number(rest + 1, &condition->last);
    return rest && !*rest && condition->first <= condition->last;
}

static bool split_word(char *word, yl_condition *condition) {
    condition->word = word;
    if (condition->aspect == YL_BY_ID) return scan_range(word, condition);
    char *cut = condition->aspect == YL_BY_PROPERTY ? strchr(word, '=')
                : condition->aspect == YL_BY_TILE   ? strrchr(word, ':')
                                                    : NULL;
    if (cut) {
        *cut = '\0';
        condition->value = cut + 1;
    }
    if (condition->aspect != YL_BY_TILE) return *word != '\0';
    if (!cut) condition->word = "*";
    return scan_range(cut ? cut + 1 : word, condition);
}

bool yl_parse_selector(yl_reader *reader, const char *text, yl_place place, yl_selector *selector) {
    *selector = (yl_selector){.text = text};
    for (const char *at = text;; at += strlen(AND)) {
        yl_condition condition = {0};
        const char *start = scan_prefix(at, &condition);
        if (!start) break;
        at = end_of_condition(start);
        char *word = yl_copy_text(reader, start, (size_t)(at - start));
        if (!word) return false;
        if (!split_word(word, &condition)) break;
        if (!YL_PUSH(reader, selector->conditions, condition)) return false;
        if (!*at) return true;
    }
    return YL_FAIL(reader, place.file ? YOMP_ERROR_FORMAT : YOMP_ERROR_ARGUMENT, place,
                   "use layer:GLOB, class:NAME, name:NAME, prop:KEY[=VALUE], "
                   "tile:[TILESET:]FIRST[-LAST] or id:FIRST[-LAST]",
                   "\"%s\" is not a selector", text);
}

static bool has_value(const yl_property *property, const char *wanted) {
    double number = 0;
    double wanted_number = 0;
    bool flag = true;
    bool wanted_flag = true;
    bool numeric = yl_parse_number(property->value, &number);
    bool boolean = yl_parse_flag(property->value, &flag);
    if (!wanted) return numeric ? number != 0 : flag;
    if (numeric && yl_parse_number(wanted, &wanted_number)) return number == wanted_number;
    if (boolean && yl_parse_flag(wanted, &wanted_flag)) return flag == wanted_flag;
    return yl_matches_glob(wanted, property->value);
}

static bool in_range(const yl_condition *condition, uint32_t id) {
    return id >= condition->first && id <= condition->last;
}

static bool bears_word(const yl_condition *condition, const yl_lineage *at) {
    if (condition->aspect == YL_BY_LAYER) {
        return at->layer && (yl_matches_glob(condition->word, at->tags->name) ||
                             yl_matches_glob(condition->word, at->layer->path));
    }
    const char *word = condition->aspect == YL_BY_CLASS ? at->tags->class_name
                       : at->layer                      ? ""
                                                        : at->tags->name;
    return *word && yl_matches_glob(condition->word, word);
}

static yl_rank find_mark(const yl_condition *condition, yl_thing thing) {
    if (condition->aspect == YL_BY_ID)
        return thing.object && in_range(condition, thing.object->id) ? YL_ON_OBJECT : YL_NOWHERE;
    if (condition->aspect == YL_BY_TILE) {
        bool shown = thing.stamp && in_range(condition, thing.stamp->id) &&
                     yl_matches_glob(condition->word, thing.stamp->tileset->name);
        return shown ? YL_ON_TILE : YL_NOWHERE;
    }
    for (yl_lineage walk = {.rest = thing}; yl_next_ancestor(&walk);) {
        if (condition->aspect != YL_BY_PROPERTY) {
            if (bears_word(condition, &walk)) return walk.rank;
            continue;
        }
        /* A tile's "solid = false" overrides its layer's "solid = true". */
        const yl_property *property = yl_find_property(walk.tags, condition->word);
        if (property) return has_value(property, condition->value) ? walk.rank : YL_NOWHERE;
    }
    return YL_NOWHERE;
}

yl_rank yl_select(const yl_selector *selector, yl_thing thing) {
    if (selector->only_layer)
        return thing.layer == selector->only_layer ? YL_ON_OBJECT : YL_NOWHERE;
    yl_rank nearest = YL_FAR;
    for (size_t i = 0; i < selector->conditions.count; i++) {
        const yl_condition *condition = &selector->conditions.items[i];
        yl_rank rank = find_mark(condition, thing);
        if ((rank == YL_NOWHERE) != condition->negated) return YL_NOWHERE;
        if (rank < nearest) nearest = rank;
    }
    return nearest;
}
