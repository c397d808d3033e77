/* Jumps, drops and climbs between places that are near each other. */
#include "pilot/baker.h"
#include "pilot/propose.h"

#include <string.h>

enum { YM_QUICK_TRIES = 3 };

/* After a proof with crumbling pieces gone: the link needs gone just those that would catch it. */
static void need_gone(ym_baker *baker, const ym_plan *plan, uint32_t from, uint32_t to) {
    ym_rig *rig = baker->rig;
    ym_rig_mark mark = ym_rig_note(rig);
    for (uint32_t i = 0; i < baker->gone.count; i++)
        ym_rig_suppose(rig, baker->gone.items[i], 0);
    ym_prove(baker, plan, from, to);
    ym_rig_rewind(rig, mark);
    baker->caught.count = 0;
    for (uint32_t i = 0; i < rig->touches.count; i++) {
        uint32_t mechanism = rig->touches.items[i];
        if (ym_is_listed(baker->gone.items, baker->gone.count, mechanism))
            YM_APPEND(baker->memory, baker->caught, mechanism);
    }
    ym_prove(baker, plan, from, to);
    for (uint32_t i = 0; i < baker->caught.count; i++)
        ym_note_once(baker->memory, &rig->needs, yomp_condition(baker->caught.items[i], true));
}

static uint32_t add_leap(ym_baker *baker, const ym_plan *plan, uint32_t from,
                         const ym_outcome *outcome) {
    if (baker->gone.count > 0) need_gone(baker, plan, from, outcome->place);
    return ym_add_link(baker, plan, from, outcome, ym_kind_of_leap(baker, plan, from, outcome));
}

/* A plan that came down somewhere else is tried again, meaning to. */
static void follow_luck(ym_baker *baker, ym_plan plan, uint32_t from, uint32_t to) {
    const ym_place *end = ym_baker_place(baker, to);
    if (ym_same_footing(ym_baker_place(baker, from), end)) return;
    if (ym_find_link(baker->sheet, from, to, baker->gone.count ? YM_DEMANDS_WORKS : 0) != YM_NONE)
        return;
    plan.aim = ym_place_inside(end, ym_aim_inset(baker->traits), baker->dummy.now.position.x);
    ym_outcome outcome = ym_prove(baker, &plan, from, to);
    if (outcome.verdict == YM_LANDED) add_leap(baker, &plan, from, &outcome);
}

bool ym_link_by_plans(ym_baker *baker, uint32_t from, uint32_t to, bool thorough, uint8_t barred) {
    ym_propose(baker->traits, ym_baker_place(baker, from), ym_baker_place(baker, to), thorough,
               baker->memory, &baker->plans);
    for (uint32_t i = 0; i < baker->plans.count && (thorough || i < YM_QUICK_TRIES); i++) {
        if (!ym_baker_may_step(baker)) break;
        const ym_plan *plan = &baker->plans.items[i];
        ym_outcome outcome = ym_prove(baker, plan, from, to);
        if (outcome.verdict != YM_LANDED) continue;
        add_leap(baker, plan, from, &outcome);
        if (baker->gone.count > 0 ||
            ym_find_link(baker->sheet, from, outcome.place, barred) != YM_NONE)
            return true;
    }
    return false;
}

static uint8_t demands_of_place(const ym_baker *baker, const ym_place *place) {
    if (place->form == YM_ON_DOCK) return YM_DEMANDS_WORKS;
    if (place->need_count == 0) return 0;
    return ym_demands_of(baker->rig->course, baker->land->needs.items + place->first_need,
                         place->need_count);
}

static bool is_worth_a_leap(const ym_baker *baker, const ym_place *from, const ym_place *to) {
    if (to->hot && !baker->atlas->def.immunities) return false;
    if (ym_same_footing(from, to) || !ym_is_in_reach(baker->traits, from, to)) return false;
    /* Along one runway, a leap is only for getting over a plate. */
    bool shares_runway = from->form == YM_ON_FLOOR && to->form == YM_ON_FLOOR &&
                         from->runway.left == to->runway.left &&
                         from->runway.right == to->runway.right && from->middle.y == to->middle.y;
    return !shares_runway || (!from->apart && !to->apart);
}

/* Leaves the places worth a leap from this one in `near`. */
static void gather_near(ym_baker *baker, uint32_t from) {
    const ym_traits *traits = baker->traits;
    const ym_place *start = ym_baker_place(baker, from);
    double depth = ym_leap_depth(traits);
    baker->near.count = 0;
    if (start->form == YM_IN_PASSING) return;
    ym_land_gather(baker->land, ym_reach_box(traits, start, depth), baker->memory, &baker->near);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < baker->near.count; i++) {
        uint32_t to = baker->near.items[i];
        if (is_worth_a_leap(baker, start, ym_baker_place(baker, to)))
            baker->near.items[kept++] = to;
    }
    baker->near.count = kept;
}

static void link_from(ym_baker *baker, uint32_t from) {
    gather_near(baker, from);
    for (uint32_t i = 0; i < baker->near.count; i++) {
        uint32_t to = baker->near.items[i];
        if (baker->gone.count > 0 && ym_baker_place(baker, to)->crumbles) continue;
        uint8_t barred = (uint8_t)~demands_of_place(baker, ym_baker_place(baker, to));
        if (ym_find_link(baker->sheet, from, to, barred) != YM_NONE) continue;
        ym_link_by_plans(baker, from, to, false, barred);
    }
    ym_propose_leaving(baker->traits, ym_baker_place(baker, from), baker->memory, &baker->plans);
    for (uint32_t i = 0; i < baker->plans.count && ym_baker_may_step(baker); i++) {
        ym_outcome outcome = ym_prove(baker, &baker->plans.items[i], from, YM_NONE);
        if (outcome.verdict != YM_ELSEWHERE) continue;
        follow_luck(baker, baker->plans.items[i], from, outcome.place);
    }
}

/* The same again, as things will be once what crumbles near here has gone. */
static void link_from_ruins(ym_baker *baker, uint32_t from) {
    const ym_place *start = ym_baker_place(baker, from);
    ym_rig *rig = baker->rig;
    if (!(baker->kinds & YM_BIT(CRUMBLING)) || start->crumbles) return;
    ym_lens_look(&rig->lens, ym_reach_box(baker->traits, start, ym_leap_depth(baker->traits)),
                 YM_BIT(CRUMBLING));
    ym_rig_mark mark = ym_rig_note(rig);
    for (uint32_t i = 0; i < rig->lens.parts.count; i++) {
        const ym_sight *part = &rig->lens.parts.items[i];
        if (part->def->respawn > 0) continue;
        YM_APPEND(baker->memory, baker->gone, part->mechanism);
        ym_rig_suppose(rig, part->mechanism, 1);
    }
    if (baker->gone.count > 0) link_from(baker, from);
    baker->gone.count = 0;
    ym_rig_rewind(rig, mark);
}

void ym_link_leaps(ym_baker *baker) {
    for (uint32_t from = 0; from < baker->land->places.count && ym_baker_may_step(baker); from++) {
        if (!baker->fresh.items[from]) continue;
        link_from(baker, from);
        link_from_ruins(baker, from);
    }
}

static void trust_leap(ym_baker *baker, uint32_t from, uint32_t to) {
    const ym_traits *traits = baker->traits;
    const ym_place *end = ym_baker_place(baker, to);
    ym_propose(traits, ym_baker_place(baker, from), end, false, baker->memory, &baker->plans);
    if (baker->plans.count == 0) return;
    const ym_plan *plan = &baker->plans.items[0];
    yomp_vec2 landing = ym_start_at(end, plan->aim);
    ym_outcome outcome;
    memset(&outcome, 0, sizeof outcome);
    outcome.place = to;
    outcome.flew = plan->launch != YM_BY_CLIMBING;
    outcome.take_off = ym_vec(plan->take_off, plan->start.y);
    double rise = plan->launch == YM_BY_JUMPING ? (1 + plan->air_jumps) * traits->rise : 0;
    yomp_vec2 peak = ym_vec(0.5 * (plan->take_off + plan->aim), plan->start.y - rise);
    outcome.length = ym_distance(plan->start, peak) + ym_distance(peak, landing);
    outcome.swept = ym_box_union(ym_box_of(plan->start, landing), ym_box_around(peak, 0));
    baker->dummy.now.position = landing;
    baker->rig->needs.count = baker->rig->touches.count = 0;
    if (end->apart) {
        uint32_t mechanism = yomp_course_mechanism_of(baker->rig->course, end->piece);
        YM_APPEND(baker->memory, baker->rig->touches, mechanism);
    }
    uint32_t made = add_leap(baker, plan, from, &outcome);
    if (made == YM_NONE) return;
    double seconds = outcome.length / traits->ground.top;
    baker->sheet->links.items[made].frames = (uint32_t)ym_clamp(seconds / traits->dt, 1, 1e9);
}

void ym_link_on_trust(ym_baker *baker) {
    for (uint32_t from = 0; from < baker->land->places.count && !baker->memory->refused; from++) {
        if (!baker->fresh.items[from]) continue;
        gather_near(baker, from);
        for (uint32_t i = 0; i < baker->near.count; i++) {
            uint32_t to = baker->near.items[i];
            if (ym_find_link(baker->sheet, from, to, 0) == YM_NONE) trust_leap(baker, from, to);
        }
    }
}
