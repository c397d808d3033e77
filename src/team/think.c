/* When to search, and what to do with the answer. */
#include "team/team.h"

#include "base/hash.h"

#include <stdio.h>

enum { THINK_MOST_UNBLOCKINGS = 4 };

/* Seconds between searches while a person moves, while it has no plan, and after giving up. */
#define THINK_FOLLOWING 0.75
#define THINK_RETRYING 0.5
#define THINK_AFTER_GIVING_UP 10.0

/* Seconds for which a person is given to land. */
#define THINK_LANDING 1.5

void ym_team_drop_plan(yomp_team *team) {
    team->state = YOMP_TEAM_PLANNING;
    team->reason[0] = '\0';
    team->stuck = YOMP_ANYONE;
    team->inquiry.is_open = false;
    team->wants_search = true;
    for (uint32_t i = 0; i < team->member_count; i++)
        team->members[i].order = YM_UNTOLD;
}

/* Of the persons alone; or of everybody, and the mechanisms. */
static uint64_t hash_sight(const yomp_team *team, bool persons_only) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_member *member = &team->members[i];
        if (persons_only && !member->def.person) continue;
        hash = ym_hash_word(hash, member->gone ? YM_NONE : member->node);
        if (persons_only) hash = ym_hash_word(hash, (uint64_t)member->heading + 1);
    }
    for (uint32_t i = 0; !persons_only && i < team->works.gears.count; i++) {
        bool is_jammed = ym_gear_of(&team->works, i)->jammed > 0;
        hash = ym_hash_word(hash, 2U * is_jammed + ym_row_has(team->lasting.items, i));
    }
    return hash;
}

void ym_team_begin_search(yomp_team *team) {
    team->wants_search = false;
    team->since_search = team->quiet = 0;
    team->sight = hash_sight(team, false);
    team->persons_sight = hash_sight(team, true);
    team->searches++;
    team->states = 0;
    ym_inquiry_open(team);
}

static bool has_any_goal(const yomp_team *team) {
    for (uint32_t i = 0; i < team->member_count; i++) {
        if (team->members[i].sketch.has_goal) return true;
    }
    return false;
}

/* An edge that a pilot failed at is no proof that there is no way. */
static bool unblock_ways(yomp_team *team) {
    bool had_any = false;
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_member *member = &team->members[i];
        for (uint32_t k = 0; k < member->sketch.ways.count; k++) {
            had_any |= member->sketch.ways.items[k].blocked;
            member->sketch.ways.items[k].blocked = false;
        }
        yomp_crew_clear_blocks(member->crew, member->pilot, NULL);
    }
    for (uint32_t i = 0; i < team->works.gears.count; i++) {
        had_any |= ym_gear_of(&team->works, i)->misses > 1;
        team->works.gears.items[i].misses = 0;
    }
    return had_any;
}

static void admit_failure(yomp_team *team) {
    const ym_team_search *search = &team->search;
    ym_search_phase phase = search->phase;
    bool had_blocks = phase == YM_TEAM_EXHAUSTED && unblock_ways(team);
    ym_team_drop_plan(team);
    if (had_blocks && ++team->unblockings <= THINK_MOST_UNBLOCKINGS) return;
    team->wants_search = false;
    team->state = YOMP_TEAM_GAVE_UP;
    const char *limit =
        had_blocks                  ? "its pilots keep failing at the only ways that there are"
        : phase == YM_TEAM_OVERFULL ? "its search reached the limit of memory"
        : search->scout.cut_short
            ? "there are too many ways to cross the crumbling pieces and timed doors"
            : NULL;
    if (limit) {
        (void)snprintf(team->reason, sizeof team->reason,
                       "the team gave up after %lu joint states: %s. The level may be winnable",
                       (unsigned long)search->joints.count, limit);
        return;
    }
    team->state = YOMP_TEAM_UNWINNABLE;
    if (search->stuck != YM_NONE) team->stuck = team->members[search->stuck].def.character;
    ym_word_failure(team, phase == YM_TEAM_HOPELESS);
}

static void adopt_draft(yomp_team *team) {
    if (!ym_agenda_copy(&team->agenda, &team->draft, &team->memory)) return;
    bool wants_search = team->wants_search;
    ym_team_drop_plan(team);
    team->wants_search = wants_search;
    team->state = YOMP_TEAM_PLAYING;
    for (uint32_t i = 0; i < team->member_count; i++) {
        team->members[i].task = i;
        team->members[i].routeless = team->members[i].straying = 0;
    }
    if (has_any_goal(team)) return;
    team->state = YOMP_TEAM_UNWINNABLE;
    (void)snprintf(team->reason, sizeof team->reason, "no member of the team has a goal");
}

void ym_team_resume_search(yomp_team *team, uint32_t budget, bool may_adopt) {
    if (!ym_inquiry_pursue(team, budget)) return;
    if (team->search.phase > YM_TEAM_SOLVED)
        admit_failure(team);
    else if (may_adopt)
        adopt_draft(team);
}

/* A search starts with no timer running, so it would lose one that a member counts on. */
static bool is_racing(const yomp_team *team, const ym_member *member) {
    const ym_task *task = ym_task_of(team, member->task);
    for (uint32_t i = 0; task->hurried && !task->done && i < team->works.timed.count; i++) {
        if (ym_team_sees(team, team->works.timed.items[i]).progress > 0)
            return team->quiet < team->def.patience;
    }
    return false;
}

/* A plan changes only while nobody is in the air, in a doorway or on what crumbles. A person is
 * not waited for long, unless the plan in hand will do meanwhile. */
static bool all_are_steady(const yomp_team *team) {
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_member *member = &team->members[i];
        bool is_waited_for =
            !member->def.person || ym_team_has_plan(team) || member->unsteady < THINK_LANDING;
        if (member->unsteady > 0 && is_waited_for) return false;
        if (ym_team_has_plan(team) && is_racing(team, member)) return false;
    }
    return true;
}

static bool has_cause_to_search(const yomp_team *team) {
    if (!ym_team_has_plan(team)) {
        double pause = team->state == YOMP_TEAM_GAVE_UP ? THINK_AFTER_GIVING_UP : THINK_RETRYING;
        return team->since_search >= pause && hash_sight(team, false) != team->sight;
    }
    if (team->state == YOMP_TEAM_PLAYING && team->quiet >= team->def.patience) return true;
    bool is_anyone_moving = false;
    for (uint32_t i = 0; i < team->member_count; i++)
        is_anyone_moving |= team->members[i].def.person && team->members[i].heading != 0;
    return (!is_anyone_moving || team->since_search >= THINK_FOLLOWING) &&
           hash_sight(team, true) != team->persons_sight;
}

void ym_team_think(yomp_team *team) {
    bool is_steady = all_are_steady(team);
    if (!team->inquiry.is_open) {
        if (!is_steady || !(team->wants_search || has_cause_to_search(team))) return;
        ym_team_begin_search(team);
    }
    ym_team_resume_search(team, team->def.budget, is_steady || !ym_team_has_plan(team));
}
