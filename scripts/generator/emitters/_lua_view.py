"""The API as Lua sees it. bindings/lua/src/schema.h explains the kinds, roles and flags."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from ..model import Api, Function, Kind, Returns, Role, Slot, Struct, Type
from . import _lua_facts as facts

UNSEEN = {
    Role.COUNT,
    Role.STRIDE,
    Role.SIZE,
    Role.CONTEXT,
    Role.RESERVED,
    Role.CAPACITY,
    Role.TOTAL,
}
ROLES = {
    Role.VALUE: "VALUE",
    Role.STRING: "VALUE",
    Role.OBJECT: "VALUE",
    Role.INPUT: "POINTER",
    Role.UPDATED: "POINTER",
    Role.ARRAY: "ARRAY",
    Role.FIXED: "FIXED",
    Role.TEXT: "TEXT",
    Role.OUTPUT: "OUTPUT",
    Role.CREATED: "CREATED",
    Role.BORROWED: "BORROWED",
    Role.LIST: "LIST",
    Role.ERROR: "ERROR",
}
GIVEN = ("VALUE", "POINTER", "ARRAY", "BYTES")


def short(name: str) -> str:
    return name.removeprefix("yomp_")


@dataclass
class LuaSlot:
    name: str
    role: str
    type: LuaType
    doc: str = ""
    flags: list[str] = field(default_factory=list)
    at: str = "0"  # these three are C expressions
    count_at: str = "0"
    count_size: str = "0"
    length: int = 0
    annotation: str = ""  # in place of its type's


@dataclass
class LuaType:
    name: str
    kind: str
    size: str  # a C expression
    doc: str = ""
    level: bool = False  # only a build with the level readers has it
    names: dict[str, str] = field(default_factory=dict)  # to C expressions
    fields: list[LuaSlot] = field(default_factory=list)
    struct: Struct | None = None
    destroy: str = ""


@dataclass
class LuaFunction:
    name: str  # "crowd:step" or "yomp.crowd"
    source: Function
    owner: str  # of a method
    slots: list[LuaSlot]
    expires: bool
    dropped: str


class UnboundError(Exception):
    """Something that only hand-written code could give to Lua."""


class View:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.types: dict[str, LuaType] = {}
        self.functions: list[LuaFunction] = []
        self.unbound: list[str] = []
        self.add(LuaType("bool", "BOOLEAN", "sizeof(bool)"))
        self.add(LuaType("string", "STRING", "sizeof(const char *)"))
        self.add(LuaType("hash", "HASH", "sizeof(uint64_t)"))
        for name in ("float", "double", "uint8_t", "uint16_t", "uint32_t", "uint64_t"):
            self.number(name)
        self.add_named_types()
        for struct in api.structs.values():
            if short(struct.name) in self.types and struct.name != "yomp_vec2":
                self.add_fields(struct)
        for function in api.functions.values():
            if self.is_called_by_name(function):
                try:
                    self.functions.append(self.function_of(function))
                except UnboundError:
                    self.unbound.append(function.name)

    def add(self, new: LuaType) -> LuaType:
        return self.types.setdefault(new.name, new)

    def number(self, base: str) -> LuaType:
        signed = "SIGNED" if base.startswith("int") else "UNSIGNED"
        kind = "REAL" if base in ("float", "double") else signed
        return self.add(LuaType(base, kind, f"sizeof({base})"))

    def is_level(self, header: str) -> bool:
        return self.api.headers[header].library != "yomp"

    def add_named_types(self) -> None:
        for enum in self.api.enums.values():
            new = LuaType(short(enum.name), "SET" if enum.flags else "ENUM", f"sizeof({enum.name})")
            members = [member for member in enum.members if member.short != "EXTRA"]
            new.names = {member.short.lower(): member.name for member in members}
            self.add(new).doc, new.level = enum.doc, self.is_level(enum.header)
        for each in self.api.objects.values():
            new = LuaType(short(each.name), "OBJECT", "sizeof(void *)", each.doc)
            self.add(new).destroy, new.level = each.destroy, self.is_level(each.header)
        for struct in self.api.structs.values():
            if short(struct.name) not in facts.HIDDEN_TYPES:
                kind = "VECTOR" if struct.name == "yomp_vec2" else "STRUCT"
                new = LuaType(short(struct.name), kind, f"sizeof({struct.name})", struct.doc)
                self.add(new).struct, new.level = struct, self.is_level(struct.header)

    def set_of(self, name: str, source: str, base: str) -> LuaType:
        if source in self.api.enums:
            bits = self.types[short(source)].names
            names = {bit: f"1 << {value}" for bit, value in bits.items()}
        else:
            found = [each for each in self.api.constants if each.startswith(source)]
            names = {each.removeprefix(source).lower(): each for each in found}
        return self.add(LuaType(name, "SET", f"sizeof({base})", names=names))

    def type_of(self, owner: str, name: str, c_type: Type) -> LuaType:
        key = f"{owner}.{name}"
        named_bits = facts.SETS.get(key) or facts.SETS.get(name)
        if named_bits and c_type.kind is Kind.INTEGER:
            return self.set_of(*named_bits, c_type.base)
        if key in facts.WIDENED:
            wide, word, value = facts.WIDENED[key]
            narrow = self.types[short(c_type.name)]
            names = {**narrow.names, word: value}
            return self.add(LuaType(wide, "ENUM", narrow.size, level=True, names=names))
        if c_type.base == "uint64_t" and name.endswith(facts.HASHES):
            return self.types["hash"]
        if c_type.kind in (Kind.INTEGER, Kind.REAL):
            return self.number(c_type.base)
        plain = {Kind.BOOL: "bool", Kind.CHAR: "string"}.get(c_type.kind, short(c_type.name))
        if plain not in self.types:
            raise UnboundError
        return self.types[plain]

    def keyed_type(self, enum: str, element: LuaType) -> LuaType:
        keys = self.types[enum].names
        new = LuaType(f"by_{enum}", "STRUCT", f"{len(keys)} * {element.size}")
        for key, value in keys.items():
            new.fields.append(LuaSlot(key, "VALUE", element, at=f"{value} * {element.size}"))
        return self.add(new)

    def slot_of(self, owner: str, slot: Slot) -> LuaSlot:
        if slot.type.kind is Kind.VOID and slot.count and slot.type.const:
            return LuaSlot(slot.name, "BYTES", self.types["string"], slot.doc)
        if slot.role not in ROLES or slot.extent:
            raise UnboundError
        new = LuaSlot(slot.name, ROLES[slot.role], self.type_of(owner, slot.name, slot.type))
        new.doc, new.length = slot.doc, slot.type.length
        if f"{owner}.{slot.name}" in facts.KEYED:
            new.role = "VALUE"
            new.type = self.keyed_type(facts.KEYED[f"{owner}.{slot.name}"], new.type)
        if new.type.kind == "OBJECT" and not slot.type.const:
            new.flags.append("WRITTEN")
        return new

    def add_fields(self, struct: Struct) -> None:
        name = short(struct.name)
        fields, own = self.types[name].fields, facts.KEYS.get(name, {})
        by_name = {slot.name: slot for slot in struct.fields}
        for slot in struct.fields:
            if slot.name in own or is_unseen(slot) or f"{name}.{slot.name}" in facts.HIDDEN_FIELDS:
                continue
            try:
                new = self.slot_of(name, slot)
            except UnboundError:
                self.unbound.append(f"{struct.name}.{slot.name}")
                continue
            new.at = f"offsetof({struct.name}, {slot.name})"
            if slot.count:
                new.count_at = f"offsetof({struct.name}, {slot.count})"
                new.count_size = f"sizeof({by_name[slot.count].type.name})"
            if new.role == "VALUE":
                new.flags += nil_flags(slot.type, is_option=bool(struct.init))
                new.flags += ["KEPT"] if new.type.kind == "OBJECT" else []
            fields.append(new)
        for key, (annotation, doc) in own.items():
            text = doc or by_name[key].doc
            fields.append(LuaSlot(key, "CUSTOM", self.types["bool"], text, annotation=annotation))

    def is_called_by_name(self, function: Function) -> bool:
        destroys = function.owner and self.api.objects[function.owner].destroy == function.name
        return not (destroys or function.fills or short(function.name) in facts.COVERED)

    def parameter_of(self, function: Function, index: int) -> LuaSlot:
        name, params = short(function.name), function.params
        param, places = params[index], {each.name: at + 1 for at, each in enumerate(params)}
        if param.role is Role.ERROR:
            return LuaSlot(param.name, "ERROR", self.types["bool"])
        if param.role is Role.BYTES:
            return LuaSlot("bytes", "SAVED", self.types["string"], count_at=f"AT({index + 3})")
        if param.extent == "observation.character_count":
            at = f"AT({places['observation']})"
            return LuaSlot(param.name, "KEYS", self.types["keys"], count_at=at)
        new = self.slot_of(name, param)
        if param.role is Role.LIST:
            new.count_at = f"AT({index + 4})" if function.having(Role.TOTAL) else "0"
        elif param.count:
            new.count_at = f"AT({places[param.count]})"
            new.count_size = f"sizeof({params[places[param.count] - 1].type.name})"
        if param.role is Role.UPDATED or (new.role == "ARRAY" and not param.type.const):
            new.flags.append("RETURNED")
        if param.nullable and new.role in GIVEN:
            new.flags.append("NULLABLE")
        if new.role == "OUTPUT":
            new.flags += nil_flags(param.type, is_option=False)
        for flag, keys in (("UNLIMITED", facts.UNLIMITED), ("NO_ID", facts.NO_ID)):
            new.flags += [flag] if keys & {param.name, f"{name}.{param.name}"} else []
        if param.role is Role.OBJECT:
            new.flags += link_flags(function, param)
        return new

    def function_of(self, function: Function) -> LuaFunction:
        slots, params = [], function.params
        if function.returns in (Returns.VALUE, Returns.STRING, Returns.BORROWED):
            result = function.result
            of = self.type_of(short(function.name), function.short, result)
            writes = ["WRITTEN"] if result.kind is Kind.OBJECT and not result.const else []
            slots.append(LuaSlot("result", "RESULT", of, "", nil_flags(result, False) + writes))
        elif function.returns is Returns.MEMORY:
            raise UnboundError
        for index, param in enumerate(params):
            if param.role is Role.ERROR or not is_unseen(param):
                slots.append(self.parameter_of(function, index))
                slots[-1].at = f"AT({index + 1})"

        is_method = (
            bool(function.owner) and function.name in self.api.objects[function.owner].methods
        )
        owner = short(function.owner) if is_method else ""
        plain = short(function.name).replace("_create", "")
        name = f"{owner}:{function.short}" if owner else f"yomp.{plain}"
        dropped = "YLUA_LATEST" if any("LATEST" in slot.flags for slot in slots) else "0"
        dropped = "YLUA_KEPT" if function.name == "yomp_history_clear_objects" else dropped
        expires = is_method and self.ends_loans(function)
        return LuaFunction(name, function, owner, slots, expires, dropped)

    def lent_by(self, owner: str) -> set[str]:
        lent = set()
        for method in (self.api.functions[name] for name in self.api.objects[owner].methods):
            found = [method.result, *(param.type for param in method.having(Role.BORROWED))]
            for output in method.having(Role.OUTPUT, Role.LIST):
                if output.type.kind is Kind.STRUCT:
                    found += [slot.type for slot in self.api.structs[output.type.name].fields]
            lent |= {each.name for each in found if each.kind is Kind.OBJECT}
        return lent

    def ends_loans(self, method: Function) -> bool:
        ends = {
            end for lent in self.lent_by(method.owner) for end in self.api.objects[lent].lasts_until
        }
        return method.name in ends or ("*" in ends and not method.params[0].type.const)

    def in_lua_words(self, doc: str) -> str:
        """A comment of the headers, on one line and with Lua's names."""
        words = {"NULL": "nil", **{name: f"yomp.{name[5:]}" for name in self.api.constants}}
        words.update({f"{each.source.name}()": f"{each.name}()" for each in self.functions})
        for enum in self.api.enums.values():
            words.update({each.name: f'"{each.short.lower()}"' for each in enum.members})
        text = re.sub(r"\w+(\(\))?", lambda found: words.get(found[0], found[0]), doc)
        return " ".join(text.split())


def is_unseen(slot: Slot) -> bool:
    return slot.role in UNSEEN or short(slot.type.name) in facts.HIDDEN_TYPES


def nil_flags(c_type: Type, is_option: bool) -> list[str]:
    """Lua says nil for an id of 0, and for YOMP_NO_INDEX outside of options."""
    if c_type.name == "yomp_id":
        return ["NO_ID"]
    return ["UNLIMITED"] if c_type.name == "uint32_t" and not is_option else []


def link_flags(function: Function, param: Slot) -> list[str]:
    if function.name.startswith("yomp_history_add_"):
        return ["KEPT", "PARENT"] if param is not function.params[0] else []
    if not any(held == param.name for _, held in function.keeps):
        return []
    if function.having(Role.CREATED):
        return ["PARENT"]
    return ["LATEST"] if function.owner == "yomp_graph_query" else ["KEPT"]
