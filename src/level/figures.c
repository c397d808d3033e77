#include "figures.h"

#include "text.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

typedef enum figure_type {
    AMOUNT, /* 0 or more */
    POSITIVE,
    SIGNED,
    SHARE, /* from 0 to 1 */
    WHOLE,
    FLAG,
    NAMES,
    LINK, /* names or objects; its field is in yl_links */
    NEEDS,
    INTEGRATION
} figure_type;

typedef struct figure {
    const char *key;
    size_t offset;
    figure_type type;
    bool scaled; /* it is a length, a speed or an acceleration */
    uint32_t classes;
    yomp_view view; /* 0 for both */
} figure;

#define ITEM(field) offsetof(yomp_item_def, field)
#define TOP YOMP_VIEW_TOP
#define SIDE YOMP_VIEW_SIDE

static const figure item_figures[] = {
    {"hp", ITEM(hp), AMOUNT, false, YL_OF(BREAKABLE), TOP},
    {"cost", ITEM(multiplier), POSITIVE, false, YL_OF(TERRAIN), TOP},
    {"count", ITEM(count), WHOLE, false, YL_OF(SPAWN), TOP},
    {"radius", ITEM(radius), AMOUNT, true, YL_OF(SPAWN), TOP},
    {"speed", ITEM(speed), POSITIVE, true, YL_OF(SPAWN), TOP},
    {"range", ITEM(range), AMOUNT, true, YL_OF(SPAWN), TOP},
    {"dps", ITEM(dps), AMOUNT, false, YL_OF(SPAWN), TOP},
    {"target", offsetof(yl_links, target), LINK, false, YL_OF(SPAWN), TOP},
    {"brain", offsetof(yl_links, brain), LINK, false, YL_OF(SPAWN), 0},
    {"quarry", offsetof(yl_links, quarry), LINK, false, YL_OF(SPAWN), 0},
    {"patrol", offsetof(yl_links, patrol), LINK, false, YL_OF(SPAWN), 0},
    {"sight", ITEM(sight), AMOUNT, true, YL_OF(SPAWN), 0},
    {"immune", ITEM(immune), NAMES, false, YL_OF(SPAWN), SIDE},
    {"intelligence", ITEM(intelligence), SHARE, false, YL_OF(SPAWN), SIDE},
    {"restlessness", ITEM(restlessness), SHARE, false, YL_OF(SPAWN), SIDE},
    {"teleport", ITEM(teleport), FLAG, false, YL_OF(SPAWN), SIDE},
    {"firm", ITEM(firm), FLAG, false, YL_OF(ONEWAY) | YL_OF(CRUMBLING) | YL_OF(MOVER), SIDE},
    {"delay", ITEM(delay), AMOUNT, false, YL_OF(CRUMBLING), SIDE},
    {"respawn", ITEM(respawn), AMOUNT, false, YL_OF(CRUMBLING), SIDE},
    {"swim", ITEM(swim), FLAG, false, YL_OF(WATER), SIDE},
    {"grace", ITEM(grace), AMOUNT, false, YL_OF(LAVA) | YL_OF(HAZARD), SIDE},
    {"opens", offsetof(yl_links, opens), LINK, false, YL_OF(PLATE), SIDE},
    {"for", offsetof(yl_links, owner), LINK, false, YL_OF(PLATE) | YL_OF(GOAL), SIDE},
    {"latch", ITEM(latch), FLAG, false, YL_OF(PLATE) | YL_DRIVEN, SIDE},
    {"needs", 0, NEEDS, false, YL_DRIVEN, SIDE},
    {"linger", ITEM(linger), AMOUNT, false, YL_DRIVEN, SIDE},
    {"open_speed", ITEM(open_speed), AMOUNT, true, YL_OF(DOOR), SIDE},
    {"close_speed", ITEM(close_speed), AMOUNT, true, YL_OF(DOOR), SIDE},
    {"dx", ITEM(travel.x), SIGNED, true, YL_OF(MOVER), SIDE},
    {"dy", ITEM(travel.y), SIGNED, true, YL_OF(MOVER), SIDE},
    {"speed", ITEM(speed), POSITIVE, true, YL_OF(MOVER), SIDE},
    {"wait", ITEM(wait), AMOUNT, false, YL_OF(MOVER), SIDE},
    {"touch", ITEM(touch), FLAG, false, YL_OF(GOAL), SIDE},
    {"reach", ITEM(reach), AMOUNT, true, YL_OF(GOAL), SIDE},
    {"wins_alone", ITEM(wins_alone), FLAG, false, YL_OF(GOAL), SIDE},
    {0}};

#define BODY(field, type, scaled) \
    { #field, offsetof(yomp_body_def, field), type, scaled, 0, 0 }

static const figure body_figures[] = {
    {"width", offsetof(yomp_body_def, size.x), POSITIVE, true, 0, 0},
    {"height", offsetof(yomp_body_def, size.y), POSITIVE, true, 0, 0},
    BODY(integration, INTEGRATION, false),
    BODY(step, POSITIVE, false),
    BODY(run_speed, POSITIVE, true),
    BODY(acceleration, POSITIVE, true),
    BODY(braking, AMOUNT, true),
    BODY(air_acceleration, AMOUNT, true),
    BODY(air_braking, AMOUNT, true),
    BODY(drag, AMOUNT, false),
    BODY(gravity, POSITIVE, true),
    BODY(fall_gravity, POSITIVE, false),
    BODY(fall_limit, POSITIVE, true),
    BODY(fast_fall, AMOUNT, true),
    BODY(jump_speed, AMOUNT, true),
    BODY(jump_cut, AMOUNT, true),
    BODY(jump_sustain, AMOUNT, false),
    BODY(coyote_time, AMOUNT, false),
    BODY(air_jumps, WHOLE, false),
    BODY(air_jump_window, AMOUNT, true),
    BODY(air_jump_after_fall, FLAG, false),
    BODY(jump_while_held, FLAG, false),
    BODY(ground_probe, AMOUNT, true),
    BODY(overlap_probe, AMOUNT, true),
    BODY(climb_speed, AMOUNT, true),
    BODY(descent_speed, AMOUNT, true),
    BODY(ladder_slip, SHARE, false),
    BODY(water_run, AMOUNT, false),
    BODY(water_acceleration, AMOUNT, false),
    BODY(water_jump, AMOUNT, false),
    BODY(water_gravity, AMOUNT, false),
    BODY(water_fall_limit, AMOUNT, true),
    {0}};

static bool refuse_value(yl_reader *reader, const yl_property *property, const char *remedy,
                         const char *fault) {
    return YL_BAD(reader, property->place, remedy, "the property %s is \"%.40s\", which is %s",
                  property->key, property->value, fault);
}

static bool read_number(yl_reader *reader, const yl_property *property, figure_type type,
                        double *value) {
    static const char *const remedies[] = {
        "write a number of 0 or more, such as 2.5", "write a number above 0, such as 2.5",
        "write a number such as -2.5", "write a number from 0 to 1, such as 0.5",
        "write a whole number of 0 or more"};
    const char *fault = !yl_parse_number(property->value, value)   ? "not a number"
                        : type != SIGNED && *value < 0             ? "negative"
                        : type == POSITIVE && *value == 0          ? "zero"
                        : type == SHARE && *value > 1              ? "above 1"
                        : type == WHOLE && *value != floor(*value) ? "not whole"
                        : type == WHOLE && *value > UINT32_MAX     ? "too large"
                                                                   : NULL;
    return !fault || refuse_value(reader, property, remedies[type], fault);
}

/* A goal's "any" is about the characters, and its "all" about the plates. */
static bool read_needs(yl_reader *reader, const yl_property *property, yomp_item_def *item) {
    item->needs_all = yl_same_word(property->value, "all");
    if (item->kind == YOMP_CLASS_GOAL) item->wins_alone = !item->needs_all;
    return item->needs_all || yl_same_word(property->value, "any") ||
           refuse_value(reader, property, "write all or any", "not known");
}

static bool read_figure(yl_reader *reader, const figure *entry, const yl_property *property,
                        double scale, void *owner) {
    void *field = (char *)owner + entry->offset;
    double number = 0;
    switch (entry->type) {
    case FLAG:
        return yl_parse_flag(property->value, field) ||
               refuse_value(reader, property, "write true or false", "not true or false");
    case NAMES:
        *(const char **)field = property->value;
        return true;
    case LINK:
        *(const yl_property **)field = property;
        return true;
    case NEEDS:
        return read_needs(reader, property, owner);
    case INTEGRATION:
        *(yomp_integration *)field = yl_same_word(property->value, "speed_first");
        return *(yomp_integration *)field == YOMP_INTEGRATE_SPEED_FIRST ||
               yl_same_word(property->value, "exact") ||
               refuse_value(reader, property, "write exact or speed_first", "not known");
    case WHOLE:
        if (!read_number(reader, property, WHOLE, &number)) return false;
        *(uint32_t *)field = (uint32_t)number;
        return true;
    default:
        if (!read_number(reader, property, entry->type, &number)) return false;
        *(double *)field = entry->scaled ? number / scale : number;
        return true;
    }
}

bool yl_check_key(yl_reader *reader, const yl_tags *tags, const char *key) {
    const yl_property *ours = yl_find_property(tags, key);
    if (ours) {
        return strcmp(ours->key, key) == 0 ||
               yl_warn(reader, ours->place, "the property \"%s\" is read as \"%s\"", ours->key,
                       key);
    }
    for (size_t i = 0; i < tags->properties.count; i++) {
        const yl_property *other = &tags->properties.items[i];
        bool sibling =
            strlen(key) == 2 && (yl_same_word(other->key, "dx") || yl_same_word(other->key, "dy"));
        if (!sibling && yl_one_slip_apart(other->key, key) &&
            !yl_warn(reader, other->place, "the property \"%s\" is ignored; did you mean \"%s\"?",
                     other->key, key))
            return false;
    }
    return true;
}

static bool applies(const figure *entry, yomp_class kind, yomp_view view) {
    return kind >= 0 && entry->classes & YL_BIT(kind) && (!entry->view || entry->view == view);
}

/* A rule's "prop:KEY" stands for the thing's own property of that key. */
static const yl_property *find_value(const yl_rule *rule, yl_thing thing, const char *key,
                                     double *scale) {
    static const char borrowed[] = "prop:";
    const yl_property *given = yl_find_property(&rule->given, key);
    *scale = given ? rule->scale : 1;
    if (!given) return yl_inherited_property(thing, key);
    if (strncmp(given->value, borrowed, strlen(borrowed)) != 0) return given;
    return yl_inherited_property(thing, given->value + strlen(borrowed));
}

bool yl_read_figures(const yl_rules *rules, const yl_rule *rule, yl_thing thing,
                     yomp_item_def *item, yl_links *links) {
    yl_reader *reader = rules->reader;
    for (const figure *entry = item_figures; entry->key; entry++) {
        if (!applies(entry, item->kind, rules->view)) continue;
        for (yl_lineage walk = {.rest = thing}; yl_next_ancestor(&walk);) {
            if (!yl_check_key(reader, walk.tags, entry->key)) return false;
        }
        double scale = 1;
        const yl_property *property = find_value(rule, thing, entry->key, &scale);
        void *owner = entry->type == LINK ? (void *)links : item;
        yomp_item_def before = *item;
        if (property && !read_figure(reader, entry, property, scale, owner)) {
            /* What was only detected is another game's, and so is the meaning of its keys. */
            *item = before;
            if (!rule->clue ||
                !yl_warn(reader, (yl_place){0}, "%s, and is ignored", reader->error.cause))
                return false;
        }
        if (!property && item->kind == YOMP_CLASS_TERRAIN &&
            !yl_warn(reader, reader->place, "terrain with no \"cost\" is plain ground"))
            return false;
    }
    return true;
}

bool yl_same_figures(const yomp_item_def *a, const yomp_item_def *b) {
    for (const figure *entry = item_figures; entry->key; entry++) {
        size_t size = entry->type < WHOLE    ? sizeof(double)
                      : entry->type == WHOLE ? sizeof(uint32_t)
                      : entry->type == FLAG  ? sizeof(bool)
                                             : 0;
        if (memcmp((const char *)a + entry->offset, (const char *)b + entry->offset, size) != 0)
            return false;
    }
    return a->needs_all == b->needs_all;
}

bool yl_refuse_key(yl_reader *reader, yl_place place, const char *owner, const char *key,
                   const char *likely) {
    const char *remedy = likely ? yl_format(reader, "did you mean \"%s\"?", likely)
                                : "the manual's page on profiles lists the keys";
    return remedy && YL_BAD(reader, place, remedy, "%s has no key \"%.60s\"", owner, key);
}

/* `rule` is NULL for a body. */
static const figure *find_figure(yl_reader *reader, const yl_rule *rule, yomp_view view,
                                 const yl_property *property) {
    const char *likely = NULL;
    for (const figure *entry = rule ? item_figures : body_figures; entry->key; entry++) {
        if (rule && !applies(entry, rule->kind, view)) continue;
        if (yl_same_word(entry->key, property->key)) return entry;
        if (yl_one_slip_apart(entry->key, property->key)) likely = entry->key;
    }
    const char *owner =
        rule ? yl_format(reader, "the class %s", yl_kind_name(rule->kind)) : "a body";
    if (owner) yl_refuse_key(reader, property->place, owner, property->key, likely);
    return NULL;
}

bool yl_check_given(yl_reader *reader, const yl_rule *rule, yomp_view view) {
    for (size_t i = 0; i < rule->given.properties.count; i++) {
        if (!find_figure(reader, rule, view, &rule->given.properties.items[i])) return false;
    }
    return true;
}

bool yl_read_body(yl_reader *reader, const yl_element *figures, double scale, yomp_body_def *body) {
    if (!figures) return true;
    if (figures->first_child)
        return yl_refuse_key(reader, figures->place, "a body", figures->first_child->name, NULL);
    for (const char **pair = figures->attributes; *pair; pair += 2) {
        if (strcmp(pair[0], "about") == 0) continue;
        yl_property property = {.key = pair[0], .value = pair[1], .place = figures->place};
        const figure *entry = find_figure(reader, NULL, 0, &property);
        if (!entry || !read_figure(reader, entry, &property, scale, body)) return false;
    }
    return true;
}
