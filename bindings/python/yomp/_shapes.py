"""The terms in which the generated layer describes the C API."""

from typing import NamedTuple


class Slot(NamedTuple):
    """A parameter, a result or a field."""

    name: str
    role: str
    type: str
    pointer: bool = False
    const: bool = False
    length: int = 0
    nullable: bool = False
    counted_by: str = ""
    stride: str = ""
    extent: str = ""


class Layout(NamedTuple):
    inits: tuple[str, ...]  # the functions that give it defaults, the usual one first
    fields: tuple[Slot, ...]


class Prototype(NamedTuple):
    result: Slot
    params: tuple[Slot, ...]


class Signature(NamedTuple):
    library: str
    returns: str
    result: Slot
    keeps: tuple[str, ...]  # the parameters that are used after the call
    ends: tuple[str, ...]  # the kinds of borrowed object that do not outlast a call that writes
    params: tuple[Slot, ...]
