"""A game's own side-view physics, behind the interface that pilots plan with."""

from __future__ import annotations

import copy
import ctypes
import itertools
import weakref
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from . import _native
from ._function import invoke
from ._generated.enums import Keys
from ._generated.records import BodyDef, BodyState, Mechanism, Motion
from ._packing import (
    PACKERS,
    UNPACKERS,
    Packing,
    overrides,
    packer,
    unpack_array,
    unpack_at,
    unpacker,
    wrong_type,
)
from .courses import Body

__all__ = ["Physics"]

State = TypeVar("State")


class Physics(ABC, Generic[State]):
    """Yomp tries keys on states of yours, which may be any object. The same calls must give the
    same results, and none may touch a live player."""

    figures: BodyDef
    """Its `size`, `step` and `immune` must be true. The rest is a rough guide."""
    identity = 0
    """Differs whenever the physics does. A saved atlas records it."""
    extra_buttons = 0
    """How many keys it has from Keys.EXTRA on."""

    @abstractmethod
    def place(self, motion: Motion, mechanisms: Sequence[Mechanism]) -> State:
        """A new state with that position and velocity."""

    @abstractmethod
    def step(self, state: State, keys: Keys, mechanisms: Sequence[Mechanism]) -> State:
        """The state one frame later. It may change the one that it is given, and return that."""

    @abstractmethod
    def read(self, state: State) -> Motion:
        """Position, velocity and footing are needed."""

    def copy(self, state: State) -> State:
        """By default shallow, so override it if `step` changes what a state refers to."""
        return copy.copy(state)

    def correct(self, state: State, motion: Motion, mechanisms: Sequence[Mechanism]) -> State:
        """Optional: sets the position and velocity, and keeps the rest."""
        return self.place(motion, mechanisms)

    def save(self, state: State) -> bytes:
        """Optional, with `load`: for snapshots of crews and teams."""
        raise NotImplementedError

    def load(self, data: bytes) -> State:
        """It may be given damaged bytes, and must then raise."""
        raise NotImplementedError


class Observed:
    """A character's state, while an observation that names it is in use."""

    def __init__(self, state: object) -> None:
        self.state = state


# C's state is a number that names Python's. They start high, so that no other bytes pass for one.
HANDLES = itertools.count(0x7FF9_0000_0000_0000)
OBSERVED: weakref.WeakValueDictionary[int, Observed] = weakref.WeakValueDictionary()
handle_at = ctypes.c_uint64.from_address


class States(dict[int, Any]):
    """Those of one atlas and its crews. None is for one that has not been placed yet."""

    def __missing__(self, handle: int) -> Any:
        if handle not in OBSERVED:
            raise TypeError("a character's state must be None, or one of its pilot's Physics")
        return OBSERVED[handle].state


def pack_own_physics(physics: Physics[Any], packing: Packing) -> Any:
    states, nothing = States(), Packing()
    packing.callbacks.append(states)
    pack_motion, as_keys = packer("yomp_motion"), unpacker("yomp_keys")
    motion_size = ctypes.sizeof(_native.ctype("yomp_motion"))

    def get(address: int) -> Any:
        return states[handle_at(address).value]

    def put(address: int, state: object, method: str) -> None:
        if state is None:
            raise TypeError(f"{type(physics).__name__}.{method}() must return a state")
        states[handle_at(address).value] = state

    def around(mechanisms: int, count: int) -> list[Mechanism]:
        return unpack_array("yomp_mechanism", mechanisms, count, nothing)

    def create(_: int, state: int) -> None:
        handle_at(state).value = handle = next(HANDLES)
        states[handle] = None

    def destroy(_: int, state: int) -> None:
        states.pop(handle_at(state).value, None)

    def copy(_: int, to: int, source: int) -> None:
        state = get(source)
        states[handle_at(to).value] = None if state is None else physics.copy(state)

    def place(_: int, state: int, motion: int, mechanisms: int, count: int) -> None:
        seen = unpack_at("yomp_motion", motion, nothing)
        put(state, physics.place(seen, around(mechanisms, count)), "place")

    def step(_: int, state: int, keys: int, mechanisms: int, count: int) -> None:
        stepped = physics.step(get(state), as_keys(keys, nothing), around(mechanisms, count))
        put(state, stepped, "step")

    def read(_: int, state: int, motion: int) -> None:
        seen = pack_motion(physics.read(get(state)), "what read() returns", nothing)
        ctypes.memmove(motion, ctypes.addressof(seen), motion_size)

    def correct(_: int, state: int, motion: int, mechanisms: int, count: int) -> None:
        seen = unpack_at("yomp_motion", motion, nothing)
        put(state, physics.correct(get(state), seen, around(mechanisms, count)), "correct")

    def save(_: int, state: int, to: int | None, capacity: int, size: int) -> None:
        data = b"" if get(state) is None else b"\1" + physics.save(get(state))
        ctypes.c_size_t.from_address(size).value = len(data)
        if to and len(data) <= capacity:
            ctypes.memmove(to, data, len(data))

    def load(_: int, state: int, source: int, size: int) -> None:
        loaded = physics.load(ctypes.string_at(source, size)[1:]) if size else None
        states[handle_at(state).value] = loaded

    optional: list[Any] = [
        each for each in (correct, save, load) if overrides(physics, Physics, each.__name__)
    ]
    struct = packing.table("yomp_physics", create, destroy, copy, place, step, read, *optional)
    struct.state_size = ctypes.sizeof(ctypes.c_uint64)
    struct.identity = packer("uint64_t")(physics.identity, "identity", packing)
    struct.extra_buttons = packer("uint32_t")(physics.extra_buttons, "extra_buttons", packing)
    figures = packer("yomp_body_def")(getattr(physics, "figures", None), "figures", packing)
    struct.figures = packing.address(figures)
    return struct


def pack_physics(physics: Any, what: str, packing: Packing) -> Any:
    if isinstance(physics, Physics):
        return pack_own_physics(physics, packing)
    if not isinstance(physics, Body):
        raise wrong_type(what, "a yomp.Physics or a Body", physics)
    struct = _native.new("yomp_physics")
    body = packing.give("yomp_body", physics, what, writes=False)
    invoke("yomp_body_get_physics", body, ctypes.addressof(struct))
    return struct


def pack_state(state: Any, what: str, packing: Packing) -> int | None:
    if state is None:
        return None
    if isinstance(state, BodyState):
        return packing.address(packer("yomp_body_state")(state, what, packing))
    atlases = [each for each in packing.reach() if each._c_name == "yomp_atlas"]
    if atlases and not any(isinstance(it, States) for each in atlases for it in each._callbacks):
        raise wrong_type("the state of a built-in body", "a BodyState or None", state)
    # A team may mix physics, so the built-in body must be able to read this too.
    room = _native.new("yomp_body_state")
    handle_at(ctypes.addressof(room)).value = handle = next(HANDLES)
    OBSERVED[handle] = observed = Observed(state)
    packing.buffers.append(observed)
    return packing.address(room)


def unpack_state(address: int | None, packing: Packing) -> Any:
    return unpack_at("yomp_body_state", address, packing) if address else None


PACKERS.update({"yomp_physics": pack_physics, "yomp_character.state": pack_state})
UNPACKERS["yomp_character.state"] = unpack_state
