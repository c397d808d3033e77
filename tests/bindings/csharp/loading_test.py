"""A binary that is missing, of another ABI or faulty is an error that says what to do."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from sdk import INSTALLED, dotnet


class Loading(unittest.TestCase):
    def setUp(self):
        self.copy = Path(tempfile.mkdtemp(dir=".")).resolve() / "out"
        shutil.copytree(INSTALLED, self.copy)
        self.native = next(self.copy.glob("runtimes/*/native"))

    def override(self, code):
        """Puts a library with this code in front of the real one."""
        real = (self.native / "libyomp.so").rename(self.native / "libyomp.so.1")
        links = ["-Wl,--no-as-needed", real, f"-Wl,-rpath,{self.native}"]
        command = ["cc", "-shared", "-fPIC", "-o", self.native / "libyomp.so", *links, "-xc", "-"]
        subprocess.run(command, input=code, text=True, check=True)

    def assert_refused(self, pattern, mode="load"):
        first, second = dotnet(self.copy / "Tests.dll", mode).splitlines()
        self.assertRegex(first, pattern)
        self.assertEqual(second, first)

    def test_a_missing_binary(self):
        (self.native / "libyomp.so").unlink()
        self.assert_refused(r'"yomp" cannot be loaded on .*Build Yomp for this platform')

    def test_a_binary_for_another_platform(self):
        (self.native / "libyomp.so").write_bytes(b"MZ" + bytes(1000))
        self.assert_refused(r'"yomp" cannot be loaded')

    def test_missing_level_readers(self):
        (self.native / "libyomp_level.so").unlink()
        self.assert_refused(r'"yomp_level" cannot be loaded.*expat', "load-level")

    def test_another_abi(self):
        self.override("unsigned yomp_abi_version(void) { return 99; }")
        self.assert_refused(r"has ABI version 99, but this package needs \d+\. Use the binary")

    def test_an_older_release(self):
        self.override('const char *yomp_version(void) { return "0.0.1"; }')
        self.assert_refused(r"self-check \(it is version 0\.0\.1.*Use the binary")

    def test_a_wrong_answer(self):
        self.override("double yomp_path_cost(const void *path) { return 11; }")
        self.assert_refused(r"self-check \(a path that costs 10 came out as 11\)\. Use the binary")
