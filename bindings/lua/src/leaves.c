/* A brain's leaves as Lua functions. */
#include "binding.h"

typedef struct ylua_visit {
    const yomp_turn *turn;
    yomp_verdict *verdict; /* for a tick */
    const yomp_verdict *reason;
} ylua_visit;

static void read_verdict(ylua_call *call, int answer, yomp_verdict *verdict) {
    lua_State *L = call->L;
    if (lua_isnil(L, answer)) {
        /* So a condition can end with `return sees and near`, and an action with nothing. */
        if (ylua_get(L, YLUA_NOTES, "is_condition") != LUA_TNIL) *verdict = YOMP_VERDICT_FAILURE;
    } else if (lua_isboolean(L, answer)) {
        *verdict = lua_toboolean(L, answer) ? YOMP_VERDICT_SUCCESS : YOMP_VERDICT_FAILURE;
    } else {
        ylua_read_named(call, "result", YLUA_TYPE(verdict), answer, verdict);
    }
}

static void call_leaf(ylua_call *call, void *data) {
    const ylua_visit *visit = (const ylua_visit *)data;
    lua_State *L = call->L;
    int function = lua_gettop(L), layout = function + 1, turn = function + 2;
    if (lua_isnil(L, function)) return;
    bool has_memory = ylua_get(L, YLUA_NOTES, "layout") != LUA_TNIL && visit->turn->memory;
    ylua_push(call, YLUA_TYPE(turn), visit->turn);
    if (has_memory) {
        ylua_unpack(call, layout, visit->turn->memory);
        lua_setfield(L, turn, "memory");
    }
    lua_pushvalue(L, function);
    lua_pushvalue(L, turn);
    if (visit->reason) ylua_push(call, YLUA_TYPE(verdict), visit->reason);
    lua_call(L, visit->reason ? 2 : 1, 1);
    if (visit->verdict) read_verdict(call, turn + 1, visit->verdict);
    if (!has_memory) return;
    ylua_place place;
    ylua_enter(call, &place, "memory", 0);
    ylua_get(L, turn, "memory");
    ylua_pack(call, layout, lua_gettop(L), visit->turn->memory, true);
    ylua_leave(call);
}

/* Its memory starts as the example. */
static void call_to_enter(ylua_call *call, void *data) {
    void *memory = ((const ylua_visit *)data)->turn->memory;
    size_t size = 0;
    ylua_get(call->L, YLUA_NOTES, "example");
    const char *example = lua_tolstring(call->L, -1, &size);
    if (size) memcpy(memory, example, size);
    lua_pop(call->L, 1);
    call_leaf(call, data);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): it is written through `visit` */
static yomp_status tick_leaf(const yomp_turn *turn, yomp_verdict *verdict) {
    ylua_visit visit = {turn, verdict, NULL};
    return ylua_call_back(turn->context, "tick", call_leaf, &visit);
}

static yomp_status enter_leaf(const yomp_turn *turn) {
    ylua_visit visit = {turn, NULL, NULL};
    return ylua_call_back(turn->context, "enter", call_to_enter, &visit);
}

static yomp_status exit_leaf(const yomp_turn *turn, yomp_verdict reason) {
    ylua_visit visit = {turn, NULL, &reason};
    return ylua_call_back(turn->context, "exit", call_leaf, &visit);
}

static void start_leaf(ylua_call *call, int table, void *data) {
    (void)call;
    (void)table;
    ((yomp_leaf *)data)->most_arguments = YOMP_BRAIN_MOST_ARGUMENTS;
}

static void finish_leaf(ylua_call *call, int table, void *data) {
    lua_State *L = call->L;
    yomp_leaf *leaf = (yomp_leaf *)data;
    bool has_memory = ylua_get(L, table, "memory") != LUA_TNIL;
    lua_pop(L, 1);
    ylua_context *context = ylua_push_context(call);
    if (has_memory) ylua_take_layout(call, table, "memory", context);
    ylua_take_function(call, table, "tick", true);
    if (ylua_take_function(call, table, "enter", false) || has_memory) leaf->enter = enter_leaf;
    if (ylua_take_function(call, table, "exit", false)) leaf->exit = exit_leaf;
    if (leaf->is_condition) {
        lua_pushboolean(L, 1);
        lua_setfield(L, -2, "is_condition");
    }
    lua_pop(L, 1);
    leaf->tick = tick_leaf;
    leaf->context = context;
    leaf->memory_size = context->size < UINT32_MAX ? (uint32_t)context->size : UINT32_MAX;
}

const ylua_custom ylua_custom_leaf = {NULL, start_leaf, finish_leaf, NULL};

/* Reads them by name, since Lua's own order differs from run to run. */
static void read_leaves(ylua_call *call, int table, int names, int count, yomp_leaf *leaves) {
    lua_State *L = call->L;
    int top = lua_gettop(L), name = top + 1;
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, names, i + 1);
        if (lua_type(L, name) != LUA_TSTRING) ylua_refuse(call, table, "leaves by their names");
        lua_pushvalue(L, name);
        lua_rawget(L, table);
        if (lua_isfunction(L, -1)) {
            lua_createtable(L, 0, 1);
            lua_insert(L, -2);
            lua_setfield(L, -2, "tick");
        }
        ylua_read_named(call, lua_tostring(L, name), YLUA_TYPE(leaf), name + 1, &leaves[i]);
        ylua_read(call, YLUA_TYPE(string), name, (void *)&leaves[i].name);
        lua_settop(L, top);
    }
}

static void finish_brain_def(ylua_call *call, int table, void *data) {
    lua_State *L = call->L;
    yomp_brain_def *def = (yomp_brain_def *)data;
    int top = lua_gettop(L), given = top + 1, count = 0;
    yomp_helm *helm = (yomp_helm *)ylua_use_key(call, table, "helm", YLUA_TYPE(helm), YLUA_WRITTEN);
    uint32_t steering = helm ? yomp_harness_steering_leaves(helm, NULL, 0, 0) : 0;

    ylua_place place;
    ylua_enter(call, &place, "leaves", 0);
    if (ylua_get(L, table, "leaves") != LUA_TNIL) {
        if (!lua_istable(L, given)) ylua_refuse(call, given, "leaves by their names");
        count = ylua_push_sorted_keys(call, given);
    }
    yomp_leaf *leaves = (yomp_leaf *)ylua_scratch(call, (size_t)count + steering, sizeof *leaves);
    read_leaves(call, given, given + 1, count, leaves);
    ylua_leave(call);
    lua_settop(L, top);

    if (helm) yomp_harness_steering_leaves(helm, leaves + count, steering, sizeof *leaves);
    def->leaves = leaves;
    def->leaf_count = (uint32_t)count + steering;
}

const ylua_custom ylua_custom_brain_def = {NULL, NULL, finish_brain_def, NULL};
