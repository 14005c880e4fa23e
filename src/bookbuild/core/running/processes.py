"""Calls a function in a new process, and leaves nothing that it started running."""

import contextlib
import multiprocessing
import os
import signal
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection, wait
from typing import Any

import psutil

from bookbuild.core.running import imports

#: Python forks safely only on Linux. Elsewhere each process is a new interpreter.
FORKS = sys.platform == "linux" and os.environ.get("BOOKBUILD_START_METHOD") != "spawn"

_MARK = "BOOKBUILD_SCRATCH"
#: In a child, its connection to its parent. Anything that comes unasked means that it should stop.
_to_parent: list[Connection] = []


class Stopped(Exception):
    """The process gave no answer. Its text finishes a sentence about the code."""

    @classmethod
    def late(cls, seconds: float) -> Stopped:
        return cls(f"ran past the limit of {seconds:g} seconds. Make it quicker.")

    @classmethod
    def abruptly(cls) -> Stopped:
        return cls("ended Python abruptly. Remove whatever exits or crashes.")


class Crash(Exception):
    """A fault in the checker itself, with the traceback from the process that met it."""


class Child:
    def __init__(
        self, method: str, path: list[str], function: Callable[..., None], *arguments: Any
    ) -> None:
        """Run `function(connection, *arguments)`, with `path` to import from."""
        self.connection, theirs = multiprocessing.Pipe()
        context: Any = multiprocessing.get_context(method)
        self.process = context.Process(target=_answer, args=(theirs, path, function, arguments))
        with theirs:
            self.process.start()

    def receive(self, seconds: float | None = None) -> Any:
        """The next thing that the function sends."""
        ready = wait([self.connection, *_to_parent], seconds)
        if any(connection in ready for connection in _to_parent):
            raise SystemExit
        if seconds and not ready:
            self.end_descendants()
            raise Stopped.late(seconds)
        try:
            message = self.connection.recv()
        except EOFError, OSError:
            raise Stopped.abruptly() from None
        if isinstance(message, Crash):
            raise message
        return message

    def end_descendants(self) -> None:
        """Reaches those that have left its group too, at the cost of listing every process."""
        with contextlib.suppress(psutil.Error):
            for process in psutil.Process(self.process.pid).children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    process.kill()


@contextlib.contextmanager
def calling(
    function: Callable[..., None], *arguments: Any, hash_seed: int | None = None
) -> Iterator[Child]:
    """A child that is as clean as this process. A hash seed asks for a new interpreter."""
    os.environ.update(imports.ENVIRONMENT, PYTHONHASHSEED=str(hash_seed or 0))
    child = Child("fork" if FORKS and not hash_seed else "spawn", sys.path, function, *arguments)
    try:
        child.receive()  # so that no clock counts the time that Python takes to start
        yield child
    except BaseException:
        child.end_descendants()
        raise
    finally:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(child.process.pid, signal.SIGKILL)
        child.process.kill()
        child.process.join()
        child.connection.close()


@contextlib.contextmanager
def leaving_nothing() -> Iterator[None]:
    """Work in a scratch folder. Afterwards, end each program started from here, and remove it."""
    with tempfile.TemporaryDirectory(prefix="bookbuild-", ignore_cleanup_errors=True) as scratch:
        # Programs inherit the mark, which tells them even once their parent has gone.
        tempfile.tempdir = os.environ["TMPDIR"] = os.environ[_MARK] = scratch
        try:
            yield
        finally:
            own = psutil.Process()
            for process in psutil.process_iter():
                with contextlib.suppress(psutil.Error):
                    is_newer = process.create_time() >= own.create_time() and process != own
                    if is_newer and process.environ().get(_MARK) == scratch:
                        process.kill()


def _answer(
    connection: Connection, path: list[str], function: Callable[..., None], arguments: Any
) -> None:
    _to_parent[:] = [connection]
    if sys.platform != "win32":
        os.setsid()  # out of reach of Ctrl+C, and leading a group that holds whatever it starts
    with open(os.devnull, "r+b") as nowhere:
        for descriptor in (0, 1, 2):
            os.dup2(nowhere.fileno(), descriptor)
    imports.use_path(path)
    connection.send(None)
    try:
        function(connection, *arguments)
    except Exception:
        connection.send(Crash(traceback.format_exc()))
