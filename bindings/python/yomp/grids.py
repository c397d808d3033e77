"""Paths on a grid of rectangles or hexagons."""

from __future__ import annotations

from collections.abc import Iterable

from ._generated import calls
from ._generated.enums import UNLIMITED, GridPoints
from ._generated.records import (
    GridBuildDef,
    GridDef,
    GridInfo,
    GridSearchDef,
    PathDef,
    ReachedCell,
)
from ._objects import Object
from ._values import Cell, CellLike, Point, Vec2, keywords, one_then_keywords
from .drawing import Draw
from .worlds import Path, World

__all__ = ["Grid", "GridQuery"]


class Grid(Object):
    @keywords(GridDef)
    def __init__(self, grid: GridDef) -> None:
        self._become(calls.grid_create(grid))

    @staticmethod
    @keywords(GridBuildDef)
    def from_world(world: World, build: GridBuildDef) -> Grid:
        return calls.grid_create_from_world(world, build)

    @property
    def info(self) -> GridInfo:
        return calls.grid_get_info(self)

    def cell_at(self, point: Point) -> Cell:
        return calls.grid_cell_at(self, point)

    def center(self, cell: CellLike) -> Vec2:
        return calls.grid_center(self, cell)

    def cost(self, cell: CellLike) -> float:
        """BLOCKED for a blocked cell, and beyond the edge."""
        return calls.grid_cost(self, cell)

    def set_cost(self, cell: CellLike, cost: float) -> None:
        calls.grid_set_cost(self, cell, cost)

    def prepare(self, radius: float) -> None:
        """Makes searches faster, until the next edit."""
        calls.grid_prepare(self, radius)

    def draw(self, draw: Draw) -> None:
        calls.grid_draw(self, draw)


def grid_trip(
    from_: Point,
    to: Point = (0, 0),
    *,
    to_size: Point = (0, 0),
    radius: float | None = None,
    partial: bool = False,
    points: GridPoints = GridPoints.TURNS,
    range: float = 0,
    goals: Iterable[Point] = (),
) -> tuple[PathDef, GridSearchDef]:
    trip = PathDef(from_, to, to_size=to_size, partial=partial)
    if radius is not None:
        trip.radius = radius
    return trip, GridSearchDef(points=points, range=range, goals=goals)


class GridQuery(Object):
    """Searches take the fields of PathDef and GridSearchDef. Their ends are points, not cells."""

    def __init__(self, grid: Grid) -> None:
        self._become(calls.grid_query_create(grid))

    @keywords(grid_trip)
    def find(self, trip: tuple[PathDef, GridSearchDef]) -> Path:
        return calls.grid_query_find(self, *trip)

    @keywords(grid_trip)
    def begin(self, trip: tuple[PathDef, GridSearchDef]) -> None:
        calls.grid_query_begin(self, *trip)

    def resume(self, budget: int = UNLIMITED) -> Path:
        return calls.grid_query_resume(self, budget)

    @property
    def goal(self) -> int:
        """Which of `goals` the last path leads to."""
        return calls.grid_query_goal(self)

    @one_then_keywords(PathDef)
    def reach(self, most_cost: float, body: PathDef) -> list[ReachedCell]:
        """All cells within that cost of `from_`."""
        return calls.grid_query_reach(self, body, most_cost)
