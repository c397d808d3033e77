"""Calls a C function as its generated signature says: what goes in, comes out, and is kept."""

from __future__ import annotations

import ctypes
from functools import cached_property
from typing import Any

from . import _native, errors
from ._generated import raw
from ._generated.enums import Status
from ._guard import Call
from ._objects import Need, Object
from ._packing import (
    Packing,
    checked_object,
    pack_array,
    slot_packer,
    unpack_array,
    unpacker,
    wrong_type,
)
from ._shapes import Slot

ERRORS: dict[int, type[errors.Error]] = {
    Status.ERROR_ARGUMENT: errors.ArgumentError,
    Status.ERROR_STALE_ID: errors.StaleIdError,
    Status.ERROR_MEMORY: errors.OutOfMemoryError,
    Status.ERROR_LIMIT: errors.LimitError,
    Status.ERROR_STATE: errors.StateError,
    Status.ERROR_FILE: errors.FileError,
    Status.ERROR_FORMAT: errors.FormatError,
    Status.ERROR_CALLBACK: errors.CallbackError,
}
GIVEN = ("value", "string", "object", "input", "updated", "array")
FIRST_CAPACITY = 64  # most lists fit, which saves a call to count them


def invoke(name: str, *arguments: object) -> None:
    """Calls a function that can fail, with C's values."""
    error = _native.new("yomp_error")
    status = _native.function(name)(*arguments, ctypes.addressof(error))
    if status != Status.OK:
        cause, remedy = (text.decode(errors="replace") for text in (error.cause, error.remedy))
        raise ERRORS.get(status, errors.Error)(cause, remedy)


def item_ctype(slot: Slot) -> Any:
    if slot.role in ("created", "borrowed") or slot.type == "char":
        return ctypes.c_void_p
    return ctypes.c_char if slot.type == "void" else _native.ctype(slot.type)


class Function:
    """Takes the parameters that C reads, and returns those that it writes."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.signature = raw.FUNCTIONS[name]
        self.params = [slot for slot in self.signature.params if slot.role != "error"]
        self.given = [s for s in self.params if s.role in GIVEN and s.type != "yomp_allocator"]
        self.listed = next((s for s in self.params if s.role in ("list", "bytes")), None)

    @cached_property
    def packers(self) -> dict[str, Any]:
        return {
            s.name: slot_packer(s) for s in self.given if s.role in ("value", "string", "input")
        }

    def __call__(self, *values: Any, into: memoryview | None = None) -> Any:
        """With `into`, a list is copied there as far as it fits, and the result is its length."""
        objects = {
            slot.name: (self.checked(slot, value), not slot.const)
            for slot, value in zip(self.given, values, strict=True)
            if slot.role == "object" and not (value is None and slot.nullable)
        }
        packing = Packing([each for each, _ in objects.values()])
        alone = any(each._alone for each in packing.objects)
        # Packing may run the game's code, as in a generator, so it comes before the call is known.
        arguments, outputs = self.pack(values, packing)
        used = [*objects.values(), *packing.given]
        self.check_holder(packing)
        with Call(used, alone):
            # That code, or another thread, may have closed one since it was checked.
            for each, _ in used:
                each._check(given=False)
            for each, writes in objects.values():
                if writes and each._lent:
                    each._end_loans(self.signature.ends)
            if self.listed is not None:
                return self.copy_out(self.listed, arguments, outputs, packing, into)
            result = self.run(arguments)
            made = self.keep(objects, outputs, packing)
            return self.unpack(result, made, outputs, packing)

    def check_holder(self, packing: Packing) -> None:
        """A borrowed object outlives its wrapper, which so cannot keep others alive for it."""
        holder = next(iter(packing.objects), None)
        if holder is None or not holder._borrowed or not packing.given:
            return
        if not any(slot.role == "created" for slot in self.params):
            kinds = (type(each).__name__ for each in (holder, packing.given[0][0]))
            cause = "a borrowed {} cannot keep a {}".format(*kinds)
            raise errors.StateError(cause, "make one of your own")

    def checked(self, slot: Slot, value: Any) -> Object:
        renews = self.name in getattr(value, "_renewed_by", ())
        return checked_object(slot.type, value, slot.name, not slot.const, given=not renews)

    def pack(self, values: tuple[Any, ...], packing: Packing) -> tuple[Any, dict[Slot, Any]]:
        arguments: dict[str, Any] = dict.fromkeys(slot.name for slot in self.params)
        outputs = {}
        for slot, value in zip(self.given, values, strict=True):
            if slot.name in self.packers:
                arguments[slot.name] = self.packers[slot.name](value, slot.name, packing)
            elif slot.role == "object":
                arguments[slot.name] = None if value is None else value._pointer
            else:
                buffer = self.pack_buffer(slot, value, arguments, packing)
                arguments[slot.name] = packing.address(buffer)
                if not slot.const:
                    outputs[slot] = buffer
        for slot in self.params:
            if slot.role in ("output", "created", "borrowed", "total"):
                pointer = slot.role in ("created", "borrowed")
                outputs[slot] = ctypes.c_void_p() if pointer else _native.new(slot.type)
                arguments[slot.name] = ctypes.addressof(outputs[slot])
        return arguments, outputs

    def pack_buffer(self, slot: Slot, value: Any, arguments: Any, packing: Packing) -> Any:
        if slot.role == "updated":
            return pack_array(slot.type, [value], slot.name, packing)[0]
        if slot.type != "void":
            array = pack_array(slot.type, value, slot.name, packing)
        elif isinstance(value, bytes | bytearray | memoryview):
            data = bytes(value)
            array = (ctypes.c_char * len(data)).from_buffer_copy(data)
        else:
            raise wrong_type(slot.name, "bytes", value)
        if slot.counted_by:
            arguments[slot.counted_by] = len(array)
            return array
        owner, field = slot.extent.split(".")
        struct = next(each.type for each in self.params if each.name == owner)
        wanted = getattr(_native.ctype(struct).from_address(arguments[owner]), field)
        if len(array) > wanted:
            cause = f"{slot.name} has {len(array)} items, and the {owner} has room for {wanted}"
            raise errors.ArgumentError(cause, "give one for each")
        return (array._type_ * wanted)(*array)

    def run(self, arguments: dict[str, Any]) -> Any:
        if self.signature.returns == "status":
            return invoke(self.name, *arguments.values())
        return _native.function(self.name)(*arguments.values())

    def copy_out(
        self, slot: Slot, arguments: Any, outputs: Any, packing: Packing, into: memoryview | None
    ) -> Any:
        kind = item_ctype(slot)
        size = ctypes.sizeof(kind)

        def fill(items: Any) -> int:
            arguments[slot.name] = ctypes.addressof(items) if len(items) else None
            arguments["capacity"] = len(items)
            if slot.stride:
                arguments[slot.stride] = size
            result = self.run(arguments)
            totals = (each.value for output, each in outputs.items() if output.role == "total")
            return int(next(totals, result))

        if into is not None:
            return fill((kind * (into.nbytes // size)).from_buffer(into))
        items = (kind * (FIRST_CAPACITY if slot.role == "list" else 0))()
        while (count := fill(items)) > len(items):
            items = (kind * count)()
        if slot.role == "bytes":
            return items.raw[:count]
        return unpack_array(slot.type, ctypes.addressof(items), count, packing)

    def keep(self, objects: dict[str, tuple[Object, bool]], outputs: Any, packing: Packing) -> Any:
        """Ties what must outlast the call to the object that it made, or else to its first."""
        created = (
            Object._wrap(s.type, it.value) for s, it in outputs.items() if s.role == "created"
        )
        made: Any = next(created, None)
        holder: Object | None = made if made is not None else next(iter(packing.objects), None)
        if holder is None:
            return None
        kept = [Need(*objects[name], made is not None) for name in self.signature.keeps]
        kept += [Need(each, writes, False) for each, writes in packing.given]
        for need in kept:
            holder._need(*need)
        if self.name in holder._renewed_by:
            holder._let_go(tuple(need for need in holder._needs if need not in kept))
        if made is not None:
            made._callbacks = tuple(packing.callbacks)
        return made

    def unpack(self, result: Any, made: Any, outputs: dict[Slot, Any], packing: Packing) -> Any:
        results: list[Any] = []
        owner: Any = next(iter(packing.objects), None)
        for slot, value in outputs.items():
            if slot.role == "created":
                results.append(made)
            elif slot.role == "borrowed":
                results.append(owner._lend(slot.type, value.value, slot.const))
            elif slot.role == "array":
                results.append([unpacker(slot.type)(each, packing) for each in value])
            else:
                plain = value if slot.type in raw.STRUCTS else value.value
                results.append(unpacker(slot.type)(plain, packing))

        returns, kind = self.signature.returns, self.signature.result
        if returns == "borrowed":
            results.insert(0, owner._lend(kind.type, result, kind.const))
        elif returns == "memory":
            columns, rows = results
            results.insert(0, ctypes.string_at(result, columns * rows))
        elif returns in ("value", "string"):
            results.insert(0, unpacker(kind.type)(result, packing))
        if not results:
            return None
        return tuple(results) if len(results) > 1 else results[0]
