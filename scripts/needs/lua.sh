# shellcheck shell=bash
# The Lua module for every version, its rock, LÖVE, and the stand-in for Defold.
for version in 5.1 5.2 5.3 5.4; do
    program lua$version lua$version
    library lua$version liblua$version-dev
done
program luajit luajit
library luajit libluajit-5.1-dev
program luarocks luarocks
program love love
program git git
program nm binutils
program clang++ clang
program zip zip
program unzip unzip
