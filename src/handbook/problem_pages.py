"""A MkDocs hook that tries every kind of problem, and fills in the pages that offer them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from bookbuild.core.failures import Failure, Origin, describe
from handbook.checker import build_of
from handbook.forms.markup import Html, html
from handbook.forms.practice import pose
from handbook.problems.contents import Chapter, chapters_in
from handbook.problems.dice import Dice
from handbook.problems.kinds import KINDS
from handbook.problems.problem import Kind

DRAWS = 5  # of each kind, in every build. The tests make many more.
OPENS_ON = "which-question"  # it has no numbers, which the page would have to bind

_SLOT = re.compile(r'(<div [^<>]*?data-problems="([\w-]+)"[^<>]*>)</div>')
_slots: dict[str, str] = {}
_chapters: list[tuple[Chapter, str]] = []  # each with its address


def on_env(env: Any, config: MkDocsConfig, files: Files) -> None:
    build = build_of(config)
    _slots.clear()
    _chapters.clear()
    for chapter in chapters_in(build.settings.root):
        if file := files.get_file_from_path(f"{chapter.name}.md"):
            _chapters.append((chapter, file.url))
    failures = list(faults(KINDS.values(), [chapter.name for chapter, _ in _chapters]))
    build.site.failures += failures
    if not failures:
        _slots.update(pose(OPENS_ON, "first"))


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    if not _slots or not _SLOT.search(output):
        return output
    slots = _slots | {"chapters": _ticks(page)}
    return _SLOT.sub(lambda slot: f"{slot[1]}{slots[slot[2]]}</div>", output)


def faults(kinds: Iterable[Kind], chapters: list[str]) -> Iterator[Failure]:
    for kind in kinds:
        code = kind.make.__code__
        origin = Origin(
            f"src/handbook/problems/kinds/{Path(code.co_filename).name}", code.co_firstlineno
        )
        if kind.chapter not in chapters:
            message = f"{kind.name} is for {kind.chapter}.md, which is in no part of the nav."
            yield Failure(origin, message)
        if reason := _why_broken(kind):
            yield Failure(origin, f"the problem {kind.name} is broken. {reason}.")


@cache  # a kind cannot change while the preview runs
def _why_broken(kind: Kind) -> str | None:
    try:
        for seed in range(DRAWS):
            kind.draw(Dice(seed))
    except Exception as error:
        return describe(error)
    return None


def _ticks(page: Page) -> Html:
    """A box to tick for each chapter, and one for each part."""
    parts = []
    for part, members in groupby(_chapters, lambda member: member[0].part):
        whole = t'<label><input type="checkbox" autocomplete="off">{part}</label>'
        ticks = (
            t'<label data-chapter="{chapter.name}" '
            t'data-address="{get_relative_url(url, page.url)}">'
            t'<input type="checkbox" name="chapter" autocomplete="off">{chapter.title}</label>'
            for chapter, url in members
        )
        parts.append(html(t'<fieldset class="options"><legend>{whole}</legend>{ticks}</fieldset>'))
    return html(parts)
