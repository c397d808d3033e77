#include "inventory.h"

#include "level.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>

bool is_of_view(yomp_class kind, yomp_view view) {
    bool top_only = kind == YOMP_CLASS_BREAKABLE || kind == YOMP_CLASS_TERRAIN;
    return view == YOMP_VIEW_TOP ? kind <= YOMP_CLASS_GOAL : !top_only;
}

static int compare_picks(const void *first, const void *second) {
    const pick *a = first;
    const pick *b = second;
    return a->kind != b->kind ? a->kind - b->kind : strcmp(a->rule, b->rule);
}

/* Joins it to the last pick if they are alike. */
static void add_pick(inventory *stock, pick entry) {
    pick *last = stock->pick_count > 0 ? &stock->picks[stock->pick_count - 1] : NULL;
    if (!last || compare_picks(last, &entry) != 0) {
        stock->picks[stock->pick_count++] = entry;
        return;
    }
    last->count += entry.count;
    if (entry.largest_area < last->largest_area ||
        (entry.largest_area == last->largest_area && entry.largest > last->largest))
        return;
    last->largest = entry.largest;
    last->largest_area = entry.largest_area;
}

bool take_stock(inventory *stock, const yomp_scene *scene, const char *file) {
    stock->map = level_info(scene);
    stock->warning_count = yomp_scene_warnings(scene, NULL, 0, 0);
    stock->warnings = calloc((size_t)stock->warning_count + 1, sizeof *stock->warnings);
    stock->picks = calloc((size_t)stock->map.item_count + 1, sizeof *stock->picks);
    if (!stock->warnings || !stock->picks) return complain("out of memory");
    yomp_scene_warnings(scene, stock->warnings, stock->warning_count, sizeof *stock->warnings);
    for (uint32_t i = 0; i < stock->map.item_count; i++) {
        yomp_item_def item = level_item(scene, i);
        stock->counts[item.kind]++;
        add_pick(stock, (pick){item.kind, item.rule, 1, i, item.size.x * item.size.y});
    }
    uint32_t run_count = stock->pick_count;
    qsort(stock->picks, run_count, sizeof *stock->picks, compare_picks);
    stock->pick_count = 0;
    for (uint32_t i = 0; i < run_count; i++)
        add_pick(stock, stock->picks[i]);

    yomp_error error = YOMP_INIT(yomp_error);
    for (yomp_class kind = 0; kind < CLASS_COUNT; kind++) {
        if (stock->counts[kind] > 0 &&
            !succeeded(yomp_scene_get_area(scene, kind, &stock->areas[kind], &error), &error, file))
            return false;
    }
    return true;
}

void release_stock(inventory *stock) {
    free(stock->picks);
    free(stock->warnings);
}
