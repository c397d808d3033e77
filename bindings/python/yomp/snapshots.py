"""Snapshots, for rollback, replays and saved games."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._generated import calls
from ._generated.records import SnapshotInfo
from ._objects import Object
from ._packing import wrong_type
from .arenas import Arena
from .brains import Brain
from .graphs import Graph, GraphQuery
from .pilots import Atlas, Crew, Pack
from .teams import Team

__all__ = ["History"]

ADDERS: dict[str, Callable[[History, Any], None]] = {
    name.replace("history_add", "yomp"): adder
    for name, adder in vars(calls).items()
    if name.startswith("history_add_")
}

# A restore may leave the first kind using any of the second that the history has.
MAY_USE = ((Arena, Brain), (Pack, Crew), (Team, Atlas), (GraphQuery, Graph))


class History(Object):
    """Keeps snapshots of the objects that it is given, and puts them back.

    An object needs the one that it was made on, and a world needs all its fields and crowds.
    """

    _alone = True
    _renewed_by = ("yomp_history_clear_objects",)

    def __init__(self, *objects: Object) -> None:
        self._become(calls.history_create(None))
        self.add(*objects)

    def _check_given(self, other: Object) -> None:
        if other._ended:
            other._check()

    def add(self, *objects: Object) -> None:
        for each in objects:
            if not isinstance(each, Object) or each._c_name not in ADDERS:
                raise wrong_type("what a history keeps", "an object with a state", each)
            ADDERS[each._c_name](self, each)

    def clear_objects(self) -> None:
        """Forgets the objects, and keeps the snapshots."""
        calls.history_clear_objects(self)

    def save(self) -> int:
        """Takes a snapshot, and returns its id."""
        return calls.history_save(self)

    def restore(self, snapshot: int) -> None:
        """What was borrowed from the objects, such as a path, ends."""
        calls.history_restore(self, snapshot)
        objects = [need.of for need in self._needs]
        for each in objects:
            each._end_loans()
        objects += [each.graph for each in objects if isinstance(each, Atlas) and each._open]
        for user_kind, used_kind in MAY_USE:
            for user in (each for each in objects if isinstance(each, user_kind)):
                user._let_go(tuple(need for need in user._needs if need.of._ended))
                for used in (each for each in objects if isinstance(each, used_kind)):
                    user._need(used, writes=used_kind is Crew)

    def remove_snapshot(self, snapshot: int) -> None:
        calls.history_remove_snapshot(self, snapshot)

    def get_snapshot(self, snapshot: int) -> SnapshotInfo:
        return calls.history_get_snapshot(self, snapshot)

    def write(self, snapshot: int) -> bytes:
        """A snapshot as bytes that every platform and later release can read."""
        return calls.history_write(self, snapshot)

    def read(self, data: bytes | bytearray | memoryview) -> int:
        """Takes such bytes as a new snapshot, and returns its id."""
        return calls.history_read(self, data)
