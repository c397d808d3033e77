/* A game's own physics as Lua functions. States are plain bytes: see layout.c. */
#include "binding.h"

typedef struct ylua_trial {
    void *state;
    const yomp_motion *motion; /* or NULL, to step */
    yomp_keys keys;
    const yomp_mechanism *mechanisms;
    uint32_t mechanism_count;
} ylua_trial;

/* Most steps of a bake suppose the same mechanisms, so the last list is kept. */
static void push_mechanisms(ylua_call *call, const ylua_trial *trial) {
    lua_State *L = call->L;
    size_t size = trial->mechanism_count * sizeof *trial->mechanisms, last_size = 0;
    const char *bytes = size ? (const char *)trial->mechanisms : "";
    ylua_get(L, YLUA_NOTES, "supposed");
    const char *last = lua_tolstring(L, -1, &last_size);
    bool is_same = last && last_size == size && memcmp(last, bytes, size) == 0;
    lua_pop(L, 1);
    if (!is_same) {
        lua_pushlstring(L, bytes, size);
        ylua_push_list(call, YLUA_TYPE(mechanism), bytes, trial->mechanism_count, 0);
        lua_setfield(L, YLUA_NOTES, "mechanisms");
        lua_setfield(L, YLUA_NOTES, "supposed");
    }
    ylua_get(L, YLUA_NOTES, "mechanisms");
}

/* Pushes the layout, and then the state as a table. */
static void push_state(ylua_call *call, const void *state) {
    ylua_get(call->L, YLUA_NOTES, "layout");
    ylua_unpack(call, lua_gettop(call->L), state);
}

static void call_to_change(ylua_call *call, void *data) {
    const ylua_trial *trial = (const ylua_trial *)data;
    lua_State *L = call->L;
    int function = lua_gettop(L), layout = function + 1, state = function + 2;
    push_state(call, trial->state);
    lua_pushvalue(L, function);
    lua_pushvalue(L, state);
    if (trial->motion)
        ylua_push(call, YLUA_TYPE(motion), trial->motion);
    else
        ylua_push(call, YLUA_TYPE(keys), &trial->keys);
    push_mechanisms(call, trial);
    lua_call(L, 3, 0);
    ylua_place place;
    ylua_enter(call, &place, "state", 0);
    ylua_pack(call, layout, state, trial->state, true);
    ylua_leave(call);
}

/* It starts as the example. */
static void call_to_place(ylua_call *call, void *data) {
    size_t size = 0;
    ylua_get(call->L, YLUA_NOTES, "example");
    const char *example = lua_tolstring(call->L, -1, &size);
    memcpy(((ylua_trial *)data)->state, example, size);
    lua_pop(call->L, 1);
    call_to_change(call, data);
}

typedef struct ylua_reading {
    const void *state;
    yomp_motion *motion;
} ylua_reading;

static void call_to_read(ylua_call *call, void *data) {
    const ylua_reading *reading = (const ylua_reading *)data;
    push_state(call, reading->state);
    lua_remove(call->L, -2);
    lua_call(call->L, 1, 1);
    ylua_read_named(call, "result", YLUA_TYPE(motion), lua_gettop(call->L), reading->motion);
}

static yomp_status place_state(void *context, void *state, const yomp_motion *motion,
                               const yomp_mechanism *mechanisms, uint32_t mechanism_count) {
    ylua_trial trial = {state, motion, 0, mechanisms, mechanism_count};
    return ylua_call_back(context, "place", call_to_place, &trial);
}

static yomp_status correct_state(void *context, void *state, const yomp_motion *motion,
                                 const yomp_mechanism *mechanisms, uint32_t mechanism_count) {
    ylua_trial trial = {state, motion, 0, mechanisms, mechanism_count};
    return ylua_call_back(context, "correct", call_to_change, &trial);
}

static yomp_status step_state(void *context, void *state, yomp_keys keys,
                              const yomp_mechanism *mechanisms, uint32_t mechanism_count) {
    ylua_trial trial = {state, NULL, keys, mechanisms, mechanism_count};
    return ylua_call_back(context, "step", call_to_change, &trial);
}

static yomp_status read_state(void *context, const void *state, yomp_motion *motion) {
    ylua_reading reading = {state, motion};
    return ylua_call_back(context, "read", call_to_read, &reading);
}

static void finish_physics(ylua_call *call, int table, void *data) {
    yomp_physics *physics = (yomp_physics *)data;
    ylua_context *context = ylua_push_context(call);
    ylua_take_layout(call, table, "state", context);
    ylua_take_function(call, table, "place", true);
    ylua_take_function(call, table, "step", true);
    ylua_take_function(call, table, "read", true);
    if (ylua_take_function(call, table, "correct", false)) physics->correct = correct_state;
    lua_pop(call->L, 1);
    physics->place = place_state;
    physics->step = step_state;
    physics->read = read_state;
    physics->state_size = context->size;
    physics->context = call->extra = context;
    if (context->size > call->runtime->largest_state) call->runtime->largest_state = context->size;
}

static void adopt_body(ylua_call *call, int index, void *data) {
    const ylua_object *body = ylua_use_object(call, YLUA_TYPE(body), index, YLUA_PARENT);
    yomp_error error;
    error.struct_size = sizeof error;
    ylua_check(
        call, yomp_body_get_physics((const yomp_body *)body->pointer, (yomp_physics *)data, &error),
        &error);
}

const ylua_custom ylua_custom_physics = {adopt_body, NULL, finish_physics, NULL};
