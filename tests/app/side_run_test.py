"""yomp run and yomp check, in side view."""

import csv
from xml.etree import ElementTree

from command import ROOT, CommandCase, thing

LEVELS = ROOT / "examples/levels/side"
FLOOR = thing("solid", "", 0, 288, 640, 32)
RUNNER = thing("spawn", "runner", 48, 288)
EXIT = thing("goal", "exit", 576, 224, 64, 64)
SIDE = ("--view", "side")

# Frames that a good player needs.
PARS = {
    "steps": 255,
    "double-jump": 255,
    "low-ceiling": 303,
    "drop-through": 249,
    "ladder": 330,
    "ferry": 414,
    "pool": 462,
    "pillars": 390,
    "out-and-back": 63,
    "thirty-platforms": 411,
}


class SideView(CommandCase):
    def trace(self, level, *flags, status=0):
        path = self.folder / "trace.csv"
        answer = self.answer("run", level, "--trace", path, *flags, status=status)
        with path.open(newline="") as file:
            return answer, list(csv.DictReader(file))

    def test_each_example_level_is_won_near_its_par(self):
        for name, par in PARS.items():
            with self.subTest(name):
                answer = self.answer("run", LEVELS / f"{name}.tmx")
                self.assertLessEqual(answer["frames"], 1.4 * par + 60)
                self.assertEqual((answer["deaths"], answer["returns"]), (0, 0))

    def test_a_trace_has_every_frame_and_its_keys(self):
        answer, rows = self.trace(LEVELS / "double-jump.tmx")
        self.assertEqual([int(row["frame"]) for row in rows], list(range(answer["frames"] + 1)))
        self.assertEqual((rows[0]["keys"], rows[-1]["state"]), ("", "arrived"))
        pairs = zip(rows, rows[1:], strict=False)
        self.assertTrue(any(a["state"] == "air" and "J" in b["keys"] for a, b in pairs))
        self.assertEqual(self.answer("run", LEVELS / "double-jump.tmx")["hash"], answer["hash"])

    def test_a_goal_that_is_too_high_is_unwinnable_with_the_reason(self):
        verdict = self.answer("check", LEVELS / "too-high.tmx", status=1)
        self.assertEqual(verdict["unreachable"], ["runner-exit"])
        self.assertIn("below, and its jumps rise about 288", verdict["reason"])
        answer = self.answer("run", LEVELS / "too-high.tmx", status=1)
        self.assertEqual((answer["status"], answer["frames"]), ("unwinnable", 0))

    def test_check_proves_the_arcs_that_stable_terrain_trusts(self):
        level = self.level(FLOOR, RUNNER, EXIT, thing("solid", "", 300, 0, 32, 288))
        stable = '<property name="terrain" value="stable"/><property name="view" value="side"/>'
        level.write_text(level.read_text().replace('<property name="view" value="top"/>', stable))
        self.assertFalse(self.answer("check", level, status=1)["winnable"])

    def test_from_and_to_stand_in_for_a_spawn_and_a_goal(self):
        level = self.level(FLOOR)
        _, rows = self.trace(level, *SIDE, "--from", "40,288", "--to", "500,288")
        self.assertAlmostEqual(float(rows[-1]["x"]), 500, delta=28)
        self.assert_fault("inside the solid", "run", level, *SIDE, "--from=40,300", "--to=9,9")

    def test_deaths_are_counted_and_a_hopeless_run_ends(self):
        pit = thing("spawn", "runner", 48, 100)
        level = self.level(FLOOR, pit, EXIT, thing("hazard", "", 0, 110, 200, 8))
        answer, rows = self.trace(level, *SIDE, "--seconds", 3, status=1)
        self.assertEqual(answer["deaths"], sum(row["state"] == "dead" for row in rows))
        self.assertGreater(answer["deaths"], 5)

    def test_faulty_wiring_is_an_error_and_loose_wiring_a_warning(self):
        plate = thing("plate", "near", 96, 280, 32, 8, opens="gait")
        self.assert_fault('"near"', "run", self.level(FLOOR, RUNNER, EXIT, plate), *SIDE)
        door = thing("door", "gate", 0, 0, 32, 32)
        done = self.yomp("check", self.level(FLOOR, RUNNER, EXIT, door), *SIDE)
        self.assertEqual(done.stderr.count("wired to nothing"), 1)

    def test_the_pictures_show_the_ferry_moving_and_the_graph(self):
        path = self.folder / "picture.svg"
        self.yomp("run", LEVELS / "ferry.tmx", "--svg", path)
        groups = ElementTree.parse(path).getroot().findall(".//{*}g[{*}title='ferry']")
        self.assertIsNotNone(groups[0].find("{*}animateTransform"))
        self.yomp("check", LEVELS / "steps.tmx", "--svg", path)
        self.assertIn("jump", [text.text for text in ElementTree.parse(path).findall(".//{*}text")])
