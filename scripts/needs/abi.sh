# shellcheck shell=bash
# The comparison of binary interfaces.
program abidiff abigail-tools
program python3 python3
