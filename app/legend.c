#include "legend.h"

#include "level.h"

#include <stdio.h>

static yomp_status note_color(void *context, const yomp_vec2 *points, uint32_t count,
                              yomp_color color) {
    (void)points;
    (void)count;
    *(yomp_color *)context = color; /* the last is the strongest */
    return YOMP_OK;
}

static double figure_of(yomp_item_def item) {
    return item.kind == YOMP_CLASS_BREAKABLE ? item.hp
           : item.kind == YOMP_CLASS_TERRAIN ? item.multiplier
                                             : 0;
}

/* The colour is whichever the library draws the item in. */
static void add_entry(legend *key, const yomp_scene *scene, uint32_t number) {
    yomp_item_def item = level_item(scene, number);
    yomp_draw probe = {.struct_size = sizeof probe,
                       .context = &key->colors[key->count],
                       .polygon = note_color,
                       .line = item.kind == YOMP_CLASS_BREAKABLE ? NULL : note_color};
    yomp_scene_draw_item(scene, number, &probe, NULL);
    char *label = key->labels[key->count++];
    snprintf(label, sizeof *key->labels, "%s", yomp_class_name(item.kind));
    if (item.kind == YOMP_CLASS_BREAKABLE) snprintf(label, sizeof *key->labels, "%g hp", item.hp);
    if (item.kind == YOMP_CLASS_TERRAIN)
        snprintf(label, sizeof *key->labels, "cost %g", item.multiplier);
}

legend make_legend(const yomp_scene *scene, uint32_t edges) {
    legend key = {0};
    uint32_t none = level_info(scene).item_count;
    for (yomp_class kind = YOMP_CLASS_SOLID; yomp_class_name(kind); kind++) {
        if (kind == YOMP_CLASS_SPAWN || kind == YOMP_CLASS_GOAL) continue;
        uint32_t least = none;
        uint32_t most = none;
        for (uint32_t i = 0; i < none; i++) {
            yomp_item_def item = level_item(scene, i);
            if (item.kind != kind) continue;
            if (least == none || figure_of(item) < figure_of(level_item(scene, least))) least = i;
            if (most == none || figure_of(item) > figure_of(level_item(scene, most))) most = i;
        }
        if (least != none) add_entry(&key, scene, least);
        if (most != least) add_entry(&key, scene, most);
    }
    for (yomp_edge_kind kind = 0; kind < YOMP_EDGE_KINDS; kind++) {
        if (!(edges >> kind & 1)) continue;
        key.colors[key.count] = yomp_edge_kind_color(kind);
        snprintf(key.labels[key.count++], sizeof *key.labels, "%s%s",
                 kind == YOMP_EDGE_DOOR ? "through a " : "", yomp_edge_kind_name(kind));
    }
    return key;
}
