/* A pilot's memory of the links that have failed it. */
#include "pilot/crew.h"

void ym_mark_failure(yomp_crew *crew, ym_pilot *pilot, uint32_t link, bool unplannable) {
    ym_drop_route(pilot);
    pilot->next_search = 0;
    pilot->waited = pilot->boardings.count = 0;
    pilot->nearest = INFINITY;
    if (link == YM_NONE || pilot->struck) return;
    uint32_t at = 0;
    while (at < pilot->marks.count && pilot->marks.items[at].link != link)
        at++;
    if (at == pilot->marks.count) {
        const ym_side_link *failed = &crew->sheet->links.items[link];
        ym_failure mark = {link,
                           0,
                           0,
                           ym_crew_place(crew, failed->edge.from)->middle,
                           ym_crew_place(crew, failed->edge.to)->middle,
                           ym_link_box(failed, &crew->atlas->traits),
                           false,
                           false};
        if (!YM_PUSH(&crew->memory, pilot->marks, mark)) return;
    }
    ym_failure *mark = &pilot->marks.items[at];
    mark->frame = crew->frame;
    mark->unplannable = unplannable;
    mark->weighed = false;
    /* Trying again what failed in thought, from the same spot, would only fail again. */
    mark->failures = unplannable ? crew->def.failures_to_block : mark->failures + 1;
    ym_crew_emit(crew, pilot, YOMP_CREW_FAILED, link);
    if (ym_mark_blocks(crew, mark)) ym_crew_emit(crew, pilot, YOMP_CREW_BLOCKED, link);
}

/* No route takes a link twice, so a pilot that keeps boarding by one is being carried to where it
 * can only get off again. The second time it picks its moment, and from then on it blames the link.
 */
void ym_note_boarding(yomp_crew *crew, ym_pilot *pilot, uint32_t link) {
    uint32_t times = 0;
    for (uint32_t i = 0; i < pilot->boardings.count; i++)
        times += pilot->boardings.items[i] == link;
    if (times >= 2) {
        ym_mark_failure(crew, pilot, link, false);
        YM_APPEND(&crew->memory, pilot->boardings, link);
    }
    YM_APPEND(&crew->memory, pilot->boardings, link);
}

static uint32_t find_marked_link(yomp_crew *crew, const ym_failure *mark) {
    const ym_sheet *sheet = crew->sheet;
    double slop = crew->atlas->traits.slop;
    crew->near.count = 0;
    ym_land_gather(&sheet->land, ym_box_around(mark->from, slop), &crew->memory, &crew->near);
    for (uint32_t i = 0; i < crew->near.count; i++) {
        uint32_t from = crew->near.items[i];
        if (ym_distance(ym_crew_place(crew, from)->middle, mark->from) > slop) continue;
        for (uint32_t k = sheet->heads.items[from]; k != YM_NONE; k = sheet->links.items[k].next) {
            const ym_place *to = ym_crew_place(crew, sheet->links.items[k].edge.to);
            if (ym_distance(to->middle, mark->to) <= slop) return k;
        }
    }
    return YM_NONE;
}

void ym_review_marks(yomp_crew *crew, ym_pilot *pilot) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pilot->marks.count; i++) {
        ym_failure mark = pilot->marks.items[i];
        if (mark.unplannable && crew->conditions_changed) continue;
        if (ym_course_changed_in(crew->atlas->course, crew->edited, mark.box)) continue;
        if (crew->baked != crew->sheet->edition) mark.link = find_marked_link(crew, &mark);
        if (mark.link != YM_NONE) pilot->marks.items[kept++] = mark;
    }
    pilot->marks.count = kept;
}
