"""Finds figures, maths and charts in prose."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bookbuild.core.failures import Failure, Origin
from bookbuild.core.reading import numerals, tex
from bookbuild.core.source import Source

CELL_MARK = "\ue000"  # stands for a notebook's code cell, and is in no author's text

_ANY = r"(?:[^\n]|\n(?![ >]*\n))"  # any character of the same paragraph
_LABEL = rf"(?:(?![\[\]]){_ANY})"
_DEFINITION = re.compile(
    r"""^[ >]*\[(?P<label>[^\]\n]+)\]:\s*<?\#>?\s+(["'(])(?P<expression>.*)["')][^\S\n]*$""",
    re.MULTILINE,
)
_MARK = re.compile(
    rf"""
      (?P<skip> <!--[\s\S]*?--> | (?P<ticks>`+)(?!`){_ANY}+?(?<!`)(?P=ticks)(?!`) )
    | {CELL_MARK}(?P<cell>\d+)
    | ^:::[ ]exercise[ ](?P<exercise>\w+)$
    | \$\$(?P<display>{_ANY}+?)\$\$
    | ^[ >]*\\\[(?P<bracketed>{_ANY}+?)\\\][ ]*$
    | \\\((?P<parenthesised>{_ANY}+?)\\\)
    | \\.
    | \$(?P<inline>(?![\s$])(?:\\.|(?![$\\]|\]\(\#){_ANY})+?)(?<!\s)\$(?![\d\[])
    | !\[(?P<alt>(?:{_LABEL}|\[{_LABEL}*\])*)\]\(\s*chart:\s*(?P<chart>[^)\s]*)
        (?:\s+"(?P<caption>{_ANY}*?)")?\s*\)
    | \[(?P<link>{_LABEL}+)\]\(table:(?P<table>[^)\s]*)\)
    | \[(?P<text>(?:{_LABEL}|\[{_LABEL}*\])*)\]
        (?: \(\s*<?\#[\s>]*(?P<quote>["'])(?P<expression>(?:(?!\]\(\#){_ANY})*?)(?P=quote)\s*\)
          | (?P<malformed>\s*\(\s*\#[\s"'“”‘’]|\(\s*["'“‘])
          | \[(?P<label>{_LABEL}*)\](?!\()
          | (?![(\[])
        )
    """,
    re.VERBOSE | re.MULTILINE,
)
_DASH = "[-−–‑‒]"
_LINKING_WORD = (
    r"\b(?:is|was|are|were|be|of|to|at|by|about|from|\w+ed|scores?|g[eo]ts?|g[ia]ves?|equals)"
)
_JOINS_A_NUMBER = re.compile(
    rf"""(?: \d[.,]? | (?<![\w%)\]}}-]){_DASH}
        | (?:[=<>≤≥≈(]\s?{_DASH} | (?:{_LINKING_WORD}\s|\A\s*|[.:]\s)(?:−|[Mm]inus|[Nn]egative))\s
    )[$£€₹¥]?\Z""",
    re.VERBOSE,
)
_CONTINUES_A_NUMBER = re.compile(r"[.,]?\d|\s(?:hundred|dozen|and a half)\b")
_CONTEXT = 60  # characters on each side of a figure


@dataclass(frozen=True)
class Figure:
    """Words or numbers, and the expression that they claim to report."""

    markdown: str
    expression: str
    origin: Origin
    #: The words on each side, which may compare something with it.
    before: str = ""
    after: str = ""
    #: The nearest session typed above it, whose variables it may read.
    session: Source | None = None
    #: For a definition, the line of the number that it binds.
    used_at: Origin | None = None

    @cached_property
    def written(self) -> str:
        return as_read(self.markdown).strip()

    @property
    def unit_outside(self) -> str:
        """A per cent or a million just after the brackets, which the value is not checked in."""
        unit, found = numerals.UNIT.match(self.after), numerals.read(self.written)
        return unit[0] if unit and found and found[-1].end == len(self.written) else ""

    @property
    def is_given(self) -> bool:
        return self.expression.startswith("given:")

    @property
    def is_denied(self) -> bool:
        return self.expression.startswith("not:")

    @property
    def code(self) -> str:
        return re.sub(r"^(?:not|given):", "", self.expression).strip()


@dataclass(frozen=True)
class Maths:
    tex: str
    display: bool
    origin: Origin


@dataclass(frozen=True)
class Chart:
    name: str
    alt: str
    caption: str
    origin: Origin


@dataclass(frozen=True)
class Table:
    """A link to a CSV file that a function in charts.py fills."""

    name: str
    markdown: str
    origin: Origin


@dataclass(frozen=True)
class CellMark:
    index: int


@dataclass(frozen=True)
class Exercise:
    name: str
    origin: Origin

    def path(self, folder: str) -> str:
        return f"{folder}/exercise_{self.name}.py"


type Mark = Figure | Maths | Chart | Table | CellMark | Exercise


def as_read(markdown: str) -> str:
    """A stretch of a paragraph without its markup."""
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", markdown)
    text = re.sub(
        r"(?<!\\)\$([^$\s][^$]*(?<![\s\\])|[^$\s])\$(?!\d)",
        lambda match: tex.as_text(match[1]),
        text,
    )
    text = re.sub(r"<sup>(?=[-−&\d])", "^", text)
    text = re.sub(r"</?[a-z][a-z\d]*(?: [^<>]*=[^<>]*)?/?>|[*`\\]|\b_+|_+\b", "", text)
    return html.unescape(re.sub(r"[ ]*\n[ >]*", " ", text))


def label_key(label: str) -> str:
    return " ".join(label.lower().split())


def find_definitions(source: Source) -> Iterator[tuple[int, int, Figure]]:
    for match in _DEFINITION.finditer(source.text):
        origin = source.origin_at(match.start())
        yield *match.span(), Figure(match["label"], _expression(match["expression"]), origin)


def find(
    source: Source, definitions: dict[str, Figure]
) -> Iterator[tuple[int, int, Mark | Failure]]:
    position = 0
    while match := _MARK.search(source.text, position):
        position = match.end()
        mark = _mark(match, source.origin_at(match.start()), definitions)
        if mark is None and match["text"] is not None:
            position = match.start() + 1  # plain brackets, which may hold maths
        if isinstance(mark, Figure):
            mark = _in_context(match, mark)
        if mark is not None:
            yield match.end() - len(match[0].lstrip(" >")), match.end(), mark


def _mark(
    match: re.Match[str], origin: Origin, definitions: dict[str, Figure]
) -> Mark | Failure | None:
    if match["cell"]:
        return CellMark(int(match["cell"]))
    if match["exercise"]:
        return Exercise(match["exercise"], origin)
    if formula := match["display"] or match["bracketed"]:
        return Maths(formula, True, origin)
    if formula := match["inline"] or match["parenthesised"]:
        return Maths(formula, False, origin)
    if match["chart"] is not None:
        alt, caption = (re.sub(r"[\[\]]", "", match[part] or "") for part in ("alt", "caption"))
        return Chart(match["chart"], " ".join(alt.split()), caption, origin)
    if match["table"] is not None:
        return Table(match["table"], match["link"], origin)
    if match["malformed"]:
        return Failure(
            origin,
            f'the binding of "{match["text"]}" cannot be read. Write [text](# "expression"), '
            "with straight quotes and no space after the ].",
        )
    if match["expression"] is not None:
        return Figure(match["text"], _expression(match["expression"]), origin)
    if match["text"] and (found := definitions.get(label_key(match["label"] or match["text"]))):
        return Figure(match["text"], found.expression, origin)
    return None


def _expression(title: str) -> str:
    return re.sub(r"[ ]*\n[ ]*", " ", re.sub(r'\\([|"])', r"\1", title)).strip()


def _in_context(match: re.Match[str], figure: Figure) -> Figure | Failure:
    """Refuses a sign or digit just outside the brackets, where it would change the number."""
    above = re.split(r"\n[ >]*\n", match.string[max(0, match.start() - _CONTEXT) : match.start()])
    below = re.split(r"\n[ >]*\n", match.string[match.end() : match.end() + _CONTEXT])
    # A > that opens a line is a quotation's, and not a comparison.
    opens_line = len(above) > 1 or match.start() <= _CONTEXT
    before, after = as_read("\n" * opens_line + above[-1]), as_read(below[0])
    written = figure.written
    found = numerals.read(written)
    if found and (
        (found[0].start == 0 and _JOINS_A_NUMBER.search(before))
        or (found[-1].end == len(written) and _CONTINUES_A_NUMBER.match(after))
    ):
        message = f"a sign or digit touches [{written}]. Put the whole number inside the brackets."
        return Failure(figure.origin, message)
    return replace(figure, before=before, after=after)
