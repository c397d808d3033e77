"""C's names, types and comments as C# has them."""

from __future__ import annotations

import enum
import re
import textwrap
from xml.sax.saxutils import escape

from ..model import Api, Kind, Role, Slot, Struct, Type, camel

# Counts and indices are ints, as everywhere in .NET. So UINT32_MAX, which means "none", is -1.
SCALARS = {
    "void": "void",
    "bool": "byte",
    "char": "byte",
    "float": "float",
    "double": "double",
    "size_t": "nuint",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "int",
    "int64_t": "long",
    "uint64_t": "ulong",
    "yomp_id": "Id",
    "yomp_color": "uint",
}

# Where the plain name is taken by System.IO or by UnityEngine, in code that every game has.
RENAMED = {
    "yomp_path": "PathResult",
    "yomp_physics": "BodyPhysics",
}

# Written by hand, as is every struct that holds callbacks and has no defaults.
BY_HAND = {
    "yomp_argument",
    "yomp_brain_line",
    "yomp_error",
    "yomp_level_rule",
    "yomp_observation",
    "yomp_rig",
    "yomp_turn",
}

KEYWORDS = {"base", "class", "event", "fixed", "in", "lock", "object", "out", "params", "value"}


class Form(enum.Enum):
    """What a C struct becomes."""

    PLAIN = enum.auto()  # a public struct with the same layout
    REPORT = enum.auto()  # a read-only struct, with copies of its texts
    DEF = enum.auto()  # a class that starts with the defaults
    BY_HAND = enum.auto()  # a type with a ToRaw(Call) method


def form_of(struct: Struct) -> Form:
    roles = {field.role for field in struct.fields}
    if struct.init:
        return Form.DEF
    if struct.name in BY_HAND or roles & {Role.CALLBACK, Role.ARRAY, Role.INPUT, Role.FIXED}:
        return Form.BY_HAND
    return Form.REPORT if roles & {Role.STRING, Role.TEXT, Role.OBJECT} else Form.PLAIN


def form_of_type(api: Api, kind: Type) -> Form:
    return form_of(api.structs[kind.name]) if kind.kind is Kind.STRUCT else Form.PLAIN


def public_name(name: str) -> str:
    return RENAMED.get(name) or camel(name.lower())


def local_name(name: str) -> str:
    first, *rest = name.split("_")
    word = first + "".join(part.capitalize() for part in rest)
    return f"@{word}" if word in KEYWORDS else word


def public_type(kind: Type) -> str:
    """Of one item, as a game sees it."""
    if kind.kind in (Kind.BOOL, Kind.CHAR):
        return "bool" if kind.kind is Kind.BOOL else "string"
    return SCALARS.get(kind.name) or public_name(kind.name)


def raw_item(api: Api, kind: Type) -> str:
    if kind.kind in (Kind.OBJECT, Kind.CALLBACK):
        return "IntPtr"
    if form_of_type(api, kind) is not Form.PLAIN:
        return kind.name
    return SCALARS.get(kind.name) or public_name(kind.name)


def raw_type(api: Api, kind: Type) -> str:
    """Blittable, so that no runtime marshals anything."""
    opaque = kind.kind in (Kind.OBJECT, Kind.CALLBACK)
    return raw_item(api, kind) + "*" * (kind.pointers - opaque)


def to_raw(slot: Slot, value: str) -> str:
    return f"(byte)({value} ? 1 : 0)" if slot.type.kind is Kind.BOOL else value


def from_raw(kind: Type, value: str) -> str:
    return f"{value} != 0" if kind.kind is Kind.BOOL else value


def mention(api: Api, name: str) -> str:
    """What a name in a comment is called here."""
    for each in api.enums.values():
        for member in each.members:
            if member.name == name:
                return f"{public_name(each.name)}.{camel(member.short.lower())}"
    if name in api.constants:
        return f"Constants.{public_name(name)}"
    function = api.functions.get(name)
    if function and function.owner:
        return f"{public_name(function.owner)}.{camel(function.short)}"
    return public_name(name)


def summary(api: Api, name: str, comment: str) -> list[str]:
    """An XML comment. Sentences about what only C has to do are left out."""
    sentences = re.split(r"(?<=\.) +", " ".join(comment.split()))
    kept = [each for each in sentences if not re.search(r"YOMP_INIT|`stride`|not grow", each)]
    text = escape(" ".join(kept)).replace("NULL", "null")
    text = re.sub(r"`(\w+)`", lambda found: f"<c>{camel(found[1])}</c>", text).replace("`", "")
    text = re.sub(
        r"\b((?:yomp|YOMP)_\w+)(\(\))?", lambda found: f"<c>{mention(api, found[1])}</c>", text
    )
    title = name.lower().removeprefix("yomp_").replace("_", " ").capitalize()
    if not text[:1].isupper():
        text = f"{title}: {text}" if text else title
    whole = f"<summary>{text.rstrip('.')}.</summary>"
    return [f"/// {line}" for line in textwrap.wrap(whole, 88, break_long_words=False)]


def block(head: str, body: list[str]) -> list[str]:
    while body and not body[-1]:
        body = body[:-1]
    return [head, "{", *(f"    {line}" if line else "" for line in body), "}", ""]
