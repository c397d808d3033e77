/* What a pilot does when the plans in hand fail: it changes one in flight, makes for anywhere safe,
 * or searches over keys. */
#include "pilot/crew.h"
#include "pilot/propose.h"

enum { YM_RESCUE_PLACES = 10, YM_LONG_SEARCH_LEASE = 30 /* frames */ };

static bool commit_if_it_lands(yomp_crew *crew, ym_pilot *pilot, const ym_side_leg *leg,
                               uint32_t link) {
    ym_outcome outcome = ym_try_from_shadow(crew, pilot, leg);
    if (outcome.verdict == YM_LANDED) ym_commit_leg(crew, pilot, leg, &outcome, link);
    return outcome.verdict == YM_LANDED;
}

/* The ways to go on from mid-air: where to aim, and whether and when to jump again. */
static bool vary_flight(yomp_crew *crew, ym_pilot *pilot, ym_side_leg leg, uint32_t link) {
    const ym_traits *traits = crew->rig.traits;
    const yomp_motion *now = &pilot->shadow.now;
    double pull = traits->fall_gravity * traits->dt;
    double agains[] = {-0.5 * pull, traits->late_speed - pull, 0.5 * traits->late_speed,
                       -traits->late_speed};
    double aims[] = {leg.plan.aim, ym_place_inside(leg.to, 0.3 * traits->width, now->position.x),
                     leg.to->middle.x};
    bool may_jump = crew->rig.body ? now->air_jumps > 0 : traits->air_jumps > leg.air_jumps;
    leg.plan.launch = YM_BY_JUMPING;
    leg.plan.stroke_count = leg.stroke = 0;
    leg.plan.swims = leg.flew = true;
    leg.phase = YM_FLYING;
    leg.since_press++;
    for (uint32_t timing = 0; timing <= (may_jump ? 4U : 0U); timing++) {
        leg.plan.air_jumps = timing == 0 ? leg.air_jumps : (uint8_t)traits->air_jumps;
        leg.plan.again = timing == 0 ? 0 : (float)agains[timing - 1];
        for (uint32_t i = 0; i < 3; i++) {
            leg.plan.aim = aims[i];
            if (i > 0 && aims[i] == aims[i - 1]) continue;
            if (commit_if_it_lands(crew, pilot, &leg, link)) return true;
        }
    }
    return false;
}

static bool begin_key_search(yomp_crew *crew, const ym_pilot *pilot, ym_key_search *search,
                             const ym_place *to, ym_box bounds, uint32_t fineness) {
    const ym_land *land = &crew->sheet->land;
    if (!ym_key_search_begin(search, &crew->rig, land, fineness)) return false;
    search->bounds = bounds;
    search->greedy = to != NULL;
    crew->near.count = 0;
    ym_land_gather(land, bounds, &crew->memory, &crew->near);
    for (int same = 1; same >= 0; same--) {
        for (uint32_t i = 0; i < crew->near.count; i++) {
            uint32_t number = crew->near.items[i];
            const ym_place *place = ym_crew_place(crew, number);
            if (same) search->roles.items[number] = YM_WAY_THROUGH;
            bool is_wanted = !to    ? place->restful
                             : same ? ym_same(place->middle, to->middle) && place->form == to->form
                                    : place->form == YM_ON_FLOOR && ym_same_footing(place, to);
            if (is_wanted) ym_key_search_want(search, number);
        }
    }
    ym_key_search_start_from(search, &pilot->shadow, 0);
    return true;
}

/* The search takes the mechanisms to stand still, and so each find is tried as they really move. */
static bool run_key_search(yomp_crew *crew, ym_pilot *pilot, ym_key_search *search, uint64_t until,
                           uint32_t link) {
    ym_rig *rig = &crew->rig;
    for (;;) {
        uint32_t stirring = rig->stirring.count;
        ym_arrival arrival;
        rig->stirring.count = 0;
        bool found = ym_key_search_next(search, until, &arrival);
        rig->stirring.count = stirring;
        if (!found) return false;
        ym_plan plan;
        crew->strokes.count = 0;
        ym_key_search_script(search, arrival, &crew->strokes, &plan);
        if (crew->memory.refused) return false;
        const ym_place *to = ym_crew_place(crew, arrival.place);
        const ym_place *from =
            link == YM_NONE ? to : ym_crew_place(crew, crew->sheet->links.items[link].edge.from);
        ym_side_leg leg = ym_leg_of(&plan, from, to, crew->strokes.items);
        if (commit_if_it_lands(crew, pilot, &leg, link)) return true;
    }
}

static ym_box search_bounds(const yomp_crew *crew, const ym_pilot *pilot, const ym_place *to,
                            uint32_t link) {
    const ym_traits *traits = crew->rig.traits;
    ym_box box = ym_box_around(pilot->seen.position, to ? 0 : 3 * traits->stretch);
    if (to) box = ym_box_union(box, ym_place_box(to));
    if (link != YM_NONE) box = ym_box_union(box, crew->sheet->links.items[link].swept);
    box.min.y -= (1 + traits->air_jumps) * traits->rise;
    return ym_box_grow(box, 0.6 * traits->stretch);
}

bool ym_search_keys_now(yomp_crew *crew, ym_pilot *pilot, const ym_place *to, uint32_t link) {
    if (pilot->has_searched_keys) return false;
    pilot->has_searched_keys = true;
    uint64_t until = crew->rig.steps + crew->def.search_steps / 10;
    return begin_key_search(crew, pilot, &crew->quick_search, to,
                            search_bounds(crew, pilot, to, link), 0) &&
           run_key_search(crew, pilot, &crew->quick_search, until, link);
}

ym_choice ym_search_keys_slowly(yomp_crew *crew, ym_pilot *pilot, uint32_t link) {
    ym_long_search *job = &crew->long_search;
    ym_key_search *search = &crew->slow_search;
    uint32_t slot = (uint32_t)(pilot - crew->pilots.items);
    bool is_taken = job->pilot != YM_NONE && job->pilot != slot &&
                    crew->frame - job->frame < YM_LONG_SEARCH_LEASE;
    if (is_taken || !ym_crew_has_budget(crew)) return YM_NOT_YET;
    if (job->pilot != slot || job->link != link ||
        ym_distance(job->from, pilot->seen.position) > crew->rig.traits->slop) {
        ym_long_search fresh = {slot, link, 0, 0, 0, pilot->seen.position};
        *job = fresh;
    }
    job->frame = crew->frame;
    const ym_place *to = ym_crew_place(crew, crew->sheet->links.items[link].edge.to);
    if (job->steps == 0 && !begin_key_search(crew, pilot, search, to,
                                             search_bounds(crew, pilot, to, link), job->fineness)) {
        return YM_NOT_YET;
    }
    /* The finer searches get the larger shares: a sixth, a third and a half. */
    uint64_t allowed = (uint64_t)crew->def.search_steps * (job->fineness + 1) / 6;
    uint64_t slice = allowed > job->steps ? allowed - job->steps : 0;
    if (slice > crew->def.budget / 2 + 1) slice = crew->def.budget / 2 + 1;
    uint64_t before = crew->rig.steps;
    bool found = run_key_search(crew, pilot, search, before + slice, link);
    job->steps += (uint32_t)(crew->rig.steps - before) + 1;
    if (!found && (job->steps >= allowed || ym_key_search_is_over(search))) {
        job->steps = 0;
        job->fineness++;
    }
    if (!found && job->fineness < YM_FINENESSES) return YM_NOT_YET;
    job->pilot = YM_NONE;
    return found ? YM_CHOSEN : YM_NO_PLAN;
}

void ym_review_long_search(yomp_crew *crew) {
    ym_long_search *job = &crew->long_search;
    if (job->pilot != YM_NONE && crew->pilots.items[job->pilot].puzzle != job->link &&
        crew->frame - job->frame >= YM_LONG_SEARCH_LEASE)
        job->pilot = YM_NONE;
}

bool ym_mend_leg(yomp_crew *crew, ym_pilot *pilot) {
    ym_side_leg leg = *ym_pilot_leg(pilot);
    uint32_t link = pilot->leg_link;
    if (commit_if_it_lands(crew, pilot, &leg, link)) return true;
    pilot->corrections++;
    if (!leg.flew) return false;
    if (vary_flight(crew, pilot, leg, link)) return true;
    if (leg.plan.gate_way != 0 && !leg.gate_passed) {
        leg.gate_passed = true;
        if (vary_flight(crew, pilot, leg, link)) return true;
    }
    return ym_search_keys_now(crew, pilot, leg.to, link);
}

void ym_hop(yomp_crew *crew, ym_pilot *pilot, const ym_place *place, double x) {
    const ym_traits *traits = crew->rig.traits;
    double ahead = x - pilot->seen.position.x;
    ym_plan plan = ym_plan_to(x);
    plan.launch = YM_BY_JUMPING;
    plan.hold = YM_HOLD_ON;
    ym_side_leg leg = ym_leg_of(&plan, place, place, NULL);
    ym_outcome outcome = ym_try_from_shadow(crew, pilot, &leg);
    if (outcome.verdict == YM_LANDED && fabs(x - outcome.landing.x) < fabs(ahead) - traits->slop) {
        ym_commit_leg(crew, pilot, &leg, &outcome, YM_NONE);
    }
}

static bool is_safe_for(const yomp_crew *crew, const ym_pilot *pilot, const ym_place *place) {
    for (uint32_t i = 0; i < place->need_count; i++) {
        uint32_t need = crew->sheet->land.needs.items[place->first_need + i];
        if (!ym_condition_holds(crew->rig.course, need, pilot->immune, ym_rig_world(&crew->rig))) {
            return false;
        }
    }
    return place->form != YM_IN_PASSING;
}

static bool make_for(yomp_crew *crew, ym_pilot *pilot, const ym_place *place, double x) {
    ym_plan plan = ym_plan_to(ym_place_inside(place, ym_aim_inset(crew->rig.traits), x));
    plan.hold = YM_HOLD_ON;
    return is_safe_for(crew, pilot, place) &&
           vary_flight(crew, pilot, ym_leg_of(&plan, place, place, NULL), YM_NONE);
}

static bool coast(yomp_crew *crew, ym_pilot *pilot, double x) {
    if (crew->sheet->land.places.count == 0) return false;
    ym_plan plan = ym_plan_to(x);
    ym_side_leg leg = ym_leg_of(&plan, ym_crew_place(crew, 0), NULL, NULL);
    leg.plan.launch = YM_BY_SCRIPT;
    leg.phase = YM_FLYING;
    leg.flew = true;
    ym_outcome outcome = ym_try_from_shadow(crew, pilot, &leg);
    if (outcome.verdict != YM_ELSEWHERE) return false;
    leg.from = leg.to = ym_crew_place(crew, outcome.place);
    if (leg.to->form == YM_ON_DOCK) return make_for(crew, pilot, leg.to, leg.to->middle.x);
    return is_safe_for(crew, pilot, leg.to) && commit_if_it_lands(crew, pilot, &leg, YM_NONE);
}

static bool make_for_nearest(yomp_crew *crew, ym_pilot *pilot) {
    const ym_traits *traits = crew->rig.traits;
    yomp_vec2 feet = pilot->seen.position;
    ym_box box = ym_box_around(feet, 3 * traits->stretch);
    box.min.y = feet.y - (1 + traits->air_jumps) * traits->rise;
    ym_indices *near = &crew->near;
    near->count = 0;
    ym_land_gather(&crew->sheet->land, box, &crew->memory, near);
    for (uint32_t tried = 0; tried < YM_RESCUE_PLACES && near->count > 0; tried++) {
        uint32_t best = 0;
        double least = INFINITY;
        for (uint32_t i = 0; i < near->count; i++) {
            const ym_place *place = ym_crew_place(crew, near->items[i]);
            double distance = ym_box_distance(ym_place_box(place), feet);
            if (!is_safe_for(crew, pilot, place) || distance >= least) continue;
            least = distance;
            best = i;
        }
        const ym_place *place = ym_crew_place(crew, near->items[best]);
        near->items[best] = near->items[--near->count];
        if (make_for(crew, pilot, place, feet.x)) return true;
    }
    return false;
}

bool ym_rescue(yomp_crew *crew, ym_pilot *pilot) {
    const yomp_motion *seen = &pilot->seen;
    if (pilot->cursor < pilot->route.count) {
        const ym_side_link *next = ym_route_link(crew, pilot, pilot->cursor);
        if (ym_crew_place(crew, next->edge.from)->form == YM_IN_PASSING &&
            make_for(crew, pilot, ym_crew_place(crew, next->edge.to), next->plan.aim))
            return true;
    }
    /* Back to where it stood is best, since it is known to have a route from there. */
    if (pilot->place != YM_NONE) {
        const ym_place *last = ym_crew_place(crew, pilot->place);
        double x = ym_inside(last->runway.left, last->runway.right, 0, seen->position.x);
        bool is_over = x == seen->position.x && seen->position.y <= ym_place_box(last).max.y;
        if (is_over && pilot->state == YOMP_PILOT_MOVING && coast(crew, pilot, pilot->spot))
            return true;
        if (make_for(crew, pilot, last, seen->position.x)) return true;
    }
    double stop = ym_stop_distance(&crew->rig.traits->air, fabs(seen->velocity.x));
    return coast(crew, pilot, seen->position.x + ym_way_of(seen->velocity.x) * stop) ||
           make_for_nearest(crew, pilot) || ym_search_keys_now(crew, pilot, NULL, YM_NONE);
}
