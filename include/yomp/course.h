/* The side-view course: the pieces that a game describes once, and an observation of what moves.
 * The sides and the top of a course are walls, and falling out of its bottom kills.
 * Pieces can be added, changed and removed at any time, at a cost that follows the edit. */
#ifndef YOMP_COURSE_H
#define YOMP_COURSE_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct yomp_course yomp_course;

/* When a pilot checks its arcs for obstruction. */
typedef int32_t yomp_terrain_mode;
enum {
    YOMP_TERRAIN_COMPLEX = 0, /* once, and again after an edit there */
    YOMP_TERRAIN_STABLE = 1,  /* never */
    YOMP_TERRAIN_DYNAMIC = 2  /* at every plan */
};

typedef struct yomp_course_def {
    uint32_t struct_size;
    bool y_up;        /* default false: bodies fall towards greater y */
    yomp_vec2 origin; /* the corner with the least x and y; default 0, 0 */
    yomp_vec2 size;   /* must be set */
    double scale;     /* the length of a tile. Every default length and speed follows it */
    yomp_allocator allocator;
} yomp_course_def;

YOMP_API void yomp_course_def_init(yomp_course_def *def, size_t struct_size);
static inline yomp_course_def yomp_default_course_def(double width, double height, double scale) {
    yomp_course_def def;
    yomp_course_def_init(&def, sizeof def);
    def.size.x = width;
    def.size.y = height;
    def.scale = scale;
    return def;
}

YOMP_API yomp_status yomp_course_create(const yomp_course_def *def, yomp_course **course,
                                        yomp_error *error);

/* NULL is ignored. Afterwards, whatever was made on the course can only be destroyed. */
YOMP_API void yomp_course_destroy(yomp_course *course);

typedef struct yomp_course_info {
    uint32_t struct_size;
    bool y_up;
    yomp_vec2 origin, size;
    double scale;
    uint32_t piece_count;
    uint32_t mechanism_count; /* the length of an array of yomp_mechanism; no edit lowers it */
    uint64_t revision;        /* rises with every edit, and when a restore changes the course */
} yomp_course_info;

YOMP_API yomp_status yomp_course_get_info(const yomp_course *course, yomp_course_info *info,
                                          yomp_error *error);

/* Those from YOMP_PIECE_CRUMBLING on are mechanisms: they have a state. */
typedef int32_t yomp_piece_kind;
enum {
    YOMP_PIECE_SOLID = 0,      /* blocks; slopes up to 45 degrees are walkable */
    YOMP_PIECE_ONEWAY = 1,     /* carries from above; down drops through */
    YOMP_PIECE_LADDER = 2,     /* jump climbs and down descends; its top is a oneway */
    YOMP_PIECE_WATER = 3,      /* slows, and weakens jumps */
    YOMP_PIECE_CHECKPOINT = 4, /* where a character that has touched it comes back */
    YOMP_PIECE_CRUMBLING = 5,  /* a oneway that vanishes after it is stood on */
    YOMP_PIECE_LAVA = 6,       /* kills */
    YOMP_PIECE_HAZARD = 7,     /* kills */
    YOMP_PIECE_PLATE = 8,      /* is pressed while a body overlaps it */
    YOMP_PIECE_DOOR = 9,       /* is solid unless its plates open it */
    YOMP_PIECE_MOVER = 10,     /* a oneway that carries riders there and back */
    YOMP_PIECE_GOAL = 11       /* if plates are wired to it, it counts only while they open it */
};

/* "solid", "oneway" and so on; NULL past the last kind. */
YOMP_API const char *yomp_piece_kind_name(yomp_piece_kind kind);

/* Kinds of harm are bits. The other thirty are the game's own. */
enum { YOMP_HARM_LAVA = 1, YOMP_HARM_HAZARD = 2 };

#define YOMP_ANYONE UINT32_MAX

/* A piece is the simple polygon `points`, or without points, the rectangle `center` and `size`.
 * Solids, oneways, water, lava and hazards may have points. Each reads only its own figures. */
typedef struct yomp_piece_def {
    uint32_t struct_size;
    yomp_piece_kind kind;
    const char *name; /* for messages; copied; default "" */
    yomp_vec2 center, size;
    const yomp_vec2 *points; /* in either winding; copied */
    uint32_t point_count;
    uint32_t owner;  /* plate, goal: the one character that it is for; default YOMP_ANYONE */
    uint32_t harm;   /* lava, hazard: bits added to its own. Immunity to any one of them saves */
    bool open;       /* the points are a line from the first to the last, with no inside */
    bool firm;       /* oneway, crumbling, mover: down does not drop through */
    bool swim;       /* water: jump works at any depth */
    bool latch;      /* plate: stays pressed. Door, goal, mover: stays powered */
    bool needs_all;  /* door, goal, mover: all of its plates at once, not any */
    bool touch;      /* goal: overlap is enough, in the air too, and the character leaves play */
    bool wins_alone; /* goal: one character in it wins the level */
    double reach;    /* goal: if above 0, the body's centre must be this near on both axes */
    double grace;    /* lava, hazard: seconds of unbroken contact that a body survives */
    double delay;    /* crumbling: seconds from the first touch until it goes; default 0.5 */
    double respawn;  /* crumbling: seconds until it is back; 0, the default, is never */
    double linger;   /* door, goal, mover: seconds that it stays powered after its plates */
    /* Door: the speed of each of its halves, which part along its longer side; 0 is at once. */
    double open_speed, close_speed;
    yomp_vec2 travel; /* mover: from home to its far end */
    double speed;     /* mover: default 2 tiles a second */
    double wait;      /* mover: seconds at each end, home first, unless plates drive it */
    uint64_t user;    /* the game's own value */
} yomp_piece_def;

YOMP_API void yomp_piece_def_init(yomp_piece_def *def, size_t struct_size,
                                  const yomp_course *course);
static inline yomp_piece_def yomp_default_piece_def(const yomp_course *course,
                                                    yomp_piece_kind kind) {
    yomp_piece_def def;
    yomp_piece_def_init(&def, sizeof def, course);
    def.kind = kind;
    return def;
}

/* `piece` may be NULL. */
YOMP_API yomp_status yomp_course_add_piece(yomp_course *course, const yomp_piece_def *def,
                                           yomp_id *piece, yomp_error *error);

/* Replaces all of a piece but its kind, its id, its mechanism number and its wires. */
YOMP_API yomp_status yomp_course_change_piece(yomp_course *course, yomp_id piece,
                                              const yomp_piece_def *def, yomp_error *error);

/* Its wires go with it, and its mechanism number may be given to a later piece. */
YOMP_API yomp_status yomp_course_remove_piece(yomp_course *course, yomp_id piece,
                                              yomp_error *error);

/* For a polygon, `center` and `size` are its bounds. Pointers last until the piece is changed. */
YOMP_API yomp_status yomp_course_get_piece(const yomp_course *course, yomp_id piece,
                                           yomp_piece_def *def, yomp_error *error);

/* Tiles of the course's scale, from its origin. */
static inline yomp_tiles_def yomp_default_course_tiles_def(const yomp_course *course) {
    yomp_tiles_def def = yomp_default_tiles_def(NULL);
    yomp_course_info info;
    info.struct_size = sizeof info;
    if (yomp_course_get_info(course, &info, NULL) != YOMP_OK) return def;
    def.origin = info.origin;
    def.tile_size.x = def.tile_size.y = info.scale;
    return def;
}

/* Pieces like `piece`, from the game's own tile array. Of `tiles`, the kind, hp and multiplier are
 * not read. Crumbling tiles are never merged. */
YOMP_API yomp_status yomp_course_add_tiles(yomp_course *course, const yomp_piece_def *piece,
                                           const yomp_tiles_def *tiles, yomp_error *error);

/* Lets a plate open a door or a goal, or drive a mover; or with `wired` false, no longer. */
YOMP_API yomp_status yomp_course_wire(yomp_course *course, yomp_id plate, yomp_id target,
                                      bool wired, yomp_error *error);

/* The plates of a door, goal or mover, or the targets of a plate. */
YOMP_API uint32_t yomp_course_wires(const yomp_course *course, yomp_id piece, yomp_id *pieces,
                                    uint32_t capacity, size_t stride);

/* The pieces that overlap or touch `bounds`, each once; with NULL, all. `kinds` has the bit
 * 1 << kind for each kind wanted. A mover counts with its whole track, and a door when open too. */
YOMP_API uint32_t yomp_course_pieces(const yomp_course *course, const yomp_bounds *bounds,
                                     uint32_t kinds, yomp_id *pieces, uint32_t capacity,
                                     size_t stride);

/* Where the course has changed since `revision`. Far behind, that is all of it. */
YOMP_API uint32_t yomp_course_edits(const yomp_course *course, uint64_t revision,
                                    yomp_bounds *edits, uint32_t capacity, size_t stride);

/* The state of a mechanism. All zero is how a level starts. It will not grow.
 * These come in arrays, by mechanism number. Any past the end of an array count as zero. */
typedef struct yomp_mechanism {
    /* From 0 to 1. At 1 a door or a goal is open, a mover at its far end, a plate pressed, a
     * crumbling piece gone, and lava or a hazard switched off. */
    double progress;
    double before; /* mover: its progress one step earlier, which is how it carries a rider */
    /* Seconds that a mover has waited at this end, or since a crumbling piece was touched or went.
     * For what plates power, the seconds of `linger` that are left. */
    double timer;
    /* 1 while progress rises, and -1 while it falls; else 0. 1 for a touched crumbling piece. */
    int32_t heading;
    bool latched;
    uint8_t reserved[3];
} yomp_mechanism;

/* A piece's place in those arrays, or YOMP_NO_INDEX; and the piece in a place, or 0. */
YOMP_API uint32_t yomp_course_mechanism_of(const yomp_course *course, yomp_id piece);
YOMP_API yomp_id yomp_course_piece_of(const yomp_course *course, uint32_t mechanism);

/* Moves all mechanisms on by `seconds`, with the plates staying as the array has them. */
YOMP_API yomp_status yomp_course_advance(const yomp_course *course, yomp_mechanism *mechanisms,
                                         uint32_t count, double seconds, yomp_error *error);

/* Moves one on by any time, supposing that its plates do or do not ask for it throughout. */
YOMP_API yomp_status yomp_course_predict(const yomp_course *course, uint32_t mechanism,
                                         bool pressed, double seconds, yomp_mechanism *state,
                                         yomp_error *error);

/* Where a mechanism is in that state: a mover's box, a door's two halves, or nothing if gone. */
YOMP_API uint32_t yomp_course_mechanism_bounds(const yomp_course *course, uint32_t mechanism,
                                               const yomp_mechanism *state, yomp_bounds *bounds,
                                               uint32_t capacity, size_t stride);

/* The keys held during a step, as bits. A game's own buttons are YOMP_KEY_EXTRA << 0, 1, 2... */
typedef uint32_t yomp_keys;
enum {
    YOMP_KEY_LEFT = 1,
    YOMP_KEY_RIGHT = 2,
    YOMP_KEY_JUMP = 4,
    YOMP_KEY_DOWN = 8,
    YOMP_KEY_EXTRA = 16
};

typedef int32_t yomp_footing;
enum {
    YOMP_FOOTING_AIR = 0,
    YOMP_FOOTING_GROUND = 1,
    YOMP_FOOTING_LADDER = 2, /* on one, with nothing under the feet */
    YOMP_FOOTING_WATER = 3   /* in it, with nothing under the feet */
};

/* What can be seen of a body. It will not grow. */
typedef struct yomp_motion {
    yomp_vec2 position; /* the middle of its feet */
    yomp_vec2 velocity; /* its own, without that of a mover which carries it */
    yomp_footing footing;
    yomp_keys keys;     /* held in the last step */
    uint32_t air_jumps; /* in hand */
    uint32_t floor;     /* 1 + the number of the mechanism that it stands on; else 0 */
} yomp_motion;

typedef int32_t yomp_presence;
enum {
    YOMP_CHARACTER_PRESENT = 0,
    YOMP_CHARACTER_DEAD = 1, /* and about to come back */
    YOMP_CHARACTER_GONE = 2  /* out of play, as through a goal with `touch` */
};

/* It will not grow. */
typedef struct yomp_character {
    yomp_motion motion;
    yomp_vec2 size;
    /* Its state in the physics that its pilot uses, which is only ever copied from. With NULL, a
     * state is placed from `motion`. */
    const void *state;
    yomp_presence presence;
    uint32_t hits; /* rises whenever it is struck, pushed or put elsewhere */
    uint64_t reserved;
} yomp_character;

/* All that the AI sees in a frame. The stage fills one, or the game does, from YOMP_INIT. */
typedef struct yomp_observation {
    uint32_t struct_size;
    uint32_t frame;
    uint32_t character_count, mechanism_count;
    const yomp_character *characters; /* an `owner` is a place in this array */
    const yomp_mechanism *mechanisms;
} yomp_observation;

/* The pieces, with mechanisms and characters as observed. `observation` may be NULL. */
YOMP_API yomp_status yomp_course_draw(const yomp_course *course,
                                      const yomp_observation *observation, const yomp_draw *draw,
                                      yomp_error *error);

#ifdef __cplusplus
}
#endif
#endif
