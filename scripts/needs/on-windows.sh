# shellcheck shell=bash
# The tour on Windows.
program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
program wine wine
path /usr/lib/wine/wine64 wine64
