# shellcheck shell=bash
# The generator of the raw bindings and the reference.
path /usr/bin/python3 python3
path /usr/lib/python3/dist-packages/pycparser python3-pycparser
