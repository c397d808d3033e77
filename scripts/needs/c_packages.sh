# shellcheck shell=bash
# The tests of the .deb, the tarball, FetchContent and the single file.
program python3 python3
program git git
program c++ g++
program clang++ clang
program dpkg-shlibdeps dpkg-dev
program file file
