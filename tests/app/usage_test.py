"""Help, and what a wrong command line is told."""

import re
import subprocess
import unittest
from pathlib import Path

from command import ROOT, YOMP, CommandCase, thing, wall

TRIP = ("--from", "64,160", "--to", "576,160")


class Usage(CommandCase):
    def test_version(self):
        self.assertRegex(self.yomp("--version").stdout, r"^yomp \d+\.\d+\.\d+\n$")

    def test_help_lists_a_commands_own_flags(self):
        self.assertIn("Commands:", self.yomp("--help").stdout)
        self.assertIn("--planner", self.yomp("path", "--help").stdout)
        self.assertNotIn("--planner", self.yomp("run", "-h").stdout)

    def test_the_manual_has_every_flag(self):
        manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
        flags = set(re.findall(r"^  (--[a-z-]+)", self.yomp("--help").stdout, re.MULTILINE))
        self.assertEqual(flags - set(re.findall(r"`(--[a-z-]+)", manual)), set())
        page = (ROOT / "docs/command.md").read_text(encoding="utf-8")
        self.assertEqual(set(re.findall(r"`(--[a-z-]+)", page)) - flags, set())

    def test_the_man_page_is_sound_and_has_every_command_and_flag(self):
        page = ROOT / "app/yomp.1"
        checked = subprocess.run(
            ["groff", "-man", "-Tutf8", "-ww", "-z", page], capture_output=True
        )
        self.assertEqual((checked.returncode, checked.stderr), (0, b""))
        source = page.read_text(encoding="utf-8").replace("\\-", "-")
        tags = re.findall(r"^\.T[PQ]\n\.B[IR]? ([a-z-]+)", source, re.MULTILINE)
        listed = re.findall(r"^  (?!yomp)([a-z-]+)", self.yomp("--help").stdout, re.MULTILINE)
        self.assertEqual(sorted(tags), sorted(listed))

    def test_slips_get_a_suggestion(self):
        self.assert_fault('"--raduis"; did you mean --radius?', "path", "a.tmx", "--raduis=3")
        self.assert_fault('"--plan"; did you mean --planner?', "path", "a.tmx", "--plan", "flow")
        self.assert_fault('"--frobnicate"; see yomp --help', "path", "a.tmx", "--frobnicate")
        self.assert_fault('"chek"; did you mean check?', "chek", "a.tmx")

    def test_missing_and_spare_words(self):
        self.assert_fault("give a command")
        self.assert_fault("give a level", "run")
        self.assert_fault("give a map and a scenario", "batch", "a.map", "--planner", "grid")
        self.assert_fault("batch needs --planner grid", "batch", "a.map", "a.scen")
        self.assert_fault('unexpected "b.tmx"', "run", "a.tmx", "b.tmx")
        self.assert_fault("--svg needs a value", "run", "a.tmx", "--svg", "--json")
        self.assert_fault("--json takes no value", "run", "a.tmx", "--json=yes")
        self.assert_fault("--trace is not a flag of path", "path", "a.tmx", "--trace", "t.csv")
        self.assert_fault("named twice", "run", "a.tmx", "--svg", "a.tmx")

    def test_bad_values(self):
        level = self.level(*wall())
        for words, *flags in [
            ("--radius cannot be negative", "--radius", "-1"),
            ("--radius needs a finite number", "--radius", "nan"),
            ("--speed must be above 0", "--speed", "0"),
            ("--from needs two finite numbers", "--from", "12"),
            ("--to needs two finite numbers", "--to", "1,inf"),
            ("off the map", "--to", "641,5"),
            ("astar, flow, grid or mesh", "--planner", "fast"),
            ('"walls" is not a selector', "--solid", "walls"),
            ("more than 2 shapes", "--max-items", "2"),
        ]:
            with self.subTest(flags):
                self.assert_fault(words, "path", level, *TRIP, *flags)
        self.assert_fault("whole number", "run", level, "--count", "1.5")

    def test_bad_levels(self):
        self.assert_fault("cannot read gone.tmx", "info", "gone.tmx", "--json")
        level = self.level(*wall())
        level.write_bytes(level.read_bytes()[:200])
        self.assert_fault("a level.tmx:1: the file is cut off", "info", level)

    def test_missing_spawns_and_goals(self):
        level = self.level(*wall())
        self.assert_fault("--from X,Y", "path", level)
        self.assert_fault("--to X,Y", "path", level, "--from", "5,5")
        self.assert_fault("--from X,Y", "run", level)
        level = self.level(thing("spawn", "red", 64, 64, target="home"))
        self.assert_fault('"red" has the target "home"', "check", level)

    def test_output_that_cannot_be_made(self):
        level = self.level(*wall())
        for command, flag in [("path", "--svg"), ("run", "--svg"), ("run", "--trace")]:
            self.assert_fault("cannot write", command, level, *TRIP, flag, self.folder / "no/file")

    @unittest.skipUnless(Path("/dev/full").exists(), "needs /dev/full")
    def test_a_full_disk(self):
        level = self.level(*wall())
        for command, flag in [("check", "--svg"), ("run", "--svg"), ("run", "--trace")]:
            self.assert_fault("cannot write /dev/full", command, level, *TRIP, flag, "/dev/full")
        with Path("/dev/full").open("w") as full:
            done = subprocess.run([YOMP, "info", level], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"cannot write standard output", done.stderr)
