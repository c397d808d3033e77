"""Runs the built command on maps written out in a test."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.sax.saxutils import quoteattr

ROOT = Path(__file__).resolve().parents[2]
YOMP = os.environ.get("YOMP", str(ROOT / "build/yomp"))


def thing(kind, name, x, y, width=0, height=0, **properties):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    return (
        f'<object type="{kind}" name={quoteattr(name)} x="{x}" y="{y}" width="{width}" '
        f'height="{height}"><properties>{listed}</properties></object>'
    )


def wall(gate="gate", hp=100):
    """Across the whole map, with a breakable gate in its middle."""
    return [
        thing("solid", "", 320, 0, 32, 128),
        thing("breakable", gate, 320, 128, 32, 64, hp=hp),
        thing("solid", "", 320, 192, 32, 128),
    ]


class CommandCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def level(self, *things):
        """A map of 640 x 320 pixels, with tiles of 32."""
        path = self.folder / "a level.tmx"
        path.write_text(
            '<map width="20" height="10" tilewidth="32" tileheight="32">'
            '<properties><property name="view" value="top"/></properties>'
            f'<objectgroup name="things">{"".join(things)}</objectgroup></map>',
            encoding="utf-8",
        )
        return path

    def yomp(self, *words, status=0):
        command = [YOMP, *map(str, words)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def answer(self, *words, status=0):
        return json.loads(self.yomp(*words, "--json", status=status).stdout)

    def assert_fault(self, words, *command):
        done = self.yomp(*command, status=2)
        self.assertIn(words, done.stderr)
        self.assertEqual(done.stdout, "")
