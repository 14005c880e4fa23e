"""One build of the book: starts every page's work, then checks what spans pages."""

import os
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from bookbuild.checking import links, snippets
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
        if not self.changed_since_start():
            self._cache.save()

    def failures(self, urls: Mapping[str, str]) -> Iterator[Failure]:
        """`urls` has the address of every file in the site, by its path."""
        anchors: dict[str, set[str]] = {url: set() for url in urls.values()}
        anchors |= {urls[path]: page.visible.anchors for path, page in self.pages.items()}
        for path, page in self.pages.items():
            yield from page.failures
            yield from links.check(urls[path], page.visible, page.plan.source, anchors)
        pages = self.pages.values()
        used = {path for page in pages for path in page.reads}
        failed = {page.plan.folder: page.plan.source.text for page in pages if page.failures}
        yield from snippets.unused(self.settings.root, used, failed)
        yield from self._too_many_given()
        for folder in self.changed_since_start():
            message = "this changed after the build had read it. Start the build again."
            yield Failure(Origin(folder), message)

    def changed_since_start(self) -> list[str]:
        """What ran may not be what these folders now hold, so none of it can be trusted."""
        builder = ["src/bookbuild"] if folder_digest(_BUILDER) != _BUILDER_AS_LOADED else []
        return builder + self._cache.changed_folders()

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

    def _too_many_given(self) -> Iterator[Failure]:
        figures = [figure for page in self.pages.values() for figure in page.figures]
        given = [figure for figure in figures if figure.is_given]
        if given and len(given) >= GIVEN_LIMIT * len(figures):
            message = (
                f"{len(given)} of the book's {len(figures)} figures are given, and the limit is "
                f"under {GIVEN_LIMIT:.0%}. Compute some of them in a snippet."
            )
            yield Failure(given[-1].origin, message)
