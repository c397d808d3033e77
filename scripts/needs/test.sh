# shellcheck shell=bash
# The tests, and their independent judges.
program c++ g++
program python3 python3
program readelf binutils
library cmocka libcmocka-dev
library geos libgeos-dev
header box2d/b2_api.h libbox2d-dev
program groff groff-base
program Xvfb xvfb
program xdotool xdotool
