"""What abi/check.py lets pass, and what it stops, on a small library."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "abi/check.py"
HEADER = """
enum { YOMP_OK = 0, YOMP_LATE = 1 };
typedef struct yomp_vec2 { double x, y; } yomp_vec2;
typedef struct def { int struct_size, reserved; double speed, range; yomp_vec2 at; } def;
typedef struct event { int kind, unit; } event;
typedef struct state { int flags; } state;
typedef struct thing thing;
"""
SOURCE = """
#include "include/a.h"
struct thing { int secret; };
int make(const def *d, thing *t, state *s) { return 0; }
int events(const thing *t, event *items, unsigned long stride) { return 0; }
int points(const thing *t, yomp_vec2 *items, unsigned long stride) { return 0; }
int halt(thing *t) { return 0; }
"""


@unittest.skipUnless(shutil.which("abidiff"), "needs abidiff")
class AbiTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        (cls.folder / "include").mkdir()
        cls.check({}, "--renew").check_returncode()

    @classmethod
    def check(cls, edits, *options):
        for name, original in ("include/a.h", HEADER), ("a.c", SOURCE):
            text = original
            for old, new in edits.items():
                text = text.replace(old, new)
            (cls.folder / name).write_text(text)
        subprocess.run(["cc", "-g", "-shared", "a.c", "-o", "liba.so"], cwd=cls.folder, check=True)
        command = [sys.executable, CHECK, *options, ".", "include", "liba.so"]
        return subprocess.run(command, cwd=cls.folder, capture_output=True, text=True, check=False)

    def assert_stopped(self, word, edits):
        done = self.check(edits)
        self.assertEqual(done.returncode, 1)
        self.assertIn(word, done.stdout)

    def test_growth_passes(self):
        done = self.check(
            {
                "at; }": "at; double mass; }",
                "reserved;": "flags;",
                "unit; }": "unit, cause; }",
                "int secret": "double other, secret",
                "YOMP_LATE = 1": "YOMP_LATE = 1, YOMP_EARLY = 2",
                "int halt": "int fresh(void) { return 0; } int halt",
            }
        )
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_removed_function_is_stopped(self):
        self.assert_stopped("halt", {"int halt": "static int halt"})

    def test_a_changed_parameter_is_stopped(self):
        self.assert_stopped("halt", {"halt(thing *t": "halt(thing *t, int now"})

    def test_a_moved_field_is_stopped_even_beside_growth(self):
        self.assert_stopped("speed", {"speed, range": "range, speed", "at; }": "at; int mass; }"})

    def test_a_field_in_the_middle_is_stopped(self):
        self.assert_stopped("offset changed", {"speed, range": "speed, mass, range"})

    def test_a_struct_without_a_size_may_not_grow(self):
        self.assert_stopped("state", {"int flags;": "int flags, more;"})
        self.assert_stopped("yomp_vec2", {"x, y;": "x, y, z;"})

    def test_a_changed_constant_is_stopped(self):
        self.assert_stopped("YOMP_LATE = 1", {"YOMP_LATE = 1": "YOMP_LATE = 2"})

    def test_the_record_holds_no_path_or_private_field(self):
        record = (self.folder / "liba.xml").read_text()
        self.assertNotIn(self.folder.name, record)
        self.assertNotIn("secret", record)
