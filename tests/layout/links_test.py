"""Each link in the manual leads to a file, and to a heading if it names one."""

import os
import re
import unittest
from pathlib import Path

ROOT = Path(os.environ["YOMP_SOURCE_DIR"])


def prose_of(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def is_broken(page: Path, link: str) -> bool:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not target.exists():
        return True
    return bool(anchor) and target.suffix == ".md" and anchor not in anchors_of(target)


class Links(unittest.TestCase):
    def test_none_is_broken(self) -> None:
        pages = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
        links = [
            (page, link)
            for page in pages
            for link in re.findall(r"\]\(([^)\s]+)\)", prose_of(page))
            if "://" not in link
        ]
        self.assertTrue(links)
        broken = [f"{page.name}: {link}" for page, link in links if is_broken(page, link)]
        self.assertEqual(broken, [])
