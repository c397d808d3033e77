/* The search over joint states. A state is the lasting changes and each member's zone. Within its
 * zone a member goes where it likes, so who berths on which plate belongs to a move, not a state.
 */
#ifndef YM_TEAM_SEARCH_H
#define YM_TEAM_SEARCH_H

#include "team/scout.h"

/* A member as the search finds it. */
typedef struct ym_outset {
    uint32_t node; /* YM_NONE if it is out of play */
    int heading;   /* of a person: -1 or 1 along x, or 0 at rest */
    bool person;
} ym_outset;

/* A state, and the best move to it so far. */
typedef struct ym_joint {
    uint32_t parent, lasting;
    uint32_t nodes[YOMP_TEAM_MOST_MEMBERS]; /* YM_NONE for one out of play */
    float clocks[YOMP_TEAM_MOST_MEMBERS];   /* frames until each is there and free */
    /* Finds, or YM_NONE: the post that each takes first, and where it then goes. */
    uint32_t posts[YOMP_TEAM_MOST_MEMBERS], moves[YOMP_TEAM_MOST_MEMBERS];
    float effort, score;
    bool closed, wins;
} ym_joint;

typedef struct ym_successor {
    ym_joint joint;
    uint32_t key[1 + YOMP_TEAM_MOST_MEMBERS];
    bool is_pure_gain; /* it sets latches that only help, and gives up nothing */
} ym_successor;

typedef enum ym_search_phase {
    YM_TEAM_HOPING, /* whether it could be won if every plate stayed down once reached */
    YM_TEAM_SEARCHING,
    YM_TEAM_SOLVED,
    YM_TEAM_HOPELESS,
    YM_TEAM_EXHAUSTED,
    YM_TEAM_OVERFULL
} ym_search_phase;

typedef struct ym_team_search {
    ym_ranger scout;
    ym_works *works;
    uint32_t member_count;
    ym_outset outsets[YOMP_TEAM_MOST_MEMBERS];
    uint64_t most_bytes;

    ym_search_phase phase;
    /* A search that grows large starts again, to find any plan rather than a quick one. */
    bool hasty;
    uint64_t work, until; /* without the scout's; and the sum of both that ends this slice */
    uint64_t offers;
    ym_row_table keys;
    YM_ARRAY(ym_joint) joints; /* by key */
    ym_heap open;
    uint32_t current; /* whose successors are being listed, or YM_NONE; at the end, the win */
    YM_ARRAY(ym_successor) successors;
    ym_indices hoped; /* a row: the plates that someone may reach */

    /* Where there is no plan: who came short, and the condition that stopped it or YM_NONE. */
    uint32_t stuck, obstacle;
} ym_team_search;

/* The sketches, the members and `most_bytes` are set first. */
void ym_team_search_begin(ym_team_search *search, const uint32_t *lasting, const uint32_t *jammed);
void ym_team_search_resume(ym_team_search *search, uint64_t budget);
void ym_team_search_release(ym_team_search *search);

/* One round of hoping. It ends the phase once a round reaches no new plate. */
void ym_team_hope(ym_team_search *search);

/* Lists the successors of `current`. False if the slice ended first. Doing it again then goes
 * further, since the scout remembers. */
bool ym_list_successors(ym_team_search *search);

/* Fills in a successor's key and score. False if no win can follow from it. */
bool ym_weigh_successor(ym_team_search *search, ym_successor *next);

static inline uint64_t ym_team_search_work(const ym_team_search *search) {
    return search->work + search->scout.work;
}

static inline const ym_find *ym_find_of(const ym_team_search *search, uint32_t find) {
    return &search->scout.finds.items[find];
}

#endif
