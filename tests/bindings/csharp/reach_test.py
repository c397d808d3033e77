"""Nothing that the headers offer is out of a C# game's reach."""

import re
import unittest

from sdk import SOURCE

LIBRARY = SOURCE / "bindings/csharp/Yomp"
BY_HAND = "".join(f.read_text() for f in LIBRARY.glob("*/*.cs") if f.parent.name != "Generated")
GENERATED = "".join(file.read_text() for file in LIBRARY.glob("Generated/*Types.cs"))
CHECKED = "".join(file.read_text() for file in LIBRARY.glob("Generated/*Calls.cs"))


class Reach(unittest.TestCase):
    def test_every_function_is_called(self):
        headers = "".join(file.read_text() for file in (SOURCE / "include/yomp").iterdir())
        declared = set(re.findall(r"^YOMP_API [^(]*\b(yomp_\w+)\(", headers, re.MULTILINE))
        self.assertIn("yomp_crowd_step", declared)
        by_hand = re.findall(r"\b(yomp_\w+)\(", BY_HAND)
        by_defs = re.findall(r"Native\.(yomp_\w+_init)\(", GENERATED)
        by_handles = re.findall(r"pointer => Native\.(yomp_\w+)\(", CHECKED)
        self.assertEqual(declared - {*by_hand, *by_defs, *by_handles}, set())

    def test_every_field_is_read_or_written(self):
        # A leaf reaches its board by name, and the defaults have the strides of packed arrays.
        unneeded = re.compile(r"structSize|reserved\d*|\w+Stride|arguments[1-9]|board")
        missed_on_purpose = ["yomp_error.status"]  # the call returns it too
        missed = []
        for name, body in re.findall(r"struct (yomp_\w+)\n    \{(.*?)\}", GENERATED, re.DOTALL):
            own = GENERATED.split(f"struct {name}\n")[1].split("[StructLayout")[0] + BY_HAND
            for field in re.findall(r"(@?\w+)(?:\[\d+\])?;", body):
                is_used = re.search(rf"(\.|->){field}\b|\b{field} = ", own)
                if not is_used and not unneeded.fullmatch(field):
                    missed.append(f"{name}.{field}")
        self.assertEqual(missed, missed_on_purpose)
