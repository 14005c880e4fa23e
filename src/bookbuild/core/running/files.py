"""Which of an author's files their code imports or opens, so that an edit to one is noticed."""

import contextlib
import os
import site
import stat
import sys
import sysconfig
import tempfile
from collections.abc import Iterator, Mapping
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    SourceFileLoader,
)
from pathlib import Path
from types import CodeType
from typing import Any

_CHECKER = str(Path(__file__).parents[2])
_READING = {"open", "os.listdir", "os.scandir", "sqlite3.connect"}
_SYSTEM = ("/proc", "/sys", "/dev", "/usr/share", "/etc", os.path.expanduser("~/.cache"))


class _FromSource(SourceFileLoader):
    """Skips bytecode, which misses an edit made in the same second that keeps the file's size."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self.get_data(self.path), self.path)


def import_from(sources: list[Path]) -> None:
    """Put these folders first on the path, and import all that is not installed from its source."""
    installed = _installed()

    def finder(entry: str) -> FileFinder:
        if f"{entry}{os.sep}".startswith(installed) or not os.path.isdir(entry):
            raise ImportError(entry)
        return FileFinder(entry, (ExtensionFileLoader, EXTENSION_SUFFIXES), (_FromSource, [".py"]))

    sys.path_hooks.insert(0, finder)
    sys.path_importer_cache.clear()
    sys.path[:0] = map(str, sources)


@contextlib.contextmanager
def noting_opened() -> Iterator[dict[str, str]]:
    """Gives a dict that gains each file opened meanwhile, with its state."""
    opened: dict[str, str] = {}
    elsewhere = [*_installed(), *(f"{p}{os.sep}" for p in (*_SYSTEM, tempfile.gettempdir()))]

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _READING and elsewhere and isinstance(arguments[0], str | bytes | os.PathLike):
            path = os.path.abspath(os.fsdecode(arguments[0]))
            if path not in opened and not f"{path}{os.sep}".startswith(tuple(elsewhere)):
                opened[path] = ""  # first, as taking a folder's state lists it
                opened[path] = state(path)

    sys.addaudithook(note)
    try:
        yield opened
    finally:
        elsewhere.clear()  # a hook cannot be removed


def state(path: str) -> str:
    try:
        found = os.stat(path)
        if stat.S_ISDIR(found.st_mode):
            return " ".join(
                sorted(n for n in os.listdir(path) if n[0] != "." and n != "__pycache__")
            )
    except OSError, ValueError:
        return "missing"
    is_file = stat.S_ISREG(found.st_mode)
    return f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}" if is_file else "no file"


def are_unchanged(opened: Mapping[str, str]) -> bool:
    return all(state(path) == then for path, then in opened.items())


def _installed() -> tuple[str, ...]:
    standard = [sysconfig.get_path(name) for name in ("stdlib", "platstdlib")]
    folders = [*standard, *site.getsitepackages(), site.getusersitepackages(), _CHECKER]
    return tuple(f"{folder}{os.sep}" for folder in folders)
