"""Profiles: a game's rules, scale, body and wiring."""

import xml.etree.ElementTree as ET

from command import ROOT
from editors import box, object_layer, properties, tile_layer, tiled
from reading import ReadingCase, things

PICTURE = ("D   M  D", "D   +  D", "pA p+ Bp", "########")
LAYERS = {"#": "Rock", "D": "Gates", "p": "Pads", "M": "Lift", "+": "Stops", "A": "One", "B": "Two"}
GAME = tiled(
    *(
        tile_layer(name, *("".join("#" if c == letter else " " for c in row) for row in PICTURE))
        for letter, name in LAYERS.items()
    )
)


def rule(pick, kind, **rest):
    return {"pick": pick, "class": kind, **rest}


class Profiles(ReadingCase):
    def command(self, content, profile):
        profile = self.save({"view": "side", **profile}, "profile.json")
        return "info", self.save(content), "--profile", profile

    def apply(self, content, *flags, **profile):
        return self.answer(*self.command(content, profile), *flags)

    def test_tile_layers_become_wired_mechanisms(self):
        rules = [
            rule("layer:Rock", "solid"),
            rule("layer:One", "spawn", name="ash"),
            rule("layer:Two", "spawn", name="fern"),
            rule("layer:Gates", "door", group="columns"),
            rule("layer:Lift", "mover", ends="layer:Stops"),
            rule(
                "layer:Pads",
                "plate",
                opens_nearest="layer:Gates",
                opens_all="layer:Lift",
                for_in_turn=["ash", "fern"],
            ),
        ]
        answer = self.apply(GAME, rules=rules)
        self.assertEqual(
            {
                name: (plate["opens"], plate["for"])
                for name, plate in things(answer, "plate").items()
            },
            {
                "Pads@0:2": ("Gates@0:0,Lift", "ash"),
                "Pads@3:2": ("Gates@0:0,Lift", "fern"),
                "Pads@7:2": ("Gates@7:0,Lift", "ash"),
            },
        )
        lift = things(answer, "mover")["Lift"]
        self.assertEqual((lift["dx"], lift["dy"]), (0, 10))
        rules[4]["ends"] = "layer:One"
        self.assert_fault('"Lift" needs two ends', *self.command(GAME, {"rules": rules}))

    def test_groups_and_least_sizes(self):
        content = tiled(tile_layer("Gates", "##  #  #", "#   ## #", "       #", "#  #    "))
        for keys, count, cells in [
            ({"group": "tiles"}, 11, 11),
            ({"group": "rows"}, 9, 11),
            ({"group": "columns"}, 7, 11),
            ({"group": "patches"}, 5, 13),
            ({"group": "columns", "at_least": [1, 2]}, 3, 7),
        ]:
            answer = self.apply(content, detect=False, rules=[rule("layer:Gates", "door", **keys)])
            self.assertEqual(len(things(answer, "door")), count, keys)
            self.assert_cells(answer, door=cells)

    def test_shapes_flip_with_their_tile(self):
        layer = tile_layer("Pads", "#  #    ", *[" " * 8] * 3)
        layer["data"][3] += 1 << 30
        low = [rule("layer:Pads", "plate", shape=[[0, 0.8], [1, 1]])]
        plates = things(self.apply(tiled(layer), rules=low), "plate").values()
        self.assertEqual([round(plate["y"], 9) for plate in plates], [8, 0])
        slope = [rule("layer:Pads", "solid", shape=[[0, 1], [1, 0], [1, 1]])]
        self.assert_cells(self.apply(tiled(layer), rules=slope), solid=1)

    def test_classes_are_ignored_and_remapped(self):
        objects = [
            box(0, 0, type="door", name="exit"),
            box(20, 0, type="door"),
            box(40, 0, type="water"),
        ]
        content = tiled(object_layer("Nodes", *objects))
        rules = [rule("layer:Nodes", "ignore"), rule("name:exit", "goal")]
        self.assert_cells(self.apply(content, rules=rules), goal=1)
        rules = [rule("class:door", "solid"), rule("class:water", "lava")]
        self.assert_cells(self.apply(content, rules=rules), solid=2, lava=1)
        self.assert_cells(
            self.apply(content, "--ladder=class:water", rules=rules), solid=2, ladder=1
        )

    def test_figures_are_in_the_games_units(self):
        ferry = box(0, 0, name="ferry", properties=properties(reach=30, dx=999))
        profile = {
            "scale": 2,
            "body": {"width": 12, "height": 18, "gravity": 500, "air_jumps": 0},
            "rules": [rule("name:ferry", "mover", properties={"dx": 40, "dy": "prop:reach"})],
            "levels": {"other.json": {"scale": 9}, "m?p.json": {"body": {"height": 20}}},
        }
        command = self.command(tiled(object_layer("", ferry)), profile)
        mover = things(self.answer(*command), "mover")["ferry"]
        self.assertEqual((mover["dx"], mover["dy"]), (20, 15))
        self.assertRegex(self.yomp(*command).stdout, r"body 6 x 10, .* gravity 250, 0 air jumps")

    def test_additions(self):
        add = [
            {"class": "spawn", "name": "ash", "at": [15, 30]},
            {"class": "goal", "at": [50, 10], "size": [10, 20], "properties": {"for": "ash"}},
        ]
        answer = self.apply(GAME, add=add, detect=False, headroom=25)
        self.assertEqual((answer["y"], answer["height"]), (-25, 65))
        self.assert_cells(answer, goal=2)
        self.assertEqual(things(answer, "goal")["goal"]["for"], "ash")
        self.assertEqual(things(answer, "spawn")["ash"]["x"], 15)

    def test_a_newer_version_is_refused_before_its_keys(self):
        self.assertEqual(
            self.apply(GAME, version=1, rules=[rule("layer:Rock", "solid")])["view"], "side"
        )
        self.assert_fault("newer than Yomp", *self.command(GAME, {"novelty": 1, "version": 2}))
        self.assert_fault("whole number", *self.command(GAME, {"version": 0}))

    def test_slips_are_named(self):
        for words, profile in [
            (
                'a profile has no key "rule"; did you mean "rules"?',
                {"rule": [rule("id:1", "solid")]},
            ),
            ('a body has no key "gravty"; did you mean "gravity"?', {"body": {"gravty": 1}}),
            ('a rule has no key "clas"', {"rules": [{"pick": "id:1", "clas": "solid"}]}),
            ('did you mean "ladder"?', {"rules": [rule("id:1", "lader")]}),
            ('door has no key "lingr"', {"rules": [rule("id:1", "door", properties={"lingr": 1})]}),
            ('"ends" is only for a mover', {"rules": [rule("id:1", "door", ends="id:2")]}),
            ('"Rock" is not a selector', {"rules": [rule("Rock", "solid")]}),
            ('"rules" must be a list of objects', {"rules": rule("id:1", "solid")}),
            ('a level has no key "scael"', {"levels": {"another.tmx": {"scael": 1}}}),
            ('gravity is "-5", which is negative', {"body": {"gravity": -5}}),
            ("the scale is 0", {"scale": 0}),
            ("has no at", {"add": [{"class": "spawn"}]}),
            ('the view "front"', {"view": "front"}),
            ('the terrain "soft"', {"terrain": "soft"}),
        ]:
            with self.subTest(words):
                self.assert_fault(words, *self.command(GAME, profile))
                self.assertRegex(
                    self.yomp(*self.command(GAME, profile), status=2).stderr, r"profile\.json:\d+: "
                )

    def test_names_stay_text(self):
        name = '</text><a>&"\x1b[31m'
        content = tiled(object_layer(name, box(0, 0, name=name)))
        drawing = self.folder / "level.svg"
        command = self.command(content, {"rules": [rule(f"layer:{name}", "door")]})
        self.assertIn(name, things(self.answer(*command, "--svg", drawing), "door"))
        texts = "".join(ET.parse(drawing).getroot().itertext())
        self.assertIn('door: layer:</text><a>&"\ufffd[31m', texts)
        done = self.yomp(*command)
        self.assertNotIn("\x1b", done.stdout + done.stderr)

    def test_the_example_profiles_and_the_manuals_are_sound(self):
        texts = [path.read_text() for path in (ROOT / "examples/profiles").glob("*.json")]
        for page in ("profiles.md", "your-own-map.md"):
            blocks = (ROOT / "docs" / page).read_text(encoding="utf-8").split("```json\n")[1:]
            texts += [block.split("```")[0] for block in blocks]
        self.assertGreater(len(texts), 10)
        for text in texts:
            self.yomp("info", self.save(tiled()), "--profile", self.save(text, "profile.json"))
