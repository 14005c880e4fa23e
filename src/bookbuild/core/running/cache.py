"""Remembers results that passed, for as long as nothing that they read has changed."""

import contextlib
import hashlib
import json
import os
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from bookbuild.core.running import files
from bookbuild.core.running.tasks import Job, Result, Results, Task
from bookbuild.core.settings import Settings


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def file_digests(folder: Path, pattern: str = "[!.]*") -> dict[str, str]:
    """By path within the folder. Editors keep short-lived hidden files, which are left out."""
    digests = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__" and name[0] != "."]
        for file in (Path(parent, name) for name in names):
            with contextlib.suppress(OSError):  # it went as it was being read
                if file.match(pattern):
                    content = hashlib.sha256(file.read_bytes()).hexdigest()
                    digests[file.relative_to(folder).as_posix()] = content
    return dict(sorted(digests.items()))


def write_whole(path: Path, content: bytes) -> None:
    """Write by renaming, so that another build never reads half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    os.replace(file.name, path)


def checker_digest() -> str:
    return digest(file_digests(Path(__file__).parents[2], "*.py"))


class Cache:
    def __init__(self, settings: Settings, checker: str) -> None:
        """`checker` is the digest of the checker's own code."""
        self._settings = settings
        self._folders = self._take_digests()
        sources = [self._folders[folder] for folder in settings.source_dirs]
        # A package that is installed again under the same version gets a new time.
        found = (info for entry in sys.path for info in Path(entry).glob("*.dist-info"))
        installed = sorted((info.name, info.stat().st_mtime_ns) for info in found)
        self.environment = digest(sources, checker, installed, sys.version, settings.time_limit)
        #: Covers which snippets there are.
        self.listing = digest({folder: list(names) for folder, names in self._folders.items()})
        self._stored: dict[str, dict[str, Any]] = {}
        self._unsaved: set[str] = set()

    def recall(self, page: str, job: Job) -> Results:
        if page not in self._stored:
            try:
                self._stored[page] = json.loads(self._file(page).read_bytes())
            except OSError, ValueError:
                self._stored[page] = {}
        entries = {task: self._stored[page].get(key) for task, key in self._keys(job).items()}
        return {
            task: Result(entry["value"], tuple(entry["reads"]), (), entry["opened"])
            for task, entry in entries.items()
            if entry
            and entry["state"] == self.state(job.folder, entry["reads"])
            and files.are_unchanged(entry["opened"])
        }

    def remember(self, page: str, job: Job, results: Results) -> None:
        keys = self._keys(job)
        sources = tuple(f"{self._settings.root / f}{os.sep}" for f in self._settings.source_dirs)
        self._unsaved.add(page)
        self._stored[page] = {
            keys[task]: {
                "value": result.value,
                "reads": result.reads,
                "state": self.state(job.folder, result.reads),
                # The key covers the source folders.
                "opened": {
                    p: s for p, s in result.opened.items() if not (p + os.sep).startswith(sources)
                },
            }
            for task, result in results.items()
            if not result.failures
        }

    def state(self, own: str, reads: Iterable[str]) -> str:
        """Covers the files read, and the names in the page's own folder, which could hide them."""
        paths = sorted(map(PurePosixPath, reads))
        read = [self._folders.get(str(path.parent), {}).get(path.name) for path in paths]
        return digest(list(self._folders.get(own, ())), paths, read)

    def save(self) -> None:
        with contextlib.suppress(OSError):  # the next build will only be slower
            for page in self._unsaved:
                write_whole(self._file(page), json.dumps(self._stored[page]).encode())

    def changed_folders(self) -> list[str]:
        now = self._take_digests()
        return sorted(f for f in {*now, *self._folders} if now.get(f) != self._folders.get(f))

    def _take_digests(self) -> dict[str, dict[str, str]]:
        root, home = self._settings.root, self._settings.snippets_dir
        folders = {folder: file_digests(root / folder) for folder in self._settings.source_dirs}
        for name, content in file_digests(root / home).items():
            folder, _, name = f"{home}/{name}".rpartition("/")
            folders.setdefault(folder, {})[name] = content
        return folders

    def _keys(self, job: Job) -> dict[Task, str]:
        cells = [cell.text for cell in job.cells]
        page = digest(self.environment, job.included, cells, sorted(job.runners), job.plain)
        return {
            task: digest(
                page, task.kind, task.source.text, task.after, task.session and task.session.text
            )
            for task in job.tasks
        }

    def _file(self, page: str) -> Path:
        return self._settings.cache / "results" / f"{digest(page)}.json"
