# shellcheck shell=bash
# Builds the Lua module over the libraries in $BUILD, so that Yomp is compiled only once.
# Source it from the project's root.
build=${BUILD:-build}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Shows a command's output only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log" >&2
        return 1
    }
}

# usage: compile_module LUA [FLAG...]    writes $work/LUA/module.o
compile_module() {
    mkdir -p "$work/$1"
    printf '#include "%s"\n' bindings/lua/{src,raw}/*.c |
        cc -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror -fPIC -fvisibility=hidden \
            -DYOMP_LUA_LEVEL -I. -Iinclude -Ibindings/lua/src -Ibindings/lua/raw \
            -isystem "$(pkg-config --cflags-only-I "$1" | sed 's/^-I//; s/ .*//')" "${@:2}" \
            -c -x c - -o "$work/$1/module.o"
}

# usage: link_module FOLDER OBJECT...
link_module() {
    mkdir -p "$1/yomp"
    cp bindings/lua/yomp.lua "$1"
    cc -shared "${@:2}" "$build/libyomp_level.a" "$build/libyomp.a" \
        -lexpat -ljansson -lz -lzstd -lm -o "$1/yomp/core.so"
}

# usage: with_module FOLDER COMMAND...
with_module() {
    LUA_PATH="$1/?.lua" LUA_CPATH="$1/?.so" "${@:2}"
}
