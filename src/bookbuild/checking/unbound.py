"""Finds numbers that nothing checks, and code that nothing ran."""

import html
import re
from collections.abc import Iterator
from functools import cached_property

from bookbuild.checking.visible import Passage
from bookbuild.failures import Failure, Origin
from bookbuild.reading import numerals
from bookbuild.reading.marks import Figure
from bookbuild.reading.numerals import Numeral
from bookbuild.reading.plan import Plan
from bookbuild.reading.source import blank

_UNSEEN_SOURCE = re.compile(r"<!--.*?-->|(?<=\]\()[^\s)]+|\{[:#.][^}]*\}", re.M)
_FAILED_BINDING = re.compile(r"""\]\[[^\]]+\]|[\[(]#\s*["'“‘]""")
_PYTHON = re.compile(r"^\s*(?:>>>\s+\S|(?:from \S+ )?import \w.*\n)", re.MULTILINE)


class Audit:
    """One page's search for unbound numbers. It notes which definitions were needed."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._labels = [
            (found[0], definition)
            for definition in plan.definitions.values()
            if len(found := numerals.read(definition.written)) == 1
        ]
        self.used: dict[Figure, None] = {}
        self.failures: list[Failure] = []

    def linkless(self, text: str, origin: Origin, place: str) -> None:
        """Check text that starts at a known line, and in which no link can stand."""
        for numeral in [] if self._plan.exempt else numerals.figures_in(text):
            if not self._is_defined(numeral):
                line = origin.line + text.count("\n", 0, numeral.start)
                self._refuse(numeral, Origin(origin.path, line, origin.cell), place)

    def rendered(self, passages: list[Passage]) -> None:
        """Check all that Markdown made of the page, however the author came to write it."""
        for passage in passages:
            if passage.kind == "pre" or _PYTHON.search(passage.text):
                self._refuse_code(passage)
            elif not self._plan.exempt:
                self._check(passage)

    def _check(self, passage: Passage) -> None:
        if passage.kind == "prose" and (failed := _FAILED_BINDING.search(passage.text)):
            origin = self._plan.remainder().origin_of(failed[0], failed[0][:2])
            message = 'this binds nothing. Write [text](# "expression"), or define the label.'
            self.failures.append(Failure(origin, message))
        for numeral in _figures(passage):
            linkless = any(numeral.end - 1 in stretch for stretch in passage.linkless)
            if not (linkless and self._is_defined(numeral)):
                place = "code, a link or HTML" if linkless else ""
                self._refuse(numeral, self._locate(numeral, passage.text), place)

    def _is_defined(self, numeral: Numeral) -> bool:
        found = [figure for label, figure in self._labels if numeral.is_labelled_by(label)]
        self.used.update(dict.fromkeys(found[:1]))
        return bool(found)

    def _refuse(self, numeral: Numeral, origin: Origin, place: str) -> None:
        text = " ".join(numeral.text.split())
        advice = (
            f'In {place}, bind it with a line of its own: [{text}]: # "snippet.variable"'
            if place
            else f'Write [{text}](# "snippet.variable"), or reword the sentence.'
        )
        self.failures.append(Failure(origin, f"{text} is not bound to any code. {advice}"))

    def _refuse_code(self, passage: Passage) -> None:
        lines = [line.strip() for line in passage.text.split("\n") if line.strip()] or ["<pre"]
        origin = self._plan.remainder().origin_of(lines[0], html.escape(lines[0]), "<pre")
        message = (
            "this is shown as code, but nothing runs it. Put Python in a ```pycon fence; "
            "if it is prose, indent it less."
        )
        self.failures.append(Failure(origin, message))

    @cached_property
    def _candidates(self) -> list[tuple[Numeral, set[str], Origin]]:
        prose = self._plan.remainder()
        text = _UNSEEN_SOURCE.sub(lambda match: re.sub(".", " ", match[0]), prose.text)
        # Entities are decoded line by line, so that offsets still tell the line.
        text = "\n".join(html.unescape(line).ljust(len(line)) for line in text.split("\n"))
        return [(n, _around(n, text), prose.origin_at(n.start)) for n in numerals.read(text)]

    def _locate(self, numeral: Numeral, text: str) -> Origin:
        """The source's unclaimed number of this value whose neighbouring words match best."""
        words = _around(numeral, text)
        alike = [found for found in self._candidates if found[0].digits == numeral.digits]
        if not alike:  # split by markup, as in fif**teen**
            scored = [
                (
                    numeral.text in re.sub(r"<[^>]*>|[*_`]", "", line),
                    sum(w in line for w in words),
                    at,
                )
                for line, at in self._plan.remainder().lines
            ]
            return max(scored, key=lambda found: found[:2])[2]
        best = max(alike, key=lambda found: len(found[1] & words))
        self._candidates.remove(best)
        return best[2]


def _figures(passage: Passage) -> Iterator[Numeral]:
    text = passage.text.strip()
    if passage.kind == "index" and text.lstrip("-−").isdigit():
        return
    addresses = [match.span() for match in re.finditer(r"https?://\S+", passage.text)]
    for numeral in numerals.figures_in(blank(passage.text, addresses)):
        if passage.kind != "code" or numeral.text == text.lstrip("+"):
            yield numeral


def _around(numeral: Numeral, text: str) -> set[str]:
    """The nearest words on each side, and the very nearest marked, to break ties."""
    before = re.findall(r"[^\W_]+", text[max(0, numeral.start - 200) : numeral.start])[-4:]
    after = re.findall(r"[^\W_]+", text[numeral.end : numeral.end + 200])[:4]
    return {*before, *after, *(f"<{w}" for w in before[-1:]), *(f">{w}" for w in after[:1])}
