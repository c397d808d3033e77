/* Random puzzles: two storeys of rooms, joined by doors, lava, holes, ladders and lifts.
 * They are solved here from this description alone, a step of one character at a time, with no
 * atlas and nothing of the team's. */
#ifndef PUZZLE_H
#define PUZZLE_H

#include "house.h"

enum { COLUMNS = 3, ROOMS = 2 * COLUMNS, SLOTS = 3, LINKS = 3 * COLUMNS - 2 };

typedef enum link_kind {
    WALL,
    ARCH,
    LAVA, /* a curtain of it */
    DOOR,
    SLOW_DOOR, /* lingers long, and has a plate on each side */
    HOLE,      /* this and the rest lead from `from` down to `to` */
    LADDER,
    LIFT
} link_kind;

typedef struct room_link {
    link_kind kind;
    uint32_t from, to;
    bool needs_all, latch;
    bool is_quick; /* it lingers, but too briefly to matter */
} room_link;

typedef struct room_plate {
    bool is_there, latch;
    uint32_t link, owner;
} room_plate;

typedef struct puzzle {
    room_link links[LINKS];
    room_plate plates[ROOMS * SLOTS];
    uint32_t count;
    uint32_t starts[MOST], goals[MOST]; /* rooms */
    bool immune[MOST];

    yomp_id link_ids[LINKS], plate_ids[ROOMS * SLOTS];
} puzzle;

typedef struct situation {
    uint32_t rooms[MOST];
    uint32_t latched; /* a bit for each plate, and then for each link */
} situation;

/* From the current seed. */
puzzle make_puzzle(void);
house *build_puzzle(puzzle *p);

situation start_of(const puzzle *p);

/* False while someone is between rooms. */
bool read_situation(const puzzle *p, const house *h, situation *now);

/* A place on a room's floor. Slots from SLOTS on have no plate. */
yomp_vec2 place_in(uint32_t room, uint32_t slot);

/* The fewest times that one gets by only because another is on a plate; -1 if it cannot be won. */
int fewest_hand_overs(const puzzle *p, situation from);

#endif
