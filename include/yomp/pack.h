/* A pack gives side-view pilots the habits of enemies: they grow wary of where they were struck,
 * wander when they have nothing to do, and may ask to teleport. It needs no brain, but harness.h
 * joins it to one. An enemy is named by its character's number.
 *
 * Each frame: step the pack, grant its teleports, and then step the crews. */
#ifndef YOMP_PACK_H
#define YOMP_PACK_H

#include "pilot.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_pack yomp_pack;

typedef struct yomp_pack_def {
    uint32_t struct_size;
    uint32_t reserved;
    uint64_t seed;
    yomp_allocator allocator;
} yomp_pack_def;

YOMP_API void yomp_pack_def_init(yomp_pack_def *def, size_t struct_size);
static inline yomp_pack_def yomp_default_pack_def(void) {
    yomp_pack_def def;
    yomp_pack_def_init(&def, sizeof def);
    return def;
}

/* `def` may be NULL for the defaults. */
YOMP_API yomp_status yomp_pack_create(const yomp_pack_def *def, yomp_pack **pack,
                                      yomp_error *error);

/* It does not touch the crews, so they may be gone already. */
YOMP_API void yomp_pack_destroy(yomp_pack *pack);

typedef struct yomp_enemy_def {
    uint32_t struct_size;
    bool teleports;          /* default false */
    bool teleports_anywhere; /* even where it could not have travelled; default false */
    uint8_t reserved[2];

    /* From 0 to 1: the chance that a hit teaches it, and the share of `detour` that it will then go
     * out of its way. Default 0.5. */
    double intelligence;
    double detour;       /* a length; default 100 body heights */
    double wary_seconds; /* until a lesson has faded to nothing; default 30 */

    /* From 0 to 1: how often it moves while it wanders. At 0 it does not wander, at 0.5 it rests
     * about 2 s between moves, and at 1 not at all. Default 0.5. */
    double restlessness;
    double roaming; /* the share of moves that are to another surface; default 0.5 */
    /* How far it wanders across, and up or down, from where it began to. The default is the length
     * and the height of its greatest jump, and a body more. */
    yomp_vec2 reach;

    double teleport_seconds;  /* of invulnerability, with the move in the middle; default 0.6 */
    double teleport_cooldown; /* seconds from the end of one to the next; default 4 */
    double teleport_distance; /* the least that is worth it; default 4 body heights */
} yomp_enemy_def;

YOMP_API void yomp_enemy_def_init(yomp_enemy_def *def, size_t struct_size, const yomp_crew *crew);
static inline yomp_enemy_def yomp_default_enemy_def(const yomp_crew *crew) {
    yomp_enemy_def def;
    yomp_enemy_def_init(&def, sizeof def, crew);
    return def;
}

/* Makes a pilot's character an enemy. `def` may be NULL for the defaults. Remove it before its
 * pilot, which then forgets its wariness and keeps its last errand. */
YOMP_API yomp_status yomp_pack_add_enemy(yomp_pack *pack, yomp_crew *crew, yomp_id pilot,
                                         const yomp_enemy_def *def, yomp_error *error);
YOMP_API yomp_status yomp_pack_remove_enemy(yomp_pack *pack, uint32_t character, yomp_error *error);

/* Tells of a hit, as a rise in the character's `hits` also does. Its crew is told too. */
YOMP_API yomp_status yomp_pack_report_hit(yomp_pack *pack, uint32_t character, yomp_error *error);

/* While it wanders, the pack gives its pilot errands. Switch that off before you give one. */
YOMP_API yomp_status yomp_pack_set_wandering(yomp_pack *pack, uint32_t character, bool wanders,
                                             yomp_error *error);

/* Switching it off also calls off a teleport that has not been asked for yet. */
YOMP_API yomp_status yomp_pack_set_teleports(yomp_pack *pack, uint32_t character, bool teleports,
                                             yomp_error *error);

/* Says that it is in a hurry to get to a point, to chase or to retreat. At the next step it begins
 * to teleport to where a route there ends, if its def allows. Send its pilot there too, in case. */
YOMP_API yomp_status yomp_pack_hurry(yomp_pack *pack, uint32_t character, yomp_vec2 to,
                                     yomp_error *error);

/* One frame. If memory runs out, the other enemies still have their frame, and the one in hand
 * tries again in the next. */
YOMP_API yomp_status yomp_pack_step(yomp_pack *pack, const yomp_observation *observation,
                                    yomp_error *error);

typedef struct yomp_teleport {
    uint32_t character;
    uint32_t reserved;
    yomp_vec2 to; /* for the middle of its feet */
} yomp_teleport;

/* The requests of the last step. To grant one, put the body there, at rest, before the next. */
YOMP_API uint32_t yomp_pack_teleports(const yomp_pack *pack, yomp_teleport *requests,
                                      uint32_t capacity, size_t stride);

/* It is invulnerable in both phases. A refusal ends them. */
typedef int32_t yomp_teleport_phase;
enum { YOMP_TELEPORT_NONE = 0, YOMP_TELEPORT_VANISHING = 1, YOMP_TELEPORT_APPEARING = 2 };

typedef struct yomp_enemy_info {
    uint32_t struct_size;
    yomp_teleport_phase phase;
    double progress;       /* of that phase, from 0 to 1 */
    yomp_vec2 destination; /* of that teleport */
    yomp_bounds box;       /* that it wanders in */
    uint32_t danger_count; /* places that it is wary of */
    bool wanders;
    uint8_t reserved[3];
} yomp_enemy_info;

YOMP_API yomp_status yomp_pack_get_enemy(const yomp_pack *pack, uint32_t character,
                                         yomp_enemy_info *info, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
