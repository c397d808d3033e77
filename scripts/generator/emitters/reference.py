"""The C reference: a page for each header, in the header's own order, and an index."""

from __future__ import annotations

import itertools
import re
import textwrap

from ..model import Api, Callback, Enum, Function, Header, Item, Kind, Note, Role, Slot, Struct

FOLDER = "docs/reference"
OWNS = [f"{FOLDER}/*.md"]
NOTICE = "<!-- Made by scripts/generate from include/yomp. Edit the headers, not this. -->"

# The index's sections. A header that is in none goes under the last.
SECTIONS = {
    "For all": "base draw snapshot",
    "Top-down": "world path query field crowd helm grid mesh",
    "Side view": "course body stage atlas pilot pack team",
    "Brains": "brain arena harness",
    "Levels": "scene run baked level mesh_file movingai output",
    "More": "graph",
}

C_WORDS = re.compile(r"`[^`]*`|\b(?:yomp|YOMP)_[\w.]*\w(?:\(\))?|\b\w+\.h\b|[<*]")


def page_of(header: str) -> str:
    return header.removesuffix(".h") + ".md"


def groups_of(header: Header) -> list[list[Item]]:
    """Declarations that stand together under one comment."""
    groups: list[list[Item]] = []
    for item in header.items:
        if item.grouped and groups and is_call(item) == is_call(groups[-1][-1]):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def is_call(item: Item) -> bool:
    return isinstance(item, Function) or (isinstance(item, Note) and item.name.islower())


def names_of(item: Item) -> list[str]:
    members = [member.name for member in item.members] if isinstance(item, Enum) else []
    return [name for name in (item.name, *members) if name]


def title_of(group: list[Item]) -> str:
    """An ..._init function is for bindings, so its inline wrapper leads."""
    shown = [item for item in group if not (isinstance(item, Function) and item.fills)] or group
    names = [names_of(item)[0] for item in shown if names_of(item)]
    nameless = any(isinstance(item, Enum) and not item.name and item.members[1:] for item in shown)
    return ", ".join(names[:3]) + " and others" * (len(names) > 3 or nameless)


def anchor_of(title: str) -> str:
    return re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")


class Page:
    def __init__(self, api: Api, places: dict[str, tuple[str, str]], name: str) -> None:
        self.api, self.places, self.name = api, places, name
        self.section = ""

    def link(self, word: str) -> str:
        name = word.removesuffix("()")
        if name in self.api.headers:
            return f"[`{word}`]({page_of(name)})"
        page, anchor = self.places.get(name, (self.name, self.section))
        if (page, anchor) == (self.name, self.section):
            return f"`{word}`"
        return f"[`{word}`]({page * (page != self.name)}#{anchor})"

    def prose(self, text: str) -> str:
        def mark(match: re.Match[str]) -> str:
            word = match[0]
            return {"`": word, "<": "&lt;", "*": "\\*"}.get(word[0]) or self.link(word)

        return C_WORDS.sub(mark, text)

    def paragraphs(self, text: str) -> list[str]:
        """Of a comment that has kept its lines. What is indented is an example."""
        blocks = []
        for block in text.split("\n\n"):
            if block.startswith("    "):
                blocks.append(f"```text\n{textwrap.dedent(block)}\n```")
            else:
                blocks.append(self.prose(block))
        return blocks

    def table(self, heads: list[str], rows: list[list[str]]) -> str:
        used = [index for index in range(len(heads)) if any(row[index] for row in rows)]
        lines = [heads, ["---"] * len(heads), *rows]
        cells = ([line[index].replace("|", "\\|") for index in used] for line in lines)
        return "\n".join(f"| {' | '.join(line)} |" for line in cells)

    def type_of(self, slot: Slot) -> str:
        of = slot.type
        if of.kind is Kind.CALLBACK and not self.api.callbacks[of.name].source:
            return f"`{signature(self.api.callbacks[of.name])}`"
        text = f"`{of}{f'[{of.length}]' * bool(of.length)}`"
        return self.link(of.name).replace(f"`{of.name}`", text)

    def fields(self, struct: Struct) -> str:
        shown = [each for each in struct.fields if each.role not in (Role.SIZE, Role.RESERVED)]
        rows = []
        for (kind, doc), alike in itertools.groupby(shown, lambda s: (self.type_of(s), s.doc)):
            rows.append([", ".join(f"`{each.name}`" for each in alike), kind, self.prose(doc)])
        return self.table(["Field", "Type", "Meaning"], rows)

    def details(self, item: Item) -> list[str]:
        if isinstance(item, Struct):
            default = f"yomp_default_{item.name.removeprefix('yomp_')}"
            start = f"{default}()" if default in self.places else "YOMP_INIT"
            return [self.fields(item), *[f"Start one with {self.link(start)}."] * item.sized]
        if isinstance(item, Enum):
            rows = [[f"`{m.name}`", str(m.value), self.prose(m.doc)] for m in item.members]
            width = f"{'They are bits. ' * item.flags}The type is `{item.base}`."
            return [self.table(["Name", "Value", "Meaning"], rows), width * bool(item.base)]
        if item.name in self.api.objects:
            return self.life(item.name)
        return []

    def life(self, name: str) -> list[str]:
        def listed(names: list[str]) -> str:
            return ", ".join(self.link(f"{each}()") for each in names)

        opaque = self.api.objects[name]
        lenders = [
            each.name
            for each in self.api.functions.values()
            if name in (each.result.name, *(slot.type.name for slot in each.having(Role.BORROWED)))
        ]
        sentences = ["An opaque object."]
        sentences += [f"Made by {listed(opaque.creators)}."] * bool(opaque.creators)
        sentences += [f"Freed by {listed([opaque.destroy])}."] * bool(opaque.destroy)
        sentences += [f"Lent by {listed(lenders)}."] * bool(lenders)
        return [" ".join(sentences)]

    def group(self, group: list[Item]) -> list[str]:
        title = title_of(group)
        if not title:
            return self.paragraphs(group[0].doc)
        self.section = anchor_of(title)
        code = [declaration(item) for item in group if declaration(item)]
        blocks = [f"### {title}", *["\n".join(["```c", *code, "```"])] * bool(code)]
        if not group[0].grouped:
            blocks.append(self.prose(group[0].doc))
        return blocks + [block for item in group for block in self.details(item)]

    def header(self, header: Header) -> str:
        library = f"`#include <yomp/{header.name}>`, and link `{header.library}`."
        blocks = [NOTICE, f"# {header.name}", f"{library} Back to the [index](README.md)."]
        blocks += self.paragraphs(header.doc)
        groups = groups_of(header)
        for heading, wanted in (("Types", False), ("Functions", True)):
            names = [title_of(group) for group in groups if is_call(group[0]) == wanted]
            links = [self.link(name) for title in names for name in re.findall(r"\w+_\w+", title)]
            blocks += [f"**{heading}:** {', '.join(links)}"] * bool(links)
        blocks.append("## Declarations")
        blocks += [block for group in groups for block in self.group(group)]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def index(self, headers: list[Header]) -> str:
        blocks = [NOTICE, "# The C reference"]
        blocks.append(
            f"A page for each header. {self.link('base.h')} states the conventions. "
            "`<yomp/yomp.h>` includes every header of the library `yomp`; the rest are of "
            "`yomp_level`. The other languages use the same names."
        )
        placed = " ".join(SECTIONS.values()).split()
        by_stem = {header.name.removesuffix(".h"): header for header in headers}
        for title, listed in SECTIONS.items():
            stems = listed.split() + [it for it in by_stem if title == "More" and it not in placed]
            rows = [
                [self.link(each.name), f"`{each.library}`", self.prose(first_sentence(each.doc))]
                for each in (by_stem[stem] for stem in stems if stem in by_stem)
            ]
            blocks += [f"## {title}", self.table(["Header", "Library", "About"], rows)]
        return "\n\n".join(blocks) + "\n"


def first_sentence(text: str) -> str:
    return re.split(r"(?<=\.) ", " ".join(text.split()), maxsplit=1)[0]


def parameters(params: list[Slot]) -> list[str]:
    return [f"{each.type}{' ' * (not each.type.pointers)}{each.name}" for each in params]


def signature(callback: Callback) -> str:
    return f"{callback.result} (*)({', '.join(parameters(callback.params))})"


def declaration(item: Item) -> str:
    """As a caller sees it. Structs, enums and objects are told in tables and words instead."""
    if isinstance(item, Function):
        start = f"{item.result}{' ' * (not item.result.pointers)}{item.name}("
        words = [each.replace(" ", "~") for each in parameters(item.params)] or ["void"]
        indent = " " * len(start)
        text = ", ".join(words) + ");"
        lines = textwrap.wrap(text, 100, initial_indent=start, subsequent_indent=indent)
        return "\n".join(lines).replace("~", " ")
    if isinstance(item, (Struct, Enum)) or item.source.startswith("typedef struct"):
        return ""
    return re.sub(r" \{\n.*", ";", item.source, flags=re.DOTALL)


def emit(api: Api) -> dict[str, str]:
    headers = [header for header in api.headers.values() if header.items]
    places = {
        name: (page_of(header.name), anchor_of(title_of(group)))
        for header in headers
        for group in groups_of(header)
        for item in group
        for name in names_of(item)
    }
    pages = {page_of(h.name): Page(api, places, page_of(h.name)).header(h) for h in headers}
    pages["README.md"] = Page(api, places, "README.md").index(headers)
    return {f"{FOLDER}/{name}": text for name, text in pages.items()}
