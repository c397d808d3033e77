/* What the quick and the general path of a step share. All of it has y down. */
#ifndef YM_MOVE_H
#define YM_MOVE_H

#include "body/body.h"

/* All that a body can meet in a move by `shift`. A slope turns x into y. */
static inline ym_box ym_body_reach(const yomp_body *body, yomp_vec2 feet, yomp_vec2 shift) {
    double across = fabs(shift.x) + 8 * body->course->skin;
    double half = body->def.size.x / 2 + across;
    ym_box box = {{feet.x - half, ym_min(feet.y + shift.y, feet.y) - body->def.size.y - across},
                  {feet.x + half, ym_max(feet.y + shift.y, feet.y) + across}};
    return box;
}

/* Ends a step as if in dry air, or on still ground. */
static inline void ym_body_land(const yomp_body *body, yomp_body_state *state, yomp_vec2 feet,
                                yomp_vec2 velocity, bool grounded) {
    yomp_motion *motion = &state->motion;
    uint32_t flags = state->flags & ~(uint32_t)(YOMP_BODY_CAN_JUMP | YOMP_BODY_ON_LADDER);
    if (grounded) {
        flags |= YOMP_BODY_CAN_JUMP;
        motion->air_jumps = body->def.air_jump_after_fall ? body->def.air_jumps : 0;
        state->coyote = body->coyote_steps;
    } else if (state->coyote > 0) {
        flags |= YOMP_BODY_CAN_JUMP;
        state->coyote--;
    }
    if (velocity.y >= 0) {
        flags &= ~(uint32_t)YOMP_BODY_IN_JUMP;
        state->sustain = 0;
    }
    if (feet.y - body->def.size.y > body->course->walls.max.y) flags |= YOMP_BODY_DEAD;
    state->flags = (uint16_t)flags;
    motion->footing = grounded ? YOMP_FOOTING_GROUND : YOMP_FOOTING_AIR;
    /* Adding 0 turns -0 into 0, so that equal states have equal bytes. */
    motion->position = ym_vec(feet.x + 0.0, feet.y * body->course->down + 0.0);
    motion->velocity = ym_vec(velocity.x + 0.0, velocity.y * body->course->down + 0.0);
}

/* The general path, once the keys have set the speeds. `fall` is the height that it would lose. */
void ym_body_move(const yomp_body *body, yomp_body_state *state, yomp_vec2 velocity, double fall,
                  ym_supposed supposed);

#endif
