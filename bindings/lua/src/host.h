/* Where Lua's and Yomp's declarations come from. An engine's package has its own in place of this.
 */
#ifndef YLUA_HOST_H
#define YLUA_HOST_H

#include <lauxlib.h>
#include <lua.h>
#include <yomp/yomp.h>

#endif
