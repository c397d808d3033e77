#include "detect.h"

#include "text.h"
#include "words.h"

typedef enum clue_source {
    TILE_FLAG,   /* a true property of a tile or a layer */
    OBJECT_FLAG, /* or of an object too */
    LAYER_NAME,
    SURE_NAME,    /* a layer's, which holds whatever its tiles' properties say */
    ART_NAME,     /* the same, of a layer that is otherwise taken for art */
    OBJECT_LABEL, /* its class, or without one, its name */
    TILE_LABEL,
    ANY_MARK, /* any of those */
    COLLIDER,
    ONLY_LAYER
} clue_source;

struct yl_clue {
    yomp_class kind;
    yomp_view view; /* 0 for both */
    clue_source source;
    bool loses_ties;
    const char *patterns, *vetoes; /* as yl_says() takes them */
    const char *reason;
};

#define TOP YOMP_VIEW_TOP
#define SIDE YOMP_VIEW_SIDE
#define DENIED " non| no | not "
#define SCENERY DENIED "| deco| shadow | back | bg | background | top $| sign | moving "
#define NOT_SOLID SCENERY "| one way | oneway "
#define COLLIDES "^ collide $|^ collidable $|^ solid $|^ collision $"
#define WALLS " wall | blocking | blocked | block | solid | obstacle | barrier | impassable "
#define CALLED_WALL " wall $| block $| platform $| collision $| collider $| obstacle $"
#define OPEN "^ empty $|^ air $|^ none $|^ walkable $|^ passable $"
#define OPEN_FROM_ABOVE OPEN "|^ floor $|^ ground $|^ grass $|^ path $|^ road $"
#define FOR_COLLISION "a layer named for collision"
#define USUAL "a usual name"

/* For each class, the surest first. */
static const yl_clue clues[] = {
    {YOMP_CLASS_SOLID, 0, TILE_FLAG, false, COLLIDES, "", "a property for collision"},
    {YOMP_CLASS_SOLID, TOP, SURE_NAME, false, " colli", DENIED, FOR_COLLISION},
    {YOMP_CLASS_SOLID, SIDE, SURE_NAME, false, " colli", DENIED, FOR_COLLISION},
    {YOMP_CLASS_SOLID, 0, OBJECT_LABEL, false, CALLED_WALL, NOT_SOLID, "objects called so"},
    {YOMP_CLASS_SOLID, 0, OBJECT_FLAG, false, COLLIDES, "", "a property for collision"},
    {YOMP_CLASS_SOLID, TOP, LAYER_NAME, false, WALLS, NOT_SOLID, "a usual layer name"},
    {YOMP_CLASS_SOLID, SIDE, LAYER_NAME, false, WALLS "| ground | floor | terrain ",
     NOT_SOLID "| fore ", "a usual layer name"},
    {YOMP_CLASS_SOLID, SIDE, LAYER_NAME, false, " platform ", NOT_SOLID, "a usual layer name"},
    {YOMP_CLASS_SOLID, 0, TILE_LABEL, false, CALLED_WALL, NOT_SOLID, "tiles called so"},
    {YOMP_CLASS_SOLID, 0, TILE_FLAG, false,
     "^ blocked $|^ blocking $|^ impassable $|^ obstacle $|^ wall $", "",
     "a property for collision"},
    {YOMP_CLASS_SOLID, 0, ART_NAME, false, " colli", SCENERY, FOR_COLLISION},
    {YOMP_CLASS_SOLID, 0, COLLIDER, false, "", DENIED, "tile collision shapes"},
    {YOMP_CLASS_SOLID, TOP, ONLY_LAYER, false, "", DENIED "| ground | floor ",
     "the only tile layer"},
    {YOMP_CLASS_SOLID, SIDE, ONLY_LAYER, false, "", DENIED, "the only tile layer"},

    {YOMP_CLASS_BREAKABLE, TOP, ANY_MARK, false, " breakable | destructible | destroyable ", DENIED,
     USUAL},
    {YOMP_CLASS_BREAKABLE, TOP, OBJECT_LABEL, true, "^ brick $", "", USUAL},
    {YOMP_CLASS_SPAWN, 0, OBJECT_LABEL, false,
     "^ player $|^ hero $|^ player spawn $|^ player start $|^ spawn $|^ start $", "", USUAL},
    {YOMP_CLASS_GOAL, 0, OBJECT_LABEL, false, "^ goal $|^ exit $|^ finish $", "", USUAL},
    {YOMP_CLASS_GOAL, 0, TILE_LABEL, false, "^ goal $|^ exit $|^ finish $", "", USUAL},
    {YOMP_CLASS_GOAL, SIDE, OBJECT_LABEL, false, "^ flag $", "", USUAL},
    {YOMP_CLASS_LADDER, SIDE, ANY_MARK, false, " ladder | climbable ", SCENERY, USUAL},
    {YOMP_CLASS_LADDER, SIDE, LAYER_NAME, true, "^ stair $", "", USUAL},
    {YOMP_CLASS_WATER, SIDE, ANY_MARK, true, "^ water $", "", USUAL},
    {YOMP_CLASS_LAVA, SIDE, ANY_MARK, false, "^ lava $", "", USUAL},
    {YOMP_CLASS_HAZARD, SIDE, ANY_MARK, false,
     " hazard | spike | death | deadly | kill | killing | dont touch ", SCENERY, USUAL},
    {YOMP_CLASS_CHECKPOINT, SIDE, OBJECT_LABEL, false, "^ checkpoint $|^ check $", "", USUAL},
    {YOMP_CLASS_ONEWAY, SIDE, ANY_MARK, false,
     " one way | oneway | jump through | pass through | semi solid | semisolid ", DENIED, USUAL},
    {YOMP_CLASS_ONEWAY, SIDE, OBJECT_LABEL, true, " platform $", SCENERY, USUAL},
    {YOMP_CLASS_ONEWAY, SIDE, LAYER_NAME, true, " platform ", SCENERY, USUAL}};

static bool fits(const yl_clue *clue, const char *name) {
    if (!*name) return false;
    yl_words words = yl_split_words(name);
    return yl_says(&words, clue->patterns) && !yl_says(&words, clue->vetoes);
}

static bool is_vetoed(const yl_clue *clue, const yl_layer *layer) {
    yl_words words = yl_split_words(layer->tags.name);
    return yl_says(&words, clue->vetoes);
}

/* Before tiles had classes, people gave them a property for it. */
static yl_finding find_label(const yl_clue *clue, const yl_lineage *at) {
    const yl_property *class_key = yl_find_property(at->tags, "class");
    const yl_property *type_key = yl_find_property(at->tags, "type");
    yl_finding label = {at->rank, "name:", at->tags->name};
    if (type_key) label = (yl_finding){at->rank, "prop:type=", type_key->value};
    if (class_key) label = (yl_finding){at->rank, "prop:class=", class_key->value};
    if (*at->tags->class_name) label = (yl_finding){at->rank, "class:", at->tags->class_name};
    if (!fits(clue, label.word)) label.rank = YL_NOWHERE;
    return label;
}

static bool is_true(const yl_property *property) {
    bool flag = false;
    return property && yl_parse_flag(property->value, &flag) && flag;
}

static yl_finding find_flag(const yl_clue *clue, yl_thing thing, const yl_lineage *at) {
    for (size_t i = 0; i < at->tags->properties.count; i++) {
        const yl_property *property = &at->tags->properties.items[i];
        if (is_true(property) && fits(clue, property->key) &&
            is_true(yl_inherited_property(thing, property->key)))
            return (yl_finding){at->rank, "prop:", property->key};
    }
    return (yl_finding){YL_NOWHERE, "", ""};
}

static yl_finding find_on(const yl_clue *clue, yl_thing thing, const yl_lineage *at) {
    clue_source source = clue->source;
    bool any = source == ANY_MARK;
    yl_finding found = {YL_NOWHERE, "", ""};
    if (!at->layer && (any || source == (at->rank == YL_ON_TILE ? TILE_LABEL : OBJECT_LABEL)) &&
        (any || at->rank != YL_ON_COLLIDER))
        found = find_label(clue, at);
    bool by_name = thing.layer->is_art ? source == ART_NAME
                                       : any || source == LAYER_NAME || source == SURE_NAME;
    if (at->layer && by_name && fits(clue, at->tags->name) && !is_vetoed(clue, thing.layer))
        found = (yl_finding){at->rank, "layer:", at->tags->name};
    if (found.rank == YL_NOWHERE &&
        (any || source == OBJECT_FLAG || (source == TILE_FLAG && at->rank >= YL_ON_TILE)))
        found = find_flag(clue, thing, at);
    return found;
}

/* Whether a thing says of itself that it is no wall, whatever its layer suggests. */
static bool is_open(const yl_clue *clue, yl_thing thing) {
    const yl_tile *tile = thing.stamp ? thing.stamp->tile : NULL;
    if (tile && clue->view) {
        yl_words words = yl_split_words(tile->tags.class_name);
        if (yl_says(&words, clue->view == TOP ? OPEN_FROM_ABOVE : OPEN)) return true;
    }
    for (yl_lineage walk = {.rest = thing}; clue->source != SURE_NAME && yl_next_ancestor(&walk);) {
        for (size_t i = walk.tags->properties.count; i-- > 0;) {
            const yl_property *property = &walk.tags->properties.items[i];
            bool collides = true;
            if (!yl_parse_flag(property->value, &collides)) continue;
            yl_words words = yl_split_words(property->key);
            if (yl_says(&words, COLLIDES)) return !collides;
        }
    }
    return false;
}

yl_finding yl_find_clue(const yl_clue *clue, yl_thing thing) {
    yl_finding found = {YL_NOWHERE, "", ""};
    if (clue->source == COLLIDER) {
        if (thing.collider && !thing.layer->is_art && !is_vetoed(clue, thing.layer))
            found.rank = YL_FAR;
    } else if (clue->source == ONLY_LAYER) {
        if (!thing.object && !thing.layer->is_art && !is_vetoed(clue, thing.layer))
            found = (yl_finding){YL_FAR, "layer:", thing.layer->tags.name};
    } else {
        for (yl_lineage walk = {.rest = thing};
             found.rank == YL_NOWHERE && yl_next_ancestor(&walk);)
            found = find_on(clue, thing, &walk);
    }
    bool flagged = clue->source == TILE_FLAG || clue->source == OBJECT_FLAG;
    if (found.rank != YL_NOWHERE && clue->kind == YOMP_CLASS_SOLID && !flagged &&
        is_open(clue, thing))
        found.rank = YL_NOWHERE;
    return found;
}

bool yl_clue_wins(const yl_clue *clue, yl_rank rank, yl_verdict holder) {
    if (!holder.rule) return rank != YL_NOWHERE;
    if (rank == YL_NOWHERE || holder.rule->kind == YOMP_LEVEL_IGNORE) return false;
    return rank < holder.rank || (rank == holder.rank && holder.rule->clue && !clue->loses_ties);
}

const char *yl_explain_clue(yl_reader *reader, const yl_clue *clue, yl_thing thing) {
    yl_finding found = yl_find_clue(clue, thing);
    if (!*found.prefix) return yl_format(reader, "detected %s", clue->reason);
    return yl_format(reader, "%s%s (detected: %s)", found.prefix, found.word, clue->reason);
}

/* A thing that detection may yet take, and the rule that has it so far. */
typedef struct candidate {
    yl_thing thing;
    yl_verdict verdict;
} candidate;

typedef struct census {
    yl_rules *rules;
    YL_LIST(candidate) candidates;
    uint32_t settled; /* a bit for each class that needs no detection */
} census;

static bool count_one(census *count, yl_thing thing) {
    candidate entry = {thing, yl_judge(count->rules, thing)};
    const yl_rule *rule = entry.verdict.rule;
    if (rule && rule->kind >= 0) count->settled |= YL_BIT(rule->kind);
    yl_rank nearest = thing.collider ? YL_ON_COLLIDER : thing.object ? YL_ON_OBJECT : YL_ON_TILE;
    return entry.verdict.rank <= nearest || YL_PUSH(count->rules->reader, count->candidates, entry);
}

static bool count_with_colliders(census *count, yl_thing thing) {
    const yl_tile *tile = thing.stamp ? thing.stamp->tile : NULL;
    bool counted = count_one(count, thing);
    for (size_t i = 0; counted && tile && i < tile->colliders.count; i++) {
        thing.collider = &tile->colliders.items[i];
        counted = count_one(count, thing);
    }
    return counted;
}

static bool take_census(census *count) {
    for (const yl_layer *layer = count->rules->map->layers; layer; layer = layer->next) {
        for (size_t i = 0; i < layer->stamps.count; i++) {
            if (!count_with_colliders(count,
                                      (yl_thing){NULL, NULL, &layer->stamps.items[i], layer}))
                return false;
        }
        for (size_t i = 0; i < layer->objects.count; i++) {
            const yl_object *object = &layer->objects.items[i];
            if (object->form != YL_TEXT &&
                !count_with_colliders(count, (yl_thing){NULL, object, yl_stamp_of(object), layer}))
                return false;
        }
    }
    return true;
}

/* A layer with a tile in every cell is a floor or a backdrop, and so is one beside our terrain. */
static bool has_one_layer_of_walls(const census *count) {
    size_t layer_count = 0;
    bool has_gap = count->rules->map->infinite;
    for (const yl_layer *layer = count->rules->map->layers; layer; layer = layer->next) {
        if (layer->stamps.count == 0 || layer->is_art) continue;
        layer_count++;
        const yl_chunk *chunk = layer->chunks.items;
        for (int64_t i = 0; !has_gap && i < chunk->span.columns * chunk->span.rows; i++)
            has_gap = chunk->cells[i] == 0;
    }
    return layer_count == 1 && has_gap && !(count->settled & YL_BIT(YOMP_CLASS_TERRAIN));
}

/* Gives `rule` the candidates that its clue wins, and says whether there were any. */
static bool try_clue(census *count, yl_rule *rule) {
    bool won = false;
    if (rule->clue->source == ONLY_LAYER && !has_one_layer_of_walls(count)) return false;
    for (size_t i = 0; i < count->candidates.count; i++) {
        candidate *entry = &count->candidates.items[i];
        const yl_object *object = entry->thing.object;
        if (rule->kind == YOMP_CLASS_SOLID && object && object->form == YL_POINT) continue;
        yl_rank rank = yl_find_clue(rule->clue, entry->thing).rank;
        if (!yl_clue_wins(rule->clue, rank, entry->verdict)) continue;
        entry->verdict = (yl_verdict){rule, rank};
        won = true;
    }
    return won;
}

bool yl_detect(yl_rules *rules, uint32_t skipped) {
    enum { CLUE_COUNT = sizeof clues / sizeof *clues };
    if (skipped == UINT32_MAX) return true;
    census count = {.rules = rules, .settled = skipped};
    for (size_t i = 0; i < rules->stated.count; i++) {
        const yl_rule *rule = &rules->stated.items[i];
        if (rule->origin != YL_OUR_CLASS && rule->kind >= 0) count.settled |= YL_BIT(rule->kind);
    }
    if (!take_census(&count) || !YL_RESERVE(rules->reader, rules->detected, (size_t)CLUE_COUNT))
        return false;
    for (const yl_clue *clue = clues; clue < clues + CLUE_COUNT; clue++) {
        if (count.settled & YL_BIT(clue->kind) || (clue->view && clue->view != rules->view))
            continue;
        yl_rule *rule = &rules->detected.items[rules->detected.count];
        *rule = (yl_rule){.kind = clue->kind, .origin = YL_DETECTED, .clue = clue};
        if (!try_clue(&count, rule)) continue;
        rules->detected.count++;
        count.settled |= YL_BIT(clue->kind);
    }
    yl_release(rules->reader, count.candidates.items,
               count.candidates.capacity * sizeof(candidate));
    return true;
}
