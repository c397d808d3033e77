"""The side-view course, the built-in body, and the stage that plays them."""

from __future__ import annotations

from collections.abc import Iterable

from ._generated import calls
from ._generated.enums import NO_INDEX, PieceKind
from ._generated.records import (
    BodyDef,
    BodyState,
    Bounds,
    CharacterDef,
    CourseDef,
    CourseInfo,
    Mechanism,
    Motion,
    Observation,
    PieceDef,
    StageEvent,
    StageInfo,
    TilesDef,
)
from ._objects import Object
from ._tiles import TileIds
from ._values import Point, keywords, one_then_keywords, overlay
from .drawing import Draw

__all__ = ["Body", "Course", "Stage"]


class Course(Object):
    """The pieces of a side-view level. Its sides and top are walls."""

    _scale_field = "scale"

    @keywords(CourseDef)
    def __init__(self, course: CourseDef) -> None:
        self._become(calls.course_create(course))

    @property
    def info(self) -> CourseInfo:
        return calls.course_get_info(self)

    @keywords(PieceDef)
    def add_piece(self, piece: PieceDef) -> int:
        return calls.course_add_piece(self, piece)

    @one_then_keywords(TilesDef)
    def add_tiles(self, piece: PieceKind | PieceDef, tiles: TilesDef) -> list[list[int]]:
        """Adds pieces of that kind, or like that def. Returns the id of each tile's, or 0."""
        info = self.info
        tiles = overlay(TilesDef(origin=info.origin, tile_size=(info.scale, info.scale)), tiles)
        ids = TileIds(tiles)
        calls.course_add_tiles(
            self, piece if isinstance(piece, PieceDef) else PieceDef(piece), tiles
        )
        return ids.read()

    def get_piece(self, piece: int) -> PieceDef:
        return calls.course_get_piece(self, piece)

    @one_then_keywords(PieceDef)
    def change_piece(self, piece: int, changes: PieceDef) -> None:
        """What is not given stays as it is."""
        calls.course_change_piece(self, piece, overlay(self.get_piece(piece), changes))

    def remove_piece(self, piece: int) -> None:
        calls.course_remove_piece(self, piece)

    def wire(self, plate: int, target: int, wired: bool = True) -> None:
        """Lets a plate open a door or a goal, or drive a mover."""
        calls.course_wire(self, plate, target, wired)

    def wires(self, piece: int) -> list[int]:
        return calls.course_wires(self, piece)

    def pieces(
        self, bounds: Bounds | None = None, kinds: Iterable[PieceKind] = PieceKind
    ) -> list[int]:
        """Those of these kinds that overlap or touch the bounds; by default, all."""
        return calls.course_pieces(self, bounds, sum({1 << kind for kind in kinds}))

    def edits(self, revision: int) -> list[Bounds]:
        """Where it has changed since that revision."""
        return calls.course_edits(self, revision)

    def mechanism_of(self, piece: int) -> int | None:
        mechanism = calls.course_mechanism_of(self, piece)
        return None if mechanism == NO_INDEX else mechanism

    def piece_of(self, mechanism: int) -> int | None:
        return calls.course_piece_of(self, mechanism) or None

    def advance(self, mechanisms: Iterable[Mechanism], seconds: float) -> list[Mechanism]:
        """The mechanisms as they will be, with the plates staying as they are."""
        return calls.course_advance(self, mechanisms, seconds)

    def predict(self, mechanism: int, pressed: bool, seconds: float, state: Mechanism) -> Mechanism:
        return calls.course_predict(self, mechanism, pressed, seconds, state)

    def mechanism_bounds(self, mechanism: int, state: Mechanism) -> list[Bounds]:
        return calls.course_mechanism_bounds(self, mechanism, state)

    def draw(self, draw: Draw, observation: Observation | None = None) -> None:
        calls.course_draw(self, observation, draw)


class Body(Object):
    """The built-in physics, as a pure step from a state and keys to a state."""

    @one_then_keywords(BodyDef)
    def __init__(self, course: Course, figures: BodyDef) -> None:
        self._become(calls.body_create(course, figures))

    def get_def(self) -> BodyDef:
        return calls.body_get_def(self)

    def place(self, motion: Motion, mechanisms: Iterable[Mechanism] = ()) -> BodyState:
        return calls.body_place(self, motion, mechanisms)

    def step(self, state: BodyState, keys: int, mechanisms: Iterable[Mechanism] = ()) -> BodyState:
        return calls.body_step(self, state, keys, mechanisms)


class Stage(Object):
    """A live side-view game, for those who have none of their own."""

    def __init__(self, course: Course) -> None:
        self._become(calls.stage_create(course))

    @property
    def info(self) -> StageInfo:
        return calls.stage_get_info(self)

    @keywords(CharacterDef)
    def add_character(self, character: CharacterDef) -> int:
        """Returns its number. Its position is the middle of its feet."""
        return calls.stage_add_character(self, character)

    def remove_character(self, character: int) -> None:
        calls.stage_remove_character(self, character)

    def step(self, keys: Iterable[int] = ()) -> None:
        """One frame, with the keys that each character holds."""
        calls.stage_step(self, keys)

    def observe(self) -> Observation:
        """A copy, which later steps leave alone."""
        return calls.stage_observe(self)

    @property
    def events(self) -> list[StageEvent]:
        return calls.stage_events(self)

    def push(self, character: int, velocity: Point) -> None:
        calls.stage_push(self, character, velocity)

    def teleport(self, character: int, position: Point) -> None:
        calls.stage_teleport(self, character, position)

    def send_to_checkpoint(self, character: int) -> None:
        calls.stage_send_to_checkpoint(self, character)

    def set_mechanism(self, mechanism: int, state: Mechanism) -> None:
        calls.stage_set_mechanism(self, mechanism, state)
