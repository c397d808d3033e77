/* What require("yomp.core") calls. */
#include "binding.h"

#ifdef _WIN32
#define YLUA_EXPORT __declspec(dllexport)
#else
#define YLUA_EXPORT __attribute__((visibility("default")))
#endif

YLUA_EXPORT int luaopen_yomp_core(lua_State *L);

int luaopen_yomp_core(lua_State *L) {
    return ylua_open(L, NULL);
}
