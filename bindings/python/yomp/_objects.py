"""How long the library's objects last.

An object is closed by its user or by the garbage collector. Its memory goes once every object that
needs it has gone too, so the library never sees a freed pointer, in whatever order they close.
"""

from __future__ import annotations

import ctypes
import sys
import weakref
from collections.abc import Iterator
from contextlib import ExitStack
from typing import ClassVar, NamedTuple, NoReturn, TypeVar

from . import _native
from ._guard import POSTPONED, Call
from ._values import c_name
from .errors import ClosedError, StateError

__all__ = ["Object"]

Self = TypeVar("Self", bound="Object")
KINDS: dict[str, type[Object]] = {}


class Need(NamedTuple):
    of: Object
    writes: bool
    parent: bool  # it was made on that one, or lent by it; otherwise it was only given it


class Object:
    """Has memory in the library. Close it, use it in a `with`, or leave it to be collected."""

    _c_name: ClassVar[str]
    _reentrant: ClassVar[bool] = False  # its callbacks may call it
    _alone: ClassVar[bool] = False  # it may not be used from a callback of what it needs
    _renewed_by: ClassVar[tuple[str, ...]] = ()  # calls that replace all that it was given
    _scale_field: ClassVar[str] = ""  # of its info

    _pointer = 0
    _open = False
    _borrowed = False
    _read_only = False
    _ended = False  # it was borrowed, and its owner has moved on
    _users = 0
    _needs: tuple[Need, ...] = ()
    _callbacks: tuple[object, ...] = ()
    _lent: tuple[weakref.ref[Object], ...] = ()

    def __init_subclass__(cls) -> None:
        if Object in cls.__bases__:
            cls._c_name = c_name(cls)
            KINDS[cls._c_name] = cls

    def __init__(self) -> None:
        raise TypeError(f"a {type(self).__name__} comes from another object")

    def close(self) -> None:
        """Afterwards, neither this nor what was made on it can be used."""
        if not self._open:
            raise ClosedError(f"the {type(self).__name__} is closed already", "close it only once")
        with Call([(self, True)], alone=True):
            self._open = False
        for each in self._loans():
            each._open = False
            each._free()
        self._free()

    @property
    def closed(self) -> bool:
        return not self._open

    def __enter__(self: Self) -> Self:
        self._check()
        return self

    def __exit__(self, *_: object) -> None:
        if self._open:
            self.close()

    def __del__(self) -> None:
        if not sys.is_finalizing():
            self._open = False
            self._free()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled: see yomp.History")

    @staticmethod
    def _wrap(kind: str, pointer: int) -> Object:
        made = object.__new__(KINDS[kind])
        made._pointer, made._open = pointer, True
        return made

    def _become(self, made: Object) -> None:
        """For constructors: takes over a new object."""
        if self._pointer:
            raise StateError(f"the {type(self).__name__} is made already", "make another")
        vars(self).update(vars(made))
        vars(made).clear()

    def _scale(self) -> float | None:
        """The length that defaults follow, where C takes it as a number."""
        if not (self._scale_field and self._pointer) or self._ended:
            return None
        info = _native.new(f"{self._c_name}_info")
        _native.function(f"{self._c_name}_get_info")(self._pointer, ctypes.addressof(info), None)
        return float(getattr(info, self._scale_field))

    def _nearest_scale(self) -> float:
        related = (self, *(other for other, _ in self._all_needs(False)))
        return next(filter(None, (each._scale() for each in related)), 1)

    def _check(self, given: bool = True) -> None:
        if not self._open:
            why = "is no longer valid" if self._borrowed else "is closed"
            remedy = "get it again, and read it before its owner changes or closes"
            raise ClosedError(
                f"the {type(self).__name__} {why}", remedy if self._borrowed else "make a new one"
            )
        for need in self._needs:
            if need.parent:
                need.of._check()
            elif given:
                self._check_given(need.of)

    def _check_given(self, other: Object) -> None:
        for each in (other, *(need for need, _ in other._all_needs(False))):
            if each._ended:
                each._check()

    def _all_needs(self, writes: bool) -> Iterator[tuple[Object, bool]]:
        for need in self._needs:
            yield need.of, writes and need.writes
            yield from need.of._all_needs(writes and need.writes)

    def _need(self, other: Object, writes: bool, parent: bool = False) -> None:
        if Need(other, writes, parent) not in self._needs:
            other._users += 1
            self._needs += (Need(other, writes, parent),)

    def _let_go(self, needs: tuple[Need, ...]) -> None:
        self._needs = tuple(need for need in self._needs if need not in needs)
        with ExitStack() as freeing:
            for need in needs:
                need.of._users -= 1
                freeing.callback(need.of._free)

    def _loans(self) -> list[Object]:
        return [each for each in (loan() for loan in self._lent) if each is not None]

    def _lend(self, kind: str, pointer: int | None, const: bool) -> Object | None:
        if not pointer:
            return None
        loans = [each for each in self._loans() if each._open]
        for each in loans:
            if (each._pointer, each._c_name, each._read_only) == (pointer, kind, const):
                return each
        lent = Object._wrap(kind, pointer)
        lent._borrowed, lent._read_only = True, const
        lent._need(self, not const, parent=True)
        self._lent = (*(loan for loan in self._lent if (it := loan()) and it._pointer),)
        self._lent += (weakref.ref(lent),)
        return lent

    def _end_loans(self, kinds: tuple[str, ...] | None = None) -> None:
        for each in self._loans():
            if kinds is None or each._c_name in kinds:
                each._end_loans()
                each._open, each._ended = False, True
                each._free()

    def _destroy(self, pointer: int) -> None:
        _native.function(f"{self._c_name}_destroy")(pointer)

    def _free(self) -> None:
        if self._open or self._users or not self._pointer:
            return
        call = Call([] if self._borrowed else [(self, True)])
        if call.obstacle() is not None:
            POSTPONED.append(self._free)
            return
        try:
            with call:
                pointer, self._pointer = self._pointer, 0
                if pointer and not self._borrowed:
                    self._destroy(pointer)
        finally:
            if self._pointer:
                POSTPONED.append(self._free)
            else:
                self._callbacks = ()
                self._let_go(self._needs)
