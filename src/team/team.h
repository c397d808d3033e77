/* The inside of a team. */
#ifndef YM_TEAM_H
#define YM_TEAM_H

#include "team/agenda.h"
#include "team/inquiry.h"

#include <string.h>

struct ym_stream;

/* What a pilot has been told about its member's present task. */
typedef enum ym_order {
    YM_UNTOLD,
    YM_TOLD_TO_STAY,
    YM_TOLD_TO_APPROACH,
    YM_TOLD_TO_TREAD,
    YM_TOLD_TO_GO
} ym_order;

typedef struct ym_member {
    yomp_member_def def; /* its name is `name` */
    char name[64];
    yomp_crew *crew;
    yomp_id pilot;
    ym_sketch sketch;
    uint64_t sketched; /* the atlas's edition */

    /* As last seen. */
    uint32_t node;      /* where it can be counted on to be, or YM_NONE */
    uint32_t underfoot; /* the node that it is on at this moment, or YM_NONE */
    int heading;
    double resting, unsteady; /* seconds for which it has been */
    bool gone;

    uint32_t task; /* the one that it is at, or has done and may not yet leave */
    ym_order order;
    uint32_t trodden; /* the fragile piece that it is told to tread on, as that is in its way */
    double routeless, straying; /* seconds with no route, and off its task's course */
} ym_member;

struct yomp_team {
    ym_memory memory;
    yomp_team_def def;
    yomp_crew_def crew;
    const yomp_course *course;
    ym_member members[YOMP_TEAM_MOST_MEMBERS];
    uint32_t member_count;

    ym_works works;
    bool is_sketched, has_looked;
    uint64_t sketched;            /* the course's revision */
    const yomp_observation *seen; /* during a call */
    ym_indices lasting;           /* two rows: the lasting changes as seen, and scratch */

    /* A cache: see inquiry.h. */
    ym_team_search search;
    ym_agenda draft;
    ym_search_log log;

    ym_inquiry inquiry;
    ym_agenda agenda;
    bool wants_search;             /* as soon as the members are steady */
    uint64_t sight, persons_sight; /* hashes of what the last search began from */
    double since_search, quiet;    /* seconds; the latter since anything happened */
    uint32_t unblockings;          /* since the last progress */

    yomp_team_state state;
    char reason[400];
    uint32_t stuck, searches, states, progress;
    uint64_t work;

    /* Scratch for errands. */
    ym_indices edges;
    YM_ARRAY(yomp_id) pieces;
    YM_ARRAY(yomp_crew_event) events;
};

static inline bool ym_team_has_plan(const yomp_team *team) {
    return team->state == YOMP_TEAM_PLAYING || team->state == YOMP_TEAM_FINISHED;
}

static inline yomp_pilot_info ym_pilot_of(const ym_member *member) {
    yomp_pilot_info pilot;
    memset(&pilot, 0, sizeof pilot);
    pilot.struct_size = sizeof pilot;
    yomp_crew_get_pilot(member->crew, member->pilot, &pilot, NULL);
    return pilot;
}

static inline ym_task *ym_task_of(const yomp_team *team, uint32_t task) {
    return &team->agenda.tasks.items[task];
}

static inline yomp_mechanism ym_team_sees(const yomp_team *team, uint32_t mechanism) {
    const yomp_mechanism at_start = {0, 0, 0, 0, false, {0, 0, 0}};
    return mechanism < team->seen->mechanism_count ? team->seen->mechanisms[mechanism] : at_start;
}

yomp_status ym_team_find_member(yomp_team *team, uint32_t character, ym_member **member,
                                yomp_error *error);

yomp_status ym_report_wiring(yomp_status failure, yomp_error *error);

/* team_snapshot.c. Its draft can be used as a team, whose members have the crews that they will. */
extern const struct ym_kept_type ym_kept_team;

/* stored_agenda.c: the plan in hand, and each member's place in it. */
void ym_stream_agenda(struct ym_stream *stream, yomp_team *team);

/* watch.c: whether the works and the sketches are of the course and atlases as they are. */
bool ym_team_is_sketched(const yomp_team *team);

/* Reads the works and draws the sketches. False if memory or the wiring fails. */
bool ym_team_sketch(yomp_team *team, ym_heap *scratch);

/* Takes in `seen`, `seconds` after the last. False if memory runs out. */
bool ym_team_watch(yomp_team *team, double seconds);

/* think.c */
void ym_team_drop_plan(yomp_team *team);
void ym_team_begin_search(yomp_team *team);
void ym_team_resume_search(yomp_team *team, uint32_t budget, bool may_adopt);
void ym_team_think(yomp_team *team);

/* conduct.c: ticks tasks off, and drops a plan that no longer fits. */
void ym_team_review(yomp_team *team, double seconds);

/* The first of the tasks in a `release` or an `after` that is not done, or YM_NONE. */
uint32_t ym_first_undone(const yomp_team *team, const uint32_t *tasks);

/* orders.c: sends the errands, and steps the pilots. */
yomp_status ym_team_direct(yomp_team *team, yomp_keys *keys, yomp_error *error);

/* words.c */
void ym_word_last_move(const yomp_team *team, ym_agenda *agenda, ym_memory *memory);
void ym_word_failure(yomp_team *team, bool is_hopeless);
void ym_word_member(const yomp_team *team, const ym_task *own, const ym_task *awaited, char *text,
                    size_t size);

#endif
