"""The window, under Xvfb, with real key presses and clicks."""

import os
import queue
import re
import struct
import subprocess
import threading
import unittest
import zlib
from collections import Counter

from command import ROOT, YOMP, CommandCase, thing

LEVELS = ROOT / "examples/levels"
PATIENCE = 120  # seconds; every wait is for a condition
SCREEN = (1280 - 340, 760)  # the window, less its panel
FENCE = [
    thing("spawn", "band", 80, 80, count=3),
    thing("goal", "flag", 560, 80),
    thing("breakable", "fence", 320, 0, 32, 256, hp=20),
]


def complaint_without_display():
    bare = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "SDL_VIDEODRIVER"}
    bare["XDG_RUNTIME_DIR"] = os.devnull
    command = [YOMP, "view", str(LEVELS / "siege.tmx"), "--frames", "1"]
    return subprocess.run(command, env=bare, capture_output=True, text=True, timeout=PATIENCE)


def pixel(x, y):
    """Where a point of the 640 x 320 map is, while all of that shows."""
    zoom = 0.96 * SCREEN[0] / 640
    return round(SCREEN[0] / 2 + (x - 320) * zoom), round(SCREEN[1] / 2 + (y - 160) * zoom)


def png_rows(path):
    """Its size, and its rows as they are stored: equal pictures give equal rows."""
    data = path.read_bytes()
    assert data[:8] == b"\x89PNG\r\n\x1a\n"
    width, height = struct.unpack(">II", data[16:24])
    rows = zlib.decompress(data[data.index(b"IDAT") + 4 :])
    stride = 1 + 3 * width
    return (width, height), [rows[i : i + stride] for i in range(0, len(rows), stride)]


class Window:
    def __init__(self, case, *words):
        self.lines = queue.Queue()
        self.process = subprocess.Popen(
            [YOMP, "view", *map(str, words)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        case.addCleanup(self.kill)
        threading.Thread(target=self.listen, daemon=True).start()
        self.expect("^showing")
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^yomp: ").split()[0]
        self.xdotool("windowfocus", "--sync", self.id)
        self.point((5, 5))

    def listen(self):
        with self.process.stdout as lines:
            for line in lines:
                self.lines.put(line)
        self.lines.put(None)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, text=True, timeout=PATIENCE)

    def expect(self, pattern):
        passed = []
        while (line := self.lines.get(timeout=PATIENCE)) is not None:
            if found := re.search(pattern, line):
                return found
            passed.append(line)
        raise AssertionError(f"it ended without saying {pattern!r}: {passed}")

    def point(self, at):
        self.xdotool("mousemove", "--window", self.id, *at)

    def press(self, key, pattern, at=None):
        if at:
            self.point(at)
        self.xdotool("key", key)
        return self.expect(pattern)

    def click(self, button, at, pattern):
        self.point(at)
        self.xdotool("click", button)
        return self.expect(pattern)

    def drag(self, button, start, end):
        self.point(start)
        self.xdotool("mousedown", button)
        self.point(end)
        self.xdotool("mouseup", button)

    def step(self, count):
        for _ in range(count):
            frame = self.press("period", r"paused at frame (\d+)")[1]
        return int(frame)

    def close(self):
        self.xdotool("key", "Escape")
        assert self.process.wait(PATIENCE) == 0


class WithoutAWindow(unittest.TestCase):
    def test_it_says_so_and_points_to_svg(self):
        done = complaint_without_display()
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, "(no display|without SDL2).*--svg")


@unittest.skipIf("without SDL2" in complaint_without_display().stderr, "built without a window")
class InAWindow(CommandCase):
    @classmethod
    def setUpClass(cls):
        # No key repeats (-r), which a busy machine would turn into extra presses.
        words = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset", "-r"]
        server = subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        os.environ["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        os.environ.update(SDL_VIDEODRIVER="x11", SDL_RENDER_DRIVER="software")
        os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

    def panel(self, *words):
        answer = self.answer("view", *words)
        return answer, {(title, label): text for title, label, text in answer["panel"]}

    def test_it_plays_as_run_does_and_writes_a_screenshot(self):
        shot = self.folder / "shot.png"
        for level in LEVELS / "siege.tmx", LEVELS / "coop/lift.tmx":
            played = self.answer("run", level, "--seconds", 0.5, status=1)
            shown = self.answer("view", level, "--frames", played["frames"], "--screenshot", shot)
            self.assertEqual(shown["hash"], played["hash"])
            size, rows = png_rows(shot)
            self.assertEqual(size, (1280, 760))
            self.assertGreater(len(Counter(rows)), 200)

    def test_a_bad_level_or_screenshot_is_an_error(self):
        self.assert_fault("missing.tmx", "view", self.folder / "missing.tmx")
        self.assert_fault("no spawn", "view", self.level(FENCE[2]), "--json", "--frames", 1)
        nowhere = self.folder / "no folder/shot.png"
        self.assert_fault(
            "shot.png",
            "view",
            LEVELS / "siege.tmx",
            "--json",
            "--frames",
            1,
            "--screenshot",
            nowhere,
        )

    def test_the_panel_prices_a_breach_beside_a_detour_whichever_is_cheaper(self):
        for hp in 20, 400:
            fence = thing("breakable", "fence", 320, 0, 32, 256, hp=hp)
            level = self.level(thing("spawn", "scout", 80, 80), FENCE[1], fence)
            _, facts = self.panel(level, "--frames", 1, "--paused")
            prices = {label: text for (title, label), text in facts.items() if "Prices" in title}
            detour = self.answer("path", level, "--from", "80,80", "--to", "560,80", "--dps", 0)
            self.assertEqual(prices["detour"], f"{detour['cost']:.1f}")
            self.assertEqual(prices["breach"], f"{480 + hp * 3.2:.1f}, through 1 wall")

    def test_the_panel_shows_a_route_and_three_searches(self):
        _, facts = self.panel(LEVELS / "side/thirty-platforms.tmx", "--frames", 20)
        rows = {
            label: text.split() for (title, label), text in facts.items() if title == "Searches"
        }
        self.assertEqual(rows["astar"][-1], "wins")
        for other in "bfs", "dfs":
            self.assertLessEqual(float(rows["astar"][0]), float(rows[other][0]))
            self.assertLessEqual(int(rows["bfs"][1]), int(rows[other][1]))
        self.assertTrue(any(title.startswith("Route") for title, _ in facts))

    def test_the_panel_shows_a_task_and_whom_it_waits_for(self):
        _, facts = self.panel(LEVELS / "coop/lift.tmx", "--frames", 30)
        self.assertEqual(facts["ash", "task"], "ash waits for fern to board lift")
        self.assertEqual(facts["ash", "waits for"], "fern")

    def test_a_baked_level_with_y_up_looks_like_its_source(self):
        source = self.level(*FENCE)
        baked = self.folder / "level.yomp"
        self.answer("bake", source, "--y-up", "-o", baked)
        window = Window(self, baked, "--paused")
        window.press("x", "removed the wall at 336,192", pixel(330, 20))
        window.close()

    def test_the_panel_shows_a_trees_running_branch(self):
        guard = thing("spawn", "guard", 80, 80, brain="guard", quarry="thief")
        level = self.level(guard, thing("spawn", "thief", 240, 80), FENCE[1])
        answer, facts = self.panel(level, "--frames", 10)
        running = [text.strip() for _, label, text in answer["panel"] if label == "running"]
        self.assertIn("chase", running)
        self.assertEqual(facts["guard", "target"], "in sight")

    def test_time_pauses_steps_changes_speed_and_rewinds(self):
        window = Window(self, self.level(*FENCE), "--paused")
        self.assertEqual(window.step(12), 12)
        window.press("comma", "rewound to frame 10")
        window.press("comma", "rewound to frame 0")
        for speed in 2, 4, 8:
            window.press("equal", f"speed x{speed}")
        window.press("minus", "speed x4")
        window.press("space", "playing at frame 0")
        ends = window.expect(r"done at frame (\d+)")[1]
        window.press("Home", "rewound to frame 0")
        window.press("space", "playing")
        window.expect(f"done at frame {ends}$")
        self.assertEqual(int(ends), self.answer("run", self.level(*FENCE))["frames"])
        window.close()

    def test_the_panels_buttons_work(self):
        window = Window(self, self.level(*FENCE), "--paused")
        window.click(1, (SCREEN[0] + 30, 16), "playing at frame 0")
        window.close()

    def test_units_are_selected_and_sent(self):
        window = Window(self, self.level(*FENCE), "--paused")
        window.click(1, pixel(500, 300), "selected 0 units")
        window.click(3, pixel(500, 300), "select someone first")
        window.press("s", "has its own spawns")
        window.press("Tab", r"selected band\.0")
        window.drag(1, pixel(20, 20), pixel(160, 160))
        window.expect("selected 3 units")
        window.click(3, pixel(80, 200), "sent 3 to 80,200")
        window.press("space", "playing")
        window.expect("done at frame")
        window.click(1, pixel(80, 200), r"selected band\.")
        window.close()

    def test_walls_come_and_go_and_a_rewind_undoes_that(self):
        window = Window(self, self.level(*FENCE), "--paused")
        window.press("w", "added a solid at 208,208", pixel(200, 200))
        window.press("b", "added a breakable at 464,48", pixel(460, 40))
        window.press("x", "removed the wall at 464,48")
        window.press("x", "removed the wall at 336,128", pixel(330, 100))
        window.press("Home", "rewound")
        window.press("x", "removed the wall at 336,128")
        window.press("w", "added a solid at 208,208", pixel(200, 200))
        window.close()

    def test_zooming_keeps_the_point_under_the_pointer_and_panning_moves_it(self):
        window = Window(self, self.level(*FENCE), "--paused")
        at = pixel(200, 200)
        window.point(at)
        window.xdotool("click", "--repeat", 3, 4)
        window.click(3, at, "sent 1 to 200,200")
        beside = at[0] + 110, at[1]
        window.click(3, beside, "sent 1 to 240,200")
        window.drag(2, at, beside)
        window.click(3, beside, "sent 1 to 200,200")
        window.xdotool("key", "f")
        window.click(3, at, "sent 1 to 200,200")
        window.close()

    def test_each_overlay_changes_the_picture(self):
        guards, monsters = LEVELS / "agents/guards.tmx", LEVELS / "agents/monsters.tmx"
        level = self.level(thing("spawn", "band", 80, 80, count=8), *FENCE[1:])
        shot = self.folder / "shot.png"

        def picture(level, key):
            window = Window(self, level, "--paused", "--screenshot", shot)
            window.step(3)
            if key:
                window.press(key, "shown|hidden")
            window.close()
            return png_rows(shot)[1][170:-100]  # below the switches, and above the notice

        self.assertTrue(picture(level, "") == picture(level, "3"))  # which is for side view
        for shown, keys in (level, "1456"), (guards, "7"), (monsters, "236"):
            plain = picture(shown, "")
            for key in keys:
                with self.subTest(key=key):
                    self.assertTrue(picture(shown, key) != plain)

    def test_a_person_wins_with_the_ai_as_partner(self):
        plates = [thing("plate", "plate", x, 282, 32, 6, opens="gate") for x in (32, 416)]
        level = self.level(
            thing("spawn", "fern", 200, 288),
            thing("spawn", "ash", 140, 288),
            thing("solid", "", 0, 288, 640, 32),
            thing("door", "gate", 320, 0, 32, 288),
            thing("goal", "exit", 576, 224, 64, 64, **{"for": "fern"}),
            *plates,
        )
        window = Window(self, level, "--view", "side", "--paused")
        window.press("Return", "you play fern")
        window.step(30)
        window.press("Tab", "selected ash")
        window.click(1, pixel(200, 270), "selected fern")
        window.xdotool("keydown", "Right")
        self.addCleanup(window.xdotool, "keyup", "Right")
        window.press("space", "playing")
        window.expect("done at frame")
        window.press("Return", "the AI plays fern")
        window.close()

    def test_a_saved_map_is_read_again_and_a_bad_one_is_shown_as_such(self):
        level = self.level(*FENCE)
        window = Window(self, level, "--paused")
        good = level.read_text()
        level.write_text(good[:200])
        window.expect("not reloaded: .*a level.tmx")
        self.assertEqual(window.step(1), 1)
        draft = self.folder / "draft"
        draft.write_text(good.replace(FENCE[2], ""))
        draft.replace(level)
        window.expect("reloaded, with 2 items")
        window.close()

    def test_a_map_with_no_spawn_gets_one_from_the_pointer(self):
        window = Window(self, self.level(FENCE[2]))
        window.press("s", "point at the map", (5, 5))
        window.press("s", "as with --from 200,200", pixel(200, 200))
        window.press("g", "as with --to 80,200", pixel(80, 200))
        window.expect("done at frame")
        window.close()
