"""C#'s imports of the C functions, and a checked form of each.

The checked form holds the objects as the function's `const`s say, lends the arguments, throws on
failure and copies the results. It returns what C gives through pointers.
"""

from __future__ import annotations

from ..model import Api, Function, Kind, Returns, Role, Slot, Type
from ._csharp_words import (
    Form,
    block,
    form_of_type,
    from_raw,
    local_name,
    public_type,
    raw_item,
    raw_type,
    to_raw,
)

# Any other call that may change a query ends the path or route that it has lent.
LEAVES_THE_ANSWER = {
    "yomp_graph_query_resume",
    "yomp_mesh_query_cast_ray",
    "yomp_mesh_query_locate",
    "yomp_mesh_query_nearest",
    "yomp_mesh_query_random_point",
}


class ByHandError(Exception):
    """The function has no checked form, so the hand-written layer calls its import."""


def imported(api: Api, function: Function) -> list[str]:
    library = "Level" if function.library == "yomp_level" else "Core"
    params = ", ".join(f"{raw_type(api, p.type)} {local_name(p.name)}" for p in function.params)
    options = "CallingConvention = CallingConvention.Cdecl, ExactSpelling = true"
    return [
        f"[DllImport({library}, {options})]",
        f"internal static extern {raw_type(api, function.result)} {function.name}({params});",
        "",
    ]


def is_loan(api: Api, kind: Type) -> bool:
    return kind.kind is Kind.OBJECT and not api.objects[kind.name].destroy


def ends_loans(api: Api, function: Function) -> bool:
    owner = api.objects.get(function.owner)
    if not owner or function.name not in owner.methods or function.params[0].type.const:
        return False
    lends = any(api.functions[name].having(Role.BORROWED) for name in owner.methods)
    return lends and function.name not in LEAVES_THE_ANSWER


class CheckedCall:
    def __init__(self, api: Api, function: Function) -> None:
        self.api, self.function = api, function
        self.params: list[str] = []
        self.before: list[str] = []
        self.pins: list[str] = []
        self.after: list[str] = []
        self.results: list[tuple[str, str]] = []  # each with its type
        self.arguments: dict[str, str] = {}
        self.listed = ""  # the type of the items that it copies out, if it does
        for param in function.params:
            is_part = param.role in (Role.COUNT, Role.CAPACITY, Role.STRIDE)
            if not is_part and param.name not in self.arguments:
                self.arguments[param.name] = self.take(param, local_name(param.name))
        if ends_loans(api, function):
            self.before.append("call.Subject.EndLoans();")

    def take(self, param: Slot, name: str) -> str:
        """Prepares a parameter, and gives what to pass for it."""
        takers = {
            Role.VALUE: self.take_value,
            Role.STRING: self.take_text,
            Role.OBJECT: self.take_object,
            Role.INPUT: self.take_input,
            Role.ARRAY: self.take_array,
            Role.LIST: self.take_list,
            Role.BYTES: self.take_buffer,
            Role.UPDATED: self.take_updated,
            Role.OUTPUT: self.take_output,
            Role.TOTAL: self.take_output,
            Role.CREATED: self.take_new_object,
            Role.BORROWED: self.take_new_object,
        }
        if param.role is Role.ERROR:
            return "call.Error"
        if param.role not in takers:
            raise ByHandError
        return takers[param.role](param, name)

    def take_value(self, param: Slot, name: str) -> str:
        self.params.append(f"{public_type(param.type)} {name}")
        return to_raw(param, name)

    def take_text(self, param: Slot, name: str) -> str:
        self.params.append(f"string {name}")
        return f"call.Lend(Call.Given({name}, nameof({name})))"

    def take_object(self, param: Slot, name: str) -> str:
        if is_loan(self.api, param.type):
            self.params.append(f"Loan {name}")
            given = name
        else:
            self.params.append(f"{public_type(param.type)}{'?' * param.nullable} {name}")
            given = name if param.nullable else f"Call.Given({name}, nameof({name}))"
        access = "Read" if param.type.const else "Write"
        self.before.append(f"IntPtr {param.name}Pointer = call.{access}({given});")
        made = [each.name for each in self.function.having(Role.CREATED)]
        if made and (made[0], param.name) in self.function.keeps:
            self.before.append(f"call.Bequeath({name}, writes: {str(access == 'Write').lower()});")
        return f"{param.name}Pointer"

    def take_input(self, param: Slot, name: str) -> str:
        kind = public_type(param.type)
        if param.type.name == "yomp_allocator":
            param = Slot(param.name, param.type, nullable=True)
        self.params.append(f"{kind}{'?' * param.nullable} {name}")
        if form_of_type(self.api, param.type) is Form.PLAIN:
            if self.api.structs[param.type.name].sized:
                self.before.append(f"{name}.structSize = sizeof({kind});")
            if not param.nullable:
                return f"&{name}"
            value = f"{name}.Value"
        elif param.nullable:
            value = f"{name}.ToRaw(call)"
        else:
            return f"call.Place(Call.Given({name}, nameof({name})).ToRaw(call))"
        return f"{name} == null ? null : call.Place({value})"

    def pin(self, param: Slot, item: str, span: str) -> str:
        self.pins.append(f"fixed ({item}* {param.name}Pointer = {span})")
        return f"{param.name}Pointer"

    def take_array(self, param: Slot, name: str) -> str:
        is_bytes = param.type.kind is Kind.VOID
        item = "byte" if is_bytes else public_type(param.type)
        self.params.append(f"{'ReadOnly' * param.type.const}Span<{item}> {name}")
        if param.count:
            self.arguments[param.count] = f"{'(nuint)' * is_bytes}{name}.Length"
        return self.pin(param, item, name)

    def take_buffer(self, param: Slot, name: str) -> str:
        """(bytes, capacity, size). An empty span pins as NULL, which counts."""
        self.listed = "byte"
        self.params.append(f"Span<byte> {name}")
        self.before.append("nuint size;")
        self.arguments.update(capacity=f"(nuint){name}.Length", size="&size")
        self.results.append(("int", "checked((int)size)"))
        return self.pin(param, "byte", name)

    def take_list(self, param: Slot, name: str) -> str:
        form, item = form_of_type(self.api, param.type), public_type(param.type)
        if form not in (Form.PLAIN, Form.REPORT):
            raise ByHandError
        self.listed = item
        raw = "IntPtr" if item == "string" else raw_item(self.api, param.type)
        self.params.append(f"Span<{item}> {name}")
        self.arguments.update(capacity=f"{name}.Length", stride=f"(nuint)sizeof({raw})")
        if raw == item:
            return self.pin(param, item, name)
        total = "result" if self.function.returns is Returns.TOTAL else "count"
        copy = "Utf8.Read((byte*)raw[i])" if item == "string" else f"new {item}(raw + i)"
        self.before.append(f"{raw}* raw = call.Reserve<{raw}>({name}.Length);")
        loop = f"for (int i = 0; i < {total} && i < {name}.Length; i++)"
        self.after.append(f"{loop} {name}[i] = {copy};")
        return "(byte**)raw" if item == "string" else "raw"

    def take_updated(self, param: Slot, name: str) -> str:
        if form_of_type(self.api, param.type) is not Form.PLAIN:
            raise ByHandError
        self.params.append(f"ref {public_type(param.type)} {name}")
        return self.pin(param, public_type(param.type), f"&{name}")

    def take_output(self, param: Slot, name: str) -> str:
        form = form_of_type(self.api, param.type)
        raw, kind = raw_item(self.api, param.type), public_type(param.type)
        self.before.append(f"{raw} {name} = default;")
        if param.type.kind is Kind.STRUCT and self.api.structs[param.type.name].sized:
            self.before.append(f"{name}.structSize = sizeof({raw});")
        results = {
            Form.PLAIN: (kind, from_raw(param.type, name)),
            Form.REPORT: (kind, f"new {kind}(&{name})"),
            Form.DEF: (kind, f"new {kind}({name})"),
            Form.BY_HAND: (raw, name),
        }
        self.results.append(results[form])
        return f"&{name}"

    def take_new_object(self, param: Slot, name: str) -> str:
        self.before.append(f"IntPtr {name};")
        if param.role is Role.BORROWED:
            self.results.append(self.borrowed(param.type, name))
        else:
            destroy = f"Native.{self.api.objects[param.type.name].destroy}"
            self.results.append(("Handle", f"call.Adopt({name}, pointer => {destroy}(pointer))"))
        return f"&{name}"

    def borrowed(self, kind: Type, name: str) -> tuple[str, str]:
        if is_loan(self.api, kind):
            return "Loan", f"new Loan(call.Subject, {name})"
        return "IntPtr", name

    def statement(self) -> str:
        """The call itself. Its result, if that is no status, comes first among the results."""
        function, result = self.function, self.function.result
        arguments = ", ".join(self.arguments[param.name] for param in function.params)
        invoke = f"Native.{function.name}({arguments})"
        if function.returns is Returns.MEMORY:
            raise ByHandError
        if function.returns in (Returns.STATUS, Returns.NOTHING):
            return f"call.Check({invoke});" if function.returns is Returns.STATUS else f"{invoke};"
        if function.returns is Returns.BORROWED:
            self.results.insert(0, self.borrowed(result, "result"))
        elif function.returns is Returns.STRING:
            self.results.insert(0, ("string", "Utf8.Read(result)"))
        else:
            self.results.insert(0, (public_type(result), from_raw(result, "result")))
        self.before.append(f"{raw_type(self.api, result)} result;")
        return f"result = {invoke};"

    def lines(self) -> list[str]:
        function, statement = self.function, self.statement()
        opening = "OpenLevel" if function.library == "yomp_level" else "Open"
        body = [f"using var call = Call.{opening}();", *self.before, *self.pins]
        body += ["    " * bool(self.pins) + statement, *self.after]
        kinds, values = (", ".join(each[part] for each in self.results) for part in (0, 1))
        if len(self.results) > 1:
            kinds, values = f"({kinds})", f"({values})"
        if self.results:
            body.append(f"return {values};")
        head = f"internal static {kinds or 'void'} {function.name}({', '.join(self.params)})"
        return block(head, body) + self.array_form()

    def array_form(self) -> list[str]:
        """For a list, a second form that counts it and gives a new array."""
        if not self.listed:
            return []
        name, item = self.function.name, self.listed
        others = self.params[:-1]
        passed = "".join(f"{param.split()[-1]}, " for param in others)
        body = [
            f"{item}[] items = Call.NewArray<{item}>({name}({passed}default));",
            f"if (items.Length > 0) {name}({passed}items);",
            "return items;",
        ]
        return block(f"internal static {item}[] {name}({', '.join(others)})", body)


def checked(api: Api, function: Function) -> list[str]:
    owner = api.objects.get(function.owner)
    if function.fills or (owner and owner.destroy == function.name):
        return []
    try:
        return CheckedCall(api, function).lines()
    except ByHandError:
        return []
