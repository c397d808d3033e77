"""Loads the libraries, and gives ctypes the generated declarations. Pointers are addresses."""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path
from typing import Any

from ._generated import raw
from ._shapes import Slot
from .errors import LoadError

BUNDLED = Path(__file__).resolve().parent / "native"
FOLDER = Path(os.environ.get("YOMP_LIBRARY") or BUNDLED).resolve()
REINSTALL = (
    "reinstall the package with pip, or set YOMP_LIBRARY to the folder of a build of its version"
)

SCALARS: dict[str, Any] = {
    "void": None,
    "bool": ctypes.c_bool,
    "char": ctypes.c_char,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    **{
        f"{sign}int{bits}_t": getattr(ctypes, f"c_{sign}int{bits}")
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
}


@cache
def ctype(name: str) -> Any:
    if name not in raw.STRUCTS:
        return SCALARS[raw.INTEGERS.get(name, name)]
    fields = [(slot.name, slot_ctype(slot)) for slot in raw.STRUCTS[name].fields]
    return type(name, (ctypes.Structure,), {"_fields_": fields})


def slot_ctype(slot: Slot) -> Any:
    if slot.pointer:
        return ctypes.c_void_p
    return ctype(slot.type) * slot.length if slot.length else ctype(slot.type)


@cache
def callback_type(name: str) -> Any:
    result, params = raw.CALLBACKS[name]
    return ctypes.CFUNCTYPE(slot_ctype(result), *map(slot_ctype, params))


def new(name: str) -> Any:
    """Zeros, but for the size that a struct may start with."""
    value = ctype(name)()
    if hasattr(value, "struct_size"):
        value.struct_size = ctypes.sizeof(value)
    return value


@cache
def library(name: str) -> ctypes.CDLL:
    patterns = {"win32": "{}.dll", "darwin": "lib{}.dylib"}
    path = FOLDER / patterns.get(sys.platform, "lib{}.so").format(name)
    if not path.is_file():
        raise LoadError(f"Yomp's library is missing: there is no {path}", REINSTALL)
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        remedy = f"install what it needs, or {REINSTALL}"
        raise LoadError(f"{path} cannot be loaded: {error}", remedy) from None


@cache
def function(name: str) -> Any:
    signature = raw.FUNCTIONS[name]
    try:
        found = library(signature.library)[name]
    except AttributeError:
        raise LoadError(f"the library in {FOLDER} lacks {name}()", REINSTALL) from None
    found.restype = slot_ctype(signature.result)
    found.argtypes = [slot_ctype(slot) for slot in signature.params]
    return found


def text_at(address: int | None) -> str:
    return ctypes.string_at(address).decode(errors="replace") if address else ""
