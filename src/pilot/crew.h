/* The inside of a crew. */
#ifndef YM_CREW_H
#define YM_CREW_H

#include <yomp/pilot.h>

#include "base/ids.h"
#include "pilot/atlas.h"
#include "pilot/keysearch.h"
#include "pilot/trial.h"

/* The memory of a link's failures. It is known again by its ends after another bake. */
typedef struct ym_failure {
    uint32_t link;
    uint32_t failures;
    uint64_t frame; /* of the last */
    yomp_vec2 from, to;
    ym_box box;
    bool weighed;     /* a search has since had it as the next edge */
    bool unplannable; /* no plan was found, which any change of the mechanisms may mend */
} ym_failure;

/* A body with the figures that a pilot has seen to be true. */
typedef struct ym_belief {
    yomp_body body;
    ym_traits traits;
} ym_belief;

typedef struct ym_errand {
    yomp_errand_kind kind;
    yomp_vec2 point;
    yomp_id piece;
    uint32_t node, character;
    double tolerance;
    ym_indices supposed, forbidden_edges;
    ym_indices forbidden; /* mechanisms */
    uint64_t edition;     /* of the atlas whose numbers it was given in */

    /* What follows from it on the atlas as it is. */
    bool resolved;
    ym_indices goals;
    ym_indices barred; /* links */
} ym_errand;

typedef struct ym_pilot {
    bool live;
    uint32_t character, immune;
    ym_errand errand;

    yomp_motion seen;
    ym_dummy shadow; /* a copy of the body, kept in step with it */
    bool has_shadow;
    bool struck; /* since it last stood */
    uint32_t hits;
    double drift;         /* since its plan was last checked */
    double gravity_hunch; /* what the last step alone suggested */
    ym_belief *belief;    /* or NULL, while the figures hold */

    uint32_t place;
    ym_indices route;
    uint32_t cursor; /* in the route */
    uint32_t end;    /* the goal that it leads to, or YM_NONE if there is no route */
    bool stale;      /* it should search again when it can */
    uint64_t next_search;

    /* The leg keeps copies of what it points to, so that it outlasts a bake. */
    bool has_leg;
    ym_side_leg leg;
    ym_place leg_from, leg_to;
    ym_strokes script;
    uint32_t leg_link; /* YM_NONE if it only tries to land */
    uint32_t leg_limit;
    yomp_vec2 take_off, landing; /* as its trial had them */
    bool has_searched_keys;      /* since it last stood */
    uint64_t next_try;
    uint32_t waited;       /* frames, for the link in hand */
    uint32_t false_starts; /* legs given up before leaving this place */
    uint32_t puzzle; /* the link that no plan fits, while it searches keys for it; or YM_NONE */

    double spot;          /* the x that it last walked towards */
    double nearest;       /* that it has been to that */
    uint64_t advanced;    /* the frame in which it was */
    bool has_hopped;      /* since then */
    ym_indices boardings; /* the links that have put it on shuttles since it set out, or failed */
    YM_ARRAY(ym_failure) marks;
    YM_ARRAY(yomp_surcharge) surcharges;
    uint64_t surcharged; /* the edition of the atlas that those are for */

    yomp_keys keys;
    yomp_pilot_state state;
    yomp_search_method method;
    uint32_t waits_for; /* a mechanism, or YM_NONE */
    uint32_t searches, empty_searches, corrections;
} ym_pilot;

/* A search over keys that goes on from frame to frame while its pilot stands still. */
typedef struct ym_long_search {
    uint32_t pilot; /* a slot, or YM_NONE */
    uint32_t link, fineness;
    uint64_t frame; /* when it was last resumed */
    uint32_t steps; /* so far at this fineness */
    yomp_vec2 from;
} ym_long_search;

enum { YM_FINENESSES = 3 };

/* The most crumbling places in a row that a choice is followed across. */
enum { YM_LOOK_AHEAD = 7 };

struct yomp_crew {
    ym_memory memory;
    const yomp_atlas *atlas;
    const ym_sheet *sheet;
    yomp_crew_def def;
    ym_ids ids;
    YM_ARRAY(ym_pilot) pilots; /* by slot */
    uint32_t pilot_count;
    uint32_t first; /* to be served in the next step */
    YM_ARRAY(yomp_crew_event) events;

    uint64_t frame;
    uint64_t baked, edited; /* the edition and the revision that it has caught up with */
    uint64_t conditions;    /* a hash of those that hold */
    bool conditions_changed;
    const yomp_character *characters; /* during a step */
    uint32_t character_count;
    uint64_t steps_before, search_work, work; /* of this step */

    yomp_physics physics;
    ym_rig rig;
    ym_dummy
        dummies[YM_LOOK_AHEAD + 1]; /* a trial's, and those of the trials that look beyond it */
    yomp_graph_query *query;
    ym_key_search quick_search, slow_search;
    ym_long_search long_search;
    ym_plans plans;
    ym_strokes strokes;
    ym_indices holding, blocked, recent, near;
    ym_indices refuted; /* links that the live shapes obstruct, on dynamic terrain */
    YM_ARRAY(yomp_surcharge) waits, surcharges;
    YM_ARRAY(ym_stir) restless;
    uint64_t restless_frame; /* for which that was listed */
    YM_ARRAY(uint8_t) saved; /* a state, as a game's physics saves it */
};

static inline const ym_place *ym_crew_place(const yomp_crew *crew, uint32_t place) {
    return &crew->sheet->land.places.items[place];
}

static inline const ym_side_link *ym_route_link(const yomp_crew *crew, const ym_pilot *pilot,
                                                uint32_t index) {
    return &crew->sheet->links.items[pilot->route.items[index]];
}

static inline uint32_t ym_crew_frames(const yomp_crew *crew, double seconds) {
    return (uint32_t)ym_clamp(seconds / crew->atlas->traits.dt + 0.5, 1, 1e9);
}

static inline uint64_t ym_crew_work(const yomp_crew *crew) {
    return crew->rig.steps - crew->steps_before + crew->search_work / 4;
}

static inline bool ym_crew_has_budget(const yomp_crew *crew) {
    return crew->def.budget == YOMP_UNLIMITED || ym_crew_work(crew) < crew->def.budget;
}

/* Between a bake and the next step, the numbers that a pilot holds are the old ones. */
static inline bool ym_crew_is_up_to_date(const yomp_crew *crew) {
    return crew->baked == crew->sheet->edition;
}

/* crew.c */
yomp_status ym_find_pilot(const yomp_crew *crew, yomp_id id, ym_pilot **pilot, yomp_error *error);
void ym_release_pilot(yomp_crew *crew, ym_pilot *pilot);
void ym_crew_emit(yomp_crew *crew, const ym_pilot *pilot, yomp_crew_event_kind kind, uint32_t link);

/* errand.c: lists the goals and the barred links, if they may have changed. */
void ym_resolve_errand(yomp_crew *crew, ym_pilot *pilot);
void ym_release_errand(ym_errand *errand, ym_memory *memory);

/* Where on the place `end` the errand is done. */
double ym_errand_spot(const yomp_crew *crew, const ym_pilot *pilot, uint32_t end, double x);

/* shadow.c: makes the rig step this pilot's body under its rules. */
void ym_fit_rig(yomp_crew *crew, const ym_pilot *pilot);

/* Whether a figure that was observed may be believed, instead of the one given. */
bool ym_is_credible(double figure, double given);

/* Makes the pilot go by these figures. False if memory runs out. */
bool ym_believe(yomp_crew *crew, ym_pilot *pilot, yomp_body_def figures);

/* Brings the shadow up to date. False if the body is not where it could have got to. */
bool ym_observe(yomp_crew *crew, ym_pilot *pilot, const yomp_character *character);

/* Sets going what moves near the pilot. Rewind to the mark afterwards. */
ym_rig_mark ym_stir_near(yomp_crew *crew, const ym_pilot *pilot);

/* marks.c */
void ym_mark_failure(yomp_crew *crew, ym_pilot *pilot, uint32_t link, bool unplannable);
void ym_note_boarding(yomp_crew *crew, ym_pilot *pilot, uint32_t link);
void ym_review_marks(yomp_crew *crew, ym_pilot *pilot);
static inline bool ym_mark_blocks(const yomp_crew *crew, const ym_failure *mark) {
    return mark->failures >= crew->def.failures_to_block;
}

static inline bool ym_mark_is_recent(const yomp_crew *crew, const ym_failure *mark) {
    return crew->frame - mark->frame < ym_crew_frames(crew, crew->def.recent_seconds);
}

/* timetable.c: the mover of a dock, if it runs by itself; else NULL. */
const ym_piece *ym_shuttle_of(const yomp_crew *crew, const ym_place *place);

/* Fills `waits`, as if the pilot could run straight to each link. */
void ym_guess_waits(yomp_crew *crew, const ym_pilot *pilot);

/* Sets those along a route to what they would be on it, and gives by how much their sum rose. */
double ym_correct_waits(yomp_crew *crew, const ym_pilot *pilot, const ym_indices *route);

/* route.c: searches from a place on the pilot's floor. False if it ran out of budget first. */
bool ym_find_route(yomp_crew *crew, ym_pilot *pilot, uint32_t from);
void ym_note_empty_search(yomp_crew *crew, ym_pilot *pilot);
static inline void ym_drop_route(ym_pilot *pilot) {
    pilot->route.count = pilot->cursor = 0;
    pilot->end = pilot->puzzle = YM_NONE;
}

/* legs.c */
typedef enum ym_choice { YM_CHOSEN, YM_NOT_YET, YM_NO_PLAN } ym_choice;

/* The index of the first link from `index` on that leaves a place's floor or mover. */
uint32_t ym_next_departure(const yomp_crew *crew, const ym_pilot *pilot, uint32_t index,
                           const ym_place *place);

/* Tries plans for a link of the route, and commits to the best. One that is `patient` takes none
 * that would strand it on what crumbles. */
bool ym_choose_leg(yomp_crew *crew, ym_pilot *pilot, uint32_t index, bool thorough, bool patient);

/* Tries a leg from the shadow, in the rig's world, and leaves both as they were. */
ym_outcome ym_try_from_shadow(yomp_crew *crew, const ym_pilot *pilot, const ym_side_leg *leg);
void ym_commit_leg(yomp_crew *crew, ym_pilot *pilot, const ym_side_leg *leg,
                   const ym_outcome *outcome, uint32_t link);

/* The pilot's own leg, with its pointers made good. */
static inline ym_side_leg *ym_pilot_leg(ym_pilot *pilot) {
    pilot->leg.from = &pilot->leg_from;
    pilot->leg.to = &pilot->leg_to;
    pilot->leg.strokes = pilot->script.items;
    return &pilot->leg;
}

/* improvise.c: when no plan in hand will do. */
bool ym_search_keys_now(yomp_crew *crew, ym_pilot *pilot, const ym_place *to, uint32_t link);
ym_choice ym_search_keys_slowly(yomp_crew *crew, ym_pilot *pilot, uint32_t link);

/* Drops a slow search that its pilot has left, which snapshots would carry for ever. */
void ym_review_long_search(yomp_crew *crew);

/* Changes a leg in flight so that it still lands. */
bool ym_mend_leg(yomp_crew *crew, ym_pilot *pilot);

/* Hops over whatever has stopped a walk towards `x` on a place, if a hop gets it nearer. */
void ym_hop(yomp_crew *crew, ym_pilot *pilot, const ym_place *place, double x);

/* Finds a leg to anywhere safe, for a body that is on no place. */
bool ym_rescue(yomp_crew *crew, ym_pilot *pilot);

/* rider.c: `keys`, or others if those would carry it into harm. It may begin a leg instead. */
yomp_keys ym_dodge(yomp_crew *crew, ym_pilot *pilot, yomp_keys keys);

/* drive.c: one frame of a pilot. */
yomp_keys ym_drive(yomp_crew *crew, ym_pilot *pilot);

/* travel.c: one frame of a pilot that has no leg, and is on a place. It may begin a leg. */
yomp_keys ym_travel(yomp_crew *crew, ym_pilot *pilot);
void ym_arrive(yomp_crew *crew, ym_pilot *pilot);

/* What is reached in passing stays reached. */
static inline bool ym_has_touched_goal(const yomp_crew *crew, const ym_pilot *pilot) {
    return pilot->state == YOMP_PILOT_ARRIVED && pilot->end != YM_NONE &&
           ym_crew_place(crew, pilot->end)->form == YM_IN_PASSING;
}

#endif
