#include "team/team.h"

#include "base/hash.h"

void ym_inquiry_open(yomp_team *team) {
    ym_inquiry *inquiry = &team->inquiry;
    uint32_t width = team->works.width;
    if (!ym_indices_fill(&inquiry->rows, &team->memory, 2 * (size_t)width, 0)) return;
    memcpy(inquiry->rows.items, team->lasting.items, width * sizeof(uint32_t));
    for (uint32_t i = 0; i < team->works.gears.count; i++)
        ym_row_put(inquiry->rows.items + width, i, ym_gear_of(&team->works, i)->jammed > 0);
    inquiry->stranded = YM_NONE;
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_member *member = &team->members[i];
        ym_outset outset = {member->gone ? YM_NONE : member->node, member->heading,
                            member->def.person};
        inquiry->outsets[i] = outset;
        if (!member->gone && member->node == YM_NONE && member->sketch.has_goal)
            inquiry->stranded = i;
    }
    inquiry->budgets.count = 0;
    inquiry->is_open = true;
    team->log.is_checked = false;
}

/* Misses and blocked ways count too. They change only as a plan, and so an inquiry, is dropped. */
static uint64_t origin_of_inquiry(const yomp_team *team) {
    const ym_inquiry *inquiry = &team->inquiry;
    uint64_t hash = ym_hash_word(team->searches, inquiry->stranded);
    for (uint32_t i = 0; i < inquiry->rows.count; i++)
        hash = ym_hash_word(hash, inquiry->rows.items[i]);
    for (uint32_t i = 0; i < team->works.gears.count; i++)
        hash = ym_hash_word(hash, ym_gear_of(&team->works, i)->misses);
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_outset *outset = &inquiry->outsets[i];
        const ym_sketch *sketch = &team->members[i].sketch;
        hash = ym_hash_word(ym_hash_word(hash, outset->node), outset->person);
        hash = ym_hash_word(hash, (uint64_t)outset->heading);
        for (uint32_t k = 0; k < sketch->ways.count; k++) {
            if (sketch->ways.items[k].blocked) hash = ym_hash_word(hash, k);
        }
    }
    return hash | 1;
}

static void restart_search(yomp_team *team) {
    const ym_inquiry *inquiry = &team->inquiry;
    ym_team_search *search = &team->search;
    ym_search_log *log = &team->log;
    log->slices.count = log->agreed = 0;
    log->is_drafting = log->is_answered = false;
    search->member_count = team->member_count;
    search->most_bytes = team->def.search_memory;
    for (uint32_t i = 0; i < team->member_count; i++) {
        search->outsets[i] = inquiry->outsets[i];
        search->scout.sketches[i] = &team->members[i].sketch;
    }
    ym_team_search_begin(search, inquiry->rows.items, inquiry->rows.items + team->works.width);
    if (inquiry->stranded == YM_NONE) return;
    search->phase = YM_TEAM_HOPELESS;
    search->stuck = inquiry->stranded;
}

static void run_search_slice(yomp_team *team, uint32_t budget) {
    ym_team_search *search = &team->search;
    ym_search_log *log = &team->log;
    uint64_t before = ym_team_search_work(search);
    ym_team_search_resume(search, budget == YOMP_UNLIMITED ? UINT64_MAX / 2 : budget);
    if (search->phase == YM_TEAM_SOLVED && !log->is_drafting &&
        !ym_works_are_broken(&team->works)) {
        ym_agenda_begin(&team->draft, search);
        log->is_drafting = true;
    }
    while (log->is_drafting && team->draft.path.count > 0 && !ym_works_are_broken(&team->works) &&
           ym_team_search_work(search) < search->until) {
        ym_agenda_add_move(&team->draft, search);
        ym_word_last_move(team, &team->draft, &team->memory);
    }
    log->is_answered =
        log->is_drafting ? team->draft.path.count == 0 : search->phase > YM_TEAM_SOLVED;
    ym_search_slice slice = {budget, search->joints.count, ym_team_search_work(search) - before};
    YM_APPEND(&team->memory, log->slices, slice);
}

/* Brings the search at least as far as the inquiry's budgets go. False if something fails. */
static bool catch_up_with_inquiry(yomp_team *team) {
    const ym_indices *budgets = &team->inquiry.budgets;
    ym_search_log *log = &team->log;
    if (!log->is_checked) {
        uint64_t origin = origin_of_inquiry(team);
        if (log->origin != origin) restart_search(team);
        log->origin = origin;
        log->agreed = 0;
        log->is_checked = true;
    }
    while (log->agreed < budgets->count && !ym_works_are_broken(&team->works)) {
        uint32_t budget = budgets->items[log->agreed];
        if (log->agreed == log->slices.count) {
            if (log->is_answered) break;
            run_search_slice(team, budget);
            log->agreed++;
        } else if (log->slices.items[log->agreed].budget == budget) {
            log->agreed++;
        } else {
            restart_search(team);
        }
    }
    return !ym_works_are_broken(&team->works);
}

static bool inquiry_is_answered(const yomp_team *team) {
    return team->log.is_answered && team->log.agreed == team->log.slices.count;
}

bool ym_inquiry_pursue(yomp_team *team, uint32_t budget) {
    ym_indices *budgets = &team->inquiry.budgets;
    if (!team->inquiry.is_open || !catch_up_with_inquiry(team)) return false;
    if (inquiry_is_answered(team)) return true;
    if (budget == 0 && budgets->count > 0) return false;
    if (!YM_PUSH(&team->memory, *budgets, budget) || !catch_up_with_inquiry(team)) return false;
    const ym_search_slice *slice = &team->log.slices.items[team->log.agreed - 1];
    team->work += slice->work;
    team->states = slice->states;
    return inquiry_is_answered(team);
}
