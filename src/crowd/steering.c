/* Seeking, arriving, fleeing, pursuing and patrolling, each as orders to the crowd. */
#include "crowd/helm.h"

#include "geometry/flight.h"

/* Seconds between orders that may each cost a search. */
#define YM_HELM_PAUSE 0.25

/* The share of its speed that an arriving unit keeps, so that it does get there. */
#define YM_ARRIVAL_CREEP 0.1

yomp_status ym_helm_set_pace(ym_helm_turn *turn, double speed) {
    /* Under time pricing a new speed may cost a new plan, so speeds come in stages. */
    double stage = turn->steered->speed / 32;
    if (stage > 0) speed = stage * ceil(speed / stage);
    if (speed == turn->unit.speed) return YOMP_OK;
    return yomp_crowd_set_speed(turn->helm->crowd, turn->steered->unit, speed, turn->error);
}

yomp_status ym_helm_head_for(ym_helm_turn *turn, yomp_vec2 aim) {
    ym_steered *steered = turn->steered;
    yomp_steering_info *state = &steered->state;
    aim = ym_box_nearest(turn->helm->world->bounds, aim);
    bool is_old = steered->has_order && ym_same(aim, state->aim);
    state->there = is_old && turn->unit.state == YOMP_UNIT_ARRIVED;
    state->no_way = steered->has_order && turn->unit.state == YOMP_UNIT_IDLE;
    if (is_old) return YOMP_OK;

    /* A fixed point gets the cheapest path; only one that moves is worth cutting across to. */
    yomp_crowd *crowd = turn->helm->crowd;
    if (steered->has_order && ym_helm_sees_way(turn, turn->unit.position, aim)) {
        YM_TRY(yomp_crowd_follow_points(crowd, steered->unit, &aim, 1, turn->error));
        steered->pause = 0;
    } else {
        if (steered->pause > 0) return YOMP_OK;
        YM_TRY(yomp_crowd_send(crowd, steered->unit, aim, turn->error));
        steered->pause = YM_HELM_PAUSE;
    }
    steered->has_order = true;
    state->aim = aim;
    return YOMP_OK;
}

/* Another unit stands on its own position, so touching it is enough. */
static yomp_status steer_towards(ym_helm_turn *turn, yomp_vec2 aim) {
    YM_TRY(ym_helm_head_for(turn, aim));
    double touching = 1.25 * (turn->unit.radius + turn->target.radius);
    if (turn->steered->steering.unit)
        turn->steered->state.there =
            ym_distance(turn->unit.position, turn->target.position) <= touching;
    return YOMP_OK;
}

static yomp_status steer_to_arrive(ym_helm_turn *turn) {
    const ym_steered *steered = turn->steered;
    yomp_vec2 to = turn->target.position;
    double left = ym_distance(turn->unit.position, to);
    bool slows =
        left < steered->steering.distance && ym_helm_sees_way(turn, turn->unit.position, to);
    double share = slows ? ym_max(left / steered->steering.distance, YM_ARRIVAL_CREEP) : 1;
    YM_TRY(ym_helm_set_pace(turn, share * steered->speed));
    return steer_towards(turn, to);
}

/* The soonest that one at `speed` can meet a target which keeps its velocity; else infinity. */
static double seconds_to_intercept(yomp_vec2 to_target, yomp_vec2 velocity, double speed) {
    double squared = ym_dot(to_target, to_target);
    double parting = ym_dot(to_target, velocity);
    double root = parting * parting + (speed * speed - ym_dot(velocity, velocity)) * squared;
    return root >= 0 && sqrt(root) > parting ? squared / (sqrt(root) - parting) : INFINITY;
}

static yomp_status steer_to_pursue(ym_helm_turn *turn) {
    yomp_vec2 at = turn->target.position;
    yomp_vec2 velocity = turn->target.velocity;
    double seconds =
        seconds_to_intercept(ym_sub(at, turn->unit.position), velocity, turn->unit.speed);
    seconds = ym_min(seconds, turn->steered->steering.foresight);
    /* It will not walk through a wall. */
    for (int divisor = 1; divisor <= 8; divisor *= 2) {
        yomp_vec2 ahead =
            ym_box_nearest(turn->helm->world->bounds, ym_advance(at, velocity, seconds / divisor));
        if (ym_helm_sees_way(turn, at, ahead)) return steer_towards(turn, ahead);
    }
    return steer_towards(turn, at);
}

static bool is_open_to_fleeing_unit(void *turn, yomp_vec2 from, yomp_vec2 to) {
    const ym_helm_turn *fleeing = (const ym_helm_turn *)turn;
    return ym_box_contains(fleeing->helm->world->bounds, to) && ym_helm_sees_way(fleeing, from, to);
}

static yomp_status steer_to_flee(ym_helm_turn *turn) {
    ym_steered *steered = turn->steered;
    yomp_vec2 at = turn->unit.position;
    steered->state.there = ym_distance(at, turn->target.position) >= steered->steering.distance;
    if (steered->state.there) {
        if (steered->has_order)
            YM_TRY(yomp_crowd_halt(turn->helm->crowd, steered->unit, turn->error));
        steered->has_order = steered->state.no_way = false;
        steered->pause = 0;
        return YOMP_OK;
    }
    if (steered->pause > 0) return YOMP_OK;
    ym_flight flight =
        ym_flight_from(at, turn->target.position, ym_vec(1, 0), steered->steering.distance);
    uint32_t way = ym_choose_flight(&flight, 0, is_open_to_fleeing_unit, turn);
    steered->state.no_way = way == YM_NO_FLIGHT;
    if (way != YM_NO_FLIGHT) {
        yomp_vec2 end = ym_flight_end(&flight, way);
        YM_TRY(yomp_crowd_follow_points(turn->helm->crowd, steered->unit, &end, 1, turn->error));
        steered->state.aim = end;
        steered->has_order = true;
    }
    steered->pause = 2 * YM_HELM_PAUSE;
    return YOMP_OK;
}

/* It turns as it comes to cover a waypoint, and so never stops. */
static yomp_status steer_on_patrol(ym_helm_turn *turn) {
    ym_steered *steered = turn->steered;
    uint32_t count = steered->points.count;
    bool is_done = turn->unit.state == YOMP_UNIT_ARRIVED ||
                   ym_distance(turn->unit.position, steered->state.aim) <= turn->unit.radius;
    bool gives_up = turn->unit.state == YOMP_UNIT_IDLE && steered->pause == 0;
    if (steered->has_order && count > 1 && (is_done || gives_up)) {
        steered->leg = (steered->leg + 1) % (steered->steering.loops ? count : 2 * count - 2);
        steered->has_order = false;
        steered->pause = 0;
    }
    steered->state.waypoint = steered->leg < count ? steered->leg : 2 * count - 2 - steered->leg;
    return ym_helm_head_for(turn, steered->points.items[steered->state.waypoint]);
}

yomp_status ym_helm_drive(ym_helm_turn *turn) {
    switch (turn->steered->steering.kind) {
    case YOMP_STEER_ARRIVE:
        return steer_to_arrive(turn);
    case YOMP_STEER_FLEE:
        return steer_to_flee(turn);
    case YOMP_STEER_PURSUE:
        return steer_to_pursue(turn);
    case YOMP_STEER_PATROL:
        return steer_on_patrol(turn);
    case YOMP_STEER_FORMATION:
        return ym_formation_keep_place(turn);
    default:
        return steer_towards(turn, turn->target.position);
    }
}
