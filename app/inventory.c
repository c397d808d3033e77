#include "inventory.h"

#include "level.h"
#include "message.h"

#include <stdlib.h>
#include <string.h>

bool is_of_view(yomp_class kind, yomp_view view) {
    bool top_only = kind == YOMP_CLASS_BREAKABLE || kind == YOMP_CLASS_TERRAIN;
    return view == YOMP_VIEW_TOP ? kind <= YOMP_CLASS_GOAL || kind == YOMP_CLASS_PATROL : !top_only;
}

static int compare_picks(const void *first, const void *second) {
    const pick *a = first;
    const pick *b = second;
    return a->kind != b->kind ? a->kind - b->kind : strcmp(a->rule, b->rule);
}

/* Joins it to the last of the `count` picks if they are alike. Gives their new count. */
static uint32_t add_pick(pick *picks, uint32_t count, pick entry) {
    if (count == 0 || compare_picks(&picks[count - 1], &entry) != 0) {
        picks[count] = entry;
        return count + 1;
    }
    pick *last = &picks[count - 1];
    last->count += entry.count;
    if (entry.largest_area > last->largest_area ||
        (entry.largest_area == last->largest_area && entry.largest < last->largest)) {
        last->largest = entry.largest;
        last->largest_area = entry.largest_area;
    }
    return count;
}

/* Items of one rule mostly follow each other, so only their runs need sorting. */
static uint32_t list_picks(const yomp_scene *scene, uint32_t item_count, pick *picks) {
    uint32_t run_count = 0;
    for (uint32_t i = 0; i < item_count; i++) {
        yomp_item_def item = level_item(scene, i);
        pick entry = {item.kind, item.rule, 1, i, item.size.x * item.size.y};
        run_count = add_pick(picks, run_count, entry);
    }
    qsort(picks, run_count, sizeof *picks, compare_picks);
    uint32_t count = 0;
    for (uint32_t i = 0; i < run_count; i++)
        count = add_pick(picks, count, picks[i]);
    return count;
}

bool take_stock(inventory *stock, const yomp_scene *scene, const char *file) {
    *stock = (inventory){.map = level_info(scene)};
    stock->warning_count = yomp_scene_warnings(scene, NULL, 0, 0);
    stock->warnings = calloc((size_t)stock->warning_count + 1, sizeof *stock->warnings);
    stock->picks = calloc((size_t)stock->map.item_count + 1, sizeof *stock->picks);
    if (!stock->warnings || !stock->picks) return complain("out of memory");
    yomp_scene_warnings(scene, stock->warnings, stock->warning_count, sizeof *stock->warnings);
    stock->pick_count = list_picks(scene, stock->map.item_count, stock->picks);
    for (uint32_t i = 0; i < stock->pick_count; i++)
        stock->counts[stock->picks[i].kind] += stock->picks[i].count;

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
