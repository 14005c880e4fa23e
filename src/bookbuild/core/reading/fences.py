"""Finds fenced code in any style, and decides whether it is run, shown or refused."""

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from pygments.lexers import find_lexer_class_by_name
from pygments.util import ClassNotFound

from bookbuild.core.failures import Mistake, Origin, suggest
from bookbuild.core.reading.marks import Maths
from bookbuild.core.settings import Settings
from bookbuild.core.source import Source

_OPENING = re.compile(
    r"(?P<lead>[ >]*(?:(?:[-*+:]|\d+\.) +)?)(?P<marks>`{3,}(?=[^`]*$)|~{3,})(?P<info>.*)"
)
_INCLUDE = re.compile(r"""\s*-+8<-+\s+(["'])(?P<path>[^\n]+?)\1\s*""")
_PYTHON = re.compile(r"i?py(?:thon|con|rex)?\d*(?:-?repl|-console|tb)?|doctest|numpy|sage")
_SCRIPT = re.compile(r"py(?:thon)?3?")
SCISSORS = re.compile(r"[-–—]+8<[-–—]+")
PROMPT = re.compile(r"^\s*>>>", re.MULTILINE)


@dataclass(frozen=True)
class Fence:
    start: int
    end: int
    indent: str
    language: str
    title: str
    body: Source
    origin: Origin
    closed: bool


@dataclass(frozen=True)
class Include:
    """A snippet's file, shown whole."""

    path: str
    title: str
    origin: Origin


class Script(Source):
    """Python with no prompts, whose output is not shown."""


@dataclass(frozen=True)
class Example:
    """A Python session or a `Script`, typed into the page."""

    body: Source
    title: str


@dataclass(frozen=True)
class Skipped:
    """A block that its author has asked the checker to leave alone."""

    origin: Origin
    #: Only a fence has one.
    body: Source | None = None


@dataclass(frozen=True)
class Listing:
    """Text that is not Python, shown as it is."""

    body: Source
    title: str
    language: str


def find(source: Source) -> Iterator[Fence]:
    lines = source.lines
    first = 0
    while first < len(lines):
        opening = _OPENING.fullmatch(lines[first][0])
        if not opening:
            first += 1
            continue
        lead, marks, info = opening.groups()
        closing = re.compile(rf"[ >]{{0,{len(lead) + 3}}}{marks}{marks[0]}*\s*")
        later = range(first + 1, len(lines))
        last = next((n for n in later if closing.fullmatch(lines[n][0])), first)
        margin = re.compile(rf"[ {'>' if '>' in lead else ''}]{{0,{len(lead)}}}")
        body = [(margin.sub("", text, count=1), at) for text, at in lines[first + 1 : last]]
        language = re.match(r"[\s{.]*([\w+-]*)(?![\w=])", info)
        title = re.search(r"""title=(["'])(.*?)\1""", info)
        yield Fence(
            start=source.line_starts[first] + len(lead),
            end=source.line_starts[last] + len(lines[last][0]),
            indent=re.sub(r"[^>]", " ", lead),
            language=language[1].lower() if language else "",
            title=title[2] if title else "",
            body=Source.of(body or [("", lines[first][1])]),
            origin=lines[first][1],
            closed=last > first,
        )
        first = last + 1


def interpret(
    fence: Fence, settings: Settings, *, exempt: bool
) -> Include | Example | Listing | Maths:
    text = fence.body.text
    if not fence.closed:
        raise Mistake.at(fence.origin, "this fence is never closed. End it with the same marks.")
    if exempt and fence.language == "markdown":
        return Listing(fence.body, fence.title, fence.language)
    if fence.language == "math":
        return Maths(text, True, fence.body.origins[0])
    if SCISSORS.search(text):
        return _include(fence, settings)
    # A prompt that is indented further than the code may be a docstring's.
    if _SCRIPT.fullmatch(fence.language) and not re.search(r"(?m)^>>>", textwrap.dedent(text)):
        return Example(Script(textwrap.dedent(text), fence.body.origins), fence.title)
    if PROMPT.search(text):
        return Example(fence.body, fence.title)
    if _PYTHON.fullmatch(fence.language) or (
        not _is_a_language(fence.language) and reads_as_python(text)
    ):
        raise Mistake.at(
            fence.origin,
            "this Python is never run, so it cannot be shown. Make it a ```python fence, or "
            "start each statement with >>> and write its output below.",
        )
    if not fence.language:
        raise Mistake.at(fence.origin, "name this fence's language: pycon, sh or text, say.")
    return Listing(fence.body, fence.title, fence.language)


def _include(fence: Fence, settings: Settings) -> Include:
    origin = fence.body.origin_of("8<")
    match = _INCLUDE.fullmatch(fence.body.text)
    if not match:
        raise Mistake.at(
            origin,
            'write an include alone in its fence, as --8<-- "chapter/idea.pycon", '
            "with plain hyphens and straight quotes, and close the fence below it.",
        )
    name = match["path"].replace("\\", "/")
    if ":" in name:
        raise Mistake.at(
            origin,
            f'"{name}" names a section, but a snippet is shown whole, so that a copy of it runs. '
            "Make that section a snippet of its own.",
        )
    snippets = settings.root / settings.snippets_dir
    # Compared as text, so that a name in the wrong case fails on every system alike.
    if name not in _includable(snippets, (snippets / name).parent.glob("*")):
        own = _includable(snippets, snippets.glob(f"{PurePosixPath(origin.path).stem}/*"))
        hint = suggest(
            name, [n for n in own if name in n] or _includable(snippets, snippets.rglob("*"))
        )
        message = f'there is no snippet "{name}" under {settings.snippets_dir}/. {hint}'
        raise Mistake.at(origin, message)
    return Include(f"{settings.snippets_dir}/{name}", fence.title, origin)


def _is_a_language(name: str) -> bool:
    """Much R and JavaScript would pass for Python."""
    try:
        return find_lexer_class_by_name(name).name not in ("Text only", "Markdown")
    except ClassNotFound:
        return False


def _includable(snippets: Path, files: Iterator[Path]) -> list[str]:
    wanted = (file for file in files if file.suffix == ".pycon" or file.name == "charts.py")
    inside = (
        file
        for file in wanted
        if file.is_relative_to(snippets) and ".." not in file.parts[len(snippets.parts) :]
    )
    return [file.relative_to(snippets).as_posix() for file in inside]


def reads_as_python(text: str) -> bool:
    try:
        tree = ast.parse(textwrap.dedent(text))
    except SyntaxError, ValueError:
        return False
    return any(isinstance(node, ast.Import | ast.ImportFrom | ast.Call) for node in ast.walk(tree))
