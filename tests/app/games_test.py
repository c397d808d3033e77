"""Published games' maps, unedited, with the profiles in examples/. YOMP_DATA names their folder."""

import os
import unittest
from pathlib import Path

from command import ROOT
from reading import ReadingCase

LEVELS = Path(os.environ.get("YOMP_DATA", "")) / "levels"
TOP_DOWN = [
    ("kidscancode", "kidscancode/tilemap/part 23/maps/level1.tmx"),
    ("community-rpg", "community-rpg/resources/maps/main_map.json"),
    ("community-rpg", "community-rpg/resources/maps/dungeon_lvl_three_maze.json"),
    ("tuxemon", "tuxemon/mods/tuxemon/maps/route1.tmx"),
    ("phaser-town", "phaser-tilemap-posts/examples/post-1/assets/tilemaps/tuxemon-town.json"),
    ("fxgl-battle-tanks", "fxgl-games/BattleTanks/src/main/resources/assets/levels/tmx/level2.tmx"),
]
SIDE_VIEW = [
    ("sticker-knight", "sticker-knight/examples/sticker-knight/map/sandbox.tmx"),
    ("arcade", "arcade/arcade/resources/assets/tiled_maps/map_with_ladders.json"),
    ("arcade", "arcade/arcade/resources/assets/tiled_maps/map2_level_1.json"),
    ("melonjs", "melonjs/platformer/data/map/map1.tmx"),
    ("tiny-platformer", "tiny-platformer/level.tmx"),
    ("leap", "leap/examples/standard_platformer/assets/tiles/map_everything.tmx"),
    ("super-pirate-world", "super-pirate-world/data/levels/1.tmx"),
    ("love-platformer", "love-platformer/art/red-1.tmx"),
    ("fxgl-mario", "fxgl-games/Mario/src/main/resources/assets/levels/tmx/level3.tmx"),
]
FORMAT_SAMPLES = ("rs-tiled", "libtmx", "pytiled-parser")


def game(profile, level):
    return LEVELS / level, "--profile", ROOT / f"examples/profiles/{profile}.json"


@unittest.skipUnless(os.environ.get("YOMP_DATA"), "YOMP_DATA is not set")
class Games(ReadingCase):
    def test_a_crowd_crosses_each_top_down_level(self):
        for entry in TOP_DOWN:
            with self.subTest(entry):
                self.assertEqual(self.answer("run", *game(*entry), "--count=50")["status"], "done")

    def test_the_pilot_crosses_side_view_levels(self):
        for entry in SIDE_VIEW:
            with self.subTest(entry):
                answer = self.answer("run", *game(*entry), "--seconds=60")
                self.assertEqual((answer["status"], answer["deaths"]), ("done", 0))

    def test_each_games_solids_are_detected(self):
        for view, entries in (("top", TOP_DOWN), ("side", SIDE_VIEW)):
            for _, level in entries:
                area = self.answer("info", LEVELS / level, "--view", view)["area"]
                self.assertGreater(area["solid"], 0, level)

    def test_every_format_sample_loads_and_equals_its_twin(self):
        maps = [path for folder in FORMAT_SAMPLES for path in (LEVELS / folder).rglob("*.tmx")]
        self.assertGreater(len(maps), 35)
        for path in maps:
            flags = ("--view=top", "--solid=layer:*")
            area = self.answer("info", path, *flags)["area"]["solid"]
            if path.with_suffix(".json").exists():
                twin = self.answer("info", path.with_suffix(".json"), *flags)["area"]["solid"]
                # Tiled rounds numbers to six digits in XML.
                self.assertAlmostEqual(area, twin, delta=0.5, msg=path)

    def test_ldtk_samples(self):
        samples = LEVELS / "ldtk/app/extraFiles/samples"
        for name, level, view in [
            ("Typical_2D_platformer_example", "Bottom", "side"),
            ("Typical_TopDown_example", "World_Level_2", "top"),
            ("SeparateLevelFiles", "World_Level_1", "top"),
            ("Entities", "", "side"),
        ]:
            flags = ["--view", view] + (["--level", level] if level else [])
            self.assertGreater(
                self.answer("info", samples / f"{name}.ldtk", *flags)["area"]["solid"], 0
            )
