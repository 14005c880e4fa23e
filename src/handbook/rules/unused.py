"""Finds snippets and exercises that nothing uses."""

from collections.abc import Iterator

from bookbuild.core.failures import Failure, Origin
from bookbuild.core.reading.marks import Exercise
from bookbuild.plugin.build import Build


def snippets(build: Build) -> Iterator[Failure]:
    pages = [page.findings for page in build.pages.values()]
    used = {path for page in pages for path in page.evidence.snippets}
    failed = {p.evidence.claims.folder: p.evidence.claims.source.text for p in pages if p.failures}
    for file in build.settings.root.glob("snippets/**/[!.]*.pycon"):
        path = file.relative_to(build.settings.root).as_posix()
        if path in used:
            continue
        # A page that failed may have stopped before it reached a snippet that it names.
        if text := failed.get(path.rpartition("/")[0]):
            charts = (found.read_text(errors="replace") for found in file.parent.glob("charts.py"))
            if file.stem in text + "".join(charts):
                continue
        message = "nothing uses this snippet. Include it, bind a figure to it or delete it."
        yield Failure(Origin(path), message)


def exercises(build: Build) -> Iterator[Failure]:
    pages = build.site.claims.values()
    placed = {item.path(claims.folder) for claims in pages for item in claims.items(Exercise)}
    failed = {claims.folder for claims in pages if claims.failures}
    for file in build.settings.root.glob("snippets/**/exercise_*.py"):
        path = build.settings.relative(file)
        if path not in placed and path.rpartition("/")[0] not in failed:
            line = f"::: exercise {file.stem.removeprefix('exercise_')}"
            yield Failure(Origin(path), f"no page shows this. Add the line `{line}`, or delete it.")
