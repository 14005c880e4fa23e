"""Turns a line such as `::: package.name` into that object's documentation, as Markdown."""

import re
from collections.abc import Iterator

lazy import griffe

from bookbuild.core.failures import Failure, Mistake, Origin
from bookbuild.core.reading import fences
from bookbuild.core.settings import Settings
from bookbuild.core.source import Line, Source, blank

_DIRECTIVE = re.compile(r"^:::[ ]+([\w.]+)[ ]*$", re.MULTILINE)


def expand(source: Source, settings: Settings) -> tuple[Source, list[Failure]]:
    if not _DIRECTIVE.search(source.text):
        return source, []
    folders = [settings.root / folder for folder in settings.source_dirs]
    loader = griffe.GriffeLoader(search_paths=folders, allow_inspection=False)
    prose = blank(source.text, [(fence.start, fence.end) for fence in fences.find(source)])
    lines: list[Line] = []
    failures: list[Failure] = []
    for (text, origin), visible in zip(source.lines, prose.split("\n"), strict=True):
        if not (match := _DIRECTIVE.fullmatch(visible)):
            lines.append((text, origin))
            continue
        try:
            lines += _entry(match[1], loader, settings, origin)
        except Mistake as mistake:
            failures += mistake.failures
            lines.append(("", origin))
    return Source.of(lines), failures


def _entry(
    dotted: str, loader: griffe.GriffeLoader, settings: Settings, origin: Origin
) -> Iterator[Line]:
    package, _, name = dotted.partition(".")
    try:
        if package not in loader.modules_collection:
            loader.load(package, try_relative_path=False)
        found = loader.modules_collection[dotted]
        found = found.final_target if found.is_alias else found
    except KeyError, ImportError, griffe.GriffeError:
        found = None
    if not isinstance(found, griffe.Function | griffe.Class):
        folders = " or ".join(f"{folder}/" for folder in settings.source_dirs)
        advice = "Check the name, and that its file is valid Python."
        raise Mistake.at(origin, f"{folders} defines no function or class {dotted}. {advice}")
    path = settings.relative(str(found.filepath))
    yield from ((f"### `{name}` {{#{name}}}", origin), ("", origin))
    if isinstance(found, griffe.Function):
        yield from ((f"`{_signature(found, name)}`{{.signature}}", origin), ("", origin))
    yield from _docstring(found, path)
    for member in found.members.values() if found.is_class else ():
        is_method = isinstance(member, griffe.Function)
        is_shown = not member.is_alias and (is_method or "property" in member.labels)
        if is_shown and member.docstring and not member.name.startswith("_"):
            call = _signature(member, member.name)
            yield from ((f"#### `{call}` {{#{name}.{member.name}}}", origin), ("", origin))
            yield from _docstring(member, path)


def _signature(member: griffe.Object | griffe.Alias, name: str) -> str:
    """Without its types, which a learner does not need. A property has only its name."""
    if not isinstance(member, griffe.Function):
        return name
    for parameter in member.parameters:
        parameter.annotation = None
    return member.signature(name=name, return_type=False)


def _docstring(member: griffe.Object | griffe.Alias, path: str) -> Iterator[Line]:
    """The docstring's lines, with a fence put round each example."""
    in_example, docstring = False, member.docstring or griffe.Docstring("")
    for offset, text in enumerate([*docstring.value.split("\n"), ""]):
        origin = Origin(path, (docstring.lineno or 1) + offset)
        if text.startswith(">>>") and not in_example:
            in_example = True
            yield "```pycon", origin
        elif in_example and not text.strip():
            in_example = False
            yield "```", origin
        yield text, origin
