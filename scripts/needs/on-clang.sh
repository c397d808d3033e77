# shellcheck shell=bash
# The tour, built with clang.
program clang clang
