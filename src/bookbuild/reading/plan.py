"""Everything on one page that has to be run, checked or drawn."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TypeVar

from bookbuild.failures import Failure, Mistake, Origin
from bookbuild.reading import docstrings, fences, front_matter, marks, notebooks
from bookbuild.reading.fences import Example, Include, Listing
from bookbuild.reading.front_matter import FrontMatter
from bookbuild.reading.marks import Figure, Mark
from bookbuild.reading.notebooks import Cell
from bookbuild.reading.source import Source, blank, read
from bookbuild.settings import Settings

Item = Mark | Include | Example | Listing
Kind = TypeVar("Kind", bound=Item)

_COMMENT = re.compile(r"^[ ]*<!--[\s\S]*?-->", re.MULTILINE)


@dataclass(frozen=True)
class Span:
    """A stretch of the source, and what takes its place. None leaves it out."""

    start: int
    end: int
    item: Item | None = None
    indent: str = ""


@dataclass
class Plan:
    path: str
    source: Source
    exempt: bool
    cells: tuple[Cell, ...] = ()
    front_matter: FrontMatter = field(default_factory=FrontMatter)
    spans: list[Span] = field(default_factory=list)
    definitions: dict[str, Figure] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)

    @property
    def folder(self) -> str:
        return f"snippets/{PurePosixPath(self.path).stem}"

    def items(self, kind: type[Kind]) -> list[Kind]:
        return [span.item for span in self.spans if isinstance(span.item, kind)]

    def remainder(self, filler: str = " ") -> Source:
        """The source with every span blanked: the prose that Markdown will see as typed."""
        hidden = [(span.start, span.end) for span in self.spans]
        return Source(blank(self.source.text, hidden, filler), self.source.origins)


def make(path: str, settings: Settings) -> Plan:
    exempt = path.removeprefix("docs/") in settings.unbound_numbers_allowed
    try:
        source = read(settings.root, path)
        source, cells = notebooks.read(source) if path.endswith(".ipynb") else (source, ())
    except Mistake as mistake:
        return Plan(path, Source("", (Origin(path),)), exempt, failures=list(mistake.failures))
    source = Source(source.text.expandtabs(4), source.origins)
    source, failures = docstrings.expand(source, settings.root)
    plan = Plan(path, source, exempt, cells, front_matter.read(source), failures=failures)
    if not source.text.strip():
        plan.failures.append(
            Failure(Origin(path), "this page is empty. Start it with a # heading.")
        )
    if plan.front_matter.end:
        plan.spans.append(Span(0, plan.front_matter.end))
        plan.failures += plan.front_matter.failures
    _add_fences(plan, settings)
    _add_definitions(plan)
    _add_marks(plan)
    plan.spans.sort(key=lambda span: span.start)
    plan.failures += _unfenced(plan)
    return plan


def _add_fences(plan: Plan, settings: Settings) -> None:
    found = list(fences.find(plan.remainder()))
    prose = blank(plan.source.text, [(fence.start, fence.end) for fence in found])
    comments = [match.span() for match in _COMMENT.finditer(prose)]
    plan.spans += [Span(start, end) for start, end in comments if "\n" in prose[start:end]]
    for fence in found:
        if any(start <= fence.start < end for start, end in comments):
            continue
        try:
            item = fences.interpret(fence, settings.root, exempt=plan.exempt)
            plan.spans.append(
                Span(fence.start, fence.end, item, _nested(plan, fence.start, fence.indent))
            )
        except Mistake as mistake:
            plan.spans.append(Span(fence.start, fence.end))
            plan.failures += mistake.failures


def _add_definitions(plan: Plan) -> None:
    for start, end, figure in marks.find_definitions(plan.remainder("\0")):
        plan.spans.append(Span(start, end))
        first = plan.definitions.setdefault(marks.label_key(figure.markdown), figure)
        if first.expression != figure.expression:
            message = (
                f"[{figure.markdown}] is already defined on line {first.origin.line}. "
                'Keep one, and bind the other where it stands, as [text](# "expression").'
            )
            plan.failures.append(Failure(figure.origin, message))


def _add_marks(plan: Plan) -> None:
    text = plan.source.text
    for start, end, mark in marks.find(plan.remainder(), plan.definitions):
        if isinstance(mark, Failure):
            plan.spans.append(Span(start, end))
            plan.failures.append(mark)
        else:
            before = text[text.rfind("\n", 0, start) + 1 : start]
            indent = before[: -len(before.lstrip(" >")) or None]
            plan.spans.append(Span(start, end, mark, _nested(plan, start, indent)))


def _nested(plan: Plan, start: int, indent: str) -> str:
    """GitHub keeps a block in its list item at two or three spaces. This Markdown needs four."""
    if not indent.isspace() or len(indent) % 4 == 0:
        return indent
    lines = reversed(plan.source.text[:start].split("\n"))
    parent = next((line for line in lines if line[: len(indent)].strip()), "")
    item = re.match(r"( *)(?:[-*+]|\d+\.) ", parent)
    return f"{item[1]}    " if item else indent


def _unfenced(plan: Plan) -> Iterator[Failure]:
    for text, origin in plan.remainder().lines:
        if fences.SCISSORS.search(re.sub(r"`.*?`", "", text)):
            yield Failure(origin, "put this include inside a ```pycon fence.")
        elif text.startswith(">>> "):
            yield Failure(origin, "put this code inside a ```pycon fence, so that it runs.")
