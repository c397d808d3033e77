"""yomp run and yomp check on co-op levels, and on the three of Before Nightfall, unedited."""

import csv
import os
import unittest
from pathlib import Path

from command import ROOT, CommandCase, thing

COOP = ROOT / "examples/levels/coop"
NIGHTFALL = Path(os.environ.get("YOMP_DATA", "")) / "levels/before-nightfall/assets/tiled"
PROFILE = ("--profile", ROOT / "examples/profiles/before-nightfall.json")

# Frames that good players need.
PARS = {
    "hold-the-door": 393,
    "leapfrog": 822,
    "lift": 636,
    "lava-walker": 759,
    "no-way-back": 900,
    "trio": 705,
    "alone": 261,
}


class Coop(CommandCase):
    def test_each_example_level_is_won_near_its_par(self):
        for name, par in PARS.items():
            with self.subTest(name):
                answer = self.answer("run", COOP / f"{name}.tmx")
                self.assertLessEqual(answer["frames"], 1.15 * par)
                self.assertEqual((answer["deaths"], answer["returns"]), (0, 0))

    def test_check_and_run_give_the_plan_in_words(self):
        level, first = COOP / "hold-the-door.tmx", "ash holds plate near while fern passes gate"
        for command in ("check", "run"):
            self.assertEqual(self.answer(command, level)["plan"][0], first)
            self.assertIn(f"1. {first}", self.yomp(command, level).stdout)

    def test_check_says_why_there_is_none(self):
        verdict = self.answer("check", COOP / "left-behind.tmx", status=1)
        self.assertEqual((verdict["winnable"], verdict["plan"]), (False, []))
        self.assertIn("stopped by door gate, which needs plate near", verdict["reason"])

    def test_five_who_need_a_plate_get_no_verdict(self):
        level = self.level(
            thing("solid", "", 0, 288, 640, 32),
            thing("door", "gate", 300, 0, 32, 288),
            thing("plate", "", 200, 280, 32, 8, opens="gate", latch="true"),
            thing("goal", "exit", 576, 224, 64, 64),
            *(thing("spawn", name, 48, 288) for name in "abcde"),
        )
        verdict = self.answer("check", level, "--view", "side", status=1)
        self.assertIsNone(verdict["winnable"])
        self.assertIn("at most 4", verdict["reason"])


def is_on_plate(row, column, line):
    """Tiles are 8 wide, and a body about 12.4 square."""
    return abs(row["x"] - 8 * column - 4) < 10.2 and 0 < row["y"] - 8 * line < 20.4


@unittest.skipUnless(os.environ.get("YOMP_DATA"), "YOMP_DATA is not set")
class BeforeNightfall(CommandCase):
    def win(self, name, plates):
        path = self.folder / "trace.csv"
        level = NIGHTFALL / f"{name}.tmx"
        answer = self.answer("run", level, *PROFILE, "--seconds", 600, "--trace", path)
        self.assertEqual((answer["status"], answer["returns"]), ("done", 0))
        units = {"A": [], "B": []}
        with path.open(newline="") as file:
            for row in csv.DictReader(file):
                numbers = {key: float(row[key]) for key in ("frame", "x", "y")}
                units[row["unit"]].append(row | numbers)
        for plate in plates:
            visits = [[row for row in rows if is_on_plate(row, *plate)] for rows in units.values()]
            self.assertTrue(any(visits), plate)
            for rows in visits:
                self.assert_calm(rows)
        self.assertTrue(any(self.jumps_twice(rows) for rows in units.values()))
        return units

    def assert_calm(self, rows):
        """No more than two turns in any 24 frames."""
        steered = [
            (row["frame"], "L" in row["keys"]) for row in rows if {"L", "R"} & {*row["keys"]}
        ]
        turns = [b[0] for a, b in zip(steered, steered[1:], strict=False) if a[1] != b[1]]
        self.assertEqual([a for a, c in zip(turns, turns[2:], strict=False) if c - a < 24], [])

    @staticmethod
    def jumps_twice(rows):
        """Near the top of a jump, and still in the air, it is suddenly rising fast again."""
        for i in range(22, len(rows) - 1):
            before, after = rows[i - 1]["y"] - rows[i]["y"], rows[i]["y"] - rows[i + 1]["y"]
            flew = all(row["state"] == "air" for row in rows[i - 18 : i + 1])
            if flew and 0 <= before < 0.7 and after > 2 and "J" in rows[i + 1]["keys"]:
                return True
        return False

    def test_the_tutorial(self):
        self.win("tutorial_001", [(9, 18), (27, 18)])

    def test_the_farlands(self):
        self.win("level_001", [(2, 7), (57, 11)])

    def test_the_crucible(self):
        units = self.win("level_002", [(11, 27), (11, 10), (70, 14), (73, 14)])
        crossings = {
            name: next(i for i, row in enumerate(rows) if row["x"] > 116 and row["y"] > 190)
            for name, rows in units.items()
        }
        holder, last = sorted(crossings, key=crossings.get)
        self.assertTrue(is_on_plate(units[holder][crossings[last]], 11, 10))
