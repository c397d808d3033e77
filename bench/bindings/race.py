#!/usr/bin/env python3
"""Times a binding against C, and adds the result to bench.json.

usage: bench/bindings/race.py NAME COMMAND...
The command does what crowd.c does, and prints the same two numbers. C links the static library in
$BUILD, by default build/.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("BUILD", "build")
TARGET = 1.5
ROUNDS = 9


def time_of(command: list[str]) -> tuple[float, float]:
    milliseconds, x = subprocess.check_output(command, text=True).split()[-2:]
    return float(milliseconds), float(x)


def main(name: str, command: list[str]) -> None:
    peer = str(BUILD / "bindings_crowd")
    sources = [str(Path(__file__).with_name("crowd.c")), str(BUILD / "libyomp.a")]
    subprocess.check_call(["cc", "-O2", f"-I{ROOT / 'include'}", *sources, "-lm", "-o", peer])

    rounds = [(time_of(command), time_of([peer])) for _ in range(ROUNDS)]
    (ours, our_x), (theirs, their_x) = (min(times) for times in zip(*rounds))
    if abs(our_x - their_x) > 2e-6:
        sys.exit(f"{name} did other work than C: its first unit ended at {our_x}, not {their_x}")
    ratio = ours / theirs
    print(
        f"{name}: 1,000 units stepped and read in {ours:.3f} ms, and in C {theirs:.3f} ms:",
        f"{ratio:.2f} times, with a target of at most {TARGET}{' MISSED' * (ratio > TARGET)}",
    )

    file = BUILD / "bench.json"
    figures = json.loads(file.read_text()) if file.exists() else {}
    result = {"ours_ms": ours, "c_ms": theirs, "times_c": round(ratio, 3), "at_most": TARGET}
    figures.setdefault("bindings", {})[name] = result
    file.write_text(json.dumps(figures, indent=2) + "\n")


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
