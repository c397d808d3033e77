/* A team wins a side-view level together. From the mechanisms alone it works out who holds which
 * plate, who passes or rides meanwhile, and when all make for their goals. It then presses the
 * keys, watches what happens, and plans again when that differs. Any member may be a person. */
#ifndef YOMP_TEAM_H
#define YOMP_TEAM_H

#include "pilot.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_team yomp_team;

enum { YOMP_TEAM_MOST_MEMBERS = 4 };

/* A game's own rule from plates to doors. `active` is by mechanism number. It says which plates are
 * pressed, and what the course's wires and latches would make of that. Change it for any door, goal
 * or wired mover (true is open or powered), lava or hazard (true is off). The team asks about
 * plates that nobody is on, so the answer may depend on nothing but `active`. */
typedef yomp_status yomp_wiring(void *context, bool *active, uint32_t count);

typedef struct yomp_team_def {
    uint32_t struct_size;
    /* Planning work in a step, where a unit is an edge or a joint state looked at. It is passed by
     * at most a few searches of an atlas. Default 20,000. */
    uint32_t budget;
    uint64_t search_memory; /* bytes at which a search gives up; default 48,000,000 */
    double patience;        /* seconds in which nothing happens before it plans again; default 10 */
    yomp_wiring *wiring;    /* default NULL: the course's wires alone */
    void *context;          /* for `wiring` */
    const yomp_crew_def *crew; /* for each member's pilot; copied; default NULL, for the defaults */
    yomp_allocator allocator;
} yomp_team_def;

YOMP_API void yomp_team_def_init(yomp_team_def *def, size_t struct_size);
static inline yomp_team_def yomp_default_team_def(void) {
    yomp_team_def def;
    yomp_team_def_init(&def, sizeof def);
    return def;
}

/* `def` may be NULL for the defaults. It follows the course's edits and its atlases' updates. */
YOMP_API yomp_status yomp_team_create(const yomp_course *course, const yomp_team_def *def,
                                      yomp_team **team, yomp_error *error);
YOMP_API void yomp_team_destroy(yomp_team *team);

typedef struct yomp_member_def {
    uint32_t struct_size;
    uint32_t character;      /* its place in the observation, by which the other calls know it */
    const yomp_atlas *atlas; /* of its body, on the team's course */
    const char *name;        /* for the plan in words; copied; default "", for "character 0" */
    uint32_t immune;         /* bits of harm, on top of those of the atlas's body */
    bool person;             /* somebody else presses its keys; default false */
    uint8_t reserved[3];
} yomp_member_def;

YOMP_API void yomp_member_def_init(yomp_member_def *def, size_t struct_size);
static inline yomp_member_def yomp_default_member_def(const yomp_atlas *atlas, uint32_t character) {
    yomp_member_def def;
    yomp_member_def_init(&def, sizeof def);
    def.atlas = atlas;
    def.character = character;
    return def;
}

/* Members may join, leave and change hands in play. One for whom there is no goal only helps. */
YOMP_API yomp_status yomp_team_add_member(yomp_team *team, const yomp_member_def *def,
                                          yomp_error *error);
YOMP_API yomp_status yomp_team_remove_member(yomp_team *team, uint32_t character,
                                             yomp_error *error);
YOMP_API yomp_status yomp_team_set_person(yomp_team *team, uint32_t character, bool person,
                                          yomp_error *error);

/* Decides one frame, planning within its budget if it must. `keys` has a place for each character
 * of the observation, and only those of members that are not persons are written.
 * If memory, the physics or `wiring` fails, here or in the next call, a search under way is lost,
 * and the frame can be decided again. */
YOMP_API yomp_status yomp_team_step(yomp_team *team, const yomp_observation *observation,
                                    yomp_keys *keys, yomp_error *error);

/* Only plans, for `budget` units of work: to check a level, or to be ready before play starts.
 * It goes on with a search that is under way, and otherwise begins one from `observation`. */
YOMP_API yomp_status yomp_team_plan(yomp_team *team, const yomp_observation *observation,
                                    uint32_t budget, yomp_error *error);

/* After either of the last two, it looks again whenever somebody or something has moved. */
typedef int32_t yomp_team_state;
enum {
    YOMP_TEAM_PLANNING = 0,
    YOMP_TEAM_PLAYING = 1,    /* it has a plan that wins */
    YOMP_TEAM_FINISHED = 2,   /* every move of that plan is made */
    YOMP_TEAM_UNWINNABLE = 3, /* from here, by the edges of the atlases */
    YOMP_TEAM_GAVE_UP = 4     /* at a limit, so the level may or may not be winnable */
};

/* "planning", "playing", "finished", "unwinnable" or "gave-up". */
YOMP_API const char *yomp_team_state_name(yomp_team_state state);

typedef struct yomp_team_info {
    uint32_t struct_size;
    yomp_team_state state;
    const char *reason; /* why it has no plan, or ""; lasts until the team next changes */
    uint32_t stuck;     /* the character that the reason is about, or YOMP_ANYONE */
    uint32_t searches;  /* begun so far */
    uint32_t states;    /* joint states that the last search met */
    uint32_t progress;  /* rises whenever a member finishes its part of a move */
    uint64_t work;      /* of planning, in the last call */
    uint64_t bytes;     /* without those of its pilots */
} yomp_team_info;

YOMP_API yomp_status yomp_team_get_info(const yomp_team *team, yomp_team_info *info,
                                        yomp_error *error);

typedef int32_t yomp_role;
enum {
    YOMP_ROLE_NONE = 0,
    YOMP_ROLE_HOLD = 1,  /* stay on the plate */
    YOMP_ROLE_CLEAR = 2, /* get off the plate */
    YOMP_ROLE_PRESS = 3, /* touch the plate, which sets a latch or starts a timer */
    YOMP_ROLE_PASS = 4,  /* go through the door, or with no piece, where there is no way back */
    YOMP_ROLE_BOARD = 5, /* get on the mover */
    YOMP_ROLE_RIDE = 6,  /* and get off it again */
    YOMP_ROLE_EXIT = 7   /* enter the goal */
};

/* One member's part in a move of the plan. */
typedef struct yomp_team_part {
    uint32_t move; /* from 0. Parts of different moves overlap in play where they can */
    uint32_t character;
    yomp_role role;
    bool done;
    uint8_t reserved[3];
    yomp_id piece;   /* or 0 */
    yomp_vec2 place; /* where the feet end up */
    /* The whole move, as "ash holds plate near while fern passes gate". It lasts until the team
     * next changes. */
    const char *words;
} yomp_team_part;

/* The plan, in order. */
YOMP_API uint32_t yomp_team_parts(const yomp_team *team, yomp_team_part *parts, uint32_t capacity,
                                  size_t stride);

typedef struct yomp_member_info {
    uint32_t struct_size;
    /* What it is at. For a person, that is what the team takes them to be doing, or hopes for. */
    yomp_role role;
    yomp_id piece;
    yomp_vec2 place;
    uint32_t waits_for; /* the character that it cannot go on without, or YOMP_ANYONE */
    bool early;         /* others have something to do before it may go all the way */
    uint8_t reserved[3];
    char words[256]; /* as "ash waits for fern to hold plate near" */
    /* Its pilot, for intents, events and hits. The team steps the crew and sends the errands.
     * The crew lasts until the member leaves, which a restore can bring about. */
    yomp_crew *crew;
    yomp_id pilot;
} yomp_member_info;

YOMP_API yomp_status yomp_team_get_member(yomp_team *team, uint32_t character,
                                          yomp_member_info *info, yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
