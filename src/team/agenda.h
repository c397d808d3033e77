/* The plan: each member's tasks in order, and which of the others' tasks each must wait for. It
 * keeps nothing of the search, so it is followed while the next one runs. */
#ifndef YM_TEAM_AGENDA_H
#define YM_TEAM_AGENDA_H

#include "team/search.h"

/* What it means for a task that its member is on a node. */
enum { YM_ASTRAY = 0, YM_ON_COURSE = 1, YM_THERE = 2 };

/* A range of an agenda's `lists`. */
typedef struct ym_listing {
    uint32_t first, count;
} ym_listing;

typedef struct ym_task {
    uint32_t member, move;
    yomp_role role; /* none for the first of each member, which is to be where it is */
    uint32_t piece; /* a mechanism, or YM_NONE */
    uint32_t node;
    uint32_t approach; /* how far it may go before `after` is done; YM_NONE for not at all */
    uint32_t next;     /* of the same member, or YM_NONE */
    /* By member, a task that must be done first, or YM_NONE: before it stirs from where it is, and
     * before it goes past `approach`. */
    uint32_t release[YOMP_TEAM_MOST_MEMBERS], after[YOMP_TEAM_MOST_MEMBERS];
    ym_listing needs;   /* conditions on its way */
    ym_listing touches; /* mechanisms on its way */
    ym_listing awaits;  /* mechanisms that are at their far end when it is done */
    uint32_t marks;     /* where its nodes' marks begin */
    uint32_t words;     /* where its move's begin */
    bool hurried, done;
} ym_task;

typedef struct ym_agenda {
    YM_ARRAY(ym_task) tasks;
    ym_indices lists;
    YM_ARRAY(uint8_t) marks;
    YM_ARRAY(char) words;
    ym_indices outlook; /* two rows: the lasting changes at its start, and at its end */

    /* While it is being written. */
    ym_indices path; /* the joint states that are still to come, the next last */
    uint32_t move_count;
    uint32_t last[YOMP_TEAM_MOST_MEMBERS];     /* each member's latest task */
    uint32_t delicate[YOMP_TEAM_MOST_MEMBERS]; /* and its latest that a plate could upset */
    uint32_t served[YOMP_TEAM_MOST_MEMBERS]
                   [YOMP_TEAM_MOST_MEMBERS]; /* the next `release` of each */
} ym_agenda;

/* From a solved search: begin, then add moves while `path` has any. */
void ym_agenda_begin(ym_agenda *agenda, ym_team_search *search);
void ym_agenda_add_move(ym_agenda *agenda, ym_team_search *search);

/* Copies a whole one. If memory runs out it gives false, and `to` is as it was. */
bool ym_agenda_copy(ym_agenda *to, const ym_agenda *from, ym_memory *memory);
void ym_agenda_release(ym_agenda *agenda, ym_memory *memory);

static inline uint32_t ym_listed(const ym_agenda *agenda, ym_listing listing, uint32_t index) {
    return agenda->lists.items[listing.first + index];
}

static inline bool ym_listing_has(const ym_agenda *agenda, ym_listing listing, uint32_t number) {
    for (uint32_t i = 0; i < listing.count; i++) {
        if (ym_listed(agenda, listing, i) == number) return true;
    }
    return false;
}

#endif
