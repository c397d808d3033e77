#include "advice.h"

#include "text.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LISTED = 12 };

/* The first few different words. */
typedef struct word_list {
    const char *words[MOST_LISTED];
    int count;
    bool more;
} word_list;

static void note_word(word_list *list, const char *word) {
    if (!*word) return;
    for (int i = 0; i < list->count; i++) {
        if (yl_same_word(list->words[i], word)) return;
    }
    if (list->count < MOST_LISTED) {
        list->words[list->count++] = word;
    } else {
        list->more = true;
    }
}

static void append(char *text, size_t size, const char *before, const char *word,
                   const char *after) {
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%.60s%s", before, word, after);
}

/* The word most likely to name walls, for the example. */
static const char *likeliest_wall(const word_list *list) {
    static const char *const globs[] = {"*colli*", "*wall*", "*solid*", "*obstacle*"};
    for (size_t glob = 0; glob < sizeof globs / sizeof *globs; glob++) {
        for (int i = 0; i < list->count; i++) {
            if (yl_matches_glob(globs[glob], list->words[i])) return list->words[i];
        }
    }
    return NULL;
}

static bool list_choices(yl_reader *reader, const yl_map *map) {
    static const char *const titles[] = {" Layers:", " Classes:", " Object names:"};
    static const char *const selectors[] = {"layer:", "class:", "name:"};
    word_list lists[3] = {0};
    for (const yl_layer *layer = map->layers; layer; layer = layer->next) {
        note_word(&lists[YL_BY_LAYER], layer->path);
        for (size_t i = 0; i < layer->stamps.count; i++) {
            const yl_tile *tile = layer->stamps.items[i].tile;
            if (tile) note_word(&lists[YL_BY_CLASS], tile->tags.class_name);
        }
        for (size_t i = 0; i < layer->objects.count; i++) {
            note_word(&lists[YL_BY_CLASS], layer->objects.items[i].tags.class_name);
            note_word(&lists[YL_BY_NAME], layer->objects.items[i].tags.name);
        }
    }

    char choices[700] = "";
    const char *selector = selectors[YL_BY_LAYER];
    const char *example = lists[YL_BY_LAYER].count > 0 ? lists[YL_BY_LAYER].words[0] : "NAME";
    for (int kind = YL_BY_LAYER; kind <= YL_BY_NAME; kind++) {
        const word_list *list = &lists[kind];
        if (list->count == 0) continue;
        append(choices, sizeof choices, titles[kind], "", "");
        for (int i = 0; i < list->count; i++)
            append(choices, sizeof choices, i ? ", \"" : " \"", list->words[i], "\"");
        append(choices, sizeof choices, list->more ? " and more." : ".", "", "");
        if (!likeliest_wall(list)) continue;
        selector = selectors[kind];
        example = likeliest_wall(list);
    }
    return yl_warn(
        reader, (yl_place){map->tags.place.file, 0},
        "nothing is solid. To pick the walls, pass a flag such as --solid \"%s%.60s\".%s", selector,
        example, choices);
}

static bool check_rules(const yl_rules *rules) {
    yl_place file = {rules->map->tags.place.file, 0};
    for (size_t i = 0; i < rules->stated.count; i++) {
        const yl_rule *rule = &rules->stated.items[i];
        if (rule->origin == YL_FOR_LEVEL && !rule->matched &&
            !yl_warn(rules->reader, file, "the %s rule \"%s\" picks nothing",
                     yl_kind_name(rule->kind), rule->selector.text))
            return false;
    }
    return true;
}

bool yl_advise(const yl_rules *rules, const yl_pieces *pieces) {
    if (!check_rules(rules)) return false;
    /* A level with our own marks on its ground was made for Yomp, and has no solids on purpose. */
    for (size_t i = 0; i < pieces->count; i++) {
        yomp_class kind = yl_class_of(&pieces->items[i]);
        bool ground =
            kind == YOMP_CLASS_BREAKABLE || kind == YOMP_CLASS_TERRAIN || kind == YOMP_CLASS_ONEWAY;
        if (kind == YOMP_CLASS_SOLID ||
            (ground && pieces->items[i].meaning->rule->origin == YL_OUR_CLASS))
            return true;
    }
    return list_choices(rules->reader, rules->map);
}
