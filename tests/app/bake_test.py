"""yomp bake, and every command on what it writes."""

import re
import resource
import signal
import struct
import subprocess
import time
import zlib

from command import ROOT, YOMP, CommandCase, thing, wall

LEVELS = ROOT / "examples/levels"
STEPS = LEVELS / "side/steps.tmx"
TRIP = ("--from", "64,160", "--to", "576,160")


def sealed(kind, version, body):
    """A stored file, by the manual's layout."""
    header = b"\x89YOMP\r\n\x1a" + kind + struct.pack("<IQI", version, len(body), zlib.crc32(body))
    return header + struct.pack("<I", zlib.crc32(header)) + body


class BakeCase(CommandCase):
    def bake(self, level, *flags):
        baked = self.folder / "baked.yomp"
        self.yomp("bake", level, "-o", baked, *flags)
        return baked

    def outcome(self, *words):
        done = subprocess.run([YOMP, *map(str, words), "--json"], capture_output=True, timeout=300)
        self.assertIn(done.returncode, (0, 1), done.stderr)
        return done.returncode, done.stdout


class Baked(BakeCase):
    def test_every_example_plays_and_checks_as_its_source(self):
        levels = sorted(LEVELS.rglob("*.tmx"))
        self.assertGreater(len(levels), 20)
        for level in levels:
            with self.subTest(level.name):
                baked = self.bake(level)
                seconds = 3 if level.name == "siege.tmx" else 30
                for command, *flags in [("run", "--seconds", seconds), ("check",)]:
                    wanted = self.outcome(command, level, *flags)
                    self.assertEqual(self.outcome(command, baked, *flags), wanted)

    def test_paths_and_info_are_those_of_the_source(self):
        level = self.level(*wall(), thing("terrain", "mud", 100, 100, 90, 120, cost=3))
        baked = self.bake(level)
        for planner in ("astar", "flow", "grid", "mesh"):
            flags = (*TRIP, "--planner", planner, "--radius", 5)
            self.assertEqual(
                self.outcome("path", baked, *flags), self.outcome("path", level, *flags)
            )
        flags = (*TRIP, "--count", 3)
        self.assertEqual(self.outcome("run", baked, *flags), self.outcome("run", level, *flags))
        for source in (level, STEPS):
            self.assertEqual(
                self.answer("info", self.bake(source)),
                {**self.answer("info", source), "baked": True},
            )

    def test_flags_are_baked_in(self):
        level = self.level(*wall(), thing("rock", "", 128, 128, 32, 64))
        flags = (*TRIP, "--count", 2, "--solid", "class:rock")
        self.assertEqual(
            self.outcome("run", self.bake(level, *flags)), self.outcome("run", level, *flags)
        )

    def test_baking_again_gives_the_same_bytes_whatever_the_name(self):
        first = self.bake(STEPS).rename(self.folder / "steps.json")
        receipt = self.answer("bake", first, "--output", self.folder / "again")
        self.assertEqual(receipt["bytes"], first.stat().st_size)
        self.assertEqual((self.folder / "again").read_bytes(), first.read_bytes())
        piped = subprocess.run([YOMP, "bake", STEPS, "-o", "/dev/stdout"], capture_output=True)
        self.assertEqual(piped.stdout, first.read_bytes())
        played = subprocess.run(
            [YOMP, "run", "/dev/stdin"], input=piped.stdout, capture_output=True
        )
        self.assertIn(b"done", played.stdout)

    def test_batch_takes_a_level_of_whole_tiles(self):
        grid = self.folder / "room.map"
        grid.write_text("type octile\nheight 4\nwidth 5\nmap\n..@..\n..@..\n.@@..\n.....\n")
        trips = self.folder / "room.scen"
        trips.write_text("version 1\n0\tr\t5\t4\t0\t0\t4\t0\t0\n0\tr\t5\t4\t1\t1\t3\t2\t0\n")
        baked = self.bake(grid)
        for planner in ("grid", "mesh"):
            wanted = self.answer("batch", grid, trips, "--planner", planner)["lengths"]
            self.assertEqual(
                self.answer("batch", baked, trips, "--planner", planner)["lengths"], wanted
            )
        self.assert_fault("top-down", "batch", self.bake(STEPS), trips, "--planner", "grid")
        self.assert_fault(
            "breakable", "batch", self.bake(self.level(*wall())), trips, "--planner", "mesh"
        )

    def test_y_up_mirrors_the_level(self):
        for level in (LEVELS / "coop/lift.tmx", LEVELS / "side/drop-through.tmx"):
            baked = self.bake(level, "--y-up")
            down, up = self.answer("info", level), self.answer("info", baked)
            self.assertTrue(up["y_up"])
            for old, new in zip(down["things"], up["things"], strict=True):
                self.assertAlmostEqual(old["y"] + old["height"] + new["y"], down["height"])
                self.assertEqual(old.get("dy", 0), -new.get("dy", 0))
            picture = self.folder / "up.svg"
            self.assertEqual(self.answer("run", baked, "--svg", picture)["status"], "done")
            self.assertIn("matrix(1 0 0 -1", picture.read_text())


class Refused(BakeCase):
    def test_usage(self):
        level = self.level(*wall())
        self.assert_fault("-o FILE", "bake", level)
        self.assert_fault("named twice", "bake", level, "-o", f"{self.folder}/./{level.name}")
        self.assert_fault("another format", "bake", level, "-o", self.folder / "x.map")
        self.assert_fault("--svg is not a flag of bake", "bake", level, "-o", "x", "--svg", "y")

    def test_flags_that_cannot_apply(self):
        baked = self.bake(STEPS)
        self.yomp("info", baked, "--view", "side")
        for words, *flags in [
            ("physics that it was baked for", "--profile", ROOT / "examples/profiles/leap.json"),
            ("--project cannot apply", "--project", "a.tiled-project"),
            ("--level cannot apply", "--level", "Cave"),
            ("selector", "--ignore", "layer:Decor"),
            ("baked for the side view", "--view", "top"),
            ("--max-items", "--max-items", 2),
            ("--max-bytes", "--max-bytes", 100),
        ]:
            with self.subTest(flags):
                self.assert_fault(words, "run", baked, *flags)

    def test_bad_files_in_every_command(self):
        good = self.bake(STEPS).read_bytes()
        self.assertEqual(sealed(b"LEVL", 1, good[32:]), good)
        heavier = good[32:].replace(struct.pack("<d", 1800), struct.pack("<d", 1801), 1)
        bad = self.folder / "bad.yomp"
        out = self.folder / "out.yomp"
        for words, content in [
            ("cut off", good[:3]),
            ("cut off", good[:-1]),
            ("corrupted", good[:99] + bytes([good[99] ^ 1]) + good[100:]),
            ("corrupted", good.replace(b"\r\n", b"\n")),
            ("newer", sealed(b"LEVL", 2, good[32:])),
            ("a snapshot, not a baked level", sealed(b"SNAP", 1, good[32:])),
            ("other physics", sealed(b"LEVL", 1, heavier)),
        ]:
            bad.write_bytes(content)
            batch = ("batch", "a.scen", "--planner", "grid")
            for command, *rest in [
                ("path",),
                ("run",),
                ("check",),
                ("info",),
                ("bake", "-o", out),
                batch,
            ]:
                with self.subTest(words, command=command):
                    self.assert_fault(words, command, bad, *rest)
        self.assertFalse(out.exists())


class Outputs(BakeCase):
    WRITERS = (
        ("bake", "-o"),
        ("run", "--trace"),
        ("run", "--svg"),
        ("check", "--svg"),
        ("info", "--svg"),
    )

    def setUp(self):
        super().setUp()
        self.old = self.folder / "old"
        self.old.write_text("old")

    def assert_untouched(self):
        self.assertEqual(self.old.read_text(), "old")
        self.assertEqual(list(self.folder.iterdir()), [self.old])

    def test_a_write_that_does_not_fit_leaves_the_old_file(self):
        for command, flag in self.WRITERS:
            done = subprocess.run(
                [YOMP, command, STEPS, flag, self.old],
                capture_output=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
            )
            self.assertEqual((done.returncode, done.stdout), (2, b""))
            self.assertIn(b"cannot write", done.stderr)
            self.assert_untouched()

    def test_so_does_a_failure_of_another_output(self):
        self.assert_fault(
            "cannot write", "run", STEPS, "--trace", self.old, "--svg", self.folder / "no/x"
        )
        self.assert_untouched()

    def test_so_does_an_interrupt(self):
        words = [YOMP, "run", LEVELS / "siege.tmx", "--count", "2000", "--trace", self.old]
        with subprocess.Popen([*words, "--trace-every", "1000"]) as running:
            while len(list(self.folder.iterdir())) == 1 and running.poll() is None:
                time.sleep(0.01)
            time.sleep(0.05)
            running.terminate()
            self.assertEqual(running.wait(), -signal.SIGTERM)
        self.assert_untouched()

    def test_a_link_is_followed(self):
        link = self.folder / "link"
        link.symlink_to("old")
        for command, flag in self.WRITERS:
            self.old.write_text("old")
            self.yomp(command, STEPS, flag, link)
            self.assertTrue(link.is_symlink())
            self.assertGreater(self.old.stat().st_size, 500)

    def test_standard_output_keeps_its_order(self):
        with self.old.open("w") as screen:
            subprocess.run(
                [YOMP, "run", STEPS, "--trace", "/dev/stdout"], stdout=screen, check=True
            )
        self.assertRegex(self.old.read_text(), r"(?s)^frame,unit.*arrived.*\ndone: .*\nhash \w+\n$")

    def test_a_small_map_is_drawn_finely(self):
        grid = self.folder / "room.map"
        grid.write_text("type octile\nheight 2\nwidth 2\nmap\n..\n..\n")
        trip = ("--from", "0.5123,0.5", "--to", "1.5,1.5", "--radius", 0.1)
        self.yomp("path", grid, *trip, "--svg", self.old)
        self.assertTrue(re.search(r"M0\.5123 0\.5 ", self.old.read_text()))
