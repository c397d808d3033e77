#include "rules.h"

#include "detect.h"

#include <string.h>

bool yl_class_fits_view(yomp_class kind, yomp_view view) {
    if (kind == YOMP_CLASS_BREAKABLE || kind == YOMP_CLASS_TERRAIN) return view == YOMP_VIEW_TOP;
    return kind <= YOMP_CLASS_GOAL || kind == YOMP_CLASS_PATROL || view == YOMP_VIEW_SIDE;
}

const char *yl_kind_name(yomp_class kind) {
    return kind == YOMP_LEVEL_IGNORE ? "ignore"
           : kind == YL_WAYPOINT     ? "mover's end"
                                     : yomp_class_name(kind);
}

bool yl_add_rule(yl_rules *rules, const yl_rule *rule) {
    if (yl_class_fits_view(rule->kind, rules->view))
        return YL_PUSH(rules->reader, rules->stated, *rule);
    bool top = rules->view == YOMP_VIEW_TOP;
    return YL_FAIL(rules->reader, YOMP_ERROR_ARGUMENT, rule->given.place,
                   top ? "pass --view side, or leave the rule out"
                       : "pass --view top, or leave the rule out",
                   "the rule \"%s\" gives the class %s, which a %s level does not have",
                   rule->selector.text, yl_kind_name(rule->kind), top ? "top-down" : "side-view");
}

static bool add_plain_rule(yl_rules *rules, yomp_class kind, yl_origin origin, const char *text) {
    yl_rule rule = {.kind = kind, .origin = origin};
    return text && yl_parse_selector(rules->reader, text, (yl_place){0}, &rule.selector) &&
           yl_add_rule(rules, &rule);
}

bool yl_add_our_classes(yl_rules *rules) {
    for (yomp_class kind = 0; yomp_class_name(kind); kind++) {
        if (yl_class_fits_view(kind, rules->view) &&
            !add_plain_rule(rules, kind, YL_OUR_CLASS,
                            yl_format(rules->reader, "class:%s", yomp_class_name(kind))))
            return false;
    }
    return true;
}

bool yl_add_callers_rules(yl_rules *rules) {
    const yomp_level_def *def = &rules->reader->def;
    size_t stride = def->rule_stride ? def->rule_stride : sizeof(yomp_level_rule);
    for (uint32_t i = 0; i < def->rule_count; i++) {
        yomp_level_rule rule = {0, NULL};
        if (def->rules && stride >= sizeof rule)
            memcpy(&rule, (const char *)def->rules + i * stride, sizeof rule);
        if (!rule.selector || (rule.kind != YOMP_LEVEL_IGNORE && !yomp_class_name(rule.kind))) {
            return YL_FAIL(rules->reader, YOMP_ERROR_ARGUMENT, (yl_place){0},
                           "give each rule a YOMP_CLASS_ and a selector",
                           "rule %lu is missing or incomplete", (unsigned long)i);
        }
        if (!add_plain_rule(rules, rule.kind, YL_FOR_LEVEL, rule.selector)) return false;
    }
    return true;
}

yl_verdict yl_judge(yl_rules *rules, yl_thing thing) {
    yl_verdict verdict = {NULL, YL_NOWHERE};
    for (size_t i = 0; i < rules->detected.count; i++) {
        yl_rule *rule = &rules->detected.items[i];
        yl_rank rank = yl_find_clue(rule->clue, thing).rank;
        if (yl_clue_wins(rule->clue, rank, verdict)) verdict = (yl_verdict){rule, rank};
    }
    for (size_t i = 0; i < rules->stated.count; i++) {
        yl_rule *rule = &rules->stated.items[i];
        yl_rank rank = yl_select(&rule->selector, thing);
        if (rank == YL_NOWHERE) continue;
        rule->matched = true;
        if (rule->kind == YOMP_LEVEL_IGNORE) rank = YL_NOWHERE;
        if (rank <= verdict.rank || rank == YL_NOWHERE) verdict = (yl_verdict){rule, rank};
    }
    return verdict;
}
