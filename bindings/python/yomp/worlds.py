"""The top-down world, and the paths and flow fields that cross it."""

from __future__ import annotations

from collections.abc import Iterable

from ._generated import calls
from ._generated.enums import UNLIMITED, Outcome, ShapeKind
from ._generated.records import (
    Bounds,
    Breach,
    FieldSample,
    PathDef,
    PathInfo,
    ShapeDef,
    TilesDef,
    WorldDef,
    WorldInfo,
)
from ._objects import Object
from ._tiles import TileIds
from ._values import Point, Vec2, keywords, one_then_keywords, overlay
from .drawing import Draw

__all__ = ["Field", "Path", "Query", "World"]


class World(Object):
    """A rectangle of the plane, walled at its edge, that holds shapes."""

    _scale_field = "scale"

    @keywords(WorldDef)
    def __init__(self, world: WorldDef) -> None:
        self._become(calls.world_create(world))

    @property
    def info(self) -> WorldInfo:
        return calls.world_get_info(self)

    @keywords(ShapeDef)
    def add_shape(self, shape: ShapeDef) -> int:
        """Adds a rectangle or a polygon, solid by default, and returns its id."""
        return calls.world_add_shape(self, shape)

    @keywords(TilesDef)
    def add_tiles(self, tiles: TilesDef) -> list[list[int]]:
        """Returns the id of each tile's shape, or 0."""
        ids = TileIds(tiles)
        calls.world_add_tiles(self, tiles)
        return ids.read()

    def get_shape(self, shape: int) -> ShapeDef:
        return calls.world_get_shape(self, shape)

    def shapes(
        self, bounds: Bounds | None = None, kinds: Iterable[ShapeKind] = ShapeKind
    ) -> list[int]:
        """Those of these kinds whose bounds overlap or touch the bounds; by default, all."""
        return calls.world_shapes(self, bounds, sum({1 << kind for kind in kinds}))

    @one_then_keywords(ShapeDef)
    def change_shape(self, shape: int, changes: ShapeDef) -> None:
        """What is not given stays as it is."""
        calls.world_change_shape(self, shape, overlay(self.get_shape(shape), changes))

    def remove_shape(self, shape: int) -> None:
        calls.world_remove_shape(self, shape)

    def set_hp(self, shape: int, hp: float) -> None:
        calls.world_set_hp(self, shape, hp)

    @keywords(PathDef)
    def prepare(self, body: PathDef) -> None:
        """Fills the roadmap that queries share for a `radius` and a `dps`. It is optional."""
        calls.world_prepare(self, body)

    def draw(self, draw: Draw) -> None:
        calls.world_draw(self, draw)


class Path(Object):
    """An answer. It lasts until its query's next call, so copy what you need for longer."""

    @property
    def info(self) -> PathInfo:
        return calls.path_get_info(self)

    @property
    def outcome(self) -> Outcome:
        return calls.path_outcome(self)

    @property
    def cost(self) -> float:
        return calls.path_cost(self)

    @property
    def points(self) -> list[Vec2]:
        return calls.path_points(self)

    @property
    def breaches(self) -> list[Breach]:
        return calls.path_breaches(self)

    def draw(self, draw: Draw) -> None:
        calls.path_draw(self, draw)


class Query(Object):
    """Finds paths for one body. Each thread may search with its own."""

    def __init__(self, world: World) -> None:
        self._become(calls.query_create(world))

    @keywords(PathDef)
    def find(self, trip: PathDef) -> Path:
        """The cheapest path. Finding none is an answer: see its `outcome`."""
        return calls.query_find(self, trip)

    @keywords(PathDef)
    def begin(self, trip: PathDef) -> None:
        """Begins the same search in slices."""
        calls.query_begin(self, trip)

    def resume(self, budget: int = UNLIMITED) -> Path:
        """Call it while the outcome is SEARCHING."""
        return calls.query_resume(self, budget)

    @one_then_keywords(PathDef)
    def price_line(self, points: Iterable[Point], body: PathDef) -> Path:
        return calls.query_price_line(self, body, points)

    @one_then_keywords(PathDef)
    def would_seal(self, shape: ShapeDef, trip: PathDef) -> bool:
        """Whether the trip has a way now, and would have none with that shape."""
        return calls.query_would_seal(self, trip, shape)

    def nearest_free(self, point: Point, radius: float) -> Vec2 | None:
        nearest, found = calls.query_nearest_free(self, point, radius)
        return nearest if found else None

    def follow_field(self, field: Field, from_: Point) -> Path:
        return calls.query_follow_field(self, field, from_)


class Field(Object):
    """The way to one goal from everywhere. Build it with `update`."""

    @one_then_keywords(PathDef)
    def __init__(self, world: World, trip: PathDef) -> None:
        self._become(calls.field_create(world, trip))

    def update(self, budget: int = UNLIMITED) -> bool:
        """Builds or repairs it, and returns whether it is now current."""
        return calls.field_update(self, budget)

    def refresh(self) -> None:
        calls.field_refresh(self)

    def get_sample(self, point: Point) -> FieldSample:
        return calls.field_get_sample(self, point)

    def draw(self, draw: Draw) -> None:
        calls.field_draw(self, draw)
