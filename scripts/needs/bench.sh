# shellcheck shell=bash
# The peers that the benchmarks time.
program c++ g++
library libtcod libtcod-dev
library sdl2 libsdl2-dev
header recastnavigation/DetourStatus.h librecast-dev
header boost/version.hpp libboost-dev
