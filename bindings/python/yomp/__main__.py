"""Runs the `yomp` command that is inside the package."""

import os
import subprocess
import sys

from ._native import FOLDER, REINSTALL


def main() -> None:
    command = FOLDER / ("yomp.exe" if os.name == "nt" else "yomp")
    try:
        if os.name == "nt":
            sys.exit(subprocess.call([command, *sys.argv[1:]]))
        os.execv(command, ["yomp", *sys.argv[1:]])
    except OSError as error:
        sys.exit(f"yomp: cannot run {command}: {error.strerror}; {REINSTALL}")


if __name__ == "__main__":
    main()
