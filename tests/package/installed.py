"""Installs the build into a temporary prefix, and runs tools against it."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["YOMP_SOURCE_DIR"])
BUILD = Path(os.environ["YOMP_BUILD_DIR"])
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def c_blocks(page):
    return re.findall(r"^```c\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


class ToolCase(unittest.TestCase):
    """Works in a new folder outside the checkout."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = self.prefix = Path(folder.name)
        self.environment = dict(os.environ)

    def use_prefix(self, prefix):
        self.prefix = prefix
        self.libraries = next(prefix.rglob("libyomp.a")).parent
        self.environment["PKG_CONFIG_PATH"] = str(self.libraries / "pkgconfig")
        self.environment["LD_LIBRARY_PATH"] = str(self.libraries)

    def run_tool(self, *words):
        words = [str(word) for word in words]
        done = subprocess.run(
            words, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, f"{' '.join(words)}\n{done.stdout}{done.stderr}")
        return done.stdout

    def run_with_pkg_config(self, program, package):
        (self.folder / "game.c").write_text(program)
        flags = self.run_tool("pkg-config", "--cflags", "--libs", package).split()
        self.run_tool("cc", "-std=c11", *STRICT, "game.c", *flags, "-o", "game")
        return self.run_tool(self.folder / "game")

    def run_with_cmake(self, program, how_to_find, target):
        (self.folder / "game.c").write_text(program)
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\n"
            "project(game C)\n"
            f"{how_to_find}\n"
            "add_executable(game game.c)\n"
            f"target_link_libraries(game {target})\n"
        )
        self.run_tool("cmake", "-S", ".", "-B", "out", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.run_tool("cmake", "--build", "out", "-j", os.cpu_count())
        return self.run_tool(self.folder / "out/game")


class InstalledCase(ToolCase):
    def setUp(self):
        super().setUp()
        self.environment["DESTDIR"] = str(self.folder / "staged")
        self.run_tool("cmake", "--install", BUILD, "--prefix", "/opt/yomp")
        self.use_prefix(self.folder / "staged/opt/yomp")
