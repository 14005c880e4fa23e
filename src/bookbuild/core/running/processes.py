"""Calls a function in a new process, and leaves none of that process's own running."""

import contextlib
import os
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Client
from typing import Any

import psutil

_SECONDS_TO_START = 300


class Stopped(Exception):
    """The process gave no answer. Its text finishes a sentence about the code."""

    @classmethod
    def late(cls, seconds: float) -> Stopped:
        return cls(f"ran past the limit of {seconds:g} seconds. Make it quicker.")

    @classmethod
    def abruptly(cls) -> Stopped:
        return cls("ended Python abruptly. Remove whatever exits or crashes.")


@dataclass(frozen=True)
class Address:
    """Where the server listens. Any process of the build can ask it for a new one."""

    name: str
    key: bytes
    #: A second server that has made only these imports, and so forks in a fraction of the time.
    light_name: str
    light_imports: tuple[str, ...]


class Child:
    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self.pid: int = self.receive(None)

    def receive(self, seconds: float | None) -> Any:
        """The next thing that the function sends, waiting this long once the process is up."""
        try:
            if not self._connection.poll(seconds or _SECONDS_TO_START):
                self.stop()
                raise Stopped.late(seconds or _SECONDS_TO_START)
            message = self._connection.recv()
        except EOFError, OSError:
            raise Stopped.abruptly() from None
        if isinstance(message, Crash):
            raise message
        return message

    def stop(self) -> bool:
        """End all that it has started, wherever that has got to. False if it had ended itself."""
        end_descendants(self.pid)
        return not self._connection.poll()


class Crash(Exception):
    """A fault in the checker itself, with the traceback from the process that met it."""


@contextlib.contextmanager
def calling(
    address: Address, function: Callable[..., None], *arguments: Any, hash_seed: int | None = None
) -> Iterator[Child]:
    """Run `function(send, *arguments)`. A hash seed asks for a new interpreter, not a fork."""
    with Client(address.name, authkey=address.key) as connection:
        connection.send(hash_seed)
        child = Child(connection)
        try:
            connection.send((function, arguments))
            yield child
        finally:
            with contextlib.suppress(OSError):
                # The child leads a group, which holds whatever it has started.
                getattr(os, "killpg", os.kill)(
                    child.pid, getattr(signal, "SIGKILL", signal.SIGTERM)
                )


def end_descendants(pid: int) -> bool:
    """Reaches those that have left their parent's group too. False if none was still running."""
    found = False
    with contextlib.suppress(psutil.Error):
        for process in psutil.Process(pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                is_running = process.status() != psutil.STATUS_ZOMBIE
                process.kill()
                found |= is_running
    return found
