#include "pilot/traits.h"

/* Plans use no more air jumps than this. A search over keys has no such limit. */
enum { YM_MOST_PLANNED_AIR_JUMPS = 6 };

static ym_grip grip_of(const yomp_body_def *figures, double acceleration, double braking) {
    ym_grip grip;
    double kept = ym_max(0, 1 - figures->drag * figures->step);
    grip.dt = figures->step;
    grip.push = acceleration * figures->step * kept;
    grip.top = figures->run_speed;
    if (figures->drag > 0) grip.top = ym_min(grip.top, acceleration * kept / figures->drag);
    grip.coast = braking > 0 ? 0.5 / braking : 0;
    grip.counter = acceleration > 0 ? 0.5 / acceleration : grip.coast;
    grip.glide = figures->drag > 0 ? kept / figures->drag : 0;
    double coasting = ym_stop_with(&grip, grip.coast, grip.top);
    grip.slippery =
        coasting > figures->size.x && coasting > 3 * ym_stop_with(&grip, grip.counter, grip.top);
    return grip;
}

ym_traits ym_traits_of(const yomp_body_def *figures) {
    ym_traits traits;
    traits.figures = *figures;
    traits.dt = figures->step;
    traits.width = figures->size.x;
    traits.height = figures->size.y;
    traits.ground = grip_of(figures, figures->acceleration, figures->braking);
    traits.air = grip_of(figures, figures->air_acceleration, figures->air_braking);
    if (traits.air.top <= 0) traits.air.top = traits.ground.top;

    double speed = figures->jump_speed;
    traits.rise = speed * (speed / (2 * figures->gravity) + figures->jump_sustain);
    traits.rise_time = speed / figures->gravity + figures->jump_sustain;
    traits.fall_gravity = figures->gravity * figures->fall_gravity;
    traits.late_speed = ym_min(figures->air_jump_window, speed);
    traits.air_jumps = figures->air_jumps < YM_MOST_PLANNED_AIR_JUMPS
                           ? figures->air_jumps
                           : (uint32_t)YM_MOST_PLANNED_AIR_JUMPS;
    traits.holds = figures->jump_cut > 0 || figures->jump_sustain > 0;

    double top = traits.ground.top;
    traits.run_up = top * (top / (2 * figures->acceleration) + 2 * traits.dt);
    if (figures->drag > 0) traits.run_up += 2 * top / figures->drag;
    traits.slop = ym_min(traits.width, traits.height) / 32;
    traits.stretch = ym_max(ym_max(4 * traits.width, 0.8 * top), traits.rise);
    traits.still = ym_max(0.01 * top, traits.ground.slippery ? 0.6 * traits.ground.push : 0);
    return traits;
}

double ym_fall_time(const ym_traits *traits, double depth, double speed) {
    double pull = traits->fall_gravity;
    double limit = ym_max(traits->figures.fall_limit, speed);
    double squared = speed * speed + 2 * pull * depth;
    if (squared <= limit * limit) return (sqrt(squared) - speed) / pull;
    return (limit - speed) / pull + (squared - limit * limit) / (2 * pull * limit);
}

double ym_time_aloft(const ym_traits *traits, double rise, uint32_t jumps, bool late) {
    double peak = jumps * traits->rise;
    double time = jumps * traits->rise_time;
    if (late && jumps > 1) {
        double wait = traits->late_speed / traits->fall_gravity;
        peak -= (jumps - 1) * 0.5 * wait * traits->late_speed;
        time += (jumps - 1) * wait;
    }
    return peak < rise ? -1 : time + ym_fall_time(traits, peak - rise, 0);
}

yomp_keys ym_steer(const ym_grip *grip, double ahead, double speed, double near, double overshoot) {
    double way = ahead < 0 ? -1 : 1;
    ahead *= way;
    speed *= way;
    double tap = grip->push * grip->dt + ym_stop_distance(grip, grip->push);
    if (speed < 0) {
        double left = ahead + ym_stop_with(grip, grip->coast, -speed);
        if (grip->slippery && speed < -0.5 * grip->push) return ym_key_towards(way);
        if (grip->slippery) tap *= 3;
        return left > ym_max(near, tap) ? ym_key_towards(way) : 0;
    }
    double stop = ym_stop_distance(grip, speed);
    double pushed = ym_min(speed + grip->push, ym_max(grip->top, speed));
    double further = pushed * grip->dt + ym_stop_distance(grip, pushed);
    if (grip->slippery) {
        /* It coasts between pushing and braking, so as not to flick from one key to the other. */
        if (further + 1.5 * pushed * grip->dt < ahead - near) return ym_key_towards(way);
        bool brakes = speed > 0.5 * grip->push && stop + speed * grip->dt >= ahead;
        return brakes ? ym_key_towards(-way) : 0;
    }
    if (ahead - stop > near && further - ahead < ym_min(ahead - stop, 0.5 * tap))
        return ym_key_towards(way);
    if (speed < 0.5 * grip->push) return 0;
    bool helps = ym_stop_with(grip, grip->counter, speed) < 0.8 * stop;
    return helps && stop > ahead + overshoot ? ym_key_towards(-way) : 0;
}
