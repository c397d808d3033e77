/* A pilot takes one side-view character where it is sent, by keys alone.
 * A crew holds the pilots that share an atlas, their scratch memory and their budget. It only reads
 * the atlas, so crews may step on different threads if the physics allows. */
#ifndef YOMP_PILOT_H
#define YOMP_PILOT_H

#include "atlas.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_crew yomp_crew;

typedef struct yomp_crew_def {
    uint32_t struct_size;
    /* Work in a step, after which pilots that can afford to wait do so. A unit is a step of the
     * body or four units of a graph search. Default 40,000. */
    uint32_t budget;
    uint32_t search_steps;      /* the most that one search over keys may take; default 300,000 */
    uint32_t failures_to_block; /* of one edge; default 3 */
    uint32_t empty_searches;    /* in a row, before it asks for the checkpoint; default 6 */
    /* With the built-in body: take gravity, jump speed and run speed from what is observed, where
     * they differ from the figures. Default true. */
    bool learns;
    uint8_t reserved[3];
    double patience;       /* seconds without progress before it plans again; default 1.5 */
    double retry_seconds;  /* between searches that find nothing; default 0.25 */
    double recent_seconds; /* for which a failed edge counts as recent; default 5 */
    yomp_allocator allocator;
} yomp_crew_def;

YOMP_API void yomp_crew_def_init(yomp_crew_def *def, size_t struct_size);
static inline yomp_crew_def yomp_default_crew_def(void) {
    yomp_crew_def def;
    yomp_crew_def_init(&def, sizeof def);
    return def;
}

/* `def` may be NULL for the defaults. */
YOMP_API yomp_status yomp_crew_create(const yomp_atlas *atlas, const yomp_crew_def *def,
                                      yomp_crew **crew, yomp_error *error);
YOMP_API void yomp_crew_destroy(yomp_crew *crew);

typedef struct yomp_pilot_def {
    uint32_t struct_size;
    uint32_t character; /* its place in the observation */
    uint32_t immune;    /* bits of harm, on top of those of the atlas's body */
    uint32_t reserved;
} yomp_pilot_def;

YOMP_API void yomp_pilot_def_init(yomp_pilot_def *def, size_t struct_size);
static inline yomp_pilot_def yomp_default_pilot_def(uint32_t character) {
    yomp_pilot_def def;
    yomp_pilot_def_init(&def, sizeof def);
    def.character = character;
    return def;
}

YOMP_API yomp_status yomp_crew_add_pilot(yomp_crew *crew, const yomp_pilot_def *def, yomp_id *pilot,
                                         yomp_error *error);
YOMP_API yomp_status yomp_crew_remove_pilot(yomp_crew *crew, yomp_id pilot, yomp_error *error);

/* A pilot that has arrived stays, and comes back if it is pushed away. */
typedef int32_t yomp_errand_kind;
enum {
    YOMP_ERRAND_WAIT = 0,  /* land safely, and stand still */
    YOMP_ERRAND_POINT = 1, /* stand at `point`, or on what is under it */
    YOMP_ERRAND_PIECE = 2, /* hold the plate, enter the goal, ride the mover or stand on `piece` */
    YOMP_ERRAND_NODE = 3,  /* stand on `node` */
    YOMP_ERRAND_CHASE = 4  /* keep going to where `character` is */
};

/* The lists are copied. Numbers of nodes and edges are those of the atlas at the time. */
typedef struct yomp_errand {
    uint32_t struct_size;
    yomp_errand_kind kind;
    yomp_vec2 point;
    yomp_id piece;
    uint32_t node, character;
    /* How near a point or a character is near enough; 0 for half a body's width. */
    double tolerance;
    /* Conditions to count on. The pilot routes as if they held, goes as far as it safely can, and
     * waits there until they do. */
    const uint32_t *supposed;
    const uint32_t *forbidden_edges;
    const yomp_id *forbidden_pieces; /* plates, goals, doors, movers, crumbling pieces: keep off */
    uint32_t supposed_count, forbidden_edge_count, forbidden_piece_count;
    uint32_t reserved;
} yomp_errand;

YOMP_API void yomp_errand_init(yomp_errand *errand, size_t struct_size);
static inline yomp_errand yomp_default_errand(yomp_errand_kind kind) {
    yomp_errand errand;
    yomp_errand_init(&errand, sizeof errand);
    errand.kind = kind;
    return errand;
}

/* A pilot in the air lands first. Sending the same errand again changes nothing, so a game may do
 * so every frame. */
YOMP_API yomp_status yomp_crew_send(yomp_crew *crew, yomp_id pilot, const yomp_errand *errand,
                                    yomp_error *error);

/* Decides one frame. `keys` has a place for each character of the observation, and only those of
 * this crew's pilots are written. Call it once before each step of the game's bodies.
 * If memory or the physics fails, pilots lose their plans but not their errands, and the frame
 * can be decided again. */
YOMP_API yomp_status yomp_crew_step(yomp_crew *crew, const yomp_observation *observation,
                                    yomp_keys *keys, yomp_error *error);

/* Tells of a hit or a push, as a rise in the character's `hits` also does. The edge that it is on
 * will not be blamed for failing. */
YOMP_API yomp_status yomp_crew_report_hit(yomp_crew *crew, yomp_id pilot, yomp_error *error);

/* What edges cost this pilot on top, on every errand, until the next call or bake. The list is
 * copied. It plans again if their sum has risen. A pack of enemies sets these for its own. */
YOMP_API yomp_status yomp_crew_set_surcharges(yomp_crew *crew, yomp_id pilot,
                                              const yomp_surcharge *surcharges, uint32_t count,
                                              yomp_error *error);

/* Forgets a pilot's failures, and so its blocks. */
YOMP_API yomp_status yomp_crew_clear_blocks(yomp_crew *crew, yomp_id pilot, yomp_error *error);

typedef int32_t yomp_pilot_state;
enum {
    YOMP_PILOT_IDLE = 0, /* it has no errand but to wait, or is out of play */
    YOMP_PILOT_MOVING = 1,
    YOMP_PILOT_THINKING = 2, /* it waits for its share of the budget */
    YOMP_PILOT_WAITING = 3,  /* for the piece `waits_for` */
    YOMP_PILOT_ARRIVED = 4,  /* standing there; or for a goal with `touch`, having touched it */
    YOMP_PILOT_NO_ROUTE = 5  /* it keeps looking */
};

typedef struct yomp_pilot_info {
    uint32_t struct_size;
    yomp_pilot_state state;
    yomp_keys keys;
    uint32_t node;             /* that it is on, or last was; else YOMP_NO_INDEX */
    uint32_t edge;             /* that it is taking or waits to take; else YOMP_NO_INDEX */
    yomp_search_method method; /* that won the last search */
    yomp_id waits_for;
    uint32_t searches;       /* of the graph, so far */
    uint32_t empty_searches; /* in a row */
    uint32_t blocked_edges;
    uint32_t corrections; /* plans changed because the body drifted from them, so far */
    double gravity, jump_speed, run_speed; /* as it now believes them to be */
} yomp_pilot_info;

YOMP_API yomp_status yomp_crew_get_pilot(const yomp_crew *crew, yomp_id pilot,
                                         yomp_pilot_info *info, yomp_error *error);

/* What the keys are for, for a game that moves its characters by velocity. */
typedef struct yomp_intent {
    uint32_t struct_size;
    yomp_edge_kind kind; /* of the edge that it is taking; walk if there is none */
    yomp_vec2 take_off, landing;
    yomp_vec2 velocity; /* wanted at the end of the coming step */
    double jump_speed;  /* above 0 if it jumps in the coming step */
} yomp_intent;

YOMP_API yomp_status yomp_crew_get_intent(yomp_crew *crew, yomp_id pilot, yomp_intent *intent,
                                          yomp_error *error);

/* The edges that are left of its route. */
YOMP_API uint32_t yomp_crew_route(const yomp_crew *crew, yomp_id pilot, uint32_t *edges,
                                  uint32_t capacity, size_t stride);

/* An edge that has failed a pilot. */
typedef struct yomp_failure {
    uint32_t edge;
    uint32_t count;
    bool recent;  /* so the hybrid search looks for another first edge */
    bool blocked; /* so it is not taken */
    uint8_t reserved[2];
} yomp_failure;

YOMP_API uint32_t yomp_crew_failures(const yomp_crew *crew, yomp_id pilot, yomp_failure *failures,
                                     uint32_t capacity, size_t stride);

typedef int32_t yomp_crew_event_kind;
enum {
    YOMP_CREW_ARRIVED = 0,
    YOMP_CREW_FAILED = 1,    /* `edge` did, and is marked recent */
    YOMP_CREW_BLOCKED = 2,   /* `edge` has failed too often */
    YOMP_CREW_CHECKPOINT = 3 /* it asks to be put back; the game may refuse */
};

typedef struct yomp_crew_event {
    yomp_id pilot;
    yomp_crew_event_kind kind;
    uint32_t character;
    uint32_t edge; /* or YOMP_NO_INDEX */
    uint32_t reserved;
} yomp_crew_event;

/* Those of the last step. */
YOMP_API uint32_t yomp_crew_events(const yomp_crew *crew, yomp_crew_event *events,
                                   uint32_t capacity, size_t stride);

typedef struct yomp_crew_info {
    uint32_t struct_size;
    uint32_t pilot_count;
    uint64_t work; /* of the last step, in the unit of `budget` */
    uint64_t bytes;
} yomp_crew_info;

YOMP_API yomp_status yomp_crew_get_info(const yomp_crew *crew, yomp_crew_info *info,
                                        yomp_error *error);

/* Each pilot's route, and its blocked edges in red. */
YOMP_API yomp_status yomp_crew_draw(const yomp_crew *crew, const yomp_draw *draw,
                                    yomp_error *error);

/* "idle", "moving", "thinking", "waiting", "arrived" or "no route". */
YOMP_API const char *yomp_pilot_state_name(yomp_pilot_state state);

#ifdef __cplusplus
}
#endif
#endif
