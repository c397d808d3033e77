# shellcheck shell=bash
# The linters and type checkers.
program git git
program clang-format clang-format
program clang-tidy clang-tidy
program mypy mypy
program shellcheck shellcheck
program luacheck lua-check
# Debian has no ruff. The version is fixed because each release formats a little differently.
conda_program ruff ruff 0.16
