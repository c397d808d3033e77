/* Choosing how to take a link from where the body really is, at the speed that it has. */
#include "pilot/crew.h"
#include "pilot/propose.h"

#include <string.h>

/* The trials for one link of a route, and the best so far. */
typedef struct ym_chooser {
    yomp_crew *crew;
    const ym_pilot *pilot;
    const ym_dummy *body;
    uint32_t index, depth;
    uint64_t until; /* the count of steps at which looking ahead stops */
    const ym_side_link *link;
    const ym_place *from, *to;
    double onward; /* the x that it will make for after landing */

    ym_plan best;
    ym_outcome outcome;
    double score; /* frames; infinite while there is none */
    bool sure;    /* the best leaves a way on */
    bool tidy;    /* and sets off nothing that the link does not say it will */
} ym_chooser;

uint32_t ym_next_departure(const yomp_crew *crew, const ym_pilot *pilot, uint32_t index,
                           const ym_place *place) {
    while (
        index < pilot->route.count &&
        ym_same_footing(place, ym_crew_place(crew, ym_route_link(crew, pilot, index)->edge.to))) {
        index++;
    }
    return index;
}

/* Walks are looked through, so that the body does not brake for each. */
static double find_onward(const yomp_crew *crew, const ym_pilot *pilot, uint32_t index) {
    const ym_traits *traits = crew->rig.traits;
    const ym_side_link *link = ym_route_link(crew, pilot, index);
    if (ym_crew_place(crew, link->edge.to)->form != YM_ON_FLOOR) return link->plan.aim;
    for (uint32_t i = index + 1; i < pilot->route.count; i++) {
        const ym_side_link *next = ym_route_link(crew, pilot, i);
        if (!ym_link_is_stroll(next)) {
            return next->plan.take_off + next->plan.way * 0.5 * traits->width;
        }
        if (fabs(next->plan.aim - link->plan.aim) > traits->stretch) return next->plan.aim;
    }
    return ym_errand_spot(crew, pilot, pilot->end, link->plan.aim);
}

static ym_chooser make_chooser(yomp_crew *crew, const ym_pilot *pilot, const ym_dummy *body,
                               uint32_t index, uint32_t depth) {
    ym_chooser chooser;
    memset(&chooser, 0, sizeof chooser);
    chooser.crew = crew;
    chooser.pilot = pilot;
    chooser.body = body;
    chooser.index = index;
    chooser.depth = depth;
    chooser.link = ym_route_link(crew, pilot, index);
    chooser.from = ym_crew_place(crew, chooser.link->edge.from);
    chooser.to = ym_crew_place(crew, chooser.link->edge.to);
    chooser.onward = find_onward(crew, pilot, index);
    chooser.score = INFINITY;
    chooser.until = crew->rig.steps + crew->def.search_steps / 20;
    return chooser;
}

static void try_usual_plans(ym_chooser *chooser);

/* What crumbles must be left again in time, from just the landing that this plan gives. */
static bool leaves_a_way_on(const ym_chooser *chooser, const ym_dummy *landed) {
    if (!chooser->to->crumbles || chooser->depth == YM_LOOK_AHEAD) return true;
    if (chooser->index + 1 == chooser->pilot->route.count) return true;
    if (chooser->crew->rig.steps >= chooser->until) return false;
    ym_chooser next =
        make_chooser(chooser->crew, chooser->pilot, landed, chooser->index + 1, chooser->depth + 1);
    next.until = chooser->until;
    try_usual_plans(&next);
    return next.sure;
}

static bool was_tidy(const ym_chooser *chooser, ym_rig_mark mark) {
    const ym_rig *rig = &chooser->crew->rig;
    const ym_side_link *link = chooser->link;
    if (chooser->from->crumbles || chooser->to->crumbles) return true;
    for (uint32_t i = mark.stir_count; i < rig->stirring.count; i++) {
        if (link->touch_count == 0 ||
            !ym_is_listed(chooser->crew->sheet->touches.items + link->first_touch,
                          link->touch_count, rig->stirring.items[i].mechanism)) {
            return false;
        }
    }
    return true;
}

/* A run-up that a wall holds back ends wherever the lift has got to, where a step might do. */
static bool is_carried_past(const ym_chooser *chooser, const ym_plan *plan,
                            const ym_outcome *outcome) {
    return chooser->from->form == YM_ON_DOCK && plan->launch == YM_BY_JUMPING &&
           fabs(outcome->take_off.y - chooser->from->middle.y) > chooser->crew->rig.traits->stretch;
}

/* After a trial, for a pilot that has boarded here in vain before: whether the mover is short of
 * the dock, or on its way back. */
static bool boards_in_vain(const ym_chooser *chooser) {
    const yomp_crew *crew = chooser->crew;
    const ym_pilot *pilot = chooser->pilot;
    if (chooser->index + 1 == pilot->route.count || !ym_shuttle_of(crew, chooser->to) ||
        !ym_is_listed(pilot->boardings.items, pilot->boardings.count,
                      pilot->route.items[chooser->index]))
        return false;
    const ym_side_link *next = ym_route_link(crew, pilot, chooser->index + 1);
    if (next->edge.kind != YOMP_EDGE_RIDE) return false;
    const yomp_mechanism *mover = &crew->rig.world.items[chooser->to->support];
    double onward = ym_crew_place(crew, next->edge.to)->progress - chooser->to->progress;
    double past = mover->progress - chooser->to->progress;
    return mover->heading * onward < 0 || past * onward < -0.5 * onward * onward;
}

static void consider(ym_chooser *chooser, const ym_plan *plan) {
    yomp_crew *crew = chooser->crew;
    ym_rig *rig = &crew->rig;
    ym_dummy *dummy = &crew->dummies[chooser->depth];
    if (chooser->sure && chooser->depth > 0) return;
    ym_rig_copy(rig, dummy, chooser->body);
    ym_rig_mark mark = ym_rig_save(rig);
    ym_side_leg leg = ym_leg_of(plan, chooser->from, chooser->to, crew->sheet->strokes.items);
    ym_outcome outcome = ym_try_leg(rig, &crew->sheet->land, leg, dummy, NULL);
    if (outcome.verdict == YM_LANDED && !is_carried_past(chooser, plan, &outcome) &&
        !boards_in_vain(chooser)) {
        const ym_grip *grip = &rig->traits->ground;
        double ahead = chooser->onward - outcome.landing.x;
        double lacking = grip->top - dummy->now.velocity.x * ym_way_of(ahead);
        double score = outcome.frames + fabs(ahead) / (grip->top * grip->dt) +
                       lacking * lacking / (2 * grip->top * grip->push);
        bool tidy = was_tidy(chooser, mark);
        bool sure = leaves_a_way_on(chooser, dummy);
        tidy = tidy && sure;
        if (sure != chooser->sure ? sure : tidy != chooser->tidy ? tidy : score < chooser->score) {
            chooser->tidy = tidy;
            chooser->best = *plan;
            chooser->outcome = outcome;
            chooser->score = score;
            chooser->sure = sure;
        }
    }
    ym_rig_rewind(rig, mark);
}

static double aim_onward(const ym_chooser *chooser) {
    const ym_traits *traits = chooser->crew->rig.traits;
    const ym_place *to = chooser->to;
    double aim = chooser->link->plan.aim;
    if (to->form != YM_ON_FLOOR) return aim;
    if (ym_link_is_stroll(chooser->link)) {
        return (chooser->onward - aim) * (aim - chooser->link->plan.take_off) > 0 ? chooser->onward
                                                                                  : aim;
    }
    double inside =
        ym_inside(to->runway.left, to->runway.right, 0.4 * traits->width, chooser->onward);
    return to->apart ? ym_place_inside(to, 0.4 * traits->width, inside) : inside;
}

/* Jumps as soon as a flight at full speed would do, so that no time is spent braking in the air. */
static void try_early_jump(ym_chooser *chooser, ym_plan plan, double x) {
    const ym_traits *traits = chooser->crew->rig.traits;
    const ym_side_link *link = chooser->link;
    double aloft =
        ym_time_aloft(traits, link->take_off.y - link->landing.y, 1U + plan.air_jumps, false);
    plan.way = ym_way_of(link->plan.aim - x);
    double early = link->plan.aim - plan.way * 0.85 * traits->air.top * aloft;
    if ((early - x) * plan.way < 0) early = x;
    if (aloft < 0 || (link->plan.take_off - early) * plan.way < traits->width / 2) return;
    plan.take_off = early;
    consider(chooser, &plan);
}

/* Those that keep the speed that it has. */
static void try_eager_plans(ym_chooser *chooser) {
    const ym_place *from = chooser->from;
    ym_plan plan = chooser->link->plan;
    double x =
        chooser->body->now.position.x - ym_place_shift(from, ym_rig_world(&chooser->crew->rig)).x;
    if (plan.launch == YM_BY_SCRIPT) return;
    if (plan.launch == YM_BY_CLIMBING && (x < from->left.x || x > from->right.x)) return;
    plan.approach = YM_AT_ONCE;
    if (plan.launch != YM_BY_CLIMBING) plan.aim = aim_onward(chooser);
    if (plan.launch == YM_BY_JUMPING) try_early_jump(chooser, plan, x);
    if (plan.way == 0) plan.way = ym_way_of(plan.take_off - x);
    consider(chooser, &plan);
    if (!chooser->sure && chooser->crew->rig.stirring.count > 0 &&
        chooser->to->middle.y > from->middle.y) {
        ym_plan dive = plan;
        dive.dives = true;
        consider(chooser, &dive);
    }
    if (chooser->tidy || plan.aim == chooser->link->plan.aim) return;
    plan.aim = chooser->link->plan.aim;
    consider(chooser, &plan);
}

static void try_usual_plans(ym_chooser *chooser) {
    ym_plan plan = chooser->link->plan;
    try_eager_plans(chooser);
    if (chooser->tidy) return;
    if (plan.launch != YM_BY_SCRIPT) {
        plan.approach = YM_FROM_NEAR;
        consider(chooser, &plan);
        if (chooser->tidy || ym_link_is_stroll(chooser->link)) return;
    }
    consider(chooser, &chooser->link->plan);
}

static void try_other_plans(ym_chooser *chooser) {
    yomp_crew *crew = chooser->crew;
    const ym_traits *traits = crew->rig.traits;
    /* Keys cannot put a body on the very spot where the link was proved, so try those around. */
    double grain = ym_max(traits->ground.push * traits->dt, traits->slop / 2);
    for (int i = 2; i < 14 && !chooser->sure && !ym_link_is_stroll(chooser->link); i++) {
        ym_plan plan = chooser->link->plan;
        int notches = i / 2;
        plan.start.x += (i % 2 ? -grain : grain) * notches;
        consider(chooser, &plan);
    }
    for (int thorough = 0; thorough <= 1 && !chooser->sure; thorough++) {
        ym_propose(traits, chooser->from, chooser->to, thorough, &crew->memory, &crew->plans);
        for (uint32_t i = 0; i < crew->plans.count && !chooser->sure; i++) {
            ym_plan plan = crew->plans.items[i];
            if (chooser->from->crumbles) plan.approach = YM_AT_ONCE;
            consider(chooser, &plan);
        }
    }
}

void ym_commit_leg(yomp_crew *crew, ym_pilot *pilot, const ym_side_leg *leg,
                   const ym_outcome *outcome, uint32_t link) {
    ym_side_leg copy = *leg;
    if (leg->plan.stroke_count > 0 && leg->strokes != pilot->script.items) {
        if (!YM_RESIZE(&crew->memory, pilot->script, leg->plan.stroke_count)) return;
        memcpy(pilot->script.items, leg->strokes, leg->plan.stroke_count * sizeof(ym_stroke));
    }
    ym_place from = *leg->from;
    pilot->leg_to = *leg->to;
    pilot->leg_from = from;
    pilot->leg = copy;
    pilot->leg_link = link;
    pilot->leg_limit = copy.frames + 2 * outcome->frames + ym_crew_frames(crew, crew->def.patience);
    if (!copy.flew) pilot->take_off = outcome->take_off;
    pilot->landing = outcome->landing;
    pilot->has_leg = true;
    pilot->drift = 0;
}

bool ym_choose_leg(yomp_crew *crew, ym_pilot *pilot, uint32_t index, bool thorough, bool patient) {
    ym_chooser chooser = make_chooser(crew, pilot, &pilot->shadow, index, 0);
    try_usual_plans(&chooser);
    if (!chooser.sure && thorough) try_other_plans(&chooser);
    if (chooser.score == INFINITY || (patient && !chooser.sure)) return false;
    ym_side_leg leg =
        ym_leg_of(&chooser.best, chooser.from, chooser.to, crew->sheet->strokes.items);
    ym_commit_leg(crew, pilot, &leg, &chooser.outcome, pilot->route.items[index]);
    return pilot->has_leg;
}

ym_outcome ym_try_from_shadow(yomp_crew *crew, const ym_pilot *pilot, const ym_side_leg *leg) {
    ym_rig *rig = &crew->rig;
    ym_rig_copy(rig, &crew->dummies[0], &pilot->shadow);
    ym_rig_mark mark = ym_rig_save(rig);
    ym_outcome outcome = ym_try_leg(rig, &crew->sheet->land, *leg, &crew->dummies[0], NULL);
    ym_rig_rewind(rig, mark);
    return outcome;
}
