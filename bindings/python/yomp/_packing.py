"""Turns Python's values into C's and back. It checks what ctypes would silently wrap or misread."""

from __future__ import annotations

import ctypes
import operator
import os
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache
from typing import Any

from . import _native
from ._generated import enums, raw, records
from ._guard import guarded
from ._objects import KINDS, Object
from ._shapes import Slot
from ._values import Cell, Record, Vec2, c_name
from .errors import ArgumentError, StateError

Packer = Callable[[Any, str, "Packing"], Any]  # takes a value and what to call it in an error
Unpacker = Callable[[Any, "Packing"], Any]

CLASSES: dict[str, Any] = {
    c_name(kind): kind
    for module in (enums, records)
    for kind in (getattr(module, name) for name in module.__all__)
    if isinstance(kind, type)
}
PAIRS = {"yomp_vec2": Vec2, "yomp_cell": Cell}

# What the other modules do by hand. A packer is for a type, or for "struct.field".
PACKERS: dict[str, Packer] = {}
UNPACKERS: dict[str, Unpacker] = {}
# Each sets fields that go together on a C struct, and takes them out of those that are left to do.
FILLERS: dict[str, Callable[[Any, dict[str, Any], Packing], None]] = {}


class Packing:
    """What the values of one call need kept alive."""

    __slots__ = ("buffers", "callbacks", "given", "objects")

    def __init__(self, objects: Iterable[Object] = ()) -> None:
        self.objects = objects  # the call's, which defaults follow
        self.buffers: list[object] = []  # until it returns
        self.callbacks: list[object] = []  # as long as the object that it makes
        self.given: list[tuple[Object, bool]] = []  # likewise, with whether each is written

    def address(self, buffer: Any) -> int:
        self.buffers.append(buffer)
        return ctypes.addressof(buffer)

    def callback(self, kind: str, function: Callable[..., int | None]) -> int | None:
        self.callbacks.append(_native.callback_type(kind)(guarded(function)))
        thunk: Any = self.callbacks[-1]
        return ctypes.cast(thunk, ctypes.c_void_p).value

    def table(self, kind: str, *callbacks: Callable[..., int | None]) -> Any:
        """A C struct with each of these in the field of its own name."""
        struct = _native.new(kind)
        for each in callbacks:
            setattr(struct, each.__name__, self.callback(f"{kind}_{each.__name__}", each))
        return struct

    def give(self, kind: str, value: object, what: str, writes: bool) -> int:
        given = checked_object(kind, value, what, writes)
        self.given.append((given, writes))
        return given._pointer

    def reach(self) -> list[Object]:
        """The call's objects, and all that they need."""
        needed = [other for each in self.objects for other, _ in each._all_needs(False)]
        return [each for each in (*self.objects, *needed) if not each._ended]


def wrong_type(what: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{what} must be {wanted}, not {type(value).__name__}")


def checked_callable(value: Any, what: str) -> Any:
    if not callable(value):
        raise wrong_type(what, "a function", value)
    return value


def overrides(instance: object, base: type, method: str) -> bool:
    return getattr(getattr(instance, method), "__func__", None) is not getattr(base, method)


def checked_object(kind: str, value: object, what: str, writes: bool, given: bool = True) -> Object:
    if not isinstance(value, KINDS[kind]):
        raise wrong_type(what, f"a {KINDS[kind].__name__}", value)
    value._check(given)
    if writes and value._read_only:
        raise StateError(f"this {type(value).__name__} belongs to another object", "only read it")
    return value


def pack_real(value: Any, what: str, _: object = None) -> float:
    if not hasattr(value, "__float__"):
        raise wrong_type(what, "a number", value)
    return float(value)


def pack_bool(value: Any, what: str, _: object = None) -> bool:
    if not hasattr(value, "__float__") or value not in (0, 1):
        raise wrong_type(what, "True or False", value)
    return bool(value)


def pack_text(value: Any, what: str, packing: Packing) -> int:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(what, "a str", value)
    text = os.fsdecode(value).encode(errors="surrogateescape")
    if b"\0" in text:
        raise ArgumentError(f"{what} has a 0 byte in it", "take it out")
    return packing.address(ctypes.create_string_buffer(text))


def integer_packer(name: str) -> Packer:
    kind, enum = _native.ctype(name), CLASSES.get(name)

    def pack(value: Any, what: str, _: Packing) -> int:
        if not hasattr(value, "__index__") or (
            enum and type(value) is not enum and isinstance(value, Enum)
        ):
            raise wrong_type(what, f"a {enum.__name__}" if enum else "an int", value)
        number = operator.index(value)
        if kind(number).value != number:
            raise ArgumentError(f"{what} is {number}, which is out of range", f"it is a C {name}")
        return number

    return pack


def pair_packer(name: str) -> Packer:
    kind, part = _native.ctype(name), packer(raw.STRUCTS[name].fields[0].type)

    def pack(value: Any, what: str, packing: Packing) -> Any:
        try:
            first, second = value
            return kind(part(first, what, packing), part(second, what, packing))
        except ArgumentError:
            raise
        except (TypeError, ValueError):
            raise TypeError(f"{what} must be two numbers, not {value!r}") from None

    return pack


def pack_array(name: str, values: Any, what: str, packing: Packing) -> Any:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise wrong_type(what, "a list", values)
    pack = packer(name)
    items = [pack(each, f"each of {what}", packing) for each in values]
    return (_native.ctype(name) * len(items))(*items)


def with_defaults(name: str, fields: dict[str, Any], packing: Packing) -> Any:
    """A C struct whose defaults follow the objects that the call is about."""
    struct = _native.new(name)
    inits = raw.STRUCTS[name].inits
    if not inits:
        return struct
    reach = packing.reach()
    pointers = {each._c_name: each._pointer for each in reversed(reach)}
    if "yomp_run" in pointers:  # its parts do not know each other
        for part in ("world", "course"):
            pointer = _native.function(f"yomp_run_{part}")(pointers["yomp_run"])
            pointers.setdefault(f"yomp_{part}", pointer)
    init = next((it for it in inits if raw.FUNCTIONS[it].params[-1].type in pointers), inits[0])
    arguments: list[Any] = []
    for slot in raw.FUNCTIONS[init].params[2:]:
        if slot.role == "object":
            arguments.append(pointers.get(slot.type))
        elif slot.name in fields:
            arguments.append(packer(slot.type)(fields.pop(slot.name), slot.name, packing))
        elif slot.name == "scale":
            arguments.append(reach[0]._nearest_scale() if reach else 1)
        else:
            arguments.append(0)
    _native.function(init)(ctypes.addressof(struct), ctypes.sizeof(struct), *arguments)
    return struct


def slot_of(struct: str, field: str) -> Slot:
    return next(slot for slot in raw.STRUCTS[struct].fields if slot.name == field)


def set_array(struct: Any, slot: Slot, values: object, packing: Packing) -> None:
    array = pack_array(slot.type, values, slot.name, packing)
    if slot.length:
        if len(array) > slot.length or (len(array) < slot.length and not slot.counted_by):
            raise ArgumentError(f"{slot.name} has {len(array)} items", f"it holds {slot.length}")
        getattr(struct, slot.name)[: len(array)] = array
    elif len(array):
        setattr(struct, slot.name, packing.address(array))
    else:
        return
    if slot.counted_by:
        if getattr(struct, slot.counted_by) not in (0, len(array)):
            cause = f"{slot.name} and the list that goes with it differ in length"
            raise ArgumentError(cause, f"both must match the {slot.counted_by.replace('_', ' ')}")
        setattr(struct, slot.counted_by, len(array))
    if slot.stride:
        setattr(struct, slot.stride, ctypes.sizeof(array._type_))


def slot_packer(slot: Slot) -> Packer:
    """For a parameter or a field that is one thing."""
    if slot.role == "string":
        return pack_text
    if slot.role in ("value", "callback"):
        return packer(slot.type)

    def pack(value: Any, what: str, packing: Packing) -> int | None:
        if value is None and slot.nullable:
            return None
        if slot.role == "object":
            return packing.give(slot.type, value, what, not slot.const)
        return packing.address(packer(slot.type)(value, what, packing))

    return pack


def record_packer(name: str) -> Packer:
    kind = CLASSES[name]
    slots = {slot.name: slot for slot in raw.STRUCTS[name].fields if slot.name in kind._fields}
    packers = {
        field: PACKERS.get(f"{name}.{field}") or slot_packer(slot)
        for field, slot in slots.items()
        if slot.role not in ("array", "fixed")
    }

    def pack(record: Any, what: str, packing: Packing) -> Any:
        if not isinstance(record, kind):
            raise wrong_type(what, f"a {kind.__name__}", record)
        fields = dict(vars(record))
        struct = with_defaults(name, fields, packing)
        if name in FILLERS:
            FILLERS[name](struct, fields, packing)
        for field, value in fields.items():
            if field in packers:
                setattr(struct, field, packers[field](value, field, packing))
            elif field in slots:
                set_array(struct, slots[field], value, packing)
            else:
                raise TypeError(f"{kind.__name__} has no field {field!r}")
        return struct

    return pack


@cache
def packer(name: str) -> Packer:
    if name in PACKERS:
        return PACKERS[name]
    if name in raw.STRUCTS:
        return pair_packer(name) if name in PAIRS else record_packer(name)
    if name in ("float", "double", "bool"):
        return pack_bool if name == "bool" else pack_real
    return integer_packer(name)


def unpack_array(name: str, address: int | None, count: int, packing: Packing) -> list[Any]:
    if not address or not count:
        return []
    kind = ctypes.c_void_p if name == "char" else _native.ctype(name)
    unpack = unpacker(name)
    return [unpack(each, packing) for each in (kind * count).from_address(address)]


def unpack_at(name: str, address: int, packing: Packing) -> Any:
    return unpacker(name)(_native.ctype(name).from_address(address), packing)


def unpack_field(struct: Any, slot: Slot, packing: Packing) -> Any:
    value = getattr(struct, slot.name)
    if slot.role == "text":
        return value.decode(errors="replace")
    if slot.role in ("array", "fixed"):
        count = getattr(struct, slot.counted_by) if slot.counted_by else slot.length
        address = ctypes.addressof(value) if slot.length else value
        return unpack_array(slot.type, address, count, packing)
    if slot.role == "object":
        return next(iter(packing.objects))._lend(slot.type, value, slot.const)
    if slot.role == "input":
        return unpack_at(slot.type, value, packing) if value else None
    return unpacker(slot.type)(value, packing)


def record_unpacker(name: str) -> Unpacker:
    kind = CLASSES[name]
    slots = [slot for slot in raw.STRUCTS[name].fields if slot.name in kind._fields]
    simple = {
        slot.name: UNPACKERS.get(f"{name}.{slot.name}") or unpacker(slot.type)
        for slot in slots
        if slot.role in ("value", "string", "memory")
    }

    def unpack(struct: Any, packing: Packing) -> Any:
        record = object.__new__(kind)
        record.__dict__ = {
            slot.name: simple[slot.name](getattr(struct, slot.name), packing)
            if slot.name in simple
            else unpack_field(struct, slot, packing)
            for slot in slots
        }
        return record

    return unpack


@cache
def unpacker(name: str) -> Unpacker:
    if name in PAIRS:
        pair, parts = PAIRS[name], operator.attrgetter(*PAIRS[name]._fields)  # type: ignore
        return lambda struct, _: pair(*parts(struct))
    if name in raw.STRUCTS:
        return record_unpacker(name)
    if name == "char":
        return lambda address, _: _native.text_at(address)
    if name == "yomp_keys":
        keys = cache(enums.Keys)
        return lambda value, _: keys(value)
    # A newer library may give a value that has no name here. It stays an int.
    members = {int(member): member for member in CLASSES.get(name, ())}
    return lambda value, _: members.get(value, value) if members else value


def missing_field(record: Record, name: str) -> Any:
    """A field that was left out reads as zero, unless its default is up to the library."""
    kind = type(record)
    if name not in kind._fields:
        raise AttributeError(f"{kind.__name__} has no field {name!r}")
    if raw.STRUCTS[kind._c_name].inits:
        raise AttributeError(f"{name} is not set, so the library will give it its default")
    zeros = unpacker(kind._c_name)(_native.new(kind._c_name), Packing())
    return vars(record).setdefault(name, getattr(zeros, name))


# Set here, and not in the class, so that type checkers go on refusing misspelt fields.
Record.__getattr__ = missing_field  # type: ignore[attr-defined]
