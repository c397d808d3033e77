"""Top-down units, and the helm that steers them."""

from __future__ import annotations

import ctypes
import itertools
import os
from collections.abc import Iterable
from concurrent.futures import Executor, wait
from typing import Any, cast

from . import _native
from ._function import Function
from ._generated import calls
from ._generated.enums import Vectors
from ._generated.records import CrowdDef, CrowdEvent, Steering, SteeringInfo, UnitDef, UnitInfo
from ._objects import Object
from ._packing import PACKERS, Packing, wrong_type
from ._values import Point, keywords, one_then_keywords
from .brains import Leaf, SteeringLeaf
from .drawing import Draw
from .errors import ArgumentError
from .worlds import Path, World

__all__ = ["Crowd", "Helm", "has_vectors"]

POSITIONS = cast(Function, calls.crowd_positions)
POINT_BYTES = 16


def has_vectors(vectors: Vectors) -> bool:
    return calls.has_vectors(vectors)


class Crowd(Object):
    """Units that plan, follow, avoid each other and break what is in their way."""

    @one_then_keywords(CrowdDef)
    def __init__(self, world: World, crowd: CrowdDef) -> None:
        self._become(calls.crowd_create(world, crowd))

    @keywords(UnitDef)
    def add_unit(self, unit: UnitDef) -> int:
        return calls.crowd_add_unit(self, unit)

    def remove_unit(self, unit: int) -> None:
        calls.crowd_remove_unit(self, unit)

    def get_unit(self, unit: int) -> UnitInfo:
        return calls.crowd_get_unit(self, unit)

    def send(self, unit: int, to: Point) -> None:
        calls.crowd_send(self, unit, to)

    def send_to_area(self, unit: int, center: Point, size: Point) -> None:
        calls.crowd_send_to_area(self, unit, center, size)

    def follow_path(self, unit: int, path: Path) -> None:
        """Sends a unit along any planner's path."""
        calls.crowd_follow_path(self, unit, path)

    def follow_points(self, unit: int, points: Iterable[Point]) -> None:
        calls.crowd_follow_points(self, unit, points)

    def halt(self, unit: int) -> None:
        calls.crowd_halt(self, unit)

    def push(self, unit: int, offset: Point) -> None:
        calls.crowd_push(self, unit, offset)

    def place(self, unit: int, position: Point) -> None:
        calls.crowd_place(self, unit, position)

    def set_speed(self, unit: int, speed: float) -> None:
        calls.crowd_set_speed(self, unit, speed)

    def step(self, dt: float) -> None:
        calls.crowd_step(self, dt)

    @property
    def units(self) -> list[int]:
        """All ids, in the order of `positions`."""
        return calls.crowd_units(self)

    def positions(self, out: Any = None) -> memoryview:
        """Doubles of shape (units, 2), which numpy.asarray() takes without a copy.

        The library writes them straight into `out`, a contiguous buffer of doubles with room for
        all, or without one into new memory. So they stay valid whatever happens to the crowd.
        """
        if out is None:
            room = max(POSITIONS(self, into=memoryview(bytearray())), 1)
            out = memoryview(bytearray(room * POINT_BYTES)).cast("d")
        view = memoryview(out)
        if view.format != "d" or view.readonly or not view.c_contiguous:
            raise TypeError("out must be a writable, contiguous buffer of doubles")
        count, room = POSITIONS(self, into=view), view.nbytes // POINT_BYTES
        if count > room:
            raise ArgumentError(f"out has room for {room} of {count} units", "give a larger one")
        # A memoryview cannot be cast to a shape with a 0 in it, but can be sliced to one.
        rows = view.cast("B")[: room * POINT_BYTES] if room else memoryview(bytes(POINT_BYTES))
        return rows.cast("d", (max(room, 1), 2))[:count]

    def units_near(self, center: Point, radius: float) -> list[int]:
        return calls.crowd_units_near(self, center, radius)

    @property
    def events(self) -> list[CrowdEvent]:
        """Those of the last step."""
        return calls.crowd_events(self)

    def draw(self, draw: Draw) -> None:
        calls.crowd_draw(self, draw)

    def draw_field(self, draw: Draw, unit: int) -> None:
        """The flow field that a unit follows, if it follows one."""
        calls.crowd_draw_field(self, unit, draw)


class Helm(Object):
    """Steers units by standing orders. Step it before its crowd."""

    def __init__(self, crowd: Crowd) -> None:
        self._become(calls.helm_create(crowd))

    @one_then_keywords(Steering)
    def steer(self, steered: int, steering: Steering) -> None:
        """`steered` is the unit to steer, and `unit` the one that it pursues or follows."""
        calls.helm_steer(self, steered, steering)

    def separate(self, unit: int, radius: float, strength: float) -> None:
        calls.helm_separate(self, unit, radius, strength)

    def step(self, dt: float) -> None:
        calls.helm_step(self, dt)

    def get_unit(self, unit: int) -> SteeringInfo:
        return calls.helm_get_unit(self, unit)

    @property
    def steering_leaves(self) -> list[Leaf]:
        """Seek, arrive, pursue, keep_away, follow and separate, for a Brain."""
        self._check()
        kind, fill = _native.ctype("yomp_leaf"), _native.function("yomp_harness_steering_leaves")
        leaves = (kind * fill(self._pointer, None, 0, ctypes.sizeof(kind)))()
        fill(self._pointer, ctypes.addressof(leaves), len(leaves), ctypes.sizeof(kind))
        return [SteeringLeaf(self, leaf) for leaf in leaves]


def pack_executor(executor: Any, what: str, packing: Packing) -> Any:
    """The tasks are C, and run without Python's lock."""
    if not isinstance(executor, Executor):
        raise wrong_type(what, "a ThreadPoolExecutor", executor)
    shares = os.cpu_count() or 1

    def run(_: int, address: int, context: int, count: int) -> None:
        task = _native.callback_type("yomp_task")(address)
        cuts = [count * share // shares for share in range(shares + 1)]
        futures = []
        try:
            for begin, end in itertools.pairwise(cuts):
                futures.append(executor.submit(task, context, begin, end))
            for future in futures:
                future.result()
        finally:
            # Even after an interrupt, no task may outlive the call.
            wait(futures)

    return packing.table("yomp_parallel_for", run)


PACKERS["yomp_parallel_for"] = pack_executor
