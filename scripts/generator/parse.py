"""Turns the headers' declarations into the model. roles.py then says what each part is for."""

from __future__ import annotations

import dataclasses
import os
import re
from pathlib import Path
from typing import Any

from pycparser import CParser, c_ast, plyparser  # type: ignore

from . import facts
from .model import (
    Alias,
    Api,
    Callback,
    Constant,
    Enum,
    Function,
    Header,
    HeaderError,
    Item,
    Kind,
    Member,
    Note,
    Object,
    Slot,
    Struct,
    Type,
)
from .roles import classify
from .source import Chunk, Source, words

Node = Any  # of pycparser, which has no annotations
Place = tuple[str, int, str, str, bool]  # the fields of a Declaration after its name

INTEGERS = ["size_t", *(f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64))]
SCALARS = {
    **dict.fromkeys(INTEGERS, Kind.INTEGER),
    **{"void": Kind.VOID, "bool": Kind.BOOL, "char": Kind.CHAR},
    **{"float": Kind.REAL, "double": Kind.REAL},
}
LIMITS = {"UINT32_MAX": 2**32 - 1, "UINT64_MAX": 2**64 - 1}


class Reader:
    def __init__(self) -> None:
        self.api = Api()
        self.types = {name: Type(name, kind, name) for name, kind in SCALARS.items()}
        self.values = dict(LIMITS)

    def read_header(self, source: Source, nodes: list[Node]) -> None:
        self.source = source
        level = source.name in facts.LEVEL_HEADERS or any(
            self.api.headers[name].library == "yomp_level" for name in source.includes
        )
        self.header = Header(source.name, source.comments[0].text, "yomp" + "_level" * level, [])
        self.api.headers[source.name] = self.header
        items = self.header.items
        loose = [comment for comment in source.comments[1:] if not comment.trailing]
        doc, last = "", -1
        for chunk in source.chunks():
            above = source.above(chunk.first)
            for comment in loose:
                if last < comment.first < chunk.first and comment not in above:
                    items.append(Note("", source.name, comment.first, comment.text, "", False))
            grouped = chunk.first == last + 1
            doc = doc if grouped else words(" ".join(comment.text for comment in above))
            last = chunk.last
            self.place: Place = (source.name, chunk.first, doc, chunk.text, grouped)
            own = [node for node in nodes if chunk.first <= node.coord.line <= chunk.last]
            try:
                items.append(self.declaration(own[0]) if own else self.macro(chunk))
            except HeaderError as error:
                raise HeaderError(f"{source.name}:{chunk.first}: {error}") from None

    def macro(self, chunk: Chunk) -> Item:
        match = re.match(r'#define (\w+)(\(| +(".*"|\S+))', chunk.text)
        if not match:
            raise HeaderError("this is neither a declaration nor a macro")
        name, text = match[1], match[3]
        if text is None:
            return Note(name, *self.place)
        value = text.strip('"') if text[0] == '"' else self.integer(text)
        self.api.constants[name] = Constant(name, *self.place, value)
        if isinstance(value, int):
            self.values[name] = value
        return self.api.constants[name]

    def integer(self, text: str) -> int:
        try:
            return self.values[text] if text in self.values else int(text.rstrip("uUlL"), 0)
        except ValueError:
            raise HeaderError(f"{text} is not a whole number") from None

    def evaluate(self, node: Node) -> int:
        if isinstance(node, c_ast.Constant):
            return self.integer(node.value)
        if isinstance(node, c_ast.ID):
            return self.integer(node.name)
        if isinstance(node, c_ast.UnaryOp) and node.op == "-":
            return -self.evaluate(node.expr)
        raise HeaderError("give each enumerator and each length as a number or a constant")

    def declaration(self, node: Node) -> Item:
        if isinstance(node, c_ast.FuncDef):
            return Note(node.decl.name, *self.place)
        if isinstance(node, c_ast.Typedef):
            return self.typedef(node.name, node.type)
        if isinstance(node.type, c_ast.Enum):
            return self.enum(node.type)
        if not isinstance(node.type, c_ast.FuncDecl) or "YOMP_API" not in self.place[3]:
            raise HeaderError("this is not a type, an enum or a YOMP_API function")
        function = Function(node.name, *self.place, *self.signature(node.type))
        function.library = self.header.library
        self.api.functions[node.name] = function
        return function

    def typedef(self, name: str, node: Node) -> Item:
        if isinstance(node, c_ast.FuncDecl):
            return self.callback(name, node, self.place)
        if not isinstance(node.type, c_ast.Struct):
            base = self.type(node)
            if base.kind is not Kind.INTEGER or base.pointers or base.length:
                raise HeaderError(f"{name} must be a struct, a function or an integer")
            self.types[name] = Type(name, Kind.INTEGER, base.base)
            self.api.aliases[name] = Alias(name, *self.place, base.base)
            return self.api.aliases[name]
        if node.type.decls is None:
            self.types[name] = Type(name, Kind.OBJECT, name)
            self.api.objects[name] = Object(name, *self.place)
            return self.api.objects[name]
        fields = [self.field(name, each) for each in node.type.decls]
        self.types[name] = Type(name, Kind.STRUCT, name)
        self.api.structs[name] = Struct(name, *self.place, fields)
        return self.api.structs[name]

    def enum(self, node: Node) -> Enum:
        """Names it after the typedef on the line before, which gives it a fixed width."""
        listed = node.values.enumerators
        members = []
        for each in listed:
            doc = self.source.about(each.coord.line) if each.coord.line > self.place[1] else ""
            self.values[each.name] = self.evaluate(each.value)
            members.append(Member(each.name, each.name[5:], self.values[each.name], doc))
        header, line, doc, text, grouped = self.place
        alias = self.header.items[-1] if grouped else None
        if not isinstance(alias, Alias):
            for member in members:
                place = (header, line, member.doc or doc, text, grouped)
                self.api.constants[member.name] = Constant(member.name, *place, member.value)
            return Enum("", *self.place, "", members, False)

        prefix = os.path.commonprefix([member.name for member in members]).rpartition("_")[0]
        for member in members:
            member.short = member.name[len(prefix) + 1 :]
        self.header.items.pop()
        del self.api.aliases[alias.name]
        self.types[alias.name] = Type(alias.name, Kind.ENUM, alias.base)
        place = (header, alias.line, doc, f"{alias.source}\n{text}", alias.grouped)
        flags = alias.base[0] == "u" and all(bin(each.value).count("1") == 1 for each in members)
        self.api.enums[alias.name] = Enum(alias.name, *place, alias.base, members, flags)
        return self.api.enums[alias.name]

    def callback(self, name: str, node: Node, place: Place) -> Callback:
        self.types[name] = Type(name, Kind.CALLBACK, name)
        self.api.callbacks[name] = Callback(name, *place, *self.signature(node))
        return self.api.callbacks[name]

    def field(self, struct: str, node: Node) -> Slot:
        if node.bitsize:
            raise HeaderError(f"{node.name} is a bit field")
        line = node.coord.line
        doc = self.source.about(line)
        if isinstance(node.type, c_ast.PtrDecl) and isinstance(node.type.type, c_ast.FuncDecl):
            name = f"{struct}_{node.name}"
            self.callback(name, node.type.type, (self.source.name, line, doc, "", False))
            return Slot(node.name, dataclasses.replace(self.types[name], pointers=1), doc=doc)
        default = re.search(r"\b[Dd]efault:? (?!is |and )(.+?)(?:[.;](?: |$)|$)", doc)
        return Slot(node.name, self.type(node.type), doc=doc, default=default[1] if default else "")

    def signature(self, node: Node) -> tuple[Type, list[Slot]]:
        if not node.args or any(isinstance(each, c_ast.EllipsisParam) for each in node.args.params):
            raise HeaderError("it must list its parameters")
        params = [Slot(each.name, self.type(each.type)) for each in node.args.params]
        params = [param for param in params if str(param.type) != "void"]
        if not all(param.name for param in params):
            raise HeaderError("each parameter needs a name")
        return self.type(node.type), params

    def type(self, node: Node) -> Type:
        if isinstance(node, c_ast.PtrDecl):
            inner = self.type(node.type)
            const = inner.const or "const" in node.quals
            return dataclasses.replace(inner, pointers=inner.pointers + 1, const=const)
        if isinstance(node, c_ast.ArrayDecl) and isinstance(node.type, c_ast.TypeDecl):
            return dataclasses.replace(self.type(node.type), length=self.evaluate(node.dim))
        name = " ".join(getattr(node.type, "names", ["a nested type"]))
        if name not in self.types:
            raise HeaderError(f"bindings cannot use {name}: give it a name and a fixed width")
        return dataclasses.replace(self.types[name], const="const" in node.quals)


def in_order(folder: Path) -> list[Source]:
    """Each header after those that it includes."""
    sources: dict[str, Source] = {}

    def visit(name: str) -> None:
        if name not in sources:
            source = Source(folder / name)
            for included in source.includes:
                visit(included)
            sources[name] = source

    for path in sorted(folder.glob("*.h")):
        visit(path.name)
    return list(sources.values())


def read_api(folder: Path) -> Api:
    sources = in_order(folder)
    text = "".join(f"typedef int {name};\n" for name in ["bool", *INTEGERS])
    text += "".join(f'# 1 "{source.name}"\n{source.code}\n' for source in sources)
    try:
        nodes = CParser().parse(text).ext
    except plyparser.ParseError as error:
        raise HeaderError(str(error)) from None
    reader = Reader()
    for source in sources:
        reader.read_header(source, [node for node in nodes if node.coord.file == source.name])
    classify(reader.api)
    return reader.api
