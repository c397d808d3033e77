"""usage: check.py [--renew] RECORDS HEADERS LIBRARY...

Compares shared libraries and their headers' constants with the records in a folder.

Structs may grow at their end, and their `reserved` fields may be put to use. abidiff's own rule for
that would also hide other changes to such a struct. So the growth is cut from the new description
first, and abidiff then has to find no change at all.
"""

import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

ABIDW = (
    "abidw --exported-interfaces-only --drop-undefined-syms --no-show-locs "
    "--no-corpus-path --no-comp-dir-path --no-elf-needed --no-architecture --type-id-style hash"
)
# They are listed with a stride, but are also passed by value or held in other structs.
FIXED = {"yomp_vec2", "yomp_bounds"}
CONSTANT = re.compile(
    r"\b(YOMP_\w+) = ([^,}\n]+)|#define (?!YOMP_VERSION|YOMP_API)(YOMP_\w+) (.+)",
)


def read_headers(headers: Path) -> str:
    text = "".join(path.read_text(encoding="utf-8") for path in headers.rglob("*.h"))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def reached_by_functions(nodes: list[ET.Element]) -> list[ET.Element]:
    types = {part.get("id"): node for node in nodes for part in node.iter() if part.get("id")}
    pending = [node for node in nodes if node.tag == "function-decl"]
    reached = set()
    while pending:
        node = pending.pop()
        if node not in reached:
            reached.add(node)
            pending += [types[part.get("type-id")] for part in node.iter() if part.get("type-id")]
    return [node for node in nodes if node in reached]


def describe(library: Path, headers: Path) -> ET.Element:
    """The exported functions and the public types that they reach, with no path in them."""
    output = subprocess.run([*ABIDW.split(), library], check=True, stdout=subprocess.PIPE).stdout
    corpus = ET.fromstring(output)
    public = set(re.findall(r"struct (\w+) {", read_headers(headers)))
    for struct in corpus.iter("class-decl"):
        if struct.attrib["name"] not in public:
            struct[:] = []
            struct.attrib.pop("size-in-bits", None)
            struct.set("is-declaration-only", "yes")
    units = corpus.findall("abi-instr")
    merged = ET.SubElement(corpus, "abi-instr", {**units[0].attrib, "path": library.stem})
    merged.extend(reached_by_functions([node for unit in units for node in unit]))
    for unit in units:
        corpus.remove(unit)
    for node in merged.iter():
        for key in "visibility", "access", "binding", "mangled-name":
            node.attrib.pop(key, None)
    return corpus


def growing_structs(corpus: ET.Element) -> set[str]:
    """Those that start with their size, and those that a call lists with a stride."""
    types = {node.get("id"): node for node in corpus.iter() if node.get("id")}
    names = {
        struct.attrib["name"]
        for struct in corpus.iter("class-decl")
        if struct.find("data-member/var-decl[@name='struct_size']") is not None
    }
    for function in corpus.iter("function-decl"):
        if function.find("parameter[@name='stride']") is None:
            continue
        for node in function.iter("parameter"):
            while node.tag != "qualified-type-def" and node.get("type-id") in types:
                node = types[node.get("type-id")]
            if node.tag == "class-decl":
                names.add(node.attrib["name"])
    return names - FIXED


def offset(member: ET.Element) -> int:
    return int(member.attrib["layout-offset-in-bits"])


def is_reserved(member: ET.Element) -> bool:
    return member[0].attrib["name"].startswith("reserved")


def cut_growth(old: ET.Element, new: ET.Element) -> None:
    recorded = {struct.attrib["name"]: struct for struct in old.iter("class-decl") if len(struct)}
    growing = growing_structs(old)
    for struct in new.iter("class-decl"):
        before = recorded.get(struct.attrib["name"])
        if before is None or not len(struct):
            continue
        grows = struct.attrib["name"] in growing
        known = {member[0].attrib["name"] for member in before if not is_reserved(member)}
        for member in list(struct):
            beneath = [earlier for earlier in before if offset(earlier) <= offset(member)][-1]
            is_spare = is_reserved(beneath) or (
                grows and beneath is before[-1] and offset(member) > offset(beneath)
            )
            if is_spare and member[0].attrib["name"] not in known:
                struct.remove(member)
        if grows and int(struct.attrib["size-in-bits"]) > int(before.attrib["size-in-bits"]):
            struct.set("size-in-bits", before.attrib["size-in-bits"])
    for corpus in old, new:
        for struct in corpus.iter("class-decl"):
            struct[:] = [member for member in struct if not is_reserved(member)]


def is_compatible(record: Path, new: ET.Element) -> bool:
    old = ET.parse(record).getroot()
    cut_growth(old, new)
    with tempfile.TemporaryDirectory() as folder:
        files = [f"{folder}/old", f"{folder}/new"]
        ET.ElementTree(old).write(files[0])
        ET.ElementTree(new).write(files[1])
        return subprocess.run(["abidiff", "--no-added-syms", *files], check=False).returncode == 0


def constants(headers: Path) -> set[str]:
    """Enums are unnamed, so no function's type leads abidiff to them."""
    code = re.sub(r"=\s+", "= ", read_headers(headers))
    return {f"{a or c} = {(b or d).strip()}" for a, b, c, d in CONSTANT.findall(code)}


def renew(records: Path, headers: Path, libraries: list[Path]) -> None:
    lines = "".join(f"{line}\n" for line in sorted(constants(headers)))
    (records / "constants.txt").write_text(lines, encoding="utf-8")
    for library in libraries:
        corpus = describe(library, headers)
        ET.indent(corpus, space="")
        (records / f"{library.stem}.xml").write_bytes(ET.tostring(corpus) + b"\n")


def check(records: Path, headers: Path, libraries: list[Path]) -> bool:
    recorded = (records / "constants.txt").read_text(encoding="utf-8").splitlines()
    lost = sorted(set(recorded) - constants(headers))
    for line in lost:
        print(f"No longer true: {line}", flush=True)
    verdicts = [
        is_compatible(records / f"{library.stem}.xml", describe(library, headers))
        for library in libraries
    ]
    return not lost and all(verdicts)


def main(words: list[str]) -> None:
    records, headers, *libraries = (Path(word) for word in words if word != "--renew")
    if "--renew" in words:
        renew(records, headers, libraries)
    elif not check(records, headers, libraries):
        sys.exit("This would break programs that were built against the recorded interface.")


if __name__ == "__main__":
    main(sys.argv[1:])
