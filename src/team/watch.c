/* Reading an observation: where the members are, and what has changed for good. The game's word
 * comes before the rules, so what stays open or shut against them is taken as it is. */
#include "team/team.h"

#include "pilot/atlas.h"

#include <string.h>

/* In seconds. */
#define WATCH_TRUST 0.5    /* of being at odds with the rules, before it is believed */
#define WATCH_UNSTEADY 4.0 /* of being nowhere firm, before the nearest node will do */
#define WATCH_RESTING 0.2  /* of standing still, before a person is taken to mean it */

bool ym_team_is_sketched(const yomp_team *team) {
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_member *member = &team->members[i];
        if (member->sketched != member->def.atlas->sheet.edition) return false;
    }
    return team->is_sketched && team->sketched == team->course->revision;
}

bool ym_team_sketch(yomp_team *team, ym_heap *scratch) {
    team->is_sketched = team->has_looked = false;
    team->log.origin = 0;
    if (!ym_works_read(&team->works) ||
        !ym_indices_fill(&team->lasting, team->works.memory, 2 * (size_t)team->works.width, 0))
        return false;
    for (uint32_t i = 0; i < team->member_count; i++) {
        ym_member *member = &team->members[i];
        if (!ym_sketch_draw_up(&member->sketch, &team->works, scratch, &member->def)) return false;
        member->sketched = member->def.atlas->sheet.edition;
        member->node = YM_NONE;
    }
    if (ym_works_are_broken(&team->works)) return false;
    ym_works_judge_plates(&team->works);
    team->sketched = team->course->revision;
    team->is_sketched = true;
    return true;
}

static void watch_heading(ym_member *member, const yomp_motion *motion, double seconds) {
    bool is_moving = fabs(motion->velocity.x) > 0.1 * member->def.atlas->traits.ground.top;
    if (is_moving) member->heading = motion->velocity.x > 0 ? 1 : -1;
    member->resting = is_moving || member->underfoot == YM_NONE ? 0 : member->resting + seconds;
    if (member->resting >= WATCH_RESTING) member->heading = 0;
}

static void watch_member(yomp_team *team, ym_member *member, double seconds) {
    const yomp_observation *seen = team->seen;
    const yomp_character *shown = &seen->characters[member->def.character];
    const yomp_atlas *atlas = member->def.atlas;
    uint32_t before = member->node;
    if (member->gone != (shown->presence == YOMP_CHARACTER_GONE)) team->quiet = 0;
    member->gone = shown->presence == YOMP_CHARACTER_GONE;
    member->underfoot =
        shown->presence != YOMP_CHARACTER_PRESENT
            ? YM_NONE
            : yomp_atlas_locate(atlas, &shown->motion, seen->mechanisms, seen->mechanism_count);
    watch_heading(member, &shown->motion, seconds);
    const ym_berth *berth =
        member->underfoot == YM_NONE ? NULL : ym_berth_of(&member->sketch, member->underfoot);
    member->unsteady += seconds;
    if (member->gone) {
        member->unsteady = 0;
    } else if (berth && (berth->stays || berth->lift != YM_NONE)) {
        /* A rider counts as being at the end that it last was at. */
        bool is_riding = !berth->stays && member->node != YM_NONE &&
                         ym_berth_of(&member->sketch, member->node)->lift == berth->lift;
        if (!is_riding) member->node = member->underfoot;
        member->unsteady = 0;
    } else if (member->node == YM_NONE ||
               (member->unsteady > WATCH_UNSTEADY && !ym_team_has_plan(team))) {
        member->node =
            berth ? member->underfoot : yomp_atlas_nearest(atlas, shown->motion.position);
        member->unsteady = 0;
    }
    if (member->node != before) team->quiet = 0;
}

static bool has_member_on(const yomp_team *team, uint32_t mechanism) {
    const ym_piece *plate = ym_course_mechanism(team->course, mechanism);
    for (uint32_t i = 0; i < team->member_count; i++) {
        const ym_member *member = &team->members[i];
        const ym_traits *traits = &member->def.atlas->traits;
        yomp_vec2 feet = team->seen->characters[member->def.character].motion.position;
        ym_box body = ym_course_body_box(team->course, feet, traits->figures.size);
        if (!member->gone && ym_piece_is_for(plate, member->def.character) &&
            ym_boxes_overlap(ym_box_grow(body, 0.25 * traits->width), plate->box))
            return true;
    }
    return false;
}

/* Whether something has been so for long enough, or was so from the start. */
static bool persists(const yomp_team *team, ym_gear *gear, bool is_odd, double seconds) {
    gear->at_odds = !is_odd ? 0 : team->has_looked ? gear->at_odds + seconds : INFINITY;
    return gear->at_odds > WATCH_TRUST + gear->linger;
}

static void watch_governed(yomp_team *team, uint32_t mechanism, bool is_asked, double seconds) {
    ym_gear *gear = &team->works.gears.items[mechanism];
    yomp_mechanism state = ym_team_sees(team, mechanism);
    bool is_stirring = state.progress > 0 || state.heading > 0;
    bool is_stuck = !is_asked && state.progress >= 1 && state.heading == 0 && state.timer <= 0;
    bool is_jammed = is_asked && !is_stirring && team->has_looked &&
                     (gear->kind != YOMP_PIECE_GOAL || gear->wire_count > 0);
    bool is_odd = persists(team, gear, is_stuck || is_jammed, seconds);
    if (state.progress > 0 && state.progress < 1) team->quiet = 0;
    gear->jammed = is_stirring ? 0 : ym_max(0, gear->jammed - seconds);
    if (is_odd && is_jammed) {
        if (gear->jammed == 0) ym_team_drop_plan(team);
        gear->jammed = team->def.patience;
    }
    ym_row_put(team->lasting.items, mechanism, gear->latch ? is_stirring : is_odd && is_stuck);
}

static void watch_mechanisms(yomp_team *team, double seconds) {
    ym_works *works = &team->works;
    uint32_t *lasting = team->lasting.items;
    uint32_t *asked = lasting + works->width;
    for (uint32_t i = 0; i < works->gears.count; i++) {
        const ym_gear *gear = ym_gear_of(works, i);
        bool is_far = ym_team_sees(team, i).progress >= 1;
        ym_row_put(asked, i, is_far && (gear->kind == YOMP_PIECE_PLATE || gear->latch));
    }
    ym_works_apply(works, asked);
    for (uint32_t i = 0; i < works->gears.count; i++) {
        ym_gear *gear = &works->gears.items[i];
        yomp_mechanism state = ym_team_sees(team, i);
        bool is_far = state.progress >= 1;
        if (gear->governed) {
            watch_governed(team, i, ym_row_has(asked, i), seconds);
        } else if (gear->kind == YOMP_PIECE_PLATE) {
            bool is_weighed_down = is_far && !gear->latch && !has_member_on(team, i);
            bool is_kept = persists(team, gear, is_weighed_down, seconds);
            ym_row_put(lasting, i,
                       (gear->helps || gear->hurts) && (gear->latch ? is_far : is_kept));
        } else {
            bool counts =
                gear->fragile || (gear->kind != YOMP_PIECE_GOAL && (gear->helps || gear->hurts));
            ym_row_put(lasting, i, counts && (state.heading != 0 ? state.heading > 0 : is_far));
        }
    }
}

bool ym_team_watch(yomp_team *team, double seconds) {
    if (!ym_team_is_sketched(team)) {
        ym_team_drop_plan(team);
        if (!ym_team_sketch(team, &team->search.scout.heap)) return false;
    }
    team->quiet += seconds;
    team->since_search += seconds;
    for (uint32_t i = 0; i < team->member_count; i++)
        watch_member(team, &team->members[i], seconds);
    watch_mechanisms(team, seconds);
    team->has_looked = true;
    return !ym_works_are_broken(&team->works);
}
