"""Runs, their traces and their animations."""

import csv
import xml.etree.ElementTree as ET
from bisect import bisect
from collections import defaultdict

from command import ROOT, CommandCase, thing, wall

SVG = "{http://www.w3.org/2000/svg}"
EXIT = thing("goal", "exit", 512, 96, 96, 128)


def squad(name="red", count=6):
    return thing("spawn", name, 64, 96, 128, 128, count=count)


def numbers(element, key):
    return [[float(word) for word in step.split()] for step in element.get(key).split(";")]


class Run(CommandCase):
    def play(self, level, *flags, status=0):
        trace = self.folder / "trace.csv"
        answer = self.answer("run", level, "--trace", trace, *flags, status=status)
        units = defaultdict(list)
        with trace.open(newline="", encoding="utf-8") as file:
            reader = csv.DictReader(file)
            self.assertEqual(reader.fieldnames, ["frame", "unit", "x", "y", "state", "keys"])
            for row in reader:
                units[row["unit"]].append(row)
        return answer, units

    def test_threads_change_nothing(self):
        run = "run", ROOT / "examples/levels/siege.tmx", "--count", 200, "--seconds", 1
        alone = self.answer(*run, status=1)
        for threads in 2, 8:
            self.assertEqual(self.answer(*run, "--threads", threads, status=1), alone)
        self.assert_fault("--threads", *run, "--threads", 0)

    def test_a_squad_breaks_through_the_same_way_each_time(self):
        level = self.level(*wall(), squad(), EXIT)
        answer, _ = self.play(level)
        self.assertEqual((answer["status"], answer["arrived"]), ("done", 6))
        self.assertEqual([loss["name"] for loss in answer["destroyed"]], ["gate"])
        self.assertEqual(answer, self.answer("run", level))
        self.assertIn(answer["hash"], self.yomp("run", level).stdout)
        self.assertNotEqual(answer["hash"], self.answer("run", level, "--speed", 90)["hash"])

    def test_a_trace_has_samples_and_arrivals(self):
        answer, units = self.play(self.level(*wall(), squad('a,"b"'), EXIT), "--trace-every", 7)
        self.assertEqual(list(units), [f'a,"b".{rank}' for rank in range(6)])
        for rows in units.values():
            frames = [int(row["frame"]) for row in rows]
            self.assertEqual(frames[:-1], list(range(0, frames[-1], 7)))
            self.assertEqual([row["state"] for row in rows].index("arrived"), len(rows) - 1)
            self.assertRegex(rows[-1]["x"], r"^51[2-4]\.\d{4}$")
        last = max(int(rows[-1]["frame"]) for rows in units.values())
        self.assertEqual(last, answer["frames"])

    def test_from_and_to_stand_in(self):
        flags = ("--from", "64,160", "--to", "256,160", "--trace-every", 1000)
        answer, units = self.play(self.level(), *flags)
        start, arrival, end = units["from"]
        self.assertEqual((start["x"], start["y"]), ("64.0000", "160.0000"))
        self.assertEqual((arrival["state"], int(end["frame"])), ("arrived", answer["frames"]))
        self.assertAlmostEqual(float(end["x"]), 256, delta=9.6)
        self.assertEqual(self.play(self.level(), *flags, "--count", 5)[0]["arrived"], 5)

    def test_a_timeout_writes_the_last_frame(self):
        level = self.level(*wall(), squad(), EXIT)
        answer, units = self.play(level, "--seconds", 1, "--trace-every", 50, status=1)
        self.assertEqual((answer["status"], answer["frames"]), ("timeout", 60))
        self.assertEqual([row["frame"] for row in units["red.0"]], ["0", "50", "60"])

    def test_an_unwinnable_level_is_not_played(self):
        level = self.level(*wall(), squad(), EXIT)
        answer = self.answer("run", level, "--dps", 0, "--svg", self.folder / "run.svg", status=1)
        self.assertEqual((answer["status"], answer["frames"]), ("unwinnable", 0))
        self.assertEqual(len(list(ET.parse(self.folder / "run.svg").iter(SVG + "circle"))), 6)

    def test_the_animation_follows_the_trace(self):
        picture = self.folder / "run.svg"
        answer, units = self.play(self.level(*wall(), squad(), EXIT), "--svg", picture)
        groups = list(ET.parse(picture).iter(SVG + "g"))
        actors = [group for group in groups if group.find(SVG + "animateTransform") is not None]
        self.assertEqual(len(actors), 6)
        for actor, rows in zip(actors, units.values()):
            motion, disc = actor.find(SVG + "animateTransform"), actor.find(SVG + "circle")
            frames = float(motion.get("dur").rstrip("s")) * 60
            times = [share * frames for (share,) in numbers(motion, "keyTimes")]
            offsets = numbers(motion, "values")
            self.assertEqual((len(times), times), (len(offsets), sorted(times)))
            self.assertLess(len(times), len(rows) / 4)
            for row in rows:
                key = bisect(times, int(row["frame"]))
                share = (int(row["frame"]) - times[key - 1]) / (times[key] - times[key - 1])
                for axis, before, after in zip("xy", offsets[key - 1], offsets[key]):
                    shown = float(disc.get("c" + axis)) + before + (after - before) * share
                    self.assertAlmostEqual(shown, float(row[axis]), delta=1)

        gate = next(group for group in groups if group.findtext(SVG + "title") == "gate: 100 hp")
        fall = numbers(gate.find(SVG + "animate"), "keyTimes")[1][0] * frames
        self.assertAlmostEqual(fall, answer["destroyed"][0]["frame"], delta=1)

    def test_the_demo(self):
        picture = self.folder / "siege.svg"
        level = ROOT / "examples/levels/siege.tmx"
        answer = self.answer("run", level, "--seconds", 60, "--svg", picture)
        self.assertEqual(answer["arrived"], 156)
        self.assertGreaterEqual(len(answer["destroyed"]), 2)
        self.assertLess(picture.stat().st_size, 400_000)
