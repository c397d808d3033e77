"""Reading levels, meshes and benchmarks from files, and writing files whole."""

from __future__ import annotations

import ctypes
from typing import Any

from . import _native
from ._generated import calls
from ._generated.enums import Status
from ._generated.records import LevelDef, MovingaiTrip
from ._objects import Object
from ._packing import PACKERS, Packing, checked_callable, wrong_type
from ._values import FilePath, keywords, one_then_keywords
from .meshes import Mesh
from .scenes import Scene

__all__ = [
    "MovingaiMap",
    "MovingaiScenario",
    "Output",
    "load_level",
    "load_level_memory",
    "load_mesh_file",
]


@keywords(LevelDef)
def load_level(path: FilePath, level: LevelDef) -> Scene:
    """Reads a Tiled map, an LDtk project, a Moving AI map or a baked level."""
    return calls.level_load(path, level)


@one_then_keywords(LevelDef)
def load_level_memory(
    path: FilePath, data: bytes | bytearray | memoryview, level: LevelDef
) -> Scene:
    """The same from a file's content. The files that it names come from `files`, not the disk."""
    return calls.level_load_memory(path, data, level)


@keywords(LevelDef)
def load_mesh_file(path: FilePath, level: LevelDef) -> Mesh:
    return calls.mesh_file_load(path, level)


class MovingaiMap(Object):
    @one_then_keywords(LevelDef)
    def __init__(self, path: FilePath, level: LevelDef) -> None:
        self._become(calls.movingai_map_load(path, level))

    @property
    def tiles(self) -> list[bytes]:
        """Its rows, for a Grid: 0 is free, and 1 is blocked."""
        cells, columns, rows = calls.movingai_map_tiles(self)
        return [cells[row * columns : (row + 1) * columns] for row in range(rows)]


class MovingaiScenario(Object):
    @one_then_keywords(LevelDef)
    def __init__(self, path: FilePath, level: LevelDef) -> None:
        self._become(calls.movingai_scenario_load(path, level))

    @property
    def trips(self) -> list[MovingaiTrip]:
        return calls.movingai_scenario_trips(self)


class Output(Object):
    """Writes a file whole or not at all: append to `draft`, and `commit`."""

    @staticmethod
    def write_whole(path: FilePath, data: bytes | bytearray | memoryview) -> None:
        """The same in one call, as for a saved game."""
        calls.output_write_whole(path, data)

    def __init__(self, path: FilePath) -> None:
        self._become(calls.output_create(path))

    @property
    def draft(self) -> str:
        return calls.output_draft(self)

    def commit(self) -> None:
        calls.output_commit(self)


def pack_files(files: Any, what: str, packing: Packing) -> Any:
    checked_callable(files, what)
    latest = [b""]

    def read(_: int, path: int, address: int, size: int) -> int:
        try:
            content = files(_native.text_at(path))
        except (FileNotFoundError, KeyError):
            return Status.ERROR_FILE
        if not isinstance(content, bytes | bytearray | memoryview):
            raise wrong_type(f"what {what} returns", "bytes", content)
        latest[0] = bytes(content)
        ctypes.c_char_p.from_address(address).value = latest[0]
        ctypes.c_size_t.from_address(size).value = len(latest[0])
        return Status.OK

    return packing.table("yomp_level_files", read)


PACKERS["yomp_level_files"] = pack_files
