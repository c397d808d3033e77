/* yomp info: what was read from a level, and by which rule. */
#include "command.h"

#include "level.h"
#include "message.h"
#include "svg.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

enum { CLASS_COUNT = YOMP_CLASS_GOAL + 1 };

typedef struct pick {
    yomp_class kind;
    const char *rule;
    uint32_t count;
} pick;

typedef struct inventory {
    yomp_scene_info map;
    double areas[CLASS_COUNT];
    uint32_t counts[CLASS_COUNT];
    pick *picks; /* one for each class and rule that go together */
    uint32_t pick_count;
    const char **warnings;
    uint32_t warning_count;
} inventory;

static void count_item(inventory *stock, const yomp_item_def *item) {
    stock->counts[item->kind]++;
    pick *entry = stock->picks;
    const pick *end = entry + stock->pick_count;
    while (entry < end && (entry->kind != item->kind || strcmp(entry->rule, item->rule) != 0))
        entry++;
    if (entry == end) stock->picks[stock->pick_count++] = (pick){item->kind, item->rule, 0};
    entry->count++;
}

static bool take_stock(inventory *stock, const options *given, const yomp_scene *scene) {
    stock->map = level_info(scene);
    stock->warning_count = yomp_scene_warnings(scene, NULL, 0, 0);
    stock->warnings = calloc((size_t)stock->warning_count + 1, sizeof *stock->warnings);
    stock->picks = calloc((size_t)stock->map.item_count + 1, sizeof *stock->picks);
    if (!stock->warnings || !stock->picks) return complain("out of memory");
    yomp_scene_warnings(scene, stock->warnings, stock->warning_count, sizeof *stock->warnings);
    for (uint32_t i = 0; i < stock->map.item_count; i++) {
        yomp_item_def item = level_item(scene, i);
        count_item(stock, &item);
    }
    yomp_error error = YOMP_INIT(yomp_error);
    for (yomp_class kind = 0; kind < CLASS_COUNT; kind++) {
        yomp_status status = yomp_scene_get_area(scene, kind, &stock->areas[kind], &error);
        if (!succeeded(status, &error, given->level)) return false;
    }
    return true;
}

static bool draw_level(const inventory *stock, const options *given, const yomp_scene *scene) {
    svg picture;
    if (!svg_open(&picture, given->svg, scene)) return false;
    svg_draw_terrain(&picture);
    svg_draw_items(&picture, NULL, NULL);
    char caption[256];
    int used =
        snprintf(caption, sizeof caption, "%g x %g pixels", stock->map.size.x, stock->map.size.y);
    for (yomp_class kind = 0; kind < CLASS_COUNT; kind++) {
        if (stock->counts[kind] == 0) continue;
        used += snprintf(caption + used, sizeof caption - (size_t)used, ", %lu %s%s",
                         (unsigned long)stock->counts[kind], yomp_class_name(kind),
                         plural(stock->counts[kind]));
    }
    return svg_close(&picture, caption);
}

static const char *view_name(yomp_view view) {
    return view == YOMP_VIEW_TOP ? "top" : "side";
}

static const char *pricing_name(yomp_pricing pricing) {
    return pricing == YOMP_PRICING_TIME ? "time" : "depth";
}

static void print_json_number(const char *before, const char *key, double number) {
    printf("%s\"%s\": ", before, key);
    put_json_number(stdout, number);
}

static void print_json(const inventory *stock) {
    const yomp_scene_info *map = &stock->map;
    printf("{\"view\": \"%s\", \"pricing\": \"%s\"", view_name(map->view),
           pricing_name(map->pricing));
    print_json_number(", ", "x", map->origin.x);
    print_json_number(", ", "y", map->origin.y);
    print_json_number(", ", "width", map->size.x);
    print_json_number(", ", "height", map->size.y);
    print_json_number(", ", "tile", map->tile_size);
    for (yomp_class kind = 0; kind < CLASS_COUNT; kind++)
        print_json_number(kind ? ", " : ", \"area\": {", yomp_class_name(kind), stock->areas[kind]);
    printf("}, \"rules\": [");
    for (uint32_t i = 0; i < stock->pick_count; i++) {
        printf("%s{\"class\": \"%s\", \"rule\": ", i ? ", " : "",
               yomp_class_name(stock->picks[i].kind));
        put_json_string(stdout, stock->picks[i].rule);
        printf(", \"count\": %lu}", (unsigned long)stock->picks[i].count);
    }
    printf("], \"warnings\": [");
    for (uint32_t i = 0; i < stock->warning_count; i++) {
        printf("%s", i ? ", " : "");
        put_json_string(stdout, stock->warnings[i]);
    }
    printf("]}\n");
}

static void print_summary(const inventory *stock) {
    const yomp_scene_info *map = &stock->map;
    printf("%s view, %.15g x %.15g pixels", view_name(map->view), map->size.x, map->size.y);
    if (map->origin.x != 0 || map->origin.y != 0)
        printf(" from %g,%g", map->origin.x, map->origin.y);
    printf(", tiles of %g, %s pricing\n\n", map->tile_size, pricing_name(map->pricing));
    printf("%-10s %7s %12s  %s\n", "class", "count", "area", "picked by");
    for (yomp_class kind = 0; kind < CLASS_COUNT; kind++) {
        printf("%-10s %7lu %12.0f", yomp_class_name(kind), (unsigned long)stock->counts[kind],
               stock->areas[kind]);
        const char *separator = "  ";
        for (uint32_t i = 0; i < stock->pick_count; i++) {
            const pick *entry = &stock->picks[i];
            if (entry->kind != kind) continue;
            printf("%s", separator);
            put_plain(stdout, entry->rule);
            if (entry->count < stock->counts[kind]) printf(" (%lu)", (unsigned long)entry->count);
            separator = ", ";
        }
        printf("\n");
    }
}

exit_status command_info(const options *given, yomp_scene *scene) {
    inventory stock = {0};
    bool answered =
        take_stock(&stock, given, scene) && (!given->svg || draw_level(&stock, given, scene));
    if (answered) (given->json ? print_json : print_summary)(&stock);
    free(stock.picks);
    free(stock.warnings);
    return answered ? EXIT_YES : EXIT_FAULT;
}
