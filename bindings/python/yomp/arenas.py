"""The arena, where agents sense, decide and give orders."""

from __future__ import annotations

from collections.abc import Iterable

from ._generated import calls
from ._generated.records import (
    ActorDef,
    ActorInfo,
    ArenaDef,
    ArenaEvent,
    ArenaInfo,
    Blow,
    TracedNode,
)
from ._objects import Object
from ._values import Point, keywords
from .drawing import Draw

__all__ = ["Arena"]


class Arena(Object):
    """Holds whoever can be seen and hit. Step it once a frame, after the bodies have moved.

    Its `driver` is a Crowd, a Rig or a Driver. Its `sight` is a World, a Rig, or a function of two
    points that says whether one is hidden from the other. Its `scale` is by default theirs, or 1.
    """

    _reentrant = True
    _length: float | None = None  # a run's arena has the run's

    @keywords(ArenaDef)
    def __init__(self, arena: ArenaDef) -> None:
        harness = [vars(arena).get(name) for name in ("driver", "sight")]
        scales = (each._nearest_scale() for each in harness if isinstance(each, Object))
        self._length = vars(arena).setdefault("scale", next(scales, 1))
        self._become(calls.arena_create(arena))

    def _scale(self) -> float | None:
        return self._length

    @property
    def info(self) -> ArenaInfo:
        return calls.arena_get_info(self)

    @keywords(ActorDef)
    def add_actor(self, actor: ActorDef) -> int:
        """With a `brain`, it is an agent."""
        return calls.arena_add_actor(self, actor)

    def remove_actor(self, actor: int) -> None:
        calls.arena_remove_actor(self, actor)

    def get_actor(self, actor: int) -> ActorInfo:
        return calls.arena_get_actor(self, actor)

    @property
    def actors(self) -> list[int]:
        return calls.arena_actors(self)

    def actors_near(self, center: Point, radius: float) -> list[int]:
        return calls.arena_actors_near(self, center, radius)

    def halt(self, agent: int) -> None:
        calls.arena_halt(self, agent)

    def place(self, actor: int, position: Point, facing: Point = (0, 0)) -> None:
        """Reports where an actor is, if the driver does not."""
        calls.arena_place(self, actor, position, facing)

    def set_health(self, actor: int, health: float) -> None:
        calls.arena_set_health(self, actor, health)

    def protect(self, actor: int, seconds: float) -> None:
        calls.arena_protect(self, actor, seconds)

    def alert(self, agent: int, position: Point) -> None:
        calls.arena_alert(self, agent, position)

    def set_focus(self, points: Iterable[Point]) -> None:
        """Agents far from all of them think less often."""
        calls.arena_set_focus(self, points)

    def step(self, dt: float) -> None:
        """If a callback raises, the step still runs to its end, and then raises that."""
        calls.arena_step(self, dt)

    @keywords(Blow)
    def strike(self, blow: Blow) -> None:
        calls.arena_strike(self, blow)

    def sees(self, from_: int, to: int) -> bool:
        return calls.arena_sees(self, from_, to)

    def read(self, agent: int, name: str) -> float:
        """A variable of an agent's brain, or one whose name starts with "group."."""
        return calls.arena_read(self, agent, name)

    def write(self, agent: int, name: str, value: float) -> None:
        calls.arena_write(self, agent, name, value)

    @property
    def events(self) -> list[ArenaEvent]:
        return calls.arena_events(self)

    def set_traced(self, agent: int | None) -> None:
        calls.arena_set_traced(self, agent or 0)

    @property
    def trace(self) -> list[TracedNode]:
        """The nodes of the traced agent's last turn."""
        return calls.arena_trace(self)

    def draw(self, draw: Draw) -> None:
        calls.arena_draw(self, draw)
