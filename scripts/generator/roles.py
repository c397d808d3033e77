"""Works out what each parameter and field is for, from the API's conventions and facts.py."""

from __future__ import annotations

import re

from . import facts
from .model import Api, Callback, Declaration, Function, HeaderError, Kind, Returns, Role, Slot

PLAIN = (Kind.BOOL, Kind.INTEGER, Kind.REAL, Kind.ENUM, Kind.STRUCT)


def refuse(item: Declaration, what: str) -> HeaderError:
    return HeaderError(
        f"{item.header}:{item.line}: cannot classify {what} of {item.name}. "
        "Follow the conventions in base.h, or describe it in scripts/generator/facts.py."
    )


def singular(name: str) -> str:
    irregular = {"vertices": "vertex", "indices": "index", "leaves": "leaf"}
    return irregular.get(name, name.removesuffix("s"))


def link_arrays(owner: str, slots: list[Slot], in_struct: bool) -> None:
    """Finds the arrays, with their counts and strides."""
    by_name = {slot.name: slot for slot in slots}
    for slot, after in zip(slots, [*(slot.name for slot in slots[1:]), ""]):
        if not (slot.type.pointers or slot.type.length) or str(slot.type) == "const char *":
            continue
        key, one = f"{owner}.{slot.name}", singular(slot.name)
        follows = after == "count" or (after == "size" and slot.name == "bytes")
        unnamed = after if follows and not in_struct and slot.type.kind is not Kind.OBJECT else ""
        count = by_name.get(facts.COUNTS.get(key) or unnamed or f"{one}_count")
        slot.extent = facts.EXTENTS.get(key, "")
        if count and not count.type.pointers and not slot.name.endswith("context"):
            slot.role, slot.count, count.role = Role.ARRAY, count.name, Role.COUNT
        elif slot.extent:
            slot.role = Role.MEMORY if slot.type.kind is Kind.VOID else Role.ARRAY
        if slot.role is Role.ARRAY and f"{one}_stride" in by_name:
            slot.stride = f"{one}_stride"
            by_name[slot.stride].role = Role.STRIDE


def shared_role(slot: Slot) -> Role | None:
    """The roles that parameters and fields have in common."""
    kind, pointers = slot.type.kind, slot.type.pointers
    if slot.name == "struct_size":
        return Role.SIZE
    if slot.role is not Role.VALUE or (pointers == 0 and kind in PLAIN):
        return slot.role
    if pointers != 1:
        return None
    if kind is Kind.VOID:
        return Role.CONTEXT if slot.name.endswith("context") else None
    if slot.type.const and kind in (Kind.CHAR, Kind.STRUCT):
        return Role.STRING if kind is Kind.CHAR else Role.INPUT
    return {Kind.OBJECT: Role.OBJECT, Kind.CALLBACK: Role.CALLBACK}.get(kind)


def field_role(slot: Slot) -> Role | None:
    if slot.name.startswith("reserved"):
        return Role.RESERVED
    if slot.type.length:
        return Role.TEXT if slot.type.kind is Kind.CHAR else Role.FIXED
    return shared_role(slot)


def parameter_role(owner: Function | Callback, slot: Slot) -> Role | None:
    kind, pointers, const = slot.type.kind, slot.type.pointers, slot.type.const
    role = shared_role(slot)
    if role:
        return role
    if slot.type.name == "yomp_error":
        return Role.ERROR
    if kind is Kind.OBJECT and pointers == 2:
        return Role.BORROWED if const else Role.CREATED
    if kind in PLAIN and pointers == 1 and not const:
        return Role.UPDATED if f"{owner.name}.{slot.name}" in facts.UPDATED else Role.OUTPUT
    if isinstance(owner, Callback) and kind is Kind.VOID:
        return Role.MEMORY if pointers == 1 else Role.OUTPUT
    return None


def classify_parameters(owner: Function | Callback) -> None:
    params = owner.params
    link_arrays(owner.name, params, in_struct=False)
    for index, slot in enumerate(params):
        following = params[index + 1 : index + 4]
        if [each.name for each in following[:2]] == ["capacity", "stride"]:
            slot.role, slot.stride = Role.LIST, "stride"
            for each, part in zip(following, (Role.CAPACITY, Role.STRIDE, Role.TOTAL)):
                if part is not Role.TOTAL or each.name == "count":
                    each.role = part
        if [each.name for each in following[:2]] == ["capacity", "size"]:
            slot.role, following[0].role, following[1].role = Role.BYTES, Role.CAPACITY, Role.TOTAL
        role = parameter_role(owner, slot)
        if role is None or (slot.name in ("capacity", "stride") and role is Role.VALUE):
            raise refuse(owner, f"the parameter `{slot.name}`")
        slot.role = role
        said = re.search(rf"`{slot.name}`(, which| and `\w+`)? may be NULL", owner.doc)
        slot.nullable = bool(said) or f"{owner.name}.{slot.name}" in facts.NULLABLE


def result_of(function: Function) -> Returns:
    result = function.result
    function.extent = facts.EXTENTS.get(function.name, "")
    if (result.name == "yomp_status") != bool(function.having(Role.ERROR)):
        raise refuse(function, "the status or the error, which come together,")
    if function.having(Role.LIST) and not function.having(Role.TOTAL):
        if str(result) != "uint32_t":
            raise refuse(function, "the list, which has no count,")
        return Returns.TOTAL
    named = {"void": Returns.NOTHING, "yomp_status": Returns.STATUS, "const char *": Returns.STRING}
    if str(result) in named:
        return named[str(result)]
    if result.kind is Kind.OBJECT and result.pointers == 1:
        return Returns.BORROWED
    if result.pointers and not function.extent:
        raise refuse(function, "the result")
    return Returns.MEMORY if result.pointers else Returns.VALUE


def find_owner(api: Api, function: Function) -> None:
    name, params = function.name, function.params
    made = function.having(Role.CREATED)
    if name.endswith("_init") and function.having(Role.SIZE):
        struct = api.structs[params[0].type.name]
        function.fills = struct.name
        if name == f"{struct.name}_init":
            struct.init = name
        for param in function.having(Role.OBJECT):
            param.nullable = True
    elif made and name.startswith(f"{made[0].type.name}_"):
        function.owner = made[0].type.name
    elif params and params[0].role is Role.OBJECT:
        function.owner = params[0].type.name
        if name == f"{function.owner}_destroy":
            api.objects[function.owner].destroy = name
        else:
            api.objects[function.owner].methods.append(name)
    named = function.owner and name.startswith(f"{function.owner}_")
    function.short = name.removeprefix(f"{function.owner}_" if named else "yomp_")

    function.keeps = list(facts.KEEPS.get(name, []))
    if name.startswith("yomp_history_add_"):
        function.keeps.append((params[0].name, params[1].name))
    for new in made:
        api.objects[new.type.name].creators.append(name)
        for param in function.having(Role.OBJECT):
            if f"{name}.{param.name}" not in facts.NOT_KEPT:
                function.keeps.append((new.name, param.name))


def check_facts(api: Api) -> None:
    """A fact about something that has been renamed would silently stop applying."""
    known = {*api.functions, *api.objects, "*"}
    known.update(f"{s.name}.{slot.name}" for s in api.structs.values() for slot in s.fields)
    known.update(f"{f.name}.{slot.name}" for f in api.functions.values() for slot in f.params)
    known.update(f"{c.name}.{slot.name}" for c in api.callbacks.values() for slot in c.params)
    named = {*facts.COUNTS, *facts.EXTENTS, *facts.UPDATED, *facts.NULLABLE, *facts.NOT_KEPT}
    named.update(facts.LASTS_UNTIL, *facts.LASTS_UNTIL.values())
    for name, pairs in facts.KEEPS.items():
        named.update(f"{name}.{part.split('.')[0]}" for pair in pairs for part in pair)
    if named - known:
        missing = ", ".join(sorted(named - known))
        raise HeaderError(f"scripts/generator/facts.py names what no header has: {missing}")


def classify(api: Api) -> None:
    check_facts(api)
    for struct in api.structs.values():
        link_arrays(struct.name, struct.fields, in_struct=True)
        for slot in struct.fields:
            role = field_role(slot)
            if role is None:
                raise refuse(struct, f"the field `{slot.name}`")
            slot.role, slot.nullable = role, slot.type.pointers > 0
    for callback in api.callbacks.values():
        classify_parameters(callback)
    for function in api.functions.values():
        classify_parameters(function)
        function.returns = result_of(function)
        find_owner(api, function)
    for each in api.objects.values():
        each.lasts_until = facts.LASTS_UNTIL.get(each.name, [])
        if each.creators and not each.destroy:
            raise refuse(each, "the way to destroy one")
