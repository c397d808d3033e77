/* Makes any call that raw_functions.c describes. */
#include "binding.h"

#include <stdarg.h>
#include <stdio.h>

void ylua_fail(const ylua_call *call, yomp_status status, const char *remedy, const char *format,
               ...) {
    char cause[640];
    va_list rest;
    va_start(rest, format);
    vsnprintf(cause, sizeof cause, format, rest);
    va_end(rest);
    luaL_checkstack(call->L, 4, call->name);
    luaL_error(call->L, "%s: [%s] %s\n\tremedy: %s", call->name, yomp_status_name(status), cause,
               remedy);
#ifdef __GNUC__
    __builtin_unreachable();
#endif
}

void ylua_begin(ylua_call *call, lua_State *L, const char *name, int count) {
    memset(call, 0, offsetof(ylua_call, local));
    call->L = L;
    call->runtime = (ylua_runtime *)lua_touserdata(L, lua_upvalueindex(1));
    call->name = name;
    for (int i = count + 1; i <= lua_gettop(L); i++) {
        if (lua_isnil(L, i)) continue;
        ylua_fail(call, YOMP_ERROR_ARGUMENT, "give vectors as {x, y}, and options in one table",
                  "it takes at most %d arguments", count - (strchr(name, ':') != NULL));
    }
    luaL_checkstack(L, count + LUA_MINSTACK, name);
    lua_settop(L, count + 3);
    call->anchors = count + 1;
    call->notes = count + 2;
    call->failure = count + 3;
}

static void push_table_at(lua_State *L, int index) {
    if (lua_isnil(L, index)) {
        lua_newtable(L);
        lua_replace(L, index);
    }
    lua_pushvalue(L, index);
}

void ylua_push_notes(ylua_call *call) {
    push_table_at(call->L, call->notes);
}

int ylua_anchor(ylua_call *call) {
    push_table_at(call->L, call->anchors);
    lua_insert(call->L, -2);
    lua_rawseti(call->L, -2, ++call->anchor_count);
    lua_pop(call->L, 1);
    return -call->anchor_count;
}

void ylua_push_anchor(const ylua_call *call, int anchor) {
    if (anchor > 0)
        lua_pushvalue(call->L, anchor);
    else
        lua_rawgeti(call->L, call->anchors, -anchor);
}

static size_t size_of_items(const ylua_call *call, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size)
        ylua_fail(call, YOMP_ERROR_MEMORY, "pass less", "the data are too large");
    return count * size;
}

void *ylua_scratch(ylua_call *call, size_t count, size_t size) {
    size_t words = size_of_items(call, count, size) / sizeof(double) + 1;
    void *block = call->local + call->used;
    if (words <= sizeof call->local / sizeof(double) - call->used) {
        call->used += words;
    } else {
        block = lua_newuserdata(call->L, words * sizeof(double));
        ylua_anchor(call);
    }
    return memset(block, 0, words * sizeof(double));
}

void ylua_run(ylua_call *call, ylua_thunk *thunk, ylua_argument *arguments) {
    enum { DEEPEST_CALL = 16 };
    ylua_runtime *runtime = call->runtime;
    luaL_checkstack(call->L, LUA_MINSTACK, call->name);
    call->outer = runtime->active;
    /* LuaJIT would let the C stack overflow. */
    call->depth = call->outer ? call->outer->depth + 1 : 1;
    if (call->depth > DEEPEST_CALL) {
        ylua_fail(call, YOMP_ERROR_LIMIT, "look for a callback that leads back to itself",
                  "calls from callbacks nest over %d deep", DEEPEST_CALL);
    }
    runtime->active = call;
    thunk(arguments);
    runtime->active = call->outer;
    if (!runtime->active && runtime->has_garbage) ylua_destroy_garbage(call);
}

void ylua_check(ylua_call *call, yomp_status status, const yomp_error *error) {
    if (call->failed) {
        lua_pushvalue(call->L, call->failure);
        lua_error(call->L);
    }
    if (status != YOMP_OK) ylua_fail(call, status, error->remedy, "%s", error->cause);
}

/* A call of a described function, under way. */
typedef struct ylua_frame {
    ylua_call call;
    const ylua_function *function;
    ylua_argument arguments[YLUA_MOST_ARGUMENTS];
    const ylua_slot *list, *created;
    int into; /* the argument that a list or the keys go into, or 0 */
    bool has_status;
    yomp_error error;
} ylua_frame;

static ylua_argument *argument_at(ylua_frame *frame, size_t offset) {
    return &frame->arguments[offset / sizeof(ylua_argument)];
}

static bool is_given(const ylua_slot *slot) {
    return slot->role < YLUA_OUTPUT;
}

static bool can_refill(const ylua_slot *slot) {
    return slot->role == YLUA_LIST || slot->role == YLUA_KEYS;
}

static uint32_t key_count(ylua_frame *frame, const ylua_slot *slot) {
    return ((const yomp_observation *)argument_at(frame, slot->count_at)->pointer)->character_count;
}

/* Keys that the game has set, as for its player, are kept. */
static yomp_keys *read_keys(ylua_frame *frame, const ylua_slot *slot) {
    ylua_call *call = &frame->call;
    uint32_t count = key_count(frame, slot);
    yomp_keys *keys = (yomp_keys *)ylua_scratch(call, count, sizeof *keys);
    for (uint32_t i = 0; frame->into && i < count; i++) {
        lua_rawgeti(call->L, frame->into, (int)i + 1);
        if (!lua_isnil(call->L, -1))
            ylua_read_named(call, "keys", YLUA_TYPE(keys), lua_gettop(call->L), &keys[i]);
        lua_pop(call->L, 1);
    }
    return keys;
}

static void prepare_output(ylua_frame *frame, const ylua_slot *slot) {
    const ylua_type *type = &ylua_types[slot->type];
    ylua_argument *argument = argument_at(frame, slot->at);
    if (slot->role == YLUA_ERROR) {
        frame->has_status = true;
        frame->error.struct_size = sizeof frame->error;
        frame->error.cause[0] = frame->error.remedy[0] = 0;
        argument->pointer = &frame->error;
    } else if (slot->role == YLUA_KEYS) {
        argument->pointer = read_keys(frame, slot);
    } else if (slot->role == YLUA_LIST || slot->role == YLUA_SAVED) {
        frame->list = slot;
        if (slot->count_at)
            argument_at(frame, slot->count_at)->pointer =
                ylua_scratch(&frame->call, 1, sizeof(size_t));
    } else if (slot->role != YLUA_RESULT) {
        argument->pointer = ylua_scratch(&frame->call, 1, type->size);
        if (type->sized) *(uint32_t *)argument->pointer = type->size;
        if (slot->role == YLUA_CREATED) frame->created = slot;
    }
}

static void read_arguments(ylua_frame *frame, int count) {
    ylua_call *call = &frame->call;
    const ylua_function *function = frame->function;
    int index = 1;
    for (uint16_t i = 0; i < function->slot_count; i++) {
        const ylua_slot *slot = &function->slots[i];
        if (is_given(slot)) ylua_read_slot(call, slot, index++, frame->arguments);
    }
    if (index == count && !lua_isnil(call->L, count)) {
        ylua_place place;
        ylua_enter(call, &place, "into", 0);
        if (!lua_istable(call->L, count)) ylua_refuse(call, count, "a table to fill, or nothing");
        ylua_leave(call);
        frame->into = count;
    }
    for (uint16_t i = 0; i < function->slot_count; i++) {
        if (!is_given(&function->slots[i])) prepare_output(frame, &function->slots[i]);
    }
}

static yomp_status status_of(const ylua_frame *frame) {
    if (frame->call.failed) return YOMP_ERROR_CALLBACK;
    return frame->has_status ? frame->arguments[0].status : (yomp_status)YOMP_OK;
}

static size_t total_of(ylua_frame *frame) {
    const ylua_slot *list = frame->list;
    if (!list->count_at) return frame->arguments[0].count;
    const void *total = argument_at(frame, list->count_at)->pointer;
    return list->role == YLUA_SAVED ? *(const size_t *)total : *(const uint32_t *)total;
}

/* Leaves the items' buffer on the stack. The last one is kept for the next list, so that most take
 * one call and make no garbage. */
static void run_for_list(ylua_frame *frame) {
    lua_State *L = frame->call.L;
    ylua_argument *items = argument_at(frame, frame->list->at);
    size_t size = ylua_types[frame->list->type].size;
    lua_rawgeti(L, LUA_REGISTRYINDEX, frame->call.runtime->spare);
    lua_pushboolean(L, 0);
    lua_rawseti(L, LUA_REGISTRYINDEX, frame->call.runtime->spare);
    for (;;) {
        items[0].pointer = lua_touserdata(L, -1);
        items[1].count = items[0].pointer ? (uint32_t)((size_t)ylua_length(L, -1) / size) : 0;
        items[2].size = size;
        ylua_run(&frame->call, frame->function->thunk, frame->arguments);
        if (status_of(frame) != YOMP_OK || total_of(frame) <= items[1].count) return;
        lua_pop(L, 1);
        lua_newuserdata(L, size_of_items(&frame->call, total_of(frame) + 16, size));
    }
}

static void run_for_bytes(ylua_frame *frame) {
    ylua_argument *bytes = argument_at(frame, frame->list->at);
    ylua_run(&frame->call, frame->function->thunk, frame->arguments);
    if (status_of(frame) != YOMP_OK) return;
    bytes[1].size = total_of(frame);
    bytes[0].pointer = ylua_scratch(&frame->call, bytes[1].size, 1);
    ylua_run(&frame->call, frame->function->thunk, frame->arguments);
}

/* `made` is the index of the new object, or of the list's buffer. */
static bool push_result(ylua_frame *frame, const ylua_slot *slot, int made) {
    enum { LARGEST_SPARE = 1 << 20 };
    ylua_call *call = &frame->call;
    const ylua_type *type = &ylua_types[slot->type];
    const void *data = argument_at(frame, slot->at)->pointer;
    if (slot->role == YLUA_CREATED) {
        lua_pushvalue(call->L, made);
    } else if (slot->role == YLUA_SAVED) {
        lua_pushlstring(call->L, (const char *)data, total_of(frame));
    } else if (slot->role == YLUA_KEYS) {
        ylua_push_list(call, type, data, key_count(frame, slot), frame->into);
    } else if (slot->role == YLUA_LIST) {
        ylua_push_list(call, type, data, total_of(frame), frame->into);
        if (!data || ylua_length(call->L, made) > LARGEST_SPARE) return true;
        lua_pushvalue(call->L, made);
        lua_rawseti(call->L, LUA_REGISTRYINDEX, call->runtime->spare);
    } else if (is_given(slot) ? slot->flags & YLUA_RETURNED : slot->role != YLUA_ERROR) {
        ylua_push_slot(call, slot, frame->arguments);
    } else {
        return false;
    }
    return true;
}

static void run_function(ylua_frame *frame) {
    ylua_call *call = &frame->call;
    ylua_object *created = NULL;
    if (frame->created)
        created = ylua_push_new(call, &ylua_types[frame->created->type]);
    else
        ylua_link_kept(call);
    ylua_check_uses(call);

    if (!frame->list)
        ylua_run(call, frame->function->thunk, frame->arguments);
    else if (frame->list->role == YLUA_LIST)
        run_for_list(frame);
    else
        run_for_bytes(frame);

    bool succeeded = !frame->has_status || frame->arguments[0].status == YOMP_OK;
    if (frame->function->expires) call->uses[0].object->version++;
    if (!created) {
        ylua_settle_kept(call, succeeded);
        return;
    }
    if (succeeded) created->pointer = *(void **)argument_at(frame, frame->created->at)->pointer;
    if (status_of(frame) != YOMP_OK) ylua_discard(created);
}

/* Too many arguments are an error, but not after bytes: what reads a file may give its size too. */
static int count_parameters(lua_State *L, const ylua_function *function) {
    int count = 0;
    bool ends_with_bytes = false;
    for (uint16_t i = 0; i < function->slot_count; i++) {
        const ylua_slot *slot = &function->slots[i];
        if (!is_given(slot) && !can_refill(slot)) continue;
        count++;
        ends_with_bytes = slot->role == YLUA_BYTES;
    }
    if (ends_with_bytes) lua_settop(L, count);
    return count;
}

int ylua_call_function(lua_State *L) {
    const ylua_function *function = &ylua_functions[lua_tointeger(L, lua_upvalueindex(2))];
    int count = count_parameters(L, function);

    ylua_frame frame;
    ylua_call *call = &frame.call;
    ylua_begin(call, L, function->name, count);
    call->dropped = function->dropped;
    frame.function = function;
    frame.list = frame.created = NULL;
    frame.into = 0;
    frame.has_status = false;
    memset(frame.arguments, 0, sizeof frame.arguments);

    read_arguments(&frame, count);
    run_function(&frame);
    ylua_check(call, status_of(&frame), &frame.error);
    if (function->after) function->after(call, frame.arguments);

    int made = lua_gettop(L), results = 0;
    for (uint16_t i = 0; i < function->slot_count; i++)
        results += push_result(&frame, &function->slots[i], made);
    return results;
}
