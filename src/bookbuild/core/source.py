"""Text that remembers which line of which file each of its lines came from."""

import difflib
import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bookbuild.core.failures import Mistake, Origin

Line = tuple[str, Origin]


@dataclass(frozen=True)
class Source:
    text: str
    origins: tuple[Origin, ...]

    @classmethod
    def of(cls, lines: Iterable[Line]) -> Source:
        listed = list(lines)
        return cls("\n".join(text for text, _ in listed), tuple(origin for _, origin in listed))

    @classmethod
    def whole(cls, text: str, path: str) -> Source:
        return cls(text, tuple(Origin(path, n + 1) for n in range(text.count("\n") + 1)))

    @property
    def lines(self) -> list[Line]:
        return list(zip(self.text.split("\n"), self.origins, strict=False))

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def origin_at(self, offset: int) -> Origin:
        return self.origins[bisect_right(self.line_starts, offset) - 1]

    def origin_of(self, *needles: str) -> Origin:
        """Where the first of these that occurs is, or else the top."""
        found = (self.text.find(needle) for needle in needles if needle)
        return self.origin_at(next((offset for offset in found if offset >= 0), 0))

    def rewritten(self, text: str) -> Source:
        """What another tool made of this text, each line traced to the one that it replaces."""
        if text == self.text:
            return self
        old, new = self.text.split("\n"), text.split("\n")
        changes = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        lines = (
            min(first + offset, max(first, last - 1), len(old) - 1)
            for _, first, last, start, end in changes
            for offset in range(end - start)
        )
        return Source(text, tuple(self.origins[line] for line in lines))


def read(root: Path, path: str) -> Source:
    try:
        text = (root / path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Mistake.at(Origin(path, line), "this file is not UTF-8. Save it as UTF-8.") from None
    return Source.whole(text, path)


def blank(text: str, spans: Iterable[tuple[int, int]], filler: str = " ") -> str:
    """Hide parts of a text without moving the rest."""
    parts, position = [], 0
    for start, end in sorted(spans):
        start, end = max(start, position), max(end, position)
        lines = text[start:end].split("\n")
        parts += [text[position:start], "\n".join(filler * len(line) for line in lines)]
        position = end
    return "".join(parts) + text[position:]
