"""Everything on one page that has to be run, checked or drawn."""

import glob
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import PurePosixPath

from bookbuild.core.failures import Failure, Mistake, Origin
from bookbuild.core.reading import fences, marks
from bookbuild.core.reading.fences import Example, Include, Listing, Skipped
from bookbuild.core.reading.manuscript import Manuscript
from bookbuild.core.reading.marks import Figure, Mark
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source, blank, read

type Item = Mark | Include | Example | Listing | Skipped

_COMMENT = re.compile(r"^[ ]*<!--[\s\S]*?-->", re.MULTILINE)
#: A line such as mkdocstrings', with its options, which an extension turns into documentation.
_GENERATED = re.compile(r"^::: .*(?:\n +\S.*)*", re.MULTILINE)
_SKIP = re.compile(r"^[ >]*(<!--+\s*skip:\s*(.*?)\s*--+>)", re.MULTILINE)


@dataclass(frozen=True)
class Span:
    """A stretch of the source, and what takes its place. None leaves it out."""

    start: int
    end: int
    item: Item | None = None
    indent: str = ""


@dataclass
class Claims:
    manuscript: Manuscript
    #: Where the page's own snippets are.
    folder: str
    #: Whether its numbers may go unbound.
    exempt: bool
    plain: tuple[str, ...]
    spans: list[Span] = field(default_factory=list)
    definitions: dict[str, Figure] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)
    #: The code that can be read by figures below it, by where it starts.
    blocks: dict[int, Source] = field(default_factory=dict)

    @property
    def continued(self) -> tuple[Source, ...]:
        """The page's blocks, if they share one namespace."""
        return tuple(self.blocks.values()) if self.is_continued else ()

    @property
    def is_continued(self) -> bool:
        return bool(self.manuscript.front_matter.settings.get("continued"))

    @property
    def path(self) -> str:
        return self.manuscript.path

    @property
    def source(self) -> Source:
        return self.manuscript.source

    def items[Kind: Item](self, kind: type[Kind]) -> list[Kind]:
        return [span.item for span in self.spans if isinstance(span.item, kind)]

    def remainder(self, filler: str = " ") -> Source:
        """The source with every span blanked: the prose that Markdown will see as typed."""
        hidden = [(span.start, span.end) for span in self.spans]
        return Source(blank(self.source.text, hidden, filler), self.source.origins)


def find(manuscript: Manuscript, settings: Settings) -> Claims:
    path, front_matter = manuscript.path, manuscript.front_matter
    source = Source(manuscript.source.text.expandtabs(4), manuscript.source.origins)
    claims = Claims(
        replace(manuscript, source=source),
        folder=folder_of(path, settings),
        exempt=settings.allows_unbound(path),
        plain=(*settings.plain, *front_matter.plain),
        failures=[*manuscript.failures, *front_matter.failures],
    )
    _add_fences(claims, settings)
    _add_definitions(claims)
    _add_marks(claims)
    claims.spans.sort(key=lambda span: span.start)
    claims.failures += _unfenced(claims)
    return claims


def folder_of(path: str, settings: Settings) -> str:
    """It mirrors the page's path. A nested page may use its name alone, if no other page does."""
    page, home = PurePosixPath(settings.within_docs(path)), settings.snippets_dir
    if len(page.parts) == 1 or ".." in page.parts:
        return f"{home}/{page.stem}"
    mirrored = f"{home}/{page.parent if page.stem == 'index' else page.with_suffix('')}"
    namesakes = (settings.root / settings.docs_dir).rglob(f"{glob.escape(page.stem)}.*")
    if (settings.root / mirrored).is_dir() or page.stem == "index":
        return mirrored
    is_alone = (
        sum(
            file.suffix in (".md", ".ipynb") and "." not in file.parent.name[:1]
            for file in namesakes
        )
        == 1
    )
    return f"{home}/{page.stem}" if is_alone else mirrored


def _add_fences(claims: Claims, settings: Settings) -> None:
    found = list(fences.find(claims.source))
    prose = blank(claims.source.text, [(fence.start, fence.end) for fence in found])
    comments = [match.span() for match in _COMMENT.finditer(prose)]
    claims.spans += [Span(start, end) for start, end in comments if "\n" in prose[start:end]]
    shown = [f for f in found if not any(start <= f.start < end for start, end in comments)]
    generated = [match.span() for match in _GENERATED.finditer(prose)]
    skipped = _skipped(claims, prose, [*(f.start for f in shown if f.closed), *dict(generated)])
    claims.spans += [Span(s, end, Skipped(skipped[s])) for s, end in generated if s in skipped]
    for fence in shown:
        try:
            at = skipped.get(fence.start)
            item = (
                Skipped(at, fence.body)
                if at
                else fences.interpret(fence, settings, exempt=claims.exempt)
            )
            if isinstance(item, Example):
                claims.blocks[fence.start] = item.body
            elif claims.is_continued and isinstance(item, Include) and item.path.endswith(".pycon"):
                claims.blocks[fence.start] = read(settings.root, item.path)
            indent = _nested(claims, fence.start, fence.indent)
            claims.spans.append(Span(fence.start, fence.end, item, indent))
        except Mistake as mistake:
            claims.spans.append(Span(fence.start, fence.end))
            claims.failures += mistake.failures


def _skipped(claims: Claims, prose: str, starts: list[int]) -> dict[int, Origin]:
    """Sybil's directives: `skip: next`, and `skip: start` with `skip: end`."""
    skipped: dict[int, Origin] = {}
    directives = list(_SKIP.finditer(prose))
    for directive, following in zip_longest(directives, directives[1:]):
        origin = claims.source.origin_at(directive.start(1))
        end = following.start() if following else len(prose)
        below = sorted(start for start in starts if directive.end() <= start < end)
        action = re.fullmatch(r"""(next|start|end)(?:\s+["'].*["'])?""", directive[2])
        if not action or (action[1] == "next" and not below):
            message = (
                "this skips nothing. Put <!-- skip: next --> above a fence, with no condition."
            )
            claims.failures.append(Failure(origin, message))
        elif action[1] != "end":
            skipped |= dict.fromkeys(below[:1] if action[1] == "next" else below, origin)
    return skipped


def _add_definitions(claims: Claims) -> None:
    prose = claims.remainder("\0")
    for start, end, figure in marks.find_definitions(prose):
        claims.spans.append(Span(start, end))
        label = re.escape(figure.markdown)
        # It reads the session above its first use, as definitions gather at the page's end.
        uses = (rf"\[{label}\](?![(:])", rf"(?<![\w.]){label}(?!\.?\w)")
        used = next(filter(None, (re.search(use, prose.text, re.I) for use in uses)), None)
        figure = replace(figure, session=_session_above(claims, used.start() if used else start))
        first = claims.definitions.setdefault(marks.label_key(figure.markdown), figure)
        if first.expression != figure.expression:
            message = (
                f"[{figure.markdown}] is already defined on line {first.origin.line}. "
                'Keep one, and bind the other where it stands, as [text](# "expression").'
            )
            claims.failures.append(Failure(figure.origin, message))


def _add_marks(claims: Claims) -> None:
    text = claims.source.text
    for start, end, mark in marks.find(claims.remainder(), claims.definitions):
        if isinstance(mark, Failure):
            claims.spans.append(Span(start, end))
            claims.failures.append(mark)
            continue
        if isinstance(mark, Figure):
            mark = replace(mark, session=_session_above(claims, start))
        before = text[text.rfind("\n", 0, start) + 1 : start]
        indent = before[: -len(before.lstrip(" >")) or None]
        claims.spans.append(Span(start, end, mark, _nested(claims, start, indent)))


def _session_above(claims: Claims, offset: int) -> Source | None:
    above = [block for start, block in claims.blocks.items() if start < offset]
    return above[-1] if above else None


def _nested(claims: Claims, start: int, indent: str) -> str:
    """GitHub keeps a block in its list item at two or three spaces. This Markdown needs four."""
    if not indent.isspace() or len(indent) % 4 == 0:
        return indent
    lines = reversed(claims.source.text[:start].split("\n"))
    parent = next((line for line in lines if line[: len(indent)].strip()), "")
    item = re.match(r"( *)(?:[-*+]|\d+\.) ", parent)
    return f"{item[1]}    " if item else indent


def _unfenced(claims: Claims) -> Iterator[Failure]:
    for text, origin in claims.remainder().lines:
        if "8<" in text and fences.SCISSORS.search(re.sub(r"`.*?`", "", text)):
            message = "put this include inside a ```pycon fence. Only a snippet can be included."
            yield Failure(origin, message)
        elif text.startswith(">>> "):
            yield Failure(origin, "put this code inside a ```pycon fence, so that it runs.")
