/* A seeded side-view game that does at random whatever a game may do between frames. All that it
 * does follows from its seed, the frame and a `variant`, so two can be played side by side. */
#ifndef SIDE_GAME_H
#define SIDE_GAME_H

#include "support/ledger.h"
#include "support/stored_file.h"

typedef enum side_genre {
    SIDE_SOLO,    /* pilots whose real bodies differ from the atlas's, on a course that is edited */
    SIDE_ENEMIES, /* the same in a pack */
    SIDE_CO_OP,   /* a team with a small budget, whose members come and go */
    SIDE_PLAIN,   /* the game's own physics, with a dash, in plain bytes */
    SIDE_HANDLES, /* the same behind handles */
    SIDE_GENRES
} side_genre;

enum { SIDE_CAST = 3 };

typedef struct dasher {
    yomp_body_state body;
    uint32_t dashing, has_dash;
} dasher;

/* What the game itself has to save. */
typedef struct side_memory {
    uint32_t frame;
    yomp_id pilots[SIDE_CAST];
    dasher hero;
} side_memory;

typedef struct side_game {
    side_genre genre;
    uint32_t seed;
    ledger accounts;
    side_memory memory;
    double down;

    yomp_body_def figures;
    yomp_physics physics;
    yomp_body *legs; /* under the dash */
    double dash_speed;
    int handles;

    yomp_vec2 start;
    yomp_atlas_def atlas_def;
    yomp_course *course;
    yomp_stage *stage;
    yomp_atlas *atlas;
    yomp_crew *crew;
    yomp_pack *pack;
    yomp_team *team;
    yomp_history *history;
} side_game;

/* With `baked`, the atlas is loaded from those bytes. */
side_game *open_side_game(side_genre genre, uint32_t seed, const stored_file *baked);
void close_side_game(side_game *game); /* and checks that it leaves nothing behind */

/* side_play.c. It gives a hash of all that the public calls then tell. */
uint64_t play_side_frame(side_game *game, uint32_t variant);
uint64_t hash_side_getters(side_game *game);

/* side_dasher.c */
void give_side_physics(side_game *game);
void step_dasher(const side_game *game, dasher *own, yomp_keys keys,
                 const yomp_mechanism *mechanisms, uint32_t count);

/* It is the caller's to free. */
stored_file save_side_atlas(const side_game *game);

yomp_id save_side_game(side_game *game);
uint64_t hash_side_state(side_game *game);

/* Reads bytes, restores them and forgets them again. */
yomp_status load_side_game(side_game *game, stored_file file, yomp_error *error);

/* Changes a few of the bytes after the envelope, at random. */
void damage_stored_file(stored_file file, size_t from);

#endif
