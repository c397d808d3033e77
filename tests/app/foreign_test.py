"""What maps that were made for other games hold."""

import random

from editors import as_xml, box, object_layer, properties, tile_layer, tiled
from reading import ReadingCase, things

ROWS = ("#H      ", "        ", "        ", "        ")


def walls(name="Walls", **rest):
    return tile_layer(name, *ROWS, legend=" #H") | rest


def polygon(*points, **rest):
    return {"x": 0, "y": 0, "polygon": [{"x": x, "y": y} for x, y in points], **rest}


def custom_class(name, *members):
    return {"name": name, "type": "class", "members": list(members)}


class Foreign(ReadingCase):
    def test_a_polygon_that_overshoots_still_blocks(self):
        rock = polygon((30, 0), (50, 0), (50, 40), (30, 40), (31, -1))
        level = self.save(tiled(object_layer("Collision", rock)))
        self.assert_warns(self.answer("info", level), "only its outline is a solid")
        self.assert_fault(
            "crosses",
            "info",
            self.save(tiled(object_layer("", rock | {"type": "solid"})), "ours.json"),
        )
        for start, status in (("10,20", "unreachable"), ("70,30", "found")):
            answer = self.answer(
                "path", level, "--from", start, "--to=70,10", status=int(status != "found")
            )
            self.assertEqual(answer["status"], status)

    def test_shapes_that_are_flat_but_for_rounding_are_lines(self):
        for shape in (
            box(40, 0, 1e-14, 40),
            box(40, 0, -7e-15, 40),
            polygon((0, 0), (21, 0), (63, 0), x=30, y=-5, rotation=57),
        ):
            level = self.save(tiled(object_layer("Collision", shape)))
            self.assertEqual(self.answer("info", level)["area"]["solid"], 0)
            answer = self.answer("path", level, "--from=10,20", "--to=75,10", status=1)
            self.assertEqual(answer["status"], "unreachable")

    def test_a_stray_point_on_a_tile_leaves_it_whole(self):
        for dot in (box(3, 3, 0, 0), box(3, 3, 0, 0, point=True)):
            tiles = [{"id": 0, "objectgroup": object_layer("", dot)}]
            self.assert_cells(self.read(tiled(walls(), tiles=tiles)), solid=2)

    def test_colliders_on_an_isometric_grid(self):
        """Tiled draws them on one diamond at the foot of the image, in units of its height."""
        tiles = [{"id": 0, "objectgroup": object_layer("", box(0, 0, 10, 5, type="goal"))}]
        level = tiled(tile_layer("A", "  ", " #"), tiles=tiles, size=(2, 2), tilewidth=20)
        level["orientation"] = "isometric"
        grid = {"orientation": "isometric", "width": 20, "height": 10}
        level["tilesets"][0] |= {"tilewidth": 20, "tileheight": 30, "grid": grid}
        for text in (level, as_xml(level)):
            (found,) = things(self.read(text), "goal").values()
            # The half of the lowest diamond with corners at 20,10, 30,15, 25,17.5 and 15,12.5.
            self.assertEqual([found[k] for k in ("x", "y", "width", "height")], [15, 10, 15, 7.5])

    def test_tiles_may_say_that_they_do_not_collide(self):
        tiles = [{"id": 0, "properties": properties(collides=False)}]
        self.assert_cells(self.read(tiled(walls(), tiles=tiles)), solid=1)
        self.assert_cells(self.read(tiled(walls("Collision"), tiles=tiles)), solid=2)
        tiles = [{"id": 0, "properties": properties(blocked=True)}]
        self.assert_cells(self.read(tiled(walls("A"), walls("B"), tiles=tiles)), solid=1)

    def test_a_layer_with_parallax_is_scenery(self):
        level = tile_layer("Level", "        ", "        ", "        ", "###     ")
        far = {"type": "group", "name": "Far", "parallaxy": 0.5, "layers": [walls()]}
        for scenery in (walls("Ground", parallaxx=0.5), far):
            self.assert_cells(self.read(tiled(scenery, level), view="side"), solid=3)

    def test_a_detected_thing_may_mean_a_key_otherwise(self):
        player = box(0, 0, name="Player", properties=properties(speed="fast"))
        answer = self.read(tiled(object_layer("", player)))
        self.assert_warns(answer, '"fast", which is not a number, and is ignored')
        self.assertIn("Player", things(answer, "spawn"))

    def test_tileds_own_tileset_and_an_empty_flipped_tile(self):
        level = tiled(walls(), object_layer("Walls", box(50, 0, gid=2**31)))
        level["tilesets"].append({"firstgid": 99, "source": ":/automap-tiles.tsx"})
        self.assert_cells(self.read(level), solid=3)

    def test_files_that_are_no_levels_are_named(self):
        for content, words in (
            ({"folders": ["."]}, "is a Tiled project"),
            ({"type": "world", "maps": [{"fileName": "a.tmx"}]}, "is a Tiled world"),
            ({"uniqueIdentifer": "a"}, "simplified export"),
            (tiled(orientation="oblique", skewx=5), '"oblique" is not supported'),
        ):
            self.assert_fault(words, "info", self.save(content))

    def test_csv_is_read_the_same_however_it_is_spaced(self):
        dice = random.Random(4)
        cells = [dice.choice([0, 0, 1, 10, 11, 101, 1025, 2049]) for _ in range(60 * 50)]
        cells[700], cells[1400], cells[2100] = 2**31 + 1, 10001, 10000

        def level(words):
            data = f'<layer name="A" width="60" height="50"><data encoding="csv">{words}</data>'
            return as_xml(tiled(size=(60, 50))).replace("</map>", data + "</layer></map>")

        for gaps in ([","], [","] * 40 + [",\n"], [", "], [",", ", ", " ,", ",\r\n", "\n"]):
            words = "".join(f"{cell}{dice.choice(gaps)}" for cell in cells)
            for tile in (1, 11, 101, 1025, 10001):
                wanted = sum(cell & 0xFFFF == tile for cell in cells)
                self.assert_cells(self.read(level(words), f"--solid=tile:{tile - 1}"), solid=wanted)
        for bad, words in (
            ("", "not a tile"),
            (2**32, "not a tile"),
            (2**64, "not a tile"),
            ("1,1", "3001 tiles"),
        ):
            text = ",".join(map(str, [*cells[:99], bad, *cells[100:]])) + ","
            self.assert_fault(words, "info", self.save(level(text)))


class Project(ReadingCase):
    def project(self, *classes):
        return self.save({"folders": ["."], "propertyTypes": list(classes)}, "game.tiled-project")

    def test_defaults_lie_under_the_tile_the_template_and_the_object(self):
        project = self.project(custom_class("Rock", *properties(collides=True)))
        self.save({"type": "template", "object": box(0, 0, type="Rock")}, "rock.tj")
        off = properties(collides=False)
        placed = [
            {"template": "rock.tj", "x": 0, "y": 0},
            {"template": "rock.tj", "x": 20, "y": 0, "properties": off},
            box(40, 10, gid=1, type="Rock"),
            box(60, 10, gid=2, type="Rock"),
        ]
        level = tiled(object_layer("", *placed), tiles=[{"id": 0, "properties": off}])
        for text in (level, as_xml(level)):
            self.assert_cells(self.read(text, "--project", project), solid=2)

    def test_classes_of_tiles_layers_maps_and_properties(self):
        inner = {"name": "shape", "type": "class", "propertyType": "Shape", "value": {}}
        project = self.project(
            custom_class("Shape", *properties(solid=True), inner),
            custom_class("Body", inner),
            custom_class("Cave", *properties(view="side")),
        )
        body = [{"name": "body", "type": "class", "propertytype": "Body", "value": {}}]
        for level, count in (
            (tiled(walls("A"), tiles=[{"id": 0, "type": "Body"}]), 1),
            (tiled(walls("A"), tiles=[{"id": 0, "properties": body}]), 1),
            (tiled(walls("A") | {"class": "Shape"}, walls("B")), 2),
        ):
            answer = self.answer("info", self.save(level | {"class": "Cave"}), "--project", project)
            self.assert_cells(answer, solid=count)
            self.assertEqual((answer["view"], answer["warnings"]), ("side", []))

    def test_a_project_that_is_not_passed_is_mentioned(self):
        level = self.save(tiled(walls()), "maps/cave.json")
        self.project(custom_class("Rock"))
        self.assertEqual(self.answer("info", level, "--view=top")["warnings"], [])
        self.project(custom_class("Rock", *properties(hp=5)))
        self.assert_warns(self.answer("info", level), "game.tiled-project holds defaults")
        self.assert_fault("not a Tiled project", "info", level, "--project", level)
