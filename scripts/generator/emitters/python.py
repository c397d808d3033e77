"""Python's raw layer: the layouts for ctypes, the enums, the records and a typed stub a call."""

from __future__ import annotations

import keyword
import textwrap

from ..model import Api, Enum, Function, HeaderError, Kind, Returns, Role, Slot, Struct, Type, camel

FOLDER = "bindings/python/yomp/_generated"
OWNS = [f"{FOLDER}/*.py"]

# What stands for a struct or a callback that the binding adapts by hand.
ADAPTED = {
    "yomp_draw": "yomp.Draw",
    "yomp_driver": "yomp.Driver | yomp.Crowd | yomp.Rig",
    "yomp_leaf": "yomp.Leaf",
    "yomp_level_files": "Callable[[str], bytes]",
    "yomp_parallel_for": "Executor",
    "yomp_physics": "yomp.Physics[Any] | yomp.Body",
    "yomp_sight": "Callable[[Vec2, Vec2], bool] | yomp.World | yomp.Rig",
    "yomp_wiring": "Callable[[list[bool]], None]",
}
# As read, and as given.
PAIRS = {"yomp_vec2": ("Vec2", "Point"), "yomp_cell": ("Cell", "CellLike")}
NO_RECORD = {*ADAPTED, *PAIRS, "yomp_allocator", "yomp_error", "yomp_rig", "yomp_turn"}
# These have no stub: they work on raw structs, which the binding's adapters hold.
RAW_ONLY = ("yomp_harness_", "yomp_body_get_physics")

# Fields of another type than C's suggests. None hides one that the binding works out.
FIELDS: dict[str, str | None] = {
    "yomp_character.state": "Any",
    "yomp_grid_def.costs": "Iterable[Iterable[float]]",
    "yomp_grid_def.row_stride": None,
    "yomp_grid_def.tile_bytes": None,
    "yomp_grid_def.tiles": "Tiles",
    "yomp_level_def.profile": "FilePath",
    "yomp_level_def.project": "FilePath",
    "yomp_level_rule.kind": "enums.Class | int",
    "yomp_tiles_def.columns": None,
    "yomp_tiles_def.row_stride": None,
    "yomp_tiles_def.rows": None,
    "yomp_tiles_def.shapes": None,
    "yomp_tiles_def.tile_bytes": None,
    "yomp_tiles_def.tiles": "Tiles",
    "yomp_tiles_def.value": "int | str",
}

# The fields that may be given by position. In a struct that cannot grow, all may.
POSITIONAL = {
    "yomp_actor_def": "position",
    "yomp_brain_def": "text leaves",
    "yomp_character_def": "position",
    "yomp_course_def": "size scale",
    "yomp_errand": "kind",
    "yomp_graph_def": "positions edges",
    "yomp_graph_search_def": "from to",
    "yomp_grid_def": "tiles",
    "yomp_item_def": "kind center size",
    "yomp_member_def": "atlas character",
    "yomp_mesh_def": "vertices indices",
    "yomp_mesh_link_def": "from to",
    "yomp_observation": "characters mechanisms",
    "yomp_path_def": "from to",
    "yomp_piece_def": "kind center size",
    "yomp_pilot_def": "character",
    "yomp_scene_def": "size",
    "yomp_shape_def": "center size",
    "yomp_steering": "kind",
    "yomp_tiles_def": "tiles",
    "yomp_unit_def": "position",
    "yomp_world_def": "size",
}

IMPLIED = (Role.SIZE, Role.RESERVED, Role.COUNT, Role.STRIDE, Role.CONTEXT)
GIVEN = (Role.VALUE, Role.STRING, Role.OBJECT, Role.INPUT, Role.UPDATED, Role.ARRAY)
GOT = (Role.OUTPUT, Role.UPDATED, Role.CREATED, Role.BORROWED, Role.LIST, Role.BYTES)
PLAIN = {Kind.BOOL: "bool", Kind.INTEGER: "int", Kind.REAL: "float", Kind.CHAR: "str"}


def module(doc: str, *parts: str) -> str:
    notice = "# Made by scripts/generate from the C headers. Do not edit.\n"
    start = f'{notice}# fmt: off\n# ruff: noqa\n"""{doc}"""\n\n'
    return start + "from __future__ import annotations\n\n" + "\n\n".join(parts) + "\n"


def safe(name: str) -> str:
    return name + "_" * keyword.iskeyword(name)


def docstring(text: str, indent: str = "    ") -> list[str]:
    if not text:
        return []
    text = text.replace("\\", "\\\\") + " " * text.endswith('"')
    return [textwrap.fill(f'"""{text}"""', 100, initial_indent=indent, subsequent_indent=indent)]


def exports(names: list[str]) -> str:
    listed = " ".join(f'"{name}",' for name in names)
    return f"__all__ = [\n{textwrap.indent(textwrap.fill(listed, 96), '    ')}\n]"


def item_type(of: Type, given: bool) -> str:
    if of.name in PAIRS:
        return PAIRS[of.name][given]
    if of.name in ADAPTED:
        return ADAPTED[of.name]
    if of.kind in PLAIN:
        return PLAIN[of.kind]
    if of.name == "yomp_keys" and given:
        return "int"
    if of.kind in (Kind.VOID, Kind.CALLBACK) or of.name in NO_RECORD:
        raise HeaderError(f"Python has no type for {of}: see scripts/generator/emitters/python.py")
    place = {Kind.ENUM: "enums", Kind.STRUCT: "yomp", Kind.OBJECT: "yomp"}[of.kind]
    return f"{place}.{camel(of.name)}"


def slot_type(slot: Slot, given: bool) -> str:
    if slot.type.kind is Kind.VOID and slot.role in (Role.ARRAY, Role.BYTES):
        return "bytes | bytearray | memoryview" if given else "bytes"
    if slot.role is Role.STRING and slot.name == "path":
        return "FilePath"
    item = item_type(slot.type, given)
    if slot.role in (Role.ARRAY, Role.FIXED, Role.LIST):
        return f"Iterable[{item}]" if given else f"list[{item}]"
    return item + " | None" * (slot.nullable and slot.role in (Role.INPUT, Role.OBJECT))


def raw_slot(slot: Slot) -> str:
    details = {
        "pointer": slot.type.pointers > 0,
        "const": slot.type.const,
        "length": slot.type.length,
        "nullable": slot.nullable,
        "counted_by": slot.count,
        "stride": slot.stride,
        "extent": slot.extent,
    }
    rest = "".join(f", {name}={value!r}" for name, value in details.items() if value)
    return f"Slot({safe(slot.name)!r}, {slot.role.name.lower()!r}, {slot.type.name!r}{rest})"


def raw_entry(name: str, start: str, slots: list[Slot]) -> str:
    lines = "".join(f"        {raw_slot(slot)},\n" for slot in slots)
    return f"    {name!r}: {start}, (\n{lines}    )),\n"


def raw_signature(api: Api, function: Function) -> str:
    result = Slot("", function.result, extent=function.extent)
    ends = tuple(
        each.name
        for each in api.objects.values()
        if function.name in each.lasts_until or "*" in each.lasts_until
    )
    keeps = tuple(held for _, held in function.keeps if "." not in held)
    start = f"Signature({function.library!r}, {function.returns.name.lower()!r}, "
    return raw_entry(function.name, f"{start}{raw_slot(result)}, {keeps}, {ends}", function.params)


def raw(api: Api) -> str:
    def table(name: str, of: str, entries: list[str]) -> str:
        return f"{name}: dict[str, {of}] = {{\n{''.join(entries)}}}"

    def inits(struct: Struct) -> tuple[str, ...]:
        others = [f.name for f in api.functions.values() if f.fills == struct.name]
        return tuple(sorted(others, key=lambda name: name != struct.init))

    bases = {name: each.base for name, each in api.aliases.items()}
    bases.update({name: each.base for name, each in api.enums.items()})
    structs = [raw_entry(s.name, f"Layout({inits(s)}", s.fields) for s in api.structs.values()]
    callbacks = [
        raw_entry(c.name, f"Prototype({raw_slot(Slot('', c.result))}", c.params)
        for c in api.callbacks.values()
    ]
    return module(
        "Every struct, callback and function of the C API, as data.",
        "from .._shapes import Layout, Prototype, Signature, Slot",
        table("INTEGERS", "str", [f"    {name!r}: {base!r},\n" for name, base in bases.items()]),
        table("STRUCTS", "Layout", structs),
        table("CALLBACKS", "Prototype", callbacks),
        table("FUNCTIONS", "Signature", [raw_signature(api, f) for f in api.functions.values()]),
    )


def enum_class(enum: Enum) -> str:
    lines = [f"class {camel(enum.name)}({'IntFlag' if enum.flags else 'Named'}):"]
    lines += docstring(enum.doc)
    for member in enum.members:
        lines += [f"    {member.short} = {member.value}", *docstring(member.doc)]
    return "\n".join(lines) + "\n"


def enums(api: Api) -> str:
    constants = {name.removeprefix("YOMP_"): each for name, each in api.constants.items()}
    return (
        module(
            "The constants and the enums.",
            "from enum import IntFlag\nfrom typing import Final\n\nfrom .._values import Named",
            exports([*constants, *map(camel, api.enums)]),
            "\n".join(f"{name}: Final = {each.value!r}" for name, each in constants.items()) + "\n",
            *map(enum_class, api.enums.values()),
        ).rstrip()
        + "\n"
    )


def record_class(api: Api, struct: Struct) -> str:
    slots = [each for each in struct.fields if each.role not in IMPLIED]
    if struct.init:
        names = [each.name for each in slots]
        extra = api.functions[struct.init].having(Role.VALUE)
        slots += [each for each in extra if each.name not in names]
    fields = {}
    for slot in slots:
        key = f"{struct.name}.{slot.name}"
        if slot.type.name != "yomp_allocator" and FIELDS.get(key, "") is not None:
            read, given = (FIELDS.get(key) or slot_type(slot, given) for given in (False, True))
            fields[safe(slot.name)] = (slot, read, given)
    first = [safe(name) for name in POSITIONAL.get(struct.name, "").split()]
    if not struct.sized:
        first = list(fields)
    if not set(first) <= set(fields):
        raise HeaderError(f"{struct.name} lacks a field that Python takes by position")

    lines = [f"class {camel(struct.name)}(Record):", *docstring(struct.doc)]
    lines.append(f"    _positional = {tuple(first)}")
    for name, (slot, read, _) in fields.items():
        lines += [f"    {name}: {read}", *docstring(slot.doc)]
    rest = [name for name in fields if name not in first]
    params = [f"{name}: {fields[name][2]} = ..." for name in first + rest]
    params[len(first) : len(first)] = ["*"] * bool(rest)
    lines += ["    if TYPE_CHECKING:", "        def __init__(", "            self,"]
    lines += [*(f"            {param}," for param in params), "        ) -> None: ..."]
    return "\n".join(lines) + "\n"


TYPING = """\
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from concurrent.futures import Executor
    from typing import Any

    import yomp

    from .._values import Cell, CellLike, FilePath, Point, Tiles, Vec2
    from . import enums"""


def records(api: Api) -> str:
    structs = [each for each in api.structs.values() if each.name not in NO_RECORD]
    return (
        module(
            "A class for each plain struct.",
            "from typing import TYPE_CHECKING\n\nfrom .._values import Record",
            TYPING,
            exports([camel(each.name) for each in structs]) + "\n",
            *(record_class(api, each) for each in structs),
        ).rstrip()
        + "\n"
    )


def stub(function: Function) -> str:
    params = [each for each in function.params if each.type.name != "yomp_allocator"]
    given = [slot_type(each, True) for each in params if each.role in GIVEN]
    got = [
        slot_type(each, False)
        for each in params
        if each.role in GOT or (each.role is Role.ARRAY and not each.type.const)
    ]
    if function.returns is Returns.MEMORY:
        got.insert(0, "bytes")
    elif function.returns in (Returns.VALUE, Returns.STRING, Returns.BORROWED):
        optional = " | None" * (function.returns is Returns.BORROWED)
        got.insert(0, item_type(function.result, False) + optional)
    result = f"tuple[{', '.join(got)}]" if len(got) > 1 else "".join(got) or "None"
    name = function.name.removeprefix("yomp_")
    return f"{name}: Callable[[{', '.join(given)}], {result}] = Function({function.name!r})"


def calls(api: Api) -> str:
    automatic = {each.destroy for each in api.objects.values()}
    stubs = [
        stub(function)
        for name, function in api.functions.items()
        if not (function.fills or name in automatic or name.startswith(RAW_ONLY))
    ]
    return module(
        "The C functions, taking and giving Python's values.",
        "from typing import TYPE_CHECKING\n\nfrom .._function import Function",
        TYPING,
        "\n".join(stubs),
    )


def emit(api: Api) -> dict[str, str]:
    return {
        f"{FOLDER}/__init__.py": '"""Made by scripts/generate from the C headers."""\n',
        **{f"{FOLDER}/{part.__name__}.py": part(api) for part in (raw, enums, records, calls)},
    }
