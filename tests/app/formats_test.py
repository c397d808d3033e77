"""One map gives one level, in whatever format and however it was saved."""

import copy
import csv
import json
import random

from editors import as_xml, box, object_layer, pack, properties, tile_layer, tiled
from reading import ReadingCase

FLAGS = ("--view", "top", "--solid", "layer:Walls")
WEDGE = [{"x": 0, "y": 0}, {"x": 7.5, "y": 0.25}, {"x": 0, "y": 9}]
ROWS = ("###  ## ", "#    #  ", "        ", "##     #")


def random_object(dice, number):
    form = dice.choice(
        [{}, {"ellipse": True}, {"capsule": True}, {"polygon": WEDGE}, {"polyline": WEDGE}]
        + [{"gid": dice.randint(1, 3) + (dice.randrange(4) << 30)}] * 2
    )
    place = box(dice.uniform(0, 70), dice.uniform(0, 30), dice.uniform(1, 20), dice.randint(1, 9))
    return {"id": number, **place, "rotation": dice.uniform(-180, 180), "type": "solid", **form}


def random_map(dice):
    walls = tile_layer("Walls", *ROWS)
    walls["data"] = [dice.randint(0, 3) + (dice.randrange(8) << 29) for _ in walls["data"]]
    armour = properties(armour={"hp": 12.5})
    crate = box(10, 10, id=20, name="caisse é😀", type="breakable", properties=armour)
    home = {"name": "target", "type": "object", "value": 22}
    actors = [
        {"id": 21, "x": 5, "y": 5, "point": True, "type": "spawn", "properties": [home]},
        box(60, 20, id=22, type="goal"),
    ]
    shapes = object_layer("Shapes", crate, *actors, *(random_object(dice, n) for n in range(1, 7)))
    group = {"type": "group", "name": "All", "offsetx": 1.5, "layers": [walls, shapes]}
    collider = {"type": "objectgroup", "objects": [{"x": 1, "y": 0.5, "polygon": WEDGE}]}
    mud = {"id": 2, "type": "terrain", "properties": properties(cost=2.5)}
    return tiled(group, tiles=[{"id": 1, "objectgroup": collider}, mud])


def with_quoted_numbers(node):
    if isinstance(node, dict):
        return {key: with_quoted_numbers(value) for key, value in node.items()}
    if isinstance(node, list):
        return [with_quoted_numbers(value) for value in node]
    return node if isinstance(node, str) else json.dumps(node)


class Formats(ReadingCase):
    def test_xml_and_json_agree(self):
        for seed in range(12):
            content = random_map(random.Random(seed))
            wanted = self.picture(self.save(content), *FLAGS)
            self.assertIn("12.5 hp", wanted[1])
            self.assertEqual(wanted[0]["things"][0]["target"], "goal#22")
            for other in (as_xml(content), as_xml(content, class_key="class")):
                self.assertEqual(self.picture(self.save(other, "map.tmx"), *FLAGS), wanted, seed)

    def test_files_as_people_save_them(self):
        content = random_map(random.Random(1))
        wanted = self.picture(self.save(content), *FLAGS)
        texts = {
            "json": json.dumps(content, indent=1, ensure_ascii=False),
            "tmx": '<?xml version="1.0" encoding="UTF-8"?>\n' + as_xml(content),
        }
        for kind, text in texts.items():
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"):
                path = self.save(text.replace("\n", "\r\n"), f"mes niveaux/é 1.{kind}", encoding)
                self.assertEqual(self.picture(path, *FLAGS), wanted, (kind, encoding))
        for text in (json.dumps(content), json.dumps(with_quoted_numbers(content))):
            self.assertEqual(self.picture(self.save(text, "map.txt"), *FLAGS), wanted)

    def test_json_encodings_and_chunks(self):
        plain = tile_layer("Walls", *ROWS)
        wanted = self.picture(self.save(tiled(plain)), *FLAGS)
        for compression in ("", "zlib", "gzip"):
            packing = {"encoding": "base64", "compression": compression}
            layer = {**plain, **packing, "data": pack(plain["data"], compression)}
            self.assertEqual(self.picture(self.save(tiled(layer)), *FLAGS), wanted)
        halves = [
            tile_layer("", *(row[x : x + 4] for row in ROWS)) | {"x": x, "y": 0} for x in (4, 0)
        ]
        layer = {"type": "tilelayer", "name": "Walls", "chunks": halves}
        self.assertEqual(self.picture(self.save(tiled(layer, infinite=True)), *FLAGS)[0], wanted[0])

    def test_a_large_layer_in_either_format(self):
        dice = random.Random(3)
        rows = ["".join(dice.choice("      #") for _ in range(80)) for _ in range(60)]
        content = tiled(tile_layer("Walls", *rows), object_layer("", box(1, 1)), size=(80, 60))
        for text in (json.dumps(content, indent=1), as_xml(content).replace(",0,1,", ",0,\n1,")):
            self.assert_cells(self.read(text), solid="".join(rows).count("#"))
            broken = text.replace('"x": 1', '"x": "one"').replace('x="1"', 'x="one"')
            line = broken[: broken.index('"one"')].count("\n") + (text[0] == "<")
            self.assert_fault(f"map.json:{line}: the x of <object>", "info", self.save(broken))

    def test_tilesets_and_templates_in_either_format(self):
        content = tiled(tile_layer("", *ROWS), tiles=[{"id": 0, "type": "Solid"}])
        tileset = {**content["tilesets"][0], "type": "tileset"}
        link = {"firstgid": 1, "source": "set.any"}
        model = {"type": "template", "tileset": link, "object": box(0, 0, 20, gid=1)}
        content["tilesets"] = [{"firstgid": 1, "source": "art\\set.any"}]
        content["layers"].append(object_layer("", {"template": "art/a.any", "x": 20, "y": 30}))
        for xml_map, xml_parts in [(False, False), (False, True), (True, False)]:
            self.save(as_xml(tileset, "tileset") if xml_parts else tileset, "art/set.any")
            self.save(as_xml(model, "template") if xml_parts else model, "art/a.any")
            self.assert_cells(self.read(as_xml(content) if xml_map else content), solid=12)

    def test_json_from_before_tiled_1_2(self):
        content = tiled(tile_layer("Any", "#%$$    ", *ROWS[1:], legend=" #%$"))
        del content["type"]
        content["properties"] = {"view": "top"}
        half = {"objectgroup": {"objects": [box(0, 0, 5)]}}
        flags = {"1": {"collides": True}, "2": {"collides": True}}
        content["tilesets"][0].update(tiles={"2": half}, tileproperties=flags)
        self.assert_cells(self.answer("info", self.save(content)), solid=2)

    def test_slanted_maps_are_closed_by_their_edge(self):
        wall = tile_layer("Walls", "    ", "####", "####", "    ")
        stagger = {"staggeraxis": "y", "staggerindex": "odd"}
        for layout, cell, trip in [
            ({"orientation": "isometric"}, 0.5, ("20,5", "20,35")),
            ({"orientation": "staggered", **stagger}, 0.5, ("15,4", "20,21")),
            ({"orientation": "hexagonal", "hexsidelength": 4, **stagger}, 0.7, ("15,5", "20,26")),
        ]:
            content = tiled(wall, size=(4, 4), **layout)
            self.assert_cells(self.read(content), solid=round(8 * cell, 6))
            flags = ("--from", trip[0], "--to", trip[1], "--radius", 0.5)
            self.assertEqual(
                self.answer("path", self.save(content), *flags, status=1)["status"], "unreachable"
            )
            self.assert_fault("only an orthogonal map", "info", self.save(content), "--view=side")
            gapped = copy.deepcopy(content)
            gapped["layers"][0]["data"][5:11] = [0] * 6
            self.assertEqual(self.answer("path", self.save(gapped), *flags)["status"], "found")

    def test_names_stay_text_in_traces(self):
        name = 'a,"b"\n<c>'
        actors = [box(5, 20, name=name, type="spawn"), box(40, 20, type="goal")]
        level = self.save(tiled(object_layer("", box(0, 30, 80, type="solid"), *actors)))
        trace = self.folder / "trace.csv"
        for view in ("top", "side"):
            self.yomp("run", level, "--view", view, "--trace", trace)
            with trace.open(newline="", encoding="utf-8") as rows:
                self.assertEqual({row["unit"] for row in csv.DictReader(rows)}, {name})

    def test_bad_json_names_the_place_and_the_cause(self):
        good = json.dumps(tiled(tile_layer("Walls", *ROWS)), indent=1)
        layer_line = good[: good.index('"tilelayer"')].count("\n")
        for words, text in [
            ("map.json:9: the file is cut off", "\n".join(good.split("\n")[:9])),
            (
                f"map.json:{layer_line}: there are 32 tiles",
                good.replace('"width": 8', '"width": 7'),
            ),
            ("map.json:3: bad JSON", good.replace('"width": 8', '"width": 8,5', 1)),
            ("duplicate object key", good.replace('"height"', '"width"', 1)),
            ("found <tileset>", good.replace('"map"', '"tileset"')),
            ("no known type", good.replace("tilelayer", "tiles")),
            ("found a list", "[1, 2]"),
            ("cannot read", json.dumps(tiled(tilesets=[{"firstgid": 1, "source": "gone.tsj"}]))),
            (
                "map.json:1:",
                json.dumps(tiled(tile_layer("", *ROWS), object_layer("", box("x", 0)))),
            ),
        ]:
            with self.subTest(words):
                self.assert_fault(words, "info", self.save(text))
        self.save({"type": "tileset", "source": "loop.tsj"}, "loop.tsj")
        looped = tiled(tilesets=[{"firstgid": 1, "source": "loop.tsj"}])
        self.assert_fault("loop.tsj:1: references lead in a cycle", "info", self.save(looped))
        latin = self.save('{"type": "map",\n"name": "é"}', encoding="latin-1")
        self.assert_fault("save the file as UTF-8", "info", latin)
