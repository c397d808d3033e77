"""The debug-draw interface."""

from __future__ import annotations

from typing import Any

from . import _native
from ._packing import PACKERS, Packing, unpack_array, wrong_type
from ._values import Vec2

__all__ = ["Draw"]


class Draw:
    """Override what you can draw, and give it to any `draw` method. Colours are 0xRRGGBBAA."""

    def line(self, points: list[Vec2], color: int) -> None:
        """An open line."""

    def polygon(self, points: list[Vec2], color: int) -> None:
        """A filled simple polygon, perhaps concave."""

    def circle(self, center: Vec2, radius: float, color: int) -> None:
        """A filled disc."""

    def text(self, center: Vec2, text: str, color: int) -> None:
        """Centred on a point."""


def pack_draw(draw: Any, what: str, packing: Packing) -> Any:
    if not isinstance(draw, Draw):
        raise wrong_type(what, "a yomp.Draw", draw)

    def line(_: int, points: int, count: int, color: int) -> None:
        draw.line(unpack_array("yomp_vec2", points, count, Packing()), color)

    def polygon(_: int, points: int, count: int, color: int) -> None:
        draw.polygon(unpack_array("yomp_vec2", points, count, Packing()), color)

    def circle(_: int, center: Any, radius: float, color: int) -> None:
        draw.circle(Vec2(center.x, center.y), radius, color)

    def text(_: int, center: Any, words: int, color: int) -> None:
        draw.text(Vec2(center.x, center.y), _native.text_at(words), color)

    return packing.table("yomp_draw", line, polygon, circle, text)


PACKERS["yomp_draw"] = pack_draw
