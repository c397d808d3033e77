"""Navigation meshes."""

from __future__ import annotations

from typing import Any

from ._generated import calls
from ._generated.enums import UNLIMITED
from ._generated.records import (
    MeshBuildDef,
    MeshDef,
    MeshHop,
    MeshInfo,
    MeshLinkDef,
    MeshPlace,
    MeshRay,
    PathDef,
    TilesDef,
)
from ._objects import Object
from ._packing import FILLERS, Packing, set_array, slot_of
from ._values import Point, keywords
from .drawing import Draw
from .worlds import Path, World

__all__ = ["Mesh", "MeshQuery"]


class Mesh(Object):
    """Convex polygons that a body's centre may walk on. Without `sizes`, they are triangles."""

    @keywords(MeshDef)
    def __init__(self, mesh: MeshDef) -> None:
        self._become(calls.mesh_create(mesh))

    @staticmethod
    @keywords(MeshBuildDef)
    def from_world(world: World, build: MeshBuildDef) -> Mesh:
        return calls.mesh_create_from_world(world, build)

    @staticmethod
    def from_tiles(tiles: TilesDef, radius: float | None = None) -> Mesh:
        """A grid, less the tiles that are taken. By default, the radius is 0.3 of a tile."""
        build = None if radius is None else MeshBuildDef(radius=radius)
        return calls.mesh_create_from_tiles(tiles, build)

    @property
    def info(self) -> MeshInfo:
        return calls.mesh_get_info(self)

    def prepare(self) -> None:
        """Makes long searches faster."""
        calls.mesh_prepare(self)

    @keywords(MeshLinkDef)
    def add_link(self, link: MeshLinkDef) -> int:
        return calls.mesh_add_link(self, link)

    def enable_link(self, link: int, enabled: bool = True) -> None:
        calls.mesh_enable_link(self, link, enabled)

    def remove_link(self, link: int) -> None:
        calls.mesh_remove_link(self, link)

    def draw(self, draw: Draw) -> None:
        calls.mesh_draw(self, draw)


class MeshQuery(Object):
    def __init__(self, mesh: Mesh) -> None:
        self._become(calls.mesh_query_create(mesh))

    @keywords(PathDef)
    def find(self, trip: PathDef) -> Path:
        return calls.mesh_query_find(self, trip)

    @keywords(PathDef)
    def begin(self, trip: PathDef) -> None:
        calls.mesh_query_begin(self, trip)

    def resume(self, budget: int = UNLIMITED) -> Path:
        return calls.mesh_query_resume(self, budget)

    @property
    def hops(self) -> list[MeshHop]:
        """The links of the latest path."""
        return calls.mesh_query_hops(self)

    def locate(self, point: Point) -> MeshPlace:
        return calls.mesh_query_locate(self, point)

    def nearest(self, point: Point) -> MeshPlace:
        return calls.mesh_query_nearest(self, point)

    def random_point(self, from_: Point, seed: int) -> MeshPlace:
        return calls.mesh_query_random_point(self, from_, seed)

    def cast_ray(self, from_: Point, to: Point) -> MeshRay:
        return calls.mesh_query_cast_ray(self, from_, to)


def count_polygons(struct: Any, fields: dict[str, Any], packing: Packing) -> None:
    for name in ("indices", "sizes"):
        set_array(struct, slot_of("yomp_mesh_def", name), fields.pop(name, ()), packing)
    if not struct.sizes:
        struct.polygon_count = struct.index_count // 3


FILLERS["yomp_mesh_def"] = count_polygons
