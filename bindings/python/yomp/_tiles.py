"""Lays tiles and costs out as C reads them, and works out their dimensions."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Iterable
from typing import Any

from ._packing import FILLERS, Packing, wrong_type
from .errors import ArgumentError

EMPTY = " ."


def tile_number(letter: str) -> int:
    return 0 if letter in EMPTY else ord(letter)


def flatten(rows: Any, code: str, what: str) -> tuple[array[Any], int, int]:
    """The cells row after row, and how many columns and rows they make."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise wrong_type(what, "a list of rows", rows)
    cells: array[Any] = array(code)
    widths = []
    for row in rows.tolist() if hasattr(rows, "tolist") else rows:
        before = len(cells)
        try:
            cells.extend(map(tile_number, row) if isinstance(row, str) else iter(row))
        except TypeError:
            kind = "whole numbers" if code == "I" else "numbers"
            raise TypeError(f"each row of {what} must be {kind}") from None
        except OverflowError:
            raise ArgumentError(f"{what} has a number out of range", "use 0 to 2^32 - 1") from None
        widths.append(len(cells) - before)
    if len(set(widths)) > 1:
        raise ArgumentError(f"the rows of {what} differ in length", "pad the short ones")
    return cells, max(widths, default=0), len(widths)


def lay_out(struct: Any, name: str, code: str, fields: dict[str, Any], packing: Packing) -> None:
    if name not in fields:
        return
    cells, columns, rows = flatten(fields.pop(name), code, name)
    for side, length in (("columns", columns), ("rows", rows)):
        if fields.setdefault(side, length) != length:
            cause = f"{name} has {length} {side}, and not {fields[side]}"
            raise ArgumentError(cause, "make them agree")
    packing.buffers.append(cells)
    setattr(struct, name, cells.buffer_info()[0])
    if name == "tiles":
        struct.tile_bytes = cells.itemsize


def fill_tiles(struct: Any, fields: dict[str, Any], packing: Packing) -> None:
    lay_out(struct, "tiles", "I", fields, packing)
    struct.columns, struct.rows = fields.pop("columns", 0), fields.pop("rows", 0)
    if isinstance(fields.get("value"), str):
        fields["value"] = tile_number(fields["value"])
    if isinstance(fields.get("ids"), TileIds):
        ids = fields.pop("ids")
        ids.rows = (ctypes.c_uint64 * struct.columns * struct.rows)()
        struct.shapes = ctypes.addressof(ids.rows)


def fill_grid(struct: Any, fields: dict[str, Any], packing: Packing) -> None:
    lay_out(struct, "tiles", "I", fields, packing)
    lay_out(struct, "costs", "f", fields, packing)


class TileIds:
    """Gets the id of the shape or the piece that each tile of a TilesDef becomes."""

    def __init__(self, tiles: object) -> None:
        self.rows: Any = ()
        vars(tiles)["ids"] = self

    def read(self) -> list[list[int]]:
        return [row[:] for row in self.rows]


def register() -> None:
    FILLERS.update(yomp_tiles_def=fill_tiles, yomp_grid_def=fill_grid)
