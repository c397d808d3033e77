# shellcheck shell=bash
# The tour in WebAssembly.
program clang clang
program wasm-ld lld
path /usr/lib/wasm32-wasi/libc.a wasi-libc
path '/usr/lib/llvm-*/lib/clang/*/lib/wasi' libclang-rt-dev-wasm32
program node nodejs
