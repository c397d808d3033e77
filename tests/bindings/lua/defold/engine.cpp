// Stands in for Defold: starts the extension as the manual says the engine does, and runs a script.
// usage: engine SCRIPT [ARGUMENT...]
#include <dmsdk/sdk.h>
#include <new>

extern "C" {
#include <lualib.h>
}

using dmVMath::Vector3;

Vector3 *dmScript::ToVector3(lua_State *L, int index) {
    return static_cast<Vector3 *>(luaL_testudata(L, index, "vector3"));
}

void dmScript::PushVector3(lua_State *L, const Vector3 &v) {
    new (lua_newuserdata(L, sizeof v)) Vector3(v);
    luaL_setmetatable(L, "vector3");
}

static int make_vector(lua_State *L) {
    dmScript::PushVector3(L, Vector3((float)luaL_checknumber(L, 1), (float)luaL_checknumber(L, 2),
                                     (float)luaL_checknumber(L, 3)));
    return 1;
}

static int index_vector(lua_State *L) {
    static const char *const names[] = {"x", "y", "z", NULL};
    const Vector3 *v = dmScript::ToVector3(L, 1);
    const float parts[] = {v->getX(), v->getY(), v->getZ()};
    lua_pushnumber(L, parts[luaL_checkoption(L, 2, NULL, names)]);
    return 1;
}

static bool run_script(lua_State *L, int count, char **words) {
    if (luaL_loadfile(L, words[0]) == 0) {
        lua_pushcfunction(L, make_vector);
        lua_pushstring(L, dmExtension::declared.symbol);
        for (int i = 1; i < count; i++)
            lua_pushstring(L, words[i]);
        if (lua_pcall(L, count + 1, 0, 0) == 0) return true;
    }
    dmLogError("%s", lua_tostring(L, -1));
    return false;
}

int main(int argc, char **argv) {
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    luaL_newmetatable(L, "vector3");
    lua_pushcfunction(L, index_vector);
    lua_setfield(L, -2, "__index");
    lua_pop(L, 1);

    dmExtension::AppParams app;
    dmExtension::Params params = {L};
    const dmExtension::StandIn &extension = dmExtension::declared;
    bool passed = extension.app_init(&app) == dmExtension::RESULT_OK &&
                  extension.init(&params) == dmExtension::RESULT_OK && lua_gettop(L) == 0 &&
                  run_script(L, argc - 1, argv + 1) &&
                  extension.final(&params) == dmExtension::RESULT_OK &&
                  extension.app_final(&app) == dmExtension::RESULT_OK;
    lua_close(L);
    return passed ? 0 : 1;
}
