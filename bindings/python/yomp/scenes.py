"""A level as plain data, and a run that plays it."""

from __future__ import annotations

from ._generated import calls
from ._generated.enums import Class, Keys
from ._generated.records import (
    BodyDef,
    ItemDef,
    PathDef,
    RunDef,
    RunInfo,
    RunLoss,
    RunSpawn,
    RunUnit,
    SceneDef,
    SceneInfo,
)
from ._objects import Object
from ._values import Point, keywords, one_then_keywords, overlay
from .arenas import Arena
from .courses import Course, Stage
from .crowds import Crowd
from .drawing import Draw
from .pilots import Atlas, Crew
from .teams import Team
from .worlds import World

__all__ = ["Run", "Scene"]


class Scene(Object):
    """Named items: shapes, spawns and goals. `load_level` reads one from a file."""

    _scale_field = "tile_size"

    @keywords(SceneDef)
    def __init__(self, scene: SceneDef) -> None:
        self._become(calls.scene_create(scene))

    @staticmethod
    def load(data: bytes | bytearray | memoryview) -> Scene:
        """From what `save` gave, or a baked level."""
        return calls.scene_load(data)

    def save(self) -> bytes:
        return calls.scene_save(self)

    def bake(self) -> None:
        """In side view, bakes the atlases once, for runs, `make_atlas` and `save`."""
        calls.scene_bake(self)

    @property
    def info(self) -> SceneInfo:
        return calls.scene_get_info(self)

    @property
    def body(self) -> BodyDef:
        """A copy of the side-view body of every spawn that has none of its own."""
        return calls.scene_get_body(self)

    @body.setter
    def body(self, body: BodyDef) -> None:
        calls.scene_set_body(self, body)

    @keywords(ItemDef)
    def add_item(self, item: ItemDef) -> int:
        """Returns its number."""
        calls.scene_add_item(self, item)
        return self.info.item_count - 1

    def copy_item(self, item: int, center: Point, size: Point) -> int:
        calls.scene_copy_item(self, item, center, size)
        return self.info.item_count - 1

    def get_item(self, item: int) -> ItemDef:
        return calls.scene_get_item(self, item)

    @property
    def items(self) -> list[ItemDef]:
        return [self.get_item(item) for item in range(self.info.item_count)]

    @one_then_keywords(ItemDef)
    def change_item(self, item: int, changes: ItemDef) -> None:
        """What is not given stays as it is."""
        calls.scene_change_item(self, item, overlay(self.get_item(item), changes))

    def add_warning(self, text: str) -> None:
        calls.scene_add_warning(self, text)

    @property
    def warnings(self) -> list[str]:
        return calls.scene_warnings(self)

    def check(self) -> None:
        """Call it once a scene that is built in code is complete."""
        calls.scene_check(self)

    def get_area(self, kind: Class) -> float:
        return calls.scene_get_area(self, kind)

    def get_spawn_body(self, spawn: int) -> BodyDef:
        return calls.scene_get_spawn_body(self, spawn)

    def get_trip(self, spawn: int) -> PathDef:
        """For `query.find(**vars(trip))`."""
        return calls.scene_get_trip(self, spawn)

    def make_world(self) -> World:
        return calls.scene_make_world(self)

    def make_course(self) -> Course:
        return calls.scene_make_course(self)

    def make_stage(self, course: Course) -> Stage:
        return calls.scene_make_stage(self, course)

    def make_atlas(self, course: Course, spawn: int) -> Atlas:
        return calls.scene_make_atlas(self, course, spawn)

    def draw(self, draw: Draw) -> None:
        calls.scene_draw(self, draw)

    def draw_item(self, draw: Draw, item: int) -> None:
        calls.scene_draw_item(self, item, draw)


class Run(Object):
    """A scene being played, as `yomp run` plays it. Its parts are borrowed from it."""

    @one_then_keywords(RunDef)
    def __init__(self, scene: Scene, run: RunDef) -> None:
        self._become(calls.run_create(scene, run))
        self._length = scene.info.tile_size

    def _scale(self) -> float:
        return self._length

    def step(self) -> None:
        calls.run_step(self)

    def send(self, unit: int, to: Point) -> None:
        """Top-down, sends a unit to a point in place of its goal. Units are places in `units`."""
        calls.run_send(self, unit, to)

    def set_person(self, unit: int, person: bool = True) -> None:
        """In side view, hands a character to a person, or back to the AI."""
        calls.run_set_person(self, unit, person)

    def set_keys(self, unit: int, keys: Keys | int) -> None:
        """What a person's character holds from now on."""
        calls.run_set_keys(self, unit, keys)

    @property
    def info(self) -> RunInfo:
        return calls.run_get_info(self)

    @property
    def spawns(self) -> list[RunSpawn]:
        return calls.run_spawns(self)

    @property
    def units(self) -> list[RunUnit]:
        return calls.run_units(self)

    @property
    def losses(self) -> list[RunLoss]:
        return calls.run_losses(self)

    @property
    def unreachable(self) -> list[int]:
        return calls.run_unreachable(self)

    @property
    def world(self) -> World | None:
        return calls.run_world(self)

    @property
    def crowd(self) -> Crowd | None:
        return calls.run_crowd(self)

    @property
    def arena(self) -> Arena | None:
        return calls.run_arena(self)

    @property
    def course(self) -> Course | None:
        return calls.run_course(self)

    @property
    def stage(self) -> Stage | None:
        return calls.run_stage(self)

    @property
    def team(self) -> Team | None:
        return calls.run_team(self)

    def atlas(self, unit: int) -> Atlas | None:
        return calls.run_atlas(self, unit)

    def crew(self, unit: int) -> Crew | None:
        return calls.run_crew(self, unit)
