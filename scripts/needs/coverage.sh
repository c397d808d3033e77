# shellcheck shell=bash
# The count of lines that the tests run.
program gcovr gcovr
