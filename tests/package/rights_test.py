"""The side-view AI has a player's rights and no more: its code cannot reach a live body."""

import re
import sys
import unittest
from collections import defaultdict

from installed import BUILD, SOURCE, InstalledCase

AI = ("pilot", "team")


@unittest.skipUnless(sys.platform == "linux", "reads ELF files")
class Rights(InstalledCase):
    def symbols(self, *flags):
        """By object file, named as its source is under src/."""
        objects = BUILD / "CMakeFiles/yomp_objects.dir/src"
        paths = [p for p in objects.rglob("*.c.o") if self.source_of(objects, p).exists()]
        found = defaultdict(set)
        for line in self.run_tool("nm", "-A", *flags, *paths).splitlines():
            found[line.split(":")[0].removeprefix(f"{objects}/")].add(line.split()[-1])
        return found

    @staticmethod
    def source_of(objects, path):
        return SOURCE / "src" / path.relative_to(objects).with_suffix("")

    def test_nothing_that_the_ai_calls_leads_to_the_stage(self):
        defined = self.symbols("--extern-only", "--defined-only")
        homes = {name: file for file, names in defined.items() for name in names}
        calls = self.symbols("--undefined-only")
        self.assertTrue(homes["yomp_stage_step"].startswith("stage/"))
        reached = [file for file in defined if file.split("/")[0] in AI]
        self.assertIn(homes["yomp_crew_step"], reached)
        for file in reached:
            reached += {homes[name] for name in calls[file] if name in homes} - set(reached)
        self.assertIn(homes["ym_body_step"], reached)
        self.assertEqual([file for file in reached if file.startswith(("stage/", "scene/"))], [])

    def test_the_ai_and_the_games_with_their_own_physics_never_name_the_stage(self):
        folders = [f"src/{name}" for name in AI] + [
            f"examples/{name}" for name in ("wall_jump", "box2d", "own_doors")
        ]
        files = [file for folder in folders for file in (SOURCE / folder).glob("*")]
        self.assertGreater(len(files), 4)
        named = re.compile(r"stage\.h|\b(yomp|ym)_stage")
        self.assertEqual([file.name for file in files if named.search(file.read_text())], [])
