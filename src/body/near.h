/* The parts that one step of a body can meet, with mechanisms put where they are supposed to be.
 * All of it has y down. They come in batches, of which there is nearly always just one:
 *
 *     for (uint32_t round = 0; ym_near_batch(near, round); round++)
 *         for (uint32_t i = 0; i < near->count; i++) ...
 *
 * A part may come more than once. */
#ifndef YM_NEAR_H
#define YM_NEAR_H

#include "body/mechanism.h"

enum { YM_NEAR_BATCH = 32 };

typedef struct ym_near_part {
    ym_part part;
    double top_before; /* of a mover */
} ym_near_part;

typedef struct ym_near {
    const yomp_course *course;
    ym_supposed supposed;
    ym_box box;
    uint32_t roles, kinds; /* of all that is near, or more */
    bool whole;            /* the first batch has it all */
    uint32_t count;
    ym_near_part items[YM_NEAR_BATCH];

    /* Where the next batch starts. */
    ym_walk walk;
    const ym_part *next;
    uint32_t left;
} ym_near;

/* Adds at most three items for a mechanism's part. */
void ym_near_add_mechanism(ym_near *near, const ym_part *part);

void ym_near_open_wide(ym_near *near);
bool ym_near_refill(ym_near *near, bool restart);

static inline void ym_near_add(ym_near *near, const ym_part *part) {
    if (!ym_boxes_overlap(part->box, near->box)) return;
    if (part->roles & YM_PART_CHANGES) {
        ym_near_add_mechanism(near, part);
        return;
    }
    near->items[near->count++].part = *part;
    near->roles |= part->roles;
    near->kinds |= YM_KIND(part->kind);
}

static inline bool ym_near_is_full(const ym_near *near) {
    return near->count + 3 > YM_NEAR_BATCH;
}

/* `course` and `supposed` have been set. */
static inline void ym_near_open(ym_near *near, ym_box box) {
    near->box = box;
    near->roles = near->kinds = near->count = 0;
    near->whole = true;
    const ym_parts *list = ym_course_list_for(near->course, box);
    for (uint32_t i = 0; list && i < list->count && !ym_near_is_full(near); i++)
        ym_near_add(near, &list->items[i]);
    if (!list || ym_near_is_full(near)) ym_near_open_wide(near);
}

static inline bool ym_near_batch(ym_near *near, uint32_t round) {
    return near->whole ? round == 0 : ym_near_refill(near, round == 0);
}

#endif
