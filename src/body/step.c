/* One step of the built-in body: keys to speeds, and speeds to a move. Inside, y is down. */
#include "body/move.h"
#include "body/plain.h"

static double approach_speed(double speed, double wanted, double change) {
    return ym_clamp(wanted, speed - change, speed + change);
}

static double next_run_speed(const yomp_body *body, const ym_medium *medium, double speed,
                             yomp_keys keys, bool has_grip) {
    static const double ways[] = {0, -1, 1, 0};
    double way = ways[keys & (YOMP_KEY_LEFT | YOMP_KEY_RIGHT)];
    double push = medium->push[has_grip];
    double brake = medium->brake[has_grip];
    double change = push;
    if (way == 0)
        change = brake;
    else if (speed * way < 0 || speed * way > medium->run_speed)
        change = ym_max(push, brake);
    speed = approach_speed(speed, way * medium->run_speed, change) * body->kept;
    return way == 0 && fabs(speed) < body->crawl ? 0 : speed;
}

static double next_climb_speed(const yomp_body *body, double speed, yomp_keys keys) {
    if (keys & YOMP_KEY_JUMP) return -body->def.climb_speed;
    if (keys & YOMP_KEY_DOWN) return body->def.descent_speed;
    speed *= body->def.ladder_slip;
    return fabs(speed) < body->crawl ? 0 : speed;
}

/* The vertical speed once the jump key has had its say. */
static double take_off(const yomp_body *body, yomp_body_state *state, yomp_keys keys, bool wet,
                       double speed) {
    const yomp_body_def *def = &body->def;
    if (!(keys & YOMP_KEY_JUMP)) {
        state->sustain = 0;
        bool cut = def->jump_cut > 0 && state->flags & YOMP_BODY_IN_JUMP;
        return cut ? ym_max(speed, -def->jump_cut) : speed;
    }
    if (state->motion.keys & YOMP_KEY_JUMP && !def->jump_while_held) return speed;
    if (def->jump_speed == 0) return speed;
    if (state->flags & YOMP_BODY_CAN_JUMP)
        state->motion.air_jumps = wet ? 0 : def->air_jumps;
    else if (state->motion.air_jumps > 0 && fabs(speed) <= def->air_jump_window)
        state->motion.air_jumps--;
    else
        return speed;
    state->flags |= YOMP_BODY_JUMPED | YOMP_BODY_IN_JUMP;
    state->coyote = 0;
    state->sustain = body->sustain_steps;
    return -body->media[wet].jump_speed;
}

static double next_fall_speed(const yomp_body *body, const ym_medium *medium,
                              yomp_body_state *state, yomp_keys keys, double speed) {
    if (state->sustain > 0) {
        state->sustain--;
        return speed;
    }
    speed += medium->pull[speed >= 0];
    if (keys & YOMP_KEY_DOWN && state->motion.footing != YOMP_FOOTING_GROUND)
        speed += body->def.fast_fall * body->def.step;
    return ym_min(speed, medium->fall_limit);
}

/* False, having changed nothing, if the general path is needed. */
static bool move_plainly(const yomp_body *body, yomp_body_state *state, yomp_vec2 velocity,
                         double fall) {
    ym_plain move;
    move.course = body->course;
    move.x = state->motion.position.x;
    move.y = state->motion.position.y * body->course->down;
    move.half_width = body->def.size.x / 2;
    move.height = body->def.size.y;
    double dx = velocity.x * body->def.step;
    if (!ym_plain_gather(&move, ym_body_reach(body, ym_vec(move.x, move.y), ym_vec(dx, fall))))
        return false;

    if (ym_plain_cross(&move, dx)) {
        state->flags |= YOMP_BODY_HIT_WALL;
        velocity.x = 0;
    }
    bool grounded = false;
    if (fall >= 0) {
        grounded = ym_plain_fall(&move, move.y + fall, state->motion.keys & YOMP_KEY_DOWN);
        if (grounded) velocity.y = 0;
    } else if (ym_plain_rise(&move, move.y + fall)) {
        state->flags |= YOMP_BODY_HIT_CEILING;
        velocity.y = ym_max(velocity.y, 0);
    }
    ym_body_land(body, state, ym_vec(move.x, move.y), velocity, grounded);
    return true;
}

void ym_body_step(const yomp_body *body, yomp_body_state *state, yomp_keys keys,
                  ym_supposed supposed) {
    if (state->flags & YOMP_BODY_DEAD) return;
    const yomp_body_def *def = &body->def;
    yomp_motion *motion = &state->motion;
    bool wet = state->touching & YM_KIND(YOMP_PIECE_WATER);
    bool climbing = state->flags & YOMP_BODY_ON_LADDER;
    bool has_grip = climbing || motion->footing == YOMP_FOOTING_GROUND;
    const ym_medium *medium = &body->media[wet];
    state->flags &= YOMP_BODY_CAN_JUMP | YOMP_BODY_IN_JUMP | YOMP_BODY_ON_LADDER;

    yomp_vec2 velocity = ym_vec(motion->velocity.x, motion->velocity.y * body->course->down);
    velocity.x = next_run_speed(body, medium, velocity.x, keys, has_grip);
    double mean = 0;
    if (climbing) {
        mean = velocity.y = next_climb_speed(body, velocity.y, keys);
    } else {
        double first = take_off(body, state, keys, wet, velocity.y);
        velocity.y = next_fall_speed(body, medium, state, keys, first);
        mean = def->integration == YOMP_INTEGRATE_EXACT ? (first + velocity.y) / 2 : velocity.y;
    }
    motion->keys = keys;

    bool plain = body->plain && (state->touching | motion->floor) == 0;
    if (!plain || !move_plainly(body, state, velocity, mean * def->step))
        ym_body_move(body, state, velocity, mean * def->step, supposed);
}
