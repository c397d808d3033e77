# shellcheck shell=bash
# Building and testing the Python package.
program git git
program make make
program mypy mypy
path /usr/bin/python3 python3
path '/usr/lib/python3*/ensurepip' python3-venv
for module in numpy pip pygame setuptools wheel; do
    path "/usr/lib/python3/dist-packages/$module" "python3-$module"
done
