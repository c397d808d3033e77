# shellcheck shell=bash
# The window of `yomp view`.
library sdl2 libsdl2-dev
