# shellcheck shell=bash
# The libraries and the command.
program cc gcc
header stdio.h libc6-dev
program cmake cmake
program pkg-config pkg-config
library expat libexpat1-dev
library jansson libjansson-dev
library zlib zlib1g-dev
library libzstd libzstd-dev
