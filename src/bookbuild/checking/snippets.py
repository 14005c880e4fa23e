"""Finds snippets that nothing uses."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from bookbuild.failures import Failure, Origin


def unused(root: Path, used: Collection[str], failed: Mapping[str, str]) -> Iterator[Failure]:
    """`failed` has the text of each page that failed, by its snippet folder."""
    for file in root.glob("snippets/**/[!.]*.pycon"):
        path = file.relative_to(root).as_posix()
        if path in used:
            continue
        # A page that failed may have stopped before it reached a snippet that it names.
        if text := failed.get(path.rpartition("/")[0]):
            charts = (
                found.read_text("utf-8", "replace") for found in file.parent.glob("charts.py")
            )
            if file.stem in text + "".join(charts):
                continue
        message = "nothing uses this snippet. Include it, bind a figure to it or delete it."
        yield Failure(Origin(path), message)
