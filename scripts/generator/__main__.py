"""Runs the emitters, and writes or checks their files."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path
from typing import Optional

from . import emitters
from .model import Api, HeaderError
from .parse import read_api

ROOT = Path(__file__).resolve().parents[2]


def changes_of(name: str, api: Api, root: Path) -> dict[Path, Optional[str]]:
    """The files that differ from what an emitter makes. None is for one that should be gone."""
    emitter = importlib.import_module(f"{emitters.__name__}.{name}")
    wanted = {root / path: text for path, text in emitter.emit(api).items()}
    owned = [path for glob in getattr(emitter, "OWNS", []) for path in root.glob(glob)]
    changes: dict[Path, Optional[str]] = {path: None for path in owned if path not in wanted}
    for path, text in wanted.items():
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            changes[path] = text
    return changes


def main() -> int:
    known = [each.name for each in pkgutil.iter_modules(emitters.__path__) if each.name[0] != "_"]
    parser = argparse.ArgumentParser(prog="scripts/generate")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    parser.add_argument("--root", type=Path, default=ROOT, help="the project; default: this one")
    parser.add_argument("emitters", nargs="*", help=f"of {', '.join(known)}; default: all")
    options = parser.parse_args()
    for name in set(options.emitters) - set(known):
        parser.error(f"there is no emitter {name}")

    changes: dict[Path, Optional[str]] = {}
    try:
        api = read_api(options.root / "include" / "yomp")
        for name in options.emitters or known:
            changes.update(changes_of(name, api, options.root))
    except HeaderError as error:
        print(f"scripts/generate: {error}", file=sys.stderr)
        return 2

    for path, text in sorted(changes.items()):
        if options.check:
            print(f"{path.relative_to(options.root)} is stale: run make generate", file=sys.stderr)
        elif text is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    return 1 if options.check and changes else 0


if __name__ == "__main__":
    sys.exit(main())
