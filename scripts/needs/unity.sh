# shellcheck shell=bash
# The Unity package, which holds sources and so needs no SDK.
program python3 python3
