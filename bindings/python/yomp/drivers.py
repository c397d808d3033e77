"""What moves an arena's agents, and what hides them from each other."""

from __future__ import annotations

import ctypes
from typing import Any

from . import _native
from ._function import invoke
from ._generated.records import Observation, Whereabouts
from ._guard import Call
from ._objects import Object
from ._packing import (
    PACKERS,
    Packing,
    checked_callable,
    overrides,
    pack_array,
    packer,
    unpack_at,
    with_defaults,
    wrong_type,
)
from ._values import Point, Vec2
from .courses import Course
from .crowds import Crowd
from .pilots import Crew, Pack
from .worlds import World

__all__ = ["Driver", "Rig"]


class Driver:
    """The game's own way to move agents. Override what it can do. `body` is the actor's."""

    def go(self, body: int, to: Vec2) -> None:
        """Sets off for a point."""

    def stop(self, body: int) -> None:
        """Drops that order."""

    def locate(self, body: int, report: Whereabouts) -> None:
        """Brings the report up to date. Without this, tell the arena with `place`."""

    def hurry(self, body: int, to: Vec2) -> None:
        """Follows a `go` by `chase` or `flee`: any quicker way there is welcome."""

    def wander(self, body: int) -> bool:
        """Lets it roam until the next `stop`, and returns whether it does."""
        return False

    def struck(self, body: int) -> None:
        """A blow has hit it."""

    def refuge(self, body: int, threat: Vec2, distance: float, here: Vec2) -> Point:
        """Where `flee` should take it, going about `distance` at most."""
        return here


class Rig(Object):
    """Joins an arena to side-view pilots. An actor's `body` is 1 + its character's number."""

    def __init__(self, course: Course, pack: Pack | None = None) -> None:
        packing, struct = Packing(), _native.new("yomp_rig")
        struct.course = packing.give("yomp_course", course, "course", writes=False)
        if pack is not None:
            struct.pack = packing.give("yomp_pack", pack, "pack", writes=True)
        self._become(Object._wrap("yomp_rig", ctypes.addressof(struct)))
        self._struct = struct
        self._buffers: dict[str, Packing] = {}
        self._pilots: dict[int, tuple[Crew, int]] = {}
        for each, writes in packing.given:
            self._need(each, writes, parent=each is course)
        self.observe(Observation())

    def _destroy(self, pointer: int) -> None:
        self._buffers.clear()
        self._pilots.clear()

    def set_pilot(self, character: int, crew: Crew | None, pilot: int = 0) -> None:
        """Names the pilot that moves a character; or without a crew, none."""
        self._check(given=False)
        packer("uint32_t")(character, "character", Packing())
        pilots = {other: pair for other, pair in self._pilots.items() if other != character}
        if crew is not None:
            pilots[character] = crew, pilot
        self._set_pilots(pilots)
        self._pilots = pilots

    def _set_pilots(self, pilots: dict[int, tuple[Crew, int]]) -> None:
        packing, count = Packing(), max(pilots, default=-1) + 1
        ids = pack_array("yomp_id", [0] * count, "pilots", packing)
        crews = (ctypes.c_void_p * count)()
        for character, (crew, pilot) in pilots.items():
            crews[character] = packing.give("yomp_crew", crew, "crew", writes=True)
            ids[character] = packer("yomp_id")(pilot, "pilot", packing)
        with Call([(self, True)], alone=True):
            self._struct.pilots, self._struct.crews = packing.address(ids), packing.address(crews)
            self._struct.pilot_count, self._buffers["pilots"] = count, packing
            for each, writes in packing.given:
                self._need(each, writes)
        crews_before = (need for need in self._needs if isinstance(need.of, Crew))
        self._let_go(tuple(need for need in crews_before if (need.of, True) not in packing.given))

    def observe(self, observation: Observation) -> None:
        """Call it each frame, before the arena's step."""
        self._check()
        packing = Packing([self])
        struct = packer("yomp_observation")(observation, "observation", packing)
        packing.objects = ()
        with Call([(self, True)], alone=True):
            self._struct.observation = packing.address(struct)
            self._buffers["observation"] = packing


def harnessed(to: Crowd | World | Rig, what: str, packing: Packing) -> Any:
    """An arena's def with the library's own driver or sight."""
    struct = with_defaults("yomp_arena_def", {}, Packing())
    pointer = packing.give(to._c_name, to, what, writes=not isinstance(to, World))
    if isinstance(to, Rig):
        invoke("yomp_harness_side_view", ctypes.addressof(struct), pointer)
    else:
        crowd, world = (pointer, None) if isinstance(to, Crowd) else (None, pointer)
        invoke("yomp_harness_top_down", ctypes.addressof(struct), crowd, world)
    return struct


def pack_driver(driver: Any, what: str, packing: Packing) -> Any:
    if isinstance(driver, Crowd | Rig):
        return harnessed(driver, what, packing).driver
    if not isinstance(driver, Driver):
        raise wrong_type(what, "a Crowd, a Rig or a yomp.Driver", driver)

    def store(kind: str, address: int, value: object, method: str) -> None:
        packed = pack_array(kind, [value], f"the results of {method}()", Packing())
        ctypes.memmove(address, packed, ctypes.sizeof(packed))

    def go(_: int, body: int, to: Any) -> None:
        driver.go(body, Vec2(to.x, to.y))

    def stop(_: int, body: int) -> None:
        driver.stop(body)

    def locate(_: int, body: int, address: int) -> None:
        report = unpack_at("yomp_whereabouts", address, Packing())
        driver.locate(body, report)
        store("yomp_whereabouts", address, report, "locate")

    def hurry(_: int, body: int, to: Any) -> None:
        driver.hurry(body, Vec2(to.x, to.y))

    def wander(_: int, body: int, wanders: int) -> None:
        store("bool", wanders, driver.wander(body), "wander")

    def struck(_: int, body: int) -> None:
        driver.struck(body)

    def refuge(_: int, body: int, threat: Any, distance: float, to: int) -> None:
        here = unpack_at("yomp_vec2", to, Packing())
        there = driver.refuge(body, Vec2(threat.x, threat.y), distance, here)
        store("yomp_vec2", to, there, "refuge")

    optional = (locate, hurry, wander, struck, refuge)
    chosen: list[Any] = [each for each in optional if overrides(driver, Driver, each.__name__)]
    return packing.table("yomp_driver", go, stop, *chosen)


def pack_sight(sight: Any, what: str, packing: Packing) -> Any:
    if isinstance(sight, World | Rig):
        return harnessed(sight, what, packing).sight
    checked_callable(sight, what)

    def is_blocked(_: int, a: Any, b: Any, blocked: int) -> None:
        ctypes.c_bool.from_address(blocked).value = sight(Vec2(a.x, a.y), Vec2(b.x, b.y))

    return packing.table("yomp_sight", is_blocked)


PACKERS.update(yomp_driver=pack_driver, yomp_sight=pack_sight)
