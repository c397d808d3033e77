/* From Lua values to C. Tables are read raw, so no code of the game's runs meanwhile. */
#include "binding.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* A double holds every whole number up to here. */
#define YLUA_MOST_EXACT 9007199254740991.0

int ylua_get(lua_State *L, int table, const char *key) {
    lua_pushstring(L, key);
    lua_rawget(L, table);
    return lua_type(L, -1);
}

void ylua_enter(ylua_call *call, ylua_place *place, const char *name, size_t index) {
    place->name = name;
    place->index = index;
    place->outer = call->place;
    call->place = place;
}

void ylua_leave(ylua_call *call) {
    call->place = call->place->outer;
}

static size_t write_place(const ylua_place *place, char *text, size_t size) {
    if (!place) return 0;
    size_t length = write_place(place->outer, text, size);
    if (place->name)
        snprintf(text + length, size - length, "%s%s", length ? "." : "", place->name);
    else
        snprintf(text + length, size - length, "[%lu]", (unsigned long)place->index);
    return strlen(text);
}

static void write_value(const ylua_call *call, int index, char *text, size_t size) {
    lua_State *L = call->L;
    const ylua_object *object = ylua_to_object(call, index);
    if (object)
        snprintf(text, size, "a Yomp %s", object->type->name);
    else if (lua_type(L, index) == LUA_TSTRING)
        snprintf(text, size, "\"%.60s\"", lua_tostring(L, index));
    else if (lua_type(L, index) == LUA_TNUMBER)
        snprintf(text, size, "%.14g", (double)lua_tonumber(L, index));
    else
        snprintf(text, size, "%s%s", lua_isnil(L, index) ? "" : "a ", luaL_typename(L, index));
}

void ylua_refuse(const ylua_call *call, int index, const char *wanted, ...) {
    char place[160] = "the value", value[80], remedy[1024] = "give ";
    va_list rest;
    va_start(rest, wanted);
    vsnprintf(remedy + strlen(remedy), sizeof remedy - strlen(remedy), wanted, rest);
    va_end(rest);
    write_place(call->place, place, sizeof place);
    write_value(call, index, value, sizeof value);
    bool lacks_self = index == 1 && strchr(call->name, ':');
    ylua_fail(call, YOMP_ERROR_ARGUMENT, lacks_self ? "call it with a colon" : remedy,
              "%s cannot be %s", place, value);
}

/* The names of an enum or the keys of a struct, with commas between them. */
static void write_names(const ylua_type *type, char *text, size_t size) {
    for (uint16_t i = 0; i < type->count; i++) {
        size_t length = strlen(text);
        snprintf(text + length, size - length, "%s%s", i ? ", " : "",
                 type->names ? type->names[i].name : type->fields[i].name);
    }
}

static void refuse_key(const ylua_call *call, const ylua_type *type, int key) {
    char place[160] = "the table", value[80], remedy[1024] = "use only ";
    write_place(call->place, place, sizeof place);
    write_value(call, key, value, sizeof value);
    if (type) write_names(type, remedy, sizeof remedy);
    ylua_fail(call, YOMP_ERROR_ARGUMENT, type ? remedy : "give a list from 1 on, with no gaps",
              "%s has the unknown key %s", place, value);
}

static void store_whole(void *to, size_t size, uint64_t bits) {
    uint8_t one = (uint8_t)bits;
    uint16_t two = (uint16_t)bits;
    uint32_t four = (uint32_t)bits;
    const void *from = &bits;
    if (size == 1) from = &one;
    if (size == 2) from = &two;
    if (size == 4) from = &four;
    memcpy(to, from, size);
}

static uint64_t read_whole(const ylua_call *call, int index, size_t size, bool is_signed) {
    double most = size == 8 ? YLUA_MOST_EXACT : ldexp(1, (int)size * 8 - is_signed) - 1;
    double least = is_signed ? -most - 1 : 0, number = lua_tonumber(call->L, index);
    if (lua_type(call->L, index) != LUA_TNUMBER || !(number >= least && number <= most) ||
        number != floor(number))
        ylua_refuse(call, index, "a whole number from %.0f to %.0f", least, most);
    return (uint64_t)(int64_t)number;
}

static uint64_t read_hash(const ylua_call *call, int index) {
    lua_State *L = call->L;
#if LUA_VERSION_NUM >= 503
    if (lua_isinteger(L, index)) return (uint64_t)lua_tointeger(L, index);
#endif
    if (lua_type(L, index) == LUA_TNUMBER) return read_whole(call, index, 8, false);
    size_t length = 0;
    const char *text = lua_tolstring(L, index, &length);
    if (length != 16 || strspn(text, "0123456789abcdefABCDEF") != 16)
        ylua_refuse(call, index, "a whole number, or 16 hexadecimal digits");
    return strtoull(text, NULL, 16);
}

static double read_real(const ylua_call *call, int index) {
    if (lua_type(call->L, index) != LUA_TNUMBER) ylua_refuse(call, index, "a number");
    return lua_tonumber(call->L, index);
}

/* NULL unless it is a string that C would read whole. */
static const char *to_name(lua_State *L, int index) {
    size_t length = 0;
    const char *text = lua_type(L, index) == LUA_TSTRING ? lua_tolstring(L, index, &length) : NULL;
    return text && strlen(text) == length ? text : NULL;
}

static uint64_t read_name(const ylua_call *call, const ylua_type *type, int index) {
    const char *name = to_name(call->L, index);
    for (uint16_t i = 0; name && i < type->count; i++) {
        if (strcmp(name, type->names[i].name) == 0) return (uint64_t)type->names[i].value;
    }
    if (name && type->kind == YLUA_SET && strncmp(name, "extra", 5) == 0) {
        char *end = NULL;
        long extra = strtol(name + 5, &end, 10);
        if (!*end && extra >= 1 && extra <= type->size * 8 - type->count)
            return (uint64_t)1 << (type->count + extra - 1);
    }
    char names[900] = "";
    write_names(type, names, sizeof names);
    ylua_refuse(call, index, "one of %s", names);
    return 0;
}

/* Takes {left = true}, {"left"}, "left" or the bits. */
static uint64_t read_set(ylua_call *call, const ylua_type *type, int index) {
    lua_State *L = call->L;
    if (lua_type(L, index) == LUA_TNUMBER) return read_whole(call, index, type->size, false);
    if (!lua_istable(L, index)) return read_name(call, type, index);
    uint64_t bits = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        bool is_listed = lua_type(L, value - 1) == LUA_TNUMBER, is_on = true;
        uint64_t bit = read_name(call, type, is_listed ? value : value - 1);
        if (!is_listed)
            ylua_read_named(call, lua_tostring(L, value - 1), YLUA_TYPE(bool), value, &is_on);
        if (is_on) bits |= bit;
    }
    return bits;
}

/* A copy, as a callback could drop the original from its table. */
static const char *read_string(ylua_call *call, int index) {
    const char *text = to_name(call->L, index);
    if (!text) ylua_refuse(call, index, "a string with no zero byte");
    size_t size = strlen(text) + 1;
    return (const char *)memcpy(ylua_scratch(call, size, 1), text, size);
}

/* Other keys are let be, so that a game can pass its own player or vector class. */
static yomp_vec2 read_vector(const ylua_call *call, int index) {
    lua_State *L = call->L;
    yomp_vec2 vector = {0, 0};
    const ylua_engine *engine = &call->runtime->engine;
    if (engine->get_vector && engine->get_vector(L, index, &vector)) return vector;
    const char *wanted = "a vector: {x = 1, y = 2} or {1, 2}";
    if (!lua_istable(L, index)) ylua_refuse(call, index, "%s", wanted);
    if (ylua_get(L, index, "x") != LUA_TNIL) {
        ylua_get(L, index, "y");
    } else {
        lua_pop(L, 1);
        lua_rawgeti(L, index, 1);
        lua_rawgeti(L, index, 2);
    }
    if (lua_type(L, -2) != LUA_TNUMBER || lua_type(L, -1) != LUA_TNUMBER)
        ylua_refuse(call, index, "%s", wanted);
    vector.x = lua_tonumber(L, -2);
    vector.y = lua_tonumber(L, -1);
    lua_pop(L, 2);
    return vector;
}

static const ylua_slot *field_at(const ylua_call *call, const ylua_type *type, int key) {
    const char *name = to_name(call->L, key);
    for (uint16_t i = 0; name && i < type->count; i++) {
        if (strcmp(name, type->fields[i].name) == 0) return &type->fields[i];
    }
    if (type == YLUA_TYPE(cell) && lua_type(call->L, key) == LUA_TNUMBER) {
        double place = lua_tonumber(call->L, key);
        if (place == 1 || place == 2) return &type->fields[(int)place - 1];
    }
    refuse_key(call, type, key);
    return NULL;
}

static void read_struct(ylua_call *call, const ylua_type *type, int index, void *to) {
    lua_State *L = call->L;
    const ylua_custom *custom = type->custom;
    luaL_checkstack(L, LUA_MINSTACK, call->name);
    if (type->sized) store_whole(to, sizeof(uint32_t), type->size);
    if (custom && custom->adopt && ylua_to_object(call, index)) {
        custom->adopt(call, index, to);
        return;
    }
    if (!lua_istable(L, index)) ylua_refuse(call, index, "a table");
    if (type->fill) type->fill(call, index, to);
    if (custom && custom->start) custom->start(call, index, to);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        ylua_read_slot(call, field_at(call, type, value - 1), value, to);
    }
    if (custom && custom->finish) custom->finish(call, index, to);
}

void ylua_read(ylua_call *call, const ylua_type *type, int index, void *to) {
    switch (type->kind) {
    case YLUA_BOOLEAN:
        if (!lua_isboolean(call->L, index)) ylua_refuse(call, index, "true or false");
        *(bool *)to = lua_toboolean(call->L, index) != 0;
        break;
    case YLUA_SIGNED:
    case YLUA_UNSIGNED:
        store_whole(to, type->size, read_whole(call, index, type->size, type->kind == YLUA_SIGNED));
        break;
    case YLUA_HASH:
        store_whole(to, type->size, read_hash(call, index));
        break;
    case YLUA_REAL: {
        double number = read_real(call, index);
        if (type->size == sizeof(double))
            *(double *)to = number;
        else
            *(float *)to = fabs(number) > FLT_MAX ? INFINITY : (float)number;
        break;
    }
    case YLUA_ENUM:
        store_whole(to, type->size, read_name(call, type, index));
        break;
    case YLUA_SET:
        store_whole(to, type->size, read_set(call, type, index));
        break;
    case YLUA_STRING:
        *(const char **)to = read_string(call, index);
        break;
    case YLUA_VECTOR:
        *(yomp_vec2 *)to = read_vector(call, index);
        break;
    case YLUA_STRUCT:
        read_struct(call, type, index, to);
        break;
    case YLUA_OBJECT:
        *(void **)to = ylua_use_object(call, type, index, YLUA_KEPT)->pointer;
        break;
    }
}

void ylua_read_named(ylua_call *call, const char *name, const ylua_type *type, int index,
                     void *to) {
    ylua_place place;
    ylua_enter(call, &place, name, 0);
    ylua_read(call, type, index, to);
    ylua_leave(call);
}

bool ylua_read_key(ylua_call *call, int table, const char *key, const ylua_type *type, void *to) {
    bool found = ylua_get(call->L, table, key) != LUA_TNIL;
    if (found) ylua_read_named(call, key, type, lua_gettop(call->L), to);
    lua_pop(call->L, 1);
    return found;
}

void *ylua_use_key(ylua_call *call, int table, const char *key, const ylua_type *type,
                   unsigned flags) {
    void *pointer = NULL;
    ylua_place place;
    ylua_enter(call, &place, key, 0);
    if (ylua_get(call->L, table, key) != LUA_TNIL)
        pointer = ylua_use_object(call, type, lua_gettop(call->L), YLUA_PARENT | flags)->pointer;
    lua_pop(call->L, 1);
    ylua_leave(call);
    return pointer;
}

size_t ylua_list_length(ylua_call *call, int index) {
    lua_State *L = call->L;
    if (!lua_istable(L, index)) ylua_refuse(call, index, "a list");
    size_t length = 0;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1))
        length++;
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        double key = lua_type(L, -2) == LUA_TNUMBER ? lua_tonumber(L, -2) : 0;
        if (key < 1 || key > (double)length || key != floor(key))
            refuse_key(call, NULL, lua_gettop(L) - 1);
    }
    return length;
}

void ylua_read_items(ylua_call *call, const ylua_type *type, int index, void *to, size_t count) {
    for (size_t i = 0; i < count; i++) {
        ylua_place place;
        ylua_enter(call, &place, NULL, i + 1);
        lua_rawgeti(call->L, index, (int)i + 1);
        ylua_read(call, type, lua_gettop(call->L), (char *)to + i * type->size);
        lua_pop(call->L, 1);
        ylua_leave(call);
    }
}

void *ylua_read_list(ylua_call *call, const ylua_type *type, int index, size_t *count) {
    *count = ylua_list_length(call, index);
    if (*count == 0) return NULL;
    char *items = (char *)ylua_scratch(call, *count, type->size);
    ylua_read_items(call, type, index, items, *count);
    return items;
}

/* Several arrays may share one count. */
static void store_count(const ylua_call *call, const ylua_slot *slot, int index, char *base,
                        size_t count) {
    char zero[8] = {0}, ours[8];
    char *shared = base + slot->count_at;
    store_whole(ours, slot->count_size, count);
    if (count == 0) return;
    if (memcmp(shared, zero, slot->count_size) != 0 && memcmp(shared, ours, slot->count_size) != 0)
        ylua_refuse(call, index, "as many items as the list that it goes with");
    memcpy(shared, ours, slot->count_size);
}

static void read_value(ylua_call *call, const ylua_slot *slot, int index, char *to) {
    const ylua_type *type = &ylua_types[slot->type];
    if (lua_isnil(call->L, index) && (slot->flags & (YLUA_NULLABLE | YLUA_NO_ID))) return;
    if (lua_isnil(call->L, index) && (slot->flags & YLUA_UNLIMITED))
        store_whole(to, type->size, UINT32_MAX);
    else if (type->kind == YLUA_OBJECT)
        *(void **)to = ylua_use_object(call, type, index, slot->flags)->pointer;
    else
        ylua_read(call, type, index, to);
}

static void *read_pointed(ylua_call *call, const ylua_slot *slot, int index) {
    const ylua_type *type = &ylua_types[slot->type];
    bool is_nil = lua_isnil(call->L, index);
    if (is_nil && (slot->flags & YLUA_NULLABLE)) return NULL;
    void *data = ylua_scratch(call, 1, type->size);
    if (is_nil && type->fill) {
        lua_newtable(call->L);
        ylua_read(call, type, lua_gettop(call->L), data);
        lua_pop(call->L, 1);
    } else {
        ylua_read(call, type, index, data);
    }
    return data;
}

void ylua_read_slot(ylua_call *call, const ylua_slot *slot, int index, void *base) {
    const ylua_type *type = &ylua_types[slot->type];
    char *to = (char *)base + slot->at;
    size_t count = 0;
    ylua_place place;
    ylua_enter(call, &place, slot->name, 0);
    switch (slot->role) {
    case YLUA_VALUE:
        read_value(call, slot, index, to);
        break;
    case YLUA_POINTER:
        *(void **)to = read_pointed(call, slot, index);
        break;
    case YLUA_ARRAY:
        if (!lua_isnil(call->L, index)) *(void **)to = ylua_read_list(call, type, index, &count);
        store_count(call, slot, index, (char *)base, count);
        break;
    case YLUA_BYTES:
        if (lua_type(call->L, index) != LUA_TSTRING) ylua_refuse(call, index, "a string of bytes");
        *(const char **)to = lua_tolstring(call->L, index, &count);
        lua_pushvalue(call->L, index);
        ylua_anchor(call);
        store_count(call, slot, index, (char *)base, count);
        break;
    case YLUA_FIXED:
        count = ylua_list_length(call, index);
        if (count > slot->length) ylua_refuse(call, index, "at most %d items", slot->length);
        ylua_read_items(call, type, index, to, count);
        if (slot->count_size) store_count(call, slot, index, (char *)base, count);
        break;
    case YLUA_TEXT:
        if (snprintf(to, slot->length, "%s", read_string(call, index)) >= slot->length)
            ylua_refuse(call, index, "under %d bytes", slot->length);
        break;
    default:
        break;
    }
    ylua_leave(call);
}
