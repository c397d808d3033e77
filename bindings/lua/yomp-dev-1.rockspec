rockspec_format = "3.0"
package = "yomp"
version = "dev-1"

-- `luarocks make` builds the checkout that it is run in. To fetch from a git URL instead, write that
-- URL in with `luarocks new_version`.
source = { url = "git+file://." }

description = {
    summary = "Navigation for 2D games: paths, crowds, platform pilots and brains",
    license = "MIT",
}

dependencies = { "lua >= 5.1, < 5.5" }

local variables = ' -DLUAROCKS=ON -DLUA_INCLUDE_DIR="$(LUA_INCDIR)" -DCMAKE_INSTALL_PREFIX="$(PREFIX)"'
    .. ' -DLUA_MODULE_DIR="$(LIBDIR)" -DLUA_SCRIPT_DIR="$(LUADIR)"'
local configure = "cmake -S bindings/lua -B build-rock" .. variables
local compile = " && cmake --build build-rock --config Release --parallel 4"

build = {
    type = "command",
    build_command = configure .. compile,
    install_command = "cmake --install build-rock --config Release",
    copy_directories = {},
    platforms = {
        windows = {
            build_command = configure .. ' -DLUA_LIBRARY="$(LUA_LIBDIR)/$(LUALIB)"' .. compile,
        },
    },
}
