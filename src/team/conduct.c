/* Holding the plan against what is seen: which tasks are done, and whether the rest still fits. */
#include "team/team.h"

/* Seconds for which a member may be off course, as nodes overlap, and a pilot may find no route. */
#define CONDUCT_STRAYING 0.2
#define CONDUCT_ROUTELESS 0.4

uint32_t ym_first_undone(const yomp_team *team, const uint32_t *tasks) {
    for (uint32_t i = 0; i < team->member_count; i++) {
        if (tasks[i] != YM_NONE && !ym_task_of(team, tasks[i])->done) return tasks[i];
    }
    return YM_NONE;
}

static uint8_t mark_of(const yomp_team *team, const ym_task *task, uint32_t node) {
    return node == YM_NONE ? (uint8_t)YM_ASTRAY : team->agenda.marks.items[task->marks + node];
}

static bool is_at_far_end(const yomp_team *team, uint32_t mechanism) {
    return ym_row_has(team->lasting.items, mechanism) ||
           ym_team_sees(team, mechanism).progress >= 1;
}

static bool is_task_done(const yomp_team *team, const ym_member *member, const ym_task *task) {
    if (ym_first_undone(team, task->after) != YM_NONE) return false;
    if (task->role == YOMP_ROLE_EXIT && ym_gear_of(&team->works, task->piece)->touch)
        return member->gone;
    for (uint32_t i = 0; i < task->awaits.count; i++) {
        if (!is_at_far_end(team, ym_listed(&team->agenda, task->awaits, i))) return false;
    }
    if (task->role == YOMP_ROLE_PRESS && !ym_berth_of(&member->sketch, task->node)->stays)
        return true;
    return mark_of(team, task, member->underfoot) == YM_THERE;
}

/* Gives whether anything changed, which may free another member. */
static bool advance_member(yomp_team *team, ym_member *member) {
    ym_task *task = ym_task_of(team, member->task);
    if (!task->done) {
        if (!is_task_done(team, member, task)) return false;
        task->done = true;
        team->quiet = 0;
        /* What is done the moment that it is planned is no progress. */
        if (member->order != YM_UNTOLD) {
            team->progress++;
            team->unblockings = 0;
        }
        return true;
    }
    if (task->next == YM_NONE ||
        ym_first_undone(team, ym_task_of(team, task->next)->release) != YM_NONE)
        return false;
    member->task = task->next;
    member->order = YM_UNTOLD;
    return true;
}

static bool is_astray(const yomp_team *team, const ym_member *member) {
    const ym_task *task = ym_task_of(team, member->task);
    bool has_left = task->node == YM_NONE || (task->done && task->role == YOMP_ROLE_EXIT &&
                                              ym_gear_of(&team->works, task->piece)->touch);
    if (member->gone || has_left) {
        bool is_leaving = task->role == YOMP_ROLE_EXIT || member->node == YM_NONE;
        return member->gone != has_left && !is_leaving;
    }
    if (member->unsteady > 0) return false;
    uint8_t mark = mark_of(team, task, member->node);
    bool must_stay = task->done && (task->role == YOMP_ROLE_HOLD || task->role == YOMP_ROLE_EXIT);
    return mark == YM_ASTRAY || (member->def.person && must_stay && mark != YM_THERE);
}

/* Whether something that a task needs as it was has changed for good, and not by that task. */
static bool has_lost_a_way(const yomp_team *team) {
    const ym_agenda *agenda = &team->agenda;
    for (uint32_t i = 0; i < agenda->tasks.count; i++) {
        const ym_task *task = ym_task_of(team, i);
        for (uint32_t k = 0; !task->done && k < task->needs.count; k++) {
            uint32_t condition = ym_listed(agenda, task->needs, k);
            if (condition % 2 || !ym_row_has(team->lasting.items, condition / 2)) continue;
            const ym_task *present = ym_task_of(team, team->members[task->member].task);
            if (present->done || present->move != task->move) return true;
        }
    }
    return false;
}

/* Whether something has changed that the plan neither began with nor brings about. */
static bool has_news(const yomp_team *team) {
    uint32_t width = team->works.width;
    const uint32_t *outlook = team->agenda.outlook.items;
    for (uint32_t i = 0; i < width; i++) {
        uint32_t lasting = team->lasting.items[i];
        if (outlook[i] & ~lasting || lasting & ~outlook[width + i]) return true;
    }
    return false;
}

static bool block_failed_ways(yomp_team *team, ym_member *member) {
    uint32_t count = yomp_crew_events(member->crew, NULL, 0, 0);
    if (!YM_RESIZE(&team->memory, team->events, count)) return false;
    yomp_crew_events(member->crew, team->events.items, count, sizeof(yomp_crew_event));
    bool has_blocked = false;
    for (uint32_t i = 0; i < count; i++) {
        const yomp_crew_event *event = &team->events.items[i];
        for (uint32_t k = 0; event->kind == YOMP_CREW_BLOCKED && k < member->sketch.ways.count;
             k++) {
            if (member->sketch.ways.items[k].edge == event->edge)
                has_blocked = member->sketch.ways.items[k].blocked = true;
        }
    }
    return has_blocked;
}

/* Whether what it hurries for has shut again. */
static bool task_has_missed(yomp_team *team, const ym_task *task, const yomp_pilot_info *pilot) {
    uint32_t mechanism = YM_NONE;
    if (pilot->state == YOMP_PILOT_WAITING)
        mechanism = yomp_course_mechanism_of(team->course, pilot->waits_for);
    if (pilot->state == YOMP_PILOT_ARRIVED && task->role == YOMP_ROLE_EXIT) mechanism = task->piece;
    if (!task->hurried || mechanism == YM_NONE) return false;
    yomp_mechanism state = ym_team_sees(team, mechanism);
    ym_gear *gear = &team->works.gears.items[mechanism];
    if (gear->timer == YM_NONE || state.progress > 0 || state.heading > 0) return false;
    gear->misses++;
    return true;
}

static bool has_pilot_failed(yomp_team *team, ym_member *member, double seconds) {
    if (member->def.person || member->gone || member->order == YM_UNTOLD) return false;
    yomp_pilot_info pilot = ym_pilot_of(member);
    member->routeless = pilot.state == YOMP_PILOT_NO_ROUTE ? member->routeless + seconds : 0;
    return block_failed_ways(team, member) || member->routeless > CONDUCT_ROUTELESS ||
           task_has_missed(team, ym_task_of(team, member->task), &pilot);
}

void ym_team_review(yomp_team *team, double seconds) {
    if (!ym_team_has_plan(team)) return;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t i = 0; i < team->member_count; i++)
            has_changed |= advance_member(team, &team->members[i]);
    }
    bool is_finished = true;
    bool has_failed = has_lost_a_way(team);
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_member *member = &team->members[i];
        const ym_task *task = ym_task_of(team, member->task);
        is_finished &= task->done && task->next == YM_NONE;
        member->straying = is_astray(team, member) ? member->straying + seconds : 0;
        has_failed |=
            member->straying > CONDUCT_STRAYING || has_pilot_failed(team, member, seconds);
    }
    team->state = is_finished ? YOMP_TEAM_FINISHED : YOMP_TEAM_PLAYING;
    if (has_failed) {
        ym_team_drop_plan(team);
    } else if (!is_finished && !team->inquiry.is_open && has_news(team)) {
        team->wants_search = true;
    }
}
