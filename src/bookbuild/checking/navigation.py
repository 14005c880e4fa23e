"""Checks the nav in mkdocs.yml against the pages that exist."""

from collections.abc import Collection, Iterator
from typing import Any

from bookbuild.failures import Failure, Origin, suggest
from bookbuild.reading import numerals
from bookbuild.reading.source import Source


def check(nav: Any, pages: Collection[str], config: Source) -> Iterator[Failure]:
    """`pages` are paths within docs/."""
    titles: list[str] = []
    listed: list[str] = []
    entries = list(nav or [])
    for entry in entries:
        if isinstance(entry, dict):
            titles += map(str, entry)
            entries += entry.values()
        elif isinstance(entry, list):
            entries += entry
        elif "://" not in entry:
            listed.append(entry)
    for title in titles:
        for numeral in numerals.figures_in(title):
            message = f"{numeral.text} cannot be bound here. Let the page's heading be its title."
            yield Failure(config.origin_of(title), message)
    for path in listed:
        if path not in pages:
            message = f"the nav lists {path}, which is not in docs/. {suggest(path, pages)}"
            yield Failure(config.origin_of(path), message)
    for path in set(pages) - set(listed) if nav else ():
        message = f"no reader would find this page. Add `- {path}` to the nav in mkdocs.yml."
        yield Failure(Origin(f"docs/{path}"), message)
