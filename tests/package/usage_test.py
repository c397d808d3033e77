"""An installed Yomp as a game uses it, and every program in the manual."""

import os
import unittest

from installed import SOURCE, STRICT, InstalledCase, c_blocks

needs_command = unittest.skipUnless("YOMP" in os.environ, "the command is not built")


def readme_program():
    return c_blocks(SOURCE / "README.md")[0]


class ReadmeProgram(InstalledCase):
    def test_is_under_20_lines(self):
        self.assertLess(len(readme_program().splitlines()), 20)

    def test_says_the_same_through_pkg_config_and_find_package(self):
        output = self.run_with_pkg_config(readme_program(), "yomp")
        self.assertTrue(output)
        find = "find_package(yomp REQUIRED)"
        for target in ("yomp::yomp", "yomp::yomp_shared"):
            self.assertEqual(self.run_with_cmake(readme_program(), find, target), output)


class Installation(InstalledCase):
    def test_each_header_stands_alone_in_c_and_cpp(self):
        headers = sorted(header.name for header in (self.prefix / "include/yomp").iterdir())
        self.assertEqual(headers, sorted(h.name for h in (SOURCE / "include/yomp").iterdir()))
        for compiler, language, standard in (("cc", "c", "c11"), ("c++", "c++", "c++11")):
            for header in headers:
                (self.folder / "use").write_text(f"#include <yomp/{header}>\n")
                flags = [f"-std={standard}", f"-I{self.prefix}/include", "-fsyntax-only", *STRICT]
                self.run_tool(compiler, *flags, "-x", language, "use")

    def test_cpp_links_to_the_library(self):
        (self.folder / "game.cpp").write_text(
            "#include <yomp/yomp.h>\n"
            "int main() { return yomp_abi_version() == YOMP_ABI_VERSION ? 0 : 1; }\n"
        )
        flags = self.run_tool("pkg-config", "--cflags", "--libs", "yomp").split()
        self.run_tool("c++", "game.cpp", *flags, "-o", "game")
        self.run_tool(self.folder / "game")

    @needs_command
    def test_the_command_runs(self):
        level = SOURCE / "examples/levels/siege.tmx"
        self.assertIn('"top"', self.run_tool(self.prefix / "bin/yomp", "info", level, "--json"))

    @needs_command
    def test_the_level_library_links_with_its_dependencies(self):
        find = "find_package(yomp REQUIRED COMPONENTS level)"
        whole = "-Wl,--whole-archive yomp::yomp_level -Wl,--no-whole-archive"
        for target in (whole, "yomp::yomp_level_shared"):
            self.assertTrue(self.run_with_cmake(readme_program(), find, target))

    @needs_command
    def test_every_program_in_the_manual_runs(self):
        (self.folder / "examples").symlink_to(SOURCE / "examples")
        pages = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]
        programs = [(page, code) for page in pages for code in c_blocks(page) if "main(" in code]
        self.assertTrue(programs)
        for page, program in programs:
            with self.subTest(page=page.name):
                self.run_with_pkg_config(program, "yomp_level")
