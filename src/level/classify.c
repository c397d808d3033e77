#include "classify.h"

#include "detect.h"
#include "text.h"

#include <string.h>

/* Shorter words are one slip from too many others: "goal" from "coal" and "goat". */
enum { SHORTEST_CHECKED_CLASS = 5 };

static bool check_class_spelling(const yl_rules *rules, const yl_tags *tags) {
    for (yomp_class kind = 0; *tags->class_name && yomp_class_name(kind); kind++) {
        const char *ours = yomp_class_name(kind);
        if (strlen(ours) < SHORTEST_CHECKED_CLASS || !yl_class_fits_view(kind, rules->view) ||
            !yl_one_slip_apart(tags->class_name, ours))
            continue;
        return yl_warn(rules->reader, tags->place,
                       "the class \"%s\" is ignored; did you mean \"%s\"?", tags->class_name, ours);
    }
    return true;
}

static yl_grouping usual_grouping(yomp_class kind, yomp_view view) {
    switch (kind) {
    case YL_WAYPOINT:
    case YOMP_CLASS_BREAKABLE:
    case YOMP_CLASS_CRUMBLING:
        return YL_TILES;
    case YOMP_CLASS_SPAWN:
        return view == YOMP_VIEW_TOP ? YL_TILES : YL_PATCHES;
    case YOMP_CLASS_GOAL:
        return view == YOMP_VIEW_TOP ? YL_BLOCKS : YL_PATCHES;
    case YOMP_CLASS_ONEWAY: /* each row's top carries */
        return YL_ROWS;
    case YOMP_CLASS_LADDER: /* only the very top carries */
        return YL_COLUMNS;
    case YOMP_CLASS_PLATE:
    case YOMP_CLASS_DOOR:
    case YOMP_CLASS_MOVER:
    case YOMP_CLASS_CHECKPOINT:
        return YL_PATCHES;
    default:
        return YL_BLOCKS;
    }
}

static bool give_body(const yl_classifier *classifier, const yl_rule *rule, yomp_item_def *item) {
    if (!rule->body) return true;
    yomp_body_def *body = yl_allocate(classifier->rules.reader, sizeof *body);
    if (!body) return false;
    *body = classifier->body;
    item->body = body;
    return yl_read_body(classifier->rules.reader, rule->body, rule->scale, body);
}

static bool describe(yl_classifier *classifier, yl_meaning *meaning) {
    const yl_rules *rules = &classifier->rules;
    const yl_rule *rule = meaning->rule;
    yomp_item_def *item = &meaning->item;
    *item = yomp_default_item_def(classifier->sample, rule->kind);
    item->wins_alone = classifier->wins_alone && rule->kind == YOMP_CLASS_GOAL;
    item->rule = rule->clue ? yl_explain_clue(rules->reader, rule->clue, meaning->thing)
                            : rule->selector.text;
    meaning->grouping = rule->grouping          ? rule->grouping
                        : rule->shape.count > 0 ? YL_TILES
                                                : usual_grouping(rule->kind, rules->view);
    if (!*meaning->label) meaning->label = yl_kind_name(rule->kind);
    return item->rule && yl_read_figures(rules, rule, meaning->thing, item, &meaning->links) &&
           give_body(classifier, rule, item);
}

bool yl_classify(yl_classifier *classifier, yl_thing thing, const yl_meaning **meaning) {
    yl_reader *reader = classifier->rules.reader;
    yl_verdict verdict = yl_judge(&classifier->rules, thing);
    *meaning = NULL;
    if (verdict.rule && verdict.rule->kind == YOMP_LEVEL_IGNORE) return true;
    const char *label = "";
    for (yl_lineage walk = {.rest = thing}; yl_next_ancestor(&walk) && walk.rank <= verdict.rank;) {
        if (walk.rank < verdict.rank && !check_class_spelling(&classifier->rules, walk.tags))
            return false;
        if (walk.rank < verdict.rank) continue;
        label = walk.layer && *walk.tags->name ? walk.tags->name : walk.tags->class_name;
        reader->place = walk.tags->place;
    }
    if (!verdict.rule) return true;
    yl_meaning *made = yl_allocate(reader, sizeof *made);
    if (!made) return false;
    made->rule = verdict.rule;
    made->rank = verdict.rank;
    made->thing = thing;
    made->label = label;
    *meaning = made;
    return describe(classifier, made);
}

static bool same_link(const yl_property *a, const yl_property *b) {
    return a == b || (a && b && strcmp(a->value, b->value) == 0);
}

bool yl_same_meaning(const yl_meaning *a, const yl_meaning *b) {
    if (a->rule != b->rule) return false;
    if (a->rule->shape.count > 0 && a->thing.stamp->flips != b->thing.stamp->flips) return false;
    const yomp_item_def *x = &a->item;
    const yomp_item_def *y = &b->item;
    return strcmp(x->rule, y->rule) == 0 && strcmp(x->immune, y->immune) == 0 &&
           same_link(a->links.target, b->links.target) &&
           same_link(a->links.opens, b->links.opens) && same_link(a->links.owner, b->links.owner) &&
           same_link(a->links.brain, b->links.brain) &&
           same_link(a->links.quarry, b->links.quarry) &&
           same_link(a->links.patrol, b->links.patrol) && yl_same_figures(x, y);
}
