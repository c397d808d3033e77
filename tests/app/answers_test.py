"""What path, check and info say and draw."""

import xml.etree.ElementTree as ET

from command import CommandCase, thing, wall

TRIP = ("--from", "64,160", "--to", "576,160")
BARRIER = thing("solid", "", 320, 0, 32, 320)


class Paths(CommandCase):
    def test_both_planners_break_the_gate(self):
        for planner, slack in [("astar", 1e-6), ("flow", 42)]:
            answer = self.answer("path", self.level(*wall()), *TRIP, "--planner", planner)
            self.assertEqual(answer["status"], "found")
            self.assertAlmostEqual(answer["cost"], 512 + 320, delta=slack)
            self.assertEqual([breach["name"] for breach in answer["breaches"]], ["gate"])
            self.assertAlmostEqual(answer["breaches"][0]["depth"], 32, delta=slack)

    def test_coordinates_keep_every_digit(self):
        x = 100 / 3
        answer = self.answer("path", self.level(), "--from", f"{x!r},50.1", "--to", "90,90")
        self.assertEqual(answer["points"], [[x, 50.1], [90, 90]])

    def test_the_body_follows_the_flags(self):
        level = self.level(*wall())
        self.assertEqual(self.answer("path", level, *TRIP, "--radius", 30)["status"], "found")
        self.answer("path", level, *TRIP, "--radius", 33, status=1)
        self.answer("path", level, *TRIP, "--dps", 0, status=1)

    def test_a_sealed_goal_is_a_no(self):
        level = self.level(BARRIER)
        answer = self.answer("path", level, *TRIP, status=1)
        self.assertEqual((answer["status"], answer["cost"]), ("unreachable", None))
        self.assertIn(answer["reason"], self.yomp("path", level, *TRIP, status=1).stdout)
        answer = self.answer("path", level, *TRIP, "--partial", status=1)
        self.assertEqual(answer["status"], "partial")
        self.assertAlmostEqual(answer["points"][-1][0], 320 - 9.6, delta=0.5)

    def test_the_levels_spawn_and_goal_are_the_default_ends(self):
        level = self.level(thing("spawn", "a", 64, 64), thing("goal", "b", 200, 32, 64, 64))
        self.assertAlmostEqual(self.answer("path", level)["cost"], 136, delta=0.1)
        self.assertAlmostEqual(self.answer("path", level, "--from=100,64")["cost"], 100, delta=0.1)
        self.assertEqual(self.answer("path", level, "--to", "64,100")["cost"], 36)

    def test_a_flow_picture_shows_the_field(self):
        strokes = {}
        for planner in ("astar", "flow"):
            picture = self.folder / "path.svg"
            self.yomp("path", self.level(*wall()), *TRIP, "--planner", planner, "--svg", picture)
            strokes[planner] = sum(e.get("d", "").count("M") for e in ET.parse(picture).iter())
        self.assertGreater(strokes["flow"], strokes["astar"] + 500)


class Check(CommandCase):
    def test_names_the_spawns_that_are_cut_off(self):
        near, far = thing("spawn", "near", 400, 64), thing("spawn", "far", 64, 64, count=3)
        goal = thing("goal", "home", 576, 160)
        self.assertTrue(self.answer("check", self.level(*wall(), near, far, goal))["winnable"])

        level = self.level(BARRIER, near, far, goal)
        answer = self.answer("check", level, "--svg", self.folder / "check.svg", status=1)
        self.assertEqual((answer["winnable"], answer["unreachable"]), (False, ["far"]))
        self.assertIn('"far" cannot reach goal "home"', answer["reason"])
        self.assertIn("far: 0 of 3 can reach home", self.yomp("check", level, status=1).stdout)
        self.assertIn("not winnable", (self.folder / "check.svg").read_text())


class Info(CommandCase):
    def test_reports_areas_and_rules(self):
        level = self.level(*wall(), thing("rock", "", 304, 0, 32, 32))
        answer = self.answer("info", level, "--solid", "class:rock")
        self.assertEqual((answer["view"], answer["width"], answer["height"]), ("top", 640, 320))
        self.assertEqual(answer["area"]["solid"], 32 * 256 + 16 * 32)
        self.assertEqual(answer["area"]["breakable"], 32 * 64)
        self.assertIn({"class": "solid", "rule": "class:rock", "count": 1}, answer["rules"])
        self.assertIn("class:rock (1)", self.yomp("info", level, "--solid", "class:rock").stdout)

    def test_advises_when_nothing_is_solid(self):
        level = self.level(thing("wall_of_fire", "", 0, 0, 32, 32))
        self.assertIn('--solid "class:wall_of_fire"', self.yomp("info", level).stderr)

    def test_names_stay_text(self):
        name = '</text>&"\\\n\x9b31m,é'
        level = self.level(*wall(gate=name), thing("goal", name, 500, 100))
        picture = self.folder / "path.svg"
        answer = self.answer("path", level, *TRIP, "--svg", picture)
        self.assertEqual(answer["breaches"][0]["name"], name)
        texts = [element.text for element in ET.parse(picture).iter()]
        self.assertIn('</text>&"\\\ufffd\ufffd31m,é', texts)
        self.assertIn("\\x0a\\x9b31m,é", self.yomp("path", level, *TRIP).stdout)
