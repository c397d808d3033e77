/* What the stages of a bake share. */
#ifndef YM_BAKER_H
#define YM_BAKER_H

#include "pilot/atlas.h"
#include "pilot/keysearch.h"
#include "pilot/trial.h"

typedef struct ym_baker {
    yomp_atlas *atlas;
    ym_sheet *sheet;
    ym_land *land;
    ym_rig *rig;
    const ym_traits *traits;
    ym_memory *memory;
    ym_dummy dummy;
    uint64_t until; /* the rig's count of steps at which the budget ends */
    uint32_t kinds; /* of the pieces that the course has */

    YM_ARRAY(uint8_t) fresh; /* by place: it is new, or near an edit */
    ym_indices near;
    ym_plans plans;
    ym_indices gone, caught; /* crumbling pieces supposed gone, and those of them in a plan's way */
} ym_baker;

static inline ym_place *ym_baker_place(const ym_baker *baker, uint32_t place) {
    return &baker->land->places.items[place];
}

/* False once the budget is spent or something has failed. */
bool ym_baker_may_step(ym_baker *baker);

uint8_t ym_demands_of(const yomp_course *course, const uint32_t *conditions, uint32_t count);

/* A link between two places that makes none of the demands `barred`, or YM_NONE. */
uint32_t ym_find_link(const ym_sheet *sheet, uint32_t from, uint32_t to, uint8_t barred);

/* A walk has to be proved to this. To the whole place, its trial would end within a slop of it,
 * before any step or pinch that lies there. */
ym_place ym_inner_part(const ym_place *place, const ym_traits *traits);

/* Tries a plan from rest. `to` may be YM_NONE. The outcome's place is set if it landed anywhere,
 * and the rig's needs and touches are the trial's. */
ym_outcome ym_prove(ym_baker *baker, const ym_plan *plan, uint32_t from, uint32_t to);

/* Adds the link that was just proved, unless one as good is there. It gives its number or YM_NONE.
 */
uint32_t ym_add_link(ym_baker *baker, const ym_plan *plan, uint32_t from, const ym_outcome *outcome,
                     yomp_edge_kind kind);

/* The kind of a link that a plan has just proved. */
yomp_edge_kind ym_kind_of_leap(const ym_baker *baker, const ym_plan *plan, uint32_t from,
                               const ym_outcome *outcome);

/* Appends a link whose lists are already in the sheet. */
uint32_t ym_append_link(ym_baker *baker, ym_side_link link);

/* Walks and rides, and from them floors and runways. */
void ym_link_neighbours(ym_baker *baker);

/* Tries plans from one place to another until one works without the demands `barred`. */
bool ym_link_by_plans(ym_baker *baker, uint32_t from, uint32_t to, bool thorough, uint8_t barred);

/* The easy jumps, drops and climbs from each fresh place. */
void ym_link_leaps(ym_baker *baker);

/* Those that the figures allow and that are not there yet, on trust. */
void ym_link_on_trust(ym_baker *baker);

/* The hard ones, wherever they would lead somewhere new. */
void ym_link_frontiers(ym_baker *baker);

#endif
