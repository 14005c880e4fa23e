"""One pass over a site: runs every page's code, several pages at a time."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path

from bookbuild.core.failures import Failure, Origin
from bookbuild.core.reading.claims import Claims
from bookbuild.core.running.cache import Cache, checker_digest, digest
from bookbuild.core.running.pool import Pool
from bookbuild.core.running.tasks import Results, job_for
from bookbuild.core.settings import Settings

#: The checker's own code, as this process imported it.
_LOADED = checker_digest()


class Checker:
    def __init__(
        self, settings: Settings, runners: Mapping[str, str], preload: Iterable[str], *, reuse: bool
    ) -> None:
        """With `reuse`, it trusts the results that earlier passes kept."""
        self._settings, self._runners = settings, runners
        self.cache = Cache(settings, _LOADED, reuse=reuse)
        self.pool = Pool(settings, preload, self.cache.modules)
        #: Whether files changed under it, so that none of its results can be trusted.
        self.is_stale = False
        self._work: dict[str, tuple[Claims, Callable[[], Results]]] = {}

    def start(self, claims: Claims) -> None:
        """Begin a page's work now, so that its results are ready when they are wanted."""
        job = job_for(claims, self._settings, self._runners)
        keys = self.cache.keys(job)
        known = self.cache.recall(job, keys)
        work = self.pool.submit(job, known) if len(known) < len(job.tasks) else None

        @cache
        def results() -> Results:
            if not work:
                return known
            self.cache.remember(job, keys, work.result())
            return work.result()

        self._work[claims.path] = claims, results

    def results(self, claims: Claims) -> Results:
        started, results = self._work.get(claims.path, (None, None))
        if started is not claims:
            if results:
                results()  # the page has been rewritten, but most of its results will hold
            self.start(claims)
        return self._work[claims.path][1]()

    def fingerprint(self, claims: Claims) -> str:
        """Covers the page's results, and the files that they came from."""
        results = self.results(claims)
        reads = {path for result in results.values() for path in result.reads}
        values = [(result.value, result.failures) for result in results.values()]
        return digest(self.cache.environment, values, self.cache.state(claims.folder, reads))

    def finish(self) -> list[Failure]:
        """Keep the results, unless the files that they came from have changed since."""
        self.pool.close()
        changed = self.cache.changed_folders()
        if checker_digest() != _LOADED:
            changed.append(self._settings.relative(Path(__file__).parents[1]))
        self.is_stale = bool(changed)
        if not changed:
            self.cache.save()
        message = "this changed after the build had read it. Start the build again."
        return [Failure(Origin(folder), message) for folder in changed]
