"""Cuts a header into its declarations, and keeps the comments that a C parser drops."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
CONDITIONAL = re.compile(r"^#if(?!ndef YOMP_\w*H$).*?^#endif", re.DOTALL | re.MULTILINE)
DIRECTIVE = re.compile(r"^#(?:.*\\\n)*.*", re.MULTILINE)


def blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def words(comment: str) -> str:
    return " ".join(comment.split())


@dataclass
class Comment:
    first: int
    last: int
    text: str
    trailing: bool  # there is code before it on its line


@dataclass
class Chunk:
    """One declaration or macro at the top level, by its lines."""

    first: int
    last: int
    text: str


class Source:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        text = path.read_text(encoding="utf-8")
        self.includes: list[str] = re.findall(r'^#include "(.+)"', text, re.MULTILINE)
        self._text = CONDITIONAL.sub(blank, text)
        self._bare = COMMENT.sub(blank, self._text)
        self.comments = [self._comment(match) for match in COMMENT.finditer(self._text)]
        # Everything stays on its line, so that the parser's positions find the comments.
        self.code = re.sub(r"\bYOMP_API\b", blank, DIRECTIVE.sub(blank, self._bare))

    def _line(self, offset: int) -> int:
        return self._text.count("\n", 0, offset) + 1

    def _comment(self, match: re.Match[str]) -> Comment:
        before = self._bare[self._text.rfind("\n", 0, match.start()) + 1 : match.start()]
        text = re.sub(r"\n *\*", "\n", match[0][2:-2])
        first, last = self._line(match.start()), self._line(match.end())
        return Comment(first, last, textwrap.dedent(text).strip(), bool(before.strip()))

    def _chunk(self, start: int, end: int) -> Chunk:
        first, last = self._line(start), self._line(end)
        return Chunk(first, last, "\n".join(self._text.split("\n")[first - 1 : last]))

    def chunks(self) -> list[Chunk]:
        found = [
            self._chunk(*match.span())
            for match in DIRECTIVE.finditer(self._bare)
            if re.match(r"#define \S+ +\S", match[0])
        ]
        depth, start = 0, None
        for token in re.finditer(r"\w+|[{};]", DIRECTIVE.sub(blank, self._bare)):
            start = start or token
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if depth == 0 and token[0] == ("}" if start[0] == "static" else ";"):
                found.append(self._chunk(start.start(), token.start()))
                start = None
        return sorted(found, key=lambda chunk: chunk.first)

    def above(self, line: int) -> list[Comment]:
        """The comments that run down to a line."""
        for comment in self.comments:
            if comment.last == line - 1 and not comment.trailing:
                return [*self.above(comment.first), comment]
        return []

    def beside(self, line: int) -> list[Comment]:
        return [each for each in self.comments if each.first == line and each.trailing]

    def about(self, line: int) -> str:
        """What is said of a field or an enumerator."""
        return words(" ".join(each.text for each in self.above(line) + self.beside(line)))
