#include "melee.h"

#include "base/hash.h"

#include <stdio.h>

enum { UNITS = 320, STACKED = 40, FRAMES = 300, MOST_EVENTS = 4 * UNITS };

static bool add_box(yomp_world *world, yomp_shape_kind kind, yomp_vec2 center, yomp_vec2 size) {
    yomp_shape_def def = yomp_default_shape_def(kind);
    def.center = center;
    def.size = size;
    def.hp = 10;
    def.multiplier = 1.5;
    return yomp_world_add_shape(world, &def, NULL, NULL) == YOMP_OK;
}

static bool add_fighter(yomp_world *world, yomp_crowd *crowd, int index) {
    int side = index % 2, column = index / 2 % 10, row = index / 20;
    yomp_unit_def def = yomp_default_unit_def(world);
    def.position = (yomp_vec2){side ? 18 + column : 12 - column, 1 + row};
    if (index >= UNITS - STACKED) def.position = (yomp_vec2){6, 17};
    def.radius = index % 31 == 0 ? 0.7 : index % 37 == 0 ? 0 : 0.3;
    def.speed = index % 41 == 0 ? 0 : 2 + index % 3;
    def.flying = index % 13 == 0;
    yomp_id unit = 0;
    yomp_vec2 goal = {side ? 8 : 22, index % 17 == 0 ? row : 8};
    return yomp_crowd_add_unit(crowd, &def, &unit, NULL) == YOMP_OK &&
           (index % 7 == 0 || yomp_crowd_send(crowd, unit, goal, NULL) == YOMP_OK);
}

static uint64_t hash_step(uint64_t hash, const yomp_crowd *crowd) {
    static yomp_crowd_event events[MOST_EVENTS];
    yomp_vec2 positions[UNITS];
    uint32_t count = yomp_crowd_positions(crowd, positions, UNITS, sizeof *positions);
    for (uint32_t i = 0; i < count; i++)
        hash = ym_hash_number(ym_hash_number(hash, positions[i].x), positions[i].y);
    count = yomp_crowd_events(crowd, events, MOST_EVENTS, sizeof *events);
    for (uint32_t i = 0; i < count && i < MOST_EVENTS; i++)
        hash = ym_hash_word(ym_hash_word(hash, (uint64_t)events[i].kind), events[i].unit);
    return hash;
}

uint64_t play_melee(const yomp_crowd_def *def) {
    yomp_world_def ground = yomp_default_world_def(30, 20);
    yomp_world *world = NULL;
    yomp_crowd *crowd = NULL;
    bool is_well = yomp_world_create(&ground, &world, NULL) == YOMP_OK &&
                   add_box(world, YOMP_SHAPE_SOLID, (yomp_vec2){15, 3}, (yomp_vec2){1, 6}) &&
                   add_box(world, YOMP_SHAPE_BREAKABLE, (yomp_vec2){15, 8}, (yomp_vec2){1, 4}) &&
                   add_box(world, YOMP_SHAPE_SOLID, (yomp_vec2){15, 16}, (yomp_vec2){1, 8}) &&
                   add_box(world, YOMP_SHAPE_TERRAIN, (yomp_vec2){11, 12}, (yomp_vec2){3, 3}) &&
                   yomp_crowd_create(world, def, &crowd, NULL) == YOMP_OK;
    for (int i = 0; is_well && i < UNITS; i++)
        is_well = add_fighter(world, crowd, i);
    uint64_t hash = 0;
    for (int frame = 0; is_well && frame < FRAMES; frame++) {
        is_well = yomp_crowd_step(crowd, 1.0 / 60, NULL) == YOMP_OK;
        hash = hash_step(hash, crowd);
    }
    yomp_crowd_destroy(crowd);
    yomp_world_destroy(world);
    return is_well ? hash : 0;
}

#ifdef MELEE_MAIN
int main(void) {
    yomp_crowd_def def = yomp_default_crowd_def();
    for (def.vectors = YOMP_VECTORS_NONE; def.vectors <= YOMP_VECTORS_NEON; def.vectors++) {
        if (yomp_has_vectors(def.vectors))
            printf("vectors %d: %016llx\n", def.vectors, (unsigned long long)play_melee(&def));
    }
    return 0;
}
#endif
