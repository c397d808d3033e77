"""Behaviour trees and state machines, and their leaves."""

from __future__ import annotations

import ctypes
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._generated import calls
from ._generated.enums import Verdict
from ._generated.records import BrainDef
from ._guard import current_call
from ._objects import Object
from ._packing import (
    PACKERS,
    Packing,
    checked_callable,
    pack_text,
    packer,
    unpack_array,
    wrong_type,
)
from ._values import keywords

if TYPE_CHECKING:
    from .arenas import Arena

__all__ = ["Brain", "Leaf", "Turn"]


class Brain(Object):
    """Made from `text` or `lines`. It never changes, so any number of agents may share it."""

    @keywords(BrainDef)
    def __init__(self, brain: BrainDef) -> None:
        self._become(calls.brain_create(brain))

    @staticmethod
    def guard_text() -> str:
        """The ready-made guard, which patrols, chases, attacks, searches and flees."""
        return calls.brain_guard_text()


@dataclass
class Turn:
    """What a leaf is told. Use the arena's `read` and `write` for the agent's variables."""

    arena: Arena
    agent: int
    body: int
    user: int
    dt: float
    """Seconds since this agent's last turn."""
    arguments: list[float]
    memory: bytearray
    """An action's `memory_size` bytes for this agent, which snapshots keep. Change in place."""


@dataclass
class Leaf:
    """A word of the game's own. True and None from `tick` are success, and False is failure."""

    name: str
    tick: Callable[[Turn], Verdict | bool | None]
    _: KW_ONLY
    enter: Callable[[Turn], object] | None = None
    exit: Callable[[Turn, Verdict], object] | None = None
    is_condition: bool = False
    least_arguments: int = 0
    most_arguments: int = 0
    memory_size: int = 0


class SteeringLeaf(Leaf):
    """One of a helm's, which runs in the library."""

    def __init__(self, helm: Object, struct: Any) -> None:
        super().__init__(_native.text_at(struct.name), self._refuse)
        self.helm, self.struct = helm, struct

    def _refuse(self, _: Turn) -> None:
        raise TypeError(f"only a brain can tick {self.name}")


def as_verdict(answer: object, leaf: str) -> Verdict:
    if isinstance(answer, Verdict):
        return answer
    if answer is None or (getattr(answer, "dtype", type(answer)) == bool):  # noqa: E721
        return Verdict.SUCCESS if answer is None or answer else Verdict.FAILURE
    raise wrong_type(f"the answer of {leaf}", "a Verdict, a bool or None", answer)


def pack_leaf(leaf: Any, what: str, packing: Packing) -> Any:
    if isinstance(leaf, SteeringLeaf):
        packing.give("yomp_helm", leaf.helm, what, writes=True)
        return leaf.struct
    if not isinstance(leaf, Leaf):
        raise wrong_type(what, "a Leaf", leaf)
    name, size = leaf.name, leaf.memory_size
    on_tick = checked_callable(leaf.tick, "tick")
    on_enter = leaf.enter and checked_callable(leaf.enter, "enter")
    on_exit = leaf.exit and checked_callable(leaf.exit, "exit")

    def take_turn(address: int, function: Any, *rest: object) -> object:
        told = _native.ctype("yomp_turn").from_address(address)
        arena: Any = current_call().objects[0][0]
        arguments = unpack_array("double", told.arguments, told.argument_count, Packing())
        memory = bytearray(ctypes.string_at(told.memory, size) if told.memory else b"")
        room = len(memory)
        turn = Turn(arena, told.agent, told.body, told.user, told.dt, arguments, memory)
        answer = function(turn, *rest)
        if len(turn.memory) != room:
            raise ValueError(f"the memory of {name} must stay {room} bytes long")
        ctypes.memmove(told.memory or 0, bytes(turn.memory), room)
        return answer

    def tick(turn: int, verdict: int) -> None:
        ctypes.c_int32.from_address(verdict).value = as_verdict(take_turn(turn, on_tick), name)

    def enter(turn: int) -> None:
        take_turn(turn, on_enter)

    def exit(turn: int, reason: int) -> None:
        take_turn(turn, on_exit, Verdict(reason))

    struct = packing.table("yomp_leaf", tick, *[enter] * bool(on_enter), *[exit] * bool(on_exit))
    struct.name = pack_text(name, "name", packing)
    struct.is_condition = packer("bool")(leaf.is_condition, "is_condition", packing)
    struct.memory_size = packer("uint32_t")(size, "memory_size", packing)
    for field in ("least_arguments", "most_arguments"):
        setattr(struct, field, packer("uint8_t")(getattr(leaf, field), field, packing))
    return struct


PACKERS["yomp_leaf"] = pack_leaf
