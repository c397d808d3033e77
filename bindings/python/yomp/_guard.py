"""Refuses a call that would disturb one under way, whether from a callback or another thread."""

from __future__ import annotations

import enum
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from .errors import StateError

if TYPE_CHECKING:
    from ._objects import Object

CALLBACK_FAILED = 8  # YOMP_ERROR_CALLBACK


class Allows(enum.Enum):
    """What a call's own callbacks may do to an object that it uses."""

    NOTHING = enum.auto()
    READING = enum.auto()
    ANYTHING = enum.auto()


class Call:
    """A call of the library, as a context. Leaving it raises what a callback raised."""

    __slots__ = ("alone", "failure", "objects", "thread")

    def __init__(self, objects: list[tuple[Object, bool]], alone: bool = False) -> None:
        self.objects = objects  # each with whether it is written
        self.alone = alone  # it may share its objects with no other call
        self.thread = threading.get_ident()
        self.failure: BaseException | None = None

    def uses(self) -> Iterator[tuple[Object, bool, Allows]]:
        for each, writes in self.objects:
            loose = writes and each._reentrant
            yield each, writes, Allows.ANYTHING if loose else DIRECT[writes]
            for other, written in each._all_needs(writes):
                yield other, written, Allows.ANYTHING if loose else Allows.READING

    def obstacle(self) -> Object | None:
        """An object that this call and another cannot both use."""
        mine = list(self.uses())
        for other in tuple(ACTIVE):
            for used, written, allows in () if other is self else other.uses():
                for wanted, writes, _ in mine:
                    if wanted is not used:
                        continue
                    if other.thread != self.thread:
                        clash = writes or written
                    elif allows is Allows.ANYTHING:
                        clash = writes and self.alone
                    else:
                        clash = writes or allows is Allows.NOTHING
                    if clash:
                        return used
        return None

    def __enter__(self) -> Call:
        # Joining first means that of two threads which race, at least one sees the other.
        ACTIVE.append(self)
        busy = self.obstacle() if len(ACTIVE) > 1 else None
        if busy is not None:
            ACTIVE.remove(self)
            raise StateError(
                f"the {type(busy).__name__} is in use by a call that has not returned",
                "do this after it, not from its callback or from another thread",
            )
        return self

    def __exit__(self, *_: object) -> None:
        ACTIVE.remove(self)
        for _turn in range(len(POSTPONED)):
            if POSTPONED:
                POSTPONED.pop(0)()
        if self.failure is not None:
            try:
                raise self.failure
            finally:
                self.failure = None


DIRECT = {True: Allows.NOTHING, False: Allows.READING}
ACTIVE: list[Call] = []
POSTPONED: list[Callable[[], None]] = []  # what the garbage collector could not free at once


def current_call() -> Call:
    thread = threading.get_ident()
    return next(call for call in reversed(tuple(ACTIVE)) if call.thread == thread)


def guarded(callback: Callable[..., int | None]) -> Callable[..., int]:
    """Carries an exception past the C frames, to the call that led to the callback."""

    def run(*arguments: Any) -> int:
        try:
            return callback(*arguments) or 0
        except BaseException as failure:
            call = current_call()
            if call.failure is None:
                call.failure = failure
            return CALLBACK_FAILED

    return run
