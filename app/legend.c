#include "legend.h"

#include "level.h"

#include <stdio.h>

static yomp_status note_color(void *context, const yomp_vec2 *points, uint32_t count,
                              yomp_color color) {
    (void)points;
    (void)count;
    *(yomp_color *)context = color;
    return YOMP_OK;
}

static double figure_of(yomp_item_def item) {
    return item.kind == YOMP_CLASS_BREAKABLE ? item.hp
           : item.kind == YOMP_CLASS_TERRAIN ? item.multiplier
                                             : 0;
}

/* The colour is whichever the library draws the item in. */
static void add_entry(legend *key, const yomp_scene *scene, uint32_t number) {
    yomp_draw probe = {
        .struct_size = sizeof probe, .context = &key->colors[key->count], .polygon = note_color};
    yomp_scene_draw_item(scene, number, &probe, NULL);
    yomp_item_def item = level_item(scene, number);
    char *label = key->labels[key->count++];
    if (item.kind == YOMP_CLASS_SOLID) snprintf(label, sizeof *key->labels, "solid");
    if (item.kind == YOMP_CLASS_BREAKABLE) snprintf(label, sizeof *key->labels, "%g hp", item.hp);
    if (item.kind == YOMP_CLASS_TERRAIN)
        snprintf(label, sizeof *key->labels, "cost %g", item.multiplier);
}

legend make_legend(const yomp_scene *scene) {
    legend key = {0};
    uint32_t none = level_info(scene).item_count;
    for (yomp_class kind = YOMP_CLASS_SOLID; kind <= YOMP_CLASS_TERRAIN; kind++) {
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
    return key;
}
