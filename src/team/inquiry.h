/* A search follows from what it began with and the budgets that it has been given. Only those are
 * the team's state, which is an inquiry. The search itself is a cache, with a log of how far each
 * budget took it: after a restore it may be ahead, or be done again from the start. */
#ifndef YM_TEAM_INQUIRY_H
#define YM_TEAM_INQUIRY_H

#include "team/search.h"

typedef struct ym_inquiry {
    bool is_open;
    ym_outset outsets[YOMP_TEAM_MOST_MEMBERS];
    uint32_t stranded; /* a member that has a goal and is nowhere, or YM_NONE */
    ym_indices rows;   /* two: the lasting changes, and what is jammed */
    ym_indices budgets;
} ym_inquiry;

typedef struct ym_search_slice {
    uint32_t budget;
    uint32_t states; /* met by its end */
    uint64_t work;
} ym_search_slice;

typedef struct ym_search_log {
    uint64_t origin; /* a hash of all that the search began with, or 0 for no search */
    YM_ARRAY(ym_search_slice) slices;
    bool is_drafting; /* the search is solved, and the draft is being written from it */
    bool is_answered; /* by the last slice: the draft is whole, or the search has failed */

    bool is_checked; /* `origin` is the inquiry's, and so are the first `agreed` budgets */
    uint32_t agreed;
} ym_search_log;

/* From what the team now sees. */
void ym_inquiry_open(yomp_team *team);

/* Gives the search a budget. True once it has its answer. */
bool ym_inquiry_pursue(yomp_team *team, uint32_t budget);

static inline void ym_inquiry_release(ym_inquiry *inquiry, ym_memory *memory) {
    YM_RELEASE(memory, inquiry->rows);
    YM_RELEASE(memory, inquiry->budgets);
}

#endif
