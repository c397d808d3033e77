/* Builds the module's table, once the binary has passed its checks. */
#include "binding.h"

#define YLUA_MODULE_KEY "yomp.module"

static int lack_level_readers(lua_State *L) {
    ylua_call call;
    lua_settop(L, 0);
    ylua_begin(&call, L, ylua_functions[lua_tointeger(L, lua_upvalueindex(2))].name, 0);
    ylua_fail(&call, YOMP_ERROR_STATE,
              "bake the level with `yomp bake` and pass the bytes to yomp.scene_load(), or install "
              "the rock again with YOMP_LEVEL=ON",
              "this build of Yomp has no level readers");
    return 0;
}

static int split_color(lua_State *L) {
    ylua_call call;
    yomp_color color = 0;
    ylua_begin(&call, L, "yomp.rgba", 1);
    ylua_read_named(&call, "color", YLUA_TYPE(uint32_t), 1, &color);
    for (int shift = 24; shift >= 0; shift -= 8)
        lua_pushnumber(L, (color >> shift & 255) / 255.0);
    return 4;
}

static int number_condition(lua_State *L) {
    ylua_call call;
    uint32_t mechanism = 0;
    bool far_end = false;
    ylua_begin(&call, L, "yomp.condition", 2);
    ylua_read_named(&call, "mechanism", YLUA_TYPE(uint32_t), 1, &mechanism);
    ylua_read_named(&call, "far_end", YLUA_TYPE(bool), 2, &far_end);
    ylua_push_whole(L, yomp_condition(mechanism, far_end));
    return 1;
}

/* Errors are strings, since Lua 5.1 and engines print nothing else. This undoes ylua_fail(). */
static int explain(lua_State *L) {
    static const char middle[] = "\n\tremedy: ";
    const char *text = lua_type(L, 1) == LUA_TSTRING ? lua_tostring(L, 1) : "";
    const char *remedy = strstr(text, middle), *status = strstr(text, ": [");
    const char *cause = status ? strstr(status, "] ") : NULL;
    if (!remedy || !cause || cause + 2 > remedy) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushlstring(L, status + 3, (size_t)(cause - status - 3));
    lua_pushlstring(L, cause + 2, (size_t)(remedy - cause - 2));
    remedy += sizeof middle - 1;
    lua_pushlstring(L, remedy, strcspn(remedy, "\n"));
    return 3;
}

typedef struct ylua_written_function {
    int owner;
    const char *name;
    lua_CFunction function;
} ylua_written_function;

static const ylua_written_function written_functions[] = {
    {-1, "condition", number_condition},
    {-1, "defaults", ylua_defaults},
    {-1, "explain", explain},
    {-1, "rgba", split_color},
    {YLUA_T_arena, "set_pilot", ylua_arena_set_pilot},
    {YLUA_T_arena, "step", ylua_arena_step},
    {YLUA_T_history, "add", ylua_history_add},
#ifdef YOMP_LUA_LEVEL
    {YLUA_T_movingai_map, "tiles", ylua_movingai_map_tiles},
#endif
};

/* A path round a corner, whose length shows whether this process rounds as every other does. */
static bool computes_exactly(void) {
    yomp_world *world = NULL;
    yomp_query *query = NULL;
    const yomp_path *path = NULL;
    yomp_world_def world_def = yomp_default_world_def(10, 10);
    yomp_shape_def wall = yomp_default_shape_def(YOMP_SHAPE_SOLID);
    yomp_path_def trip = yomp_default_path_def(NULL);
    wall.center.x = wall.center.y = 5;
    wall.size.x = wall.size.y = 2;
    trip.from.x = 1;
    trip.from.y = trip.to.y = 5;
    trip.to.x = 8;
    trip.radius = 0;
    bool found = yomp_world_create(&world_def, &world, NULL) == YOMP_OK &&
                 yomp_world_add_shape(world, &wall, NULL, NULL) == YOMP_OK &&
                 yomp_query_create(world, NULL, &query, NULL) == YOMP_OK &&
                 yomp_query_find(query, &trip, &path, NULL) == YOMP_OK;
    double cost = found ? yomp_path_cost(path) : 0;
    yomp_query_destroy(query);
    yomp_world_destroy(world);

    /* Graphics drivers have been known to change the processor's rounding or its precision. */
    volatile double one = 1, ten = 10, three = 3;
    volatile double tenth = one / ten, third = one / three;
    return cost > 7.39 && cost < 7.41 && tenth == 0.1 && third == 0.3333333333333333;
}

static void check_binary(lua_State *L) {
    if (yomp_abi_version() != YOMP_ABI_VERSION) {
        luaL_error(L,
                   "yomp: the Lua module is for ABI version %d, but the library has %d\n"
                   "\tremedy: install both from one release",
                   YOMP_ABI_VERSION, (int)yomp_abi_version());
    }
    if (sizeof(lua_Number) != sizeof(double) || !computes_exactly()) {
        luaL_error(L, "yomp: the self-check failed, so results would differ from other machines'\n"
                      "\tremedy: use a Lua whose numbers are doubles, build without fast math, and "
                      "leave the processor's rounding as it starts");
    }
}

static int refer_to_table(lua_State *L, const char *mode) {
    lua_newtable(L);
    if (mode) {
        lua_newtable(L);
        lua_pushstring(L, mode);
        lua_setfield(L, -2, "__mode");
        lua_setmetatable(L, -2);
    }
    return luaL_ref(L, LUA_REGISTRYINDEX);
}

static ylua_runtime *push_runtime(lua_State *L, const ylua_engine *engine) {
    ylua_runtime *runtime = (ylua_runtime *)lua_newuserdata(L, sizeof *runtime);
    memset(runtime, 0, sizeof *runtime);
    if (engine) runtime->engine = *engine;
    runtime->metatables = refer_to_table(L, NULL);
    runtime->contexts = refer_to_table(L, "v");
    runtime->garbage = refer_to_table(L, NULL);
    lua_pushboolean(L, 0);
    runtime->spare = luaL_ref(L, LUA_REGISTRYINDEX);
    lua_pushvalue(L, -1);
    lua_pushcclosure(L, ylua_dispatch, 1);
    runtime->dispatcher = luaL_ref(L, LUA_REGISTRYINDEX);
    return runtime;
}

/* Pushes a table of one type's methods, or for -1, of the module's functions. */
static void push_functions(lua_State *L, int runtime, int owner) {
    lua_newtable(L);
    for (const ylua_function *function = ylua_functions; function->name; function++) {
        if (function->owner != owner) continue;
        lua_pushvalue(L, runtime);
        lua_pushinteger(L, function - ylua_functions);
        lua_pushcclosure(L, function->thunk ? ylua_call_function : lack_level_readers, 2);
        lua_setfield(L, -2, strpbrk(function->name, ".:") + 1);
    }
    for (size_t i = 0; i < sizeof written_functions / sizeof *written_functions; i++) {
        if (written_functions[i].owner != owner) continue;
        lua_pushvalue(L, runtime);
        lua_pushcclosure(L, written_functions[i].function, 1);
        lua_setfield(L, -2, written_functions[i].name);
    }
}

int ylua_open(lua_State *L, const ylua_engine *engine) {
    check_binary(L);
    if (ylua_get(L, LUA_REGISTRYINDEX, YLUA_MODULE_KEY) == LUA_TTABLE) return 1;
    lua_pop(L, 1);

    const ylua_runtime *state = push_runtime(L, engine);
    int runtime = lua_gettop(L), metatables = runtime + 1;
    lua_rawgeti(L, LUA_REGISTRYINDEX, state->metatables);
    for (int type = 0; type < YLUA_TYPE_COUNT; type++) {
        if (ylua_types[type].kind != YLUA_OBJECT) continue;
        push_functions(L, runtime, type);
        ylua_make_metatable(L, &ylua_types[type], runtime, lua_gettop(L));
        lua_rawseti(L, metatables, type);
        lua_pop(L, 1);
    }

    push_functions(L, runtime, -1);
    for (const ylua_name *constant = ylua_constants; constant->name; constant++) {
        ylua_push_whole(L, constant->value);
        lua_setfield(L, -2, constant->name);
    }
#ifdef YOMP_LUA_LEVEL
    lua_pushboolean(L, 1);
#else
    lua_pushboolean(L, 0);
#endif
    lua_setfield(L, -2, "HAS_LEVEL_READERS");
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, YLUA_MODULE_KEY);
    lua_replace(L, runtime);
    lua_settop(L, runtime);
    return 1;
}
