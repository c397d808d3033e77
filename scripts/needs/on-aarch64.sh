# shellcheck shell=bash
# The tour on aarch64.
program aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
path /usr/aarch64-linux-gnu/lib/libc.a libc6-dev-arm64-cross
program qemu-aarch64 qemu-user
