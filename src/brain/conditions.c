/* The ready-made leaves that answer at once. */
#include "brain/tick.h"

static yomp_status answer_that(bool holds, yomp_verdict *verdict) {
    *verdict = holds ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE;
    return YOMP_OK;
}

static ym_mind *mind_of_turn(const yomp_turn *turn) {
    return ym_tick_of(turn)->actor->mind;
}

static yomp_status leaf_succeed(const yomp_turn *turn, yomp_verdict *verdict) {
    (void)turn;
    return answer_that(true, verdict);
}

static yomp_status leaf_fail(const yomp_turn *turn, yomp_verdict *verdict) {
    (void)turn;
    return answer_that(false, verdict);
}

static yomp_status leaf_chance(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(ym_tick_draw(ym_tick_of(turn)) < turn->arguments[0], verdict);
}

static yomp_status leaf_sees_target(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(mind_of_turn(turn)->sees, verdict);
}

static yomp_status leaf_remembers_target(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(mind_of_turn(turn)->remembers, verdict);
}

static yomp_status leaf_in_range(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(mind_of_turn(turn)->in_range, verdict);
}

static yomp_status leaf_hurt(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(mind_of_turn(turn)->hurt, verdict);
}

static yomp_status leaf_has_patrol(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(ym_tick_of(turn)->traits->patrol_count > 0, verdict);
}

static yomp_status leaf_forget(const yomp_turn *turn, yomp_verdict *verdict) {
    ym_mind_forget(mind_of_turn(turn));
    return answer_that(true, verdict);
}

static yomp_status leaf_above(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(turn->arguments[0] > turn->arguments[1], verdict);
}

static yomp_status leaf_below(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(turn->arguments[0] < turn->arguments[1], verdict);
}

static yomp_status leaf_equal(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(turn->arguments[0] == turn->arguments[1], verdict);
}

static bool write_leaf_argument(const yomp_turn *turn, uint32_t argument, double value) {
    const ym_tick *tick = ym_tick_of(turn);
    const yomp_brain *brain = tick->traits->brain;
    uint32_t variable = tick->leaf->variables[argument];
    if (ym_check_number(value, "", NULL) != YOMP_OK) return false;
    if (variable >= brain->own_variable_count) {
        return ym_group_write(turn->arena, tick->traits->group,
                              &brain->variables.items[variable].name, value);
    }
    turn->board[variable] = value;
    return true;
}

static yomp_status leaf_set(const yomp_turn *turn, yomp_verdict *verdict) {
    return answer_that(write_leaf_argument(turn, 0, turn->arguments[1]), verdict);
}

static yomp_status leaf_add(const yomp_turn *turn, yomp_verdict *verdict) {
    double sum = turn->arguments[0] + turn->arguments[1];
    return answer_that(write_leaf_argument(turn, 0, sum), verdict);
}

static yomp_status leaf_note_target(const yomp_turn *turn, yomp_verdict *verdict) {
    const ym_mind *mind = mind_of_turn(turn);
    return answer_that(mind->remembers && write_leaf_argument(turn, 0, mind->last_known.x) &&
                           write_leaf_argument(turn, 1, mind->last_known.y),
                       verdict);
}

#define YM_READY_CONDITION(name, arguments, written) \
    { {#name, leaf_##name, NULL, NULL, NULL, 0, arguments, arguments, true, 0}, written, false }

const ym_ready_leaf *ym_ready_conditions(void) {
    static const ym_ready_leaf leaves[] = {
        YM_READY_CONDITION(succeed, 0, 0),
        YM_READY_CONDITION(fail, 0, 0),
        YM_READY_CONDITION(chance, 1, 0),
        YM_READY_CONDITION(sees_target, 0, 0),
        YM_READY_CONDITION(remembers_target, 0, 0),
        YM_READY_CONDITION(in_range, 0, 0),
        YM_READY_CONDITION(hurt, 0, 0),
        YM_READY_CONDITION(has_patrol, 0, 0),
        YM_READY_CONDITION(forget, 0, 0),
        YM_READY_CONDITION(above, 2, 0),
        YM_READY_CONDITION(below, 2, 0),
        YM_READY_CONDITION(equal, 2, 0),
        YM_READY_CONDITION(set, 2, 1),
        YM_READY_CONDITION(add, 2, 1),
        YM_READY_CONDITION(note_target, 2, 2),
        {{NULL, NULL, NULL, NULL, NULL, 0, 0, 0, false, 0}, 0, false}};
    return leaves;
}
