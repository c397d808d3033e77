"""The bases of the plain values: points, enums and records."""

from __future__ import annotations

import functools
import inspect
import os
import re
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from inspect import Parameter
from typing import Any, ClassVar, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from . import _native
from ._generated import raw

__all__ = ["Cell", "CellLike", "FilePath", "Point", "Record", "Tiles", "Vec2"]


class Vec2(NamedTuple):
    x: float
    y: float


class Cell(NamedTuple):
    column: int
    row: int


class Point(Protocol):
    """Any two numbers: a tuple, a Vec2, a pygame.Vector2, a row of a NumPy array."""

    def __iter__(self) -> Iterator[float]: ...


CellLike = Iterable[int]
FilePath = str | os.PathLike[str]

# Rows of numbers, a 2D array, or lines of text in which " " and "." are 0.
Tiles = Iterable[Iterable[int]] | Iterable[str]


def c_name(kind: type) -> str:
    return "yomp" + re.sub("([A-Z])", r"_\1", kind.__name__).lower()


class Named(IntEnum):
    """As text, it is the library's own word for it."""

    def __str__(self) -> str:
        namer = f"{c_name(type(self))}_name"
        if namer in raw.FUNCTIONS:
            return _native.text_at(_native.function(namer)(self))
        return self.name.lower().replace("_", " ")

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class Record:
    """A struct's fields, copied. One that is left out gets the library's default."""

    _positional: ClassVar[tuple[str, ...]] = ()
    _fields: ClassVar[frozenset[str]]
    _points: ClassVar[frozenset[str]]
    _c_name: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if Record in cls.__bases__:
            types = inspect.get_annotations(cls)
            cls._c_name = c_name(cls)
            cls._fields = frozenset(types)
            cls._points = frozenset(name for name in types if types[name] == "Vec2")

    def __init__(self, *values: Any, **fields: Any) -> None:
        what = type(self).__name__
        if len(values) > len(self._positional):
            names = ", ".join(self._positional) or "nothing"
            raise TypeError(f"{what} takes only {names} by position; a point is a pair, as (x, y)")
        for name, value in zip(self._positional, values, strict=False):
            if name in fields:
                raise TypeError(f"{what} got {name} twice")
            fields[name] = value
        if not self._fields.issuperset(fields):
            wrong, right = min(fields.keys() - self._fields), ", ".join(sorted(self._fields))
            raise TypeError(f"{what} has no field {wrong!r}; it has {right}")
        for name in self._points.intersection(fields):
            try:
                fields[name] = Vec2(*fields[name])
            except TypeError:
                raise TypeError(f"{name} must be two numbers, not {fields[name]!r}") from None
        vars(self).update(fields)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


Fields = ParamSpec("Fields")
First = TypeVar("First")
Second = TypeVar("Second")
Third = TypeVar("Third")
Made = TypeVar("Made")
Result = TypeVar("Result")


def _parameters(make: Any) -> list[Parameter]:
    """For help(). Type checkers get a record's from its generated class."""
    if not isinstance(make, type) or not issubclass(make, Record):
        return list(inspect.signature(make).parameters.values())
    rest = [name for name in inspect.get_annotations(make) if name not in make._positional]
    return [
        *(Parameter(it, Parameter.POSITIONAL_OR_KEYWORD, default=...) for it in make._positional),
        *(Parameter(it, Parameter.KEYWORD_ONLY, default=...) for it in rest),
    ]


def _spread(make: Callable[..., Any], leading: int, function: Callable[..., Any]) -> Any:
    @functools.wraps(function)
    def wrapper(*values: Any, **fields: Any) -> Any:
        return function(*values[:leading], make(*values[leading:], **fields))

    own = list(inspect.signature(function).parameters.values())[:leading]
    vars(wrapper)["__signature__"] = inspect.Signature([*own, *_parameters(make)])
    return wrapper


def keywords(
    make: Callable[Fields, Made],
) -> Callable[[Callable[[First, Made], Result]], Callable[Concatenate[First, Fields], Result]]:
    """Makes a function of (self, record) take the record's fields instead, with their types."""
    return functools.partial(_spread, make, 1)


def one_then_keywords(
    make: Callable[Fields, Made],
) -> Callable[
    [Callable[[First, Second, Made], Result]], Callable[Concatenate[First, Second, Fields], Result]
]:
    """The same for a function of (self, something, record)."""
    return functools.partial(_spread, make, 2)


def two_then_keywords(
    make: Callable[Fields, Made],
) -> Callable[
    [Callable[[First, Second, Third, Made], Result]],
    Callable[Concatenate[First, Second, Third, Fields], Result],
]:
    return functools.partial(_spread, make, 3)


def overlay(under: Made, over: Made) -> Made:
    """One record with the fields that are set in another."""
    return type(under)(**{**vars(under), **vars(over)})
