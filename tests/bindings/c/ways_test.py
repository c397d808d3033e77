"""The game loop prints the same bits, whichever way it takes Yomp in."""

import functools
import os
import platform
import re
import shutil
import subprocess
import tempfile
import unittest

from installed import BUILD, SOURCE, STRICT, ToolCase

GAME = SOURCE / "examples/game_loop/main.c"
MANUAL = (SOURCE / "docs/install.md").read_text()


@functools.cache
def expected():
    with tempfile.TemporaryDirectory() as folder:
        build = ["cc", f"-I{SOURCE}/include", GAME, BUILD / "libyomp.a", "-lm"]
        subprocess.check_call(build, cwd=folder)
        return subprocess.check_output(f"{folder}/a.out", text=True)


class GameCase(ToolCase):
    def play_as_the_manual_says(self, keyword, url=""):
        """With the manual's CMakeLists.txt that has the keyword."""
        blocks = re.findall(r"^```cmake\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)
        project = next(block for block in blocks if keyword in block)
        (self.folder / "CMakeLists.txt").write_text(project.replace("file:///path/to/yomp", url))
        shutil.copy(GAME, self.folder / "game.c")
        options = [f"-DCMAKE_PREFIX_PATH={self.prefix}", *os.environ["QUICK_BUILD"].split()]
        self.run_tool("cmake", "-S", ".", "-B", "out", *options)
        self.run_tool("cmake", "--build", "out", "-j", os.cpu_count())
        return self.run_tool(self.folder / "out/game")


class Packages(GameCase):
    def check_contents(self, prefix):
        self.use_prefix(prefix)
        self.assertEqual(self.play_as_the_manual_says("find_package"), expected())
        self.assertEqual(self.run_with_pkg_config(GAME.read_text(), "yomp"), expected())
        level = SOURCE / "examples/levels/siege.tmx"
        self.assertIn('"top"', self.run_tool(prefix / "bin/yomp", "info", level, "--json"))
        self.assertIn(".TH YOMP 1", (prefix / "share/man/man1/yomp.1").read_text().upper())
        self.assertTrue((prefix / "share/doc/yomp/LICENSE").exists())

    def test_the_tarball_works_wherever_it_is_unpacked(self):
        (tarball,) = BUILD.glob("packages/yomp-*.tar.gz")
        self.run_tool("tar", "-xf", tarball)
        self.check_contents(self.folder / tarball.name.removesuffix(".tar.gz"))
        flags = self.run_tool("pkg-config", "--cflags", "--libs", "yomp").split()
        self.run_tool("c++", "-std=c++11", *STRICT, "-xc++", GAME, *flags, "-o", "game")
        self.assertEqual(self.run_tool(self.folder / "game"), expected())

    def test_the_deb_works_and_names_what_it_needs(self):
        (deb,) = BUILD.glob("packages/yomp_*.deb")
        self.assertRegex(self.run_tool("dpkg-deb", "--field", deb, "Depends"), "libc6.*libexpat1")
        self.run_tool("dpkg-deb", "--extract", deb, "root")
        self.check_contents(self.folder / "root/usr")


class Fetched(GameCase):
    def test_fetch_content_builds_the_core_from_a_git_url_with_no_dependency(self):
        url = os.environ["YOMP_URL"]
        self.assertEqual(self.play_as_the_manual_says("FetchContent", url), expected())
        self.assertNotIn("EXPAT", (self.folder / "out/CMakeCache.txt").read_text())


class SingleFile(ToolCase):
    def setUp(self):
        super().setUp()
        self.run_tool(SOURCE / "scripts/amalgamate", "yomp")

    def check_bits(self, *compiler):
        self.run_tool(*compiler, "-Wall", "-Wextra", "-Werror", "-c", "yomp/yomp.c")
        scenes = SOURCE / "tests/bindings/reference.c"
        for program, output in ((GAME, expected()), (scenes, (BUILD / "hashes").read_text())):
            self.run_tool("cc", "-std=c11", "-I.", program, "yomp.o", "-lm")
            self.assertEqual(self.run_tool(self.folder / "a.out").strip(), output.strip())

    def test_cmake_writes_the_same_files(self):
        self.assertEqual(self.run_tool("diff", "-r", "yomp", BUILD / "single_file"), "")

    def test_gcc_gives_the_same_bits(self):
        self.check_bits("gcc")

    def test_clang_gives_the_same_bits_as_cpp_for_this_processor(self):
        tuning = ["-march=native"] if platform.machine() == "x86_64" else []
        self.check_bits("clang++", "-xc++", *tuning)

    def test_clang_accepts_it_as_c_but_not_with_fast_math(self):
        command = ["clang", "-fsyntax-only", *STRICT, "yomp/yomp.c"]
        self.run_tool(*command)
        with self.assertRaisesRegex(AssertionError, "Yomp needs exact arithmetic"):
            self.run_tool(*command, "-ffast-math", "-Wfatal-errors")

    # GCC fuses only when it optimises, which for the whole file takes a minute. This part has both
    # plain multiply-adds and those that its vectorizer finds.
    @unittest.skipUnless(platform.machine() == "x86_64", "looks for x86's instructions")
    def test_the_prelude_keeps_an_optimising_gcc_from_fusing(self):
        command = ["gcc", "-O3", "-march=skylake-avx512", "-S", "-o-", f"-I{SOURCE}/include"]
        command += [f"-I{SOURCE}/src", SOURCE / "src/geometry/flight.c"]
        prelude = SOURCE / "scripts/single_file/prelude.h"
        self.assertIn(prelude.read_text(), (self.folder / "yomp/yomp.c").read_text())
        self.assertRegex(self.run_tool(*command), r"vfn?m(add|sub)")
        self.assertNotRegex(self.run_tool(*command, "-include", prelude), r"vfn?m(add|sub)")
