"""The chapters that have problems, with the order, parts and titles that the site gives them."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import yaml

from bookbuild.core.failures import shortened, suggest
from handbook.problems.kinds import kinds_of
from handbook.problems.papers import Refused


@dataclass(frozen=True)
class Chapter:
    name: str
    title: str
    part: str


def chapters_in(root: Path) -> list[Chapter]:
    # This loader reads every value as text, and so passes over MkDocs' own tags.
    nav = yaml.load((root / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader).get("nav", [])
    parts = [part for entry in nav if isinstance(entry, dict) for part in entry.items()]
    chapters = []
    for part, entries in parts:
        for entry in entries if isinstance(entries, list) else [entries]:
            [file] = entry.values() if isinstance(entry, dict) else [entry]
            name, page = str(file).removesuffix(".md"), root / "docs" / str(file)
            if kinds_of(name) and page.is_file():
                heading = re.search(r"^# (.+)", page.read_text("utf-8"), re.MULTILINE)
                chapters.append(Chapter(name, heading[1] if heading else name, part))
    return chapters


def named(typed: str, chapters: list[Chapter]) -> list[Chapter]:
    """The chapters meant by a list of file names, titles or parts. An empty list means them all.

    Titles hold commas and spaces, so the list is read as words, taking the longest name first.
    """
    if not typed.strip():
        return chapters
    names: dict[tuple[str, ...], list[Chapter]] = {}
    for chapter in chapters:
        for name in (chapter.name, chapter.title, chapter.part):
            names.setdefault(_words(name), []).append(chapter)
    chosen: set[Chapter] = set()
    words = _words(re.sub(r"\bdocs/|\.md\b", " ", typed))
    while words or not chosen:
        fitting = [name for name in names if words[: len(name)] == name]
        if not fitting:
            rest = shortened("-".join(words[:5]) or typed)
            hint = suggest(rest, [chapter.name for chapter in chapters])
            raise Refused("chapters", f'No chapter with problems matches "{rest}". {hint}')
        longest = max(fitting, key=len)
        chosen.update(names[longest])
        words = words[len(longest) :]
    return [chapter for chapter in chapters if chapter in chosen]


def _words(text: str) -> tuple[str, ...]:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W_]+", "".join(letters).casefold()))
