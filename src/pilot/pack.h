/* The inside of a pack. As everywhere in this folder, y points down. */
#ifndef YM_PACK_H
#define YM_PACK_H

#include <yomp/pack.h>

#include "base/random.h"
#include "pilot/crew.h"

/* Where an enemy was struck. It is known by places, not numbers, so that it outlasts a bake. */
typedef struct ym_danger {
    yomp_vec2 position;
    yomp_vec2 from, to; /* the ends of the link that it was on */
    double lessons;     /* that it has had here, as they had faded to at `learnt_at` */
    double learnt_at;
} ym_danger;

typedef struct ym_enemy {
    yomp_enemy_def def;
    yomp_crew *crew;
    yomp_id pilot;
    uint32_t character, immune;
    ym_random random;
    double time; /* seconds since it was added */
    yomp_motion seen;
    uint32_t place; /* that it is on, or YM_NONE */

    YM_ARRAY(ym_danger) dangers; /* has room for YM_MOST_DANGERS */
    uint32_t hits;               /* as last observed */
    bool hit_is_known;           /* so a rise in `hits` is no news */
    double weighs_at;            /* when its pilot's surcharges are next worked out */
    uint64_t weighed;            /* the edition of the atlas that they are for */

    bool wanders, has_home, is_strolling;
    yomp_vec2 home;
    double rests_until;

    bool hurries;
    yomp_vec2 wish, destination;
    yomp_teleport_phase phase;
    bool has_asked; /* in the last step */
    double phase_began, ready_at;
} ym_enemy;

/* Past this many, the faintest is forgotten. */
enum { YM_MOST_DANGERS = 16 };

struct yomp_pack {
    ym_memory memory;
    yomp_pack_def def;
    YM_ARRAY(ym_enemy) enemies;       /* by rising character */
    YM_ARRAY(yomp_teleport) requests; /* has room for every enemy */

    yomp_graph_query *query;
    YM_ARRAY(yomp_surcharge) surcharges;
    YM_ARRAY(bool) visited; /* by place; all false between uses */
    ym_indices found, holding;
};

static inline const ym_sheet *ym_enemy_sheet(const ym_enemy *enemy) {
    return &enemy->crew->atlas->sheet;
}

static inline const ym_place *ym_enemy_place(const ym_enemy *enemy, uint32_t place) {
    return &ym_enemy_sheet(enemy)->land.places.items[place];
}

static inline const ym_traits *ym_enemy_traits(const ym_enemy *enemy) {
    return &enemy->crew->atlas->traits;
}

static inline uint32_t ym_enemy_place_at(const ym_enemy *enemy, yomp_vec2 point) {
    return ym_land_nearest(&ym_enemy_sheet(enemy)->land, ym_enemy_traits(enemy), point);
}

/* To or from the game's way up. */
static inline yomp_vec2 ym_enemy_flip(const ym_enemy *enemy, yomp_vec2 point) {
    return ym_flip(enemy->crew->atlas->course, point);
}

static inline ym_box ym_enemy_box(const ym_enemy *enemy) {
    return ym_box_centered(enemy->home, ym_scale(enemy->def.reach, 2));
}

extern const struct ym_kept_type ym_kept_pack;

void ym_pack_release_enemies(yomp_pack *pack, ym_memory *memory);
yomp_status ym_check_enemy_def(const yomp_enemy_def *def, yomp_error *error);

/* wariness.c */
void ym_enemy_learn(ym_enemy *enemy, const yomp_pilot_info *pilot);
yomp_status ym_enemy_weigh_dangers(yomp_pack *pack, ym_enemy *enemy, yomp_error *error);

/* wandering.c */
yomp_status ym_enemy_wander(yomp_pack *pack, ym_enemy *enemy, const yomp_pilot_info *pilot,
                            yomp_error *error);

/* teleport.c */
yomp_status ym_enemy_teleport(yomp_pack *pack, ym_enemy *enemy, const yomp_observation *observation,
                              yomp_error *error);
void ym_enemy_end_teleport(ym_enemy *enemy);

#endif
