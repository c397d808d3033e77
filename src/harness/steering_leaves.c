/* Leaves that steer an agent's unit through a helm. */
#include "base/abi.h"
#include "base/error.h"
#include "brain/tick.h"

#include <yomp/harness.h>

/* The largest id that a variable holds exactly. */
#define YM_LARGEST_ID 9007199254740992.0

static yomp_status steer_by_leaf(const yomp_turn *turn, const yomp_steering *steering,
                                 yomp_steering_info *state) {
    yomp_helm *helm = (yomp_helm *)turn->context;
    state->struct_size = sizeof *state;
    YM_TRY(yomp_helm_steer(helm, turn->body, steering, NULL));
    return yomp_helm_get_unit(helm, turn->body, state, NULL);
}

static yomp_status release_helm_at_exit(const yomp_turn *turn, yomp_verdict reason) {
    (void)reason;
    yomp_steering none = yomp_default_steering(NULL, YOMP_STEER_NONE);
    /* An arena that is being destroyed has no driver, and its crowd may be gone too. */
    if (!turn->arena->def.driver.stop) return YOMP_OK;
    return yomp_helm_steer((yomp_helm *)turn->context, turn->body, &none, NULL);
}

static yomp_status steer_until_there(const yomp_turn *turn, const yomp_steering *steering,
                                     yomp_verdict *verdict) {
    yomp_steering_info state;
    YM_TRY(steer_by_leaf(turn, steering, &state));
    *verdict = state.there    ? YOMP_VERDICT_SUCCESS
               : state.no_way ? YOMP_VERDICT_FAILURE
                              : YOMP_VERDICT_RUNNING;
    return YOMP_OK;
}

static yomp_status steer_to_point(const yomp_turn *turn, yomp_steering_kind kind,
                                  yomp_verdict *verdict) {
    yomp_steering steering = yomp_default_steering((const yomp_helm *)turn->context, kind);
    steering.point = ym_vec(turn->arguments[0], turn->arguments[1]);
    if (turn->argument_count > 2) steering.distance = turn->arguments[2];
    return steer_until_there(turn, &steering, verdict);
}

static yomp_status leaf_seek(const yomp_turn *turn, yomp_verdict *verdict) {
    return steer_to_point(turn, YOMP_STEER_SEEK, verdict);
}

static yomp_status leaf_arrive(const yomp_turn *turn, yomp_verdict *verdict) {
    return steer_to_point(turn, YOMP_STEER_ARRIVE, verdict);
}

/* A target out of sight is only a place. One in sight has the velocity that it showed since the
 * last turn, so it need not be a unit. */
static yomp_status leaf_pursue(const yomp_turn *turn, yomp_verdict *verdict) {
    const ym_mind *mind = ym_tick_of(turn)->actor->mind;
    if (mind->in_range) return YOMP_OK;
    *verdict = mind->remembers ? YOMP_VERDICT_RUNNING : YOMP_VERDICT_FAILURE;
    if (!mind->remembers) return YOMP_OK;
    yomp_steering steering = yomp_default_steering(NULL, YOMP_STEER_PURSUE);
    steering.point = mind->last_known;
    if (mind->sees && turn->dt > 0)
        steering.velocity = ym_scale(turn->arena->target_shift, 1 / turn->dt);
    yomp_steering_info state;
    return steer_by_leaf(turn, &steering, &state);
}

static yomp_status leaf_keep_away(const yomp_turn *turn, yomp_verdict *verdict) {
    const ym_mind *mind = ym_tick_of(turn)->actor->mind;
    if (!mind->remembers) return YOMP_OK;
    yomp_steering steering =
        yomp_default_steering((const yomp_helm *)turn->context, YOMP_STEER_FLEE);
    steering.point = mind->last_known;
    if (turn->argument_count > 0) steering.distance = turn->arguments[0];
    return steer_until_there(turn, &steering, verdict);
}

static yomp_status leaf_follow(const yomp_turn *turn, yomp_verdict *verdict) {
    yomp_id leader = ym_tick_of(turn)->actor->mind->target;
    if (turn->argument_count > 2) {
        double given = turn->arguments[2];
        leader = given >= 0 && given <= YM_LARGEST_ID ? (yomp_id)given : 0;
    }
    const ym_arena_actor *actor = ym_actor_named(turn->arena, leader);
    *verdict = YOMP_VERDICT_FAILURE;
    if (!actor || !actor->body || actor->body == turn->body || actor->health == 0) return YOMP_OK;
    yomp_steering steering = yomp_default_steering(NULL, YOMP_STEER_FORMATION);
    steering.unit = actor->body;
    steering.offset = ym_vec(turn->arguments[0], turn->arguments[1]);
    steering.facing = ym_actor_facing(actor);
    *verdict = YOMP_VERDICT_RUNNING;
    yomp_steering_info state;
    return steer_by_leaf(turn, &steering, &state);
}

static yomp_status leaf_separate(const yomp_turn *turn, yomp_verdict *verdict) {
    *verdict = YOMP_VERDICT_SUCCESS;
    return yomp_helm_separate((yomp_helm *)turn->context, turn->body, turn->arguments[0],
                              turn->argument_count > 1 ? turn->arguments[1] : 1, NULL);
}

uint32_t yomp_harness_steering_leaves(yomp_helm *helm, yomp_leaf *leaves, uint32_t capacity,
                                      size_t stride) {
    const yomp_leaf ours[] = {
        {"seek", leaf_seek, NULL, release_helm_at_exit, helm, 0, 2, 2, false, 0},
        {"arrive", leaf_arrive, NULL, release_helm_at_exit, helm, 0, 2, 3, false, 0},
        {"pursue", leaf_pursue, NULL, release_helm_at_exit, helm, 0, 0, 0, false, 0},
        {"keep_away", leaf_keep_away, NULL, release_helm_at_exit, helm, 0, 0, 1, false, 0},
        {"follow", leaf_follow, NULL, release_helm_at_exit, helm, 0, 2, 3, false, 0},
        {"separate", leaf_separate, NULL, NULL, helm, 0, 1, 2, true, 0}};
    return ym_list_fill(ym_list_of(leaves, capacity, stride), ours, sizeof ours / sizeof *ours,
                        sizeof *ours, sizeof *ours);
}
