/* From C to Lua values. */
#include "binding.h"

#include <stdio.h>

void ylua_push_whole(lua_State *L, int64_t number) {
#if LUA_VERSION_NUM >= 503
    lua_pushinteger(L, (lua_Integer)number);
#else
    lua_pushnumber(L, (lua_Number)number);
#endif
}

static uint64_t load_unsigned(const void *from, size_t size) {
    if (size == 1) return *(const uint8_t *)from;
    if (size == 2) return *(const uint16_t *)from;
    return size == 4 ? *(const uint32_t *)from : *(const uint64_t *)from;
}

static int64_t load_signed(const void *from, size_t size) {
    uint64_t sign = (uint64_t)1 << (size * 8 - 1);
    return (int64_t)((load_unsigned(from, size) ^ sign) - sign);
}

static void push_name(lua_State *L, const ylua_type *type, int64_t value) {
    for (uint16_t i = 0; i < type->count; i++) {
        if (type->names[i].value != value) continue;
        lua_pushstring(L, type->names[i].name);
        return;
    }
    lua_pushnil(L);
}

/* Named bits are there even when false, so that sets can be compared key by key. */
static void push_set(lua_State *L, const ylua_type *type, uint64_t bits) {
    lua_createtable(L, 0, type->count);
    for (uint16_t i = 0; i < type->count; i++, bits >>= 1) {
        lua_pushboolean(L, (int)(bits & 1));
        lua_setfield(L, -2, type->names[i].name);
    }
    for (int extra = 1; bits; extra++, bits >>= 1) {
        if (!(bits & 1)) continue;
        lua_pushfstring(L, "extra%d", extra);
        lua_pushboolean(L, 1);
        lua_rawset(L, -3);
    }
}

static void push_vector(const ylua_call *call, yomp_vec2 vector) {
    lua_State *L = call->L;
    if (call->runtime->engine.push_vector) {
        call->runtime->engine.push_vector(L, vector);
        return;
    }
    lua_createtable(L, 0, 2);
    lua_pushnumber(L, vector.x);
    lua_setfield(L, -2, "x");
    lua_pushnumber(L, vector.y);
    lua_setfield(L, -2, "y");
}

static void push_struct(ylua_call *call, const ylua_type *type, const void *from) {
    lua_State *L = call->L;
    luaL_checkstack(L, LUA_MINSTACK, call->name);
    lua_createtable(L, 0, type->count);
    for (uint16_t i = 0; i < type->count; i++) {
        if (type->fields[i].role == YLUA_CUSTOM) continue;
        ylua_push_slot(call, &type->fields[i], from);
        lua_setfield(L, -2, type->fields[i].name);
    }
    if (type->custom && type->custom->decorate)
        type->custom->decorate(call, lua_gettop(L), (void *)from);
}

void ylua_push(ylua_call *call, const ylua_type *type, const void *from) {
    lua_State *L = call->L;
    switch (type->kind) {
    case YLUA_BOOLEAN:
        lua_pushboolean(L, *(const bool *)from);
        break;
    case YLUA_SIGNED:
        ylua_push_whole(L, load_signed(from, type->size));
        break;
    case YLUA_UNSIGNED: {
        uint64_t number = load_unsigned(from, type->size);
        if (number > INT64_MAX)
            lua_pushnumber(L, (lua_Number)number);
        else
            ylua_push_whole(L, (int64_t)number);
        break;
    }
    case YLUA_HASH: {
        char text[17];
        snprintf(text, sizeof text, "%016llx", (unsigned long long)load_unsigned(from, type->size));
        lua_pushstring(L, text);
        break;
    }
    case YLUA_REAL:
        lua_pushnumber(L,
                       type->size == sizeof(float) ? *(const float *)from : *(const double *)from);
        break;
    case YLUA_ENUM:
        push_name(L, type, load_signed(from, type->size));
        break;
    case YLUA_SET:
        push_set(L, type, load_unsigned(from, type->size));
        break;
    case YLUA_STRING:
        lua_pushstring(L, *(const char *const *)from);
        break;
    case YLUA_VECTOR:
        push_vector(call, *(const yomp_vec2 *)from);
        break;
    case YLUA_STRUCT:
        push_struct(call, type, from);
        break;
    case YLUA_OBJECT:
        ylua_push_borrowed(call, type, *(void *const *)from, 0);
        break;
    }
}

/* Writes over the vectors that the list on top has. A game may do so for thousands every frame, so
 * the two keys are looked up once. */
static void refill_vectors(const ylua_call *call, const yomp_vec2 *vectors, int count) {
    lua_State *L = call->L;
    const ylua_engine *engine = &call->runtime->engine;
    int list = lua_gettop(L), x = list + 1, y = list + 2, item = list + 3;
    lua_pushliteral(L, "x");
    lua_pushliteral(L, "y");
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, list, i + 1);
        if (!engine->set_vector && lua_istable(L, item)) {
            lua_pushvalue(L, x);
            lua_pushnumber(L, vectors[i].x);
            lua_rawset(L, item);
            lua_pushvalue(L, y);
            lua_pushnumber(L, vectors[i].y);
            lua_rawset(L, item);
        } else if (!engine->set_vector || !engine->set_vector(L, item, vectors[i])) {
            push_vector(call, vectors[i]);
            lua_rawseti(L, list, i + 1);
        }
        lua_settop(L, y);
    }
    lua_settop(L, list);
}

void ylua_push_list(ylua_call *call, const ylua_type *type, const void *items, size_t count,
                    int into) {
    lua_State *L = call->L;
    if (into)
        lua_pushvalue(L, into);
    else
        lua_createtable(L, (int)count, 0);
    for (size_t old = into ? (size_t)ylua_length(L, into) : 0; old > count; old--) {
        lua_pushnil(L);
        lua_rawseti(L, -2, (int)old);
    }
    if (into && type->kind == YLUA_VECTOR) {
        refill_vectors(call, (const yomp_vec2 *)items, (int)count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        ylua_push(call, type, (const char *)items + i * type->size);
        lua_rawseti(L, -2, (int)i + 1);
    }
}

static bool is_none(const ylua_slot *slot, const void *from) {
    if (slot->flags & YLUA_NO_ID) return *(const yomp_id *)from == 0;
    return (slot->flags & YLUA_UNLIMITED) && *(const uint32_t *)from == UINT32_MAX;
}

void ylua_push_slot(ylua_call *call, const ylua_slot *slot, const void *base) {
    const ylua_type *type = &ylua_types[slot->type];
    const void *from = (const char *)base + slot->at;
    bool is_pointer = slot->role == YLUA_POINTER || slot->role == YLUA_ARRAY ||
                      slot->role == YLUA_OUTPUT || slot->role == YLUA_BORROWED;
    if (is_pointer) from = *(const void *const *)from;
    size_t count = slot->length;
    if (slot->count_size)
        count = (size_t)load_unsigned((const char *)base + slot->count_at, slot->count_size);

    if (slot->role == YLUA_ARRAY || slot->role == YLUA_FIXED)
        ylua_push_list(call, type, from, from ? count : 0, 0);
    else if (!from || is_none(slot, from))
        lua_pushnil(call->L);
    else if (slot->role == YLUA_BYTES)
        lua_pushlstring(call->L, count ? *(const char *const *)from : "", count);
    else if (slot->role == YLUA_TEXT)
        lua_pushstring(call->L, (const char *)from);
    else if (type->kind == YLUA_OBJECT)
        ylua_push_borrowed(call, type, *(void *const *)from, slot->flags);
    else
        ylua_push(call, type, from);
}
