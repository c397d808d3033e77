"""The public API as data. Names are those of C, and every dict is in the order of declaration."""

from __future__ import annotations

import enum
from dataclasses import dataclass, field
from typing import Union


class HeaderError(Exception):
    """A declaration that the generator cannot classify."""


class Kind(enum.Enum):
    """What a type is, once its pointers and its array length are taken off."""

    VOID = enum.auto()
    BOOL = enum.auto()
    CHAR = enum.auto()
    INTEGER = enum.auto()  # also yomp_id and yomp_color
    REAL = enum.auto()
    ENUM = enum.auto()  # also yomp_status and yomp_keys
    STRUCT = enum.auto()
    OBJECT = enum.auto()  # opaque
    CALLBACK = enum.auto()


class Role(enum.Enum):
    """What a parameter or a field is for."""

    VALUE = enum.auto()  # a number, a bool, an enum or a struct, by value
    STRING = enum.auto()  # const char *
    OBJECT = enum.auto()  # an opaque object
    INPUT = enum.auto()  # one struct that is read, such as a def
    ARRAY = enum.auto()  # many: see `count`, `stride` and `extent`. Written to unless it is const
    COUNT = enum.auto()  # of the ARRAY or ARRAYs that name it
    STRIDE = enum.auto()  # of the ARRAY or LIST that names it
    SIZE = enum.auto()  # struct_size
    CALLBACK = enum.auto()  # type.name is a key of Api.callbacks
    CONTEXT = enum.auto()  # the void * that callbacks get back
    MEMORY = enum.auto()  # any other void *: see `extent`

    # Parameters only.
    OUTPUT = enum.auto()  # one number or struct that is filled
    UPDATED = enum.auto()  # one struct that is read and then written
    CREATED = enum.auto()  # gets an object that the caller must destroy
    BORROWED = enum.auto()  # gets an object that belongs to the first parameter
    LIST = enum.auto()  # (items, capacity, stride), copied out
    BYTES = enum.auto()  # (bytes, capacity, size), copied out; NULL counts them
    CAPACITY = enum.auto()
    TOTAL = enum.auto()  # gets how many the LIST or the BYTES has, where the result is a status
    ERROR = enum.auto()

    # Fields only.
    TEXT = enum.auto()  # char[N], ending with a 0 byte
    FIXED = enum.auto()  # any other T[N]; `count` may say how many are in use
    RESERVED = enum.auto()


class Returns(enum.Enum):
    NOTHING = enum.auto()
    STATUS = enum.auto()
    VALUE = enum.auto()
    TOTAL = enum.auto()  # how many the LIST has
    STRING = enum.auto()  # or NULL
    BORROWED = enum.auto()  # an object that belongs to the first parameter, or NULL
    MEMORY = enum.auto()  # see Function.extent


@dataclass(frozen=True)
class Type:
    name: str  # "double", "yomp_vec2"; for a callback in a struct, "yomp_draw_line"
    kind: Kind
    base: str  # the C type under an enum or an alias, such as "int32_t"; otherwise `name`
    const: bool = False  # of what is pointed at
    pointers: int = 0
    length: int = 0  # of an array in a struct

    def __str__(self) -> str:
        """As in C, without the length."""
        return f"{'const ' * self.const}{self.name} {'*' * self.pointers}".strip()


@dataclass
class Slot:
    """A parameter or a field."""

    name: str
    type: Type
    role: Role = Role.VALUE
    doc: str = ""
    default: str = ""  # in the words of the comment, such as "0.3 x scale"
    nullable: bool = False  # of an OBJECT or an INPUT
    count: str = ""  # the slot that counts this one
    stride: str = ""  # the slot with its stride in bytes
    extent: str = ""  # with no `count`: how many there are, such as "columns * rows"


@dataclass
class Declaration:
    name: str
    header: str  # "world.h"
    line: int
    doc: str  # its own comment, or that of the group that it stands in
    source: str  # its C text, with the comments inside it
    grouped: bool  # it follows the one before with no blank line and no comment of its own


@dataclass
class Note(Declaration):
    """A comment that stands alone, or a macro or an inline function that only C can use."""


@dataclass
class Constant(Declaration):
    value: int | str


@dataclass
class Alias(Declaration):
    base: str


@dataclass
class Member:
    name: str  # "YOMP_SHAPE_SOLID"
    short: str  # "SOLID"
    value: int
    doc: str


@dataclass
class Enum(Declaration):
    base: str  # "int32_t"; or "" for a group of plain constants, whose name is ""
    members: list[Member]
    flags: bool  # its members are bits


@dataclass
class Callback(Declaration):
    result: Type
    params: list[Slot]


@dataclass
class Struct(Declaration):
    fields: list[Slot]
    # The name of the function that fills in its defaults. Without one, start from zeros.
    init: str = ""

    @property
    def sized(self) -> bool:
        return self.fields[0].role is Role.SIZE


@dataclass
class Object(Declaration):
    destroy: str = ""  # "" for one that is only ever borrowed
    creators: list[str] = field(default_factory=list)
    methods: list[str] = field(default_factory=list)  # the others that take it first
    lasts_until: list[str] = field(default_factory=list)  # a borrowed one dies at these calls


@dataclass
class Function(Declaration):
    result: Type
    params: list[Slot]
    returns: Returns = Returns.NOTHING
    extent: str = ""  # of Returns.MEMORY
    library: str = "yomp"  # or "yomp_level"
    owner: str = ""  # the object that it is a method of, creates or destroys
    short: str = ""  # its name without "yomp_" or its owner's: "add_shape"
    fills: str = ""  # of an ..._init function: the struct that it gives defaults
    # (holder, held): after the call, the first uses the second, and must not be used without it.
    # Each is a parameter, or a parameter's field as "def.brain", which may be NULL.
    keeps: list[tuple[str, str]] = field(default_factory=list)

    def having(self, *roles: Role) -> list[Slot]:
        return [param for param in self.params if param.role in roles]


Item = Union[Note, Constant, Alias, Enum, Callback, Struct, Object, Function]


@dataclass
class Header:
    name: str
    doc: str  # with its line breaks and indentation
    library: str
    items: list[Item]


@dataclass
class Api:
    headers: dict[str, Header] = field(default_factory=dict)  # each after those that it includes
    constants: dict[str, Constant] = field(default_factory=dict)  # macros, and untyped enums
    aliases: dict[str, Alias] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    callbacks: dict[str, Callback] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    objects: dict[str, Object] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)  # exported ones: no inlines


def camel(name: str) -> str:
    """yomp_grid_query becomes GridQuery."""
    return "".join(word.capitalize() for word in name.removeprefix("yomp_").split("_"))
