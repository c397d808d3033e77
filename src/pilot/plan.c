#include "pilot/plan.h"

#include <string.h>

ym_plan ym_plan_to(double aim) {
    ym_plan plan;
    memset(&plan, 0, sizeof plan);
    plan.aim = aim;
    return plan;
}

ym_side_leg ym_leg_of(const ym_plan *plan, const ym_place *from, const ym_place *to,
                      const ym_stroke *strokes) {
    ym_side_leg leg;
    memset(&leg, 0, sizeof leg);
    leg.plan = *plan;
    leg.from = from;
    leg.to = to;
    leg.strokes = plan->stroke_count ? strokes + plan->first_stroke : NULL;
    leg.phase = plan->approach == YM_AT_ONCE ? YM_RUNNING_UP : YM_BACKING_UP;
    return leg;
}

static const ym_grip *grip_for(const ym_traits *traits, const yomp_motion *now) {
    bool holds_on = now->footing == YOMP_FOOTING_GROUND || now->footing == YOMP_FOOTING_LADDER;
    return holds_on ? &traits->ground : &traits->air;
}

yomp_keys ym_steer_to(const ym_traits *traits, const yomp_motion *now, double ahead, double near) {
    return ym_steer(grip_for(traits, now), ahead, now->velocity.x, near, 0.25 * traits->width);
}

yomp_keys ym_climb_to(const ym_traits *traits, const yomp_motion *now, double y) {
    const yomp_body_def *figures = &traits->figures;
    double slip = figures->ladder_slip < 1 ? figures->ladder_slip / (1 - figures->ladder_slip) : 0;
    double below = y - now->position.y - now->velocity.y * traits->dt * slip;
    double step = traits->dt * (1 + slip);
    if (below < -0.6 * figures->climb_speed * step) return YOMP_KEY_JUMP;
    return below > 0.6 * figures->descent_speed * step ? YOMP_KEY_DOWN : 0;
}

/* The next two give false once their phase is over. */
static bool back_up(const ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                    double x, yomp_keys *keys) {
    const ym_plan *plan = &leg->plan;
    bool exact = plan->approach == YM_FROM_EXACTLY;
    double ahead = plan->start.x - x;
    *keys = ym_steer_to(traits, now, ahead, exact ? 0 : traits->slop);
    if (leg->from->form == YM_ON_RUNGS) *keys |= ym_climb_to(traits, now, plan->start.y);
    if (*keys) return true;
    if (!exact && fabs(ahead) < 4 * traits->slop) return false;
    return fabs(now->velocity.x) > traits->still;
}

static bool run_up(const ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                   double x, yomp_keys *keys) {
    const ym_plan *plan = &leg->plan;
    if (plan->launch != YM_BY_JUMPING && plan->launch != YM_BY_DROPPING) return false;
    *keys = ym_key_towards(plan->way);
    double speed = ym_min(now->velocity.x * plan->way + traits->ground.push, traits->ground.top);
    double left = (plan->take_off - x) * plan->way;
    if (plan->way && left > ym_max(speed, 0) * traits->dt && leg->stuck < 2) return true;
    /* A body that skips down a slope has to touch it again first. */
    bool on_runway = x >= leg->from->runway.left && x <= leg->from->runway.right;
    if (now->footing == YOMP_FOOTING_AIR && on_runway && leg->from->left.y != leg->from->right.y) {
        return true;
    }
    return plan->launch == YM_BY_JUMPING && now->keys & YOMP_KEY_JUMP &&
           !traits->figures.jump_while_held;
}

static yomp_keys jump_keys(ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now) {
    const ym_plan *plan = &leg->plan;
    bool held = now->keys & YOMP_KEY_JUMP;
    if (leg->flew && leg->air_jumps < plan->air_jumps && leg->since_press > 0 &&
        now->velocity.y >= plan->again) {
        if (held && !traits->figures.jump_while_held) return 0;
        leg->air_jumps++;
        leg->since_press = 0;
        return YOMP_KEY_JUMP;
    }
    uint32_t hold = leg->air_jumps > 0 ? (uint32_t)YM_HOLD_ON : plan->hold;
    bool rises = now->velocity.y < -traits->figures.gravity * traits->dt;
    return held && traits->holds && rises && leg->since_press < hold ? YOMP_KEY_JUMP : 0;
}

/* `depth` is how far the place that it makes for is below the feet. */
static yomp_keys upright_keys(ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                              double depth, bool is_over) {
    const ym_plan *plan = &leg->plan;
    if (now->footing == YOMP_FOOTING_LADDER || plan->launch == YM_BY_CLIMBING) {
        bool leaps = plan->launch == YM_BY_WALKING && plan->hold > 0;
        if (depth < 0 || leaps) return YOMP_KEY_JUMP;
        return depth > 0 && (is_over || plan->launch == YM_BY_CLIMBING) ? YOMP_KEY_DOWN : 0;
    }
    if (now->footing == YOMP_FOOTING_WATER && plan->swims &&
        depth < (is_over ? 0 : 0.5 * traits->height)) {
        double stroke = traits->figures.jump_speed * traits->figures.water_jump;
        bool can_press = !(now->keys & YOMP_KEY_JUMP) || traits->figures.jump_while_held;
        if (can_press && now->velocity.y > -0.9 * stroke) return YOMP_KEY_JUMP;
    }
    /* Some bodies can jump from a oneway that they have only got an arm over. */
    bool can_pull_up = leg->to && is_over && depth < 0 && -depth <= traits->figures.overlap_probe &&
                       leg->to->passable && now->velocity.y >= 0;
    if (can_pull_up && (!(now->keys & YOMP_KEY_JUMP) || traits->figures.jump_while_held))
        return YOMP_KEY_JUMP;
    if (plan->launch == YM_BY_DROPPING) {
        bool is_through = now->position.y > leg->left_at.y + 0.25 * traits->slop;
        if (!is_through || leg->since_press < plan->hold) return YOMP_KEY_DOWN;
    }
    bool dives = plan->dives && depth > traits->height && now->velocity.y >= 0;
    return jump_keys(leg, traits, now) | (dives ? (yomp_keys)YOMP_KEY_DOWN : 0U);
}

static yomp_keys fly(ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                     ym_supposed world, bool launching) {
    const ym_plan *plan = &leg->plan;
    double x = plan->aim;
    double depth = traits->height;
    bool is_over = true;
    if (leg->to) {
        yomp_vec2 shift = ym_place_shift(leg->to, world);
        x += shift.x;
        double own = now->position.x - shift.x;
        is_over = own > leg->to->runway.left && own < leg->to->runway.right;
        depth = ym_place_height(leg->to, plan->aim) + shift.y - now->position.y;
    }
    if (plan->gate_way && !leg->gate_passed) {
        leg->gate_passed = (now->position.y - plan->gate.y) * plan->gate_way >= 0;
        if (!leg->gate_passed) x = plan->gate.x;
    }
    yomp_keys keys = ym_steer_to(traits, now, x - now->position.x, 0.25 * traits->slop);
    if (launching && plan->launch == YM_BY_JUMPING) return keys | YOMP_KEY_JUMP;
    if (!launching) leg->since_press++;
    return keys | upright_keys(leg, traits, now, depth, is_over);
}

yomp_keys ym_leg_play(ym_side_leg *leg, const ym_traits *traits, const yomp_motion *now,
                      ym_supposed world) {
    leg->stuck = leg->frames > 0 && ym_same(leg->last, now->position) ? leg->stuck + 1 : 0;
    leg->last = now->position;
    leg->frames++;
    bool launching = false;
    if (leg->phase < YM_SCRIPTED) {
        double x = now->position.x - ym_place_shift(leg->from, world).x;
        yomp_keys keys = 0;
        if (leg->phase == YM_BACKING_UP) {
            if (back_up(leg, traits, now, x, &keys)) return keys;
            leg->phase = YM_RUNNING_UP;
            leg->stuck = 0;
        }
        if (run_up(leg, traits, now, x, &keys)) return keys;
        leg->phase = YM_SCRIPTED;
        leg->left_at = now->position;
        leg->stuck = 0;
        launching = true;
    }
    if (leg->stroke < leg->plan.stroke_count) {
        const ym_stroke *stroke = &leg->strokes[leg->stroke];
        if (++leg->stroke_frames == stroke->frames) {
            leg->stroke++;
            leg->stroke_frames = 0;
        }
        leg->stuck = 0;
        return stroke->keys;
    }
    leg->phase = YM_FLYING;
    return fly(leg, traits, now, world, launching);
}
