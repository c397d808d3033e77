"""What editors show of the Lua module: each function's comment and LuaLS types."""

from __future__ import annotations

from dataclasses import dataclass

from ..model import camel
from . import _lua_facts as facts
from ._lua_view import GIVEN, LuaFunction, LuaSlot, LuaType, View

PLAIN = {
    "BOOLEAN": "boolean",
    "SIGNED": "integer",
    "UNSIGNED": "integer",
    "HASH": "string",
    "REAL": "number",
    "STRING": "string",
}
KEYWORDS = {"end", "function", "goto", "in", "local", "repeat", "until", "then"}


@dataclass
class Signature:
    name: str
    doc: str
    params: dict[str, str]  # a "?" after a type marks what may be nil
    results: dict[str, str]


def class_of(each: LuaType) -> str:
    return PLAIN.get(each.kind) or f"yomp.{camel(each.name)}"


def annotation_of(slot: LuaSlot, given: bool) -> str:
    if slot.annotation:
        return slot.annotation
    name = class_of(slot.type)
    if given and slot.type.kind == "VECTOR":
        name = "yomp.Point"
    elif given and slot.type.kind in ("HASH", "SET"):
        name += "|integer" if slot.type.kind == "HASH" else "|string[]|string|integer"
    elif given and slot.type.name in facts.ADOPTS:
        name += f"|yomp.{camel(facts.ADOPTS[slot.type.name])}"
    if slot.role in ("ARRAY", "FIXED", "LIST", "KEYS"):
        return f"({name})[]" if "|" in name else f"{name}[]"
    return name


def may_be_left_out(slot: LuaSlot) -> bool:
    has_defaults = slot.role == "POINTER" and slot.type.struct and slot.type.struct.init
    flagged = {"NULLABLE", "UNLIMITED", "NO_ID"} & set(slot.flags)
    return bool(has_defaults or flagged or slot.role == "ARRAY")


def may_be_none(slot: LuaSlot, doc: str) -> bool:
    if slot.type.kind == "OBJECT":
        return slot.role == "RESULT" and "NULL" in doc
    is_index = "UNLIMITED" in slot.flags and ("NO_INDEX" in doc or "ANYONE" in doc)
    return is_index or ("NO_ID" in slot.flags and " 0" in f" {doc}" and slot.role != "OUTPUT")


def signature_of(view: View, function: LuaFunction) -> Signature:
    doc = function.source.doc
    new = Signature(function.name, view.in_lua_words(doc), {}, {})
    for slot in function.slots:
        name = f"{slot.name}_" if slot.name in KEYWORDS else slot.name
        if slot.role in GIVEN:
            new.params[name] = annotation_of(slot, True) + "?" * may_be_left_out(slot)
        if "RETURNED" in slot.flags or slot.role not in (*GIVEN, "ERROR"):
            new.results[name] = annotation_of(slot, False) + "?" * may_be_none(slot, doc)
    if function.owner:
        del new.params[next(iter(new.params))]
    if any(slot.role in ("LIST", "KEYS") for slot in function.slots):
        new.params["into"] = "table?"
    return new


def signatures(view: View) -> list[Signature]:
    found = [signature_of(view, function) for function in view.functions]
    found += [Signature(name, *rest) for name, rest in facts.WRITTEN.items()]
    for each in view.types.values():
        if each.destroy:
            doc = "Frees it, once nothing else holds it. The collector does so too, in time."
            found.append(Signature(f"{each.name}:close", doc, {}, {}))
        if each.kind == "OBJECT":
            doc = "False once it is closed or has expired."
            found.append(Signature(f"{each.name}:is_open", doc, {}, {"open": "boolean"}))
    return found


def constants(view: View) -> list[str]:
    """The numbers that Lua has no other word for."""
    named = {value for each in view.types.values() for value in each.names.values()}
    named |= {"YOMP_KEY_EXTRA"}
    return [
        name
        for name, constant in view.api.constants.items()
        if isinstance(constant.value, int)
        and name not in named
        and not view.is_level(constant.header)
    ]
