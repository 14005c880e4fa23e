"""Gives each job a process of its own: from multiprocessing's fork server, or a new interpreter."""

import atexit
import contextlib
import json
import multiprocessing
import os
import sys
import threading
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing import forkserver, resource_tracker
from multiprocessing.connection import wait

import psutil

from bookbuild.core.running import imports, jobs, processes
from bookbuild.core.running.processes import Child, Stopped
from bookbuild.core.running.tasks import Job, Results
from bookbuild.core.settings import Settings

#: What each fork would otherwise import for itself.
_PLUMBING = ("multiprocessing.popen_fork", "readline", "numpy.random", jobs.__name__)

#: Python has one fork server. This holds it while it runs, under all that it was started with.
_server: dict[object, psutil.Process] = {}


class Pool:
    """Nothing starts until it is needed."""

    def __init__(self, settings: Settings, preload: Iterable[str] = (), version: str = "") -> None:
        """A fork server that is running is kept if its imports and their `version` are the same."""
        sources = [str(settings.root / folder) for folder in settings.source_dirs]
        # `python -m` puts the site's own folder first, which a reader's copy would not have.
        self._path = sources + (sys.path[1:] if sys.path[0] == os.getcwd() else sys.path)
        self._preload = (*_PLUMBING, *preload, *settings.preload)
        self._key = (*sources, frozenset(self._preload), version)
        self._threads = ThreadPoolExecutor(os.process_cpu_count())
        self._starting = threading.Lock()
        self._working: set[Child] = set()
        self._closed = False

    def warm_up(self) -> None:
        """Have the slow imports made, while this process does something else."""
        if not processes.FORKS or self._key in _server:
            return
        stop_server()
        resource_tracker.ensure_running()  # first, so that the server is the one new child
        others, environment = set(psutil.Process().children()), dict(os.environ)
        multiprocessing.set_forkserver_preload(["__main__", f"{__package__}.preloading"])
        os.environ.update(imports.ENVIRONMENT, BOOKBUILD=json.dumps([self._path, self._preload]))
        try:
            forkserver.ensure_running()
        finally:
            multiprocessing.set_forkserver_preload(["__main__"])
            os.environ.clear()
            os.environ.update(environment)
        for started in set(psutil.Process().children()) - others:
            _server[self._key] = started

    def submit(self, job: Job, known: Results) -> Future[Results]:
        """Every task's result, running only those not yet known."""
        self.warm_up()
        return self._threads.submit(self._run, job, known)

    def close(self) -> None:
        """End whatever is still running."""
        self._closed = True
        if self._starting.locked() and not self._working:  # still waiting for the slow imports
            stop_server()
        with self._starting:
            for child in self._working:
                with contextlib.suppress(OSError):
                    child.connection.send("stop")
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job: Job, known: Results) -> Results:
        with self._starting:
            if self._closed:
                raise Stopped.abruptly()
            method = "forkserver" if processes.FORKS else "spawn"
            child = Child(method, self._path, jobs.supervise, job, known)
            self._working.add(child)
        try:
            child.receive()  # that it has started
            results: Results = child.receive()
            return results
        finally:
            wait([child.process.sentinel])
            with self._starting, child.connection:
                self._working.remove(child)


@atexit.register
def stop_server() -> None:
    """So that the next job starts from new imports."""
    for server in _server.values():
        with contextlib.suppress(psutil.Error, ChildProcessError):
            server.kill()
            # Left for multiprocessing to collect, which is how it learns to start another.
            os.waitid(os.P_PID, server.pid, os.WEXITED | os.WNOWAIT)
    _server.clear()
