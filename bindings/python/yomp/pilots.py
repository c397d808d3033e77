"""Side-view AI: the atlas of where a body can go, its pilots, and the habits of enemies."""

from __future__ import annotations

from collections.abc import Iterable

from ._generated import calls
from ._generated.enums import NO_INDEX, ErrandKind, Keys
from ._generated.records import (
    AtlasDef,
    AtlasEdge,
    AtlasInfo,
    AtlasNode,
    CrewDef,
    CrewEvent,
    CrewInfo,
    EnemyDef,
    EnemyInfo,
    Errand,
    Failure,
    Intent,
    Mechanism,
    Motion,
    Observation,
    PackDef,
    PilotDef,
    PilotInfo,
    Surcharge,
    Teleport,
)
from ._objects import Object
from ._values import Point, Vec2, keywords, one_then_keywords, two_then_keywords
from .courses import Course
from .drawing import Draw
from .graphs import Graph

__all__ = ["Atlas", "Crew", "Pack", "condition"]

ERRANDS = {
    "point": ErrandKind.POINT,
    "piece": ErrandKind.PIECE,
    "node": ErrandKind.NODE,
    "character": ErrandKind.CHASE,
}


def condition(mechanism: int, far_end: bool) -> int:
    """The condition of an atlas's graph that a mechanism be at one end of its progress."""
    return 2 * mechanism + far_end


class Atlas(Object):
    """Where one body can go on a course. Making one bakes it."""

    @one_then_keywords(AtlasDef)
    def __init__(self, course: Course, atlas: AtlasDef) -> None:
        self._become(calls.atlas_create(course, atlas))

    @staticmethod
    @one_then_keywords(AtlasDef)
    def load(course: Course, data: bytes | bytearray | memoryview, atlas: AtlasDef) -> Atlas:
        """Takes the bake from what `save` gave."""
        return calls.atlas_load(course, atlas, data)

    def save(self) -> bytes:
        return calls.atlas_save(self)

    def update(self) -> None:
        """Bakes again near the course's edits. Get `graph` again afterwards."""
        calls.atlas_update(self)

    @property
    def info(self) -> AtlasInfo:
        return calls.atlas_get_info(self)

    @property
    def graph(self) -> Graph:
        graph = calls.atlas_graph(self)
        assert graph is not None
        return graph

    @property
    def nodes(self) -> list[AtlasNode]:
        return calls.atlas_nodes(self)

    @property
    def edges(self) -> list[AtlasEdge]:
        return calls.atlas_edges(self)

    def holding(self, mechanisms: Iterable[Mechanism], immune: int = 0) -> list[int]:
        """The graph's conditions that hold, or will come to by waiting."""
        return calls.atlas_holding(self, immune, mechanisms)

    def edge_touches(self, edge: int) -> list[int]:
        return calls.atlas_edge_touches(self, edge)

    def nodes_at(self, piece: int) -> list[int]:
        return calls.atlas_nodes_at(self, piece)

    def locate(self, motion: Motion, mechanisms: Iterable[Mechanism] = ()) -> int | None:
        """The node that a body's feet are on."""
        node = calls.atlas_locate(self, motion, mechanisms)
        return None if node == NO_INDEX else node

    def nearest(self, point: Point) -> int:
        return calls.atlas_nearest(self, point)

    def arc(self, edge: int) -> list[Vec2]:
        return calls.atlas_arc(self, edge)

    def draw(self, draw: Draw, from_: int = NO_INDEX) -> None:
        calls.atlas_draw(self, from_, draw)


class Crew(Object):
    """The pilots that share an atlas. Each takes one character where it is sent, by keys alone."""

    @one_then_keywords(CrewDef)
    def __init__(self, atlas: Atlas, crew: CrewDef) -> None:
        self._become(calls.crew_create(atlas, crew))

    @property
    def info(self) -> CrewInfo:
        return calls.crew_get_info(self)

    @keywords(PilotDef)
    def add_pilot(self, pilot: PilotDef) -> int:
        return calls.crew_add_pilot(self, pilot)

    def remove_pilot(self, pilot: int) -> None:
        calls.crew_remove_pilot(self, pilot)

    def get_pilot(self, pilot: int) -> PilotInfo:
        return calls.crew_get_pilot(self, pilot)

    @one_then_keywords(Errand)
    def send(self, pilot: int, errand: Errand) -> None:
        """To a `point`, a `piece` or a `node`, or after a `character`. With none, it waits."""
        if "kind" not in vars(errand):
            kinds = [kind for field, kind in ERRANDS.items() if field in vars(errand)]
            if len(kinds) > 1:
                raise TypeError(f"give only one of {', '.join(ERRANDS)}")
            errand.kind = next(iter(kinds), ErrandKind.WAIT)
        calls.crew_send(self, pilot, errand)

    def step(self, observation: Observation, keys: Iterable[int] = ()) -> list[Keys]:
        """Decides a frame, and returns each character's keys. Those with no pilot keep theirs."""
        return calls.crew_step(self, observation, keys)

    def get_intent(self, pilot: int) -> Intent:
        return calls.crew_get_intent(self, pilot)

    def route(self, pilot: int) -> list[int]:
        return calls.crew_route(self, pilot)

    def failures(self, pilot: int) -> list[Failure]:
        return calls.crew_failures(self, pilot)

    def report_hit(self, pilot: int) -> None:
        calls.crew_report_hit(self, pilot)

    def set_surcharges(self, pilot: int, surcharges: Iterable[Surcharge]) -> None:
        calls.crew_set_surcharges(self, pilot, surcharges)

    def clear_blocks(self, pilot: int) -> None:
        calls.crew_clear_blocks(self, pilot)

    @property
    def events(self) -> list[CrewEvent]:
        return calls.crew_events(self)

    def draw(self, draw: Draw) -> None:
        calls.crew_draw(self, draw)


class Pack(Object):
    """Makes pilots wary, and lets them wander and teleport. Step it before their crews."""

    @keywords(PackDef)
    def __init__(self, pack: PackDef) -> None:
        self._become(calls.pack_create(pack))

    @two_then_keywords(EnemyDef)
    def add_enemy(self, crew: Crew, pilot: int, enemy: EnemyDef) -> None:
        calls.pack_add_enemy(self, crew, pilot, enemy)

    def remove_enemy(self, character: int) -> None:
        calls.pack_remove_enemy(self, character)

    def get_enemy(self, character: int) -> EnemyInfo:
        return calls.pack_get_enemy(self, character)

    def report_hit(self, character: int) -> None:
        calls.pack_report_hit(self, character)

    def set_wandering(self, character: int, wanders: bool) -> None:
        calls.pack_set_wandering(self, character, wanders)

    def set_teleports(self, character: int, teleports: bool) -> None:
        calls.pack_set_teleports(self, character, teleports)

    def hurry(self, character: int, to: Point) -> None:
        calls.pack_hurry(self, character, to)

    def step(self, observation: Observation) -> None:
        calls.pack_step(self, observation)

    @property
    def teleports(self) -> list[Teleport]:
        """The requests of the last step."""
        return calls.pack_teleports(self)
