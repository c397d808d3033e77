/* Giving the pilots their errands. A pilot picks its own route, but only among ways that cost the
 * team nothing more than the planned one does. */
#include "team/team.h"

#include "base/error.h"

#include <string.h>

/* Seconds for which one that is nowhere firm keeps to the errand of a plan that was dropped. */
#define ORDERS_CARRYING_ON 2.0

static bool is_needed_by_another(const yomp_team *team, const ym_task *task, uint32_t mechanism) {
    for (uint32_t i = 0; i < team->agenda.tasks.count; i++) {
        const ym_task *other = ym_task_of(team, i);
        if (other != task && !other->done &&
            ym_listing_has(&team->agenda, other->touches, mechanism))
            return true;
    }
    return false;
}

static bool may_touch(const yomp_team *team, const ym_task *task, uint32_t mechanism,
                      bool is_going) {
    const ym_gear *gear = ym_gear_of(&team->works, mechanism);
    if (!gear->touch && (!gear->spoils || ym_row_has(team->lasting.items, mechanism))) return true;
    return is_going &&
           (task->piece == mechanism || ym_listing_has(&team->agenda, task->touches, mechanism));
}

static bool may_take(const yomp_team *team, const ym_member *member, const ym_way *way,
                     const uint32_t *active, bool is_going) {
    const ym_task *task = ym_task_of(team, member->task);
    for (uint32_t i = 0; i < way->need_count; i++) {
        uint32_t condition = ym_way_need(&member->sketch, way, i);
        if (!ym_listing_has(&team->agenda, task->needs, condition) &&
            !ym_holds_for_good(&team->works, condition, team->lasting.items, active))
            return false;
    }
    for (uint32_t i = 0; i < way->touch_count; i++) {
        if (!may_touch(team, task, ym_way_touch(&member->sketch, way, i), is_going)) return false;
    }
    return !way->futile;
}

static void list_forbidden(yomp_team *team, const ym_member *member, bool is_going) {
    ym_works *works = &team->works;
    const ym_task *task = ym_task_of(team, member->task);
    uint32_t *active = team->lasting.items + works->width;
    memcpy(active, team->lasting.items, works->width * sizeof *active);
    ym_works_apply(works, active);
    team->edges.count = team->pieces.count = 0;
    for (uint32_t i = 0; i < member->sketch.ways.count; i++) {
        const ym_way *way = &member->sketch.ways.items[i];
        if (!may_take(team, member, way, active, is_going))
            YM_APPEND(&team->memory, team->edges, way->edge);
    }
    for (uint32_t i = 0; i < works->gears.count; i++) {
        const ym_piece *piece = ym_course_mechanism(team->course, i);
        if (may_touch(team, task, i, is_going)) continue;
        bool matters = ym_gear_of(works, i)->fragile
                           ? is_needed_by_another(team, task, i)
                           : ym_piece_is_for(piece, member->def.character);
        if (matters) YM_APPEND(&team->memory, team->pieces, yomp_course_piece_of(team->course, i));
    }
}

static yomp_status send_on_task(yomp_team *team, ym_member *member, bool is_going,
                                yomp_error *error) {
    const ym_task *task = ym_task_of(team, member->task);
    yomp_errand errand = yomp_default_errand(YOMP_ERRAND_NODE);
    errand.node = is_going ? task->node : task->approach;
    if (is_going && task->role == YOMP_ROLE_EXIT) {
        errand.kind = YOMP_ERRAND_PIECE;
        errand.piece = yomp_course_piece_of(team->course, task->piece);
    }
    list_forbidden(team, member, is_going);
    if (team->memory.refused) return YM_OUT_OF_MEMORY(error);
    errand.supposed = task->needs.count ? team->agenda.lists.items + task->needs.first : NULL;
    errand.supposed_count = task->needs.count;
    errand.forbidden_edges = team->edges.items;
    errand.forbidden_edge_count = team->edges.count;
    errand.forbidden_pieces = team->pieces.items;
    errand.forbidden_piece_count = team->pieces.count;
    return yomp_crew_send(member->crew, member->pilot, &errand, error);
}

/* Whether its pilot waits for a piece to be gone that nobody has set off. */
static bool must_tread(const yomp_team *team, ym_member *member) {
    if (member->order == YM_TOLD_TO_GO && !member->def.person) {
        yomp_pilot_info pilot = ym_pilot_of(member);
        if (pilot.state != YOMP_PILOT_WAITING) return false;
        member->trodden = yomp_course_mechanism_of(team->course, pilot.waits_for);
    } else if (member->order != YM_TOLD_TO_TREAD) {
        return false;
    }
    return member->trodden != YM_NONE && ym_gear_of(&team->works, member->trodden)->fragile &&
           !ym_row_has(team->lasting.items, member->trodden);
}

static ym_order choose_order(const yomp_team *team, ym_member *member) {
    if (!ym_team_has_plan(team)) {
        bool carries_on = member->unsteady > 0 && member->unsteady < ORDERS_CARRYING_ON;
        return carries_on ? member->order : YM_TOLD_TO_STAY;
    }
    const ym_task *task = ym_task_of(team, member->task);
    if (task->role == YOMP_ROLE_NONE) return YM_TOLD_TO_STAY;
    if (must_tread(team, member)) return YM_TOLD_TO_TREAD;
    if (ym_first_undone(team, task->after) == YM_NONE) return YM_TOLD_TO_GO;
    return task->approach == YM_NONE ? YM_TOLD_TO_STAY : YM_TOLD_TO_APPROACH;
}

static yomp_status give_order(yomp_team *team, ym_member *member, yomp_error *error) {
    ym_order order = choose_order(team, member);
    if (order == member->order) return YOMP_OK;
    if (member->def.person || member->gone || order == YM_TOLD_TO_STAY) {
        yomp_errand errand = yomp_default_errand(YOMP_ERRAND_WAIT);
        /* One on a plate settles on it, where one that only stops may slide off. */
        if (ym_team_has_plan(team) && !member->def.person && !member->gone &&
            member->underfoot != YM_NONE && member->underfoot == member->node &&
            ym_berth_of(&member->sketch, member->node)->lift == YM_NONE) {
            errand.kind = YOMP_ERRAND_NODE;
            errand.node = member->node;
        }
        YM_TRY(yomp_crew_send(member->crew, member->pilot, &errand, error));
    } else if (order == YM_TOLD_TO_TREAD) {
        yomp_errand errand = yomp_default_errand(YOMP_ERRAND_PIECE);
        errand.piece = yomp_course_piece_of(team->course, member->trodden);
        YM_TRY(yomp_crew_send(member->crew, member->pilot, &errand, error));
    } else {
        YM_TRY(send_on_task(team, member, order == YM_TOLD_TO_GO, error));
    }
    member->order = order;
    return YOMP_OK;
}

yomp_status ym_team_direct(yomp_team *team, yomp_keys *keys, yomp_error *error) {
    for (uint32_t i = 0; i < team->member_count; i++)
        YM_TRY(give_order(team, &team->members[i], error));
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_member *member = &team->members[i];
        if (!member->def.person) YM_TRY(yomp_crew_step(member->crew, team->seen, keys, error));
    }
    return YOMP_OK;
}
