/* The inside of a side-view run: a stage, and pilots that press its keys. */
#ifndef YM_SIDE_RUN_H
#define YM_SIDE_RUN_H

#include "scene/run.h"

/* What the characters with one body share. */
typedef struct ym_troupe {
    yomp_body_def body; /* with no immunity */
    yomp_atlas *atlas;
    yomp_crew *crew;
} ym_troupe;

typedef struct ym_player {
    uint32_t troupe, immune;
    yomp_crew *crew; /* its troupe's, or the one that the team keeps for it */
    yomp_id pilot;
    yomp_id goal;          /* or 0 for a helper, which has none */
    uint32_t fresh_starts; /* times that `trodden` was cleared, as it came back */
    bool sent_back;        /* to its checkpoint, in this frame */
    bool was_sent_back;    /* in the frame that its unit shows */
    bool needs_plates;     /* its goal is out of its reach until some are pressed */
    bool is_person;
    yomp_keys held; /* by that person */
    char name[104];
    char obstacle[320]; /* why it cannot reach its goal, or "" */
} ym_player;

typedef struct ym_side_run {
    ym_memory *memory;    /* the run's */
    uint64_t fingerprint; /* of the course, which a snapshot must have too */
    yomp_course *course;
    yomp_stage *stage;
    YM_ARRAY(ym_troupe) troupes;
    YM_ARRAY(ym_player) players; /* by character, as are the run's spawns and units */
    YM_ARRAY(yomp_keys) keys;    /* likewise */
    YM_ARRAY(uint8_t) trodden;   /* for each player, whether it has been in each cell */
    YM_ARRAY(yomp_crew_event) pilot_events;
    ym_points starts;       /* of the players */
    uint32_t immunities;    /* of any of them */
    ym_indices unreachable; /* item numbers */
    yomp_team *team;        /* where the players depend on plates or on each other; else NULL */
    uint32_t team_progress, regroupings, next_regrouping;
    uint32_t crews_decided; /* in this frame, so that a failed step can be tried again */
} ym_side_run;

yomp_status ym_side_run_set_up(yomp_run *run, const yomp_scene *scene, yomp_error *error);
void ym_side_run_release(yomp_run *run);
yomp_status ym_side_run_step(yomp_run *run, yomp_error *error);

/* side_snapshot.c. Its object is a run's `side`. */
extern const struct ym_kept_type ym_kept_side_run;

/* After a restore: gives the run's units their words. */
void ym_side_run_name_states(yomp_run *run);

/* Brings the run's units up to date with the stage, and decides whether it is over. */
void ym_side_run_observe(yomp_run *run);

/* Finds each player's goal and obstacle as if it were alone, and what none can reach. */
yomp_status ym_side_run_survey(yomp_run *run, yomp_error *error);

/* Decides who goes where, or that the run is unwinnable. */
yomp_status ym_side_run_brief(yomp_run *run, yomp_error *error);

/* Sends a player who is in no team to its goal, or with no way or no goal, has it wait. */
yomp_status ym_side_run_direct(const ym_player *player, yomp_error *error);

/* Whether the players cannot just each go their own way. */
bool ym_side_run_needs_team(const yomp_run *run);

/* Makes the team, and has it plan. Without a plan the run is over. */
yomp_status ym_side_run_form_team(yomp_run *run, yomp_error *error);

/* After the team's step: notes its progress, and deals with its having no plan. */
yomp_status ym_side_run_heed_team(yomp_run *run, yomp_error *error);

/* Lets a character that has come back count its old way as progress again. */
void ym_side_run_start_afresh(ym_side_run *side, uint32_t character);

/* Puts a character at its checkpoint, unless it is there. */
yomp_status ym_side_run_send_back(yomp_run *run, uint32_t character, yomp_error *error);

static inline yomp_observation ym_side_run_seen(const ym_side_run *side) {
    yomp_observation seen = {sizeof seen, 0, 0, 0, NULL, NULL};
    yomp_stage_observe(side->stage, &seen, NULL);
    return seen;
}

static inline const ym_troupe *ym_troupe_of(const ym_side_run *side, uint32_t character) {
    return &side->troupes.items[side->players.items[character].troupe];
}

#endif
