/* What a team tells the game about itself. */
#include "team/team.h"

#include "base/abi.h"
#include "base/error.h"

#include <stdio.h>
#include <string.h>

const char *yomp_team_state_name(yomp_team_state state) {
    static const char *const names[] = {"planning", "playing", "finished", "unwinnable", "gave-up"};
    return state >= 0 && state <= YOMP_TEAM_GAVE_UP ? names[state] : "unknown";
}

yomp_status yomp_team_get_info(const yomp_team *team, yomp_team_info *info, yomp_error *error) {
    YM_REQUIRE(team);
    yomp_team_info ours = {0,
                           team->state,
                           team->reason,
                           team->stuck,
                           team->searches,
                           team->states,
                           team->progress,
                           team->work,
                           team->memory.bytes};
    return ym_write_output(info, &ours, sizeof ours, "yomp_team_info", error);
}

/* The plan's numbers mean nothing after an edit or a bake. */
static bool has_fresh_plan(const yomp_team *team) {
    return ym_team_has_plan(team) && ym_team_is_sketched(team);
}

static yomp_team_part part_of_task(const yomp_team *team, const ym_task *task) {
    const ym_member *member = &team->members[task->member];
    yomp_team_part part;
    memset(&part, 0, sizeof part);
    part.move = task->move;
    part.character = member->def.character;
    part.role = task->role;
    part.done = task->done;
    if (task->role == YOMP_ROLE_NONE) return part;
    part.piece = task->piece == YM_NONE ? 0 : yomp_course_piece_of(team->course, task->piece);
    part.place = ym_berth_of(&member->sketch, task->node)->position;
    part.words = team->agenda.words.items + task->words;
    return part;
}

uint32_t yomp_team_parts(const yomp_team *team, yomp_team_part *parts, uint32_t capacity,
                         size_t stride) {
    if (!team || !has_fresh_plan(team)) return 0;
    uint32_t count = team->agenda.tasks.count - team->member_count;
    for (uint32_t i = 0; i < count; i++) {
        yomp_team_part part = part_of_task(team, ym_task_of(team, team->member_count + i));
        ym_list_put(ym_list_of(parts, capacity, stride), i, &part, sizeof part);
    }
    return count;
}

static bool is_pilot_held_up(const ym_member *member) {
    yomp_pilot_state state = ym_pilot_of(member).state;
    return !member->def.person && (state == YOMP_PILOT_WAITING || state == YOMP_PILOT_ARRIVED);
}

/* The task of another's that stands between a member and the rest of its own, or NULL. */
static const ym_task *find_awaited(const yomp_team *team, const ym_member *member) {
    const ym_task *own = ym_task_of(team, member->task);
    uint32_t awaited = YM_NONE;
    if (!own->done) awaited = ym_first_undone(team, own->after);
    if (own->done && own->next != YM_NONE)
        awaited = ym_first_undone(team, ym_task_of(team, own->next)->release);
    /* Otherwise it is the earliest that is open, if that comes before its own or it has none. */
    uint32_t end = own->done                  ? team->agenda.tasks.count
                   : is_pilot_held_up(member) ? member->task
                                              : 0;
    for (uint32_t i = 0; awaited == YM_NONE && i < end; i++) {
        if (!ym_task_of(team, i)->done && ym_task_of(team, i)->member != own->member) awaited = i;
    }
    if (awaited == YM_NONE) return NULL;
    const ym_task *next = ym_task_of(team, team->members[ym_task_of(team, awaited)->member].task);
    return next->done ? ym_task_of(team, awaited) : next;
}

yomp_status yomp_team_get_member(yomp_team *team, uint32_t character, yomp_member_info *info,
                                 yomp_error *error) {
    ym_member *member = NULL;
    YM_TRY(ym_team_find_member(team, character, &member, error));
    yomp_member_info ours;
    memset(&ours, 0, sizeof ours);
    ours.waits_for = YOMP_ANYONE;
    ours.crew = member->crew;
    ours.pilot = member->pilot;
    if (has_fresh_plan(team)) {
        const ym_task *own = ym_task_of(team, member->task);
        const ym_task *awaited = member->gone ? NULL : find_awaited(team, member);
        yomp_team_part part = part_of_task(team, own);
        ours.role = part.role;
        ours.piece = part.piece;
        ours.place = part.place;
        ours.early = ym_first_undone(team, own->after) != YM_NONE;
        if (awaited) ours.waits_for = team->members[awaited->member].def.character;
        ym_word_member(team, own, awaited, ours.words, sizeof ours.words);
    } else {
        (void)snprintf(ours.words, sizeof ours.words, "%s %s", member->name,
                       team->state < YOMP_TEAM_UNWINNABLE ? "is thinking" : "sees no way to win");
    }
    return ym_write_output(info, &ours, sizeof ours, "yomp_member_info", error);
}
