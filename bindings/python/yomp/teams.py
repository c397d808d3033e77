"""Teams that win a side-view level together."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable
from typing import Any

from ._generated import calls
from ._generated.enums import UNLIMITED, Keys
from ._generated.records import MemberDef, MemberInfo, Observation, TeamDef, TeamInfo, TeamPart
from ._objects import Object
from ._packing import PACKERS, Packing, checked_callable
from ._values import keywords, one_then_keywords
from .courses import Course

__all__ = ["Team"]


class Team(Object):
    """Works out who holds which plate and who passes meanwhile, and presses the keys."""

    @one_then_keywords(TeamDef)
    def __init__(self, course: Course, team: TeamDef) -> None:
        self._become(calls.team_create(course, team))

    @property
    def info(self) -> TeamInfo:
        return calls.team_get_info(self)

    @keywords(MemberDef)
    def add_member(self, member: MemberDef) -> None:
        calls.team_add_member(self, member)

    def remove_member(self, character: int) -> None:
        calls.team_remove_member(self, character)

    def get_member(self, character: int) -> MemberInfo:
        return calls.team_get_member(self, character)

    def set_person(self, character: int, person: bool = True) -> None:
        calls.team_set_person(self, character, person)

    def step(self, observation: Observation, keys: Iterable[int] = ()) -> list[Keys]:
        """Decides a frame, and returns each character's keys. Persons and others keep theirs."""
        return calls.team_step(self, observation, keys)

    def plan(self, observation: Observation, budget: int = UNLIMITED) -> None:
        calls.team_plan(self, observation, budget)

    @property
    def parts(self) -> list[TeamPart]:
        """The plan, in order."""
        return calls.team_parts(self)


def pack_wiring(wiring: Any, what: str, packing: Packing) -> int | None:
    checked_callable(wiring, what)

    def rewire(_: int, address: int, count: int) -> None:
        flags: Any = (ctypes.c_bool * count).from_address(address or 0)
        active = flags[:]
        wiring(active)
        flags[:] = active

    return packing.callback("yomp_wiring", rewire)


PACKERS["yomp_wiring"] = pack_wiring
