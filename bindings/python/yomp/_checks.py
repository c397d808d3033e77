"""What a library must pass before the package will use it."""

import re

from . import _native
from ._generated import calls, raw
from ._generated.enums import ABI_VERSION, VERSION
from .errors import Error, LoadError
from .worlds import Query, World


def release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def check_library() -> None:
    found = calls.abi_version()
    if found != ABI_VERSION:
        cause = f"the library in {_native.FOLDER} has ABI version {found}, not {ABI_VERSION}"
        raise LoadError(cause, _native.REINSTALL)
    for name in raw.FUNCTIONS:
        _native.function(name)
    if release(calls.version()) < release(VERSION):
        cause = f"the library in {_native.FOLDER} is version {calls.version()}, not {VERSION}"
        raise LoadError(cause, _native.REINSTALL)

    # Round a wall, by the sides of two triangles of 3, 4 and 5.
    try:
        with World((12, 12)) as world, Query(world) as query:
            world.add_shape((6, 3), (2, 6))
            path = query.find((1, 3), (11, 3), radius=0)
            answer = f"{path.cost:.2f}"
    except Error as error:
        answer = f'"{error.cause}"'
    if answer != "12.00":
        cause = (
            f"the library in {_native.FOLDER} failed its self-check: it gave {answer}, not 12.00"
        )
        raise LoadError(cause, _native.REINSTALL)
