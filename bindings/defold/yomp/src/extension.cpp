// Gives Defold's scripts the Lua module as the global `yomp`, with vmath vectors and y up.
#include "binding.h"

#include <dmsdk/sdk.h>

static void push_vector(lua_State *L, yomp_vec2 vector) {
    dmScript::PushVector3(L, dmVMath::Vector3((float)vector.x, (float)vector.y, 0));
}

static dmVMath::Vector3 *to_vector(lua_State *L, int index) {
    return lua_type(L, index) == LUA_TUSERDATA ? dmScript::ToVector3(L, index) : NULL;
}

static bool get_vector(lua_State *L, int index, yomp_vec2 *vector) {
    const dmVMath::Vector3 *found = to_vector(L, index);
    if (!found) return false;
    vector->x = found->getX();
    vector->y = found->getY();
    return true;
}

// It keeps z, by which the game orders its sprites.
static bool set_vector(lua_State *L, int index, yomp_vec2 vector) {
    dmVMath::Vector3 *found = to_vector(L, index);
    if (!found) return false;
    found->setX((float)vector.x);
    found->setY((float)vector.y);
    return true;
}

static int open_module(lua_State *L) {
    const ylua_engine engine = {true, push_vector, get_vector, set_vector};
    ylua_open(L, &engine);
    lua_setglobal(L, "yomp");
    return 0;
}

static dmExtension::Result initialize(dmExtension::Params *params) {
    lua_State *L = params->m_L;
    lua_pushcfunction(L, open_module);
    if (lua_pcall(L, 0, 0, 0) == 0) return dmExtension::RESULT_OK;
    dmLogError("%s", lua_tostring(L, -1));
    lua_pop(L, 1);
    return dmExtension::RESULT_INIT_ERROR;
}

static dmExtension::Result finalize(dmExtension::Params *) {
    return dmExtension::RESULT_OK;
}

static dmExtension::Result leave_app_alone(dmExtension::AppParams *) {
    return dmExtension::RESULT_OK;
}

DM_DECLARE_EXTENSION(Yomp, "Yomp", leave_app_alone, leave_app_alone, initialize, 0, 0, finalize)
