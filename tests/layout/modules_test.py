"""The table of modules in the manual is the rule for who may include whom."""

import os
import re
import unittest
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(os.environ["YOMP_SOURCE_DIR"])
PUBLIC_ONLY = {"level", "app"}
# Worlds, courses and meshes all cut up a yomp_tiles_def, with the same code.
EXCEPTIONS = {("tile_blocks.h", "yomp/world.h")}


@dataclass
class Module:
    folder: Path
    headers: set
    uses: set


def read_table():
    modules = {}
    for row in (ROOT / "docs/architecture.md").read_text().splitlines():
        cells = [cell.strip() for cell in row.strip("|").split("|")]
        if len(cells) == 4 and re.fullmatch(r"`(src/\w+|app)`", cells[0]):
            folder = ROOT / cells[0].strip("`")
            headers = set(re.findall(r"`(\w+\.h)`", cells[2]))
            modules[folder.name] = Module(folder, headers, set(re.findall(r"\w+", cells[3])))
    return modules


MODULES = read_table()
OWNERS = {header: name for name, module in MODULES.items() for header in module.headers}


def within_reach(name):
    """Using a module allows using what that one uses."""
    return {name}.union(*(within_reach(used) for used in MODULES[name].uses))


def includes_of(module):
    for file in sorted(module.folder.rglob("*")):
        if file.suffix in {".c", ".h", ".cpp", ".hpp"}:
            for included in re.findall(r'^\s*#\s*include\s*["<](.+)[">]', file.read_text(), re.M):
                if (file.name, included) not in EXCEPTIONS:
                    yield file, included


class Modules(unittest.TestCase):
    def test_the_table_lists_every_folder_and_public_header(self):
        folders = {folder.name for folder in (ROOT / "src").iterdir()} | {"app"}
        self.assertEqual(folders, set(MODULES))
        headers = {header.name for header in (ROOT / "include/yomp").iterdir()}
        self.assertEqual(headers - {"yomp.h"}, set(OWNERS))

    def test_a_module_uses_only_those_above_it(self):
        above = set()
        for name, module in MODULES.items():
            self.assertLessEqual(module.uses, above, name)
            above.add(name)

    def test_each_include_is_allowed(self):
        for name, module in MODULES.items():
            allowed = within_reach(name)
            for file, included in includes_of(module):
                with self.subTest(file=str(file.relative_to(ROOT)), includes=included):
                    folder, _, header = included.partition("/")
                    self.assertFalse(folder == ".." and name != "app")
                    if folder == "yomp":
                        self.assertIn(OWNERS.get(header, "app"), allowed)
                    elif header and folder in MODULES and not (module.folder / included).exists():
                        self.assertIn(folder, {name} if name in PUBLIC_ONLY else allowed)

    def test_the_ai_cannot_reach_the_stage_and_brains_need_no_legs(self):
        self.assertNotIn("stage", within_reach("team") | within_reach("harness"))
        self.assertFalse({"crowd", "pilot"} & within_reach("brain"))

    def test_yomp_h_includes_the_whole_core(self):
        included = re.findall(r'#include "(.+)"', (ROOT / "include/yomp/yomp.h").read_text())
        self.assertEqual(set(included), set(OWNERS) - MODULES["level"].headers)
