"""Starts the server that forks every worker, and keeps it for as long as its imports hold."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterable

from bookbuild.core.running import files
from bookbuild.core.running.processes import Address, Stopped
from bookbuild.core.settings import Settings

_SERVER = "from bookbuild.core.running.server import serve; serve()"
# The build already keeps every core busy, and one thread gives the same sums everywhere.
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MPLBACKEND": "agg"}
_ENVIRONMENT |= {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}


class Pool:
    """Nothing starts until it is needed."""

    def __init__(self, settings: Settings, preload: Iterable[str] = ()) -> None:
        sources = [settings.root / folder for folder in settings.source_dirs]
        self._set_up = (sources, [*preload, *settings.preload])
        self._starting, self._greeting = threading.Lock(), threading.Lock()
        self._server: subprocess.Popen[bytes] | None = None
        self._address: Address | None = None
        self._closed = False
        #: The author's files that the shared imports read.
        self.opened: dict[str, str] = {}

    def is_as_new(self, other: Pool) -> bool:
        """Whether this pool can stand in for the other."""
        if self._closed or (self._server and self._server.poll() is not None):
            return False
        if self._server:
            self.address()  # by then it has said what it read
        return self._set_up == other._set_up and files.are_unchanged(self.opened)

    def start(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._closed:
                raise Stopped.abruptly()
            if not self._server:
                self._server = subprocess.Popen(
                    [sys.executable, "-P", "-c", _SERVER],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | _ENVIRONMENT,
                    start_new_session=True,  # so that it outlives a signal, and can clear up
                )
                assert self._server.stdin
                pickle.dump(self._set_up, self._server.stdin)
                self._server.stdin.flush()
            return self._server

    def address(self) -> Address:
        server = self.start()
        with self._greeting:
            if not self._address:
                assert server.stdout
                self._address, self.opened = pickle.load(server.stdout)
            return self._address

    def close(self) -> None:
        with self._starting:
            self._closed = True
        if self._server and self._server.stdin and self._server.stdout:
            with contextlib.suppress(OSError):
                self._server.stdin.close()
            self._server.wait()
            self._server.stdout.close()
