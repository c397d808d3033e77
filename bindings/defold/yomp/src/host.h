/* Stands in for bindings/lua/src/host.h: Lua is the engine's, and Yomp is the single yomp.h. */
#ifndef YLUA_HOST_H
#define YLUA_HOST_H

#include "yomp.h"

#include <dmsdk/sdk.h>

#endif
