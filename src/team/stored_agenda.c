/* The plan in hand, in a snapshot. A reader has its sketches, and checks each task against them. */
#include "base/stream.h"
#include "team/team.h"

static void walk_listing(ym_stream *stream, const ym_agenda *agenda, ym_listing *listing,
                         uint32_t limit) {
    ym_stream_index(stream, &listing->first, agenda->lists.count + 1);
    ym_stream_index(stream, &listing->count, agenda->lists.count - listing->first + 1);
    for (uint32_t i = 0; ym_stream_has_read(stream) && i < listing->count; i++)
        (void)ym_stream_check(stream, ym_listed(agenda, *listing, i) < limit, "plan");
}

static bool task_is_sound(const yomp_team *team, const ym_task *task) {
    const ym_agenda *agenda = &team->agenda;
    uint32_t berths = team->members[task->member].sketch.berth_count;
    if (task->marks > agenda->marks.count || berths > agenda->marks.count - task->marks)
        return false;
    if (task->piece == YM_NONE ? task->role == YOMP_ROLE_EXIT
                               : !ym_course_mechanism(team->course, task->piece))
        return false;
    if (task->next != YM_NONE && (ym_task_of(team, task->next) <= task ||
                                  ym_task_of(team, task->next)->member != task->member))
        return false;
    return task->role == YOMP_ROLE_NONE
               ? task->done
               : task->node != YM_NONE && task->words < agenda->words.count;
}

static void walk_task(ym_stream *stream, const yomp_team *team, ym_task *task) {
    const ym_agenda *agenda = &team->agenda;
    uint32_t gears = team->works.gears.count;
    ym_stream_index(stream, &task->member, team->member_count);
    uint32_t berths = team->members[task->member].sketch.berth_count;
    ym_stream_u32(stream, &task->move);
    ym_stream_choice(stream, &task->role, YOMP_ROLE_EXIT + 1);
    ym_stream_index_or_none(stream, &task->piece, gears);
    ym_stream_index_or_none(stream, &task->node, berths);
    ym_stream_index_or_none(stream, &task->approach, berths);
    ym_stream_index_or_none(stream, &task->next, agenda->tasks.count);
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_stream_index_or_none(stream, &task->release[i], agenda->tasks.count);
        ym_stream_index_or_none(stream, &task->after[i], agenda->tasks.count);
    }
    walk_listing(stream, agenda, &task->needs, 2 * gears);
    walk_listing(stream, agenda, &task->touches, gears);
    walk_listing(stream, agenda, &task->awaits, gears);
    ym_stream_u32(stream, &task->marks);
    ym_stream_u32(stream, &task->words);
    ym_stream_bool(stream, &task->hurried);
    ym_stream_bool(stream, &task->done);
}

static bool agenda_is_sound(const yomp_team *team) {
    const ym_agenda *agenda = &team->agenda;
    if (team->member_count == 0 || agenda->tasks.count < team->member_count ||
        agenda->outlook.count != 2 * team->works.width ||
        (agenda->words.count > 0 && agenda->words.items[agenda->words.count - 1] != '\0'))
        return false;
    for (uint32_t i = 0; i < agenda->tasks.count; i++) {
        const ym_task *task = ym_task_of(team, i);
        if (!task_is_sound(team, task) ||
            (task->role == YOMP_ROLE_NONE) != (i < team->member_count))
            return false;
    }
    for (uint32_t i = 0; i < team->member_count; i++) {
        if (ym_task_of(team, team->members[i].task)->member != i) return false;
    }
    return true;
}

void ym_stream_agenda(ym_stream *stream, yomp_team *team) {
    ym_agenda *agenda = &team->agenda;
    ym_stream_indices(stream, &agenda->lists, YM_NONE);
    ym_stream_indices(stream, &agenda->outlook, YM_NONE);
    YM_STREAM_ARRAY(stream, agenda->marks, 1);
    ym_stream_values(stream, agenda->marks.items, agenda->marks.count, 1);
    YM_STREAM_ARRAY(stream, agenda->words, 1);
    ym_stream_values(stream, agenda->words.items, agenda->words.count, 1);
    YM_STREAM_ARRAY(stream, agenda->tasks, 16 * sizeof(uint32_t));
    for (uint32_t i = 0; i < agenda->tasks.count && ym_stream_ok(stream); i++)
        walk_task(stream, team, &agenda->tasks.items[i]);
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_member *member = &team->members[i];
        ym_stream_index(stream, &member->task, agenda->tasks.count);
        ym_stream_number(stream, &member->routeless);
        ym_stream_number(stream, &member->straying);
    }
    if (ym_stream_has_read(stream)) (void)ym_stream_check(stream, agenda_is_sound(team), "plan");
}
