"""The grid and mesh planners in `path`, and `batch`."""

import json
import math

from command import CommandCase, thing, wall

MAP = "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n.@.@@\n.....\n"
TRIP = ("--from", "48,48", "--to", "592,48")


class Path(CommandCase):
    def test_each_goes_round_a_solid(self):
        level = self.level(thing("solid", "", 320, 0, 32, 256))
        costs = []
        for planner in (["astar"], ["mesh"], ["grid", "--smooth"], ["grid"]):
            picture = self.folder / "path.svg"
            answer = self.answer("path", level, *TRIP, "--svg", picture, "--planner", *planner)
            self.assertEqual([answer["points"][0], answer["points"][-1]], [[48, 48], [592, 48]])
            self.assertGreater(max(y for _, y in answer["points"]), 256)
            self.assertIn("</svg>", picture.read_text(encoding="utf-8"))
            costs.append(answer["cost"])
        self.assertAlmostEqual(costs[0], costs[1], delta=1)
        self.assertEqual(costs[1:], sorted(set(costs[1:])))

    def test_it_says_what_a_planner_ignores(self):
        level = self.level(*wall(), thing("terrain", "", 0, 0, 64, 64, cost=3))
        for planner, words in (("grid", "terrain at its centre"), ("mesh", "ignores the cost")):
            done = self.yomp("path", level, *TRIP, "--planner", planner, "--json", status=1)
            self.assertEqual(json.loads(done.stdout)["status"], "unreachable")
            self.assertIn(f"the {planner} planner does not breach", done.stderr)
            self.assertIn(words, done.stderr)
            near = self.answer("path", level, *TRIP, "--planner", planner, "--partial", status=1)
            self.assertEqual(near["status"], "partial")
        self.assertEqual(self.yomp("path", level, *TRIP).stderr, "")
        self.assertIn("ignored", self.yomp("path", level, *TRIP, "--smooth").stderr)

    def test_it_says_that_squares_do_not_fit_hexagons(self):
        level = self.level()
        self.assertNotIn("square", self.yomp("path", level, *TRIP, "--planner", "grid").stderr)
        hexagonal = '<map orientation="hexagonal" hexsidelength="16" staggeraxis="y" '
        text = level.read_text(encoding="utf-8").replace("<map ", hexagonal + 'staggerindex="odd" ')
        level.write_text(text, encoding="utf-8")
        done = self.yomp("path", level, *TRIP, "--planner", "grid")
        self.assertIn("square cells over hexagons", done.stderr)

    def test_a_gap_between_tiles_needs_finer_cells(self):
        level = self.level(
            thing("solid", "", 320, 0, 32, 144), thing("solid", "", 320, 176, 32, 144)
        )
        done = self.yomp("path", level, *TRIP, "--planner", "grid", status=1)
        self.assertIn("--cell", done.stderr)
        self.answer("path", level, *TRIP, "--planner", "grid", "--cell", 8)


class MeshFile(CommandCase):
    """An L whose inner corner is at 1,1."""

    TRIP = ("--from", "2,0.5", "--to", "0.5,2")
    POINTS = ((0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2), (0, 1))

    def files(self):
        as_json, polyanya = self.folder / "l.json", self.folder / "l.MESH"
        shape = {"vertices": self.POINTS, "polygons": [[0, 1, 2, 6], [6, 3, 4, 5]]}
        as_json.write_text(json.dumps({"about": {'a"{': 1}, **shape}), encoding="utf-8")
        points = " ".join(f"{x} {y}" for x, y in self.POINTS)
        polygons = "1 5 1 2 3 4 7 0 0 0 0 2  1 4 7 4 5 6 0 1 0 0"
        polyanya.write_text(f"mesh 3 7 2 {points} {polygons}\n", encoding="utf-8")
        return as_json, polyanya

    def test_path_and_info_open_it(self):
        picture = self.folder / "mesh.svg"
        for mesh in self.files():
            for flags in ((), ("--planner", "mesh")):
                answer = self.answer("path", mesh, *self.TRIP, "--svg", picture, *flags)
                self.assertEqual(answer["points"], [[2, 0.5], [1, 1], [0.5, 2]])
            self.assertIn("found: cost 2.2", picture.read_text(encoding="utf-8"))
            self.assertTrue(self.answer("path", mesh, "--from", "1,0", "--to", "9,0")["goal_moved"])
            info = self.answer("info", mesh, "--svg", picture)
            self.assertEqual((info["width"], info["walkable"], info["islands"]), (2, 3, 1))
            self.assertIn("1 island", picture.read_text(encoding="utf-8"))

    def test_what_does_not_apply_is_named(self):
        mesh = self.files()[0]
        self.assert_fault("pass --from", "path", mesh)
        self.assert_fault("only --planner mesh", "path", mesh, *self.TRIP, "--planner", "grid")
        self.assert_fault("no layers", "info", mesh, "--view", "side")
        self.assert_fault("not a level", "run", mesh)
        self.assertIn("--radius is", self.yomp("path", mesh, *self.TRIP, "--radius", 1).stderr)
        mesh.write_text(mesh.read_text(encoding="utf-8")[:-9], encoding="utf-8")
        self.assert_fault("cut off", "info", mesh)

    def test_a_map_that_only_mentions_polygons_is_a_level(self):
        level = self.folder / "map.json"
        sizes = {"width": 4, "height": 4, "tilewidth": 8, "tileheight": 8}
        extras = {"class": "polygons", "editorsettings": {"polygons": 1}, "layers": []}
        level.write_text(json.dumps({"type": "map", **sizes, **extras}), encoding="utf-8")
        self.assertEqual(self.answer("info", level, "--view", "top")["tile"], 8)


class Batch(CommandCase):
    def files(self, *trips, size="5\t3"):
        level, scenario = self.folder / "a.map", self.folder / "a.map.scen"
        level.write_text(MAP, encoding="utf-8")
        rows = "".join(f"0\ta.map\t{size}\t{trip}\n" for trip in trips)
        scenario.write_text(f"version 1\n{rows}", encoding="utf-8")
        return "batch", level, scenario, "--planner"

    def test_lengths_come_in_the_files_order(self):
        command = self.files("0 0 2 0 6", "2 2 2 2 0", "0 0 4 2 6")
        for flags in ((), ("--prepare",)):
            answer = self.answer(*command, "grid", *flags)
            self.assertEqual(answer["lengths"], [6, 0, 6])
            self.assertGreaterEqual(answer["microseconds"], 0)
        lengths = self.answer(*command, "mesh")["lengths"]
        self.assertAlmostEqual(lengths[0], math.sqrt(5) + 3)
        self.assertIn("3 as long as the file says", self.yomp(*command, "grid").stdout)

    def test_a_sealed_or_blocked_end_has_no_length(self):
        command = self.files("0 0 4 0 0", "1 0 0 0 0", "0 0 0 1 1")
        self.assertEqual(self.answer(*command, "grid", status=1)["lengths"], [-1, -1, 1])

    def test_a_mesh_file(self):
        _, _, scenario, _ = self.files("0 0 4 3 5")
        mesh = self.folder / "room.json"
        room = {"vertices": [[0, 0], [4, 0], [4, 3], [0, 3]], "polygons": [[0, 1, 2, 3]]}
        mesh.write_text(json.dumps(room), encoding="utf-8")
        self.assertEqual(self.answer("batch", mesh, scenario, "--planner", "mesh")["lengths"], [5])
        self.assert_fault("needs a Moving AI map", "batch", mesh, scenario, "--planner", "grid")

    def test_a_scenario_for_another_map_is_refused(self):
        self.assert_fault("scen:2: the goal 5,0 is off", *self.files("0 0 5 0 1"), "grid")
        self.assert_fault("a map of 9 x 9", *self.files("0 0 0 1 1", size="9 9"), "mesh")
        self.assert_fault("fewer than nine", *self.files("0 0"), "grid")

    def test_a_map_opens_as_a_level(self):
        level = self.files()[1]
        self.assertEqual(self.answer("info", level)["area"]["solid"], 5)
        trip = ("--from", "0.5,0.5", "--to", "2.5,0.5")
        self.assertEqual(self.answer("path", level, *trip, "--planner", "grid")["cost"], 6)
