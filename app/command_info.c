/* yomp info: what was read from a level, and by which rule. */
#include "command.h"

#include "inventory.h"
#include "level.h"
#include "message.h"
#include "rule_key.h"
#include "text.h"

static const char *pricing_name(yomp_pricing pricing) {
    return pricing == YOMP_PRICING_TIME ? "time" : "depth";
}

static const char *terrain_name(yomp_terrain_mode mode) {
    return mode == YOMP_TERRAIN_STABLE    ? "stable"
           : mode == YOMP_TERRAIN_DYNAMIC ? "dynamic"
                                          : "complex";
}

/* Whether it is worth a line of its own. */
static bool is_actor(yomp_class kind) {
    return kind == YOMP_CLASS_SPAWN || kind == YOMP_CLASS_GOAL || kind == YOMP_CLASS_PLATE ||
           kind == YOMP_CLASS_DOOR || kind == YOMP_CLASS_MOVER;
}

static void print_json_number(const char *before, const char *key, double number) {
    printf("%s\"%s\": ", before, key);
    put_json_number(stdout, number);
}

static void print_json_text(const char *key, const char *text) {
    if (!*text) return;
    printf(", \"%s\": ", key);
    put_json_string(stdout, text);
}

static void print_json_actors(const inventory *stock, const yomp_scene *scene) {
    const char *separator = "";
    for (uint32_t i = 0; i < stock->map.item_count; i++) {
        yomp_item_def item = level_item(scene, i);
        if (!is_actor(item.kind)) continue;
        printf("%s{\"class\": \"%s\"", separator, yomp_class_name(item.kind));
        print_json_text("name", item.name);
        print_json_number(", ", "x", item.center.x - item.size.x / 2);
        print_json_number(", ", "y", item.center.y - item.size.y / 2);
        print_json_number(", ", "width", item.size.x);
        print_json_number(", ", "height", item.size.y);
        print_json_text("target", item.target);
        print_json_text("opens", item.opens);
        print_json_text("for", item.owner);
        print_json_text("brain", item.brain);
        print_json_text("quarry", item.quarry);
        print_json_text("patrol", item.patrol);
        if (item.kind == YOMP_CLASS_MOVER) {
            print_json_number(", ", "dx", item.travel.x);
            print_json_number(", ", "dy", item.travel.y);
        }
        printf("}");
        separator = ", ";
    }
}

static void print_json(const inventory *stock, const yomp_scene *scene) {
    const yomp_scene_info *map = &stock->map;
    printf("{\"view\": \"%s\"", view_name(map->view));
    if (map->view == YOMP_VIEW_TOP) print_json_text("pricing", pricing_name(map->pricing));
    if (map->view == YOMP_VIEW_SIDE) print_json_text("terrain", terrain_name(map->terrain));
    printf(", \"baked\": %s, \"y_up\": %s", map->baked ? "true" : "false",
           map->y_up ? "true" : "false");
    print_json_number(", ", "x", map->origin.x);
    print_json_number(", ", "y", map->origin.y);
    print_json_number(", ", "width", map->size.x);
    print_json_number(", ", "height", map->size.y);
    print_json_number(", ", "tile", map->tile_size);
    for (yomp_class kind = 0; kind < CLASS_COUNT; kind++) {
        if (!is_of_view(kind, map->view) || kind == YOMP_CLASS_PATROL) continue;
        print_json_number(kind ? ", " : ", \"area\": {", yomp_class_name(kind), stock->areas[kind]);
    }
    printf("}, \"rules\": [");
    for (uint32_t i = 0; i < stock->pick_count; i++) {
        printf("%s{\"class\": \"%s\", \"rule\": ", i ? ", " : "",
               yomp_class_name(stock->picks[i].kind));
        put_json_string(stdout, stock->picks[i].rule);
        printf(", \"count\": %lu}", (unsigned long)stock->picks[i].count);
    }
    printf("], \"things\": [");
    print_json_actors(stock, scene);
    printf("], \"warnings\": [");
    for (uint32_t i = 0; i < stock->warning_count; i++) {
        printf("%s", i ? ", " : "");
        put_json_string(stdout, stock->warnings[i]);
    }
    printf("]}\n");
}

static void print_link(const char *verb, const char *names) {
    if (!*names) return;
    printf(", %s ", verb);
    put_plain(stdout, names);
}

static void print_actors(const inventory *stock, const yomp_scene *scene) {
    enum { MOST_LISTED = 40 };
    uint32_t count = 0;
    for (uint32_t i = 0; i < stock->map.item_count; i++) {
        yomp_item_def item = level_item(scene, i);
        if (!is_actor(item.kind) || ++count > MOST_LISTED) continue;
        printf("%s%-6s ", count == 1 ? "\n" : "", yomp_class_name(item.kind));
        put_plain(stdout, item.name);
        printf(" at %g,%g", item.center.x, item.center.y);
        print_link("goes to", item.target);
        print_link("opens", item.opens);
        print_link("for", item.owner);
        print_link("thinks by", item.brain);
        print_link("hunts", item.quarry);
        print_link("patrols", item.patrol);
        if (item.kind == YOMP_CLASS_MOVER) printf(", moves by %g,%g", item.travel.x, item.travel.y);
        printf("\n");
    }
    if (count > MOST_LISTED)
        printf("and %lu more; --json lists them\n", (unsigned long)(count - MOST_LISTED));
}

static void print_summary(const inventory *stock, const yomp_scene *scene) {
    const yomp_scene_info *map = &stock->map;
    printf("%s%s view%s, %.15g x %.15g pixels", map->baked ? "baked, " : "", view_name(map->view),
           map->y_up ? " with y up" : "", map->size.x, map->size.y);
    if (map->origin.x != 0 || map->origin.y != 0)
        printf(" from %g,%g", map->origin.x, map->origin.y);
    printf(", tiles of %g, ", map->tile_size);
    if (map->view == YOMP_VIEW_TOP) {
        printf("%s pricing\n", pricing_name(map->pricing));
    } else {
        yomp_body_def body = level_body(scene);
        printf(
            "%s terrain\nbody %g x %g, run speed %g, jump speed %g, gravity %g, %lu air jump%s\n",
            terrain_name(map->terrain), body.size.x, body.size.y, body.run_speed, body.jump_speed,
            body.gravity, (unsigned long)body.air_jumps, plural(body.air_jumps));
    }
    printf("\n%-10s %7s %12s  %s\n", "class", "count", "area", "picked by");
    for (yomp_class kind = 0; kind < CLASS_COUNT; kind++) {
        bool needed =
            kind == YOMP_CLASS_SOLID || kind == YOMP_CLASS_SPAWN || kind == YOMP_CLASS_GOAL;
        if (stock->counts[kind] == 0 && !needed) continue;
        printf("%-10s %7lu %12.0f", yomp_class_name(kind), (unsigned long)stock->counts[kind],
               stock->areas[kind]);
        bool first = true;
        for (const pick *entry = stock->picks; entry < stock->picks + stock->pick_count; entry++) {
            if (entry->kind != kind) continue;
            printf(first ? "  " : "\n%33s", "");
            put_plain(stdout, entry->rule);
            if (entry->count < stock->counts[kind]) printf(" (%lu)", (unsigned long)entry->count);
            first = false;
        }
        printf("\n");
    }
    print_actors(stock, scene);
}

exit_status command_info(const options *given, yomp_scene *scene) {
    inventory stock;
    bool answered = take_stock(&stock, scene, given->level) &&
                    (!given->svg || draw_rules(&stock, scene, given));
    if (answered) (given->json ? print_json : print_summary)(&stock, scene);
    release_stock(&stock);
    return answered ? EXIT_YES : EXIT_FAULT;
}
