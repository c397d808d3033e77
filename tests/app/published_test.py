"""Other people's maps, unedited. They are not in the repository: YOMP_DATA names their folder."""

import os
import unittest
from pathlib import Path

from command import CommandCase

LEVELS = Path(os.environ.get("YOMP_DATA", "")) / "levels"


@unittest.skipUnless(os.environ.get("YOMP_DATA"), "YOMP_DATA is not set")
class Published(CommandCase):
    def test_the_kidscancode_house(self):
        level = (LEVELS / "kidscancode/tilemap/part 23/maps/level1.tmx", "--view", "top")
        walls = ("--solid", "name:wall")
        trip = ("--radius", 15, "--from", "1632,736", "--to", "352,224")
        self.assertEqual(self.answer("info", *level, *walls)["area"]["solid"], 678857)
        answer = self.answer("path", *level, *walls, *trip)
        self.assertGreater(len(answer["points"]), 2)
        self.assertLessEqual(answer["cost"], 1550)

    def test_battle_tanks(self):
        level = LEVELS / "fxgl-games/BattleTanks/src/main/resources/assets/levels/tmx/level2.tmx"
        rules = ("--view", "top", "--solid", "class:wall", "--breakable", "class:brick")
        trip = ("--radius", 13, "--from", "930,90", "--to", "630,630")
        answer = self.answer("path", level, *rules, *trip)
        self.assertRegex(answer["breaches"][0]["name"], r"^brick#\d+$")
        self.assertLessEqual(answer["cost"], 1409)

    def test_a_squad_gets_through_battle_tanks(self):
        level = LEVELS / "fxgl-games/BattleTanks/src/main/resources/assets/levels/tmx/level2.tmx"
        rules = ("--view", "top", "--solid", "class:wall", "--breakable", "class:brick")
        # Each squad spawns packed too tightly for its corridor.
        for start, end, count in (("426,82", "296,679", 12), ("821,631", "837,158", 30)):
            squad = ("--from", start, "--to", end, "--count", count)
            self.assertEqual(self.answer("run", level, *rules, *squad)["status"], "done")

    def test_tiled_encodings_agree(self):
        for name in ("csv", "base64", "base64_gzip", "base64_zlib", "base64_zstandard"):
            level = LEVELS / f"rs-tiled/assets/tiled_{name}.tmx"
            answer = self.answer("info", level, "--view", "top", "--solid", "layer:Tile*")
            self.assertEqual(answer["area"]["solid"], 164864, name)
