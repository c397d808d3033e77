"""LDtk projects."""

import json

from editors import entity, int_grid, ldtk, ldtk_layer, ldtk_level, tile_layer, tiled
from reading import ReadingCase, things

ROWS = ("        ", "  H  #  ", "  H  #  ", "########")
PLAIN = [row.replace("H", " ") for row in ROWS]


def entities(*listed, **rest):
    return ldtk_layer("Things", "Entities", entityInstances=list(listed), **rest)


class Ldtk(ReadingCase):
    def test_an_int_grid_is_the_same_level_as_a_tile_layer(self):
        project = self.save(ldtk(ldtk_level("A", int_grid("Collisions", *PLAIN))), "world.ldtk")
        twin = self.save(tiled(tile_layer("Collisions", *PLAIN)))
        self.assertEqual(self.picture(project, "--view=top"), self.picture(twin, "--view=top"))

    def test_values_are_classes(self):
        level = ldtk_level("A", int_grid("Collisions", *ROWS, legend=" #H"), view="side")
        project = self.save(ldtk(level, values=("dirt", "Ladder")))
        self.assert_cells(self.answer("info", project), solid=10, ladder=2)
        self.assert_cells(self.answer("info", project, "--hazard", "tile:2"), solid=10, hazard=2)

    def test_each_layer_has_its_own_grid_and_offset(self):
        fine = int_grid("Walls", "##", grid=5, **{"__pxTotalOffsetX": 75})
        self.assert_cells(self.read(ldtk(ldtk_level("A", fine))), solid=0.25)

    def test_entities_have_pivots_fields_and_references(self):
        actors = entities(
            entity("Player", "p", 15, 30, pivot=(0.5, 1), name="ash"),
            entity("Door", "d1", 30, 10, needs=None),
            entity("Door", "d2", 60, 10),
            entity("Plate", "b", 0, 20, opens=["d2", "in-another-level"], **{"for": ["p"]}),
        )
        answer = self.read(ldtk(ldtk_level("A", actors, int_grid("Any", *PLAIN))), view="side")
        spawn = things(answer, "spawn")["ash"]
        self.assertEqual((spawn["x"], spawn["y"]), (10, 20))
        plate = things(answer, "plate")["Plate#4"]
        self.assertEqual((plate["opens"], plate["for"]), ("Door#3", "ash"))

    def test_a_profile_borrows_a_games_references(self):
        button = entity("Button", "b", 0, 20, targets=["lamp", "door"])
        actors = entities(entity("Door", "door", 30, 10), entity("Lamp", "lamp", 50, 0), button)
        rule = {"pick": "class:Button", "class": "plate", "properties": {"opens": "prop:targets"}}
        profile = self.save({"rules": [rule]}, "profile.json")
        answer = self.read(ldtk(ldtk_level("A", actors)), "--profile", profile, view="side")
        self.assertEqual(things(answer, "plate")["Button#3"]["opens"], "Door#1")
        self.assert_warns(answer, "object 2, which is no door, mover or goal")

    def test_a_level_with_only_a_tile_layer(self):
        placed = [{"px": [10 * x, 0], "t": x, "f": 0} for x in range(3)]
        layer = ldtk_layer("Art", "Tiles", gridTiles=placed, **{"__tilesetDefUid": 7})
        self.assert_cells(self.read(ldtk(ldtk_level("A", layer))), solid=3)
        tags = {"uid": 7, "enumTags": [{"enumValueId": "Solid", "tileIds": [0, 2]}]}
        self.assert_cells(self.read(ldtk(ldtk_level("A", layer), tilesets=[tags])), solid=2)

    def test_art_is_not_taken_for_walls(self):
        placed = [{"px": [0, 0], "t": 1}]
        art = ldtk_layer("Walls", "Tiles", gridTiles=placed)
        derived = ldtk_layer("Collision_shadows", "AutoLayer", autoLayerTiles=placed * 5000)
        level = ldtk_level("A", art, derived, int_grid("Level", *PLAIN))
        self.assert_cells(self.read(ldtk(level, values=(None,)), "--max-bytes=3000000"), solid=10)

    def test_collision_that_is_only_in_an_auto_layer(self):
        placed = [
            {"px": [10 * x, 10], "src": [0, 0], "f": 1, "t": x, "d": [4, 9], "a": 0.5}
            for x in range(3)
        ] + [{"t": 1, "px": [-10, 0]}]
        drawn = {"autoLayerTiles": placed, "__tilesetDefUid": 7}
        biomes = int_grid("Biomes", *PLAIN)

        def project(*layers, **tags):
            return ldtk(ldtk_level("A", *layers), values=(None,), tilesets=[{"uid": 7, **tags}])

        named = ldtk_layer("Collision", "AutoLayer", **drawn)
        rocks = ldtk_layer("Rocks", "AutoLayer", **drawn)
        tags = [{"enumValueId": "Solid", "tileIds": [0, 2]}]
        self.assert_cells(self.read(project(named, biomes)), solid=3)
        self.assert_cells(self.read(project(rocks, biomes), "--solid=layer:Rocks"), solid=3)
        self.assert_cells(self.read(project(rocks, biomes, enumTags=tags)), solid=2)
        self.assert_cells(self.read(project(biomes | drawn, enumTags=tags)), solid=2)
        self.assert_cells(self.read(project(biomes | drawn), "--solid=layer:*"), solid=10)
        self.assert_cells(self.read(json.dumps(project(named, biomes))), solid=3)
        for bad in ({"px": [1]}, {"t": -1}, {"t": 2**40}, {"px": []}):
            damaged = project(named | {"autoLayerTiles": [bad]})
            self.assert_fault('"Collision" is damaged', "info", self.save(damaged))

    def test_stacked_tiles_and_custom_data(self):
        placed = [{"px": [0, 0], "t": t} for t in (3, 0, 1, 3)] + [{"px": [10, 0], "t": 2}]
        layer = ldtk_layer("Art", "Tiles", gridTiles=placed, **{"__tilesetDefUid": 7})
        tags = [{"enumValueId": "Solid", "tileIds": [0]}, {"enumValueId": "Moss", "tileIds": [1]}]
        tileset = {"uid": 7, "enumTags": tags, "customData": [{"tileId": 2, "data": "ladder\n"}]}
        project = ldtk(ldtk_level("A", layer), tilesets=[tileset])
        self.assert_cells(self.read(project, view="side"), solid=1, ladder=1)

    def test_a_value_for_the_floor_is_no_wall_from_above(self):
        level = ldtk_level("A", int_grid("Collisions", *ROWS, legend=" #H"))
        project = ldtk(level, values=("rock", "Floor"))
        self.assert_cells(self.read(project), solid=10)
        self.assert_cells(self.read(project, view="side"), solid=12)

    def test_picking_a_level(self):
        inner = ldtk_level("Cave", int_grid("Walls", "# "))
        self.save(inner, "world/Cave.ldtkl")
        stub = {**inner, "layerInstances": None, "externalRelPath": "world/Cave.ldtkl"}
        project = ldtk(ldtk_level("Hill", int_grid("Walls", "## ")), stub)
        self.assert_cells(self.read(project), solid=2)
        self.assert_warns(self.read(project), "--level picks one of Hill, Cave")
        for name in ("cave", "iid-Cave"):
            self.assert_cells(self.read(project, "--level", name), solid=1)
        self.assert_fault(
            'no level is named "Sea" among Hill, Cave', "info", self.save(project), "--level=Sea"
        )
        self.assert_fault("pass its project", "info", self.folder / "world/Cave.ldtkl")
        self.assert_fault("not an LDtk project", "info", self.save(tiled()), "--level=Cave")

        worlds = [
            {"identifier": "Old", "levels": project["levels"]},
            {"identifier": "New", "levels": [inner]},
        ]
        project = {**project, "levels": [], "worlds": worlds}
        self.assert_cells(self.read(project, "--level=New/Cave"), solid=1)
        self.assert_fault("several levels", "info", self.save(project), "--level=Cave")

    def test_bad_projects(self):
        short = int_grid("Walls", "## ") | {"intGridCsv": [1]}
        gone = {"identifier": "A", "externalRelPath": "gone.ldtkl"}
        looped = {"identifier": "A", "externalRelPath": "map.json"}
        for words, project in [
            ("no levels", ldtk()),
            ("there are 1 tiles, but 3 x 1 needs 3", ldtk(ldtk_level("A", short))),
            ("cannot read", ldtk(gone)),
            ("cycle", ldtk(looped)),
            ("not two numbers", ldtk(ldtk_level("A", entities(entity("Door", "d", "left", 0))))),
        ]:
            with self.subTest(words):
                self.assert_fault(words, "info", self.save(project))
