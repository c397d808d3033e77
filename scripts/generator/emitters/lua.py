"""The tables that describe the API to the Lua module, and its LuaLS annotations."""

from __future__ import annotations

import textwrap

from ..model import Api, Function, Kind, Returns, Role, Struct, camel
from . import _lua_facts as facts
from ._lua_manual import annotation_of, class_of, constants, may_be_none, signatures
from ._lua_view import LuaFunction, LuaSlot, LuaType, View, short

OWNS = ["bindings/lua/raw/*"]
NOTICE = "Generated from include/yomp by scripts/generate. Do not edit."
OPENING = [f"/* {NOTICE} */", "/* clang-format off */", "/* NOLINTBEGIN */"]
CLOSING = ["", "/* NOLINTEND */", ""]


def if_level(level: bool, lines: list[str], otherwise: str = "") -> list[str]:
    if not level or not lines:
        return lines
    return ["#ifdef YOMP_LUA_LEVEL", *lines, *(["#else", otherwise] if otherwise else []), "#endif"]


def slot_table(name: str, slots: list[LuaSlot]) -> list[str]:
    lines = [f"static const ylua_slot {name}[] = {{"]
    for slot in slots:
        flags = " | ".join(f"YLUA_{flag}" for flag in slot.flags) or "0"
        lines.append(
            f'    {{"{slot.name}", YLUA_{slot.role}, YLUA_T_{slot.type.name}, {flags}, {slot.at}, '
            f"{slot.count_at}, {slot.count_size}, {slot.length}}},"
        )
    return [*lines, "};"]


def raw_header(view: View) -> list[str]:
    lines = ["#ifndef YLUA_RAW_H", "#define YLUA_RAW_H", "", '#include "schema.h"', ""]
    of_levels = [f"#include <yomp/{name}>" for name in view.api.headers if view.is_level(name)]
    lines += [*if_level(True, of_levels), "", "enum {"]
    for each in view.types.values():
        lines += if_level(each.level, [f"    YLUA_T_{each.name},"])
    lines += ["    YLUA_TYPE_COUNT", "};", "", "/* These are written by hand. */"]
    lines += [f"extern const ylua_custom ylua_custom_{name};" for name in sorted(facts.CUSTOM)]
    for name in sorted(set(facts.AFTER.values())):
        lines.append(f"void ylua_after_{name}(ylua_call *call, const ylua_argument *arguments);")
    lines += ["", "/* Reached by other names:"]
    lines += [f" *   yomp_{name}: {what}" for name, what in facts.COVERED.items()]
    lines += [" */", *(f"/* Unreachable: {name} */" for name in view.unbound)]
    return [*lines, "", "#endif"]


def init_call(struct: Struct, init: Function) -> list[str]:
    """Each further parameter is an object of the call's, its scale, or one of the table's keys."""
    lines, arguments = [], [f"({struct.name} *)data", f"sizeof({struct.name})"]
    for param in init.params[2:]:
        c_type = param.type
        if param.role is Role.OBJECT:
            arguments.append(f"({c_type})ylua_find(call, YLUA_TYPE({short(c_type.name)}))")
        elif param.name == "scale":
            arguments.append("ylua_scale(call, table)")
        else:
            of = short(c_type.name) if c_type.kind is Kind.ENUM else c_type.base
            lines.append(f"{c_type} {param.name} = 0;")
            lines.append(
                f'ylua_read_key(call, table, "{param.name}", YLUA_TYPE({of}), &{param.name});'
            )
            arguments.append(param.name)
    return [*lines, f"{init.name}({', '.join(arguments)});"]


def fill_function(view: View, struct: Struct) -> list[str]:
    body = ["(void)call, (void)table;", *init_call(struct, view.api.functions[struct.init])]
    for other in view.api.functions.values():
        if other.fills == struct.name and other.name != struct.init:
            needed = short(other.having(Role.OBJECT)[0].type.name)
            body.append(f"if (ylua_find(call, YLUA_TYPE({needed})))")
            body.append("    " + init_call(struct, other)[-1])
    head = f"static void fill_{short(struct.name)}(ylua_call *call, int table, void *data) {{"
    return [head, *(f"    {line}" for line in body), "}"]


def type_parts(view: View, each: LuaType) -> tuple[list[str], str]:
    """What a type's row refers to, and that row."""
    name, struct, lines = each.name, each.struct, []
    if each.names:
        lines.append(f"static const ylua_name names_{name}[] = {{")
        lines += [*(f'    {{"{word}", {value}}},' for word, value in each.names.items()), "};"]
    if each.fields:
        lines += slot_table(f"fields_{name}", each.fields)
    if struct and struct.init:
        lines += fill_function(view, struct)
    if each.destroy:
        lines.append(
            f"static void destroy_{name}(void *it) {{ {each.destroy}((yomp_{name} *)it); }}"
        )
    cells = [
        f'"{name}"',
        f"YLUA_{each.kind}",
        each.size,
        str(len(each.names or each.fields)),
        f"names_{name}" if each.names else "NULL",
        f"fields_{name}" if each.fields else "NULL",
        "true" if struct and struct.sized else "false",
        f"fill_{name}" if struct and struct.init else "NULL",
        f"&ylua_custom_{name}" if name in facts.CUSTOM else "NULL",
        f"destroy_{name}" if each.destroy else "NULL",
    ]
    return lines, f"    {{{', '.join(cells)}}},"


def raw_types(view: View) -> list[str]:
    lines, rows = ['#include "binding.h"', ""], []
    for each in view.types.values():
        parts, row = type_parts(view, each)
        lines += if_level(each.level, parts)
        rows += if_level(each.level, [row])
    lines += ["", "const ylua_type ylua_types[] = {", *rows, "};"]
    lines += ["", "const ylua_name ylua_constants[] = {"]
    lines += [f'    {{"{name[5:]}", {name}}},' for name in constants(view)]
    return [*lines, "    {NULL, 0}", "};"]


def thunk(function: Function) -> list[str]:
    arguments = [f"ARG({param.type}, {index + 1})" for index, param in enumerate(function.params)]
    result = "" if function.returns is Returns.NOTHING else f"ARG({function.result}, 0) = "
    return [
        f"static void call_{short(function.name)}(ylua_argument *a) {{",
        f"    {result}{function.name}({', '.join(arguments)});",
        "}",
    ]


def function_row(function: LuaFunction) -> str:
    name = short(function.source.name)
    cells = [
        f'"{function.name}"',
        f"YLUA_T_{function.owner}" if function.owner else "-1",
        f"call_{name}",
        f"slots_{name}",
        str(len(function.slots)),
        "true" if function.expires else "false",
        function.dropped,
        f"ylua_after_{facts.AFTER[name]}" if name in facts.AFTER else "NULL",
    ]
    return f"    {{{', '.join(cells)}}},"


def raw_functions(view: View) -> list[str]:
    lines = ['#include "binding.h"', "", "#define AT(index) ((index) * sizeof(ylua_argument))"]
    lines += ["#define ARG(type, index) (*(type *)(void *)&a[index])", ""]
    rows = []
    for function in view.functions:
        level, name = function.source.library != "yomp", short(function.source.name)
        lines += if_level(
            level, thunk(function.source) + slot_table(f"slots_{name}", function.slots)
        )
        lacking = f'    {{"{function.name}", -1, NULL, NULL, 0, false, 0, NULL}},'
        rows += if_level(level, [function_row(function)], "" if function.owner else lacking)
    rows.append("    {NULL, -1, NULL, NULL, 0, false, 0, NULL}")
    return [*lines, "", "const ylua_function ylua_functions[] = {", *rows, "};"]


def comment(text: str) -> list[str]:
    return [f"---{line}" for line in textwrap.wrap(text, 97)]


def given_structs(view: View) -> set[str]:
    """Those that a game writes, whose keys may all be left out."""
    pending = [slot for each in view.functions for slot in each.slots]
    pending = [slot for slot in pending if slot.role in ("VALUE", "POINTER", "ARRAY")]
    found = {"leaf", "whereabouts"}
    while pending:
        each = pending.pop().type
        if each.name not in found:
            found.add(each.name)
            pending += each.fields
    return found


def annotate_type(view: View, each: LuaType, given: bool) -> list[str]:
    lines = ["", *comment(view.in_lua_words(each.doc))]
    if each.kind == "ENUM":
        return [*lines, f"---@alias {class_of(each)}", *(f'---| "{word}"' for word in each.names)]
    lines.append(f"---@class {class_of(each)}")
    if each.kind == "SET":
        lines += [f"---@field {word}? boolean" for word in each.names]
        return [*lines, '---@field [string] boolean? the game\'s own bits: "extra1" and so on']
    for slot in each.fields:
        optional = given or may_be_none(slot, slot.doc)
        is_option = bool(given and each.struct and (each.struct.init or each.name == "blow"))
        text = (
            f"{annotation_of(slot, is_option)} {'# ' * bool(slot.doc)}{view.in_lua_words(slot.doc)}"
        )
        lines.append(f"---@field {slot.name}{'?' * optional} {text}".rstrip())
    return [*lines, f"local {camel(each.name)} = {{}}"] if each.kind == "OBJECT" else lines


def meta_file(view: View) -> list[str]:
    lines = ["---@meta yomp", f"-- {NOTICE}", "", "---@class yomp"]
    lines += [f"---@field {name[5:]} integer" for name in constants(view)]
    lines += ["---@field HAS_LEVEL_READERS boolean", "local yomp = {}", ""]
    lines += ["---@class yomp.Vec2", "---@field x number", "---@field y number", ""]
    lines.append("---@alias yomp.Point yomp.Vec2|number[]")
    lines += [f"---@alias yomp.{name} {meaning}" for name, meaning in facts.ALIASES.items()]
    given = given_structs(view)
    for each in view.types.values():
        if each.kind in ("ENUM", "SET", "STRUCT", "OBJECT"):
            lines += annotate_type(view, each, each.name in given)
    for function in signatures(view):
        lines += ["", *comment(function.doc)]
        for name, of in function.params.items():
            lines.append(f"---@param {name}{'?' * of.endswith('?')} {of.removesuffix('?')}")
        lines += [f"---@return {of} {name}" for name, of in function.results.items()]
        owner, colon, method = function.name.partition(":")
        name = f"{camel(owner)}:{method}" if colon else owner
        lines.append(f"function {name}({', '.join(function.params)}) end")
    return [*lines, "", "return yomp", ""]


def emit(api: Api) -> dict[str, str]:
    view = View(api)
    parts = {"raw.h": raw_header, "raw_types.c": raw_types, "raw_functions.c": raw_functions}
    files = {name: [*OPENING, *part(view), *CLOSING] for name, part in parts.items()}
    texts = {f"bindings/lua/raw/{name}": "\n".join(lines) for name, lines in files.items()}
    return {**texts, "bindings/lua/types/yomp.lua": "\n".join(meta_file(view))}
