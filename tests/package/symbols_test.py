"""What the core's binary offers to a game, and what it asks of the system."""

import re
import sys
import unittest

from installed import InstalledCase

# Their results differ between C libraries.
INEXACT = r"(a?(sin|cos|tan)h?|atan2|sincos|exp2?|log(2|10)?|pow|hypot|cbrt|fma)[fl]?"
ENDS_THE_GAME = r"abort|_?exit|_Exit|quick_exit|raise|__assert_fail"
STREAMS = r"(__)?v?[fd]?printf(_chk)?|f?puts|f?putc|putchar|f?write|perror|stdout|stderr|fopen"
AMBIENT = r"s?rand|time|clock|clock_gettime|getenv|pthread_.*|thrd_.*"


@unittest.skipUnless(sys.platform == "linux", "reads ELF files")
class Core(InstalledCase):
    def symbols(self, library, *flags):
        lines = self.run_tool("nm", *flags, self.libraries / library).splitlines()
        return {line.split()[-1].split("@")[0] for line in lines if " " in line}

    def test_exports_only_what_the_headers_declare(self):
        headers = "".join(h.read_text() for h in (self.prefix / "include/yomp").iterdir())
        declared = set(re.findall(r"^YOMP_API [^(]*\b(yomp_\w+)\(", headers, re.MULTILINE))
        exported = set()
        for library in self.libraries.glob("libyomp*.so"):
            exported |= self.symbols(library, "--dynamic", "--defined-only")
        self.assertIn("yomp_world_create", exported)
        self.assertEqual(exported, declared)

    def test_static_names_cannot_clash_with_a_games(self):
        names = self.symbols("libyomp.a", "--extern-only", "--defined-only")
        self.assertIn("yomp_world_create", names)
        strangers = {name for name in names if not name.startswith(("yomp_", "ym_", "YM_"))}
        self.assertEqual(strangers, set())

    def test_needs_only_libc_and_libm(self):
        dynamic = self.run_tool("readelf", "--dynamic", self.libraries / "libyomp.so")
        needed = set(re.findall(r"\(NEEDED\).*\[(\w+)\.", dynamic))
        self.assertEqual(needed - {"libm"}, {"libc"})

    def test_never_exits_prints_or_calls_what_varies(self):
        imported = self.symbols("libyomp.so", "--dynamic", "--undefined-only")
        self.assertIn("free", imported)
        banned = re.compile("|".join((INEXACT, ENDS_THE_GAME, STREAMS, AMBIENT)))
        self.assertEqual({name for name in imported if banned.fullmatch(name)}, set())

    def test_has_no_mutable_global(self):
        sections = self.run_tool("size", "-A", self.libraries / "libyomp.a")
        self.assertIn(".text", sections)
        mutable = r"^\.t?(?:bss|data(?!\.rel\.ro))\S*\s+[1-9].*"
        self.assertEqual(re.findall(mutable, sections, re.MULTILINE), [])
