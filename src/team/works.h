/* The mechanisms as the planner sees them: each is at one end or the other, and a set of them names
 * those at the far end. Sets are numbered, and 0 is the empty one. */
#ifndef YM_TEAM_WORKS_H
#define YM_TEAM_WORKS_H

#include <yomp/team.h>

#include "body/mechanism.h"
#include "team/table.h"

typedef struct ym_gear {
    yomp_piece_kind kind; /* YOMP_PIECE_SOLID for a number that is not in use */
    uint32_t first_wire, wire_count;
    uint32_t timer; /* its place among those that linger, or YM_NONE */
    double linger;
    bool governed; /* plates decide where it is */
    bool fragile;  /* it crumbles for good */
    bool latch, needs_all, touch, wins_alone;
    bool helps,
        hurts;   /* some way needs it at the far end, or at the near end; or a plate's target */
    bool spoils; /* to touch it can close a way for good */

    /* Learnt in play. */
    double at_odds;  /* seconds for which it has not been as the rules say */
    double jammed;   /* seconds for which it is still taken not to open */
    uint32_t misses; /* times that it shut before a member got through */
} ym_gear;

/* What follows from a set of pressed plates and lasting changes. */
typedef struct ym_effect {
    uint32_t active;  /* all that is then at its far end */
    uint32_t lasting; /* and stays there when the plates are left */
} ym_effect;

typedef struct ym_works {
    ym_memory *memory;
    const yomp_course *course;
    yomp_wiring *wiring;
    void *context;
    yomp_status failure; /* the first of `wiring` */

    YM_ARRAY(ym_gear) gears;
    ym_indices wires; /* mechanism numbers */
    ym_indices timed; /* by timer */
    uint32_t width;   /* of a set, in words */
    YM_ARRAY(bool) flags;

    /* These last for one search. */
    ym_row_table sets;
    YM_ARRAY(ym_effect) effects; /* by set, where known */
    ym_indices draft;            /* two rows to build sets in */
    uint32_t start;              /* the lasting changes that it begins with */
    uint32_t helps, hurts, fragile, jammed;
} ym_works;

bool ym_works_read(ym_works *works);
void ym_works_release(ym_works *works);

/* Notes that some way needs a condition. When all are noted, plates take after their targets. */
void ym_works_need(ym_works *works, uint32_t condition);
void ym_works_judge_plates(ym_works *works);

/* Forgets all sets. False if memory runs out. */
bool ym_works_begin(ym_works *works, const uint32_t *lasting, const uint32_t *jammed);

/* Adds to a row of pressed plates and lasting changes all that they open. */
void ym_works_apply(ym_works *works, uint32_t *row);
ym_effect ym_works_effect(ym_works *works, uint32_t set);

/* These give the empty set if memory runs out. A draft is a copy, to change and then number. */
uint32_t *ym_set_draft(ym_works *works, uint32_t set);
uint32_t ym_set_of(ym_works *works, const uint32_t *row);
uint32_t ym_set_with_row(ym_works *works, uint32_t set, const uint32_t *row);
uint32_t ym_set_with(ym_works *works, uint32_t set, uint32_t mechanism);
uint32_t ym_set_without(ym_works *works, uint32_t set, uint32_t other);

/* The plates that have a say in any of a set. */
uint32_t ym_set_of_plates(ym_works *works, uint32_t targets);

/* Whether `set` has any of `among` that `other` lacks. */
bool ym_set_exceeds(const ym_works *works, uint32_t set, uint32_t other, uint32_t among);

/* Whether a condition holds whatever anybody presses. `active` is the effect of `lasting`. */
bool ym_holds_for_good(const ym_works *works, uint32_t condition, const uint32_t *lasting,
                       const uint32_t *active);

static inline const uint32_t *ym_set_row(const ym_works *works, uint32_t set) {
    return ym_row_table_row(&works->sets, set);
}

static inline bool ym_set_has(const ym_works *works, uint32_t set, uint32_t mechanism) {
    return ym_row_has(ym_set_row(works, set), mechanism);
}

static inline bool ym_set_meets(const ym_works *works, uint32_t set, uint32_t condition) {
    return ym_set_has(works, set, condition / 2) == (condition % 2 == 1);
}

static inline uint32_t ym_set_union(ym_works *works, uint32_t set, uint32_t other) {
    if (set == 0 || other == 0 || set == other) return set ? set : other;
    return ym_set_with_row(works, set, ym_set_row(works, other));
}

static inline const ym_gear *ym_gear_of(const ym_works *works, uint32_t mechanism) {
    return &works->gears.items[mechanism];
}

/* A target's plate, or a plate's target. */
static inline uint32_t ym_gear_wire(const ym_works *works, const ym_gear *gear, uint32_t index) {
    return works->wires.items[gear->first_wire + index];
}

static inline bool ym_works_are_broken(const ym_works *works) {
    return works->memory->refused || works->failure != YOMP_OK;
}

#endif
