# shellcheck shell=bash
# Clang, with libFuzzer and the sanitizers.
program clang clang
program c++ g++
path '/usr/lib/llvm-*/lib/clang/*/lib/*/libclang_rt.fuzzer*.a' libclang-rt-dev
