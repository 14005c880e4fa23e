"""One build of the book: starts every page's work, then checks what spans pages."""

import os
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from bookbuild.checking import links
from bookbuild.failures import Failure, Origin
from bookbuild.page import Page, Surroundings
from bookbuild.reading import plan
from bookbuild.reading.fences import Example
from bookbuild.running import pool
from bookbuild.running.cache import Cache, digest, folder_digest
from bookbuild.running.tasks import Job, Result, Task, job_for
from bookbuild.settings import Settings
from bookbuild.writing import glossary

GIVEN_LIMIT = 0.05

_BUILDER = Path(__file__).parent
_BUILDER_AS_LOADED = folder_digest(_BUILDER)


class Book:
    def __init__(self, settings: Settings, paths: list[str]) -> None:
        self.settings = settings
        self.plans = {path: plan.make(path, settings) for path in paths}
        self.pages: dict[str, Page] = {}
        self._cache = Cache(settings)
        self._threads = ThreadPoolExecutor(os.cpu_count())
        self._work = {path: self._start(path) for path in paths}
        words = self.plans.get(glossary.PATH)
        self.glossary = glossary.definitions(words) if words else {}

    def page(self, path: str, around: Surroundings) -> Page:
        self.pages[path] = Page(self.plans[path], self.results(path), around)
        return self.pages[path]

    def fingerprint(self, path: str) -> str:
        """Covers all that the page's HTML is made from, bar its surroundings."""
        results, made = self.results(path), self.plans[path]
        reads = [read for result in results.values() for read in result.reads]
        state = self._cache.folders(made.folder, reads)
        return digest(self._cache.environment, made.source, made.failures, results, state)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        if folder_digest(_BUILDER) == _BUILDER_AS_LOADED:
            self._cache.save()

    def failures(self, urls: Mapping[str, str]) -> Iterator[Failure]:
        """`urls` has the address of every file in the site, by its path."""
        anchors: dict[str, set[str]] = {url: set() for url in urls.values()}
        anchors |= {urls[path]: page.visible.anchors for path, page in self.pages.items()}
        for path, page in self.pages.items():
            yield from page.failures
            yield from links.check(urls[path], page.visible, page.plan.source, anchors)
        yield from self._unused_snippets()
        yield from self._too_many_given()
        if folder_digest(_BUILDER) != _BUILDER_AS_LOADED:
            message = "the build's own code changed while it was running. Start it again."
            yield Failure(Origin("src/bookbuild/__init__.py"), message)

    def counts(self) -> str:
        pages = self.pages.values()
        figures = [figure for page in pages for figure in page.figures]
        files = {path for page in pages for path in page.reads if path.endswith(".pycon")}
        counts = {
            "snippets": len(files) + sum(len(page.plan.items(Example)) for page in pages),
            "figures": sum(not figure.is_given for figure in figures),
            "given figures": sum(figure.is_given for figure in figures),
            "charts": sum(len(page.charts) for page in pages),
            "notebooks": sum(path.endswith(".ipynb") for path in self.pages),
        }
        return "Checked " + ", ".join(f"{count} {name}" for name, count in counts.items()) + "."

    def _start(self, path: str) -> tuple[dict[Task, Result], Future[dict[Task, Result]] | None]:
        job = job_for(self.plans[path], self.settings.root)
        known = self._cache.recall(path, job)
        if len(known) == len(job.tasks):
            return known, None
        return known, self._threads.submit(self._run, path, job, known)

    def _run(self, path: str, job: Job, known: dict[Task, Result]) -> dict[Task, Result]:
        results = pool.run(job, known, self.settings)
        self._cache.remember(path, job, results)
        return results

    def results(self, path: str) -> dict[Task, Result]:
        known, running = self._work[path]
        return running.result() if running else known

    def _unused_snippets(self) -> Iterator[Failure]:
        used = {path for page in self.pages.values() for path in page.reads}
        # A page that has failed may not have got as far as its snippets.
        unsure = {page.plan.folder for page in self.pages.values() if page.failures}
        for file in self.settings.root.glob("snippets/**/*.pycon"):
            path = self.settings.relative(file)
            mentioned = any(file.stem in text for text in self._texts_about(path, unsure))
            if path not in used and not mentioned and not file.name.startswith("."):
                message = "nothing uses this snippet. Include it, bind a figure to it or delete it."
                yield Failure(Origin(path), message)

    def _texts_about(self, snippet: str, unsure: set[str]) -> list[str]:
        folder = snippet.rpartition("/")[0]
        if folder not in unsure:
            return []
        charts = self.settings.root.glob(f"{folder}/charts.py")
        pages = [made.source for made in self.plans.values() if made.folder == folder]
        return [page.text for page in pages] + [c.read_text("utf-8", "replace") for c in charts]

    def _too_many_given(self) -> Iterator[Failure]:
        figures = [figure for page in self.pages.values() for figure in page.figures]
        given = [figure for figure in figures if figure.is_given]
        if given and len(given) >= GIVEN_LIMIT * len(figures):
            message = (
                f"{len(given)} of the book's {len(figures)} figures are given, and the limit is "
                f"under {GIVEN_LIMIT:.0%}. Compute some of them in a snippet."
            )
            yield Failure(given[-1].origin, message)
