"""Agents in level files, through the command."""

import csv
from itertools import groupby

from command import ROOT, CommandCase, thing

EXAMPLES = ROOT / "examples/levels/agents"


def outline(form, points, identity=50, name="beat"):
    return (
        f'<object id="{identity}" type="patrol" name="{name}" x="0" y="0">'
        f'<{form} points="{points}"/></object>'
    )


class Agents(CommandCase):
    def play(self, level, *words):
        """The answer, and each unit's rows."""
        trace = self.folder / "trace.csv"
        answer = self.answer("run", level, "--trace", trace, *words)
        rows = {}
        with trace.open(encoding="utf-8") as file:
            for row in csv.DictReader(file):
                rows.setdefault(row["unit"], []).append(row)
        return answer, rows

    def states(self, level):
        answer, rows = self.play(level)
        self.assertEqual(answer["status"], "done")
        self.assertEqual(answer["hash"], self.answer("run", level)["hash"])
        self.assertTrue(self.answer("check", level, "--svg", self.folder / "a.svg")["winnable"])
        return {unit: {row["state"] for row in rows[unit]} for unit in rows}

    def test_the_guards_and_the_monsters_play_by_one_tree(self):
        guards = self.states(EXAMPLES / "guards.tmx")
        seen = guards["rover"] | guards["watchman"] | guards["sentry"]
        self.assertLessEqual({"patrol", "chase", "attack", "search"}, seen)
        monsters = self.states(EXAMPLES / "monsters.tmx")
        self.assertLessEqual({"patrol", "chase", "attack"}, monsters["brute"] | monsters["imp"])
        self.assertLessEqual({"vanishing", "appearing"}, monsters["wraith"])

    def corners_visited(self, form):
        corners = [(100, 100), (300, 200), (300, 100), (100, 200)]  # the outline crosses itself
        level = self.level(
            outline(form, " ".join(f"{x},{y}" for x, y in corners)),
            thing("spawn", "guard", 100, 100, brain="guard", patrol="beat"),
        )
        answer, rows = self.play(level, "--seconds", 12)
        self.assertEqual((answer["status"], answer["frames"], answer["agents"]), ("done", 720, 1))
        near = [
            number
            for row in rows["guard"]
            for number, (x, y) in enumerate(corners)
            if abs(float(row["x"]) - x) + abs(float(row["y"]) - y) < 15
        ]
        return [number for number, _ in groupby(near)][:6]

    def test_a_polygon_is_a_loop_and_a_polyline_goes_back_and_forth(self):
        self.assertEqual(self.corners_visited("polygon"), [0, 1, 2, 3, 0, 1])
        self.assertEqual(self.corners_visited("polyline"), [0, 1, 2, 3, 2, 1])

    def test_a_patrol_may_be_linked_as_an_object_and_a_spawn_may_have_a_count(self):
        guards = thing("spawn", "g", 100, 100, brain="Guard", count=3, patrol=50)
        guards = guards.replace('name="patrol"', 'name="patrol" type="object"')
        level = self.level(outline("polyline", "100,100 500,100", name=""), guards)
        _, rows = self.play(level, "--seconds", 10)
        self.assertEqual(sorted(rows), ["g.0", "g.1", "g.2"])
        for unit in rows.values():
            self.assertGreater(max(float(row["x"]) for row in unit), 450)

    def test_a_fault_in_a_tree_file_or_a_name_is_reported(self):
        level = self.level(thing("spawn", "g", 100, 100, brain="my.tree"))
        self.assert_fault("my.tree", "run", level)
        tree = self.folder / "my.tree"
        for text, words in [
            (b"sequence\n  idle\n  chace\n", '"my.tree": line 3'),
            (b"", "empty"),
            (b"idle\n\0\0\0\0", "not text"),
        ]:
            tree.write_bytes(text)
            self.assert_fault(words, "run", level)
        tree.write_bytes(b"\xef\xbb\xbfsequence\r\n  idle\r\n")
        self.assertIn("1 agent played", self.yomp("run", level, "--seconds", 1).stdout)
        for key in ("quarry", "patrol"):
            level = self.level(thing("spawn", "g", 100, 100, brain="guard", **{key: "ghost"}))
            self.assert_fault(f'{key} "ghost"', "info", level)
