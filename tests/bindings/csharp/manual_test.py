"""Every program in docs/csharp.md runs on the installed package, and prints what the page says."""

import shutil
import unittest
from pathlib import Path

from sdk import INSTALLED, MODERN, SOURCE, compile_to, programs_of, run_program


class Manual(unittest.TestCase):
    def test_the_first_programs_are_under_20_lines(self):
        for page in ("csharp.md", "unity.md"):
            self.assertLess(len(programs_of(page)[0][0].splitlines()), 20)

    def test_every_program_prints_what_the_page_says(self):
        folder = Path("manual")
        shutil.copytree(next(INSTALLED.glob("runtimes/*/native")), folder)
        library = shutil.copy(INSTALLED / "Yomp.dll", folder)
        Path("examples").symlink_to(SOURCE / "examples")
        for code, output in programs_of("csharp.md"):
            with self.subTest(code=code):
                implied = "global using System; global using System.IO; global using System.Linq;\n"
                (folder / "Program.cs").write_text(implied + code)
                program = folder / "Program.dll"
                compile_to(program, [folder / "Program.cs"], [*MODERN, library], "-nullable")
                self.assertEqual(run_program(program), output)
