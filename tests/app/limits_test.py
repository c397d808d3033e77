"""Files that ask for too much are refused quickly, under a cap on memory and processor time."""

import base64
import json
import resource
import subprocess
import zlib
from pathlib import Path

from command import YOMP
from editors import as_xml, ldtk, ldtk_layer, ldtk_level, tile_layer, tiled
from reading import ReadingCase

MEMORY_CAP = 256 << 20
SECONDS_CAP = 10


def is_sanitized():
    """A sanitizer reserves terabytes of addresses, so no cap on them can hold."""
    return b"__asan_init" in Path(YOMP).read_bytes()


def set_caps(memory):
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))
    if memory:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def packed_layer(side, zero_count):
    data = base64.b64encode(zlib.compress(bytes(zero_count), 1)).decode()
    packing = {"encoding": "base64", "compression": "zlib", "data": data}
    return {"type": "tilelayer", "width": side, "height": side, **packing}


class Limits(ReadingCase):
    def assert_refused(self, words, content, *flags):
        caps_memory = not is_sanitized()
        done = subprocess.run(
            [YOMP, "info", self.save(content), *flags],
            capture_output=True,
            encoding="utf-8",
            preexec_fn=lambda: set_caps(caps_memory),
            timeout=120,
        )
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertIn(words, done.stderr)
        self.assertIn("map.json", done.stderr)

    def test_deep_nesting(self):
        self.assert_refused("more than 64 deep", '{"layers":' + "[" * 1000000)
        self.assert_refused("more than 64 deep", "<map>" + "<group>" * 1000000)

    def test_sizes_that_are_only_claimed(self):
        huge = {**tile_layer("", "#"), "width": 2000000000, "height": 2000000000}
        self.assert_refused("raise max_bytes", tiled(huge))
        self.assert_refused("raise max_bytes", as_xml(tiled(huge)))
        self.assert_refused("raise max_bytes", tiled(packed_layer(20000, 4)))
        grid = ldtk_layer("", "IntGrid", size=(2000000000, 2000000000))
        self.assert_refused("raise max_bytes", ldtk(ldtk_level("A", grid)))
        art = ldtk_layer("", "Tiles", **{"__tilesetDefUid": 7})
        tags = {"uid": 7, "enumTags": [{"enumValueId": "Solid", "tileIds": [200000000]}]}
        self.assert_refused("raise max_bytes", ldtk(ldtk_level("A", art), tilesets=[tags]))
        vast = tiled(size=(2000000000, 2000000000), orientation="staggered")
        self.assert_refused("raise max_bytes", vast)

    def test_data_that_unpacks_to_more_than_it_says(self):
        self.assert_refused("holds more than 8 x 8 tiles", tiled(packed_layer(8, 50 << 20)))

    def test_many_small_values(self):
        self.assert_refused("raise max_bytes", '{"layers":[' + "{}," * 2000000 + "{}]}")

    def test_the_limits_can_be_set(self):
        content = json.dumps(tiled(tile_layer("Walls", *["# # # # "] * 4)))
        self.assert_refused("more than 3 shapes", content, "--max-items=3")
        self.assert_refused("more than 3 deep", content, "--max-depth=3")
        self.assert_refused("more than 9000 bytes", content, "--max-bytes=9000")
        self.assert_cells(self.read(content, "--max-items=4", "--max-depth=4"), solid=16)
