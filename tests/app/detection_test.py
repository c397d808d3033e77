"""Finding each class on a map that marks none, and picking it with selectors."""

from editors import box, object_layer, properties, tile_layer, tiled
from reading import ReadingCase, things


def strip(name, count, row=0, legend=" #"):
    """A layer with `count` tiles in one row."""
    rows = [" " * 8] * 4
    rows[row] = ("#" * count).ljust(8)
    return tile_layer(name, *rows, legend=legend)


def rules(answer, kind):
    return [rule["rule"] for rule in answer["rules"] if rule["class"] == kind]


class Detection(ReadingCase):
    def test_the_order_of_the_clues_to_solids(self):
        tiles = [
            {"id": 1, "properties": properties(collides=True)},
            {"id": 2, "objectgroup": {"objects": [box(0, 0, 5)]}},
        ]
        clues = [
            (strip("Art", 1, legend=" .#"), "prop:collides", 1),
            (strip("CollisionLayer", 2), "layer:CollisionLayer", 2),
            (object_layer("Things", box(0, 0, 30, name="Wall 3")), "name:Wall 3", 3),
            (strip("trees_blocking", 4), "layer:trees_blocking", 4),
            (strip("Props", 3, legend=" ..#"), "collision shapes", 1.5),
            (strip("Background", 6), "the only tile layer", 6),
        ]
        spawn = object_layer("", box(70, 30, 0, 0, type="spawn"))
        for first, (_, rule, cells) in enumerate(clues):
            answer = self.read(tiled(spawn, *(clue[0] for clue in clues[first:]), tiles=tiles))
            self.assert_cells(answer, solid=cells)
            self.assertIn(rule, rules(answer, "solid")[0])

    def test_layer_names(self):
        for name, top, side in [
            ("Ground", False, True),
            ("floors", False, True),
            ("Platforms", False, True),
            ("StoneWalls2", True, True),
            ("WALLS", True, True),
            ("water_nonblocking", False, False),
            ("non-blocking", False, False),
            ("Ground Decoration", False, False),
            ("Foreground", False, False),
            ("Wallpaper", False, False),
            ("No collision", False, False),
        ]:
            content = tiled(strip(name, 2), strip("Other", 1, row=1))
            for view, solid in (("top", top), ("side", side)):
                self.assertEqual(self.read(content, view=view)["area"]["solid"], 200 * solid, name)

    def test_a_floor_is_not_taken_for_walls(self):
        full = tile_layer("Tiles", *["########"] * 4)
        for layer in (full, strip("Ground", 3)):
            answer = self.read(tiled(layer))
            self.assert_cells(answer)
            self.assert_warns(answer, f'--solid "layer:{layer["name"]}"')

    def test_each_class_is_detected_by_itself(self):
        actors = object_layer("", box(60, 0, name="mainPlayer"), box(70, 0, type="Exit"))
        layers = [strip("Ground", 8, 3), strip("Platforms", 3, 2), strip("Ladders", 2, 1)]
        content = tiled(*layers, strip("Spikes", 1), actors)
        found = {"solid": 8, "oneway": 3, "ladder": 2, "hazard": 1, "spawn": 1, "goal": 1}
        self.assert_cells(self.read(content, view="side"), **found)
        actors["objects"].append(box(50, 0, 5, type="hazard"))
        self.assert_cells(self.read(content, view="side"), **{**found, "hazard": 0.5})
        answer = self.read(
            content, "--solid=layer:Platforms", "--ignore=layer:Ladders", view="side"
        )
        self.assert_cells(answer, solid=3, hazard=0.5, spawn=1, goal=1)

    def test_from_replaces_a_guessed_spawn(self):
        level = self.save(tiled(object_layer("", box(0, 0, name="player"))))
        trace = self.folder / "trace.csv"
        self.yomp("run", level, "--from=45,25", "--to=70,25", "--trace", trace)
        self.assertRegex(trace.read_text(), r"\n0,from,45\.0*,25")

    def test_a_foreign_spawn_is_moved_out_of_the_floor(self):
        content = tiled(strip("Ground", 8, 3), object_layer("", box(20, 22, name="player")))
        answer = self.read(content, view="side")
        self.assertEqual(things(answer, "spawn")["player"]["y"], 20)
        self.assert_warns(answer, "is moved clear")

    def test_selectors_combine(self):
        tiles = [{"id": 1, "type": "rock", "properties": properties(kind="big one")}]
        walls = tile_layer("Walls and doors", "#%%$$$  ", *[" " * 8] * 3, legend=" #%$")
        objects = object_layer("Things", box(0, 30, id=4), box(10, 30, 20, id=5, type="rock"))
        content = tiled(walls, objects, tiles=tiles)
        for selector, cells in [
            ("layer:Walls and doors", 6),
            ("layer:Walls and doors and class:rock", 2),
            ("class:r* and not layer:Things", 2),
            ("not class:rock", 5),
            ("prop:kind=big*", 2),
            ("tile:1-2", 5),
            ("tile:set:0", 1),
            ("id:5", 2),
        ]:
            self.assertEqual(
                self.read(content, "--solid", selector)["area"]["solid"], 100 * cells, selector
            )
        self.assert_warns(self.read(content, "--solid=tile:other:0"), "picks nothing")
        for selector in ("tile:x", "tile:3-1", "id:", "layer:A and name:"):
            self.assert_fault("is not a selector", "info", self.save(content), "--solid", selector)
        self.assert_fault("pass --view side", "info", self.save(content), "--ladder=id:4")
