"""The installed package: its loading, its command, its types, its manual and its example."""

import ctypes
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import yomp
from scenes import ROOT
from yomp import _native
from yomp._generated import calls, raw

PACKAGE = Path(yomp.__file__).parent
EXAMPLE = ROOT / "examples" / "pygame" / "platformer.py"
MANUAL = (ROOT / "docs" / "python.md").read_text()
PROGRAMS = re.findall(r"```python\n(.*?)```(?:\n\n```text\n(.*?)```)?", MANUAL, re.DOTALL)


class InScratch(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_command(self, *command, status=0, **environment):
        done = subprocess.run(
            command,
            cwd=self.folder,
            env={**os.environ, **environment},
            capture_output=True,
            text=True,
            timeout=300,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stderr if status and done.stderr else done.stdout

    def compile(self, source, *options):
        (self.folder / "source.c").write_text(source)
        self.run_command("cc", f"-I{ROOT}/include", "source.c", *options)


class Loading(InScratch):
    def assert_refused(self, cause):
        command = (sys.executable, "-c", "import yomp")
        message = self.run_command(*command, status=1, YOMP_LIBRARY=str(self.folder))
        self.assertRegex(message, f"LoadError: .*{cause}.*reinstall")

    def stand_in(self, source):
        """A library that is the real one but for one function."""
        shutil.copy(_native.FOLDER / "libyomp_level.so", self.folder)
        shutil.copy(_native.FOLDER / "libyomp.so", self.folder / f"libyomp.so.{yomp.ABI_VERSION}")
        real = ("-Wl,--no-as-needed", str(_native.FOLDER / "libyomp.so"), "-Wl,-rpath,$ORIGIN")
        self.compile(source, "-shared", "-fPIC", "-o", "libyomp.so", *real)

    def test_a_missing_or_broken_binary(self):
        self.assert_refused("missing")
        (self.folder / "libyomp.so").write_text("not a library")
        self.assert_refused("cannot be loaded")

    def test_another_abi_version(self):
        self.stand_in("unsigned yomp_abi_version(void) { return 999; }")
        self.assert_refused("ABI version 999")

    def test_an_older_library(self):
        source = f"unsigned yomp_abi_version(void) {{ return {yomp.ABI_VERSION}; }}"
        self.compile(source, "-shared", "-fPIC", "-o", "libyomp.so")
        self.assert_refused("lacks yomp_")
        self.stand_in('const char *yomp_version(void) { return "0.0.1"; }')
        self.assert_refused("is version 0.0.1")

    def test_a_failed_self_check(self):
        self.stand_in("double yomp_path_cost(const void *path) { return 10; }")
        self.assert_refused("self-check")


class Coverage(InScratch):
    def test_every_c_function_can_be_reached(self):
        headers = "".join(path.read_text() for path in ROOT.glob("include/yomp/*.h"))
        declared = set(re.findall(r"^YOMP_API [^(]*?(\w+)\(", headers, re.MULTILINE))
        self.assertEqual(set(raw.FUNCTIONS), declared)

        by_hand = "".join(path.read_text() for path in PACKAGE.glob("*.py"))
        reached = {f"yomp_{name}" for name in re.findall(r"calls\.(\w+)", by_hand)}
        reached.update(re.findall(r'(?:invoke|function)\("(\w+)"', by_hand))
        reached.update(adder.name for adder in yomp.snapshots.ADDERS.values())
        for kind in (each for each in vars(yomp).values() if isinstance(each, type)):
            name = yomp._values.c_name(kind)
            if issubclass(kind, yomp.Object):
                reached.add(f"{name}_destroy")
            elif issubclass(kind, yomp.Record) and name in raw.STRUCTS:
                reached.update(raw.STRUCTS[name].inits)
            elif issubclass(kind, yomp._values.Named):
                reached.add(f"{name}_name")
        self.assertEqual(declared - reached, set(), "give each a method in bindings/python/yomp")
        self.assertEqual(calls.version(), yomp.__version__)

    def test_every_layout_is_the_compilers(self):
        lines = [f"#include <yomp/{path.name}>" for path in ROOT.glob("include/yomp/*.h")]
        for name, layout in raw.STRUCTS.items():
            kind = _native.ctype(name)
            lines.append(f'_Static_assert(sizeof({name}) == {ctypes.sizeof(kind)}, "");')
            for slot in layout.fields:
                field, offset = slot.name.rstrip("_"), getattr(kind, slot.name).offset
                lines.append(f'_Static_assert(offsetof({name}, {field}) == {offset}, "");')
        self.compile("\n".join(lines), "-fsyntax-only")


class Use(InScratch):
    def test_the_command_is_inside_and_needs_no_sdl(self):
        self.assertNotIn(ROOT, _native.FOLDER.parents)
        self.assertNotIn("SDL", self.run_command("ldd", _native.FOLDER / "yomp"))
        command, level = Path(sys.executable).with_name("yomp"), ROOT / "examples/levels/siege.tmx"
        self.assertIn(yomp.VERSION, self.run_command(command, "--version"))
        self.run_command(command, "bake", level, "-o", "siege.yomp")
        self.assertEqual(
            yomp.load_level(self.folder / "siege.yomp").items, yomp.load_level(level).items
        )

    def test_the_manuals_programs_print_what_it_says(self):
        self.assertLess(PROGRAMS[0][0].count("\n"), 20)
        (self.folder / "examples").symlink_to(ROOT / "examples")
        for program, output in PROGRAMS:
            with self.subTest(program):
                self.assertEqual(self.run_command(sys.executable, "-c", program), output)

    def test_the_example_with_no_display(self):
        options = ("--frames", "300", "--screenshot", "last.png")
        output = self.run_command(sys.executable, EXAMPLE, *options, SDL_VIDEODRIVER="dummy")
        self.assertIn(", 96: arrived", output)
        self.assertTrue((self.folder / "last.png").read_bytes().startswith(b"\x89PNG"))

    def test_types_accept_the_manual_and_refuse_mistakes(self):
        mistakes = [
            "crowd.add_unit(raduis=1)",
            "crowd.add_unit(radius='wide')",
            "crowd.step()",
            "crowd.get_unit(1).positon",
            "yomp.Crowd(crowd)",
            "world.add_shape(kind=yomp.PieceKind.SOLID)",
        ]
        start = ["import yomp", "world = yomp.World((9, 9))", "crowd = yomp.Crowd(world)"]
        (self.folder / "wrong.py").write_text("\n".join(start + mistakes))
        for index, (program, _) in enumerate(PROGRAMS):
            (self.folder / f"manual_{index}.py").write_text(program)
        options = ("--strict", "--python-executable", sys.executable)
        output = self.run_command("mypy", *options, ".", EXAMPLE, status=1)
        found = re.findall(r"^(\S+:\d+): error", output, re.MULTILINE)
        wanted = [f"wrong.py:{len(start) + line}" for line in range(1, len(mistakes) + 1)]
        self.assertEqual(found, wanted, output)
