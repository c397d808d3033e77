/* Keeps a Lua table of fixed shape as plain bytes, so that Yomp can copy, compare and save it.
 *
 * A layout lists an example's keys in sorted order, each followed by the example's value there, or
 * by the layout of that. Its element 0 is the example's metatable. */
#include "binding.h"

enum { NUMBER_BYTES = 8, STRING_BYTES = 32, DEEPEST_LAYOUT = 8 };

/* Numbers come before strings. The order is the same in every locale. */
static bool sorts_before(lua_State *L, int a, int b) {
    if (lua_type(L, a) != lua_type(L, b)) return lua_type(L, a) == LUA_TNUMBER;
    if (lua_type(L, a) == LUA_TNUMBER) return lua_tonumber(L, a) < lua_tonumber(L, b);
    return strcmp(lua_tostring(L, a), lua_tostring(L, b)) < 0;
}

int ylua_push_sorted_keys(ylua_call *call, int table) {
    lua_State *L = call->L;
    lua_newtable(L);
    int keys = lua_gettop(L), key = keys + 1, count = 0;
    for (lua_pushnil(L); lua_next(L, table);) {
        if (!lua_isstring(L, key))
            ylua_refuse(call, table, "a table with strings or numbers as keys");
        int place = count++;
        for (; place > 0; place--) {
            lua_rawgeti(L, keys, place);
            if (!sorts_before(L, key, lua_gettop(L))) break;
            lua_rawseti(L, keys, place + 1);
        }
        lua_pushvalue(L, key);
        lua_rawseti(L, keys, place + 1);
        lua_settop(L, key);
    }
    return count;
}

static void enter_key(ylua_call *call, ylua_place *place, int key) {
    if (lua_type(call->L, key) == LUA_TSTRING)
        ylua_enter(call, place, lua_tostring(call->L, key), 0);
    else
        ylua_enter(call, place, NULL, (size_t)lua_tointeger(call->L, key));
}

static size_t push_layout(ylua_call *call, int example, int depth) {
    lua_State *L = call->L;
    luaL_checkstack(L, LUA_MINSTACK, call->name);
    if (!lua_istable(L, example) || depth == DEEPEST_LAYOUT) {
        ylua_refuse(call, example,
                    "a table of numbers, booleans, strings and tables, at most %d deep",
                    DEEPEST_LAYOUT);
    }
    lua_newtable(L);
    int layout = lua_gettop(L), keys = layout + 1, key = layout + 2, value = layout + 3;
    if (lua_getmetatable(L, example)) lua_rawseti(L, layout, 0);
    int count = ylua_push_sorted_keys(call, example);
    size_t size = 0;
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, keys, i);
        lua_pushvalue(L, key);
        lua_rawget(L, example);
        ylua_place place;
        enter_key(call, &place, key);
        if (lua_type(L, value) == LUA_TSTRING)
            size += STRING_BYTES;
        else if (lua_isnumber(L, value) || lua_isboolean(L, value))
            size += NUMBER_BYTES;
        else
            size += push_layout(call, value, depth + 1);
        ylua_leave(call);
        lua_pushvalue(L, key);
        lua_rawseti(L, layout, 2 * i - 1);
        lua_rawseti(L, layout, 2 * i);
        lua_settop(L, keys);
    }
    lua_settop(L, layout);
    return size;
}

/* A key that the layout lacks would be lost without a word. */
static void check_keys(ylua_call *call, int layout, int table, int known) {
    lua_State *L = call->L;
    int count = 0, length = (int)ylua_length(L, layout);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        count++;
    if (count == known) return;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int key = lua_gettop(L) - 1;
        bool is_known = false;
        for (int i = 1; i < length && !is_known; i += 2) {
            lua_rawgeti(L, layout, i);
            is_known = lua_rawequal(L, -1, key) != 0;
            lua_pop(L, 1);
        }
        if (is_known) continue;
        ylua_place place;
        enter_key(call, &place, key);
        ylua_refuse(call, key + 1, "that key a value in the example table too");
    }
}

static char *pack_table(ylua_call *call, int layout, int table, char *to, bool exact);

static char *pack_value(ylua_call *call, int example, int value, char *to, bool exact) {
    lua_State *L = call->L;
    int type = lua_type(L, example), found = lua_type(L, value);
    if (type == LUA_TTABLE) return pack_table(call, example, value, to, exact);
    if (type == LUA_TSTRING) {
        if (found != type || ylua_length(L, value) >= STRING_BYTES)
            ylua_refuse(call, value, "a string of under %d bytes", STRING_BYTES);
        strncpy(to, lua_tostring(L, value), STRING_BYTES);
        return to + STRING_BYTES;
    }
    if (found != type && !(type == LUA_TBOOLEAN && found == LUA_TNIL))
        ylua_refuse(call, value, "a %s, as in the example table", lua_typename(L, type));
    double number = type == LUA_TNUMBER ? lua_tonumber(L, value) : lua_toboolean(L, value);
    memcpy(to, &number, NUMBER_BYTES);
    return to + NUMBER_BYTES;
}

static char *pack_table(ylua_call *call, int layout, int table, char *to, bool exact) {
    lua_State *L = call->L;
    luaL_checkstack(L, LUA_MINSTACK, call->name);
    if (!lua_istable(L, table)) ylua_refuse(call, table, "a table like the example");
    int top = lua_gettop(L), key = top + 1, example = top + 2, value = top + 3, known = 0;
    for (int i = 1, length = (int)ylua_length(L, layout); i < length; i += 2) {
        lua_rawgeti(L, layout, i);
        lua_rawgeti(L, layout, i + 1);
        lua_pushvalue(L, key);
        lua_rawget(L, table);
        known += !lua_isnil(L, value);
        ylua_place place;
        enter_key(call, &place, key);
        to = pack_value(call, example, value, to, exact);
        ylua_leave(call);
        lua_settop(L, top);
    }
    if (exact) check_keys(call, layout, table, known);
    return to;
}

void ylua_pack(ylua_call *call, int layout, int value, void *to, bool exact) {
    pack_table(call, layout, value, (char *)to, exact);
}

static const char *unpack_table(ylua_call *call, int layout, const char *from) {
    lua_State *L = call->L;
    luaL_checkstack(L, LUA_MINSTACK, call->name);
    int length = (int)ylua_length(L, layout);
    lua_createtable(L, 0, length / 2);
    int table = lua_gettop(L), example = table + 2;
    for (int i = 1; i < length; i += 2) {
        lua_rawgeti(L, layout, i);
        lua_rawgeti(L, layout, i + 1);
        if (lua_istable(L, example)) {
            from = unpack_table(call, example, from);
        } else if (lua_type(L, example) == LUA_TSTRING) {
            const char *end = (const char *)memchr(from, 0, STRING_BYTES - 1);
            lua_pushlstring(L, from, end ? (size_t)(end - from) : STRING_BYTES - 1);
            from += STRING_BYTES;
        } else {
            double number = 0;
            memcpy(&number, from, NUMBER_BYTES);
            from += NUMBER_BYTES;
            if (lua_isboolean(L, example))
                lua_pushboolean(L, number != 0);
            else
                lua_pushnumber(L, number);
        }
        lua_replace(L, example);
        lua_rawset(L, table);
    }
    lua_rawgeti(L, layout, 0);
    lua_setmetatable(L, table);
    return from;
}

void ylua_unpack(ylua_call *call, int layout, const void *from) {
    unpack_table(call, layout, (const char *)from);
}

void ylua_take_layout(ylua_call *call, int table, const char *key, ylua_context *context) {
    lua_State *L = call->L;
    int notes = lua_gettop(L), example = notes + 1, layout = notes + 2;
    ylua_place place;
    ylua_enter(call, &place, key, 0);
    ylua_get(L, table, key);
    context->size = push_layout(call, example, 0);
    char *bytes = (char *)ylua_scratch(call, context->size, 1);
    pack_table(call, layout, example, bytes, false);
    ylua_leave(call);
    lua_setfield(L, notes, "layout");
    lua_pushlstring(L, bytes, context->size);
    lua_setfield(L, notes, "example");
    lua_settop(L, notes);
}
