# shellcheck shell=bash
# The window of `yomp view`.
program c++ g++
library sdl2 libsdl2-dev
library imgui libimgui-dev
library stb libstb-dev
