#include "pilot/trial.h"

#include <string.h>

static bool has_missed(const ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                       ym_supposed world) {
    if (!leg->to || leg->phase != YM_FLYING || now->velocity.y <= 0) return false;
    if (leg->air_jumps < leg->plan.air_jumps) return false;
    double lowest = ym_place_box(leg->to).max.y + ym_place_shift(leg->to, world).y;
    double probe = leg->to->passable ? traits->figures.overlap_probe : 0;
    return now->position.y > lowest + ym_max(0.5 * traits->width, probe);
}

/* Whether the leg's end is a step or two along the ground from here, as the next crumbling tile
 * is. */
static bool is_nearly_there(const ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                            ym_supposed world) {
    yomp_vec2 feet = ym_sub(now->position, ym_place_shift(leg->to, world));
    double x = ym_place_inside(leg->to, 0, feet.x);
    double aside = fabs(x - feet.x);
    return aside < 2 * traits->width &&
           fabs(ym_place_height(leg->to, x) - feet.y) <= aside + traits->slop;
}

ym_verdict ym_leg_judge(ym_side_leg *leg, const ym_land *land, const ym_traits *traits,
                        const yomp_motion *now, ym_supposed world, uint32_t *place) {
    const ym_place *to = leg->to;
    *place = YM_NONE;
    if (to && to->form == YM_IN_PASSING && ym_place_holds(land, to, traits, now, world))
        return YM_LANDED;
    if (now->footing == YOMP_FOOTING_AIR || now->footing == YOMP_FOOTING_WATER) {
        leg->flew = leg->phase >= YM_SCRIPTED;
        return now->footing == YOMP_FOOTING_AIR && has_missed(leg, traits, now, world) ? YM_LOST
                                                                                       : YM_GOING;
    }
    if (leg->phase < YM_SCRIPTED) return YM_GOING;
    bool scripted = leg->stroke < leg->plan.stroke_count;
    if (to && ym_place_holds(land, to, traits, now, world)) return YM_LANDED;
    if (!leg->flew || (to && now->footing == YOMP_FOOTING_LADDER)) return YM_GOING;

    uint32_t found = ym_land_locate(land, traits, now, world);
    if (found == YM_NONE) return YM_GOING;
    const ym_place *here = &land->places.items[found];
    if (to && ym_same_footing(here, to)) {
        *place = found;
        return YM_LANDED;
    }
    if (scripted || (leg->plan.launch == YM_BY_WALKING && here->floor == leg->from->floor)) {
        return YM_GOING;
    }
    if (to && (here->hot || is_nearly_there(leg, traits, now, world))) return YM_GOING;
    *place = found;
    return YM_ELSEWHERE;
}

uint32_t ym_leg_limit(const ym_side_leg *leg, const ym_traits *traits, yomp_vec2 feet) {
    double distance = fabs(leg->plan.aim - feet.x);
    if (leg->plan.approach != YM_AT_ONCE) distance += 2 * fabs(leg->plan.start.x - feet.x);
    if (leg->to) distance += fabs(leg->to->middle.y - feet.y);
    double seconds = (leg->to ? 3 : 12) + 3 * distance / traits->ground.top +
                     ym_time_aloft(traits, 0, 1 + traits->air_jumps, true);
    uint32_t frames = (uint32_t)ym_clamp(seconds / traits->dt, 1, 20000);
    for (uint32_t i = 0; i < leg->plan.stroke_count; i++)
        frames += leg->strokes[i].frames;
    return frames;
}

static bool will_rest_on(const ym_rig *rig, const ym_place *place, const yomp_motion *now) {
    double speed = now->velocity.x;
    double rest = now->position.x - ym_place_shift(place, ym_rig_world(rig)).x +
                  ym_way_of(speed) * 1.25 * ym_stop_distance(&rig->traits->ground, fabs(speed));
    return rest >= place->runway.left && rest <= place->runway.right;
}

/* A landing is no use if the body then slides off the far end. */
static bool can_stop(ym_rig *rig, const ym_place *place, const ym_dummy *dummy) {
    const ym_traits *traits = rig->traits;
    /* All of a runway is known to be safe, but not all of a ladder or a mover. */
    bool is_surveyed = place->form == YM_ON_FLOOR;
    if (place->form == YM_IN_PASSING || (is_surveyed && will_rest_on(rig, place, &dummy->now)))
        return true;
    ym_dummy copy = *dummy;
    copy.state = rig->spare;
    ym_rig_copy(rig, &copy, dummy);
    ym_rig_mark mark = ym_rig_save(rig);
    bool stopped = false;
    for (uint32_t frame = 0; !stopped && frame * traits->dt < 2; frame++) {
        double x = copy.now.position.x - ym_place_shift(place, ym_rig_world(rig)).x;
        double spot = ym_inside(place->runway.left, place->runway.right, traits->width, x);
        if (place->form == YM_ON_RUNGS) spot = place->middle.x;
        yomp_keys keys = ym_steer_to(traits, &copy.now, spot - x, traits->slop);
        if (!ym_rig_step(rig, &copy, keys)) break;
        if (copy.now.footing == YOMP_FOOTING_AIR || copy.now.footing == YOMP_FOOTING_WATER) break;
        stopped = (is_surveyed && will_rest_on(rig, place, &copy.now)) ||
                  fabs(copy.now.velocity.x) <= traits->still;
    }
    ym_rig_rewind(rig, mark);
    return stopped;
}

ym_outcome ym_try_leg(ym_rig *rig, const ym_land *land, ym_side_leg leg, ym_dummy *dummy,
                      ym_points *trail) {
    const ym_traits *traits = rig->traits;
    ym_supposed world = ym_rig_world(rig);
    ym_outcome outcome;
    memset(&outcome, 0, sizeof outcome);
    outcome.take_off = dummy->now.position;
    outcome.swept = ym_box_around(dummy->now.position, 0);
    uint32_t limit = ym_leg_limit(&leg, traits, dummy->now.position);
    while (outcome.verdict == YM_GOING) {
        yomp_vec2 before = dummy->now.position;
        if (trail) YM_APPEND(rig->memory, *trail, before);
        if (!leg.flew) outcome.take_off = before;
        yomp_keys keys = ym_leg_play(&leg, traits, &dummy->now, world);
        bool waits = rig->stirring.count > 0 && leg.stuck * traits->dt < 2;
        if ((leg.stuck > 4 && !waits) || ++outcome.frames > limit ||
            !ym_rig_step(rig, dummy, keys)) {
            outcome.verdict = YM_LOST;
            return outcome;
        }
        if (rig->noting) {
            outcome.length += ym_distance(before, dummy->now.position);
            outcome.swept = ym_box_union(outcome.swept, ym_box_around(dummy->now.position, 0));
        }
        outcome.verdict = ym_leg_judge(&leg, land, traits, &dummy->now, world, &outcome.place);
    }
    if (trail) YM_APPEND(rig->memory, *trail, dummy->now.position);
    outcome.flew = leg.flew;
    outcome.landing = dummy->now.position;
    if (outcome.verdict == YM_LOST) return outcome;
    const ym_place *end = outcome.place == YM_NONE ? leg.to : &land->places.items[outcome.place];
    if (!can_stop(rig, end, dummy)) outcome.verdict = YM_LOST;
    return outcome;
}
