"""C#'s enums, structs and defs."""

from __future__ import annotations

from ..model import Api, Callback, Constant, Enum, Function, Kind, Role, Slot, Struct, camel
from ._csharp_words import (
    Form,
    block,
    form_of,
    form_of_type,
    from_raw,
    local_name,
    public_name,
    public_type,
    raw_type,
    summary,
    to_raw,
)

SEQUENTIAL = "[StructLayout(LayoutKind.Sequential)]"

# Fields that a def's own Finish() works out from the array that they describe.
DERIVED = {"tile_bytes"}


def constant(api: Api, item: Constant) -> list[str]:
    if isinstance(item.value, str):
        kind, value = "string", f'"{item.value}"'
    else:
        kind, value = "int", str(item.value - 2**32 if item.value >= 2**31 else item.value)
    line = f"public const {kind} {public_name(item.name)} = {value};"
    return [*summary(api, item.name, item.doc), line, ""]


def enumeration(api: Api, item: Enum) -> list[str]:
    body = ["/// <summary>No bit.</summary>", "None = 0,"] if item.flags else []
    for member in item.members:
        body += summary(api, member.short, member.doc)
        body.append(f"{camel(member.short.lower())} = {member.value},")
    head = [*summary(api, item.name, item.doc), *["[Flags]"] * item.flags]
    return head + block(f"public enum {public_name(item.name)}", body)


def callback(api: Api, item: Callback) -> list[str]:
    params = ", ".join(f"{raw_type(api, p.type)} {local_name(p.name)}" for p in item.params)
    return [
        "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
        f"internal unsafe delegate {raw_type(api, item.result)} {item.name}({params});",
        "",
    ]


def raw_field(api: Api, field: Slot) -> list[str]:
    kind, name, length = raw_type(api, field.type), local_name(field.name), field.type.length
    if length and field.type.kind is Kind.STRUCT:
        return [f"internal {kind} {name}{index};" for index in range(length)]
    return [f"internal fixed {kind} {name}[{length}];" if length else f"internal {kind} {name};"]


def raw_struct(api: Api, struct: Struct) -> list[str]:
    body = [line for field in struct.fields for line in raw_field(api, field)]
    return [SEQUENTIAL, *block(f"internal unsafe struct {struct.name}", body)]


def accessors(field: Slot, place: str) -> str:
    getter, setter = from_raw(field.type, place), to_raw(field, "value")
    return f"{{ get => {getter}; set => {place} = {setter}; }}"


def plain_struct(api: Api, struct: Struct) -> list[str]:
    body: list[str] = []
    for field in struct.fields:
        is_bool = field.type.kind is Kind.BOOL
        if field.role is not Role.VALUE or is_bool:
            body += raw_field(api, field)
        if field.role is Role.VALUE:
            tail = f" {accessors(field, local_name(field.name))}" if is_bool else ";"
            body += summary(api, field.name, field.doc)
            body.append(f"public {public_type(field.type)} {camel(field.name)}{tail}")
    head = f"public unsafe partial struct {public_name(struct.name)}"
    return [*summary(api, struct.name, struct.doc), SEQUENTIAL, *block(head, body)]


def report_struct(api: Api, struct: Struct) -> list[str]:
    name = public_name(struct.name)
    copies: list[str] = []
    properties: list[str] = []
    for field in struct.fields:
        if field.role not in (Role.VALUE, Role.STRING, Role.TEXT):
            continue
        value = f"raw->{local_name(field.name)}"
        value = from_raw(field.type, value) if field.role is Role.VALUE else f"Utf8.Read({value})"
        copies.append(f"{camel(field.name)} = {value};")
        # How long a text lasts is no concern for a copy.
        properties += summary(api, field.name, field.doc.split("; lasts")[0].split(" It lasts")[0])
        properties.append(f"public {public_type(field.type)} {camel(field.name)} {{ get; }}")
    body = block(f"internal {name}({struct.name}* raw)", copies) + properties
    head = f"public readonly unsafe struct {name}"
    return [*summary(api, struct.name, struct.doc), *block(head, body)]


def is_read_back(api: Api, struct: Struct) -> bool:
    outputs = (
        p for each in api.functions.values() for p in each.having(Role.OUTPUT) if not each.fills
    )
    return any(param.type.name == struct.name for param in outputs)


def def_constructor(api: Api, struct: Struct, init: Function) -> list[str]:
    params, arguments = [], ["&raw", f"(nuint)sizeof({struct.name})"]
    for param in init.params[2:]:
        name, is_object = local_name(param.name), param.role is Role.OBJECT
        params.append(f"{public_type(param.type)}{'?' * is_object} {name}")
        arguments.append(f"call.Read({name})" if is_object else to_raw(param, name))
    body = [
        f"using var call = Call.{'OpenLevel' if init.library == 'yomp_level' else 'Open'}();",
        f"{struct.name} raw;",
        f"Native.{init.name}({', '.join(arguments)});",
        "Raw = raw;",
    ]
    scaled = [param.name for param in init.params[2:] if param.name != "kind"]
    note = f" for that {scaled[0]}" if scaled else ""
    head = f"public {public_name(struct.name)}({', '.join(params)})"
    return [f"/// <summary>Starts with the defaults{note}.</summary>", *block(head, body)]


class DefClass:
    """Numbers live in the C struct. What C points at is kept as objects, and lent for a call."""

    def __init__(self, api: Api, struct: Struct) -> None:
        self.api, self.struct = api, struct
        self.properties: list[str] = []
        self.lending: list[str] = []
        self.reading: list[str] = []
        self.needs_finish = False
        counted: set[str] = set()
        for field in struct.fields:
            if field.role is Role.ARRAY and field.count and field.count not in counted:
                counted.add(field.count)
                self.add_array(field)
            elif field.role not in (Role.SIZE, Role.COUNT, Role.STRIDE, Role.RESERVED):
                self.add_single(field)

    def declare(self, field: Slot, kind: str, tail: str = "{ get; set; }") -> None:
        self.properties += summary(self.api, field.name, field.doc)
        self.properties += [f"public {kind} {camel(field.name)} {tail}", ""]

    def add_array(self, field: Slot) -> None:
        name, raw = camel(field.name), f"raw.{local_name(field.name)}"
        count, item = f"raw.{local_name(field.count)}", public_type(field.type)
        self.declare(field, f"{item}[]?")
        if form_of_type(self.api, field.type) is Form.PLAIN:
            self.lending.append(f"{raw} = call.Lend({name}, out {count});")
        else:
            each = "(item, lender) => item.ToRaw(lender)"
            self.lending.append(f"{raw} = call.Lend({name}, {each}, out {count});")
        copy = f"new ReadOnlySpan<{item}>({raw}, {count}).ToArray()"
        self.reading.append(f"if ({count} > 0) {name} = {copy};")

    def add_single(self, field: Slot) -> None:
        name, kind, local = camel(field.name), public_type(field.type), local_name(field.name)
        raw, is_plain = f"raw.{local}", form_of_type(self.api, field.type) is Form.PLAIN
        if field.role is Role.VALUE and is_plain and field.name not in DERIVED:
            self.declare(field, kind, accessors(field, f"Raw.{local}"))
        elif field.role is Role.FIXED:
            span = f"MemoryMarshal.CreateSpan(ref Raw.{local}[0], {field.type.length})"
            self.declare(field, f"Span<{kind}>", f"=> {span};")
        elif field.role is Role.STRING:
            self.declare(field, "string?")
            self.lending.append(f"if ({name} != null) {raw} = call.Lend({name});")
            self.reading.append(f"{name} = Utf8.ReadOrNull({raw});")
        elif field.role is Role.OBJECT:
            self.declare(field, f"{kind}?")
            self.lending.append(f"{raw} = call.{'Read' if field.type.const else 'Write'}({name});")
        elif field.role is Role.INPUT and not is_plain:
            self.declare(field, f"{kind}?")
            self.lending.append(f"if ({name} != null) {raw} = call.Place({name}.ToRaw(call));")
            self.reading.append(f"if ({raw} != null) {name} = new {kind}(*{raw});")
        elif field.role is Role.VALUE and not is_plain:
            self.declare(field, f"{kind}?")
            self.lending.append(f"if ({name} != null) {raw} = {name}.ToRaw(call);")
        else:
            self.needs_finish = True

    def lines(self) -> list[str]:
        api, struct, name = self.api, self.struct, public_name(self.struct.name)
        body = [f"internal {struct.name} Raw;", ""]
        for init in api.functions.values():
            if init.fills == struct.name:
                body += def_constructor(api, struct, init)
        if is_read_back(api, struct):
            pointers = [each for each in struct.fields if each.type.pointers]
            forget = [f"Raw.{local_name(each.name)} = default;" for each in pointers]
            head = f"internal {name}({struct.name} raw)"
            body += block(head, [*self.reading, "Raw = raw;", *forget])
        finish = ["Finish(ref raw, call);"] * self.needs_finish
        lending = [f"{struct.name} raw = Raw;", *self.lending, *finish, "return raw;"]
        body += self.properties + block(f"internal {struct.name} ToRaw(Call call)", lending)
        if self.needs_finish:
            body.append(f"private partial void Finish(ref {struct.name} raw, Call call);")
        head = f"public sealed unsafe partial class {name}"
        return [*summary(api, struct.name, struct.doc), *block(head, body)]


def structure(api: Api, struct: Struct) -> list[str]:
    form = form_of(struct)
    if form is Form.PLAIN:
        return plain_struct(api, struct)
    if form is Form.REPORT:
        return raw_struct(api, struct) + report_struct(api, struct)
    return raw_struct(api, struct) + (DefClass(api, struct).lines() if form is Form.DEF else [])
