"""The .script_api from which Defold's editor completes and explains the module's names."""

from __future__ import annotations

import json

from ..model import Api, camel
from ._lua_manual import Signature, constants, signatures
from ._lua_view import View

PLAIN = {"integer": "number", "number": "number", "boolean": "boolean", "string": "string"}


def type_of(view: View, annotation: str) -> str:
    """Of a choice, the first."""
    first = annotation.removesuffix("?").split("|")[0]
    if annotation.removesuffix("?").endswith("[]"):
        return "table"
    if first in ("yomp.Vec2", "yomp.Point"):
        return "vector3"
    kinds = {f"yomp.{camel(each.name)}": each.kind for each in view.types.values()}
    named = {"ENUM": "string", "OBJECT": "userdata"}.get(kinds.get(first, ""), "table")
    return {**PLAIN, "any": "string", "userdata": "userdata"}.get(first, named)


def describe(view: View, annotation: str) -> str:
    for each in view.types.values():
        if annotation.removesuffix("?").removesuffix("[]") == f"yomp.{camel(each.name)}":
            words = [slot.name for slot in each.fields] or list(each.names)
            lead = "a list, each with " if "[]" in annotation else ""
            return f"{lead}{', '.join(words)}" if words else each.name
    return annotation.removesuffix("?")


def values(view: View, heading: str, named: dict[str, str]) -> list[str]:
    lines = [f"    {heading}:"] if named else []
    for name, annotation in named.items():
        optional = "optional: " if annotation.endswith("?") else ""
        lines += [f"    - name: {json.dumps(name)}", f"      type: {type_of(view, annotation)}"]
        lines.append(f"      desc: {json.dumps(optional + describe(view, annotation))}")
    return lines


def member(view: View, name: str, function: Signature) -> list[str]:
    lines = [f"  - name: {name}", "    type: function", f"    desc: {json.dumps(function.doc)}"]
    lines += values(view, "parameters", function.params)
    return lines + values(view, "returns", function.results)


def emit(api: Api) -> dict[str, str]:
    view = View(api)
    lines = ["# Generated from include/yomp by scripts/generate. Do not edit."]
    lines += ["- name: yomp", "  type: table", "  desc: Navigation for 2D games.", "  members:"]
    for name in constants(view):
        doc = json.dumps(view.in_lua_words(api.constants[name].doc))
        lines += [f"  - name: {name[5:]}", "    type: number", f"    desc: {doc}"]

    # The format has no classes, so an object's methods are told of with the call that makes it.
    of_levels = {each.name for each in view.functions if each.source.library != "yomp"}
    functions = [each for each in signatures(view) if each.name not in of_levels]
    for function in functions:
        if function.name.startswith("yomp."):
            name = function.name.removeprefix("yomp.")
            methods = [
                f"`{each.name}({', '.join(each.params)})`"
                for each in functions
                if each.name.startswith(f"{name}:")
            ]
            if methods:
                function.doc = f"{function.doc} Methods: {', '.join(methods)}.".strip()
            lines += member(view, name, function)
    return {"bindings/defold/yomp/api/yomp.script_api": "\n".join([*lines, ""])}
