// The little of Defold's SDK that the extension uses, declared as its reference describes it.
#ifndef DMSDK_STAND_IN_H
#define DMSDK_STAND_IN_H

#include <stdio.h>

extern "C" {
#include <lauxlib.h>
#include <lua.h>
}

namespace dmVMath {
class Vector3 {
  public:
    Vector3(float x, float y, float z) : x_(x), y_(y), z_(z) {
    }
    float getX() const {
        return x_;
    }
    float getY() const {
        return y_;
    }
    float getZ() const {
        return z_;
    }
    Vector3 &setX(float x) {
        return x_ = x, *this;
    }
    Vector3 &setY(float y) {
        return y_ = y, *this;
    }

  private:
    float x_, y_, z_;
};
} // namespace dmVMath

namespace dmScript {
dmVMath::Vector3 *ToVector3(lua_State *L, int index);
void PushVector3(lua_State *L, const dmVMath::Vector3 &v);
} // namespace dmScript

namespace dmExtension {
enum Result { RESULT_OK = 0, RESULT_INIT_ERROR = -1 };
struct AppParams {};
struct Params {
    lua_State *m_L;
};
struct StandIn {
    const char *symbol;
    Result (*app_init)(AppParams *), (*app_final)(AppParams *);
    Result (*init)(Params *), (*final)(Params *);
};
extern const StandIn declared;
} // namespace dmExtension

#define dmLogError(format, ...) fprintf(stderr, format "\n", __VA_ARGS__)

#define DM_DECLARE_EXTENSION(symbol, name, app_init, app_final, init, update, on_event, final) \
    const dmExtension::StandIn dmExtension::declared = {#symbol, app_init, app_final, init, final};

#endif
