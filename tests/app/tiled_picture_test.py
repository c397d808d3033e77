"""Our picture of random maps against Tiled's own, which Debian's `tiled` draws with tmxrasterizer.

Each tile's image is its collision shape, so Tiled paints exactly what should be solid."""

import itertools
import json
import math
import os
import random
import re
import shutil
import subprocess
import unittest

from command import YOMP, CommandCase

TILE = (48, 32)
ELL = [(4, 2), (20, 2), (20, 18), (44, 18), (44, 30), (4, 30)]
# In pixels. Tiled paints images as they are, but gives a shape an outline and a shadow.
SLACK = {"images": 1.5, "shapes": 4.5}
DOT_RADIUS = 7  # of the mark on a polygon's first point
LAYOUTS = {
    "orthogonal": 'orientation="orthogonal"',
    "infinite": 'orientation="orthogonal" infinite="1"',
    "isometric": 'orientation="isometric"',
    "staggered rows": 'orientation="staggered" staggeraxis="y" staggerindex="odd"',
    "staggered columns": 'orientation="staggered" staggeraxis="x" staggerindex="even"',
    "hex rows": 'orientation="hexagonal" staggeraxis="y" staggerindex="even" hexsidelength="12"',
    "hex columns": 'orientation="hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="20"',
}
CELLS = {
    "isometric": [(24, 0), (48, 16), (24, 32), (0, 16)],
    "staggered rows": [(24, 0), (48, 16), (24, 32), (0, 16)],
    "staggered columns": [(24, 0), (48, 16), (24, 32), (0, 16)],
    "hex rows": [(24, 0), (48, 10), (48, 22), (24, 32), (0, 22), (0, 10)],
    "hex columns": [(14, 0), (34, 0), (48, 16), (34, 32), (14, 32), (0, 16)],
}


def sides(polygon):
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def inside(x, y, polygon):
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in sides(polygon)
    )
    return crossings % 2 == 1


def near_edge(x, y, polygon, kind):
    for (ax, ay), (bx, by) in sides(polygon):
        dx, dy = bx - ax, by - ay
        share = max(0, min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
        if math.hypot(ax + share * dx - x, ay + share * dy - y) < SLACK[kind]:
            return True
    return kind == "shapes" and math.dist((x, y), polygon[0]) < DOT_RADIUS


def image_of(polygon):
    rows = [
        '"' + "".join("#" if inside(x + 0.5, y + 0.5, polygon) else "." for x in range(48)) + '"'
        for y in range(32)
    ]
    head = '/* XPM */\nstatic char *tile[] = {\n"48 32 2 1",\n". c None",\n"# c #ffffff",\n'
    return head + ",\n".join(rows) + "};\n"


def points_of(polygon):
    return " ".join(f"{x},{y}" for x, y in polygon)


def random_object(dice, layout, kind):
    place = f'x="{dice.uniform(40, 280):.2f}" y="{dice.uniform(40, 200):.2f}"'
    turn = f'rotation="{dice.choice([0, 90, dice.uniform(-180, 180)]):.2f}"'
    size = f'width="{dice.randint(30, 70)}" height="{dice.randint(24, 60)}"'
    # On an isometric map, Tiled 1.8 paints an ellipse outside the frame that it draws for it.
    round_form = "" if layout == "isometric" else "<ellipse/>"
    attributes, form = dice.choice(
        [(size, ""), (size, round_form), ("", f'<polygon points="{points_of(ELL)}"/>')]
    )
    if kind == "images":
        attributes, form = f'gid="{1 + (dice.randrange(4) << 30)}" {size}', ""
    return f"<object {place} {turn} {attributes}>{form}</object>"


def random_map(dice, layout, kind):
    def random_cell():
        flips = dice.randrange(16 if "hex" in layout else 8) << (28 if "hex" in layout else 29)
        return dice.choice([0, 0, 0, 0, 0, 2, 1 + flips]) if kind == "images" else 0

    side = 16 if layout == "infinite" else 8
    cells = ",".join(str(random_cell()) for _ in range(side * side))
    if layout == "infinite":
        cells = f'<chunk x="-16" y="-16" width="16" height="16">{cells}</chunk>'
    objects = (
        "" if layout == "infinite" else "".join(random_object(dice, layout, kind) for _ in range(5))
    )
    anchor = dice.choice(["unspecified", "center", "topleft", "right"])
    return f"""<map {LAYOUTS[layout]} width="8" height="8" tilewidth="48" tileheight="32">
 <tileset firstgid="1" name="ell" tilewidth="48" tileheight="32" objectalignment="{anchor}">
  <tileoffset x="{dice.randint(-6, 6)}" y="{dice.randint(-6, 6)}"/>
  <tile id="0"><image source="ell.xpm" width="48" height="32"/>
   <objectgroup><object><polygon points="{points_of(ELL)}"/></object></objectgroup></tile>
 </tileset>
 <tileset firstgid="2" name="cell" tilewidth="48" tileheight="32">
  <tile id="0"><image source="cell.xpm" width="48" height="32"/></tile>
 </tileset>
 <group name="all" offsetx="{dice.randint(0, 9)}" offsety="{dice.randint(0, 9)}">
  <layer name="tiles" width="8" height="8" offsetx="5"><data encoding="csv">{cells}</data></layer>
  <objectgroup name="objects" color="#ffffff" offsety="7">{objects}</objectgroup>
 </group>
</map>"""


@unittest.skipUnless(shutil.which("tmxrasterizer"), "tmxrasterizer is not installed")
class TiledPicture(CommandCase):
    def call(self, *command):
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
        return subprocess.check_output(
            command, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL, timeout=60
        )

    def compare(self, layout, kind, seed):
        whole = [(0, 0), (TILE[0], 0), TILE, (0, TILE[1])]
        (self.folder / "ell.xpm").write_text(image_of(ELL))
        (self.folder / "cell.xpm").write_text(image_of(CELLS.get(layout, whole)))
        (self.folder / "map.tmx").write_text(random_map(random.Random(seed), layout, kind))
        self.call("tmxrasterizer", "map.tmx", "tiled.ppm")
        flags = ("--view=top", "--solid=layer:all", "--svg=ours.svg", "--json")
        rules = json.loads(self.call(YOMP, "info", "map.tmx", *flags))["rules"]
        count = next(rule["count"] for rule in rules if rule["rule"] == "layer:all")

        outlines = re.findall(r' d="M([-\d. ]+)z"', (self.folder / "ours.svg").read_text())
        numbers = [[float(word) for word in outline.split()] for outline in outlines[:count]]
        polygons = [list(zip(row[::2], row[1::2], strict=True)) for row in numbers]
        boxes = [(min(row[::2]), min(row[1::2]), max(row[::2]), max(row[1::2])) for row in numbers]
        _, size, _, pixels = (self.folder / "tiled.ppm").read_bytes().split(b"\n", 3)
        width, height = map(int, size.split())
        left, top = (-16 * TILE[0], -16 * TILE[1]) if layout == "infinite" else (0, 0)

        step = 9 if layout == "infinite" else 5
        solid_count, wrong = 0, []
        for column, row in itertools.product(range(0, width, step), range(0, height, step)):
            x, y = left + column + 0.5, top + row + 0.5
            near = [
                polygon
                for polygon, (x0, y0, x1, y1) in zip(polygons, boxes, strict=True)
                if x0 - 8 < x < x1 + 8 and y0 - 8 < y < y1 + 8
            ]
            solid = any(inside(x, y, polygon) for polygon in near)
            solid_count += solid
            painted = pixels[3 * (row * width + column)] > 0
            if solid != painted and not any(near_edge(x, y, shape, kind) for shape in near):
                wrong.append((x, y))
        self.assertGreater(solid_count, 40)
        self.assertEqual(wrong[:5], [], f"{len(wrong)} samples differ")

    def test_solids_lie_where_tiled_paints(self):
        first, last = map(int, os.environ.get("YOMP_SEEDS", "1-1").split("-"))
        cases = [(layout, "images") for layout in LAYOUTS]
        cases += [("orthogonal", "shapes"), ("isometric", "shapes"), ("hex rows", "shapes")]
        for (number, case), seed in itertools.product(enumerate(cases), range(first, last + 1)):
            with self.subTest(case=case, seed=seed):
                self.compare(*case, len(cases) * seed + number)
